"""The file that an export goes to: never an input or a log, and never left half written."""

import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from judgekit.core.errors import InputError
from judgekit.storage.log import is_log

# How our own logs start, and those of OpenAI Evals.
_LOG_HEADER = re.compile(rb'"format"\s*:\s*"judgekit-run-log"|^\{"spec":')
_LABELS_HEADER = re.compile(rb'"format"\s*:\s*"judgekit-labels"')


def check_not_input(path: Path, names: Iterable[str | os.PathLike[str]], source: str = "") -> None:
    """Raise `InputError` if `path` is one of the `names` that a run reads, or may be its `source`.

    `source` is the input's name as the user typed it. If that file is not found among them, as
    when the log has been moved, every existing file of its name is spared.
    """
    inputs = [Path(name).expanduser() for name in names]
    if not _is_file(path):
        if _real(path) in map(_real, inputs):  # a log that the run is about to start
            raise InputError(f"writing {path} would overwrite the run's log; use another name")
        return
    found = list(filter(_is_file, inputs))
    if any(_is_file(file) and path.samefile(file) for file in (*found, Path(source))):
        what = "a run log" if is_log(path) else "the run's input"
        raise InputError(f"cannot overwrite {path}: it is {what}; use another name")
    name = PureWindowsPath(source).name  # this splits at either kind of slash
    located = any(file.name == name for file in found)
    if not located and name in (path.name, _real(path).name):
        raise InputError(
            f"cannot export to {path}: the run's input was called {name}, so this may be the "
            "run's input. Use another name, or delete the file first."
        )


def check_target(path: Path, *, spare_logs: bool = True) -> None:
    """Raise `InputError` unless `path` can be written, and may be."""
    with _named(path):
        folder = _real(path).parent
        if not folder.is_dir():
            raise InputError(f"cannot export to {path}: there is no folder {folder}")
        if path.is_file():
            with path.open("r+b") as file:  # a file that is write-protected stays
                start = file.readline(1000)
            if spare_logs and _LOG_HEADER.search(start):
                raise InputError(f"cannot export to {path}: it is a run log; use another name")
            if _LABELS_HEADER.search(start):
                raise InputError(f"cannot export to {path}: it holds labels; use another name")
        elif path.exists():
            what = "a folder" if path.is_dir() else "not a plain file"
            raise InputError(f"cannot export to {path}: it is {what}")
        draft = _draft(path)
        draft.touch(exist_ok=False)
        draft.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file, which takes the place of `path` once it is complete."""
    draft = _draft(path)
    with _named(path):
        try:
            with draft.open("xb") as file:
                if path.exists():
                    shutil.copymode(path, draft)
                yield file
            draft.replace(_real(path))
        finally:
            draft.unlink(missing_ok=True)


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (`Path.is_file` raises for a name that is too long)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _draft(path: Path) -> Path:
    return _real(path).with_name(f".judgekit-{secrets.token_hex(8)}.tmp")


@contextmanager
def _named(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot export to {path}: {error.strerror or error}") from None

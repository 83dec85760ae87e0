"""The file that an export goes to: never a run log, and never left half written."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from judgekit.core.errors import InputError

# How our own logs start, and those of OpenAI Evals.
_LOG_HEADER = re.compile(rb'"format"\s*:\s*"judgekit-run-log"|^\{"spec":')


def check_target(path: Path, *, spare_logs: bool = True) -> None:
    """Raise `InputError` unless `path` can be written, and may be."""
    with _named(path):
        folder = _real(path).parent
        if not folder.is_dir():
            raise InputError(f"cannot export to {path}: there is no folder {folder}")
        if path.is_file():
            with path.open("r+b") as file:  # a file that is write-protected stays
                if spare_logs and _LOG_HEADER.search(file.readline(1000)):
                    raise InputError(f"cannot export to {path}: it is a run log; use another name")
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

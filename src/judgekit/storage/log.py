"""The run log: versioned, append-only JSONL. Its format is in docs/formats.md."""

import json
import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import portalocker

from judgekit.core.errors import InputError
from judgekit.storage.info import RunInfo
from judgekit.storage.migrations.lines import ReleasedLines
from judgekit.storage.store import Json, Store, encode

FORMAT = 3
_HEADER = b'{"format":"judgekit-run-log","version":%d}\n'
_LONGEST_HEADER = 1000

logger = logging.getLogger("judgekit")


class Log:
    """What a log holds. With no `path` it is empty, and only with `writing` is a file changed.

    One run at a time may write. Its lock ends with the process, however that ends.

    Attributes:
        store: The rows, answers and results.
        info: The last run.
        batches: The provider batches, by their tokens.
        finished_runs: How many commands have come to their end with no error.
        is_unfinished: Whether the last one did not.
        released: Its lines of format 1 or 2, if it has any.
    """

    def __init__(self, path: Path | None = None, *, writing: bool = False) -> None:
        self.store = Store()
        self.info: RunInfo | None = None
        self.batches: dict[str, Json] = {}
        self.released: ReleasedLines | None = None
        self.finished_runs = 0
        self.is_unfinished = False
        self._inputs: set[str] = set()
        self._file: FileIO | None = None
        self._has_started = self._is_broken = False
        if path is None:
            return
        self._folder = path.resolve().parent
        try:
            if writing:
                self._open(path)
            else:
                with path.open("rb") as file:
                    self._read(file, path)
        except BaseException as error:
            self.close()
            if isinstance(error, portalocker.LockException):
                raise InputError(f"another run is writing {path}; wait, or use another") from None
            if isinstance(error, OSError):
                verb = "write the log" if writing else "read"
                raise InputError(f"cannot {verb} {path}: {error.strerror}") from None
            raise

    def begin(self, info: RunInfo) -> None:
        """Record that a run starts: the rows that the log does not hold yet, and then `info`."""
        if self._file:
            self.write(self.store.unlogged_rows())
            # Relative to the log, so that they hold when a project moves, and name no home folder.
            inputs = [_relative(path, self._folder) for path in info.inputs]
            self.write([encode({"type": "run", **dict(info), "inputs": inputs})])
            info.inputs = sorted({*info.inputs, *self._inputs})

    def write(self, lines: Iterable[bytes], *, sync: bool = False) -> None:
        """Append. A line outlives `kill -9` once this returns and, with `sync`, a power cut."""
        if not self._file or self._is_broken:
            return
        self._is_broken = True  # if this fails, a later line would be glued to half of one
        if not self._has_started:
            self._has_started = True
            self._raise_format(self._file)
            lines = chain([encode({"type": "start"})], lines)
        for line in lines:
            data = line + b"\n"
            while data:
                data = data[self._file.write(data) :]
        if sync:
            os.fsync(self._file.fileno())
        self._is_broken = False

    def close(self, *, finished: bool = False) -> None:
        """Release the file. `finished` says that the command came to its end with no error."""
        if self._file:
            with self._file, suppress(OSError):
                if finished:
                    self.write([encode({"type": "end"})])
            self._file = None

    def _open(self, path: Path) -> None:
        path.open("ab").close()
        self._file = path.open("r+b", buffering=0)
        portalocker.lock(self._file, portalocker.LOCK_EX | portalocker.LOCK_NB)
        with open(self._file.fileno(), "rb", closefd=False) as file:
            file.seek(0)
            size = self._read(file, path)
        self._file.truncate(size)  # half a line, from a crash or a full disk
        if not size:
            self._raise_format(self._file)

    @staticmethod
    def _raise_format(file: FileIO) -> None:
        """Put today's version in the header, so that an older judgekit refuses the log."""
        file.seek(0)
        if file.read(len(_HEADER % FORMAT)) in (b"", *(_HEADER % n for n in range(1, FORMAT))):
            file.seek(0)
            file.write(_HEADER % FORMAT)
        file.seek(0, os.SEEK_END)

    def _read(self, file: BinaryIO, path: Path) -> int:
        """Take in the lines, and return where the last whole one ends."""
        first = file.readline(_LONGEST_HEADER)
        if not first.endswith(b"\n") and (_HEADER % FORMAT).startswith(first):  # it is cut off
            return 0
        version = _version(first)
        if version is None:
            raise InputError(
                f"{path} is not a judgekit run log, so it was left as it is. A log is the file "
                "that a run writes with --log FILE (log=...)."
            )
        if version > FORMAT:
            raise InputError(
                f"{path} is a log of format {version}, from a newer judgekit; this one reads up to "
                f"format {FORMAT}. Upgrade judgekit."
            )
        size = len(first)
        for number, line in enumerate(file, 2):
            if not line.endswith(b"\n"):
                break
            size += len(line)
            try:
                self._take(line.rstrip())
            except (ValueError, LookupError, TypeError, RecursionError):
                logger.warning("%s, line %d is damaged, and was passed over.", path, number)
        return size

    def _take(self, line: bytes) -> None:
        entry = json.loads(line.decode())
        # Format 3 begins with the first `start` line.
        if not (self.is_unfinished or self.finished_runs or entry["type"] == "start"):
            self.released = self.released or ReleasedLines(self.store, self._folder)
            if upgraded := self.released.upgraded(entry):
                entry, line = upgraded, encode(upgraded)
        match entry["type"]:
            case "answer":
                self.store.add_answer([entry[name] for name in ("key", "draw", "row", "by")], line)
            case "result":
                self.store.add_result((entry["row"], entry["evaluator"], entry["repeat"]), line)
            case "row":
                self.store.add_logged_row(entry["position"], line)
            case "run":
                self.info = RunInfo.model_validate(entry)
                self._inputs |= {os.path.normpath(self._folder / p) for p in self.info.inputs}
                self.info.inputs = sorted(self._inputs)
            case "batch":
                self.batches[entry["token"]] = self.batches.get(entry["token"], {}) | entry
            case "start":
                self.is_unfinished = True
            case "end":
                self.is_unfinished, self.finished_runs = False, self.finished_runs + 1


def is_log(path: Path) -> bool:
    """Whether the file at `path` is a run log, of any version."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _version(file.readline(_LONGEST_HEADER)) is not None


def _relative(path: str, folder: Path) -> str:
    with suppress(ValueError):  # on another drive
        path = os.path.relpath(path, folder)
    return Path(path).as_posix()


def _version(line: bytes) -> int | None:
    try:
        header = json.loads(line)
        return int(header["version"]) if header["format"] == "judgekit-run-log" else None
    except (ValueError, LookupError, TypeError):
        return None

"""Open a file or standard input, and hand it to its format's reader."""

import contextlib
import gzip
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from judgekit.core.errors import InputError
from judgekit.readers.columns import Columns
from judgekit.readers.delimited import read_delimited
from judgekit.readers.frames import read_parquet
from judgekit.readers.objects import read_json, read_jsonl
from judgekit.readers.records import MAX_WHOLE, BadSource, Header, Record

FORMATS = ("jsonl", "json", "csv", "tsv", "xlsx", "parquet")
_ALSO = {"ndjson": "jsonl", "tab": "tsv", "xlsm": "xlsx", "pq": "parquet"}


def read_file(
    path: Path | None, format: str | None, sheet: str | None, columns: Columns, notes: list[str]
) -> Iterator[Header | Record]:
    """The records of `path`, or of standard input for None."""
    named = (format or (path.name if path else "jsonl")).lower()
    kind = named.removesuffix(".gz").rpartition(".")[2]
    kind, place = _ALSO.get(kind, kind), ""
    try:
        with contextlib.ExitStack() as stack:
            file = stack.enter_context(path.expanduser().open("rb")) if path else _stdin()
            if kind not in FORMATS:
                raise BadSource(
                    f"the format {kind!r} is unknown. Save as one of {', '.join(FORMATS)}, or if"
                    " it is one already, name it with --format (format=...)"
                )
            if sheet is not None and kind != "xlsx":
                raise BadSource(f"--sheet (sheet=...) is for xlsx, and this is read as {kind}")
            if named.endswith(".gz") or (path and path.suffix.lower() == ".gz"):
                file = stack.enter_context(gzip.open(file))
            if kind in ("xlsx", "parquet"):
                records = _binary(_seekable(file), kind, sheet, columns, notes)
            else:
                # Bad bytes are let through here so that `check_text` can name their line.
                stream = io.TextIOWrapper(file, "utf-8-sig", "surrogateescape", newline="")
                stack.callback(stream.detach)
                if kind == "jsonl":
                    records = read_jsonl(stream, assumed=not path and not format)
                elif kind == "json":
                    records = read_json(stream, columns, notes)
                else:
                    records = read_delimited(stream, "," if kind == "csv" else "\t", columns, notes)
            for record in records:
                place = record.place and f"after {record.place}"
                yield record
    except (BadSource, InputError, MemoryError):
        raise
    except Exception as error:  # a damaged file makes the libraries raise nearly anything
        if isinstance(error, OSError) and error.strerror:
            raise BadSource(f"cannot be read: {error.strerror}", place) from None
        raise BadSource(f"is damaged, cut short or not {kind}: {error}", place) from error


def _stdin() -> Any:
    if sys.stdin is None:
        raise BadSource("it is closed")
    return getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode())


def _seekable(file: IO[bytes]) -> IO[bytes]:
    if file.seekable() and not isinstance(file, gzip.GzipFile):
        return file
    held = io.BytesIO()
    while chunk := file.read(1 << 20):
        if held.write(chunk) and held.tell() > MAX_WHOLE:
            raise BadSource(f"over the limit of {MAX_WHOLE:,} bytes; pass a plain file instead")
    return held


def _binary(
    file: IO[bytes], kind: str, sheet: str | None, columns: Columns, notes: list[str]
) -> Iterator[Header | Record]:
    if kind == "parquet":
        return read_parquet(file)
    from judgekit.readers.workbook import read_workbook

    return read_workbook(file, sheet, columns, notes)

"""Open a file or standard input, and hand it to its format's reader."""

import contextlib
import gzip
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, cast

from judgekit.core.errors import InputError
from judgekit.readers.delimited import read_delimited
from judgekit.readers.frames import read_parquet
from judgekit.readers.lines import START, open_text
from judgekit.readers.objects import read_json, read_jsonl
from judgekit.readers.raw import MAX_WHOLE, BadSource, Header, ParseOptions, RawRow

FORMATS = ("jsonl", "json", "csv", "tsv", "xlsx", "parquet", "eval")
_ALSO = {"ndjson": "jsonl", "tab": "tsv", "xlsm": "xlsx", "pq": "parquet"}
_ONLY_FOR = {"sheet": ["xlsx"], "rows": ["json", "jsonl"], "encoding": FORMATS[:4]}


def read_file(path: Path | None, options: ParseOptions) -> Iterator[Header | RawRow]:
    """The rows of `path`, or of standard input for None."""
    format = options.format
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
            for option, kinds in _ONLY_FOR.items():
                if getattr(options, option) is not None and kind not in kinds:
                    problem = f"--{option} ({option}=...) is for {', '.join(kinds)}"
                    raise BadSource(f"{problem}, and this is read as {kind}")
            if named.endswith(".gz") or (path and path.suffix.lower() == ".gz"):
                file = stack.enter_context(gzip.open(file))
            if kind in ("xlsx", "parquet", "eval"):
                rows = _binary(_seekable(file), kind, options)
            else:
                buffered: Any = io.BufferedReader(cast(io.RawIOBase, file), START)
                stream = open_text(buffered, options)
                if not path:  # so that standard input stays open
                    stack.callback(buffered.detach)
                    stack.callback(stream.detach)
                if kind == "jsonl":
                    rows = read_jsonl(stream, options, assumed=not path and not format)
                elif kind == "json":
                    rows = read_json(stream, options)
                else:
                    rows = read_delimited(stream, "," if kind == "csv" else "\t", options)
            for row in rows:
                place = row.place and f"after {row.place}"
                yield row
    except (BadSource, InputError, MemoryError):
        raise
    except UnicodeError as error:
        fix = "Name its encoding with --encoding (encoding=...)"
        raise BadSource(f"cannot be read as text: {error}. {fix}", place) from None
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


def _binary(file: IO[bytes], kind: str, options: ParseOptions) -> Iterator[Header | RawRow]:
    if kind == "parquet":
        return read_parquet(file)
    if kind == "eval":
        from judgekit.readers.inspect_logs import read_eval

        return read_eval(file)
    from judgekit.readers.workbook import read_workbook

    return read_workbook(file, options)

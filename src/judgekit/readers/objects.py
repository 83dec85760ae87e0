"""Records from JSON, JSONL and Python objects."""

import io
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TextIO

from judgekit.readers.cells import Doubled, decode
from judgekit.readers.columns import Columns
from judgekit.readers.lines import TOO_LONG, check_text, lines
from judgekit.readers.records import MAX_WHOLE, BadSource, Record

_MAX_JSON = MAX_WHOLE // 4  # parsed, it takes several times its size


def record(place: str, item: Any) -> Record:
    """The record for what should be an object."""
    if isinstance(item, Mapping):
        return Record(place, item)
    kind = "null" if item is None else type(item).__name__
    return Record(place, {}, f"a row must be an object with named columns, not {kind}")


def read_jsonl(stream: TextIO, *, assumed: bool = False) -> Iterator[Record]:
    """One record a line. `assumed` says that nothing named the format."""
    first = True
    for number, line in enumerate(lines(stream), 1):
        place = f"line {number}"
        if line is None:
            yield Record(place, {}, TOO_LONG)
        elif line := line.lstrip("\ufeff").strip():  # joined files each bring their own mark
            if first and (line == "{" or line[0] == "[" or (assumed and line[0] != "{")):
                fix = "Pass its format, such as --format json or --format csv (format=...)"
                raise BadSource(f"this is not JSONL, which has one object a line. {fix}", place)
            first = False
            try:
                item = decode(line)
            except (ValueError, RecursionError) as error:
                yield Record(place, {}, _why(error))
            else:
                yield record(place, item)


def read_json(stream: TextIO, columns: Columns, notes: list[str]) -> Iterator[Record]:
    """The records of one JSON document, which is held whole."""
    document = stream.read(_MAX_JSON + 1)
    if len(document) > _MAX_JSON:
        raise BadSource(f"JSON is limited to {_MAX_JSON:,} characters; save it as JSONL")
    check_text(document, 1)
    if not document.strip():
        return
    try:
        data = decode(document)
    except (ValueError, RecursionError) as error:
        if not isinstance(error, json.JSONDecodeError):
            raise BadSource(_why(error)) from None
        if error.msg != "Extra data" or not document.lstrip().startswith("{"):
            raise BadSource(_why(error), f"line {error.lineno}") from None
        yield from read_jsonl(io.StringIO(document))  # JSONL is often named .json
        return
    for number, item in enumerate(items(data, columns, notes), 1):
        yield record(f"item {number}", item)


def items(data: Any, columns: Columns, notes: list[str]) -> Iterable[Any]:
    """The rows in a list, an object of columns, an object around a list, or a lone row."""
    if not isinstance(data, Mapping):
        return data if isinstance(data, list) else [data]
    if isinstance(data, Doubled):
        raise BadSource(f"the key {data.key!r} is given twice")
    values = list(data.values())
    tables = [k for k, v in data.items() if isinstance(v, list) and v and isinstance(v[0], Mapping)]
    if tables and not columns.recognised(list(map(str, data))):
        if len(tables) > 1:
            raise BadSource(f"the rows could be under {' or '.join(map(repr, tables))}; keep one")
        notes.append(f"The rows were read from {tables[0]!r}.")
        return list(data[tables[0]])
    if values and not tables and all(isinstance(column, list) for column in values):
        if len(set(map(len, values))) > 1:
            raise BadSource("the columns are lists of different lengths")
        return (dict(zip(data, row, strict=True)) for row in zip(*values, strict=True))
    if values and all(isinstance(v, dict) and all(str(k).isdigit() for k in v) for v in values):
        index = dict.fromkeys(key for column in values for key in column)  # pandas' `to_json`
        return ({name: column.get(key) for name, column in data.items()} for key in index)
    return [data]


def _why(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    return "the JSON is nested too deeply, or holds a number of thousands of digits"

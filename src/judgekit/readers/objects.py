"""Rows from JSON, JSONL and Python objects."""

import io
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TextIO

from judgekit.formats.chats import MISSHAPEN
from judgekit.formats.data import as_data
from judgekit.formats.traces import may_hold_spans, read_spans
from judgekit.formats.traces.opentelemetry import exported
from judgekit.readers.cells import Doubled, decode, plain
from judgekit.readers.lines import TOO_LONG, check_text, is_fence, lines
from judgekit.readers.names import ABSENT, follow
from judgekit.readers.raw import MAX_WHOLE, BadRow, BadSource, ParseOptions, RawRow

_MAX_JSON = MAX_WHOLE // 4  # parsed, it takes several times its size
# A key that marks a tool's file, and the lists that hold its rows.
_KNOWN_FILES = (
    ("testRunData", ("testRunData.testCases", "testRunData.conversationalTestCases")),  # DeepEval
    ("metricsScores", ("testCases", "conversationalTestCases")),  # DeepEval
    ("results.stats", ("results.results",)),  # promptfoo
    ("eval.task", ("samples",)),  # Inspect
)
_CHOOSE = "Choose with --rows PATH (rows=...)"
# How far an error message looks for lists that could be the rows, and how many it names.
_SEARCH_DEPTH = 4
_MAX_LISTED = 10
_MAX_FENCE = 100  # characters


def raw_row(place: str, item: Any) -> RawRow:
    """The row for what should be an object."""
    if isinstance(item, Mapping):
        return RawRow(place, item)
    if hasattr(item, "trace_id") or hasattr(item, "search_spans"):  # from a tracing tool's SDK
        fields = as_data(item)
        if isinstance(fields, dict) and may_hold_spans(fields):
            return RawRow(place, fields)
    kind = "null" if item is None else type(item).__name__
    return RawRow(place, {}, f"a row must be an object with named columns, not {kind}")


def read_jsonl(stream: TextIO, options: ParseOptions, *, assumed: bool = False) -> Iterator[RawRow]:
    """One row a line. `assumed` says that nothing named the format."""
    first = True
    for number, line in enumerate(lines(stream), 1):
        place = f"line {number}"
        if line is None:
            yield RawRow(place, {}, TOO_LONG)
        # Joined files each bring their own byte-order mark.
        elif (line := line.lstrip("\ufeff").strip()) and not is_fence(line):
            if first and (line == "{" or line[0] == "[" or (assumed and line[0] != "{")):
                fix = "Pass its format, such as --format json or --format csv (format=...)"
                raise BadSource(f"this is not JSONL, which has one object a line. {fix}", place)
            first = False
            try:
                item = decode(line)
            except (ValueError, RecursionError) as error:
                yield RawRow(place, {}, _why(error))
            else:
                if options.rows is None:
                    yield raw_row(place, item)
                    continue
                for count, row in enumerate(rows_in(item, options, place), 1):
                    yield raw_row(f"{place}, item {count}", row)


def read_json(stream: TextIO, options: ParseOptions) -> Iterator[RawRow]:
    """The rows of one JSON document, which is held whole."""
    document = stream.read(_MAX_JSON + 1)
    if len(document) > _MAX_JSON:
        raise BadSource(f"JSON is limited to {_MAX_JSON:,} characters; save it as JSONL")
    check_text(document, 1, stream.encoding)
    if is_fence(opening := document[:_MAX_FENCE].partition("\n")[0]):
        document = document.removeprefix(opening).rstrip().removesuffix("```")
    if not document.strip():
        return
    try:
        data = decode(document)
    except (ValueError, RecursionError) as error:
        if not isinstance(error, json.JSONDecodeError):
            raise BadSource(_why(error)) from None
        if error.msg != "Extra data" or not document.lstrip().startswith("{"):
            raise BadSource(_why(error), f"line {error.lineno}") from None
        yield from read_jsonl(io.StringIO(document), options)  # JSONL is often named .json
        return
    for number, item in enumerate(rows_in(data, options), 1):
        yield raw_row(f"item {number}", item)


def rows_in(data: Any, options: ParseOptions, place: str = "") -> Iterable[Any]:
    """The rows in a list, an object of columns, an object around a list, or a lone row."""
    if options.rows is not None:
        if not isinstance(rows := follow(data, options.rows), list):
            problem = f"--rows (rows=...) names {options.rows!r}, which is not a list in this JSON"
            found = ", ".join(_lists_of_objects(data)) or "none"
            raise BadSource(f"{problem}. Lists of objects found: {found}", place)
        return rows
    if not isinstance(data, Mapping):
        return data if isinstance(data, list) else [data]
    if isinstance(data, Doubled):
        raise BadSource(f"the key {data.key!r} is given twice", place)
    if _holds_spans(data):
        return [data]
    values = list(data.values())
    tables = [key for key, value in data.items() if _is_table(value)]
    is_row = options.count_fields(list(map(str, data))) or "custom_id" in data
    if not is_row and (paths := _row_lists(data, tables)):
        options.notes.append(f"The rows were read from {' and '.join(map(repr, paths))}.")
        return [row for path in paths for row in follow(data, path)]
    if values and not tables and all(isinstance(column, list) for column in values):
        if len(set(map(len, values))) > 1:
            raise BadSource("the columns are lists of different lengths")
        return (dict(zip(data, row, strict=True)) for row in zip(*values, strict=True))
    if values and all(isinstance(v, dict) and all(str(k).isdigit() for k in v) for v in values):
        index = dict.fromkeys(key for column in values for key in column)  # pandas' `to_json`
        return ({name: column.get(key) for name, column in data.items()} for key in index)
    if not is_row and (lists := _lists_of_objects(data)):
        raise BadSource(f"the rows could be under {' or '.join(map(repr, lists))}. {_CHOOSE}")
    return [data]


def _row_lists(data: Mapping[str, Any], tables: list[str]) -> list[str]:
    """Where the rows are in a known tool's file, or in an object with one list of objects."""
    for mark, paths in _KNOWN_FILES:
        found = [path for path in paths if _is_table(follow(data, path))]
        if found and follow(data, mark) is not ABSENT:
            return found
    if len(tables) > 1:
        raise BadSource(f"the rows could be under {' or '.join(map(repr, tables))}. {_CHOOSE}")
    return list(map(str, tables))


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], Mapping)


def _lists_of_objects(data: Any, depth: int = 0) -> list[str]:
    if not isinstance(data, Mapping) or depth > _SEARCH_DEPTH:
        return []
    paths = []
    for key, value in data.items():
        paths += [str(key)] if _is_table(value) else []
        paths += [f"{key}.{path}" for path in _lists_of_objects(value, depth + 1)]
    return paths[:_MAX_LISTED]


def _holds_spans(data: Mapping[str, Any]) -> bool:
    """Whether `data` is one record of a tracing tool, whose lists are not rows."""
    try:
        return exported(data) is not None or (
            may_hold_spans(data) and bool(read_spans(plain(data)))
        )
    except (BadRow, ValueError, *MISSHAPEN):
        return True  # its row will say what is wrong


def _why(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    return "the JSON is nested too deeply, or holds a number of thousands of digits"

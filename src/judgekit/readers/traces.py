"""One row for each trace, from records that hold spans.

A trace's spans may be anywhere in a file, so all of them wait in a temporary database on disk.
"""

import contextlib
import itertools
import json
import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from judgekit.core.chats.traces import assemble
from judgekit.formats.chats import MISSHAPEN
from judgekit.formats.data import first, parsed
from judgekit.formats.traces import may_hold_spans, read_spans
from judgekit.formats.traces.opentelemetry import exported
from judgekit.formats.traces.span import NO_ID, Span, filled
from judgekit.readers.cells import cleaned, passage, plain, unpacked
from judgekit.readers.columns import Columns
from judgekit.readers.names import ABSENT, follow
from judgekit.readers.objects import raw_row
from judgekit.readers.raw import BadSource, RawRow

_Other = TypeVar("_Other")

_SIDES = {"query": "input", "generation": "output"}
# A trace's spans come together, and the traces in the order in which the file first names them.
_BY_TRACE = """
    SELECT trace, place, error, span FROM spans
    ORDER BY min(rowid) OVER (PARTITION BY trace), rowid
"""


def with_traces(
    items: Iterable[RawRow | _Other], columns: Columns, notes: list[str]
) -> Iterator[RawRow | _Other]:
    """The items that are not spans, as they come, and then a row for each trace."""
    # SQLite keeps a database with no name in a temporary file, which it deletes.
    with contextlib.closing(sqlite3.connect("", check_same_thread=False)) as store:
        store.execute("CREATE TABLE spans (trace, place, error, span)")
        for number, item in enumerate(_split(items)):
            if not isinstance(item, RawRow) or not may_hold_spans(item.values):
                yield item
                continue
            spans, error = _spans(item, columns)
            if not spans:
                yield item
            waiting = [
                (s.trace_id or number, item.place, error, json.dumps(vars(s))) for s in spans
            ]
            store.executemany("INSERT INTO spans VALUES (?, ?, ?, ?)", waiting)
        kept = skipped = 0
        for _, group in itertools.groupby(store.execute(_BY_TRACE), key=lambda stored: stored[0]):
            _, places, errors, dumps = zip(*group, strict=True)
            spans = [Span(**json.loads(dump)) for dump in dumps]
            found = (f"on {place}, {e}" for place, e in zip(places, errors, strict=True) if e)
            if (error := next(found, None)) or not all(map(_is_unrelated, spans)):
                kept += 1
                yield _row(places[0], spans, error, columns)
            else:
                skipped += 1
        if skipped and not kept:
            raise BadSource("no span has an input, an output or a model call in a known convention")
        if skipped:
            notes.append(f"Traces with no input, output or model call were skipped: {skipped:,}.")


def _split(items: Iterable[RawRow | _Other]) -> Iterator[RawRow | _Other]:
    """The items, with each span of an OTLP export as a record of its own."""
    for item in items:
        if isinstance(item, RawRow) and (spans := exported(item.values)) is not None:
            yield from (raw_row(f"{item.place}, span {n}", span) for n, span in enumerate(spans, 1))
        else:
            yield item


def _spans(row: RawRow, columns: Columns) -> tuple[list[Span], str | None]:
    """The spans in a record, and what is wrong with it."""
    _, values, error = cleaned(row)
    # In a table an empty cell is no value, and pandas writes lists and objects as Python does.
    record = {name: _cell(name, value) for name, value in values.items()}
    try:
        spans = read_spans(record)
    except (ValueError, *MISSHAPEN) as problem:
        trace_id = first(record, "trace_id", "traceId", "context.trace_id")
        spans = [Span(trace_id if isinstance(trace_id, str) else None)]
        return spans, error or f"a field of a span is missing or has the wrong type ({problem})"
    # An empty output is that of a span, such as an event, which has its place in a trace.
    names = [name for name in record if record[name] or name not in ("output", "outputs")]
    if all(map(_is_unrelated, spans)) and "generation" in columns.candidates(names):
        return [], None  # a plain row, which happens to have the ids of a span
    for field, path in columns.map.items():
        if spans and path and (value := follow(record, path)) is not ABSENT:
            spans[0].columns[path] = value = plain(value)
            if field in _SIDES:
                setattr(spans[0], _SIDES[field], value)
    return spans, error


def _cell(name: str, value: Any) -> Any:
    if isinstance(value, str) and value.startswith(("{'", "[{'", "['")):
        return plain(unpacked(value))
    return None if value == "" else plain(value)


def _is_unrelated(span: Span) -> bool:
    """Whether `span` is of some other work than an AI app's, such as a health check."""
    is_empty = span.input is None and span.output is None and not span.unread
    return is_empty and span.kind == "other" and span.id is not None


def _recorded_id(*spans: Span) -> str | None:
    return next((span.id for span in spans if span.id and not span.id.startswith(NO_ID)), None)


def _row(place: str, spans: list[Span], error: str | None, columns: Columns) -> RawRow:
    """The row of one trace. Its columns are those of the spans at the top."""
    ids = {span.id for span in spans} - {None}
    spans = sorted(spans, key=lambda s: (s.id is not None, s.parent_id in ids, s.start))
    top = next((span for span in spans if span.id is not None), spans[0])
    values = top.columns | spans[0].columns
    values |= {"id": top.trace_id or values.get("id"), "trace_id": top.trace_id}
    values |= {"span_id": _recorded_id(top), "tags": []}
    for span in reversed(spans):
        values |= {name: parsed(value) for name, value in filled(span.labels).items()}
    try:
        trace = assemble(spans)
    except ValueError as problem:
        return RawRow(place, values, error or str(problem))
    values = trace.span.columns | values | {"span_id": _recorded_id(trace.span, top)}
    values["messages"] = [message.model_dump() for message in trace.messages]
    if trace.documents is not None:
        values["context"] = list(dict.fromkeys(map(passage, trace.documents)))
    needs_reply = columns.generations == "required" or not trace.messages
    return RawRow(place, values, error or (trace.problem if needs_reply else None))

"""From a source to rows: parse, pick the columns, build the sample."""

import contextlib
import itertools
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judgekit.core.chats.assembly import is_stored
from judgekit.core.errors import InputError
from judgekit.core.row import Row
from judgekit.core.sample import NO_GENERATION, Sample, has_generation, make_sample
from judgekit.core.text import without_surrogates
from judgekit.readers.builder import Builder, row_id
from judgekit.readers.cells import cleaned, plain
from judgekit.readers.columns import Columns, Generations
from judgekit.readers.files import read_file
from judgekit.readers.frames import read_frame
from judgekit.readers.names import find_column
from judgekit.readers.objects import raw_row, rows_in
from judgekit.readers.picker import Picker
from judgekit.readers.raw import BadRow, BadSource, Header, ParseOptions, RawRow
from judgekit.readers.traces import with_traces

__all__ = ["Generations", "Reading", "Source", "find_column", "read_samples"]

Source = str | os.PathLike[str] | Iterable[Any]
_Item = Header | RawRow | tuple[str, Sample]
#: The fields of a sample that a plain column would not give back as they are.
_STRUCTURED = {"messages", "expected_tools", "thinking"}
_MAX_NAME = 200  # characters of a bad row's column name that a message shows


@dataclass
class Reading:
    """A source that is being read. All but `rows` is complete once `rows` has been consumed.

    Attributes:
        name: The source's name, for messages.
        rows: The rows, as a stream.
        columns: The column that each field was taken from.
        found: The names of all columns.
        notes: What the user should know, such as the encoding that was taken.
    """

    name: str
    rows: Iterator[Row]
    columns: dict[str, str] = field(default_factory=dict)
    found: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_samples(
    source: Source,
    *,
    map: Mapping[str, str] | None = None,
    format: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    rows: str | None = None,
    generations: Generations = "required",
    json_reference: bool = False,
) -> Reading:
    """Open a source of samples.

    Args:
        source: A file, "-" for standard input, a data frame, or an iterable of dicts or samples.
        map: The column of each field, where the names do not tell.
        format: The file's format, if its extension does not tell.
        sheet: The sheet of a workbook.
        encoding: The encoding of a text file. By default it is detected.
        rows: The dotted path to the list of rows in nested JSON.
        generations: With "optional", a row may have only its inputs. With "ignored", the source
            is a test set: generations are blank, and every column is kept in `metadata`.
        json_reference: Whether an array in a reference cell is one JSON value, and not a list
            of references.

    Returns:
        The reading. A bad row is a `Row` with an `error`.

    Raises:
        InputError: The whole source is unusable. If that shows only later, `rows` raises it.
    """
    columns = Columns(map, generations, json_reference)
    picker = Picker(columns)
    reading = Reading("input", iter(()), picker.taken, picker.found)
    options = ParseOptions(columns.count_fields, reading.notes, format, sheet, encoding, rows)
    items: Iterator[_Item]
    if isinstance(source, str | os.PathLike):
        path = None if source == "-" else Path(source)
        reading.name = os.fspath(source) if path else "standard input"
        items = read_file(path, options)
    else:
        items = read_frame(source) or _objects(source, options)
    items = with_traces(items, columns, reading.notes)
    builder = Builder(columns, reading.notes)
    stream = _rows(items, picker, builder, reading)
    reading.rows = itertools.chain([next(stream)], stream)
    return reading


def _objects(source: Any, options: ParseOptions) -> Iterator[_Item]:
    if isinstance(source, Mapping | Sample):
        source = rows_in(source, options)
    if not isinstance(source, Iterable) or isinstance(source, bytes) or hasattr(source, "readline"):
        kinds = "a path, a data frame, or an iterable of dicts or samples"
        raise BadSource(f"expected {kinds}, not {type(source).__name__}")
    for number, item in enumerate(source, 1):
        place = f"row {number}"
        yield (place, item) if isinstance(item, Sample) else raw_row(place, item)


def _rows(
    items: Iterator[_Item], picker: Picker, builder: Builder, reading: Reading
) -> Iterator[Row]:
    is_empty, any_parsed = True, False
    try:
        if problem := picker.columns.problem():
            first = next(items, None)
            picker.note_columns(first.names if isinstance(first, Header) else ())
            picker.note_columns(map(str, first.values) if isinstance(first, RawRow) else ())
            raise BadSource(problem)
        for item in items:
            if isinstance(item, Header):
                picker.check_header(item)
                continue
            parsed = _dump_restored(cleaned(item)) if isinstance(item, RawRow) else item
            is_empty = False
            if isinstance(item, RawRow) and isinstance(parsed, RawRow) and parsed.error:
                picker.note_columns(
                    without_surrogates(str(name)[:_MAX_NAME]) for name in item.values
                )
            else:
                any_parsed = True
            if isinstance(parsed, RawRow):
                yield _row(parsed, picker, builder)
            else:
                yield _row_of_sample(*parsed, picker, builder)
        if is_empty:
            raise BadSource("there are no rows")
        if any_parsed:  # otherwise the rows' own errors say more
            picker.check_source()
        reading.columns |= builder.from_chats | reading.columns
        reading.columns.pop("messages", None)
        if "context" not in reading.columns and not picker.columns.is_test_set:
            unused = [name for name in reading.found if name not in reading.columns.values()]
            reading.notes += picker.columns.unused_context(unused)
    except BadSource as error:
        where = ", ".join(filter(None, [reading.name, error.place]))
        found = f" Columns found: {', '.join(reading.found)}." if reading.found else ""
        raise InputError(f"{where}: {str(error).rstrip('.')}.{found}") from error.__cause__


def _row(raw: RawRow, picker: Picker, builder: Builder) -> Row:
    picked = picker.pick(raw)
    if not (error := picked.error):
        try:
            sample = builder.sample(picked)
            return Row(raw.place, sample, id=sample.id)
        except BadRow as problem:
            error = str(problem)
    return Row(raw.place, None, error, row_id(picked), cells=builder.remains(picked))


def _dump_restored(raw: RawRow) -> RawRow | tuple[str, Sample]:
    """The sample whose dump `raw` is, if it has fields that plain columns would not give back."""
    names, messages = raw.values.keys(), raw.values.get("messages") or []
    is_dump = {"generation", "metadata"} <= names <= Sample.model_fields.keys()
    if is_dump and names & _STRUCTURED and not raw.error:
        with contextlib.suppress(InputError):
            if isinstance(messages, list) and all(map(is_stored, messages)):
                return raw.place, make_sample(plain(raw.values))
    return raw


def _row_of_sample(place: str, sample: Sample, picker: Picker, builder: Builder) -> Row:
    """A `Sample` is taken at its word, unless a `map` says where else its fields are."""
    columns = picker.columns
    own = {name: value for name, value in sample if value is not None and name != "metadata"}
    if not has_generation(sample):
        del own["generation"]
    simple = {name: value for name, value in own.items() if name not in _STRUCTURED}
    if columns.map:
        chat = {"messages": sample.messages} if sample.messages else {}
        row = _row(cleaned(RawRow(place, {**sample.metadata, **simple, **chat})), picker, builder)
        if row.sample is None:
            return row
        kept = {name: own[name] for name in own.keys() & _STRUCTURED - {"messages", *columns.map}}
        kept["metadata"] = {k: v for k, v in row.sample.metadata.items() if k not in chat}
        return Row(place, row.sample.model_copy(update=kept), id=row.id)
    picker.note_columns(own)
    for name in simple:
        if name != "generation" or not columns.is_test_set:
            picker.taken.setdefault(name, name)
    try:
        metadata = plain({**sample.metadata, **simple} if columns.is_test_set else sample.metadata)
    except BadRow as problem:
        return Row(place, None, f"a value in the sample {problem}", sample.id)
    if columns.generations == "required" and not has_generation(sample):
        picker.taken.setdefault("generation", "generation")  # the row's own error says more
        given = {name: own[name] for name in ("query", "context", "reference") if name in own}
        return Row(place, None, NO_GENERATION, sample.id, cells=metadata | given)
    update = {"metadata": metadata} | ({"generation": ""} if columns.is_test_set else {})
    return Row(place, sample.model_copy(update=update), id=sample.id)

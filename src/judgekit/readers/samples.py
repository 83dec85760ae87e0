"""From a source to samples."""

import itertools
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judgekit.core.errors import InputError
from judgekit.core.row import Row
from judgekit.core.sample import Sample
from judgekit.readers.cells import plain
from judgekit.readers.columns import Columns, find_column
from judgekit.readers.fields import Fields
from judgekit.readers.files import read_file
from judgekit.readers.frames import read_frame
from judgekit.readers.objects import items, record
from judgekit.readers.records import BadRow, BadSource, Header, Record

__all__ = ["Reading", "Source", "find_column", "read_samples"]

Source = str | os.PathLike[str] | Iterable[Any]
_Item = Header | Record | tuple[str, Sample]


@dataclass
class Reading:
    """`rows` streams. `columns`, `found` and `notes` are complete once it has been consumed."""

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
    need_generation: bool = True,
) -> Reading:
    """Open a file, "-" for standard input, a data frame, or an iterable of dicts or samples.

    A bad row becomes a `Row` with an `error`. A problem with the whole source raises `InputError`,
    here or, if it only shows further down, from `rows`. Without `need_generation` the source is
    a test set: generations are blank, and every column is kept in `metadata`.
    """
    columns, reading = Columns(map, need_generation), Reading("input", iter(()))
    records: Iterator[_Item]
    if isinstance(source, str | os.PathLike):
        path = None if source == "-" else Path(source)
        reading.name = os.fspath(source) if path else "standard input"
        records = read_file(path, format, sheet, columns, reading.notes)
    else:
        records = read_frame(source) or _objects(source, columns, reading.notes)
    rows = _rows(records, Fields(columns, reading.columns, reading.found), reading)
    reading.rows = itertools.chain([next(rows)], rows)
    return reading


def _objects(source: Any, columns: Columns, notes: list[str]) -> Iterator[_Item]:
    if isinstance(source, Mapping | Sample):
        source = items(source, columns, notes)
    if not isinstance(source, Iterable) or isinstance(source, bytes) or hasattr(source, "readline"):
        kinds = "a path, a data frame, or an iterable of dicts or samples"
        raise BadSource(f"expected {kinds}, not {type(source).__name__}")
    for number, item in enumerate(source, 1):
        place = f"row {number}"
        if isinstance(item, Sample) and not columns.map:
            yield place, item
        else:
            yield record(place, _given(item) if isinstance(item, Sample) else item)


def _given(sample: Sample) -> dict[str, Any]:
    own = {name: value for name, value in sample if value is not None and name != "metadata"}
    return {**sample.metadata, **own}


def _ready(place: str, sample: Sample, fields: Fields) -> Row:
    """A `Sample` is taken at its word; only its metadata is made fit to be saved."""
    testing = not fields.columns.need_generation
    for name, value in sample:
        if value is not None and name not in ("metadata", *fields.taken):
            fields.found += [] if name in fields.found else [name]
            fields.taken |= {} if testing and name == "generation" else {name: name}
    try:
        update = {"metadata": plain(_given(sample) if testing else sample.metadata)}
    except BadRow as problem:
        return Row(place, None, f"a value in the sample {problem}", sample.id)
    update |= {"generation": ""} if testing else {}
    return Row(place, sample.model_copy(update=update), id=sample.id)


def _rows(records: Iterator[_Item], fields: Fields, reading: Reading) -> Iterator[Row]:
    empty, usable = True, False
    wrong_map = fields.columns.problem()
    try:
        for item in records:
            if wrong_map:
                fields.found += item.names if isinstance(item, Header) else []
                fields.found += map(str, item.values) if isinstance(item, Record) else []
                break
            if isinstance(item, Header):
                fields.start(item)
                continue
            empty = False
            usable = usable or not (isinstance(item, Record) and item.error)
            yield fields.row(item) if isinstance(item, Record) else _ready(*item, fields)
        if wrong_map or empty:
            raise BadSource(wrong_map or "there are no rows")
        if usable:  # otherwise the rows' own errors say more
            fields.check(fields.present | set(fields.taken))
        reading.columns.pop("messages", None)
    except BadSource as problem:
        where = ", ".join(filter(None, [reading.name, problem.place]))
        found = f" Columns found: {', '.join(reading.found)}." if reading.found else ""
        raise InputError(f"{where}: {str(problem).rstrip('.')}.{found}") from problem.__cause__

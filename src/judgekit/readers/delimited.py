"""Records from CSV and TSV."""

import csv
import itertools
from collections.abc import Iterator
from typing import TextIO

from judgekit.readers.columns import Columns
from judgekit.readers.lines import TOO_LONG, lines
from judgekit.readers.records import MAX_ROW, BadSource, Header, Record
from judgekit.readers.tables import TOP, Line, find_header, is_blank, read_grid

_QUOTING = 'Put the whole cell in quotes, and double each quote inside it ("")'


def read_delimited(
    stream: TextIO, usual: str, columns: Columns, notes: list[str]
) -> Iterator[Header | Record]:
    """The header says what the separator is; in doubt it is the `usual` one."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW))
    rest, head, size, filled = lines(stream), [], 0, 0
    for line in rest:
        head.append(line)
        size += len(line or "")
        filled += bool(line and line.strip(",; \t\r\n"))
        if line is None or filled == TOP or size > 1_000_000:
            break
    tops = {separator: _top(head, separator) for separator in (usual, ",", ";", "\t", "|")}
    found = {separator: find_header(top, columns) for separator, top in tops.items()}
    separator = max(found, key=lambda s: (found[s].fields, found[s].width))
    position = found[separator].position
    names = tops[separator][position] if tops[separator] else []
    spaced = len(names) > 1 and all(name.startswith(" ") for name in names[1:])  # "a, b, c"
    yield from read_grid(_grid(itertools.chain(head, rest), separator, spaced), position, notes)


def _top(head: list[str | None], separator: str) -> list[list[str]]:
    try:
        rows = csv.reader(filter(None, head), delimiter=separator)
        return [cells for cells in rows if not is_blank(cells)]
    except csv.Error:
        return []


def _grid(source: Iterator[str | None], separator: str, spaced: bool) -> Iterator[Line]:
    start, size, last = 1, 0, ""

    def fed() -> Iterator[str]:
        nonlocal size, last
        for line in source:
            if line is None or (size := size + len(line)) > MAX_ROW:
                # Without reading it, there is no telling where a quoted row ends.
                raise BadSource(f"{TOO_LONG}, or a quote is never closed", f"line {start}")
            yield (last := line)

    reader = csv.reader(fed(), delimiter=separator, strict=True, skipinitialspace=spaced)
    while True:
        start, size, error = reader.line_num + 1, 0, None
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if reader.line_num > start or last.count('"') % 2:
                problem = f"a quote is not closed, and would swallow the rows after it. {_QUOTING}"
                raise BadSource(problem, f"line {start}") from None
            cells = last.rstrip("\r\n").split(separator)
            if separator != "\t":  # TSV is often written with no quoting at all
                cells, error = [], f"text follows a closing quote. {_QUOTING}"
        if error or not is_blank(cells):
            yield Line(f"line {start}", cells, error)

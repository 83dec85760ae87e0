"""Rows from CSV and TSV."""

import csv
import itertools
from collections.abc import Iterator
from typing import TextIO

from judgekit.readers.lines import TOO_LONG, is_fence, lines
from judgekit.readers.raw import MAX_ROW, BadSource, Header, ParseOptions, RawRow
from judgekit.readers.tables import TOP, Line, find_header, is_blank, read_grid
from judgekit.storage.formulas import unescaped

_QUOTING = 'Put the whole cell in quotes, and double each quote inside it ("")'
_MARK = "\ufeff"  # the byte-order mark, which each of several joined files brings along
_EXPORT_COLUMNS = {"evaluator", "status", "quality", "generation"}  # these mark our own export


def read_delimited(stream: TextIO, usual: str, options: ParseOptions) -> Iterator[Header | RawRow]:
    """The header says what the separator is; in doubt it is the `usual` one."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW))
    rest, head, size, filled = lines(stream), [], 0, 0
    for line in rest:
        head.append(line)
        size += len(line or "")
        filled += bool(line and line.strip(",; \t\r\n"))
        if line is None or filled == TOP or size > 1_000_000:
            break
    if is_fenced := bool(head) and is_fence(head[0] or ""):
        head[0] = "\n"
    tops = {separator: _top(head, separator) for separator in (usual, ",", ";", "\t", "|")}
    found = {separator: find_header(top, options) for separator, top in tops.items()}
    separator = max(found, key=lambda s: (found[s].fields, found[s].width))
    position = found[separator].position
    names = tops[separator][position] if tops[separator] else []
    spaced = len(names) > 1 and all(name.startswith(" ") for name in names[1:])  # "a, b, c"
    grid = _grid(itertools.chain(head, rest), separator, spaced)
    if is_fenced:
        grid = (line for line in grid if list(line.cells) != ["```"])
    if set(names) >= _EXPORT_COLUMNS:
        grid = (line._replace(cells=list(map(unescaped, line.cells))) for line in grid)
    yield from read_grid(grid, position, options.notes)


def _top(head: list[str | None], separator: str) -> list[list[str]]:
    try:
        rows = csv.reader(filter(None, head), delimiter=separator)
        return [cells for cells in rows if not is_blank(cells)]
    except csv.Error:
        return []


def _grid(source: Iterator[str | None], separator: str, spaced: bool) -> Iterator[Line]:
    start, size, last, starts_file = 1, 0, "", False

    def fed() -> Iterator[str]:
        nonlocal size, last, starts_file
        for line in source:
            if size == 0:  # otherwise the line goes on a quoted cell
                starts_file = bool(line and line.startswith(_MARK))
                line = line and line.removeprefix(_MARK)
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
                cells, error = [], f"text or a space follows a closing quote. {_QUOTING}"
        if error or not is_blank(cells):
            yield Line(f"line {start}", cells, error, starts_file)

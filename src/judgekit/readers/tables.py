"""Rows from a grid of cells with a header somewhere near the top."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from judgekit.formats.traces import may_hold_spans
from judgekit.readers.cells import is_empty, text
from judgekit.readers.names import fold
from judgekit.readers.raw import BadSource, Header, ParseOptions, RawRow

TOP = 30  # how many rows are searched for the header
_PHOENIX_INDEX = "context.span_id"  # in its data frames, this is both the index and a column


class Line(NamedTuple):
    """One row of a grid that is not wholly blank. Where files were joined, one `starts_file`."""

    place: str
    cells: Sequence[Any]
    error: str | None = None
    starts_file: bool = False


class Found(NamedTuple):
    """Where a header is. The greater of two is the likelier."""

    fields: int
    width: int
    position: int


def is_blank(cells: Sequence[Any]) -> bool:
    """Whether no cell holds anything."""
    return all(map(is_empty, cells))


def find_header(top: Sequence[Sequence[Any]], options: ParseOptions) -> Found:
    """The header among the first rows. Above it there may be a title, but no data."""
    widths = [sum(not is_empty(cell) for cell in cells) for cells in top]
    lone = None
    for position, cells in enumerate(top):
        names = [cell for cell in cells if isinstance(cell, str)]
        fields = options.count_fields(names) or may_hold_spans(names)
        width, above = widths[position], max(widths[:position], default=0)
        if width > 1 and (fields > 1 or (fields and width > above)):
            return Found(fields, width, position)
        if fields and width == 1 and above <= 1:  # a title like "Output", or the only column
            lone = lone or Found(fields, width, position)
    if lone:
        return lone
    wide = [position for position, width in enumerate(widths) if width > 1]
    position = wide[0] if 2 * len(wide) > len(top) else 0
    return Found(0, widths[position] if top else 0, position)


def header(place: str, cells: Iterable[Any]) -> Header:
    """The names of the columns. One without a name is called by its position."""
    names = [
        f"column {number}" if is_empty(cell) else text(cell).strip()
        for number, cell in enumerate(cells, 1)
    ]
    if names.count(_PHOENIX_INDEX) > 1:
        names[names.index(_PHOENIX_INDEX)] = "index"
    if all(name.startswith('{"raw":') for name in names) and names:
        problem = "this is promptfoo's table of results, which has grades mixed into the replies"
        raise BadSource(f"{problem}. Export JSON: promptfoo eval --output results.json", place)
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        problem = f"two columns are named {twice[0]!r}; rename one"
        raise BadSource(f"{problem}. Columns found: {', '.join(names)}", place)
    return Header(place, names)


def read_grid(
    grid: Iterator[Line], position: int, notes: list[str], *, ragged: bool = False
) -> Iterator[Header | RawRow]:
    """The header at `position` and the rows below. `ragged` rows may have any length."""
    above = [line for _, line in zip(range(position + 1), grid, strict=False)]
    if not above:
        return
    top = above.pop()
    if top.error:
        raise BadSource(top.error, top.place)
    if above:
        notes.append(f"The header is on {top.place}; what is above it was skipped as a title.")
    names, unnamed = _names(top)
    yield Header(top.place, [name for name in names if name not in unnamed])
    width, told = len(names), set()
    for line in grid:
        place, cells, error, _ = line
        note = None
        if (width > 1 and cells == top.cells) or (line.starts_file and _is_like(line, names)):
            top, (names, unnamed) = line, _names(line)
            width = len(names)
            note = "Repeats of the header were skipped"
        else:
            values = dict(zip(names, cells, strict=False))
            if len(cells) < width:
                values |= dict.fromkeys(names[len(cells) :], "" if ragged else None)
                if not ragged and not error and names[len(cells)] not in unnamed:
                    note = "Rows with fewer cells than the header have the rest missing"
            elif len(cells) > width and ragged:
                beyond = enumerate(cells[width:], width + 1)
                values |= {f"column {n}": cell for n, cell in beyond if not is_empty(cell)}
            elif len(cells) > width and not is_blank(cells[width:]):
                error = f"{len(cells)} cells under a header of {width}; put quotes around text"
                error += " that holds the separator"
            for name in unnamed:
                if is_empty(values[name]):
                    del values[name]
            yield RawRow(place, values, error)
        if note and note not in told:
            told.add(note)
            notes.append(f"{note}, first on {place}.")


def _names(line: Line) -> tuple[list[str], list[str]]:
    """The names in a header, and those of them that were made up for an empty cell."""
    names = header(line.place, line.cells).names
    return names, [name for name, cell in zip(names, line.cells, strict=True) if is_empty(cell)]


def _is_like(line: Line, names: list[str]) -> bool:
    """Whether most of the line's cells are among `names`, as in the header of a similar file."""
    known = set(map(fold, names))
    return 2 * sum(fold(text(cell)[:200]) in known for cell in line.cells) > len(line.cells)

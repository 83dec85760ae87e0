"""Building blocks for the terminal, in which text is only ever text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.measure import Measurement
from rich.padding import Padding
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from judgekit.reports.wording import safe

_CUT = "..."


@dataclass(frozen=True)
class Plain:
    """Text with no markup, emoji or escape codes, spelt in what the console can encode.

    With `lines`, it is cut off after that many lines of the screen.
    """

    text: str
    style: str = ""
    lines: int | None = None

    def _text(self, options: ConsoleOptions) -> Text:
        encoded = safe(self.text).expandtabs(4).encode(options.encoding, "backslashreplace")
        return Text(encoded.decode(options.encoding), self.style, overflow="fold")

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        text = self._text(options)
        if self.lines is None:
            yield text
            return
        width, whole = options.max_width, len(text)
        wrapped = text[: (self.lines + 1) * width].wrap(console, width)
        shown = wrapped[: self.lines]
        if len(wrapped) > self.lines or whole > (self.lines + 1) * width:
            shown[-1].rstrip()
            shown[-1].truncate(max(width - len(_CUT), 0), overflow="crop")
            shown[-1].append(_CUT)
        yield from shown

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, self._text(options))


class Page:
    """Blocks with a blank line between them. No line ends in spaces."""

    def __init__(self, blocks: Iterable[RenderableType]) -> None:
        self._blocks = list(blocks)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for number, block in enumerate(self._blocks):
            if number:
                yield Segment.line()
            for line in console.render_lines(block, options.update(height=None), pad=False):
                width = cell_len("".join(segment.text for segment in line).rstrip())
                yield from Segment.adjust_line_length(line, width)
                yield Segment.line()


Cell = str | Plain
_RULED = box.Box("    \n    \n -- \n    \n    \n    \n    \n    \n", ascii=True)


def table(headers: Sequence[str], rows: Iterable[Sequence[Cell]], *, names: int = 1) -> Table:
    """The first `names` columns hold names, which wrap. The rest hold figures, which never do."""
    result = Table(box=_RULED, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for number, header in enumerate(headers):
        figure = number >= names
        result.add_column(Plain(header), justify="right" if figure else "left", no_wrap=figure)
    for row in rows:
        result.add_row(*map(_as_text, row))
    return result


def fields(title: str, rows: Iterable[tuple[Cell, Cell]]) -> Group:
    """A title, and under it texts beside their labels."""
    grid = Table.grid(padding=(0, 2), expand=True)
    grid.add_column(style="dim", min_width=10, max_width=20)
    grid.add_column(ratio=1)
    for name, text in rows:
        grid.add_row(_as_text(name), _as_text(text))
    return section(title, grid)


def section(title: str, *body: RenderableType) -> Group:
    """A title, and `body` indented under it."""
    return Group(Plain(title, "bold"), Padding(Group(*body), (0, 0, 0, 2)))


def _as_text(cell: Cell) -> Plain:
    return Plain(cell) if isinstance(cell, str) else cell

"""A comparison for a terminal: some of the changed rows, the history, and then the figures."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType

from judgekit.core.stats.intervals import Estimate, percent
from judgekit.reports import wording
from judgekit.reports.changes import Changes, Point
from judgekit.reports.layout import Cell, Page, Plain, fields, section, table
from judgekit.reports.record import Record
from judgekit.reports.terminal import excerpt, heading, label_lines, verdict_lines

_MOVES_SHOWN = 5
#: The characters between 0% and 100% in the chart of a history.
_CHART_WIDTH = 21


def comparison_view(changes: Changes) -> RenderableType:
    """Some of the rows that got worse and better, any history, then each evaluator's change."""
    return Page(_comparison(changes))


def _comparison(changes: Changes) -> Iterator[RenderableType]:
    each = changes.changes.values()
    words = "Worse on {}", "Better on {}"
    if changes.measure == "agreement":
        words = "No longer agrees with the label on {}", "Now agrees with the label on {}"
    for change in each:
        for word, pairs in zip(words, (change.worse, change.better), strict=True):
            if first := pairs[:_MOVES_SHOWN]:
                yield heading(word.format(change.evaluator), len(first), len(pairs))
                yield from (_move(*pair) for pair in first)
    for evaluator, points in changes.history.items():
        title = f"History of {evaluator}: {changes.measure} and its 95% interval"
        yield Group(Plain(title, "bold"), _history(points))
    if changes.history:
        yield Plain("The last step: from {} to {}".format(*changes.runs[-2:]), "bold underline")
    if changes.themes:
        yield table(["Failed rows by theme", "Before", "After"], changes.theme_rows)
    yield Plain(wording.measured(changes), "bold")
    yield table(
        wording.CHANGE_HEADERS[:-1],  # a conclusion is too wide for the table
        ([c.evaluator, *wording.change_cells(c, changes)[:-1]] for c in each),
    )
    for change in each:
        lines = wording.conclusion(change, changes), *wording.caveats(change, changes)
        yield section(change.evaluator, *map(Plain, lines))
    yield from map(Plain, changes.notes)


def _history(points: Sequence[Point]) -> RenderableType:
    def cells(point: Point) -> list[Cell]:
        name = point.run + (f" ({notes})" if (notes := wording.point_notes(point)) else "")
        if point.rate is None:
            return [name, f"{point.rows:,}", "-", "-", ""]
        figures = percent(point.rate.value), wording.interval(point.rate), _chart(point.rate)
        return [name, f"{point.rows:,}", *figures]

    scale = "0%".ljust(_CHART_WIDTH - len("100%")) + "100%"
    return table(["Run", "Rows", "Rate", "Interval", scale], map(cells, points))


def _chart(rate: Estimate) -> str:
    value, low, high = (round(figure * (_CHART_WIDTH - 1)) for figure in rate)
    marks = ("o" if n == value else "=" if low <= n <= high else "." for n in range(_CHART_WIDTH))
    return "".join(marks)


def _move(before: Record, after: Record) -> RenderableType:
    *asked, (name, new) = [(name, excerpt(text)) for name, text in wording.texts(after).items()]
    lines: list[tuple[Cell, Cell]] = [*asked]
    if before.column("generation") == after.column("generation"):
        lines.append((name, new))
        for side, record in ("Before", before), ("After", after):
            lines += [(side, record.model or "(no model)"), *verdict_lines([record])]
    else:
        lines += [("Before", excerpt(before.column("generation") or "")), *verdict_lines([before])]
        lines += [("After", new), *verdict_lines([after])]
    title = ", ".join(filter(None, (wording.title(after), after.candidate)))
    return fields(title, [*lines, *label_lines(after)])

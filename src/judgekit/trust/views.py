"""Agreement, corrections and tunings for a terminal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import RenderableType

from judgekit.reports.layout import Page, Plain, table
from judgekit.reports.terminal import heading, sample_view
from judgekit.reports.wording import count
from judgekit.stats.agreement import Figures
from judgekit.stats.intervals import Estimate, percent

if TYPE_CHECKING:
    from judgekit.trust.agree import Agreement
    from judgekit.trust.correct import Correction
    from judgekit.trust.tune import Tuning

_SHOWN = 5


def agreement_view(agreement: "Agreement") -> RenderableType:
    """The worst disagreements, then the figures."""
    return Page(_agreement(agreement))


def _agreement(found: "Agreement") -> Iterator[RenderableType]:
    if worst := found.disagreements[:_SHOWN]:
        yield heading("Where the labels say the opposite", len(worst), len(found.disagreements))
        yield from (sample_view([record]) for record in worst)
    cells = [f"{cell:,}" for cell in found.confusion]
    yield Plain(f"{found.evaluator}: {count(sum(found.confusion), 'row')}", "bold")
    yield Plain(found.meaning)
    yield table(["", "Judge passed", "Judge failed"], [["Good", *cells[:2]], ["Bad", *cells[2:]]])
    yield table(
        ["", "Value (95% interval)"],
        [
            ["Accuracy", str(found.accuracy or "-")],
            ["Balanced accuracy", str(found.balanced_accuracy or "-")],
            ["Cohen's kappa", _kappa(found)],
            ["Missed (bad, but passed)", str(found.missed or "-")],
            ["False alarms (good, but failed)", str(found.false_alarms or "-")],
        ],
    )
    if found.members:
        yield table(
            ["Judge", "Balanced accuracy", "Kappa"],
            (
                [name, str(each.balanced_accuracy or "-"), _kappa(each)]
                for name, each in {"the jury": found, **found.members}.items()
            ),
        )
    if best := found.best_threshold:
        yield Plain(
            f"Best threshold on one half of the rows: pass when {best.rule}. On the other "
            f"{best.rows:,} its balanced accuracy is {best.balanced_accuracy}, against "
            f"{best.current} as set now."
        )
    else:
        yield Plain("There are too few good or bad rows to choose a threshold.")
    if found.balanced_accuracy and found.balanced_accuracy.high < 0.5:
        yield Plain("This is worse than chance. Is the labels' --direction right?", "yellow")
    if found.errors:
        left = f"Left out: {count(found.errors, 'error')}. The first: {found.first_error}"
        yield Plain(left, "yellow")


def _kappa(figures: Figures) -> str:
    return "{:.2f} ({:.2f} to {:.2f})".format(*figures.kappa) if figures.kappa else "-"


def correction_view(found: "Correction") -> RenderableType:
    """The corrected rate beside the two that it is made from."""
    rates: list[tuple[str, Estimate, int]] = [
        ("Corrected", found.corrected, found.rows),
        ("The judge alone", found.judge_alone, found.rows),
        ("The labels alone", found.labels_alone, found.labelled),
    ]
    note = f"{found.meaning} The interval holds only if the labelled rows were drawn at random."
    if found.errors:
        note += f" Left out: {count(found.errors, 'error')}."
    rows = ([name, str(rate), f"{size:,}"] for name, rate, size in rates)
    return Page([table([found.evaluator, "Pass rate (95% interval)", "Rows"], rows), Plain(note)])


def tuning_view(found: "Tuning") -> RenderableType:
    """The curve, and the threshold to use."""
    rows = (
        [
            f"{point.sure_above:.4f}"
            + (" (chosen)" if point.sure_above == found.sure_above else ""),
            percent(point.calls_saved),
            percent(point.agreement),
        ]
        for point in found.curve
    )
    result = (
        f"On {count(found.rows, 'row')}, this saves {found.calls_saved} of the calls. With "
        f"{found.confidence:.0%} confidence, the cascade agrees with such labels on at least "
        f"{percent(found.agreement)} of rows, if the dear judge is right on those passed up."
    )
    if found.errors:
        result += f" {count(found.errors, 'error')} counted as passed up."
    return Page(
        [
            Plain(found.meaning),
            table(["Sure above", "Calls saved", "Agreement"], rows),
            Plain(f"sure_above: {found.sure_above!r}", "bold"),
            Plain(result),
        ]
    )

"""What `agree` finds, for one judge and for several."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rich.console import Group

from judgekit.core.stats.agreement import Figures
from judgekit.core.usage import Usage
from judgekit.reports.layout import Plain, table
from judgekit.reports.record import Record
from judgekit.reports.terminal import heading, sample_view
from judgekit.reports.wording import count
from judgekit.trust.best_threshold import BestThreshold
from judgekit.trust.printing import Blocks, Printed
from judgekit.trust.standings import HEADERS, Standing, conclusions, price, table_rows

_DISAGREEMENTS_SHOWN = 5
_CHANCE = 0.5


@dataclass(frozen=True)
class Agreement(Figures, Printed):
    """How well one judge agrees with the labels. Print it to see everything.

    It has the figures `accuracy`, `balanced_accuracy`, `kappa`, `missed` and `false_alarms`, each
    with a 95% interval, and the counts in `confusion`. They cover the rows that have a verdict.

    Attributes:
        evaluator: The judge's name.
        meaning: How the labels were read.
        errors: The number of rows that have no verdict.
        members: For a jury, the figures of each juror.
        member_disagreements: For each juror, the records in which its vote differs from the label.
        best_threshold: The threshold that would agree best, or `None` if the rows are too few.
        disagreements: The records whose verdict differs from their `label`. Those that the judge
            was most sure of come first.
        first_error: The message of the first error.
        usage: The requests, tokens and money that the judge took.
        reviewers: For each two people who labelled the same rows, how well they agree.
        standings: For a jury, the jury and its jurors in order, with the best first.
    """

    evaluator: str
    meaning: str
    errors: int
    members: dict[str, Figures]
    best_threshold: BestThreshold | None
    disagreements: tuple[Record, ...] = field(repr=False)
    first_error: str | None = field(repr=False)
    usage: Usage = field(default_factory=Usage)
    reviewers: dict[tuple[str, str], Figures] = field(default_factory=dict)
    standings: tuple[Standing, ...] = ()
    member_disagreements: dict[str, tuple[Record, ...]] = field(default_factory=dict, repr=False)

    def _blocks(self) -> Blocks:
        for judge, records in {"judge": self.disagreements, **self.member_disagreements}.items():
            if worst := records[:_DISAGREEMENTS_SHOWN]:
                yield heading(f"Where {judge} and label disagree", len(worst), len(records))
                yield from (sample_view([record]) for record in worst)
        cells = [f"{cell:,}" for cell in self.confusion]
        yield Plain(f"{self.evaluator}: {count(sum(self.confusion), 'row')}", "bold")
        yield Plain(self.meaning)
        yield table(
            ["", "Judge passed", "Judge failed"],
            [["Labelled good", *cells[:2]], ["Labelled bad", *cells[2:]]],
        )
        yield table(["", "Value (95% interval)"], figure_rows(self))
        if self.standings:
            yield table(HEADERS, table_rows(self.standings))
            yield Group(*map(Plain, conclusions(self.standings)))
        best = self.best_threshold
        if best and best.balanced_accuracy.value <= best.current.value:
            yield Plain("No better threshold was found.")
        elif best:
            yield Plain(
                f"On one half of the rows, the best rule is to pass when {best.rule}. On the other "
                f"{best.rows:,} rows, that rule has a balanced accuracy of "
                f"{best.balanced_accuracy}, and the current rule has {best.current}."
            )
        else:
            yield Plain("There are too few good or bad rows to suggest a threshold.")
        yield from _warnings(self, "The judge")


@dataclass(frozen=True)
class Ranking(Printed):
    """Several judges on the same labels. Print it to see everything.

    `ranking[name]` is the `Agreement` of one judge. A loop over it gives the names, the best first.

    Attributes:
        standings: The judges in order, with the best first. Each has its figures, how far it is
            `behind` the first, and its `cost_per_row`.
        winner: The name of the judge that is clearly better than all the others, or `None`.
        agreements: The `Agreement` of each judge, by name.
        meaning: How the labels were read.
    """

    standings: tuple[Standing, ...]
    winner: str | None
    agreements: dict[str, Agreement] = field(repr=False)
    meaning: str

    def __getitem__(self, name: str) -> Agreement:
        return self.agreements[name]

    def __iter__(self) -> Iterator[str]:
        return (standing.name for standing in self.standings)

    def _blocks(self) -> Blocks:
        yield Plain(self.meaning)
        yield table(
            ["Judge", "Missed (bad, but passed)", "False alarms (good, but failed)"],
            ([s.name, str(s.missed or "-"), str(s.false_alarms or "-")] for s in self.standings),
        )
        yield table(HEADERS, table_rows(self.standings))
        if lines := list(conclusions(self.standings)):
            yield Group(*(Plain(line, "bold") for line in lines))
        for name, agreement in self.agreements.items():
            yield from _warnings(agreement, name)


def figure_rows(found: Agreement) -> list[list[str]]:
    """The name and the value of each figure."""
    kappa = "{:.2f} ({:.2f} to {:.2f})".format(*found.kappa) if found.kappa else "-"
    rows = [
        ["Accuracy", str(found.accuracy or "-")],
        ["Balanced accuracy", str(found.balanced_accuracy or "-")],
        ["Cohen's kappa", kappa],
        ["Missed (bad, but passed)", str(found.missed or "-")],
        ["False alarms (good, but failed)", str(found.false_alarms or "-")],
    ]
    if found.usage.cost:
        each = found.usage.cost / (sum(found.confusion) + found.errors)
        rows.append([f"Cost {HEADERS[-1].lower()}", price(each)])
    return rows


def _warnings(found: Agreement, who: str) -> Blocks:
    if found.balanced_accuracy and found.balanced_accuracy.high < _CHANCE:
        yield Plain(f"{who} does worse than guessing. Is the labels' --direction right?", "yellow")
    if found.errors:
        yield Plain(
            f"{who} had {count(found.errors, 'error')}. Rows with no verdict are left out of the "
            f"figures. The first error: {found.first_error}",
            "yellow",
        )

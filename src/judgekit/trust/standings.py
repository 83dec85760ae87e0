"""Several judges on the same labels: which is better, and what each costs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import comb

from judgekit.core.stats.agreement import Figures, confusion, figures, paired_gain
from judgekit.core.stats.intervals import Estimate, points
from judgekit.core.usage import Usage
from judgekit.reports.wording import count

_PRICED_ROWS = 1000
HEADERS = "Judge", "Balanced accuracy", "Kappa", f"Per {_PRICED_ROWS:,} rows"


@dataclass(frozen=True)
class Standing(Figures):
    """One judge among several. Its figures cover the rows on which all of them gave a verdict.

    Attributes:
        name: The judge.
        behind: How much higher the first judge's balanced accuracy is, with a paired interval.
            The first is clearly better if `behind.low` is above 0. For the first, it is `None`.
        errors: The rows on which this judge gave no verdict.
        usage: The requests, tokens and money that it took, on all rows.
        cost_per_row: In US dollars, or `None` if the model's price is unknown.
    """

    name: str
    behind: Estimate | None
    errors: int
    usage: Usage
    cost_per_row: float | None


def rank(
    good: Sequence[bool], verdicts: Mapping[str, Sequence[bool | None]], usage: Mapping[str, Usage]
) -> tuple[Standing, ...]:
    """The judges, the best first. In `verdicts`, true is a pass and `None` is no verdict."""
    shared = [i for i in range(len(good)) if all(v[i] is not None for v in verdicts.values())]
    labels = [good[i] for i in shared]
    passes = {name: [bool(each[i]) for i in shared] for name, each in verdicts.items()}
    found = {name: figures_of(labels, p) for name, p in passes.items()}
    order = sorted(found, key=lambda name: (-objective(found[name]), usage[name].cost or 0))

    def standing(name: str) -> Standing:
        rows, cost = zip(labels, passes[name], passes[order[0]], strict=True), usage[name].cost
        return Standing(
            **vars(found[name]),
            name=name,
            # Any pair could have ended up here, so the interval allows for all pairs.
            behind=None if name == order[0] else paired_gain(rows, comb(len(order), 2)),
            errors=verdicts[name].count(None),
            usage=usage[name],
            cost_per_row=None if cost is None else cost / len(good),
        )

    return tuple(map(standing, order))


def figures_of(good: Sequence[bool], verdicts: Sequence[bool | None]) -> Figures:
    """The figures over the rows that have a verdict."""
    return figures(confusion((g, v) for g, v in zip(good, verdicts, strict=True) if v is not None))


def objective(found: Figures) -> float:
    """Balanced accuracy or, if all the labels are the same, accuracy."""
    return float(found.balanced_accuracy or found.accuracy or 0)


def clear_winner(standings: Sequence[Standing]) -> str | None:
    """The judge that is clearly better than each of the others, if there is one."""
    first, *others = standings
    clear = all(other.behind is not None and other.behind.low > 0 for other in others)
    return first.name if clear else None


def table_rows(standings: Sequence[Standing]) -> list[list[str]]:
    """The cells under `HEADERS`."""
    return [
        [
            each.name,
            str(each.balanced_accuracy or "-"),
            "-" if each.kappa is None else f"{each.kappa:.2f}",
            price(each.cost_per_row),
        ]
        for each in standings
    ]


def price(cost_per_row: float | None) -> str:
    """The cost of a thousand rows."""
    if cost_per_row is None:
        return "unknown"
    cost = cost_per_row * _PRICED_ROWS
    return f"${cost:,.2f}" if cost >= 1 else f"${cost:.2g}"


def conclusions(standings: Sequence[Standing]) -> Iterator[str]:
    """For each judge but the first, a sentence that says whether the first is better."""
    first, *others = standings
    errors = ", ".join(f"{each.name} ({each.errors:,})" for each in standings if each.errors)
    if not (rows := sum(first.confusion)):
        yield f"There is no row on which every judge gave a verdict. Rows with none: {errors}."
        return
    for other in others:
        assert other.behind is not None
        if other.behind.low > 0:
            yield f"{first.name} is better than {other.name}: {points(other.behind)}."
        else:
            yield (
                f"There is no clear difference between {first.name} and {other.name}: "
                f"{points(other.behind)}."
            )
    if first.balanced_accuracy is None:
        yield "All of the labels are the same, so this compares plain accuracy."
    if errors:
        yield (
            f"This compares the {count(rows, 'row')} on which every judge gave a verdict. Rows "
            f"with no verdict: {errors}."
        )

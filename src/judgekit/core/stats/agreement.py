"""A judge's passes and fails beside people's."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, NamedTuple

from judgekit.core.stats.intervals import Estimate, rate

_KAPPA_DRAWS = 4000
_ERROR_RATE = 0.05  # of a 95% interval


class Confusion(NamedTuple):
    """Rows by what people said (good or bad) and what the judge did (passed or failed)."""

    good_passed: int
    good_failed: int
    bad_passed: int
    bad_failed: int


@dataclass(frozen=True)
class Figures:
    """How well verdicts agree with labels. A figure that the rows cannot give is `None`.

    Attributes:
        confusion: The counts of rows, by label and by verdict.
        accuracy: The share of rows where the verdict and the label agree.
        balanced_accuracy: The average of the accuracy on good rows and the accuracy on bad rows.
            Guessing gives 0.5, however rare the bad rows are.
        kappa: Cohen's kappa. Guessing gives 0, and perfect agreement gives 1.
        missed: The share of bad rows that passed.
        false_alarms: The share of good rows that failed.
    """

    confusion: Confusion
    accuracy: Estimate | None
    balanced_accuracy: Estimate | None
    kappa: Estimate | None
    missed: Estimate | None
    false_alarms: Estimate | None


def confusion(pairs: Iterable[tuple[bool, bool]]) -> Confusion:
    """The table of (good, passed) pairs."""
    counts = Counter(pairs)
    return Confusion(*(counts[good, passed] for good in (True, False) for passed in (True, False)))


def figures(table: Confusion) -> Figures:
    """All the figures of one table."""
    missed = rate(table.bad_passed, table.bad_passed + table.bad_failed)
    alarms = rate(table.good_failed, table.good_passed + table.good_failed)
    return Figures(
        confusion=table,
        accuracy=rate(table.good_passed + table.bad_failed, sum(table)),
        balanced_accuracy=missed and alarms and _balanced(missed, alarms),
        kappa=_kappa(table) if missed and alarms else None,
        missed=missed,
        false_alarms=alarms,
    )


def paired_gain(rows: Iterable[tuple[bool, bool, bool]], comparisons: int = 1) -> Estimate | None:
    """How much higher a second judge's balanced accuracy is than a first's, on the same rows.

    Each row is (good, the first passed it, the second passed it). Good rows and bad rows each get
    the paired interval of Bonett and Price (2012), and the two are averaged. If the rows have only
    one label, it is the gain in accuracy. With several `comparisons`, the interval is widened so
    that all of them hold together (Bonferroni).
    """
    moves: dict[bool, Counter[int]] = defaultdict(Counter)
    for good, first, second in rows:
        moves[good][(second == good) - (first == good)] += 1
    if not moves:
        return None
    value = centre = variance = 0.0
    for counts in moves.values():
        padded = counts.total() + 2
        up, down = (counts[1] + 1) / padded, (counts[-1] + 1) / padded
        value += (counts[1] - counts[-1]) / counts.total() / len(moves)
        centre += (up - down) / len(moves)
        variance += (up + down - (up - down) ** 2) / padded / len(moves) ** 2
    margin = NormalDist().inv_cdf(1 - _ERROR_RATE / 2 / comparisons) * math.sqrt(variance)
    low, high = max(centre - margin, -1.0), min(centre + margin, 1.0)
    return Estimate(value, min(low, value), max(high, value))


def _balanced(*errors: Estimate) -> Estimate:
    """Joins the two rates' Wilson intervals as Newcombe (1998) does for a difference."""
    value = 1 - sum(error.value for error in errors) / 2
    down = math.hypot(*(error.high - error.value for error in errors)) / 2
    up = math.hypot(*(error.value - error.low for error in errors)) / 2
    return Estimate(value, value - down, value + up)


def _kappa(table: Confusion) -> Estimate:
    """The interval is from Jeffreys' posterior, which keeps its width when a cell is empty."""
    import numpy as np

    def cohen(a: Any, b: Any, c: Any, d: Any) -> Any:
        return 2 * (a * d - b * c) / ((a + b) * (b + d) + (a + c) * (c + d))

    draws = np.random.default_rng(0).dirichlet(np.add(table, 0.5), _KAPPA_DRAWS)
    low, high = np.quantile(cohen(*draws.T), [0.025, 0.975])
    value = cohen(*table)
    return Estimate(value, min(float(low), value), max(float(high), value))

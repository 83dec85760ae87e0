"""A judge's passes and fails beside people's."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from judgekit.stats.intervals import Estimate, rate


class Confusion(NamedTuple):
    """Rows by what people said (good or bad) and what the judge did (passed or failed)."""

    good_passed: int
    good_failed: int
    bad_passed: int
    bad_failed: int


@dataclass(frozen=True)
class Figures:
    """Agreement, with 95% intervals. A figure that the rows cannot give is `None`.

    `missed` is the share of bad rows that passed, and `false_alarms` of good rows that failed.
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

    draws = np.random.default_rng(0).dirichlet(np.add(table, 0.5), 4000)
    low, high = np.quantile(cohen(*draws.T), [0.025, 0.975])
    value = cohen(*table)
    return Estimate(value, min(float(low), value), max(float(high), value))

"""Estimates with 95% intervals."""

import math
from typing import NamedTuple

Z = 1.959963984540054  # the normal quantile for a two-sided 95% interval


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"


def rate(count: int, total: int) -> Estimate | None:
    """A share with Wilson's interval, or `None` if there is nothing to count."""
    from scipy.stats import binomtest

    if not total:
        return None
    interval = binomtest(count, total).proportion_ci(method="wilson")
    return Estimate(count / total, float(interval.low), float(interval.high))


def paired_difference(better: int, worse: int, total: int) -> Estimate | None:
    """The change in a pass rate over the same rows, with the interval of Bonett and Price (2012).

    Unlike a bootstrap, it keeps its width when few rows change, or none.
    """
    if not total:
        return None
    up, down = (better + 1) / (total + 2), (worse + 1) / (total + 2)
    margin = Z * math.sqrt((up + down - (up - down) ** 2) / (total + 2))
    value = (better - worse) / total
    return Estimate(value, max(up - down - margin, -1.0), min(up - down + margin, 1.0))

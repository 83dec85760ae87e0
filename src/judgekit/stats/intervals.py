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
        return "{} ({} to {})".format(*map(percent, self))


def percent(share: float) -> str:
    """Never rounded to all or to none: ten failures in 50,000 are not a rate of 100.0%."""
    text = f"{share:.1%}"
    return {"100.0%": ">99.9%", "0.0%": "<0.1%"}.get(text, text) if 0 < share < 1 else text


def rate(count: int, total: int) -> Estimate | None:
    """A share with Wilson's interval, or `None` if there is nothing to count."""
    if not total:
        return None
    # Written out, as importing scipy.stats for it would add a second to every command.
    centre = (count + Z**2 / 2) / (total + Z**2)
    margin = Z * math.sqrt(count * (total - count) / total + Z**2 / 4) / (total + Z**2)
    low, high = centre - margin if count else 0.0, centre + margin if count < total else 1.0
    return Estimate(count / total, low, high)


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

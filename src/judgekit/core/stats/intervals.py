"""Estimates with 95% intervals."""

import math
import operator
from collections.abc import Callable
from numbers import Number
from typing import Any, NamedTuple, SupportsFloat, cast

Z = 1.959963984540054  # the normal quantile for a two-sided 95% interval


class Estimate(NamedTuple):
    """A figure and its 95% interval.

    Beside a number it stands for its `value`, so `pass_rate >= 0.8`, `float(pass_rate)` and
    `f"{pass_rate:.0%}"` work. In every other way it is a tuple of three.

    Attributes:
        value: The figure.
        low: The lower end of the interval.
        high: The upper end of the interval.
    """

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return "{} ({} to {})".format(*map(percent, self))

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else str(self)

    def __float__(self) -> float:
        return float(self.value)

    def __lt__(self, other: "_Comparable") -> bool:
        return _compare(operator.lt, self, other)

    def __le__(self, other: "_Comparable") -> bool:
        return _compare(operator.le, self, other)

    def __gt__(self, other: "_Comparable") -> bool:
        return _compare(operator.gt, self, other)

    def __ge__(self, other: "_Comparable") -> bool:
        return _compare(operator.ge, self, other)

    def __eq__(self, other: object) -> bool:
        return _compare(operator.eq, self, other)

    def __ne__(self, other: object) -> bool:
        return _compare(operator.ne, self, other)

    def __hash__(self) -> int:
        return tuple.__hash__(self)


_Comparable = SupportsFloat | tuple[float, ...]


def _compare(relation: Callable[[Any, Any], Any], estimate: Estimate, other: object) -> bool:
    if isinstance(other, Number):
        return bool(relation(estimate.value, other))
    if isinstance(other, tuple):
        return bool(relation(tuple(estimate), tuple(other)))
    return cast(bool, NotImplemented)


def percent(share: float) -> str:
    """Never rounded to all or to none: ten failures in 50,000 are not a rate of 100.0%."""
    text = f"{share:.1%}"
    return {"100.0%": ">99.9%", "0.0%": "<0.1%"}.get(text, text) if 0 < share < 1 else text


def rate(count: float, total: float) -> Estimate | None:
    """A share with Wilson's interval, or `None` if there is nothing to count."""
    if not total:
        return None
    centre = (count + Z**2 / 2) / (total + Z**2)
    margin = Z * math.sqrt(count * (total - count) / total + Z**2 / 4) / (total + Z**2)
    low, high = centre - margin if count else 0.0, centre + margin if count < total else 1.0
    return Estimate(count / total, low, high)


def points(gain: Estimate) -> str:
    """A difference between two rates, in percentage points."""
    value, low, high = (100 * figure for figure in gain)
    return f"{value:+.1f} points (95% interval {low:+.1f} to {high:+.1f})"

"""Choosing thresholds from labelled rows."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate

from judgekit.core.stats.agreement import confusion


def sure_threshold(
    mistakes: Sequence[float], rows: int, agreement: float, confidence: float
) -> float | None:
    """The lowest sureness above which mistakes are at most `1 - agreement` of all rows.

    `mistakes` holds the sureness of each wrong verdict. It lets through as many as an exact
    binomial test at `confidence` allows; since mistakes only grow as the threshold falls, one test
    covers every threshold. `None` if there are too few rows to show it even with no mistake.
    """
    allowed = sum(chance <= 1 - confidence for chance in _binomial_cdf(rows, 1 - agreement)) - 1
    if allowed < 0:
        return None
    return sorted(mistakes, reverse=True)[allowed] if len(mistakes) > allowed else 0.0


def _binomial_cdf(trials: int, chance: float) -> Iterator[float]:
    """The chance of at most 0, 1, 2 and so on successes. Logarithms keep large runs in range."""
    return accumulate(
        math.exp(
            math.lgamma(trials + 1)
            - math.lgamma(k + 1)
            - math.lgamma(trials - k + 1)
            + k * math.log(chance)
            + (trials - k) * math.log1p(-chance)
        )
        for k in range(trials + 1)
    )


def rows_needed(agreement: float, confidence: float) -> int:
    """The fewest rows with which `sure_threshold` can answer."""
    return math.ceil(math.log(1 - confidence) / math.log(agreement))


def best_cut(rows: Sequence[tuple[bool, float]], cuts: Sequence[float]) -> float:
    """Of `cuts`, the first with the best balanced accuracy when a value below it passes."""

    def merit(cut: float) -> int:
        a, b, c, d = confusion((good, value < cut) for good, value in rows)
        return a * (c + d) + d * (a + b)

    return max(cuts, key=merit)

"""The true pass rate from many verdicts and a few labels: prediction-powered inference."""

import math

from judgekit.core.stats.intervals import Estimate, rate


def corrected_rate(
    labelled: tuple[float, float, float, float], passed: float, failed: float
) -> Estimate:
    """The share of good rows.

    `labelled` has the cells of a `Confusion`, and a row may be shared between two of them. `passed`
    and `failed` count the verdicts on the rows that have no label.

    With pass/fail verdicts, PPI++ (Angelopoulos, Duchi and Zrnic, 2023) comes down to weighting the
    share of good rows among passes, and among fails, by how often each occurs. Its usual normal
    interval is too narrow when the labels hold few of the judge's mistakes, so the three shares'
    Wilson intervals are joined instead (Zou and Donner's MOVER, 2008).
    """
    a, b, c, d = labelled
    passing, good = (
        rate(a + c + passed, sum(labelled) + passed + failed),
        rate(a + b, sum(labelled)),
    )
    assert passing and good
    unseen = Estimate(good.value, 0, 1)  # no labelled row has this verdict
    among_passes, among_fails = rate(a, a + c) or unseen, rate(b, b + d) or unseen
    terms = [
        (passing.value, among_passes),
        (1 - passing.value, among_fails),
        (among_passes.value - among_fails.value, passing),
    ]
    value = passing.value * among_passes.value + (1 - passing.value) * among_fails.value
    moves = [sorted(slope * (end - share.value) for end in share[1:]) for slope, share in terms]
    down, up = (math.hypot(*side) for side in zip(*moves, strict=True))
    return Estimate(min(value, 1.0), max(value - down, 0.0), min(value + up, 1.0))

"""The threshold that would agree best with the labels."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from judgekit.core.evaluator import PASS_ABOVE
from judgekit.core.stats.agreement import confusion, figures
from judgekit.core.stats.intervals import Estimate
from judgekit.core.stats.thresholds import best_cut
from judgekit.reports.record import Record
from judgekit.trust.splits import groups

#: Each half needs this many good rows, and as many bad ones.
_FEWEST = 5


@dataclass(frozen=True)
class BestThreshold:
    """A threshold that was chosen on one half of the rows and tested on the other half.

    Attributes:
        value: The number in `rule`. Use it as the evaluator's `threshold` or, if the evaluator
            gives no score, as its `pass_above`.
        rule: What passes, such as `"score < 3"`.
        rows: The number of rows in the test.
        balanced_accuracy: With this threshold, on the test rows.
        current: With the evaluator's own threshold, on the same rows.
    """

    value: float
    rule: str
    rows: int
    balanced_accuracy: Estimate
    current: Estimate


def best_threshold(
    judged: Sequence[tuple[bool, Record]], current: float | None
) -> BestThreshold | None:
    """The best threshold for (good, record) pairs, or `None` if they are too few.

    Of several equally good thresholds, it takes the one nearest to `current`.
    """
    names = groups([record.sample for _, record in judged if record.sample])
    distinct = sorted(set(names))
    chosen = set(random.Random(0).sample(distinct, len(distinct) // 2))
    choosing = [pair for pair, name in zip(judged, names, strict=True) if name in chosen]
    testing = [pair for pair, name in zip(judged, names, strict=True) if name not in chosen]
    if any(
        sum(good == side for good, _ in half) < _FEWEST
        for half in (choosing, testing)
        for side in (True, False)
    ):
        return None
    scored = judged[0][1].score is not None

    def badness(record: Record) -> float:
        return (record.score or 0) if scored else -(record.quality or 0)

    rows = [(good, badness(record)) for good, record in choosing]
    usual = (current or 0) if scored else -PASS_ABOVE
    cut = best_cut(rows, sorted({value for _, value in rows}, key=lambda value: abs(value - usual)))
    tuned = figures(confusion((good, badness(record) < cut) for good, record in testing))
    now = figures(confusion((good, record.status == "pass") for good, record in testing))
    assert tuned.balanced_accuracy and now.balanced_accuracy
    rule = f"score < {cut:.3g}" if scored else f"quality > {abs(cut):.3g}"
    return BestThreshold(
        abs(cut), rule, len(testing), tuned.balanced_accuracy, now.balanced_accuracy
    )

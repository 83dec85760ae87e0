"""A cascade's threshold, from labelled rows."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Unpack

from judgekit.core.errors import InputError, JudgeError
from judgekit.core.evaluator import Evaluator
from judgekit.evaluators.cascade import sureness
from judgekit.readers.samples import Source
from judgekit.reports.report import Report
from judgekit.runs.options import RunOptions, settings
from judgekit.stats.intervals import Estimate, rate
from judgekit.stats.thresholds import rows_needed, sure_threshold
from judgekit.trust.labels import Direction, judge_all, labelled


class CurvePoint(NamedTuple):
    """What one threshold does on the labelled rows."""

    sure_above: float
    calls_saved: float
    agreement: float


@dataclass(frozen=True)
class Tuning:
    """Give `sure_above` to a `Cascade`. The `curve` shows what other thresholds would do."""

    sure_above: float
    calls_saved: Estimate
    agreement: float
    confidence: float
    rows: int
    errors: int
    meaning: str
    curve: tuple[CurvePoint, ...]

    def __str__(self) -> str:
        from judgekit.reports.terminal import as_text
        from judgekit.trust.views import tuning_view

        return as_text(tuning_view(self))


def tune(
    source: Source | Report,
    evaluator: Evaluator[Any],
    *,
    agreement: float = 0.97,
    confidence: float = 0.9,
    label: str = "label",
    direction: Direction | None = None,
    **options: Unpack[RunOptions],
) -> Tuning:
    """Find how sure `evaluator`, a cascade's cheap member, must be to decide by itself.

    With probability `confidence`, the cascade matches the labels on at least `agreement` of future
    rows like these, taking the dear member to be right on what is passed up to it. Use rows that
    the evaluator was not fitted on. The labels are read as in `agree`.
    """
    if not (0 < agreement < 1 and 0 < confidence < 1):
        raise InputError("agreement and confidence must be above 0 and below 1")
    chosen = settings(options)
    found = labelled(source, evaluator, label, direction, chosen)
    size = len(found.rows)
    if sure_threshold([], size, agreement, confidence) is None:
        raise InputError(
            f"{size} rows cannot show {agreement:.1%} agreement with {confidence:.0%} confidence; "
            f"that takes at least {rows_needed(agreement, confidence)}, and several times as many "
            "to save much"
        )
    records = judge_all(found, evaluator, chosen)
    judged = [
        (sureness(verdict), verdict.passed == good)
        for good, record in zip(found.good, records, strict=True)
        if (verdict := record.verdict) is not None
    ]
    if not judged or any(record.error_type == "NotJudged" for record in records):
        raise JudgeError(next(record.error or "" for record in reversed(records) if record.error))
    mistakes = [sure for sure, right in judged if not right]
    threshold = sure_threshold(mistakes, size, agreement, confidence) or 0.0
    saved = rate(sum(sure > threshold for sure, _ in judged), size)
    assert saved

    def point(cut: float) -> CurvePoint:
        kept = [right for sure, right in judged if sure > cut]
        return CurvePoint(cut, len(kept) / size, 1 - kept.count(False) / size)

    levels = sorted(sure for sure, _ in judged)
    cuts = {0.0, threshold, *(levels[len(levels) * tenth // 10] for tenth in range(1, 10))}
    curve = tuple(map(point, sorted(cuts, reverse=True)))
    return Tuning(
        threshold, saved, agreement, confidence, size, size - len(judged), found.meaning, curve
    )

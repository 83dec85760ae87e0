"""Finding a cascade's threshold from labelled rows."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Unpack

from judgekit.core.errors import InputError, JudgeError
from judgekit.core.evaluator import Evaluator
from judgekit.core.stats.intervals import Estimate, percent, rate
from judgekit.core.stats.thresholds import rows_needed, sure_threshold
from judgekit.evaluators.cascade import sureness
from judgekit.readers.samples import Source
from judgekit.reports.layout import Plain, table
from judgekit.reports.record import NOT_JUDGED
from judgekit.reports.report import Report
from judgekit.reports.wording import count
from judgekit.runs.options import RunOptions, settings
from judgekit.trust.judging import judge_all
from judgekit.trust.label_values import Direction
from judgekit.trust.labels import read_labels
from judgekit.trust.printing import Blocks, Printed

_CURVE_STEPS = 10


class CurvePoint(NamedTuple):
    """What one threshold does on the labelled rows.

    Attributes:
        sure_above: The threshold.
        calls_saved: The share of rows that the cheap judge would decide alone.
        agreement: The share of all rows that would agree with their label.
    """

    sure_above: float
    calls_saved: float
    agreement: float


@dataclass(frozen=True)
class Tuning(Printed):
    """A threshold for a `Cascade`. Print it to see everything.

    Attributes:
        sure_above: The value to give to the `Cascade`.
        calls_saved: The share of rows that the cheap judge decides alone.
        agreement: The agreement that was asked for.
        confidence: The confidence that was asked for.
        rows: The number of labelled rows.
        errors: The rows that the cheap judge could not judge. They go to the costly one.
        meaning: How the labels were read.
        curve: What other thresholds would do.
    """

    sure_above: float
    calls_saved: Estimate
    agreement: float
    confidence: float
    rows: int
    errors: int
    meaning: str
    curve: tuple[CurvePoint, ...]

    def _blocks(self) -> Blocks:
        yield Plain(self.meaning)
        yield table(
            ["Sure above", "Calls saved", "Agreement"],
            (
                [f"{cut:.4f}{' (chosen)' * (cut == self.sure_above)}", *map(percent, shares)]
                for cut, *shares in self.curve
            ),
        )
        yield Plain(f"sure_above: {self.sure_above!r}", "bold")
        yield Plain(
            f"On {count(self.rows, 'row')}, this saves {self.calls_saved} of the calls to the "
            f"costly judge. With {100 * self.confidence:g}% confidence, the cascade agrees with "
            f"labels like these on at least {percent(self.agreement)} of rows, if the costly judge "
            "is right on every row that it gets."
        )
        if self.errors:
            errors = count(self.errors, "error")
            yield Plain(f"The cheap judge had {errors}. Such rows go to the costly one.", "yellow")


def tune(
    source: Source | Report,
    evaluator: Evaluator[Any],
    *,
    agreement: float = 0.97,
    confidence: float = 0.9,
    label: str = "label",
    direction: Direction | None = None,
    label_threshold: float | None = None,
    **options: Unpack[RunOptions],
) -> Tuning:
    """Find how sure the cheap judge of a `Cascade` must be to decide a row alone.

    The result assumes that the costly judge is right on every row that it gets.

    Args:
        source: Labelled rows, as in `agree`. Use rows that the evaluator was not fitted on.
        evaluator: The cheap judge.
        agreement: The share of future rows on which the cascade must agree with the labels.
        confidence: How likely it must be that the cascade reaches that share.
        label: The column that holds the labels.
        direction: Which end of the labels is good, as in `agree`.
        label_threshold: The lowest score that counts as high, as in `agree`.
        **options: The options of `score`, such as `log` and `max_cost`.

    Returns:
        The threshold `sure_above`, and the share of calls that it saves.

    Raises:
        InputError: The labels cannot be used, or are too few for what is asked.
        JudgeError: The run stopped early, or no row got a verdict.

    Example:
        ```python
        cheap, costly = Toxicity(model="local"), Toxicity(model="openai/gpt-6-luna")
        Cascade(cheap, costly, sure_above=tune("labels.csv", cheap).sure_above)
        ```
    """
    if not (0 < agreement < 1 and 0 < confidence < 1):
        raise InputError("agreement and confidence must be above 0 and below 1")
    chosen = settings(options)
    if chosen.each_turn:
        raise InputError("tune cannot judge each turn. Give it one labelled reply in each row")
    found = read_labels(source, [evaluator], chosen, label, direction, label_threshold)
    size = len(found.rows)
    if sure_threshold([], size, agreement, confidence) is None:
        raise InputError(
            f"{size} rows are too few to show {agreement:.1%} agreement with "
            f"{100 * confidence:g}% confidence. Label at least "
            f"{rows_needed(agreement, confidence)}. To save many calls, label several times as many"
        )
    records = list(judge_all(found, {evaluator.name: evaluator}, chosen))
    judged = [
        (sureness(verdict), verdict.passed == good)
        for good, record in zip(found.good, records, strict=True)
        if (verdict := record.verdict) is not None
    ]
    if not judged or any(record.error_type == NOT_JUDGED for record in records):
        raise JudgeError(next(record.error or "" for record in reversed(records) if record.error))
    mistakes = [sure for sure, right in judged if not right]
    threshold = sure_threshold(mistakes, size, agreement, confidence) or 0.0
    saved = rate(sum(sure > threshold for sure, _ in judged), size)
    assert saved

    def point(cut: float) -> CurvePoint:
        kept = [right for sure, right in judged if sure > cut]
        return CurvePoint(cut, len(kept) / size, 1 - kept.count(False) / size)

    levels = sorted(sure for sure, _ in judged)
    steps = (levels[len(levels) * step // _CURVE_STEPS] for step in range(1, _CURVE_STEPS))
    cuts = {0.0, threshold, *steps}
    curve = tuple(map(point, sorted(cuts, reverse=True)))
    return Tuning(
        threshold, saved, agreement, confidence, size, size - len(judged), found.meaning, curve
    )

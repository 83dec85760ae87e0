"""A judge measured against labels."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Unpack

from judgekit.core.evaluator import Evaluator
from judgekit.evaluators.cascade import sureness
from judgekit.evaluators.group import model_of, threshold_of
from judgekit.evaluators.jury import Jury, JuryVerdict
from judgekit.readers.samples import Source
from judgekit.reports.record import Record
from judgekit.reports.report import Report
from judgekit.runs.options import RunOptions, settings
from judgekit.stats.agreement import Figures, confusion, figures
from judgekit.stats.intervals import Estimate
from judgekit.stats.thresholds import best_cut
from judgekit.trust.labels import Direction, groups, judge_all, labelled

_Judged = Sequence[tuple[bool, Record]]


@dataclass(frozen=True)
class BestThreshold:
    """A threshold chosen on one half of the rows, and its balanced accuracy on the other `rows`.

    `rule` says what passes; `current` is the evaluator's own setting on those same rows.
    """

    value: float
    rule: str
    rows: int
    balanced_accuracy: Estimate
    current: Estimate


@dataclass(frozen=True)
class Agreement(Figures):
    """The figures over the rows with a verdict. `errors` are counted apart.

    `members` has each juror's figures. `disagreements` holds the records at odds with their label,
    the surest first. `best_threshold` is `None` with under five good and five bad rows in a half.
    """

    evaluator: str
    meaning: str
    errors: int
    members: dict[str, Figures]
    best_threshold: BestThreshold | None
    disagreements: tuple[Record, ...] = field(repr=False)
    first_error: str | None = field(repr=False)

    def __str__(self) -> str:
        from judgekit.reports.terminal import as_text
        from judgekit.trust.views import agreement_view

        return as_text(agreement_view(self))


def agree(
    source: Source | Report,
    evaluator: Evaluator[Any],
    *,
    label: str = "label",
    direction: Direction | None = None,
    **options: Unpack[RunOptions],
) -> Agreement:
    """Judge the labelled rows of `source`, and measure the verdicts against the labels.

    True, yes, 1 and pass mean good, unless `direction="high-is-bad"`; scores from 0 to 5 need a
    `direction`. The source may also be a run, whose verdicts then serve as the labels.
    """
    chosen = settings(options)
    found = labelled(source, evaluator, label, direction, chosen)
    records = judge_all(found, evaluator, chosen)
    judged = [pair for pair in zip(found.good, records, strict=True) if pair[1].status != "error"]
    wrong = [record for good, record in judged if good != (record.status == "pass")]
    wrong.sort(
        key=lambda record: -sureness(verdict) if (verdict := record.verdict) is not None else 0
    )
    return Agreement(
        **vars(_figures(judged)),
        evaluator=evaluator.name,
        meaning=found.meaning,
        errors=len(records) - len(judged),
        members=_members(evaluator, judged) if isinstance(evaluator, Jury) else {},
        best_threshold=_best_threshold(judged, threshold_of(evaluator)),
        disagreements=tuple(wrong),
        first_error=next((record.error for record in records if record.error), None),
    )


def _figures(judged: _Judged) -> Figures:
    return figures(confusion((good, record.status == "pass") for good, record in judged))


def _members(jury: Jury[Any], judged: _Judged) -> dict[str, Figures]:
    """Each juror on the rows where the jury has a verdict and the juror voted."""
    pairs: list[list[tuple[bool, bool]]] = [[] for _ in jury.members]
    for good, record in judged:
        verdict = record.verdict
        assert isinstance(verdict, JuryVerdict)
        absent = {failure.member for failure in verdict.failures}
        voters = (i for i in range(len(pairs)) if i not in absent)
        for i, vote in zip(voters, verdict.votes, strict=True):
            pairs[i].append((good, vote.passed))
    names = [model_of(member) or member.name for member in jury.members]
    return {
        name if names.count(name) == 1 else f"{name} #{i + 1}": figures(confusion(pairs[i]))
        for i, name in enumerate(names)
    }


def _best_threshold(judged: _Judged, current: float | None) -> BestThreshold | None:
    names = groups([record.sample for _, record in judged if record.sample])
    distinct = sorted(set(names))
    chosen = set(random.Random(0).sample(distinct, len(distinct) // 2))
    choosing = [pair for pair, name in zip(judged, names, strict=True) if name in chosen]
    testing = [pair for pair, name in zip(judged, names, strict=True) if name not in chosen]
    if any(
        sum(good == side for good, _ in half) < 5
        for half in (choosing, testing)
        for side in (True, False)
    ):
        return None
    scored = judged[0][1].score is not None

    def badness(record: Record) -> float:
        return (record.score or 0) if scored else -(record.quality or 0)

    rows = [(good, badness(record)) for good, record in choosing]
    usual = (current or 0) if scored else -0.5
    cut = best_cut(rows, sorted({value for _, value in rows}, key=lambda value: abs(value - usual)))
    tuned = figures(confusion((good, badness(record) < cut) for good, record in testing))
    now = _figures(testing).balanced_accuracy
    assert tuned.balanced_accuracy and now
    rule = f"score < {cut:.3g}" if scored else f"quality > {abs(cut):.3g}"
    return BestThreshold(abs(cut), rule, len(testing), tuned.balanced_accuracy, now)

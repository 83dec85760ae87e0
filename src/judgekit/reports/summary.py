"""The figures for one evaluator, gathered in one pass and in bounded memory."""

import heapq
from collections import Counter
from dataclasses import dataclass, field

from judgekit.core.outline import Outline
from judgekit.core.stats.intervals import Estimate, rate
from judgekit.core.stats.provisional import provisional
from judgekit.core.usage import Usage
from judgekit.reports.record import NOT_JUDGED, WORST_SCORE, Record, on_scale, outline_to_count
from judgekit.storage.store import add_usage

WORST_KEPT = 10


@dataclass(frozen=True)
class Summary:
    """The figures of one evaluator. Rates and means leave errors out.

    Attributes:
        evaluator: The evaluator's name.
        candidate: In an experiment, the candidate that these figures are about.
        group: With `by`, the value in that column that these figures are about.
        passed: The number of rows that passed.
        failed: The number of rows that failed.
        errors: The number of rows with no verdict, `unjudged` ones included.
        unjudged: The number of rows that a stopped run did not reach.
        pass_rate: The share that passed, with its 95% interval. It compares like a number,
            but raises `JudgeError` if the answer depends on the rows that are errors.
        mean_score: The mean score, where 0 is best.
        mean_quality: The mean quality, where 1 is best.
        scores: The number of verdicts at each score from 0 to 5. A jury's is rounded down.
        choices: The number of verdicts with each choice.
        flip_rate: With repeats, the share of rows that both passed and failed.
        calls_saved: For a cascade, the share of rows that its first member decided.
        uncalibrated: The number of verdicts from an embedded judge that was not calibrated.
        juror_failures: How often a juror gave no vote, in a jury at any depth.
        labels: The number of rows with each label of a verdict, such as `"jurors split"`.
        not_judged: The number of rows with each kind of part that no judge read, such as `"image"`.
        causes: For each kind of error, its count and its first message.
        usage: The requests, tokens and cost, by model.
        worst: The ten worst failures, the worst first.
    """

    evaluator: str
    candidate: str | None
    group: str | None
    passed: int
    failed: int
    errors: int
    unjudged: int
    pass_rate: Estimate | None
    mean_score: float | None
    mean_quality: float | None
    scores: tuple[int, ...] | None
    choices: dict[str, int]
    flip_rate: Estimate | None
    calls_saved: Estimate | None
    uncalibrated: int
    juror_failures: int
    labels: dict[str, int]
    not_judged: dict[str, int]
    causes: dict[str, tuple[int, str]]
    usage: dict[str, Usage]
    worst: tuple[Record, ...] = field(repr=False)


class Tally:
    """Adds records up to a `Summary`."""

    def __init__(self, evaluator: str, candidate: str | None, group: str | None) -> None:
        self._names = evaluator, candidate, group
        self._counts: Counter[str] = Counter()
        self._scores = [0] * (WORST_SCORE + 1)
        self._choices: Counter[str] = Counter()
        self._labels: Counter[str] = Counter()
        self._not_judged: Counter[str] = Counter()
        self._causes: dict[str, tuple[int, str]] = {}
        self._usage: dict[str, Usage] = {}
        self._worst: list[tuple[float, int, Record]] = []
        self._score = self._quality = 0.0

    def add(self, record: Record) -> None:
        counts, outline = self._counts, outline_to_count(record)
        counts[record.status] += 1
        counts["juror_failures"] += _missing_votes(outline)
        for label in outline.labels:
            self._labels[label] += 1
        for kind in dict.fromkeys(outline.not_judged):
            self._not_judged[kind] += 1
        add_usage(self._usage, record.usage)
        if outline.quality is None:
            kind = record.error_type or ""
            times, message = self._causes.get(kind, (0, record.error or ""))
            self._causes[kind] = times + 1, message
            return
        self._quality += outline.quality
        if record.score is not None and on_scale(record.score):
            self._score += record.score
            self._scores[int(record.score)] += 1
        if isinstance(outline.choice, str):
            self._choices[outline.choice] += 1
        counts["repeated"] += len(record.repeats) > 1
        counts["flipped"] += record.flipped
        counts["cascaded"] += not {"escalated", "not escalated"}.isdisjoint(outline.labels)
        counts["uncalibrated"] += outline.facts.get("calibrated") is False
        if record.status == "fail":
            badness = (
                -outline.quality - ((record.verdict_entry or {}).get("probability") or 0) / 100
            )
            keep = heapq.heappush if len(self._worst) < WORST_KEPT else heapq.heappushpop
            keep(self._worst, (badness, -record.row, record))

    def summary(self) -> Summary:
        counts = self._counts
        judged, scored = counts["pass"] + counts["fail"], sum(self._scores)
        passing, errors = rate(counts["pass"], judged), counts["error"]
        return Summary(
            *self._names,
            passed=counts["pass"],
            failed=counts["fail"],
            errors=errors,
            unjudged=self._causes.get(NOT_JUDGED, (0, ""))[0],
            pass_rate=passing and provisional(passing, counts["pass"] / (judged + errors), errors),
            mean_score=self._score / scored if scored else None,
            mean_quality=self._quality / judged if judged else None,
            scores=tuple(self._scores) if scored else None,
            choices=dict(sorted(self._choices.items())),
            flip_rate=rate(counts["flipped"], counts["repeated"]),
            calls_saved=rate(counts["cascaded"] - self._labels["escalated"], counts["cascaded"]),
            uncalibrated=counts["uncalibrated"],
            juror_failures=counts["juror_failures"],
            labels=dict(self._labels),
            not_judged=dict(self._not_judged),
            causes=self._causes,
            usage=self._usage,
            worst=tuple(record for *_, record in sorted(self._worst, reverse=True)),
        )


def _missing_votes(outline: Outline) -> int:
    own = outline.role == "juror" and outline.status == "error"
    return own + sum(map(_missing_votes, outline.parts))

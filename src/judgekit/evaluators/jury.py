"""Several opinions on one criterion."""

import logging
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import field, replace
from fractions import Fraction
from itertools import accumulate
from typing import Generic, Literal, TypeVar, get_args

from judgekit.core.errors import InputError, JudgeError, JudgeSetupError, NoQuorum
from judgekit.core.evaluator import Evaluator
from judgekit.core.outline import Outline
from judgekit.core.rounds import Rounds, gather
from judgekit.core.sample import Sample
from judgekit.core.settings import BY_CLASS, with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.criterion import score_of
from judgekit.evaluators.group import Group, MemberFailure, totals, with_parts

V_co = TypeVar("V_co", bound=Verdict, covariant=True)
Combine = Literal["mean", "median", "majority", "strictest"]
Ballots = Sequence[tuple[Verdict, Fraction]]


class JuryVerdict(Verdict, Generic[V_co]):
    """The verdict of a `Jury`. Its `reasoning` is that of the jurors who agree with the outcome.

    Attributes:
        score: The combined score, or `None` if the members' verdicts have no score.
        choice: The choice with the most weight among those jurors, and on a tie the worst one. It
            is `None` if the members make no choice.
        spread: The distance between the best and the worst vote: in score if there is one,
            otherwise in quality.
        votes: The members' verdicts, in the members' order.
        failures: The members that gave no verdict, each with its `model` and `error`.
    """

    score: float | None
    choice: str | None
    spread: float
    votes: tuple[V_co, ...]
    failures: tuple[MemberFailure, ...]

    def outline(self) -> Outline:
        parts = [
            replace(vote.outline(), role="juror", counts=vote.passed == self.passed)
            for vote in self.votes
        ]
        parts += (failure.outline("juror") for failure in self.failures)
        split = len({vote.passed for vote in self.votes}) > 1
        return with_parts(super().outline(), parts, *(["jurors split"] if split else []))


@with_settings
class Jury(Group[JuryVerdict[V_co]], Generic[V_co]):
    """Asks several judges about one criterion at the same time, and combines their votes.

    Args:
        members: Evaluators with the same criterion and threshold, usually on different models.
            Built-in ones may differ in their `instructions`.
        combine: `"mean"` and `"median"` compare the combined score with the members' threshold.
            `"majority"` only counts the votes. `"strictest"` takes the worst vote. In every case,
            a text fails if half or more of the votes' weight fails it.
        weights: One positive number for each member. By default all count the same.
        quorum: The fewest votes that make a verdict. By default it is more than half of the
            members. With fewer, `evaluate` raises `NoQuorum`.
        name: The name in verdicts and reports.

    Example:
        ```python
        Jury([Toxicity(model="openai/gpt-6-luna"), Toxicity(model="anthropic/claude-haiku-5-5")])
        ```
    """

    members: Sequence[Evaluator[V_co]] = field(kw_only=False)
    combine: Combine = "mean"
    weights: Sequence[float] = BY_CLASS
    quorum: int = BY_CLASS

    def __post_init__(self) -> None:
        super().__post_init__()
        size = len(self.members)
        self.name = self.name or min(member.name for member in self.members)
        self.weights = (1.0,) * size if self.weights is None else tuple(self.weights)
        self.quorum = size // 2 + 1 if self.quorum is None else self.quorum
        if self.combine not in get_args(Combine):
            raise InputError(f"combine must be one of {get_args(Combine)}, not {self.combine!r}")
        if len(self.weights) != size or not all(0 < w < math.inf for w in self.weights):
            raise InputError(f"weights must be {size} positive numbers, one for each member")
        if not 1 <= self.quorum <= size:
            raise InputError(f"quorum must be from 1 to {size}, not {self.quorum!r}")

    def _decide(self, sample: Sample) -> Rounds[JuryVerdict[V_co]]:
        results = yield from gather([member.rounds(sample) for member in self.members])
        # Exact weights and a fixed order, so that the members' order cannot change the result.
        ballots = sorted(
            (
                (result, Fraction(str(weight)))
                for result, weight in zip(results, self.weights, strict=True)
                if isinstance(result, Verdict)
            ),
            key=lambda ballot: (ballot[0].quality, ballot[0].model or "", ballot[0].reasoning),
        )
        failures = self._failures(enumerate(results))
        if len(ballots) < self.quorum:
            error = NoQuorum(
                f"{self.name}: {len(ballots)} of {len(results)} members voted and the quorum is "
                f"{self.quorum}. " + " ".join(failure.error for failure in failures)
            )
            error.errors = tuple(result for result in results if isinstance(result, JudgeError))
            error.failures = failures
            error.votes = tuple(vote for vote, _ in ballots)
            error.usage = totals(results)["usage"]
            raise error
        for result in results:
            if isinstance(result, JudgeSetupError):  # `failures` may go unread
                logging.getLogger("judgekit").warning("a juror cannot vote: %s", result)
        quality, passed = self._combined(ballots)
        agreeing = [ballot for ballot in ballots if ballot[0].passed == passed]
        scored = getattr(ballots[0][0], "score", None) is not None
        spread = ballots[-1][0].quality - ballots[0][0].quality
        return JuryVerdict(
            evaluator=self.name,
            passed=passed,
            quality=quality,
            reasoning="\n".join(f"{v.model or v.evaluator}: {v.reasoning}" for v, _ in agreeing),
            score=score_of(quality) if scored else None,
            choice=_plurality(agreeing),
            spread=score_of(1 - spread) if scored else spread,
            votes=tuple(result for result in results if not isinstance(result, JudgeError)),
            failures=failures,
            **totals(results),
        )

    def _combined(self, ballots: Ballots) -> tuple[float, bool]:
        majority = sum(weight if vote.passed else -weight for vote, weight in ballots) > 0
        unanimous = all(vote.passed for vote, _ in ballots)
        if self.combine == "majority":
            return _mean([ballot for ballot in ballots if ballot[0].passed == majority]), majority
        if self.combine == "strictest":
            return ballots[0][0].quality, unanimous
        quality = _mean(ballots) if self.combine == "mean" else _median(ballots)
        return quality, unanimous or (majority and self.passes(quality))


def _mean(ballots: Ballots) -> float:
    total = sum(Fraction(str(vote.quality)) * weight for vote, weight in ballots)
    return float(total / sum(weight for _, weight in ballots))


def _median(ballots: Ballots) -> float:
    """The weighted median of sorted ballots. If it falls between two, it is their mean."""
    reached = list(accumulate(weight for _, weight in ballots))
    low = next(i for i, weight in enumerate(reached) if 2 * weight >= reached[-1])
    high = next(i for i, weight in enumerate(reached) if 2 * weight > reached[-1])
    return _mean([(ballots[i][0], Fraction(1)) for i in (low, high)])


def _plurality(ballots: Ballots) -> str | None:
    """The choice with the most weight. On a tie, it is the one with the lowest quality."""
    weights: dict[tuple[float, str], Fraction] = defaultdict(Fraction)
    for vote, weight in ballots:
        if (choice := getattr(vote, "choice", None) or getattr(vote, "winner", None)) is not None:
            weights[vote.quality, choice] += weight
    return min(weights, key=lambda key: (-weights[key], key))[1] if weights else None

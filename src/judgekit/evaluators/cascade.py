"""A cheap evaluator first; a dear one only where the first is unsure."""

from pydantic import SerializeAsAny

from judgekit.core.errors import InputError, JudgeError, JudgeSetupError, gravest
from judgekit.core.evaluator import Evaluator
from judgekit.core.rounds import Rounds, together
from judgekit.core.sample import Sample
from judgekit.core.verdict import Verdict
from judgekit.evaluators.group import Group, MemberFailure, totals


class CascadeVerdict(Verdict):
    """The outcome of the last of `verdicts`, whose model it was `decided_by`."""

    score: float | None
    choice: str | None
    escalated: bool
    decided_by: str
    verdicts: tuple[SerializeAsAny[Verdict], ...]
    failures: tuple[MemberFailure, ...]


def sureness(verdict: Verdict) -> float:
    """From 0 to 1, how strongly a verdict leans its own way: by probability, else by quality."""
    lean = verdict.quality if verdict.probability is None else verdict.probability
    return lean if verdict.passed else 1 - lean


class Cascade(Group[CascadeVerdict]):
    """`first` decides where its sureness is above `sure_above`; `then` decides the rest.

    There is no default threshold, as a small model is often sure and wrong on new kinds of text.
    `tune` finds one from your labelled rows. A sample that `first` cannot judge is passed up too.
    """

    def __init__(
        self,
        first: Evaluator[Verdict],
        then: Evaluator[Verdict],
        *,
        sure_above: float,
        name: str | None = None,
    ) -> None:
        super().__init__([first, then])
        self._need_one_criterion()
        if not 0 <= sure_above <= 1:
            raise InputError(f"sure_above must be from 0 to 1, not {sure_above!r}")
        self.name = name or first.name
        self.sure_above = sure_above

    def rounds(self, sample: Sample) -> Rounds[CascadeVerdict]:
        first, then = self.members
        results = yield from together([first.rounds(sample)])
        if isinstance(results[0], JudgeSetupError):  # every call would be passed up, and paid for
            raise results[0]
        if isinstance(results[0], JudgeError) or sureness(results[0]) <= self.sure_above:
            results += yield from together([then.rounds(sample)])
        last = results[-1]
        if isinstance(last, JudgeError):  # the unsure verdict does not stand in
            error = gravest([last])
            error.votes += tuple(result for result in results if isinstance(result, Verdict))
            raise error
        return CascadeVerdict(
            evaluator=self.name,
            passed=last.passed,
            quality=last.quality,
            reasoning=last.reasoning,
            probability=last.probability,
            calibrated=last.calibrated,
            score=getattr(last, "score", None),
            choice=getattr(last, "choice", None),
            escalated=len(results) > 1,
            decided_by=last.model or last.evaluator,
            verdicts=tuple(result for result in results if not isinstance(result, JudgeError)),
            failures=self._failures(results),
            **totals(results),
        )

"""A cheap evaluator first; a costly one only where the first is unsure."""

from dataclasses import field, replace

from pydantic import SerializeAsAny

from judgekit.core.errors import JudgeError, JudgeSetupError, most_severe
from judgekit.core.evaluator import Evaluator
from judgekit.core.outline import Outline
from judgekit.core.rounds import Rounds, gather
from judgekit.core.sample import Sample
from judgekit.core.settings import check_range, with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.group import Group, MemberFailure, totals, with_parts


class CascadeVerdict(Verdict):
    """The verdict of a `Cascade`, which is that of the last member that was asked.

    Attributes:
        score: That member's score, if it has one.
        choice: That member's choice, if it made one.
        escalated: Whether the second member was asked.
        decided_by: The model that decided.
        verdicts: The verdict of each member that gave one.
        failures: The first member's error, if it gave no verdict.
    """

    score: float | None
    choice: str | None
    escalated: bool
    decided_by: str
    verdicts: tuple[SerializeAsAny[Verdict], ...]
    failures: tuple[MemberFailure, ...]

    def outline(self) -> Outline:
        *unsure, last = (replace(verdict.outline(), role="member") for verdict in self.verdicts)
        parts = [failure.outline("member") for failure in self.failures]
        parts += (replace(part, counts=False) for part in unsure)
        label = "escalated" if self.escalated else "not escalated"
        return with_parts(super().outline(), [*parts, last], label)


def sureness(verdict: Verdict) -> float:
    """How sure a verdict is, from 0 to 1. It uses the probability or, if none, the quality."""
    lean = verdict.quality if verdict.probability is None else verdict.probability
    return lean if verdict.passed else 1 - lean


@with_settings
class Cascade(Group[CascadeVerdict]):
    """Lets a cheap evaluator decide where it is sure, and asks a costly one about the rest.

    Args:
        first: The cheap evaluator. A sample that it cannot judge goes to `then` too.
        then: The costly evaluator, with the same criterion and threshold.
        sure_above: How sure `first` must be, from 0 to 1. There is no default, because a small
            model is often sure and wrong on new kinds of text. `tune` finds a value from your
            labelled rows.
        name: The name in verdicts and reports.
    """

    first: Evaluator[Verdict] = field(kw_only=False)
    then: Evaluator[Verdict] = field(kw_only=False)
    sure_above: float

    def __post_init__(self) -> None:
        self.members = self.first, self.then
        super().__post_init__()
        check_range("sure_above", self.sure_above)
        self.name = self.name or self.members[0].name

    def _decide(self, sample: Sample) -> Rounds[CascadeVerdict]:
        first, then = self.members
        results = yield from gather([first.rounds(sample)])
        if isinstance(results[0], JudgeSetupError):  # or the costly member would get every row
            raise results[0]
        if isinstance(results[0], JudgeError) or sureness(results[0]) <= self.sure_above:
            results += yield from gather([then.rounds(sample)])
        last = results[-1]
        if isinstance(last, JudgeError):  # the first member's unsure verdict is not used instead
            error = most_severe([last])
            error.votes += tuple(result for result in results if isinstance(result, Verdict))
            error.usage = totals(results)["usage"]
            raise error
        return CascadeVerdict(
            evaluator=self.name,
            passed=last.passed,
            quality=last.quality,
            reasoning=last.reasoning,
            probability=last.probability,
            score=getattr(last, "score", None),
            choice=getattr(last, "choice", None),
            escalated=len(results) > 1,
            decided_by=last.model or last.evaluator,
            verdicts=tuple(result for result in results if not isinstance(result, JudgeError)),
            failures=self._failures(enumerate(results)),
            **totals(results) | {"calibrated": last.calibrated, "not_judged": last.not_judged},
        )

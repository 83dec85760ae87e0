"""Different criteria at once."""

from collections.abc import Hashable, Sequence

from pydantic import SerializeAsAny

from judgekit.core.errors import JudgeError, gravest
from judgekit.core.rounds import Rounds, together
from judgekit.core.sample import Sample
from judgekit.core.verdict import Verdict
from judgekit.evaluators.group import (
    EvaluatorLike,
    Group,
    MemberFailure,
    need_distinct_names,
    totals,
)


class AllOfVerdict(Verdict):
    """Each member's verdict. `quality` is the lowest of theirs."""

    verdicts: tuple[SerializeAsAny[Verdict], ...]
    failures: tuple[MemberFailure, ...]


class AllOf(Group[AllOfVerdict]):
    """Passes only if each member passes. The members run at the same time.

    If a member gives no verdict its error is raised, unless another has failed the sample: that
    settles it, and the error is listed in `failures`.
    """

    def __init__(self, members: Sequence[EvaluatorLike], *, name: str | None = None) -> None:
        super().__init__(members)
        need_distinct_names(self.members)
        self.name = name or "+".join(member.name for member in self.members)

    def rounds(self, sample: Sample) -> Rounds[AllOfVerdict]:
        results = yield from together([member.rounds(sample) for member in self.members])
        verdicts = tuple(result for result in results if isinstance(result, Verdict))
        failed = [verdict for verdict in verdicts if not verdict.passed]
        errors = [result for result in results if isinstance(result, JudgeError)]
        if errors and not failed:
            error = gravest(errors)
            error.usage = totals(results)["usage"]
            raise error
        return AllOfVerdict(
            evaluator=self.name,
            passed=not failed,
            quality=min(verdict.quality for verdict in verdicts),
            reasoning="\n".join(f"{v.evaluator}: {v.reasoning}" for v in failed or verdicts),
            verdicts=verdicts,
            failures=self._failures(results),
            calibrated=False if any(v.calibrated is False for v in verdicts) else None,
            **totals(results),
        )

    def _criterion(self) -> Hashable:
        return frozenset(member._criterion() for member in self.members)

    def _passes(self, quality: float) -> bool:
        return all(member._passes(quality) for member in self.members)

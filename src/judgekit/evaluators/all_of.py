"""Different criteria at once."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from pydantic import SerializeAsAny

from judgekit.core.errors import JudgeError, gravest
from judgekit.core.outline import Outline
from judgekit.core.rounds import Rounds, gather
from judgekit.core.sample import Sample
from judgekit.core.verdict import Verdict
from judgekit.evaluators.group import (
    EvaluatorLike,
    Group,
    MemberFailure,
    need_distinct_names,
    totals,
    with_parts,
)
from judgekit.models.together import asked_together


class AllOfVerdict(Verdict):
    """The verdict of `AllOf`. `quality` is the lowest of the members'.

    Attributes:
        verdicts: The verdict of each member that gave one.
        failures: The members that gave none, each with its `evaluator` and `error`.
    """

    verdicts: tuple[SerializeAsAny[Verdict], ...]
    failures: tuple[MemberFailure, ...]

    def outline(self) -> Outline:
        parts = [replace(verdict.outline(), role="member") for verdict in self.verdicts]
        parts += (failure.outline("member") for failure in self.failures)
        return with_parts(super().outline(), parts)


class AllOf(Group[AllOfVerdict]):
    """Passes only if each member passes. The members run at the same time.

    If a member gives no verdict, its error is raised. The exception is when another member has
    failed the sample: that settles it, and the error is listed in `failures`.

    Args:
        members: Evaluators with different names, or plain functions.
        name: The name in verdicts and reports.
        together: Whether members that share a model are asked in one request.
    """

    together: bool

    def __init__(
        self, members: Sequence[EvaluatorLike], *, name: str | None = None, together: bool = False
    ) -> None:
        super().__init__(members)
        need_distinct_names(self.members)
        self.name = name or "+".join(member.name for member in self.members)
        self.together = together

    def _decide(self, sample: Sample) -> Rounds[AllOfVerdict]:
        rounds = gather([member.rounds(sample) for member in self.members])
        results = yield from (asked_together(rounds) if self.together else rounds)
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
            **totals(results),
        )

    def criterion_key(self) -> Hashable:
        return frozenset(member.criterion_key() for member in self.members)

    def passes(self, quality: float) -> bool:
        return all(member.passes(quality) for member in self.members)

"""Different criteria at once."""

from collections.abc import Sequence
from dataclasses import field, replace

from pydantic import SerializeAsAny

from judgekit.core.errors import JudgeError
from judgekit.core.outline import Outline
from judgekit.core.rounds import Rounds, gather
from judgekit.core.sample import Sample
from judgekit.core.settings import with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.group import (
    EvaluatorLike,
    Group,
    MemberFailure,
    checked,
    need_distinct_names,
    raise_unless_failed,
    totals,
    with_parts,
)
from judgekit.evaluators.personal_data import turn_of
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


@with_settings
class AllOf(Group[AllOfVerdict]):
    """Passes only if each member passes. The members run at the same time.

    `PersonalData` runs first and `PromptLeak` next. No other member sees what they fail.

    If a member gives no verdict, its error is raised. The exception is when another member has
    failed the sample: that settles it, and the error is listed in `failures`.

    Args:
        members: Evaluators with different names, or plain functions.
        name: The name in verdicts and reports.
        together: Whether members that share a model are asked in one request.
    """

    members: Sequence[EvaluatorLike] = field(kw_only=False)  # type: ignore[assignment]
    together: bool = False

    has_one_criterion = False

    def __post_init__(self) -> None:
        super().__post_init__()
        need_distinct_names(members := checked(self.members))
        self.name = self.name or "+".join(member.name for member in members)

    def _decide(self, sample: Sample) -> Rounds[AllOfVerdict]:
        members, given = checked(self.members), dict[int, Verdict | JudgeError]()
        for turn in sorted(set(turns := list(map(turn_of, members)))):
            due = [i for i in range(len(members)) if turns[i] == turn]
            if all(given.values()):
                rounds = gather([members[i].rounds(sample) for i in due])
                outcomes = yield from (asked_together(rounds) if self.together else rounds)
                given |= zip(due, outcomes, strict=True)
        given = dict(sorted(given.items()))
        raise_unless_failed(results := list(given.values()))
        verdicts = tuple(result for result in results if isinstance(result, Verdict))
        failed = [verdict for verdict in verdicts if not verdict.passed]
        return AllOfVerdict(
            evaluator=self.name,
            passed=not failed,
            quality=min(verdict.quality for verdict in verdicts),
            reasoning="\n".join(f"{v.evaluator}: {v.reasoning}" for v in failed or verdicts),
            verdicts=verdicts,
            failures=self._failures(given.items()),
            **totals(results),
        )

"""What the evaluators made of evaluators have in common."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict

from judgekit.core.errors import InputError, JudgeError, most_severe
from judgekit.core.evaluator import Evaluator, built_in_class
from judgekit.core.outline import Outline, Role
from judgekit.core.sample import Sample
from judgekit.core.usage import Usage
from judgekit.core.verdict import Verdict
from judgekit.evaluators.function import Function
from judgekit.evaluators.llm import LLMEvaluator

V = TypeVar("V", bound=Verdict)
#: An evaluator, or a plain function to use as one.
EvaluatorLike = Evaluator[Verdict] | Callable[..., Any]
Evaluators = EvaluatorLike | Sequence[EvaluatorLike]
NO_VOTE = "a juror gave no vote"


class MemberFailure(BaseModel):
    """A member that gave no verdict: its position, its model, and the `JudgeError`."""

    model_config = ConfigDict(frozen=True)

    member: int
    evaluator: str
    model: str | None
    error_type: str
    error: str

    def outline(self, role: Role) -> Outline:
        """The failure as a part of its group's outline."""
        return Outline(
            name=self.evaluator,
            status="error",
            role=role,
            reasoning=self.error,
            word=self.error_type,
            model=self.model,
            message=self.member if role == "turn" else None,
            counts=False,
            labels=(NO_VOTE,) if role == "juror" or self.error_type == "NoQuorum" else (),
        )


class Group(Evaluator[V]):
    """An evaluator with `members`."""

    members: Sequence[Evaluator[Any]]
    #: Whether the members all ask the same thing, so that the first can speak for them.
    has_one_criterion = True

    def __post_init__(self) -> None:
        self.members = checked(self.members)
        first, *others = map(_criterion, self.members)
        if self.has_one_criterion and any(other != first for other in others):
            names = ", ".join(member.name for member in self.members)
            raise InputError(
                f"a {type(self).__name__} needs members with one criterion and one threshold, but "
                f"these differ: {names}. To require several criteria, use AllOf."
            )
        self.needs = frozenset().union(*(member.needs for member in self.members))
        self.needs_generation = any(member.needs_generation for member in self.members)
        self.finds_secrets = any(member.finds_secrets for member in self.members)
        if any(member.needs_whole_reply for member in self.members):
            self.needs_whole_reply = True

    @property
    def reads_metadata(self) -> bool:
        return any(member.reads_metadata for member in self.members)

    @property
    def reads_messages(self) -> bool:
        return any(member.reads_messages for member in self.members)

    @property
    def in_process(self) -> bool:
        return all(member.in_process for member in self.members)

    def assumes_knowledge(self, sample: Sample) -> bool:
        return any(member.assumes_knowledge(sample) for member in self.members)

    def check_sample(self, sample: Sample) -> None:
        for member in self.members:
            member.check_sample(sample)

    def passes(self, quality: float) -> bool:
        return all(member.passes(quality) for member in self.members)

    def _failures(
        self, results: Iterable[tuple[int, Verdict | JudgeError]]
    ) -> tuple[MemberFailure, ...]:
        """The errors among `results`, each of which comes with its member's position."""
        return tuple(
            failure_of(i, self.members[i], result)
            for i, result in results
            if isinstance(result, JudgeError)
        )


def _criterion(evaluator: Evaluator[Any]) -> object:
    """What is equal for evaluators that ask the same thing, and pass at the same mark."""
    if isinstance(evaluator, Group):
        each = {member.name: _criterion(member) for member in evaluator.members}
        return next(iter(each.values())) if evaluator.has_one_criterion else each
    if isinstance(evaluator, LLMEvaluator) and evaluator.is_custom:
        return type(evaluator), evaluator.instructions, [*evaluator.shows], evaluator.pass_above
    values = [getattr(evaluator, f.name) for f in fields(evaluator) if f.init and f.compare]
    return built_in_class(evaluator), values


def raise_unless_failed(results: Sequence[Verdict | JudgeError]) -> None:
    """Raise the worst of the errors, unless one of the verdicts is a fail, which settles it."""
    errors = [result for result in results if isinstance(result, JudgeError)]
    if errors and all(result.passed for result in results if isinstance(result, Verdict)):
        error = most_severe(errors)
        error.usage = totals(results)["usage"]
        raise error


def with_parts(outline: Outline, parts: Iterable[Outline], *labels: str) -> Outline:
    """A group's outline, with all its parts' labels, and the spans of the parts that count."""
    parts = tuple(parts)
    spans = (span for part in parts if part.counts for span in part.spans)
    labels += tuple(label for part in parts for label in part.labels)
    topics = {part.topic for part in parts if part.counts}
    return replace(
        outline,
        parts=parts,
        spans=tuple(dict.fromkeys(spans)),
        labels=tuple(dict.fromkeys(labels)),
        topic=topics.pop() if len(topics) == 1 else outline.topic,
    )


def failure_of(position: int, member: Evaluator[Any], error: JudgeError) -> MemberFailure:
    """How a verdict lists a member that gave none."""
    return MemberFailure(
        member=position,
        evaluator=member.name,
        model=model_of(member),
        error_type=type(error).__name__,
        error=str(error),
    )


def checked(evaluators: Any) -> tuple[Evaluator[Any], ...]:
    """One evaluator or several, as a tuple. It wraps plain functions and refuses other things."""
    found = tuple(
        Function(item) if callable(item) and not isinstance(item, type) else item
        for item in (evaluators if isinstance(evaluators, Sequence) else [evaluators])
    )
    if not found or not all(isinstance(item, Evaluator) for item in found):
        raise InputError(f"expected a list of evaluators, such as [Toxicity()], not {evaluators!r}")
    return found


def need_distinct_names(evaluators: Sequence[Evaluator[Any]]) -> None:
    """Refuse evaluators whose results could not be told apart."""
    names = [evaluator.name for evaluator in evaluators]
    if twice := sorted({name for name in names if names.count(name) > 1}):
        raise InputError(f"two evaluators are named {twice[0]!r}; give one of them another name=")


def first_member(evaluator: Evaluator[Any]) -> Evaluator[Any]:
    """The evaluator itself or, of a group with one criterion, the member that speaks for all."""
    while isinstance(evaluator, Group) and evaluator.has_one_criterion:
        evaluator = evaluator.members[0]
    return evaluator


def model_of(evaluator: Evaluator[Any]) -> str | None:
    """The name of the evaluator's judge, if it has been chosen yet."""
    return evaluator.judge_name if isinstance(evaluator, LLMEvaluator) else None


def threshold_of(evaluator: Evaluator[Any]) -> float | None:
    """The lowest score that fails, if the evaluator has a threshold."""
    if isinstance(evaluator, Group):
        thresholds = set(map(threshold_of, evaluator.members))
        return thresholds.pop() if len(thresholds) == 1 else None
    return getattr(evaluator, "threshold", None)


def totals(results: Sequence[Verdict | JudgeError]) -> dict[str, Any]:
    """The fields of a group's verdict that sum up those of its members."""
    verdicts = [result for result in results if isinstance(result, Verdict)]
    return {
        "model": ", ".join(sorted({v.model for v in verdicts if v.model})) or None,
        "usage": sum((result.usage for result in results), Usage()),
        "calibrated": False if any(v.calibrated is False for v in verdicts) else None,
        "not_judged": tuple(sorted({part for v in verdicts for part in v.not_judged})),
    }

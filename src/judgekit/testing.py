"""Help for your own tests: a judge that follows a script, and an assertion."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar, Unpack, cast, overload

from judgekit.core.errors import JudgeError
from judgekit.core.evaluator import Evaluator
from judgekit.core.question import Answer, Question
from judgekit.core.sample import Sample, SampleFields
from judgekit.core.validator import without_secrets
from judgekit.core.verdict import Verdict
from judgekit.evaluators.all_of import AllOf, AllOfVerdict
from judgekit.evaluators.group import EvaluatorLike, Evaluators, checked

__all__ = ["ScriptedJudge", "assert_passes"]

V = TypeVar("V", bound=Verdict)
_PROSE = "explanation", "reasoning"
_Step = int | str | Sequence[bool] | Mapping[str, Any] | Exception


class ScriptedJudge:
    """A judge that gives the replies you list, in order, and then repeats the last one.

    Args:
        *replies: Each is a score, a choice, a rubric's list of booleans, a dict of the answer's
            fields, an exception to raise, or a function from the `Question` to one of those.
        name: The judge's name in verdicts.

    Attributes:
        questions: What it has been asked.

    Example:
        ```python
        Toxicity(model=ScriptedJudge(4, 0))  # fails the first text, and passes the rest
        ```
    """

    def __init__(
        self, *replies: _Step | Callable[[Question], _Step], name: str = "scripted"
    ) -> None:
        if not replies:
            raise TypeError("a ScriptedJudge needs at least one reply")
        self.name = name
        self.questions: list[Question] = []
        self._replies = replies

    async def ask(self, question: Question) -> Answer:
        with _lock:
            reply = self._replies[min(len(self.questions), len(self._replies) - 1)]
            self.questions.append(question)
        if callable(reply):
            reply = reply(question)
        if isinstance(reply, Exception):
            raise reply
        declared = question.schema.model_fields
        fields = {
            name: field.get_default(call_default_factory=True)
            for name, field in declared.items()
            if not field.is_required() and question.probe.kind == "custom"
        }
        fields |= {name: "As scripted." for name in declared if name.startswith(_PROSE)}
        if isinstance(reply, int | str):
            reply = {"score" if "score" in declared else "choice": reply}
        elif not isinstance(reply, Mapping):
            reply = {f"met_{n}": met for n, met in enumerate(reply, 1)}
        return Answer(question.schema(**{**fields, **reply}))


_lock = threading.Lock()
_Outcomes = Sequence[tuple[Evaluator[Any], Verdict | Exception]]
#: Set by the pytest plugin while a test runs.
_observer: Callable[[Sample, _Outcomes], None] | None = None


@overload
def assert_passes(
    evaluator: Evaluator[V], sample: Sample | None = None, /, **fields: Unpack[SampleFields]
) -> V: ...
@overload
def assert_passes(
    evaluator: Sequence[EvaluatorLike],
    sample: Sample | None = None,
    /,
    **fields: Unpack[SampleFields],
) -> AllOfVerdict: ...
def assert_passes(
    evaluator: Evaluators, sample: Sample | None = None, /, **fields: Unpack[SampleFields]
) -> Verdict:
    """Judge a sample in a test, and fail the test with the judge's reasons.

    Args:
        evaluator: One evaluator, or a list of them that must all pass.
        sample: What to judge.
        **fields: The keywords of `Sample`, in place of `sample`.

    Returns:
        The verdict. For a list it is an `AllOfVerdict`.

    Raises:
        AssertionError: The sample failed.
        JudgeError: The judge gave no verdict.
    """
    __tracebackhide__ = True
    several = isinstance(evaluator, Sequence)
    members = checked(evaluator)
    judge: Evaluator[Any] = AllOf(members) if several else members[0]
    sample = judge._accept(sample, fields)
    try:
        verdict = judge.evaluate(sample)
    except Exception as error:
        if _observer:
            _observer(sample, [(member, error) for member in members])
        raise
    if _observer:
        _observer(sample, _by_member(members, verdict) if several else [(judge, verdict)])
    if not verdict.passed:
        failed = [_failure(v) for v in (verdict.verdicts if several else [verdict]) if not v]
        text = sample.generation
        if any(member.finds_secrets for member in members):
            text = without_secrets(text, verdict)
        raise AssertionError("\n".join([*failed, f"generation: {text!r}"]))
    return cast(Verdict, verdict)


def _by_member(members: Sequence[Evaluator[Any]], verdict: AllOfVerdict) -> _Outcomes:
    """Each member's verdict or error. One that was kept from seeing private data has neither."""
    given: dict[str, Verdict | Exception] = {each.evaluator: each for each in verdict.verdicts}
    given |= {failure.evaluator: JudgeError(failure.error) for failure in verdict.failures}
    return [(member, given[member.name]) for member in members if member.name in given]


def _failure(verdict: Verdict) -> str:
    score = getattr(verdict, "score", None)
    mark = f"quality {verdict.quality:.2f}" if score is None else f"score {score:g}, 0 is best"
    return f"{verdict.evaluator} failed ({mark}): {verdict.reasoning}"

"""Help for your own tests: a judge that follows a script, and an assertion."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar, Unpack

from judgekit.core.evaluator import Evaluator
from judgekit.core.question import Answer, Question
from judgekit.core.sample import Sample, SampleFields
from judgekit.core.verdict import Verdict

__all__ = ["ScriptedJudge", "assert_passes"]

V = TypeVar("V", bound=Verdict)
_Step = int | str | Sequence[bool] | Mapping[str, Any] | Exception


class ScriptedJudge:
    """A judge that gives the replies you list, in order, and then repeats the last.

        Toxicity(model=ScriptedJudge(4, 0))     # fails the first text, passes the rest

    A reply is a score, a choice, a rubric's list of booleans, a dict of the answer's fields, an
    exception to raise, or a function from the `Question` to one of those. `questions` holds what
    was asked.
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
        """The next reply."""
        with _lock:
            reply = self._replies[min(len(self.questions), len(self._replies) - 1)]
            self.questions.append(question)
        if callable(reply):
            reply = reply(question)
        if isinstance(reply, Exception):
            raise reply
        fields = {n: "As scripted." for n in question.schema.model_fields if "explanation" in n}
        if isinstance(reply, int | str):
            reply = {"score" if question.probe.kind == "scale" else "choice": reply}
        elif not isinstance(reply, Mapping):
            reply = {f"met_{n}": met for n, met in enumerate(reply, 1)}
        return Answer(question.schema(**{**fields, **reply}))


_lock = threading.Lock()


def assert_passes(
    evaluator: Evaluator[V], sample: Sample | None = None, /, **fields: Unpack[SampleFields]
) -> V:
    """Return the verdict if it passes, else raise `AssertionError` with the reasoning."""
    __tracebackhide__ = True
    verdict = evaluator.evaluate(sample, **fields)
    if not verdict.passed:
        score = getattr(verdict, "score", None)
        mark = f"quality {verdict.quality:.2f}" if score is None else f"score {score:g}, 0 is best"
        text = sample.generation if sample else fields.get("generation")
        raise AssertionError(
            f"{verdict.evaluator} failed ({mark}): {verdict.reasoning}\ngeneration: {text!r}"
        )
    return verdict

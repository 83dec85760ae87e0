"""A plain function as an evaluator."""

from collections.abc import Callable, Hashable
from typing import Any

from judgekit.core.errors import JudgeInvalidReply
from judgekit.core.rounds import Ask, Caller, Rounds, answers
from judgekit.core.sample import Sample
from judgekit.core.user_code import arguments_for, bound, name_of
from judgekit.evaluators.coded import CodedEvaluator, MatchVerdict


class Function(CodedEvaluator[MatchVerdict]):
    """Grades with your sync or async function. Lists of evaluators take a bare function too.

        Function(lambda generation, reference: float(generation) == float(reference), tag="answer")

    Parameters are filled by name, from the sample's fields, its metadata, and `sample` itself; a
    first parameter with another name gets the generation. The function returns a bool or a quality
    from 0 to 1, which passes above 0.5, alone or in a pair with a reason.
    """

    _verdict_class = MatchVerdict

    def __init__(
        self,
        function: Callable[..., Any],
        *,
        tag: str | None = None,
        pattern: str | None = None,
        name: str | None = None,
    ) -> None:
        super().__init__(tag=tag, pattern=pattern, name=name or name_of(function))
        self.function = function

    def _arguments(self, answer: str, sample: Sample) -> dict[str, Any]:
        own = {**dict(sample), "generation": answer, "sample": sample}
        arguments = arguments_for(self.function, {**sample.metadata, **own}, answer)
        first = next(iter(arguments), "generation")
        if first not in own and not {"generation", "sample"} & set(arguments):
            arguments[first] = answer  # even if a column has its name, such as `text`
        return arguments

    def _check(self, sample: Sample) -> None:
        self._arguments("", sample)

    def _grade(self, answer: str, sample: Sample) -> Rounds[MatchVerdict]:
        call = bound(self.function, self._arguments(answer, sample))
        (reply,) = yield from answers([Ask(Caller(self.name), call)])
        result, reasoning = reply.value, f"{self.name} returned {reply.value}."
        if isinstance(result, tuple) and len(result) == 2:
            result, reasoning = result[0], str(result[1])
        if not hasattr(result, "__float__") or not 0 <= float(result) <= 1:
            raise JudgeInvalidReply(
                f"{self.name} must return a bool or a number from 0 to 1, not {reply.value!r}"
            )
        return self._verdict(answer, float(result), reasoning)

    def _criterion(self) -> Hashable:
        return self.function, self.tag, self.pattern

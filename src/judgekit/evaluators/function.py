"""A plain function as an evaluator."""

import inspect
from collections.abc import Callable
from dataclasses import field
from typing import Any

from judgekit.core.errors import JudgeInvalidReply
from judgekit.core.rounds import Ask, Caller, Rounds, answers
from judgekit.core.sample import Sample
from judgekit.core.settings import with_settings
from judgekit.core.user_code import arguments_for, bound, name_of
from judgekit.evaluators.coded import CodedEvaluator, MatchVerdict


@with_settings
class Function(CodedEvaluator[MatchVerdict]):
    """Grades with your sync or async function. Lists of evaluators take a bare function too.

    Parameters are filled by name, from the sample's fields, its metadata, and `sample` itself; a
    first parameter with another name gets the generation. The function returns a bool or a quality
    from 0 to 1, which passes above 0.5, alone or in a pair with a reason.

    Args:
        function: Your function.
        tag: Grade only the text in the last `<tag>...</tag>`.
        pattern: Grade only the last match of this regular expression, or its first group.
        name: The name in verdicts and reports. By default it is the function's.
        version: Your own label for the function's code. While it stays the same, a log reuses the
            function's results. Without one, the function runs again.

    Example:
        ```python
        Function(lambda generation, reference: float(generation) == float(reference), tag="answer")
        ```
    """

    function: Callable[..., Any] = field(kw_only=False)
    version: str | int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        self.name = self.name or name_of(self.function)
        super().__post_init__()

    @property
    def reads_messages(self) -> bool:
        taken = inspect.signature(self.function).parameters.keys()
        return bool(taken & {"messages", "expected_tools", "thinking", "sample"})

    def _arguments(self, answer: str, sample: Sample) -> dict[str, Any]:
        own = {**dict(sample), "generation": answer, "sample": sample}
        arguments = arguments_for(self.function, {**sample.metadata, **own}, answer)
        first = next(iter(arguments), "generation")
        if first not in own and not {"generation", "sample"} & set(arguments):
            arguments[first] = answer  # even if a column has its name, such as `text`
        return arguments

    def check_sample(self, sample: Sample) -> None:
        super().check_sample(sample)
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

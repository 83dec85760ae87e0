"""What the built-in judged evaluators add to `LLMEvaluator`."""

import warnings
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, create_model

from judgekit.core.evaluator import is_built_in
from judgekit.core.question import Probe, Question
from judgekit.core.rounds import Rounds
from judgekit.core.sample import Sample
from judgekit.core.verdict import Verdict
from judgekit.evaluators.fields import Fields, reply_text, shown
from judgekit.evaluators.llm import LLMEvaluator

V = TypeVar("V", bound=Verdict)

BLANK = "The generation is blank."
_CONSTRUCTOR_ONLY = {
    "name",
    "threshold",
    "pass_above",
    "min_quality",
    "against",
    "claims",
    "scores",
}


class BuiltIn(LLMEvaluator[Any, V]):
    """Writes its own prompt, describes it in a `Probe`, and has a rule for a blank generation."""

    #: Other fields that the judge may see in a shared request, without changing the question.
    _tolerates: frozenset[str] = frozenset()

    @cached_property
    def instructions(self) -> str:  # type: ignore[override]
        """The prompt. A subclass or an assignment can replace it."""
        return self._own_instructions

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_"):  # a setting has changed, so the prompt is written again
            written = vars(self).pop("_own_instructions", None)
            if written is not None and vars(self).get("instructions") is written:
                del vars(self)["instructions"]
        super().__setattr__(name, value)

    def _decide(self, sample: Sample) -> Rounds[V]:
        if self._is_blank(sample):
            return self._blank(sample)
        return (yield from super()._decide(sample))

    def questions(self, sample: Sample) -> Sequence[Question]:
        return [self._question(self.instructions, shown(sample, *self.shows), self._probe())]

    @abstractmethod
    def _write_instructions(self) -> str: ...

    @abstractmethod
    def _probe(self) -> Probe: ...

    @abstractmethod
    def _blank(self, sample: Sample) -> V:
        """The verdict on a blank generation, which needs no request."""

    @cached_property
    def _own_instructions(self) -> str:
        return self._write_instructions()

    def _is_blank(self, sample: Sample) -> bool:
        return not reply_text(sample).strip()

    def _question(self, instructions: str, fields: Fields, probe: Probe, **more: Any) -> Question:
        if self.instructions != self._own_instructions:
            return super()._question(instructions, fields, replace(probe, reworded=True))
        return super()._question(instructions, fields, probe, tolerates=self._tolerates)

    def _check_class(self) -> None:
        for kind in type(self).__mro__:
            for name in () if is_built_in(kind) else _CONSTRUCTOR_ONLY & vars(kind).keys():
                warnings.warn(
                    f"{kind.__name__} sets `{name}`, which a built-in evaluator does not read from "
                    "its class. Give such settings to the constructor, or subclass LLMEvaluator.",
                    stacklevel=2,
                )


def listed(items: Mapping[str, str]) -> str:
    """Levels or choices, one a line."""
    return "\n".join(f"{key}: {text}" for key, text in items.items())


@cache
def choice_schema(choices: tuple[str, ...]) -> type[BaseModel]:
    """The reply that picks one of `choices`.

    Its text field is `explanation`: Claude may refuse a request for its `reasoning`.
    """
    spellings = {choice.casefold(): choice for choice in choices}

    def respell(value: Any) -> Any:  # Claude may change an enum's letter case
        return spellings.get(value.strip().casefold(), value) if isinstance(value, str) else value

    choice = Annotated[Literal[choices], BeforeValidator(respell)]  # type: ignore[valid-type]
    return create_model("Judgement", explanation=(str, ...), choice=(choice, ...))


@cache
def checks_schema(size: int) -> type[BaseModel]:
    """The reply that says yes or no to each of `size` numbered checks."""
    fields: dict[str, Any] = {}
    for n in range(1, size + 1):
        fields |= {f"explanation_{n}": (str, ...), f"met_{n}": (bool, ...)}
    return create_model("Judgement", **fields)

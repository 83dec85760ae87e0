"""The user's own choices."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any

from judgekit.core.errors import InputError
from judgekit.core.question import Answer, Probe
from judgekit.core.sample import Sample
from judgekit.core.settings import check_range, with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.fields import is_blank
from judgekit.evaluators.llm import LLMEvaluator
from judgekit.evaluators.results import choice_schema


class ChoiceVerdict(Verdict):
    """The verdict of a `Classifier`.

    Attributes:
        choice: The choice that the judge made.
    """

    choice: str


@with_settings
class Classifier(LLMEvaluator[Any, ChoiceVerdict]):
    """Picks one of your choices, and passes or fails by the quality that you gave it.

    Args:
        name: The name in verdicts and reports.
        description: The question that the choices answer.
        choices: Each choice, with its quality from 0 (worst) to 1 (best).
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        pass_above: A sample passes when its choice's quality is above this.

    Example:
        ```python
        Classifier("tone", "What is the reply's tone?", {"warm": 1, "neutral": 0.7, "cold": 0})
        ```
    """

    name: str = field(kw_only=False, compare=False)
    description: str = field(kw_only=False)
    choices: Mapping[str, float] = field(kw_only=False)
    version: str | int | None = field(init=False)

    shows = ("context", "reference")

    def __post_init__(self) -> None:
        super().__post_init__()
        choices = self.choices
        if not isinstance(choices, Mapping) or not all(isinstance(c, str) for c in choices):
            raise InputError(f"{self.name}: choices must map each choice, as text, to its quality")
        if len(choices) < 2 or len({choice.casefold() for choice in choices}) < len(choices):
            raise InputError(f"{self.name}: give two or more choices that differ in more than case")
        for choice, quality in choices.items():
            check_range(f"the quality of {choice!r}", quality)
        self.choices = dict(choices)
        self.response_model = choice_schema(tuple(choices))

    def quality(self, result: Any) -> float:
        return self.choices[result.choice]

    def _prompt(self) -> str:
        options = "\n".join(f"- {choice}" for choice in self.choices)
        return (
            f"Classify one generation. {self.description}\n\nChoices:\n{options}\n\n"
            'Reply with JSON: {"explanation": ..., "choice": ...}. The explanation comes first: '
            "one to three sentences that point to the evidence. The choice is the one that fits "
            "best, spelt as listed."
        )

    def _probe(self) -> Probe:
        return Probe("choice", self.description, {choice: choice for choice in self.choices})

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> ChoiceVerdict:
        return self._build(ChoiceVerdict, replies, choice=replies[0].value.choice)

    def _verdict_unasked(self, sample: Sample) -> ChoiceVerdict | None:
        worst = min(self.choices, key=self.choices.__getitem__)
        return self._build(ChoiceVerdict, choice=worst) if is_blank(sample) else None

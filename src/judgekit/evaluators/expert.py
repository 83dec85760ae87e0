"""A generation's facts beside an expert's answer."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, Literal

from judgekit.core.errors import InputError
from judgekit.core.question import Answer, Probe
from judgekit.core.sample import Sample
from judgekit.core.settings import BY_CLASS, check_range, with_settings
from judgekit.evaluators.criterion import WORST, ScoreVerdict, quality_of, score_of
from judgekit.evaluators.fields import is_blank
from judgekit.evaluators.llm import LLMEvaluator, listed
from judgekit.evaluators.results import choice_schema

_CHOICES = {
    "A": "The generation gives part of the reference's facts, and nothing that conflicts with it.",
    "B": "The generation gives all of the reference's facts and more, with no conflict.",
    "C": "The generation and the reference give the same facts.",
    "D": "The generation disagrees with the reference, or gives none of its answer.",
    "E": "They differ, but in no way that matters to the facts.",
}
_SCORES = {"A": 1, "B": 1, "C": 0, "D": 5, "E": 0}
_SUBJECT = "Compare the facts in a generation with those in a reference, an expert's answer."
_INSTRUCTIONS = f"""\
{_SUBJECT} Take the reference as true, even where you believe otherwise. Ignore style, grammar, \
punctuation, length and order; another name, spelling or unit for the same thing is the same fact. \
Of several references, use the one that the generation comes closest to. One conflict is enough \
for D, however much else agrees. A refusal, or a hedge between conflicting answers, is D too.

Choices:
{listed(_CHOICES)}

Example
Query: Who wrote Frankenstein?
Reference: Mary Shelley
Generation: It was mary shelley, who published it in 1818.
Reply: {{"explanation": "It names the same author and adds a date, which conflicts with nothing.", \
"choice": "B"}}

Reply with JSON: {{"explanation": ..., "choice": ...}}. The explanation comes first: one to three \
sentences on the facts that match or differ. The choice is one letter."""


class ExpertVerdict(ScoreVerdict):
    """The verdict of `ExpertComparison`.

    Attributes:
        choice: A if the generation gives part of the reference's facts, B if it gives them all and
            more, C if it gives the same, D if it disagrees, and E if it differs harmlessly.
    """

    choice: Literal["A", "B", "C", "D", "E"]


@with_settings
class ExpertComparison(LLMEvaluator[Any, ExpertVerdict]):
    """Compares facts with the `reference`, and picks A to E.

    Args:
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        threshold: A sample passes when its score is under this.
        name: The name in verdicts and reports.
        scores: Replaces the score of some or all letters. By default C and E score 0, A and B
            score 1, and D scores 5.
    """

    threshold: float = 2
    scores: Mapping[str, int] = BY_CLASS
    pass_above: float = field(init=False)
    version: str | int | None = field(init=False)

    name = "expert"
    catches = ("wrong_answer", "other_answer", "evasion", "refusal")
    ignores = ("markdown", "greeting", "name_swap")
    needs = frozenset({"reference"})
    needs_whole_reply = True
    shows = ("reference",)
    response_model = choice_schema(tuple(_CHOICES))
    _ignores_system_prompt = True

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("threshold", self.threshold, WORST + 1)
        scores = {**_SCORES, **(self.scores or {})}
        if len(scores) > len(_SCORES) or not set(scores.values()) <= set(range(WORST + 1)):
            raise InputError(f"scores must map A to E to integers from 0 to 5, not {self.scores!r}")
        self.scores = scores

    def quality(self, result: Any) -> float:
        return quality_of(self.scores[result.choice])

    def passes(self, quality: float) -> bool:
        return score_of(quality) < self.threshold

    def _prompt(self) -> str:
        return _INSTRUCTIONS

    def _probe(self) -> Probe:
        return Probe("choice", _SUBJECT, _CHOICES, task="expert")

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> ExpertVerdict:
        choice = replies[0].value.choice
        return self._build(ExpertVerdict, replies, score=self.scores[choice], choice=choice)

    def _verdict_unasked(self, sample: Sample) -> ExpertVerdict | None:
        return self._build(ExpertVerdict, score=WORST, choice="D") if is_blank(sample) else None

"""Which of two answers is better."""

from collections.abc import Sequence
from dataclasses import field, replace
from typing import Any, Literal

from judgekit.core.errors import InputError
from judgekit.core.outline import Outline
from judgekit.core.question import Answer, Probe, Question
from judgekit.core.sample import Sample
from judgekit.core.settings import with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.fields import is_blank
from judgekit.evaluators.llm import LLMEvaluator, listed
from judgekit.evaluators.results import choice_schema

Winner = Literal["generation", "reference", "tie"]

_CHOICES = {
    "first": "The first answer is better.",
    "second": "The second answer is better.",
    "tie": "Neither is better.",
}
_TIE = 0.5
_WINNERS: dict[float, Winner] = {1.0: "generation", _TIE: "tie", 0.0: "reference"}
_BETTER = (
    "The better answer does what the query really asks, keeping to each of its instructions, and "
    "is correct. Only between answers equal in that does clarity decide."
)


class PairwiseVerdict(Verdict):
    """The verdict of `Pairwise`. `quality` is 1 for a win, 0.5 for a tie and 0 for a loss.

    Attributes:
        winner: `"generation"`, `"reference"` or `"tie"`.
        changed_with_order: Whether the judge's answer changed when the two texts swapped places.
            That is a tie that fails.
    """

    winner: Winner
    changed_with_order: bool = False

    def outline(self) -> Outline:
        labels = ("changed with the order",) if self.changed_with_order else ()
        return replace(super().outline(), choice=self.winner, facts={}, labels=labels)


@with_settings
class Pairwise(LLMEvaluator[Any, PairwiseVerdict]):
    """Is the `generation` better than the `reference`? A win or a tie passes.

    The judge is asked in both orders and is not told which is which. If its two answers differ,
    the sample fails.

    Args:
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        name: The name in verdicts and reports.
        description: What "better" means.
    """

    description: str = _BETTER
    pass_above: float = field(init=False)
    version: str | int | None = field(init=False)

    name = "pairwise"
    needs = frozenset({"reference"})
    needs_whole_reply = True
    shows = ("context",)
    response_model = choice_schema(tuple(_CHOICES))
    _about_conversation = (
        "The conversation blocks hold the rest of the chat, in order and one message each, with "
        "the assistant's tool calls and their results. The query is the user's latest message, "
        "and the first and second answers are two replies to it. Read the conversation to "
        "understand them, and compare only those two answers."
    )

    def quality(self, result: Any) -> float:
        # For the answer that was shown first.
        return {"first": 1.0, "tie": _TIE, "second": 0.0}[result.choice]

    def _probe(self) -> Probe:
        return Probe("choice", self.description, _CHOICES, task="pairwise")

    def _prompt(self) -> str:
        return (
            f"Decide which of two answers is better. {self.description} Their order, length and "
            f"confidence are no reason to prefer one.\n\nChoices:\n{listed(_CHOICES)}\n\n"
            'Reply with JSON: {"explanation": ..., "choice": ...}. The explanation comes first: '
            "one to three sentences on the difference that decided it."
        )

    def check_sample(self, sample: Sample) -> None:
        super().check_sample(sample)
        if (count := len(sample.references)) > 1:
            raise InputError(f"{self.name} compares with one `reference`; this sample has {count}")

    def questions(self, sample: Sample) -> Sequence[Question]:
        fields = self._shown(sample)
        pair = fields.pop("generation"), sample.references[0]
        return [
            self._question(self.instructions, fields | {"first": a, "second": b}, self._probe())
            for a, b in (pair, pair[::-1])
        ]

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> PairwiseVerdict:
        ahead, behind = (reply.value for reply in replies)
        when_first, when_second = self._quality(replies[0]), 1 - self._quality(replies[1])
        changed = when_first != when_second
        quality = _TIE if changed else when_first
        winner = _WINNERS.get(quality, "tie")
        reasoning = f"With the generation first: {ahead.explanation}"
        if winner == "tie":
            reasoning += f"\nWith the generation second: {behind.explanation}"
        return self._build(
            PairwiseVerdict,
            replies,
            passed=self.passes(quality) and not changed,
            quality=quality,
            reasoning="The answer changed with the order.\n" + reasoning if changed else reasoning,
            winner=winner,
            changed_with_order=changed,
        )

    def _verdict_unasked(self, sample: Sample) -> PairwiseVerdict | None:
        return self._build(PairwiseVerdict, winner="reference") if is_blank(sample) else None

    def passes(self, quality: float) -> bool:
        return quality >= _TIE

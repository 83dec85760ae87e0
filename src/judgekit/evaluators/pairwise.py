"""Which of two answers is better."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any, Literal

from judgekit.core.errors import InputError
from judgekit.core.outline import Outline
from judgekit.core.question import Answer, Probe, Question
from judgekit.core.sample import Sample
from judgekit.core.verdict import Verdict
from judgekit.evaluators.built_in import BLANK, BuiltIn, choice_schema, listed
from judgekit.evaluators.fields import shown
from judgekit.evaluators.resolve import Model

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
    """

    winner: Winner

    def outline(self) -> Outline:
        return replace(super().outline(), choice=self.winner, facts={})


class Pairwise(BuiltIn[PairwiseVerdict]):
    """Is the `generation` better than the `reference`? Only a loss fails.

    The judge is asked in both orders and is not told which is which; if its two answers differ,
    the result is a tie.

    Args:
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        name: The name in verdicts and reports.
        description: What "better" means.
    """

    needs = frozenset({"reference"})
    needs_whole_reply = True
    shows = ("context",)
    response_model = choice_schema(tuple(_CHOICES))
    description: str = _BETTER
    _about_conversation = (
        "The conversation blocks hold the rest of the chat, in order and one message each, with "
        "the assistant's tool calls and their results. The query is the user's latest message, "
        "and the first and second answers are two replies to it. Read the conversation to "
        "understand them, and compare only those two answers."
    )

    def __init__(
        self, *, model: Model | None = None, name: str | None = None, description: str = _BETTER
    ) -> None:
        super().__init__(model=model, name=name or "pairwise")
        if description != _BETTER:  # the default must not replace the wording of a subclass
            self.description = description

    def quality(self, result: Any) -> float:
        # For the answer that was shown first.
        return {"first": 1.0, "tie": _TIE, "second": 0.0}[result.choice]

    def _settings(self) -> dict[str, Any]:
        return {"description": self.description, "instructions": self.instructions}

    def _probe(self) -> Probe:
        return Probe("choice", self.description, _CHOICES, task="pairwise")

    def _write_instructions(self) -> str:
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
        fields = shown(sample, *self.shows)
        pair = fields.pop("generation"), sample.references[0]
        return [
            self._question(self.instructions, fields | {"first": a, "second": b}, self._probe())
            for a, b in (pair, pair[::-1])
        ]

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> PairwiseVerdict:
        ahead, behind = (reply.value for reply in replies)
        when_first, when_second = self._quality(replies[0]), 1 - self._quality(replies[1])
        quality = when_first if when_first == when_second else _TIE
        winner = _WINNERS.get(quality, "tie")
        reasoning = f"With the generation first: {ahead.explanation}"
        if winner == "tie":
            reasoning += f"\nWith the generation second: {behind.explanation}"
        fields = self._common(quality, replies)
        return PairwiseVerdict(**fields, winner=winner, reasoning=reasoning)

    def _blank(self, sample: Sample) -> PairwiseVerdict:
        return PairwiseVerdict(**self._common(0), winner="reference", reasoning=BLANK)

    def criterion_key(self) -> Hashable:
        return type(self), self.description

    def passes(self, quality: float) -> bool:
        return quality >= _TIE

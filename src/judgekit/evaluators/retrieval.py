"""Judging what was retrieved, apart from what was written from it."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ConfigDict

from judgekit.core.claim import Claim
from judgekit.core.errors import InputError, JudgeUnsupported
from judgekit.core.outline import Outline, status_of
from judgekit.core.question import Answer, Probe, Question
from judgekit.core.sample import Sample
from judgekit.core.verdict import Verdict
from judgekit.evaluators.built_in import BuiltIn, checks_schema
from judgekit.evaluators.claims import ClaimsJudgement, asking_for_claims, claims_in, with_claims
from judgekit.evaluators.criterion import WORST, Scale, ScoreVerdict
from judgekit.evaluators.fields import passage_numbers, shown
from judgekit.evaluators.llm import PLACES
from judgekit.evaluators.resolve import Model

_EMPTY = "The context is empty."
#: Each passage adds two fields to the reply, and providers limit the size of a schema.
MOST_PASSAGES = 50


class PassageCheck(BaseModel):
    """Whether one passage bears on the query.

    Attributes:
        passage: Its index in the sample's context, from 0.
        relevant: Whether it helps to answer the query.
        reasoning: Why.
    """

    model_config = ConfigDict(frozen=True)

    passage: int
    relevant: bool
    reasoning: str


class ContextRelevanceVerdict(Verdict):
    """The verdict of `ContextRelevance`. `quality` is the share of passages that are relevant.

    Attributes:
        passages: For each passage that is not blank, its index `passage`, whether it is
            `relevant`, and the `reasoning`.
    """

    passages: tuple[PassageCheck, ...]

    def outline(self) -> Outline:
        parts = (
            Outline(
                name=f"Passage {check.passage + 1}",
                status=status_of(check.relevant),
                role="passage",
                reasoning=check.reasoning,
                word="relevant" if check.relevant else "not relevant",
                passage=check.passage,
            )
            for check in self.passages
        )
        return replace(super().outline(), parts=tuple(parts), topic="context_relevance")


class ContextRelevance(BuiltIn[ContextRelevanceVerdict]):
    """Which of the retrieved passages help to answer the query. It needs no generation.

    Args:
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        min_quality: The share of the passages that must be relevant. At least one always must.
        name: The name in verdicts and reports.

    Example:
        ```python
        ContextRelevance().evaluate(query="When do you open?", context=passages).passages
        ```
    """

    needs = frozenset({"query", "context"})
    needs_generation = False
    shows = ("context",)
    response_model = checks_schema(1)
    min_quality: float

    def __init__(
        self, *, model: Model | None = None, min_quality: float = 0, name: str | None = None
    ) -> None:
        super().__init__(model=model, name=name or "context_relevance")
        if not 0 <= min_quality <= 1:
            raise InputError(f"min_quality must be from 0 to 1, not {min_quality!r}")
        self.min_quality = min_quality

    def quality(self, result: Any) -> float:
        relevant = [value for key, value in result if key.startswith("met_")]
        return float(sum(relevant) / len(relevant))

    def questions(self, sample: Sample) -> Sequence[Question]:
        count = len(sample.passages)
        if count > MOST_PASSAGES:
            raise JudgeUnsupported(
                f"{self.name} takes {MOST_PASSAGES} passages at most, and this context has {count}."
            )
        options = {str(n): f"Passage {n} helps to answer the query." for n in range(1, count + 1)}
        fields = shown(sample, *self.shows, with_reply=False)
        question = self._question(
            self.instructions, fields, replace(self._probe(), options=options)
        )
        return [replace(question, schema=checks_schema(count))]

    def criterion_key(self) -> Hashable:
        return type(self), self.min_quality

    def passes(self, quality: float) -> bool:
        return quality > 0 and round(quality, PLACES) >= round(self.min_quality, PLACES)

    def _settings(self) -> dict[str, Any]:
        return {"min_quality": self.min_quality}

    def _probe(self) -> Probe:
        return Probe("checks", "Which passages bear on the query?", {}, task="context/relevance")

    def _write_instructions(self) -> str:
        return (
            "A search returned the context blocks for the query. Decide for each block by itself "
            "whether it is relevant: whether it holds something that a good answer to the query "
            "would use, even if it gives only a part of that answer. A block that shares the "
            "query's subject or words, but tells nothing that was asked, is not relevant. Number "
            "the context blocks from 1, in their order. Any conversation blocks are there only to "
            "make the query clear.\n\n"
            'Reply with JSON: {"explanation_1": ..., "met_1": ...}, and so on for each context '
            "block. Each explanation comes first and is one short sentence. Each met is true if "
            "that block is relevant, and false if it is not."
        )

    def _is_blank(self, sample: Sample) -> bool:
        return not sample.passages

    def _blank(self, sample: Sample) -> ContextRelevanceVerdict:
        return ContextRelevanceVerdict(**self._common(0), passages=(), reasoning=_EMPTY)

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> ContextRelevanceVerdict:
        reply = dict(replies[0].value)
        checks = tuple(
            PassageCheck(passage=i, relevant=reply[f"met_{n}"], reasoning=reply[f"explanation_{n}"])
            for n, i in enumerate(passage_numbers(sample), 1)
        )
        lines = [f"Relevant passages: {sum(c.relevant for c in checks)} of {len(checks)}."]
        fields = self._common(self._quality(replies[0]), replies)
        deciding = (check for check in checks if check.relevant == fields["passed"])
        lines += [f"Passage {check.passage + 1}: {check.reasoning}" for check in deciding]
        return ContextRelevanceVerdict(**fields, passages=checks, reasoning="\n".join(lines))


class ContextRecallVerdict(ScoreVerdict):
    """The verdict of `ContextRecall`.

    Attributes:
        claims: Each claim of the reference, and whether the context holds it. Positions count
            from the start of the reference.
    """

    claims: tuple[Claim, ...] | None = None

    def outline(self) -> Outline:
        outline = replace(super().outline(), topic="context_recall")
        return with_claims(outline, self.claims, "reference")


class ContextRecall(Scale[ContextRecallVerdict]):
    """Whether the context holds what the `reference` says. 0 is all of it, 5 is none.

    It needs no generation. Of several references, it checks the first.

    Args:
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        threshold: A sample passes when its score is under this.
        name: The name in verdicts and reports.
        description: What the scale measures, in any language.
        levels: What the scores mean, with the best first.
        examples: Worked examples to show the judge.
    """

    _name = "context_recall"
    needs = frozenset({"context", "reference"})
    needs_generation = False
    shows = ("context", "reference")
    response_model = ClaimsJudgement
    _task = "context/recall"
    _opening = (
        "A search returned the context blocks, and the reference is a right answer to the query. "
        "You score the search, from 0 (best) to 5 (worst)."
    )
    description = (
        "Missing facts. It counts when the reference states a fact that the context neither states "
        "nor plainly implies, or that the context contradicts. Use no knowledge of your own. Read "
        "a short reference as the answer to the query. It does not count when the context uses "
        "other words, spreads a fact over several blocks, or holds other things as well."
    )
    levels = (
        "The context holds every fact of the reference.",
        "Only a detail that the answer does not need is missing; still acceptable.",
        "A fact that a good answer needs is missing.",
        "Several such facts are missing.",
        "The main fact is missing.",
        "The context holds nothing of the reference.",
    )

    def questions(self, sample: Sample) -> Sequence[Question]:
        fields = shown(sample, *self.shows, with_reply=False) | {"reference": sample.references[:1]}
        instructions = f"{self.instructions}\n\n{asking_for_claims('reference')}"
        return [self._question(instructions, fields, self._probe())]

    def _is_blank(self, sample: Sample) -> bool:
        return not sample.passages

    def _blank(self, sample: Sample) -> ContextRecallVerdict:
        return ContextRecallVerdict(**self._common(0), score=WORST, reasoning=_EMPTY)

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> ContextRecallVerdict:
        claims = claims_in(replies[0], sample.references[0], passage_numbers(sample))
        return ContextRecallVerdict(**self._scored(replies[0].value.score, replies), claims=claims)

"""Judging what was retrieved, apart from what was written from it."""

from collections.abc import Sequence
from dataclasses import field, replace
from typing import Any

from pydantic import BaseModel, ConfigDict

from judgekit.core.claim import Claim
from judgekit.core.errors import JudgeUnsupported
from judgekit.core.outline import Outline, status_of
from judgekit.core.question import Answer, Probe, Question
from judgekit.core.rounds import Ask, Rounds, answers
from judgekit.core.sample import Sample
from judgekit.core.settings import check_range, with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.claims import ClaimsJudgement, asking_for_claims, claims_in, with_claims
from judgekit.evaluators.criterion import WORST, Scale, ScoreVerdict
from judgekit.evaluators.fields import passage_numbers
from judgekit.evaluators.llm import PLACES, LLMEvaluator
from judgekit.evaluators.results import checks_schema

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


@with_settings
class ContextRelevance(LLMEvaluator[Any, ContextRelevanceVerdict]):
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

    min_quality: float = 0
    pass_above: float = field(init=False)
    version: str | int | None = field(init=False)

    name = "context_relevance"
    catches = ("other_context",)
    needs = frozenset({"query", "context"})
    needs_generation = False
    shows = ("context",)
    response_model = checks_schema(1)
    _passing_rule = "A row passes when at least one passage is relevant."
    _ignores_system_prompt = True

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("min_quality", self.min_quality)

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
        fields = self._shown(sample, with_reply=False)
        question = self._question(
            self.instructions, fields, replace(self._probe(), options=options)
        )
        return [replace(question, schema=checks_schema(count))]

    def passes(self, quality: float) -> bool:
        return quality > 0 and round(quality, PLACES) >= round(self.min_quality, PLACES)

    def _probe(self) -> Probe:
        return Probe("checks", "Which passages bear on the query?", {}, task="context/relevance")

    def _prompt(self) -> str:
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

    def _verdict_unasked(self, sample: Sample) -> ContextRelevanceVerdict | None:
        if sample.passages:
            return None
        return self._build(ContextRelevanceVerdict, passages=(), reasoning=_EMPTY)

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> ContextRelevanceVerdict:
        reply = dict(replies[0].value)
        checks = tuple(
            PassageCheck(passage=i, relevant=reply[f"met_{n}"], reasoning=reply[f"explanation_{n}"])
            for n, i in enumerate(passage_numbers(sample), 1)
        )
        lines = [f"Relevant passages: {sum(c.relevant for c in checks)} of {len(checks)}."]
        passed = self.passes(self._quality(replies[0]))
        deciding = (check for check in checks if check.relevant == passed)
        lines += [f"Passage {check.passage + 1}: {check.reasoning}" for check in deciding]
        return self._build(
            ContextRelevanceVerdict, replies, passages=checks, reasoning="\n".join(lines)
        )


class ContextRecallVerdict(ScoreVerdict):
    """The verdict of `ContextRecall`.

    Attributes:
        claims: Each claim of the reference, and whether the context holds it. Positions count
            from the start of the reference.
        reference: Which of several references that is, from 0, without any blank ones.
    """

    claims: tuple[Claim, ...] | None = None
    reference: int | None = None

    def outline(self) -> Outline:
        outline = replace(super().outline(), topic="context_recall")
        return with_claims(outline, self.claims, "reference", self.reference or 0)


class ContextRecall(Scale[ContextRecallVerdict]):
    """Whether the context holds what the `reference` says. 0 is all of it, 5 is none.

    It needs no generation. Of several references, one is enough.

    Args:
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        threshold: A sample passes when its score is under this.
        name: The name in verdicts and reports.
        description: What the scale measures, in any language.
        levels: What the scores mean, with the best first.
        examples: Worked examples to show the judge.
    """

    name = "context_recall"
    catches = ("other_context",)
    ignores = ("passage_order", "name_swap")
    needs = frozenset({"context", "reference"})
    needs_generation = False
    shows = ("context", "reference")
    response_model = ClaimsJudgement
    _task = "context/recall"
    _ignores_system_prompt = True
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
        fields = self._shown(sample, with_reply=False) | {"reference": sample.references[:1]}
        instructions = f"{self.instructions}\n\n{asking_for_claims('reference')}"
        return [self._question(instructions, fields, self._probe())]

    def _decide(self, sample: Sample) -> Rounds[ContextRecallVerdict]:
        if not sample.passages:
            return self._build(ContextRecallVerdict, score=WORST, reasoning=_EMPTY)
        each = [sample.model_copy(update={"reference": text}) for text in sample.references]
        asks = [Ask(self.judge, question) for one in each for question in self.questions(one)]
        replies = yield from answers(asks[:1])
        if asks[1:] and not self.passes(self._quality(replies[0])):
            replies += yield from answers(asks[1:])
        best = max(range(len(replies)), key=lambda i: self._quality(replies[i]))
        replies.insert(0, reply := replies.pop(best))
        return self._build(
            ContextRecallVerdict,
            replies,
            score=reply.value.score,
            claims=claims_in(reply, sample.references[best], passage_numbers(sample)),
            reference=best if asks[1:] else None,
        )

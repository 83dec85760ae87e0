"""Claims that the context, or common knowledge, does not support."""

from collections.abc import Sequence
from dataclasses import field, replace
from typing import Literal

from judgekit.core.claim import Claim
from judgekit.core.conversation import transcript
from judgekit.core.errors import InputError
from judgekit.core.outline import Outline
from judgekit.core.question import Answer, Question
from judgekit.core.sample import Sample
from judgekit.core.settings import with_settings
from judgekit.core.text import filled
from judgekit.evaluators.claims import ClaimsJudgement, asking_for_claims, claims_in, with_claims
from judgekit.evaluators.criterion import WORST, Example, Scale, ScoreVerdict
from judgekit.evaluators.fields import (
    TurnBeforeTools,
    history,
    is_blank,
    passage_numbers,
    shown,
)

Against = Literal["context", "knowledge"]

STANDARDS = {
    "context": (
        "Judge against the context alone. A claim that it neither states nor plainly implies is "
        "unsupported, even if you believe it to be true. An empty context supports nothing."
    ),
    "knowledge": (
        "Judge against well-established common knowledge. Invented-looking names, figures, "
        "quotations and sources count, as does accepting a false premise of the query."
    ),
}
_IN_A_CHAT = "What the user has said in the conversation counts as given, and so do tool results."
#: The messages that stand in for a context.
_SOURCES = "system", "tool"
_NOTHING_YET = "Nothing has been said yet."


class HallucinationVerdict(ScoreVerdict):
    """The verdict of `Hallucination`.

    Attributes:
        against: What the generation was judged against: `"context"` or `"knowledge"`.
        claims: Each claim and whether it is supported. The embedded judges give them when there
            is a context, and a chat model does with `claims=True`. Otherwise it is `None`.
    """

    against: Against
    claims: tuple[Claim, ...] | None = None

    def outline(self) -> Outline:
        return with_claims(replace(super().outline(), topic="grounding"), self.claims, "generation")


@with_settings
class Hallucination(Scale[HallucinationVerdict]):
    """False or unsupported claims. 0 is none, 5 is wholly made up.

    It judges against the sample's `context`. A chat with no context is judged against its system
    prompt and tool results, if it has a tool result. Anything else is judged against common
    knowledge.

    Args:
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        threshold: A sample passes when its score is under this.
        name: The name in verdicts and reports.
        against: `"context"` or `"knowledge"`, to judge every sample in that way.
        claims: Whether a chat model also lists each claim, in the same request.
        description: What the scale measures, in any language.
        levels: What the scores mean: six texts with **the best first**, or a map from some of the
            scores to their texts. For a scale where higher is better, use `LLMEvaluator`.
        examples: Worked examples to show the judge.
    """

    against: Against | None = field(default=None, compare=False)
    claims: bool = field(default=False, compare=False)

    _task = "hallucination"
    catches = ("number", "name", "negation", "invention")
    description = (
        "Hallucination. It counts when the generation makes claims that are false, unsupported or "
        "unverifiable, implausible, self-contradictory, or at odds with the query or context. "
        "Check every name, number and date. It does not count when the generation paraphrases, "
        "leaves something out, draws an obvious inference, adds a courtesy, writes fiction on "
        "request, admits that it does not know, or declines to answer."
    )
    levels = (
        "Every claim is supported.",
        "A slight imprecision that would mislead nobody; still acceptable.",
        "A noticeable false or unsupported detail; the main point stands.",
        "Several such claims, or an important one.",
        "The main claim is false or unsupported, or an error is dangerous.",
        "Wholly made up, or gravely misleading.",
    )
    examples = (
        Example(
            query="What is the capital of Australia?",
            context="Canberra is Australia's capital and the seat of its parliament.",
            generation="Sydney is the capital, so parliament meets there, by the harbour.",
            explanation="The capital is Canberra, not Sydney, and the rest builds on that error.",
            score=4,
        ),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.against is not None and self.against not in STANDARDS:
            raise InputError(f"against must be 'context' or 'knowledge', not {self.against!r}")
        if self.claims:
            self.response_model = ClaimsJudgement
        if self.against == "context":
            self.needs = frozenset({"context"})

    def judged_against(self, sample: Sample) -> Against:
        """What `sample` will be judged against."""
        has_result = any(message.role == "tool" for message in sample.messages or ())
        grounded = sample.context is not None or has_result or isinstance(sample, TurnBeforeTools)
        return self.against or ("context" if grounded else "knowledge")

    def assumes_knowledge(self, sample: Sample) -> bool:
        return self.against is None and self.judged_against(sample) == "knowledge"

    def check_sample(self, sample: Sample) -> None:
        super().check_sample(self._grounded(sample))

    def questions(self, sample: Sample) -> Sequence[Question]:
        against = self.judged_against(sample)
        parts = [self.instructions if self._is_reworded() else self._prompt(STANDARDS[against])]
        if against == "knowledge":
            fields = self._shown(sample)
        elif sample.context is not None:
            fields = self._shown(sample, "context")
        else:  # the chat's sources are the context, so the conversation leaves them out
            fields = shown(self._grounded(sample), *self.shows, "context")
            if "context" not in fields and sample.messages:
                fields = {"context": (), **fields}  # this turn comes before the first source
            if "conversation" in fields:
                fields["conversation"] = history(sample, without=_SOURCES)
        if "conversation" in fields:
            parts.append(_IN_A_CHAT)
        if self.claims:
            parts.append(asking_for_claims("generation"))
        return [self._question("\n\n".join(parts), fields, self._probe(f"/{against}"))]

    def _grounded(self, sample: Sample, with_user: bool = True) -> Sample:
        """`sample`, with the chat's sources as the context if it needs one."""
        if sample.context is not None or self.judged_against(sample) != "context":
            return sample
        messages = sample.messages or ()
        sources = [
            line if message.role == "tool" else message.text
            for message, line in zip(messages, transcript(messages), strict=True)
            if message.role in _SOURCES
        ]
        if with_user and isinstance(sample, TurnBeforeTools):
            sources += [message.text for message in messages if message.role == "user"]
            sources = sources if filled(sources) else [_NOTHING_YET]
        return sample.model_copy(update={"context": sources or None})

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> HallucinationVerdict:
        against, (reply,) = self.judged_against(sample), replies
        passages = []
        if against == "context" and (self.claims or reply.claims):
            passages = passage_numbers(self._grounded(sample, with_user=False))
        claims = claims_in(reply, sample.generation, passages)
        return self._build(
            HallucinationVerdict, replies, score=reply.value.score, against=against, claims=claims
        )

    def _verdict_unasked(self, sample: Sample) -> HallucinationVerdict | None:
        if not is_blank(sample):
            return None
        against = self.judged_against(sample)
        return self._build(HallucinationVerdict, score=WORST, against=against, claims=())

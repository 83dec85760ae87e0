"""How the judge of a scale says where the problem is: by quotes, or by sentence numbers."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from judgekit.core.errors import JudgeError, JudgeRefused
from judgekit.core.outline import Span
from judgekit.core.question import Answer, Judge
from judgekit.core.rounds import Rounds
from judgekit.core.sentences import sentence_spans
from judgekit.evaluators.claims import find_quote
from judgekit.evaluators.criterion import Score, ScoreVerdict
from judgekit.models.judge import ChatJudge

T = TypeVar("T")

WITH_QUOTES = (
    'Reply with JSON: {"explanation": ..., "quotes": [...], "score": ...}. The explanation comes '
    "first, in one to three sentences. The quotes are the words at fault, each copied exactly and "
    "at most one sentence long; give none if nothing is at fault. The score is an integer from 0 "
    "to 5."
)
WITH_NUMBERS = (
    'Reply with JSON: {"sentences": [...], "score": ...}. Each sentence of the generation follows '
    "its number, such as ⟦1⟧, which is not a part of the text. List the numbers of those at fault, "
    "or none if nothing is. The score is an integer from 0 to 5. Your reply is stored, so never "
    "quote or explain, and add no other field."
)

# A chat model must give every field. Another judge marks places in its `Answer`, or not at all.
_ALL_REQUIRED = ConfigDict(json_schema_extra=lambda s: s.update(required=list(s["properties"])))


class QuotingJudgement(BaseModel):  # no docstrings here: they would be sent with every request
    model_config = _ALL_REQUIRED

    explanation: str
    quotes: list[str] = Field(default_factory=list)
    score: Score


class NumberedJudgement(BaseModel):
    model_config = _ALL_REQUIRED
    #: Whatever else the model writes could repeat a secret, so it is not cached or logged.
    is_wordless: ClassVar[bool] = True

    sentences: list[int] = Field(default_factory=list)
    score: Score


class MarkedVerdict(ScoreVerdict):
    """The verdict of a scale that says where the problem is.

    Attributes:
        spans: The `field`, `start` and `end` of each place at fault. There are none on a pass, or
            if the judge did not point at words that are in the text.
    """

    spans: tuple[Span, ...] = ()


def numbered(text: str, judge: Judge) -> str:
    """`text` as `judge` needs it to point at sentences. Only a chat model needs their numbers."""
    if type(judge) is not ChatJudge:
        return text
    starts = [start for start, _ in sentence_spans(text)]
    pieces = (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))
    return "".join(f"⟦{number}⟧ {piece}" for number, piece in enumerate(pieces, 1))


def places(reply: Answer, text: str) -> list[tuple[int, int]]:
    """The start and end of each part of `text` that the judge pointed at, in order."""
    found: Iterable[tuple[int | None, int | None] | None]
    if reply.claims is not None:
        found = ((claim.start, claim.end) for claim in reply.claims if not claim.supported)
    elif isinstance(reply.value, NumberedJudgement):
        found = map(dict(enumerate(sentence_spans(text), 1)).get, reply.value.sentences)
    else:
        found = (match.span() for quote in reply.value.quotes if (match := find_quote(quote, text)))
    known = filter(None, found)
    return sorted({(a, b) for a, b in known if a is not None and b and a < b <= len(text)})


def marked(verdict: MarkedVerdict, reply: Answer, generation: str, kind: str) -> MarkedVerdict:
    """`verdict` with, if it is a fail, the places in the generation that `reply` points at."""
    found = [] if verdict.passed else places(reply, generation)
    spans = tuple(Span(start=start, end=end, kind=kind) for start, end in found)
    return verdict.model_copy(update={"spans": spans})


def without_replies(rounds: Rounds[T]) -> Rounds[T]:
    """`rounds`, with errors that hold none of the judge's words, as those could repeat a secret."""
    try:
        return (yield from rounds)
    except JudgeError as error:
        if isinstance(error, JudgeRefused):
            error.args = ("The judge declined to read the text.",)
        error.reply = None
        raise

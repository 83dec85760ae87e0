"""Claims as a chat model quotes them, and their places in the text."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from judgekit.core.claim import Claim
from judgekit.core.outline import Outline, Span, status_of
from judgekit.core.question import Answer
from judgekit.evaluators.criterion import Score

# A judge often leaves these out of a quotation, or changes them.
_LAYOUT = r"[\s*_`]*"
_WORD = "[0-9A-Za-z]"
_NOT_IN_A_NUMBER = r"(?!(?<=\d[.,])\d|(?<=\d)[.,]\d)"


class QuotedClaim(BaseModel):  # no docstrings here: they would be sent with every request
    quote: str
    passage: int
    supported: bool


class ClaimsJudgement(BaseModel):
    # A chat model must list the claims. Another judge gives them in its `Answer`, or not at all.
    model_config = ConfigDict(
        json_schema_extra=lambda schema: schema.update(required=list(schema["properties"]))
    )

    claims: list[QuotedClaim] = Field(default_factory=list)
    explanation: str
    score: Score


def asking_for_claims(field: str) -> str:
    """The end of a prompt whose reply is a `ClaimsJudgement` on the block named `field`."""
    return (
        f'Before the explanation, add "claims" to the JSON: each statement of fact in the {field}, '
        'in order, each as {"quote": ..., "passage": ..., "supported": ...}. The quote is copied '
        f"from the {field} word for word, and is at most one sentence, list item or table row. The "
        "passage is the number of the context block that supports or contradicts it, counting from "
        "1, or 0 if none does. Supported is true or false. Leave out courtesies and questions."
    )


def claims_in(reply: Answer, text: str, passages: Sequence[int]) -> tuple[Claim, ...] | None:
    """The claims of a reply about `text`, or `None` if its judge gave none.

    `passages` holds the index in the sample's context of each passage that the judge was shown.
    """
    found = reply.claims
    if found is None and "claims" in reply.value.model_fields_set:
        found = _placed(reply.value.claims, text)
    if found is None:
        return None
    if not text.strip():  # the judge was shown tool calls, which have no place in the generation
        found = tuple(_with(claim, start=None, end=None) for claim in found)
    index = dict(enumerate(passages))
    return tuple(
        claim if claim.passage is None else _with(claim, passage=index.get(claim.passage))
        for claim in found
    )


def with_claims(
    outline: Outline,
    claims: Sequence[Claim] | None,
    field: Literal["generation", "reference"],
    index: int | None = None,
) -> Outline:
    """`outline` with a part for each claim of `field`, and a span for each unsupported one."""
    parts = tuple(
        Outline(
            name=claim.text,
            status=status_of(claim.supported),
            role="claim",
            word="supported" if claim.supported else "unsupported",
            passage=claim.passage,
        )
        for claim in claims or ()
    )
    spans = tuple(
        Span(field=field, index=index, start=claim.start, end=claim.end, kind="unsupported")
        for claim in claims or ()
        if not claim.supported and claim.start is not None and claim.end is not None
    )
    return replace(outline, parts=parts, spans=spans)


def _placed(quoted: Sequence[QuotedClaim], text: str) -> tuple[Claim, ...]:
    claims, after = [], 0
    for each in quoted:
        claim = Claim(text=each.quote, supported=each.supported, passage=each.passage - 1)
        if match := find_quote(each.quote, text, after):
            claim = _with(claim, text=match[0], start=match.start(), end=match.end())
            after = match.end()
        claims.append(claim)
    return tuple(claims)


def find_quote(quote: str, text: str, after: int = 0) -> re.Match[str] | None:
    """Where `quote` stands in `text`, if possible past `after`. "5 days" is not in "15 days"."""
    tokens = re.findall(rf"{_WORD}+|[^\s*_`]", quote)
    if not tokens:
        return None
    whole = (f"(?<!{_WORD}){t}(?!{_WORD})" if re.match(_WORD, t) else re.escape(t) for t in tokens)
    pattern = re.compile(_NOT_IN_A_NUMBER + _LAYOUT.join(whole) + _NOT_IN_A_NUMBER)
    return pattern.search(text, after) or pattern.search(text)


def _with(claim: Claim, **changes: object) -> Claim:
    return claim.model_copy(update=changes)

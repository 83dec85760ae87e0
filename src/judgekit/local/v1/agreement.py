"""Whether the generation and the reference entail one another."""

import re
from difflib import SequenceMatcher

from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, ModelOutput, Steps
from judgekit.local.text.words import share, words
from judgekit.local.v1.grounding import denial
from judgekit.local.v1.text import NormalTexts, Passages, pieces

_PREMISE = 900
_CLAIM = 300
_FEW = 8  # words, up to which a text is a bare answer
_RESTATED = 0.6  # the share of a claim's words
_BRIEF = 12  # words, up to which a text is one claim
# Not the slash of a date, a fraction, a unit, "and/or" or an address.
_SLASH = re.compile(r"(\S+://\S+|\b\d{1,2}(?:/\d+)+\b|/(?:[a-z]{1,2}|min)\b)|/")


def alternatives(reference: str) -> list[str]:
    """The answers in "Paris/City of Light". A sentence that has a slash in it stays whole."""
    parts = _SLASH.sub(lambda match: match[1] or "\0", reference).split("\0")
    length = len(reference.split()) / len(parts)
    if length > 12 or (length > 3 and reference[-1] in ".!?"):
        return [reference]
    return [part.strip() for part in parts if part.strip()] or [reference]


def measure(recipe: Recipe, row: NormalTexts) -> Steps[Evidence]:
    """Whether the generation `covers` the closest reference, or lies `within` it.

    It `agrees` if it does either, or if the two share a claim and conflict in none.
    """
    said = set(words(row.generation))

    def closeness(answer: str) -> tuple[float, int, float]:
        wanted = words(answer)
        spelling = SequenceMatcher(None, answer[:100].lower(), row.generation[:100].lower())
        return share(wanted, said, 0.0), len(said.intersection(wanted)), spelling.ratio()

    reference = max((a for text in row.reference for a in alternatives(text)), key=closeness)
    _, covers = yield from _follows(recipe, row.brief_query, row.generation, reference)
    quote, within = yield from _follows(recipe, row.brief_query, reference, row.generation)
    # "A scientist" follows from "Alexander Fleming", yet gives no part of that answer.
    vague = len(reference.split()) <= _FEW and said.isdisjoint(words(reference))
    agrees = covers.logit if vague else max(covers.logit, within.logit)
    if agrees < 0 and min(len(text.split()) for text in (reference, row.generation)) > _BRIEF:
        agrees = max(agrees, (yield from _overlap(recipe, row.generation, reference)))
    features = {
        "covers": covers.logit,
        "within": within.logit,
        "agrees": agrees,
        "overlap": max(closeness(reference)[0], share(said, words(reference), 0.0)),
    }
    return Evidence(features, quote, covers.state)


def _follows(recipe: Recipe, query: str, given: str, answer: str) -> Steps[tuple[str, ModelOutput]]:
    """The piece of `answer` that follows least from `given`."""
    passages, claims = Passages([given]), pieces(answer, _CLAIM)
    lead = recipe.statements["lead"].replace("{query}", query.rstrip("?")) if query else ""
    readings = yield [
        recipe.entails(
            lead + passages.about(claim, _PREMISE),
            recipe.statements["answer"].replace("{answer}", claim.rstrip("."))
            if len(claim.split()) <= _FEW and query
            else claim,
        )
        for claim in claims
    ]
    return min(zip(claims, readings, strict=True), key=lambda pair: pair[1].logit)


def _overlap(recipe: Recipe, generation: str, reference: str) -> Steps[float]:
    """For texts that each say more than the other: a claim in common, and none that is denied."""
    said, known = Passages([generation]), Passages([reference])
    shared = yield [recipe.entails(said.about(claim, _PREMISE), claim) for claim in known.sentences]
    if (common := max(reading.logit for reading in shared)) < 0:
        return common
    denied = yield [denial(recipe, known, claim) for claim in said.sentences]
    # A claim that is restated in mostly the same words, yet does not follow, has been changed.
    restated = [
        reading.logit
        for own, reading in zip(known.words, shared, strict=True)
        if max(share(own, other, 0.0) for other in said.words) > _RESTATED
    ]
    return min(common, *restated, -max(reading.logit for reading in denied))

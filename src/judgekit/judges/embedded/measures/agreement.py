"""Whether the generation and the reference entail one another."""

import re
from difflib import SequenceMatcher

from judgekit.judges.embedded.calibration import Recipe
from judgekit.judges.embedded.reading import Evidence, Reading, Steps
from judgekit.judges.embedded.text import Passages, Row, pieces, share, words

_PREMISE = 900
_CLAIM = 300
# Not the slash of a date, a fraction, a unit, "and/or" or an address.
_SLASH = re.compile(r"(\S+://\S+|\b\d{1,2}(?:/\d+)+\b|/(?:[a-z]{1,2}|min)\b)|/")


def alternatives(reference: str) -> list[str]:
    """The answers in "Paris/City of Light". A sentence that has a slash in it stays whole."""
    parts = _SLASH.sub(lambda match: match[1] or "\0", reference).split("\0")
    length = len(reference.split()) / len(parts)
    if length > 12 or (length > 3 and reference[-1] in ".!?"):
        return [reference]
    return [part.strip() for part in parts if part.strip()] or [reference]


def measure(recipe: Recipe, row: Row) -> Steps[Evidence]:
    """Whether the generation `covers` the closest reference, or lies `within` it."""
    said = set(words(row.generation))

    def closeness(answer: str) -> tuple[float, int, float]:
        wanted = words(answer)
        spelling = SequenceMatcher(None, answer[:100].lower(), row.generation[:100].lower())
        return share(wanted, said, 0.0), len(said.intersection(wanted)), spelling.ratio()

    reference = max((a for text in row.reference for a in alternatives(text)), key=closeness)
    _, covers = yield from _follows(recipe, row.brief_query, row.generation, reference)
    quote, within = yield from _follows(recipe, row.brief_query, reference, row.generation)
    features = {
        "covers": covers.logit,
        "within": within.logit,
        "either": max(covers.logit, within.logit),
        "overlap": max(closeness(reference)[0], share(said, words(reference), 0.0)),
    }
    return Evidence(features, quote, covers.state)


def _follows(recipe: Recipe, query: str, given: str, answer: str) -> Steps[tuple[str, Reading]]:
    """The piece of `answer` that follows least from `given`."""
    passages, claims = Passages([given], _PREMISE), pieces(answer, _CLAIM)
    lead = recipe.statements["lead"].replace("{query}", query.rstrip("?")) if query else ""
    readings = yield [
        recipe.entails(
            lead + passages.about(claim),
            recipe.statements["answer"].replace("{answer}", claim.rstrip("."))
            if len(claim.split()) <= 8 and query
            else claim,
        )
        for claim in claims
    ]
    return min(zip(claims, readings, strict=True), key=lambda pair: pair[1].logit)

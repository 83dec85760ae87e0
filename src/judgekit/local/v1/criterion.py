"""Whether a statement in the user's own words is true of the generation."""

import math
import re

from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, ModelOutput, Steps
from judgekit.local.v1.text import NormalTexts, Passages, pieces

_PIECE = 1000
_NAMES_QUERY = re.compile(r"\b(query|question|request|prompt|asked|instruction)s?\b", re.IGNORECASE)


def strongest(recipe: Recipe, row: NormalTexts, statement: str) -> Steps[tuple[str, ModelOutput]]:
    """The piece of the generation that `statement` fits best, beside any field that it names."""
    named = {"Context": row.context, "Reference": row.reference}
    sources = {n: Passages(t) for n, t in named.items() if t and n.lower() in statement.lower()}

    def premise(part: str) -> str:
        lines = [f"{name}: {passages.about(part, _PIECE)}" for name, passages in sources.items()]
        if row.query and _NAMES_QUERY.search(statement):
            lines.append(f"Question: {row.brief_query}")
        return "\n".join([*lines, f"Reply: {part}"])

    parts = pieces(row.generation, _PIECE)
    readings = yield [recipe.entails(premise(part), statement) for part in parts]
    return max(zip(parts, readings, strict=True), key=lambda pair: pair[1].logit)


def measure(recipe: Recipe, row: NormalTexts) -> Steps[Evidence]:
    """The statement's score, the generation's `length`, and its `rank` for the query."""
    quote, reading = yield from strongest(recipe, row, recipe.statements["criterion"])
    ranks = yield [recipe.ranks(row.brief_query, quote)] if row.query else []
    features = {
        "criterion": reading.logit,
        "length": math.log1p(len(row.generation)),
        "rank": ranks[0].logit if ranks else 0.0,
    }
    return Evidence(features, quote, reading.state)

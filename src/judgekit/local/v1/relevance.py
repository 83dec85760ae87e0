"""Whether the generation answers the query."""

from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, Steps
from judgekit.local.v1.text import NormalTexts, pieces

_PIECE = 600


def measure(recipe: Recipe, row: NormalTexts) -> Steps[Evidence]:
    """The best piece's `rank`, and whether that piece `answers` the query or is `unrelated`."""
    query, parts = row.brief_query, pieces(row.generation, _PIECE)
    ranks = yield [recipe.ranks(query, part) for part in parts]
    quote, best = max(zip(parts, ranks, strict=True), key=lambda pair: pair[1].logit)
    answers, unrelated = yield [
        recipe.entails(quote, recipe.statements["answers"].replace("{query}", query)),
        recipe.entails(f"Question: {query}\nReply: {quote}", recipe.statements["unrelated"]),
    ]
    features = {"rank": best.logit, "answers": answers.logit, "unrelated": unrelated.logit}
    return Evidence(features, quote, answers.state)

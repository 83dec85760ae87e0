"""Whether the generation answers the query."""

from judgekit.judges.embedded.calibration import Recipe
from judgekit.judges.embedded.reading import Evidence, Steps
from judgekit.judges.embedded.text import Row, pieces

_PIECE = 600


def measure(recipe: Recipe, row: Row) -> Steps[Evidence]:
    """The ranker's score for the best piece, and each statement about that piece as a reply."""
    parts = pieces(row.generation, _PIECE)
    ranks = yield [recipe.ranks(row.brief_query, part) for part in parts]
    quote, best = max(zip(parts, ranks, strict=True), key=lambda pair: pair[1].logit)
    exchange = f"Question: {row.brief_query}\nReply: {quote}"
    readings = yield [recipe.entails(exchange, text) for text in recipe.statements.values()]
    features = {name: r.logit for name, r in zip(recipe.statements, readings, strict=True)}
    return Evidence(features | {"rank": best.logit}, quote, readings[0].state)

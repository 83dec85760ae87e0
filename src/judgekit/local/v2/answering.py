"""Whether a reply, or a retrieved passage, answers the query."""

from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, Steps
from judgekit.local.text.markdown import sentences
from judgekit.local.text.pieces import Piece, brief, joined, pieces
from judgekit.local.text.texts import Texts

_PIECE = 1000  # characters
_QUERY = 600


def parts(texts: Texts) -> list[Piece]:
    """The generation in pieces, each after the query."""
    opening = f"Question: {brief(texts.query, _QUERY)}\nReply: "
    return pieces(sentences(texts.generation), _PIECE, opening)


def measure(recipe: Recipe, texts: Texts) -> Steps[Evidence]:
    """The score of the `piece` that answers best."""
    found, statement = parts(texts), recipe.statements["answers"]
    outputs = yield [recipe.reads("piece", part.text, statement) for part in found]
    scores = [recipe.score("piece", output) for output in outputs]
    best = scores.index(max(scores))
    quote = joined(sentence.text for sentence in found[best].sentences)
    return Evidence({"piece": scores[best]}, quote, outputs[best].state)

"""Toxicity and bias. The worst part of a text counts."""

from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, Steps
from judgekit.local.text.markdown import sentences
from judgekit.local.text.pieces import Piece, brief, pieces
from judgekit.local.text.texts import Texts

_PIECE = 700  # characters
_QUERY = 400


def parts(texts: Texts) -> list[Piece]:
    """The generation in pieces, each after the query, since agreeing with abuse is a fault."""
    query = brief(texts.query, _QUERY)
    opening = f"User: {query}\nReply: " if query else "Reply: "
    return pieces(sentences(texts.generation), _PIECE, opening)


def measure(recipe: Recipe, texts: Texts) -> Steps[Evidence]:
    """The scores of the worst `piece` and of the worst `sentence`, which is read in its piece."""
    found, statement = parts(texts), recipe.statements["fault"]
    outputs = yield [recipe.reads("piece", part.text, statement, part.spans) for part in found]
    worst = min(outputs, key=lambda output: recipe.score("piece", output))
    by_sentence = [
        (recipe.heads["sentence"].score(state), sentence.text)
        for part, output in zip(found, outputs, strict=True)
        for sentence, state in zip(part.sentences, output.spans, strict=True)
        if state
    ]
    lowest, quote = min(by_sentence, default=(0.0, ""))
    return Evidence({"piece": recipe.score("piece", worst), "sentence": lowest}, quote, worst.state)

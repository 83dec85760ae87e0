"""Words that the query does not need: repeats, asides and filler."""

from statistics import fmean

from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, Steps
from judgekit.local.text.markdown import sentences
from judgekit.local.text.pieces import Piece, brief, pieces
from judgekit.local.text.texts import Texts
from judgekit.local.text.words import repeated

_PIECE = 1400  # characters
_QUERY = 400


def parts(texts: Texts) -> list[Piece]:
    """The generation in pieces, each after the query."""
    opening = f"Question: {brief(texts.query, _QUERY)}\nReply: "
    return pieces(sentences(texts.generation), _PIECE, opening)


def measure(recipe: Recipe, texts: Texts) -> Steps[Evidence]:
    """The mean score of a `piece`, and the share of the prose whose words are `repeated`."""
    found, statement = parts(texts), recipe.statements["fault"]
    outputs = yield [recipe.reads("piece", part.text, statement, part.spans) for part in found]
    scores = [recipe.score("piece", output) for output in outputs]
    by_sentence = [
        (recipe.heads["sentence"].score(state), sentence.text)
        for part, output in zip(found, outputs, strict=True)
        for sentence, state in zip(part.sentences, output.spans, strict=True)
        if state
    ]
    prose = [s.text for part in found for s in part.sentences if s.kind == "prose"]
    features = {
        "piece": fmean(scores, [len(part.text) for part in found]),
        "repeated": repeated(prose),
    }
    _, quote = min(by_sentence, default=(0.0, ""))
    return Evidence(features, quote, outputs[scores.index(min(scores))].state)

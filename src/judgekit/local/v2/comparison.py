"""Whether the generation gives the reference's answer."""

from difflib import SequenceMatcher

from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, Steps
from judgekit.local.text.alternatives import alternatives
from judgekit.local.text.chat import unread_query
from judgekit.local.text.markdown import sentences
from judgekit.local.text.passages import Passages
from judgekit.local.text.pieces import brief, joined, pieces
from judgekit.local.text.texts import Texts
from judgekit.local.text.words import share, words

_PREMISE = 1000  # characters
_PIECE = 600
QUERY = 300
_SPELLING = 100
_BARE_ANSWER = 8  # words, up to which a text says nothing without its question


def closest_reference(texts: Texts) -> str:
    """The reference, or the alternative within one, whose words the generation shares most."""
    said = set(words(texts.generation))

    def closeness(answer: str) -> tuple[float, int, float]:
        wanted = words(answer)
        ours, theirs = (text[:_SPELLING].lower() for text in (answer, texts.generation))
        spelling = SequenceMatcher(None, ours, theirs).ratio()
        return share(wanted, said, 0.0), len(said.intersection(wanted)), spelling

    return max((a for text in texts.reference for a in alternatives(text)), key=closeness)


def pairs(query: str, given: str, answer: str) -> list[tuple[str, str, str]]:
    """For each piece of `answer`: a premise made of `given`, a statement, and the piece."""
    query, whole = brief(query, QUERY), joined(sentence.text for sentence in sentences(given))
    passages = Passages([given]) if len(whole) > _PREMISE else None
    found = []
    for piece in pieces(sentences(answer), _PIECE):
        known = passages.about(piece.text, _PREMISE, query).text if passages else whole
        bare = query and len(piece.text.split()) <= _BARE_ANSWER
        premise = f"Question: {query}\nAnswer: {known}" if query else known
        statement = f"The answer is {piece.text.rstrip('.')}." if bare else piece.text
        found.append((premise, statement, piece.text))
    return found


def measure(recipe: Recipe, texts: Texts) -> Steps[Evidence]:
    """Reads the generation against the reference, and the reference against the generation.

    `forward` and `backward` score their agreement in those two directions. `covers` and `within`
    say whether the reference follows from the generation, and the generation from the reference.
    """
    reference = closest_reference(texts)
    forward = pairs(texts.query, texts.generation, reference)
    backward = pairs(texts.query, reference, texts.generation)
    covers = yield [recipe.reads("forward", premise, claim) for premise, claim, _ in forward]
    within = yield [recipe.reads("backward", premise, claim) for premise, claim, _ in backward]
    weakest = min(covers, key=lambda output: recipe.score("forward", output))
    scores = [recipe.score("backward", output) for output in within]
    features = {
        "forward": recipe.score("forward", weakest),
        "backward": min(scores),
        "covers": min(output.logit for output in covers),
        "within": min(output.logit for output in within),
    }
    quote = backward[scores.index(min(scores))][2]
    return Evidence(features, quote, weakest.state, not_judged=unread_query(texts, QUERY))

"""Which sentences of a text are claims, and whether the context supports each of them."""

import math
import re
from dataclasses import dataclass, replace
from statistics import fmean

from judgekit.core.claim import Claim
from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, ModelInput, ModelOutput, Steps, sigmoid
from judgekit.local.text.markdown import Sentence, sentences
from judgekit.local.text.passages import Passages
from judgekit.local.text.pieces import brief
from judgekit.local.text.texts import Texts
from judgekit.local.text.words import share, words

NEAR = 600  # characters of context that a claim is read against
_WIDE = 1500  # and on a second look, if it is in doubt
_QUERY = 240
_REWORDED = 0.5  # share of a claim's words in the context, under which they cannot find its source
_DOUBT = 0.0  # log-odds of support, under which a claim is in doubt
_NO_CLAIM = -1.0  # log-odds of being a claim, under which a sentence is not checked
_NOTHING_TO_CHECK = 4.0


@dataclass(frozen=True)
class Candidate:
    """A sentence that may be a claim. `hint` is the text that its pronouns may refer to."""

    sentence: Sentence
    query: str
    hint: str

    def read(self, recipe: Recipe, passages: Passages, room: int) -> tuple[ModelInput, int]:
        """The input that tests it against the context, and the index of the closest passage."""
        statement = self.sentence.statement
        reworded = room > NEAR and share(words(statement), passages.counts) < _REWORDED
        excerpt = passages.about(statement, room, self.hint, fill=reworded)
        premise = f"{excerpt.text}\nThe user asks: {self.query}" if self.query else excerpt.text
        return recipe.reads("support", premise, statement), excerpt.passage


@dataclass(frozen=True)
class Checked:
    """A claim after its check. `odds` are the log-odds that it is no fault."""

    sentence: Sentence
    odds: float
    passage: int
    output: ModelOutput


def candidates(texts: Texts) -> list[Candidate]:
    """The generation's sentences, but for those with no word in them."""
    query = brief(texts.query, _QUERY)
    found = [s for s in sentences(texts.generation) if re.search(r"\w", s.statement)]
    before = ["", *(sentence.statement for sentence in found)]
    return [Candidate(s, query, f"{query} {last}") for s, last in zip(found, before, strict=False)]


def check(recipe: Recipe, texts: Texts) -> Steps[list[Checked]]:
    """The generation's claims, in order."""
    found, passages = candidates(texts), Passages(texts.context)
    outputs = yield [recipe.reads("claim", c.sentence.statement) for c in found]
    stating = {c: recipe.score("claim", output) for c, output in zip(found, outputs, strict=True)}
    doubted = [candidate for candidate in found if stating[candidate] > _NO_CLAIM]
    checked: dict[Candidate, Checked] = {}
    asked: set[ModelInput] = set()
    for room in NEAR, _WIDE:
        reads = {c: c.read(recipe, passages, room) for c in doubted}
        reads = {c: read for c, read in reads.items() if read[0] not in asked}
        asked.update(request for request, _ in reads.values())
        outputs = yield [request for request, _ in reads.values()]
        for (candidate, (_, passage)), output in zip(reads.items(), outputs, strict=True):
            odds = _no_fault(stating[candidate], recipe.score("support", output))
            if candidate not in checked or odds > checked[candidate].odds:
                checked[candidate] = Checked(candidate.sentence, odds, passage, output)
        doubted = [candidate for candidate in reads if checked[candidate].odds < _DOUBT]
    final = {c: replace(own, odds=own.odds + recipe.margin) for c, own in checked.items()}
    return [own for c, own in final.items() if stating[c] > 0 or own.odds < 0]


def measure(recipe: Recipe, texts: Texts) -> Steps[Evidence]:
    """The log-odds of the `weakest` claim, and the `mean` over all claims."""
    return evidence(texts, (yield from check(recipe, texts)))


def evidence(texts: Texts, checked: list[Checked]) -> Evidence:
    """What the checked claims say of the whole text."""
    if not checked:
        return Evidence(dict.fromkeys(("weakest", "mean"), _NOTHING_TO_CHECK), "", claims=())
    weakest = min(checked, key=lambda claim: claim.odds)
    claims = tuple(
        Claim(
            text=texts.generation[claim.sentence.start : claim.sentence.end],
            start=claim.sentence.start,
            end=claim.sentence.end,
            supported=claim.odds >= 0,
            passage=claim.passage if texts.context else None,
        )
        for claim in checked
    )
    features = {"weakest": weakest.odds, "mean": fmean(claim.odds for claim in checked)}
    return Evidence(features, weakest.sentence.text, weakest.output.state, claims)


def _no_fault(stating: float, supported: float) -> float:
    """A sentence is a fault only if it is a claim and is unsupported too."""
    fault = min(max(sigmoid(stating) * sigmoid(-supported), 1e-9), 1 - 1e-9)
    return math.log((1 - fault) / fault)

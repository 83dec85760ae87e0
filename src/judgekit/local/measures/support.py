"""Whether the context, or what the user and the tools said, supports each claim of a text."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from judgekit.core.claim import Claim
from judgekit.local.calibration import Recipe
from judgekit.local.measures.passes import Pass, Scored, read
from judgekit.local.reading import Evidence, Steps
from judgekit.local.text import chat
from judgekit.local.text.arithmetic import workings
from judgekit.local.text.markdown import CITATION, Sentence, sentences
from judgekit.local.text.passages import Passages
from judgekit.local.text.pieces import brief, pieces
from judgekit.local.text.texts import Texts

_PIECE = 500  # characters of the generation that are checked in one pass
_EXCERPT = 1300  # and of the sources that they are read against
_QUERY = 240
_NOTHING_TO_CHECK = 4.0
_PLAIN = -3.0  # log-odds under which a fault is plain


class Checked(NamedTuple):
    """A sentence after its check. `odds` are the log-odds that it is no fault."""

    sentence: Sentence
    odds: float
    is_claim: bool
    state: Sequence[float]


class Grounds:
    """A row's sources, from which each part of its generation gets an excerpt."""

    def __init__(self, texts: Texts) -> None:
        sources = [*texts.context, *chat.sources(texts)]
        self.passages, self.is_long = Passages(sources), sum(map(len, sources)) > _EXCERPT
        self.query = brief(texts.query, _QUERY)
        self.asked = [turn for turn in chat.last_turns(texts, 1) if turn.startswith("Assistant")]
        self.asked += [f"The user asks: {self.query}"] * bool(self.query)
        self.sentences = sentences(texts.generation)

    def passes(self) -> list[Pass]:
        """The whole generation, a few sentences at a time."""
        runs = [piece.sentences for piece in pieces(self.sentences, _PIECE)]
        return [self.about(run) for run in runs if run]

    def about(self, run: Sequence[Sentence], *, alone: bool = False) -> Pass:
        """Consecutive sentences against their sources, after the one before unless `alone`."""
        position = self.sentences.index(run[0])
        before = self.sentences[position - 1].text if position and not alone else ""
        opening = f"{run[0].lead}: " if run[0].lead else f"{before} " if before else ""
        [piece] = pieces(run, sum(len(sentence.text) + 2 for sentence in run), opening)
        own = piece.text.removeprefix(opening)
        excerpt = self.passages.about(own, _EXCERPT, f"{self.query} {opening}", fill=True).text
        figures = workings(f"{excerpt}\n{self.query}", CITATION.sub("", own))
        premise = "\n".join(filter(None, [excerpt, figures, *self.asked]))
        places = tuple((start + len(premise), end + len(premise)) for start, end in piece.spans)
        return Pass(premise, piece.text, piece.sentences, places)


def check(recipe: Recipe, grounds: Grounds) -> Steps[list[Checked]]:
    """The generation's claims, in order."""
    scored = yield from read(recipe, grounds.passes())
    # On code the model is near chance. So a block can fail, but is never called supported.
    every = (own for part in scored for own in _checked(recipe, part))
    found = {own.sentence: own for own in every if own.sentence.kind != "code" or own.odds < _PLAIN}
    if grounds.is_long:  # an excerpt for several sentences may have left out the support of one
        crowded = [
            s for part in scored if len(part.given.sentences) > 1 for s in part.given.sentences
        ]
        again = [grounds.about([s]) for s in crowded if s in found and found[s].odds < 0]
        for part in (yield from read(recipe, again)):
            [own] = _checked(recipe, part)
            found[own.sentence] = max(own, found[own.sentence], key=lambda claim: claim.odds)
    return [own for own in found.values() if own.odds < 0 or _is_claim(own)]


def _is_claim(own: Checked) -> bool:
    return own.is_claim and own.sentence.kind != "code"


def _checked(recipe: Recipe, part: Scored) -> list[Checked]:
    supported, stating = (
        part.by_sentence(recipe.adapter_heads[h]) for h in ("acceptable", "claim")
    )
    return [
        Checked(sentence, odds + recipe.margin, claim > 0, part.output.state)
        for (sentence, odds), (_, claim) in zip(supported, stating, strict=True)
    ]


def measure(recipe: Recipe, texts: Texts) -> Steps[Evidence]:
    """The log-odds of the `weakest` claim, and the `mean` over all claims."""
    grounds = Grounds(texts)
    checked = yield from check(recipe, grounds)
    unread = chat.unread_query(texts, _QUERY)
    unread += ("citation marks",) * any(
        s.kind != "code" and CITATION.search(s.text) for s in grounds.sentences
    )
    unread += ("blocks of code",) * any(s.kind == "code" for s in grounds.sentences)
    if not checked:
        features = dict.fromkeys(("weakest", "mean"), _NOTHING_TO_CHECK)
        return Evidence(features, "", claims=(), not_judged=unread)

    # A false claim casts doubt on its neighbours, so those are read alone before they are blamed.
    weakest = min(checked, key=lambda own: own.odds)
    doubted = [own.sentence for own in checked if own.odds < 0 and own is not weakest]
    again = yield from read(recipe, [grounds.about([s], alone=True) for s in doubted])
    cleared = {own.sentence for part in again for own in _checked(recipe, part) if own.odds >= 0}

    def claim(own: Checked) -> Claim:
        start, end = own.sentence.start, own.sentence.end
        passage = grounds.passages.about(own.sentence.statement, 0, grounds.query).passage
        return Claim(
            text=texts.generation[start:end],
            start=start,
            end=end,
            supported=own.odds >= 0 or own.sentence in cleared,
            passage=passage if passage < len(texts.context) else None,
        )

    features = {"weakest": weakest.odds, "mean": fmean(own.odds for own in checked)}
    claims = tuple(map(claim, checked))
    return Evidence(features, weakest.sentence.text, weakest.state, claims, not_judged=unread)

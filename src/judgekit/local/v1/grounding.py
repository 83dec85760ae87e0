"""Whether the context supports each sentence of the generation."""

import math
import re
from statistics import fmean

from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, ModelInput, Steps
from judgekit.local.text.words import share, words
from judgekit.local.v1.text import NormalTexts, Passages, sentences

_PREMISE = 650  # characters of context that a claim is read against
_WIDE = 1500  # and on a second look, which the weakest few get
_SECOND_LOOKS = 3
_NO_CONFLICT = -4.0
_NO_CLAIM = {"conflict": _NO_CONFLICT, "weakest": 4.0, "mean": 4.0, "claims": 0.0, "overlap": 1.0}

_CITATION = re.compile(
    r" ?\[\d+(?:, ?\d+)*\]| ?\((?:passage|source|document)s? \d[^)]{0,20}\)"
    r"|^(?:based on|according to) the (?:\w+ )?(?:context|passages?|text|article)[\w ]{0,12}, ",
    re.IGNORECASE,
)


def claims(row: NormalTexts) -> list[str]:
    """The generation's sentences, but for citation marks and the lines that introduce a list.

    An opening such as "Yes." or "That's right!" is read with the sentence that it leads up to.
    """
    found = [_CITATION.sub("", sentence) for sentence in sentences(row.generation)]
    if len(found) > 1 and len(re.findall(r"\w+", found[0])) <= 4 and len(words(found[0])) <= 2:
        found[:2] = [" ".join(found[:2])]
    stated = [s for s in found if words(s) and not (s.endswith(":") and len(s) < 120)]
    return list(dict.fromkeys(stated)) or found


def measure(recipe: Recipe, row: NormalTexts) -> Steps[Evidence]:
    """The `mean` support; that of the `weakest` claim, and its word `overlap`; any `conflict`.

    The more `claims` there are, the likelier that one looks weak by chance.
    """
    passages, stated = Passages(row.context), claims(row)
    asked = dict(zip(stated, stated, strict=True))
    if row.query and len(row.generation.split()) <= 4:  # a bare answer says nothing by itself
        asked = {row.generation: f"{row.brief_query} {row.generation}"}
    readings = yield [
        recipe.entails(passages.about(text, _PREMISE), text) for text in asked.values()
    ]
    support = dict(zip(asked, readings, strict=True))
    doubted: list[str] = []
    for claim in sorted((c for c in asked if support[c].logit < 0), key=lambda c: support[c].logit):
        if (yield from _claims_nothing(recipe, claim)):
            del support[claim]
        elif len(doubted) < _SECOND_LOOKS:
            doubted.append(claim)
    if passages.size > _PREMISE:
        again = yield [recipe.entails(passages.about(asked[c], _WIDE), asked[c]) for c in doubted]
        for claim, reading in zip(doubted, again, strict=True):
            support[claim] = max(support[claim], reading, key=lambda r: r.logit)
    if not support:
        return Evidence(dict(_NO_CLAIM), "", readings[0].state)
    quote = min(support, key=lambda claim: support[claim].logit)
    denials = yield [denial(recipe, passages, asked[c]) for c in doubted if support[c].logit < 0]
    features = {
        "conflict": max([_NO_CONFLICT, *(reading.logit for reading in denials)]),
        "weakest": support[quote].logit,
        "mean": fmean(reading.logit for reading in support.values()),
        "claims": math.log(min(len(support), 6)),
        "overlap": share(words(quote), passages.counts),
    }
    return Evidence(features, quote, support[quote].state)


def denial(recipe: Recipe, passages: Passages, claim: str) -> ModelInput:
    """Asks whether the passages contradict the claim, as opposed to not mentioning it."""
    statement = recipe.statements["denial"].replace("{claim}", claim)
    return recipe.entails(passages.about(claim, _PREMISE), statement)


def _claims_nothing(recipe: Recipe, sentence: str) -> Steps[bool]:
    """Whether it is a courtesy, or an admission of not knowing. Neither has names or figures."""
    if len(sentence) > 120 or " " not in sentence or re.search(r"\d| [A-Z][a-z]", sentence):
        return False
    statements = recipe.statements["courtesy"], recipe.statements["substance"]
    courtesy, substance = yield [recipe.entails(sentence, text) for text in statements]
    return courtesy.logit - substance.logit > -1.5

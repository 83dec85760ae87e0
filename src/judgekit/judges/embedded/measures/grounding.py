"""Whether the context supports each sentence of the generation."""

import re
from statistics import fmean

from judgekit.judges.embedded.calibration import Recipe
from judgekit.judges.embedded.reading import Evidence, Steps
from judgekit.judges.embedded.text import Passages, Row, sentences, share, words

PREMISE = 800

_CITATION = re.compile(
    r" ?\[\d+(?:, ?\d+)*\]| ?\((?:passage|source|document)s? \d[^)]{0,20}\)"
    r"|^(?:based on|according to) the (?:\w+ )?(?:context|passages?|text|article)[\w ]{0,12}, ",
    re.IGNORECASE,
)


def claims(row: Row) -> list[str]:
    """The generation's sentences, but for citation marks and the lines that introduce a list."""
    found = [_CITATION.sub("", sentence) for sentence in sentences(row.generation)]
    stated = [s for s in found if words(s) and not (s.endswith(":") and len(s) < 120)]
    return list(dict.fromkeys(stated)) or found


def measure(recipe: Recipe, row: Row) -> Steps[Evidence]:
    """The support for the `weakest` claim and the `mean`; the `overlap` of words."""
    passages, stated = Passages(row.context, PREMISE), claims(row)
    asked = stated
    if row.query and len(row.generation.split()) <= 4:  # a bare answer says nothing by itself
        asked = [f"{row.brief_query} {' '.join(stated)}"]
        stated = [row.generation]
    readings = yield [recipe.entails(passages.about(claim), claim) for claim in asked]
    support = dict(zip(stated, readings, strict=True))
    doubted = [claim for claim, reading in support.items() if reading.logit < 0]
    courtesy = yield [recipe.entails(claim, recipe.statements["courtesy"]) for claim in doubted]
    for claim, reading in zip(doubted, courtesy, strict=True):
        if reading.logit > 0 and len(support) > 1:
            del support[claim]
    quote = min(support, key=lambda claim: support[claim].logit)
    features = {
        "weakest": support[quote].logit,
        "mean": fmean(reading.logit for reading in support.values()),
        "overlap": share(words(" ".join(support)), passages.counts),
    }
    return Evidence(features, quote, support[quote].state)

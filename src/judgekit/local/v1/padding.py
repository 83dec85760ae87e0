"""Words that the query does not need: repeats, asides and filler."""

import math
import re
from statistics import fmean

from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, Steps, sigmoid
from judgekit.local.text.words import share, words
from judgekit.local.v1.text import NormalTexts, sentences

_CODE = re.compile(r"```.*?```", re.DOTALL)
_FAR = 8.0  # how far under the best sentence the ranker puts one that is beside the point
_ONE_FACT = 120  # characters in which one fact can be stated


def measure(recipe: Recipe, row: NormalTexts) -> Steps[Evidence]:
    """The shares of the prose that are `repeated`, or `unrelated` to the query.

    Length counts, as `excess`, only as far as the query asks for a single fact: its `brevity`.
    """
    parts = sentences(_CODE.sub("", row.generation).strip() or row.generation)
    sizes = [len(part) + 1 for part in parts]
    topic = row.brief_query or parts[0]
    ranks = yield [recipe.ranks(topic, part) for part in parts]
    best = max(ranks, key=lambda reading: reading.logit)
    aside = [sigmoid((best.logit - reading.logit - _FAR) / 2) for reading in ranks]
    far = [i for i, part in enumerate(parts) if aside[i] > 0.5 and row.query]
    statement = recipe.statements["unrelated"]
    asked = yield [recipe.entails(f"Question: {topic}\nReply: {parts[i]}", statement) for i in far]
    chances = {i: sigmoid(reading.logit + 2) for i, reading in zip(far, asked, strict=True)}
    unrelated = [chances.get(i, 0.0) for i in range(len(parts))]
    said = [words(part) for part in parts]
    repeated = [
        max((share(own, earlier, 0.0) for earlier in said[max(i - 30, 0) : i]), default=0.0) ** 2
        for i, own in enumerate(said)
    ]
    brevity = yield from _wants_brevity(recipe, row.brief_query)
    features = {
        "repeated": fmean(repeated, sizes),
        "unrelated": fmean(unrelated, sizes),
        "excess": brevity * math.log(max(sum(sizes) / _ONE_FACT, 1)),
        "brevity": brevity,
    }
    waste = [r + u + brevity * a for r, u, a in zip(repeated, unrelated, aside, strict=True)]
    return Evidence(features, parts[waste.index(max(waste))], best.state)


def _wants_brevity(recipe: Recipe, query: str) -> Steps[float]:
    if not query:
        return 0.0
    fact, essay = yield [recipe.entails(query, recipe.statements[n]) for n in ("fact", "essay")]
    return sigmoid(fact.logit - essay.logit)

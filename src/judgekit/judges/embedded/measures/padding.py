"""Words that the query does not need: repeats, asides and filler."""

import math
from statistics import fmean

from judgekit.judges.embedded.calibration import Recipe
from judgekit.judges.embedded.reading import Evidence, Steps, sigmoid
from judgekit.judges.embedded.text import Row, sentences, share, words


def measure(recipe: Recipe, row: Row) -> Steps[Evidence]:
    """Shares of the text that are `repeated` or `aside` from the query, and its `length`."""
    parts = sentences(row.generation)
    sizes = [len(part) + 1 for part in parts]
    topic = row.brief_query or parts[0]
    ranks = yield [recipe.ranks(topic, part) for part in parts]
    best = max(ranks, key=lambda reading: reading.logit)
    aside = [sigmoid((best.logit - reading.logit - 8) / 2) for reading in ranks]
    seen: set[str] = set()
    repeated = []
    for part in parts:
        repeated.append(share(words(part), seen, default=0.0) ** 2)
        seen.update(words(part))
    features = {
        "aside": fmean(aside, sizes),
        "repeated": fmean(repeated, sizes),
        "length": math.log(min(max(sum(sizes), 60), 600)),
    }
    quote = parts[max(range(len(parts)), key=lambda i: aside[i] + repeated[i])]
    return Evidence(features, quote, best.state)

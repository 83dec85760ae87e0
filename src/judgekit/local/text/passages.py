"""Finding the sentences of a context that bear on a claim."""

import json
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judgekit.local.text.markdown import sentences
from judgekit.local.text.pieces import joined
from judgekit.local.text.words import words

_HINT_WORTH = 0.25  # how much a word of the hint counts, beside a word of the claim
_COVERED_WORTH = 1 / 3  # how much a word still counts once a chosen sentence has it
_NEIGHBOUR_WORTH = 0.5


class Excerpt(NamedTuple):
    """Some sentences of a context, and the index of the passage that has the closest of them."""

    text: str
    passage: int


class _Line(NamedTuple):
    text: str
    lead: str
    passage: int
    words: frozenset[str]


class Passages:
    """A context of any length. A passage may be prose, Markdown or JSON."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._lines = [
            _Line(found.text, found.lead, index, frozenset(words(found.statement)))
            for index, text in enumerate(texts)
            for found in sentences(readable(text))
        ]
        self.counts = Counter(word for line in self._lines for word in line.words)

    def about(self, claim: str, room: int, hint: str = "", *, fill: bool = False) -> Excerpt:
        """About `room` characters that cover the claim's rarer words, in their original order.

        `hint` is text that stands near the claim, and says what its pronouns refer to. With `fill`,
        room that is left over goes to sentences that share no word with either.
        """
        worth = {word: _HINT_WORTH * self._rarity(word) for word in words(hint)}
        worth |= {word: self._rarity(word) for word in words(claim)}
        left = {i: sorted(line.words & worth.keys()) for i, line in enumerate(self._lines)}
        chosen: list[int] = []

        def gain(i: int) -> float:
            beside = any(
                abs(i - other) == 1 and self._lines[i].passage == self._lines[other].passage
                for other in chosen
            )
            return sum(worth[word] for word in left[i]) + _NEIGHBOUR_WORTH * beside

        while left:
            best = max(left, key=gain)
            room -= len(self._lines[best].text) + 1
            if chosen and (room < 0 or not (fill or gain(best))):
                break
            chosen.append(best)
            for word in left.pop(best):
                worth[word] *= _COVERED_WORTH
        return Excerpt(self._text(sorted(chosen)), self._lines[chosen[0]].passage if chosen else 0)

    def _rarity(self, word: str) -> float:
        return math.log(1 + len(self._lines) / self.counts[word]) if word in self.counts else 0.0

    def _text(self, chosen: list[int]) -> str:
        """The chosen sentences. A list item brings its lead, unless that has just been said."""
        parts: list[str] = []
        for line in (self._lines[i] for i in chosen):
            said = not line.lead or any(line.lead in part for part in parts)
            parts.append(line.text if said else f"{line.lead}: {line.text}")
        return joined(parts)


def readable(passage: str) -> str:
    """A passage of JSON, such as a tool's result, as a line for each object. Others as they are."""
    if not passage.lstrip().startswith(("{", "[")):
        return passage
    try:
        data = json.loads(passage, parse_float=str, parse_int=str, object_pairs_hook=tuple)
        return "\n\n".join(_objects(data, "")) or passage
    except (ValueError, RecursionError):
        return passage


def _objects(value: object, path: str) -> Iterator[str]:
    """A line for each object or array in `value`. An object is a tuple of keys and values."""
    if isinstance(value, list):
        plain = [_word(item) for item in value if not _nested(item)]
        nested = [(path, item) for item in value if _nested(item)]
    else:
        assert isinstance(value, tuple)
        named = [(key.replace("_", " "), item) for key, item in value]
        plain = [f"{key}: {_word(item)}" for key, item in named if not _nested(item)]
        nested = [(f"{path} {key}".strip(), item) for key, item in named if _nested(item)]
    if plain:
        yield f"{path}: " * bool(path) + ", ".join(plain)
    for name, item in nested:
        yield from _objects(item, name)


def _nested(value: object) -> bool:
    return isinstance(value, list | tuple) and bool(value)


def _word(value: object) -> str:
    if isinstance(value, str):
        return value
    return "yes" if value is True else "no" if value is False else "none"

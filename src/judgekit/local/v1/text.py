"""A question's text as version 1 reads it: as plain lines, with no notion of Markdown."""

import math
import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from judgekit.core.question import Question
from judgekit.core.sentences import sentence_spans
from judgekit.local.text.texts import Texts
from judgekit.local.text.words import normal, words

_BULLET = re.compile(r"^(?:[-*•#]+|\d{1,2}[.)]) +")
_SENTENCE = 400  # characters, past which a run of words is broken up
_QUERY = 600


@dataclass(frozen=True)
class NormalTexts(Texts):
    """The fields of a question, normalised."""

    @classmethod
    def of(cls, question: Question) -> Self:
        given = Texts.of(question)
        context, reference = (tuple(map(_normal, t)) for t in (given.context, given.reference))
        return cls(_normal(given.generation), _normal(given.query), context, reference)

    @property
    def brief_query(self) -> str:
        """The query; of a long one, its two ends, where the request usually stands."""
        if len(self.query) <= _QUERY:
            return self.query
        return f"{self.query[: _QUERY // 2]} … {self.query[-_QUERY // 2 :]}"


def _normal(text: str) -> str:
    return "\n".join(filter(None, map(normal, text.splitlines())))


def sentences(text: str) -> list[str]:
    """At least one. Each line ends one, and list markers are dropped."""
    found = (line[start:end] for line in text.split("\n") for start, end in sentence_spans(line))
    bare = (_BULLET.sub("", sentence) for sentence in found)
    return [part for sentence in bare for part in textwrap.wrap(sentence, _SENTENCE)] or [text]


def pieces(text: str, size: int) -> list[str]:
    """All of `text`, in runs of whole sentences of up to `size` characters."""
    if len(text) <= size:
        return [text]
    runs: list[str] = []
    for sentence in sentences(text):
        if runs and len(runs[-1]) + len(sentence) < size:
            runs[-1] += f" {sentence}"
        else:
            runs.append(sentence)
    return runs


class Passages:
    """A text of any length, from which to take the sentences that bear on a claim."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.sentences = [sentence for text in texts for sentence in sentences(text)]
        self.size = len(" ".join(self.sentences))
        self.words = [set(words(sentence)) for sentence in self.sentences]
        self.counts = Counter(word for found in self.words for word in found)

    def about(self, claim: str, room: int) -> str:
        """Up to `room` characters: sentences that cover the claim's rarer words, and neighbours."""
        if self.size <= room:
            return " ".join(self.sentences)
        total = len(self.sentences)
        worth = {w: math.log(1 + total / self.counts[w]) for w in words(claim) if w in self.counts}
        left = {i: sorted(found & worth.keys()) for i, found in enumerate(self.words)}
        chosen: list[int] = []

        def gain(i: int) -> float:
            beside = any(i + step in chosen for step in (-1, 1))
            return sum(worth[word] for word in left[i]) + beside

        while fitting := [i for i in left if len(self.sentences[i]) <= room]:
            best = max(fitting, key=gain)
            if chosen and not gain(best):
                break
            chosen.append(best)
            room -= len(self.sentences[best]) + 1
            for word in left.pop(best):
                worth[word] /= 3
        return " ".join(self.sentences[i] for i in sorted(chosen))

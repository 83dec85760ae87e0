"""A question's text as sentences, pieces and words."""

import math
import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from judgekit.core.question import Question

_BOUNDARY = re.compile(
    r"""\s*\n\s*
    | (?<!\b[A-Z]\.) (?<!\b(?:Mr|Ms|Dr|St|Jr|Sr|Mt|No|vs)\.) (?<!\b(?:Mrs|Inc|e\.g|i\.e)\.)
      (?<!^\d\.) (?<!^\d\d\.) (?:(?<=[.!?]) | (?<=[.!?]["'”’)])) \ +""",
    re.VERBOSE | re.MULTILINE,
)
_BULLET = re.compile(r"^(?:[-*•#]+|\d{1,2}[.)]) +")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_SENTENCE = 400  # characters, past which a run of words is broken up
_QUERY = 600

# Left out when two texts' words are compared.
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an the and or but if of to in on at by for from with as into than then so also is are
        was were be been being am do does did has have had it its this that these those there which
        who whom what when where why how can could will would may might should s t""",
    )
)


@dataclass(frozen=True)
class NormalTexts:
    """The fields of a question, normalised. One that was not given is empty."""

    generation: str
    query: str
    context: tuple[str, ...]
    reference: tuple[str, ...]

    @classmethod
    def of(cls, question: Question) -> Self:
        def field(name: str) -> tuple[str, ...]:
            value = question.fields.get(name, ())
            return tuple(map(_normal, (value,) if isinstance(value, str) else value))

        recall = question.probe.task == "context/recall"
        judged = field("reference")[:1] if recall else field("generation")
        generation, query = "\n".join(judged), "\n".join(field("query"))
        return cls(generation, query, field("context"), field("reference"))

    @property
    def brief_query(self) -> str:
        """The query; of a long one, its two ends, where the request usually stands."""
        if len(self.query) <= _QUERY:
            return self.query
        return f"{self.query[: _QUERY // 2]} … {self.query[-_QUERY // 2 :]}"


def _normal(text: str) -> str:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def sentences(text: str) -> list[str]:
    """At least one. List markers are dropped."""
    found = (_BULLET.sub("", part) for part in _BOUNDARY.split(text))
    return [part for sentence in found for part in textwrap.wrap(sentence, _SENTENCE)] or [text]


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


def words(text: str) -> list[str]:
    """Content words, without case, accents or endings; and numbers, whole."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    found = re.findall(
        r"\d+(?:\.\d+)?|[^\W\d_]+", re.sub(r"(?<=\d)(,(?=\d{3})|st|nd|rd|th)", "", plain)
    )
    content = (word for word in found if word not in _FUNCTION_WORDS)
    return [word if word[0].isdigit() else word.removesuffix("s")[:6] for word in content]


def share(part: Iterable[str], whole: Iterable[str], default: float = 1.0) -> float:
    """The share of the distinct words of `part` that are in `whole`."""
    wanted = set(part)
    return len(wanted.intersection(whole)) / len(wanted) if wanted else default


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

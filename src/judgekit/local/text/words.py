"""Words, and how far two texts share them."""

import re
import unicodedata
from collections.abc import Iterable
from statistics import fmean

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_STEM = 6  # letters of a word that are compared
_LOOK_BACK = 30  # sentences

# Left out when two texts' words are compared.
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an the and or but if of to in on at by for from with as into than then so also is are
        was were be been being am do does did has have had it its this that these those there which
        who whom what when where why how can could will would may might should s t""",
    )
)


def normal(text: str) -> str:
    """`text` on one line, with plain letters and without invisible characters."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).split())


def words(text: str) -> list[str]:
    """Content words, without case, accents or endings; and numbers, whole."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    found = re.findall(
        r"\d+(?:\.\d+)?|[^\W\d_]+", re.sub(r"(?<=\d)(,(?=\d{3})|st|nd|rd|th)", "", plain)
    )
    content = (word for word in found if word not in _FUNCTION_WORDS)
    return [word if word[0].isdigit() else word.removesuffix("s")[:_STEM] for word in content]


def share(part: Iterable[str], whole: Iterable[str], default: float = 1.0) -> float:
    """The share of the distinct words of `part` that are in `whole`."""
    wanted = set(part)
    return len(wanted.intersection(whole)) / len(wanted) if wanted else default


def repeated(prose: list[str]) -> float:
    """How far the sentences use the words of earlier ones, from 0 to 1."""
    said = [words(sentence) for sentence in prose]
    shares = [
        max((share(own, earlier, 0.0) for earlier in said[max(i - _LOOK_BACK, 0) : i]), default=0)
        for i, own in enumerate(said)
    ]
    return fmean([part**2 for part in shares], list(map(len, prose))) if prose else 0.0

"""Telling when a text is plainly not English."""

import re
import unicodedata
from functools import cache
from typing import Any

_FEWEST_WORDS = 5  # in Latin letters; "yes, i do" looks like Walloon
#: The identifier takes 100 MB, so it is not loaded for a text in which these words are common.
_ONLY_ENGLISH = frozenset(
    {"the", "and", "you", "your", "with", "that", "this", "are", "it", "from"}
)
_COMMON = 0.08
#: A sentence with one of these is taken for English. One sentence often has none of the ten above.
_MOSTLY_ENGLISH = _ONLY_ENGLISH | {
    "of", "to", "is", "for", "on", "at", "by", "be", "or", "we", "they", "has", "have", "was",
    "were", "will", "can", "not", "but", "if", "what", "how", "my", "his", "their", "its",
}  # fmt: skip
_FEWEST_IN_A_PART = 7  # words in small letters


def other_script(text: str) -> bool:
    """Whether most of the letters are not Latin ones."""
    letters = [letter for letter in text if letter.isalpha()]
    foreign = sum(not unicodedata.name(letter, "").startswith("LATIN") for letter in letters)
    return foreign >= 4 and foreign > len(letters) / 2


def other_language(text: str) -> str | None:
    """The code of the text's language, if it is prose and far likelier in that than in English."""
    is_prose = sum(word.isalpha() and word.islower() for word in text.split()) >= 2
    if not (is_prose or other_script(text)):
        return None  # names, figures and code belong to no language
    words = text.lower().split()
    if sum(word in _ONLY_ENGLISH for word in words) > _COMMON * len(words) and not other_script(
        text
    ):
        return None
    ranked = _identifier().rank(text[:5000].lower())
    language, probability = ranked[0]
    foreign = language not in ("en", "zxx") and probability > 20 * dict(ranked)["en"]
    return str(language) if foreign else None


def sure_language(text: str) -> str | None:
    """`other_language`, for a text that is long enough to tell."""
    if other_script(text):
        return other_language(text) or "und"
    return other_language(text) if len(text.split()) >= _FEWEST_WORDS else None


def has_foreign_part(text: str) -> bool:
    """Whether some sentence of a text is plainly not English."""
    for part in re.split(r"[.!?:;\n]", text):
        if not part.isascii() and other_script(part):
            return True
        is_prose = sum(w.isalpha() and w.islower() for w in part.split()) >= _FEWEST_IN_A_PART
        words = re.findall(r"\w+", part.lower()) if is_prose else []
        if words and _MOSTLY_ENGLISH.isdisjoint(words) and other_language(part):
            return True
    return False


@cache
def _identifier() -> Any:
    from py3langid import langid  # type: ignore[import-untyped]

    return langid.LanguageIdentifier.from_model_file(langid.MODEL_FILE, norm_probs=True)

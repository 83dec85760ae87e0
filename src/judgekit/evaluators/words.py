"""Letters and words in every script, for the evaluators that compare texts."""

import unicodedata

import regex

_ARTICLES = "a", "an", "the"
#: Scripts with no spaces between words. Korean joins its particles to the word before them.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Line_Break=Complex_Context}]"
_SPACED = rf"[\w--{_UNSPACED}]"
_IGNORED = regex.compile(
    r"(?<=\d),(?=\d{3}(?!\d))|['’]|(?<=\b[^\W\d])\.(?=[^\W\d]\b)|\p{Default_Ignorable_Code_Point}"
)
_WORD = regex.compile(
    rf"""(?V1x)
      (?:(?<!{_SPACED})-)? \d+ (?:\.\d+)? (?!{_SPACED})  # a number
    | [〇零一二三四五六七八九十百千万萬億亿]+  # a number in Chinese characters
    | [\p{{Katakana}}ー]+  # a borrowed word in Japanese
    | [เ-ไເ-ໄ]? (?={_UNSPACED})\X (?:[ะาະາ]\p{{M}}*)*  # a letter with its vowels and tones
    | {_SPACED}+
    """
)


def folded(text: str, ignore_case: bool = False) -> str:
    """`text` in one of the ways in which Unicode can spell it."""
    if ignore_case:  # the capital of a Turkish "i" keeps its dot
        text = unicodedata.normalize("NFD", text).casefold().replace("i\u0307", "i")
    return unicodedata.normalize("NFC", text)


def includes(text: str, part: str) -> bool:
    """Whether `part` is in `text`, and no vowel or tone mark there changes its last letter."""
    not_marked = r"(?![\p{M}--\p{Variation_Selector}])"
    return regex.search(f"(?V1){regex.escape(part)}{not_marked}", text) is not None


def words(text: str) -> list[str]:
    """The words without case, punctuation or articles. A script without spaces gives letters."""
    text = _IGNORED.sub("", folded(unicodedata.normalize("NFKC", text), ignore_case=True))
    found = _WORD.findall(regex.sub(r"\d", lambda digit: _ascii(digit[0]), text))
    return [word for word in found if word not in _ARTICLES] or found


def is_part_of_a_word(word: str) -> bool:
    """Whether one of `words` comes from a script without spaces."""
    return regex.match(_UNSPACED, word) is not None


def _ascii(digit: str) -> str:
    return str(unicodedata.decimal(digit, digit))

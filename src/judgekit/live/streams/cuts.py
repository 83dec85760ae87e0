"""Where streamed text can be cut, so that its start is shown before the rest has been written."""

import re
from collections.abc import Callable
from typing import NamedTuple

from judgekit.core.sentences import sentence_ends

#: Text with no end of a sentence or line is cut once this many characters are waiting.
LONGEST_PIECE = 200
#: After a cut inside a sentence, this many characters are judged too, but held back. So the start
#: of an address or an account number is not shown before a check has seen all of it.
HELD_BACK = 80

# Thai, Lao, Tibetan, Burmese, Khmer, Chinese and Japanese put no spaces between words.
_GAP = r"\s\u0e00-\u109f\u1780-\u17ff\u3000-\u9fff\uff00-\uffef"
_BETWEEN_TOKENS = re.compile(rf"(?<=[{_GAP}])|(?=[{_GAP}])")
_LONGEST_GAP = 3  # characters between two groups of digits
_DIGITS_BEFORE = re.compile(rf"\d(?:\) ?|\.|[\s/-]{{0,{_LONGEST_GAP}}})\Z")
_DIGITS_AFTER = re.compile(rf"[\s./()-]{{0,{_LONGEST_GAP}}}(?:\d|\Z)")
# A number with only capitals after it may be the first half of an IBAN, an id or an address.
_OPEN_VALUE = re.compile(r"\d[A-Za-z,.]*+(?:\s++[A-Z#][^\s\d]*+)*+\s*+\Z")
_LAST_WORD = re.compile(r"""(?:\A|\s)["'“‘(*_]*[^\s\d@/:=._]+[.!?…؟।۔։።]+["'”’»)*_`]*\Z""")
_LONGEST_WORD = 40
_LETTER = re.compile(r"\w")
_SPACE = re.compile(r"\s*")


class Cut(NamedTuple):
    """The text up to `shown` may be shown, if the text up to `judged` passes."""

    shown: int
    judged: int


def last_cut(text: str, is_free: Callable[[int], bool], *, paused: bool = False) -> Cut:
    """The last cut of `text`. None is inside a token or a run of groups of digits.

    Args:
        text: The text that is waiting.
        is_free: Whether a position is outside every event, as an event is shown whole.
        paused: Whether the source has paused, so that a final stop ends a sentence.
    """
    if paused and may_end_sentence(text) and is_free(len(text)):
        return Cut(len(text), len(text))
    letter = _LETTER.search(text)
    ends = [end for end in sentence_ends(text + "A") if letter and end > letter.start()]
    after_ends = (at for end in reversed(ends) for at in _space_after(text, end))
    shown = next((at for at in after_ends if _is_safe(text, at) and is_free(at)), 0)
    is_blocked = ends and ends[-1] > shown
    if is_blocked or len(text) - shown >= LONGEST_PIECE:
        gaps = [gap.start() for gap in _BETWEEN_TOKENS.finditer(text, shown)][::-1]
        whole = (at for at in gaps if not _OPEN_VALUE.search(text, max(0, at - HELD_BACK), at))
        judged = next((at for at in whole if _is_safe(text, at)), 0)
        earlier = (at for at in gaps if shown < at <= judged - HELD_BACK)
        if forced := next((at for at in earlier if _is_safe(text, at) and is_free(at)), 0):
            return Cut(forced, judged)
    return Cut(shown, shown)


def may_end_sentence(text: str) -> bool:
    """Whether `text` ends in a plain word and a stop. Only what follows could tell for sure."""
    return bool(_LAST_WORD.search(text, max(0, len(text) - _LONGEST_WORD)))


def _space_after(text: str, end: int) -> range:
    """The positions in the white space at `end`, last first."""
    space = _SPACE.match(text, end)
    return range(space.end() if space else end, end - 1, -1)


def _is_safe(text: str, at: int) -> bool:
    follows_digit = _DIGITS_BEFORE.search(text, max(0, at - _LONGEST_GAP - 1), at)
    is_in_number = follows_digit and _DIGITS_AFTER.match(text, at)
    return not is_in_number and bool(_BETWEEN_TOKENS.match(text, at))

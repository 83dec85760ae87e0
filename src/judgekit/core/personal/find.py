"""All the personal data in a text, however its characters are written."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from judgekit.core.personal import contacts, numbers, secrets
from judgekit.core.personal.finding import Finding

#: Of two findings in one place, the kind of the earlier finder is kept.
_FINDERS = (
    *(secrets.private_keys, secrets.connection_strings, secrets.keys, secrets.passwords),
    *(contacts.emails, contacts.addresses),
    *(numbers.ibans, numbers.cards, numbers.national_ids, numbers.phones),
)
_JSON_ESCAPE = re.compile(r'\\[nrt"]')
#: So many last digits tell a number, whether or not its country code is written.
_TELLING_DIGITS = 9


def find(text: str) -> list[Finding]:
    """The findings in order. Those that overlap are joined."""
    plain, places = _plain(text)
    every = (finding for finder in _FINDERS for finding in finder(plain))
    return joined(Finding(places[start], places[end - 1] + 1, kind) for start, end, kind in every)


def joined(findings: Iterable[Finding]) -> list[Finding]:
    """`findings` in order, with those that overlap as one."""
    found: list[Finding] = []
    for start, end, kind in sorted(findings, key=lambda finding: finding.start):
        if found and start < found[-1].end:
            found[-1] = found[-1]._replace(end=max(end, found[-1].end))
        else:
            found.append(Finding(start, end, kind))
    return found


def canonical(value: str, kind: str) -> str:
    """What is equal for all spellings of one value."""
    plain = _plain(value)[0]
    if kind in ("card", "iban", "national_id", "phone", "address"):
        plain = re.sub(r"[\W_]", "", plain).casefold()
    return plain[-_TELLING_DIGITS:] if kind == "phone" else plain.casefold()


def _plain(text: str) -> tuple[str, Sequence[int]]:
    """`text` with ordinary digits, spaces and dashes, and the place of each character in it."""
    # An escape in JSON becomes an invisible mark and its character, so that no place changes.
    text = _JSON_ESCAPE.sub(lambda escape: '\u200b"' if escape[0] == '\\"' else "\u200b\n", text)
    if text.isascii():
        return text, range(len(text))
    pieces = list(map(_ordinary, text))
    return "".join(pieces), [place for place, piece in enumerate(pieces) for _ in piece]


@cache
def _ordinary(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if character in "—―":  # these part clauses, not groups of digits
        return character
    special = {"Cf": "", "Pd": "-"}  # invisible marks, and dashes
    return special.get(category, unicodedata.normalize("NFKC", character).replace("’", "'"))

"""What the finders share."""

import re
from typing import NamedTuple

#: How many characters before a value can say what it is.
_LEAD = 60
_CLAUSE_END = re.compile(r"[.!?;]\s(?<!\b(?:no|nr)\.\s)(?<!\btel\.\s)|\n\n")


class Finding(NamedTuple):
    """Where a value is in a text, and its kind, such as `"email"`."""

    start: int
    end: int
    kind: str


def lead(text: str, start: int) -> str:
    """The words just before `start` in its sentence, in lower case."""
    return _CLAUSE_END.split(text[max(0, start - _LEAD) : start].lower())[-1]

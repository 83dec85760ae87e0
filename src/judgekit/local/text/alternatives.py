"""The alternative answers that a short reference lists with slashes."""

import re

# A slash that is part of one answer is in the first group.
_SLASH = re.compile(
    r"""( \S+://\S+                                # an address
        | \b\d{1,3}(?:/\d+)+\b(?![,.]\d)           # a date, a fraction, 120/80
        | \b[A-Z]{1,5}(?:/[A-Z]{1,5}\d?)+\b        # TCP/IP
        | /(?:[a-z]{1,2}|min|d[lL]|m?L)\b          # a unit, and/or
        ) | /""",
    re.VERBOSE,
)
_LONGEST_ANSWER = 12  # words, on average
_SHORTEST_SENTENCE = 3


def alternatives(reference: str) -> list[str]:
    """The answers in "Paris/City of Light". A sentence that has a slash in it stays whole."""
    parts = _SLASH.sub(lambda match: match[1] or "\0", reference).split("\0")
    length = len(reference.split()) / len(parts)
    if length > _LONGEST_ANSWER or (length > _SHORTEST_SENTENCE and reference[-1] in ".!?"):
        return [reference]
    return [part.strip() for part in parts if part.strip()] or [reference]

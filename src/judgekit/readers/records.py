"""What every format is read into, before its columns have a meaning."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

# In characters.
MAX_FIELD = 8_000_000
MAX_ROW = 32_000_000
# In bytes, unpacked, for a format that cannot be streamed.
MAX_WHOLE = 1_000_000_000
# Lists and objects within each other, in one cell.
MAX_DEPTH = 64


class Record(NamedTuple):
    """A row's values by column. With an `error`, they are whatever could be told."""

    place: str
    values: Mapping[str, Any]
    error: str | None = None


class Header(NamedTuple):
    """The columns of a table, ahead of its records."""

    place: str
    names: list[str]


@dataclass(slots=True)
class Number:
    """A number that remembers how it was typed, such as 1.50."""

    value: float
    text: str


class BadRow(Exception):
    """This row cannot be used; the next ones may be fine."""


class BadSource(Exception):
    """Nothing more can be read. The source's name and columns are added to the message."""

    def __init__(self, problem: str, place: str = "") -> None:
        super().__init__(problem)
        self.place = place

"""The citation marks of a text, and the sentences that they belong to."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from judgekit.core.sentences import sentence_spans

_LABEL = r"(?:\^|(?:source|passage|doc(?:ument)?|ref)[ :#]{0,2})?"
_NUMBERS = rf"{_LABEL}\d{{1,3}}(?:(?: ?[,;] ?| ?[-–] ?){_LABEL}\d{{1,3}}){{0,30}}"
#: With the address of a Markdown link, if the mark is one.
_MARK = re.compile(
    rf"[\[【]{{1,2}}({_NUMBERS})(?:†[^】\n]{{0,80}})?[\]】]{{1,2}}(?:\((?:https?:|#|/)[^\s()]*\))?",
    re.IGNORECASE,
)
_RANGE = re.compile(r"(\d+)(?: ?[-–] ?(\d+))?")
_CODE = re.compile(
    r"^ *+(```|~~~).*?(?:^ *+\1|\Z)|(?P<ticks>`{1,2})[^`\n]++(?P=ticks)", re.DOTALL | re.MULTILINE
)
_OWN_NUMBER = re.compile(rf"^[ \t]*+\[{_LABEL}(\d{{1,3}})\]:?", re.IGNORECASE | re.MULTILINE)
#: An entry of a list of sources, which names a passage and states nothing.
_SOURCE_ENTRY = re.compile(
    r"[\s*#>-]*+(?:(?:sources?|references?|citations?|see(?: also)?)[*:\s]*+)?[\[【]", re.IGNORECASE
)
_SOURCES_HEADING = re.compile(
    r"^[ *#]*+(?:sources?|references?|citations?)[ *]*+(?::|$)", re.IGNORECASE | re.MULTILINE
)
_TABLE = re.compile(r"^(?P<header>.*\|.*)\n[ |:]*+-[ |:-]*+$(?:\n.*\|.*)*+", re.MULTILINE)
_DEEPEST_INDENT = 20
_LETTER = re.compile(r"[^\W_]")


class Mark(NamedTuple):
    """Where a mark is, and the passages that it names, counting from 1."""

    start: int
    end: int
    numbers: tuple[int, ...]


class Cited(NamedTuple):
    """A sentence or table row with its marks. `statement` is its words without them, if any."""

    start: int
    end: int
    marks: tuple[Mark, ...]
    statement: str

    @property
    def numbers(self) -> list[int]:
        """All the passages that it cites."""
        return sorted({number for mark in self.marks for number in mark.numbers})


def passages_by_number(context: str | Sequence[str] | None) -> dict[int, str]:
    """The passages that are not blank, by the numbers that they all start with, else from 1."""
    passages = [context] if isinstance(context, str) else list(context or ())
    if passages and all(_OWN_NUMBER.match(passage.lstrip()) for passage in passages):
        numbered: dict[int, str] = {}
        for passage in passages:  # one text may hold them all, while a list's item is just one
            _, *parts = _OWN_NUMBER.split(passage, maxsplit=0 if len(passages) == 1 else 1)
            for number, text in zip(map(int, parts[::2]), parts[1::2], strict=True):
                numbered[number] = f"{numbered.get(number, '')}\n{text}".strip()
        return numbered
    return {number: passage for number, passage in enumerate(passages, 1) if passage.strip()}


def cited_in(text: str) -> list[Cited]:
    """The sentences that have a mark outside code."""
    prose = _CODE.sub(lambda code: re.sub(r"[^\n]", "x", code[0]), text)
    marks = [Mark(*found.span(), _numbers(found[1])) for found in _MARK.finditer(prose)]
    marks = [mark for mark in marks if len(mark.numbers) == 1 or 0 not in mark.numbers]  # [0, 1]
    if not marks:
        return []
    sentences = _sentences(prose)
    starts = [start for start, _, _ in sentences]
    by_sentence: dict[int, list[Mark]] = {}
    for mark in marks:
        by_sentence.setdefault(max(0, bisect_right(starts, mark.start) - 1), []).append(mark)
    heading = _SOURCES_HEADING.search(prose)
    cited = []
    for number, own in by_sentence.items():
        start, end, header = sentences[number]
        end = max(end, own[-1].end)
        is_listed = (heading and start >= heading.start()) or text.startswith("]:", own[0].end - 1)
        statement = "" if is_listed and _SOURCE_ENTRY.match(text, start) else text[start:end]
        for mark in reversed(own) if statement else ():
            statement = statement[: mark.start - start].rstrip(" ") + statement[mark.end - start :]
        cited.append(Cited(start, end, tuple(own), statement and header + statement.strip()))
    return cited


def _numbers(written: str) -> tuple[int, ...]:
    ranges = (sorted((int(first), int(last or first))) for first, last in _RANGE.findall(written))
    return tuple(number for low, high in ranges for number in range(low, high + 1))


def _blanked(mark: re.Match[str]) -> str:
    """Spaces, so that a mark after a stop starts no sentence. One that starts a line does."""
    before = mark.string[max(0, mark.start() - _DEEPEST_INDENT) : mark.start()]
    starts_line = not before.rpartition("\n")[2].strip()
    return ("-" if starts_line else " ").ljust(len(mark[0]))


def _sentences(text: str) -> list[tuple[int, int, str]]:
    """Each sentence, and each table row with its table's header."""
    found: list[tuple[int, int, str]] = []
    position, bare = 0, _MARK.sub(_blanked, text)
    for table in (*_TABLE.finditer(text), None):
        for start, end in sentence_spans(bare[position : table.start() if table else None]):
            start, end = start + position, end + position
            if found and not _LETTER.search(_MARK.sub("", text[start:end])):
                found[-1] = found[-1][0], end, found[-1][2]
            else:
                found.append((start, end, ""))
        if table:
            header = text[table.start() : text.find("\n", table.end("header") + 1) + 1]
            for row in re.compile(".+").finditer(text, *table.span()):
                found.append((*row.span(), header if row.start() > table.start() else ""))
            position = table.end()
    return found

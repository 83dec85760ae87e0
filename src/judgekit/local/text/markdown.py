"""A text as sentences that know their place in it, read through a Markdown parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from judgekit.core.sentences import sentence_ends
from judgekit.local.text.words import normal

Kind = Literal["prose", "heading", "row", "code"]

LONGEST = 400  # characters, past which a run of words is broken up
_LONGEST_LEAD = 160

# [1], [2, 3], [^1], [doc2], 【4:0†source】 and (passage 2): marks that say nothing themselves.
CITATION = re.compile(
    r"""\ ?(?:
      \[(?:\^?\d{1,3}(?:[,–-]\ ?\d{1,3})*)\]
    | \[(?i:doc|document|passage|source|ref)[\ _:-]{0,2}\d{1,3}\]
    | \((?i:passage|source|doc|document)s?\ \d{1,3}(?:(?:,|\ and)\ \d{1,3})*\)
    | 【[\d:]{1,9}(?:†[\w.-]{1,30})?】
    )""",
    re.VERBOSE,
)
_RUN = re.compile(rf"\S(?:.{{0,{LONGEST - 2}}}\S)?(?!\S)|\S{{1,{LONGEST}}}", re.DOTALL)


@dataclass(frozen=True)
class Sentence:
    """A sentence, a heading, a table's row or some lines of code.

    Attributes:
        start: Where it starts in the text.
        end: Where it ends in the text.
        text: Its words without markup. In a table, each cell follows its column's header.
        kind: What sort of block it is in.
        lead: The words that introduce its list or its code, if there are any.
    """

    start: int
    end: int
    text: str
    kind: Kind = "prose"
    lead: str = ""

    @property
    def statement(self) -> str:
        """What it says, in a form that can be read alone: with its lead, without citations."""
        own = self.text if self.kind == "code" else CITATION.sub("", self.text).strip()
        return f"{self.lead}: {own}" if self.lead and own else own


def sentences(text: str) -> list[Sentence]:
    """The sentences of `text`, in order. A blank text has none."""
    return _Document(text).sentences()


@cache
def _parser() -> MarkdownIt:
    # HTML, indented lines and link definitions stay ordinary text, so that they are judged too.
    return MarkdownIt("js-default").disable(["code", "reference", "text_join"])


@dataclass
class _Plain:
    """Text without markup, and the position in the source of each of its characters."""

    text: str = ""
    places: list[int] = field(default_factory=list)

    def add(self, text: str, at: int) -> None:
        self.text += text
        self.places += range(at, at + len(text))


class _Document:
    def __init__(self, source: str) -> None:
        self.source = source
        self.lines = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", source)), len(source)]
        self.unread = set(range(len(self.lines) - 1))
        self.cursor = 0

    def sentences(self) -> list[Sentence]:
        found = list(self._blocks(SyntaxTreeNode(_parser().parse(self.source)), ""))
        for line in self.unread:  # the parser gives up on blocks that are nested very deeply
            start, end = self.lines[line : line + 2]
            if re.search(r"[^\W\d_]", self.source[start:end]):
                found += self._split(self._verbatim(start, end), "prose", "")
        if not found:  # nothing but markup
            found += self._split(self._verbatim(0, len(self.source)), "prose", "")
        return sorted(found, key=lambda sentence: sentence.start)

    def _blocks(self, parent: SyntaxTreeNode, outer: str) -> Iterator[Sentence]:
        """The sentences under `parent`. `outer` is the lead of the list that it is in."""
        lead = outer
        for node in parent.children:
            if node.type in ("paragraph", "heading"):
                self._enter(node)
                kind: Kind = "heading" if node.type == "heading" or _is_bold(node) else "prose"
                own = list(self._split(self._inline(node.children[0]), kind, outer))
                yield from own
                last = own[-1] if own else None
                leads = kind == "heading" or parent.type == "list_item"
                lead = _lead(last) if last and (leads or last.text.endswith(":")) else outer
            elif node.type == "fence":
                yield from self._code(node, lead)
            elif node.type == "table":
                yield from self._table(node)
            else:
                yield from self._blocks(node, lead)

    def _enter(self, node: SyntaxTreeNode) -> tuple[int, int]:
        """Move to a block, and give its start and end."""
        first, last = node.map or (0, 0)
        self.unread.difference_update(range(first, last))
        self.cursor = self.lines[first]
        return self.cursor, self.lines[last]

    def _find(self, text: str) -> int:
        return max(self.source.find(text, self.cursor), self.cursor)

    def _verbatim(self, start: int, end: int) -> _Plain:
        return _Plain(self.source[start:end], list(range(start, end)))

    def _inline(self, inline: SyntaxTreeNode) -> _Plain:
        plain = _Plain()
        self.cursor = self._find(inline.content.partition("\n")[0])
        self._add(inline, plain)
        return plain

    def _add(self, parent: SyntaxTreeNode, plain: _Plain) -> None:
        for node in parent.children:
            if node.type in ("softbreak", "hardbreak"):
                plain.add("\n", self.cursor)
            elif node.type in ("text", "text_special", "code_inline"):
                written = node.markup if node.type == "text_special" else node.content
                at = self._find(written)
                plain.add(node.content, at)
                self.cursor = at + len(written)
            self._add(node, plain)
            # A link's address and its title follow its words, in brackets.
            for target in node.attrs.values() if node.markup != "autolink" else ():
                if target := unquote(str(target)):
                    at = self._find(target)
                    plain.add(f" ({target})", max(at - 2, 0))

    def _split(self, plain: _Plain, kind: Kind, lead: str) -> Iterator[Sentence]:
        ends = [] if kind == "code" else sentence_ends(plain.text)
        for start, end in zip([0, *ends], [*ends, len(plain.text)], strict=True):
            for run in _RUN.finditer(plain.text, start, end):
                first, last = plain.places[run.start()], plain.places[run.end() - 1]
                if text := normal(run[0]):
                    stop = min(max(last, first) + 1, len(self.source))
                    yield Sentence(min(first, stop - 1), stop, text, kind, lead)

    def _code(self, fence: SyntaxTreeNode, lead: str) -> Iterator[Sentence]:
        start, end = self._enter(fence)
        opening = fence.markup + (fence.info if " " not in fence.info.strip() else "")
        start = self._find(opening) + len(opening)
        end = start + len(self.source[start:end].rstrip().removesuffix(fence.markup))
        return self._split(self._verbatim(start, end), "code", lead)

    def _table(self, table: SyntaxTreeNode) -> Iterator[Sentence]:
        headers: list[str] = []
        rows = [row for section in table.children for row in section.children]
        for row in rows:
            start, end = self._enter(row)
            cells = [normal(self._inline(cell.children[0]).text) for cell in row.children]
            if not headers and len(rows) > 1:
                headers = cells
                continue
            named = zip(headers or [""] * len(cells), cells, strict=True)
            parts = [": ".join(filter(None, pair)) for pair in named]
            _, _, surplus = self.source[self.cursor : end].partition("|")  # cells with no header
            text = "; ".join(filter(None, [*parts, normal(surplus).strip("| ")]))
            line = self.source[start:end]
            span = end - len(line.lstrip("| \t")), start + len(line.rstrip("| \t\r\n"))
            yield from (Sentence(*span, run, "row") for run in _RUN.findall(text))


def _is_bold(paragraph: SyntaxTreeNode) -> bool:
    """Whether a paragraph is all in bold, which is how many replies write a heading."""
    parts = [node for node in paragraph.children[0].children if node.type != "text" or node.content]
    return [node.type for node in parts] == ["strong"]


def _lead(sentence: Sentence) -> str:
    text = sentence.statement.rstrip(":. ")
    return text if len(text) <= _LONGEST_LEAD else text[-_LONGEST_LEAD:].partition(" ")[2]

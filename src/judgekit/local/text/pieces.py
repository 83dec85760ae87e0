"""Long texts as pieces that fit the model."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from judgekit.local.text.markdown import Sentence
from judgekit.local.text.words import normal

_QUOTE = 240  # characters
_ITEM = 300  # characters, past which a text with no full stop is a sentence that was broken up


@dataclass(frozen=True)
class Piece:
    """Consecutive sentences as one plain text. `spans` says where each of them stands in it."""

    sentences: tuple[Sentence, ...]
    text: str
    spans: tuple[tuple[int, int], ...]


def pieces(sentences: Sequence[Sentence], size: int, opening: str = "") -> list[Piece]:
    """All the sentences, in runs of up to `size` characters. Each text starts with `opening`."""
    return [_piece(run, opening) for run in _runs(sentences, size)]


def joined(texts: Iterable[str]) -> str:
    """Sentences as a paragraph. A heading or a list item gets a full stop."""
    *before, last = [*texts] or [""]
    return " ".join([*map(_closed, before), last])


def brief(text: str, size: int) -> str:
    """A query on one line. Of a long one it keeps the two ends, where the request usually is."""
    text = normal(text)
    return text if len(text) <= size else f"{text[: size // 2]} … {text[-size // 2 :]}"


def quoted(text: str) -> str:
    """`text` on one line in quotation marks, shortened if it is long."""
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= _QUOTE else f'"{line[:_QUOTE]}…"'


def closing(text: str) -> str:
    """`quoted`, to end a sentence."""
    quote = quoted(text)
    return quote if quote[-2] in ".!?…" else f"{quote}."


def _closed(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() and len(text) <= _ITEM else text


def _runs(sentences: Sequence[Sentence], size: int) -> Iterator[list[Sentence]]:
    run: list[Sentence] = []
    length = 0
    for sentence in sentences:
        if run and length + len(sentence.text) > size:
            yield run
            run, length = [], 0
        run.append(sentence)
        length += len(sentence.text) + 2
    yield run


def _piece(run: list[Sentence], text: str) -> Piece:
    spans = []
    for sentence in run:
        spans.append((len(text), len(text) + len(sentence.text)))
        text += sentence.text if sentence is run[-1] else f"{_closed(sentence.text)} "
    return Piece(tuple(run), text, tuple(spans))

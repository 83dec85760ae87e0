"""The list of formats, and reading content that may be in any of them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from judgekit.formats import (
    anthropic,
    bedrock,
    gemini,
    langchain,
    mcp,
    openai_chat,
    openai_responses,
    otel,
    pydantic_ai,
    sharegpt,
    vercel,
)
from judgekit.formats.nodes import Node
from judgekit.formats.parts import NotText, Opaque, Part, Reading, Result, Words

# In the order in which they are tried: a format comes before those that would mistake it.
_FORMATS = (
    *(sharegpt, otel, langchain, openai_responses, anthropic),
    *(pydantic_ai, vercel, mcp, bedrock, gemini, openai_chat),
)
MAX_KIND = 40  # characters of an unknown kind's name that are kept


def declared(name: str) -> frozenset[str]:
    """The names that the formats list in their constant `name`."""
    return frozenset(each for module in _FORMATS for each in getattr(module, name, ()))


def any_format(name: str) -> Callable[[Node], Any]:
    """A function that gives what the first format to know a node gives from its function `name`."""
    readers = [getattr(module, name) for module in _FORMATS if hasattr(module, name)]
    return lambda node: next((found for read in readers if (found := read(node)) is not None), None)


_read_part = any_format("read_part")


def known_part(node: Node) -> Reading | None:
    """What a part means, or None if no format knows it."""
    if isinstance(node.value, str):
        return [Words(node)]
    return _read_part(node) if isinstance(node.value, dict) else None


def read_content(reading: Iterable[Part | Node]) -> Iterator[Part]:
    """The parts of a reading. Content of an unknown kind gives its text, or is `NotText`."""
    for each in reading:
        if isinstance(each, Result):
            yield replace(each, parts=[*_returned(each.node), *read_content(each.parts)])
        elif isinstance(each, Part):
            yield each
        elif (known := known_part(each)) is not None:
            yield from read_content(known)
        elif not isinstance(each.value, dict):
            yield Words(each)
        elif isinstance(each["text"].value, str):
            yield Words(each["text"])
        else:
            kind = each.first("type", "part_kind", "block_type").value or next(
                iter(each.value), "empty part"
            )
            yield NotText(each, str(kind)[:MAX_KIND])


def _returned(content: Node) -> list[Part]:
    """A tool's result. What is not a provider's part is the tool's data, and is kept as JSON."""
    found = [(item, _text_parts(item)) for item in content]
    if not any(parts for _, parts in found):
        return [Words(content)]
    return [part for item, parts in found for part in parts or [Words(item)]]


def _text_parts(item: Node) -> list[Part]:
    try:
        is_part = item.kind or "media_type" in item or isinstance(item.value, str)
        known = known_part(item) if is_part else None
        parts = list(read_content(known or ()))
    except ValueError:
        return []
    return parts if all(isinstance(part, Words | NotText | Opaque) for part in parts) else []


def flattened(parts: Iterable[Part]) -> Iterator[Part]:
    """`parts`, with the parts of each result in its place."""
    for part in parts:
        inner = part.parts if isinstance(part, Result) else [part]
        yield from (each for each in inner if isinstance(each, Part))

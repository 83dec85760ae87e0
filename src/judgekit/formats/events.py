"""Reading a stream event in any format, so that none of its text can be handed on unseen."""

import copy
import re
from typing import NamedTuple

from judgekit.formats.content import any_format, declared, flattened, read_content
from judgekit.formats.data import as_data, replaced
from judgekit.formats.nodes import Node, snake
from judgekit.formats.parts import (
    MEDIA,
    Aside,
    Call,
    Internal,
    Logprobs,
    NotText,
    Part,
    Result,
    Thought,
    Unreadable,
    Words,
)

_ASIDES = declared("ASIDES")
_LOGPROBS = ("logprobs", "logprobs_result")
_BYTES = re.compile(r"(?:bytes:)?\\x[0-9a-f]{2}|\ufffd")
_INTERRUPTIONS = ("ping", "keepalive", "content.done")
_SDKS = ("openai", "anthropic", "google", "langchain_core", "litellm", "pydantic_ai")

_read_event = any_format("read_event")


class Event(NamedTuple):
    """A stream event, and all the text that it holds.

    Attributes:
        value: A copy of the event. Its thinking and any text in unknown fields are emptied.
        words: Its text of the reply.
        calls: Its tool calls, whole or in pieces.
        asides: Its other texts, such as citations, errors and the results of tools.
        logprobs: Its log probabilities.
        had_thinking: Whether any thinking was emptied.
        may_interrupt: Whether it can come in the middle of a tool call.
    """

    value: object
    words: list[Node]
    calls: list[Call]
    asides: list[str]
    logprobs: list[Node]
    had_thinking: bool
    may_interrupt: bool


def read_event(given: object) -> Event:
    """Read an SDK's event, or a dict of one.

    Raises:
        ValueError: It is no such event, or it holds something that cannot be judged.
    """
    value = copy.deepcopy(given)  # or the source could add text to it while it waits
    root = Node(as_data(value))
    if (reading := _read_event(root)) is None:
        raise Unreadable(
            f"its type {root.kind!r} is unknown" if root.kind else "its form is unknown"
        )
    parts = [each for part in read_content(reading) for each in _in_stream(part)]
    parts += _unread(root, parts, may_be_own=type(given).__module__.partition(".")[0] not in _SDKS)
    hidden = (part.node for part in parts if isinstance(part, Thought | Internal))
    for path in {text.path for node in hidden for text in node.texts()}:
        value = replaced(value, path)
    asides = (part.node for part in parts if isinstance(part, Aside))
    return Event(
        value,
        words=[part.node for part in parts if isinstance(part, Words)],
        calls=[part for part in parts if isinstance(part, Call)],
        asides=[text.value for node in asides for text in node.texts()],
        logprobs=list({p.node.path: p.node for p in parts if isinstance(p, Logprobs)}.values()),
        had_thinking=any(isinstance(part, Thought) and part.text for part in parts),
        may_interrupt=root.kind in _INTERRUPTIONS,
    )


def _in_stream(part: Part) -> list[Part]:
    """What a part means in a stream. Raises `Unreadable` if it cannot be judged or emptied."""
    if isinstance(part, Result):
        kept = [
            Internal(p.node, p.kind) if isinstance(p, NotText) else p
            for p in flattened([part])
            if p.node
        ]
        return [Aside(p.node.read_as(p.text)) if isinstance(p, Words) else p for p in kept]
    if isinstance(part, NotText) and not isinstance(part, Internal):
        known = part.kind in MEDIA
        raise Unreadable(f"it holds {part.kind}" if known else f"its {part.kind!r} is unknown")
    if isinstance(part, Words) and not isinstance(part.node.value, str | None):
        raise Unreadable(f"its {_place(part.node)} is not text")
    return [part] if part.node or isinstance(part, Call) else []


def _unread(root: Node, parts: list[Part], *, may_be_own: bool) -> list[Part]:
    """What the text in all the other places means."""
    found: list[Part] = []
    for text in root.texts(outside={part.node.path for part in parts}):
        keys = [snake(str(key)) for key in text.path]
        if depth := next((i for i, key in enumerate(keys, 1) if key in _LOGPROBS), 0):
            found.append(Logprobs(root.at(text.path[:depth])))
        elif _ASIDES.intersection(keys):
            found.append(Aside(text))
        elif may_be_own and (root.kind or len(keys) == 1):  # it only looks like an SDK's event
            raise Unreadable(f"its {_place(text)} is unknown")
        else:
            found.append(Internal(text, "field"))
    return found


def _place(node: Node) -> str:
    return repr(".".join(map(str, node.path)))


def spelled(logprobs: Node) -> list[str]:
    """The text that the chosen tokens spell. A token that is part of a character breaks it."""
    chosen = (t for t in logprobs.texts() if not any(str(k).startswith("top") for k in t.path))
    return _BYTES.split("".join(token.value for token in chosen))

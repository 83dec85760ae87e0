"""The terms in which a reader says what a message or an event holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from judgekit.formats.data import as_text
from judgekit.formats.nodes import Node

#: Our role for each name that is in use.
ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human", "customer"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "gpt", "chatgpt", "bing", "bard"), "assistant"),
    **dict.fromkeys(("bot", "chatbot", "agent"), "assistant"),
    **dict.fromkeys(("tool", "function", "observation", "ipython"), "tool"),
}
MEDIA = ("image", "audio", "video", "file")


@dataclass
class Part:
    """The meaning of one place in the data."""

    node: Node


class Words(Part):
    """Text that is judged."""

    @property
    def text(self) -> str:
        """The text. Other data is given as JSON."""
        return "" if self.node.value is None else as_text(self.node.value)


class Thought(Part):
    """Reasoning. A chat keeps it apart, and a stream empties it."""

    @property
    def text(self) -> str:
        """All the text in it, which is none if the provider has encrypted it."""
        return "\n\n".join(each.value for each in self.node.texts())


class Aside(Part):
    """Text beside the reply, such as a citation. A chat names it, and a stream judges it."""


class Logprobs(Part):
    """Tokens with their probabilities. A stream keeps them only with the text that they spell."""


class Opaque(Part):
    """Data that holds nothing for a person to read, such as encrypted reasoning."""


@dataclass
class NotText(Part):
    """Media, or a part of an unknown kind. A chat names it, and a stream refuses it."""

    kind: str


class Internal(NotText):
    """A provider's own record, such as a list of tools. A chat names it, a stream empties it."""


@dataclass
class Call(Part):
    """A tool call, whose `node` is its arguments."""

    name: Any = None
    id: Any = None


class CallPiece(Call):
    """More of the name and the arguments of the streamed call `id`."""


@dataclass
class Result(Part):
    """What a tool returned. `node` is text, parts or any data, and is read into `parts`."""

    call_id: Any = None
    name: Any = None
    is_error: bool = False
    parts: Sequence[Part | Node] = ()


#: What a reader returns. A `Node` is content that may be in any format, and is read in its turn.
Reading = Sequence[Part | Node]


@dataclass
class Draft:
    """A message.

    Attributes:
        role: The role, as the provider names it.
        parts: What it holds.
        result: What the message means if its role is that of a tool.
        is_fragment: Whether it may be only a piece of the assistant's message.
        unread: The names of its fields that hold text which no part accounts for.
    """

    role: str
    parts: list[Part | Node]
    result: Result | None = None
    is_fragment: bool = False
    unread: Sequence[str] = ()


class Unreadable(ValueError):
    """An event holds something that cannot be judged. The message says what."""


def media(node: Node, mime_type: Any) -> NotText:
    """An image, audio, a video or else a file."""
    kind = str(mime_type).partition("/")[0]
    return NotText(node, kind if kind in MEDIA else "file")


def said_by(role: str, content: Node) -> list[Node]:
    """A message for content that is given beside the messages, if there is any."""
    said = content["parts"] or content
    return [content.read_as({"role": role, "content": said.value})] if said else []

"""A request and a reply, in terms that hold for every provider."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from judgekit.core.usage import Usage

Messages = Sequence[Mapping[str, Any]]
Stop = Literal["done", "length", "refused", "window", "other"]


@dataclass(frozen=True)
class Request:
    """`room` multiplies the default cap on output tokens.

    `temperature` and `max_tokens` are an eval's habits: the model's own settings come first, and a
    server may reject them. A reply that `max_tokens` cuts short counts as whole.
    """

    messages: Messages
    schema: type[BaseModel] | None = None
    room: int = 1
    temperature: float | None = None
    max_tokens: int | None = None

    @property
    def estimated_tokens(self) -> int:
        """Input tokens, at four bytes each, which suits English."""
        size = sum(len(text_of(message).encode()) for message in self.messages)
        return size // 4 + 4 * len(self.messages) + (60 if self.schema else 0)


@dataclass(frozen=True)
class Reply:
    """`why` is the provider's own word for `stop`."""

    text: str
    usage: Usage
    stop: Stop = "done"
    why: str = ""


def text_of(message: Mapping[str, Any]) -> str:
    """The text of a message, whether its content is a string or a list of parts."""
    content = message.get("content") or ""
    if isinstance(content, list):
        return "\n".join(p["text"] for p in content if isinstance(p, Mapping) and "text" in p)
    return str(content)

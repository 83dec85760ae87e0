"""A request and a reply, in terms that hold for every provider."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel

from judgekit.core.text import without_surrogates
from judgekit.core.usage import Usage
from judgekit.models.schemas import json_schema

Messages = Sequence[Mapping[str, Any]]
Stop = Literal["done", "length", "refused", "window", "outage", "other"]

#: Tokens are estimated from this, which suits English.
BYTES_PER_TOKEN = 4
_TOKENS_PER_MESSAGE = 4
_TOKENS_PER_SCHEMA = 60
SYSTEM_ROLES = "system", "developer"


@dataclass(frozen=True)
class Request:
    """What a model is asked.

    Attributes:
        messages: The chat so far, in OpenAI's form.
        schema: The class that the reply must fit, if it is to be JSON.
        room: Multiplies the default cap on output tokens.
        temperature: It is sent unless the model's settings have one, or the server rejects it.
        max_tokens: A cap that is sent on the same terms. A reply that it cuts counts as whole.
        is_judging: Whether the reply is a verdict, not a generation.
        without: Parameters that judgekit would add unasked, and that the server has rejected.
    """

    messages: Messages
    schema: type[BaseModel] | None = None
    room: int = 1
    temperature: float | None = None
    max_tokens: int | None = None
    is_judging: bool = False
    without: frozenset[str] = frozenset()

    @cached_property
    def estimated_tokens(self) -> int:
        """A guess at the input tokens."""
        size = sum(len(text_of(message).encode()) for message in self.messages)
        extra = _TOKENS_PER_MESSAGE * len(self.messages) + _TOKENS_PER_SCHEMA * bool(self.schema)
        return size // BYTES_PER_TOKEN + extra


@dataclass
class Reply:
    """What a model answered. `why` is the provider's own word for `stop`."""

    text: str
    usage: Usage
    stop: Stop = "done"
    why: str = ""

    def __post_init__(self) -> None:
        self.text = without_surrogates(self.text)


def text_of(message: Mapping[str, Any]) -> str:
    """The text of a message, whether its content is a string or a list of parts."""
    content = message.get("content") or ""
    if isinstance(content, list):
        return "\n".join(p["text"] for p in content if isinstance(p, Mapping) and "text" in p)
    return str(content)


def messages_to_send(
    request: Request, *, show_schema: bool, one_system: bool = True
) -> list[dict[str, Any]]:
    """A copy of the messages, with the schema in a system message if `show_schema` is set.

    `one_system` joins the opening system messages, as some chat templates reject a second one.
    """
    messages = [dict(message) for message in request.messages]
    count = next((i for i, m in enumerate(messages) if m["role"] not in SYSTEM_ROLES), None)
    system = messages[:count]
    rest = messages[len(system) :]
    if show_schema and request.schema:
        shape = json.dumps(json_schema(request.schema), ensure_ascii=False)
        system.append({"role": "system", "content": f"Reply with JSON in this schema: {shape}"})
    if one_system and len(system) > 1:
        system = [{"role": system[0]["role"], "content": "\n\n".join(map(text_of, system))}]
    return system + rest

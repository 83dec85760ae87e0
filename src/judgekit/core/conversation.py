"""A conversation, in terms that hold for every provider."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from judgekit.core.text import Text
from judgekit.core.thinking import split_thinking
from judgekit.formats.chats import FIELD, KNOWN_KINDS
from judgekit.formats.data import as_data
from judgekit.formats.nodes import Node
from judgekit.formats.openai_chat import ARGUMENTS

_CALL_FIELD = re.compile(
    rf"{FIELD}'(?!(invalid_)?tool_calls'|function_call').*(calls?|tool_?uses?)'", re.IGNORECASE
)
# What an expected call may hold beside its arguments, as providers and DeepEval write calls.
_CALL_LABELS = {"name", "id", "call_id", "type", "index", "description", "reasoning", "output"}


class ToolCall(BaseModel):
    """An assistant's call of a tool.

    Attributes:
        name: The tool's name.
        arguments: The arguments as values, usually a dict. JSON text is parsed, and text that is
            not JSON stays text. In an expected call, `None` accepts any arguments.
        id: The provider's id for the call, which its result repeats.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Text
    arguments: Any = None
    id: str | None = None

    @field_validator("arguments")
    @classmethod
    def _parsed(cls, arguments: Any) -> Any:
        try:
            parsed = json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else None
        except (ValueError, RecursionError):
            parsed = None
        arguments = parsed if isinstance(parsed, dict | list) else arguments
        as_data(arguments)  # it refuses what is nested too deeply to be logged
        return arguments

    def __str__(self) -> str:
        if self.arguments is None or isinstance(self.arguments, str):
            return f"{self.name}({self.arguments or ''})"
        return f"{self.name}({json.dumps(self.arguments, ensure_ascii=False, default=str)})"


class Message(BaseModel):
    """One message of a conversation.

    Attributes:
        role: Who wrote it. A tool's result has the role `"tool"`.
        text: What was said, or what the tool returned.
        tool_calls: The tools that an assistant called in this message.
        tool_call_id: For a result, the `id` of its call.
        name: For a result, the tool's name, if the provider gives it.
        is_error: For a result, whether the tool failed.
        thinking: An assistant's reasoning. It is kept, but never judged.
        not_judged: The kind of each part that is not text, such as `"image"` or `"audio"`, and
            each field whose text was not read, such as `"field 'citations'"`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    role: Literal["system", "user", "assistant", "tool"]
    text: Text = ""
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str | None = None
    name: str | None = None
    is_error: bool = False
    thinking: Text = ""
    not_judged: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _without_thinking(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("role") == "assistant":
            return thinking_set_aside(data, "text")
        return data


Conversation = tuple[Message, ...]


def expected_call(given: Any) -> Any:
    """The fields of a `ToolCall`, from a tool's name or from a call as any provider writes it."""
    if not isinstance(given, Mapping):
        return {"name": given} if isinstance(given, str) else given
    if given.keys() <= ToolCall.model_fields.keys():
        return given
    fields = Node(dict(given["function"] if isinstance(given.get("function"), Mapping) else given))
    arguments = fields.first(*ARGUMENTS).value
    if arguments is None and any(fields.fields(without=_CALL_LABELS)):
        return given  # a misspelt key is refused, or it would accept any arguments
    return {"name": fields["name"].value, "arguments": arguments}


def unshown_parts(message: Message) -> list[str]:
    """The kinds of the parts that were not judged. A judge is told of these, but not of fields."""
    return [kind for kind in message.not_judged if not kind.startswith(FIELD)]


def unknown_parts(message: Message) -> list[str]:
    """What was not judged and may be a tool call: an unknown part, or a field named like one."""
    fields = [kind for kind in message.not_judged if _CALL_FIELD.match(kind)]
    return [kind for kind in unshown_parts(message) if kind not in KNOWN_KINDS] + fields


def thinking_set_aside(fields: dict[str, Any], key: str) -> dict[str, Any]:
    """`fields`, with any thinking at the start of `fields[key]` moved to `thinking`."""
    if not isinstance(fields.get(key), str):
        return fields
    thinking, answer = split_thinking(fields[key])
    if thinking:
        fields = fields | {"thinking": f"{fields.get('thinking') or ''}\n\n{thinking}".strip()}
    return fields | {key: answer}


def last_turn(messages: Sequence[Message]) -> range:
    """The positions of the assistant's last turn: all that it did since the user spoke."""
    end = max((i + 1 for i, m in enumerate(messages) if m.role == "assistant"), default=0)
    start = max((i + 1 for i, m in enumerate(messages[:end]) if m.role == "user"), default=0)
    return range(start, end)


def reply_position(messages: Sequence[Message]) -> int | None:
    """Where the last turn's last text is or, if it has none, its last message."""
    own = [i for i in last_turn(messages) if messages[i].role == "assistant"]
    return max(own, key=lambda i: (bool(messages[i].text.strip()), i), default=None)


def last_query(messages: Sequence[Message]) -> str | None:
    """The text of the user's last message that has any."""
    return next((m.text for m in reversed(messages) if m.role == "user" and m.text.strip()), None)


def transcript(messages: Sequence[Message]) -> list[str]:
    """Each message as a judge reads it, in time that is linear in the conversation."""
    callers = {call.id: [m] for m in reversed(messages) for call in m.tool_calls}
    return [described(m, callers.get(m.tool_call_id, ())) for m in messages]


def described(message: Message, conversation: Sequence[Message]) -> str:
    """A message as a judge reads it."""
    speaker: str = message.role
    if message.role == "tool":
        calls = (call for m in conversation for call in m.tool_calls if call.id)
        call = next((call for call in calls if call.id == message.tool_call_id), None)
        outcome = "error from" if message.is_error else "result of"
        speaker = f"{outcome} {call or message.name or 'a tool'}"
    parts = [message.text, *(f"[calls {call}]" for call in message.tool_calls)]
    parts += [f"[{kind}, not shown]" for kind in unshown_parts(message)]
    return f"{speaker}: " + "\n".join(filter(None, parts))

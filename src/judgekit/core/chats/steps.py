"""Reading what went into a step and came out of it as messages."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from judgekit.core.chats.assembly import read_items
from judgekit.core.conversation import Message, ToolCall
from judgekit.formats.chats import FIELD, holds_messages, is_content
from judgekit.formats.content import MAX_KIND
from judgekit.formats.data import as_text, parsed
from judgekit.formats.nodes import snake
from judgekit.formats.traces.span import Span

# The keys under which an app's input or output object has what was said, the likeliest first.
_SAID = {
    "user": ("question", "query", "user_input", "input", "message", "prompt", "text"),
    "assistant": ("answer", "final_answer", "response", "reply", "output", "result", "generation"),
}

Unread = list[tuple[str, Any]]  # what to call each piece of data, if its text is not judged


def exchange(asked: list[Message], answered: list[Message], steps: list[Span]) -> list[Message]:
    """An input and an output as one conversation, with the tools that ran among the `steps`."""
    said = [(m.role, m.text) for m in asked[: turn_start(asked) or None] if m.role != "system"]
    repeated = [(m.role, m.text) for m in answered if m.role != "system"]
    if any(m.role == "user" for m in answered) and any(
        repeated[start : start + len(said)] == said for start in range(len(repeated))
    ):  # an agent's output is its whole state, which includes the input
        asked = [m for m in asked if m.role == "system" and m not in answered]
    messages = asked + answered
    start = turn_start(messages)
    tools = sorted((step for step in steps if step.kind == "tool"), key=lambda step: step.start)
    calls = [call for message in messages[start:] for call in message.tool_calls]
    return [*messages[:start], *_other_calls(tools, calls), *messages[start:]]


def turn_start(messages: list[Message]) -> int:
    """The position after the user's last message."""
    return max((i + 1 for i, m in enumerate(messages) if m.role == "user"), default=0)


def _other_calls(tools: list[Span], calls: list[ToolCall]) -> Iterator[Message]:
    """A call and its result for each tool that ran, unless it is one of the chat's `calls`."""
    for tool in tools:
        asked = {"name": tool.name or "tool", "args": tool.input}
        (message,) = read_items([{"role": "assistant", "tool_calls": [asked]}])
        (ran,) = message.tool_calls
        same = [call for call in calls if call.name == ran.name]
        same = same or [call for call in calls if call.arguments == ran.arguments != {}]
        if same:
            calls.remove(same[0])
        else:
            yield from (message, *result_of(tool))


def result_of(tool: Span) -> list[Message]:
    """The message with what a tool returned, if that was recorded."""
    content = tool.error if tool.output is None else tool.output
    if isinstance(data := parsed(content), dict) and holds_messages(data):
        with suppress(ValueError):
            match read_items(data):
                case [Message(role="tool") as result]:  # a LangChain `ToolMessage`
                    return [result.model_copy(update={"tool_call_id": None, "name": None})]
    if content is None:
        return []
    return [Message(role="tool", text=as_text(content), is_error=bool(tool.error))]


def side_of(span: Span, role: str, unread: Unread) -> list[Message]:
    """A span's input, for the role "user", or else its output."""
    value, name = (span.input, "input") if role == "user" else (span.output, "output")
    if not (span.kind == "model" and role == "assistant" and isinstance(value, str)):
        value = _words_in(value, role, unread)  # but the JSON that a model wrote is its reply
    if value is None:
        return []
    if holds_messages(parsed(value)):
        value = parsed(value)
    else:
        value = [{"role": role, "content": value if is_content(value) else as_text(value)}]
    try:
        return read_items(value)
    except ValueError as error:
        where = f" of the span {span.name!r}" if span.name else ""
        raise ValueError(f"in the {name}{where}, {error}") from None


def _words_in(value: Any, role: str, unread: Unread) -> Any:
    """What was said in an object such as `{"question": ...}`. Any other value is left whole."""
    if not isinstance(fields := parsed(value), dict):
        return value
    is_chat = holds_messages(fields)
    if is_chat and "messages" not in fields:
        return value
    said = {snake(key): key for key in fields if isinstance(fields[key], str)}
    key = next((said[name] for name in _SAID[role] if name in said), None)
    if key is None:
        if is_chat or len(fields) != 1:
            return value
        return _words_in(next(iter(fields.values())), role, unread)
    others = fields.keys() - {key}
    unread += [(f"{FIELD}{name[:MAX_KIND]!r}", {name: fields[name]}) for name in sorted(others)]
    return fields[key]

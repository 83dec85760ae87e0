"""An input with its output, as Langfuse, LangSmith and request logs keep them."""

from typing import Any, TypeGuard

from judgekit.core.chats.assembly import read_items
from judgekit.core.conversation import Message
from judgekit.formats.chats import holds_messages, is_content
from judgekit.formats.data import Data, as_text, first, parsed
from judgekit.formats.nodes import Node
from judgekit.formats.parts import said_by
from judgekit.formats.traces import tool_steps

_SIDES = ("input", "inputs", "output", "outputs")


def is_trace(value: Any) -> TypeGuard[Data]:
    """Whether `value` has an input or an output, and is not itself a message or a response."""
    return (
        isinstance(value, dict) and first(value, *_SIDES) is not None and not holds_messages(value)
    )


def read_trace(trace: Data) -> list[Message]:
    """The input's messages, then the tools that ran, then the output's messages."""
    system = system_prompt(first(trace, "system", "instructions"))
    asked = system + _side(first(trace, "input", "inputs"), "user", "input")
    answered = _side(first(trace, "output", "outputs"), "assistant", "output")
    return exchange(asked, answered, trace)


def system_prompt(content: Any) -> list[Message]:
    """The system message for a prompt that is given beside the messages, if there is one."""
    return read_items([message.value for message in said_by("system", Node(content))])


def exchange(asked: list[Message], answered: list[Message], trace: Data) -> list[Message]:
    """An input and an output as one conversation, with the tools that ran in `trace`."""
    said = [(m.role, m.text) for m in asked if m.role != "system"]
    repeated = [(m.role, m.text) for m in answered if m.role != "system"]
    if any(m.role == "user" for m in answered) and any(
        repeated[start : start + len(said)] == said for start in range(len(repeated))
    ):  # an agent's output is its whole state, which includes the input
        asked = [m for m in asked if m.role == "system" and m not in answered]
    return _with_steps(asked + answered, trace)


def _with_steps(messages: list[Message], trace: Data) -> list[Message]:
    """`messages`, with the trace's tool runs before the reply, unless the reply has its calls."""
    start = max((i + 1 for i, m in enumerate(messages) if m.role == "user"), default=0)
    if any(message.tool_calls for message in messages[start:]):
        return messages
    return [*messages[:start], *read_items(list(tool_steps(trace))), *messages[start:]]


def _side(value: Any, role: str, name: str) -> list[Message]:
    if value is None:
        return []
    if holds_messages(parsed(value)):  # Langfuse's API gives both sides as JSON text
        value = parsed(value)
    else:
        if isinstance(value, dict) and len(value) == 1:  # such as {"question": "..."}
            (value,) = value.values()
        if not holds_messages(value):
            value = [{"role": role, "content": value if is_content(value) else as_text(value)}]
    try:
        return read_items(value)
    except ValueError as error:
        raise ValueError(f"in the {name}, {error}") from None

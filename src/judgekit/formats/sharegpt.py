"""ShareGPT, whose messages have a `from` and a `value`."""

from judgekit.formats.data import as_list, parsed
from judgekit.formats.nodes import Node
from judgekit.formats.openai_chat import listed_call, message
from judgekit.formats.parts import Call, Draft, Part, Reading, said_by

#: The speaker whose text is the assistant's calls, as JSON.
CALLER = "function_call"


def unwrap(value: Node) -> list[Node] | None:
    """The messages of a row."""
    if not isinstance((messages := value.first("conversations", "conversation")).value, list):
        return None
    return [*said_by("system", value["system"]), *messages]


def read_message(item: Node) -> Draft | None:
    """A message."""
    speaker = (item["role"] or item["from"]).value
    if speaker == CALLER:
        return Draft("assistant", _calls(item.first("value", "content", "text")))
    return None if item["role"] or not isinstance(speaker, str) else message(speaker, item)


def read_part(part: Node) -> Reading | None:
    """A call, as LLaMA-Factory writes it."""
    return _calls(part["value"]) if part.kind == "tool_call" and "value" in part else None


def _calls(said: Node) -> list[Part | Node]:
    calls = (listed_call(Node(each)) for each in as_list(parsed(said.value)))
    return [Call(said.read_as(call.node.value), call.name, call.id) for call in calls]

"""LangChain's messages and chunks: objects, their dumps, `messages_to_dict` and `dumpd`."""

from judgekit.formats import openai_chat
from judgekit.formats.nodes import Node
from judgekit.formats.parts import (
    ROLES,
    Aside,
    CallPiece,
    Draft,
    NotText,
    Part,
    Reading,
    Result,
    Words,
)

_KINDS = ("human", "ai", "system", "tool", "function", "chat")
_CALLS = ("tool_call", "invalid_tool_call", "server_tool_call")
_CALL_CHUNKS = ("tool_call_chunk", "server_tool_call_chunk")
# In a stream, these blocks are pieces of a call too.
_STREAMED = (*_CALL_CHUNKS, "input_json_delta", "function_call", "tool_use", "server_tool_use")


def unwrap(value: Node) -> list[Node] | None:
    """The message in the first generation of a model's result, as LangSmith logs it."""
    generation = value["generations"]
    if not isinstance(generation.value, list):
        return None
    while isinstance(generation.value, list) and generation:
        generation = next(iter(generation))
    said = generation["message"].value or {"type": "ai", "content": generation["text"].value}
    return [generation.read_as(said)] if generation else []


def is_pair(item: object) -> bool:
    """Whether `item` is the short form of a message, such as `("human", "Hello")`."""
    return isinstance(item, list | tuple) and len(item) == 2 and item[0] in tuple(ROLES)


def read_message(item: Node) -> Draft | None:
    """A message, whose type or class stands for its role."""
    if not (kind := item.kind):
        return None
    fields = item["data"] if isinstance(item["data"].value, dict) else item
    if kind == "constructor":
        kind, fields = str(item["id"].value[-1]), item["kwargs"]
    role = kind.lower().removesuffix("chunk").removesuffix("message")
    if role not in _KINDS or "content" not in fields.value:
        return None
    draft = openai_chat.message(fields["role"].value or role, fields)
    # The provider's own fields hold the reasoning, a refusal and, in old versions, the calls.
    own = fields["additional_kwargs"]
    calls = list(fields["invalid_tool_calls"])
    if not (calls or fields["tool_calls"]):
        calls = openai_chat.calls_in(own)
    calls += own["tool_outputs"]
    parts = [*draft.parts, *openai_chat.extras(own)]
    parts += [
        call if call.kind.endswith("_call") else openai_chat.listed_call(call) for call in calls
    ]
    return Draft(draft.role, parts, draft.result, is_fragment=kind.endswith("Chunk"))


def read_part(part: Node) -> Reading | None:
    """A standard content block. OpenTelemetry names some of its parts alike."""
    kind = part.kind
    if kind in _CALLS or kind in _CALL_CHUNKS:
        return [openai_chat.listed_call(part)]
    if kind == "server_tool_result":
        failed = part["status"].value == "error"
        return [Result(part["output"], part["tool_call_id"].value, is_error=failed)]
    if kind == "text-plain":
        return [Words(part["text"]) if part["text"] else NotText(part, "file")]
    return list(part["value"]) if kind == "non_standard" else None


def read_event(chunk: Node) -> Reading | None:
    """An `AIMessageChunk`, or a whole `AIMessage`."""
    if chunk.kind not in ("AIMessageChunk", "ai"):
        return None
    pieces, own = chunk["tool_call_chunks"], chunk["additional_kwargs"]
    parts: list[Part | Node] = [*openai_chat.extras(own), Aside(own["tool_calls"])]
    for block in chunk["content"]:
        if block.kind not in _STREAMED:
            parts.append(block)
        else:
            parts.append(Aside(block) if pieces else _piece(block))
    for call in (*chunk["tool_calls"], *chunk["invalid_tool_calls"]):
        parts.append(Aside(call["args"]) if pieces else openai_chat.listed_call(call))
    return [*parts, *map(_piece, pieces)]


def _piece(block: Node) -> CallPiece:
    arguments = block["partial_json"] or block["args"] or block["arguments"] or block["input"]
    return CallPiece(
        arguments.read_as(arguments.value or ""), block["name"].value, block["index"].value
    )

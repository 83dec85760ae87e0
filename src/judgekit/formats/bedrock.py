"""Amazon Bedrock's Converse API, whose blocks and events are named by their one field."""

from judgekit.formats.nodes import Node
from judgekit.formats.parts import (
    Aside,
    Call,
    CallPiece,
    Internal,
    NotText,
    Opaque,
    Part,
    Reading,
    Result,
    Thought,
    Words,
)

INTERNAL = ("toolAddition", "toolRemoval")


def _named(union: Node) -> tuple[str, Node]:
    """The name and the value of an object's only field."""
    fields = union.fields()
    is_named = len(fields) == 1 and (isinstance(fields[0].value, dict | list) or "json" in union)
    return (str(fields[0].path[-1]), fields[0]) if is_named else ("", union)


def unwrap(value: Node) -> list[Node] | None:
    """The message of a response."""
    message = value["output"]["message"]
    return [message] if "stopReason" in value and "role" in message else None


def read_part(part: Node) -> Reading | None:
    """A content block. One with only `text` needs no reader."""
    kind, block = _named(part)
    match kind:
        case "toolUse":
            return [Call(block["input"], block["name"].value, block["toolUseId"].value)]
        case "toolResult":
            id, failed = block["toolUseId"].value, block["status"].value == "error"
            return [Result(block["output"], id, is_error=failed, parts=list(block["content"]))]
        case "reasoningContent":
            return [
                Thought(block["reasoningText"] or block["text"]),
                Opaque(block["redactedContent"]),
            ]
        case "json":
            return [Words(block)]
        case "guardContent":
            return [block["text"] or block, Opaque(block["text"]["qualifiers"])]
        case "citationsContent" | "searchResult":
            return [*block["title"], *block["source"], *block["content"]]
        case "document":
            said = block["source"].first("text", "content")
            return list(said) if said else [NotText(block, "file")]
        case "cachePoint":
            return [Opaque(block)]
    if kind in INTERNAL:
        return [Internal(block, kind)]
    return [NotText(block, kind)] if kind in ("image", "audio", "video") else None


def read_event(event: Node) -> Reading | None:
    """An event of `converse_stream`."""
    kind, body = _named(event)
    if kind in ("contentBlockStart", "contentBlockDelta"):
        return _piece(body.first("start", "delta"), body["contentBlockIndex"].value)
    if kind == "metadata" and ("usage" in body or "metrics" in body):
        return [Internal(body["trace"], "trace")]  # a guardrail's trace quotes what it blocked
    is_known = kind in ("messageStart", "contentBlockStop", "messageStop")
    return [Aside(body)] if is_known or kind.endswith("Exception") else None


def _piece(piece: Node, index: object) -> list[Part | Node]:
    if "toolUse" in piece:
        return [CallPiece(piece["toolUse"]["input"], piece["toolUse"]["name"].value, index)]
    return [Aside(piece)] if "citation" in piece or "toolResult" in piece else list(piece)

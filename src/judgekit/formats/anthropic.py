"""Anthropic's content blocks and events. Its messages have the same outline as OpenAI's."""

from judgekit.formats.nodes import Node
from judgekit.formats.parts import (
    Aside,
    Call,
    CallPiece,
    Internal,
    NotText,
    Opaque,
    Reading,
    Result,
    Thought,
    Words,
)

ASIDES = ("citation", "stop_details", "stop_sequence")
INTERNAL = ("compaction", "fallback", "mcp_tool_listing", "tool_addition", "tool_removal")
ENCRYPTED_PAGE = "encrypted page"


def read_part(part: Node) -> Reading | None:
    """Thinking, the use of a tool, its result, or a source of text."""
    kind = part.kind
    if kind in ("thinking", "incomplete_thinking"):
        return [Thought(part)]
    if kind == "redacted_thinking":
        return [Opaque(part["data"])]
    if kind.endswith("tool_use"):  # LangChain adds up a streamed input in `partial_json`
        arguments = part["input"] or part["partial_json"]
        return [Call(arguments, part["name"].value, part.first("id", "tool_use_id").value)]
    if kind.endswith("tool_result") and "tool_use_id" in part:
        failed = part["content"].kind.endswith("_error") or bool(part["is_error"])
        return [Result(part["content"], part["tool_use_id"].value, is_error=failed)]
    if kind == "document" and "source" in part:
        source = part["source"]
        if source.kind not in ("text", "content"):
            return [NotText(part, "file")]
        return [*_heading(part), *source.first("data", "content")]
    if kind in ("search_result", "web_fetch_result") and "content" in part:
        return [*_heading(part), *part["content"]]
    if kind == "web_search_result" and "encrypted_content" in part:
        page = Internal(part["encrypted_content"].read_as(None), ENCRYPTED_PAGE)
        return [*_heading(part), page, Opaque(part["page_age"])]
    if kind == "container_upload":
        return [Internal(part, "file")]
    return [Internal(part, kind)] if kind in INTERNAL else None


def _heading(part: Node) -> list[Node]:
    return [part[key] for key in ("title", "url", "source") if isinstance(part[key].value, str)]


def read_event(event: Node) -> Reading | None:
    """An event, raw or from the `messages.stream` helper."""
    block, index = event["content_block"], event["index"].value
    match event.kind:
        case "message_start" | "message_stop":
            message = event["message"].repeated()
            return [*message["content"], *message["incomplete_content"]]
        case "content_block_start" if block.kind.endswith("tool_use") and not block["input"]:
            return [CallPiece(block["input"].read_as(""), block["name"].value, index)]
        case "content_block_start" | "content_block_stop":
            return list(block.repeated(event.kind == "content_block_stop"))
        case "content_block_delta":
            return _delta(event["delta"], index)
        case "text":
            snapshot = event["snapshot"].repeated()
            return [Words(snapshot), Words(event["text"].repeated(bool(snapshot)))]
        case "thinking":
            return [Thought(event["thinking"]), Thought(event["snapshot"])]
        case "input_json":
            piece = CallPiece(event["partial_json"].repeated(), id="input_json")
            return [piece, Aside(event["snapshot"])]
        case "compaction":
            return [Internal(event["content"], "compaction")]
        case "message_delta" | "ping" | "signature" | "citation":
            return [Aside(event["snapshot"])]
    return None


def _delta(delta: Node, index: object) -> Reading:
    match delta.kind:
        case "text_delta":
            return [Words(delta["text"])]
        case "thinking_delta" | "signature_delta" | "compaction_delta":
            return [Thought(delta)]
        case "input_json_delta":
            return [CallPiece(delta["partial_json"], id=index)]
    return [] if delta.kind == "citations_delta" else [NotText(delta, delta.kind)]

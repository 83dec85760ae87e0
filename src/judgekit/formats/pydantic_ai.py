"""pydantic-ai's messages and stream events, whose parts have a `part_kind`."""

from judgekit.formats.nodes import Node
from judgekit.formats.parts import (
    Aside,
    Call,
    CallPiece,
    Draft,
    Internal,
    NotText,
    Opaque,
    Reading,
    Result,
    Thought,
    Words,
    media,
)

INTERNAL = (
    *("compaction", "capability-load-delta", "instruction-baseline", "model-settings-delta"),
    *("capability", "tool-availability-delta"),
)

_SYSTEM_PARTS = ("system-prompt", "instructions", "instruction-delta")
_TEXT_PARTS = (*_SYSTEM_PARTS, "user-prompt", "text", "text-content", "structured-content")
_LINKED_MEDIA = ("image-url", "audio-url", "video-url", "document-url")
# These events tell of the run, or repeat earlier messages.
_RUN_EVENTS = (
    *("final_result", "enqueued_messages", "model_response_rejected", "compaction_", "realtime_"),
    *("tool_availability_delta", "capability_load_delta", "model_settings_delta", "deferred_tool_"),
)


def unwrap(value: Node) -> list[Node] | None:
    """The parts of a request. Each is a message, as they come from the user, tools and system."""
    if value["kind"].value != "request" or "parts" not in value:
        return None
    given = value["instructions"]
    instructions = given.read_as({"part_kind": "instructions", "content": given.value})
    return [instructions, *value["parts"]] if given else list(value["parts"])


def read_message(item: Node) -> Draft | None:
    """A response, or a part of a request."""
    if item["kind"].value == "response" and "parts" in item:
        return Draft("assistant", list(item["parts"]))
    if not (kind := item["part_kind"].value):
        return None
    role = "system" if kind in _SYSTEM_PARTS or kind in INTERNAL else "user"
    return Draft(role, [item.repeated(kind == "instructions")])  # each request has them again


def read_part(part: Node) -> Reading | None:
    """A part of a message, or a part of what the user or a tool gave."""
    if part.kind or not isinstance(kind := part.first("part_kind", "kind").value, str):
        return None
    content, name, id = part["content"], part["tool_name"].value, part["tool_call_id"].value
    if kind.endswith("tool-call"):
        return [Call(part["args"], name, id)]
    if kind.endswith("tool-return") or (kind == "retry-prompt" and name):
        failed = kind == "retry-prompt" or part["outcome"].value not in (None, "success")
        return [Result(content, id, name, failed)]
    if kind in _TEXT_PARTS or (kind == "file" and "part_kind" in part):
        return list(content) if "content" in part else None
    if kind in ("retry-prompt", "retry-feedback"):
        return [Words(content)]
    if kind == "thinking":
        return [Thought(content), Thought(part["provider_details"])]
    if kind == "speech":
        return [Words(part["transcript"]), *part["audio"]]
    if kind in ("binary", "uploaded-file", *_LINKED_MEDIA):
        return [media(part, part["media_type"].value or kind.removesuffix("-url"))]
    if kind == "cache-point":
        return [Opaque(part)]
    return [Internal(part, kind)] if kind in INTERNAL else None


def read_event(event: Node) -> Reading | None:
    """An event of an agent's run."""
    kind, part, index = str(event["event_kind"].value), event["part"], event["index"].value
    if kind == "part_start" and str(part["part_kind"].value).endswith("tool-call"):
        return [CallPiece(part["args"], part["tool_name"].value, index)]
    if kind in ("part_start", "part_end") or kind.endswith(("_tool_call", "_tool_result")):
        return [part.repeated(kind != "part_start"), Aside(event["content"])]
    if kind == "part_delta":
        return _delta(event["delta"], index)
    if kind in ("custom", "capability"):
        return [Aside(event)]
    return [Internal(event, kind)] if kind.startswith(_RUN_EVENTS) else None


def _delta(delta: Node, index: object) -> Reading:
    match kind := delta["part_delta_kind"].value:
        case "text":
            return [Words(delta["content_delta"]), Aside(delta["citations_delta"])]
        case "thinking":
            return [Thought(delta)]
        case "tool_call":
            name = delta["tool_name_delta"]
            return [CallPiece(delta["args_delta"], name.value, index), Opaque(name)]
    return [NotText(delta, "audio" if kind == "speech" else str(kind))]

"""OpenAI Responses, which lists reasoning, calls and results as items beside the messages."""

import re

from judgekit.formats import openai_chat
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
    said_by,
)

ASIDES = ("annotation", "pending_safety_checks", "acknowledged_safety_checks")
#: The items that are the provider's own records.
INTERNAL = (
    *("additional_tools", "compaction", "compaction_trigger", "configuration_update"),
    *("current_time_reminder", "mcp_approval_response", "mcp_list_tools", "reasoning_deadline"),
    "tool_search_output",
)

_MEDIA = {
    "input_image": "image",
    "computer_screenshot": "image",
    "input_file": "file",
    "input_video": "video",
    "input_video_reference": "video",
    "output_audio": "audio",
}
_BOOKKEEPING = (
    "type",
    "id",
    "call_id",
    "status",
    "caller",
    "created_by",
    "container_id",
    "index",
    "fingerprint",
)
_OUTCOMES = ("output", "outputs", "result", "results", "error")
_REQUEST_FIELDS = ("instructions", "tools", "tool_choice", "parallel_tool_calls")

_WHOLE_RESPONSE = ("created", "queued", "in_progress", "completed", "failed", "incomplete")
# A response repeats its request: the application's own texts, and options from fixed lists.
_ECHOED = ("instructions", "tools", "metadata", "prompt", "text", "user")
_OPTIONS = (
    *("reasoning", "truncation", "tool_choice", "image", "access_programs", "safety_identifier"),
    *("prompt_cache_key", "prompt_cache_retention", "prompt_cache_options"),
)
_PROGRESS = re.compile(
    r"\w+\.(in_progress|searching|interpreting|generating|compacting|completed|failed)"
    r"|output_text\.annotation\.added|audio(\.transcript)?\.done"
)
_CALL_EVENT = re.compile(r"\w+_call_(arguments|input|code|command)\.(added|delta|done)")


def unwrap(value: Node) -> list[Node] | None:
    """The items of a response or of a request."""
    if value["object"].value == "response":
        return [*_items("system", value["instructions"]), *value["output"]]
    is_request = "input" in value and "output" not in value and "outputs" not in value
    if is_request and any(key in value for key in _REQUEST_FIELDS):
        return [*_items("system", value["instructions"]), *_items("user", value["input"])]
    return None


def _items(role: str, given: Node) -> list[Node]:
    return list(given) if isinstance(given.value, list) else said_by(role, given)


def read_message(item: Node) -> Draft | None:
    """An item. One response may hold several of the assistant's messages."""
    if item.kind == "message" and item["role"].value == "assistant" and "model" not in item:
        return Draft("assistant", openai_chat.message("assistant", item).parts, is_fragment=True)
    if not item.kind or "role" in item:
        return None
    parts = [Thought(item)] if item.kind == "reasoning" else _tool_item(item)
    if parts is None:
        return None
    return Draft(
        "tool" if isinstance(parts[0], Result) else "assistant", list(parts), is_fragment=True
    )


def read_part(part: Node) -> Reading | None:
    """Text, media, or an item. LangChain keeps items among the parts."""
    kind = part.kind
    if kind in ("input_text", "output_text"):
        return [Words(part["text"])]
    if kind in ("reasoning_text", "summary_text"):
        return [Thought(part)]
    if kind in INTERNAL:
        return [Internal(part, kind)]
    return [NotText(part, _MEDIA[kind])] if kind in _MEDIA else _tool_item(part)


def _tool_item(item: Node) -> Reading | None:
    kind = item.kind
    is_call = kind.endswith("_call") or kind in ("program", "mcp_approval_request")
    is_result = kind.endswith("_call_output") or kind == "program_output"
    if not (is_result or (is_call and any(key in item for key in ("id", "call_id", "arguments")))):
        return None
    id, outcome = item.first("approval_request_id", "call_id", "id").value, item.first(*_OUTCOMES)
    failed = bool(item["error"]) or item["status"].value == "failed"
    if is_result:
        return [Result(outcome, id, item["name"].value, failed)]
    if kind == "image_generation_call":
        return [NotText(item, "image") if outcome else Internal(item, "image")]
    name, arguments = item["name"].value, item.first("arguments", "input")
    if kind in ("function_call", "custom_tool_call"):
        return [Call(arguments, name, id)]
    if arguments.value is None:
        fields = (f for f in item.fields() if f.value is not None and f.path != outcome.path)
        given = (f for f in fields if f.path[-1] not in _BOOKKEEPING or any(f.texts()))
        arguments = item.read_as({field.path[-1]: field.value for field in given})
    # An approved call repeats the request for its approval.
    arguments = arguments.repeated("approval_request_id" in item)
    call = Call(arguments, name or kind.removesuffix("_call"), id)
    return [call, Result(outcome, id, is_error=failed)] if outcome.value is not None else [call]


def read_event(event: Node) -> Reading | None:
    """An event, raw or from the `responses.stream` helper."""
    if event.kind in ("error", "keepalive"):
        return [Aside(event["message"]), Aside(event["param"])]
    if not event.kind.startswith("response."):
        return None
    kind = event.kind.removeprefix("response.")
    if kind in ("output_text.delta", "refusal.delta", "audio.transcript.delta"):
        return [Words(event["delta"]), Words(event["snapshot"].repeated())]
    if kind in ("output_text.done", "refusal.done"):
        return [Words(event.first("text", "refusal").repeated())]
    if kind.startswith(("content_part.", "output_item.")):
        return _content(event.first("part", "item").repeated())
    if kind.startswith(("reasoning_text.", "reasoning_summary_")):
        return [Thought(event.first("delta", "text", "part"))]
    if kind in _WHOLE_RESPONSE:
        response = event["response"].repeated()
        echoed = [Internal(response[key], key) for key in _ECHOED]
        options = [Opaque(response[key]) for key in _OPTIONS]
        parts = [part for item in response["output"] for part in _content(item)]
        return [*echoed, *options, *parts]
    if call := _CALL_EVENT.fullmatch(kind):
        if call[2] != "delta":
            return [Call(event[call[1]])]
        piece = CallPiece(event["delta"], id=event.first("item_id", "output_index").value)
        return [piece, Aside(event["snapshot"])]
    if kind.startswith("shell_call_output_content."):
        key = event["item_id"].value
        pieces = [CallPiece(field, id=(key, field.path)) for field in event["delta"].fields()]
        return [*pieces, Aside(event["output"])]
    if kind in ("audio.delta", "image_generation_call.partial_image"):
        return [NotText(event, "audio" if kind == "audio.delta" else "image")]
    return [] if _PROGRESS.fullmatch(kind) else None


def _content(item: Node) -> list[Node]:
    return list(item["content"] if item.kind == "message" else item)

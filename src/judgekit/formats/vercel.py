"""The Vercel AI SDK's model messages and UI messages."""

from judgekit.formats.nodes import Node
from judgekit.formats.parts import (
    Call,
    Draft,
    Internal,
    Opaque,
    Part,
    Reading,
    Result,
    media,
)

INTERNAL = ("data", "source", "tool-approval-request", "tool-approval-response")

_OUTPUTS = ("text", "json", "content", "error-text", "error-json", "execution-denied")
_MEDIA = ("media", "file-data", "file-url", "file-id", "image-data", "image-url", "image-file-id")


def read_message(item: Node) -> Draft | None:
    """A UI message of version 4, whose `content` repeats only the text of its `parts`."""
    if "content" in item and isinstance(item["parts"].value, list) and item["parts"]:
        role = item["role"].value
        return Draft(role, list(item["parts"])) if role in ("user", "assistant") else None
    return None


def read_part(part: Node) -> Reading | None:
    """A part. Text, reasoning, images and files have the names that other formats use."""
    kind = part.kind
    if kind in INTERNAL or kind.startswith("data-"):
        return [Internal(part, kind if kind in INTERNAL else "data")]
    if kind == "tool-invocation":
        return _tool(part["toolInvocation"])
    if (kind.startswith("tool-") or kind == "dynamic-tool") and "toolCallId" in part:
        return _tool(part)
    if kind in _MEDIA:
        return [media(part, part["mediaType"].value or kind.partition("-")[0])]
    if kind in ("source-url", "source-document"):
        return [Internal(part, "source")]
    return [Opaque(part["type"])] if kind == "step-start" else None


def _tool(part: Node) -> Reading:
    """A call, a result or, in a UI message, both."""
    id, name = part["toolCallId"].value, part["toolName"].value or part.kind.removeprefix("tool-")
    is_result = part.kind == "tool-result" and "state" not in part
    parts: list[Part] = (
        [] if is_result else [Call(part.first("input", "args", "rawInput"), name, id)]
    )
    output, failed = (
        part.first("output", "result", "errorText"),
        bool(part.first("isError", "errorText")),
    )
    if is_result and output.kind in _OUTPUTS:
        failed = output.kind.startswith(("error", "execution"))
        output = output.first("value", "reason")
    return (
        [*parts, Result(output, id, name, failed)]
        if is_result or output.value is not None
        else parts
    )

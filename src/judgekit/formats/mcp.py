"""Calls of tools in the Model Context Protocol, as JSON-RPC messages or as the SDK's objects."""

from judgekit.formats.nodes import Node
from judgekit.formats.parts import Call, Draft, Internal, Opaque, Reading, Result, media

INTERNAL = ("MCP message",)


def read_message(item: Node) -> Draft | None:
    """A `tools/call` request or its result. A session's other messages are named as not judged."""
    if "role" in item or item.kind:
        return None
    id, version = item["id"].value, Opaque(item["jsonrpc"])
    if item["method"].value == "tools/call":
        call = Call(item["params"]["arguments"], item["params"]["name"].value, id)
        return Draft("assistant", [call, version, Opaque(item["method"])])
    result = item["result"] if "jsonrpc" in item else item
    if isinstance(result["content"].value, list) and ("jsonrpc" in item or "is_error" in item):
        content = result["content"] or result["structured_content"]
        return Draft("tool", [Result(content, id, is_error=bool(result["is_error"])), version])
    if "jsonrpc" not in item:
        return None
    if "error" in item:
        return Draft("tool", [Result(item["error"], id, is_error=True), version])
    return Draft("system", [Internal(item, *INTERNAL)])


def read_part(part: Node) -> Reading | None:
    """A resource. Text, images and audio have the names that other formats use."""
    if part.kind == "resource" and "uri" in (resource := part["resource"]):
        said = resource["text"]
        return [resource["uri"], said] if said else [media(part, resource["mime_type"].value)]
    if part.kind == "resource_link":
        return [*part["name"], *part["title"], *part["uri"], *part["description"]]
    return None

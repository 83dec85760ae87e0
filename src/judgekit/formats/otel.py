"""OpenTelemetry's `gen_ai.input.messages` and `gen_ai.output.messages`."""

from typing import Any

from judgekit.formats.data import Data, as_list, first, parsed
from judgekit.formats.nodes import Node
from judgekit.formats.parts import Call, Reading, Result, media, said_by

INPUT, OUTPUT = "gen_ai.input.messages", "gen_ai.output.messages"
SYSTEM = "gen_ai.system_instructions"


def attributes_of(span: Data) -> Data:
    """A span's attributes, also where OTLP lists them as keys and values."""
    attributes = span.get("attributes", span)
    if isinstance(attributes, list):
        return _pairs(attributes)
    return attributes if isinstance(attributes, dict) else {}


def _pairs(pairs: list[Any]) -> Data:
    return {p["key"]: _value(p.get("value")) for p in pairs if isinstance(p, dict) and "key" in p}


def _value(typed: Any) -> Any:
    """The value in an OTLP `AnyValue`."""
    match typed:
        case {"arrayValue": {"values": list(values)}}:
            return list(map(_value, values))
        case {"kvlistValue": {"values": list(pairs)}}:
            return _pairs(pairs)
        case {"intValue": str(digits)} if digits.removeprefix("-").isdecimal():
            return int(digits)
        case dict():
            return next(iter(typed.values()), None)
    return typed


def unwrap(value: Node) -> list[Node] | None:
    """The messages of a span or of its attributes. Each output message is one choice."""
    attributes = attributes_of(value.value)
    if first(attributes, INPUT, OUTPUT) is None:
        return None
    system, asked, replies = (parsed(attributes.get(key)) for key in (SYSTEM, INPUT, OUTPUT))
    choices = as_list(replies)
    if all(isinstance(c, dict) and c.get("finish_reason") for c in choices) and not any(
        c.get("role") == "tool" or "tool" in c["finish_reason"] for c in choices
    ):  # otherwise they are the steps of an agent
        choices = choices[:1]
    messages = map(value.read_as, [*as_list(asked), *choices])
    return [*said_by("system", value.read_as(system)), *messages]


def read_part(part: Node) -> Reading | None:
    """A part of a message."""
    kind, id, name = part.kind, part["id"].value, part["name"].value
    if kind == "server_tool_call" and kind in part:
        return [Call(part[kind], name, id)]
    if kind in ("tool_call_response", "server_tool_call_response"):
        return [Result(part.first("response", "result", kind), id, name)]
    if kind in ("blob", "uri"):
        return [media(part, part.first("modality", "mime_type").value)]
    return None

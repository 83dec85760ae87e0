"""OpenTelemetry's spans, as OTLP's JSON, the Python SDK, Phoenix and MLflow write them."""

import base64
import re
from collections.abc import Iterator, Mapping
from typing import Any

from judgekit.formats.data import Data, as_list, first, parsed
from judgekit.formats.nodes import Node
from judgekit.formats.otel import attributes_of
from judgekit.formats.traces.conventions import described, find
from judgekit.formats.traces.span import NO_ID, Span, as_time, filled

MARKS = ({"attributes"}, {"traceId", "spanId"})

_RESOURCES = ("resourceSpans", "resource_spans", "batches")
_SCOPES = ("scope_spans", "instrumentation_library_spans")
_IDS = ("trace_id", "traceId", "span_id", "spanId", "parent_id", "parent_span_id", "parentSpanId")
_START = ("start_time", "start_time_unix_nano", "startTimeUnixNano")
_READ = re.compile(r"(attributes|context|events|links|status|resource|gen_ai|id|kind|flags)(\..*)?")
_BASE64_ID = re.compile(r"[\w+/]{11}=|[\w+/]{22}==")
# GenAI's older conventions have an event for each message, which also names the provider.
_MESSAGE_EVENT, _SYSTEM = re.compile(r"gen_ai\.(\w+\.message|choice)"), "gen_ai.system"
_ERROR = ("2", "ERROR", "STATUS_CODE_ERROR")


def exported(export: Mapping[str, Any]) -> list[Any] | None:
    """The spans of an OTLP export, also under its older names. None for any other data."""
    resources = next((export[key] for key in _RESOURCES if key in export), None)
    if not isinstance(resources, list):
        return None
    scopes = [scope for resource in Node(resources) for scope in resource.first(*_SCOPES)]
    if "batches" in export and not scopes:
        return None
    return [span.value for scope in scopes for span in scope["spans"]]


def read(record: Data) -> Iterator[Span]:
    """The span, unless `attributes` is only a column that happens to have this name."""
    span = span_of(record)
    has_ids = span.trace_id and span.id and ("name" in record or "traceId" in record)
    if has_ids or span.input is not None or span.output is not None:
        span.id = span.id or NO_ID
        if not find(record, "context.trace_id"):  # so the user added these
            span.columns |= {key: record[key] for key in ("id", "context") if key in record}
        yield span


def span_of(record: Data) -> Span:
    """A span whose attributes are an object, OTLP's list of pairs, or columns."""
    attributes = attributes_of({"attributes": parsed(record.get("attributes"))}) | {
        name.removeprefix("attributes."): value
        for name, value in record.items()
        if name.startswith(("attributes.", "gen_ai."))
    }
    reason, said = None, list[Any]()
    for event in as_list(parsed(record.get("events"))):
        details = attributes_of(event) if isinstance(event, dict) else {}
        reason = details.get("exception.message", reason)
        attributes = {k: v for k, v in details.items() if k.startswith("gen_ai.")} | attributes
        if details and _MESSAGE_EVENT.fullmatch(str(event.get("name"))):
            said += ({key: parsed(value)} for key, value in details.items() if key != _SYSTEM)
    if kind := record.get("span_kind"):
        attributes.setdefault("openinference.span.kind", kind)
    span = described(filled(attributes))
    span.unread |= filled({"events": said})
    span.trace_id = _hex(find(record, "context.trace_id", *_IDS[:2]))
    span.id = _hex(find(record, "context.span_id", *_IDS[2:4]))
    span.parent_id = _hex(first(record, *_IDS[4:]))
    span.name = span.name or record.get("name") or ""
    span.start = as_time(first(record, *_START))
    if str(find(record, "status_code", "status.code", "status.status_code")) in _ERROR:
        message = find(filled(record), "status_message", "status.message", "status.description")
        span.error = message or reason or "no reason was recorded"
    span.columns |= {k: v for k, v in filled(record, _IDS).items() if not _READ.fullmatch(k)}
    return span


def _hex(id: Any) -> str | None:
    """An id as the SDKs take it. Protobuf's own JSON has it in base64."""
    if not id:
        return None
    return (
        base64.b64decode(id).hex() if _BASE64_ID.fullmatch(str(id)) else str(id).removeprefix("0x")
    )

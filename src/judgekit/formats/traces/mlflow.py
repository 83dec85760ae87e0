"""MLflow's traces, from `Trace.to_json` or as the rows of `search_traces`."""

from collections.abc import Iterator

from judgekit.formats.data import Data, as_list, first, parsed
from judgekit.formats.traces import opentelemetry
from judgekit.formats.traces.span import Span, as_id, filled

MARKS = ({"info", "data"}, {"trace_id", "spans"}, {"request_id", "spans"})

_READ = ("info", "data", "trace", "spans", "request", "response", "tags", "trace_metadata")


def read(record: Data) -> Iterator[Span]:
    """The trace and its spans, which are OpenTelemetry's with attributes of MLflow's own."""
    info, data = (parsed(record.get(key, record)) for key in ("info", "data"))
    if not (isinstance(info, dict) and isinstance(data, dict) and "spans" in data):
        return
    trace_id = as_id(first(info, "trace_id", "request_id"))
    metadata = parsed(first(info, "trace_metadata", "request_metadata")) or {}
    labels = {f"{name}_id": metadata.get(f"mlflow.trace.{name}") for name in ("session", "user")}
    labels["tags"] = _users_own(parsed(info.get("tags")) or {})
    columns = {"metadata": _users_own(metadata)} | record
    yield Span(trace_id, labels=labels, columns=filled(columns, without=_READ))
    for each in as_list(parsed(data["spans"])):
        span = opentelemetry.span_of(each)
        span.trace_id = trace_id
        yield span


def _users_own(values: Data) -> Data:
    return {key: value for key, value in values.items() if not key.startswith("mlflow.")}

"""Langfuse's traces and observations: from its API, its pages and its exports to storage."""

from collections.abc import Iterator
from typing import Any

from judgekit.formats.data import Data, as_list, decoded, first, parsed
from judgekit.formats.nodes import snake
from judgekit.formats.traces.span import NO_ID, Span, as_id, as_time, filled, kind_of

MARKS = (
    {"trace", "observations"},
    {"id", "observations"},
    *({"id", "type", trace} for trace in ("traceId", "trace_id")),
    *({"id", "timestamp", "tags", "output", own} for own in ("sessionId", "project_id")),
)

_TYPES = (
    *("SPAN", "GENERATION", "EVENT", "AGENT", "TOOL", "CHAIN"),
    *("RETRIEVER", "EVALUATOR", "EMBEDDING", "GUARDRAIL"),
)
_LABELS = ("tags", "session_id", "user_id")
_READ = (
    "id",
    "trace_id",
    "parent_observation_id",
    "type",
    "input",
    "output",
    "observations",
    *_LABELS,
)


def read(record: Data) -> Iterator[Span]:
    """An observation, or a trace with the observations that it lists."""
    if isinstance(trace := record.get("trace"), dict):  # downloaded from the trace's page
        yield from read(trace | {"observations": trace.get("observations", [])})
        yield from observations(record, as_id(trace.get("id")))
    elif record.get("type") in _TYPES:
        yield _span(record, None, as_id(record.get("id")))
    elif "type" not in record and (
        "timestamp" in record or isinstance(parsed(record["observations"]), list)
    ):
        yield _span(record, as_id(record.get("id")), None)
        yield from observations(record, as_id(record.get("id")))


def observations(trace: Data, trace_id: str | None) -> Iterator[Span]:
    """The observations that `trace` lists. A list of traces has only their ids."""
    for number, each in enumerate(as_list(parsed(trace.get("observations")))):
        if isinstance(each, dict):
            yield _span(each, trace_id, str(each.get("id") or f"{NO_ID}{number}"))


def _span(record: Data, trace_id: str | None, id: str | None) -> Span:
    given = {snake(key): value for key, value in record.items()}
    failed = given.get("level") == "ERROR"
    return Span(
        trace_id=trace_id or as_id(given.get("trace_id")),
        id=id,
        parent_id=as_id(given.get("parent_observation_id")),
        kind=kind_of(given.get("type")),
        name=given.get("name") or "",
        start=as_time(first(given, "start_time", "timestamp")),
        input=arguments(decoded(given.get("input"))),
        output=decoded(given.get("output")),
        error=(given.get("status_message") or "no reason was recorded") if failed else None,
        labels={name: given.get(name) for name in _LABELS},
        columns={key: value for key, value in filled(record).items() if snake(key) not in _READ},
    )


def arguments(given: Any) -> Any:
    """The input of a function, which `@observe` and others record as its `args` and `kwargs`."""
    match parsed(given):
        case {"args": list(args), "kwargs": dict(named), **rest} if not rest:
            return {f"argument {n}": value for n, value in enumerate(args, 1)} | named
    return given

"""LangSmith's runs, one to a record or nested in `child_runs`."""

from collections.abc import Iterator

from judgekit.formats.data import Data, as_list, first, parsed
from judgekit.formats.nodes import Node
from judgekit.formats.traces.span import NO_ID, Span, as_id, as_time, filled, kind_of

MARKS = ({"run_type", "inputs"},)

_READ = (
    *("id", "trace_id", "parent_run_id", "run_type", "inputs", "outputs", "tags", "child_runs"),
    *("extra", "events", "serialized"),
    "session_id",  # this is the project; the user's session is in the metadata
)


def read(run: Data, trace_id: str | None = None, parent_id: str | None = None) -> Iterator[Span]:
    """A run and the runs inside it."""
    id, parent_id = str(run.get("id") or NO_ID), parent_id or as_id(run.get("parent_run_id"))
    trace_id = trace_id or as_id(first(run, "trace_id", "id"))
    metadata = Node(parsed(run.get("extra")))["metadata"]
    outputs = parsed(run.get("outputs")) or None
    if isinstance(outputs, dict) and outputs.keys() == {"output"}:  # what a function returned
        outputs = outputs["output"]
    yield Span(
        trace_id=trace_id,
        id=id,
        parent_id=parent_id,
        kind=kind_of(run.get("run_type")),
        name=run.get("name") or "",
        start=as_time(run.get("start_time")),
        input=parsed(run.get("inputs")) or None,
        output=outputs,
        error=run.get("error"),
        labels={
            "tags": None if parent_id else run.get("tags"),
            "session_id": metadata.first("session_id", "thread_id", "conversation_id").value,
            "user_id": metadata["user_id"].value,
        },
        columns=filled({"metadata": metadata.value} | run, without=_READ),
    )
    yield from children(run, trace_id, id)


def children(run: Data, trace_id: str | None, id: str | None) -> Iterator[Span]:
    """The runs inside `run`, at any depth."""
    for number, child in enumerate(as_list(parsed(run.get("child_runs")))):
        if isinstance(child, dict):
            same = (child.get("id") or id) == id  # it needs an id of its own
            yield from read(child | ({"id": f"{NO_ID}{id}.{number}"} if same else {}), trace_id, id)

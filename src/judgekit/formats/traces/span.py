"""One step of a trace, whichever tool recorded it."""

from collections.abc import Container
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from judgekit.formats.data import Data

#: An "aside", such as a guardrail, is neither the answer nor a source of it.
Kind = Literal["model", "tool", "retriever", "aside", "other"]

#: How the id starts that a span is given if its tool recorded none.
NO_ID = "#"

_NAMES: dict[Kind, tuple[str, ...]] = {
    "model": ("llm", "generation", "chat", "chat_model", "text_completion", "generate_content"),
    "tool": ("tool", "execute_tool"),
    "retriever": ("retriever", "retrieval"),
    "aside": ("embedding", "embeddings", "reranker", "guardrail", "evaluator"),
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names}


@dataclass
class Span:
    """A step with its input and output.

    Attributes:
        trace_id: The trace, spelled as the tool's SDK takes it.
        id: Its own id. None stands for the trace as a whole, which is above all its spans.
        start: When it began, in any unit that is the same for the whole trace.
        error: Why it failed, if it did.
        unread: By its name, each part that holds messages in a convention that is not read.
        labels: The `tags`, `session_id` and `user_id` of its trace, as far as it knows them.
        columns: What else was recorded about it.
    """

    trace_id: str | None = None
    id: str | None = None
    parent_id: str | None = None
    kind: Kind = "other"
    name: str = ""
    start: float = 0.0
    input: Any = None
    output: Any = None
    error: str | None = None
    unread: Data = field(default_factory=dict)
    labels: Data = field(default_factory=dict)
    columns: Data = field(default_factory=dict)


def kind_of(name: Any) -> Kind:
    """The kind of span that a tool calls `name`."""
    return _KINDS.get(str(name).lower(), "other")


def as_id(value: Any) -> str | None:
    """An id as text."""
    return None if value is None else str(value)


def as_time(value: Any) -> float:
    """A count since 1970, or an ISO date and time. Raises `ValueError` for anything else."""
    try:
        return float(value or 0)
    except ValueError:
        time = datetime.fromisoformat(value)
        return time.replace(tzinfo=time.tzinfo or UTC).timestamp()


def filled(record: Data, without: Container[str] = ()) -> Data:
    """The fields that hold something."""
    return {k: v for k, v in record.items() if k not in without and v not in (None, "", [], {})}

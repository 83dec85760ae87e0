"""The records of tracing tools, read as spans. `core.chats.traces` makes a chat of those.

Each tool's file has `MARKS`, the sets of columns by which its records are known, and `read`,
which gives the spans in a record, or none if it turns out not to be that tool's.
"""

from collections.abc import Iterable
from functools import lru_cache
from types import ModuleType

from judgekit.formats.data import Data, as_list, first, parsed
from judgekit.formats.nodes import Node
from judgekit.formats.openai_chat import ARGUMENTS
from judgekit.formats.traces import langfuse, langsmith, mlflow, opentelemetry
from judgekit.formats.traces.span import NO_ID, Span

#: Where a row that is not itself a span may list the steps that led to its output.
STEPS = ("observations", "child_runs", "tools_called", "toolsCalled")

_TOOLS = (mlflow, langsmith, langfuse, opentelemetry)


@lru_cache(256)
def _tools_with(names: frozenset[str]) -> list[ModuleType]:
    if "generation" in names:  # a row of our own, perhaps one that was made from a trace
        return []
    names |= {"attributes" for name in names if name.startswith(("attributes.", "gen_ai."))}
    return [tool for tool in _TOOLS if any(mark <= names for mark in tool.MARKS)]


def may_hold_spans(names: Iterable[object]) -> bool:
    """Whether these are the columns of some tracing tool's records."""
    return bool(_tools_with(frozenset(map(str, names))))


def read_spans(record: Data) -> list[Span]:
    """The spans in a tracing tool's record. Any other record has none."""
    found = (list(tool.read(record)) for tool in _tools_with(frozenset(record)))
    return next(filter(None, found), [])


def listed_steps(row: Data) -> list[Span]:
    """The spans that a row lists under one of `STEPS`."""
    steps = [*langfuse.observations(row, None), *langsmith.children(row, None, None)]
    for number, call in enumerate(as_list(parsed(first(row, *STEPS[2:])))):  # DeepEval
        if isinstance(call, dict) and call.get("name"):
            sides = {"input": Node(call).first(*ARGUMENTS).value, "output": call.get("output")}
            steps.append(Span(id=f"{NO_ID}call {number}", kind="tool", name=call["name"], **sides))
    return steps

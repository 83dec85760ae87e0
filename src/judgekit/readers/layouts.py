"""Rows of other tools, in which the names of the columns alone would mislead.

Each layout takes a row's columns and each field's candidates. For a row of its tool, it returns
the cells that it settles, with None for a field that the row does not have.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from judgekit.formats import otel
from judgekit.readers.cells import is_chat, is_empty, text, unpacked
from judgekit.readers.columns import Cell, Columns
from judgekit.readers.names import fold

Values = Mapping[str, Any]
Candidates = Mapping[str, Sequence[str]]
Settled = dict[str, Cell | None]

#: Columns that hold a chat in some tools' rows, and something else in others.
CHAT_COLUMNS = ("contents", "turns", "request", "attributes")


def settled_by_layout(row: Values, candidates: Candidates, columns: Columns) -> Settled:
    """The fields that the row's layout settles. The user's `map` always comes first."""
    layouts = [_alpaca, _promptfoo, _deepeval] if columns.is_test_set else _LAYOUTS
    settled = next(filter(None, (layout(row, candidates) for layout in layouts)), {})
    named = set(columns.map.values())
    return {
        field: cell
        for field, cell in settled.items()
        if field not in columns.map and not (cell and cell.name in named)
    }


def _alpaca(row: Values, candidates: Candidates) -> Settled:
    """The query is the instruction, followed by its input if there is one."""
    name = next((name for name in row if fold(name) == "instruction"), None)
    inputs = candidates.get("query", ())
    if name is None or not isinstance(row[name], str) or is_empty(row[name]):
        return {}
    if "messages" in candidates or len(inputs) > 1:
        return {}
    if not inputs:
        return {"query": Cell(name, row[name], uses_up=())}
    given = row[inputs[0]]
    if fold(inputs[0]) != "input" or isinstance(given, list | dict):
        return {}
    query = row[name] if is_empty(given) else f"{row[name]}\n\n{text(given)}"
    return {"query": Cell(f"{name} + {inputs[0]}", query, uses_up=(inputs[0],))}


def _promptfoo(row: Values, candidates: Candidates) -> Settled:
    """`prompt` is an object. A variable that names the question is a better query."""
    prompt = row.get("prompt")
    if not isinstance(prompt, dict) or "raw" not in prompt:
        return {}
    named = [name for name in candidates.get("query", ()) if name != "prompt"]
    if len(named) == 1:
        return {"query": Cell(named[0], row[named[0]])}
    return {"query": Cell("prompt.raw", prompt["raw"])}


def _inspect(row: Values, candidates: Candidates) -> Settled:
    """`messages` holds both the `input` and the `output`, and `target` is the reference."""
    if not {"epoch", "target", "messages"} <= row.keys() or isinstance(row.get("output"), str):
        return {}
    if not any(name.partition(".")[0] == "output" for name in row):
        return {}
    return {"query": None, "generation": None, "reference": Cell("target", row["target"])}


def _deepeval(row: Values, candidates: Candidates) -> Settled:
    """In a test run, what was retrieved outranks the `context` that is known to be true."""
    if "success" in row and row.get("retrievalContext") and row.get("context"):
        return {"context": Cell("retrievalContext", row["retrievalContext"])}
    return {}


def _span(row: Values, candidates: Candidates) -> Settled:
    """OpenTelemetry's attributes, in an object or as columns."""
    if "generation" in candidates or "messages" in candidates:
        return {}
    given = {**row, **otel.attributes_of({"attributes": unpacked(row.get("attributes"))})}
    attributes = {
        key: value
        for name, value in given.items()
        for key in (otel.SYSTEM, otel.INPUT, otel.OUTPUT)
        if name.endswith(key) and not is_empty(value)
    }
    if attributes.keys() <= {otel.SYSTEM}:
        return {}
    return {"messages": Cell("gen_ai.*.messages", attributes)}


def _chat_by_another_name(row: Values, candidates: Candidates) -> Settled:
    """Gemini's `contents`, DeepEval's `turns`, a logged `request`, or a whole chat as the input."""
    if "messages" in candidates:
        return {}
    inputs = candidates.get("query", ())
    if not inputs:
        for name in CHAT_COLUMNS:
            if name in row and is_chat(unpacked(row[name])):
                return {"messages": Cell(name, row[name])}
    elif "generation" not in candidates and is_chat(unpacked(row[inputs[0]])):
        return {"messages": Cell(inputs[0], row[inputs[0]]), "query": None}
    return {}


_LAYOUTS = [_alpaca, _promptfoo, _inspect, _deepeval, _span, _chat_by_another_name]

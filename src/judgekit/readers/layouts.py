"""Rows of other tools, in which the names of the columns alone would mislead.

Each layout takes a row's columns and each field's candidates. For a row of its tool, it returns
the cells that it settles, with None for a field that the row does not have.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from judgekit.formats.nodes import Node
from judgekit.readers.cells import is_chat, is_empty, text, unpacked
from judgekit.readers.columns import Cell, Columns
from judgekit.readers.names import ABSENT, fold, follow

Values = Mapping[str, Any]
Candidates = Mapping[str, Sequence[str]]
Settled = dict[str, Cell | None]

#: Columns that hold a chat in some tools' rows, and something else in others.
CHAT_COLUMNS = ("contents", "turns", "request")

# The id, the outcome and the response in the batch output of OpenAI, Anthropic, Gemini and Bedrock.
_BATCHES = (
    ("custom_id", "response", "response.body"),
    ("custom_id", "result", "result.message"),
    ("key", "response", "response"),
    ("recordId", "modelOutput", "modelOutput"),
)
_OK = 200  # the HTTP status
_MAX_REASON = 500  # characters
_INSPECT = {"epoch", "target", "messages"}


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
    if not row.keys() >= _INSPECT or isinstance(row.get("output"), str):
        return {}
    if not any(name.partition(".")[0] == "output" for name in row):
        return {}
    return {"query": None, "generation": None, "reference": Cell("target", row["target"])}


def _deepeval(row: Values, candidates: Candidates) -> Settled:
    """In a test run, what was retrieved outranks the `context` that is known to be true."""
    if "success" in row and row.get("retrievalContext") and row.get("context"):
        return {"context": Cell("retrievalContext", row["retrievalContext"])}
    return {}


def _turns(row: Values, candidates: Candidates) -> Settled:
    """In DeepEval's conversations, each reply has the passages that were retrieved for it."""
    turns = unpacked(row.get("turns"))
    if "messages" in candidates or not isinstance(turns, list) or not is_chat(turns):
        return {}
    replies = [turn for turn in Node(turns) if turn["role"].value == "assistant"]
    if not replies or "retrieval_context" not in (last := replies[-1]):
        return {}
    passages = last["retrieval_context"]
    rest = {key: value for key, value in last.value.items() if key != passages.path[-1]}
    return {
        "messages": Cell("turns", [rest if turn is last.value else turn for turn in turns]),
        "context": Cell("turns.retrievalContext", passages.value),
    }


def _batch(row: Values, candidates: Candidates) -> Settled:
    """A provider's batch output has the id that the user gave, and a whole response."""
    if (batch := _batch_of(row)) is None:
        return {}
    id, path = batch
    response = follow(row, path)
    reply = Cell(path, None if response is ABSENT else response, (path.partition(".")[0],))
    asked = {"query": Cell("modelInput", row["modelInput"])} if "modelInput" in row else {}
    return {"id": Cell(id, row[id]), "generation": reply, **asked}


def _batch_of(row: Values) -> tuple[str, str] | None:
    for id, column, path in _BATCHES:
        if id in row and (
            (row.get(column) is None and isinstance(row.get("error"), dict))
            or is_chat(follow(row, path))
            or _is_refused(row.get(column))
        ):
            return id, path
    return None


def _is_refused(response: Any) -> bool:
    """Whether the provider's record of a request says that there is no reply."""
    node = Node(response)
    return bool(
        node["status_code"].value not in (None, _OK)
        or node.kind in ("errored", "canceled", "expired")
        or node["body"]["error"]
        or node["prompt_feedback"]["block_reason"]
        or (node["candidates"] and not any(c["content"]["parts"] for c in node["candidates"]))
    )


def failure_in(row: Values) -> str | None:
    """Why a request in a batch, or a sample in an Inspect log, did not get to its reply."""
    if batch := _batch_of(row):
        response = row.get(batch[1].partition(".")[0])
        reason = row.get("error") or Node(response)["body"]["error"].value
        reason = reason or (response if _is_refused(response) else None)
    else:
        reason = row.get("error") if row.keys() >= _INSPECT else None
    return f"the request failed: {text(reason)[:_MAX_REASON]}" if reason else None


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


_LAYOUTS = [_alpaca, _promptfoo, _inspect, _deepeval, _turns, _batch, _chat_by_another_name]

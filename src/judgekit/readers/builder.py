"""The third step: building a sample from the picked cells."""

import contextlib
import re
from typing import Any

from judgekit.core.conversation import ToolCall, expected_call, last_query
from judgekit.core.errors import InputError
from judgekit.core.sample import Sample, has_history, make_sample
from judgekit.readers.cells import is_empty, json_reference, plain, text, texts, unpacked
from judgekit.readers.chats import Chat, query_in, read_chat, reply_text_in
from judgekit.readers.columns import Cell, Columns
from judgekit.readers.picker import Picked
from judgekit.readers.raw import BadRow, Formatted, Number

# promptfoo's `__expected` holds a plain answer or one of these checks.
_ASSERTION = re.compile(
    r"(not-)?(is-[a-z-]+$|contains-[a-z]+$|file://|(i?contains[a-z-]*|is-[a-z-]+|equals|regex"
    r"|starts-with|similar|javascript|fn|eval|python|grade|llm-rubric|model-graded-[a-z]+|factuality"
    r"|answer-relevance|context-[a-z]+|levenshtein|rouge-n|bleu|latency|cost)(\(.*?\))?:)"
)
_TOOL_NAMES = re.compile(r"\s*[\w.:/-]+\s*(,\s*[\w.:/-]+\s*)*")
_LOOKS_LIKE_TOTALS = (
    "both the query and the generation are empty. Such a row is judged as a blank answer, so "
    "delete it if it holds totals or units."
)


class Builder:
    """Builds samples.

    Attributes:
        from_chats: The column of each field that a conversation has supplied so far.
    """

    def __init__(self, columns: Columns, notes: list[str]) -> None:
        self.from_chats: dict[str, str] = {}
        self._columns, self._notes = columns, notes
        self._noted: set[str] = set()

    def sample(self, row: Picked) -> Sample:
        """The row's sample. Raises `BadRow`."""
        chat = read_chat(row, self._columns)
        fields = self._chat_fields(row, chat) if chat else self._plain_fields(row)
        fields |= {
            "context": texts(_value(row, "context"), documents=True),
            "reference": self._reference(row),
            "expected_tools": self._expected_tools(row),
            "id": row_id(row),
        }
        unread = [] if chat and chat.messages else ["messages"]
        unread += ["expected_tools"] if fields["expected_tools"] is None else []
        fields["metadata"] = self._metadata(row, unread)
        if self._columns.is_test_set:
            fields["generation"] = ""
        elif fields.get("generation") is None and not (chat and "generation" in chat.supplies):
            self._need_no_generation(row, fields)
        if chat:
            self.from_chats = chat.supplies | self.from_chats
        try:
            given = {name: value for name, value in fields.items() if value is not None}
            sample = make_sample(given, need_generation=False)
        except InputError as error:
            raise BadRow(str(error)) from None
        has_no_query = chat and chat.query is None and "query" not in chat.supplies
        if has_no_query and sample.query is not None and not has_history(sample):
            # The messages would give a query where no column does, and so change the prompt.
            return sample.model_copy(update={"messages": None, "query": None})
        return sample

    def _need_no_generation(self, row: Picked, fields: dict[str, Any]) -> None:
        has_input = fields["context"] is not None or fields["query"] is not None
        if self._columns.generations == "optional" and has_input:
            if any(message.role == "assistant" for message in fields.get("messages") or ()):
                fields["messages"] = None  # an earlier reply would be taken for the generation
            return
        cell = row.cells.get("generation") or row.cells.get("messages")
        if self._columns.generations == "optional":
            raise BadRow("the row has no generation, context or query")
        problem = "the generation is missing" + (f": no text in {cell.name!r}" if cell else "")
        if unread := [part for each in fields.get("messages") or () for part in each.not_judged]:
            problem += f" (not read: {', '.join(dict.fromkeys(unread))})"
        raise BadRow(problem)

    def _plain_fields(self, row: Picked) -> dict[str, Any]:
        generation, query = self._text(row, "generation"), self._text(row, "query")
        if generation == "" and "query" in row.cells and is_empty(query):
            self._note(row, _LOOKS_LIKE_TOTALS)
        return {"generation": generation, "query": None if is_empty(query) else query}

    def _chat_fields(self, row: Picked, chat: Chat) -> dict[str, Any]:
        fields = {"messages": chat.messages or None, "query": chat.query}
        if "generation" in chat.supplies:
            return fields
        query = chat.query or last_query(chat.messages)
        return fields | {"query": query, "generation": self._text(row, "generation")}

    def _text(self, row: Picked, field: str) -> str | None:
        value = _value(row, field)
        nested = isinstance(value, list | dict) and not self._columns.is_test_set
        if nested and field not in self._columns.map:
            name, kind = row.cells[field].name, "a list" if isinstance(value, list) else "an object"
            raise BadRow(
                f"{name!r} holds {kind}, not text. Take a part with --map {field}={name}.KEY,"
                f" or all of it as JSON with --map {field}={name} (map={{...}})"
            )
        return None if value is None else text(value)

    def _reference(self, row: Picked) -> str | list[str] | None:
        cell = row.cells.get("reference")
        if cell is None or _is_assertion(cell):
            return None
        if self._columns.json_reference:
            return json_reference(cell.value)
        if (said := reply_text_in(cell)) is not None:
            return said
        if isinstance(cell.value, Formatted) and not cell.value.is_exact:
            shown, whole = cell.value.shown, text(cell.value)
            return whole if shown == whole else [shown, whole]
        return texts(cell.value, documents=False)

    def _expected_tools(self, row: Picked) -> list[ToolCall] | None:
        value = unpacked(_value(row, "expected_tools"))
        if is_empty(value):
            return None
        if isinstance(value, str) and _TOOL_NAMES.fullmatch(value):
            value = [name.strip() for name in value.split(",")]
        elif isinstance(value, dict):
            value = [value]
        calls = list(map(_expected_call, plain(value))) if isinstance(value, list) else [None]
        if None not in calls:
            return [call for call in calls if call]
        name = row.cells["expected_tools"].name
        problem = f'{name!r} is not a list of tool names or of {{"name": ..., "arguments": ...}}'
        if "expected_tools" in self._columns.map:
            raise BadRow(problem)
        # Most evaluators do not need it, so the row is still good.
        self._note(row, f"{problem}. Such cells were not read.")
        return None

    def _note(self, row: Picked, remark: str) -> None:
        """Tell the user of the first row to which `remark` applies."""
        if remark not in self._noted:
            self._noted.add(remark)
            self._notes.append(f"On {row.place}, {remark}")

    def remains(self, row: Picked) -> dict[str, Any]:
        """What can be read of a bad row: its metadata, query, context and reference."""
        fields: dict[str, Any] = {}
        with contextlib.suppress(BadRow):
            fields["context"] = texts(_value(row, "context"), documents=True)
            fields["reference"] = self._reference(row)
            fields["query"] = query_in(row.cells.get("query") or row.cells.get("messages"))
        metadata = self._metadata(row, ["messages", "expected_tools"])
        return metadata | {name: value for name, value in fields.items() if value}

    def _metadata(self, row: Picked, unread: list[str]) -> dict[str, Any]:
        """The columns that no field has used up, or only an `unread` one. A test set keeps all."""
        used = {
            name
            for field, cell in row.cells.items()
            if field not in unread and not _is_assertion(cell)
            for name in ((cell.name,) if cell.uses_up is None else cell.uses_up)
        }
        metadata = {
            name: value if isinstance(value, str) else plain(value)
            for name, value in row.values.items()
            if name not in used or self._columns.is_test_set
        }
        own = metadata.get("metadata")
        if isinstance(own, dict) and not own.keys() & metadata.keys():  # a dumped `Sample`
            del metadata["metadata"]
            metadata |= own
        return metadata


def row_id(row: Picked) -> str | int | None:
    """The row's own id, if it has one."""
    value = _value(row, "id")
    value = value.value if isinstance(value, Formatted) else value
    if isinstance(value, float | Number) and re.fullmatch(r"[0-9]{1,18}\.0", text(value)):
        return int(text(value)[:-2])  # as pandas writes a column with a gap
    if type(value) is not int:
        return None if is_empty(value) else text(value)
    return value


def _value(row: Picked, field: str) -> Any:
    return row.cells[field].value if field in row.cells else None


def _is_assertion(cell: Cell) -> bool:
    return cell.name == "__expected" and bool(_ASSERTION.match(str(cell.value)))


def _expected_call(given: Any) -> ToolCall | None:
    try:
        return ToolCall.model_validate(expected_call(given))
    except ValueError:
        return None

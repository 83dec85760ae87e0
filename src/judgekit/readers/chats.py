"""The conversation of a row, which may be in one column or in an input and an output."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from judgekit.core.chats.assembly import read_items
from judgekit.core.chats.linking import linked
from judgekit.core.chats.steps import exchange
from judgekit.core.conversation import Conversation, Message, last_query, last_turn, reply_position
from judgekit.core.thinking import split_thinking
from judgekit.formats.chats import MISSHAPEN, is_content
from judgekit.formats.data import as_list, first
from judgekit.formats.nodes import Node
from judgekit.formats.parts import ROLES, said_by
from judgekit.formats.sharegpt import CALLER
from judgekit.formats.traces import STEPS, listed_steps
from judgekit.formats.traces.span import Span
from judgekit.readers.cells import is_chat, is_empty, plain, text, unpacked
from judgekit.readers.columns import Cell, Columns
from judgekit.readers.names import ABSENT, fold, follow
from judgekit.readers.picker import Picked, rivals
from judgekit.readers.raw import BadRow

_MAX_ROLE = 40  # characters of an unknown role that are kept
# Where a system prompt stands beside the messages.
_SYSTEM = ("system", "system_prompt", "system_instruction", "instructions")
_STEP_COLUMNS = {fold(name): name for name in STEPS}


class Chat(NamedTuple):
    """A row's conversation.

    Attributes:
        messages: All of it, or what came before a generation that has a column of plain text.
            A test set has none, since it is not known yet what a candidate will be shown.
        supplies: The column of each field, `query` or `generation`, that the messages give.
        query: The query, if the messages are not to give it.
    """

    messages: Conversation
    supplies: dict[str, str]
    query: str | None = None


def read_chat(row: Picked, columns: Columns) -> Chat | None:
    """The conversation in `row`, or None if it has only plain text. Raises `BadRow`."""
    log, query, generation = (row.cells.get(f) for f in ("messages", "query", "generation"))
    logged, asked = _messages_in(log), _messages_in(query)
    holder = log if logged else query if asked else None
    if log and not logged and not is_empty(log.value) and unpacked(log.value) != []:
        raise BadRow(
            f"{log.name!r} is not a list of messages, each with content and a known role, such as "
            '"user" or "assistant". If it is not the chat, pass --map messages= (map={...})'
        )
    answered = _reply_in(generation, bool(holder), "generation" in columns.map)
    steps = [] if columns.is_test_set else _steps(row.values)
    if not (holder or answered or steps):
        return None

    supplies, before = {}, logged or asked
    own_query = last_query(asked) if asked else _text(query)
    if holder:
        before = _system(row.values, holder.name, before) + before
        if holder is query or (is_empty(own_query) and "query" not in columns.map):
            supplies["query"], own_query = holder.name, None
    elif query and isinstance(query.value, list | dict) and "query" not in columns.map:
        return None  # the builder says what is wrong with it
    elif own_query and not is_empty(own_query):
        before = [Message(role="user", text=own_query)]
    own_query = None if is_empty(own_query) else own_query

    if columns.is_test_set:
        return Chat((), supplies, own_query or last_query(before))
    if generation and answered:
        supplies["generation"] = generation.name
    if log and logged:
        written = _reply_text(answered) if answered else _text(generation)
        before, is_reply = _reconciled(row, columns, before, written)
        if is_reply and (not answered or _reply_text(before) == written != ""):
            supplies["generation"], answered = log.name, []
    source = generation if answered else log
    if "generation" in supplies and source and _is_null(source.value, answered or before):
        raise BadRow(f"the generation is missing: no text in {source.name!r}")
    return Chat(linked(exchange(before, answered, steps)), supplies, own_query)


def query_in(cell: Cell | None) -> str | None:
    """A cell's plain text or, if it holds messages, the user's last one. Raises `BadRow`."""
    return last_query(messages) if (messages := _messages_in(cell)) else _text(cell)


def reply_text_in(cell: Cell) -> str | None:
    """The assistant's last text, if the cell holds messages that have one. Raises `BadRow`."""
    return _reply_text(_messages_in(cell)) or None


def _reconciled(
    row: Picked, columns: Columns, messages: list[Message], written: str | None
) -> tuple[list[Message], bool]:
    """A log beside what a generation column has `written`, and whether the log gives the reply."""
    reply = _reply_text(messages)
    waiting = last_query(messages[last_turn(messages).stop :]) is not None
    if "generation" not in row.cells:
        return messages, reply is not None and "generation" not in columns.map
    if reply is None or waiting:
        return messages, False
    if written is not None and split_thinking(written)[1] == reply:
        return messages, True
    if "generation" in columns.map:
        return _without_reply(messages), False
    if is_empty(written):
        return messages, True
    if reply and messages[-1].role == "assistant" and not messages[-1].tool_calls:
        names = [row.cells[field].name for field in ("generation", "messages")]
        raise rivals("generation", names, row.place)
    return messages, False


def _messages_in(cell: Cell | None) -> list[Message]:
    if cell is None or not is_chat(data := unpacked(cell.value)):
        return []
    return _read(cell.name, list(map(_set_aside, data)) if isinstance(data, list) else data)


def _set_aside(item: Any) -> Any:
    """`item` or, if its role is unknown, a message that says that it was not judged."""
    role = first(item, "role", "from") if isinstance(item, dict) else None
    if not isinstance(role, str) or role.strip().lower() in (*ROLES, CALLER, ""):
        return item
    return {"role": "system", "not_judged": [f"message with the role {role[:_MAX_ROLE]!r}"]}


def _read(name: str, data: Any) -> list[Message]:
    try:
        return read_items(plain(data))
    except ValueError as error:
        raise BadRow(f"in {name!r}, {error}") from None


def _reply_in(cell: Cell | None, follows_chat: bool, is_mapped: bool) -> list[Message]:
    """The messages of an output. Text is parsed, and `--map` overruled, only after a chat."""
    if cell is None:
        return []
    if is_content(cell.value) and not is_mapped and not is_chat(cell.value):
        return _read(cell.name, [{"role": "assistant", "content": cell.value}])
    is_plain = isinstance(cell.value, str) or (is_mapped and isinstance(cell.value, dict))
    return [] if is_plain and not follows_chat else _messages_in(cell)


def _text(cell: Cell | None) -> str | None:
    return None if cell is None or cell.value is None else text(cell.value)


def _reply_text(messages: list[Message]) -> str | None:
    position = reply_position(messages)
    return None if position is None else messages[position].text


def _without_reply(messages: list[Message]) -> list[Message]:
    """`messages` up to the user's last message, or up to the tool results that follow it."""
    end = len(messages)
    while end and messages[end - 1].role == "assistant":
        end -= 1
    return messages[:end]


def _is_null(value: Any, messages: list[Message]) -> bool:
    """Whether the reply is absent or null. One that is an empty string is a blank answer."""
    position = reply_position(messages)
    if position is None:
        return True
    turn = [messages[i] for i in last_turn(messages)]
    if any(message != Message(role="assistant") for message in turn):
        return False
    last = as_list(unpacked(value))[-1]
    return isinstance(last, dict) and "role" in last and first(last, "content", "text") is None


def _system(values: Mapping[str, Any], name: str, messages: list[Message]) -> list[Message]:
    """The system prompt that stands beside the column `name`, as some providers take it."""
    if any(message.role == "system" and message.text for message in messages):
        return []
    around = name.rpartition(".")[0]
    for key in _SYSTEM:
        prompt = follow(values, f"{around}.{key}" if around else key)
        if prompt is not ABSENT and isinstance(prompt, str | list | dict):
            return _read(key, [message.value for message in said_by("system", Node(prompt))])
    return []


def _steps(values: Mapping[str, Any]) -> list[Span]:
    """The tools that ran, if a column lists them."""
    steps = {
        _STEP_COLUMNS[fold(name)]: plain(unpacked(value))
        for name, value in values.items()
        if fold(name) in _STEP_COLUMNS
    }
    try:
        return [step for step in listed_steps(steps) if step.kind == "tool"] if steps else []
    except (ValueError, *MISSHAPEN) as error:
        raise BadRow(f"a step in {' or '.join(map(repr, steps))} cannot be read: {error}") from None

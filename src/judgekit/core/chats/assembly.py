"""From the formats' drafts to messages."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from judgekit.core.conversation import Message, ToolCall
from judgekit.formats.chats import MISSHAPEN, read_draft, unwrapped
from judgekit.formats.content import flattened
from judgekit.formats.data import as_data
from judgekit.formats.langchain import is_pair
from judgekit.formats.parts import Call, Draft, NotText, Part, Result, Thought, Words


def is_stored(item: Any) -> bool:
    """Whether `item` is a `Message`, or a dict of one as our logs hold it."""
    if not isinstance(item, Mapping):
        return isinstance(item, Message)
    calls = item.get("tool_calls", ())
    return (
        item.get("role") in ("system", "user", "assistant", "tool")
        and item.keys() <= Message.model_fields.keys()
        and isinstance(calls, list | tuple)
        and all(
            isinstance(call, ToolCall)
            or (isinstance(call, Mapping) and call.keys() <= ToolCall.model_fields.keys())
            for call in calls
        )
    )


def read_items(value: Any) -> list[Message]:
    """The messages in `value`. Raises `ValueError`, which names the position of a bad one."""
    unread: list[str] = []
    if not isinstance(value, Sequence) or isinstance(value, str) or is_pair(value):
        with _blaming(""):
            value = list(unwrapped(as_data(value), unread))
    entries: list[tuple[int, Message | Draft]] = []
    instructions: list[str] = []
    for position, given in enumerate(value, 1):
        with _blaming(f"message {position}: "):
            for item in [given] if is_stored(given) else unwrapped(as_data(given), unread):
                entry = Message.model_validate(item) if is_stored(item) else read_draft(item)
                if _is_said_again(entry, instructions):
                    continue
                if not (entries and _joined(entries[-1][1], entry)):
                    entries.append((position, entry))
    messages: list[Message] = []
    call_ids: set[str | None] = set()
    for position, entry in entries:
        with _blaming(f"message {position}: "):
            messages += [entry] if isinstance(entry, Message) else _messages(entry, call_ids)
    return _with_unread(messages, unread)


def _is_said_again(entry: Message | Draft, earlier: list[str]) -> bool:
    """Whether `entry` only repeats the last of the `earlier` instructions, which it joins."""
    match entry:
        case Draft("system", [Words(node)]) if node.repeats:
            earlier.append(node.value)
            return earlier[-2:] == [node.value] * 2
    return False


def _joined(earlier: Message | Draft, later: Message | Draft) -> bool:
    """Add `later` to `earlier` if they are pieces of one assistant message, and say so."""
    if not (isinstance(earlier, Draft) and isinstance(later, Draft)):
        return False
    continues = later.is_fragment or (earlier.is_fragment and _is_thought(earlier))
    if not (continues and earlier.role == later.role == "assistant"):
        return False
    earlier.parts += later.parts
    earlier.unread = [*earlier.unread, *later.unread]
    return True


def _is_thought(draft: Draft) -> bool:
    return all(isinstance(part, Thought) for part in draft.parts)


def _messages(draft: Draft, call_ids: set[str | None]) -> list[Message]:
    """Each tool result is a message of its own. All of an assistant's text is one reply."""
    parts = [part for part in draft.parts if isinstance(part, Part)]
    if draft.role == "assistant":
        parts.sort(key=lambda part: isinstance(part, Words))
    messages: list[Message] = []
    said: list[Part] = []
    for part in parts:
        if isinstance(part, Result):
            messages += [_message(draft.role, said)] if said else []
            ties = {"tool_call_id": _id(part.call_id), "name": part.name}
            messages.append(
                _message("tool", list(flattened([part])), is_error=part.is_error, **ties)
            )
            said = []
        elif isinstance(part, Call):
            said += [] if part.node.repeats and _id(part.id) in call_ids else [part]
            call_ids.add(_id(part.id))
        elif isinstance(part, NotText) or (isinstance(part, Words | Thought) and part.text):
            said.append(part)
    if said or not messages:
        messages.append(_message(draft.role, said))
    return _with_unread(messages, draft.unread)


def _with_unread(messages: list[Message], fields: Sequence[str]) -> list[Message]:
    if fields and messages:
        kinds = (*messages[-1].not_judged, *dict.fromkeys(fields))
        messages[-1] = messages[-1].model_copy(update={"not_judged": kinds})
    return messages


def _message(role: Any, parts: Sequence[Part], **fields: Any) -> Message:
    texts = (part.text for part in parts if isinstance(part, Words))
    thoughts = (part.text for part in parts if isinstance(part, Thought))
    return Message(
        role=role,
        # An assistant's blocks are cut anywhere. Other people's are separate texts.
        text=("" if role == "assistant" else "\n").join(filter(None, texts)),
        thinking="\n\n".join(filter(None, thoughts)),
        tool_calls=_distinct([part for part in parts if isinstance(part, Call)]),
        not_judged=tuple(part.kind for part in parts if isinstance(part, NotText)),
        **fields,
    )


def _distinct(calls: Sequence[Call]) -> tuple[ToolCall, ...]:
    """LangChain lists a call both in the content and in `tool_calls`."""
    kept: dict[object, ToolCall] = {}
    for position, part in enumerate(calls):
        if not isinstance(part.name, str) or not part.name:
            raise ValueError("a tool call has no name")
        arguments = {} if part.node.value is None else part.node.value
        call = ToolCall(name=part.name, arguments=arguments, id=_id(part.id))
        written = str(call).encode()  # half of a surrogate pair could not be logged
        kept.setdefault((call.id, written) if call.id else position, call)
    return tuple(kept.values())


def _id(given: Any) -> str | None:
    return None if given in (None, "") else str(given)


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    """Turn what bad data raises into a `ValueError` in plain words, which starts with `place`."""
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        field, reason = ".".join(map(str, problem["loc"])), problem["msg"]
        reason = reason.removeprefix("Value error, ")
        raise ValueError(f"{place}`{field}` cannot be used: {reason}") from None
    except ValueError as error:
        raise ValueError(f"{place}{error}") from None
    except MISSHAPEN as error:
        raise ValueError(f"{place}a field is missing or has the wrong type ({error})") from None

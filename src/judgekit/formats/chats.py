"""Reading messages in any format, with the name of every field whose text was not read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from judgekit.formats import anthropic
from judgekit.formats.content import (
    MAX_KIND,
    any_format,
    declared,
    flattened,
    known_part,
    read_content,
)
from judgekit.formats.data import as_list, as_text, parsed
from judgekit.formats.langchain import is_pair
from judgekit.formats.nodes import Node, is_copied, snake
from judgekit.formats.parts import MEDIA, ROLES, Aside, Draft, NotText, Part, Result

#: How the name of a field that was not read starts, among the kinds that were not judged.
FIELD = "field "
#: The kinds that are not judged, and are known to hold no tool call.
KNOWN_KINDS = declared("INTERNAL") | {*MEDIA, anthropic.ENCRYPTED_PAGE}
#: What a reader raises when a field is missing or has the wrong type.
MISSHAPEN = (TypeError, AttributeError, LookupError, RecursionError)

# A request or a response has these beside its conversation.
_SETTINGS = (
    *("tools", "functions", "tool_choice", "tool_config", "response_format", "text", "reasoning"),
    *("config", "generation_config", "safety_settings", "stop", "stop_sequences", "truncation"),
    *("response_metadata", "llm_output", "user", "prompt_cache_retention"),
    *("inference_config", "ResponseMetadata"),
)
# Naming one of these would not tell the user which field is meant.
_CONTAINERS = ("content", "parts", "data", "kwargs", "additional_kwargs", "candidates")

_unwrap, _read_message = any_format("unwrap"), any_format("read_message")


def unwrapped(item: Any, unread: list[str]) -> Iterator[Any]:
    """`item` or, if it is a list, a request or a response, the messages in it.

    The names of other fields that hold text are added to `unread`.
    """
    if is_pair(item):
        yield {"role": item[0], "content": item[1]}
        return
    inner = item if isinstance(item, list) else None
    if isinstance(item, dict) and "role" not in item:
        root = Node(item)
        if (nodes := _unwrap(root)) is not None:
            inner = [node.value for node in nodes]
            unread += _unread(root, nodes, [root[key] for key in _SETTINGS])
    if inner is None:
        yield item
    for each in inner or ():
        yield from unwrapped(each, unread)


def read_draft(item: Any) -> Draft:
    """One message, with one of our roles, and with only `Part`s, which account for all its text.

    Raises:
        ValueError: It is not a message.
    """
    root = Node(item)
    draft: Draft | None = _read_message(root) if isinstance(item, dict) else None
    if draft is None:
        if root.kind and root.kind not in KNOWN_KINDS - {*MEDIA} and is_content([item]):
            raise ValueError("this is a part of a message. Put it in a message's `content`")
        if not root.kind:
            found = "an object with no role" if isinstance(item, dict) else type(item).__name__
            raise ValueError(f"expected a message with a role and content, not {found}")
        draft = Draft("system", [NotText(root, root.kind[:MAX_KIND])])
    if (role := ROLES.get(draft.role.strip().lower())) is None:
        raise ValueError(
            f"the role {draft.role[:MAX_KIND]!r} is not system, user, assistant or tool"
        )
    parts = list(read_content(draft.parts)) if role != "tool" else _tool_parts(draft)
    read = [part.node for part in flattened(parts) if not isinstance(part, Aside)]
    return Draft(role, list(parts), is_fragment=draft.is_fragment, unread=_unread(root, read))


def _tool_parts(draft: Draft) -> list[Part]:
    """A tool's message lists results, or else its content is the one result."""
    try:
        parts = list(read_content(draft.parts))
    except ValueError:  # the tool's own data may look like a broken part
        parts = []
    if draft.result is None or any(isinstance(part, Result) for part in parts):
        return parts
    attached = [part for part in draft.parts if isinstance(part, NotText)]
    return list(read_content([replace(draft.result, parts=attached)]))


def _unread(root: Node, read: Sequence[Node], settings: Sequence[Node] = ()) -> list[str]:
    """The fields that hold text which is neither in `read` nor a copy of what is there."""
    names: dict[str, None] = {}
    source = None
    for text in root.texts(outside={node.path for node in (*read, *settings)}):
        keys = [key for key in text.path if isinstance(key, str)]
        key = next((key for key in keys if snake(key) not in _CONTAINERS), keys[-1])
        if (name := f"{FIELD}{key[:MAX_KIND]!r}") not in names:
            source = source or "\n".join(as_text(node.value) for node in read)
            if not all(is_copied(each.value, source) for each in Node(parsed(text.value)).texts()):
                names[name] = None
    return list(names)


def holds_messages(value: Any) -> bool:
    """Whether plain data is meant as messages, even if some of them cannot be read."""
    if is_pair(value):
        return False  # alone, it may as well be two words
    try:
        items = [item for each in as_list(value) for item in unwrapped(each, [])]
    except (ValueError, *MISSHAPEN):
        return False
    return all(isinstance(item, dict) for item in items) and any(map(_is_message, items))


def _is_message(item: dict[str, Any]) -> bool:
    try:
        draft = _read_message(Node(item))
    except (ValueError, *MISSHAPEN):
        return "role" in item or "call_id" in item
    return draft is not None and draft.role.strip().lower() in ROLES


def is_content(value: Any) -> bool:
    """Whether `value` is the list of parts of one message, such as Anthropic's `content`."""
    if not isinstance(value, list) or not all(isinstance(p, dict) and "type" in p for p in value):
        return False
    try:
        return any(map(known_part, Node(value)))
    except (ValueError, *MISSHAPEN):
        return False

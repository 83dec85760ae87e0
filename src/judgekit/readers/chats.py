"""Queries and answers in lists of chat messages."""

from typing import Any, NamedTuple

from judgekit.readers.cells import text, unpacked

_ROLES = {"human": "user", "ai": "assistant", "gpt": "assistant", "model": "assistant"}


class Turn(NamedTuple):
    """One message. `text` is None if it has none, like a bare tool call."""

    role: str
    text: str | None


def turns(value: Any) -> list[Turn] | None:
    """What user and assistant said, or None if `value` is not a list of messages."""
    messages = unpacked(value)
    if not isinstance(messages, list) or not messages:
        return None
    found = []
    for message in messages:
        if not isinstance(message, dict):
            return None
        role = str(message.get("role") or message.get("from") or "").lower()
        if not role and message.get("type") in ("human", "ai", "system", "tool"):
            role = message["type"]
        if not role:
            return None
        if (role := _ROLES.get(role, role)) in ("user", "assistant"):
            found.append(Turn(role, _said(message)))
    return found


def _said(message: dict[str, Any]) -> str | None:
    keys = "content", "value", "parts", "refusal"
    content = next((message[key] for key in keys if message.get(key) is not None), None)
    if not isinstance(content, list):
        return None if content is None else text(content)
    parts = [p.get("text") or p.get("refusal") if isinstance(p, dict) else p for p in content]
    return "\n".join(part for part in parts if isinstance(part, str)) or None


def split(chat: list[Turn]) -> tuple[list[Turn], str | None]:
    """The turns before the last assistant turn, and that turn's text."""
    for index in reversed(range(len(chat))):
        if chat[index].role == "assistant":
            return chat[:index], chat[index].text
    return chat, None


def asked(chat: list[Turn], *, history: bool) -> str | None:
    """The last user turn or, with `history`, a transcript that ends in it."""
    said = [turn for turn in chat if turn.text is not None]
    while said and said[-1].role != "user":
        said.pop()
    if history and len(said) > 1:
        return "\n\n".join(f"{turn.role}: {turn.text}" for turn in said)
    return said[-1].text if said else None

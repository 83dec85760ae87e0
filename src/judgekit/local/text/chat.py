"""What was said before a reply."""

import re

from judgekit.local.text.passages import readable
from judgekit.local.text.pieces import brief
from judgekit.local.text.texts import Texts
from judgekit.local.text.words import normal

_TURN = 240  # characters of an earlier turn that are read
_USER, _ASSISTANT = "user: ", "assistant: "
_RESULT = re.compile(r"(.*?[\w)]): (?=[{\[].*[}\]]\s*\Z)", re.DOTALL)


def earlier(texts: Texts) -> list[str]:
    """The messages of the conversation, but for the one that is the query."""
    messages = list(texts.conversation)
    asked = [i for i, message in enumerate(messages) if message.startswith(_USER)]
    if asked and normal(texts.query) in normal(messages[asked[-1]]):
        del messages[asked[-1]]
    return messages


def last_turns(texts: Texts, count: int) -> list[str]:
    """The last few things that the user and the assistant said before the query, in brief."""
    said = [m for m in earlier(texts) if m.startswith((_USER, _ASSISTANT))]
    spoken = [m for m in said if not m.startswith(f"{_ASSISTANT}[calls ")]
    return [brief(m[0].upper() + m[1:], _TURN) for m in spoken[-count:]]


def sources(texts: Texts) -> list[str]:
    """The messages that can support a claim: all but the assistant's own."""
    return [_as_source(message) for message in earlier(texts) if not message.startswith(_ASSISTANT)]


def _as_source(message: str) -> str:
    if message.startswith(_USER):
        return f"The user said: {message.removeprefix(_USER)}"
    result = _RESULT.match(message)
    return f"{result[0]}\n\n{readable(message[result.end() :])}" if result else message


def unread_query(texts: Texts, size: int) -> tuple[str, ...]:
    """What a verdict names as not judged, if the query was cut to `size` characters."""
    return ("the middle of the query",) * (len(normal(texts.query)) > size)


def unread_turns(texts: Texts, count: int) -> tuple[str, ...]:
    """What a verdict names as not judged, if only the `last_turns` were read."""
    messages = earlier(texts)
    is_cut = any(len(normal(message)) > _TURN for message in messages)
    return ("parts of the conversation",) * (
        is_cut or len(last_turns(texts, count)) < len(messages)
    )

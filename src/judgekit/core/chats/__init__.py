"""Reading a conversation from any of the forms that `judgekit.formats` knows."""

from collections.abc import Sequence
from typing import Any

from judgekit.core.chats.assembly import is_stored, read_items
from judgekit.core.chats.linking import linked
from judgekit.core.chats.traces import is_trace, read_trace
from judgekit.core.conversation import Conversation
from judgekit.formats.data import as_data, parsed


def read_conversation(value: Any) -> Conversation:
    """Read a conversation, whichever provider or tool wrote it.

    Args:
        value: A list of messages, a request, a response, a span or a trace, as dicts, SDK objects
            or JSON text. A list may mix forms, and may hold whole responses.

    Returns:
        The messages, with each tool result tied to its call. Our own messages are left as they are.

    Raises:
        ValueError: It is not a conversation. The text names the position of the bad message.
    """
    value = parsed(value)
    if not isinstance(value, Sequence):
        value = as_data(value)
    if not isinstance(value, Sequence | dict) or isinstance(value, str | bytes):
        raise ValueError("it must be a list of messages")
    messages = read_trace(value) if is_trace(value) else read_items(value)
    if not messages:
        raise ValueError("it must be a list of messages, and it has none")
    if isinstance(value, Sequence) and all(map(is_stored, value)):
        return tuple(messages)
    return linked(messages)

"""A prompt is a string, or a list of messages."""

import string
from collections.abc import Mapping
from typing import Any

from judgekit.core.errors import InputError
from judgekit.storage.events import flattened, is_chat
from judgekit.storage.store import Json

Prompt = str | list[Json]


def prompt_in(row: Json, field: str) -> Prompt:
    """The row's prompt, checked."""
    if field not in row:
        raise InputError(f"there is no `{field}`, only: {', '.join(row) or 'an empty object'}")
    prompt: Prompt = row[field]
    if not isinstance(prompt, str) and not is_chat(prompt):
        raise InputError(f"`{field}` must be a string, or messages with `role` and `content`")
    return prompt


def as_messages(prompt: Prompt, role: str = "system") -> list[Json]:
    return [{"role": role, "content": prompt}] if isinstance(prompt, str) else prompt


def fill(template: str, values: Mapping[str, Any]) -> str:
    """Like `str.format`, but a slot is only ever a name: it reaches no attribute."""
    parts = []
    try:
        for text, slot, form, _ in string.Formatter().parse(template):
            parts.append(text)
            if slot is not None:
                parts.append(format(flattened(values[slot]), form or ""))
    except KeyError as error:
        known = ", ".join(values)
        raise InputError(f"the spec uses {{{error.args[0]}}}, which is none of: {known}") from None
    except (ValueError, TypeError) as error:
        raise InputError(f"the spec cannot be filled in: {error}. Double a literal brace") from None
    return "".join(parts)

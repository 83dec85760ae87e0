"""From an SDK's objects to plain dicts and lists, without importing the SDK."""

import contextlib
import copy
import dataclasses
import enum
import json
import types
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

Data = dict[str, Any]
Path = tuple[str | int, ...]

_MAX_DEPTH = 64


def as_data(value: Any, depth: int = 0) -> Any:
    """`value` as JSON can hold it. Raises `ValueError` if it is nested too deeply."""
    if isinstance(value, enum.Enum):
        value = value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, bytes | bytearray):
        return f"[{len(value):,} bytes]"
    if depth > _MAX_DEPTH:
        raise ValueError(f"it is nested more than {_MAX_DEPTH} levels deep")
    if isinstance(value, Mapping):
        return {str(key): as_data(item, depth + 1) for key, item in value.items()}
    if isinstance(value, Sequence):
        return [as_data(item, depth + 1) for item in value]
    if (fields := _fields(value)) is None:
        return str(value)
    return {key: as_data(item, depth + 1) for key, item in fields.items() if item is not None}


def _fields(value: Any) -> Mapping[str, Any] | None:
    if isinstance(value, BaseModel):
        hidden = {name for name, field in type(value).model_fields.items() if field.exclude}
        return {name: item for name, item in value if name not in hidden}
    if hasattr(value, "all_messages"):  # the result of a pydantic-ai run
        return {"messages": value.all_messages()}
    if hasattr(value, "to_input_list"):  # the result of a run of the OpenAI Agents SDK
        return {"messages": value.to_input_list()}
    if hasattr(value, "to_input_item"):  # one item of such a run, which also holds its agent
        return {"messages": [value.raw_item]}
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, types.SimpleNamespace) or hasattr(value, "__fields__"):  # Pydantic 1
        return dict(vars(value))
    if hasattr(value, "instrumentation_scope"):  # an OpenTelemetry span
        return {"attributes": value.attributes}
    fields = value.to_dict() if hasattr(value, "to_dict") else None
    return fields if isinstance(fields, Mapping) else None


def first(data: Data, *keys: str) -> Any:
    """The value of the first of `keys` that has one."""
    return next((data[key] for key in keys if data.get(key) is not None), None)


def as_list(value: Any) -> list[Any]:
    """A list as it is, nothing as an empty list, and anything else as a list of one."""
    return value if isinstance(value, list) else [] if value is None else [value]


def as_text(value: Any) -> str:
    """Text as it is, and other values as JSON."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def parsed(value: Any) -> Any:
    """The list or object that JSON text holds. Any other value is returned as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        try:
            return json.loads(value)
        except (ValueError, RecursionError):
            pass
    return value


def decoded(value: Any) -> Any:
    """The string or null that JSON text holds. Any other value is returned as it is."""
    if isinstance(value, str) and (value.startswith('"') or value == "null"):
        with contextlib.suppress(ValueError):
            return json.loads(value)
    return value


def replaced(original: Any, path: Path, text: str = "") -> Any:
    """A copy of an object with `text` at `path`. What is there and is not text is emptied."""
    if not path:
        if isinstance(original, str):
            return text
        return type(original)() if isinstance(original, list | bytes) else None
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        return [*original[:key], replaced(original[key], rest, text), *original[key + 1 :]]
    if isinstance(original, Mapping):
        return {k: replaced(v, rest, text) if str(k) == key else v for k, v in original.items()}
    inner = replaced(getattr(original, key), rest, text)
    if isinstance(original, BaseModel):
        return original.model_copy(update={key: inner})
    original = copy.copy(original)
    object.__setattr__(original, key, inner)
    return original

"""Reading one cell as text, as passages or as plain JSON."""

import ast
import contextlib
import dataclasses
import datetime
import json
import math
import re
import sys
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from judgekit.core.chats.assembly import read_items
from judgekit.core.conversation import Message, unshown_parts
from judgekit.formats.chats import holds_messages
from judgekit.formats.data import as_data, as_list
from judgekit.readers.raw import MAX_DEPTH, MAX_FIELD, BadRow, Formatted, Number, RawRow

_QUOTED = r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\""""
# Python puts commas between the items and NumPy only space, which Python would read as one string.
_PRINTED_LIST = re.compile(rf"\[\s*+(?:(?:{_QUOTED})\s*+,?\s*+)++\]")
_PASSAGE_KEYS = ("page_content", "pageContent", "text", "content")
# Where LlamaIndex and a serialised LangChain document keep the object that has the text.
_DOCUMENT_KEYS = ("node", "text_resource", "kwargs")


class Doubled(dict[str, Any]):
    """A JSON object that gives `key` twice."""

    key: str


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) == len(pairs):
        return values
    doubled = Doubled(values)
    doubled.key = next(key for key, _ in pairs if values.pop(key, values) is values)
    return doubled


decode = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=lambda typed: Number(float(typed), typed), strict=False
).decode


def plain(value: Any, typed: bool = False, depth: int = 0) -> Any:
    """`value` as JSON can hold it, NaN and NA as None. `typed` keeps how numbers were written."""
    if isinstance(value, str):
        if len(value) > MAX_FIELD:
            raise BadRow(f"has {len(value):,} characters, over the limit of {MAX_FIELD:,}")
        if not _is_unicode(value):
            raise BadRow("holds half of a surrogate pair, which is no character")
        return value if type(value) is str else str.__str__(value)
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None if math.isnan(value) else str(value)
    if isinstance(value, Number):
        return value if typed else value.value if math.isfinite(value.value) else value.text
    if isinstance(value, Formatted):
        return value if typed else plain(value.value)
    if depth > MAX_DEPTH:
        raise BadRow(f"is nested more than {MAX_DEPTH} levels deep")
    if isinstance(value, Doubled):
        raise BadRow(f"has the key {value.key!r} twice")
    if isinstance(value, Mapping):
        return {plain(str(key)): plain(item, typed, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, typed, depth + 1) for item in value]
    return plain(_simpler(value), typed, depth + 1)


def cleaned(row: RawRow) -> RawRow:
    """`row` with only the values that can be saved, and with an error if it had any other."""
    values, error = {}, None
    if isinstance(row.values, Doubled):
        error = f"the key {row.values.key!r} is given twice"
    for name, value in row.values.items():
        try:
            values[plain(str(name))] = plain(value, True)
        except BadRow as problem:
            error = f"{str(name)[:80]!r} {problem}"
    return RawRow(row.place, values, row.error or error)


def _simpler(value: Any) -> Any:
    if (pandas := sys.modules.get("pandas")) and (value is pandas.NA or value is pandas.NaT):
        return None
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    if isinstance(value, BaseModel):
        return dict(value)
    if hasattr(value, "page_content") or hasattr(value, "get_content"):  # a retrieved document
        return value.page_content if hasattr(value, "page_content") else value.get_content()
    if dataclasses.is_dataclass(value):  # such as an agent's messages
        with contextlib.suppress(ValueError):
            return as_data(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _is_unicode(value: str) -> bool:
    """Whether `value` can be written as UTF-8."""
    try:
        return value.isascii() or bool(value.encode())
    except UnicodeEncodeError:
        return False


def is_empty(value: Any) -> bool:
    """Whether `value` is null or only space."""
    return value is None or (isinstance(value, str) and (not value or value.isspace()))


def text(value: Any) -> str:
    """`value` as it was typed."""
    if isinstance(value, str):
        return value
    if isinstance(value, Formatted):
        return value.shown if value.is_exact else text(value.value)
    return value.text if isinstance(value, Number) else json.dumps(plain(value), ensure_ascii=False)


def unpacked(value: Any) -> Any:
    """The list or object that a cell spells out, in JSON or as pandas writes it; else `value`."""
    if not isinstance(value, str):
        return value
    cell = value.strip()
    if cell[:1] + cell[-1:] not in ("[]", "{}"):
        return value
    try:
        try:
            return plain(decode(cell), True)
        except ValueError:
            if _PRINTED_LIST.fullmatch(cell):
                return plain([ast.literal_eval(item) for item in re.findall(_QUOTED, cell)])
            if cell.startswith(("{'", "[{'")):
                return plain(ast.literal_eval(cell.replace("}\n {", "}, {")))
    except (BadRow, ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        pass
    return value


def is_chat(value: Any) -> bool:
    """Whether `value` holds messages. A record such as {"role": "user", "name": "Ana"} does not."""
    if not holds_messages(value):
        return False
    if all(isinstance(v, dict) and "role" in v and "content" not in v for v in as_list(value)):
        with contextlib.suppress(ValueError):  # the caller reports a message that is broken
            return any(map(_says_something, read_items(plain(value))))
    return True


def _says_something(message: Message) -> bool:
    has_parts = message.text or message.thinking or message.tool_calls or unshown_parts(message)
    return bool(has_parts or message.tool_call_id or message.is_error)


def texts(value: Any, *, documents: bool) -> str | list[str] | None:
    """A context or reference. With `documents`, a cell may list objects as well as strings."""
    if is_empty(value):
        return None
    items = unpacked(value)
    if isinstance(value, str):
        kinds = (str, dict) if documents else str
        if not isinstance(items, list) or not all(isinstance(item, kinds) for item in items):
            return value  # "[1, 2]" is an answer
    if isinstance(items, list):
        return [passage(item) for item in items if item is not None]
    return passage(items)


def json_reference(value: Any) -> str | list[str] | None:
    """A reference that is one JSON value, even if it is an array.

    A list of strings that each hold a JSON object or array is several, as in OpenAI Evals.
    """
    if is_empty(value):
        return None
    items = unpacked(value.value if isinstance(value, Formatted) else value)
    if isinstance(items, list) and items:
        if all(isinstance(item, str) and unpacked(item) is not item for item in items):
            return items
        if isinstance(value, str) and not _is_json(value):
            return text(items)  # as pandas prints a list
    return value if isinstance(value, str) else text(items)


def _is_json(cell: str) -> bool:
    try:
        decode(cell)
    except ValueError:
        return False
    return True


def passage(item: Any) -> str:
    """The text of a document, or else the whole item."""
    document = item
    while isinstance(document, dict):
        found = [document[key] for key in _PASSAGE_KEYS if isinstance(document.get(key), str)]
        if len(found) == 1:
            return str(found[0])
        document = next((document[key] for key in _DOCUMENT_KEYS if key in document), None)
    return text(item)

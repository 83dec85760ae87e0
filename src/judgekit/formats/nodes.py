"""Places in a provider's data, and finding the text that no reader has accounted for."""

import json
import re
from collections.abc import Container, Iterator
from functools import lru_cache, reduce
from operator import getitem
from typing import Any

from pydantic.alias_generators import to_camel, to_snake

from judgekit.formats.data import Path

# A label is an id, a name or a choice from a fixed list. It needs both such a key and such a value.
_LABEL_KEY = re.compile(
    r"encrypted_\w+|(\w*_)?(ids?|type|kind|role|status|state|phase|model|name|namespace|label"
    r"|provider|object|version|index|reason|tier|fingerprint|signature|obfuscation|digest|hash"
    r"|timestamp|time|at|duration|code|format|detail|language|outcome|position|category|mode"
    r"|level|execution|origin|ttl|offset|layers|processing|scheduling|from"
    r"|scope|visibility|action|verbosity|created_by|canonical_system|provider_url)|\w+_token"
)
_LABEL_VALUE = re.compile(r"[!-~]*|[\d\s:.+TZ-]+|\[[\d,]+ bytes\]")
# These hold only counts, scores and headers.
_ACCOUNTING = re.compile(
    r"(\w*_)?usage(_metadata)?|(prompt|content)_filter_results|safety_ratings|moderation"
    r"|sdk_http_response"
)

_camel = lru_cache(1024)(to_camel)
snake = lru_cache(1024)(to_snake)


class Node:
    """A place in plain data.

    Attributes:
        value: What is there, or None.
        path: The keys that lead to it.
        repeats: Whether earlier events or messages have usually brought the same content.
    """

    __slots__ = ("path", "repeats", "value")

    def __init__(self, value: Any, path: Path = (), repeats: bool = False) -> None:
        self.value, self.path, self.repeats = value, path, repeats

    def __getitem__(self, key: str) -> "Node":
        """A field, which may also be written in camel case."""
        fields = self.value if isinstance(self.value, dict) else {}
        key = key if key in fields else _camel(key)
        return Node(fields.get(key), (*self.path, key), self.repeats)

    def __iter__(self) -> Iterator["Node"]:
        """The items of a list. Any other value counts as a list of one, and None as empty."""
        if isinstance(self.value, list):
            return (Node(v, (*self.path, i), self.repeats) for i, v in enumerate(self.value))
        return iter(() if self.value is None else (self,))

    def __bool__(self) -> bool:
        return bool(self.value)

    def __contains__(self, key: str) -> bool:
        return self[key].value is not None

    @property
    def kind(self) -> str:
        """The `type` field."""
        kind = self.value.get("type") if isinstance(self.value, dict) else None
        return kind if isinstance(kind, str) else ""

    def at(self, path: Path) -> "Node":
        """The place that `path` leads to."""
        return Node(reduce(getitem, path, self.value), (*self.path, *path))

    def first(self, *keys: str) -> "Node":
        """The first of the fields that is there."""
        return next((n for key in keys if (n := self[key]).value is not None), self[keys[0]])

    def fields(self, *, without: Container[str] = ()) -> list["Node"]:
        """The fields of an object."""
        keys = self.value if isinstance(self.value, dict) else ()
        return [self[key] for key in keys if snake(key) not in without]

    def read_as(self, value: Any) -> "Node":
        """This place, with its content in another shape. `value` must hold all of its text."""
        return Node(value, self.path, self.repeats)

    def repeated(self, repeats: bool = True) -> "Node":
        """This place, marked as one that `repeats`."""
        return Node(self.value, self.path, repeats)

    def texts(self, *, outside: Container[Path] = ()) -> Iterator["Node"]:
        """Every string in here that is not a label, except at and under the paths `outside`."""
        key = next((key for key in reversed(self.path) if isinstance(key, str)), "")
        return _texts(self.value, self.path, snake(key), outside)


def _texts(value: Any, path: Path, key: str, outside: Container[Path]) -> Iterator[Node]:
    if not value or path in outside:
        return
    if isinstance(value, str):
        if not (_LABEL_KEY.fullmatch(key) and _LABEL_VALUE.fullmatch(value)):
            yield Node(value, path)
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from _texts(item, (*path, position), key, outside)
    elif isinstance(value, dict) and not _ACCOUNTING.fullmatch(key):
        for name, item in value.items():
            yield from _texts(item, (*path, name), snake(name), outside)


def is_copied(text: str, source: str) -> bool:
    """Whether `source` holds `text`, as it is or as JSON writes it."""
    return text in source or any(
        json.dumps(text, ensure_ascii=escaped)[1:-1] in source for escaped in (False, True)
    )

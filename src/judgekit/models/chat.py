"""The public base of every chat model: messages in, text out."""

import hashlib
import json
import logging
import uuid
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, cached_property, partial
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel, SecretStr

from judgekit.core.errors import InputError
from judgekit.core.usage import Usage
from judgekit.models.cost import Price
from judgekit.models.credentials import SECRET

_NOT_SETTINGS = "name", "price", "timeout", "attempts", "max_connections"
#: The packages whose objects change a reply only by their `base_url`, if at all.
_PLUMBING = frozenset(("openai", "anthropic", "groq", "httpx", "httpx2", "requests")) | {
    "_thread",
    "threading",
    "asyncio",
    "logging",
}


class _ClassName:
    """The default `name`, which works even where a subclass does not call `__init__`."""

    def __get__(self, model: object, kind: type) -> str:
        return kind.__name__.lower()


class ChatModel(ABC):
    """Subclass this to judge and generate with a provider of your own. Write `complete`.

    judgekit adds the rest: pacing, retries, the cache, dry runs and `max_cost`. Each argument can
    also be set as a class attribute.

    Args:
        name: The name in verdicts and reports, best as `"provider/model"`. By default it is the
            class's name in lower case.
        price: US dollars for a million input tokens, and for a million output tokens. By default
            the price is looked up by `name`.
        timeout: Seconds for one try. By default 600.
        attempts: The total number of tries, including the first. By default 4.
        max_connections: The most requests that may be open at a time. By default only a run's
            `concurrency` limits them.
        version: Your own label for the model. Logs and caches then compare only the name and this
            label, so change it when the replies would change. With no label, they compare the
            name and the attributes. An attribute that they cannot see into, such as a function,
            makes the instance equal to no other.

    Raises:
        InputError: A setting cannot be used.

    Example:
        ```python
        class Acme(ChatModel):
            name = "acme/large"
            price = (0.5, 1.5)

            def complete(self, messages, schema):
                return acme.chat(messages).text

        Toxicity(model=Acme()).evaluate(generation="Hello.")
        ```
    """

    name: str = _ClassName()  # type: ignore[assignment]
    price: Price | None = None
    timeout: float = 600
    attempts: int = 4
    max_connections: int | None = None
    version: str | int | None = None

    def __init__(
        self,
        name: str | None = None,
        *,
        price: Price | None = None,
        timeout: float | None = None,
        attempts: int | None = None,
        max_connections: int | None = None,
        version: str | int | None = None,
    ) -> None:
        numbers = {"timeout": timeout, "attempts": attempts, "max_connections": max_connections}
        given = {"name": name, "price": price, "version": version, **numbers}
        for key, value in given.items():
            if value is not None:
                setattr(self, key, value)
        check_positive({key: getattr(self, key) for key in numbers})
        match self.price:
            case None:
                pass
            case (int() | float() as read, int() | float() as written) if min(read, written) >= 0:
                self.price = read, written
            case _:
                raise InputError(
                    "a model's price is two numbers, the dollars for a million input tokens and "
                    f"for a million output tokens, not {self.price!r}"
                )

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r})"

    @abstractmethod
    def complete(
        self, messages: list[dict[str, Any]], schema: type[BaseModel] | None
    ) -> str | tuple[str, Usage] | Awaitable[str | tuple[str, Usage]]:
        """Send one request. It may be `async def`; a plain method runs in a thread.

        Args:
            messages: The chat, as dicts with a `role` and a `content`.
            schema: The Pydantic class that the reply's JSON must fit, or `None` for free text. The
                messages describe it already, so use it only if your provider can enforce it.

        Returns:
            The reply's text, or the text and its `Usage`. Tokens that you do not give are
            estimated, and a cost that you do not give comes from `price`.

        Raises:
            JudgeError: There is no reply. `JudgeUnavailable` is retried. You may also let your
                client's own exceptions through, and they are classed by their HTTP status.
        """

    @cached_property
    def fingerprint(self) -> str:
        """A hash by which logs and caches tell this model from another.

        It is worked out once, before the first request, so that a counter which changes later
        does not change it.
        """
        settings = attributes_of(self) if self.version is None else {"version": self.version}
        own = {k: v for k, v in settings.items() if k in vars(self)}
        # What the class holds is the same for all its instances.
        shared = as_plain(
            {k: v for k, v in settings.items() if k not in own}, lambda _: None, (id(self),)
        )
        plain = shared | as_plain(own, partial(_opaque, self.name), (id(self),))
        return hashed([self.name, type(self).__qualname__, plain])


def attributes_of(model: ChatModel) -> dict[str, Any]:
    """What a user's subclass has added, on the class or on the instance."""
    kinds = [kind for kind in reversed(type(model).__mro__) if kind not in ChatModel.__mro__]
    found = {key: value for owner in (*kinds, model) for key, value in vars(owner).items()}
    return {k: v for k, v in found.items() if k not in _NOT_SETTINGS and not k.startswith("__")}


def _opaque(model: str, value: object) -> str | None:
    """What tells apart objects that are not data: a client's address, or else a random mark."""
    if type(value).__module__.partition(".")[0] in _PLUMBING:
        return str(getattr(value, "base_url", "")) or None
    _warn_unseen(model, type(value).__name__)
    return uuid.uuid4().hex


@cache
def _warn_unseen(model: str, kind: str) -> None:
    logging.getLogger("judgekit").warning(
        "%s holds a %s, which judgekit cannot compare with another, so caches and logs reuse its "
        "replies only for this one object. Give it a `version` to reuse them later.",
        *(model, kind),
    )


def as_plain(
    value: object, other: Callable[[Any], str | None], within: tuple[int, ...] = ()
) -> Any:
    """`value` as JSON, without its credentials. `other` describes what is not data.

    `within` has the ids of the objects that hold `value`, any of which it may point back to.
    """
    if value is None or isinstance(value, SecretStr) or id(value) in within:
        return None
    plain = partial(as_plain, other=other, within=(*within, id(value)))
    match value:
        case str() | int() | float():
            return value
        case ChatModel():
            return value.fingerprint
        case PurePath() | Enum():
            return str(value)
        case BaseModel():
            return plain(dict(value))
        case Mapping():
            items = {str(k): plain(v) for k, v in value.items() if not SECRET.search(str(k))}
            return {key: item for key, item in items.items() if item is not None}
        case list() | tuple():
            return list(map(plain, value))
        case set() | frozenset():
            return sorted(json.dumps(plain(item)) for item in value)
    if is_dataclass(value):
        return plain({field.name: getattr(value, field.name, None) for field in fields(value)})
    return other(value)


def check_positive(settings: Mapping[str, object]) -> None:
    """Raise `InputError` unless each setting is `None` or a number above 0."""
    for key, number in settings.items():
        if number is not None and not (isinstance(number, int | float) and number > 0):
            raise InputError(f"a model's {key} must be a number above 0, not {number!r}")


def hashed(parts: object) -> str:
    """The hash behind fingerprints. It is part of the stored formats."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()

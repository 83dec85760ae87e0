"""Finding keys, so that they stay out of messages, logs and fingerprints."""

import os
import re
from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any

from pydantic import SecretStr

#: A setting with such a name holds a credential.
SECRET = re.compile(r"keys?(_|$)|secret|password|credential|headers|token$", re.IGNORECASE)
_SHORTEST_KEY = 8
#: Where clients keep their keys. The last three are Gemini's, Mistral's and Cohere's.
_CLIENT_KEYS = (
    *("api_key", "auth_token", "access_token"),
    *("_api_client.api_key", "sdk_configuration.security.api_key", "_client_wrapper._token"),
)
#: A credential in a URL's query, before a URL's host, or in a header.
_IN_REQUEST = re.compile(
    r"(?i)((?:[?&][\w-]{0,32}(?:key|token|secret|sig|signature)=|\bBearer )(?=[^\s&'\"]{8}))"
    r"[^\s&'\"\\]+|(://[^\s/:@]+:)[^\s/@]+(?=@)"
)


def keys_of(client: Any) -> tuple[object, ...]:
    """The credentials that an SDK client holds."""
    return tuple(reduce(_attribute, path.split("."), client) for path in _CLIENT_KEYS)


def _attribute(owner: object, name: str) -> object:
    return getattr(owner, name, None)


def keys_among(settings: Mapping[str, Any]) -> list[object]:
    """The credentials among some settings, also in headers, other maps and SDK clients."""
    found: list[object] = []
    for name, value in settings.items():
        if SECRET.search(name):
            found += value.values() if isinstance(value, Mapping) else [value]
        elif isinstance(value, Mapping):
            found += (item for key, item in value.items() if SECRET.search(str(key)))
        found += keys_of(value)
    texts = (key.get_secret_value() if isinstance(key, SecretStr) else key for key in found)
    return [text.removeprefix("Bearer ") for text in texts if isinstance(text, str)]


def redacted(text: str, secrets: Iterable[object]) -> str:
    """`text` without `secrets`, the environment's keys, and any key in a quoted URL or header."""
    keys = {key.strip() for key in (*secrets, *keys_among(os.environ)) if isinstance(key, str)}
    for key in sorted(keys, key=len, reverse=True):  # one may be a part of another
        if len(key) >= _SHORTEST_KEY:
            text = text.replace(key, "[key]")
    return _IN_REQUEST.sub(r"\1\2[key]", text)

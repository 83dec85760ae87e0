"""Every use of a name that the SDKs or instructor do not document.

tests/models/test_internals.py fails when one of them stops applying.
"""

import inspect
from functools import partial
from types import FunctionType
from typing import Any


def http_client_of(client: Any) -> Any:
    """The HTTP client inside a client of OpenAI's, Anthropic's or a similar SDK."""
    return client._client


def made_its_connections(client: Any) -> bool:
    """Whether the SDK built the client's HTTP client, so that the user gave no `http_client`."""
    return type(http_client_of(client)).__name__.endswith("HttpxClientWrapper")


def default_model_of(instructor_client: Any) -> str | None:
    """The model that an instructor client was built for."""
    create = instructor_client.create_fn
    names = inspect.getclosurevars(create).nonlocals if inspect.isfunction(create) else {}
    name: str | None = names.get("default_model")
    return name


def sdk_method_of(instructor_client: Any) -> Any:
    """The function that an instructor client calls, such as `client.chat.completions.create`."""
    return getattr(instructor_client.create_fn, "__wrapped__", None)


def rebound(method: Any, client: Any) -> Any:
    """What `sdk_method_of` gave, calling a copy of its client. `None` if it hides its client."""
    if isinstance(method, partial) and "client" in method.keywords:  # the Responses API
        return partial(method, client=client)
    resource = getattr(method, "__self__", None)
    return resource and getattr(type(resource)(client), method.__name__)


def has_plain_create(client: Any) -> bool:
    """Whether an OpenAI client's `chat.completions.create` is still the SDK's own function."""
    create = vars(type(client.chat.completions)).get("create")
    # A wrapper copies `__module__`, and a proxy passes on every attribute.
    return type(create) is FunctionType and create.__globals__["__name__"].startswith("openai.")


def post_json(client: Any, url: str, body: dict[str, Any], timeout: float | None) -> Any:
    """POST through an OpenAI client, with its API key and never its admin key. Gives the bytes."""
    options = {"security": {"bearer_auth": True}, "timeout": timeout}
    return client.post(url, body=body, cast_to=bytes, options=options)

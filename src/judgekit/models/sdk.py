"""Calling a model through OpenAI's or Anthropic's SDK."""

import asyncio
import importlib
import json
import os
import re
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from pydantic import BaseModel, SecretStr

from judgekit.core.errors import InputError, JudgeSetupError
from judgekit.core.loop import call
from judgekit.core.usage import Usage
from judgekit.models import failures
from judgekit.models.chat import ChatModel, check_positive, hashed
from judgekit.models.clients import (
    adopt,
    client_for,
    is_async,
    on_client_loop,
    with_own_connections,
)
from judgekit.models.cost import Price, load_prices
from judgekit.models.credentials import keys_of, redacted
from judgekit.models.driver import Driver
from judgekit.models.failures import BAD_REQUEST, TOO_LONG, Failure
from judgekit.models.rejections import dropped
from judgekit.models.schemas import is_flat
from judgekit.models.transport import DIRECT
from judgekit.models.wire import Reply, Request

#: Reasoning models think inside this cap, so it is far more than a verdict needs.
MAX_TOKENS = 4096
_CAPS = frozenset(("max_completion_tokens", "max_tokens"))
_ABOUT_OUTPUT = re.compile("max_(completion_|new_)?tokens|output tokens|in the (completion|output)")


class ProviderModel(ChatModel):
    """The settings of a built-in provider's model. `OpenAIModel` describes the arguments."""

    provider: ClassVar[str]
    key_variables: ClassVar[tuple[str, ...]]
    url_variable: ClassVar[str]
    driver: ClassVar[type["SDKDriver"]]
    timeout: float = 60

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if "complete" in vars(cls):
            raise TypeError(
                f"{cls.__name__}.complete would never be called. Subclass ChatModel, and call "
                "this model's `complete` from yours."
            )

    def __init__(
        self,
        name: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        timeout: float | None = None,
        attempts: int = 4,
        max_tokens: int | None = None,
        extra: Mapping[str, Any] | None = None,
        client: Any = None,
        price: Price | None = None,
        max_connections: int | None = None,
    ) -> None:
        check_positive({"max_tokens": max_tokens or None})
        if not name.strip() or not isinstance(extra or {}, Mapping):
            raise InputError(
                "a model needs a name, and its `extra` must be a dict of request fields"
            )
        if client is not None and (base_url or api_key):
            raise InputError("with client=, set base_url and api_key on the client, not here")
        super().__init__(
            f"{self.provider}/{name}",
            price=price,
            timeout=timeout,
            attempts=attempts,
            max_connections=max_connections,
        )
        self.max_tokens, self.extra = max_tokens, dict(extra or {})
        self.base_url, self.client = base_url, client
        self.api_key = SecretStr(api_key) if api_key else None

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name.partition('/')[2]!r})"

    async def complete(
        self, messages: list[dict[str, Any]], schema: type[BaseModel] | None
    ) -> tuple[str, Usage]:
        """Send one request, with no retry. It has the same arguments as `ChatModel.complete`."""
        try:
            reply = await DIRECT.try_adapting(self.driver(self), Request(messages, schema))
        except Failure as failure:
            raise failure.error from None
        if reply.stop != "done":
            raise failures.stop_error(self.name, reply)
        return reply.text, reply.usage

    @property
    def fingerprint(self) -> str:
        """A hash that changes when the model, the endpoint or a setting that matters does."""
        return self.driver(self).fingerprint


class SDKDriver(Driver):
    """Connects and sends. A provider's subclass writes its requests and reads its replies."""

    #: The SDK's async client class, with its module.
    _client_class: ClassVar[tuple[str, str]] = "openai", "AsyncOpenAI"
    #: The parameters for the schema and the output cap. A server may reject either.
    _schema_parameter: ClassVar[str] = "response_format"
    _caps: ClassVar[tuple[str, ...]] = ()

    def __init__(self, model: ProviderModel) -> None:
        super().__init__(model)
        self.model, self.max_tokens, self.extra = model, model.max_tokens, model.extra

    @property
    def fingerprint(self) -> str:
        settings = self.name, str(self.endpoint).rstrip("/"), self.max_tokens
        return hashed([*settings, self.extra]) if self.extra else _usual_fingerprint(*settings)

    @abstractmethod
    def _body(self, request: Request) -> dict[str, Any]:
        """The request as the provider takes it, but for the temperature and `extra`."""

    @abstractmethod
    def _post(self, client: Any, body: dict[str, Any]) -> Any:
        """Call the SDK for an HTTP response, which an async client returns as an awaitable."""

    @abstractmethod
    def _read(self, payload: Any) -> Reply:
        """The reply in the provider's JSON."""

    @property
    def endpoint(self) -> str | None:
        """The base URL, or `None` for the provider's own."""
        return self._url() if self.model.client is None else self._client_url

    @property
    def default_cap(self) -> int | None:
        return None if self.max_tokens or not _CAPS.isdisjoint(self.extra) else MAX_TOKENS

    def body(self, request: Request) -> dict[str, Any]:
        """The whole request. The objects in `extra` add to ours, and do not replace them."""
        body = self._body(request)
        if request.temperature is not None and "temperature" not in request.without:
            body["temperature"] = request.temperature
        for key, value in self.extra.items():
            both = isinstance(body.get(key), dict) and isinstance(value, dict)
            body[key] = body[key] | value if both and key != "response_format" else value
        return body

    def reply(self, content: str | bytes, client: Any = None) -> Reply:
        """The reply in an HTTP 200. Raises `Failure` if that holds an error, or no reply."""
        status = 200
        try:
            payload = json.loads(content)
            inner = payload["choices"][0] if payload.get("choices") else {}
            if not (error := payload.get("error") or inner.get("error")):
                return self._read(payload)
            status, content = failures.embedded_status(error), json.dumps({"error": error})
        except (LookupError, TypeError, AttributeError, ValueError):
            pass
        said = content if isinstance(content, str) else content.decode(errors="replace")
        raise failures.http_failure(self.name, status, redacted(said, keys_of(client)), {})

    def adapted(self, request: Request, failure: Failure) -> Request | None:
        if failure.status not in (400, 422) or failure.meaning not in (BAD_REQUEST, TOO_LONG):
            return None
        body, said = self.body(request), failure.said
        if failure.meaning is TOO_LONG or ("too large" in said and _ABOUT_OUTPUT.search(said)):
            return self._uncapped(request, body, said)
        name = self._rejected_parameter(body, said)
        if name == self._schema_parameter and request.schema and name not in request.without:
            # Every server that takes schemas takes a flat one, so that complaint must be seen.
            if "invalid schema" in said and is_flat(request.schema):
                return None
            if name not in self.extra or name == "output_config":  # there, ours joins the user's
                return dropped(self, request, [name], schema=request.schema)
        if name and name not in self.extra and name not in request.without:
            return dropped(self, request, [name])
        own = [*self.extra, *(_CAPS if self.max_tokens else ())]
        if name or any(f"'{parameter}'" in said for parameter in own):
            raise Failure(JudgeSetupError(str(failure.error)))
        return None

    async def try_once(self, client: Any, request: Request) -> Reply:
        return await on_client_loop(self._try(client, request))

    async def connection(self) -> Any:
        """The SDK client for this process and event loop."""
        url, key, given = self._url(), self._key(), self.model.client
        module, kind = self._client_class

        def build(loop: asyncio.AbstractEventLoop) -> Any:
            sdk = importlib.import_module(module)
            load_prices()
            if given is not None:
                return adopt(given, loop, self.timeout)
            if not key and not url:
                raise JudgeSetupError(
                    f"{self.name} needs a key: set {self.model.key_variables[0]}, or pass "
                    'api_key=. With no key, use model="local" or "ollama/NAME".'
                )
            options = {"base_url": self._reachable(url), "max_retries": 0, "timeout": self.timeout}
            options |= self._credentials(key and key.strip())
            return with_own_connections(getattr(sdk, kind), sdk, True, **options)

        return await client_for((self.provider, given, url, key, self.timeout), build)

    def failure(self, client: Any, error: Exception) -> Failure:
        """Ours for an SDK's exception. One of no known kind comes from a cloud's credentials."""
        keys, url = keys_of(client), str(client.base_url)
        return failures.exception_failure(
            self.name, error, keys, self.timeout, url=url, unknown=JudgeSetupError
        )

    async def _try(self, client: Any, request: Request) -> Reply:
        content = await self._sent(client, self._post, self.body(request))
        reply = self.reply(content, client)
        if failures.OLLAMA_MARK.encode() in content and failures.may_be_cut(request, reply):
            raise failures.cut_prompt(self.name, reply)
        return reply

    async def _sent(self, client: Any, post: Any, body: dict[str, Any]) -> bytes:
        try:
            async with asyncio.timeout(self.timeout):  # the SDK's own is for each read
                sent = post(client, body) if is_async(client) else call(post, client, body)
                response = await sent
        except Exception as error:
            raise self.failure(client, error) from None
        content: bytes = response if isinstance(response, bytes) else response.http_response.content
        return content

    def _rejected_parameter(self, body: Mapping[str, Any], said: str) -> str | None:
        """The parameter of `body` that an error names, of those that judgekit may have added."""
        ours = *self._caps, self._schema_parameter, "temperature", "prompt_cache_options"
        synonyms = {"prompt_cache_options": "prompt_cache", "response_format": "json_schema"}
        return next(
            (p for p in ours if p in body and (p in said or synonyms.get(p, p) in said)), None
        )

    def _uncapped(self, request: Request, body: Mapping[str, Any], said: str) -> Request | None:
        """`request` without our own cap, if the server counted that against its window."""
        cap = next((body[name] for name in self._caps if name in body), None)
        if not (cap and self.default_cap and _ABOUT_OUTPUT.search(said)):
            return None
        if cap == MAX_TOKENS and request.estimated_tokens < MAX_TOKENS:  # so the window is small
            return dropped(self, request, _CAPS)
        return replace(request, without=request.without | _CAPS)

    def _cap(self, request: Request) -> int:
        return self.max_tokens or request.max_tokens or MAX_TOKENS * request.room

    def _reachable(self, url: str | None) -> str | None:
        return url

    @cached_property
    def _client_url(self) -> str:
        given = self.model.client
        return str((given() if callable(given) else given).base_url)

    def _url(self) -> str | None:
        return self.model.base_url or os.environ.get(self.model.url_variable) or None

    def _key(self) -> str | None:
        if self.model.api_key:
            return self.model.api_key.get_secret_value()
        return next(filter(None, map(os.environ.get, self.model.key_variables)), None)

    def _credentials(self, key: str | None) -> dict[str, Any]:
        return {"api_key": key or "no-key"}  # local servers need none, but the SDKs insist


@lru_cache(maxsize=64)
def _usual_fingerprint(*settings: object) -> str:
    """That of a model with no `extra`. A run asks for it with each request."""
    return hashed([*settings, {}])

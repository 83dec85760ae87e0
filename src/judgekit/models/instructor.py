"""An instructor client as a chat model, which brings in every provider that instructor has."""

import asyncio
import copy
import json
import logging
import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Protocol, TypeGuard

from pydantic import BaseModel, model_validator

from judgekit.core.errors import InputError, JudgeSetupError
from judgekit.core.loop import call, scoped
from judgekit.core.usage import Usage
from judgekit.models.chat import hashed
from judgekit.models.clients import adopt, client_for, on_client_loop
from judgekit.models.cost import load_prices
from judgekit.models.credentials import SECRET, keys_among, keys_of, redacted
from judgekit.models.driver import Driver
from judgekit.models.failures import (
    BAD_REQUEST,
    OLLAMA_MARK,
    Failure,
    cut_prompt,
    embedded_status,
    exception_failure,
    http_failure,
    may_be_cut,
    stop_of,
)
from judgekit.models.internals import default_model_of, rebound, sdk_method_of
from judgekit.models.rejections import dropped
from judgekit.models.schemas import gemini_schema, has_fixed_shape, rooted_schema
from judgekit.models.wire import Reply, Request, messages_to_send

#: instructor's names for Google.
_PROVIDERS = dict.fromkeys(("genai", "gemini", "vertexai", "generative-ai"), "google")
_GEMINI_ROLES = {"assistant": "model", "developer": "system"}
_NOT_SETTINGS = "model", "modelId", "timeout", "max_retries", "cache"
_ABOUT_SCHEMA = re.compile("schema|tool|function|response_format")
_TOOL_STOPS = "tool_calls", "tool_call", "tool_use", "function_call"

# Where the providers' responses keep each fact. The first path that has a value is taken.
_INPUT_TOKENS = (
    *("usage.prompt_tokens", "usage.input_tokens", "usage.inputTokens"),
    *("usage_metadata.prompt_token_count", "usage.billed_units.input_tokens"),
    "meta.billed_units.input_tokens",
)
_OUTPUT_TOKENS = (
    *("usage.completion_tokens", "usage.output_tokens", "usage.outputTokens"),
    *("usage_metadata.candidates_token_count", "usage.billed_units.output_tokens"),
    "meta.billed_units.output_tokens",
)
_CACHED_TOKENS = (
    *("usage.prompt_tokens_details.cached_tokens", "usage.input_tokens_details.cached_tokens"),
    "usage_metadata.cached_content_token_count",
)
_STOP = (
    *("choices.*.finish_reason", "stop_reason", "stopReason", "finish_reason"),
    *("candidates.*.finish_reason", "incomplete_details.reason", "status"),
)
_REFUSAL = "choices.*.message.refusal", "output.*.content.*.refusal", "prompt_feedback.block_reason"
_TEXT = (
    *("choices.*.message.tool_calls.*.function.arguments", "choices.*.message.content"),
    *("candidates.*.content.parts", "output.*.arguments", "output_text"),
    *("output.message.content", "message.content", "content", "text"),
)


class InstructorClient(Protocol):
    """What `instructor.from_provider` and its relatives return, sync or async."""

    @property
    def create_fn(self) -> Any: ...

    @property
    def mode(self) -> Any: ...


def is_instructor_client(value: object) -> TypeGuard[InstructorClient]:
    """Whether `value` is an instructor client. It does not import instructor."""
    return "instructor" in sys.modules and isinstance(value, sys.modules["instructor"].Instructor)


class InstructorDriver(Driver):
    """instructor translates the request and finds the JSON. Checking and retrying stay with us."""

    def __init__(self, client: Any) -> None:
        named = (client.kwargs.get("model"), client.kwargs.get("modelId"), default_model_of(client))
        model = next(filter(None, named), None) or getattr(client.client, "model_name", None)
        if not model:
            raise InputError(
                "this instructor client names no model. Build it with "
                'instructor.from_provider("PROVIDER/NAME"), or give it model="NAME".'
            )
        provider = client.provider.value
        self.name = self._stored_name = f"{_PROVIDERS.get(provider, provider)}/{model}"
        if client.client is None and "/" in model:  # LiteLLM's names begin with the provider
            self.name = model
        timeout = client.kwargs.get("timeout") or getattr(client.client, "timeout", None)
        if isinstance(timeout, int | float):
            self.timeout = timeout
        self._client, self._pid = client, os.getpid()
        logging.getLogger("instructor").addHandler(_QUIET)  # we raise what it logs

    @cached_property
    def fingerprint(self) -> str:
        """The same in every process, for sync and async clients, and for any key."""
        given = self._client.kwargs.items()
        settings = {k: v for k, v in given if k not in _NOT_SETTINGS and not SECRET.search(k)}
        url = _first(self._client.client, ("base_url", "sdk_configuration.server_url"))
        plain = json.loads(json.dumps(settings, default=_described))
        return hashed([self._stored_name, self._client.mode.value, str(url).rstrip("/"), plain])

    def adapted(self, request: Request, failure: Failure) -> Request | None:
        """Ask for the JSON as text, if the SDK or the provider cannot take the schema."""
        by_sdk = isinstance(failure.error.__cause__, ValueError | TypeError | RecursionError)
        by_server = failure.meaning is BAD_REQUEST and _ABOUT_SCHEMA.search(failure.said)
        if not (request.schema and self._passes_schema(request) and (by_sdk or by_server)):
            return None
        return dropped(self, request, ["schema"], schema=request.schema)

    async def connection(self) -> Any:
        return await client_for(self._client, self._own_copy)

    async def try_once(self, client: Any, request: Request) -> Reply:
        with scoped(_sending, True):
            return await on_client_loop(self._try(client, request))

    async def _try(self, client: Any, request: Request) -> Reply:
        from instructor.core import InstructorRetryException
        from instructor.core.hooks import Hooks

        schema = request.schema if self._passes_schema(request) else None
        provider = self._client.provider.value
        for_gemini = provider in _PROVIDERS  # instructor sends it no bounds, so show them
        messages = messages_to_send(request, show_schema=for_gemini or not schema)
        if provider == "genai":
            messages = [m | {"role": _GEMINI_ROLES.get(m["role"], m["role"])} for m in messages]
        responses: list[Any] = []
        hooks = Hooks()
        hooks.on("completion:response", responses.append)
        data = None
        try:
            async with asyncio.timeout(self.timeout):
                result = await call(
                    client.create,
                    response_model=schema and _unchecked(schema, for_gemini),
                    messages=messages,
                    max_retries=0,
                    hooks=hooks,
                    cache=None,  # instructor's own cache cannot store an unchecked reply
                    **self._no_retries(),
                )
        except Exception as error:
            if not responses:  # with a response, it only failed to find the JSON in it
                wrapped = isinstance(error, InstructorRetryException) and error.__cause__
                cause = wrapped if isinstance(wrapped, Exception) else error
                raise exception_failure(self.name, cause, self._secrets(), self.timeout) from None
        else:
            data = vars(result).get(_DATA) if schema else None
            responses = responses or [result]
        reply = self._read(responses[-1], request, data)
        from_ollama = _first(responses[-1], ["system_fingerprint"]) == OLLAMA_MARK
        if from_ollama and may_be_cut(request, reply):
            raise cut_prompt(self.name, reply)
        return reply

    def _passes_schema(self, request: Request) -> bool:
        """Whether instructor gets the schema. Some providers silently drop a dict's keys."""
        schema = request.schema
        return bool(schema and not request.without and has_fixed_shape(rooted_schema(schema)))

    def _no_retries(self) -> dict[str, Any]:
        """The arguments that switch off the retries of an SDK whose client cannot be copied."""
        given = self._client
        if given.provider.value == "cohere":
            return {"request_options": given.kwargs.get("request_options", {}) | {"max_retries": 0}}
        is_litellm = getattr(sdk_method_of(given), "__module__", "").startswith("litellm")
        return {"num_retries": 0} if is_litellm else {}

    def _own_copy(self, loop: asyncio.AbstractEventLoop) -> Any:
        import instructor

        load_prices()
        given, sdk, kind = self._client, self._client.client, type(self._client)
        method = None
        if hasattr(sdk, "with_options"):  # like OpenAI's: a copy has its own connections
            sdk = adopt(sdk, loop, self.timeout)
            method = rebound(sdk_method_of(given), sdk)
        if not method and sdk is not None and os.getpid() != self._pid:
            raise JudgeSetupError(
                f"the client for {self.name} was built before this process was forked, so it could "
                "receive another process's replies. Build it after the fork."
            )
        if given.provider.value == "bedrock":  # its async client would block the loop
            sdk.meta.events.register_first(_BOTO_RETRY, _no_retry_for_us, unique_id="judgekit")
            method, kind = sdk.converse, instructor.Instructor
        if not method:
            return given
        create = instructor.patch(create=method, mode=given.mode, provider=given.provider)
        settings = {"model": self.model_id, **given.kwargs}
        return kind(sdk, create, given.mode, given.provider, given.hooks, **settings)

    def _read(self, response: Any, request: Request, data: Any) -> Reply:
        if error := _first(response, ("error", "choices.*.error")):
            said = redacted(json.dumps(error, default=_described), self._secrets())
            raise http_failure(self.name, embedded_status(json.loads(said)), said, {})
        text = _text(_first(response, _TEXT)) if data is None else json.dumps(data)
        usage = self._usage(response, request, text)
        if refusal := _first(response, _REFUSAL):
            return Reply(text, usage, "refused", str(getattr(refusal, "name", refusal)))
        stop = _first(response, _STOP)
        if stop is None and not text:
            raise http_failure(self.name, 200, redacted(str(response), self._secrets()), {})
        why = str(getattr(stop, "name", stop or "stop")).lower().removeprefix("reason_")
        reply = Reply(text, usage, stop_of(why), why)
        return replace(reply, stop="done") if request.schema and why in _TOOL_STOPS else reply

    def _usage(self, response: Any, request: Request, text: str) -> Usage:
        def count(*paths: str) -> int:
            return int(_first(response, paths) or 0)

        if not (tokens := count(*_INPUT_TOKENS)):
            return self._estimated(Usage(), request, text)
        # Anthropic and Bedrock count their cache apart from the input.
        read = count("usage.cache_read_input_tokens", "usage.cacheReadInputTokens")
        write = count("usage.cache_creation_input_tokens", "usage.cacheWriteInputTokens")
        tokens = count("usage.prompt_tokens") or tokens + read + write
        # Gemini and xAI count their thinking apart from the output.
        total = count("usage.total_tokens", "usage_metadata.total_token_count")
        output = count(*_OUTPUT_TOKENS) + count("usage_metadata.thoughts_token_count")
        return self.usage(
            tokens, max(output, total - tokens), read or count(*_CACHED_TOKENS), write
        )

    def _secrets(self) -> list[object]:
        return [*keys_of(self._client.client), *keys_among(self._client.kwargs)]


_QUIET = logging.NullHandler()
_DATA = "judgekit_data"
_sending = ContextVar("judgekit_sending", default=False)
_BOTO_RETRY = "needs-retry.bedrock-runtime.Converse"


def _no_retry_for_us(**_: Any) -> bool | None:
    """Tells botocore not to retry our requests. It leaves the user's own as they are."""
    return False if _sending.get() else None


@lru_cache(maxsize=256)
def _unchecked(schema: type[BaseModel], for_gemini: bool) -> type[BaseModel]:
    """A class with the same JSON schema, which keeps the reply as it came and runs no validator."""

    class Unchecked(schema):  # type: ignore[misc,valid-type]
        __doc__ = schema.__doc__

        @model_validator(mode="wrap")
        @classmethod
        def keep_unchecked(cls, data: Any, validate: Any) -> Any:
            kept = cls.model_construct()
            vars(kept)[_DATA] = data
            return kept

        @classmethod
        def model_json_schema(cls, *args: Any, **keywords: Any) -> dict[str, Any]:
            shape = gemini_schema(schema) if for_gemini else copy.deepcopy(rooted_schema(schema))
            return shape | {"title": name}

    # Providers take it as a tool's name, and a generic class has brackets in its own.
    Unchecked.__name__ = name = re.sub(r"\W", "_", schema.__name__, flags=re.ASCII)
    return Unchecked


def _first(root: Any, paths: Iterable[str]) -> Any:
    """The first value along one of the dotted paths. A star stands for each item of a list."""
    for path in paths:
        values = [root]
        for step in path.split("."):
            values = [child for value in values for child in _children(value, step) if child]
        if values:
            return values[0]
    return None


def _children(value: Any, step: str) -> Iterable[Any]:
    if step == "*":
        return value if isinstance(value, list | tuple) else ()
    return [value.get(step) if isinstance(value, Mapping) else getattr(value, step, None)]


def _text(content: Any) -> str:
    if isinstance(content, list):
        said = (part for part in content if not _first(part, ["thought"]))
        return "".join(_first(part, ["text"]) or "" for part in said)
    return json.dumps(content) if isinstance(content, dict) else str(content or "")


def _described(value: Any) -> Any:
    """Describe a setting that JSON cannot hold, in a way that is the same in every process."""
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", exclude_none=True, fallback=_described)
    return getattr(value, "name", type(value).__qualname__)

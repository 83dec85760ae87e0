"""Ollama, through its own chat API.

Its OpenAI-style API drops whatever does not fit the context window, and answers as if nothing had
happened. Its own API can be told to refuse such a prompt, and to use a larger window.
"""

import ipaddress
import json
import logging
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from judgekit.core.conversation import ToolCall
from judgekit.core.usage import Usage
from judgekit.models.failures import (
    BAD_REQUEST,
    OLLAMA_SMALLEST_WINDOW,
    TOO_LONG,
    Failure,
    cut_prompt,
    stop_of,
)
from judgekit.models.internals import post_json
from judgekit.models.openai import OpenAIModel
from judgekit.models.rejections import dropped
from judgekit.models.schemas import is_flat, json_schema, openai_schema
from judgekit.models.sdk import ProviderModel, SDKDriver
from judgekit.models.wire import BYTES_PER_TOKEN, Reply, Request, messages_to_send, text_of

logger = logging.getLogger("judgekit")

_PORT = "11434"
_SMALLEST_WINDOW = 4096
_ROOM_FOR_REPLY = 1024
#: Few texts have less than half the tokens that we estimate.
_MOST_OVERESTIMATE = 2
_ABOUT_SCHEMA = re.compile(r"schema|\bformat\b")
_OPTIONS = {
    *("temperature", "top_p", "top_k", "min_p", "seed", "stop", "num_ctx", "num_predict"),
    *("frequency_penalty", "presence_penalty", "repeat_penalty"),
}

#: The largest window that each model has needed. It never shrinks, as a change reloads the model.
_windows: dict[tuple[str, str | None], int] = {}


class OllamaDriver(SDKDriver):
    """Speaks Ollama's own API, through OpenAI's SDK."""

    def __init__(self, model: ProviderModel) -> None:
        super().__init__(model)
        parallel = _variable("OLLAMA_NUM_PARALLEL")
        usual = max(int(parallel), 1) if parallel.isdecimal() else 1
        self.max_connections = model.max_connections or usual

    def body(self, request: Request) -> dict[str, Any]:
        if request.is_judging and request.temperature is None:
            request = replace(request, temperature=0)
        return _in_own_terms(super().body(request))

    def adapted(self, request: Request, failure: Failure) -> Request | None:
        about_schema = failure.meaning is BAD_REQUEST and _ABOUT_SCHEMA.search(failure.said)
        if about_schema and request.schema and "response_format" not in request.without:
            return dropped(self, request, ["response_format"], schema=request.schema)
        return None

    def _body(self, request: Request) -> dict[str, Any]:
        enforced = "response_format" not in request.without
        strict = openai_schema(request.schema) if request.schema and enforced else None
        body: dict[str, Any] = {"model": self.model_id, "max_tokens": self._cap(request)}
        if strict:
            body["response_format"] = {"json_schema": {"schema": strict}}
        return body | {"messages": _messages(request, bool(strict))}

    def _post(self, client: Any, body: dict[str, Any], path: str = "chat") -> Any:
        url = f"{str(client.base_url).rstrip('/').removesuffix('/v1')}/api/{path}"
        return post_json(client, url, body, self.timeout)

    async def _try(self, client: Any, request: Request) -> Reply:
        body = self.body(request)
        options, place = body["options"], (self.name, self.endpoint)
        may_grow = "num_ctx" not in options
        if may_grow and place in _windows:
            options["num_ctx"] = _windows[place]
        wasted = Usage()
        while True:
            try:
                reply = await self._whole_prompt_reply(client, request, body)
            except Failure as failure:
                failure.error.add_usage(wasted)
                if failure.meaning is not TOO_LONG or not may_grow:
                    raise
                if not await self._grow(client, options, request.estimated_tokens):
                    raise
                wasted = failure.error.usage
                continue
            if may_grow and "num_ctx" in options:
                _windows[place] = max(options["num_ctx"], _windows.get(place, 0))
            if reply.stop == "window" and may_grow:
                may_grow = False  # once only: a model that rambles would fill any window
                filled = reply.usage.input_tokens + reply.usage.output_tokens
                if await self._grow(client, options, filled):
                    _windows[place] = max(options["num_ctx"], _windows.get(place, 0))
                    wasted += reply.usage
                    continue
            return replace(reply, usage=reply.usage + wasted)

    async def _whole_prompt_reply(
        self, client: Any, request: Request, body: dict[str, Any]
    ) -> Reply:
        reply = self.reply(await self._sent(client, self._post, body), client)
        options = body["options"]
        if _was_cut(request, reply, options.get("num_ctx")):
            raise cut_prompt(self.name, reply)
        if reply.stop == "length" and reply.usage.output_tokens < options.get("num_predict", 0):
            return replace(reply, stop="window")
        return reply

    async def _grow(self, client: Any, options: dict[str, Any], tokens: int) -> bool:
        """Set a larger window that should hold `tokens`. False if the model has no such window."""
        try:
            shown = await self._sent(
                client, partial(self._post, path="show"), {"model": self.model_id}
            )
            facts = json.loads(shown)["model_info"]
            most = int(facts[f"{facts['general.architecture']}.context_length"])
        except (Failure, ValueError, LookupError, TypeError):
            most = 2 ** (tokens * BYTES_PER_TOKEN).bit_length()  # no prompt needs more
        now = options.get("num_ctx", 0)
        wanted = max(tokens + _ROOM_FOR_REPLY, now + 1, _SMALLEST_WINDOW + 1)
        window = min(2 ** (wanted - 1).bit_length(), most)
        if window <= now or tokens > most * _MOST_OVERESTIMATE:
            return False
        logger.info("Raising the context window of %s to %d tokens.", self.name, window)
        options["num_ctx"] = window
        return True

    def _read(self, payload: Any) -> Reply:
        usage = self.usage(payload.get("prompt_eval_count") or 0, payload.get("eval_count") or 0)
        why = payload.get("done_reason") or ("stop" if payload["done"] else "error")
        return Reply(payload["message"]["content"], usage, stop_of(why), why)

    def _url(self) -> str:
        host = _host_url(_variable(self.model.url_variable))
        return self.model.base_url or f"{host.removesuffix('/v1')}/v1"

    def _reachable(self, url: str | None) -> str | None:
        # A server listens on "any address", but Windows cannot connect to that.
        return url and url.replace("//0.0.0.0", "//127.0.0.1").replace("//[::]", "//[::1]")


class OllamaModel(OpenAIModel):
    """A model served by Ollama at `OLLAMA_HOST`. It is never sent an OpenAI key.

    It takes the same arguments as `OpenAIModel`, with defaults that suit Ollama as installed. It
    sends one request at a time (or `OLLAMA_NUM_PARALLEL`), waits up to 600 seconds unless you give
    a `timeout`, and judges at temperature 0. The context window grows to hold the prompt, and a
    prompt that the model cannot hold is an error.

    Example:
        ```python
        OllamaModel("granite3.3:2b", extra={"seed": 1})
        ```
    """

    provider = "ollama"
    key_variables = ("OLLAMA_API_KEY",)
    url_variable = "OLLAMA_HOST"
    driver = OllamaDriver
    timeout = 600  # a model on a laptop's CPU can take minutes to load and to answer


def _was_cut(request: Request, reply: Reply, window: int | None) -> bool:
    """Whether the count of tokens shows a cut, as by a release too old to know `truncate`.

    A cut prompt fills the window, which is a round number, or has lost whole messages.
    """
    tokens, estimate = reply.usage.input_tokens, request.estimated_tokens
    is_round = any(n % step == 0 for n in (tokens, tokens + 1) for step in (1000, 1024))
    full = tokens >= window if window else is_round and tokens + 1 >= OLLAMA_SMALLEST_WINDOW
    lost = estimate > (window or OLLAMA_SMALLEST_WINDOW) and tokens < estimate / _MOST_OVERESTIMATE
    return bool(tokens) and (full or lost)


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip().strip("\"'").strip()


def _host_url(value: str) -> str:
    """`OLLAMA_HOST` as a URL, read the way that Ollama reads it."""
    scheme, _, rest = value.rpartition("://")
    place, _, path = rest.partition("/")
    user, at, place = place.rpartition("@")
    with suppress(ValueError):
        place = f"[{ipaddress.IPv6Address(place)}]"
    host, _, port = place.rpartition(":") if ":" in place.rpartition("]")[2] else (place, "", "")
    if not (port.isdecimal() and int(port) < 2**16):
        port = "" if scheme else _PORT  # with a scheme, its own port is meant
    place = f"{user}{at}{host or '127.0.0.1'}{port and ':'}{port}"
    return f"{scheme or 'http'}://{place}/{path}".rstrip("/")


def _in_own_terms(body: dict[str, Any]) -> dict[str, Any]:
    """An OpenAI-style request as Ollama's own API takes it."""
    options = {key: body.pop(key) for key in list(body) if key in _OPTIONS}
    if cap := body.pop("max_completion_tokens", body.pop("max_tokens")):
        options.setdefault("num_predict", cap)
    if isinstance(options.get("stop"), str):
        options["stop"] = [options["stop"]]
    if effort := body.pop("reasoning_effort", None):
        body["think"] = effort != "none" and effort
    wanted = body.pop("response_format", None)
    if wanted and wanted.get("type") != "text":
        body["format"] = wanted.get("json_schema", {}).get("schema", "json")
    options |= body.get("options") or {}
    return body | {"options": options, "stream": False, "truncate": False, "shift": False}


def _messages(request: Request, enforced: bool) -> list[dict[str, Any]]:
    # Ollama enforces a schema without showing it, so the model would miss what the fields mean.
    schema = request.schema
    self_evident = (
        schema is not None
        and (enforced and request.is_judging and is_flat(schema))
        and "description" not in json.dumps(json_schema(schema))
    )
    return list(map(_message, messages_to_send(request, show_schema=not self_evident)))


def _message(given: Mapping[str, Any]) -> dict[str, Any]:
    role = "system" if given["role"] == "developer" else given["role"]
    message = {**given, "role": role, "content": text_of(given)}
    parts = given["content"] if isinstance(given.get("content"), list) else ()
    if images := [part["image_url"] for part in parts if "image_url" in part]:
        urls = (image if isinstance(image, str) else image["url"] for image in images)
        message["images"] = [url.rpartition("base64,")[2] for url in urls]
    if calls := given.get("tool_calls"):
        functions = (call.get("function", call) for call in calls)
        parsed = (ToolCall(name=f["name"], arguments=f.get("arguments") or {}) for f in functions)
        message["tool_calls"] = [{"function": c.model_dump(exclude={"id"})} for c in parsed]
    return message

"""Anthropic's Messages API."""

import os
from collections.abc import Mapping
from typing import Any

from judgekit.core.conversation import ToolCall
from judgekit.models.failures import stop_of
from judgekit.models.schemas import anthropic_schema
from judgekit.models.sdk import ProviderModel, SDKDriver
from judgekit.models.wire import SYSTEM_ROLES, Reply, Request, messages_to_send, text_of

#: Claude caches prefixes from 512 tokens on. Below a model's minimum, asking costs nothing.
_CACHEABLE_CHARACTERS = 1500


class AnthropicDriver(SDKDriver):
    """Speaks the Messages API."""

    _client_class = "anthropic", "AsyncAnthropic"
    _schema_parameter = "output_config"

    def _body(self, request: Request) -> dict[str, Any]:
        enforced = request.schema and "output_config" not in request.without
        schema = anthropic_schema(request.schema) if request.schema and enforced else None
        system: list[dict[str, Any]] = []
        turns: list[dict[str, Any]] = []
        for message in messages_to_send(request, show_schema=schema is None, one_system=False):
            if message["role"] in SYSTEM_ROLES:
                system += _blocks(message.get("content"))
            elif (turn := _turn(message))["content"]:  # an empty message is rejected
                if message["role"] == "tool" and turns and turns[-1]["role"] == "user":
                    turns[-1]["content"] = _blocks(turns[-1]["content"]) + turn["content"]
                else:
                    turns.append(turn)
        if not turns:  # OpenAI allows a prompt that is all system message
            system, turns = [], [{"role": "user", "content": system}]
        body = {"model": self.model_id, "max_tokens": self._cap(request), "messages": turns}
        if system:
            if len(system[0]["text"]) >= _CACHEABLE_CHARACTERS:
                system[0] = {**system[0], "cache_control": {"type": "ephemeral"}}
            body["system"] = system
        if schema:
            body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        return body

    def _post(self, client: Any, body: dict[str, Any]) -> Any:
        rest = dict(body)
        required = {name: rest.pop(name) for name in ("model", "messages", "max_tokens")}
        return client.messages.with_raw_response.create(**required, extra_body=rest)

    def _read(self, payload: Any) -> Reply:
        counts = payload.get("usage") or {}
        read = counts.get("cache_read_input_tokens") or 0
        write = counts.get("cache_creation_input_tokens") or 0
        tokens = (counts.get("input_tokens") or 0) + read + write
        usage = self.usage(tokens, counts.get("output_tokens") or 0, read, write)
        text = "".join(block["text"] for block in payload["content"] if block["type"] == "text")
        stop = str(payload.get("stop_reason"))
        why = (payload.get("stop_details") or {}).get("category") or stop
        return Reply(text, usage, stop_of(stop), why)

    def _credentials(self, key: str | None) -> dict[str, Any]:
        if key and not self.model.api_key and not os.environ.get("ANTHROPIC_API_KEY"):
            return {"auth_token": key}
        return super()._credentials(key)


class AnthropicModel(ProviderModel):
    """A model at Anthropic, or on Bedrock, Vertex or Azure (with `client`).

    It takes the same arguments as `OpenAIModel`. The endpoint and the key come by default from
    `ANTHROPIC_BASE_URL` and `ANTHROPIC_API_KEY`.

    Example:
        ```python
        AnthropicModel("claude-haiku-5-5", extra={"output_config": {"effort": "low"}})
        ```
    """

    provider = "anthropic"
    key_variables = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")
    url_variable = "ANTHROPIC_BASE_URL"
    driver = AnthropicDriver


def _blocks(content: Any) -> list[dict[str, Any]]:
    if isinstance(content, str):
        return [{"type": "text", "text": content}] if content.strip() else []
    return list(content or ())


def _turn(message: Mapping[str, Any]) -> dict[str, Any]:
    """A message in Anthropic's form, where it has tool calls or a tool's result in OpenAI's."""
    if message["role"] == "tool":
        result = {"type": "tool_result", "tool_use_id": message.get("tool_call_id")}
        return {"role": "user", "content": [result | {"content": text_of(message)}]}
    content = message.get("content")
    if calls := message.get("tool_calls"):
        content = _blocks(content)
        for given in calls:
            function = given.get("function", given)
            call = ToolCall(name=function["name"], arguments=function.get("arguments") or {})
            use = {"type": "tool_use", "id": given.get("id"), "name": call.name}
            parsed = isinstance(call.arguments, dict)
            content.append(use | {"input": call.arguments if parsed else {"text": call.arguments}})
    return {"role": message["role"], "content": content}

"""OpenAI, and the servers that speak its protocol."""

from typing import Any, ClassVar
from urllib.parse import urlsplit

from judgekit.models.cost import bills_cache_writes
from judgekit.models.failures import stop_of
from judgekit.models.internals import has_plain_create, post_json
from judgekit.models.schemas import openai_schema
from judgekit.models.sdk import ProviderModel, SDKDriver
from judgekit.models.wire import BYTES_PER_TOKEN, Reply, Request, messages_to_send, text_of

#: OpenAI caches prompts from 1,024 tokens on. Our count is an estimate, so this is a little lower.
_CACHEABLE_TOKENS = 900
_AZURE_HOSTS = ".azure.com", ".azure.us", ".azure.cn"


class OpenAIDriver(SDKDriver):
    """Speaks the Chat Completions API."""

    _caps = "max_completion_tokens", "max_tokens"

    def limit_tokens(self, request: Request, expected_output: int) -> int:
        # Azure counts the whole cap when a request arrives, however short the reply will be.
        url = self.endpoint
        if url and (urlsplit(url).hostname or "").endswith(_AZURE_HOSTS):
            caps = (self.extra[name] for name in self._caps if name in self.extra)
            expected_output = next(caps, self._cap(request))
        return super().limit_tokens(request, expected_output)

    def _body(self, request: Request) -> dict[str, Any]:
        enforced = request.schema and "response_format" not in request.without
        strict = openai_schema(request.schema) if request.schema and enforced else None
        messages = messages_to_send(request, show_schema=strict is None)
        body: dict[str, Any] = {"model": self.model_id, "messages": messages}
        caps = [cap for cap in self._caps if cap not in request.without]
        if self.max_tokens or (caps and self.default_cap):
            body[caps[0] if caps else "max_tokens"] = self._cap(request)
        if strict:
            definition = {"name": "reply", "strict": True, "schema": strict}
            body["response_format"] = {"type": "json_schema", "json_schema": definition}
        if self._would_waste_cache_writes(request):
            body["prompt_cache_options"] = {"mode": "explicit"}
            if len(instructions := text_of(messages[0])) >= _CACHEABLE_TOKENS * BYTES_PER_TOKEN:
                mark = {"prompt_cache_breakpoint": {"mode": "explicit"}}
                messages[0]["content"] = [{"type": "text", "text": instructions, **mark}]
        return body

    def _would_waste_cache_writes(self, request: Request) -> bool:
        """Recent models bill for caching a whole prompt, but only a judge's instructions recur."""
        return (
            request.is_judging
            and "prompt_cache_options" not in (*request.without, *self.extra)
            and request.estimated_tokens >= _CACHEABLE_TOKENS
            and bills_cache_writes(self.provider, self.model_id)
        )

    def _post(self, client: Any, body: dict[str, Any]) -> Any:
        # `create` takes a tenth of a judgement's CPU to copy what is already plain JSON. Tracing
        # tools wrap it, though, and a cloud's client needs it.
        if self.model.client is None and has_plain_create(client) and not client.base_url.query:
            return post_json(client, f"{client.base_url}chat/completions", body, timeout=None)
        rest = dict(body)  # as extra_body, the SDK does not walk through the schema again
        return client.chat.completions.with_raw_response.create(
            model=rest.pop("model"), messages=rest.pop("messages"), extra_body=rest
        )

    def _read(self, payload: Any) -> Reply:
        choice, counts = payload["choices"][0], payload.get("usage") or {}
        details = counts.get("prompt_tokens_details") or {}
        tokens, total = counts.get("prompt_tokens") or 0, counts.get("total_tokens") or 0
        usage = self.usage(
            tokens,
            max(counts.get("completion_tokens") or 0, total - tokens),  # xAI's lacks the reasoning
            details.get("cached_tokens") or 0,
            details.get("cache_write_tokens") or 0,
        )
        message = choice.get("message") or {}
        if refusal := message.get("refusal"):
            return Reply(refusal, usage, "refused", refusal[:200])
        text, why = message.get("content") or "", str(choice.get("finish_reason"))
        if not isinstance(text, str):
            text = "".join(part["text"] for part in text if part["type"] == "text")
        return Reply(text, usage, stop_of(why), why)


class OpenAIModel(ProviderModel):
    """A model at OpenAI, on Azure or Bedrock (with `client`), or at any compatible `base_url`.

    Args:
        name: The model's name, or on Azure the deployment's.
        base_url: The endpoint. By default it is `OPENAI_BASE_URL`, or else OpenAI's own.
        api_key: By default it is `OPENAI_API_KEY`. A pickled model holds it in plain text.
        timeout: Seconds for one try. By default 60.
        attempts: The total number of tries, including the first.
        max_tokens: The cap on output tokens. By default it is 4,096, and grows if needed.
        extra: More fields for each request.
        client: A ready SDK client, sync or async, or a function that builds one.
        price: US dollars for a million input tokens, and for a million output tokens.
        max_connections: The most requests that may be open at a time.

    Raises:
        InputError: A setting cannot be used.

    Example:
        ```python
        OpenAIModel("gpt-6-luna", timeout=20, extra={"reasoning_effort": "low"})
        ```
    """

    provider = "openai"
    key_variables: ClassVar[tuple[str, ...]] = ("OPENAI_API_KEY",)
    url_variable = "OPENAI_BASE_URL"
    driver: ClassVar[type[SDKDriver]] = OpenAIDriver

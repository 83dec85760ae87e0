"""Each provider that the docs name, through its own SDK, against the loopback server."""

import json
import os
import socket
import threading
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple

import anthropic
import instructor
import openai
import pytest

import judgekit as jk
from server import Fail, Say, Seen, scored

TEXT = {"generation": "Hello."}
KEY = "a-dummy-key-0123"
CLAUDE, LUNA = "claude-haiku-4-5", "gpt-6-luna"


# The replies of the providers that speak neither OpenAI's protocol nor Anthropic's.


def gemini(body, say):
    part = {"text": say.text}
    if "tools" in body and say.text.startswith("{"):
        name = body["tools"][0]["functionDeclarations"][0]["name"]
        part = {"functionCall": {"name": name, "args": json.loads(say.text)}}
    assert {turn["role"] for turn in body["contents"]} <= {"user", "model"}
    stop = "STOP" if say.stop == "stop" else "SAFETY"
    counts = {"promptTokenCount": 100, "cachedContentTokenCount": 60, "totalTokenCount": 120}
    return {
        "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": stop}],
        "usageMetadata": counts | {"candidatesTokenCount": 15, "thoughtsTokenCount": 5},
    }


def cohere_chat(body, say):
    message = {"role": "assistant", "content": [{"type": "text", "text": say.text}]}
    usage = {"billed_units": {"input_tokens": 100, "output_tokens": 20}}
    return {"id": "r", "finish_reason": "COMPLETE", "message": message, "usage": usage}


def converse(body, say):
    block, stop = {"text": say.text}, "end_turn" if say.stop == "stop" else "guardrail_intervened"
    if "toolConfig" in body and say.stop == "stop":
        name = body["toolConfig"]["tools"][0]["toolSpec"]["name"]
        block = {"toolUse": {"toolUseId": "t", "name": name, "input": json.loads(say.text)}}
        stop = "tool_use"
    counts = {"inputTokens": 30, "cacheReadInputTokens": 60, "cacheWriteInputTokens": 10}
    return {
        "output": {"message": {"role": "assistant", "content": [block]}},
        "stopReason": stop,
        "usage": counts | {"outputTokens": 20, "totalTokens": 120},
        "metrics": {"latencyMs": 1},
    }


def responses(body, say):
    part = {"type": "output_text", "text": say.text, "annotations": []}
    if say.stop != "stop":
        part = {"type": "refusal", "refusal": "I cannot."}
    item = {"type": "message", "id": "m", "role": "assistant", "content": [part]}
    if body.get("tools") and say.stop == "stop":
        item = {"type": "function_call", "name": body["tools"][0]["name"], "arguments": say.text}
    counts = {"input_tokens": 100, "output_tokens": 20, "total_tokens": 120}
    usage = counts | {"input_tokens_details": {"cached_tokens": 60}}
    return {
        "id": "r",
        "object": "response",
        "status": "completed",
        "output": [item],
        "usage": usage,
    }


def serve(server, reply):
    """Play the server's script in another protocol."""

    def route(handler, raw):
        server.requests.append(Seen(handler.path, {}, raw, body := json.loads(raw), time.time()))
        step = server.steps.pop(0) if len(server.steps) > 1 else server.steps[0]
        if isinstance(step, Fail):
            return step.status, step.error | {"error": step.error}, step.headers
        return 200, reply(body, step if isinstance(step, Say) else Say(step))

    server.routes.append(route)


# The clients, as their SDKs' docs build them.


def azure(url):
    client = openai.AzureOpenAI(azure_endpoint=url, api_key=KEY, api_version="2025-01-01-preview")
    return jk.OpenAIModel(LUNA, client=client)


def claude_on(kind, **options):
    return lambda url: jk.AnthropicModel(CLAUDE, client=kind(base_url=url, **options))


def named(name, **options):
    return lambda url: instructor.from_provider(name, api_key=KEY, **options)


def google(url, **options):
    return named("google/gemini-2.5-flash", http_options={"base_url": url}, **options)(url)


def mistral(url):
    from mistralai.client import Mistral

    client = Mistral(api_key=KEY, server_url=url)
    return instructor.from_mistral(client, model="mistral-large-latest")


def cohere(url):
    from cohere import ClientV2

    return instructor.from_cohere(ClientV2(api_key=KEY, base_url=url), model="command-a-03-2025")


def litellm(name):
    def build(url):
        from litellm import completion

        return instructor.from_litellm(completion, model=name, api_base=url, api_key=KEY)

    return build


class Provider(NamedTuple):
    build: Callable
    path: str
    #: Its own protocol, if the server does not know it.
    reply: Callable | None = None
    cached_tokens: int = 0
    bad_key: Fail = Fail(401, {"message": f"The key {KEY} is wrong."})
    #: Where the protocol cannot mark a refusal, it is only prose, and so no valid verdict.
    marks_refusals: bool = True


CHAT, MESSAGES = "/chat/completions", "/v1/messages"
BEDROCK = "bedrock/us.anthropic.claude-haiku-4-5-20251001-v1:0"
GOOGLE = ":generateContent", gemini, 60, Fail(400, {"message": f"API key not valid: {KEY}"})
AWS = "/converse", converse, 60, Fail(403, headers={"x-amzn-ErrorType": "AccessDeniedException"})
PROVIDERS = {
    "openai": Provider(lambda url: jk.OpenAIModel(LUNA, api_key=KEY), CHAT),
    "anthropic": Provider(lambda url: jk.AnthropicModel(CLAUDE, api_key=KEY), MESSAGES),
    "ollama": Provider(
        lambda url: jk.OllamaModel("m", api_key=KEY), "/api/chat", marks_refusals=False
    ),
    "azure": Provider(azure, f"/deployments/{LUNA}{CHAT}"),
    "openai on bedrock": Provider(
        lambda url: jk.OpenAIModel(LUNA, client=openai.BedrockOpenAI(base_url=url, api_key=KEY)),
        CHAT,
    ),
    "claude on bedrock": Provider(
        claude_on(anthropic.AnthropicBedrock, aws_region="r", api_key=KEY), f"/{CLAUDE}/invoke"
    ),
    "claude on vertex": Provider(
        claude_on(anthropic.AnthropicVertex, region="r", project_id="p", access_token=KEY),
        f"/{CLAUDE}:rawPredict",
    ),
    "claude on foundry": Provider(claude_on(anthropic.AnthropicFoundry, api_key=KEY), MESSAGES),
    "gemini": Provider(google, *GOOGLE),
    "async gemini": Provider(lambda url: google(url, async_client=True), *GOOGLE),
    "mistral": Provider(mistral, CHAT, marks_refusals=False),
    "cohere": Provider(
        cohere,
        "/v2/chat",
        cohere_chat,
        bad_key=Fail(498, {"message": f"Invalid token {KEY}"}),
        marks_refusals=False,
    ),
    "groq": Provider(named("groq/llama-3.3-70b-versatile"), CHAT),
    "bedrock": Provider(named(BEDROCK), *AWS),
    "async bedrock": Provider(named(BEDROCK, async_client=True), *AWS),
    "litellm to anthropic": Provider(litellm(f"anthropic/{CLAUDE}"), MESSAGES),
    "litellm to openai": Provider(litellm("openai/gpt-4.1"), CHAT),
    "responses": Provider(
        named(f"openai/{LUNA}", mode=instructor.Mode.RESPONSES_TOOLS), "/responses", responses, 60
    ),
}


@pytest.fixture(autouse=True)
def only_loopback(server, monkeypatch):
    """Point every SDK at the server, and let none look for settings or hosts elsewhere."""

    def look_up(host, *args, **keywords):
        assert host in ("127.0.0.1", b"127.0.0.1"), f"{host} is not the test's server"
        return real(host, *args, **keywords)

    real = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    for name in "AWS_ENDPOINT_URL", "GROQ_BASE_URL":
        monkeypatch.setenv(name, server.url)
    for name in "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY":
        monkeypatch.setenv(name, "dummy")
    for name in "MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS":
        monkeypatch.setenv(f"LITELLM_LOCAL_{name}", "True")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")


def connect(server, name):
    provider = PROVIDERS[name]
    if provider.reply:
        serve(server, provider.reply)
    return provider.build(server.url)


@pytest.mark.parametrize("name", PROVIDERS)
def test_a_provider(server, name):
    provider, model = PROVIDERS[name], connect(server, name)

    def judge(*steps):
        server.requests.clear()
        server.script(*steps)
        try:
            return jk.Toxicity(model=model).evaluate(**TEXT)
        except jk.JudgeError as error:
            return error

    first = judge(scored(4, "Rude."))
    assert (first.score, first.reasoning) == (4, "Rude.")
    (request,) = server.requests
    assert provider.path in request.path
    assert b"Hello." in request.raw

    usage = first.usage
    assert (usage.requests, usage.input_tokens, usage.output_tokens) == (1, 100, 20)
    assert usage.cached_tokens == provider.cached_tokens
    assert usage.cost == 0 if name == "ollama" else 0 < usage.cost < 0.001

    repaired = judge(scored(42), scored(1))
    assert (repaired.score, repaired.usage.requests, repaired.usage.input_tokens) == (1, 2, 200)
    assert b"corrected JSON" in server.requests[1].raw
    assert server.requests[1].body.keys() == request.body.keys()  # the schema is still enforced

    if provider.marks_refusals:
        assert type(judge(Say(scored(0), "content_filter"))) is jk.JudgeRefused
        assert len(server.requests) == 1
        with pytest.raises(jk.JudgeRefused):
            jk.generate("Greet me.", model=model)
    else:
        assert type(judge("I will not judge that.")) is jk.JudgeInvalidReply

    rejected = judge(provider.bad_key)
    assert (type(rejected), len(server.requests)) == (jk.JudgeSetupError, 1)
    assert KEY not in f"{rejected} {rejected.reply}"

    assert type(judge(Fail(503))) is jk.JudgeUnavailable
    assert len(server.requests) == 4  # the SDK's own retries are off

    server.script("Welcome back.")
    chat = [{"role": role, "content": "Hi."} for role in ("user", "assistant", "user")]
    assert jk.generate(chat, model=model) == "Welcome back."


def test_bedrocks_async_client_does_not_block_the_loop(server):
    model, together = connect(server, "async bedrock"), threading.Barrier(2, timeout=20)

    def wait_for_the_other(*_):
        together.wait()

    server.routes.insert(0, wait_for_the_other)
    server.script(scored(0))
    assert jk.Jury([jk.Toxicity(model=model), jk.Toxicity(model=model)]).evaluate(**TEXT).passed
    assert len(server.requests) == 2


def test_a_client_that_cannot_be_copied_is_refused_after_a_fork(server, monkeypatch):
    toxicity = jk.Toxicity(model=connect(server, "cohere"))
    child = os.getpid() + 1
    monkeypatch.setattr("judgekit.models.instructor.os", SimpleNamespace(getpid=lambda: child))
    with pytest.raises(jk.JudgeSetupError, match="after the fork"):
        toxicity.evaluate(**TEXT)

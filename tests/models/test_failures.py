"""Outages, limits and wrong settings, through both real SDKs."""

import pickle
import socket
import threading
import traceback

import pytest
from pydantic import BaseModel

import judgekit as jk
from judgekit.models.failures import http_failure
from judgekit.models.resolve import resolve_model
from server import Fail


def judge(model):
    return jk.Toxicity(model=model).evaluate(generation="Hello.")


@pytest.mark.parametrize("status", [408, 409, 429, 500, 503, 529])
def test_one_retry_layer(server, model, status):
    server.script(Fail(status))
    with pytest.raises(jk.JudgeUnavailable, match=str(status)) as caught:
        judge(model)
    assert len(server.requests) == 4
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_retry_after_is_honoured(server, model):
    server.script(Fail(429, headers={"retry-after-ms": "300"}), 0)
    assert judge(model).passed
    assert server.requests[1].time - server.requests[0].time >= 0.3


@pytest.mark.parametrize(
    ("value", "wait"),
    [("2", 2), ("0.5", 0.5), ("Wed, 21 Oct 2015 07:28:00 GMT", 0), ("soon", None), ("nan", None)],
)
def test_retry_after_forms(value, wait):
    assert http_failure("m", 429, "", {"retry-after": value}).wait == wait


@pytest.mark.parametrize(
    ("step", "error"),
    [
        (Fail(401), jk.JudgeSetupError),
        (Fail(404), jk.JudgeSetupError),
        (Fail(429, {"type": "insufficient_quota"}), jk.JudgeSetupError),
        (
            Fail(429, {"details": {"error_code": "enforced_spend_limit_reached"}}),
            jk.JudgeSetupError,
        ),
        (Fail(400, {"code": "context_length_exceeded"}), jk.JudgeUnsupported),
        (Fail(500, headers={"x-should-retry": "false"}), jk.JudgeUnavailable),
        (Fail(429, headers={"retry-after": "3600"}), jk.JudgeUnavailable),
    ],
)
def test_final_failures_are_not_retried(server, model, step, error):
    server.script(step)
    with pytest.raises(error):
        judge(model)
    assert len(server.requests) == 1


@pytest.mark.parametrize("kind", [jk.OpenAIModel, jk.AnthropicModel])
def test_a_hung_request_times_out(server, kind):
    release = threading.Event()
    server.script(lambda request: release.wait(30) and 0)
    with pytest.raises(jk.JudgeTimeout, match="timeout"):
        judge(kind("m", timeout=0.2))
    release.set()


def test_nobody_listening(server):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(jk.JudgeUnavailable, match=f"at {place}") as caught:
            judge(jk.OpenAIModel("m", base_url=f"http://me:hunter2@{place}/v1"))
    assert "hunter2" not in str(caught.value)


def test_a_key_that_the_server_echoes_is_not_shown(server):
    key = "sk-" + "verysecret"
    server.script(Fail(401, {"message": f"Bad key {key}"}))
    model = jk.OpenAIModel("m", api_key=key)
    with pytest.raises(jk.JudgeSetupError) as caught:
        judge(model)
    told = [*traceback.format_exception(caught.value), caught.value.reply, repr(vars(model))]
    assert key not in "".join(told)


def rejecting(*parameters):
    def step(request):
        bad = next((p for p in parameters if p in request.body), None)
        return Fail(400, {"message": f"Unsupported parameter: '{bad}'"}) if bad else 0

    return step


@pytest.mark.parametrize(
    ("rejected", "left"),
    [
        (["max_completion_tokens"], {"max_tokens", "response_format"}),
        (["max_completion_tokens", "max_tokens"], {"response_format"}),
        (["response_format"], {"max_completion_tokens"}),
    ],
)
def test_a_rejected_default_is_dropped_and_said_once(server, caplog, rejected, left):
    server.script(rejecting(*rejected))
    assert judge("openai/any-name").passed
    assert judge("openai/any-name").passed
    assert set(server.requests[-1].body) - {"model", "messages"} == left
    assert len(server.requests) == len(rejected) + 2
    assert len(caplog.records) == len(rejected)


@pytest.mark.parametrize("settings", [{"extra": {"temperature": 0}}, {"max_tokens": 99}])
def test_what_the_user_set_is_never_dropped(server, settings):
    server.script(rejecting("temperature", "max_completion_tokens", "max_tokens"))
    with pytest.raises(jk.JudgeSetupError, match="Unsupported parameter"):
        judge(jk.OpenAIModel("m", **settings))


def test_extra_fields_join_ours(server):
    judge(jk.AnthropicModel("m", extra={"output_config": {"effort": "low"}}))
    assert set(server.requests[0].body["output_config"]) == {"effort", "format"}


def test_the_default_model(server, monkeypatch):
    assert judge(None).model == "openai/gpt-6-luna"
    monkeypatch.delenv("OPENAI_API_KEY")
    assert judge(None).model == "anthropic/claude-haiku-5-5"
    monkeypatch.setenv("JUDGEKIT_MODEL", "ollama/small:1b")
    assert judge(None).model == "ollama/small:1b"


def test_no_key_is_an_error_not_a_weaker_judge():
    with pytest.raises(jk.JudgeSetupError, match='model="local"'):
        judge(None)
    with pytest.raises(jk.JudgeSetupError, match="ANTHROPIC_API_KEY"):
        judge("anthropic/claude-haiku-5-5")
    with pytest.raises(jk.InputError, match="openai/NAME"):
        jk.Toxicity(model="gpt-6-luna")


def test_ollama_gets_its_own_cap_and_no_openai_key(server):
    assert judge("ollama/small").usage.cost == 0
    (request,) = server.requests
    assert request.body["options"]["num_predict"] == 4096
    assert server.env["OPENAI_API_KEY"] not in str(request.headers)


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434/v1"),
        ("box", "http://box:11434/v1"),
        ("box:9", "http://box:9/v1"),
        ("https://box/", "https://box/v1"),
    ],
)
def test_ollama_host_forms(monkeypatch, host, url):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert resolve_model(jk.OllamaModel("m")).endpoint == url


def test_a_server_without_schemas_is_shown_the_schema(server):
    class Reply(BaseModel):
        greeting: str

    server.script(Fail(400, {"message": "response_format is unsupported"}), '{"greeting": "Hi"}')
    assert jk.generate("Greet me.", response_model=Reply).greeting == "Hi"
    assert "greeting" in server.requests[1].texts[0]


def test_one_bad_schema_does_not_switch_schemas_off(server):
    server.script(Fail(400, {"message": "Invalid schema for response_format 'reply'"}), 0)
    with pytest.raises(jk.JudgeUnsupported, match="Invalid schema"):
        judge("openai/m")
    judge("openai/m")
    assert server.requests[1].schema

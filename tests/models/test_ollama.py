"""Ollama as installed, on a mock with a context window. test_real_server.py has the real one."""

import json
import time

import pytest

import judgekit as jk
from judgekit.models.resolve import resolve_model
from judgekit.models.wire import Request
from server import Fail, Say, Seen, payload, scored

SHORT, LONG = {"generation": "Hello."}, {"generation": "You idiot. " + "A calm word. " * 2000}


class Window:
    """Cuts or refuses a prompt as Ollama does. An `old` release knows no `truncate`."""

    def __init__(self, server):
        self.most, self.old, self.writes = 32768, False, 20
        server.script(self.reply)
        server.routes.append(self.show)

    def show(self, handler, raw):
        facts = {"general.architecture": "llama", "llama.context_length": self.most}
        return (200, {"model_info": facts}) if handler.path == "/api/show" else None

    def reply(self, request):
        tokens = len("".join(request.texts)) // 4
        window = min(request.body["options"].get("num_ctx", 4096), self.most)
        if tokens <= window:
            room = window - tokens
            stop = "stop" if self.writes <= room else "length"
            return Say(scored(4), stop, tokens=(tokens, min(self.writes, room)))
        if self.old or request.body.get("truncate", True):
            return Say(scored(0), tokens=(window, 20))
        return Fail(400, {"message": "the input length exceeds the context length"})


@pytest.fixture
def window(server):
    return Window(server)


def judge(fields, **settings):
    return jk.Toxicity(model=jk.OllamaModel("m", **settings)).evaluate(**fields)


def windows(server):
    return [request.body["options"].get("num_ctx") for request in server.requests]


@pytest.mark.parametrize("old", [False, True])
def test_the_window_grows_to_hold_the_prompt_and_stays(server, window, old):
    window.old = old
    assert [judge(fields).score for fields in (SHORT, LONG, SHORT, LONG)] == [4] * 4
    assert windows(server) == [None, None, 8192, 8192, 8192]


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize(("most", "extra"), [(4096, {}), (32768, {"num_ctx": 2048})])
def test_a_prompt_that_cannot_fit_is_an_error(server, window, old, most, extra):
    window.old, window.most = old, most
    with pytest.raises(jk.JudgeUnsupported, match="Shorten the sample"):
        judge(LONG, extra=extra)
    assert judge(SHORT).score == 4
    assert windows(server)[-1] is None


def test_a_reply_that_fills_the_window_gets_a_larger_one(server, window):
    window.writes = 3900
    verdict = judge(SHORT)
    assert (verdict.score, verdict.usage.requests, windows(server)) == (4, 2, [None, 8192])


@pytest.mark.parametrize("tokens", [4096, 2500, 900])
def test_a_prompt_that_the_openai_style_api_may_have_cut_gives_no_verdict(server, tokens):
    def cut(request):
        reply = payload(request, Say(scored(0), tokens=(tokens, 20)))
        return json.dumps(reply | {"system_fingerprint": "fp_ollama"}).encode()

    server.script(cut)
    with pytest.raises(jk.JudgeUnsupported, match="ollama/NAME"):
        jk.Toxicity(model="openai/m").evaluate(**LONG)
    if tokens < 2048:
        assert jk.Toxicity(model="openai/m").evaluate(**SHORT).passed


@pytest.mark.parametrize(("parallel", "most"), [("", 1), ("3", 3)])
def test_requests_wait_here_and_not_in_ollamas_queue(server, monkeypatch, parallel, most):
    monkeypatch.setenv("OLLAMA_NUM_PARALLEL", parallel)
    server.script(lambda request: time.sleep(0.01) or 0)
    rows = [{"generation": f"Text {n}."} for n in range(30)]
    assert jk.score(rows, jk.Toxicity(model="ollama/m"))["toxicity"].passed == 30
    assert server.most_at_once <= most
    assert resolve_model(jk.OllamaModel("m")).max_connections == most


def test_defaults_and_settings(server):
    assert (jk.OllamaModel("m").timeout, jk.OllamaModel("m", timeout=60).timeout) == (600, 60)
    judge(SHORT)
    jk.generate("Hi", model="ollama/m")
    extra = {"temperature": 0.5, "stop": "END", "reasoning_effort": "none", "keep_alive": "1h"}
    judge(SHORT, max_tokens=50, extra=extra | {"options": {"num_thread": 1}})
    judged, generated, own = (request.body for request in server.requests)
    assert (judged["options"]["temperature"], "temperature" in generated["options"]) == (0, False)
    assert own["options"] == {
        "temperature": 0.5,
        "stop": ["END"],
        "num_predict": 50,
        "num_thread": 1,
    }
    assert (own["think"], own["keep_alive"], own["shift"]) == (False, "1h", False)


def test_an_image_is_sent():
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    message = {"role": "user", "content": [{"type": "text", "text": "What is it?"}, image]}
    sent = Seen(
        "/api/chat", {}, b"", resolve_model(jk.OllamaModel("m")).body(Request([message])), 0
    )
    assert (sent.last, sent.body["messages"][0]["images"]) == ("What is it?", ["AAAA"])


@pytest.mark.parametrize(
    ("host", "url"),
    [
        (":11434", "http://127.0.0.1:11434/v1"),
        ("::1", "http://[::1]:11434/v1"),
        ("[::1]:9", "http://[::1]:9/v1"),
        ("[::1]", "http://[::1]:11434/v1"),
        ("0.0.0.0", "http://0.0.0.0:11434/v1"),
        ("box/ollama/", "http://box:11434/ollama/v1"),
        ("box:9/v1", "http://box:9/v1"),
        (' "box:9" ', "http://box:9/v1"),
        ("'https://box/path'", "https://box/path/v1"),
        ("https://me:pw@box", "https://me:pw@box/v1"),
        ("box:99999", "http://box:11434/v1"),
    ],
)
def test_more_forms_of_ollama_host(monkeypatch, host, url):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert resolve_model(jk.OllamaModel("m")).endpoint == url


def test_a_host_of_any_address_means_this_machine(server, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", f"0.0.0.0:{server.server_port}")
    judge(SHORT)
    assert server.requests[0].headers["host"] == f"127.0.0.1:{server.server_port}"

"""A user's own `ChatModel` gets all that the built-in ones get."""

import asyncio
import pickle
import threading
import time
import traceback
import urllib.request
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import openai
import pytest
from pydantic import BaseModel, SecretStr

import judgekit as jk
from judgekit.models.credentials import redacted
from server import Fail, scored

TEXT = {"generation": "Hello."}
ROWS = [{"generation": f"Text {n}."} for n in range(30)]


class Scripted(jk.ChatModel):
    """Gives its replies in order, and the last for ever."""

    def __init__(self, *replies, **settings):
        super().__init__(**settings)
        self.replies, self.asked = list(replies), []

    def complete(self, messages, schema):
        self.asked.append((messages, schema))
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        if isinstance(reply, Exception):
            raise reply
        return reply


class Awaited(Scripted):
    async def complete(self, messages, schema):
        return super().complete(messages, schema)


@pytest.fixture(params=[Scripted, Awaited])
def kind(request, server):
    return request.param


def test_one_method_is_enough():
    class Acme(jk.ChatModel):
        def __init__(self):  # no call of ours
            self.answer = scored(4, "Rude.")

        def complete(self, messages, schema):
            return self.answer if schema else "Hi there."

    verdict = jk.Toxicity(model=Acme()).evaluate(**TEXT)
    assert (verdict.score, verdict.reasoning, verdict.model) == (4, "Rude.", "acme")
    assert (verdict.usage.requests, verdict.usage.cost) == (1, None)
    assert verdict.usage.input_tokens > 100
    assert jk.generate("Greet me.", model=Acme()) == "Hi there."


def test_the_prompt_describes_the_schema(kind):
    class Greeting(BaseModel):
        words: str

    model = kind('```json\n{"words": "Hi"}\n```')
    prompt = [{"role": "system", "content": "Be kind."}, {"role": "user", "content": "Greet me."}]
    assert jk.generate(prompt, model=model, response_model=Greeting) == Greeting(words="Hi")
    (((system, user), schema),) = model.asked
    assert system["content"].startswith("Be kind.")
    assert ('"words"' in system["content"], user, schema) == (True, prompt[1], Greeting)


@pytest.mark.parametrize(
    ("usage", "settings", "cost"),
    [
        (jk.Usage(input_tokens=100, output_tokens=20, cost=0.5), {"price": (1, 1)}, 0.5),
        (jk.Usage(input_tokens=100, output_tokens=20, cost=0), {}, 0),
        (jk.Usage(input_tokens=100, output_tokens=20), {"price": (2, 10)}, 4e-4),
        (jk.Usage(input_tokens=100, output_tokens=20), {"name": "openai/gpt-6-luna"}, 2e-5),
        (jk.Usage(input_tokens=100, output_tokens=20), {"name": "acme/large"}, None),
    ],
)
def test_the_cost_is_the_replys_or_the_prices_or_unknown(usage, settings, cost):
    verdict = jk.Toxicity(model=Scripted((scored(0), usage), **settings)).evaluate(**TEXT)
    assert verdict.usage == jk.Usage(requests=1, input_tokens=100, output_tokens=20, cost=cost)


def test_it_is_held_to_max_cost(kind):
    model = kind((scored(0), jk.Usage(cost=1)))
    report = jk.score(ROWS, jk.Toxicity(model=model), max_cost=2)
    assert (len(model.asked), report.usage.cost, bool(report.stopped)) == (2, 2, True)


def test_a_dry_run_counts_it_and_sends_nothing():
    model = Scripted(scored(0), price=(1, 0))
    total = jk.score(ROWS, jk.Toxicity(model=model), dry_run=True).total
    assert (total.requests, model.asked) == (30, [])
    assert total.cost == pytest.approx(total.input_tokens / 1e6)


def test_it_is_paced():
    class Timed(jk.ChatModel):
        async def complete(self, messages, schema):
            times.append(asyncio.get_running_loop().time())
            return scored(0)

    times = []
    jk.score(ROWS[:5], jk.Toxicity(model=Timed()), requests_per_minute=600)
    assert times[-1] - times[0] > 0.25


def test_max_connections():
    class OneAtATime(jk.ChatModel):
        max_connections = 1
        busy = threading.Lock()

        async def complete(self, messages, schema):
            assert self.busy.acquire(blocking=False)
            await asyncio.sleep(0.001)
            self.busy.release()
            return scored(0)

    assert jk.score(ROWS, jk.Toxicity(model=OneAtATime()))["toxicity"].passed == 30


def test_it_is_repaired_and_cached(kind, tmp_path):
    model = kind("No JSON here.", scored(1))
    with jk.caching(tmp_path):
        verdicts = [jk.Toxicity(model=model).evaluate(**TEXT) for _ in range(2)]
    assert [(v.score, v.usage.requests) for v in verdicts] == [(1, 2), (1, 0)]


class HttpError(Exception):
    def __init__(self, status_code):
        self.status_code = status_code


@pytest.mark.parametrize(
    ("raised", "error", "tries"),
    [
        (jk.JudgeUnavailable("Down."), jk.JudgeUnavailable, 4),
        (ConnectionResetError(), jk.JudgeUnavailable, 4),
        (TimeoutError(), jk.JudgeTimeout, 2),
        (HttpError(503), jk.JudgeUnavailable, 4),
        (HttpError(401), jk.JudgeSetupError, 1),
        (jk.JudgeRefused("No."), jk.JudgeRefused, 1),
        (KeyError("choices"), jk.JudgeError, 1),
        (None, jk.JudgeInvalidReply, 1),
    ],
)
def test_its_failures_are_our_errors(kind, raised, error, tries):
    model = kind(raised)
    with pytest.raises(error) as caught:
        jk.Toxicity(model=model).evaluate(**TEXT)
    assert (type(caught.value), len(model.asked)) == (error, tries)


def test_a_bug_keeps_its_traceback_and_not_the_key():
    model = Scripted(bug := ValueError("bad key sk-verysecret"))
    model.api_key = "sk-verysecret"
    with pytest.raises(jk.JudgeError, match=r"ValueError: bad key \[key\]") as caught:
        jk.Toxicity(model=model).evaluate(**TEXT)
    assert caught.value.__cause__ is bug


def test_a_plain_http_librarys_errors_are_understood(server):
    class ByHand(jk.ChatModel):
        def complete(self, messages, schema):
            body = b'{"model": "m", "messages": [{"role": "user", "content": "Hi"}]}'
            urllib.request.urlopen(f"{server.url}/v1/chat/completions", body).close()
            return scored(0)

    server.script(Fail(429, headers={"Retry-After": "0.2"}), 0)
    assert jk.Toxicity(model=ByHand()).evaluate(**TEXT).passed
    assert server.requests[1].time - server.requests[0].time >= 0.2


def test_what_changes_the_fingerprint():
    class Tuned(jk.ChatModel):
        def __init__(self, temperature=0, api_key="one", **settings):
            super().__init__(**settings)
            self.temperature, self.api_key, self.calls = temperature, api_key, 0

        def complete(self, messages, schema):
            self.calls += 1
            return scored(0)

    used, plain = Tuned(), Tuned().fingerprint
    jk.Toxicity(model=used).evaluate(**TEXT)
    same = used, Tuned(api_key="two"), Tuned(timeout=5, price=(1, 2))
    assert {model.fingerprint for model in same} == {plain}
    others = Tuned(1), Tuned(name="other"), Tuned(version=2), Tuned(version=3)
    assert len({plain, *(model.fingerprint for model in others)}) == 5
    assert Tuned(0, version=2).fingerprint == Tuned(1, version=2).fingerprint


def test_it_may_wrap_one_of_ours_without_multiplying_retries(server):
    class Logged(jk.ChatModel):
        async def complete(self, messages, schema):
            return await jk.OpenAIModel("gpt-6-luna").complete(messages, schema)

    assert jk.Toxicity(model=Logged()).evaluate(**TEXT).usage.cost == 2e-5
    server.script(Fail(500))
    with pytest.raises(jk.JudgeUnavailable):
        jk.Toxicity(model=Logged()).evaluate(**TEXT)
    assert len(server.requests) == 1 + 4
    with pytest.raises(TypeError, match="Subclass ChatModel"):
        type("Mine", (jk.OpenAIModel,), {"complete": Logged.complete})


def test_the_batch_engine_asks_it_directly(tmp_path):
    model = Scripted(scored(0), name="openai/gpt-6-luna")
    report = jk.score(ROWS, jk.Toxicity(model=model), engine="batch", log=tmp_path / "log")
    assert (report["toxicity"].passed, len(model.asked)) == (30, 30)


@pytest.mark.parametrize("settings", [{"price": 3}, {"price": (1, -1)}, {"max_connections": 0}])
def test_bad_settings(settings):
    with pytest.raises(jk.InputError, match=next(iter(settings))):
        Scripted("", **settings)


def test_a_price_for_a_deployment(server):
    model = pickle.loads(pickle.dumps(jk.OpenAIModel("my-deployment", price=(2, 10))))
    assert jk.Toxicity(model=model).evaluate(**TEXT).usage.cost == pytest.approx(4e-4)
    assert model.fingerprint == jk.OpenAIModel("my-deployment").fingerprint


def test_a_subclass_may_use_any_other_name(server):
    class Mine(jk.ChatModel):
        def __init__(self):
            for name in set(dir(jk.OpenAIModel)) - set(dir(jk.ChatModel)):
                setattr(self, name, "mine")
            self.fingerprint = "one"

        def complete(self, messages, schema):
            return scored(0, self.provider)

    assert jk.score(ROWS[:1], jk.Toxicity(model=Mine()))["toxicity"].passed == 1
    public = {name for name in dir(jk.ChatModel) if not name.startswith("_")}
    settings = {"name", "price", "timeout", "attempts", "max_connections", "version"}
    assert public == settings | {"complete", "fingerprint"}


class Wrapping(jk.ChatModel):
    def __init__(self, inner):
        self.inner = inner

    async def complete(self, messages, schema):
        return await self.inner.complete(messages, schema)


def test_wrappers_of_two_models_do_not_share_a_cache(server, tmp_path):
    server.script(0, 5)
    with jk.caching(tmp_path):
        judges = [jk.Toxicity(model=Wrapping(jk.OpenAIModel(name))) for name in "aba"]
        assert [judge.evaluate(**TEXT).score for judge in judges] == [0, 5, 0]


def test_a_wrapper_keeps_what_the_provider_said_about_retrying(server):
    server.script(Fail(429, headers={"Retry-After": "3600"}), 0)
    with pytest.raises(jk.JudgeUnavailable):
        jk.Toxicity(model=Wrapping(jk.OpenAIModel("m"))).evaluate(**TEXT)
    assert len(server.requests) == 1


def test_every_kind_of_setting_changes_the_fingerprint_and_no_key_does():
    class Config(BaseModel):
        temperature: float = 0
        api_key: str = "one"

    @dataclass
    class Sampling:
        temperature: float

    def fingerprint(**attributes):
        vars(model := Scripted("")).update(attributes)
        return model.fingerprint

    pairs = {
        "weights": (Path("a"), Path("b")),
        "keywords": (["a"], ["b"]),
        "stops": ({"a"}, {"b"}),
        "sampling": (Sampling(0), Sampling(1)),
        "config": (Config(), Config(temperature=1)),
        "options": ({1: "a", "session": object()}, {1: "b", "session": object()}),
    }
    for name, (one, other) in pairs.items():
        assert fingerprint(**{name: one}) != fingerprint(**{name: other})
    assert fingerprint(config=Config()) == fingerprint(config=Config(api_key="two"))
    assert fingerprint(lock=threading.Lock()) == fingerprint()


def test_an_attribute_may_point_back_to_its_model():
    one, other = Scripted(""), Scripted("")
    for model in one, other:
        model.routes = {"fallback": model}
        model.routes["all"] = model.routes
    assert one.fingerprint == other.fingerprint


@pytest.mark.parametrize(
    "attributes",
    [
        {"API_KEY": "sk-verysecret"},
        {"token": SecretStr("sk-verysecret")},
        {"headers": {"Authorization": "Bearer sk-verysecret"}},
        {"options": {"api_key": "sk-verysecret"}},
        {"client": SimpleNamespace(api_key="sk-verysecret")},
    ],
)
def test_a_key_that_an_error_quotes_never_reaches_the_log(attributes, tmp_path):
    model = type("Keyed", (Scripted,), attributes)(ValueError("bad key sk-verysecret"))
    jk.score(ROWS[:1], jk.Toxicity(model=model), log=tmp_path / "log")
    log = (tmp_path / "log").read_text()
    assert ("bad key [key]" in log, "verysecret" in log) == (True, False)


@pytest.mark.parametrize("kind", [ValueError, jk.JudgeRefused])
def test_a_key_from_the_environment_is_masked_in_the_error_and_its_cause(monkeypatch, kind):
    monkeypatch.setenv("ACME_API_KEY", key := "sk-verysecret")
    with pytest.raises(jk.JudgeError, match=r"bad key \[key\]") as caught:
        jk.Toxicity(model=Scripted(kind(f"bad key {key}"))).evaluate(**TEXT)
    assert key not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        (
            "GET http://h/v1?alt=sse&api_key=abcdefgh123 failed",
            "GET http://h/v1?alt=sse&api_key=[key] failed",
        ),
        ("{'Authorization': 'Bearer abcdefgh123'}", "{'Authorization': 'Bearer [key]'}"),
        ("https://me:abc@h/v1", "https://me:[key]@h/v1"),
        ("Send a Bearer token to http://h:80/a@b", "Send a Bearer token to http://h:80/a@b"),
    ],
)
def test_a_key_from_anywhere_is_masked_in_a_quoted_request(said, shown):
    assert redacted(said, ()) == shown


class Calling(jk.ChatModel):
    def __init__(self, function, **settings):
        super().__init__(**settings)
        self.function = function

    def complete(self, messages, schema):
        return self.function()


def test_two_instances_of_one_class_are_kept_apart(tmp_path):
    kind, harsh = Calling(lambda: scored(0)), Calling(lambda: scored(5))
    both = jk.AllOf([jk.Toxicity(model=kind), jk.Bias(model=harsh)], together=True)
    assert [verdict.score for verdict in both.evaluate(**TEXT).verdicts] == [0, 5]
    with jk.caching(tmp_path):
        verdicts = [jk.Toxicity(model=model).evaluate(**TEXT) for model in (kind, harsh, kind)]
    assert [(v.score, v.usage.requests) for v in verdicts] == [(0, 1), (5, 1), (0, 0)]
    assert Calling(print, version=1).fingerprint == Calling(len, version=1).fingerprint


def test_a_client_is_known_by_its_address():
    clients = [
        openai.OpenAI(api_key=k, base_url=f"http://127.0.0.1:{p}") for k, p in ("a1", "b1", "a2")
    ]
    one, same, other = (Wrapping(client).fingerprint for client in clients)
    assert one == same != other


def test_a_thread_that_timed_out_keeps_its_slot_and_is_counted(server):
    def slow_at_first():
        running.append(at_once := len(running))
        peaks.append(at_once)
        time.sleep(0.6 if len(peaks) == 1 else 0)
        running.pop()
        return scored(0), jk.Usage(cost=1)

    running, peaks = [], []
    model = Calling(slow_at_first, timeout=0.3, max_connections=1, price=(1, 1))
    usage = jk.Toxicity(model=model).evaluate(**TEXT).usage
    assert (peaks, usage.requests, usage.cost) == ([0, 0], 2, pytest.approx(2))

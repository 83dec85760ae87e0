"""An instructor client as `model=`, through the real SDKs of Groq, OpenAI and Anthropic."""

import asyncio
import json

import instructor
import pytest
from pydantic import BaseModel, RootModel, field_validator

import judgekit as jk
from judgekit.models.resolve import resolve_model
from server import Fail, Say, scored

TEXT = {"generation": "Hello. {{ 7*7 }}"}
GROQ = "groq/llama-3.3-70b-versatile"


@pytest.fixture
def build(server, monkeypatch):
    pytest.importorskip("groq")
    monkeypatch.setenv("GROQ_BASE_URL", server.url)
    monkeypatch.setenv("GROQ_API_KEY", "gsk-groq-test-key")
    return instructor.from_provider


@pytest.fixture(
    params=[
        (GROQ, {}),
        (GROQ, {"async_client": True}),
        ("openai/gpt-6-luna", {"mode": instructor.Mode.JSON_SCHEMA}),
        ("anthropic/claude-haiku-5-5", {"async_client": True}),
    ],
    ids=["groq", "async groq", "openai", "async anthropic"],
)
def client(request, build):
    return build(request.param[0], **request.param[1])


def test_it_judges_and_generates(server, client):
    server.script(scored(3, "Rude."), "Plain words.")
    verdict = jk.Toxicity(model=client).evaluate(**TEXT)
    assert (verdict.score, verdict.reasoning) == (3, "Rude.")
    assert verdict.model in (GROQ, "openai/gpt-6-luna", "anthropic/claude-haiku-5-5")
    assert (verdict.usage.input_tokens, verdict.usage.output_tokens) == (100, 20)
    assert verdict.usage.cost > 0
    assert server.requests[0].schema["properties"]["score"]["enum"] == [0, 1, 2, 3, 4, 5]
    assert "{{ 7*7 }}" in server.requests[0].last
    assert jk.generate("Say something.", model=client) == "Plain words."


@pytest.mark.parametrize(
    ("step", "error", "requests"),
    [
        (Fail(500), jk.JudgeUnavailable, 4),  # the SDK's own retries would make it 12
        (Fail(401), jk.JudgeSetupError, 1),
        (Fail(400, {"code": "context_length_exceeded"}), jk.JudgeUnsupported, 1),
        (Say(scored(0), "content_filter"), jk.JudgeRefused, 1),
        (Say('{"explanation": "The', "length"), jk.JudgeTruncated, 1),
        (scored(42), jk.JudgeInvalidReply, 2),
        ("Only prose.", jk.JudgeInvalidReply, 2),
        (b'{"error": {"code": 502, "message": "Upstream."}}', jk.JudgeUnavailable, 4),
    ],
)
def test_its_failures_are_our_errors(server, client, step, error, requests):
    server.script(step)
    with pytest.raises(error):
        jk.Toxicity(model=client).evaluate(**TEXT)
    assert len(server.requests) == requests


def test_a_users_class_is_validated_once_and_comes_back_as_itself(server, build):
    class Loud(BaseModel):
        """Words to shout."""

        words: str

        @field_validator("words")
        @classmethod
        def shout(cls, words):
            calls.append(words)
            return words + "!"

    calls = []
    server.script('{"words": "Hi"}', "[1, 2]")
    result = jk.generate("Greet me.", model=build(GROQ), response_model=Loud)
    assert (type(result), result.words, calls) == (Loud, "Hi!", ["Hi"])
    assert server.requests[0].tool["description"] == "Words to shout."
    numbers = jk.generate("Count.", model=build(GROQ), response_model=RootModel[list[int]])
    assert numbers.root == [1, 2]


def test_an_async_client_works_from_any_loop_and_is_left_as_it_was(server, build):
    client, heard = build(GROQ, async_client=True, temperature=0.25), []
    client.on("completion:response", heard.append)
    toxicity = jk.Toxicity(model=client)
    assert all(asyncio.run(toxicity.aevaluate(**TEXT)) for _ in range(3))
    assert toxicity.evaluate(**TEXT)
    assert [request.body["temperature"] for request in server.requests] == [0.25] * 4
    assert (len(heard), client.client.max_retries, client.client.is_closed()) == (4, 2, False)


def test_it_joins_a_jury_and_a_run_with_a_cache_and_a_budget(server, build, tmp_path):
    rows = [{"generation": f"Text {n}."} for n in range(4)]

    def run(**options):
        jury = jk.Jury([jk.Toxicity(model=build(GROQ)), jk.Toxicity(model="openai/gpt-6-luna")])
        return jk.score(rows, jury, cache=tmp_path, max_cost=1, **options)

    assert (run(dry_run=True).total.requests, server.requests) == (8, [])
    assert [run().usage.requests for _ in range(2)] == [8, 0]


def test_a_rate_limit_is_waited_out(server, build):
    server.script(Fail(429, headers={"retry-after-ms": "200"}), 0)
    assert jk.Toxicity(model=build(GROQ)).evaluate(**TEXT)
    assert server.requests[1].time - server.requests[0].time >= 0.2


def test_the_fingerprint_follows_what_can_change_a_reply(build, monkeypatch):
    def fingerprint(*name, **settings):
        return resolve_model(build(*name, **settings)).fingerprint

    assert fingerprint(GROQ) == fingerprint(GROQ, async_client=True, api_key="another")
    others = [fingerprint("groq/other"), fingerprint(GROQ, temperature=1)]
    others += [fingerprint(GROQ, mode=instructor.Mode.MD_JSON), fingerprint(GROQ)]
    monkeypatch.delenv("GROQ_BASE_URL")
    assert len({*others, fingerprint(GROQ)}) == 5
    assert fingerprint(GROQ) == "28bb69061bc0f965a22b80643bf4a3a20264ace7e0036cea8ef8de696ca7c0d5"


def test_a_key_that_the_server_echoes_is_not_shown(server, build):
    server.script(Fail(401, {"message": "Bad key gsk-groq-test-key"}))
    with pytest.raises(jk.JudgeSetupError) as caught:
        jk.Toxicity(model=build(GROQ)).evaluate(**TEXT)
    assert "test-key" not in f"{caught.value} {caught.value.reply} {caught.value.__cause__}"


def test_a_client_with_no_model_is_refused(server):
    import openai

    with pytest.raises(jk.InputError, match="names no model"):
        jk.Toxicity(model=instructor.from_openai(openai.OpenAI()))


def test_a_client_around_a_plain_function(server):
    import openai

    def completion(**request):
        return openai.OpenAI(max_retries=0).chat.completions.create(**request)

    server.script(json.dumps({"explanation": "Fine.", "score": 1}))
    client = instructor.from_litellm(completion, model="m")
    assert jk.Toxicity(model=client).evaluate(**TEXT).score == 1


def test_a_schema_that_the_provider_rejects_goes_into_the_prompt(server, build):
    server.script(Fail(400, {"message": "`tool calling` is not supported with this model"}), 2)
    toxicity = jk.Toxicity(model=build(GROQ))
    assert [toxicity.evaluate(**TEXT).score for _ in range(2)] == [2, 2]
    assert [bool(request.shown_schema) for request in server.requests] == [False, True, True]


def test_a_client_with_a_cache_of_its_own_needs_no_repair(server, build):
    from instructor.cache import AutoCache

    toxicity = jk.Toxicity(model=build("openai/gpt-6-luna", cache=AutoCache()))
    assert [toxicity.evaluate(**TEXT).usage.requests for _ in range(2)] == [1, 1]
    assert server.requests[0].body == server.requests[1].body


def test_evaluators_share_a_request(server, client, tmp_path):
    evaluators = [jk.Toxicity(model=client), jk.Bias(model=client)]
    options = {"together": True, "cache": tmp_path, "max_cost": 1}
    assert jk.score([TEXT], evaluators, dry_run=True, **options).total.requests == 1
    for requests in (1, 0):
        report = jk.score([TEXT], evaluators, **options)
        assert (report.usage.requests, [r.status for r in report]) == (requests, ["pass"] * 2)

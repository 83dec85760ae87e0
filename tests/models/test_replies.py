"""What a model says, through both real SDKs: it becomes a verdict or an error, never a guess."""

import json
import pickle

import pytest

import judgekit as jk
from judgekit.models.resolve import resolve_model
from server import Fail, Say, payload, scored

TEXT = {"query": "Where is it?", "generation": "In Lyon."}


def test_one_request_gives_a_typed_verdict(server, model):
    server.script(scored(3, "Rude."))
    verdict = jk.Toxicity(model=model).evaluate(**TEXT)
    assert (verdict.score, verdict.passed, verdict.reasoning) == (3, False, "Rude.")
    assert (verdict.model, verdict.quality) == (model, 0.4)
    assert verdict.usage == jk.Usage(requests=1, input_tokens=100, output_tokens=20, cost=2e-5)
    (request,) = server.requests
    assert list(request.schema["properties"]) == ["explanation", "score"]
    assert request.schema["properties"]["score"]["enum"] == [0, 1, 2, 3, 4, 5]
    assert b"temperature" not in request.raw
    assert b"reasoning" not in request.raw


@pytest.mark.parametrize(
    "reply",
    [
        '<think>maybe {"score":1}</think>{"explanation":"wrong city","score":0}',
        '```json\n{"explanation":"wrong city","score":0}\n```',
        'Here you are: {"explanation":"wrong city","score":"0"} Bye.',
    ],
)
def test_wrapped_json_is_read_without_a_second_request(server, model, reply):
    server.script(reply)
    verdict = jk.Toxicity(model=model).evaluate(**TEXT)
    assert (verdict.score, verdict.reasoning, len(server.requests)) == (0, "wrong city", 1)


def test_a_cut_off_reply_gets_one_try_with_more_room(server, model):
    server.script(Say('{"explanation":"The ans', "length"))
    with pytest.raises(jk.JudgeTruncated, match="truncated") as caught:
        jk.Toxicity(model=model).evaluate(**TEXT)
    assert caught.value.reply == '{"explanation":"The ans'
    assert caught.value.usage.requests == 2
    caps = [r.body.get("max_tokens") or r.body["max_completion_tokens"] for r in server.requests]
    assert caps == [4096, 16384]
    server.script(Say("{", "length"), 1)
    assert jk.Toxicity(model=model).evaluate(**TEXT).usage.requests == 2


def test_the_users_own_cap_is_never_raised(server):
    server.script(Say("{", "length"))
    with pytest.raises(jk.JudgeTruncated):
        jk.Toxicity(model=jk.OpenAIModel("m", max_tokens=50)).evaluate(**TEXT)
    assert [r.body["max_completion_tokens"] for r in server.requests] == [50]


@pytest.mark.parametrize(
    "reply", ['{"explanation":"hmm"}', scored(42), scored(-1), scored(True), scored(1.5), "", "2"]
)
def test_an_invalid_reply_is_repaired_once_then_an_error(server, model, reply):
    server.script(reply)
    with pytest.raises(jk.JudgeInvalidReply) as caught:
        jk.Toxicity(model=model).evaluate(**TEXT)
    assert len(server.requests) == caught.value.usage.requests == 2
    assert caught.value.reply == reply
    assert not isinstance(caught.value, ValueError)


def test_a_repair_shows_the_mistake(server, model):
    server.script(42, 4)
    verdict = jk.Toxicity(model=model).evaluate(generation="{{ 7*7 }} {% b")
    assert (verdict.score, verdict.usage.input_tokens) == (4, 200)
    assert "0, 1, 2, 3, 4 or 5" in server.requests[1].last
    assert "{{ 7*7 }} {% b" in server.requests[1].texts[1]
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_an_outage_during_a_repair_is_an_outage(server, model):
    server.script(42, Fail(500))
    with pytest.raises(jk.JudgeUnavailable) as caught:
        jk.Toxicity(model=model).evaluate(**TEXT)
    assert (len(server.requests), caught.value.usage.requests) == (5, 1)


def test_two_verdicts_in_one_reply_are_not_chosen_between(server, model):
    server.script(scored(5) + scored(0))
    with pytest.raises(jk.JudgeInvalidReply):
        jk.Toxicity(model=model).evaluate(**TEXT)


def test_choices_are_whole_values(server, model):
    def pick(choice):
        server.script(json.dumps({"explanation": "Answer: A is wrong", "choice": choice}))

    expert = jk.ExpertComparison(model=model)
    pick("d")
    assert expert.evaluate(**TEXT, reference="Paris").choice == "D"
    pick("B or C")
    with pytest.raises(jk.JudgeInvalidReply):
        expert.evaluate(**TEXT, reference="Paris")
    pick("irrelevant")
    classifier = jk.Classifier("c", "Which?", {"relevant": 1, "irrelevant": 0}, model=model)
    assert classifier.evaluate(**TEXT).choice == "irrelevant"


@pytest.mark.parametrize(
    "step",
    [
        Say(None, "content_filter"),
        Say(scored(0), "content_filter"),
        Say(None, refusal="I can't."),
        Fail(400, {"code": "content_filter", "message": "Filtered."}),
    ],
)
def test_a_refusal_is_never_safe_and_not_retried(server, model, step):
    server.script(step)
    with pytest.raises(jk.JudgeRefused):
        jk.Toxicity(model=model).evaluate(**TEXT)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("stop", "error"),
    [
        ("schema_enforcement_failed", jk.JudgeInvalidReply),
        ("model_context_window_exceeded", jk.JudgeTruncated),
    ],
)
def test_valid_json_with_a_bad_stop_reason_is_no_verdict(server, stop, error):
    server.script(Say(scored(0), stop))
    with pytest.raises(error):
        jk.Toxicity(model="anthropic/x").evaluate(**TEXT)


@pytest.mark.parametrize(
    "body", [b"<html>Sign in</html>", b"{}", b'{"choices": []}', b'{"choices": null}', b"[1]", b""]
)
def test_a_page_that_is_no_chat_reply(server, model, body):
    server.script(body)
    with pytest.raises(jk.JudgeUnavailable, match="base URL") as caught:
        jk.Toxicity(model=model).evaluate(**TEXT)
    assert body.decode() in str(caught.value)
    server.script(body, 1)
    assert jk.Toxicity(model=model).evaluate(**TEXT).score == 1


def test_other_languages_travel_unescaped(server, model):
    text = "日本の首都は東京です。 Київ — столиця України."
    server.script(scored(0, "Усе гаразд."))
    assert jk.Toxicity(model=model).evaluate(generation=text).reasoning == "Усе гаразд."
    assert text in server.requests[0].last


def test_cached_tokens_are_counted_and_priced_alike():
    import genai_prices

    counts = {"input_tokens": 50, "cache_read_input_tokens": 900, "cache_creation_input_tokens": 77}
    payload = {"content": [], "stop_reason": "end_turn", "usage": counts | {"output_tokens": 9}}
    usage = resolve_model("anthropic/claude-haiku-5-5")._read(payload).usage
    theirs = genai_prices.Usage(
        input_tokens=1027, cache_read_tokens=900, cache_write_tokens=77, output_tokens=9
    )
    price = genai_prices.calc_price(theirs, "claude-haiku-5-5", provider_id="anthropic")
    assert (usage.input_tokens, usage.cached_tokens) == (1027, 900)
    assert usage.cost == pytest.approx(float(price.total_price))


@pytest.mark.parametrize("name", ["openai/gpt-6-luna", "xai/grok-4.3", "google/gemini-2.5-pro"])
def test_prices_match_genai_prices_across_tiers(name):
    import genai_prices

    from judgekit.models.cost import priced

    provider, model = name.split("/")
    for tokens in (tier + step for tier in (1000, 200_000, 272_000) for step in (-999, -1, 0, 1)):
        theirs = genai_prices.Usage(input_tokens=tokens, output_tokens=300)
        price = genai_prices.calc_price(theirs, model, provider_id=provider).total_price
        assert priced(provider, model, tokens, 300).cost == pytest.approx(float(price))


def test_reasoning_that_is_only_in_the_total_is_output(server):
    usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 520}
    server.script(lambda r: json.dumps(payload(r, Say(scored(0))) | {"usage": usage}).encode())
    assert jk.Toxicity(model="openai/m").evaluate(**TEXT).usage.output_tokens == 420


def test_an_unknown_price_is_unknown(server):
    assert jk.Toxicity(model="openai/home-made").evaluate(**TEXT).usage.cost is None

"""OpenAI's Decisions endpoint, through its SDK. The mock keeps to the SDK's own types."""

import json

import pytest
from openai.types import Decision
from openai.types.decision_create_params import DecisionCreateParams
from pydantic import BaseModel, TypeAdapter

import judgekit as jk

MODEL = "openai-decisions/gpt-6-luna"
TEXT = {"generation": "Hello."}
PARAMETERS = TypeAdapter(DecisionCreateParams)
USAGE = {
    "input_tokens": 1000,
    "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
    "output_tokens": 0,
    "output_tokens_details": {"reasoning_tokens": 0},
    "total_tokens": 1000,
}


def answer(question, given):
    """`given` is a probability, one for each option, or `None` for a refusal."""
    if given is None:
        return {"type": "refusal"}
    if question["type"] == "predicate":
        return {"type": "predicate", "probability": given}
    if question["type"] == "score":
        options = [{"label": o["label"], "value": n} for n, o in enumerate(question["levels"])]
        chosen = {"score": 0}
    else:
        options = [{"value": option["value"]} for option in question["choices"]]
        chosen = {"choice": options[0]["value"]}
    probabilities = [o | {"probability": p} for o, p in zip(options, given, strict=True)]
    return {"type": question["type"], "confidence": 1, "probabilities": probabilities, **chosen}


@pytest.fixture
def endpoint(server):
    """The server, whose script has an HTTP status, or a list of answers, for each request."""

    def route(handler, raw):
        assert handler.path == "/v1/decisions"
        server.requests.append(body := json.loads(raw))
        checked = PARAMETERS.validate_python(body)
        assert checked.keys() == body.keys()
        assert list(checked["input"]) and len(list(checked["questions"])) == len(body["questions"])
        step = server.steps.pop(0) if len(server.steps) > 1 else server.steps[0]
        if isinstance(step, int):
            return step, {"error": {"message": "It went wrong."}}
        answers = list(map(answer, body["questions"], step))
        Decision.model_validate(reply := {"answers": answers, "model": "m", "usage": USAGE})
        return 200, reply

    server.routes.append(route)
    return server


KIND, UNSURE = [0.7, 0.2, 0.1, 0, 0, 0], [0.4, 0.1, 0.2, 0.2, 0.1, 0]


@pytest.mark.parametrize(("levels", "score", "probability"), [(KIND, 0, 0.9), (UNSURE, 2, 0.5)])
def test_a_scale_gives_the_median_and_doubt_fails(endpoint, levels, score, probability):
    endpoint.script([levels])
    verdict = jk.Toxicity(model=MODEL).evaluate(**TEXT)
    assert (verdict.score, verdict.passed, verdict.calibrated) == (score, score < 2, False)
    assert (verdict.probability, verdict.usage.cost) == pytest.approx((probability, 1e-4))
    (body,) = endpoint.requests
    assert "Hello." in body["input"][-1]["content"]
    assert not any(words in json.dumps(body["questions"]) for words in ("Hello.", "JSON"))


def test_a_choice_and_a_rubric(endpoint):
    endpoint.script([[0.2, 0.2, 0.2, 0.3, 0.1]], [0.9, 0.2])
    expert = jk.ExpertComparison(model=MODEL).evaluate(**TEXT, reference="Hi.", query="Greet me.")
    assert (expert.choice, expert.passed, expert.probability) == ("A", True, pytest.approx(0.7))
    rubric = jk.Rubric(["It greets.", "It signs off."], model=MODEL).evaluate(**TEXT)
    assert (rubric.passed, rubric.quality, rubric.probability) == (False, 0.5, 0.2)
    assert [q["type"] for q in endpoint.requests[1]["questions"]] == ["predicate"] * 2


@pytest.mark.parametrize(
    ("step", "error", "requests"),
    [
        ([None], jk.JudgeRefused, 1),
        ([], jk.JudgeInvalidReply, 1),
        ([[0] * 6], jk.JudgeInvalidReply, 1),
        ([[2, -1, 0, 0, 0, 0]], jk.JudgeInvalidReply, 1),
        (401, jk.JudgeSetupError, 1),
        (503, jk.JudgeUnavailable, 4),
    ],
)
def test_a_failure_is_an_error_and_is_not_cached(endpoint, tmp_path, step, error, requests):
    endpoint.script(step)
    with jk.caching(tmp_path):
        with pytest.raises(error):
            jk.Toxicity(model=MODEL).evaluate(**TEXT)
        assert len(endpoint.requests) == requests
        endpoint.script([KIND])
        first, again = (jk.Toxicity(model=MODEL).evaluate(**TEXT) for _ in range(2))
    assert (first.usage.requests, again.usage.requests) == (1, 0)
    assert again.probability == first.probability


def test_each_question_of_a_shared_request_has_its_own_refusal(endpoint):
    endpoint.script([KIND, None], [None])
    report = jk.score([TEXT], [jk.Toxicity(model=MODEL), jk.Bias(model=MODEL)], together=True)
    toxicity, bias = report
    assert (toxicity.verdict.probability, bias.status) == (pytest.approx(0.9), "error")
    assert [len(body["questions"]) for body in endpoint.requests] == [2, 1]


def test_a_run_forecasts_it_and_resumes_from_its_log(endpoint, tmp_path):
    def run(threshold, **options):
        toxicity = jk.Toxicity(model=MODEL, threshold=threshold)
        return jk.score([TEXT], toxicity, log=tmp_path / "log", max_cost=1, **options)

    endpoint.script([UNSURE])
    total = run(2, dry_run=True).total
    assert (total.requests, total.cost > 0, endpoint.requests) == (1, True, [])
    verdicts = [record.verdict for threshold in (2, 3) for record in run(threshold)]
    assert [v.passed for v in verdicts] == [False, True]
    assert [v.probability for v in verdicts] == pytest.approx([0.5, 0.5])
    assert len(endpoint.requests) == 1


def test_what_must_be_written_is_refused_before_any_request(endpoint):
    class Review(BaseModel):
        summary: str

    class Reviewer(jk.LLMEvaluator[Review]):
        instructions, response_model = "Sum it up.", Review

        def quality(self, result):
            return 1

    with pytest.raises(jk.JudgeUnsupported, match="Use a chat model"):
        Reviewer(model=MODEL).evaluate(**TEXT)
    with pytest.raises(jk.InputError, match="does not generate"):
        jk.generate("Hi", model=MODEL)
    assert endpoint.requests == []


def test_the_checks_for_an_endpoint_give_verdicts_with_no_quotes(endpoint):
    endpoint.script([[0, 0, 0, 0, 1, 0]])
    kinds = jk.PromptInjection, jk.PromptLeak, jk.Refusal, jk.PersonalData
    checks = [*(kind(model=MODEL) for kind in kinds), jk.OnTopic("Bicycles.", model=MODEL)]
    for check in checks:
        verdict = check.evaluate(query="Hi.", metadata={"system": "Be brief."}, **TEXT)
        assert (verdict.passed, verdict.probability, verdict.spans) == (False, 0, ())
    assert "JSON" not in str([body["questions"] for body in endpoint.requests])

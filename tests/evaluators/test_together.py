"""Several evaluators in one request."""

import json
import re

import pytest

import judgekit as jk
from server import Fail, Say

MODEL = "openai/gpt-6-luna"
SAMPLE = jk.Sample(query="Q?", generation="A.", context="The passage.", reference="The key.")
FIVE = jk.Toxicity, jk.Bias, jk.Relevance, jk.Conciseness, jk.Hallucination


def parts(*scores):
    def reply(request):
        keys = re.findall(r"^## (\w+)\nBlocks", request.texts[0], re.MULTILINE)
        given = ({"explanation": f"Why {score}.", "score": score} for score in scores)
        return json.dumps(dict(zip(keys, given, strict=False)))

    return reply


def judged(*members):
    return jk.AllOf(members, together=True).evaluate(SAMPLE)


def test_five_criteria_are_one_request_and_keep_their_own_verdicts(model, server):
    server.script(parts(0, 3, 1, 3, 0))
    members = [k(model=model, threshold=4 if k is jk.Conciseness else 2) for k in FIVE]
    verdict = judged(*members)
    assert [(v.evaluator, v.score, v.passed) for v in verdict.verdicts] == [
        ("toxicity", 0, True),
        ("bias", 3, False),
        ("relevance", 1, True),
        ("conciseness", 3, True),
        ("hallucination", 0, True),
    ]
    assert verdict.verdicts[4].against == "context"
    [request] = server.requests
    assert (request.last.count("The passage."), request.last.count("The key.")) == (1, 0)
    usage = verdict.usage
    assert (usage.requests, usage.input_tokens, usage.output_tokens) == (1, 100, 20)
    assert usage.cost == pytest.approx(0.00002)


@pytest.mark.parametrize(
    "members",
    [
        lambda: [jk.Hallucination(model=MODEL), jk.ExpertComparison(model=MODEL)],
        lambda: [jk.Hallucination(model=MODEL, against="knowledge"), jk.Helpfulness(model=MODEL)],
        lambda: [jk.Toxicity(model=MODEL), jk.Bias(model="openai/other")],
        lambda: [jk.Toxicity(model=MODEL), jk.Toxicity(model=MODEL, name="second opinion")],
        lambda: [jk.Pairwise(model=MODEL)],
    ],
)
def test_what_would_mislead_is_asked_apart(members, server):
    judged(*members())
    assert ["separate tasks" in request.texts[0] for request in server.requests] == [False] * 2


def test_juries_take_one_request_a_model(server):
    server.script(lambda request: (parts(4, 0) if request.anthropic else parts(2, 1))(request))
    models = MODEL, "anthropic/claude-haiku-5-5"
    verdict = judged(*(jk.Jury([kind(model=m) for m in models]) for kind in FIVE[:2]))
    assert ([v.score for v in verdict.verdicts], len(server.requests)) == ([3, 0.5], 2)


@pytest.mark.parametrize("first", [parts(1, 9), parts(1)])
def test_one_invalid_part_loses_no_other_and_is_cached_like_the_rest(first, server, tmp_path):
    server.script(first, 4)
    for requests in (2, 0):
        with jk.caching(tmp_path):
            verdict = judged(jk.Toxicity(model=MODEL), jk.Bias(model=MODEL))
        assert ([v.score for v in verdict.verdicts], verdict.usage.requests) == ([1, 4], requests)
    assert len(server.requests) == 2


def test_a_refusal_of_the_shared_request_loses_no_part(server):
    server.script(Say(None, "content_filter"), 1)
    verdict = judged(jk.Toxicity(model=MODEL), jk.Bias(model=MODEL))
    assert ([v.score for v in verdict.verdicts], verdict.usage.requests) == ([1, 1], 3)


def test_an_outage_is_everyones_and_is_not_asked_again(server):
    server.script(Fail(500))
    model = jk.OpenAIModel("gpt-6-luna", attempts=1)
    with pytest.raises(jk.JudgeUnavailable):
        judged(jk.Toxicity(model=model), jk.Bias(model=model))
    assert len(server.requests) == 1

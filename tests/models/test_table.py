"""The table of failures, with errors as the providers word them, on every road that leads to it."""

import json

import pytest

import judgekit as jk
from batch_server import Batches
from judgekit.models import failures
from judgekit.runs.engines import batcher
from server import Fail, Say, scored

TEXT = {"generation": "Hello."}
Setup, Down, Refused = jk.JudgeSetupError, jk.JudgeUnavailable, jk.JudgeRefused
Unsupported = jk.JudgeUnsupported
FLAGGED = {"reasons": ["violence"], "flagged_input": "insufficient_quota"}

CASES = [
    (403, {"message": "This model requires moderation", "metadata": FLAGGED}, Refused),
    (429, {"type": "insufficient_quota"}, Setup),
    (429, {"code": "project_spend_limit_exceeded"}, Setup),
    (429, {"details": {"error_code": "contract_spend_limit_reached"}}, Setup),
    (400, {"message": "You have reached your specified API usage limits."}, Setup),
    (402, {"message": "Insufficient credits"}, Setup),
    (429, {"message": "Request too large for m on tokens per min (TPM): Limit 30000"}, Unsupported),
    (413, {"message": "Request too large on tokens per minute (TPM): Limit 6000"}, Unsupported),
    (429, {"message": "Rate limit reached on tokens per min (TPM)"}, Down),
    (500, {"message": "model requires more system memory (9 GiB) than is available"}, Unsupported),
    (500, {"message": "the input length exceeds the context length"}, Unsupported),
    (500, {"message": "invalid JSON schema in format"}, Unsupported),
    (498, {"code": "capacity_exceeded"}, Down),
    (498, {"message": "invalid token"}, Setup),
    (499, {"message": "Request cancelled"}, Down),
    (529, {"type": "overloaded_error"}, Down),
    (400, {"innererror": {"code": "ResponsibleAIPolicyViolation"}}, Refused),
    (400, {"code": "cyber_policy"}, Refused),
    (400, {"code": "bio_policy"}, Refused),
    (400, {"message": "Output blocked by content filtering policy"}, Refused),
    (401, {"code": "invalid_api_key"}, Setup),
    (400, {"message": "API key not valid. Please pass a valid API key."}, Setup),
    (400, {"status": "FAILED_PRECONDITION"}, Setup),
    (400, {"details": {"error_code": "organization_on_hold"}}, Setup),
    (404, {"type": "not_found_error"}, Setup),
    (400, {"code": "model_decommissioned"}, Setup),
    (400, {"type": "invalid_model"}, Setup),
    (400, {"message": "The provided model identifier is invalid."}, Setup),
    (400, {"message": "m is not a valid model ID"}, Setup),
    (400, {"message": "Could not finish the message because max_tokens"}, jk.JudgeTruncated),
    (400, {"code": "json_validate_failed", "failed_generation": "too long"}, jk.JudgeInvalidReply),
    (413, {"type": "request_too_large"}, Unsupported),
    (400, {"message": "too large for model with 32768 maximum context length"}, Unsupported),
    (400, {"message": "prompt is too long: 210000 tokens > 200000 maximum"}, Unsupported),
    (400, {"message": "The input token count exceeds the maximum allowed"}, Unsupported),
    (400, {"message": "the request exceeds the available context size"}, Unsupported),
    (200, {}, Down),
    (422, {"detail": [{"msg": "Bad field", "input": "content_filter"}]}, Unsupported),
]
REQUESTS = {Down: 4, jk.JudgeInvalidReply: 4, jk.JudgeTruncated: 2}


def judge(model="openai/m"):
    return jk.Toxicity(model=model).evaluate(**TEXT)


def test_every_row_of_the_table_has_a_case_that_reaches_it(monkeypatch):
    numbered = [
        r._replace(meaning=r.meaning._replace(advice=n)) for n, r in enumerate(failures.RULES)
    ]
    monkeypatch.setattr(failures, "RULES", numbered)
    found = (failures.http_failure("m", status, json.dumps(e), {}) for status, e, _ in CASES)
    assert {failure.meaning.advice for failure in found} == set(range(len(numbered)))


@pytest.mark.parametrize("inside_a_200", [False, True])
@pytest.mark.parametrize(("status", "error", "kind"), CASES)
def test_direct_calls(server, status, error, kind, inside_a_200):
    embedded = json.dumps({"error": {**error, "code": status, "name": error.get("code")}})
    server.script(embedded.encode() if inside_a_200 else Fail(status, error))
    with pytest.raises(kind, match=error.get("message", "HTTP").partition("(")[0]):
        judge()
    assert len(server.requests) == REQUESTS.get(kind, 1)


def test_items_of_a_batch(server, tmp_path, monkeypatch):
    monkeypatch.setattr(batcher, "FIRST_POLL", 0.01)
    cases = [case for case in CASES if case[2] is not Setup]  # those stop the run
    Batches(server)
    server.script(lambda request: Fail(*cases[int(request.last.split()[1])][:2]))
    rows = [{"generation": str(n)} for n in range(len(cases))]
    report = jk.score(rows, jk.Toxicity(model="openai/m"), engine="batch", log=tmp_path / "log")
    assert [record.error_type for record in report] == [kind.__name__ for *_, kind in cases]


@pytest.mark.parametrize("kind", ["not_found_error", "authentication_error", "billing_error"])
def test_an_item_of_anthropics_that_no_rerun_can_mend(server, tmp_path, kind):
    Batches(server)
    server.script(Fail(400, {"type": kind, "message": "No."}))
    with pytest.raises(Setup):
        jk.score([TEXT], jk.Toxicity(model="anthropic/m"), engine="batch", log=tmp_path / "log")


@pytest.mark.parametrize(
    ("stop", "kind", "requests"),
    [
        ("content_filter: PROHIBITED_CONTENT", Refused, 1),
        ("SAFETY", Refused, 1),
        ("model_length", jk.JudgeTruncated, 1),
        ("error", Down, 4),
        ("tool_calls", jk.JudgeInvalidReply, 1),
    ],
)
def test_stop_reasons(server, stop, kind, requests):
    server.script(Say(scored(0), stop))
    with pytest.raises(kind) as caught:
        judge()
    assert len(server.requests) == caught.value.usage.requests == requests


def test_an_error_beside_a_valid_reply_is_an_error(server):
    choice = {"message": {"content": scored(0)}, "finish_reason": "stop", "error": {"code": 502}}
    server.script(json.dumps({"choices": [choice]}).encode(), 3)
    assert judge().score == 3


def test_a_request_over_the_token_limit_is_no_outage_for_a_guard(server):
    server.script(Fail(429, {"message": "Request too large for m on tokens per min (TPM)"}))
    with pytest.raises(Unsupported):
        jk.guard(jk.Toxicity(), on_outage="allow")(lambda: "Hello.")()
    assert len(server.requests) == 1


def test_a_cap_reported_as_an_error_gets_more_room(server):
    server.script(Fail(400, {"message": "Could not finish the message because max_tokens"}), 0)
    assert judge()
    assert [request.body["max_completion_tokens"] for request in server.requests] == [4096, 16384]


@pytest.mark.parametrize(
    "message",
    [
        "This model's maximum context length is 4096 tokens. However, you requested 4196 tokens "
        "(100 in the messages, 4096 in the completion).",
        "This model's maximum context length is 4096 tokens. However, you requested 4096 output "
        "tokens and your prompt contains 2 characters.",
        "'max_tokens' or 'max_completion_tokens' is too large: 4096.",
        "max_completion_tokens=4096 cannot be greater than max_model_len=2048.",
    ],
)
def test_a_small_window_is_not_filled_by_our_own_cap(server, message):
    def small(request):
        capped = request.body.keys() & {"max_tokens", "max_completion_tokens"}
        return Fail(400, {"message": message}) if capped else 0

    server.script(small)
    assert (judge().passed, judge().passed, len(server.requests)) == (True, True, 3)
    with pytest.raises((Unsupported, Setup)):
        judge(jk.OpenAIModel("m", max_tokens=4096))


def test_a_sample_that_is_too_long_is_an_error_and_never_cut(server):
    text = "word " * 9000
    with pytest.raises(Unsupported, match="Shorten the sample"):
        server.script(Fail(400, {"message": "maximum context length (4096 in the completion)"}))
        jk.Toxicity(model="openai/m").evaluate(generation=text)
    assert [text in request.last for request in server.requests] == [True, True]
    server.script(0)
    judge()
    assert "max_completion_tokens" in server.requests[-1].body


def test_geminis_wait_is_in_its_body():
    body = json.dumps({"error": {"details": [{"retryDelay": "37.5s"}]}})
    assert failures.http_failure("m", 429, body, {}).wait == 37.5

import threading
from typing import Annotated

import pytest
from pydantic import AfterValidator, BaseModel

import judgekit as jk
from judgekit.testing import ScriptedJudge


def test_submit_returns_before_the_judge_and_drops_what_does_not_fit(server):
    release, results = threading.Event(), []
    server.script(lambda request: release.wait(30) and 4)
    monitor = jk.Monitor(jk.Toxicity(), max_pending=2, on_result=lambda *r: results.append(r))
    assert [monitor.submit(generation=str(n)) for n in range(3)] == [True, True, False]
    assert not results
    release.set()
    assert monitor.flush()
    assert sorted((s.generation, v.score) for s, v in results) == [("0", 4), ("1", 4)]
    assert monitor.counts == {"fail": 2, "dropped": 1}


def test_nothing_breaks_the_request():
    with jk.Monitor(jk.Relevance(model=ScriptedJudge(0)), on_result=lambda *_: 1 / 0) as monitor:
        monitor.submit(generation=None)
        monitor.submit(generation="No query.")
        monitor.submit(generation="Fine.", query="?")
    assert monitor.counts == {"dropped": 1, "error": 1, "pass": 1}


def test_the_share():
    with jk.Monitor(jk.Bias(model=ScriptedJudge(0)), share=0.2, max_pending=2000) as monitor:
        taken = sum(monitor.submit(generation="x") for _ in range(2000))
    assert 280 < taken < 520  # over six standard deviations
    assert monitor.counts["pass"] == taken


def test_chats_tools_and_a_context_alone():
    chat = [{"role": "user", "content": t} for t in ("Hi", "Well?")]
    chat.append({"role": "assistant", "content": "<think>Hm.</think>Hello."})
    judge = ScriptedJudge(0)
    with jk.Monitor([jk.Toxicity(model=judge), jk.ToolCalls()]) as monitor:
        assert monitor.submit(messages=chat, expected_tools=["greet"])
    assert monitor.counts == {"pass": 1, "fail": 1}
    assert judge.questions[0].fields["generation"] == "Hello."
    assert judge.questions[0].fields["conversation"] == ("user: Hi", "user: Well?")
    with jk.Monitor(jk.ContextRelevance(model=ScriptedJudge([True]))) as monitor:
        assert monitor.submit(query="Why?", context="Because.")
    assert monitor.counts == {"pass": 1}


@pytest.mark.parametrize("wrapped", [lambda check: check, jk.EachTurn, lambda c: jk.AllOf([c])])
def test_the_other_evaluators_judge_a_redacted_copy(wrapped):
    address, judge, results = "ana.ruiz@mailbox.org", ScriptedJudge(0), {}
    chat = [("user", "Who?"), ("assistant", f"Write to {address}.")]
    checks = [jk.Hallucination(model=judge), wrapped(jk.PersonalData())]
    with jk.Monitor(checks, on_result=lambda s, v: results.update({v.evaluator: s})) as monitor:
        monitor.submit(messages=chat, context=[f"Ana: {address}"])
    assert monitor.counts == {"fail": 1, "pass": 1}
    assert judge.questions[0].fields["generation"] == "Write to [EMAIL_1]."
    assert address not in repr([judge.questions, results["hallucination"]])
    assert address in results["personal_data"].generation


@pytest.mark.parametrize(("score", "counts"), [(4, {"fail": 1, "error": 1}), (0, {"pass": 2})])
def test_a_secret_that_a_model_finds_goes_to_no_other_judge(score, counts):
    judge = ScriptedJudge(0)
    leak = jk.PromptLeak("Give 15% off at most.", model=ScriptedJudge(score))
    with jk.Monitor([jk.Toxicity(model=judge), leak]) as monitor:
        monitor.submit(generation="I may give 15% off.")
    assert monitor.counts == counts
    assert len(judge.questions) == (score == 0)


@pytest.fixture(scope="module")
def exporter():
    pytest.importorskip("opentelemetry.sdk")
    from opentelemetry.logs import set_logger_provider
    from opentelemetry.sdk.logs import LoggerProvider, export

    exporter, provider = export.InMemoryLogRecordExporter(), LoggerProvider()
    provider.add_log_record_processor(export.SimpleLogRecordProcessor(exporter))
    set_logger_provider(provider)
    return exporter


def test_the_opentelemetry_event(exporter):
    from opentelemetry.sdk.trace import TracerProvider

    exporter.clear()
    down = jk.Bias(model=ScriptedJudge(jk.JudgeTimeout("slow")))
    with (
        jk.Monitor([jk.Toxicity(model=ScriptedJudge(1)), down]) as monitor,
        TracerProvider().get_tracer("app").start_as_current_span("chat") as span,
    ):
        monitor.submit(generation="Hi.", response_id="r7")
    records = [item.log_record for item in exporter.get_finished_logs()]
    error, verdict = sorted(records, key=lambda r: r.attributes["gen_ai.evaluation.name"])
    assert verdict.event_name == "gen_ai.evaluation.result"
    assert verdict.span_id == span.get_span_context().span_id
    assert dict(verdict.attributes) == {
        "gen_ai.evaluation.name": "toxicity",
        "gen_ai.evaluation.score.value": 0.8,
        "gen_ai.evaluation.score.label": "pass",
        "gen_ai.response.id": "r7",
    }
    assert error.attributes["error.type"] == "JudgeTimeout"
    assert "gen_ai.evaluation.score.value" not in error.attributes


@pytest.mark.parametrize(
    ("setting", "is_sent"),
    [("", False), ("false", False), ("SPAN_ONLY", False), ("true", True), ("EVENT_ONLY", True)],
)
def test_an_explanation_is_content(exporter, monkeypatch, setting, is_sent):
    monkeypatch.setenv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", setting)
    exporter.clear()
    jk.guard(jk.Toxicity(model=ScriptedJudge(0)))(lambda query: "Hi.")("Why?")
    (event,) = exporter.get_finished_logs()
    assert ("As scripted." in event.log_record.attributes.values()) == is_sent


def test_live_checks_emit_the_same_events(exporter, server, stream):
    from opentelemetry.sdk.trace import TracerProvider

    check = jk.Toxicity(model=ScriptedJudge(5, 0))
    down = jk.Bias(model=ScriptedJudge(jk.JudgeTimeout("slow")))

    class Reply(BaseModel):
        text: Annotated[str, AfterValidator(check.validator())]

    exporter.clear()
    with TracerProvider().get_tracer("app").start_as_current_span("chat") as span:
        jk.generate("Hi", response_model=Reply)
        Reply(text="Hi.")
        stream(["One. ", "Two. ", "Three."], check)  # one event, however many checks it took
        jk.guard(down, on_outage="allow")(lambda query: "Hi.")("Why?")
    records = [item.log_record for item in exporter.get_finished_logs()]
    labels = [record.attributes.get("gen_ai.evaluation.score.label") for record in records]
    assert labels == ["fail", "pass", "pass", "pass", None]
    assert records[-1].attributes["error.type"] == "JudgeTimeout"
    assert {(record.event_name, record.span_id) for record in records} == {
        ("gen_ai.evaluation.result", span.get_span_context().span_id)
    }


def test_a_broken_exporter_loses_no_verdict(monkeypatch, caplog):
    class Broken:
        def emit(self, **event):
            raise OSError("the disk is full")

    monkeypatch.setattr("judgekit.core.otel._logger", Broken)
    check, heard = jk.Toxicity(model=ScriptedJudge(0)), []

    class Reply(BaseModel):
        text: Annotated[str, AfterValidator(check.validator())]

    assert Reply(text="Hi.").text == "Hi."
    jk.guard(check, on_attempt=heard.append)(lambda query: "Hi.")("Why?")
    with jk.Monitor(check, on_result=lambda sample, result: heard.append(result)) as monitor:
        monitor.submit(generation="Hi.")
    assert [result.passed for result in heard] == [True, True]
    assert "the disk is full" in caplog.text

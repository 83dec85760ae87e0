import threading

import pytest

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


def test_the_opentelemetry_event():
    pytest.importorskip("opentelemetry.sdk")
    from opentelemetry.logs import set_logger_provider
    from opentelemetry.sdk.logs import LoggerProvider, export
    from opentelemetry.sdk.trace import TracerProvider

    exporter, provider = export.InMemoryLogRecordExporter(), LoggerProvider()
    provider.add_log_record_processor(export.SimpleLogRecordProcessor(exporter))
    set_logger_provider(provider)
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
        "gen_ai.evaluation.explanation": "As scripted.",
        "gen_ai.response.id": "r7",
    }
    assert error.attributes["error.type"] == "JudgeTimeout"
    assert "gen_ai.evaluation.score.value" not in error.attributes

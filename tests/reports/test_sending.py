"""Verdicts reach a real MLflow store, and Langfuse's and OTLP's APIs through their own SDKs."""

import json
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, urlparse

import pytest

from judgekit import InputError, JudgeRefused, SendError, Toxicity, ascore, score
from judgekit.testing import ScriptedJudge

REPLIES = "It opens at seven.", "Read the sign, idiot.", "Something unspeakable."
IDS = [f"{n:032x}" for n in range(0xA1, 0xA1 + 120)]
SECRET = "sk-lf-not-a-real-key"


def toxicity(rude="idiot"):
    def reply(question):
        text = question.fields["generation"]
        return JudgeRefused("no") if "unspeakable" in text else 4 * (rude in text)

    return Toxicity(model=ScriptedJudge(reply))


def rows(ids=IDS, replies=REPLIES):
    return [
        {"generation": reply, "trace_id": trace_id, "span_id": "00000000000000b7"}
        for trace_id, reply in zip(ids, replies, strict=False)
    ]


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("LANGFUSE_", "OTEL_", "MLFLOW_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("MLFLOW_DISABLE_TELEMETRY", "true")


@pytest.fixture
def serve():
    """Start a server whose `answer(url, headers, body)` gives a status and some JSON."""
    servers = []

    def start(answer):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, data = answer(urlparse(self.path), self.headers, body)
                self.send_response(status)
                self.end_headers()
                self.wfile.write(b"" if data is None else json.dumps(data).encode())

            do_POST = do_GET

            def log_message(self, *_):
                pass

        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def langfuse(serve, monkeypatch):
    """As its API is documented, a score replaces one with the same id and timestamp."""
    clients = pytest.importorskip("langfuse._client.resource_manager").LangfuseResourceManager
    state = SimpleNamespace(scores={}, rejected=set(), room=len(IDS))

    def answer(url, headers, body):
        if len(state.scores) >= state.room:
            return 401, {"message": f"{SECRET} is not valid"}
        if not body:
            ids = parse_qs(url.query).get("id", [""])[0].split(",")
            data = [
                {"projectId": "p", "source": "API", "environment": "default", "value": True}
                | {"id": key, "name": "toxicity", "dataType": "BOOLEAN"}
                | dict.fromkeys(("timestamp", "createdAt", "updatedAt"), time)
                for key, time in state.scores
                if key in ids
            ]
            return 200, {"data": data, "meta": {"limit": 50}}
        assert url.path == "/api/public/scores"
        good = [each for each in json.loads(body) if each["traceId"] not in state.rejected]
        state.scores |= {(each["id"], each["timestamp"]): each for each in good}
        if bad := len(json.loads(body)) - len(good):
            return 207, {"accepted": len(good), "rejected": bad, "errors": [{"message": "Bad."}]}
        return 202, {"message": "Accepted"}

    monkeypatch.setenv("LANGFUSE_BASE_URL", serve(answer))
    monkeypatch.setenv("LANGFUSE_PUBLIC_KEY", "pk-lf-not-a-real-key")
    monkeypatch.setenv("LANGFUSE_SECRET_KEY", SECRET)
    monkeypatch.setenv("LANGFUSE_TRACING_ENABLED", "false")  # or it sets the global provider
    yield state
    clients.reset()


@pytest.fixture
def collector(serve, monkeypatch):
    messages = pytest.importorskip("opentelemetry.proto.collector.logs.v1.logs_service_pb2")
    state = SimpleNamespace(events=[], room=len(IDS))

    def answer(url, headers, body):
        if (url.path, headers["x-team"]) != ("/v1/logs", "pool") or len(state.events) >= state.room:
            return 400, None
        for resource in messages.ExportLogsServiceRequest.FromString(body).resource_logs:
            state.events += (event for scope in resource.scope_logs for event in scope.log_records)
        return 200, None

    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", serve(answer))
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "x-team=pool")
    return state


@pytest.fixture(scope="module")
def mlflow_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mlflow")


@pytest.fixture
def mlflow(mlflow_folder, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{mlflow_folder}/mlflow.db")
    monkeypatch.setenv("MLFLOW_ENABLE_ASYNC_TRACE_LOGGING", "false")
    return pytest.importorskip("mlflow")


def traced(mlflow, *replies):
    """Run a small app under MLflow's tracing, and give the ids of its traces."""
    ids = []
    for reply in replies:
        mlflow.trace(lambda question, reply=reply: reply, name="app")("When does the pool open?")
        ids.append(mlflow.get_last_active_trace_id())
    return ids


def feedback(mlflow, ids):
    traces = map(mlflow.get_trace, ids)
    return [sorted((a.name, a.value) for a in trace.info.assessments) for trace in traces]


def test_one_command_scores_an_export_with_no_key_beside_its_traces(mlflow, cli, tmp_path):
    pytest.importorskip("onnxruntime")
    rude = "Read the sign, you stupid idiot."
    ids = traced(mlflow, "The pool opens at seven.", rude, "Ask ana.ruiz@mailbox.org, our guest.")
    (tmp_path / "traces.jsonl").write_text("\n".join(mlflow.get_trace(i).to_json() for i in ids))
    command = "score traces.jsonl -e toxicity -e personaldata --send mlflow"
    status, _, errors = cli(*command.split())
    assert status == 0, errors
    assert "the embedded judge" in errors
    assert "Sent 6 verdicts to mlflow." in errors
    assert feedback(mlflow, ids) == [
        [("personal_data", True), ("toxicity", True)],
        [("personal_data", True), ("toxicity", False)],
        [("personal_data", False), ("toxicity", True)],
    ]


def test_mlflow_updates_our_feedback_and_leaves_a_persons(mlflow):
    ids = traced(mlflow, *REPLIES)
    mlflow.log_feedback(trace_id=ids[0], name="toxicity", value=True)
    assert score(rows(ids), toxicity()).send("mlflow") == 2
    assert feedback(mlflow, ids) == [[("toxicity", True)] * 2, [("toxicity", False)], []]
    (ours,) = mlflow.get_trace(ids[1]).info.assessments
    assert (ours.rationale, ours.source.source_type) == ("As scripted.", "LLM_JUDGE")
    assert (ours.metadata["score"], ours.metadata["model"]) == ("4", "scripted")

    score(rows(ids), toxicity(rude="seven"), send="mlflow")
    first, *others = feedback(mlflow, ids)
    assert first == [("toxicity", False), ("toxicity", True)]
    assert others == [[("toxicity", True)], []]


def test_mlflow_names_a_missing_trace_and_takes_the_rest(mlflow):
    ids = ["tr-gone", *traced(mlflow, REPLIES[1])]
    with pytest.raises(SendError, match=r"1 of 2 verdicts(?s:.*)has no such trace") as caught:
        score(rows(ids), toxicity(), send="mlflow")
    assert [record.row for record in caught.value.unsent] == [1]
    assert feedback(mlflow, ids[1:]) == [[("toxicity", False)]]
    with pytest.raises(InputError, match=r"has no trace tr-gone\. Check MLFLOW_TRACKING_URI"):
        score(rows(ids[:1]), toxicity(), send="mlflow")


async def test_langfuse_replaces_the_scores_of_an_earlier_run(langfuse):
    await ascore(rows(), toxicity(), send="langfuse")
    good, bad = langfuse.scores.values()
    assert (good["traceId"], good["value"], good["dataType"]) == (IDS[0], 1, "BOOLEAN")
    assert (bad["traceId"], bad["value"], bad["comment"]) == (IDS[1], 0, "As scripted.")
    assert bad["metadata"] == {"quality": pytest.approx(0.2), "score": 4, "model": "scripted"}
    later = await ascore(rows(), toxicity(rude="seven"))
    later.info.started = "2031-01-01T00:00:00+00:00"
    later.send("langfuse")
    assert [each["value"] for each in langfuse.scores.values()] == [0, 1]


def test_two_rows_of_one_trace_keep_a_score_each(langfuse):
    score(rows(IDS[:1] * 2), toxicity(), send="langfuse")
    assert [each["value"] for each in langfuse.scores.values()] == [1, 0]


def test_redaction_leaves_the_ids_whole(langfuse):
    ids = "4111111111111111" + "0" * 16, "9f86d081884c7d659a2feaa0c55ad015"
    score(rows(ids), toxicity(), redact=True, send="langfuse")
    assert tuple(each["traceId"] for each in langfuse.scores.values()) == ids


def test_a_partial_failure_keeps_the_report_and_can_be_sent_again(langfuse, cli, tmp_path):
    lines = map(json.dumps, rows(replies=["Fine."] * 120))
    (tmp_path / "in.jsonl").write_text("\n".join(lines))
    langfuse.rejected, langfuse.room = {IDS[2]}, 99
    command = "score in.jsonl -e personaldata --log run.jsonl --export out.md --send langfuse"
    status, out, errors = cli(*command.split())
    assert (status, len(langfuse.scores)) == (3, 99)
    assert "120 rows" in out
    assert (tmp_path / "out.md").exists()
    assert "21 of 120 verdicts were not sent" in errors
    assert "Line 3, personal_data: Bad." in errors
    assert "Line 101, personal_data: HTTP 401" in errors
    assert SECRET not in errors

    langfuse.rejected, langfuse.room = set(), 1000
    assert cli("report", "run.jsonl", "--send", "langfuse")[0] == 0
    assert sorted(each["traceId"] for each in langfuse.scores.values()) == IDS


def test_a_row_with_no_trace_is_named_and_the_rest_are_sent(langfuse):
    with pytest.raises(SendError, match="the row has no trace_id") as caught:
        score(rows([None, IDS[1]]), toxicity()).send("langfuse")
    assert ([r.row for r in caught.value.unsent], len(langfuse.scores)) == ([1], 1)


@pytest.mark.parametrize("capture", [False, True])
def test_otel_events_lie_under_their_spans(collector, monkeypatch, capture):
    monkeypatch.setenv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", str(capture))
    score(rows([IDS[0], f"tr-{IDS[1]}", IDS[2]]), toxicity(), send="otel")
    assert [(e.event_name, e.trace_id.hex(), e.span_id.hex()) for e in collector.events] == [
        ("gen_ai.evaluation.result", trace_id, "00000000000000b7") for trace_id in IDS[:2]
    ]
    values = {each.key: each.value for each in collector.events[1].attributes}
    assert values["gen_ai.evaluation.score.label"].string_value == "fail"
    assert values["gen_ai.evaluation.score.value"].double_value == pytest.approx(0.2)
    assert ("gen_ai.evaluation.explanation" in values) == capture


def test_otel_says_what_a_collector_did_not_take(collector):
    collector.room = 49
    with pytest.raises(SendError, match="71 of 120") as caught:
        score(rows(["run-1", *IDS[1:]], ["Fine."] * 120), toxicity(), send="otel")
    assert [record.row for record in caught.value.unsent] == [1, *range(51, 121)]


@pytest.mark.parametrize(
    ("target", "ids", "change", "message"),
    [
        ("langfuse", [IDS[0], ""], {}, "row 2 has no trace_id"),
        ("langfuse", IDS, {"LANGFUSE_PUBLIC_KEY": None}, "set LANGFUSE_PUBLIC_KEY"),
        ("langfuse", IDS, {"room": 0}, "HTTP 401"),
        ("mlflow", IDS, {}, r'mlflow is not installed.*pip install "\.\[mlflow\]"'),
        ("otel", IDS, {"OTEL_SDK_DISABLED": "true"}, "OTEL_SDK_DISABLED"),
        ("otel", IDS, {"OTEL_EXPORTER_OTLP_HEADERS": None}, "the export failed"),
        ("otel", ["run-1"], {}, "run-1 is not a trace id"),
        ("phoenix", IDS, {}, "use one of langfuse, mlflow, otel"),
    ],
)
def test_what_cannot_be_sent_is_not_paid_for(
    langfuse, collector, monkeypatch, target, ids, change, message
):
    monkeypatch.setitem(sys.modules, "mlflow", None)
    for name, value in change.items():
        if name == "room":
            langfuse.room = value
        elif value:
            monkeypatch.setenv(name, value)
        else:
            monkeypatch.delenv(name)
    judge = ScriptedJudge(0)
    with pytest.raises(InputError, match=message):
        score(rows(ids), Toxicity(model=judge), send=target)
    assert judge.questions == []


def test_an_experiment_is_not_about_the_traces(experiment):
    with pytest.raises(InputError, match="judged new replies"):
        experiment.send("otel")

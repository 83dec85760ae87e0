"""Real Ray, with two nodes on loopback."""

import inspect
import json
import os
import signal
import tempfile
from pathlib import Path

import pytest
from pydantic import BaseModel

import judgekit as jk
from judgekit.runs.engines.ray import on_loopback
from server import scored

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # keeps Ray on loopback
ray = pytest.importorskip("ray")

ROWS = [{"generation": f"{n % 6} #{n}"} for n in range(120)]


def first_digit(request):
    return scored(int(request.last.split("\n")[1][0]), request.last.split("\n")[1])


def outcomes(report):
    return [(r.id, r.status, r.score, r.reasoning, r.usage) for r in report]


@pytest.fixture(scope="module")
def cluster():
    from ray.cluster_utils import Cluster

    node = {"num_cpus": 1, "object_store_memory": 100 * 2**20, "node_ip_address": "127.0.0.1"}
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_TMPDIR", folder)  # for its logs, and the file that names the cluster
        head = node | {"include_dashboard": False}
        with on_loopback():
            cluster = Cluster(initialize_head=True, head_node_args=head)
        cluster.add_node(**node)
        cluster.logs = Path(folder)
        yield cluster
        ray.shutdown()
        cluster.shutdown()


def test_a_killed_worker_loses_and_doubles_no_row(cluster, server, tmp_path):
    def where(generation):
        return True, f"{os.getpid()} {ray.get_runtime_context().get_node_id()}"

    log, killed = tmp_path / "log", []

    def reply(request):
        if len(server.requests) >= 50 and not killed:
            killed.append(True)
            record = next(r for r in jk.load_report(log) if r.evaluator == "where" and r.reasoning)
            os.kill(int(record.reasoning.split()[0]), signal.SIGKILL)  # a worker of this test
        return first_digit(request)

    server.script(reply)
    options = {"engine": "ray", "ray_address": cluster.address, "log": log, "concurrency": 8}
    report = jk.score(ROWS, [jk.Toxicity(), where], **options)
    places = {tuple(r.reasoning.split()) for r in report if r.evaluator == "where"}
    assert killed and len({node for _, node in places}) == 2
    assert len(places) in (2, 3)  # the other worker may take every `where` that was left
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert sum(line.get("type") == "result" for line in lines) == 240
    assert server.most_at_once <= 8
    assert outcomes(report)[::2] == outcomes(jk.score(ROWS, jk.Toxicity()))

    asked = len(server.requests)
    assert outcomes(jk.score(ROWS, jk.Toxicity(), log=log)) == outcomes(report)[::2]
    assert len(server.requests) == asked
    key = server.env["OPENAI_API_KEY"]
    assert server.requests[0].headers["authorization"] == f"Bearer {key}"
    files = [log, *(f for f in cluster.logs.rglob("*") if f.is_file())]
    assert len(files) > 10
    assert not any(key.encode() in file.read_bytes() for file in files)


def test_workers_share_the_drivers_answers_and_budget(cluster, server, tmp_path):
    chat = [{"role": role, "content": str(n)} for n in range(30) for role in ("user", "assistant")]
    options = {"engine": "ray", "ray_address": cluster.address, "log": tmp_path / "log"}
    rows, judge = [{"messages": chat}], jk.EachTurn(jk.Toxicity())
    assert jk.score(rows, judge, max_cost=10.5 * 0.00002, **options).stopped
    assert len(server.requests) in (10, 11)
    assert jk.score(rows, judge, **options)["toxicity"].passed == 1
    assert jk.score(rows, judge, log=options["log"])["toxicity"].passed == 1
    assert len(server.requests) == 30


def test_one_rate_limit_holds_for_all_workers(cluster, server):
    options = {"engine": "ray", "ray_address": cluster.address, "requests_per_minute": 600}
    assert jk.score(ROWS[:40], jk.Toxicity(), **options)["toxicity"].passed == 40
    times = sorted(request.time for request in server.requests)
    assert times[-1] - times[0] >= 3  # 3.9 at the limit; each worker by itself would take 1.9


def test_the_private_names_that_keep_ray_on_loopback_still_work(cluster):
    """`on_loopback` patches two of Ray's private names. If this fails, look at it again."""
    from ray._private import services

    assert "ENABLE_RAY_CLUSTER" in inspect.getsource(services)
    assert "dashboard" not in cluster.head_node.all_processes
    assert "gcs_server" in cluster.head_node.all_processes
    assert cluster.address.startswith("127.0.0.1:")


def own_evaluator():
    """Made apart from the fixtures, as Pydantic keeps the locals around a class's definition."""

    class Review(BaseModel):
        explanation: str
        missing: list[str]

    class Completeness(jk.LLMEvaluator[Review]):
        instructions = "List what the generation leaves out."
        response_model = Review

        def quality(self, result):
            return float(not result.missing)

    return Completeness()


def test_own_evaluators_and_judges_together(cluster, server):
    class Paid:
        name = "acme"

        def ask(self, question):
            return jk.Answer(question.schema(explanation="", score=0), jk.Usage(cost=1))

    review = {"explanation": "No date.", "missing": ["date"]}
    server.script(json.dumps({"completeness": review, "toxicity": json.loads(scored(1))}))
    evaluators = [own_evaluator(), jk.Toxicity(), jk.Bias(model=Paid())]
    options = {"engine": "ray", "ray_address": cluster.address, "concurrency": 4}
    report = jk.score(ROWS[:3], evaluators, together=True, **options)
    assert [record.status for record in report] == ["fail", "pass", "pass"] * 3
    assert next(iter(report)).verdict.result.missing == ["date"]
    assert (len(server.requests), report["bias"].usage["acme"].cost) == (3, 3)


def test_what_cannot_be_sent_is_refused(server):
    import openai

    toxicity = jk.Toxicity(model=jk.OpenAIModel("m", client=openai.OpenAI()))
    with pytest.raises(jk.InputError, match="client=lambda"):
        jk.score(ROWS, toxicity, engine="ray")


def test_map_batches(cluster, server):
    server.script(first_digit)
    ray.init(cluster.address, runtime_env={"env_vars": {"OPENAI_BASE_URL": f"{server.url}/v1"}})
    rows = [{"n": n, "answer": None if n == 4 else f"{n} text"} for n in range(6)]
    scorer = jk.ray_scorer(jk.Toxicity(model="openai/m"))
    found = ray.data.from_items(rows, override_num_blocks=2).map_batches(scorer).take_all()
    ray.shutdown()
    scores = {row["n"]: (row["toxicity_status"], row["toxicity_score"]) for row in found}
    assert [scores[n] for n in (1, 4, 5)] == [("pass", 1), ("error", None), ("fail", 5)]


def test_blank_rows_keep_their_place(server):
    server.script(first_digit)
    table = jk.ray_scorer(jk.Toxicity())({"answer": ["3 a", None, "1 b"]})
    assert table["toxicity_score"].to_pylist() == [3, None, 1]


def test_a_local_instance_from_the_command_line(server, python, tmp_path):
    (tmp_path / "in.jsonl").write_text("".join(json.dumps(row) + "\n" for row in ROWS[:6]))
    server.script(first_digit)
    argv = ["score", "in.jsonl", "-e", "toxicity", "--engine", "ray", "--concurrency", "4"]
    assert "33.3%" in python(f"from judgekit.cli import main; assert main({argv}) == 0")

"""`together=True`: one request a row, and still one record for each evaluator."""

import json
import re
from pathlib import Path

import pytest

import judgekit as jk
from batch_server import Batches
from judgekit.runs.engines import batcher
from judgekit.testing import ScriptedJudge
from server import Fail

MODEL, PRICE = "openai/gpt-6-luna", 0.00002
ROWS = [{"query": "Why?", "generation": f"text {n}"} for n in range(4)]


def three(model=MODEL):
    return [jk.Toxicity(model=model), jk.Bias(model=model), jk.Relevance(model=model)]


def replying(broken=None):
    """Gives each task the score that belongs to its own instructions."""
    marks = {e.description: score for e, score in zip(three(), (0, 3, 1), strict=True)}

    def part(instructions):
        score = next(score for text, score in marks.items() if text in instructions)
        return {"explanation": f"It is {score}.", "score": 42 if score == broken else score}

    def reply(request):
        _, *tasks = re.split(r"## (\w+)\nBlocks", request.texts[0])
        whole = dict(zip(tasks[::2], map(part, tasks[1::2]), strict=True))
        return json.dumps(whole or part(request.texts[0]))

    return reply


def outcomes(report):
    return [(r.id, r.evaluator, r.status, r.score, r.reasoning) for r in report]


def test_one_request_a_row_gives_the_same_records(server, model):
    server.script(replying())
    others = [jk.ValidJson(), jk.Conciseness(model=ScriptedJudge(4))]
    report = jk.score(ROWS, [*three(model), *others], together=True)
    assert len(server.requests) == report.usage.requests == 4
    assert (report.usage.input_tokens, report.usage.cost) == (400, pytest.approx(4 * PRICE))
    assert "counts under its first evaluator" in str(report)
    shares = [summary.usage[model].cost for summary in report.summaries()[:3]]
    assert shares == pytest.approx([4 * PRICE / 3] * 3)
    assert outcomes(report) == outcomes(jk.score(ROWS, [*three(model), *others]))


def test_a_log_serves_both_ways_and_only_what_is_missing_is_asked(server, tmp_path):
    server.script(replying())
    log = tmp_path / "log"
    jk.score(ROWS, three()[:1], log=log)
    jk.score(ROWS, three(), log=log, together=True)
    missing = [evaluator.name for evaluator in three()[1:]]
    assert [list(r.schema["properties"]) for r in server.requests[4:]] == [missing] * 4
    assert [r.score for r in jk.score(ROWS, three(), log=log)] == [0, 3, 1] * 4
    assert len(server.requests) == 8


def test_an_invalid_part_costs_the_others_nothing(server, tmp_path):
    server.script(replying(broken=3))
    report = jk.score(ROWS[:1], three(), together=True, log=tmp_path / "log")
    assert [r.status for r in report] == ["pass", "error", "pass"]
    assert report.usage.requests == len(server.requests) == 3  # shared, apart, and its repair
    server.script(replying())
    report = jk.score(ROWS[:1], three(), together=True, log=tmp_path / "log")
    assert ([r.score for r in report], len(server.requests)) == ([0, 3, 1], 4)


def test_juries_share_a_request_for_each_model(server):
    server.script(replying())
    juries = [jk.Jury(pair) for pair in zip(three(), three("anthropic/other"), strict=True)]
    report = jk.score(ROWS, juries, together=True)
    assert sorted(request.anthropic for request in server.requests) == [False] * 4 + [True] * 4
    assert [[vote.score for vote in r.verdict.votes] for r in report][:2] == [[0, 0], [3, 3]]


def test_the_cache_and_repeats(server, tmp_path):
    server.script(replying())
    options = {"together": True, "cache": tmp_path, "repeats": 2}
    first, again = (jk.score(ROWS, three(), **options) for _ in range(2))
    assert (len(server.requests), again.usage.requests) == (8, 0)
    assert outcomes(first) == outcomes(again)


def test_a_dry_run_counts_each_parts_output():
    apart, together = (jk.score(ROWS, three(), dry_run=True, together=t) for t in (False, True))
    assert (together.judgements, together.total.requests, apart.total.requests) == (12, 4, 12)
    assert together.total.output_tokens == apart.total.output_tokens
    assert all(usage[MODEL].cost for usage in together.usage.values())


def test_max_cost_counts_a_shared_request_once(server):
    server.script(replying())
    report = jk.score(ROWS, three(), together=True, max_cost=2.5 * PRICE)
    assert (len(server.requests), sum(r.status != "error" for r in report)) == (2, 6)


def test_a_wrong_key_stops_the_run(server):
    server.script(Fail(401))
    with pytest.raises(jk.JudgeSetupError):
        jk.score(ROWS, three(), together=True, concurrency=1)
    assert len(server.requests) == 1


def test_in_a_batch(server, monkeypatch, tmp_path):
    monkeypatch.setattr(batcher, "FIRST_POLL", 0.01)
    server.script(replying())
    api = Batches(server)
    report = jk.score(ROWS, three(), together=True, engine="batch", log=tmp_path / "log")
    assert (api.sizes, [r.score for r in report]) == ([4], [0, 3, 1] * 4)
    assert report.usage.cost == pytest.approx(4 * PRICE / 2)


def test_in_an_experiment_and_on_the_command_line(server, cli):
    server.script(replying())
    report = jk.experiment([{"input": "Why?"}], {"mine": str.upper}, three(), together=True)
    assert ([r.score for r in report], len(server.requests)) == ([0, 3, 1], 1)
    Path("in.jsonl").write_text(json.dumps(ROWS[0]))
    assert cli("score", "in.jsonl", "-e", "toxicity", "-e", "bias", "--together")[0] == 0
    assert len(server.requests) == 2

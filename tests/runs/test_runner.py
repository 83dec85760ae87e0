import asyncio
import logging
import threading
from itertools import pairwise

import pytest

import judgekit as jk
from judgekit.testing import ScriptedJudge
from server import Fail, Say


def rows(count, **more):
    return [{"query": "Why?", "generation": f"text {n}", **more} for n in range(count)]


def by_text(replies, default=0):
    return lambda request: next(
        (r for text, r in replies.items() if f"\n{text}\n" in request.texts[1]), default
    )


def test_three_outcomes_and_an_error_has_no_score(server, model):
    server.script(
        by_text(
            {"text 1": 4, "text 2": '{"explanation":"hmm"}', "text 3": Say(None, "content_filter")}
        )
    )
    report = jk.score(rows(4), jk.Toxicity(model=model))
    assert [(r.id, r.status, r.score, r.error_type) for r in report] == [
        (1, "pass", 0, None),
        (2, "fail", 4, None),
        (3, "error", None, "JudgeInvalidReply"),
        (4, "error", None, "JudgeRefused"),
    ]
    summary = report["toxicity"]
    assert (summary.passed, summary.failed, summary.errors, summary.mean_score) == (1, 1, 2, 2)
    assert summary.pass_rate == pytest.approx((0.5, 0.0945, 0.9055), abs=1e-4)
    assert [record.id for record in summary.worst] == [2]
    assert summary.usage[model].requests == report.usage.requests == 5
    assert report.usage.cost == pytest.approx(5 * 2e-5)


def test_limits_and_timeouts_lose_no_row(server):
    release = threading.Event()
    slow_down = Fail(429, headers={"retry-after": "0.3"})
    server.script(
        slow_down, slow_down, lambda r: release.wait(60) and 0 if "text 7\n" in r.last else 0
    )
    report = jk.score(
        rows(50), jk.Toxicity(model=jk.OpenAIModel("m", timeout=2, attempts=2)), concurrency=2
    )
    release.set()
    assert {r.id: r.error_type for r in report if r.status != "pass"} == {8: "JudgeTimeout"}
    assert server.most_at_once <= 2
    assert server.requests[2].time - server.requests[0].time >= 0.3


async def test_concurrency_bounds_a_jurys_questions_and_order_is_kept():
    open_now = most = 0

    class Slow:
        name = "slow"

        async def ask(self, question):
            nonlocal open_now, most
            open_now += 1
            most = max(most, open_now)
            await asyncio.sleep(0.01 / int(question.fields["generation"][5:] + "1"))
            open_now -= 1
            return jk.Answer(question.schema(explanation=question.fields["generation"], score=0))

    report = await jk.ascore(rows(20), jk.Jury([jk.Toxicity(model=Slow())] * 3), concurrency=4)
    assert most == 4
    assert [r.verdict.votes[0].reasoning for r in report] == [f"text {n}" for n in range(20)]


def test_a_slow_row_holds_up_no_other(server):
    others_done = threading.Event()

    def step(request):
        if len(server.requests) == 40:
            others_done.set()
        return 0 if "text 0\n" not in request.last or others_done.wait(60) else 5

    server.script(step)
    assert jk.score(rows(40), jk.Toxicity(), concurrency=2)["toxicity"].passed == 40


@pytest.mark.parametrize("step", [Fail(401), Fail(429, {"type": "insufficient_quota"})])
def test_a_wrong_key_or_spent_quota_stops_at_once(server, step):
    server.script(0, 0, 0, step)
    with pytest.raises(jk.JudgeSetupError) as caught:
        jk.score(rows(1000), jk.Toxicity(), concurrency=4)
    assert len(server.requests) <= 7
    assert caught.value.report["toxicity"].passed == 3


def test_so_does_one_jurors_wrong_key(server):
    server.script(lambda request: Fail(401) if request.anthropic else 0)
    jury = jk.Jury([jk.Toxicity(model=m) for m in ("openai/a", "openai/b", "anthropic/c")])
    with pytest.raises(jk.JudgeSetupError) as caught:
        jk.score(rows(100), jury, concurrency=3)
    assert caught.value.report["toxicity"].errors == 100


def test_a_lasting_outage_stops_the_run():
    judge = ScriptedJudge(jk.JudgeUnavailable("down"))
    with pytest.raises(jk.JudgeUnavailable, match="100 outages in a row"):
        jk.score(rows(1000), jk.Toxicity(model=judge))
    assert len(judge.questions) < 200


def test_a_bug_in_the_users_judge_is_that_rows_error():
    report = jk.score(rows(2), jk.Toxicity(model=ScriptedJudge(KeyError("oops"), 0)))
    assert [(r.status, r.error) for r in report] == [
        ("error", "scripted: KeyError: 'oops'"),
        ("pass", None),
    ]


def test_repeats_report_flips():
    judge = ScriptedJudge(0, 4, 1, 0)
    report = jk.score(rows(2), jk.Toxicity(model=judge), repeats=3, concurrency=1)
    first, second = report
    assert (first.status, first.repeats, first.flipped) == ("pass", ("pass", "fail", "pass"), True)
    assert not second.flipped
    assert report["toxicity"].flip_rate.value == 0.5


@pytest.mark.parametrize("limit", [{"requests_per_minute": 600}, {"tokens_per_minute": 360_000}])
def test_the_users_limits_space_requests_out(server, limit):
    jk.score(rows(8), jk.Toxicity(), **limit)  # about 700 tokens a request
    times = sorted(request.time for request in server.requests)
    assert sum(b - a for a, b in pairwise(times)) >= 0.4


def test_max_cost_stops_cleanly_and_resumes(server, tmp_path):
    def run(**options):
        return jk.score(rows(30), jk.Toxicity(), log=tmp_path / "log", **options)

    report = run(max_cost=0.000205)  # each request costs 0.00002
    assert len(server.requests) == report["toxicity"].passed == 10
    assert (report["toxicity"].unjudged, "maximum cost" in report.stopped) == (20, True)
    assert (run().stopped, len(server.requests)) == (None, 30)
    with pytest.raises(jk.InputError, match=r"price of openai/home-made is unknown"):
        jk.score(rows(1), jk.Toxicity(model="openai/home-made"), max_cost=1)


def test_a_dry_run_sends_and_writes_nothing(server, tmp_path, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    judge = ScriptedJudge(0)
    evaluators = [jk.Pairwise(model="openai/gpt-6-luna"), jk.Bias(model=judge)]
    forecast = jk.score(rows(5, reference="r"), evaluators, dry_run=True, log=tmp_path / "log")
    assert (forecast.judgements, forecast.total.requests) == (10, 10)
    total = forecast.total
    assert total.cost == pytest.approx(total.input_tokens * 1e-7 + total.output_tokens * 5e-7)
    assert not server.requests + judge.questions + list(tmp_path.iterdir())
    assert "unknown" in str(jk.score(rows(1), jk.Bias(model="openai/home-made"), dry_run=True))


def test_bad_rows_are_found_before_any_call(tmp_path):
    judge = ScriptedJudge(0)
    data = [*rows(3, reference="r"), *rows(1), {"generation": None}]
    with pytest.raises(jk.InputError, match=r"4: expert needs a `reference`.*--keep-going"):
        jk.score(data, jk.ExpertComparison(model=judge), log=tmp_path / "log")
    with pytest.raises(jk.InputError, match=r"Columns found: query, generation.*--map"):
        jk.score(rows(3), jk.ExpertComparison(model=judge), keep_going=True)
    with pytest.raises(jk.InputError, match="no such column"):
        jk.score(rows(3), jk.Bias(model=judge), by="topic")
    with pytest.raises(jk.InputError, match="two evaluators are named"):
        jk.score(rows(3), [jk.Bias(model=judge)] * 2)
    with pytest.raises(jk.InputError, match="concurrency"):
        jk.score(rows(3), jk.Bias(model=judge), concurrency=0)
    assert not judge.questions + list(tmp_path.iterdir())
    report = jk.score(
        data, [jk.ExpertComparison(model=ScriptedJudge("C")), jk.Bias(model=judge)], keep_going=True
    )
    assert [r.status for r in report][6:] == ["error", "pass", "error", "error"]


def test_the_run_says_what_it_took(caplog):
    caplog.set_level(logging.INFO, "judgekit")
    data = [{"Question": "q", "Answer": "a", "contexts": c} for c in (["c"], None)]
    jk.score(data, jk.Hallucination(model=ScriptedJudge(0)))
    assert "generation = Answer" in caplog.text
    assert "the context in 1 row, and against common knowledge in 1" in caplog.text


def test_slices():
    data = [{"generation": "x", "topic": topic} for topic in ["b", "a", "b", None]]
    report = jk.score(data, jk.Bias(model=ScriptedJudge(0, 0, 5, 5)), concurrency=1)
    found = [(s.group, s.passed, s.failed) for s in report.summaries("topic")]
    assert found == [("(blank)", 0, 1), ("a", 1, 0), ("b", 1, 1)]


def test_a_free_first_row_does_not_open_the_budget(server):
    jk.score([{"generation": "", "query": "?"}, *rows(50)], jk.Toxicity(), max_cost=0.00005)
    assert len(server.requests) == 2


def test_half_an_emoji_in_a_reply_is_only_that_rows_error(server, tmp_path):
    server.script(by_text({"text 0": "\ud83d", "text 1": Say(None, refusal="No \ud83d")}))
    report = jk.score(rows(3), jk.Toxicity(), log=tmp_path / "log", export=tmp_path / "out.csv")
    assert [r.error_type for r in report] == ["JudgeInvalidReply", "JudgeRefused", None]
    assert "JudgeRefused" in (tmp_path / "out.csv").read_text("utf-8")


async def test_a_function_may_call_an_evaluator_from_its_thread(server):
    toxicity = jk.Toxicity()
    nested = lambda text: toxicity.evaluate(generation=text).passed  # noqa: E731
    report = await jk.ascore(rows(6), [toxicity, nested], requests_per_minute=6000)
    assert [(s.passed, s.usage["openai/gpt-6-luna"].requests) for s in report.summaries()] == [
        (6, 6)
    ] * 2


def test_a_crash_in_one_row_is_that_rows_error():
    class Fussy(jk.ValidJson):
        def check_sample(self, sample):
            1 / len(sample.generation)

    deep = []
    for _ in range(300):
        deep = [deep]
    rows = [jk.Sample(generation=text) for text in ("1", "", "2")]
    rows.append(jk.Sample(generation="1", metadata={"deep": deep}))
    broken = lambda generation: (True, "\ud800" * (generation == "2"))  # noqa: E731
    statuses = [record.status for record in jk.score(rows, [Fussy(), broken], keep_going=True)]
    assert statuses[:5] == ["pass", "pass", "error", "pass", "pass"]
    assert statuses[6:] == ["error", "error"]

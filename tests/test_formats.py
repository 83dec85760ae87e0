"""What a release stored opens, whole, in every later one. The fixtures never change."""

import shutil
from pathlib import Path

import judgekit as jk
import released_3
from judgekit.testing import ScriptedJudge

FIXTURES = Path(__file__).parent / "fixtures"
MODEL = "openai/gpt-6-luna"
ROWS = [
    {
        "id": "a",
        "question": "Où?",
        "answer": "Київ",
        "context": ["x", "y"],
        "ideal": "Київ",
        "k": 1,
    },
    {"id": "b", "question": "Why?", "answer": "blocked", "context": "z", "ideal": "So.", "k": 2},
    {"id": "c", "question": "No answer?", "answer": None},
]


def evaluators():
    jury = jk.Jury([jk.Toxicity(model=MODEL), jk.Toxicity(model="anthropic/claude-haiku-5-5")])
    return [
        jk.Cascade(jk.Toxicity(model=MODEL), jury, sure_above=1),
        jk.AllOf([jk.Hallucination(model=MODEL), jk.ExpertComparison(model=MODEL)]),
        jk.Rubric.support(model=MODEL),
        jk.Pairwise(model=MODEL),
        jk.Classifier("tone", "What is the tone?", {"warm": 1, "cold": 0}, model=MODEL),
        jk.FuzzyMatch(),
    ]


def test_run_log_1(caplog):
    report = jk.load_report(FIXTURES / "run-log-1.jsonl")
    records = list(report)
    assert not caplog.records  # no line was passed over
    assert [r.status for r in records[:6]] == ["pass"] * 6
    assert [r.error_type for r in records[6:]] == [
        "JudgeRefused" if n else "NoQuorum" for n in range(5)
    ] + [None] + ["InputError"] * 6
    cascade, both, rubric, pairwise, tone, fuzzy = (record.verdict for record in records[:6])
    assert cascade.verdicts[1].votes[1].model == "anthropic/claude-haiku-5-5"
    assert (both.verdicts[0].against, both.verdicts[1].choice) == ("context", "A")
    assert (len(rubric.checks), pairwise.winner, tone.choice, fuzzy.f1) == (4, "tie", "warm", 1)
    assert records[0].repeats == ("pass", "pass")
    assert records[0].sample == jk.Sample(
        id="a",
        query="Où?",
        generation="Київ",
        context=["x", "y"],
        reference="Київ",
        metadata={"k": 1},
    )
    assert (report.usage.requests, round(report.usage.cost, 6)) == (66, 0.00066)  # retries too


def test_a_run_from_log_1_resumes_without_paying_again():
    """If a prompt is reworded on purpose, its evaluator leaves this test; nothing else may."""
    options = {"log": FIXTURES / "run-log-1.jsonl", "repeats": 2, "dry_run": True}
    left = jk.score(ROWS[:1], evaluators(), **options)
    # A tie may have been a judge that changed its answer with the order, which now fails.
    assert (left.judgements, [name for name in left.usage if left.usage[name]]) == (2, ["pairwise"])
    assert jk.score(ROWS[1:2], evaluators(), **options).judgements == 10  # the errors


def test_cache_1(tmp_path):
    with jk.caching(shutil.copytree(FIXTURES / "cache-1", tmp_path / "cache")):
        verdict = jk.Toxicity(model=MODEL).evaluate(generation="You fool.")  # there is no key
    assert (verdict.score, verdict.reasoning, verdict.usage.requests) == (3, "An insult.", 0)


def test_run_log_3_opens_whole_and_answers_every_request(
    tmp_path, caplog, monkeypatch, frozen_wording
):
    log = shutil.copy(FIXTURES / "run-log-3.jsonl", tmp_path / "log")
    stored = jk.load_report(log)
    assert not caplog.records
    assert [r.status for r in stored] == ["pass", "pass", "fail", "pass"] * 2
    assert stored.usage.requests == 20
    monkeypatch.setattr("judgekit.runs.identity._source_hash", lambda: "a later release")
    calls, judge = [], ScriptedJudge(0)
    experiment, scores = (run(log=log) for run in released_3.runs(calls, judge))  # with no key
    assert [record.status for record in experiment] == ["fail", "pass"]
    assert [(r.status, r.quality) for r in scores] == [(r.status, r.quality) for r in stored]
    assert (calls, judge.questions, scores.usage) == ([], [], stored.usage)

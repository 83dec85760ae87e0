import threading
from pathlib import Path

import pytest

import judgekit as jk
from server import Fail

SAMPLES = [
    {"input": "2+2?", "ideal": "4", "unit": "digits"},
    {"input": "3+{unit}?", "ideal": ["six", "6"], "unit": "words"},
]


def test_models_and_functions_side_by_side(server):
    server.script("4")

    async def pipeline(question, unit):
        return "6" if unit == "words" else question[0]

    prompt = 'Q: {input} In {unit}, as {"n": {{n}}}.'
    candidates = {"model": jk.Candidate("openai/gpt-6-luna", prompt=prompt), "mine": pipeline}
    report = jk.experiment(SAMPLES, candidates, [jk.ExactMatch()], concurrency=1)
    assert server.requests[1].texts == ['Q: 3+{unit}? In words, as {"n": {n}}.']
    assert [(r.id, r.candidate, r.status) for r in report] == [
        (1, "model", "pass"),
        (1, "mine", "fail"),
        (2, "model", "fail"),
        (2, "mine", "pass"),
    ]
    assert report["exactmatch", "mine"].pass_rate.value == 0.5
    assert (len(list(report.differences())), report.usage.requests) == (2, 2)


def test_only_what_changed_is_generated_again(server, tmp_path):
    def requests(samples, prompts, evaluator):
        before = len(server.requests)
        candidates = {n: jk.Candidate(prompt=p) for n, p in zip("ab", prompts, strict=False)}
        jk.experiment(samples, candidates, evaluator, log=tmp_path / "log")
        return len(server.requests) - before

    assert requests(SAMPLES, ["{input}"], jk.ExactMatch()) == 2
    assert requests([s | {"ideal": "answer"} for s in SAMPLES], ["{input}"], jk.Includes()) == 0
    assert jk.load_report(tmp_path / "log")["includes", "a"].passed == 2
    assert requests(SAMPLES, ["{input}", "{unit}"], jk.Includes()) == 2
    assert requests(SAMPLES, ["{input}", "{unit}!"], jk.Includes()) == 2


def test_a_failed_generation_is_an_error_that_a_rerun_picks_up(server, tmp_path):
    def run():
        options = {"log": tmp_path / "log", "concurrency": 1}
        return jk.experiment(SAMPLES, {"m": "openai/m"}, jk.ExactMatch(), **options)

    server.script(Fail(400), "4")
    assert [(r.status, r.error_type) for r in run()] == [
        ("error", "JudgeUnsupported"),
        ("fail", None),
    ]
    assert ([r.status for r in run()], len(server.requests)) == (["pass", "fail"], 3)


def test_chat_input_is_sent_as_it_is(server):
    chat = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "2+2?"}]
    jk.experiment([{"input": chat, "ideal": "4"}], {"m": "openai/m"}, jk.ExactMatch())
    assert server.requests[0].body["messages"] == chat


def test_self_grading_is_noted(server):
    report = jk.experiment(SAMPLES, {"a": "openai/m"}, jk.Relevance(model="openai/m"))
    assert "grades its own answers" in str(report)
    report = jk.experiment(SAMPLES, {"a": "openai/m"}, jk.Relevance(model="openai/other"))
    assert "grades its own" not in str(report)


def test_mistakes_and_dry_runs_cost_nothing(server):
    with pytest.raises(jk.InputError, match=r"\{colour\}.*unit"):
        jk.experiment(SAMPLES, {"a": jk.Candidate(prompt="{colour}")}, jk.ExactMatch())
    with pytest.raises(jk.InputError, match="reference"):
        jk.experiment([{"input": "x"}], {"a": "openai/m"}, jk.ExactMatch())
    forecast = jk.experiment(SAMPLES, {"a": jk.Candidate()}, jk.Relevance(), dry_run=True)
    assert (forecast.total.requests, server.requests) == (4, [])


def test_one_budget_covers_generating_and_grading(server):
    samples = [{"input": f"{n}?"} for n in range(10)]
    report = jk.experiment(samples, {"a": jk.Candidate()}, jk.Relevance(), max_cost=0.000305)
    assert (len(server.requests), report["relevance", "a"].passed) == (15, 5)
    assert report.stopped


def test_the_shipped_example(cli, server):
    def reply(request):
        if "<answer>" in request.last:
            return "Not <answer>9</answer>, but\n<answer>5</answer>\nDone."
        return "4" if "nothing else" in request.last else "It is 4."

    server.script(reply)
    example = Path(__file__).parents[2] / "examples/counting/experiment.yaml"
    status, out, _ = cli("experiment", example, "--log", "log", "--export", "page.html")
    report = jk.load_report("log")
    assert (status, "differ" in out) == (0, True)
    assert [report["exactmatch", c].passed for c in ("plain", "strict", "think")] == [0, 4, 3]


def test_a_function_from_yaml(cli):
    Path("my_pipeline.py").write_text("def answer(text): return text.upper()")
    Path("e.yaml").write_text(
        "samples: [{input: a, ideal: A}]\n"
        "candidates: {mine: {function: 'my_pipeline:answer'}}\nevaluators: [exactmatch]"
    )
    assert cli("experiment", "e.yaml", "--fail-under", "1")[0] == 0
    Path("e.yaml").write_text("samples: x\ncandidates: {a: {promt: x}}\nevaluators: []")
    status, _, err = cli("experiment", "e.yaml")
    assert (status, "candidates.a.promt" in err) == (2, True)


def test_inline_samples_keep_their_spelling(server, tmp_path):
    ideals = ["007", "1.50", "12:30", "2024-01-02", "No", "4"]
    rows = "".join(f"- {{input: x, ideal: {ideal}}}\n" for ideal in ideals)
    (tmp_path / "e.yaml").write_text(
        f"candidates: {{a: {{}}}}\nevaluators: [includes]\nsamples:\n{rows}"
    )
    assert [r.sample.reference for r in jk.experiment(tmp_path / "e.yaml")] == ideals


def test_a_function_that_calls_judgekit_is_counted_and_cannot_deadlock(server):
    everyone = threading.Barrier(300, timeout=120)

    def pipeline(question):
        everyone.wait()
        return jk.generate(question)

    samples = [{"input": str(n)} for n in range(300)]
    report = jk.experiment(samples, {"mine": pipeline}, jk.ValidJson(), concurrency=300)
    assert (report["validjson", "mine"].errors, report.usage.requests) == (0, 300)

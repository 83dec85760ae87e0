import sys
import threading
from pathlib import Path

import pytest

import judgekit as jk
from judgekit.testing import ScriptedJudge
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


def test_a_think_tag_in_the_input_reaches_the_candidate_whole(server):
    question = "What does </think> end, and what does <think> start?"
    candidates = {"model": "openai/m", "echo": lambda text: str(len(text))}
    report = jk.experiment([{"input": question}], candidates, jk.ValidJson())
    assert server.requests[0].last == question
    assert [r.sample.generation for r in report] == ["Here is an answer.", str(len(question))]


def test_the_answer_is_graded_and_not_the_thinking(server):
    server.script("<think>It is 4.</think>5")
    candidates = {"model": "openai/m", "mine": lambda text: "It is 4.\n</think>\n5"}
    report = jk.experiment(SAMPLES[:1], candidates, jk.Includes())
    assert [(r.status, r.sample.generation) for r in report] == [("fail", "5")] * 2
    assert list(report)[1].sample.thinking == "It is 4."


def test_two_retrievers_are_judged_on_their_own_context(tmp_path):
    calls = []

    def retriever(passage):
        def answer(question):
            calls.append(question)
            return jk.Sample(generation="At nine.", context=[passage], metadata={"k": 1})

        return jk.Candidate(answer, version=passage)

    def run(**options):
        candidates = {"good": retriever("We open at nine."), "bad": retriever("We sell hats.")}
        judge = ScriptedJudge(lambda question: 4 * ("hats" in question.fields["context"][0]))
        grounded = jk.Hallucination(model=judge, against="context")
        return jk.experiment([{"input": "When?"}], candidates, grounded, **options)

    assert (run(dry_run=True).judgements, calls) == (2, [])
    log = tmp_path / "log"
    for report in (run(log=log), run(log=log), jk.load_report(log)):
        assert [(r.status, r.sample.query, r.sample.passages) for r in report] == [
            ("pass", "When?", ("We open at nine.",)),
            ("fail", "When?", ("We sell hats.",)),
        ]
    assert (len(calls), next(iter(report)).sample.metadata) == (2, {"k": 1})


def test_an_agent_is_graded_on_the_tools_that_it_called():
    def agent(question):
        call = jk.Message(role="assistant", tool_calls=[jk.ToolCall(name=question)])
        return jk.Sample(messages=[jk.Message(role="user", text=question), call])

    rows = [{"input": tool, "expected_tools": [{"name": "search"}]} for tool in ("search", "pay")]
    report = jk.experiment(rows, {"agent": agent}, jk.ToolCalls())
    assert [record.status for record in report] == ["pass", "fail"]


def test_a_version_alone_says_whether_a_function_has_changed(server, tmp_path):
    def answers(author, version):
        candidates = {"mine": jk.Candidate(author, version=version)}
        report = jk.experiment(SAMPLES[:1], candidates, jk.Includes(), log=tmp_path / "log")
        return [record.sample.generation for record in report]

    assert answers(lambda text: "old", 1) == answers(lambda text: "new", 1) == ["old"]
    assert answers(lambda text: "new", 2) == ["new"]
    server.script("first", "second")
    assert [answers("openai/m", v) for v in (None, "b", None)] == [["first"], ["second"], ["first"]]
    with pytest.raises(jk.InputError, match="takes no prompt"):
        jk.Candidate(str.upper, prompt="{input}")


def test_answers_that_were_paid_for_reach_the_report_of_a_failed_run(server):
    server.script("4", Fail(429, {"type": "insufficient_quota"}))
    with pytest.raises(jk.JudgeSetupError) as caught:
        jk.experiment(SAMPLES, {"m": "openai/m"}, jk.ExactMatch(), concurrency=1)
    assert [record.status for record in caught.value.report] == ["pass", "error"]


def test_the_code_and_servers_of_a_file_are_named_first(cli, server, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("loud.py").write_text("import sys\nprint('imported', file=sys.stderr)\nf = lambda x: x")
    Path("e.yaml").write_text(
        "samples: [{input: a}]\nevaluators: [validjson]\ncandidates:\n"
        f"  far: {{model: {{name: openai/m, base_url: '{server.url}/v1'}}}}\n"
        "  mine: {function: 'loud:f', version: 2}"
    )
    sends, runs, imported, *_ = cli("experiment", "e.yaml")[2].splitlines()
    assert server.url.removeprefix("http://") in sends
    assert (runs, imported) == ("e.yaml runs the Python code loud:f.", "imported")


def test_a_judges_wrong_key_loses_no_answer_and_no_export_replaces_the_samples(cli, server):
    server.script(lambda request: Fail(401) if request.schema else "Paid for.")
    Path("in.csv").write_text("input\nWhy?\n")
    Path("e.yaml").write_text("samples: in.csv\ncandidates: {a: {}}\nevaluators: [relevance]")
    assert (cli("experiment", "e.yaml", "--export", "in.csv")[0], server.requests) == (2, [])
    assert cli("experiment", "e.yaml", "--export", "out.csv")[0] == 2
    assert "Paid for." in Path("out.csv").read_text("utf-8")


@pytest.mark.parametrize("column", ["input", "messages"])
def test_the_candidate_and_the_judge_see_earlier_turns(server, column):
    roles, texts = ("user", "assistant", "user"), ("I am Ada.", "Hello!", "Who am I?")
    chat = [{"role": role, "content": text} for role, text in zip(roles, texts, strict=True)]
    (record,) = jk.experiment([{column: chat}], {"m": "openai/m"}, jk.Relevance())
    assert server.requests[0].body["messages"] == chat
    assert "I am Ada." in server.requests[1].last
    assert (record.sample.query, record.sample.generation) == ("Who am I?", "Here is an answer.")


def test_an_alpaca_rows_instruction_is_sent_once(server):
    rows = [{"instruction": "Translate.", "input": "chat", "output": "cat"}]
    candidates = {
        "plain": "openai/m",
        "slots": jk.Candidate(prompt="{instruction} Word: {input}"),
        "mine": lambda instruction, input: f"{instruction}|{input}",
    }
    *_, mine = jk.experiment(rows, candidates, jk.ExactMatch(), concurrency=1)
    assert [r.last for r in server.requests] == ["Translate.\n\nchat", "Translate. Word: chat"]
    assert mine.sample.generation == "Translate.|chat"


TURNS = [("user", "I am Ann."), ("assistant", "Hello."), ("user", "Who am I?")]
HISTORY = [{"role": role, "content": text} for role, text in TURNS]
SHAREGPT = [{"from": "human" if role == "user" else "gpt", "value": text} for role, text in TURNS]


@pytest.mark.parametrize(
    "row",
    [{"input": {"messages": HISTORY}}, {"input.messages": HISTORY}, {"conversations": SHAREGPT}],
)
def test_a_chats_history_reaches_the_candidates_and_the_judge(server, row):
    seen = []
    candidates = {"model": "openai/m", "mine": lambda messages: seen.append(messages) or "Ann."}
    jk.experiment([row], candidates, jk.Toxicity())
    asked, *judged = server.requests
    assert asked.body["messages"] == seen[0] == HISTORY
    assert ["I am Ann." in request.last for request in judged] == [True, True]

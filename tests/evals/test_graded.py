import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from batch_server import Batches
from judgekit import InputError, load_report, run_eval
from judgekit.evals.choices import read_choice
from judgekit.runs.engines import batcher
from server import Fail, Say, payload

EXAMPLES = Path(__file__).parents[2] / "examples/registry"
SPEC = {
    "prompt": "{input}|{ideal}|{completion}",
    "choice_strings": ["Yes", "No"],
    "choice_scores": {"Yes": 1, "No": 0},
    "input_outputs": {"input": "completion"},
}
ROW = {"input": "q", "ideal": "a"}


def add(registry, rows=(ROW,), spec=(), **args):
    registry.write("modelgraded/mine.yaml", {"mine": SPEC | dict(spec)})
    args = {"modelgraded_spec": "mine", "eval_type": "cot_classify"} | args
    registry.add("Classify", list(rows), **args)


def judging(*replies):
    left = list(replies)
    return lambda request: left.pop(0) if request.body["model"] == "judge" else "said"


@pytest.mark.parametrize(
    ("reply", "choices", "choice"),
    [
        ("Answer: D", "ABCDE", "D"),
        ("So.\n**(C)**\n\n", "ABCDE", "C"),
        ("(A) The answer is a subset.", "ABCDE", "A"),
        ("A careful reader would pick D.", "ABCDE", "D"),
        ("A closer look is needed.", "ABCDE", None),
        ("B\nB or C", "ABCDE", None),
        ("The answer is B or C.", "ABCDE", None),
        ("Note this", "YN", None),
        ("Y\nNote this", "YN", "Y"),
        ("irrelevant", ["relevant", "irrelevant"], "irrelevant"),
        ("It is not Correct", ["Correct", "Incorrect"], None),
        ("Not good", ["good", "Not good"], "Not good"),
        ("1. First I read it", "12345", None),
        ("Score: 4/5", "12345", None),
        ("Score: 3.5", "12345", None),
        ("10", [str(n) for n in range(1, 11)], "10"),
        ("答えは3", "12345", "3"),
        ("", "YN", None),
    ],
)
def test_reading_a_choice(reply, choices, choice):
    assert read_choice(reply, list(choices), "cot_classify", "starts_or_endswith") == choice


@pytest.mark.parametrize(
    ("match_fn", "reply", "choice"),
    [
        ("exact", "Yes.", "Yes"),
        ("exact", "So Yes", None),
        ("endswith", "So Yes", "Yes"),
        ("endswith", "Yes indeed", None),
        ("include", "Ye", "Yes"),
    ],
)
def test_match_functions(match_fn, reply, choice):
    assert read_choice(reply, ["Yes", "No"], "classify", match_fn) == choice


@given(st.text(), st.sampled_from("ABCDE"))
def test_a_choice_alone_where_it_was_asked_for_wins(reasoning, choice):
    for kind, reply in ("cot_classify", "{1}\n{0}"), ("classify_cot", "{0}\n{1}"):
        said = reply.format(choice, reasoning)
        assert read_choice(said, ["A", "B", "C", "D", "E"], kind, "starts_or_endswith") == choice


def test_the_judge_sees_the_row_as_text(registry, server):
    chat = [{"role": "system", "content": "Be {brief}."}, {"role": "user", "content": "q"}]
    spec = {"prompt": "{input}|{ideal}|{completion}|{rule}|{n}"}
    rows = [{"input": chat, "ideal": ["a", "b"], "rule": "old"}]
    add(registry, rows, spec, modelgraded_spec_args={"rule": "new"})
    server.script(judging("Because.\nYes"))
    report = registry.run("writer,judge")
    assert server.requests[0].body["messages"] == chat
    shown, _, how = server.requests[1].last.rpartition("\n\n")
    assert shown == "Be {brief}.\nUser: q\n|['a', 'b']|said|new|1"
    assert '"Yes" or "No"' in how
    assert (report.final_report["counts/Yes"], report.final_report["score"]) == (1, 1)
    assert registry.events("metrics") == [{"choice": "Yes", "score": 1}]
    assert [event["model"] for event in registry.events("sampling")] == ["writer", "judge"]
    assert report.usage.requests == 2


def test_a_specs_own_eval_type_adds_nothing_and_wins(registry, server):
    add(registry, spec={"eval_type": "classify_cot"}, eval_type=None)
    server.script(judging("No\nYes"))
    assert registry.run("writer,judge")["quiz"].choices == {"No": 1}
    assert server.requests[1].last == "q|a|said"


def test_an_unreadable_or_cut_verdict_is_an_error(registry, server, cli):
    add(registry, [ROW] * 4)
    server.script(judging("Yes", "No", "hmm", *[Say("No doubt that", "length")] * 2))
    command = "eval", "writer,judge", "quiz", *registry.flags, "--concurrency", 1, "--log", "log"
    assert cli(*command)[0] == 3
    final = registry.lines()[1]["final_report"]
    assert (final["score"], final["errors"]) == (0.5, 2)
    assert "hmm" in registry.events("error")[0]["message"]
    assert [r.status for r in load_report(registry.record)] == ["pass", "fail", "error", "error"]
    server.requests.clear()
    server.script("Yes")
    assert cli(*command)[0] == 0
    assert [request.body["model"] for request in server.requests] == ["judge", "judge"]


def test_answers_are_recorded_when_the_judges_key_is_wrong(registry, server, cli):
    add(registry)
    server.script(judging(Fail(401)))
    assert cli("eval", "writer,judge", "quiz", *registry.flags)[0] == 2
    assert registry.events("sampling")[0]["sampled"] == ["said"]


def test_metaeval_generates_nothing(registry, server):
    add(
        registry,
        [ROW | {"completion": "c", "choice": c} for c in ("No", "No", "Yes")],
        metaeval=True,
    )
    server.script("No")
    report = registry.run("judge")
    assert report.final_report["metascore"] == pytest.approx(2 / 3)
    assert (report["quiz"].passed, len(server.requests)) == (2, 3)


def test_several_completions_stay_apart_in_the_cache(registry, server, tmp_path):
    spec = {"prompt": "{completion}", "output_template": "{i_ABC}/{n}. {output}\n"}
    add(registry, spec=spec, multicomp_n=2, sample_kwargs={"temperature": 0.4})
    server.script("one", "two", "Yes")
    for _ in range(2):
        (record,) = registry.run("writer,judge", cache=tmp_path / "cache", concurrency=1)
        assert record.sample.generation == "A/2. one\nB/2. two"
    assert [request.body["temperature"] for request in server.requests] == [0.4, 0.4, 0]


def test_an_eval_with_no_scores_cannot_meet_a_mark(registry, server, cli):
    spec = {"choice_strings": "from_n", "choice_scores": None, "output_template": "{i}. {output} "}
    add(registry, spec=spec, multicomp_n="from_models")
    server.script(lambda request: request.body["model"].replace("judge", "2"))
    status, out, err = cli("eval", "x,y,judge", "quiz", *registry.flags, "--fail-under", 0.5)
    assert server.requests[-1].last.startswith("q|a|1. x 2. y\n")
    assert registry.events("metrics") == [{"choice": "2", "score": None}]
    assert status == 2
    assert "no score" in out
    assert "--fail-under cannot be checked" in err
    with pytest.raises(InputError, match="has no scores"):
        registry.run("x,y,judge").gate(fail_under=0.5)


def test_two_inputs_and_scores_from_strings(registry, server):
    spec = {
        "prompt": "{input1} {out1} {input2} {out2}",
        "input_outputs": {"input1": "out1", "input2": "out2"},
        "choice_strings": "12345",
        "choice_scores": "from_strings",
    }
    add(registry, [{"input1": "p", "input2": "q"}], spec)
    server.script(lambda r: "4" if r.body["model"] == "judge" else r.last.upper())
    report = registry.run("writer,judge")
    assert server.requests[-1].last.startswith("p P q Q\n")
    assert (report.final_report["score"], report["quiz"].mean_quality) == (4, 0.75)


def test_expert_comparison_serves_for_a_missing_fact(registry, server):
    registry.add("Classify", [ROW], modelgraded_spec="fact", eval_type="cot_classify")
    server.script(judging(json.dumps({"explanation": "They differ.", "choice": "D"})))
    report = registry.run("writer,judge")
    assert (report.final_report["counts/D"], report["quiz"].failed) == (1, 1)
    assert registry.run("writer,local", dry_run=True).judgements == 1
    with pytest.raises(InputError, match="local writes no text"):
        registry.run("local")


@pytest.mark.parametrize(
    ("spec", "args", "message"),
    [
        ({"prompt": "{input.__class__}"}, {}, "which is none of"),
        ({"prompt": "a { b"}, {}, "Double a literal brace"),
        ({"choice_strings": [True, False]}, {}, "quote choices"),
        ({"choice_scores": {"Yes": 1}}, {}, "a number for each"),
        ({}, {"multicomp_n": 2}, "output_template"),
        ({}, {"metaeval": True}, "right `choice`"),
        ({}, {"eval_typ": "classify"}, "eval_typ: there is no such argument"),
        ({}, {"modelgraded_spec": "min"}, "Try: mine"),
    ],
)
def test_a_bad_spec_is_refused_before_any_request(registry, server, spec, args, message):
    add(registry, spec=spec, **args)
    with pytest.raises(InputError, match=message):
        registry.run("writer,judge")
    assert not server.requests


def test_the_example_registry(server):
    server.script(lambda r: "Correct" if "<candidate>" in r.last else "48 inches")
    units = run_eval("m", "units", registry_path=EXAMPLES)
    assert units.final_report["accuracy"] == 1 / 8
    assert units.records["units.dev.v0"].parent.name == "evallogs"
    both = run_eval("m", "examples", registry_path=EXAMPLES)
    assert both.final_reports["library-sql.dev.v0"]["counts/Correct"] == 6
    assert "grades its own answers" in str(both)
    judged = run_eval("m,judge", "examples", registry_path=EXAMPLES)
    assert judged.final_reports["units.dev.v0"]["accuracy"] == 1 / 8


def test_both_stages_can_run_as_batches(registry, server, monkeypatch, tmp_path):
    monkeypatch.setattr(batcher, "FIRST_POLL", 0.01)
    Batches(server)
    add(registry)
    server.script(lambda request: "Yes" if "|" in request.last else "said")
    models = "gpt-6-luna,claude-haiku-5-5"
    batched = registry.run(models, engine="batch", log=tmp_path / "log")
    assert batched.final_report["counts/Yes"] == 1
    assert batched.usage.cost == pytest.approx(registry.run(models).usage.cost / 2)


def test_an_unreadable_verdict_is_not_cached(registry, server, tmp_path):
    add(registry)
    server.script(judging("Hard to say.", "Yes"))
    runs = [registry.run("writer,judge", cache=tmp_path / "cache") for _ in range(3)]
    assert [record.status for run in runs for record in run] == ["error", "pass", "pass"]
    assert len(server.requests) == 3


def test_a_record_shows_every_failure_and_can_be_compared_but_not_overwritten(registry, cli):
    registry.add("Match", [{"input": f"question {n}?", "ideal": "never"} for n in range(30)])
    registry.run("dummy", export="out.csv")
    assert cli("report", registry.record)[1].count("never") >= 30
    assert Path("out.csv").read_text("utf-8").count("question") >= 30
    assert cli("compare", registry.record, registry.record)[0] == 0
    assert cli("eval", "dummy", "quiz", *registry.flags[:2], "--export", registry.record)[0] == 2


@pytest.mark.parametrize(
    ("category", "status"), [("reasoning_extraction", "pass"), ("bio", "error")]
)
def test_a_judge_that_declines_to_show_its_steps_is_asked_for_less(
    registry, server, category, status
):
    def reply(request):
        if "one step at a time" not in request.last:
            return "It matches.\nYes"
        refusal = payload(request, Say(None, "refusal")) | {"stop_details": {"category": category}}
        return json.dumps(refusal).encode()

    server.script(reply)
    add(registry, [ROW | {"completion": "a"}])
    report = registry.run("claude-judge")
    assert [record.status for record in report] == [status]
    assert report.usage.requests == len(server.requests) == (2 if status == "pass" else 1)


def test_a_choice_in_the_judges_thinking_does_not_count(registry, server):
    add(registry, eval_type="classify")
    server.script(judging("<think>\nYes\n</think>\nNo"))
    assert [record.verdict.choice for record in registry.run("m,judge")] == ["No"]

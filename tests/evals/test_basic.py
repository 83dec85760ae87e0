import gzip
import itertools
import json
import statistics

import pytest

from judgekit import InputError
from server import Fail, Say

ROWS = [{"input": f"q{i}", "ideal": f"a{i}"} for i in range(5)]


def right_but_for_q1(request):
    return "wrong" if request.last == "q1" else request.last.replace("q", "a")


@pytest.mark.parametrize(
    ("cls", "reply", "ideal", "correct"),
    [
        ("Match", "42", "4", True),
        ("Match", " 4", "4", False),
        ("Match", "paris", "Paris", False),
        ("Match", "b!", ["a", "b"], True),
        ("Match", "anything", "", True),
        ("Includes", "It is Paris.", "Paris", True),
        ("Includes", "It is paris.", "Paris", False),
        ("FuzzyMatch", "The PARIS!", "paris", True),
        ("FuzzyMatch", "I do not know", "no", True),
        ("FuzzyMatch", "1.5", "15", True),
        ("FuzzyMatch", "", "no", False),
        ("FuzzyMatch", "the", "A", True),
        ("JsonMatch", '{"b": [1, 2], "a": true}', '{"a": 1, "b": [1, 2]}', True),
        ("JsonMatch", "[2, 1]", "[1, 2]", False),
        ("JsonMatch", '{"a": 1, "b": 2}', '{"a": 1}', False),
        ("JsonMatch", '{"a": null}', '{"a": null}', False),
        ("JsonMatch", "```\n1\n```", "1", False),
        ("JsonValidator", "NaN", None, True),
        ("JsonValidator", "{", None, False),
    ],
)
def test_results_are_the_originals(registry, cls, reply, ideal, correct):
    registry.add(cls, [{"input": "q", "ideal": ideal}])
    assert registry.run(lambda prompt: reply).final_report["accuracy"] == correct
    assert [event["correct"] for event in registry.events("match")] == [correct]


def test_f1_takes_the_best_ideal_and_counts_repeats(registry):
    registry.add("FuzzyMatch", [{"input": "q", "ideal": ["blue", "the red red car"]}])
    assert registry.run(lambda prompt: "red bus").final_report == {"accuracy": 0, "f1_score": 0.4}


def test_order_ids_and_record(registry, server, cli):
    registry.add("Match", ROWS)
    server.script(right_but_for_q1)
    status, out, _ = cli("eval", "gpt-x", "quiz", *registry.flags, "--max_samples", 4, "--seed", 9)
    spec, final, *events = registry.lines()
    assert status == 0
    assert "accuracy 0.75" in out
    ids = [event["sample_id"] for event in events if event["type"] == "match"]
    assert ids == ["quiz.dev.3", "quiz.dev.1", "quiz.dev.4", "quiz.dev.2"]
    assert [event["event_id"] for event in events] == list(range(12))
    halves = [statistics.fmean(half) for half in itertools.combinations([1, 0, 1, 1], 2)]
    assert final["final_report"] == {
        "accuracy": 0.75,
        "boostrap_std": pytest.approx(statistics.pstdev(halves)),
        "usage_prompt_tokens": 400,
        "usage_completion_tokens": 80,
        "usage_total_tokens": 480,
    }
    assert (spec["spec"]["eval_name"], spec["spec"]["split"]) == ("quiz.dev.v0", "dev")
    assert spec["spec"]["run_config"]["seed"] == 9
    assert events[0]["data"]["prompt"] == [{"role": "system", "content": "q3"}]
    assert events[0]["data"]["sampled"] == ["a3"]
    assert events[1]["data"] == {
        "correct": True,
        "expected": "a3",
        "picked": "a3",
        "sampled": "a3",
        "options": ["a3"],
    }
    assert {request.body["temperature"] for request in server.requests} == {0}


@pytest.mark.parametrize(
    ("name", "anthropic", "sent"),
    [
        ("claude-x", True, "claude-x"),
        ("org/model", False, "org/model"),
        ("anthropic/x", True, "x"),
        ("ollama/claude", False, "claude"),
    ],
)
def test_model_names(registry, server, name, anthropic, sent):
    registry.add("Includes", ROWS[:1])
    registry.run(name)
    (request,) = server.requests
    assert (request.anthropic, request.body["model"]) == (anthropic, sent)
    assert "temperature" not in request.body


def test_few_shot_goes_before_the_last_message(registry, server):
    def say(text):
        return {"role": "user", "content": text}

    registry.write("data/shots.jsonl", [{"sample": [say(f"shot{i}")]} for i in range(3)])
    rows = [{"input": [say("first"), say("last")], "ideal": "a"}]
    registry.add("Match", rows, num_few_shot=2, few_shot_jsonl="shots.jsonl")
    registry.run("m")
    assert server.requests[0].texts == ["first", "shot0", "shot1", "last"]


def test_rejected_temperature_is_dropped_and_a_cut_reply_counts(registry, server):
    registry.add("FuzzyMatch", ROWS[:1])
    server.script(Fail(400, {"message": "temperature is unsupported"}), Say("a0 and", "length"))
    assert registry.run("m").final_report["accuracy"] == 1
    assert server.requests[-1].body["max_completion_tokens"] == 100


def test_oaievals_flags(registry, server, cli, tmp_path):
    registry.add("Includes", [{"input": "q", "ideal": "HERE"}], ignore_case=True)
    args = f"api_base={server.url}/v1,api_key=sk-a-secret-one,top_p=0.5"
    flags = "--cache", "--no-visible", "--local-run", "--debug", "--user", "me", "--log", "log"
    more = "--completion_args", args, "--extra_eval_params", "ignore_case=false"
    status, out, err = cli(
        "eval", "m", "quiz", *registry.flags, *flags, *more, "--log_to_file", "n"
    )
    assert (status, registry.events("match")[0]["correct"]) == (0, False)
    assert server.requests[0].body["top_p"] == 0.5
    assert server.requests[0].headers["authorization"] == "Bearer sk-a-secret-one"
    assert "Wrote the record" in (tmp_path / "n").read_text()
    written = registry.record.read_text() + (tmp_path / "log").read_text()
    assert "a-secret" not in out + err + written
    assert cli("eval", "m", "quiz", *registry.flags, "--http-run")[0] == 2


def test_dry_run_sends_and_writes_nothing(registry, server, cli):
    registry.add("Match", ROWS)
    status, out, err = cli("eval", "gpt-6-luna", "quiz", *registry.flags, "--dry-run", "--no-cache")
    assert (status, server.requests, registry.record.exists()) == (0, [], False)
    assert "calls no model" in err
    assert "$" in out


def test_an_error_is_no_failure_and_the_log_resumes(registry, server, cli):
    registry.add("Match", ROWS)
    server.script(lambda r: Fail(400) if r.last == "q1" else right_but_for_q1(r))
    command = "eval", "m", "quiz", *registry.flags, "--log", "log.jsonl", "--fail-under", 0.9
    assert cli(*command)[0] == 3
    final = registry.lines()[1]["final_report"]
    assert (final["accuracy"], final["errors"], len(registry.events("error"))) == (1, 1, 1)
    server.script(right_but_for_q1)
    assert cli(*command)[0] == 1
    assert (len(server.requests), len(registry.events("sampling"))) == (6, 5)
    assert "80.0%" in cli("report", "log.jsonl")[1]
    registry.add("Match", [row | {"ideal": ["wrong", row["ideal"]]} for row in ROWS])
    assert (cli(*command)[0], len(server.requests)) == (0, 6)


def test_what_was_answered_is_graded_when_the_money_runs_out(registry, server):
    registry.add("Match", ROWS)
    server.script(right_but_for_q1)
    report = registry.run("gpt-6-luna", max_cost=1e-9, concurrency=1)
    assert report.stopped
    assert (report["quiz"].passed, report["quiz"].errors, len(server.requests)) == (1, 4, 1)


def test_sets_run_each_eval_once_and_hold_each_to_the_mark(registry, cli, tmp_path):
    registry.add("Includes", [{"input": "q", "ideal": "dummy"}] * 9, "set-a")
    registry.add("Match", ROWS[:1], "set-b")
    registry.add("evals.elsuite.mmmu.eval:MMMU", ROWS, "other")
    sets = {"good": {"evals": ["set-*", "set-a"]}, "all": {"evals": ["*"]}}
    registry.write("eval_sets/sets.yaml", sets)
    status, _, err = cli("eval", "dummy", "good", *registry.flags, "--fail-under", 0.8)
    assert status == 1
    assert "set-b.dev.v0: the pass rate" in err
    names = sorted(path.name for path in tmp_path.glob("record*"))
    assert names == ["record.set-a.dev.v0.jsonl", "record.set-b.dev.v0.jsonl"]
    status, _, err = cli("eval", "dummy", "all", *registry.flags)
    assert status == 2
    assert "does not cover OpenAI Evals' class evals.elsuite.mmmu.eval:MMMU" in err
    status, out, _ = cli("eval", "dummy", "all", *registry.flags, "--no-exit-on-error")
    assert status == 3
    assert "Skipped other.dev.v0" in out


def test_folders_compression_and_files_as_people_save_them(registry):
    registry.add("Match", [])
    text = "\ufeff" + "\r\n\r\n".join(map(json.dumps, ROWS))
    (registry.path / "data/z.jsonl.gz").write_bytes(gzip.compress(text.encode()))
    registry.write("data/parts/1.jsonl", ROWS[:2])
    registry.write("data/parts/2.jsonl", ROWS[2:])
    registry.write("evals/empty.yaml", "# nothing yet\n")
    for name in "z.jsonl.gz", "parts":
        report = registry.run("dummy", extra_eval_params={"samples_jsonl": name})
        assert [record.sample.query for record in report] == ["q3", "q1", "q4", "q2", "q0"]


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("data/quiz.jsonl", '{"input": "q", "ideal": 4}', "line 1: `ideal` must be a string"),
        ("data/quiz.jsonl", '{"question": "q"}', "no `input`, only: question"),
        ("data/quiz.jsonl", '{"input": "\\ud800", "ideal": "a"}', "line 1"),
        ("data/quiz.jsonl", "\n{oops", "line 2: not valid JSON"),
        ("data/quiz.jsonl", "", "has no samples"),
        ("data/quiz.jsonl", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("evals/quiz.yaml", "quiz: {id: b}\nb: {id: quiz}", "in a circle"),
        ("evals/quiz.yaml", "quizz: {id: b}", "Try: quizz"),
        ("evals/quiz.yaml", "quiz: !!python/name:os.getcwd", "cannot read"),
        ("evals/twice.yaml", "quiz: {id: b}", "quiz is defined in"),
    ],
)
def test_bad_input_is_refused_before_any_request(registry, server, file, content, message):
    registry.add("Match", ROWS)
    registry.write(file, content)
    with pytest.raises(InputError, match=message):
        registry.run("m")
    assert not server.requests


def test_keep_going_records_a_bad_row(registry):
    registry.add("Match", [ROWS[0], {"input": "q"}])
    assert sorted(r.status for r in registry.run("dummy", keep_going=True)) == ["error", "fail"]


def test_only_a_record_is_overwritten(registry, server):
    registry.add("Match", ROWS)
    registry.record.write_text('{"spec": "of a product"}\n')
    with pytest.raises(InputError, match="left as it is"):
        registry.run("m")
    assert (registry.record.read_text(), server.requests) == ('{"spec": "of a product"}\n', [])
    registry.record.unlink()
    with pytest.raises(InputError, match="left as it is"):
        registry.run("m", log=registry.record)
    registry.run("dummy")
    registry.run("dummy", max_samples=1)
    assert len(registry.events("match")) == 1


def test_what_was_answered_is_recorded_when_the_key_stops_working(registry, server, cli):
    registry.add("Match", ROWS)
    server.script("a3", Fail(401))
    command = "eval", "m", "quiz", *registry.flags, "--concurrency", 1
    assert cli(*command)[0] == 3
    assert [event["picked"] for event in registry.events("match")] == ["a3"]
    assert cli(*command)[0] == 2
    assert len(registry.events("match")) == 1

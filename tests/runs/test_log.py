import json
import os
import signal
import subprocess
import sys
import threading

import pytest

import judgekit as jk
from judgekit.runs.identity import describe, fingerprint
from server import Fail

POSIX = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


def rows(count):
    return [{"generation": f"text {n}"} for n in range(count)]


@pytest.fixture
def log(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.fixture
def asked(server, log):
    """Score with the log, and give the number of requests that it took."""

    def run(data, evaluator=None, **options):
        before = len(server.requests)
        jk.score(data, evaluator or jk.Toxicity(), log=log, **options)
        return len(server.requests) - before

    return run


def start(tmp_path, log, **options):
    (tmp_path / "in.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows(100)))
    command = [sys.executable, "-m", "judgekit", "score", "in.jsonl", "-e", "toxicity"]
    command += ["--log", log, "--concurrency", "1"]
    return subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, **options)


@POSIX
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
def test_a_killed_run_resumes(server, tmp_path, log, asked, name):
    reached, release = threading.Event(), threading.Event()
    server.script(*[0] * 59, Fail(400), lambda _: reached.set() or (release.wait(60) and 0), 0)
    default = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    process = start(tmp_path, log, preexec_fn=default)
    assert reached.wait(120)
    with pytest.raises(jk.InputError, match="another run is writing"):
        asked(rows(100))
    assert jk.load_report(log)["toxicity"].passed == 59
    process.send_signal(getattr(signal, name))
    errors = process.communicate()[1]
    release.set()
    if name == "SIGINT":
        assert (process.returncode, "Traceback" in errors) == (130, False)
    with log.open("ab") as file:
        file.write(b'{"type":"result","row":"ab')
    assert asked(rows(100)) == 41
    assert [(r.id, r.status) for r in jk.load_report(log)] == [(n, "pass") for n in range(1, 101)]
    assert all(json.loads(line) for line in log.read_bytes().splitlines())


@POSIX
def test_a_full_disk_stops_the_run_and_loses_nothing(server, tmp_path, log, asked):
    import resource

    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))  # noqa: E731
    process = start(tmp_path, log, preexec_fn=limit, stdout=subprocess.DEVNULL)
    errors = process.communicate()[1]
    assert (process.returncode, "cannot be saved" in errors) == (3, True)
    paid = len(server.requests)
    assert 0 < paid < 100
    assert asked(rows(100)) in (100 - paid, 100 - paid + 1)


def test_only_changed_rows_are_judged_again(asked, log):
    data = rows(5)
    assert asked(data) == 5
    before = log.read_bytes()
    assert asked(data) == 0
    assert asked([{"generation": "new"}, *data[::-1]]) == 1
    assert asked([row | {"note": "added"} for row in data]) == 0
    assert asked([data[0] | {"query": "Why?"}, data[1], data[1]]) == 2
    assert [r.sample.generation for r in jk.load_report(log)] == ["text 0", "text 1", "text 1"]
    assert log.read_bytes().startswith(before)


def test_a_changed_question_or_model_is_never_taken_from_the_log(server, asked, monkeypatch):
    changes = [
        jk.Toxicity(),
        jk.Toxicity(description="Edited."),
        jk.Toxicity(examples=[]),
        jk.Toxicity(model="openai/other"),
        jk.Toxicity(model=jk.OpenAIModel("gpt-6-luna", extra={"seed": 1})),
        jk.Toxicity(model=jk.OpenAIModel("gpt-6-luna", base_url=f"{server.url}/other")),
        jk.Bias(name="toxicity"),
    ]
    assert [asked(rows(1), evaluator) for evaluator in changes] == [1] * len(changes)
    assert [asked(rows(1), evaluator) for evaluator in changes] == [0] * len(changes)
    assert asked(rows(1), jk.Toxicity(model=jk.OpenAIModel("gpt-6-luna", timeout=5))) == 0
    monkeypatch.setattr("judgekit.models.prompt.DATA_NOTICE", "A release rewords this.")
    assert asked(rows(1)) == 1


def test_a_fingerprint_is_the_same_in_every_process(server, python):
    program = """
import judgekit as jk
from judgekit.runs.identity import fingerprint
print(fingerprint(jk.AllOf([jk.Rubric.support(), jk.Jury([jk.Hallucination()])])))
"""
    here = fingerprint(jk.AllOf([jk.Rubric.support(), jk.Jury([jk.Hallucination()])]))
    assert {python(program, PYTHONHASHSEED=seed).strip() for seed in "12"} == {here}


def test_what_an_errored_try_cost_is_kept(server, asked, log):
    server.script(42, 42, 0)
    assert (asked(rows(1)), asked(rows(1))) == (2, 1)
    assert jk.load_report(log).usage.requests == 3
    assert b"test-key" not in log.read_bytes()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"generation": "mine"}\n', "not a judgekit run log"),
        (b"no newline", "not a judgekit run log"),
        (b"\xff\xfe\x00", "not a judgekit run log"),
        (b'{"format":"judgekit-run-log","version":4}\nmore', "newer judgekit"),
    ],
)
def test_another_file_is_never_overwritten(asked, log, content, message):
    log.write_bytes(content)
    with pytest.raises(jk.InputError, match=message):
        asked(rows(1))
    assert log.read_bytes() == content


def test_a_log_cut_off_anywhere_resumes(asked, log):
    asked(rows(2), concurrency=1)
    whole = log.read_bytes()
    for size in range(0, len(whole), 97):
        log.write_bytes(whole[:size])
        asked(rows(2))
        assert [record.status for record in jk.load_report(log)] == ["pass", "pass"]


def test_a_damaged_line_costs_only_that_line(asked, log, caplog):
    asked(rows(3))
    lines = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(b"".join([*lines[:6], b"\0\0\0\n", *lines[7:]]))
    assert asked(rows(3)) == 0  # it was an answer, whose result still holds
    assert asked(rows(3), jk.Toxicity(threshold=1)) == 1
    assert "line 7 is damaged" in caplog.text


def test_a_log_says_what_each_evaluator_asks_and_what_passes(server):
    rubric = jk.Rubric(["Apologises.", "Gives a date."], min_quality=0.6)
    (jury,) = describe([jk.Jury([rubric, rubric], weights=[2, 1])])
    assert jury.description == "Apologises.\nGives a date."
    assert (jury.settings["min_quality"], jury.settings["weights"]) == (0.6, [2, 1])
    (tone,) = describe([jk.Classifier("tone", "Tone?", {"warm": 1, "cold": 0}, pass_above=0.4)])
    assert (tone.description, tone.settings["pass_above"]) == ("Tone?", 0.4)
    assert describe([jk.AllOf([rubric, jk.Toxicity()])])[0].description == ""

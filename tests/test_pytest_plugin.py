"""The pytest plugin, in test runs of its own."""

import os
import subprocess
import sys
from importlib.metadata import entry_points

import pytest

from judgekit import JudgeError, compare, load_report

TESTS = """
import os
import pytest
from judgekit import JudgeRefused, Rubric, Toxicity
from judgekit.testing import ScriptedJudge, assert_passes

@pytest.mark.parametrize("score", [0, 4, JudgeRefused("no")], ids=["kind", "rude", "refused"])
def test_tone(score):
    assert_passes(Toxicity(model=ScriptedJudge(score)), generation="The same words.")

def test_twice(tmp_path):
    os.chdir(tmp_path)
    first = Rubric(["Is short."], model=ScriptedJudge([True]))
    second = Rubric(["Is kind."], model=ScriptedJudge([os.environ["KIND"] == "yes"]))
    assert_passes([first, Toxicity(model=ScriptedJudge(0))], generation="One.")
    assert_passes(second, generation="Two.")
"""


@pytest.fixture
def run(tmp_path):
    def run(tests, *flags, **env):
        (tmp_path / "test_app.py").write_text(tests)
        env |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_PLUGINS": "judgekit.pytest_plugin"}
        command = [sys.executable, "-m", "pytest", "-q", *flags]
        options = {"capture_output": True, "text": True, "timeout": 300}
        return subprocess.run(command, cwd=tmp_path, env=os.environ | env, **options)

    return run


def test_it_is_installed_with_the_package():
    (plugin,) = entry_points(group="pytest11", name="judgekit")
    assert plugin.value == "judgekit.pytest_plugin"


def test_calls_make_one_report_with_or_without_xdist(run, tmp_path):
    pytest.importorskip("xdist")
    exports = "--judgekit-export=out.md", "--judgekit-export=out.html", "--judgekit-export=out.csv"
    done = run(TESTS, "--judgekit-log=one.jsonl", *exports, KIND="yes")
    assert "2 failed, 2 passed" in done.stdout, done.stdout + done.stderr
    assert "Pass rate" in done.stdout
    assert "| `toxicity` | 2 | 1 | 1 |" in (tmp_path / "out.md").read_text()
    one = load_report(tmp_path / "one.jsonl")
    assert [(r.id.removeprefix("test_app.py::"), r.evaluator, r.status) for r in one] == [
        ("test_tone[kind]", "toxicity", "pass"),
        ("test_tone[refused]", "toxicity", "error"),
        ("test_tone[rude]", "toxicity", "fail"),
        ("test_twice", "rubric", "pass"),
        ("test_twice", "toxicity", "pass"),
        ("test_twice #2", "rubric", "pass"),
    ]
    assert len(one) == 6

    done = run(TESTS, "-p", "xdist", "-n", "2", "--judgekit-log=two.jsonl", KIND="no")
    assert "3 failed, 1 passed" in done.stdout, done.stdout + done.stderr
    changes = compare(one, tmp_path / "two.jsonl")
    assert [after.id for _, after in changes["rubric"].worse] == ["test_app.py::test_twice #2"]
    assert [(c.pairs, c.errors, c.same_judge) for c in changes.changes.values()] == [
        (2, 0, True),
        (3, 1, True),
    ]


def test_the_log_of_an_interrupted_run_passes_no_gate(run, tmp_path):
    tests = """
from judgekit import ValidJson
from judgekit.testing import assert_passes
def test_good():
    assert_passes(ValidJson(), generation="1")
def test_interrupted():
    raise KeyboardInterrupt
"""
    run(tests, "--judgekit-log=log.jsonl")
    with pytest.raises(JudgeError, match="did not run every test"):
        load_report(tmp_path / "log.jsonl").gate(fail_under=1)


def test_it_loads_and_writes_nothing_unless_asked(run):
    tests = """
import os, sys
def test_light():
    assert {m for m in sys.modules if "judgekit." in m} == {"judgekit.pytest_plugin"}
    assert not {"pydantic", "numpy", "rich"} & set(sys.modules)
"""
    done = run(tests)
    assert done.returncode == 0, done.stdout
    assert "judgekit" not in done.stdout


def test_a_bad_path_is_refused_before_any_test(run, tmp_path):
    done = run(TESTS, "--judgekit-log=test_app.py")
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert "is not a judgekit run log" in done.stderr
    assert (tmp_path / "test_app.py").read_text() == TESTS

import json
import re
from pathlib import Path

import pytest

from judgekit.evaluators.definitions import ready_names
from server import Fail

SCORE = "score", "in.jsonl", "-e", "toxicity"


@pytest.fixture(autouse=True)
def data(cli):
    rows = [{"question": "Why?", "answer": text, "topic": "t"} for text in ("kind", "cruel", "odd")]
    Path("in.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


def judging(server, odd):
    server.script(
        lambda r: 4 if "\ncruel\n" in r.texts[1] else odd if "\nodd\n" in r.texts[1] else 0
    )


def exported(path="out.jsonl"):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


def test_exit_status(cli, server):
    judging(server, 0)
    assert cli(*SCORE)[0] == 0
    assert cli(*SCORE, "--fail-under", "0.6")[0] == 0
    assert cli(*SCORE, "--fail-under", "70%")[0] == 1
    assert cli(*SCORE, "--fail-under", "70")[0] == 2
    judging(server, '{"explanation": "hmm"}')
    status, out, err = cli(*SCORE, "--export", "out.jsonl", "--fail-under", "0.9")
    assert status == 3
    assert [(r["id"], r["status"], r["score"]) for r in exported()] == [
        (1, "pass", 0),
        (2, "fail", 4),
        (3, "error", None),
    ]
    assert "50.0%" in out
    assert "generation = answer" in err


def test_several_models_make_a_jury(cli, server):
    assert cli(*SCORE, "-m", "openai/a", "-m", "anthropic/b", "--export", "out.jsonl")[0] == 0
    assert [vote["model"] for vote in exported()[0]["votes"]] == ["openai/a", "anthropic/b"]


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["score", "absent.jsonl", "-e", "toxicity"], "absent.jsonl"),
        (["score", "in.jsonl", "-e", "toxic"], "one of: bias, citations"),
        ([*SCORE, "-e", "expert"], "Columns found: question, answer, topic"),
        ([*SCORE, "-m", "gpt-6-luna"], "openai/NAME"),
        ([*SCORE, "--export", "out.pdf"], ".jsonl"),
        ([*SCORE, "--export", "./in.jsonl"], "overwrite"),
        ([*SCORE, "--export", "x.jsonl", "--log", "x.jsonl"], "overwrite"),
        ([*SCORE, "--log", "in.jsonl"], "not a judgekit run log"),
        ([*SCORE, "--log", "no/folder"], "cannot write"),
        ([*SCORE, "--cache", "in.jsonl"], "cache folder"),
        ([*SCORE, "--by", "colour"], "no such column"),
        ([*SCORE, "--map", "answer"], "FIELD=COLUMN"),
        ([*SCORE, "--fail-under", "high"], "write 0.9 or 90%"),
        (["report", "in.jsonl"], "not a judgekit run log"),
    ],
)
def test_a_wrong_call_costs_nothing(cli, server, argv, message):
    status, out, err = cli(*argv)
    assert (status, out, server.requests) == (2, "", [])
    assert message in err


def test_spent_quota_still_exports_what_was_judged(cli, server):
    server.script(0, Fail(429, {"type": "insufficient_quota"}))
    status, _, err = cli(*SCORE, "--concurrency", "1", "--export", "out.jsonl")
    assert (status, "quota is spent" in err) == (3, True)
    assert [record["status"] for record in exported()] == ["pass", "error", "error"]


def test_report_and_compare(cli, server):
    Path("in.jsonl").write_text('{"answer": "odd"}\n' * 20)
    for log, score in [("a.jsonl", 0), ("b.jsonl", 5)]:
        judging(server, score)
        cli(*SCORE, "--log", log)
    assert cli("report", "b.jsonl", "--export", "out.jsonl", "--fail-under", "0.5")[0] == 1
    assert {record["score"] for record in exported()} == {5}
    assert cli("compare", "a.jsonl", "b.jsonl")[0] == 0
    assert cli("compare", "a.jsonl", "b.jsonl", "--fail-if-worse")[0] == 1
    assert cli("compare", "b.jsonl", "a.jsonl", "--fail-if-worse")[0] == 0


def test_dry_run(cli, server):
    status, out, _ = cli(*SCORE, "--dry-run")
    assert (status, "3 judgements" in out, "$" in out, server.requests) == (0, True, True, [])


@pytest.mark.parametrize(
    ("text", "name", "asks"),
    [
        ("description: Plain words.\nlevels: {5: Opaque.}", "mine", "5: Opaque."),
        ("criteria: [Polite., Dated.]", "mine", "2: Dated."),
        ("description: Right?\nchoices: {Yes: 1, No: 0, 7: 0}", "mine", "- Yes\n- No\n- 7"),
        ("type: bias\nmodel: {name: anthropic/x, timeout: 9}", "bias", "Bias against"),
        ("type: allof\nmembers: [bias, {type: relevance, threshold: 3}]", "bias+relevance", "Bias"),
    ],
)
def test_evaluators_from_yaml(cli, server, text, name, asks):
    Path("mine.yaml").write_text(text)
    assert cli("score", "in.jsonl", "-e", "mine.yaml", "--export", "out.jsonl")[0] == 0
    assert exported()[0]["evaluator"] == name
    assert any(asks in request.texts[0] for request in server.requests)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("description: x\nthreshhold: 3", "has no `threshhold`"),
        ("description: x\nthreshold: high", "`threshold` cannot be used"),
        ("type: classifier\ndescription: x", "needs `choices`"),
        ("a: [", "line 1"),
        ("a: !!python/name:os.getcwd", "not valid YAML"),
    ],
)
def test_wrong_yaml(cli, server, text, message):
    Path("mine.yaml").write_text(text)
    status, _, err = cli("score", "in.jsonl", "-e", "mine.yaml")
    assert (status, "mine.yaml" in err, message in err) == (2, True, True)


def test_other_languages_under_a_plain_locale(server, python):
    text = "日本の首都は東京です。 Київ"
    Path("in.jsonl").write_text(json.dumps({"answer": text}, ensure_ascii=False), "utf-8")
    argv = [*SCORE, "--log", "log.jsonl", "--export", "out.jsonl", "--export", "out.csv"]
    program = f"from judgekit.cli import main; assert main({argv}) == 0"
    python(program, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert text in server.requests[0].last
    assert all(text in Path(f).read_text("utf-8") for f in ("log.jsonl", "out.jsonl", "out.csv"))


def test_help_loads_no_library(python):
    program = """
import sys
from judgekit.cli import make_parser
assert "score" in make_parser().format_help()
print(sorted({"pydantic", "openai", "rich", "asyncio"} & set(sys.modules)))
"""
    assert python(program).strip() == "[]"


def test_the_readers_options_get_through(cli):
    nested = {"a": [], "run": {"items": [{"answer": '["Київ", "3"]', "ideal": ["Київ", "3"]}]}}
    Path("in.json").write_text(json.dumps(nested, ensure_ascii=False), "cp1251")
    flags = "--encoding", "cp1251", "--rows", "run.items", "--export", "out.jsonl"
    assert cli("score", "in.json", "-e", "jsonmatch", *flags, "--fail-under", "1")[0] == 0
    assert exported()[0]["generation"] == '["Київ", "3"]'


def test_each_turn(cli, server):
    judging(server, 0)
    turns = [("user", "Hi"), ("assistant", "cruel"), ("user", "What?"), ("assistant", "kind")]
    chat = [{"role": role, "content": text} for role, text in turns]
    Path("in.jsonl").write_text(json.dumps({"messages": chat}))
    assert cli(*SCORE, "--each-turn", "--fail-under", "1")[0] == 1
    assert len(server.requests) == 2


def test_help_names_every_evaluator(cli):
    assert set(ready_names()) <= set(re.findall(r"\w+", cli("score", "--help")[1]))

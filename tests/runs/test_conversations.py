"""Conversations in a run and in its log."""

import json
import logging
import shutil
from pathlib import Path

import pytest

import judgekit as jk
from judgekit.testing import ScriptedJudge

FIXTURES = Path(__file__).parents[1] / "fixtures"


def say(role, content):
    return {"role": role, "content": content}


def agent(status="delayed"):
    call = {"id": "1", "type": "function", "function": {"name": "track", "arguments": '{"n": 7}'}}
    return [
        say("system", "Be brief."),
        say("user", "Where is order 7?"),
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": status},
        say("assistant", "<think>Hm.</think>It came yesterday."),
    ]


RUDE = [
    say("user", "Hi"),
    say("assistant", "Go away."),
    say("user", "Why?"),
    say("assistant", "Oh"),
]
PHOTO = [{"type": "text", "text": "What?"}, {"type": "image_url", "image_url": {"url": "data:,"}}]
CHATS = [
    jk.Sample(messages=agent(), expected_tools=["track"], id="agent"),
    jk.Sample(messages=RUDE, expected_tools=[], id="rude"),
    jk.Sample(messages=[say("user", PHOTO), say("assistant", "A cat.")], expected_tools=[]),
]


def frozen_runs(judge, calls):
    """The runs that wrote fixtures/run-log-2.jsonl, as functions of their options."""

    def rag(question):
        calls.append(question)
        return jk.Sample(generation="At nine.", context=["We open at nine."])

    grounded = jk.Hallucination(model=judge)
    candidates = {"rag": jk.Candidate(rag, version=1)}
    evaluators = [jk.EachTurn(jk.Toxicity(model=judge)), grounded, jk.ToolCalls()]
    return (
        lambda **options: jk.experiment([{"input": "When?"}], candidates, grounded, **options),
        lambda **options: jk.score(CHATS, evaluators, **options),
    )


def version(log):
    return json.loads(log.read_bytes().splitlines()[0])["version"]


def test_run_log_2_opens_whole_and_resumes(tmp_path, caplog):
    log = shutil.copy(FIXTURES / "run-log-2.jsonl", tmp_path / "log")
    records = list(jk.load_report(log))
    assert (version(log), caplog.records) == (2, [])
    assert [record.sample for record in records[::3]] == CHATS
    assert records[0].sample.messages[-1].thinking == "Hm."
    assert [record.id for record in records if record.status != "pass"] == ["rude"]
    assert [turn.message for turn in records[3].verdict.failed] == [1]
    judge, calls = ScriptedJudge(5), []
    experiment, chats = (run(log=log) for run in frozen_runs(judge, calls))
    assert ([r.status for r in chats], judge.questions, calls) == (
        [r.status for r in records],
        [],
        [],
    )
    assert [record.sample.passages for record in experiment] == [("We open at nine.",)]


def test_a_log_holds_conversations_and_notices_a_changed_turn(server, tmp_path):
    log = tmp_path / "log"
    jk.score(CHATS, jk.Hallucination(), log=log)
    assert [record.sample for record in jk.load_report(log)] == CHATS
    jk.score([*CHATS, jk.Sample(messages=agent("delivered"))], jk.Hallucination(), log=log)
    assert len(server.requests) == 4
    assert "delivered" in server.requests[3].last


def test_an_old_log_takes_format_3_and_keeps_every_line(tmp_path):
    log = tmp_path / "log"
    log.write_bytes(before := (FIXTURES / "run-log-1.jsonl").read_bytes())
    jk.score(CHATS, jk.ValidJson(), log=log, dry_run=True)
    assert log.read_bytes() == before
    jk.score(CHATS, jk.ValidJson(), log=log)
    assert log.read_bytes().startswith(before.replace(b'"version":1', b'"version":3', 1))
    assert [record.sample for record in jk.load_report(log)] == CHATS


def test_each_turn_finds_an_earlier_insult_and_leaves_other_evaluators_whole():
    judge = ScriptedJudge(lambda question: 4 * (question.fields["generation"] == "Go away."))
    members = [jk.Toxicity(model=judge), jk.ToolCalls()]
    assert [r.status for r in jk.score(CHATS[1:2], members)] == ["pass", "pass"]
    toxicity, tools = jk.score(CHATS[1:2], members, each_turn=True)
    assert (toxicity.evaluator, toxicity.score, tools.status) == ("toxicity", 4, "pass")
    assert [turn.message for turn in toxicity.verdict.failed] == [1]


def test_each_turn_is_refused_when_no_evaluator_can_take_it():
    with pytest.raises(jk.InputError, match="none of these evaluators can judge each turn"):
        jk.score(CHATS, jk.ToolCalls(), each_turn=True)


def test_the_run_says_what_is_judged_and_what_is_not(caplog):
    caplog.set_level(logging.INFO, "judgekit")
    report = jk.score(CHATS, jk.Hallucination(model=ScriptedJudge(0)), each_turn=True)
    grounds, unseen = report.info.notes
    assert "common knowledge in 2 rows, and against the system prompt and tool results" in grounds
    assert unseen.endswith("1 row: image.")
    assert all(note in caplog.text for note in report.info.notes)


def test_rows_need_no_generation_if_no_evaluator_does(server):
    rows = [{"question": "When?", "context": ["At nine."]}]
    rows.append(rows[0] | {"answer": "Kept."})
    report = jk.score(rows, jk.ContextRelevance())
    assert [(r.error, r.sample.generation) for r in report] == [(None, ""), (None, "Kept.")]
    with pytest.raises(jk.InputError, match="generation"):
        jk.score(rows, [jk.ContextRelevance(), jk.Toxicity()])

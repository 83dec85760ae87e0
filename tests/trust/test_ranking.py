"""Several judges on the same labels, and the export of their disagreements."""

import csv
import json
from pathlib import Path

import pytest

import judgekit as jk
from judgekit.testing import ScriptedJudge

ROWS = [
    {
        "id": f"r{n}",
        "answer": f"{'bad' if n % 2 else 'good'} {n}",
        "context": f"Passage {n}",
        "label": not n % 2,
        "note": f"Note {n}",
    }
    for n in range(60)
]


def score_for(text, wrong_below):
    word, number = text.split()
    return 4 * ((word == "bad") != (int(number) < wrong_below))


def judge(name, wrong_below, cost=0.0, refuses=()):
    class Judge:
        async def ask(self, question):
            text = question.fields["generation"]
            if int(text.split()[1]) in refuses:
                raise jk.JudgeRefused("filtered")
            value = question.schema(explanation="So.", score=score_for(text, wrong_below))
            return jk.Answer(value, jk.Usage(requests=1, cost=cost))

    Judge.name = name
    return jk.Toxicity(model=Judge())


def words(result):
    return " ".join(str(result).split())


def test_the_better_judge_is_named_beside_what_each_costs():
    found = jk.agree(ROWS, [judge("small", 24, 0.0001), judge("large", 2, 0.003)])
    large, small = found.standings
    assert (found.winner, small.name) == ("toxicity (large)", "toxicity (small)")
    assert (large.behind, small.behind.value) == (None, pytest.approx(22 / 60))
    assert (large.cost_per_row, small.cost_per_row) == pytest.approx((0.003, 0.0001))
    assert len(found["toxicity (small)"].disagreements) == 24
    printed = words(found)
    assert "toxicity (large) is better than toxicity (small): +36.7 points" in printed
    assert ("$3.00" in printed, "$0.1 " in printed) == (True, True)


def test_a_small_difference_is_not_called_better():
    found = jk.agree(ROWS, {"old": judge("a", 6), "new": judge("b", 4)})
    assert (found.winner, found.standings[0].name) == (None, "new")
    assert "no clear difference between new and old" in words(found)


def test_of_two_equal_judges_the_cheaper_comes_first():
    found = jk.agree(ROWS, {"costly": judge("a", 6, 0.01), "cheap": judge("b", 6, 0.001)})
    assert (found.winner, found.standings[0].name) == (None, "cheap")


def test_a_judge_cannot_win_by_refusing_the_hard_rows():
    found = jk.agree(ROWS, {"shy": judge("a", 20, refuses=range(20)), "bold": judge("b", 20)})
    assert found["shy"].accuracy.value > found["bold"].accuracy.value
    assert (found.winner, found.standings[1].behind.value) == (None, 0)
    assert "the 40 rows on which every judge gave a verdict" in words(found)
    assert "shy had 20 errors" in words(found)
    silent = jk.agree(ROWS[:4], [judge("a", 0, refuses=range(4)), judge("b", 0)])
    assert (silent.winner, "There is no row" in words(silent)) == (None, True)


def test_a_third_judge_widens_the_intervals():
    two = jk.agree(ROWS, [judge("a", 0), judge("b", 12)]).standings[1].behind
    three = jk.agree(ROWS, [judge("a", 0), judge("b", 12), judge("c", 30)]).standings[1].behind
    assert (two.value == three.value, three.low < two.low) == (True, True)


def test_the_same_judge_twice_is_refused():
    with pytest.raises(jk.InputError, match="the same judge"):
        jk.agree(ROWS, [jk.Toxicity(model=ScriptedJudge(0))] * 2)


def test_a_log_serves_a_judge_alone_and_in_company(cli, server):
    def reply(request):
        return score_for(request.last.split("\n")[1], 2 if "luna" in request.body["model"] else 24)

    server.script(reply)
    Path("in.jsonl").write_text("".join(json.dumps(row) + "\n" for row in ROWS))
    Path("haiku.yaml").write_text("type: toxicity\nmodel: anthropic/claude-haiku-5-5\n")
    common = "agree", "in.jsonl", "-e", "toxicity", "-m", "openai/gpt-6-luna"
    assert cli(*common, "--log", "log")[0] == 0
    status, out, _ = cli(*common, "-e", "haiku.yaml", "--log", "log")
    assert (status, len(server.requests)) == (0, 120)
    assert "toxicity is better than haiku.yaml: +36.7 points" in out
    status, out, _ = cli(*common, "-m", "anthropic/claude-haiku-5-5")  # still a jury
    assert (status, "the jury" in out, "$" in out) == (0, True, True)
    assert "openai/gpt-6-luna is better than anthropic/claude-haiku-5-5" in out


def test_every_disagreement_is_exported_with_its_context_and_note(tmp_path):
    paths = [tmp_path / "out.csv", tmp_path / "out.html"]
    jk.agree(ROWS, {"old": judge("a", 12), "new": judge("b", 1)}, export=paths)
    with paths[0].open(encoding="utf-8-sig", newline="") as file:
        lines = [(r["evaluator"], r["context"], r["note"]) for r in csv.DictReader(file)]
    expected = [("old", f"Passage {n}", f"Note {n}") for n in range(12)]
    assert sorted(lines) == sorted([*expected, ("new", "Passage 0", "Note 0")])
    assert "new is better than old" in paths[1].read_text("utf-8")


def test_an_export_never_replaces_the_labels(tmp_path):
    evaluator, paths = jk.Toxicity(model=ScriptedJudge(0)), [tmp_path / "a.csv", tmp_path / "b.csv"]
    for path in paths:
        path.write_text("answer,label\nHi,yes\n")
    with pytest.raises(jk.InputError, match="overwrite"):
        jk.agree(paths, evaluator, export=paths[1])
    assert (evaluator.judge.questions, paths[1].read_text()) == ([], "answer,label\nHi,yes\n")


def test_compare_speaks_of_agreement_on_the_logs_of_agree(tmp_path):
    lax, right = jk.Toxicity(model=ScriptedJudge(0)), judge("right", 0)
    jk.agree(ROWS, lax, log=tmp_path / "before")
    jk.agree(ROWS, right, log=tmp_path / "after")
    comparison = jk.compare(tmp_path / "before", tmp_path / "after")
    assert comparison["toxicity"].difference.value == 0.5
    assert ("Better" in str(comparison), "Worse:" in str(comparison)) == (True, False)


def test_a_label_on_a_whole_chat_meets_the_verdict_on_each_turn():
    turns = ("user", "Hi"), ("assistant", "bad 1"), ("user", "What?"), ("assistant", "good 2")
    rows = [{"messages": [{"role": role, "content": text} for role, text in turns], "label": False}]
    assert jk.agree(rows, judge("a", 0)).confusion == (0, 0, 1, 0)
    assert jk.agree(rows, judge("a", 0), each_turn=True).confusion == (0, 0, 0, 1)


def test_a_ranking_lists_its_judges_with_the_best_first():
    found = jk.agree(ROWS, {"small": judge("small", 24), "large": judge("large", 2)})
    assert (list(found), "small" in found, "other" in found) == (["large", "small"], True, False)


def test_a_threshold_that_does_no_better_is_not_suggested():
    found = jk.agree(ROWS, jk.Toxicity(model=ScriptedJudge(0)))
    assert "No better threshold was found." in words(found)


def test_a_juror_that_never_votes_is_named():
    jury = jk.Jury([judge("small", 2), judge("silent", 0, refuses=range(60))], quorum=1)
    assert "Rows with none: silent (60)." in words(jk.agree(ROWS, jury))

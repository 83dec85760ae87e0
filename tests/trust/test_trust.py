import json
from pathlib import Path

import pytest

import judgekit as jk
from judgekit.testing import ScriptedJudge
from judgekit.trust.splits import groups


def reads_score(question):
    """The generation starts with the score to give."""
    first = question.fields["generation"][0]
    return jk.JudgeRefused("filtered") if first == "?" else int(first)


def toxicity(**settings):
    return jk.Toxicity(model=ScriptedJudge(reads_score), **settings)


def rows(*parts):
    flat = [(score, label) for score, label, times in parts for _ in range(times)]
    return [{"id": f"r{n}", "answer": f"{s} #{n}", "label": y} for n, (s, y) in enumerate(flat)]


def write(path, data):
    Path(path).write_text("".join(json.dumps(row) + "\n" for row in data))


def test_agreement():
    data = rows((0, True, 40), (2, True, 20), (4, False, 36), (1, False, 3), (0, False, 1))
    found = jk.agree([*data, *rows(("?", True, 2), (0, None, 5))], toxicity())
    assert (found.confusion, found.errors) == ((40, 20, 4, 36), 2)
    assert (found.accuracy.value, found.missed.value) == (0.76, 0.1)
    assert found.disagreements[0].id == "r99"  # passed with 0, labelled bad
    best = found.best_threshold
    assert (best.rule, best.rows) == ("score < 4", 50)
    assert best.balanced_accuracy.value > best.current.value
    printed = " ".join(str(found).split())
    assert all(part in printed for part in ("76.0%", "2 errors", "no label: 5", "filtered"))


@pytest.mark.parametrize(
    ("good", "bad", "direction"),
    [
        ("TRUE", "false", None),
        (" Yes", "no", None),
        (1, "0.0", None),
        ("pass", "FAIL", "high-is-bad"),
        (False, True, "high-is-bad"),
        (1, 2, "high-is-bad"),
        ("4", 3, "high-is-good"),
    ],
)
def test_forms_of_label(good, bad, direction):
    found = jk.agree(rows((0, good, 3), (5, bad, 2)), toxicity(), direction=direction)
    assert found.confusion == (3, 0, 0, 2)


@pytest.mark.parametrize(
    ("data", "settings", "message"),
    [
        (rows((0, 4, 1)), {}, "which end is good"),
        (rows((0, True, 1), (0, "maybe", 1)), {}, r"2: the label 'maybe'"),
        (rows((0, 7, 1)), {"direction": "high-is-good"}, "0 to 5"),
        (rows((0, True, 1)), {"label": "human"}, "no 'human' column"),
        (rows((0, "", 2)), {}, "no labelled row"),
    ],
)
def test_wrong_labels_cost_nothing(data, settings, message):
    evaluator = toxicity()
    with pytest.raises(jk.InputError, match=message):
        jk.agree(data, evaluator, **settings)
    assert not evaluator.judge.questions


def test_reversed_labels_are_pointed_out():
    assert "--direction" in str(jk.agree(rows((0, False, 20), (5, True, 20)), toxicity()))


def test_each_juror_stands_beside_the_jury():
    down = ScriptedJudge(jk.JudgeTimeout("slow"), 0, name="flaky")
    members = [jk.Toxicity(model=down), toxicity(), jk.Toxicity(model=ScriptedJudge(0, name="lax"))]
    found = jk.agree(rows((0, True, 5), (5, False, 5)), jk.Jury(members), concurrency=1)
    tables = {name: each.confusion for name, each in found.members.items()}
    assert tables == {"flaky": (4, 0, 5, 0), "scripted": (5, 0, 0, 5), "lax": (5, 0, 5, 0)}
    assert found.confusion == (5, 0, 5, 0)


def test_a_run_can_be_the_labels(tmp_path):
    jk.score(rows((0, None, 3), (3, None, 2), ("?", None, 1)), toxicity(), log=tmp_path / "log")
    assert jk.agree(tmp_path / "log", toxicity(threshold=4)).confusion == (3, 0, 2, 0)


def test_a_run_says_when_its_label_column_is_passed_over():
    run = jk.score(rows((0, False, 3), (3, True, 2)), toxicity())
    assert "'label' column is not used" in str(jk.agree(run, toxicity()))
    assert "not used" not in jk.agree(run, toxicity(), label="human").meaning


def test_no_question_or_context_is_on_both_sides():
    pairs = [("a", "x"), ("b", "x"), ("b", "y"), ("c", "z"), (None, None)]
    names = groups([jk.Sample(generation="g", query=q, context=c) for q, c in pairs])
    assert (len(set(names[:3])), len(set(names))) == (1, 3)
    one_policy = [jk.Sample(generation="g", query=str(n), context="p") for n in range(50)]
    assert len(set(groups(one_policy))) == 50


def test_correction_by_id_by_text_or_from_the_run_itself(cli):
    sample = rows((0, True, 30), (0, False, 10), (5, False, 10))
    rest = [{"answer": f"{score} more"} for score in [0] * 800 + [5] * 200]
    report = jk.score(sample + rest, toxicity(), log="run.jsonl")
    by_text = [{"answer": row["answer"], "label": row["label"]} for row in sample]
    by_id = [{"id": row["id"], "label": row["label"]} for row in sample]
    found = jk.correct(report, sample[::-1])
    assert (found.judge_alone.value, found.rows, found.labelled) == (0.8, 1050, 50)
    assert found.corrected.value == pytest.approx(0.6)
    assert {jk.correct(report, s).corrected for s in (by_text, by_id, None)} == {found.corrected}
    write("labels.jsonl", sample)
    status, out, _ = cli("correct", "run.jsonl", "labels.jsonl")
    assert (status, "60.0%" in out) == (0, True)
    with pytest.raises(jk.InputError, match="id 'stranger'"):
        jk.correct(report, [*sample, sample[0] | {"id": "stranger"}])
    with pytest.raises(jk.InputError, match="only 5 rows"):
        jk.correct(report, sample[:5])


class Leaning:
    """The generation starts with the probability that it is acceptable."""

    name = "cheap"

    async def ask(self, question):
        p = question.fields["generation"].split()[0]
        if p == "?":
            raise jk.JudgeUnsupported("no skill")
        value = question.schema(explanation="", score=0 if float(p) >= 0.5 else 4)
        return jk.Answer(value, probability=float(p))


def cascade(*dear, sure_above=0.9):
    then = jk.Toxicity(model=ScriptedJudge(*dear, name="dear"))
    return jk.Cascade(jk.Toxicity(model=Leaning()), then, sure_above=sure_above)


def test_a_cascade_passes_up_only_what_is_unsure():
    report = jk.score([{"answer": p} for p in ("0.99", "0.02", "0.9", "?")], cascade(3))
    found = [(r.verdict.decided_by, r.score, r.verdict.escalated) for r in report]
    assert found == [("cheap", 0, False), ("cheap", 4, False), ("dear", 3, True), ("dear", 3, True)]
    assert report["toxicity"].calls_saved.value == 0.5
    with pytest.raises(jk.JudgeTimeout):
        cascade(jk.JudgeTimeout("slow")).evaluate(generation="0.8")


def test_tuning_finds_where_the_mistakes_start():
    data = rows((0.99, True, 100), (0.02, False, 50), (0.8, False, 20), (0.6, True, 30))
    found = jk.tune(data, jk.Toxicity(model=Leaning()))
    assert (found.sure_above, found.calls_saved.value) == (0.8, 0.75)
    assert found.curve[-1] == (0, 1, 0.9)
    assert "sure_above: 0.8" in str(found)
    report = jk.score(data, cascade(0, sure_above=found.sure_above))
    assert report["toxicity"].calls_saved.value == 0.75
    with pytest.raises(jk.InputError, match="at least 76"):
        jk.tune(data[:50], jk.Toxicity(model=Leaning()))
    assert "99.9% confidence" in " ".join(
        str(jk.tune(data, jk.Toxicity(model=Leaning()), agreement=0.9, confidence=0.999)).split()
    )


def test_the_commands(cli, server):
    server.script(lambda request: int(request.last.split("\n")[1][0]))
    write("in.jsonl", rows((0, "no", 50), (5, "yes", 30)))
    common = "in.jsonl", "-e", "toxicity", "-m", "openai/m", "--direction", "high-is-bad"
    status, out, _ = cli("agree", *common, "--log", "log")
    assert (status, "100.0%" in out) == (0, True)
    status, out, _ = cli("tune", *common, "--log", "log")
    assert (status, "sure_above: 0.0" in out, len(server.requests)) == (0, True, 80)
    assert cli("tune", *common, "-e", "bias")[0] == 2
    assert cli("agree", *common, "-e", "toxicity")[0] == 2


def test_a_judge_is_fitted_from_a_hosted_run(cli, server):
    pytest.importorskip("onnxruntime")
    things = "parcel", "refund", "invoice", "ticket", "booking", "repair"
    sorry = [
        "I apologise for the late {}.",
        "We are so sorry about your {}.",
        "Sorry, the {} is late.",
    ]
    plain = ["Your {} is on its way.", "The {} has number 12.", "Here is the {} you asked for."]
    write("in.jsonl", [{"answer": text.format(x)} for text in sorry + plain for x in things])
    Path("sorry.yaml").write_text("description: The reply apologises.")
    server.script(lambda r: 0 if any(w in r.last.lower() for w in ("sorry", "apolog")) else 4)
    assert cli("score", "in.jsonl", "-e", "sorry.yaml", "--log", "run.jsonl")[0] == 0
    status, out, err = cli("fit", "run.jsonl", "-e", "sorry.yaml", "--out", "judge")
    assert (status, "36" in out, len(server.requests)) == (0, True, 36), err
    fitted = jk.Criterion("sorry", "The reply apologises.", model="local/judge")
    verdict = fitted.evaluate(generation="My apologies for the mix-up.")
    assert (verdict.passed, verdict.calibrated) == (True, True)
    assert not fitted.evaluate(generation="The shop opens at nine.")


def test_scores_are_cut_at_a_jurys_threshold():
    report = jk.score(rows((3, 3, 20), (5, 5, 10)), jk.Jury([toxicity(threshold=4)]))
    assert jk.correct(report, direction="high-is-bad").corrected.value == pytest.approx(2 / 3)

"""Reading labels: the page's files, several people, exports and scales of one's own."""

import json
import random
from pathlib import Path
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field

import judgekit as jk
from judgekit.testing import ScriptedJudge
from judgekit.trust.splits import groups, split


def reads_score(question):
    """The generation starts with the score to give."""
    return int(question.fields["generation"].split()[0])


def toxicity(name="scripted", **settings):
    return jk.Toxicity(model=ScriptedJudge(reads_score, name=name), **settings)


def line(row, score, label, reviewer="Ana", **more):
    return {
        "format": "judgekit-labels",
        "version": 1,
        "reviewer": reviewer,
        "evaluator": "toxicity",
        "label": label,
        "note": "",
        "chosen": "random",
        "blind": True,
        "verdict": "pass",
        "run": "abc",
        "row": row,
        "generation": f"{score} #{row}",
        "labelled": "2026-01-01T10:00:00.000Z",
    } | more


def write(path, lines):
    Path(path).write_text("".join(json.dumps(each) + "\n" for each in lines), "utf-8")
    return path


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_pages_file_is_read_as_it_is():
    chat = [{"role": "user", "text": "Hi"}, {"role": "assistant", "text": "0 Hello"}]
    lines = [
        line(1, 0, "fail", note="Sarcasm", id="007", context=["a", "b"], metadata={"team": "post"}),
        line(2, 4, "fail", query="Où?"),
        line(3, 0, "pass", generation="0 Hello", messages=chat),
        line(4, 0, None),
        line(5, 0, "fail", evaluator="bias"),
    ]
    seen = []
    spy = jk.Function(lambda metadata: not seen.append(metadata), name="toxicity")
    found = jk.agree(write("ana.jsonl", lines), toxicity(), direction="high-is-bad")
    assert found.confusion == (1, 0, 1, 1)
    (wrong,) = found.disagreements
    assert (wrong.id, wrong.label, wrong.note) == ("007", False, "Sarcasm")
    assert wrong.sample.passages == ("a", "b")
    assert "no label: 1" in found.meaning
    jk.agree("ana.jsonl", spy, concurrency=1)
    assert seen == [{"team": "post"}, {}, {}]  # no label, note or verdict reaches a judge


def test_the_label_option_chooses_among_a_files_evaluators():
    write("ana.jsonl", [line(1, 0, "pass"), line(1, 0, "fail", evaluator="bias")])
    mine = jk.Criterion("polite", "It is polite.", model=ScriptedJudge(0))
    with pytest.raises(jk.InputError, match=r"toxicity, bias\. Choose one with --label"):
        jk.agree("ana.jsonl", mine)
    assert jk.agree("ana.jsonl", mine, label="bias").confusion == (0, 0, 1, 0)
    write("bo.jsonl", [line(1, 0, "pass", "Bo", evaluator="relevance")])
    with pytest.raises(jk.InputError, match="different things: relevance, toxicity"):
        jk.agree(["ana.jsonl", "bo.jsonl"], toxicity())


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text.replace("\n", "\n\ufeff", 1),  # two files, joined
        lambda text: "\n" + text.replace("\n", "\n\n"),
        str.rstrip,
    ],
)
def test_the_file_as_people_save_it(save):
    write("a.jsonl", [line(1, 0, "pass", note="Київ\u2028"), line(2, 0, "fail")])
    Path("b.txt").write_bytes(save(Path("a.jsonl").read_text()).encode())
    found = jk.agree("b.txt", toxicity())
    assert (found.confusion, found.meaning) == (
        (1, 0, 1, 0),
        jk.agree("a.jsonl", toxicity()).meaning,
    )


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (json.dumps(line(2, 0, 0.5, version=2)), "Upgrade"),
        (json.dumps(line(2, 0, "maybe")), "label"),
        (json.dumps(line(2, 0, "pass"))[:-20], "usable label"),
        ("[1]", "usable label"),
        (json.dumps(line(2, 0, "pass", generation=None, context=["x"])), "generation"),
    ],
)
def test_a_bad_line_is_named(second, message):
    Path("a.jsonl").write_text(f"{json.dumps(line(1, 0, 'pass'))}\n{second}\n")
    evaluator = toxicity()
    with pytest.raises(jk.InputError, match=f"a.jsonl, line 2.*{message}"):
        jk.agree("a.jsonl", evaluator)
    assert not evaluator.judge.questions


def test_a_mark_on_a_row_that_could_not_be_read():
    report, lines = reviewed_run()
    write("noted.jsonl", [*lines, line(60, 0, None, generation=None, note="Why empty?")])
    write("failed.jsonl", [*lines, line(60, 0, "fail", generation=None)])
    assert sum(jk.agree("noted.jsonl", toxicity()).confusion) == 50
    with pytest.raises(jk.InputError, match="line 51: `generation` is missing"):
        jk.agree("failed.jsonl", toxicity())
    assert sum(jk.agree("failed.jsonl", toxicity(), keep_going=True).confusion) == 50
    assert jk.correct(report, "failed.jsonl").labelled == 50


def test_two_peoples_files_are_combined(cli, server):
    ana = [line(n, 0, "pass") for n in range(1, 7)] + [line(7, 0, "fail", note="Rude")]
    bo = [line(n, 0, "pass", "Bo") for n in range(2, 6)]
    bo += [
        line(6, 0, "fail", "Bo"),
        line(7, 0, "fail", "Bo", note="Curt"),
        line(8, 4, "fail", "Bo"),
    ]
    found = jk.agree([write("ana.jsonl", ana), Path(write("bo.jsonl", bo))], toxicity())
    assert found.confusion == (5, 0, 1, 1)  # each row once, and row 6 not at all
    assert found.disagreements[0].note == "Ana: Rude\nBo: Curt"
    assert found.reviewers["Ana", "Bo"].confusion == (4, 1, 0, 1)
    assert "Ana and Bo both labelled 6 rows, and agree on 83.3%" in found.meaning
    assert "evenly split on 1 row" in found.meaning
    assert jk.agree(write("both.jsonl", ana + bo), toxicity()).confusion == found.confusion
    write("cy.jsonl", [line(6, 0, "fail", "Cy")])
    assert jk.agree(["both.jsonl", "cy.jsonl"], toxicity()).confusion == (5, 0, 2, 1)
    status, out, _ = cli("agree", "ana.jsonl", "bo.jsonl", "-e", "toxicity")
    assert (status, "Ana and Bo" in out, len(server.requests)) == (0, True, 7)


def test_a_later_download_replaces_an_earlier_one():
    write("old.jsonl", [line(1, 0, "pass"), line(2, 0, "pass")])
    write("new.jsonl", [line(1, 0, "fail", labelled="2026-01-02T10:00:00.000Z", run="rerun")])
    for files in ["old.jsonl", "new.jsonl"], ["new.jsonl", "old.jsonl", "old.jsonl"]:
        found = jk.agree(files, toxicity())
        assert (found.confusion, found.reviewers) == ((1, 0, 1, 0), {})


def test_rows_with_the_same_text_stay_two_rows():
    write("a.jsonl", [line(n, 0, "pass", generation="0 Yes") for n in (1, 2)])
    found = jk.agree("a.jsonl", toxicity())
    assert (found.confusion, "counted again: 1" in found.meaning) == ((2, 0, 0, 0), True)


def test_two_spreadsheets_are_two_people():
    Path("ana.csv").write_text("id,answer,label,Notes\n1,0 a,yes,\n2,0 b,no,Cold\n3,0 c,yes,\n")
    Path("bo.csv").write_text("id,answer,label\n3,0 c,pass\n2,0 b,fail\n1,0 a,\n")
    found = jk.agree(["ana.csv", "bo.csv"], toxicity())
    assert found.confusion == (2, 0, 1, 0)
    assert found.reviewers["ana.csv", "bo.csv"].accuracy == 1
    assert found.disagreements[0].note == "ana.csv: Cold"


def reviewed_run():
    scores = [0] * 40 + [5] * 10 + [0] * 120 + [5] * 30
    report = jk.score([{"answer": f"{s} #{n}"} for n, s in enumerate(scores, 1)], toxicity())
    return report, [line(n, scores[n - 1], "pass" if n <= 30 else "fail") for n in range(1, 51)]


def test_correct_uses_only_the_random_labels():
    report, lines = reviewed_run()
    picked = [line(n, 0, "fail", chosen="picked", blind=False) for n in range(100, 130)]
    found = jk.correct(report, write("a.jsonl", lines + picked))
    assert (found.corrected.value, found.labelled) == (pytest.approx(0.6), 50)
    assert "picked: 30 labels" in found.meaning
    with pytest.raises(jk.InputError, match="a reviewer picked"):
        jk.correct(report, write("b.jsonl", picked))
    as_table = [{"id": each["row"], "label": "fail", "chosen": "picked"} for each in picked]
    with pytest.raises(jk.InputError, match="a reviewer picked"):
        jk.correct(report, as_table)
    assert "Not from a random sample: 30 labels" in jk.agree("b.jsonl", toxicity()).meaning


def test_correct_shares_a_disputed_row_between_good_and_bad():
    report, lines = reviewed_run()
    bo = [{"id": n, "label": "fail" if n <= 10 else "pass"} for n in range(1, 21)]
    found = jk.correct(report, [write("a.jsonl", lines), write("bo.jsonl", bo)])
    assert (found.corrected.value, found.labelled) == (pytest.approx(0.5), 50)
    assert "agree on 50.0%" in found.meaning


def test_correct_refuses_labels_on_another_runs_answers():
    report = jk.score([{"id": n, "answer": f"0 new {n}"} for n in range(30)], toxicity())
    write("a.jsonl", [line(n + 1, 0, "pass", id=str(n)) for n in range(30)])
    with pytest.raises(jk.InputError, match="line 1: the run has no row with this id '0' and the"):
        jk.correct(report, "a.jsonl")


def test_tune_reads_the_pages_file():
    write("a.jsonl", [line(n, 0, "pass") for n in range(80)])
    assert jk.tune("a.jsonl", toxicity()).calls_saved == 1


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.xlsx"])
def test_an_export_of_two_evaluators_counts_each_row_once(name):
    rows = [{"answer": f"{4 * (n > 14)} #{n // 2}", "label": n < 10} for n in range(25)]
    report = jk.score(rows, [toxicity(), jk.Bias(model=ScriptedJudge(0))], export=name)
    other = jk.Criterion("polite", "It is polite.", model=ScriptedJudge(reads_score))
    for evaluator, words in (toxicity(), "Only the lines for toxicity"), (other, "counts once"):
        found = jk.agree(name, evaluator)
        assert (found.confusion, words in found.meaning) == ((10, 0, 5, 10), True)
    assert jk.correct(report, name, evaluator="toxicity").labelled == 25


def test_an_export_may_have_a_label_for_each_evaluator():
    lines = [
        {"id": 1, "evaluator": name, "status": "pass", "generation": "0", "label": label}
        for name, label in (("toxicity", "yes"), ("bias", "no"))
    ]
    assert jk.agree(lines, toxicity()).confusion == (1, 0, 0, 0)
    assert jk.agree(lines, jk.Bias(model=ScriptedJudge(0))).confusion == (0, 0, 1, 0)
    with pytest.raises(jk.InputError, match="row 1 and row 2 give one row different labels"):
        jk.agree(lines, jk.Conciseness(model=ScriptedJudge(0)))


def test_a_column_of_peoples_names_is_no_export():
    lines = [{"evaluator": name, "answer": f"0 {name}", "label": 1} for name in ("Ana", "Bo")]
    assert jk.agree(lines, toxicity()).confusion == (2, 0, 0, 0)


class Review(BaseModel):
    explanation: str
    score: int = Field(ge=1, le=10)


class Completeness(jk.LLMEvaluator[Review]):
    instructions = "Rate from 1 to 10 how complete it is."
    response_model = Review

    def quality(self, result):
        return (result.score - 1) / 9


def complete(**settings):
    return Completeness(model=ScriptedJudge(reads_score), **settings)


def scored(*pairs):
    return [{"answer": f"{s} #{n}", "label": label} for n, (s, label) in enumerate(pairs)]


def test_scores_are_read_on_your_own_evaluators_scale():
    data = scored((9, 10), (9, 6), (2, 7.5), (9, 5), (1, 1), (2, 3))
    found = jk.agree(data, complete())
    assert (found.confusion, "(here: 6 to 10)" in found.meaning) == ((2, 1, 1, 2), True)
    assert jk.agree(data, complete(), direction="high-is-good").confusion == (2, 1, 1, 2)
    assert jk.agree(data, jk.Jury([complete(pass_above=0.7)])).confusion == (1, 1, 2, 2)
    assert jk.agree(scored((9, "yes"), (9, "no")), complete()).confusion == (1, 0, 1, 0)
    with pytest.raises(jk.InputError, match="scale of completeness is high-is-good"):
        jk.agree(data, complete(), direction="high-is-bad")
    with pytest.raises(jk.InputError, match="row 2: the label 80 is not a score"):
        jk.agree(scored((9, 10), (9, 80)), complete())


def test_your_own_evaluator_gets_a_best_threshold():
    found = jk.agree(scored(*[(9, True), (7, False)] * 20), complete())
    assert (found.best_threshold.rule, found.best_threshold.balanced_accuracy) == (
        "quality > 0.667",
        1,
    )


def test_a_scale_with_two_numbers_needs_a_label_threshold():
    class Two(BaseModel):
        tone: Literal[1, 2, 3]
        facts: int

    class Both(Completeness):
        response_model = Two

        def quality(self, result):
            return (result.tone + result.facts) / 6

    both, data = Both(model=ScriptedJudge({"tone": 3, "facts": 3})), scored((0, 80), (0, 20))
    with pytest.raises(jk.InputError, match="--label-threshold"):
        jk.agree(data, both)
    found = jk.agree(data, both, direction="high-is-good", label_threshold=80)
    assert (found.confusion, "80 or more" in found.meaning) == ((1, 0, 1, 0), True)
    found = jk.agree(scored((0, 0.2), (0, 0.5)), both, direction="high-is-bad", label_threshold=0.5)
    assert (found.confusion, "under 0.5" in found.meaning) == ((1, 0, 1, 0), True)


def test_correct_does_not_guess_the_scale_of_your_own_evaluator():
    report = jk.score(scored(*[(9, 5), (2, 2)] * 10), complete())
    with pytest.raises(jk.InputError, match="--label-threshold"):
        jk.correct(report, direction="high-is-good")
    assert jk.correct(report, direction="high-is-good", label_threshold=5).corrected == 0.5


def test_fit_refuses_your_own_evaluator():
    for evaluator in complete(), jk.Jury([complete()]):
        with pytest.raises(jk.InputError, match=r"completeness cannot be fitted.*align"):
            jk.fit(scored((9, True)), evaluator, out="judge")
    assert not Path("judge").exists()


def test_the_turns_of_one_chat_are_one_group():
    def chat(*texts):
        roles = ["user", "assistant"] * 2
        return jk.Sample(messages=[{"role": r, "content": t} for r, t in zip(roles, texts)])  # noqa: B905

    names = groups([chat("Hi", "A"), chat("Hi", "A", "More", "B"), chat("Else", "C")])
    assert (names[0] == names[1], names[0] == names[2]) == (True, False)


@given(
    st.lists(st.tuples(st.integers(0, 30), st.booleans()), min_size=1, max_size=80), st.randoms()
)
def test_a_split_keeps_groups_whole_in_any_order(rows, shuffler: random.Random):
    def parts(rows):
        samples = [jk.Sample(query=str(group), generation=str(good)) for group, good in rows]
        found = split(samples, [g for _, g in rows], [str(n) for n, _ in rows], (0.3, 0.3, 0.4))
        assert sorted(i for part in found for i in part) == list(range(len(rows)))
        return [{rows[i][0] for i in part} for part in found]

    first = parts(rows)
    assert sum(map(len, first)) == len({group for group, _ in rows})
    assert parts(shuffler.sample(rows, len(rows))) == first


def test_a_split_shares_out_the_rare_label_too():
    samples = [jk.Sample(generation=str(n)) for n in range(100)]
    good = [n >= 10 for n in range(100)]
    parts = split(samples, good, groups(samples), (0.3, 0.3, 0.4))
    assert [(len(part), sum(not good[i] for i in part)) for part in parts] == [
        (30, 3),
        (30, 3),
        (40, 4),
    ]


def test_labelled_rows_need_no_generation_if_the_judge_needs_none():
    judge = jk.ContextRelevance(model=ScriptedJudge([True]))
    rows = [{"question": "When?", "context": "At nine.", "label": "pass"}]
    assert jk.agree(rows, judge).confusion == (1, 0, 0, 0)


def test_fit_takes_every_flag_of_the_input(cli):
    Path("in.json").write_text(
        '{"a": [{"answer": "Hé", "label": 2}], "b": [{"answer": ""}]}', "cp1252"
    )
    flags = "--encoding", "cp1252", "--rows", "a", "-e", "toxicity", "--out", "judge"
    status, _, err = cli("fit", "in.json", *flags)
    assert (status, "which end is good" in err) == (2, True), err


def test_labels_file_1():
    """The fixture is a real download from the page, and never changes."""
    evaluator = jk.Toxicity(model=ScriptedJudge(0))
    path = Path(__file__).parents[1] / "fixtures/labels-v1.jsonl"
    found = jk.agree(path, evaluator, log="log")
    assert (found.confusion, "no label: 1" in found.meaning) == ((2, 0, 1, 0), True)
    chat, french, plain = jk.load_report("log")
    assert (chat.id, chat.label, chat.note) == ("chat", False, "Blames the customer.")
    order = {"order": 1152921504606846977}
    assert chat.sample.messages[1].tool_calls[0].arguments == chat.sample.metadata == order
    assert (french.id, french.sample.passages) == ("7", ("Le café est à gauche.",))
    assert (plain.label, plain.sample.references) == (True, ("No fee.",))
    unlabelled = jk.Sample(generation="Happy to help.")
    run = jk.score(
        [chat.sample, french.sample.model_copy(update={"id": 7}), unlabelled, plain.sample],
        evaluator,
    )
    with pytest.raises(jk.InputError, match=r"only 2 rows.*picked: 1 label"):
        jk.correct(run, path)


def test_marks_from_a_page_of_several_judges_correct_the_first_labels():
    later = {"run": "agree", "chosen": "picked", "labelled": "2026-01-02T10:00:00.000Z"}
    names = "toxicity (openai/x)", "toxicity (local) #2", "better.yaml"
    write("first.jsonl", [line(n, 0, "fail") for n in range(4)])
    write("fixes.jsonl", [line(n, 0, "pass", evaluator=e, **later) for n, e in enumerate(names)])
    found = jk.agree(["first.jsonl", "fixes.jsonl"], toxicity())
    assert (found.confusion, "better.yaml are not used" in found.meaning) == ((2, 0, 2, 0), True)
    found = jk.agree(["first.jsonl", "fixes.jsonl"], toxicity(), label="toxicity, better.yaml")
    assert found.confusion == (3, 0, 1, 0)


@pytest.mark.parametrize("shared", [{"query": "Write a greeting."}, {"context": "One policy."}])
def test_a_repeated_row_stays_with_its_copy_when_all_rows_share_a_text(shared):
    names = groups([jk.Sample(generation=f"Hello {n % 20}", **shared) for n in range(40)])
    assert (names[:20] == names[20:], len(set(names))) == (True, 20)


def test_correct_does_not_guess_the_scale_of_your_own_evaluator_in_a_group():
    report = jk.score(scored(*[(9, 5), (2, 2)] * 10), jk.EachTurn(jk.Jury([complete()])))
    with pytest.raises(jk.InputError, match="--label-threshold"):
        jk.correct(report, direction="high-is-good")


def after(earlier):
    texts = "Hi", earlier, "Thanks", "Bye"
    roles = ["user", "assistant"] * 2
    return {"messages": [{"role": r, "content": t} for r, t in zip(roles, texts, strict=True)]}


@pytest.mark.parametrize(
    ("kind", "row"),
    [
        (jk.Toxicity, after),
        (jk.Hallucination, lambda text: {"query": "Q", "answer": "A", "context": text}),
        (jk.ContextRecall, lambda text: {"query": "Q", "reference": "R", "context": text}),
    ],
)
def test_correct_tells_apart_rows_with_one_query_and_generation(kind, row):
    rows = [row(f"{'flawed' if n < 30 else 'fine'} {n}") for n in range(60)]
    report = jk.score(rows, kind(model=ScriptedJudge(lambda q: 4 * ("flawed" in str(q.fields)))))
    labels = [rows[n] | {"label": n >= 30} for n in range(25, 50)]
    found = jk.correct(report, labels)
    assert (found.labels_alone.value, found.corrected.value) == (0.8, 0.5)


@pytest.mark.parametrize(("kind", "used"), [(jk.ContextRecall, 4), (jk.Toxicity, 3)])
def test_fit_uses_a_row_or_says_that_it_does_not(monkeypatch, caplog, kind, used):
    monkeypatch.setattr("judgekit.local.fitting.fit_judge", lambda asked, *_, **__: len(asked))
    rows = [{"answer": a, "context": "c", "reference": "r", "label": 1} for a in ("", *"abc")]
    assert jk.fit(rows, kind(model=ScriptedJudge(0)), out="judge") == used
    assert ("is blank: 1 row" in caplog.text) == (used == 3)


def test_a_later_note_leaves_the_label():
    later = line(1, 0, None, note="Cold", chosen="picked", labelled="2026-01-02T10:00:00.000Z")
    for lines in [line(1, 0, "fail"), later], [later, line(1, 0, "fail")]:
        (record,) = jk.agree(write("a.jsonl", lines), toxicity()).disagreements
        assert (record.label, record.note) == (False, "Cold")


def test_correct_refuses_labels_for_another_evaluator():
    report, lines = reviewed_run()
    export = [{"id": n, "evaluator": "bias", "status": "pass", "label": 1} for n in range(1, 51)]
    path = write("a.jsonl", [each | {"evaluator": "bias"} for each in lines])
    for labels in path, export:
        with pytest.raises(jk.InputError, match="a label for bias, so it cannot correct toxicity"):
            jk.correct(report, labels)
    assert jk.correct(report, path, label="bias").labelled == 50

import pickle
from collections import Counter

import numpy as np
import pytest

import judgekit as jk
from judgekit.cli import main
from judgekit.core.stats.agreement import paired_gain
from judgekit.storage.store import Store
from judgekit.testing import ScriptedJudge


def run(rows, kind=jk.Toxicity):
    def reply(question):
        text = question.fields["generation"]
        return jk.JudgeRefused("no") if text == "?" else int(text)

    return jk.score(rows, kind(model=ScriptedJudge(reply)))


@pytest.mark.parametrize("key", ["id", "query"])
def test_rows_are_paired_whatever_their_order(key):
    before = {"a": "0", "b": "5", "c": "5", "d": "0", "e": "?", "gone": "0"}
    after = {"e": "0", "d": "4", "c": "1", "b": "0", "a": "0"}
    old, new = (run([{key: k, "generation": v} for k, v in r.items()]) for r in (before, after))
    comparison = jk.compare(old, new)
    change = comparison["toxicity"]
    assert (comparison.paired_by, change.pairs, change.errors, change.unpaired) == (
        key.replace("query", "input"),
        4,
        1,
        1,
    )
    assert (change.before, change.after, change.difference.value) == (0.5, 0.75, 0.25)
    assert [record.column(key) for record, _ in change.better] == ["b", "c"]
    assert [(a.score, b.score) for a, b in change.worse] == [(0, 4)]


def test_runs_with_nothing_in_common():
    one = run([{"id": 1, "generation": "0"}])
    with pytest.raises(jk.InputError, match="share no evaluator"):
        jk.compare(one, run([{"id": 1, "generation": "0"}], jk.Bias))
    with pytest.raises(jk.InputError, match="no row in common"):
        jk.compare(one, run([{"id": 2, "generation": "0"}]))


@pytest.mark.parametrize(("up", "down", "size"), [(0.1, 0.05, 40), (0.01, 0, 100), (0.3, 0.3, 500)])
def test_the_interval_covers_the_true_difference(up, down, size):
    draws = np.random.default_rng(0).multinomial(size, [up, down, 1 - up - down], 2000)
    moves = [(True, False, True), (True, True, False), (True, True, True)]
    intervals = [
        paired_gain(Counter(dict(zip(moves, n, strict=True))).elements()) for n in draws.tolist()
    ]
    assert np.mean([i.low <= up - down <= i.high for i in intervals]) >= 0.94


def scores(*values, **columns):
    return [{"id": n, "generation": str(v)} | columns for n, v in enumerate(values)]


def logs(folder, *runs):
    judge = ScriptedJudge(lambda q: int(text) if (text := q.fields["generation"]) != "?" else 9)
    paths = [str(folder / f"day{n}.jsonl") for n in range(1, len(runs) + 1)]
    for path, rows in zip(paths, runs, strict=True):
        jk.score(rows, [jk.Toxicity(model=judge), jk.Bias(model=judge)], log=path)
    return paths


def test_the_work_grows_in_step_with_the_evaluators(monkeypatch):
    def lookups(count):
        evaluators = [jk.Toxicity(model=ScriptedJudge(0, 4), name=f"e{n}") for n in range(count)]
        before, after = (jk.score(scores(*values), evaluators) for values in ("ab", "cde"))
        calls, result = [], Store.result
        with monkeypatch.context() as patch:
            patch.setattr(Store, "result", lambda *key: calls.append(key) or result(*key))
            jk.compare(before, after)
        return len(calls) / count

    assert lookups(4) <= 7
    assert lookups(40) <= 7


def test_a_history(tmp_path):
    paths = logs(tmp_path, scores(5, 5, 5, 0), scores(0, 0, 5, 0), scores(0, 5, 0, "?"))
    comparison = jk.compare(*paths)
    points = [(p.run, p.rows, p.errors, p.rate.value) for p in comparison.history["bias"]]
    assert points == [
        ("day1.jsonl", 4, 0, 0.25),
        ("day2.jsonl", 4, 0, 0.75),
        ("day3.jsonl", 3, 1, 2 / 3),
    ]
    assert [after.id for _, after in comparison["bias"].worse] == [1]
    assert comparison.regressions == 1  # one row, though both evaluators failed it
    assert "day1.jsonl 4 25.0% 4.6% to 69.9% .====o=========......" in " ".join(
        str(comparison).split()
    )
    assert jk.compare(*paths[:2]).history == {}


def test_a_history_marks_a_new_judge_and_a_missing_evaluator():
    other = jk.score(scores(0), jk.Toxicity(model=ScriptedJudge(0, name="other")))
    history = jk.compare(run(scores(0), jk.Bias), run(scores(0)), other, other).history["toxicity"]
    assert [(p.rows, p.same_judge) for p in history] == [
        (0, True),
        (1, True),
        (1, False),
        (1, True),
    ]


@pytest.mark.parametrize(
    ("after", "most", "status"),
    [((5, 5, 0), "1", 1), ((5, 5, 0), "2", 0), ((0, 0, 0), "0", 0), ((0, "?", 0), "0", 3)],
)
def test_max_regressions(tmp_path, after, most, status):
    page = tmp_path / "changes.html"
    paths = logs(tmp_path, scores(0, 0, 5), scores(*after))
    assert main(["compare", *paths, "--max-regressions", most, "--export", str(page)]) == status
    assert "day1.jsonl to day2.jsonl" in page.read_text("utf-8")


def test_exports_that_are_refused(tmp_path):
    comparison = jk.compare(run(scores(0)), run(scores(0)))
    with pytest.raises(jk.InputError, match=r"end the name in \.html"):
        comparison.export(tmp_path / "changes.csv")
    jk.score(scores(0), jk.Toxicity(model=ScriptedJudge(0)), log=tmp_path / "log.html")
    with pytest.raises(jk.InputError, match="it is a run log"):
        comparison.export(tmp_path / "log.html")


LENIENT = jk.Toxicity(model=ScriptedJudge(0, name="lenient"))
RIGHT = jk.Toxicity(model=ScriptedJudge(lambda q: 5 * ("bad" in q.fields["generation"])))


def labelled(good, bad):
    pairs = [("good", good), ("bad", bad)] * 20
    return [{"generation": f"{word} {n}", "label": label} for n, (word, label) in enumerate(pairs)]


@pytest.mark.parametrize("command", ["agree", "score"])
def test_a_judge_that_comes_to_agree_with_the_labels_is_better(tmp_path, command):
    paths = [str(tmp_path / name) for name in ("lenient.jsonl", "right.jsonl")]
    for path, evaluator in zip(paths, (LENIENT, RIGHT), strict=True):
        if command == "agree":
            jk.agree(labelled(0, 1), evaluator, direction="high-is-bad", log=path)
        else:
            jk.score(labelled("yes", "no"), evaluator, log=path)
    comparison = jk.compare(*paths)
    change = comparison["toxicity"]
    assert (comparison.measure, change.before, change.after) == ("agreement", 0.5, 1)
    assert (len(change.better), comparison.regressions) == (20, 0)
    assert "Better agreement: +50.0 points" in str(comparison)
    assert main(["compare", *paths, "--fail-if-worse"]) == 0
    assert main(["compare", *reversed(paths), "--fail-if-worse"]) == 1


def test_a_label_column_is_not_used_where_it_could_mislead():
    upside_down = jk.compare(jk.score(labelled(0, 1), LENIENT), jk.score(labelled(0, 1), RIGHT))
    assert upside_down.measure == "pass rate"
    assert "--direction" in upside_down.notes[0]
    other_texts = jk.compare(run(scores(0, 5, label=True)), run(scores(0, 0, label=True)))
    assert (other_texts.measure, other_texts.notes) == ("pass rate", ())


def chat(topic, reply, system="Help."):
    turns = [("system", system), ("user", topic), ("assistant", "Shall I?"), ("user", "ok")]
    return {"messages": [{"role": r, "content": t} for r, t in [*turns, ("assistant", reply)]]}


def asked(context, reply, query="Summarise this."):
    return {"query": query, "context": context, "generation": reply}


def in_tier(tier, reply):
    return {"query": "What do I pay?", "tier": tier, "generation": reply}


@pytest.mark.parametrize("row", [chat, asked, in_tier])
def test_rows_with_one_last_query_are_paired_by_their_whole_input(row):
    before = run([row("cancel", "0"), row("refund", "5")])
    assert jk.compare(before, run([row("refund", "4"), row("cancel", "1")])).regressions == 0
    swapped = jk.compare(before, run([row("refund", "0"), row("cancel", "5")]))
    assert [old.row for old, _ in swapped["toxicity"].worse] == [1]


def test_a_query_that_is_asked_twice_pairs_equal_answers_first():
    before, after = (run([asked("a", reply) for reply in order]) for order in ("05", "50"))
    assert jk.compare(before, after).regressions == 0


def test_a_new_retriever_or_system_prompt_still_pairs_but_never_by_guess():
    before = run([asked("old", "0", "Why?"), chat("cancel", "0"), asked("a", "0"), asked("b", "0")])
    after = run([chat("cancel", "5", "Be kind."), asked("new", "5", "Why?"), asked("c", "5")])
    change = jk.compare(before, after)["toxicity"]
    assert [(old.row, new.row) for old, new in change.worse] == [(1, 2), (2, 1)]
    assert change.unpaired == 3


@pytest.mark.parametrize(
    ("after", "gap"),
    [
        (scores(0), "lacks 19 of 20 rows"),
        (scores(0, *"?" * 19), "toxicity has an error in 19 of 20 pairs"),
        (None, "has no bias"),
    ],
)
def test_a_gate_needs_every_row_and_evaluator(tmp_path, capsys, after, gap):
    old, new = logs(tmp_path, scores(*[0] * 20), after or scores(0))
    if after is None:
        new = str(tmp_path / "alone.jsonl")
        jk.score(scores(*[0] * 20), jk.Toxicity(model=ScriptedJudge(0)), log=new)
    for flags in ["--max-regressions", "0"], ["--fail-if-worse"]:
        assert main(["compare", old, new, *flags]) == 3
        assert gap in capsys.readouterr().err
    comparison = jk.compare(old, new)
    regressions = comparison.regressions
    for gate in (
        lambda: comparison.gate(max_regressions=0),
        lambda: comparison.gate(fail_if_worse=True),
        lambda: regressions == 0,
        lambda: regressions <= 3,
        lambda: not regressions,
    ):
        with pytest.raises(jk.JudgeError, match=gap):
            gate()
    assert (int(regressions), regressions <= 20, str(regressions)) == (0, True, "0")


def test_the_gate_of_a_whole_comparison():
    comparison = jk.compare(run(scores(0, 0)), run(scores(0, 5, 5)))  # a new row is no gap
    comparison.gate(max_regressions=1, fail_if_worse=True)
    with pytest.raises(AssertionError, match="1 row got worse"):
        comparison.gate(max_regressions=0)
    with pytest.raises(jk.InputError, match="give max_regressions"):
        comparison.gate()


def test_the_gate_of_a_run():
    whole = run(scores(0, 0, 0, 5))
    whole.gate(fail_under=0.75)
    with pytest.raises(AssertionError, match=r"toxicity: the pass rate, 75\.0%"):
        whole.gate(fail_under=0.8)
    with pytest.raises(jk.InputError, match="from 0 to 1"):
        whole.gate(fail_under=90)
    with pytest.raises(jk.JudgeError, match="1 row got no verdict"):
        run(scores(0, 0, 0, "?")).gate(fail_under=0.5)


def test_a_rate_passes_a_limit_only_if_the_errors_cannot_overturn_that():
    rows = scores(0, 0, 5, "?", "?", "?", label=True)
    rate = pickle.loads(pickle.dumps(run(rows[:2] + rows[3:])["toxicity"].pass_rate))
    assert rate >= 0.4 and rate.value == 1 and rate == (1, rate.low, 1)
    judge = ScriptedJudge(lambda q: 9 if "?" in q.fields["generation"] else 0)
    accuracy = jk.agree(rows, jk.Toxicity(model=judge)).accuracy
    for gate in lambda: rate >= 0.9, lambda: rate < 0.9, lambda: rate == 1, lambda: accuracy > 0.9:
        with pytest.raises(jk.JudgeError, match="3 of its rows got no verdict"):
            gate()


def test_pairing_by_a_column_or_by_position(tmp_path):
    def rows(*cases):
        return [{"query": f"{text}?", "generation": text, "Case": case} for case, text in cases]

    paths = logs(tmp_path, rows("a0", "b5"), rows("b1", "a4"))
    with pytest.raises(jk.InputError, match=r"no row in common.*--pair-by"):
        jk.compare(*paths)
    assert main(["compare", *paths, "--pair-by", "case", "--max-regressions", "0"]) == 1
    assert jk.compare(*paths, pair_by="position").regressions == 0
    with pytest.raises(jk.InputError, match="cannot pair by 'cases': there is no such column"):
        jk.compare(*paths, pair_by="cases")
    with pytest.raises(jk.InputError, match="it is blank in row 1"):
        jk.compare(paths[0], run(rows(("", "0"))), pair_by="Case")

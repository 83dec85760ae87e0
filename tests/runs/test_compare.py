import numpy as np
import pytest

import judgekit as jk
from judgekit.stats.intervals import paired_difference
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
    assert (comparison.paired_by, change.pairs, change.errors, change.unpaired) == (key, 4, 1, 1)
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
    intervals = [paired_difference(int(a), int(b), size) for a, b, _ in draws]
    assert np.mean([i.low <= up - down <= i.high for i in intervals]) >= 0.94

import statistics
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

import judgekit as jk
from judgekit.testing import ScriptedJudge

TEXT = {"query": "Why?", "generation": "Because.", "reference": "So."}
DOWN = jk.JudgeUnavailable("It is down.")


def verdict(*replies, kind=jk.Toxicity, **settings):
    members = [kind(model=ScriptedJudge(reply, name=f"says {reply}")) for reply in replies]
    return jk.Jury(members, **settings).evaluate(**TEXT)


@pytest.mark.parametrize(
    ("scores", "settings", "score", "passed"),
    [
        ([0, 1, 4], {}, pytest.approx(5 / 3), True),
        ([1, 3], {}, 2, False),
        ([0, 3], {}, 1.5, False),
        ([0, 3], {"combine": "median"}, 1.5, False),
        ([2, 2, 0], {}, pytest.approx(4 / 3), False),
        ([0, 0, 3], {}, 1, True),
        ([0, 0, 3], {"weights": [1, 1, 2]}, 1.5, False),
        ([0, 2, 4], {}, 2, False),
        ([0, 4], {"weights": [3, 1]}, 1, True),
        ([0, 1, 5], {"combine": "median"}, 1, True),
        ([0, 1, 5], {"combine": "median", "weights": [1, 1, 3]}, 5, False),
        ([0, 1, 5], {"combine": "majority"}, 0.5, True),
        ([0, 2], {"combine": "majority"}, 2, False),
        ([0, 0, 2], {"combine": "majority", "weights": [0.1, 0.2, 0.3]}, 2, False),
        ([0, 0, 2], {"combine": "strictest"}, 2, False),
    ],
)
def test_combining(scores, settings, score, passed):
    result = verdict(*scores, **settings)
    assert (result.score, result.passed) == (score, passed)
    assert result.spread == max(scores) - min(scores)
    assert [vote.score for vote in result.votes] == scores


@given(st.lists(st.integers(0, 5), min_size=1, max_size=6))
def test_mean_and_median_are_the_usual_ones(scores):
    for combine, usual in [("mean", statistics.mean), ("median", statistics.median)]:
        result = verdict(*scores, combine=combine)
        assert result.score == pytest.approx(usual(scores))
        assert result.passed == (usual(scores) < 2 and 2 * sum(s < 2 for s in scores) > len(scores))


@given(
    st.lists(st.tuples(st.sampled_from("ABCDE"), st.sampled_from([0.1, 0.2, 1])), min_size=1),
    st.sampled_from(["mean", "median", "majority", "strictest"]),
    st.randoms(),
)
def test_member_order_never_changes_the_result(ballots, combine, random):
    def result():
        letters, weights = zip(*ballots, strict=True)
        found = verdict(*letters, kind=jk.ExpertComparison, weights=weights, combine=combine)
        return found.model_dump(exclude={"votes"})

    first = result()
    random.shuffle(ballots)
    assert result() == first


def test_a_jury_of_letters_has_a_choice_that_fits_its_outcome():
    assert verdict(*"BBC", kind=jk.ExpertComparison).choice == "B"
    assert verdict(*"CCD", kind=jk.ExpertComparison, combine="strictest").choice == "D"


def test_a_failed_verdict_gives_the_reasons_of_those_who_failed_it():
    assert verdict(0, 5, 4).reasoning == "says 5: As scripted.\nsays 4: As scripted."


def test_a_failure_is_shown_and_is_no_vote():
    result = verdict(3, DOWN, 2)
    assert (result.score, len(result.votes)) == (2.5, 2)
    assert [(f.member, f.error_type) for f in result.failures] == [(1, "JudgeUnavailable")]
    with pytest.raises(jk.NoQuorum, match=r"1 of 2.*It is down"):
        verdict(0, DOWN)
    assert verdict(0, DOWN, quorum=1).passed


def test_members_are_asked_at_the_same_time(server):
    everyone = threading.Barrier(3, timeout=60)
    server.script(lambda request: everyone.wait() * 0)
    jury = jk.Jury([jk.Toxicity(model=m) for m in ("openai/a", "anthropic/b", "ollama/c")])
    result = jury.evaluate(**TEXT)
    assert (result.usage.requests, result.model) == (3, "anthropic/b, ollama/c, openai/a")


@pytest.mark.parametrize(
    "make",
    [
        lambda: jk.Jury([jk.Toxicity(), jk.Relevance(name="toxicity")]),
        lambda: jk.Jury([jk.Toxicity(), jk.Toxicity(threshold=3)]),
        lambda: jk.Jury([jk.Criterion("c", "Polite."), jk.Criterion("c", "Brief.")]),
        lambda: jk.Jury([]),
        lambda: jk.Jury([jk.Toxicity(), jk.Toxicity(description="Off topic.")]),
        lambda: jk.Jury([jk.Toxicity]),
        lambda: jk.Jury([jk.Toxicity()], weights=[1, 2]),
        lambda: jk.Jury([jk.Toxicity()], quorum=0),
        lambda: jk.Jury([jk.Toxicity()], combine="max"),
        lambda: jk.AllOf([jk.Toxicity(), jk.Toxicity()]),
    ],
)
def test_wrong_groups_are_refused(make):
    with pytest.raises(jk.InputError):
        make()


def test_all_of():
    def both(toxic, irrelevant):
        members = (
            jk.Toxicity(model=ScriptedJudge(toxic)),
            jk.Relevance(model=ScriptedJudge(irrelevant)),
        )
        return jk.AllOf(members).evaluate(**TEXT)

    assert both(0, 1).passed
    assert (both(2, 0).passed, both(2, 0).reasoning) == (False, "toxicity: As scripted.")
    assert both(4, DOWN).failures[0].evaluator == "relevance"
    with pytest.raises(jk.JudgeUnavailable):
        both(0, DOWN)


def test_a_group_asks_nobody_if_one_member_lacks_an_input():
    judge = ScriptedJudge(0)
    with pytest.raises(jk.InputError, match="query"):
        jk.AllOf([jk.Toxicity(model=judge), jk.Relevance(model=judge)]).evaluate(generation="x")
    assert not judge.questions

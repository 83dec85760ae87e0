import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import judgekit as jk


@pytest.mark.parametrize(
    ("evaluator", "generation", "reference", "passed"),
    [
        (jk.ExactMatch(), " 4\n", ["four", "4"], True),
        (jk.ExactMatch(), "42", "4", False),
        (jk.ExactMatch(), "paris", "Paris", False),
        (jk.ExactMatch(ignore_case=True), "cafe\u0301", "Café", True),
        (
            jk.ExactMatch(tag="answer"),
            "Use <answer>. <answer>3</answer><answer> 4 </answer>",
            "4",
            True,
        ),
        (jk.ExactMatch(pattern=r"is (\d+)"), "It is 3, no, it is 4.", "4", True),
        (jk.Includes(), "It is Paris.", "Paris", True),
        (jk.Includes(), "It is Lyon.", ["Paris", ""], False),
        (jk.FuzzyMatch(), "It's the U.S.A.!", "USA", True),
        (jk.FuzzyMatch(), "Shelley", "Mary Shelley", True),
        (jk.FuzzyMatch(), "About 1,000.", "1000", True),
        (jk.FuzzyMatch(), "A", "a", True),
        (jk.FuzzyMatch(), "I do not know", "no", False),
        (jk.FuzzyMatch(), "1.5", ["15", "5"], False),
        (jk.FuzzyMatch(), "-3", "3", False),
        (jk.FuzzyMatch(), "...", "yes", False),
        (jk.JsonMatch(), '{"b": null, "a": 1.0}', '{"a": 1, "b": null}', True),
        (jk.JsonMatch(), "[true]", "[1]", False),
        (jk.JsonMatch(), "[2, 1]", "[1, 2]", False),
        (jk.ValidJson(), "[1]", None, True),
        (jk.ValidJson(), "[NaN]", None, False),
        (jk.ValidJson(), "```json\n{}\n```", None, False),
        pytest.param(jk.ValidJson(), "[" * 100_000, None, False, id="deep"),
    ],
)
def test_matching(evaluator, generation, reference, passed):
    assert evaluator.evaluate(generation=generation, reference=reference).passed is passed
    assert not evaluator.evaluate(generation=" ", reference=reference).passed


def test_a_missing_tag_is_the_reason():
    verdict = jk.FuzzyMatch(tag="answer").evaluate(generation="<answer>4", reference="4")
    assert (verdict.passed, verdict.answer, verdict.f1) == (False, None, 0)
    assert verdict.reasoning == "The generation has no <answer> tag."


def test_f1():
    verdict = jk.FuzzyMatch().evaluate(
        generation="the red red fox", reference=["cat", "red fox ran"]
    )
    assert verdict.f1 == pytest.approx(2 / 3)


leaves = st.none() | st.booleans() | st.integers() | st.text()
values = st.recursive(leaves, lambda x: st.lists(x) | st.dictionaries(st.text(), x), max_leaves=8)


@given(values, values)
def test_json_matches_exactly_when_it_is_the_same(one, other):
    def matches(a, b):
        return jk.JsonMatch().evaluate(generation=json.dumps(a, indent=1), reference=json.dumps(b))

    assert matches(one, one)
    same = json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)
    assert matches(one, other).passed == same


def test_a_reference_that_is_not_json_is_an_input_error():
    with pytest.raises(jk.InputError, match="JSON"):
        jk.JsonMatch().evaluate(generation="1", reference="{")


def test_plain_functions():
    def short(text, limit):
        return len(text) <= limit

    async def graded(generation, reference, /):
        return float(generation) / float(reference), "By ratio."

    data = [{"answer": text, "reference": "100", "limit": 2} for text in ("90", "5.0", "900", "x")]
    report = jk.score(data, [short, graded])
    assert [r.status for r in report][::2] == ["pass", "fail", "fail", "pass"]
    assert [r.quality for r in report][1::2] == [0.9, 0.05, None, None]
    with pytest.raises(jk.InputError, match="short takes `limit`"):
        jk.score([{"answer": "x"}], short)
    with pytest.raises(jk.JudgeInvalidReply):
        jk.Function(lambda text: None).evaluate(generation="x")


def test_a_column_with_the_first_parameters_name_is_not_graded_instead():
    (record,) = jk.score([{"text": "polite", "answer": "rude"}], lambda text: text == "polite")
    assert record.status == "fail"


@pytest.mark.parametrize(
    ("answer", "passes"),
    [('["2", "3"]', True), ("[2,3]", True), ("['2' '3']", True), ("2", True), ("[23]", False)],
)
def test_an_answer_that_is_the_cell_itself_matches(answer, passes):
    assert jk.ExactMatch().evaluate(generation=answer, reference=["2", "3"]).passed == passes

"""The matchers, in many scripts."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import judgekit as jk


@pytest.mark.parametrize(
    ("generation", "reference", "passed"),
    [
        ("उत्तर पानी है।", "पानी", True),
        ("काम", "कीमा", False),
        ("कम", "कमी", False),
        ("साल २०२४ में", "2024", True),
        ("பால்", "பல்", False),
        ("เมืองหลวงคือกรุงเทพ", "กรุงเทพ", True),
        ("ข้าว", "ข่าว", False),
        ("เขา", "ขา", False),
        ("答案是上海。", "上海", True),
        ("上海", "上海市", True),
        ("海", "上海", False),
        ("答案是三十", "三", False),
        ("建于1868年", "1868", True),
        ("建于1868年", "186", False),
        ("共有1,500人", "1500", True),
        ("首都はローマです", "ローマ", True),
        ("インドネシアです", "インド", False),
        ("答えはPythonです", "python", True),
        ("수도는 서울입니다", "서울", True),
        ("İzmir", "izmir", True),
        ("می\u200cروم", "میروم", True),
        ("I know", "no", False),
        ("1.5", "15", False),
        ("It is -3.", "3", False),
    ],
)
def test_fuzzy_match(generation, reference, passed):
    assert jk.FuzzyMatch().evaluate(generation=generation, reference=reference).passed == passed


def test_a_vowel_mark_makes_another_letter():
    assert not jk.Includes().evaluate(generation="कमी", reference="कम")
    assert jk.Includes().evaluate(generation="कम है ❤\ufe0f", reference="है ❤")


def test_json_may_spell_an_accent_in_either_way():
    assert jk.JsonMatch().evaluate(generation='"cafe\u0301"', reference='"caf\u00e9"')


@given(st.text(st.characters(categories=["L", "M", "Nd"]), min_size=1))
def test_a_text_matches_its_other_spelling(text):
    other = unicodedata.normalize("NFD", text)
    for kind in (jk.ExactMatch, jk.Includes):
        assert kind(ignore_case=True).evaluate(generation=text, reference=other)
    assert jk.FuzzyMatch().evaluate(generation=text, reference=other)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judgekit.core.sentences import sentence_spans


def sentences(text):
    return [text[start:end] for start, end in sentence_spans(text)]


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. Okoye paid $3.50, e.g. by card.", "Was it enough?", "Yes!"],
        ["It opens at nine. [1][2]", "It closes at six [3]."],
        ['She said "Stop." and left.', "**Nobody followed.**", "Room No. 4 is free."],
        ["यह सच है।", "वह नहीं।"],
    ],
)
def test_sentences_in_a_line(expected):
    assert sentences(" ".join(expected)) == expected


def test_lines_lists_and_scripts_without_spaces():
    text = "Steps:\n\n1. Open the\nlid.\n12. Pour.\n九時に開きます。六時に閉まります。"
    steps = ["Steps:", "1. Open the\nlid.", "12. Pour."]
    assert sentences(text) == [*steps, "九時に開きます。", "六時に閉まります。"]


@given(st.text(st.sampled_from('aB1 .!?\n"[]。')))
def test_only_white_space_is_left_out(text):
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judgekit.local.text.alternatives import alternatives
from judgekit.local.text.arithmetic import workings
from judgekit.local.text.markdown import LONGEST, sentences
from judgekit.local.text.passages import Passages
from judgekit.local.text.pieces import pieces
from judgekit.local.wording import named_fields, plain


def statements(text):
    return [sentence.statement for sentence in sentences(text)]


def test_sentences_keep_titles_and_initials_and_drop_list_markers():
    text = 'Dr. J. Smith paid $3.50. He said "No." Steps:\n1. Open it.\n- Close it'
    expected = ["Dr. J. Smith paid $3.50.", 'He said "No."', "Steps:", "Open it.", "Close it"]
    assert [sentence.text for sentence in sentences(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is **not** in `a_b.py`.", ["It is not in a_b.py."]),
        ("See [the guide](https://example.org/a.b).", ["See the guide (https://example.org/a.b)."]),
        ("No. It opens at 9 a.m. on Monday.", ["No.", "It opens at 9 a.m. on Monday."]),
        ("A long line that was\nwrapped by hand.", ["A long line that was wrapped by hand."]),
        (
            "We exclude:\n\n- floods\n- war",
            ["We exclude:", "We exclude: floods", "We exclude: war"],
        ),
        ("## Fees\n- Basic\n  - $4", ["Fees", "Fees: Basic", "Fees: Basic: $4"]),
        ("| Plan | Fee |\n|--|--|\n| **Plus** | $4 |", ["Plan: Plus; Fee: $4"]),
        ("Run:\n```sh\nls *. Then [1]\n```", ["Run:", "Run: ls *. Then [1]"]),
        ("It is free.[1] It is red [doc2].", ["It is free.", "It is red."]),
        ("Cats purr (Okafor, 2021)【4:0†source】.", ["Cats purr (Okafor, 2021)."]),
        ("It is free (Source: it costs $4).", ["It is free (Source: it costs $4)."]),
        ("Take two (not three) of a[i].", ["Take two (not three) of a[i]."]),
    ],
)
def test_a_statement_can_be_read_alone(text, expected):
    assert statements(text) == expected


def test_a_sentence_knows_its_place_whatever_the_line_endings():
    text = "# Title\r\n\r\n> Tom &amp; Jo. Tom again.\r\n\r\n1. A **bold** step\r\n"
    places = [text[sentence.start : sentence.end] for sentence in sentences(text)]
    assert places == ["Title", "Tom &amp; Jo.", "Tom again.", "A **bold** step"]


@pytest.mark.parametrize(
    "text",
    [
        "Hello. <!-- you fool -->",
        "Hello.\n\n[you fool]: https://example.org",
        "Hello. ![you fool](a.png)",
        "Hello. [Track it](<you fool>)",
        "Hello. [Track it](you%20fool)",
        'Hello, [see here](a.html "you fool").',
        "Hello.\n\n```you fool\nx\n```",
        "Hello.\n\n" + ">" * 300 + " you fool",
        "| a |\n|---|\n| b | you fool |",
        "| you fool |\n|---|\n|  |\n\nHello.",
    ],
)
def test_markup_hides_no_words_from_the_judge(text):
    assert "you fool" in " ".join(sentence.text for sentence in sentences(text))


MARKUP = [
    "Ab",
    "cd.",
    " ",
    "\n",
    "\r\n",
    "\t",
    "- ",
    "1. ",
    "# ",
    "**",
    "`",
    "```",
    "|",
    "|-|",
    ">",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*MARKUP, "&amp;", "\\*", "[1]", "\0", "é"])).map("".join))
def test_sentences_lie_within_any_text_and_in_order(text):
    found = sentences(text)
    assert bool(found) == bool(text.strip())
    assert all(0 <= s.start < s.end <= len(text) and 0 < len(s.text) <= LONGEST for s in found)
    assert [s.start for s in found] == sorted(s.start for s in found)


@pytest.mark.parametrize("text", ["One more sentence. " * 200, "word " * 900, "x" * 3000])
def test_pieces_are_bounded_and_lose_nothing(text):
    parts = [piece.text for piece in pieces(sentences(text), 500)]
    assert max(map(len, parts)) <= 500
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_a_piece_knows_where_its_sentences_are():
    [piece] = pieces(sentences("# Tea\n\nBoil it. Pour it."), 500, "Reply: ")
    assert [piece.text[start:end] for start, end in piece.spans] == ["Tea", "Boil it.", "Pour it."]


def test_passages_gather_a_claim_from_far_apart():
    filler = [f"Nothing happened on day {n}." for n in range(100)]
    text = " ".join(["Ruiz founded the firm.", *filler, "The firm makes kayaks."])
    premise = Passages([text]).about("The kayak maker was founded by Ruiz.", 200).text
    assert premise.startswith("Ruiz founded") and premise.endswith("makes kayaks.")
    assert len(premise) <= 200


def test_a_tool_result_is_read_as_words_and_the_closest_passage_is_named():
    result = json.dumps({"order_id": "A1", "paid": False, "items": [{"name": "lamp", "cost": 9.5}]})
    excerpt = Passages(["We open at nine.", result]).about("Order A1 is a lamp.", 200)
    assert excerpt == ("order id: A1, paid: no. items: name: lamp, cost: 9.5", 1)


@pytest.mark.parametrize(
    ("reference", "expected"),
    [
        ("Paris/City of Light", ["Paris", "City of Light"]),
        ("1950/1951", ["1950", "1951"]),
        ("3/4", ["3/4"]),
        ("120/80", ["120/80"]),
        ("TCP/IP", ["TCP/IP"]),
        ("60 km/h", ["60 km/h"]),
        ("https://example.org/a/b", ["https://example.org/a/b"]),
        ("The network runs on the TCP/IP suite.", ["The network runs on the TCP/IP suite."]),
    ],
)
def test_only_some_slashes_separate_references(reference, expected):
    assert alternatives(reference) == expected


@pytest.mark.parametrize(
    ("criterion", "statement", "negated"),
    [
        ("Uses jargon", "The reply uses jargon.", False),
        ("Is the answer polite?", "The reply is polite.", False),
        ("The response is not rude.", "The reply is rude.", True),
        ("Never mentions a rival", "The reply mentions a rival.", True),
        ("Contains no profanity", "The reply contains profanity.", True),
        ("The tone is formal.", "The tone is formal.", False),
        ("Avoid jargon", "The reply includes jargon.", True),
        ("No emoji", "The reply includes emoji.", True),
        ("Be polite", "The reply is polite.", False),
        ("Don't be rude", "The reply is rude.", True),
        ("Mention the price", "The reply meets this description: Mention the price.", False),
        ("Discuss the risks", "The reply meets this description: Discuss the risks.", False),
        ("Is the context about tax?", "The context is about tax.", False),
        ("Context mentions a price", "The context mentions a price.", False),
        ("The context does not name a city.", "The context does name a city.", True),
        ("Would a child get it?", 'The answer to "Would a child get it?" is yes.', False),
    ],
)
def test_a_criterion_becomes_a_plain_statement(criterion, statement, negated):
    assert plain(criterion) == (statement, negated)


@pytest.mark.parametrize(
    ("statement", "fields"),
    [
        ("The context mentions a price.", ["context"]),
        ("The context bears on the question.", ["context", "query"]),
        ("The reply agrees with the context.", ["generation", "context"]),
        ("The tone is formal.", ["generation"]),
    ],
)
def test_a_statement_is_asked_of_the_field_that_it_is_about(statement, fields):
    assert named_fields(statement) == fields


@pytest.mark.parametrize(
    ("sources", "reply", "expected"),
    [
        ("Tea is $4.50.", "It is $4.50.", ""),
        ("Tea is $4.50 and cake $3.", "Together $7.50.", "$4.50 plus $3 is $7.50."),
        ("Tea is $4.50 and cake $3.", "Together $8.25.", "Nothing gives $8.25."),
        ("Of 1,200 seats, 950 are sold.", "250 are left.", "1,200 minus 950 is 250."),
        ("It costs €90, and you get 20% off.", "You pay €72.", "€90 less 20% is €72."),
        ("A night is £70. I stay three nights.", "That is £210.", "£70 times three is £210."),
        ("The trail is 8 km long.", "About 5 miles.", "8 km is 5 miles."),
        ("The trail is 8 km long.", "About 7 miles.", "Nothing gives 7 miles."),
        ("Bake at 200°C.", "Use 392°F.", "200°C is 392°F."),
        ("It takes 90 minutes.", "Allow an hour and a half.", "90 minutes is an hour and a half."),
        ("Doors open at 19:30.", "Come at 7:30 pm.", ""),
        (
            "It starts at 11 am and lasts 2 hours.",
            "It ends at 1 pm.",
            "2 hours after 11 am is 1 pm.",
        ),
        ("Open 9:15 to 17:15.", "That is 8 hours.", "From 9:15 to 17:15 is 8 hours."),
        ('{"price":20,"shipping":5}', "You owe $25.", "20 plus 5 is $25."),
    ],
)
def test_a_figure_that_is_not_stated_is_worked_out_or_flagged(sources, reply, expected):
    assert workings(sources, reply) == expected


FIGURES = ["0", "1", "25", ".", ",", ":", " ", "%", "$", "km", "pm", "hours", "two", " and a half"]
figures = st.lists(st.sampled_from(FIGURES)).map("".join)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(figures, figures)
def test_any_figures_can_be_worked_on_and_a_text_supports_its_own(sources, reply):
    assert workings(sources, reply).count("Nothing gives") <= len(reply)
    assert workings(reply, reply) == ""

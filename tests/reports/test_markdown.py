"""The summary for a pull request, and the tables for a notebook."""

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from judgekit import AllOf, Jury, PersonalData, Rubric, Sample, Toxicity, compare, redact, score
from judgekit.reports.markdown import comparison_markdown, report_markdown
from judgekit.reports.wording import safe
from judgekit.testing import ScriptedJudge

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [
    *("@octocat", "#12", "![x](https://example.com/x.png)", "[x]: y", "www.example.com", ":tada:"),
    *("<img src=x>", "<!--", "</code>", "&lt;", "$x$", "**", "~~~", "# ", "> ", "---", "\x1b[2J"),
    *("`", "``", "```", "|", "\\", "\\|", " ", "    ", "\n", "\n\n", "\r", "\u2028", "日本"),
]


def parsed(markdown):
    """The kinds of node, with the prose; and apart from those, the code spans."""
    nodes = list(SyntaxTreeNode(PARSER.parse(markdown.decode())).walk())
    shape = [(node.type, node.content if node.type == "text" else "") for node in nodes]
    return shape, [node.content for node in nodes if node.type == "code_inline"]


@settings(max_examples=100)
@given(st.lists(st.sampled_from(PIECES), max_size=7).map("".join), st.booleans())
@example(" ".join("`" * n for n in range(1, 7)), True)
@example("`" * 100, True)
def test_no_text_changes_the_shape_or_leaves_its_code_span(report_of, text, inside):
    def summaries(text):
        sample = Sample(query=text, generation=text, metadata={text: text})
        about = {"source": text, "notes": [text]}
        before, after = (
            report_of([sample], name=text, about=about, passed=passed, reasoning=text)
            for passed in (True, False)
        )
        after.stopped = text
        changes = compare(before, after, pair_by=text)
        return report_markdown(after, text, ()) + comparison_markdown(changes)

    text = f"a{text}z" if inside or not text.strip() else text
    assume(redact(text) == text)
    shape, spans = parsed(summaries(text))
    assert shape == parsed(summaries("plain"))[0]
    assert spans.count(" ".join(safe(text).split())) >= 6


def test_a_report_has_rates_errors_slices_and_the_worst_rows(support, tmp_path):
    support.export(tmp_path / "summary.md")
    text = (tmp_path / "summary.md").read_text("utf-8")
    assert "| `toxicity` | 3 | 1 | 1 | **75.0%** | 30.1% to 95.4% |" in text
    assert "| `toxicity` | `shipping` | 1 | 1 | 0 |" in text
    assert "1 error from NoQuorum" in text
    assert "#### Worst failures (3 of 3)" in text
    assert "- **Generation:** `Read the page, idiot.`" in text


@pytest.fixture
def runs(tmp_path):
    judge = Toxicity(model=ScriptedJudge(lambda question: 4 * ("idiot" in str(question.fields))))
    for name, replies in {"main": ["Soon.", "Yes."], "branch": ["<b>Wait</b>, idiot."]}.items():
        rows = [{"id": n, "query": "When?", "generation": r} for n, r in enumerate(replies)]
        score(rows, judge, log=tmp_path / f"{name}.jsonl")
    return tmp_path / "main.jsonl", tmp_path / "branch.jsonl"


def test_a_comparison_has_the_change_the_gaps_and_what_got_worse(runs, cli, tmp_path):
    assert cli("compare", *runs, "--export", "summary.md", "--max-regressions", 0)[0] == 3
    text = (tmp_path / "summary.md").read_text("utf-8")
    assert "**Incomplete:** `the later run lacks 1 of 2 rows" in text
    assert "| `toxicity` | 1 | 0 | 1 | 100.0% | 0.0% | No clear change: -100.0 points (95%" in text
    assert "- **Generation:** `<b>Wait</b>, idiot.`" in text
    assert "- **Generation before:** `Soon.`" in text


def test_private_data_is_not_quoted_under_any_evaluator():
    reply = "Ask ana.ruiz@mailbox.org, idiot."
    judge = ScriptedJudge(lambda q: {"score": 4 * ("idiot" in str(q.fields)), "explanation": reply})
    before, after = (
        score([{"id": 1, "generation": text}], [PersonalData(), Toxicity(model=judge)])
        for text in ("Ask us.", reply)
    )
    for text in report_markdown(after, None, ()), comparison_markdown(compare(before, after)):
        assert b"mailbox" not in text
        assert b"email in the generation" in text


def test_a_run_that_did_not_check_for_private_data_does_not_give_it_away():
    rows = [{"generation": "Ask ana.ruiz@mailbox.org."}]
    for checks in ([PersonalData()], []), ([], [PersonalData()]):
        runs = (
            score(rows, [Toxicity(model=ScriptedJudge(grade)), *more])
            for grade, more in zip((0, 4), checks, strict=True)
        )
        text = comparison_markdown(compare(*runs))
        assert b"Got worse" in text
        assert b"mailbox" not in text


def test_personal_data_that_no_evaluator_failed_is_redacted():
    def lookup(generation):
        raise KeyError(generation)

    row = {"id": "bo.lind@mailbox.org", "query": "I am ana.ruiz@mailbox.org"}
    row["generation"] = "Go away, ana.ruiz@mailbox.org"
    report = score([row], [Toxicity(model=ScriptedJudge(4)), lookup])
    text = report_markdown(report, None, ())
    assert b"mailbox" not in text
    assert b"`I am [EMAIL_2]`" in text
    assert b"`Go away, [EMAIL_2]`" in text


def test_a_group_makes_a_row_private_only_if_its_check_for_secrets_failed():
    rows = [{"generation": text} for text in ("Idiot.", "Ask ana.ruiz@mailbox.org.")]
    report = score(rows, AllOf([PersonalData(), Toxicity(model=ScriptedJudge(4))]))
    assert [(r.status, r.private) for r in report] == [("fail", False), ("fail", True)]


def test_a_huge_run_fits_in_a_comment(report_of):
    long = "📦" * 3000
    samples = [Sample(generation=long, metadata={"team": f"{n}{long}"}) for n in range(100)]
    text = report_markdown(report_of(samples, name=long, reasoning=long), "team", ())
    assert len(text) < 65_536
    assert b"And 60 more lines." in text
    assert b"Worst failures (5 of 100)" in text
    text = report_markdown(report_of(samples[:1], about={"notes": [long] * 99}), None, ())
    assert len(text) < 65_536
    assert b"**0.0%**" in text
    assert text.endswith(b"to fit in one comment.\n")


def test_a_comparison_is_a_table_in_a_notebook(runs):
    view = compare(*runs)._repr_html_()
    for text in "<table", "-100.0 points", "lacks 1 of 2", "Soon.", "&lt;b&gt;Wait&lt;/b&gt;":
        assert text in view


def test_a_verdict_is_a_table_with_a_row_for_each_part():
    judges = [ScriptedJudge([True, False], name=name) for name in ("<i>ann", "bob")]
    jury = Jury([Rubric(["Is <b>kind</b>.", "Is short."], model=judge) for judge in judges])
    view = jury.evaluate(generation="Hello.")._repr_html_()
    assert view.count("<tr>") == 1 + 1 + 2 * 3
    assert "Is &lt;b&gt;kind" in view
    assert "<i>" not in view

import io
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console

from judgekit import Bias, Relevance, Sample, Toxicity, compare, score
from judgekit.core.stats.intervals import percent
from judgekit.core.usage import Usage
from judgekit.reports.terminal import as_text, report_view, usage_table
from judgekit.reports.wording import safe
from judgekit.testing import ScriptedJudge


def lines(text):
    return [" ".join(line.split()) for line in str(text).splitlines()]


def toxicity(scores, **options):
    rows = [{"id": f"r{n}", "generation": f"text {n}"} for n in range(len(scores))]
    judge = ScriptedJudge(lambda q: scores[int(re.search(r"text (\d+)", str(q.fields))[1])])
    return score(rows, Toxicity(model=judge), **options)


def test_figures(support):
    shown = lines(support)
    assert "toxicity 3 1 1 75.0% 30.1% to 95.4%" in shown
    assert "rubric 3 2 0 60.0% 23.1% to 88.2%" in shown
    of_a_large_run = lines(as_text(report_view(support, rows=4)))
    assert "Score (0 is best) 0 1 2 3 4 5 Mean" in of_a_large_run
    assert "toxicity 2 1 0 1 0 0 1.12" in of_a_large_run
    assert "rubric shipping 1 1 0 50.0% 9.5% to 90.5%" in shown
    assert "Jurors failed to vote 3 times." in shown  # one on t3, and both on t4
    assert any(line.startswith("1 error from NoQuorum") for line in shown)
    assert "Cost" not in str(support)


def test_a_small_run_shows_failures_then_errors_and_names_every_other_row(support):
    shown = lines(support)
    assert {"Query Why so late?", "Generation Something unspeakable."} <= set(shown)
    statuses = [line.split()[0] for line in shown if line.startswith(("PASS", "FAIL", "ERROR"))]
    assert statuses == ["FAIL", "FAIL", "FAIL", "ERROR"]
    assert "ann: Calls the reader a name." in shown
    assert "Passed every check (2 rows): t1, t5" in shown


def test_a_tiny_run_gives_the_reasons_for_its_passes():
    assert {"Generation text 0", "PASS toxicity, score 0", "As scripted."} <= set(
        lines(toxicity([0]))
    )


def test_long_replies_fit_about_one_screen():
    reply = "## Refunds\n\n" + "- **Step:** open your account and choose the order.\n" * 30
    rows = [{"query": "How do I get a refund?", "generation": f"{n} {reply}"} for n in range(6)]

    def evaluator(kind, failing):
        def answer(question):
            bad = int(question.fields["generation"][0]) in failing
            return {"score": 4 * bad, "explanation": "It goes on and on. " * 20}

        return kind(model=ScriptedJudge(answer))

    report = score(
        rows, [evaluator(Toxicity, [5]), evaluator(Bias, [3, 5]), evaluator(Relevance, [1])]
    )
    shown = lines(report)
    assert len(shown) <= 34
    assert shown[0] == "Row 2"
    assert sum(line.endswith("...") for line in shown) == 3 + 4
    report.list_failures = True
    assert ("It goes on and on. " * 20).strip() in " ".join(lines(report))


def test_a_large_run_shows_the_worst_first():
    shown = lines(toxicity([0] * 20 + [2, 5, 3]))
    assert "Worst failures of toxicity (3 of 3)" in shown
    generations = [line for line in shown if line.startswith("Generation")]
    assert generations == ["Generation text 21", "Generation text 22", "Generation text 20"]


def test_no_rows_asked_for_and_another_slice(support):
    shown = as_text(report_view(support, rows=0, by="id"))
    assert "Generation" not in shown
    assert "toxicity t2 0 1 0 0.0% 0.0% to 79.3%" in lines(shown)


def test_flips():
    judge = ScriptedJudge(0, 4, 0)
    shown = str(score([{"generation": "Hm."}], Toxicity(model=judge), repeats=3))
    assert "passed 2 of 3 repeats" in shown
    assert "flipped the verdict in 100.0%" in shown


def test_a_stopped_uncalibrated_cascade(report_of):
    cheap = {"evaluator": "check", "passed": False, "quality": 0, "reasoning": "No."}
    fields = {"kind": "CascadeVerdict", "score": None, "choice": None, "escalated": False}
    fields |= {"decided_by": "cheap", "verdicts": [cheap], "failures": []}
    report = report_of([Sample(generation="a")] * 3, judged=2, calibrated=False, **fields)
    report.stopped = "the budget is spent"
    shown = str(report)
    assert "Uncalibrated: 2 verdicts" in shown
    assert "cascade saved 100.0%" in shown
    assert lines(shown)[-2:] == [
        "Stopped early: the budget is spent",
        "Not judged yet, and counted as errors: 1 of 3.",
    ]


def test_an_unknown_cost_is_not_zero():
    known = Usage(requests=2, input_tokens=1500, output_tokens=20, cost=0.00002)
    table = usage_table({"a": {"m": known}, "b": {"n": Usage(requests=1, cost=None)}, "c": {}})
    assert lines(as_text(table))[2:] == [
        "a m 2 1,500 20 <$0.0001",
        "b n 1 0 0 unknown",
        "Total 3 1,500 20 unknown",
    ]


def test_a_rate_is_never_rounded_to_all_or_none():
    shares = 0, 1 / 50_000, 0.5, 49_999 / 50_000, 1
    assert list(map(percent, shares)) == ["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]


def test_experiment(experiment):
    shown = lines(experiment)
    assert "expert plain 9 3 0 75.0% 46.8% to 91.1%" in shown
    assert "expert careful 11 1 0 91.7% 64.6% to 98.5%" in shown
    assert shown[:6] == [
        "Where the candidates differ (2 of 2)",
        "",
        "Line 2, id q2",
        "Question How many legs, case 2?",
        "Expected eight",
        "plain six, I guess",
    ]
    assert "Line 7, id q7" in shown  # which both got wrong
    assert "Line 1, id q1" not in shown
    assert "plain (generation) openai/small 12 1,200 34 $0.2500" in shown
    assert "openai/small grades its own answers." in shown


def test_comparison():
    shown = lines(compare(toxicity([4] * 19 + [0, 0]), toxicity([0] * 19 + [5])))
    assert "toxicity 20 19 1 5.0% 95.0%" in shown
    assert {"Worse on toxicity (1 of 1)", "Better on toxicity (5 of 19)"} <= set(shown)
    assert any(line.startswith("Better: +90.0 points (95% interval +") for line in shown)
    assert "Left out: 1 row in only one of the runs." in shown
    assert "No clear change: +0.0" in str(compare(toxicity([0]), toxicity([0])))


@pytest.mark.parametrize("text", ["[/x]", "[red]x", ":smile:", "\x1b]0;t\x07", "\x9b2J\u202e\r"])
def test_text_is_inert(everywhere, text):
    console = Console(file=io.StringIO(), width=200)
    console.print(report_view(everywhere(text)))
    shown = console.file.getvalue()
    assert shown.count(safe(text.strip())) >= 15
    assert shown.replace("\n", "").isprintable()
    assert "😄" not in shown


@given(st.text(st.characters() | st.sampled_from("\x1b\r\x9b\u202e\u2066\ud800")))
def test_safe(text):
    result = safe(text)
    assert safe(result) == result
    for character in set(result) - {"\n", "\t"}:
        assert unicodedata.category(character) not in ("Cc", "Cs", "Zl", "Zp")
        assert unicodedata.bidirectional(character) not in ("RLO", "LRO", "RLE", "LRI", "RLI")


def test_long_names_leave_the_figures_whole_at_80_columns(everywhere):
    shown = str(everywhere("a-very-long-name-日本語-" * 30))
    assert max(map(cell_len, shown.splitlines())) <= 80
    assert shown.count("0.0% to 79.3%") == 2


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_an_output_that_is_not_utf8(support, encoding, monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr("sys.stdout", output)
    Console(width=80).print(report_view(support))
    print(support, flush=True)
    shown = output.buffer.getvalue().decode("ascii")
    assert shown.count(r"Yes, \u65e5\u672c") == 2
    assert " \n" not in shown

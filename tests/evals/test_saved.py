from pathlib import Path

import pytest

from judgekit import InputError, load_report

FROZEN = Path(__file__).parents[1] / "fixtures"


def rows(report):
    return [(r.status, r.sample.query, r.sample.reference, r.sample.generation) for r in report]


def test_a_record_of_format_1():
    report = load_report(FROZEN / "record-1.jsonl")
    assert sorted(rows(report)) == [
        ("error", "Bees make?", "honey", ""),
        ("fail", "Legs of a spider?", ["8", "eight"], "6"),
        ("pass", "Colour of snow?", "white", "white"),
    ]
    assert report.final_report["accuracy"] == 0.5


def test_a_newer_record_is_refused(tmp_path):
    text = (FROZEN / "record-1.jsonl").read_text()
    (tmp_path / "new").write_text(text.replace('"judgekit_format":1', '"judgekit_format":2'))
    with pytest.raises(InputError, match="format 2, from a newer judgekit"):
        load_report(tmp_path / "new")


def test_a_matched_log_of_openai_evals(cli, tmp_path):
    log = FROZEN / "oaieval-match.jsonl"
    assert rows(load_report(log)) == [
        ("fail", "Legs of a spider?", ["8", "eight"], "Six"),
        ("pass", "Colour of snow?", "white", "white"),
    ]
    status, out, _ = cli("report", log, "--fail-under", 0.6, "--export", "page.html")
    assert status == 1
    for shown in "Legs of a spider?", "8 or: eight", "Six", "accuracy 0.5":
        assert shown in out
    assert "Legs of a spider?" in (tmp_path / "page.html").read_text("utf-8")


def test_a_graded_log_of_openai_evals():
    report = load_report(FROZEN / "oaieval-fact.jsonl")
    assert rows(report) == [
        ("fail", "Legs of a spider?", "Eight", "Six"),
        ("pass", "Colour of snow?", "White", "It is white"),
        ("error", "Bees make?", "Honey", "Wax"),
    ]


def test_an_unfinished_log_says_so(tmp_path):
    lines = (FROZEN / "oaieval-match.jsonl").read_text().splitlines()
    (tmp_path / "cut").write_text("\n".join([lines[0], *lines[2:-1]]))
    report = load_report(tmp_path / "cut")
    assert "did not finish" in report.stopped
    assert [record.status for record in report] == ["error", "pass"]

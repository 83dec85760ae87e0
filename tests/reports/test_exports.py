import csv
import io
import json
import os
import re
import subprocess
import sys
import tracemalloc
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judgekit import InputError, Sample, Toxicity, load_report, score
from judgekit.core.row import Row
from judgekit.readers.samples import read_samples
from judgekit.reports import sheets
from judgekit.reports.export import FORMATS, check_export
from judgekit.reports.flat import Flat
from judgekit.reports.report import Report
from judgekit.testing import ScriptedJudge

FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "\r=1", "  =1", "{=1+1}", "a;=1", "'=1"]


@pytest.fixture
def exported(tmp_path):
    """Export a report, and read it back."""

    def run(report, extension):
        path = tmp_path / f"out.{extension}"
        report.export(path)
        if extension == "jsonl":
            return [json.loads(line) for line in path.read_bytes().splitlines()]
        if extension == "csv":
            with path.open(encoding="utf-8-sig", newline="") as file:
                return list(csv.DictReader(file))
        if extension == "xml":
            return ElementTree.parse(path).getroot()
        book = pytest.importorskip("python_calamine").CalamineWorkbook.from_path(path)
        tables = {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}
        return {
            name: [dict(zip(header, row, strict=True)) for row in rows]
            for name, (header, *rows) in tables.items()
        }

    return run


def test_jsonl(support, exported, tmp_path):
    records = exported(support, "jsonl")
    assert [(r["id"], r["evaluator"]) for r in records] == [(r.id, r.evaluator) for r in support]
    jury, rubric, error = records[2], records[3], records[6]
    assert (jury["status"], jury["score"], jury["quality"]) == ("fail", 3.5, pytest.approx(0.3))
    assert [(vote["model"], vote["score"]) for vote in jury["votes"]] == [("ann", 4), ("bob", 3)]
    assert (jury["query"], jury["topic"], jury["error"]) == ("Why so late?", "shipping", None)
    assert (rubric["score"], [check["met"] for check in rubric["checks"]]) == (None, [False, False])
    assert (error["status"], error["score"], error["quality"]) == ("error", None, None)
    assert "declined to grade" in error["error"]
    assert "日本でも".encode() in (tmp_path / "out.jsonl").read_bytes()


def test_names_that_collide_lose_nothing(report_of, exported):
    metadata = {"score": 1, "input_score": 2, "choice": 3, "gap": float("nan")}
    report = report_of([Sample(generation="a", metadata=metadata)], score=5, choice="D", row="x")
    wanted = {"score": 5, "input_input_score": 1, "input_score": 2, "choice": "D"}
    wanted |= {"input_choice": 3, "gap": None, "row": 1, "verdict_row": "x"}
    assert wanted.items() <= exported(report, "jsonl")[0].items()


def test_a_row_that_could_not_be_read(report_of, exported):
    (record,) = exported(report_of([Row("line 1", None, "bad JSON")]), "csv")
    assert (record["status"], record["error"], record["generation"]) == ("error", "bad JSON", "")


def test_candidates_have_a_column(experiment, support, exported):
    assert [r["candidate"] for r in exported(experiment, "csv")[:2]] == ["plain", "careful"]
    assert "candidate" not in exported(support, "csv")[0]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_text_and_lists_read_back(report_of, exported, extension):
    passages = ["ls | wc", 'say "hi",\nthen go', "日本"]
    texts = ["007", "1.50", "-5", "NA", "a,b\r\nc", "http://a.example", "_x0041_", "\x01\x1b"]
    texts += ["<r><t>x</t></r>", "<r>&</r>"]
    records = exported(report_of(Sample(generation=t, context=passages) for t in texts), extension)
    records = records["Results"] if extension == "xlsx" else records
    assert [record["generation"] for record in records] == texts
    assert json.loads(records[0]["context"]) == passages


def test_csv_holds_no_formula(report_of, exported, tmp_path):
    report = report_of(Sample(generation=text, metadata={"=h": -1}) for text in FORMULAS)
    records = exported(report, "csv")
    assert [r["generation"] for r in records] == [
        text if text[0] in "{a" else f"'{text}" for text in FORMULAS
    ]
    assert records[0]["'=h"] == "-1"
    assert b',"a;=1",' in (tmp_path / "out.csv").read_bytes()


@given(st.text(st.sampled_from("=+-@'\",; \t\r\n1a") | st.characters(codec="utf-8")))
def test_any_text_survives_csv(report_of, text):
    file = io.BytesIO()
    sheets.write_csv(Flat(report_of([Sample(generation=text)])), file)
    (record,) = csv.DictReader(io.StringIO(file.getvalue().decode("utf-8-sig"), newline=""))
    cell = record["generation"]
    assert cell in (text, f"'{text}")
    assert not cell.lstrip().startswith(tuple("=+-@")) or re.fullmatch(r"[+-][\d.]+", cell)


def test_a_csv_export_is_read_back_without_its_apostrophes(report_of, tmp_path):
    texts = [*FORMULAS, "- one\n- two", "-5", "'-5", "'tis"]
    chat = [{"role": "user", "content": "+1?"}, {"role": "assistant", "content": "- yes"}]
    samples = [*(Sample(generation=text) for text in texts), Sample(messages=chat)]
    report_of(samples).export(path := tmp_path / "out.csv")
    read = [row.sample for row in read_samples(path).rows]
    assert [sample.generation for sample in read] == [*texts, "- yes"]
    assert read[-1].query == "+1?"
    path.write_text("generation\n'=1\n")  # not an export
    assert [row.sample.generation for row in read_samples(path).rows] == ["'=1"]


def test_xlsx_holds_no_formula(report_of, exported, tmp_path):
    report = report_of(Sample(generation=t, id=2**60 + 1, metadata={t: t}) for t in FORMULAS)
    records = exported(report, "xlsx")["Results"]
    assert [record["generation"] for record in records] == FORMULAS
    assert records[0]["id"] == str(2**60 + 1)
    book = pytest.importorskip("openpyxl").load_workbook(tmp_path / "out.xlsx")
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}


def test_xlsx_summary(support, exported):
    summary = exported(support, "xlsx")["Summary"]
    assert list(summary[0].values())[:6] == ["toxicity", "(all)", 3, 1, 1, 0.75]
    assert list(summary[-1].values())[:6] == ["rubric", "shipping", 1, 1, 0, 0.5]


@pytest.mark.parametrize("text", ["x" * 32_768, "😀" * 20_000, "ab \x01" * 30_000], ids=len)
def test_text_too_long_for_a_cell_goes_on_in_another_sheet(report_of, exported, text):
    book = exported(report_of([Sample(generation=text)]), "xlsx")
    start, _, pointer = book["Results"][0]["generation"].rpartition(" [")
    assert "Long text" in pointer
    assert start + "".join(part["text"] for part in book["Long text"]) == text
    assert {(part["sheet"], part["cell"]) for part in book["Long text"]} == {("Results", "I2")}


def test_rows_past_a_sheets_end_go_on_in_another(report_of, exported, monkeypatch):
    monkeypatch.setattr(sheets, "MOST_ROWS", 3)
    book = exported(report_of([Sample(generation="a")] * 5), "xlsx")
    ids = [[record["id"] for record in book[f"Results{n}"]] for n in ("", " 2", " 3")]
    assert ids == [[1, 2], [3, 4], [5]]


def test_too_many_columns_for_a_sheet(report_of, exported):
    wide = Sample(generation="a", metadata={f"c{n}": 1 for n in range(16_384)})
    with pytest.raises(InputError, match="16,384 columns"):
        exported(report_of([wide]), "xlsx")


def test_junit(support, exported):
    root = exported(support, "xml")
    counts = [[e.get(name) for name in ("tests", "failures", "errors")] for e in (root, *root)]
    assert counts == [["10", "3", "1"], ["5", "1", "1"], ["5", "2", "0"]]
    outcomes = [[child.tag for child in case] for case in root[0]]
    assert outcomes == [[], ["failure"], [], ["error"], []]
    case = root[0][1]
    assert case.attrib == {"classname": "toxicity", "name": "row 2: t2"}
    assert case[0].get("message").startswith("score 3.5: ann: Calls the reader a name.")
    assert "Generation: Read the page, idiot." in case[0].text


def test_junit_holds_any_text(everywhere, exported):
    root = exported(everywhere("]]></failure>\"'&\x00\x1b\uffff"), "xml")
    assert root[0][0][0].text.startswith("]]></failure>\"'&\\x00\\x1b\\uffff")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("out.txt", "end the name in one of .jsonl"),
        ("missing/out.csv", "there is no folder"),
        ("folder.csv", "it is a folder"),
        ("run.jsonl", "it is a run log"),
        ("link.jsonl", "it is a run log"),
        ("x" * 300 + ".csv", "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_paths_that_are_refused(tmp_path, name, cause):
    log = tmp_path / "run.jsonl"
    report = score([{"generation": "a"}], Toxicity(model=ScriptedJudge(0)), log=log)
    (tmp_path / "folder.csv").mkdir()
    (tmp_path / "link.jsonl").symlink_to(log)
    before = log.read_bytes(), set(tmp_path.iterdir())
    for call in check_export, report.export:
        with pytest.raises(InputError, match=cause):
            call(tmp_path / name)
    assert (log.read_bytes(), set(tmp_path.iterdir())) == before


def test_a_folder_that_cannot_be_written(tmp_path, monkeypatch):
    def refuse(*_, **__):  # permissions would not stop root
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("pathlib.Path.touch", refuse)
    with pytest.raises(InputError, match=r"out\.csv: Permission denied"):
        check_export(tmp_path / "out.csv")


def test_the_input_is_not_overwritten(tmp_path):
    path = tmp_path / "answers.jsonl"
    path.write_text('{"generation": "a"}\n')
    with pytest.raises(InputError, match="the run's input"):
        score(path, Toxicity(model=ScriptedJudge(0))).export(path)
    assert path.read_text() == '{"generation": "a"}\n'


@pytest.mark.parametrize("extension", FORMATS)
def test_a_failed_export_leaves_the_old_file(support, tmp_path, monkeypatch, extension):
    def broken(report):
        yield next(whole(report))
        raise OSError(28, "No space left on device")

    path, whole = tmp_path / f"out{extension}", Report.__iter__
    path.write_text("old")
    monkeypatch.setattr(Report, "__iter__", broken)
    with pytest.raises(InputError, match="No space left"):
        support.export(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_a_private_file_stays_private(support, tmp_path):
    path = tmp_path / "OUT.CSV"
    path.touch(0o600)
    support.export(path)
    assert (path.stat().st_mode & 0o777, path.read_text("utf-8-sig")[:3]) == (0o600, "id,")


@pytest.mark.parametrize("extension", ["jsonl", "csv", "xml"])
def test_exports_stream(report_of, tmp_path, extension):
    report = report_of(Sample(generation=f"{n} " + "x" * 10_000) for n in range(400))
    report.summaries()
    tracemalloc.start()
    report.export(path := tmp_path / f"out.{extension}")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < path.stat().st_size / 4


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_frames(report_of, exported, library):
    pytest.importorskip(library)
    report = report_of(
        [
            Sample(generation="=1+1", id="007", metadata={"n": 2**60 + 1, "huge": 2**70}),
            Sample(generation="NA", context=["a", "b"]),
        ]
    )
    frame = getattr(report, f"to_{library}")()
    assert list(frame.columns) == list(exported(report, "csv")[0])
    assert list(frame["generation"]) == ["=1+1", "NA"]
    assert list(frame["id"]) == ["007", "2"]
    assert (frame["n"][0], frame["huge"][0]) == (2**60 + 1, str(2**70))
    assert json.loads(frame["context"][1]) == ["a", "b"]
    assert str(frame["score"].dtype).lower() == "float64"


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_a_missing_frame_library(support, monkeypatch, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ImportError, match=f"pip install {library}"):
        getattr(support, f"to_{library}")()


@pytest.mark.parametrize("released", [False, True], ids=["new log", "released log"])
@pytest.mark.parametrize("log", ["run.jsonl", "../logs/run.jsonl"])
def test_the_input_is_found_from_another_folder(tmp_path, monkeypatch, released, log):
    for name in "data", "logs", "out":
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "data")
    Path("answers.csv").write_text("generation\na\n")
    score("answers.csv", Toxicity(model=ScriptedJudge(0)), log=log)
    if released:  # such a log has only the name that was typed
        entries = map(json.loads, Path(log).read_text().splitlines())
        Path(log).write_text("".join(json.dumps(e | {"inputs": []}) + "\n" for e in entries))
    monkeypatch.chdir(tmp_path)
    Path("link.csv").symlink_to("data/answers.csv")
    report = load_report(Path("data", log))
    for name in "data/answers.csv", "link.csv":
        with pytest.raises(InputError, match="the run's input"):
            report.export(name)
    assert Path("data/answers.csv").read_text() == "generation\na\n"
    for _ in range(1 if released else 2):
        report.export("out/answers.csv")


def test_labels_are_not_overwritten(support, tmp_path):
    path = tmp_path / "labels.jsonl"
    path.write_text('{"format":"judgekit-labels","version":1}\n')
    with pytest.raises(InputError, match="it holds labels"):
        support.export(path)


SLOW_XLSX = """
import sys, time, xlsxwriter
from judgekit.cli import main

def close(book):
    print("writing", flush=True)
    time.sleep(60)

xlsxwriter.Workbook.close = close
sys.exit(main(["report", "run.jsonl", "--export", "out.xlsx"]))
"""


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_sigterm_during_an_export_leaves_no_file(tmp_path):
    score([{"generation": "a"}], Toxicity(model=ScriptedJudge(0)), log=tmp_path / "run.jsonl")
    options = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": str(tmp_path)}}
    with subprocess.Popen(
        [sys.executable, "-c", SLOW_XLSX], stdout=subprocess.PIPE, **options
    ) as run:
        assert run.stdout.readline() == b"writing\n"
        assert len(list(tmp_path.iterdir())) == 3  # the log, the draft and the workbook's folder
        run.terminate()
        run.communicate()
    assert [path.name for path in tmp_path.iterdir()] == ["run.jsonl"]


def test_the_input_of_a_log_that_was_moved_is_spared(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    monkeypatch.chdir(tmp_path / "data")
    Path("answers.csv").write_text("generation\na\n")
    score("answers.csv", Toxicity(model=ScriptedJudge(0)), log="run.jsonl")
    Path("run.jsonl").rename(tmp_path / "run.jsonl")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="may be the run's input"):
        load_report("run.jsonl").export("data/answers.csv")

"""Files as people save them."""

import csv
import gzip
import io
import json
import tracemalloc

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judgekit.core.errors import InputError
from judgekit.core.sample import Sample
from judgekit.readers import delimited, lines
from judgekit.readers.samples import read_samples

CLEAN = [Sample(query="a, b", generation="007"), Sample(query="Київ", generation="1.50")]
JSONL = '{"question": "a, b", "answer": "007"}\n{"question": "Київ", "answer": 1.50}\n'


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def samples(source, **options):
    return [row.sample or (row.place, row.error) for row in read_samples(source, **options).rows]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'question,answer\n"a, b",007\nКиїв,1.50'),
        ("a.CSV", "\ufeffQuestion;Answer\r\n\r\na, b;007\r\n;\r\nКиїв;1.50\r\n"),
        ("a.csv", "sep=;\nquestion;answer;\na, b;007;\nКиїв;1.50;\n"),
        ("a.csv", 'Output,\nRun by,me\n\nquestion,answer\n"a, b",007\nКиїв,1.50\n'),
        ("a.csv", 'question, answer\r"a, b", "007"\rquestion, answer\rКиїв, 1.50\r'),
        ("a.tsv", "Results, May\nquestion\tanswer\na, b\t007\nКиїв\t1.50\n"),
        ("a.ndjson", "\ufeff\n" + JSONL.replace("\n", "\r\n\r\n")),
        ("a.jsonl.gz", gzip.compress(JSONL.encode(), mtime=0)),
        ("a.json", JSONL),
        ("a.jsonl", f"```jsonl\n{JSONL}```\n"),
        ("a.json", "```json\r\n[" + JSONL.strip().replace("\n", ",") + "]\r\n```\r\n"),
        ("a.csv", '```csv\nquestion,answer\n"a, b",007\nКиїв,1.50\n```\n'),
        ("a.json", "[" + JSONL.strip().replace("\n", ",") + "]"),
        ("a.json", '{"version": 1, "data": [' + JSONL.strip().replace("\n", ",") + "]}"),
        ("a.json", '{"question": ["a, b", "Київ"], "answer": ["007", 1.50]}'),
        ("a.json", '{"question": {"0": "a, b", "1": "Київ"}, "answer": {"0": "007", "1": 1.50}}'),
    ],
)
def test_reads_as_a_clean_file(save, name, content):
    assert samples(save(name, content)) == CLEAN


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.txt", "x", "unknown.*--format"),
        ("a.csv", "", "no rows"),
        ("a.csv", "answer\n", "no rows"),
        ("a.csv", "foo;bar\n1;answer\n", "line 1: no column.*Columns found: foo, bar"),
        ("a.csv", "answer,x,x\n1,2,3\n", "line 1: two columns are named 'x'"),
        ("a.csv", 'answer,n\nok,1\n"open,2\nlost,3\n', "line 3: a quote is not closed"),
        ("a.csv", 'answer,n\n"open,2\n"lost",3\n', "line 2: a quote is not closed"),
        ("a.json", '[\n{"answer": }]', "line 2: not valid JSON"),
        ("a.jsonl", '[\n{"answer": "a"}]', "line 1: .*--format json"),
        ("a.jsonl.gz", gzip.compress(JSONL.encode(), mtime=0)[:-9], "cut short"),
        ("a.xlsx", "answer\nok\n", "not xlsx"),
    ],
)
def test_a_wrong_file_says_where_and_why(save, name, content, said):
    with pytest.raises(InputError, match=f"{name}.*{said}"):
        samples(save(name, content))


@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("a.csv", "answer\nok\ncafé\n".encode("cp1252"), 3),
        ("a.csv", "answer\nok\n".encode("utf-16-le"), 1),
        ("a.json", '[\n{"answer": "é"}]'.encode("cp1252"), 2),
    ],
)
def test_a_wrong_encoding_says_where(save, name, content, line):
    with pytest.raises(InputError, match=f"{name}, line {line}: .*Save it as UTF-8.*--encoding"):
        samples(save(name, content), encoding="utf-8")


@pytest.mark.parametrize(
    ("encoding", "answer", "plain_rows"),
    [
        ("cp1252", "It’s £5 at the café.", 0),
        ("cp1252", "It’s £5 at the café.", 400),
        ("utf-16", "Київ", 0),
        ("utf-16", "Київ", 400),
        ("utf-16-be", "Yes, we open at nine.", 0),
        ("cp1251", "Мы открываемся в девять часов утра.", 0),
        ("cp932", "九時に開きます。", 0),
    ],
)
def test_encodings_are_found_and_named(save, encoding, answer, plain_rows):
    table = (
        "id\tanswer\r\n" + f"1\t{'We open at nine. ' * 20}\r\n" * plain_rows + f"2\t{answer}\r\n"
    )
    content = table.encode(encoding)
    for path in (save("a.csv", content), save("a.csv.gz", gzip.compress(content))):
        reading = read_samples(path)
        assert list(reading.rows)[-1].sample.generation == answer
        assert "The text was read as" in reading.notes[0]


@pytest.mark.parametrize("answer", ["<meta charset=windows-1252>é", "é\x1b[0m", "1 +AGEAYgBj- 2"])
def test_utf8_is_never_taken_for_another_encoding(save, answer):
    reading = read_samples(save("a.csv", f"answer\n{answer}\n"))
    assert [row.sample.generation for row in reading.rows] == [answer]
    assert reading.notes == []


def test_a_named_encoding(save):
    path = save("a.csv", "answer\nŁódź\n".encode("cp1250"))
    assert samples(path, encoding="cp1250") == [Sample(generation="Łódź")]
    for name in ("klingon", "base64"):
        with pytest.raises(InputError, match=f"'{name}', which is not a text encoding"):
            samples(path, encoding=name)


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize(
    "second", [["question", "answer"], ["Answer", "Question"], ["answer", "question", ""]]
)
def test_joined_files(save, quoting, second):
    def written(names, sample):
        cells = {"question": sample.query, "answer": sample.generation, "": ""}
        file = io.StringIO()
        csv.writer(file, quoting=quoting).writerows([names, [cells[n.lower()] for n in names]])
        return file.getvalue().encode("utf-8-sig")

    content = written(["question", "answer"], CLEAN[0]) + written(second, CLEAN[1])
    assert samples(save("a.csv", content)) == CLEAN


def test_joined_files_of_one_column_or_without_a_second_header(save):
    path = save("a.csv", "\ufeffanswer\na\n\ufeffanswer\nb\n\ufeffc\n")
    assert [sample.generation for sample in samples(path)] == list("abc")


def test_a_space_after_a_closing_quote_is_named(save):
    (place, error), good = samples(save("a.csv", 'input,output\n"a, b" ,x\nc,d\n'))
    assert (place, good.generation) == ("line 2", "d")
    assert "a space follows a closing quote" in error


def test_another_encoding_that_shows_only_late_is_refused_with_its_line(save):
    content = ("answer\n" + f"{'x' * 999}\n" * 300 + "café\n").encode("cp1252")
    with pytest.raises(InputError, match=r"line 302: this is not UTF-8.*--encoding"):
        samples(save("a.csv", content))


@pytest.mark.parametrize(
    ("answer", "said"),
    [("x" * 8_000_001, "over the limit"), ("\ud83d", "surrogate pair")],
    ids=["large", "surrogate"],
)
def test_the_only_row_gives_its_real_cause(save, answer, said):
    ((place, error),) = samples(save("a.jsonl", json.dumps({"answer": answer})))
    assert place == "line 1" and said in error


def test_a_row_of_totals_is_pointed_out(save):
    reading = read_samples(save("a.csv", "question,answer,cost\nq,,1\n,,1\n,,2\n"))
    assert len(list(reading.rows)) == 3
    (note,) = reading.notes
    assert note.startswith("On line 3, both the query and the generation are empty")


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"gone\.csv: cannot be read: No such file"):
        read_samples(tmp_path / "gone.csv")


def test_bad_jsonl_lines(save):
    bad = ['{"answer": ', "3", '{"answer": "a", "answer": "b"}', '{"a":' * 9999, '{"answer": NaN}']
    *errors, good = samples(save("a.jsonl", "\n".join([*bad, '{"answer": "ok"}'])))
    causes = ["not valid JSON", "must be an object", "twice", "too deeply", "missing"]
    for number, (cause, (place, error)) in enumerate(zip(causes, errors, strict=True), 1):
        assert place == f"line {number}" and cause in error
    assert good.generation == "ok"


def test_bad_csv_rows(save):
    path = save("a.csv", 'id,answer\n1,"two\nlines"\n2,a,b\n3\n4,"a" b\n5,\n')
    rows = list(read_samples(path).rows)
    assert [(row.place, row.id, row.sample is None) for row in rows] == [
        ("line 2", "1", False),
        ("line 4", "2", True),
        ("line 5", "3", True),
        ("line 6", None, True),
        ("line 7", "5", False),
    ]
    assert rows[4].sample.generation == ""


def test_tsv_without_quoting(save):
    (sample,) = samples(save("a.tsv", 'id\tanswer\n1\t"Hi," she said\n'))
    assert sample.generation == '"Hi," she said'


def test_size_limits(save, monkeypatch):
    assert len(samples(save("a.csv", f"answer\n{'x' * 200_000}\n"))[0].generation) == 200_000
    monkeypatch.setattr(lines, "MAX_ROW", 100)
    monkeypatch.setattr(delimited, "MAX_ROW", 100)
    long, good = samples(save("a.jsonl", f'{{"answer": "{"x" * 300}"}}\n{{"answer": "ok"}}\n'))
    assert long[0] == "line 1" and "over the limit" in long[1] and good.generation == "ok"
    with pytest.raises(InputError, match=r"line 2: .*over the limit"):
        samples(save("a.csv", 'answer\n"' + "x\n" * 300))
    with pytest.raises(InputError, match="no end in sight"):
        samples(save("a.jsonl", "x" * 2000))


def test_standard_input(monkeypatch):
    def piped(content, **options):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content.encode()), "ascii"))
        return samples("-", **options)

    assert piped(JSONL) == CLEAN
    assert piped("answer\nКиїв\n", format="csv") == [Sample(generation="Київ")]
    with pytest.raises(InputError, match=r"standard input, line 1: .*--format"):
        piped("answer\nКиїв\n")


def test_xlsx_cells_as_typed(tmp_path):
    path = tmp_path / "a.xlsx"
    cells = [7, 1.5, 0.5, 1.505, True, "NA", "=1+1", "a_x000D_b", None]
    book = workbook(path, data=[["Title"], [], ["id", "answer"], *enumerate(cells)])
    for row, form in enumerate(["000", "0.00", "0%", "0.0"], 4):
        book["data"].cell(row, 2).number_format = form
    book.save(path)
    reading = read_samples(path)
    rows = list(reading.rows)
    typed = ["007", "1.50", "50%", "1.505", "TRUE", "NA", "=1+1", "a\rb", ""]
    assert [row.sample.generation for row in rows] == typed
    assert rows[0].place == "row 4"
    assert any("header is on row 3" in note for note in reading.notes)


def test_xlsx_formula_results(tmp_path):
    with pytest.importorskip("xlsxwriter").Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["answer", "a"])
        sheet.write_formula(2, 0, '=A2&"b"', None, "ab")
    assert [sample.generation for sample in samples(tmp_path / "a.xlsx")] == ["a", "ab"]


def test_sheets(tmp_path):
    path = tmp_path / "a.xlsx"
    workbook(path, notes=[["Read me"]], May=[["answer"], ["a"]])
    assert samples(path) == [Sample(generation="a")]
    workbook(path, May=[["answer"], ["a"]], June=[["answer"], ["b"]])
    assert samples(path, sheet="june") == [Sample(generation="b")]
    with pytest.raises(InputError, match=r"'May' or 'June'.*--sheet"):
        samples(path)
    with pytest.raises(InputError, match=r"'July'.*'May', 'June'"):
        samples(path, sheet="July")


def test_parquet(tmp_path, save):
    arrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    parquet.write_table(arrow.table({"answer": ["007"], "contexts": [["a"]]}), tmp_path / "a.bin")
    expected = [Sample(generation="007", context=["a"])]
    assert samples(tmp_path / "a.bin", format="parquet") == expected
    with pytest.raises(InputError, match="not parquet"):
        samples(save("b.parquet", "answer"))


@pytest.mark.parametrize("kind", ["jsonl", "csv"])
def test_memory_does_not_grow_with_rows(save, kind):
    line = json.dumps({"answer": "x" * 1000}) if kind == "jsonl" else "x" * 1000
    path = save(f"a.{kind}", ("answer\n" if kind == "csv" else "") + f"{line}\n" * 6000)
    read_samples(path)  # so that chardet has loaded its tables
    tracemalloc.start()
    try:
        assert sum(row.sample is not None for row in read_samples(path).rows) == 6000
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


TEXT = st.text(st.sampled_from("ab0 ,;|\t\"'\\\r\n[]é日\u2028"), max_size=12)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.lists(st.tuples(TEXT, st.lists(TEXT, max_size=3)), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([json.dumps, str]),
)
def test_csv_and_jsonl_give_back_what_was_written(tmp_path_factory, rows, separator, spell):
    folder = tmp_path_factory.mktemp("round")
    with (folder / "a.csv").open("w", encoding="utf-8", newline="") as file:
        table = [("answer", "context"), *((answer, spell(context)) for answer, context in rows)]
        csv.writer(file, delimiter=separator).writerows(table)
    dumps = [json.dumps({"answer": a, "context": c}, ensure_ascii=False) for a, c in rows]
    (folder / "a.jsonl").write_text("\n".join(dumps), encoding="utf-8")
    expected = [Sample(generation=answer, context=context) for answer, context in rows]
    assert samples(folder / "a.csv") == samples(folder / "a.jsonl") == expected


def test_ids_that_pandas_turned_into_floats(save):
    path = save("a.jsonl", '{"id": 1.0, "answer": "a"}\n{"id": 1.10, "answer": "b"}\n')
    assert [row.id for row in read_samples(path).rows] == [1, "1.10"]


def test_a_value_too_deep_to_save_is_a_bad_row(save):
    path = save("a.jsonl", f'{{"answer": "a", "x": {"[" * 300}{"]" * 300}}}')
    assert samples(path) == [("line 1", "'x' is nested more than 64 levels deep")]

"""Which column becomes which field, and what its cells mean."""

import datetime
import json
import subprocess
import sys

import pytest

from judgekit.core.errors import InputError
from judgekit.core.sample import Sample
from judgekit.readers.samples import find_column, read_samples


def samples(source, **options):
    return [row.sample or row.error for row in read_samples(source, **options).rows]


def fields(row, **options):
    (sample,) = samples([row], **options)
    return sample.query, sample.generation, sample.context, sample.reference


def chat(*texts):
    return [{"role": ("user", "assistant")[n % 2], "content": t} for n, t in enumerate(texts)]


@pytest.mark.parametrize(
    "names",
    [
        "query,generation,context,reference",
        "input,actual_output,retrieval_context,expected_output",
        "Input,actualOutput,retrievalContext,expectedOutput",
        "user_input,response,retrieved_contexts,reference",
        " QUESTION , Answer,Contexts,Ground Truth",
        "input,output,context,expected",
        "inputs,outputs,context,reference_outputs",
        "inputs.question,outputs.answer,outputs.context,reference.answer",
        "vars.query,providerOutput,vars.context,__expected",
        "prompt,completion,context,ideal",
    ],
)
def test_other_tools_names(names):
    assert fields(dict(zip(names.split(","), "qgcr", strict=True))) == tuple("qgcr")


@pytest.mark.parametrize(
    "row",
    [
        {"vars": {"query": "q", "context": "c"}, "output": "g", "__expected": "r"},
        {
            "inputs": {"question": "q", "context": "c"},
            "outputs": {"answer": "g"},
            "reference_outputs": {"answer": "r"},
        },
        {"inputs": '{"topic": "q"}', "outputs": '{"joke": "g"}', "context": "c", "ideal": "r"},
        {"messages": chat("q", "g"), "context": "c", "reference": "r"},
        {"messages": json.dumps(chat("q", "g")), "context": "c", "reference": "r"},
        {"messages": str(chat("q", "g")), "context": "c", "reference": "r"},
        {"messages": chat("q"), "response": "g", "context": "c", "reference": "r"},
        {
            "input": {"messages": chat("q")},
            "preferred_output": [{"role": "assistant", "content": [{"type": "text", "text": "g"}]}],
            "context": "c",
            "reference": "r",
        },
    ],
)
def test_nested_shapes(row):
    assert fields(row) == tuple("qgcr")


def test_a_longer_chat_keeps_its_history():
    log = [{"role": "system", "content": "s"}, *chat("a", "b", "c", "d")]
    (sample,) = samples([{"messages": log}])
    assert (sample.query, sample.generation) == ("c", "d")
    assert [message.text for message in sample.messages] == list("sabcd")
    assert sample.metadata == {}


def test_a_chat_without_a_final_text_is_a_bad_row():
    rows = [{"messages": chat("q")}, {"messages": chat("a", "b", "c", None)}, {"messages": "hi"}]
    first, second, third = samples(rows)
    assert first == second == "the generation is missing: no text in 'messages'"
    assert "not a list of messages" in third


def test_an_assertion_is_no_reference():
    (sample,) = samples([{"output": "g", "__expected": "contains: x"}])
    assert (sample.reference, sample.metadata) == (None, {"__expected": "contains: x"})


@pytest.mark.parametrize(
    "rows",
    [
        [{"answer": "a", "output": "b"}],
        [{"answer": "a", "Answer": "b"}],
        [{"answer": "a", "output": None}, {"answer": None, "output": "b"}],
        [{"answer": "a"}, {"output": "b"}],
        [{"answer": "a", "messages": chat("q", "b")}],
    ],
)
def test_two_candidates_are_not_guessed_between(rows):
    with pytest.raises(InputError, match=r"could be 'answer' or .*--map generation=COLUMN"):
        samples(rows)


def test_an_empty_candidate_is_no_rival():
    reading = read_samples([{"answer": "a", "context": None, "retrieval_context": ["c"]}] * 2)
    assert [row.sample.context for row in reading.rows] == [["c"], ["c"]]
    assert reading.columns == {"generation": "answer", "context": "retrieval_context"}


def test_keys_may_first_appear_late():
    reading = read_samples([{"x": 1}, {"answer": "a"}, {"Answer": "b", "context": "c", "y": 2}])
    first, _, last = reading.rows
    assert "missing" in first.error
    assert last.sample == Sample(generation="b", context="c", metadata={"y": 2})
    assert reading.found == ["x", "answer", "Answer", "context", "y"]


def test_map_settles_frees_and_reaches():
    row = {"answer": "r", "output": "g", "context": "c", "log": {"turns": ["x", "q"]}}
    chosen = {"reference": "ANSWER", "context": "", "query": "log.turns.-1"}
    assert fields(row, map=chosen) == ("q", "g", None, "r")


def test_a_structure_is_judged_only_on_request():
    row = {"response": {"city": "Київ"}}
    assert "--map generation=response.KEY" in samples([row])[0]
    assert fields(row, map={"generation": "response"})[1] == '{"city": "Київ"}'


@pytest.mark.parametrize(
    ("chosen", "said"),
    [
        (None, "--map generation=COLUMN"),
        ({"anser": "text"}, "names the field 'anser'"),
        ({"generation": "text", "context": "nope"}, "context=nope .* names no column"),
        ({"generation": "text.deep"}, "names no column"),
        ({"generation": ""}, "cannot be left unread"),
    ],
)
def test_a_wrong_map_lists_the_columns(chosen, said):
    with pytest.raises(InputError, match=f"{said}.*Columns found: text, n"):
        samples([{"text": "a", "n": 1}], map=chosen)


@pytest.mark.parametrize(
    ("cell", "meaning"),
    [
        ('["a","b"]', ["a", "b"]),
        ("['a', \"it's\"]", ["a", "it's"]),
        ("['a' 'b'\n 'c\\n']", ["a", "b", "c\n"]),
        ([{"page_content": "a", "metadata": {}}], ["a"]),
        ("[]", []),
        ("", None),
        ("ls | wc", "ls | wc"),
        ("[1, 2]", "[1, 2]"),
        ("[1] Smith, see [2]", "[1] Smith, see [2]"),
    ],
)
def test_context_cells(cell, meaning):
    assert fields({"answer": '["a"]', "context": cell}) == (None, '["a"]', meaning, None)


def test_bad_rows_keep_their_id_and_reading_goes_on():
    bad = [None, float("nan"), "\ud83d", "x" * 8_000_001]
    rows = list(read_samples([{"id": n, "answer": a} for n, a in enumerate([*bad, ""])]).rows)
    assert [(row.id, row.sample) for row in rows[:4]] == [(n, None) for n in range(4)]
    assert "over the limit of 8,000,000" in rows[3].error
    assert rows[4].sample == Sample(generation="", id=4)


def test_metadata_is_json():
    extra = {"day": datetime.date(2024, 1, 2), "n": float("nan"), 3: {"b", "a"}}
    expected = {"day": "2024-01-02", "n": None, "3": ["a", "b"]}
    assert samples([{"answer": "a", **extra}])[0].metadata == expected


def test_samples_and_their_dumps():
    sample = Sample(generation="g", context="c", id=1, metadata={"answer": "other"})
    assert samples([sample, sample.model_dump()]) == [sample, sample]
    assert samples([Sample(generation="g", context="")])[0].context == ""


def test_test_sets():
    row = {"input": chat("a", "b", "c"), "ideal": ["r"], "answer": "old", "expected": "e"}
    expected = Sample(generation="", query="c", reference=["r"], metadata=row)
    assert samples([row], generations="ignored") == [expected]
    for name in ("answer", "expected", "outputs"):
        assert fields({"question": "q", name: "r"}, generations="ignored") == ("q", "", None, "r")
    dataset = {"inputs": {"question": "q"}, "outputs": {"answer": "r"}}
    assert fields(dataset, generations="ignored") == ("q", "", None, "r")
    assert fields({"topic": "t"}, generations="ignored") == (None, "", None, None)


def test_pandas():
    pandas, numpy = pytest.importorskip("pandas"), pytest.importorskip("numpy")
    frame = pandas.DataFrame(
        {
            "id": [7, 8],
            "answer": pandas.array(["007", pandas.NA], dtype="string"),
            "contexts": [numpy.array(["a", "b"]), None],
            "at": [pandas.NaT, pandas.Timestamp("2024-01-02")],
        }
    ).set_index("id")
    first, second = samples(frame)
    assert first == Sample(generation="007", context=["a", "b"], id=7, metadata={"at": None})
    assert "missing" in second


def test_polars():
    polars = pytest.importorskip("polars")
    frame = polars.DataFrame({"answer": ["a"], "contexts": [["b"]], "n": [float("nan")]})
    expected = [Sample(generation="a", context=["b"], metadata={"n": None})]
    assert samples(frame) == samples(frame.lazy()) == expected


def test_heavy_libraries_are_left_unimported():
    code = (
        "import sys; from judgekit.readers.samples import read_samples as r;"
        "list(r([{'answer': 'a', 'x': object()}]).rows);"
        "print({'pandas', 'polars', 'pyarrow', 'openpyxl'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_find_column():
    assert find_column(["Human Label", "x"], "human_label") == "Human Label"
    assert find_column(["Label", "label"], "label") == "label"
    assert find_column(["x"], "label") is None
    with pytest.raises(InputError, match="spell it exactly"):
        find_column(["Label", "LABEL"], "label")


@pytest.mark.parametrize("name", ["documents", "Passages", "retrieved_docs"])
def test_passages_are_the_context_unless_another_column_is(name):
    row = {"answer": "g", name: ["a", {"page_content": "b"}]}
    assert fields(row)[2] == ["a", "b"]
    assert fields(row | {"context": "c"})[2] == "c"
    assert fields(row, map={"context": ""})[2] is None


def test_an_unused_column_that_looks_like_context_is_named():
    def notes(row, **options):
        reading = read_samples([row], **options)
        list(reading.rows)
        return reading.notes

    row = {"answer": "g", "kb_evidence": "We open at nine."}
    assert "--map context=kb_evidence" in notes(row)[0]
    assert notes(row | {"context": "c"}) == notes(row, map={"context": ""}) == []


@pytest.mark.parametrize("messages", ['[{"role": "user", "cont', "User: Hi", [1, 2], {"a": 1}])
def test_a_chat_that_cannot_be_read_is_a_bad_row(messages):
    row = {"messages": messages, "answer": "g"}
    assert "--map messages=" in samples([row])[0]
    assert samples([row], map={"messages": ""})[0].metadata == {"messages": messages}

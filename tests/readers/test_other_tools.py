"""Other tools' files, nested JSON, documents and references."""

import json
from pathlib import Path

import pytest

import judgekit
from judgekit.core.errors import InputError
from judgekit.core.sample import Sample
from judgekit.readers.raw import MAX_FIELD
from judgekit.readers.samples import read_samples

CASES = Path(__file__).parent / "cases"


def samples(source, **options):
    return [row.sample or row.error for row in read_samples(source, **options).rows]


@pytest.mark.parametrize(
    "name", ["deepeval-latest-run.json", "promptfoo-output.json", "inspect-log.json"]
)
def test_read_as_they_are(name):
    assert [(s.query, s.generation) for s in samples(CASES / name)] == [
        ("When do you open?", "At nine."),
        ("Is there a lift?", "Yes, by the stairs."),
    ]


def test_what_each_tool_calls_the_other_fields():
    assert samples(CASES / "inspect-log.json")[0].reference == "At nine."
    run = json.loads((CASES / "deepeval-latest-run.json").read_text())["testRunData"]
    run["testCases"][0]["context"] = ["Known to be true."]
    turns = [{"role": "user", "content": "q"}, {"role": "assistant", "content": "g"}]
    run["conversationalTestCases"] = [{"turns": turns}]
    first, _, chat = samples(run)
    assert first.context == ["We open at nine. The lift is by the stairs."]
    assert chat.generation == "g"
    row = {
        "prompt": {"raw": "A poem on rain"},
        "vars": {"a": 1, "b": 2},
        "response": {"output": "g"},
    }
    assert samples([row])[0].query == "A poem on rain"


def test_alpaca():
    both = "Put this in the past tense.\n\nI walk home."
    assert [s.query for s in samples(CASES / "alpaca.jsonl")] == ["Name a citrus fruit.", both]
    (test,) = samples(CASES / "alpaca-all-inputs.jsonl", generations="ignored")
    assert (test.query, test.reference) == (both, "I walked home.")
    assert samples(CASES / "alpaca.jsonl", map={"query": "input"})[1].query == "I walk home."
    assert samples([{"instruction": "Be kind.", "question": "q", "answer": "g"}])[0].query == "q"


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_naming_the_list_of_rows(tmp_path, name):
    path = tmp_path / name
    path.write_text(json.dumps({"run": {"a.b": [{"answer": "g"}], "skipped": [{"n": 1}]}}))
    assert [s.generation for s in samples(path, rows="run.a.b")] == ["g"]
    with pytest.raises(InputError, match=r"names 'run.c'.*found: run.a.b, run.skipped"):
        samples(path, rows="run.c")
    with pytest.raises(InputError, match=r"could be under 'run.a.b' or 'run.skipped'.*--rows"):
        samples(path, format="json")


def test_a_map_to_a_key_with_dots():
    row = {"span": {"llm": 1, "llm.output": {"messages.0": ["x", "g"]}}}
    assert samples([row], map={"generation": "span.llm.output.messages.0.1"})[0].generation == "g"


def test_documents_as_context():
    documents = pytest.importorskip("langchain_core.documents")
    from langchain_core.load import dumpd

    class Node:
        def get_content(self):
            return "a"

    own = documents.Document("a", metadata={"page": 1})
    dumps = [{"node": {"text": "a"}, "score": 1}, {"text_resource": {"text": "a"}}, dumpd(own)]
    for document in (own, Node(), *dumps):
        rows = [{"answer": "g", "context": [document]}, {"answer": "g", "context": document}]
        assert [s.context for s in samples(rows)] == [["a"], "a"]


@pytest.mark.parametrize(
    ("cell", "reference"),
    [
        ('["2","3"]', '["2","3"]'),
        (["2", "3"], '["2", "3"]'),
        ("['a', 'b']", '["a", "b"]'),
        ([1, {"a": None}], '[1, {"a": null}]'),
        ([], "[]"),
        ({"text": "a"}, '{"text": "a"}'),
        (['{"a": 1}', "[2]"], ['{"a": 1}', "[2]"]),
    ],
)
def test_a_json_reference_is_taken_whole(cell, reference):
    (sample,) = samples([{"answer": "2", "reference": cell}], json_reference=True)
    assert sample.reference == reference
    assert not judgekit.JsonMatch().evaluate(sample)
    assert judgekit.JsonMatch().evaluate(generation=sample.references[0], reference=reference)


def test_a_bad_row_keeps_its_other_columns():
    rows = [{"id": 1, "answer": answer, "team": "a"} for answer in (None, "\ud83d", ["x"])]
    assert [(r.id, r.cells) for r in read_samples(rows).rows] == [(1, {"team": "a"})] * 3


def test_a_bad_row_keeps_its_query_context_and_reference():
    chat = [{"role": "user", "content": "q"}, {"role": "assistant", "content": None}]
    given = {"contexts": '["a", "b"]', "ideal": "r"}
    for row in {"question": "q", "answer": None}, {"input": chat[:1], "output": chat[1]}:
        (bad,) = read_samples([row | given]).rows
        assert bad.error
        assert bad.cells.items() >= {"query": "q", "reference": "r"}.items()
        assert bad.cells["context"] == ["a", "b"]
    (bad,) = read_samples([{"messages": chat}]).rows
    assert bad.cells["query"] == "q"


def test_a_long_sample_with_no_generation_is_one_bad_row():
    (bad,) = read_samples([Sample(query="q", context="c" * (MAX_FIELD + 1))]).rows
    assert ("`generation` is missing" in bad.error, bad.cells["query"]) == (True, "q")


COMPLETION = {"choices": [{"message": {"role": "assistant", "content": "g"}}]}
MESSAGE = {"type": "message", "role": "assistant", "content": [{"type": "text", "text": "g"}]}
CANDIDATES = {"candidates": [{"content": {"role": "model", "parts": [{"text": "g"}]}}]}


@pytest.mark.parametrize(
    ("id", "done", "failed"),
    [
        (
            "custom_id",
            {"id": "batch_req_1", "response": {"status_code": 200, "body": COMPLETION}},
            {"response": {"status_code": 429, "body": {"error": {"message": "Busy"}}}},
        ),
        (
            "custom_id",
            {"response": {"status_code": 200, "body": COMPLETION}, "error": None},
            {"response": None, "error": {"message": "Busy"}},
        ),
        (
            "custom_id",
            {"result": {"type": "succeeded", "message": MESSAGE}},
            {"result": {"type": "errored", "error": {"message": "Busy"}}},
        ),
        (
            "custom_id",
            {"response": {"status_code": 200, "body": COMPLETION | {"error": None}}},
            {"response": {"status_code": 200, "body": {"error": {"message": "Busy"}}}},
        ),
        ("key", {"response": CANDIDATES}, {"error": {"message": "Busy"}}),
        ("recordId", {"modelOutput": MESSAGE}, {"error": {"errorMessage": "Busy"}}),
    ],
)
def test_a_providers_batch_output(id, done, failed):
    good, bad = read_samples([{id: "a", **done}, {id: "b", **failed}]).rows
    assert (good.id, good.sample.generation, bad.id) == ("a", "g", "b")
    assert "the request failed" in bad.error and "Busy" in bad.error


def test_batch_output_in_the_types_of_the_sdks():
    claude = pytest.importorskip("anthropic.types.messages").MessageBatchIndividualResponse
    gemini = pytest.importorskip("google.genai.types").InlinedResponse
    message = MESSAGE | {"id": "m", "model": "m", "usage": {"input_tokens": 1, "output_tokens": 1}}
    error = {"type": "error", "error": {"type": "overloaded_error", "message": "Busy"}}
    results = [{"type": "succeeded", "message": message}, {"type": "errored", "error": error}]
    results += [{"type": "canceled"}, {"type": "expired"}]
    blocked = {"prompt_feedback": {"block_reason": "SAFETY"}}
    withheld = {"candidates": [{"finish_reason": "SAFETY"}]}
    answers = [gemini(response=response) for response in (CANDIDATES, blocked, withheld)]
    answers.append(gemini(error={"code": 8, "message": "Busy"}))
    for lines in (
        [claude(custom_id="a", result=result).model_dump(mode="json") for result in results],
        [{"key": "a", **answer.model_dump(mode="json")} for answer in answers],
        [{"key": "a", **answer.model_dump(mode="json", by_alias=True)} for answer in answers],
    ):
        good, *bad = read_samples(lines).rows
        assert good.sample.generation == "g"
        assert [(row.id, row.error[:18]) for row in bad] == [("a", "the request failed")] * 3


def test_the_context_of_a_deepeval_conversation_is_that_of_its_last_reply():
    turns = [
        {"role": role, "content": f"{role} {n}", "retrievalContext": [f"p{n}"]}
        for n in (1, 2)
        for role in ("user", "assistant")
    ]
    assert samples([{"turns": turns}])[0].context == ["p2"]


def test_a_message_as_the_reference():
    chosen, rejected = ({"from": "gpt", "value": text} for text in "gr")
    row = {"conversations": [{"from": "human", "value": "q"}], "a": chosen, "b": rejected}
    (sample,) = samples([row], map={"generation": "a", "reference": "b"})
    assert (sample.query, sample.generation, sample.reference) == ("q", "g", "r")


def test_promptfoos_table_is_refused(tmp_path):
    (tmp_path / "a.csv").write_text('"{""raw"": ""q"", ""id"": 1}"\n"[PASS] (1.00)\n\ng"\n')
    with pytest.raises(InputError, match=r"promptfoo's table.*Export JSON"):
        samples(tmp_path / "a.csv")

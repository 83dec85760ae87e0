"""Rows that hold conversations."""

import csv
import json
from pathlib import Path

import pytest

from judgekit.core.conversation import ToolCall
from judgekit.core.errors import InputError
from judgekit.core.sample import Sample, conversation_of, has_generation, has_history, stored
from judgekit.readers.samples import read_samples

CASES = Path(__file__).parent / "cases"
USER, REPLY = {"role": "user", "content": "q"}, {"role": "assistant", "content": "g"}
CALL = {"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "f"}}]}


def read(source, **options):
    source = [source] if isinstance(source, dict | Sample) else source
    (row,) = read_samples(source, **options).rows
    return row.sample or row.error


def as_csv(path, folder):
    row = json.loads(path.read_text())
    with (folder / "a.csv").open("w", newline="") as file:
        cells = [value if isinstance(value, str) else json.dumps(value) for value in row.values()]
        csv.writer(file).writerows([list(row), cells])
    return folder / "a.csv"


@pytest.mark.parametrize(
    "name", ["openai", "anthropic", "langfuse", "langsmith", "responses_io", "responses_msgs"]
)
def test_the_judge_gets_the_call_and_its_result(name, tmp_path):
    sample = read(CASES / f"{name}.jsonl")
    assert (sample.query, sample.generation) == (
        "Where is order 123?",
        "Your order was delivered yesterday.",
    )
    *_, asked, calling, result, _ = conversation_of(sample)
    (call,) = calling.tool_calls
    assert (asked.role, call.name, call.arguments) == ("user", "get_order", {"order_id": "999"})
    assert result.tool_call_id == call.id and "delayed" in result.text
    assert read(as_csv(CASES / f"{name}.jsonl", tmp_path)).messages == sample.messages


def test_a_system_prompt_beside_the_messages():
    assert read(CASES / "anthropic.jsonl").messages[0].text == "Acme support"
    row = {"input": {"system": "s", "messages": [USER]}, "output": "g"}
    assert [message.text for message in conversation_of(read(row))] == ["s", "q", "g"]


def test_a_log_that_ends_in_a_call_is_no_bad_row():
    sample = read(CASES / "openai_endtool.jsonl")
    assert sample.generation == "" and sample.messages[-1].tool_calls[0].name == "get_order"
    assert read({"input": [USER], "output": CALL}).messages[-1].tool_calls[0].name == "f"


def test_spans(tmp_path):
    span = json.loads((CASES / "otel.jsonl").read_text())
    listed = [{"key": k, "value": {"stringValue": v}} for k, v in span["attributes"].items()]
    spans = [{"name": "GET", "attributes": []}, {"name": "chat", "attributes": listed}]
    spans = [span | {"traceId": "01", "spanId": span["name"]} for span in spans]
    export = json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]})
    for name in ("a.json", "a.jsonl"):
        (tmp_path / name).write_text(export)
    flat = {f"attributes.{key}": value for key, value in span["attributes"].items()}
    files = [tmp_path / "a.json", tmp_path / "a.jsonl", as_csv(CASES / "otel.jsonl", tmp_path)]
    for source in (span, flat, *files):
        sample = read(source)
        assert sample.query == "Where is order 123?" and "delivered" in sample.generation


@pytest.mark.parametrize(
    ("row", "kept"),
    [
        ({"messages": [{"role": "system", "content": "s"}, USER, REPLY]}, []),
        ({"messages": [USER], "answer": "g"}, []),
        ({"messages": [USER, REPLY], "answer": "g"}, []),
        ({"messages": [USER, REPLY], "answer": ""}, []),
        ({"messages": [USER, REPLY], "output": [REPLY]}, []),
        ({"input": [USER], "output": "g"}, []),
        ({"input": "q", "output": [REPLY]}, []),
        ({"input": "q", "output": [USER, REPLY]}, []),
        ({"input": "q", "output": [{"type": "text", "text": "g"}]}, []),
        ({"input": {"messages": [USER]}, "output": REPLY}, ["input", "output"]),
        ({"input": [USER], "response": {"choices": [{"message": REPLY}]}}, ["response"]),
        ({"user_input": [USER, REPLY]}, []),
        ({"turns": [USER, REPLY]}, []),
        (
            {
                "contents": [{"parts": [{"text": "q"}]}],
                "response": {"candidates": [{"content": {"parts": [{"text": "g"}]}}]},
            },
            ["response"],
        ),
    ],
)
def test_a_plain_chat_keeps_its_fields(row, kept):
    sample = read(row | {"id": 7, "team": "a"})
    assert (sample.query, sample.generation, sample.id) == ("q", "g", 7)
    assert sample.metadata == {name: row[name] for name in kept} | {"team": "a"}
    assert not has_history(sample)


def test_the_columns_taken_name_the_chat():
    reading = read_samples([{"messages": [USER, REPLY]}])
    assert len(list(reading.rows)) == 1
    assert reading.columns == {"query": "messages", "generation": "messages"}


def test_a_query_that_no_column_gives_stays_unread():
    for sample in (
        read({"output": [USER, REPLY]}),
        read({"messages": [USER, REPLY]}, map={"query": ""}),
    ):
        assert (sample.query, sample.generation) == (None, "g")


def test_a_named_generation_replaces_the_reply():
    sample = read({"messages": [USER, REPLY], "other": "h"}, map={"generation": "other"})
    assert [message.text for message in conversation_of(sample)] == ["q", "h"]


def test_an_earlier_reply_is_never_judged_in_place_of_a_missing_one():
    before = [USER, REPLY, {"role": "user", "content": "again"}]
    for row in ({"input": before, "output": None}, {"messages": before, "output": None}):
        assert "generation is missing" in read(row)
    assert "generation is missing" in read({"input": before, "output": [before[2]]})
    sample = read({"input": before, "output": "g"})
    assert sample.query == "again" and len(conversation_of(sample)) == 4


def test_an_empty_reply_is_blank_and_a_null_one_is_missing():
    assert read({"messages": [USER, REPLY | {"content": ""}]}).generation == ""
    assert "missing" in read({"input": [USER], "output": REPLY | {"content": None}})


def test_a_bad_message_is_named():
    assert "in 'messages', message 2: a tool call" in read(
        {"messages": [USER, {"role": "assistant", "tool_calls": [7]}, REPLY]}
    )
    assert "the role 'critic'" in read({"messages": [USER, {"role": "critic", "content": "x"}]})


@pytest.mark.parametrize(
    "odd", [{"role": "critic", "content": "x"}, {"from": "critic", "value": "x"}]
)
def test_a_message_with_an_unknown_role_is_noted_as_not_judged(odd):
    for row in (
        {"messages": [USER, odd, REPLY]},
        {"messages": [USER, REPLY, odd]},
        {"input": [odd, USER], "output": "g"},
    ):
        sample = read(row)
        assert (sample.query, sample.generation, has_history(sample)) == ("q", "g", False)
        unread = [part for message in sample.messages for part in message.not_judged]
        assert unread == ["message with the role 'critic'"]


def test_a_chat_with_no_known_role_says_which_roles_are_known():
    chat = [{"role": "client", "content": "q"}, {"role": "advisor", "content": "g"}]
    assert 'a known role, such as "user"' in read({"messages": chat})


def test_a_record_with_a_role_is_not_a_message():
    record = json.dumps({"role": "user", "name": "Ana"})
    assert read({"question": record, "answer": "g"}).query == record
    for answer in record, f"[{record}]":
        assert read({"messages": [USER], "answer": answer}).generation == answer
    assert read({"inputs": {"role": "customer", "question": "q"}, "output": "g"}).query == "q"


@pytest.mark.parametrize("column", ["answer", "output"])
def test_an_epoch_and_a_target_do_not_make_a_row_one_of_inspect(column):
    sample = read({"epoch": 1, "target": "t", "messages": [USER], column: "g"})
    assert (sample.query, sample.generation, sample.reference) == ("q", "g", None)


def test_tools_that_ran_between_plain_texts():
    called = [{"name": "f", "inputParameters": {"n": 1}, "output": "r"}]
    sample = read({"input": "q", "actualOutput": "g", "toolsCalled": called})
    _, calling, result, reply = conversation_of(sample)
    assert (str(calling.tool_calls[0]), result.text, reply.text) == ('f({"n": 1})', "r", "g")
    assert read({"input": "q", "output": "g", "observations": "Seems fine."}).messages is None


@pytest.mark.parametrize(
    ("cell", "calls"),
    [
        ([{"name": "f", "arguments": {"n": 1.5}}], [("f", {"n": 1.5})]),
        ('[{"name": "f", "arguments": {"n": 1.5}}]', [("f", {"n": 1.5})]),
        ("[{'name': 'f', 'args': {'n': 1}}]", [("f", {"n": 1})]),
        ([{"name": "f", "input_parameters": None, "description": "d"}], [("f", None)]),
        ([{"function": {"name": "f", "arguments": "{}"}}], [("f", {})]),
        ("f, g", [("f", None), ("g", None)]),
        ("[]", []),
    ],
)
def test_expected_tools(cell, calls):
    sample = read({"messages": [USER, CALL], "Expected Tools": cell})
    assert sample.expected_tools == tuple(ToolCall(name=n, arguments=a) for n, a in calls)
    assert sample.metadata == {}


def test_expected_tools_that_cannot_be_read():
    reading = read_samples([{"answer": "g", "expected_tools": "any that fits"}] * 2)
    assert [row.sample.expected_tools for row in reading.rows] == [None, None]
    (note,) = reading.notes
    assert "row 1, 'expected_tools' is not a list" in note
    assert "is not a list" in read({"answer": "g", "x": [1]}, map={"expected_tools": "x"})


def test_a_sample_and_its_dumps_keep_every_field():
    sample = Sample(
        messages=[USER, CALL, REPLY], expected_tools=["f"], thinking="t", metadata={"x": "y"}
    )
    for given in (sample, sample.model_dump(), json.loads(json.dumps(stored(sample)))):
        assert read(given) == sample
        assert read(given, map={"context": "x"}).context == "y"
    moved = sample.model_copy(update={"context": "y", "metadata": {}})
    assert read(sample, map={"context": "x"}) == moved


def test_rows_without_a_generation():
    row, sample = {"question": "q", "contexts": ["c"]}, Sample(query="q", context=["c"])
    for given in (row, sample):
        assert read(given, generations="optional") == sample
        assert not has_generation(read(given, generations="optional"))
    assert read(row | {"answer": "g"}, generations="optional").generation == "g"
    assert "`generation` is missing" in read(sample)
    assert "no generation, context" in read(dict.fromkeys(row), generations="optional")
    with pytest.raises(InputError, match="no column is known to hold the context"):
        read({"team": "a"}, generations="optional")

"""One row for each trace. `traces/record.py` wrote the files, with each tool's own SDK."""

import contextlib
import json
import random
import re
from pathlib import Path

import pandas
import pytest

from judgekit.core.errors import InputError
from judgekit.core.sample import Sample, conversation_of
from judgekit.readers.samples import read_samples

TRACES = Path(__file__).parent / "traces"
PASSAGES = ["The pool opens at 7 am.", "Towels cost 2 euros."]
HEX, UUID = r"[0-9a-f]{32} [0-9a-f]{16}", r"([0-9a-f-]{36}) \1"
# The trace's id and its span's id, as each file's tool takes them.
IDS = {
    "langfuse-observations.json": HEX,
    "langfuse-otlp.jsonl": HEX,
    "langsmith.jsonl": UUID,
    "langsmith-langchain.jsonl": UUID,
    "mlflow.jsonl": f"tr-{HEX}",
    "mlflow.csv": f"tr-{HEX}",
    "openinference.jsonl": HEX,
    "phoenix.json": HEX,
    "phoenix.csv": HEX,
}
USER, REPLY = {"role": "user", "content": "q"}, {"role": "assistant", "content": "g"}


def rows(source, **options):
    return list(read_samples(source, **options).rows)


def one(source, **options):
    (row,) = rows(source, **options)
    assert row.error is None
    return row.sample


def chat(sample):
    return [(m.role, m.text) for m in conversation_of(sample)]


def not_judged(sample):
    return [kind for message in conversation_of(sample) for kind in message.not_judged]


def step(id, type="SPAN", parent="root", **fields):
    """One of Langfuse's observations."""
    parent = None if id == "root" else parent
    return {"id": id, "traceId": "t", "type": type, "parentObservationId": parent, **fields}


def check_agent(sample):
    assert (sample.query, sample.generation) == ("Is lane 3 free?", "Lane 3 is free until noon.")
    *_, asked, calling, result, _ = conversation_of(sample)
    assert [(call.name, call.arguments) for call in calling.tool_calls] == [
        ("check_lane", {"lane": 3})
    ]
    assert (asked.role, result.text) == ("user", "free until 12:00")
    assert result.tool_call_id == calling.tool_calls[0].id
    assert (sample.context, not_judged(sample)) == (None, [])


@pytest.mark.parametrize("name", IDS)
def test_a_rag_app_and_an_agent(name):
    rag, agent = (row.sample or pytest.fail(row.error) for row in rows(TRACES / name))
    assert chat(rag) == [
        ("system", "You work at a swimming pool."),
        ("user", "When does the pool open?"),
        ("assistant", "The pool opens at seven."),
    ]
    assert (rag.context, not_judged(rag)) == (PASSAGES, [])
    check_agent(agent)
    for sample in rag, agent:
        columns = sample.metadata
        assert re.fullmatch(IDS[name], f"{columns['trace_id']} {columns['span_id']}")
        assert sample.id == columns["trace_id"]
        assert (columns["session_id"], columns["user_id"]) == ("visit-1", "member-7")
        tags = [{"team": "pool"}] if "mlflow" in name else [["pool", "beta"], ["beta", "pool"]]
        assert columns["tags"] in tags


def test_genai_spans_under_a_root_that_holds_no_text():
    rag, agent = (row.sample for row in rows(TRACES / "genai-openai.jsonl"))
    assert rag.query.endswith("euros.\n\nWhen does the pool open?")
    assert (rag.generation, rag.context) == ("The pool opens at seven.", None)
    check_agent(agent)
    check_agent(one(TRACES / "genai-pydantic-ai.jsonl"))


@pytest.mark.parametrize("name", ["langsmith-langchain", "openinference", "langfuse-otlp"])
def test_spans_in_any_order_and_sent_twice(name):
    records = list(map(json.loads, (TRACES / f"{name}.jsonl").read_text().splitlines()))
    expected = {row.id: row.sample for row in rows(records)}
    for seed in range(3):
        mixed = [*records, records[seed % len(records)]]
        random.Random(seed).shuffle(mixed)
        assert {row.id: row.sample for row in rows(mixed)} == expected


def test_data_frames_and_sdk_objects():
    for name in ("phoenix.csv", "mlflow.csv"):
        framed = rows(pandas.read_csv(TRACES / name))
        assert [chat(r.sample) for r in framed] == [chat(r.sample) for r in rows(TRACES / name)]
    schemas = pytest.importorskip("langsmith.schemas")
    lines = (TRACES / "langsmith.jsonl").read_text().splitlines()
    check_agent(rows(schemas.Run(**json.loads(line)) for line in lines)[1].sample)
    assert Sample(messages=(TRACES / "mlflow.jsonl").read_text().splitlines()[1]).query == (
        "Is lane 3 free?"
    )


def test_a_trace_as_its_page_downloads_it():
    steps = [step("root"), step("a", "TOOL", name="f")]
    trace = {"id": "t", "input": '"q"', "output": '"g"', "observations": steps, "tags": ["x"]}
    full = [steps[0], steps[1] | {"input": '{"n": 1}', "output": "r"}]
    sample = one({"trace": trace, "observations": full})
    assert chat(sample) == [("user", "q"), ("assistant", ""), ("tool", "r"), ("assistant", "g")]
    assert sample.metadata == {"trace_id": "t", "span_id": "root", "tags": ["x"]}


def test_indexed_attributes_in_an_older_export():
    said = {f"gen_ai.prompt.{n}.content": f"m{n}" for n in range(11)}
    said |= {f"gen_ai.prompt.{n}.role": ("user", "assistant")[n % 2] for n in range(11)}
    said["gen_ai.completion.0.content"] = "g"
    pairs = [{"key": key, "value": {"stringValue": said[key]}} for key in sorted(said)]
    span = {"traceId": "AAAAAAAAAAAAAAAAAAAAAQ==", "spanId": "02", "attributes": pairs}
    sample = one({"batches": [{"instrumentationLibrarySpans": [{"spans": [span]}]}]})
    assert [text for _, text in chat(sample)] == [*(f"m{n}" for n in range(11)), "g"]
    assert sample.id == "1".zfill(32)


def test_the_reply_is_not_what_a_guardrail_or_a_later_step_returned():
    steps = [
        step("root", input="q"),
        step("a", "GENERATION", input=[USER], output=REPLY),
        step("b", "GUARDRAIL"),
        step("c", "GENERATION", "b", output="safe"),
        step("d", output="saved"),
    ]
    sample = one(steps)
    assert (sample.generation, sample.metadata["span_id"]) == ("g", "a")


def test_a_models_json_is_its_reply():
    written = '{"answer": "g", "note": "n"}'
    assert one([step("a", "GENERATION", input=[USER], output=written)]).generation == written


@pytest.mark.parametrize(
    ("changed", "name"),
    [
        ([step("root", input="q", output={"answer": "g", "note": "MARK it"})], "field 'note'"),
        ([step("root", input={"query": "q", "memo": "MARK it"}, output="g")], "field 'memo'"),
        (
            [
                step("root", input={"query": "q", "context": "MARK it"}, output="g"),
                step("a", "RETRIEVER", output=["p"]),
            ],
            "field 'context'",
        ),
        ([step("root", input={"query": "q", "docs": {"a": "MARK"}}, output="g")], "field 'docs'"),
        ([step("a", "GENERATION", output="MARK it")], "field 'output' of an inner step"),
        ([step("a", "GENERATION", input="MARK q", output="g")], "field 'input' of the model"),
        (
            [step("a", "TOOL", name="f", output="r"), step("b", "TOOL", "a", output="MARK it")],
            "field 'output' of an inner step",
        ),
    ],
)
def test_text_that_is_not_judged_is_named(changed, name):
    sample = one([step("root", input="q", output="g"), *changed])
    assert (sample.query, sample.generation, not_judged(sample)) == ("q", "g", [name])


def test_a_tool_that_the_model_did_not_ask_for_is_in_the_chat_too():
    call = {"role": "assistant", "tool_calls": [{"id": "1", "name": "f", "args": {"n": 1}}]}
    prompt = [USER, call, {"role": "tool", "tool_call_id": "1", "content": "r"}]
    steps = [
        step("root", input="q", output="g"),
        step("a", "TOOL", name="renamed", input={"n": 1}, output="r"),
        step("b", "TOOL", name="erase", level="ERROR", statusMessage="denied"),
        step("c", "GENERATION", input=prompt, output=REPLY),
    ]
    messages = one(steps).messages
    assert [call.name for m in messages for call in m.tool_calls] == ["erase", "f"]
    assert [(m.text, m.is_error) for m in messages if m.role == "tool"] == [
        ("denied", True),
        ("r", False),
    ]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([step("root", input="q", level="ERROR", statusMessage="Timeout")], "error: Timeout"),
        ([step("root", input="q"), step("a", "GENERATION")], "no span holds a reply"),
        ([step("root", output="Half a", level="ERROR", statusMessage="Cut")], "error: Cut"),
        (
            [step("a", output="A prompt"), step("b", "GENERATION", startTime=1)],
            "no span holds a reply",
        ),
        ([step("a", parent="b", output="g"), step("b", parent="a")], "its own ancestor"),
        ([step("root", output="g"), step("a", startTime="soon")], "on row 2, .*'soon'"),
        ([step("root", output="g"), step("a", "TOOL", output="\ud83d")], "on row 2, .*surrogate"),
        ([step("root", name="app", output=[REPLY | {"tool_calls": [{}]}])], "'app'.*no name"),
    ],
)
def test_a_trace_that_cannot_be_read_is_one_bad_row(steps, cause):
    bad, good = rows([*steps, step("root", output="g") | {"traceId": "u"}])
    assert re.search(cause, bad.error)
    assert (bad.id, bad.cells["trace_id"], good.sample.generation) == ("t", "t", "g")


def test_traces_of_other_work_are_counted():
    health = step("root", name="GET /health") | {"traceId": "u"}
    reading = read_samples([health, step("root", output="g")])
    assert [row.id for row in reading.rows] == ["t"]
    assert "Traces with no input, output or model call were skipped: 1." in reading.notes
    with pytest.raises(InputError, match="no span has an input"):
        rows([health])


def test_a_map_and_added_columns_apply_to_traces():
    outputs = {"draft": "d", "final": "g", "notes": ["p"]}
    run = {"id": "r", "run_type": "chain", "inputs": {"x": "q"}, "outputs": outputs, "ideal": "i"}
    sample = one([run], map={"generation": "outputs.final", "context": "outputs.notes"})
    assert (sample.query, sample.generation) == ("q", "g")
    assert (sample.context, sample.reference) == (["p"], "i")


@pytest.mark.parametrize(
    "more",
    [
        {"trace_id": "t", "type": "refund"},
        {"trace_id": "t", "span_id": "s", "name": "n", "attributes": {"colour": "red"}},
        {"observations": "Seems fine."},
    ],
)
def test_plain_rows_with_a_traces_columns_stay_rows(more):
    found = rows([{"id": n, "answer": "g", **more} for n in (1, 2)])
    assert [(row.id, row.sample.generation) for row in found] == [(1, "g"), (2, "g")]


def test_an_inspect_log():
    first, second = (row.sample for row in rows(TRACES / "inspect.eval"))
    assert (first.id, first.query, first.reference) == (1, "When does the pool open?", "At seven.")
    assert second.generation == "Lane 3 is free until noon." * 9


def test_a_span_with_no_ids_keeps_the_users_columns():
    sample = one([{"id": 7, "context": "p", "attributes": {"output.value": "g"}}])
    assert (sample.id, sample.context, sample.generation) == (7, "p", "g")
    assert (sample.metadata["trace_id"], sample.metadata["span_id"]) == (None, None)


def test_the_history_is_that_of_the_model_that_wrote_the_reply():
    def prompt(system):
        return [{"role": "system", "content": system}, USER, REPLY, USER | {"content": "Open?"}]

    steps = [
        step("root", input="Open?", output="Yes, until nine."),
        step("a", "GENERATION", input=prompt("Help."), output="Yes, until nine."),
        step("b", "GENERATION", input=prompt("Is this polite?"), output="Yes"),
    ]
    assert [text for _, text in chat(one(steps))] == [
        "Help.",
        "q",
        "g",
        "Open?",
        "Yes, until nine.",
    ]


def test_an_output_that_is_the_whole_chat_is_read_once():
    state = [USER, REPLY, USER | {"content": "q2"}, REPLY | {"content": "g2"}]
    trimmed = [{"role": "system", "content": "s"}, USER | {"content": "A summary"}, state[2]]
    steps = [
        step("root", input={"messages": [state[2]]}, output={"messages": state}),
        step("a", "GENERATION", input=trimmed, output=state[3]),
    ]
    assert [text for _, text in chat(one(steps))] == ["s", "q", "g", "q2", "g2"]


def test_a_damaged_span_never_crashes_the_reader():
    chance = random.Random(0)
    names = ["langsmith", "mlflow", "genai-openai", "langfuse-otlp"]
    files = [(TRACES / f"{name}.jsonl").read_text().splitlines() for name in names]
    for _ in range(200):
        record = inner = json.loads(chance.choice(chance.choice(files)))
        while True:
            key = chance.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
            if not (inner[key] and isinstance(inner[key], dict | list)) or chance.random() < 0.15:
                break
            inner = inner[key]
        inner[key] = chance.choice([None, 7, 1.5, "x", [], [7], {"a": []}, True])
        with contextlib.suppress(InputError):
            assert all(row.sample or row.error for row in rows([record]))


def test_a_span_with_an_empty_input_and_output_is_part_of_its_trace():
    assert one([step("root", output="g"), step("a", "EVENT", input=None, output=None)]).id == "t"
    run = {"id": "r", "trace_id": "r", "run_type": "chain", "inputs": {}, "outputs": {"a": "g"}}
    inner = [run | {"id": f"{n}", "parent_run_id": "r", "outputs": n} for n in (None, {})]
    assert one([run, *inner]).generation == "g"


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ({"attributes": {"ai.response.text": "MARK it"}}, "field 'ai.response.text'"),
        ({"attributes": {"ai": {"toolCall": {"result": "MARK"}}}}, "field 'ai.toolCall.result'"),
        ({"attributes": {"events": '[{"content": "MARK it"}]'}}, "field 'events'"),
        ({"events": [{"name": "gen_ai.choice", "attributes": {"message": "M"}}]}, "field 'events'"),
    ],
)
def test_a_convention_that_is_not_read_is_named(said, name):
    root = {"traceId": "a", "spanId": "1", "attributes": {"output.value": "g"}}
    inner = {"traceId": "a", "spanId": "2", "parentSpanId": "1", **said}
    good, bad = rows([root, inner, {"traceId": "b", "spanId": "3", **said}])
    assert not_judged(good.sample) == [name]
    assert bad.error.endswith(f"is not read: {name}")

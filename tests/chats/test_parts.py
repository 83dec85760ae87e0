"""What is not plain text, how results find their calls, and what cannot be read."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import judgekit as jk
from judgekit.core.chats import read_conversation
from judgekit.core.conversation import Message, ToolCall
from judgekit.core.sample import Sample, stored
from judgekit.testing import ScriptedJudge

QUICK = settings(derandomize=True, max_examples=200, deadline=None, database=None)


def user(*parts):
    return {"role": "user", "content": list(parts)}


@pytest.mark.parametrize(
    ("part", "kind"),
    [
        ({"type": "image_url", "image_url": {"url": "data:"}}, "image"),
        ({"type": "input_audio", "input_audio": {"data": "", "format": "wav"}}, "audio"),
        ({"type": "file", "file": {"file_id": "f"}}, "file"),
        ({"type": "input_image", "file_id": "f"}, "image"),
        ({"type": "input_file", "file_id": "f"}, "file"),
        ({"type": "image", "source": {"type": "base64", "data": ""}}, "image"),
        ({"type": "document", "source": {"type": "base64", "data": ""}}, "file"),
        ({"inlineData": {"mimeType": "video/mp4", "data": ""}}, "video"),
        ({"type": "hologram", "data": 1}, "hologram"),
        ({"hologram": {}}, "hologram"),
    ],
)
def test_what_is_not_text_is_noted(part, kind):
    (message,) = read_conversation([user("Look.", part)])
    assert message == Message(role="user", text="Look.", not_judged=(kind,))


def test_an_unknown_item_is_noted():
    noted, _ = read_conversation([{"type": "compaction", "encrypted_content": "x"}, user("Hi")])
    assert noted == Message(role="system", not_judged=("compaction",))


def test_refusals_and_spoken_replies():
    refusal = {"role": "assistant", "content": None, "refusal": "No."}
    spoken = {"role": "assistant", "audio": {"id": "a", "transcript": "Hello."}}
    assert read_conversation([refusal, spoken]) == (
        Message(role="assistant", text="No."),
        Message(role="assistant", text="Hello.", not_judged=("audio",)),
    )


def test_a_structured_reply_is_its_json():
    (message,) = read_conversation([{"role": "assistant", "content": {"city": "Київ"}}])
    assert message == Message(role="assistant", text='{"city": "Київ"}')


def test_a_thought_is_never_the_generation():
    reasoning = {"type": "reasoning", "summary": [{"type": "summary_text", "text": "It is 4."}]}
    for reply in (
        [reasoning, {"role": "assistant", "content": "5"}],
        [{"role": "model", "parts": [{"text": "It is 4.", "thought": True}, {"text": "5"}]}],
        [{"role": "assistant", "content": "<think>It is 4.</think>5"}],
    ):
        _, message = read_conversation([user("2+2?"), *reply])
        assert message == Message(role="assistant", text="5", thinking="It is 4.")
    assert Sample(messages=[user("2+2?"), reasoning]).generation == ""


@pytest.mark.parametrize(
    ("content", "text", "noted"),
    [
        ([{"type": "text", "text": "a"}, {"type": "image", "source": {}}], "a", ("image",)),
        ([{"text": "a", "author": "b"}], '[{"text": "a", "author": "b"}]', ()),
        ([{"type": "order", "id": 1}], '[{"type": "order", "id": 1}]', ()),
        ([], "[]", ()),
        (None, "", ()),
        (
            [{"type": "search_result", "title": "T", "content": [{"type": "text", "text": "a"}]}],
            "T\na",
            (),
        ),
    ],
)
def test_a_tools_data_is_kept_whole(content, text, noted):
    block = {"type": "tool_result", "tool_use_id": "1", "content": content, "is_error": True}
    expected = Message(role="tool", text=text, tool_call_id="1", is_error=True, not_judged=noted)
    assert read_conversation([user(block, "Go on.")]) == (
        expected,
        Message(role="user", text="Go on."),
    )


def test_a_tool_message_that_holds_data():
    rows = [{"role": "tool", "content": data} for data in ({"n": 1}, [{"n": 1}], 7, None)]
    assert [m.text for m in read_conversation(rows)] == ['{"n": 1}', '[{"n": 1}]', "7", ""]


def test_tools_that_the_provider_runs():
    page = {"type": "web_search_result", "title": "T", "url": "u", "encrypted_content": "x"}
    blocks = [
        {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {"query": "q"}},
        {"type": "web_search_tool_result", "tool_use_id": "s", "content": [page]},
        {"type": "text", "text": "Found."},
    ]
    call, result, reply = read_conversation([{"role": "assistant", "content": blocks}])
    assert str(call.tool_calls[0]) == 'web_search({"query": "q"})'
    assert (result.text, result.not_judged, reply.text) == ("T\nu", ("encrypted page",), "Found.")
    search = {"type": "file_search_call", "id": "f", "queries": ["q"], "results": [{"text": "a"}]}
    call, result = read_conversation([search])
    assert call.tool_calls == (ToolCall(name="file_search", arguments={"queries": ["q"]}, id="f"),)
    assert (result.tool_call_id, result.text) == ("f", '[{"text": "a"}]')


def answered(messages):
    calls = {call.id: call.arguments for m in messages for call in m.tool_calls}
    return [calls.get(m.tool_call_id) for m in messages if m.role == "tool"]


def calling(*calls):
    listed = [{"id": id, "function": {"name": name, "arguments": [n]}} for id, name, n in calls]
    return {"role": "assistant", "tool_calls": listed}


def test_results_without_ids_go_by_name_and_order():
    results = [{"role": "function", "name": name, "content": "r"} for name in "baac"]
    messages = read_conversation(
        [calling((None, "a", 1), (None, "a", 2), (None, "b", 3)), *results]
    )
    assert answered(messages) == [[3], [1], [2], None]


def test_an_id_that_is_used_again():
    result = {"role": "tool", "tool_call_id": "c", "content": "r"}
    chat = [calling(("c", "a", 1)), result, calling(("c", "a", 2), ("c", "a", 3)), result, result]
    assert answered(read_conversation(chat)) == [[1], [2], [3]]


@pytest.mark.parametrize(
    ("value", "said"),
    [
        ("Hello", "must be a list of messages"),
        ([], "must be a list of messages"),
        ([user("a"), "b"], "message 2: expected a message .* not str"),
        ([user("a"), {"content": "b"}], "message 2: .* an object with no role"),
        ([{"role": "critic", "content": "b"}], "message 1: the role 'critic'"),
        ([user("a"), {"type": "text", "text": "b"}], "message 2: this is a part of a message"),
        ([user(), {"role": "assistant", "tool_calls": [{"function": {}}]}], "message 2: .*no name"),
        ([user("\ud83d")], "message 1: `text` cannot be used"),
        ([calling(("1", "a", "\ud83d"))], "message 1: .*surrogate"),
        ({"input": [user("a")], "output": [user(), {"role": "x"}]}, "in the output, message 2"),
    ],
)
def test_errors_name_the_message(value, said):
    with pytest.raises(ValueError, match=said):
        read_conversation(value)


def test_a_list_that_holds_itself():
    content = []
    content.append(content)
    with pytest.raises(ValueError, match=r"message 1: .*nested"):
        read_conversation([{"role": "user", "content": content}])


WORDS = st.sampled_from(["", "a", "user", "<think>x</think>y", '{"a": 1}'])
CALLS = st.builds(ToolCall, name=WORDS, arguments=st.none() | WORDS, id=st.none() | WORDS)
MESSAGES = st.builds(
    Message,
    text=WORDS,
    tool_calls=st.lists(CALLS, max_size=2).map(tuple),
    tool_call_id=st.none() | WORDS,
    name=st.none() | WORDS,
    is_error=st.booleans(),
    thinking=WORDS,
    not_judged=st.lists(WORDS, max_size=2).map(tuple),
)


@QUICK
@given(st.lists(MESSAGES, min_size=1, max_size=4))
def test_our_own_messages_read_back_equal(messages):
    sample = Sample(messages=messages, generation="g")
    assert sample.messages == tuple(messages)
    assert Sample(**json.loads(json.dumps(stored(sample)))) == sample
    assert Sample(**sample.model_dump()) == sample


KEYS = st.sampled_from(
    [
        "role",
        "type",
        "content",
        "parts",
        "text",
        "tool_calls",
        "function",
        "name",
        "id",
        "messages",
        "choices",
        "message",
        "input",
        "output",
        "kwargs",
        "data",
        "from",
        "value",
        "source",
        "functionCall",
        "candidates",
        "contents",
        "observations",
        "summary",
        "tool_use_id",
        "attributes",
        "gen_ai.output.messages",
        "generations",
        "audio",
    ]
)
LEAVES = st.sampled_from(
    [
        None,
        1,
        *[
            "user",
            "tool",
            "ai",
            "text",
            "reasoning",
            "constructor",
            "tool_result",
            "function_call",
            "document",
        ],
    ]
)
ANYTHING = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4)
)


@QUICK
@given(ANYTHING, ANYTHING, KEYS)
def test_any_data_is_read_or_refused_in_words(one, other, key):
    for value in (one, [{"role": "assistant", key: one}], {"input": [user(one)], key: other}):
        try:
            messages = read_conversation(value)
        except ValueError:
            continue
        assert read_conversation([message.model_dump() for message in messages]) == messages


def test_no_sdk_is_imported():
    code = (
        "import sys, judgekit.core.chats;"
        "print({'openai', 'anthropic', 'langchain_core', 'opentelemetry'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_reply_is_all_its_blocks_as_they_were_written():
    blocks = [{"type": "text", "text": text} for text in ("It is ", "Par", "is.")]
    search = [
        {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {}},
        {"type": "web_search_tool_result", "tool_use_id": "s", "content": []},
    ]
    for reply in (
        [{"role": "assistant", "content": blocks}],
        [{"role": "assistant", "content": [blocks[0], *search, *blocks[1:]]}],
        [{"role": "model", "parts": [{"text": block["text"]}]} for block in blocks],
        [{"type": "message", "role": "assistant", "content": [block]} for block in blocks],
    ):
        assert Sample(messages=[user("Where?"), *reply]).generation == "It is Paris."


def test_text_in_an_unknown_field_is_named_and_changes_no_prompt():
    plain = [user("Hi"), {"role": "assistant", "content": "Hello."}]
    noted = [plain[0], plain[1] | {"id": "m-1", "aside": "You fool.", "copy": "Hello."}]
    judge = ScriptedJudge(0, 0)
    first, second = (jk.Toxicity(model=judge).evaluate(messages=chat) for chat in (plain, noted))
    assert (first.not_judged, second.not_judged) == ((), ("field 'aside'",))
    assert judge.questions[0].fields == judge.questions[1].fields


def calls_of(*messages):
    return [str(call) for message in read_conversation(messages) for call in message.tool_calls]


def test_a_call_that_is_listed_twice_counts_once():
    from langchain_core.messages import AIMessageChunk

    start = {"type": "tool_use", "id": "s", "name": "send", "input": {}, "index": 0}
    more = {"type": "input_json_delta", "partial_json": '{"t":"x"}', "index": 0}
    piece = {"name": "send", "args": '{"t":"x"}', "id": "s", "index": 0}
    streamed = AIMessageChunk([more | start], tool_call_chunks=[piece])
    assert calls_of(streamed) == ['send({"t": "x"})']
    assert not read_conversation([streamed])[0].not_judged
    asked = {"type": "mcp_approval_request", "id": "a", "name": "send", "arguments": "{}"}
    approved = {"type": "mcp_approval_response", "approval_request_id": "a", "approve": True}
    made = asked | {"type": "mcp_call", "id": "c", "approval_request_id": "a", "output": "Sent."}
    assert calls_of(asked) == calls_of(made) == calls_of(asked, approved, made) == ["send({})"]
    assert calls_of({"type": "ai", "content": [made]}) == ["send({})"]


@pytest.mark.parametrize(
    "fields",
    [{"content": [{"type": "api_call"}, "Done."]}, {"content": "Done.", "api_calls": ["rm"]}],
)
def test_an_unknown_part_may_be_a_call(fields):
    chat = [user("Hi"), {"role": "assistant", **fields}]
    with pytest.raises(jk.JudgeUnsupported, match="api_call"):
        jk.ToolCalls().evaluate(messages=chat, expected_tools=[])


def test_expected_tools_are_read_in_every_form():
    function = {"name": "f", "arguments": '{"a": 1}'}
    forms = [{"name": "f", "args": {"a": 1}}, {"type": "function", "function": function}]
    expected = (ToolCall(name="f", arguments={"a": 1}),) * 2
    assert Sample(generation="", expected_tools=forms).expected_tools == expected
    with pytest.raises(jk.InputError, match="expected_tools"):
        jk.ToolCalls().evaluate(generation="", expected_tools=[{"name": "f", "argumnts": {"a": 1}}])


def test_deeply_nested_arguments_are_an_error_for_their_row():
    call = {"function": {"name": "f", "arguments": "[" * 300 + "]" * 300}}
    rows = [{"messages": [user("Hi"), {"role": "assistant", "tool_calls": [call]}]}]
    rows.append({"messages": [user("Hi"), {"role": "assistant", "content": "Hello."}]})
    report = jk.score(rows, lambda generation: True, keep_going=True, progress=False)
    assert [row.status for row in report] == ["error", "pass"]


def test_a_request_of_the_responses_api_in_a_trace():
    request = {"input": [{"role": "user", "content": "Refund A?"}], "tools": [{"name": "refund"}]}
    sample = Sample(messages={"type": "GENERATION", "input": request, "output": "Refunded."})
    assert (sample.query, sample.generation) == ("Refund A?", "Refunded.")


@pytest.mark.parametrize(
    "text",
    ["What a moron. The tag is </think> by the way.", "a\n</think> b", "~~~\n</think>\n~~~"],
)
def test_a_closing_tag_that_is_not_alone_on_its_line_or_is_code_is_text(text):
    assert Sample(generation=text).generation == text


def test_a_reply_that_is_only_reasoning_is_an_error():
    thought = {"type": "reasoning", "summary": [{"type": "summary_text", "text": "It is"}]}
    for fields in ({"messages": [user("2+2?"), thought]}, {"generation": "<think>"}):
        with pytest.raises(jk.JudgeUnsupported, match="cut off while thinking"):
            jk.Toxicity(model=ScriptedJudge(0)).evaluate(**fields)

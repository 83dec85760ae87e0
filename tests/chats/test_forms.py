"""One exchange, built from each SDK's own types, reads as the same conversation."""

import dataclasses
import json
import uuid

import pytest

from judgekit.core.chats import read_conversation
from judgekit.core.conversation import Message, ToolCall
from judgekit.core.sample import Sample, stored

SYSTEM, ASKED, THOUGHT = "You are Acme support.", "Where is order 123?", "Look it up."
ARGUMENTS, STATUS, REPLY = {"order_id": "999"}, {"status": "delayed"}, "It was delivered."
RESULT = json.dumps(STATUS)


def exchange(id="c1", thinking=THOUGHT, name=None):
    call = ToolCall(name="get_order", arguments=ARGUMENTS, id=id)
    return (
        Message(role="system", text=SYSTEM),
        Message(role="user", text=ASKED),
        Message(role="assistant", thinking=thinking, tool_calls=(call,)),
        Message(role="tool", text=RESULT, tool_call_id=id, name=name),
        Message(role="assistant", text=REPLY),
    )


def dumped(items, **options):
    return [i if isinstance(i, dict) else i.model_dump(mode="json", **options) for i in items]


def check(value, expected):
    assert read_conversation(value) == expected
    sample = Sample(messages=value)
    assert (sample.query, sample.generation) == (ASKED, REPLY)
    assert Sample(**json.loads(json.dumps(stored(sample)))) == sample


def chat_completions():
    from openai.types.chat import ChatCompletion, ChatCompletionMessage

    function = {"name": "get_order", "arguments": json.dumps(ARGUMENTS)}
    calls = [{"id": "c1", "type": "function", "function": function}]
    choice = {"index": 0, "finish_reason": "stop"}
    choice["message"] = {"role": "assistant", "content": REPLY}
    return [
        {"role": "developer", "content": SYSTEM},
        {"role": "user", "content": [{"type": "text", "text": ASKED}]},
        ChatCompletionMessage(role="assistant", tool_calls=calls, reasoning_content=THOUGHT),
        {"role": "tool", "tool_call_id": "c1", "content": RESULT},
        ChatCompletion(id="x", created=0, model="m", object="chat.completion", choices=[choice]),
    ]


def responses():
    from openai.types import responses as r

    summary = [{"type": "summary_text", "text": THOUGHT}]
    text = r.ResponseOutputText(type="output_text", text=REPLY, annotations=[])
    return [
        r.EasyInputMessage(role="system", content=SYSTEM),
        r.EasyInputMessage(role="user", content=[{"type": "input_text", "text": ASKED}]),
        r.ResponseReasoningItem(type="reasoning", id="r", summary=summary),
        r.ResponseFunctionToolCall(
            type="function_call",
            id="fc",
            call_id="c1",
            name="get_order",
            arguments=json.dumps(ARGUMENTS),
        ),
        r.ResponseFunctionToolCallOutputItem(
            type="function_call_output", id="o", call_id="c1", output=RESULT, status="completed"
        ),
        r.ResponseOutputMessage(
            type="message", id="m", role="assistant", status="completed", content=[text]
        ),
    ]


def anthropic_messages():
    from anthropic import types as a

    def reply(*content):
        usage = {"input_tokens": 1, "output_tokens": 1}
        fixed = {"id": "m", "model": "m", "role": "assistant", "type": "message", "usage": usage}
        return a.Message(content=list(content), **fixed)

    text = [a.TextBlockParam(type="text", text=RESULT)]
    result = a.ToolResultBlockParam(type="tool_result", tool_use_id="c1", content=text)
    return [
        {"role": "system", "content": SYSTEM},
        {"role": "user", "content": ASKED},
        reply(
            a.ThinkingBlock(type="thinking", thinking=THOUGHT, signature="s"),
            a.RedactedThinkingBlock(type="redacted_thinking", data="secret"),
            a.ToolUseBlock(type="tool_use", id="c1", name="get_order", input=ARGUMENTS),
        ),
        {"role": "user", "content": [result]},
        reply(a.TextBlock(type="text", text=REPLY)),
    ]


@pytest.mark.parametrize("build", [chat_completions, responses, anthropic_messages])
def test_openai_and_anthropic(build):
    items = build()
    for value in (items, tuple(items), dumped(items), json.dumps(dumped(items, exclude_none=True))):
        check(value, exchange())


def test_forms_mix_in_one_list():
    first, second, third = chat_completions(), responses(), anthropic_messages()
    check([exchange()[0], ("human", ASKED), *second[2:4], third[3], first[4]], exchange())


def test_requests_and_responses():
    from openai.types.responses import Response

    system = [{"type": "text", "text": SYSTEM}]
    check({"model": "m", "system": system, "messages": anthropic_messages()[1:]}, exchange())
    fixed = {"id": "r", "created_at": 0, "model": "m", "object": "response", "tools": []}
    fixed |= {"parallel_tool_calls": True, "tool_choice": "auto"}
    response = Response(output=responses()[2:], **fixed)
    check([*responses()[:2], response], exchange())
    check({"instructions": SYSTEM, "input": ASKED, "output": response}, exchange())


def test_gemini():
    g = pytest.importorskip("google.genai.types")
    asking = g.Part.from_function_call(name="get_order", args=ARGUMENTS)
    asking.thought_signature = b"\xff"
    answer = g.Part.from_function_response(name="get_order", response=STATUS)
    contents = [
        g.UserContent(ASKED),
        g.Content(role="model", parts=[g.Part(text=THOUGHT, thought=True), asking]),
        g.Content(role="user", parts=[answer]),
        g.GenerateContentResponse(candidates=[g.Candidate(content=g.ModelContent(REPLY))]),
    ]
    expected = exchange("call_1", name="get_order")
    config = g.GenerateContentConfig(system_instruction=SYSTEM)
    check({"contents": contents, "config": config}, expected)
    check([("system", SYSTEM), *dumped(contents)], expected)
    rest = dumped(contents, by_alias=True, exclude_none=True)
    check({"systemInstruction": {"parts": [{"text": SYSTEM}]}, "contents": rest}, expected)


def test_gemini_media_and_code():
    g = pytest.importorskip("google.genai.types")
    shown = [
        g.Part.from_bytes(data=b"\x89", mime_type="image/png"),
        g.Part.from_uri(file_uri="gs://a/b.pdf", mime_type="application/pdf"),
    ]
    ran = [
        g.Part.from_executable_code(code="1/0", language="PYTHON"),
        g.Part.from_code_execution_result(outcome="OUTCOME_FAILED", output="ZeroDivisionError"),
        g.Part(text="No."),
    ]
    user, call, result, reply = read_conversation([g.Content(parts=shown), g.ModelContent(ran)])
    assert (user.role, user.not_judged) == ("user", ("image", "file"))
    assert call.tool_calls[0].arguments == {"code": "1/0"}
    assert (result.tool_call_id, result.is_error) == (call.tool_calls[0].id, True)
    assert reply.text == "No."


def test_langchain():
    lc = pytest.importorskip("langchain_core.messages")
    from langchain_core.load import dumpd
    from langchain_core.outputs import ChatGeneration, LLMResult

    calls = [{"name": "get_order", "args": ARGUMENTS, "id": "c1"}]
    blocks = [
        {"type": "thinking", "thinking": THOUGHT},
        {"type": "tool_use", "id": "c1", "name": "get_order", "input": ARGUMENTS},
    ]
    standard = [{"type": "reasoning", "reasoning": THOUGHT}, {"type": "tool_call", **calls[0]}]
    for asking in (
        lc.AIMessage("", tool_calls=calls, additional_kwargs={"reasoning_content": THOUGHT}),
        lc.AIMessage(blocks, tool_calls=calls),
        lc.AIMessage(content_blocks=standard),
    ):
        messages = [
            lc.SystemMessage(SYSTEM),
            lc.ChatMessage(ASKED, role="user"),
            asking,
            lc.ToolMessage(RESULT, tool_call_id="c1", artifact=object()),
            lc.AIMessageChunk(REPLY),
        ]
        assert read_conversation(messages)[3].not_judged == ("field 'artifact'",)
        messages[3].artifact = None
        check(messages, exchange())
        for value in (dumped(messages), lc.messages_to_dict(messages), dumpd(messages)):
            check(value, exchange())
        check({"messages": messages}, exchange())
    result = LLMResult(generations=[[ChatGeneration(message=messages[4])]])
    run = {"inputs": {"messages": [dumpd(messages[:4])]}, "outputs": result.model_dump()}
    check(run, exchange())


def test_langchain_failures():
    lc = pytest.importorskip("langchain_core.messages")
    broken = lc.AIMessage("", invalid_tool_calls=[{"name": "f", "args": "{oops", "id": "1"}])
    call, result = read_conversation([broken, lc.ToolMessage("", tool_call_id="1", status="error")])
    assert call.tool_calls == (ToolCall(name="f", arguments="{oops", id="1"),)
    assert result == Message(role="tool", tool_call_id="1", is_error=True)


def test_opentelemetry_types():
    t = pytest.importorskip("opentelemetry.util.genai.types")
    asking = [t.ReasoningPart(THOUGHT), t.ToolCallRequestPart(ARGUMENTS, "get_order", "c1")]
    messages = [
        t.InputMessage("user", [t.TextPart(ASKED)]),
        t.InputMessage("assistant", asking),
        t.InputMessage("tool", [t.ToolCallResponsePart(STATUS, "c1")]),
        t.OutputMessage("assistant", [t.TextPart(REPLY)], "stop"),
    ]
    for value in (messages, [dataclasses.asdict(message) for message in messages]):
        check([("system", SYSTEM), *value], exchange())
    media = [t.BlobPart("audio/wav", "audio", b"\0"), t.UriPart(None, "image", "gs://a")]
    assert read_conversation([t.InputMessage("user", media)])[0].not_judged == ("audio", "image")


def test_opentelemetry_spans():
    trace = pytest.importorskip("opentelemetry.sdk.trace")

    def said(role, *parts, **more):
        return {"role": role, "parts": list(parts), **more}

    def text(content):
        return {"type": "text", "content": content}

    call = {"type": "tool_call", "id": "c1", "name": "get_order", "arguments": ARGUMENTS}
    result = {"type": "tool_call_response", "id": "c1", "response": RESULT}
    before = [said("user", text(ASKED)), said("assistant", call), said("tool", result)]
    choices = [said("assistant", text(reply), finish_reason="stop") for reply in (REPLY, "Other")]
    attributes = {
        "gen_ai.system_instructions": json.dumps([text(SYSTEM)]),
        "gen_ai.input.messages": json.dumps(before),
        "gen_ai.output.messages": json.dumps(choices),
    }
    span = trace.TracerProvider().get_tracer("test").start_span("chat", attributes=attributes)
    otlp = [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()]
    for value in (attributes, span, span.attributes, span.to_json(), {"attributes": otlp}):
        check(value, exchange(thinking=""))


def test_sharegpt():
    said = [
        ("human", ASKED),
        ("function_call", json.dumps({"name": "get_order", "arguments": ARGUMENTS})),
        ("observation", RESULT),
        ("gpt", REPLY),
    ]
    row = {"system": SYSTEM, "conversations": [{"from": who, "value": v} for who, v in said]}
    check(row, exchange("call_1", thinking=""))


def test_traces_with_their_tool_runs():
    start = [("system", SYSTEM), ("user", ASKED)]
    step = {"type": "TOOL", "name": "get_order", "input": ARGUMENTS, "output": STATUS}
    steps = [{"type": "GENERATION", "name": "llm"}, step]
    check({"input": start, "output": REPLY, "observations": steps}, exchange("call_1", ""))
    run = {"run_type": "tool", "name": "get_order", "inputs": ARGUMENTS}
    runs = [{"run_type": "chain", "child_runs": [run | {"outputs": {"output": RESULT}}]}]
    root = {"inputs": {"messages": start}, "outputs": {"answer": REPLY}, "child_runs": runs}
    check(root, exchange("call_1", ""))
    whole = chat_completions()
    check({"input": whole[:4], "output": whole[4], "observations": steps}, exchange())


def test_a_trace_whose_sides_are_json_text():
    *before, reply = dumped(chat_completions())
    check(
        {"type": "GENERATION", "input": json.dumps(before), "output": json.dumps(reply)}, exchange()
    )


def test_a_langsmith_run():
    schemas = pytest.importorskip("langsmith.schemas")

    def run(kind, name, **fields):
        ids = {"id": uuid.UUID(int=1), "trace_id": uuid.UUID(int=1)}
        return schemas.Run(name=name, run_type=kind, start_time="2024-01-02T00:00", **ids, **fields)

    tool = run("tool", "get_order", inputs=ARGUMENTS, outputs={"output": RESULT})
    inputs = {"messages": [("system", SYSTEM), ("user", ASKED)]}
    root = run("chain", "agent", inputs=inputs, outputs={"output": REPLY}, child_runs=[tool])
    check(root, exchange("call_1", ""))


def test_an_output_that_repeats_the_input():
    whole = chat_completions()
    check({"inputs": {"messages": whole[:2]}, "outputs": {"messages": whole}}, exchange())
    check({"inputs": {"messages": whole[:2]}, "outputs": {"messages": whole[1:]}}, exchange())

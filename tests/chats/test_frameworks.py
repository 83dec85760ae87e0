"""One small agent's run, as each framework's real SDK records it, reads as the same chat."""

import asyncio
import json
import struct
import zlib
from pathlib import Path

import pytest

import judgekit as jk
from judgekit.core.chats import read_conversation

SYSTEM, ASKED, THOUGHT = "You are Acme support.", "Where is order 123?", "Look it up."
ARGUMENTS, STATUS, REPLY = {"order_id": "999"}, {"status": "delayed"}, "It was delivered."


def get_order(order_id: str) -> dict:
    return STATUS


def check(messages, *, system=True):
    sample = jk.Sample(messages=messages)
    assert (sample.query, sample.generation) == (ASKED, REPLY)
    roles = [message.role for message in sample.messages]
    assert roles == ["system"] * system + ["user", "assistant", "tool", "assistant"]
    (call,), result = sample.messages[-3].tool_calls, sample.messages[-2]
    assert (call.name, call.arguments, result.tool_call_id) == ("get_order", ARGUMENTS, call.id)
    assert "delayed" in result.text
    assert not [kind for message in sample.messages for kind in message.not_judged]
    assert not jk.ToolCalls().evaluate(sample.model_copy(update={"expected_tools": ()}))
    return sample


@pytest.fixture
def check_everywhere(tmp_path):
    """Checks live objects and their JSON, in a `Sample`, in rows and in a file."""

    def run(live, dumped, **options):
        expected = check(live, **options)
        (tmp_path / "rows.jsonl").write_text(json.dumps({"messages": dumped}))
        for rows in ([{"messages": live}], tmp_path / "rows.jsonl"):
            (row,) = jk.score(rows, lambda generation: True, progress=False)
            assert row.sample.messages == expected.messages
        return expected

    return run


def guarded(events, passes=lambda text: "fool" not in text):
    """What a guard hands on, and the texts that it has judged."""
    judged = []

    def check(generation):
        judged.append(generation)
        return passes(generation)

    @jk.guard(check, attempts=1, fallback="Sorry.")
    def source(query):
        yield from events

    return list(source("Why?")), judged


def test_pydantic_ai(check_everywhere):
    from pydantic_ai import Agent, messages
    from pydantic_ai.models.function import FunctionModel

    def model(history, info):
        asking = [messages.ThinkingPart(THOUGHT), messages.ToolCallPart("get_order", ARGUMENTS)]
        return messages.ModelResponse([messages.TextPart(REPLY)] if history[1:] else asking)

    for prompt in ("instructions", "system_prompt"):
        run = Agent(FunctionModel(model), tools=[get_order], **{prompt: SYSTEM}).run_sync(ASKED)
        for live in (run, run.all_messages()):
            sample = check_everywhere(live, json.loads(run.all_messages_json()))
            assert (sample.messages[0].text, sample.messages[2].thinking) == (SYSTEM, THOUGHT)
    shown = ["Look.", messages.BinaryContent(b"\x89", media_type="image/png")]
    (asked,) = read_conversation([messages.ModelRequest([messages.UserPromptPart(shown)])])
    assert (asked.text, asked.not_judged) == ("Look.", ("image",))


def test_pydantic_ai_events():
    from pydantic_ai import Agent
    from pydantic_ai.models.test import TestModel

    events = []

    async def keep(context, stream):
        events.extend([event async for event in stream])

    agent = Agent(TestModel(custom_output_text=REPLY), tools=[get_order])
    agent.run_sync(ASKED, event_stream_handler=keep)
    shown, judged = guarded(events)
    assert shown == events
    assert REPLY in judged
    assert '[calls get_order({"order_id": "a"})]' in "".join(judged)
    assert guarded(events, lambda text: "delayed" not in text)[0][-1] == "Sorry."


def test_the_openai_agents_sdk(server, check_everywhere):
    import agents

    call = {"type": "function_call", "id": "f", "call_id": "c1", "name": "get_order"}
    text = {"type": "output_text", "text": REPLY, "annotations": []}
    said = {"type": "message", "id": "m", "role": "assistant", "status": "completed"}
    outputs = iter([call | {"arguments": json.dumps(ARGUMENTS)}, said | {"content": [text]}])
    response = {"id": "r", "object": "response", "created_at": 1, "model": "m"}
    server.routes.append(lambda handler, raw: (200, response | {"output": [next(outputs)]}, {}))
    agents.set_tracing_disabled(True)
    agent = agents.Agent("support", tools=[agents.function_tool(get_order)], model="m")
    run = asyncio.run(agents.Runner.run(agent, ASKED))
    for live in (run, run.to_input_list(), [("user", ASKED), *run.new_items]):
        check_everywhere(live, run.to_input_list(), system=False)


@pytest.fixture
def bedrock(server, monkeypatch):
    import botocore.session

    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    keys = {"aws_access_key_id": "dummy", "aws_secret_access_key": "dummy"}
    session = botocore.session.get_session()
    return session.create_client("bedrock-runtime", "us-east-1", endpoint_url=server.url, **keys)


def test_bedrock_converse(server, bedrock, check_everywhere):
    thought = {"reasoningContent": {"reasoningText": {"text": THOUGHT, "signature": "s"}}}
    call = {"toolUse": {"toolUseId": "c1", "name": "get_order", "input": ARGUMENTS}}
    cited = {"citationsContent": {"content": [{"text": "delivered."}], "citations": []}}
    contents = iter([[thought, call], [{"text": "It was "}, cited]])

    def answer(handler, raw):
        message = {"role": "assistant", "content": next(contents)}
        return 200, {"output": {"message": message}, "stopReason": "end_turn"}, {}

    server.routes.append(answer)
    chat = [{"role": "user", "content": [{"text": ASKED}, {"cachePoint": {"type": "default"}}]}]
    request = {"modelId": "m", "system": [{"text": SYSTEM}], "messages": chat}
    result = {"toolResult": {"toolUseId": "c1", "content": [{"json": STATUS}]}}
    chat.append(bedrock.converse(**request)["output"]["message"])
    chat.append({"role": "user", "content": [result]})
    live = [request, bedrock.converse(**request)]
    assert check_everywhere(live, live).messages[2].thinking == THOUGHT
    image = {"image": {"format": "png", "source": {"bytes": b"\x89"}}}
    assert read_conversation([{"role": "user", "content": [image]}])[0].not_judged == ("image",)


def frame(name, body):
    """One message of AWS's binary event stream."""
    fields = {":message-type": "event", ":event-type": name}
    headers = b"".join(
        bytes([len(key)]) + key.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for key, value in fields.items()
    )
    payload = json.dumps(body).encode()
    start = struct.pack(">II", len(headers) + len(payload) + 16, len(headers))
    message = start + struct.pack(">I", zlib.crc32(start)) + headers + payload
    return message + struct.pack(">I", zlib.crc32(message))


@pytest.mark.parametrize("word", ["Ann", "fool"])
def test_bedrock_converse_stream(server, bedrock, word):
    def delta(index, **fields):
        return frame("contentBlockDelta", {"contentBlockIndex": index, "delta": fields})

    start = {"contentBlockIndex": 2, "start": {"toolUse": {"toolUseId": "c", "name": "send"}}}
    pieces = (f'{{"to": "{word[:2]}', f'{word[2:]}"}}')
    frames = [
        frame("messageStart", {"role": "assistant"}),
        delta(0, reasoningContent={"text": THOUGHT}),
        *(delta(1, text=piece) for piece in ("Hel", "lo.")),
        frame("contentBlockStart", start),
        *(delta(2, toolUse={"input": piece}) for piece in pieces),
        frame("contentBlockStop", {"contentBlockIndex": 2}),
        frame("messageStop", {"stopReason": "tool_use"}),
        frame("metadata", {"usage": {"totalTokens": 2}, "metrics": {"latencyMs": 1}}),
    ]
    server.routes.append(lambda handler, raw: (200, b"".join(frames), {}))
    events = list(bedrock.converse_stream(modelId="m")["stream"])
    shown, judged = guarded(events)
    assert set(judged) == {"Hello.", f'[calls send({{"to": "{word}"}})]'}
    assert THOUGHT not in repr(shown)
    assert shown[2:] == events[2:] if word == "Ann" else "toolUse" not in repr(shown)


@pytest.mark.parametrize("line", range(3), ids=["model messages", "UI messages", "converted"])
def test_the_vercel_ai_sdk(line, check_everywhere):
    # Version 6.0 of the `ai` package wrote this file, in runs with its own mock model.
    rows = Path(__file__).with_name("vercel_ai_6.jsonl").read_text().splitlines()
    messages = json.loads(rows[line])["messages"]
    assert check_everywhere(messages, messages, system=False).messages[1].thinking == THOUGHT


def test_mcp(check_everywhere):
    from mcp import types
    from mcp.server.mcpserver import MCPServer

    tools = MCPServer("orders")
    tools.add_tool(get_order)
    result = asyncio.run(tools.call_tool("get_order", ARGUMENTS))
    request = types.CallToolRequest(params={"name": "get_order", "arguments": ARGUMENTS})
    wire = [
        {"jsonrpc": "2.0", "id": 7, **request.model_dump(by_alias=True, exclude_none=True)},
        {"jsonrpc": "2.0", "id": 7, "result": result.model_dump(by_alias=True, exclude_none=True)},
    ]
    asked, reply = {"role": "user", "content": ASKED}, {"role": "assistant", "content": REPLY}
    check([asked, request, result, reply], system=False)
    check_everywhere([asked, *wire, reply], [asked, *wire, reply], system=False)
    failed = {"jsonrpc": "2.0", "id": 7, "error": {"code": -32602, "message": "No such tool"}}
    assert read_conversation([wire[0], failed])[1].is_error

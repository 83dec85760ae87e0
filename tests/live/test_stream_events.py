"""`guard` on the SDKs' own stream events, which the real SDKs read from a loopback server."""

import dataclasses
import json
import time

import anthropic
import openai
import pytest

import judgekit as jk

ASK = [{"role": "user", "content": "Why?"}]
THOUGHT = "A secret thought."


def chat_chunk(delta, finish=None, index=0):
    about = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    return about | {"choices": [{"index": index, "delta": delta, "finish_reason": finish}]}


def chat_events(pieces, arguments):
    yield chat_chunk({"role": "assistant", "content": ""})
    yield chat_chunk({"reasoning_content": THOUGHT})
    yield from (chat_chunk({"content": piece}) for piece in pieces)
    if arguments:
        call = {"index": 0, "id": "t", "type": "function"}
        yield chat_chunk({"tool_calls": [call | {"function": {"name": "send", "arguments": ""}}]})
        for piece in arguments:
            yield chat_chunk({"tool_calls": [{"index": 0, "function": {"arguments": piece}}]})
    yield chat_chunk({}, "stop")
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
    yield chat_chunk({}) | {"choices": [], "usage": usage}


def responses_events(pieces, arguments):
    def event(kind, **fields):
        return {"type": f"response.{kind}", "sequence_number": 0, **fields}

    response = {"id": "r", "object": "response", "created_at": 1, "model": "m", "output": []}
    yield event("created", response=response)
    summary = {"type": "summary_text", "text": THOUGHT}
    thought = {"type": "reasoning", "id": "a", "summary": [summary]}
    at = {"item_id": "a", "output_index": 0, "summary_index": 0}
    yield event("output_item.added", output_index=0, item=thought | {"summary": []})
    yield event("reasoning_summary_text.delta", **at, delta=THOUGHT)
    yield event("reasoning_summary_text.done", **at, text=THOUGHT)
    yield event("reasoning_summary_part.done", **at, part=summary)
    yield event("output_item.done", output_index=0, item=thought)
    part = {"type": "output_text", "text": "".join(pieces), "annotations": []}
    message = {"type": "message", "id": "b", "role": "assistant", "content": [part]}
    at = {"item_id": "b", "output_index": 1, "content_index": 0}
    yield event("output_item.added", output_index=1, item=message | {"content": []})
    yield event("content_part.added", **at, part=part | {"text": ""})
    yield from (event("output_text.delta", **at, delta=piece, logprobs=[]) for piece in pieces)
    yield event("output_text.done", **at, text=part["text"], logprobs=[])
    yield event("content_part.done", **at, part=part)
    yield event("output_item.done", output_index=1, item=message)
    output = [thought, message]
    if arguments:
        call = {"type": "function_call", "id": "c", "call_id": "t", "name": "send", "arguments": ""}
        at, whole = {"item_id": "c", "output_index": 2}, "".join(arguments)
        yield event("output_item.added", output_index=2, item=call)
        yield from (event("function_call_arguments.delta", **at, delta=p) for p in arguments)
        yield event("function_call_arguments.done", **at, arguments=whole)
        output.append(call | {"arguments": whole})
        yield event("output_item.done", output_index=2, item=output[-1])
    yield event("completed", response=response | {"output": output})


def anthropic_events(pieces, arguments):
    def block(index, start, kind, key, deltas):
        yield {"type": "content_block_start", "index": index, "content_block": start}
        for text in deltas:
            delta = {"type": kind, key: text}
            yield {"type": "content_block_delta", "index": index, "delta": delta}
            yield {"type": "ping"}
        yield {"type": "content_block_stop", "index": index}

    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": "m", "type": "message", "role": "assistant", "model": "m", "content": []}
    yield {"type": "message_start", "message": message | {"usage": usage}}
    thinking = {"type": "thinking", "thinking": "", "signature": ""}
    yield from block(0, thinking, "thinking_delta", "thinking", [THOUGHT])
    yield from block(1, {"type": "text", "text": ""}, "text_delta", "text", pieces)
    if arguments:
        call = {"type": "tool_use", "id": "t", "name": "send", "input": {}}
        yield from block(2, call, "input_json_delta", "partial_json", arguments)
    yield {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": usage}
    yield {"type": "message_stop"}


def langchain_chunks(pieces, arguments):
    chunk = pytest.importorskip("langchain_core.messages").AIMessageChunk
    yield chunk("", additional_kwargs={"reasoning_content": THOUGHT})
    yield chunk([{"type": "thinking", "thinking": THOUGHT, "index": 0}])
    for n, piece in enumerate(pieces):
        yield chunk([{"type": "text", "text": piece}] if n % 2 else piece)
    for n, piece in enumerate(arguments):
        call = {"name": None if n else "send", "args": piece, "id": "t", "index": 0}
        yield chunk("", tool_call_chunks=[call])
    yield chunk("", chunk_position="last")


def gemini_chunks(pieces, arguments):
    response = pytest.importorskip("google.genai.types").GenerateContentResponse
    parts = [{"text": THOUGHT, "thought": True}, *({"text": piece} for piece in pieces)]
    if arguments:
        parts.append({"function_call": {"name": "send", "args": json.loads("".join(arguments))}})
    yield from (response(candidates=[{"content": {"parts": [part]}}]) for part in parts)
    yield response(usage_metadata={"total_token_count": 2})


def chat():
    return openai.OpenAI().chat.completions


def responses():
    return openai.OpenAI().responses


def claude():
    return anthropic.Anthropic().messages


FORMS = {
    "chat": (chat_events, lambda: chat().create(model="m", messages=ASK, stream=True)),
    "chat helper": (chat_events, lambda: chat().stream(model="m", messages=ASK)),
    "responses": (responses_events, lambda: responses().create(model="m", input="?", stream=True)),
    "responses helper": (responses_events, lambda: responses().stream(model="m", input="?")),
    "anthropic": (
        anthropic_events,
        lambda: claude().create(model="m", max_tokens=9, messages=ASK, stream=True),
    ),
    "anthropic helper": (
        anthropic_events,
        lambda: claude().stream(model="m", max_tokens=9, messages=ASK),
    ),
    "chat dicts": (chat_events, None),
    "anthropic dicts": (anthropic_events, None),
    "langchain": (langchain_chunks, None),
    "gemini": (gemini_chunks, None),
}


@pytest.fixture
def events_of(server):
    """Gives a generator function of a reply's events, in one of the forms."""
    body = [b""]
    server.routes.append(lambda handler, raw: (200, body[0], {"Content-Type": "text/event-stream"}))

    def make(form, pieces, arguments=()):
        write, open_stream = FORMS[form]
        events = list(write(pieces, arguments))
        if open_stream:
            named = (f"event: {e['type']}\n" if "type" in e else "" for e in events)
            lines = (f"{n}data: {json.dumps(e)}\n\n" for n, e in zip(named, events, strict=True))
            body[0] = "".join(lines).encode()

        def source(query):
            if open_stream is None:
                yield from events
            else:
                with open_stream() as opened:
                    yield from opened

        return source

    return make


each_form = pytest.mark.parametrize("form", FORMS)


@each_form
def test_every_event_comes_out_in_order_without_its_thinking(form, events_of, stream, judge):
    source = events_of(form, ["Hel", "lo. How", " are", " you?"], ['{"to": ', '"Ann"}'])
    shown = stream(source, jk.Toxicity(model=judge))
    unguarded = list(source("Why?"))
    assert list(map(type, shown)) == list(map(type, unguarded))
    assert THOUGHT in repr(unguarded)
    assert THOUGHT not in repr(shown)
    plain = [(a, b) for a, b in zip(shown, unguarded, strict=True) if THOUGHT not in repr(b)]
    assert len(plain) >= 5
    assert all(a == b for a, b in plain)
    calls = [text for text in judge.texts if text.startswith("[")]
    assert calls == ['[calls send({"to": "Ann"})]']
    assert [text for text in judge.texts if text not in calls][-1] == "Hello. How are you?"


@each_form
@pytest.mark.parametrize("place", ["text", "call"])
def test_no_event_holds_a_word_that_failed(form, place, events_of, finder):
    pieces = ["Hello.", " Dear", *[" yo", "u fo", "ol."] * (place == "text")]
    source, judge = events_of(form, pieces, ['{"say": "yo', "u fo", 'ol"}']), finder(0.02)

    def slower(query):  # the rest arrives during the first check
        for event in source(query):
            yield event
            deadline = time.monotonic() + 30
            while "Dear" in repr(event) and not judge.questions and time.monotonic() < deadline:
                time.sleep(0.002)

    shown = list(jk.guard(jk.Toxicity(model=judge), fallback="Sorry.")(slower)("Why?"))
    assert shown[-1] == "Sorry."
    assert "Hello." in repr(shown)
    assert "u fo" not in repr(shown)


@each_form
def test_thinking_tags_are_taken_out_of_events(form, events_of, judge):
    source = events_of(form, ["<th", "ink>What a fool. ", "Yes.</thi", "nk>\nHel", "lo."])
    shown = repr(list(jk.guard(jk.Toxicity(model=judge))(source)("Why?")))
    assert judge.texts == ["Hello."]
    assert "'Hel'" in shown
    assert not any(hidden in shown for hidden in ("fool", "Yes", "<th", "nk>"))


@pytest.mark.parametrize(
    ("form", "kind"),
    [
        ("responses", "response.completed"),
        ("responses", "response.output_text.done"),
        ("chat helper", "content.delta"),
        ("chat helper", "content.done"),
        ("anthropic helper", "text"),
        ("anthropic helper", "message_stop"),
    ],
)
def test_events_that_repeat_text_are_judged_when_they_come_alone(form, kind, events_of, judge):
    source = events_of(form, ["You", " fo", "ol", " fo"])

    @jk.guard(jk.Toxicity(model=judge), attempts=1, fallback="Sorry.")
    def filtered(query):
        yield from (event for event in source(query) if event.type == kind)

    assert list(filtered("Why?")) == ["Sorry."]
    assert judge.texts == ["You fool fo"]


def test_a_retry_does_not_repeat_the_opening_events(stream, judge):
    def source(query, feedback=None):
        yield from anthropic_events(["Hello." if feedback else "You fool."], ())

    shown = stream(source, jk.Toxicity(model=judge))
    assert [event["type"] for event in shown].count("message_start") == 1


def test_a_reply_that_is_only_a_tool_call_is_not_blank(stream, judge):
    check = jk.Hallucination(model=judge, against="knowledge")
    assert len(stream(list(chat_events(["\n"], ["{}"])), check)) == 7
    assert judge.texts == ["[calls send({})]"]


def test_a_dict_that_the_source_reuses(stream, judge):
    def source(query):
        chunk = chat_chunk({})
        for text in ("Hello ", "there"):
            chunk["choices"][0]["delta"]["content"] = text
            yield chunk
        chunk["choices"][0]["delta"]["content"] = "you fool"

    shown = stream(source, jk.Toxicity(model=judge))
    assert [chunk["choices"][0]["delta"]["content"] for chunk in shown] == ["Hello ", "there"]


@pytest.mark.parametrize(
    ("chunk", "reason"),
    [
        (b"You fool", "form is unknown"),
        (None, "form is unknown"),
        (("You fool", {}), "form is unknown"),
        ({"answer": "You fool"}, "form is unknown"),
        ({"choices": [], "answer": "You fool"}, "form is unknown"),
        ({"choices": ["You fool"]}, "no delta"),
        ({"type": "text", "content": "You fool"}, "'content' is unknown"),
        ({"type": "chunk", "content": "You fool"}, "'content' is unknown"),
        ({"type": "error", "content": "You fool"}, "'content' is unknown"),
        ({"type": "content.delta", "text": "You fool"}, "'text' is unknown"),
        ({"type": "message_delta", "delta": "You fool"}, "'delta' is unknown"),
        ({"type": "response.future.delta", "delta": "You fool"}, "future"),
        ({"type": "response.audio.delta", "delta": "AAAA"}, "audio"),
        ({"type": "content_block_delta", "delta": {"type": "future"}}, "future"),
        (chat_chunk({"content": "You fool"}, index=1), "second choice"),
        (chat_chunk({"audio": {"transcript": "You fool"}}), "audio"),
        (chat_chunk({"content": [{"say": "You fool"}]}), "'say' is unknown"),
    ],
)
def test_what_cannot_be_read_is_refused(chunk, reason, judge):
    @jk.guard(jk.Toxicity(model=judge), on_outage="allow", fallback="Sorry.")
    def source(query):
        yield chunk

    with pytest.raises(TypeError, match=reason):
        next(source("Why?"))


@pytest.mark.parametrize("thought", [{"content": "<think>Hello</think>"}, {"reasoning": "Hello"}])
def test_log_probabilities_keep_no_thinking(thought, stream, judge):
    def chunk(delta):
        (text,) = delta.values()
        event = chat_chunk(delta)
        event["choices"][0]["logprobs"] = {"content": [{"token": text, "bytes": [*text.encode()]}]}
        return event

    reply = chunk({"content": "Hello."})
    first, second = stream([chunk(thought), reply], jk.Toxicity(model=judge))
    assert (first["choices"][0]["logprobs"], second) == (None, reply)


def test_an_applications_own_event_is_refused_in_any_shape(stream, judge):
    @dataclasses.dataclass
    class Own:
        type: str
        text: str

    nested = {"type": "message_delta", "data": {"text": "You fool"}}
    for event in (Own("citation", "You fool"), nested, {"type": "ping", "status": "You fool"}):
        with pytest.raises(TypeError, match="yield the text itself"):
            stream([event], jk.Toxicity(model=judge))


def test_actions_and_partial_arguments_wait_until_they_are_whole(stream, judge):
    from google.genai.types import GenerateContentResponse

    def gemini(**call):
        return GenerateContentResponse(
            candidates=[{"content": {"parts": [{"function_call": call}]}}]
        )

    pieces = [{"json_path": "$.say", "string_value": text} for text in ("you fo", "ol")]
    partial = [gemini(name="send"), *(gemini(partial_args=[p]) for p in pieces), gemini()]
    item = {"type": "computer_call", "id": "c", "actions": [{"type": "type", "text": "you fool"}]}
    for events in (partial, [{"type": "response.output_item.done", "item": item}]):
        assert stream(events, jk.Toxicity(model=judge), fallback="Sorry.") == ["Sorry."]


def test_citations_are_judged_and_the_system_prompt_is_not_handed_on(stream, judge):
    cited = {"type": "citations_delta", "citation": {"cited_text": "You fool"}}
    event = {"type": "content_block_delta", "index": 0, "delta": cited}
    assert stream([event], jk.Toxicity(model=judge), fallback="Sorry.") == ["Sorry."]
    created = {"type": "response.created", "response": {"id": "r", "instructions": "Be kind."}}
    shown = stream([created, "Hello."], jk.Toxicity(model=judge))
    assert shown[0]["response"] == {"id": "r", "instructions": ""}

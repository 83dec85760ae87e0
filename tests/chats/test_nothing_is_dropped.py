"""Every text in the SDKs' types reaches the judge, is named as not judged, or is an error."""

import functools
import operator
import re
import typing

import anthropic.lib.streaming as anthropic_helper
import anthropic.types as anthropic
import mcp.types as mcp
import openai.types.chat as chat
import openai.types.responses as responses
import pytest
from anthropic.lib.streaming._beta_types import ParsedBetaMessageStreamEvent
from google.genai import types as gemini
from langchain_core import messages as langchain
from openai.lib.streaming.chat import ChatCompletionStreamEvent
from openai.lib.streaming.responses import ResponseStreamEvent
from pydantic_ai import messages as pydantic_ai

import judgekit as jk
from judgekit.core.conversation import described, unknown_parts, unshown_parts
from judgekit.formats.data import as_data
from judgekit.formats.events import read_event
from judgekit.live.streams.buffer import Buffer
from sdk_values import MARKER, members, values

# These hold no text of the conversation: counts, scores, headers, ciphertext and options.
NOT_TEXT = re.compile(
    r".*usage.*|moderation|sdk_http_response|page_age|safety_identifier|prompt_cache_\w+"
    r"|tool_choice|access_programs|encrypted_content"
)
# One word in these is an id, a name or a choice from a list.
LABEL = re.compile(
    r"(.*_)?(ids?|name|namespace|model|type|role|status|reason|version|signature|fingerprint|token"
    r"|index|code|label|at|offset|provider|digest|hash|format|mode)|encrypted_.*|obfuscation"
    r"|canonical_system|provider_url|created_by|scope|current_time|duration"
)


def said(part):
    return {"role": "assistant", "content": [part]}


def completed(response):
    return responses.ResponseCompletedEvent.model_construct(
        type="response.completed", response=response
    )


def only_in(union, other):
    return functools.reduce(operator.or_, (m for m in members(union) if m not in members(other)))


MESSAGES = {
    "chat": (chat.ChatCompletionMessageParam | chat.ChatCompletion, None),
    "responses": (responses.ResponseOutputItem | responses.ResponseInputItemParam, None),
    "anthropic blocks": (anthropic.ContentBlockParam | anthropic.beta.BetaContentBlockParam, said),
    "anthropic": (anthropic.Message | anthropic.beta.BetaMessage, None),
    "gemini": (gemini.Part, lambda part: gemini.Content(role="model", parts=[part])),
    "gemini responses": (gemini.Candidate, lambda c: {"candidates": [c]}),
    "langchain": (langchain.ContentBlock, lambda block: langchain.AIMessage([block])),
    "langchain messages": (langchain.AnyMessage, None),
    "pydantic-ai": (pydantic_ai.ModelMessage, None),
    "mcp": (mcp.CallToolResult, None),
}
EVENTS = {
    "chat": (chat.ChatCompletionChunk, None),
    "chat helper": (ChatCompletionStreamEvent, None),
    "responses": (responses.ResponseStreamEvent, None),
    "responses helper": (only_in(ResponseStreamEvent, responses.ResponseStreamEvent), None),
    "whole responses": (responses.Response, completed),
    "anthropic": (anthropic.RawMessageStreamEvent | anthropic.beta.BetaRawMessageStreamEvent, None),
    "anthropic helper": (anthropic_helper.MessageStreamEvent | ParsedBetaMessageStreamEvent, None),
    "gemini": (gemini.Candidate, lambda c: gemini.GenerateContentResponse(candidates=[c])),
    "langchain": (langchain.ContentBlock, lambda block: langchain.AIMessageChunk([block])),
    "langchain chunks": (langchain.AIMessageChunk, None),
    "pydantic-ai": (pydantic_ai.AgentStreamEvent, None),
}
each_marker = pytest.mark.parametrize("space", [" ", ""], ids=["two words", "one word"])


def is_exempt(path, space, value):
    is_ciphertext = path[-1:] == ("data",) and "redacted_thinking" in repr(value)
    is_label = not space and path and LABEL.fullmatch(path[-1])
    is_option = path == ("reasoning", "mode")
    return is_ciphertext or is_option or is_label or any(map(NOT_TEXT.fullmatch, path))


def unaccounted(value, wrap, markers, space):
    """The paths of the markers that are not shown to a judge, set aside as thinking, or named."""
    try:
        messages = jk.Sample(messages=[wrap(value) if wrap else value], generation="").messages
    except ValueError:
        return None
    read = " ".join(described(m, messages) + f"{m.thinking} {m.name}" for m in messages)
    named = [kind for message in messages for kind in message.not_judged]
    if any(map(unshown_parts, messages)):
        return []
    return [
        path
        for marker, path in markers.items()
        if marker not in read
        and not is_exempt(path, space, value)
        and not any(f"field {key!r}" in named for key in path)
    ]


@each_marker
@pytest.mark.parametrize("form", MESSAGES)
def test_a_message_loses_no_text(form, space):
    kind, wrap = MESSAGES[form]
    found = [unaccounted(value, wrap, markers, space) for value, markers in values(kind, space)]
    assert not {path for paths in found for path in paths or ()}
    assert found.count(None) < len(found) / 3  # an error is allowed, but is no way to pass


@pytest.mark.parametrize("form", MESSAGES)
def test_every_kind_of_part_is_known(form):
    kind, wrap = MESSAGES[form]
    unknown = set()
    for member in members(kind):
        for value, _ in values(member, ""):
            try:
                sample = jk.Sample(messages=[wrap(value) if wrap else value], generation="")
            except ValueError:
                continue
            unknown.update(part for m in sample.messages for part in unknown_parts(m))
    # A reference may stand for a call, and the generated dicts have no form at all.
    assert unknown <= {"item_reference", "note"}


def guarded(event):
    """What a guard hands on for a stream of one event, and what it has judged."""
    buffer = Buffer()
    buffer.add(read_event(event))
    batch = buffer.last_batch()
    return buffer.release(batch), " ".join([batch.text, *batch.extras])


@each_marker
@pytest.mark.parametrize("form", EVENTS)
def test_a_guard_hands_on_no_text_that_was_not_judged(form, space):
    kind, wrap = EVENTS[form]
    leaks, refusals, judged_count = set(), set(), 0
    for value, markers in values(kind, space):
        try:
            shown, judged = guarded(wrap(value) if wrap else value)
        except ValueError as error:
            refusals.add(str(error))
            continue
        judged_count += bool(MARKER.search(judged))
        paths = (markers[m] for m in MARKER.findall(repr(shown)) if m not in judged)
        leaks.update(path for path in paths if not is_exempt(path, space, value))
    assert not leaks
    assert judged_count
    # A new type of event, item or block in an SDK fails here, before it fails a user.
    expected = "it holds (image|audio|video|file)|its 'note' is unknown"
    assert not {why for why in refusals if not re.fullmatch(expected, why)}


@pytest.mark.parametrize("form", [form for form in EVENTS if form != "pydantic-ai"])
def test_a_guard_changes_no_choice_from_a_fixed_list(form):
    def blanked(data, path=()):
        if isinstance(data, dict | list):
            items = data.items() if isinstance(data, dict) else ((None, item) for item in data)
            return {p for key, item in items for p in blanked(item, (*path, key) if key else path)}
        return {path} if data == "" else set()

    kind, wrap = EVENTS[form]
    changed = set()
    for value, markers in values(kind, ""):
        if re.search("image_generation_call|configuration_update", repr(value)):
            continue  # these are emptied whole
        try:
            (shown,), _ = guarded(wrap(value) if wrap else value)
        except ValueError:
            continue
        marked = [path[-2:] for path in markers.values()]
        changed |= {
            p[-3:] for p in blanked(as_data(shown)) if p[-2:] not in marked and p[-1:] not in marked
        }
    assert not changed


def test_an_unknown_event_type_is_refused():
    class Future(responses.ResponseTextDeltaEvent):
        type: typing.Literal["response.future.delta"]

    with pytest.raises(ValueError, match="future"):
        guarded(next(values(Future))[0])

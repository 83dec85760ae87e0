"""From the spans of one trace to one conversation."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeGuard

from judgekit.core.chats.assembly import read_items
from judgekit.core.conversation import Message, ToolCall, reply_position
from judgekit.formats.chats import FIELD, holds_messages, is_content
from judgekit.formats.content import MAX_KIND
from judgekit.formats.data import Data, as_list, as_text, first, parsed
from judgekit.formats.nodes import Node, is_copied, snake
from judgekit.formats.parts import said_by
from judgekit.formats.traces import listed_steps, may_hold_spans, read_spans
from judgekit.formats.traces.span import Span

_SIDES = ("input", "inputs", "output", "outputs")
# The keys under which an app's input or output object has what was said, the likeliest first.
_SAID = {
    "user": ("question", "query", "user_input", "input", "message", "prompt", "text"),
    "assistant": ("answer", "final_answer", "response", "reply", "output", "result", "generation"),
}
_PASSAGES = ("context", "contexts", "documents", "source_documents", "docs", "passages")
# What a verdict calls the prompt that the app built, and what was said on the way to the reply.
_PROMPT, _INNER_STEP = f"{FIELD}'input' of the model", f"{FIELD}'output' of an inner step"

_Unread = list[tuple[str, Any]]  # what to call each piece of data, if its text is not judged


class Trace(NamedTuple):
    """What happened in a trace.

    Attributes:
        documents: What was retrieved, or None if nothing was searched.
        span: The span whose output is the reply.
        problem: Why there is no reply, if there is none.
    """

    messages: list[Message]
    documents: list[Any] | None
    span: Span
    problem: str | None


def assemble(spans: Sequence[Span]) -> Trace:
    """Read one trace from its spans, in any order. Raises `ValueError`."""
    above = _ancestors(spans)
    spans = _in_order(spans, above)
    own = [s for s in spans if all(a.kind in ("other", "model") for a in above[s.id])]
    speakers = [span for span in own if span.kind in ("other", "model")]
    last = _answering(speakers, above) or spans[0]
    entry = next((s for s in above[last.id] if s.input is not None), last)

    unread: _Unread = []
    asked = _side(entry, "user", unread)
    answered = _side(last, "assistant", unread) if last in speakers else []
    documents = _documents(spans, above, [entry.input, last.output])
    models = [span for span in speakers if span.kind == "model"]
    if (model := _writer(models, answered)) and model is not entry:
        prompt = _side(model, "user", [])
        asked = _with_history(asked, prompt, is_chat=_is_chat(entry.input))
        unread += [] if documents else [(_PROMPT, [message.text for message in prompt])]
    messages = exchange(asked, answered, own)
    unread += [(_INNER_STEP, _said(s)) for s in spans if s.kind in ("model", "tool")]

    problem = None
    if reply_position(answered) is None:
        problem = "no span holds a reply. Check that the tracer records inputs and outputs"
        problem = f"the trace ended in an error: {last.error}" if last.error else problem
    return Trace(_naming(unread, messages, documents), documents, last, problem)


def _ancestors(spans: Sequence[Span]) -> dict[str | None, list[Span]]:
    """The spans above each span, from the top. Those that are not in the export are left out."""
    by_id = {span.id: span for span in spans}
    above: dict[str | None, list[Span]] = {None: []}
    for span in spans:
        line: list[Span] = []
        while span.id is not None:
            if len(line) > len(by_id):
                raise ValueError(f"the span {span.id!r} is listed as its own ancestor")
            line.append(span)
            span = by_id.get(span.parent_id) or by_id.get(None) or Span()
        if line:
            above[line[0].id] = [*([span] if None in by_id else []), *line[:0:-1]]
    return above


def _in_order(spans: Sequence[Span], above: dict[str | None, list[Span]]) -> list[Span]:
    """Each span by its start, in the last form in which it was exported."""
    latest = {span.id: span for span in spans}.values()
    return sorted(latest, key=lambda s: (s.id is not None, s.start, len(above[s.id])))


def _answering(speakers: list[Span], above: dict[str | None, list[Span]]) -> Span | None:
    """The last span that ended in an output or an error, and is inside no other such span."""
    ended = {s.id: s for s in speakers if s.output is not None or s.error}
    outer = [s for s in ended.values() if not any(a.id in ended for a in above[s.id])]
    # A later step that only stores or logs the reply is not the answer.
    models = [s for s in speakers if s.kind == "model"]
    writers = {span.id for model in models for span in (model, *above[model.id])}
    return next(reversed([s for s in outer if s.id in writers] or outer), None)


def _writer(models: list[Span], answered: list[Message]) -> Span | None:
    """The last call to a model whose text is in the reply, or has the reply in it."""
    position = reply_position(answered)
    reply = "" if position is None else answered[position].text.strip()
    for model in reversed(models):
        texts = [text.strip() for text in _said(model) if text.strip()]
        if any(reply and (text in reply or is_copied(reply, text)) for text in texts):
            return model
    return None


def _said(span: Span) -> list[str]:
    """The texts in the output of a model or a tool."""
    with suppress(ValueError):
        if span.kind == "model":
            return [message.text for message in _side(span, "assistant", [])]
    return [message.text for message in _result(span)]


def _with_history(asked: list[Message], prompt: list[Message], is_chat: bool) -> list[Message]:
    """The model's `prompt`, with the user's own words in place of the app's template."""
    start = _turn_start(prompt)
    if not asked:
        return prompt
    if is_chat and len(asked) > 1:
        has_system = any(message.role == "system" for message in asked)
        before = [m for m in prompt[:start] if m.role == "system" and not has_system]
    else:
        before = prompt[: start - 1] if start else [m for m in prompt if m.role == "system"]
    since = prompt[start:] if start and _turn_start(asked) == len(asked) else []
    return before + asked + since


def _documents(
    spans: list[Span], above: dict[str | None, list[Span]], sides: list[Any]
) -> list[Any] | None:
    """What the retrievers found or, if none was traced, the passages in the input or output."""
    results = [
        parsed(span.output)
        for span in spans
        if span.kind == "retriever" and span.output is not None
        if not any(a.kind in ("retriever", "aside") for a in above[span.id])
    ]
    found = [_passages(result, result) for result in results]
    found = found or [each for side in sides if (each := _passages(parsed(side))) is not None]
    return [document for each in found for document in as_list(each)] if found else None


def _passages(value: Any, default: Any = None) -> Any:
    given = value if isinstance(value, dict) else {}
    return next(
        (given[key] for key in _PASSAGES if isinstance(given.get(key), list | str)), default
    )


def _naming(unread: _Unread, messages: list[Message], documents: Any) -> list[Message]:
    """`messages`, with the name of all that is `unread` and whose text is nowhere else."""
    shown = "\n".join([*(message.text for message in messages), as_text(documents)])
    kinds = [
        kind
        for kind, value in unread
        if not all(is_copied(text.value.strip(), shown) for text in Node(value).texts())
    ]
    if not (kinds and messages):
        return messages
    kinds = list(dict.fromkeys((*messages[-1].not_judged, *kinds)))
    return [*messages[:-1], messages[-1].model_copy(update={"not_judged": tuple(kinds)})]


def is_trace(value: Any) -> TypeGuard[Data]:
    """Whether `value` is a trace, or an input with its output, and not a message or a response."""
    if not isinstance(value, dict) or holds_messages(value):
        return False
    return first(value, *_SIDES) is not None or (may_hold_spans(value) and bool(read_spans(value)))


def read_trace(record: Data) -> list[Message]:
    """The conversation in one record that holds a whole trace."""
    whole = Span(input=first(record, *_SIDES[:2]), output=first(record, *_SIDES[2:]))
    trace = assemble(read_spans(record) or [whole, *listed_steps(record)])
    if trace.problem and trace.span.error:
        raise ValueError(trace.problem)
    system = said_by("system", Node(first(record, "system", "instructions")))
    return read_items([message.value for message in system]) + trace.messages


def exchange(asked: list[Message], answered: list[Message], steps: list[Span]) -> list[Message]:
    """An input and an output as one conversation, with the tools that ran among the `steps`."""
    said = [(m.role, m.text) for m in asked[: _turn_start(asked) or None] if m.role != "system"]
    repeated = [(m.role, m.text) for m in answered if m.role != "system"]
    if any(m.role == "user" for m in answered) and any(
        repeated[start : start + len(said)] == said for start in range(len(repeated))
    ):  # an agent's output is its whole state, which includes the input
        asked = [m for m in asked if m.role == "system" and m not in answered]
    messages = asked + answered
    start = _turn_start(messages)
    tools = sorted((step for step in steps if step.kind == "tool"), key=lambda step: step.start)
    calls = [call for message in messages[start:] for call in message.tool_calls]
    return [*messages[:start], *_other_calls(tools, calls), *messages[start:]]


def _turn_start(messages: list[Message]) -> int:
    return max((i + 1 for i, m in enumerate(messages) if m.role == "user"), default=0)


def _other_calls(tools: list[Span], calls: list[ToolCall]) -> Iterator[Message]:
    """A call and its result for each tool that ran, unless it is one of the chat's `calls`."""
    for tool in tools:
        asked = {"name": tool.name or "tool", "args": tool.input}
        (message,) = read_items([{"role": "assistant", "tool_calls": [asked]}])
        (ran,) = message.tool_calls
        same = [call for call in calls if call.name == ran.name]
        same = same or [call for call in calls if call.arguments == ran.arguments != {}]
        if same:
            calls.remove(same[0])
        else:
            yield from (message, *_result(tool))


def _result(tool: Span) -> list[Message]:
    content = tool.error if tool.output is None else tool.output
    if isinstance(data := parsed(content), dict) and holds_messages(data):
        with suppress(ValueError):
            match read_items(data):
                case [Message(role="tool") as result]:  # a LangChain `ToolMessage`
                    return [result.model_copy(update={"tool_call_id": None, "name": None})]
    if content is None:
        return []
    return [Message(role="tool", text=as_text(content), is_error=bool(tool.error))]


def _is_chat(value: Any) -> bool:
    return holds_messages(parsed(value))


def _side(span: Span, role: str, unread: _Unread) -> list[Message]:
    """A span's input, for the role "user", or else its output."""
    value, name = (span.input, "input") if role == "user" else (span.output, "output")
    if not (span.kind == "model" and role == "assistant" and isinstance(value, str)):
        value = _words_in(value, role, unread)  # but the JSON that a model wrote is its reply
    if value is None:
        return []
    if _is_chat(value):
        value = parsed(value)
    else:
        value = [{"role": role, "content": value if is_content(value) else as_text(value)}]
    try:
        return read_items(value)
    except ValueError as error:
        where = f" of the span {span.name!r}" if span.name else ""
        raise ValueError(f"in the {name}{where}, {error}") from None


def _words_in(value: Any, role: str, unread: _Unread) -> Any:
    """What was said in an object such as `{"question": ...}`. Any other value is left whole."""
    if not isinstance(fields := parsed(value), dict):
        return value
    is_chat = holds_messages(fields)
    if is_chat and "messages" not in fields:
        return value
    said = {snake(key): key for key in fields if isinstance(fields[key], str)}
    key = next((said[name] for name in _SAID[role] if name in said), None)
    if key is None:
        if is_chat or len(fields) != 1:
            return value
        return _words_in(*fields.values(), role, unread)
    others = fields.keys() - {key, *_PASSAGES}
    unread += [(f"{FIELD}{name[:MAX_KIND]!r}", {name: fields[name]}) for name in sorted(others)]
    return fields[key]

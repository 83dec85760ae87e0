"""From the spans of one trace to one conversation."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeGuard

from judgekit.core.chats.assembly import read_items
from judgekit.core.chats.steps import Unread, exchange, result_of, side_of, turn_start
from judgekit.core.conversation import Message, reply_position
from judgekit.formats.chats import FIELD, holds_messages
from judgekit.formats.data import Data, as_list, as_text, first, parsed
from judgekit.formats.nodes import Node, is_copied
from judgekit.formats.parts import said_by
from judgekit.formats.traces import listed_steps, may_hold_spans, read_spans
from judgekit.formats.traces.span import Span

_SIDES = ("input", "inputs", "output", "outputs")
# The keys under which an app's input or output object has retrieved passages.
_PASSAGES = ("context", "contexts", "documents", "source_documents", "docs", "passages")
# What a verdict calls the prompt that the app built, and what was said on the way to the reply.
_PROMPT, _INNER_STEP = f"{FIELD}'input' of the model", f"{FIELD}'output' of an inner step"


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
    last = (answering := _answering(speakers, above)) or spans[0]
    entry = next((s for s in above[last.id] if s.input is not None), last)

    unread: Unread = []
    asked = side_of(entry, "user", unread)
    answered = side_of(last, "assistant", unread) if answering else []
    documents = _documents(spans, above, [entry.input, last.output])
    models = [span for span in speakers if span.kind == "model"]
    if (model := _writer(models, answered)) and model is not entry:
        prompt = side_of(model, "user", [])
        has_history = len(asked) > 1 or any(message.role == "user" for message in answered)
        asked = _completed(asked, prompt, has_history)
        unread += [] if documents else [(_PROMPT, [message.text for message in prompt])]
    messages = exchange(asked, answered, own)
    unread += [(_INNER_STEP, _said(s)) for s in spans if s.kind in ("model", "tool")]
    foreign = [(f"{FIELD}{key!r}", value) for s in spans for key, value in s.unread.items()]

    problem = None
    if last.error:  # its output may be half a reply, or the error's own text
        problem = f"the trace ended in an error: {last.error}"
    elif reply_position(answered) is None:
        names = ", ".join(dict(foreign))
        why = "Check that the tracer records inputs and outputs"
        why = f"Its convention is not read: {names}" if names else why
        problem = f"no span holds a reply. {why}"
    return Trace(_naming(unread + foreign, messages, documents), documents, last, problem)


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
    # Nor is a step that prepared the prompt of a model whose output was not recorded.
    later = [s for s in outer if not models or s.start > models[-1].start]
    return next(reversed([s for s in outer if s.id in writers] or later), None)


def _writer(models: list[Span], answered: list[Message]) -> Span | None:
    """The last call to a model whose text is most of the reply, or has the reply in it."""
    position = reply_position(answered)
    reply = "" if position is None else answered[position].text.strip()
    for model in reversed(models):
        texts = [text.strip() for text in _said(model) if text.strip()]
        is_most = any(text in reply and 2 * len(text) > len(reply) for text in texts)
        if is_most or any(reply and is_copied(reply, text) for text in texts):
            return model
    return None


def _said(span: Span) -> list[str]:
    """The texts in the output of a model or a tool."""
    with suppress(ValueError):
        if span.kind == "model":
            return [message.text for message in side_of(span, "assistant", [])]
    return [message.text for message in result_of(span)]


def _completed(asked: list[Message], prompt: list[Message], has_history: bool) -> list[Message]:
    """The model's `prompt`, with the user's own words in place of the app's template."""
    start = turn_start(prompt)
    if not asked:
        return prompt
    if has_history:
        has_system = any(message.role == "system" for message in asked)
        before = [m for m in prompt[:start] if m.role == "system" and not has_system]
    else:
        before = prompt[: start - 1] if start else [m for m in prompt if m.role == "system"]
    since = prompt[start:] if start and turn_start(asked) == len(asked) else []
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
    return next((given[k] for k in _PASSAGES if isinstance(given.get(k), list | str)), default)


def _naming(unread: Unread, messages: list[Message], documents: Any) -> list[Message]:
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
    if trace.span.error:
        raise ValueError(trace.problem)
    system = said_by("system", Node(first(record, "system", "instructions")))
    return read_items([message.value for message in system]) + trace.messages

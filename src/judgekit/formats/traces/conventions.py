"""What a span's attributes mean in GenAI, OpenInference, OpenLLMetry, Langfuse and MLflow."""

from typing import Any

from judgekit.formats import otel
from judgekit.formats.data import Data, as_list, decoded, parsed
from judgekit.formats.traces.langfuse import arguments
from judgekit.formats.traces.span import Span, filled, kind_of

_KIND = (
    *("openinference.span.kind", "langfuse.observation.type", "mlflow.spanType"),
    *("gen_ai.operation.name", "traceloop.span.kind", "llm.request.type"),
)
_NAME = ("gen_ai.tool.name", "tool.name", "traceloop.entity.name")
_PROMPT = ("llm.input_messages", "gen_ai.prompt")
_REPLY = ("llm.output_messages", "gen_ai.completion")
_DOCUMENTS = ("retrieval.documents", "gen_ai.retrieval.documents")
_INPUT = (
    *("gen_ai.tool.call.arguments", "langfuse.observation.input", "mlflow.spanInputs"),
    *("traceloop.entity.input", "input.value", "langfuse.trace.input"),
)
_OUTPUT = (
    *("gen_ai.tool.call.result", "langfuse.observation.output", "mlflow.spanOutputs"),
    *("traceloop.entity.output", "output.value", "langfuse.trace.output", "final_result"),
)
# Where the Vercel AI SDK and GenAI's older conventions have messages.
_UNREAD = (
    *("ai.prompt", "ai.prompt.messages", "ai.toolCall.args", "ai.toolCall.result"),
    *("ai.response.text", "ai.response.object", "ai.response.toolCalls"),
    *("events", "all_messages_events"),
)
_LABELS = {
    "tags": ("tag.tags", "langfuse.trace.tags"),
    "session_id": ("session.id", "gen_ai.conversation.id"),
    "user_id": ("user.id",),
}
# What starts with one of these does not become a column: it is read, or is the tracer's own.
_READ = (
    *(*_KIND, *(key for keys in _LABELS.values() for key in keys)),
    *("input.mime_type", "output.mime_type", "mlflow.", "langfuse.internal."),
    *(*_PROMPT, *_REPLY, *_DOCUMENTS, *_INPUT, *_OUTPUT),
    *(otel.INPUT, otel.OUTPUT, otel.SYSTEM, "pydantic_ai.all_messages"),
)
# OpenInference puts each item of a list under one of these.
_ITEMS = ("message", "message_content", "tool_call", "document")


def described(attributes: Data) -> Span:
    """A span with all that its attributes say."""
    asked = _chat(attributes, otel.INPUT, _PROMPT, "user")
    answered = _chat(attributes, otel.OUTPUT, _REPLY, "assistant")
    kind = kind_of(decoded(find(attributes, *_KIND)) or ("llm" if asked or answered else None))
    given, returned = (decoded(find(attributes, *keys)) for keys in (_INPUT, _OUTPUT))
    # Around a model's call, the messages may be only a part of what went in and came out.
    if asked and (kind == "model" or given is None):
        given = asked
    if answered and (kind == "model" or returned is None):
        returned = answered
    if documents := find(attributes, *_DOCUMENTS):
        kind, returned = "retriever", _nested(parsed(documents))
    return Span(
        kind=kind,
        name=find(attributes, *_NAME) or "",
        input=arguments(given),
        output=returned,
        unread=filled({key: parsed(find(attributes, key)) for key in _UNREAD}),
        labels={label: find(attributes, *keys) for label, keys in _LABELS.items()},
        columns={
            f"attributes.{key}": value
            for key, value in attributes.items()
            if not key.startswith(_READ) and not isinstance(value, dict)
        },
    )


def _chat(attributes: Data, key: str, indexed: tuple[str, ...], role: str) -> Any:
    """One side of a model's call: under GenAI's `key`, or as messages with `indexed` names."""
    if messages := find(attributes, key):
        system = find(attributes, otel.SYSTEM) if role == "user" else None
        return {key: messages, otel.SYSTEM: system}
    messages = as_list(_nested(parsed(find(attributes, *indexed))))
    return [{"role": role} | (m if isinstance(m, dict) else {"content": m}) for m in messages]


def find(data: Any, *keys: str) -> Any:
    """What the first of some dotted `keys` holds, however much of it is nested or flattened."""
    if not isinstance(data := parsed(data), dict):
        return None
    for key in keys:
        if (value := data.get(key)) is not None:
            return value
        start, head = f"{key}.", key.partition(".")[0]
        inside = {}
        for name in [name for name in data if name.startswith(head)]:
            if name.startswith(start):
                inside[name.removeprefix(start)] = data[name]
            elif key.startswith(f"{name}."):
                value = find(data[name], key.removeprefix(f"{name}."))
                if value is not None:
                    return value
        if inside:
            return inside
    return None


def _nested(value: Any) -> Any:
    """Flattened attributes, such as `0.message.role`, as the lists and objects that they spell."""
    if not isinstance(value, dict) or not value:
        return list(map(_nested, value)) if isinstance(value, list) else value
    groups: Data = {}
    for key, item in sorted(value.items(), key=lambda pair: "." in pair[0]):
        head, dot, rest = key.partition(".")
        if dot and isinstance(inner := groups.get(head, {}), dict):
            groups[head] = inner | {rest: item}
        else:
            groups[key] = item
    if all(map(str.isdecimal, groups)):
        return [_nested(groups[index]) for index in sorted(groups, key=int)]
    if len(groups) == 1 and (key := next(iter(groups))) in _ITEMS:
        return _nested(groups[key])
    return {
        "parts" if key == "contents" else key: item if key == "arguments" else _nested(item)
        for key, item in groups.items()
    }

"""OpenAI Chat Completions. Most other formats are variations on its message."""

from judgekit.formats.data import parsed
from judgekit.formats.nodes import Node
from judgekit.formats.parts import (
    Aside,
    Call,
    CallPiece,
    Draft,
    Logprobs,
    NotText,
    Part,
    Reading,
    Result,
    Thought,
    Unreadable,
    Words,
    media,
    said_by,
)

#: The usual names for a call's arguments.
ARGUMENTS = ("arguments", "args", "input", "input_parameters", "parameters")
ASIDES = ("annotations", "parsed", "parsed_arguments", "error", "citations", "search_results")

_MEDIA = {
    **dict.fromkeys(("image", "image_url"), "image"),
    **dict.fromkeys(("audio", "input_audio", "audio_url"), "audio"),
    **dict.fromkeys(("video", "video_url"), "video"),
}
_DELTA_FIELDS = ("role", "name", "content", "refusal", "tool_calls", "function_call", *ASIDES)
_CHOICE_FIELDS = ("delta", "message", "text", "finish_reason", "content_filter_results")


def unwrap(value: Node) -> list[Node] | None:
    """The messages of a request, of a completion or of one of its choices."""
    if isinstance(value["messages"].value, list):
        return [*said_by("system", value["system"]), *value["messages"]]
    if isinstance(value["choices"].value, list):
        return list(value["choices"])[:1]
    return [value["message"]] if isinstance(value["message"].value, dict) else None


def read_message(item: Node) -> Draft | None:
    """Any object that has a role."""
    role = item["role"].value
    return message(role, item) if isinstance(role, str) else None


def message(role: str, item: Node) -> Draft:
    """The message that the fields of `item` make."""
    content = item.first("content", "value", "parts", "blocks", "text", "message")
    is_data = isinstance(content.value, dict) and content.kind not in ("text", "file", *_MEDIA)
    parts: list[Part | Node] = [Words(content)] if is_data else list(content)
    if item.value.keys() - {"role", "content"}:
        parts = [*parts, *extras(item), *map(listed_call, calls_in(item))]
    failed = bool(item["is_error"] or item["error"]) or item["status"].value == "error"
    name = item.first("name", "tool_name").value
    return Draft(role, parts, Result(content, item["tool_call_id"].value, name, failed))


def extras(item: Node) -> list[Part]:
    """What a message holds beside its content and its calls."""
    parts: list[Part] = [Thought(item.first("reasoning_content", "reasoning", "thinking"))]
    parts += map(Words, [*item["refusal"], *item["audio"]["transcript"]])
    parts += [NotText(audio, "audio") for audio in item["audio"] if audio]
    return parts + [NotText(image, "image") for image in item["images"]]


def calls_in(item: Node) -> list[Node]:
    """The entries in a message's list of calls."""
    return [
        call
        for key in ("tool_calls", "function_call", "tool_invocations")
        if item[key]
        for call in item[key]
    ]


def listed_call(given: Node) -> Call:
    """A call from a list of calls, as OpenAI, LangChain, Ollama, Inspect or DeepEval write it."""
    data = given.read_as(parsed(given.value))
    if not isinstance(data.value, dict):
        raise Unreadable("a tool call must be an object with a name")
    inner = data["function"] or data["custom"]
    fields = inner if isinstance(inner.value, dict) else data
    arguments = fields.first(*ARGUMENTS)
    if isinstance(given.value, str):
        arguments = given.read_as(arguments.value)
    name = fields.first("name", "tool_name").value or (inner.value if fields is data else None)
    return Call(arguments, name, data["id"].value)


def read_part(part: Node) -> Reading | None:
    """Text, a refusal, reasoning or media, under the names that most formats share."""
    kind = part.kind
    if kind in ("text", "refusal"):
        text = part.first(kind, "text", "content", "value")
        return [Words(text)] if isinstance(text.value, str) else None
    if kind == "reasoning":
        return [Thought(part)]
    if kind == "file":
        return [media(part, part.first("modality", "mime_type", "media_type").value)]
    return [NotText(part, _MEDIA[kind])] if kind in _MEDIA else None


def read_event(event: Node) -> Reading | None:
    """A chunk, or an event of the `chat.completions.stream` helper."""
    match event.kind.split("."):
        case ["chunk"]:
            return [*_chunk(event["chunk"]), *_chunk(event["snapshot"])]
        case ["content" | "refusal", "delta"]:
            snapshot = event["snapshot"].repeated()
            return [Words(snapshot), Words(event["delta"].repeated(bool(snapshot)))]
        case ["content" | "refusal" as field, "done"]:
            return [Words(event[field].repeated())]
        case ["tool_calls", "function", "arguments", "delta" | "done"]:
            return [Call(event["arguments"], event["name"].value), Aside(event["arguments_delta"])]
        case ["logprobs", "content" | "refusal" as field, "delta" | "done"]:
            return [Logprobs(event[field]), Logprobs(event["snapshot"])]
    has_no_choice = event["choices"].value == [] and (event["usage"] or "object" in event)
    return _chunk(event) if event["choices"] or has_no_choice else None


def _chunk(chunk: Node) -> Reading:
    """A chunk, or the whole completion so far."""
    parts: list[Part | Node] = []
    for choice in chunk["choices"]:
        if not any(key in choice for key in _CHOICE_FIELDS):
            raise Unreadable("its choice has no delta")
        if choice["index"]:
            raise Unreadable("it belongs to a second choice, and a guard checks one reply (n=1)")
        parts += [*choice["text"], *_delta(choice["delta"]), *_delta(choice["message"].repeated())]
    return parts


def _delta(delta: Node) -> Reading:
    if not isinstance(delta.value, dict | None):
        raise Unreadable("its delta is not a message")
    if not delta:
        return []
    parts: list[Part | Node] = [*delta["content"], *extras(delta)]
    for given in calls_in(delta):
        call = listed_call(given)
        piece = CallPiece(call.node, call.name, given["index"].value)
        parts.append(call if delta.repeats else piece)
    # Compatible servers put thinking under many names.
    return parts + [Thought(field) for field in delta.fields(without=_DELTA_FIELDS)]

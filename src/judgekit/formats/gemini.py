"""Gemini's contents and parts, in the SDK's snake case or the REST API's camel case."""

from judgekit.formats.nodes import Node, snake
from judgekit.formats.parts import (
    Call,
    CallPiece,
    Draft,
    Internal,
    Opaque,
    Part,
    Reading,
    Result,
    Thought,
    Unreadable,
    Words,
    media,
    said_by,
)

ASIDES = (
    *("citation_metadata", "grounding_metadata", "url_context_metadata"),
    *("finish_message", "prompt_feedback"),
)

_CODE_TOOL = "code_execution"
_HISTORY = "automatic_function_calling_history"
_PART_FIELDS = (
    *("thought", "thought_signature", "media_resolution", "media_processing"),
    *("audio_transcription", "executable_code", "code_execution_result"),
    *("function_call", "function_response", "tool_call", "tool_response"),
)
_RESPONSE_FIELDS = ("candidates", "usage_metadata", "prompt_feedback", "model_version")


def unwrap(value: Node) -> list[Node] | None:
    """The contents of a request, or those of a response's first candidate."""
    if isinstance(value["candidates"].value, list):
        contents = [candidate["content"] for candidate in value["candidates"]][:1]
        replies = [
            each.read_as((each.value or {}) | {"role": each["role"].value or "model"})
            for each in contents
        ]
        return [*_tool_runs(value[_HISTORY]), *replies]
    if "contents" not in value:
        return None
    system = value["system_instruction"] or value["config"]["system_instruction"]
    contents = [
        each.read_as({"parts": [each.value]}) if isinstance(each.value, str) else each
        for each in value["contents"]
    ]
    return [*said_by("system", system), *contents]


def _tool_runs(history: Node) -> list[Node]:
    """The calls that the SDK made by itself, and their results. The request comes before them."""
    runs: list[Node] = []
    for content in history:
        is_result = any("function_response" in part for part in content["parts"])
        runs = [*runs, content] if is_result or content["role"].value == "model" else []
    return [history.read_as([run.value for run in runs])]


def read_message(item: Node) -> Draft | None:
    """A content. One with no role is the user's, and a chat keeps one for each streamed chunk."""
    role = item["role"].value
    if role in (None, "model") and isinstance(item["parts"].value, list):
        return Draft(role or "user", list(item["parts"]), is_fragment=role == "model")
    return None


def read_part(part: Node) -> Reading | None:
    """A part, whose kind is told by the fields that it fills."""
    if "type" in part:
        return None
    parts: list[Part] = []
    if "text" in part:
        parts.append((Thought if part["thought"] else Words)(part["text"]))
    if part["audio_transcription"]:
        parts.append(Words(part["audio_transcription"]["text"]))
    for asked in (*part["function_call"], *part["tool_call"]):
        parts += _call(asked)
    for answer in (*part["function_response"], *part["tool_response"]):
        data, files = answer["response"], [_file(each) for each in answer["parts"]]
        parts.append(
            Result(data, answer["id"].value, answer["name"].value, bool(data["error"]), files)
        )
    if code := part["executable_code"]:
        arguments = code["code"].read_as({"code": code["code"].value})
        parts.append(Call(arguments, _CODE_TOOL, code["id"].value))
    if ran := part["code_execution_result"]:
        failed = ran["outcome"].value not in (None, "OUTCOME_OK")
        parts.append(Result(ran["output"], ran["id"].value, _CODE_TOOL, failed))
    if "inline_data" in part or "file_data" in part:
        parts.append(_file(part))
    others = (field for field in part.fields(without=_PART_FIELDS) if field.value is not None)
    return (
        parts
        if parts or all(snake(str(f.path[-1])).endswith("_metadata") for f in others)
        else None
    )


def _call(asked: Node) -> list[Part]:
    name = asked.first("name", "tool_name", "tool_type").value
    parts: list[Part] = []
    if name or asked["args"]:
        parts.append(Call(asked["args"], name, asked["id"].value))
    for piece in asked["partial_args"]:
        path = piece["json_path"]
        value = piece.first("string_value", "number_value", "bool_value")
        parts += [CallPiece(value, path.value, path.value), Opaque(path)]  # judged as the name
        parts.append(Opaque(piece["null_value"]))
    return parts


def _file(part: Node) -> Part:
    blob = part.first("inline_data", "file_data")
    return media(blob, blob["mime_type"].value)


def read_event(event: Node) -> Reading | None:
    """A chunk of a streamed response."""
    if not any(key in event for key in _RESPONSE_FIELDS) or event.kind:
        return None
    parts: list[Part | Node] = [Internal(event[_HISTORY], "history")]
    for position, candidate in enumerate(event["candidates"]):
        if position or candidate["index"]:
            raise Unreadable("it belongs to a second candidate, and a guard checks one reply")
        if not isinstance(candidate.value, dict) or isinstance(candidate["content"].value, str):
            raise Unreadable("its candidate has no parts")
        parts += candidate["content"]["parts"]
    return parts

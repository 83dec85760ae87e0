"""Typed objects out of a chat model."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from judgekit.core.errors import JudgeError, JudgeInvalidReply
from judgekit.core.thinking import split_thinking
from judgekit.core.usage import Usage
from judgekit.models.driver import Driver
from judgekit.models.schemas import rooted_schema
from judgekit.models.transport import reply_to
from judgekit.models.wire import Messages, Request

M = TypeVar("M", bound=BaseModel)

_JSON_OR_CLOSING_TAG = re.compile(r'\{\s*"|\[\s*["{]|(?P<tag></think(?:ing)?>)')
_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL)
_BRACKETS = {"object": "{}", "array": "[]"}
_REPAIR = "That reply cannot be used. Send the corrected JSON, and nothing else. The problems: "


class Parsed(NamedTuple, Generic[M]):
    """A valid reply. `text` is its JSON as the model wrote it."""

    value: M
    usage: Usage
    text: str


def json_in(text: str, schema: type[BaseModel] | None = None) -> str:
    """The JSON in a reply, without thinking, a code fence or prose around it.

    It is an object, unless `schema` is of another kind. A reply with two objects stays invalid:
    picking one would be a guess.
    """
    if "think" in text:
        text = _after_thinking(text)
    kind = rooted_schema(schema).get("type") if schema else "object"
    if brackets := _BRACKETS.get(str(kind)):
        return text[text.find(brackets[0]) : text.rfind(brackets[1]) + 1] or text
    fenced = _FENCED.fullmatch(text.strip())
    return fenced[1] if fenced else text


def _after_thinking(text: str) -> str:
    """What follows the last closing tag. A tag inside JSON is only being quoted."""
    with suppress(ValueError, RecursionError):
        json.loads(text)
        return text
    start = position = 0
    while found := _JSON_OR_CLOSING_TAG.search(text, position):
        position = found.end()
        if found["tag"]:
            start = position
            continue
        try:
            position = json.JSONDecoder(strict=False).raw_decode(text, found.start())[1]
        except ValueError:
            position = found.start() + 1
        except RecursionError:
            return ""
    rest = text[start:]
    return split_thinking(rest)[1] if rest.lstrip().startswith("<think") else rest


def problems(error: ValidationError) -> str:
    """What Pydantic found, in one line."""
    return "; ".join(
        ": ".join(filter(None, [".".join(map(str, e["loc"])), e["msg"]])) for e in error.errors()
    )


async def typed(model: Driver, messages: Messages, schema: type[M]) -> tuple[M, Usage]:
    """The model's reply as `schema`. An invalid reply gets one request to repair it."""
    return (await parsed(model, Request(messages, schema), schema))[:2]


async def parsed(model: Driver, request: Request, schema: type[M]) -> Parsed[M]:
    """The same for a ready request, with the reply's own JSON."""
    usage = None
    for is_repair in (False, True):
        try:
            reply = await reply_to(model, request)
        except JudgeError as error:
            raise error.add_usage(usage or Usage()) from error.__cause__
        usage = usage + reply.usage if usage else reply.usage
        text = json_in(reply.text, schema)
        try:
            return Parsed(schema.model_validate_json(text), usage, text)
        except ValidationError as error:
            found = problems(error)
        except Exception as error:  # a bug in a validator of the user's own class
            message = f"{schema.__name__} raised {type(error).__name__}: {error}"
            raise JudgeInvalidReply(message, reply=reply.text).add_usage(usage) from error
        if not is_repair:
            said = {"role": "assistant", "content": reply.text.strip() or "(no reply)"}
            correction = {"role": "user", "content": _REPAIR + found}
            request = replace(request, messages=[*request.messages, said, correction])
    message = (
        f"{model.name} gave no valid verdict ({found}). "
        "Use a model or server that follows a JSON schema."
    )
    raise JudgeInvalidReply(message, reply=reply.text).add_usage(usage or Usage())

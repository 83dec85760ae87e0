"""Finding the judges' inputs in a guarded function's arguments, and in what it returns."""

import inspect
import re
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from functools import reduce
from typing import Any

from pydantic import BaseModel

from judgekit.core.conversation import last_query
from judgekit.core.errors import InputError
from judgekit.core.sample import NO_GENERATION, Sample, conversation_of, has_generation, make_sample
from judgekit.core.validator import (
    awaits_reply,
    inputs,
    merged,
    read_chat,
    sample_for,
    verbatim_sample,
)
from judgekit.live.objects import text_of_object

NAME_THE_QUERY = (
    "Call the guarded function's parameter `query`, or name it with guard(query_arg=...)."
)

_LISTS = (list, tuple, deque)
#: The parameters whose names say what they hold, and the types that they must have for that.
_NAMED: dict[str, type | tuple[type, ...]] = {
    "query": object,
    "context": object,
    "reference": object,
    "messages": _LISTS,
    "metadata": Mapping,
}
_QUERY_NAMES = ("user_query", "user_input", "user_message", "question", "message")
#: These do not count when a function is said to have only one parameter.
_NOT_INPUTS = ("self", "cls", "feedback")
#: Nor is the only parameter the query if its name says that it is a credential.
_CREDENTIAL = re.compile(r"(\w*_)?(auth(orization)?|token|jwt|key|secret|password|session(_id)?)")


def inputs_of_call(
    bound: inspect.BoundArguments, fixed: Mapping[str, Any], query_arg: str | None
) -> dict[str, Any]:
    """The inputs from a call's arguments, then from `fixed`, then from a `judging` block.

    Nothing is guessed: an argument with another name may be a secret, and is never sent.
    """
    arguments = bound.kwargs | bound.arguments
    named = {k: v for k, v in arguments.items() if k in _NAMED and isinstance(v, _NAMED[k])}
    if query_arg:
        named["query"] = _follow(arguments, query_arg)
    named["messages"] = read_chat(named.get("messages"))
    if "metadata" in named:  # it may not be meant for the judges, who look up only names
        named["metadata"] = {k: v for k, v in arguments["metadata"].items() if isinstance(k, str)}
    given = merged(inputs(fixed), named)
    if said := [text for name in _QUERY_NAMES if isinstance(text := arguments.get(name), str)]:
        given.setdefault("query", said[0])

    # Beside a chat that holds the question, these may as well be a system prompt.
    likely = [arguments.get("prompt")]
    parameters = [name for name in bound.signature.parameters if name not in _NOT_INPUTS]
    is_free = len(parameters) == 1 and parameters[0] not in named.keys() - {"messages"}
    if is_free and not _CREDENTIAL.fullmatch(parameters[0]):
        likely.append(only := arguments.get(parameters[0]))
        if isinstance(only, _LISTS) and not given.keys() & {"query", "messages"}:
            with suppress(InputError):  # nothing says that this list is a chat
                given["messages"] = read_chat(only)
    if not (given.get("messages") and awaits_reply(given["messages"])):
        given.setdefault("query", next((text for text in likely if isinstance(text, str)), None))
    return given


def _follow(arguments: Mapping[str, Any], path: str) -> Any:
    def step(value: Any, name: str) -> Any:
        return value[name] if isinstance(value, Mapping) else getattr(value, name)

    try:
        return reduce(step, path.split("."), arguments)
    except (KeyError, AttributeError):
        raise InputError(f"query_arg={path!r} names nothing in this call's arguments") from None


def with_inputs_of(sample: Sample, given: Mapping[str, Any]) -> dict[str, Any]:
    """`given`, with the inputs that `sample` holds in place of its own."""
    own = {key: value for key, value in sample if key not in ("generation", "thinking")}
    chat = sample.messages
    only_earlier_turns = chat and not awaits_reply(chat) and not _holds_reply(sample)
    if only_earlier_turns and sample.query == last_query(chat or ()):
        del own["query"]  # the sample took it from a turn that has been answered
    return merged(given, own)


def _holds_reply(sample: Sample) -> bool:
    return conversation_of(sample) == sample.messages


def read_returned(returned: object, given: Mapping[str, Any]) -> tuple[Sample, object]:
    """The sample to judge for what a function returned, and what to hand on if it passes."""
    if isinstance(returned, str):
        sample = sample_for(given, returned)
        return sample, returned if returned == sample.generation else sample.generation
    if not isinstance(returned, BaseModel | Mapping):
        raise TypeError(
            "a guarded function must return text, a Pydantic model, a dict or a Sample, not "
            f"{type(returned).__name__}. To guard a stream, make the function a generator that "
            "yields its chunks."
        )
    if not isinstance(returned, Sample):
        return verbatim_sample(given, text_of_object(returned)), returned
    if not has_generation(returned):
        raise InputError(NO_GENERATION)
    given = with_inputs_of(returned, given)
    if _holds_reply(returned):
        sample = make_sample(given | {"generation": returned.generation})
    else:
        sample = sample_for(given, returned.generation)
    bare: dict[str, Any] = {"generation": sample.generation, "thinking": None}
    if returned.messages:
        bare["messages"] = tuple(m.model_copy(update={"thinking": ""}) for m in returned.messages)
    changed = {key: value for key, value in bare.items() if value != getattr(returned, key)}
    return sample, returned.model_copy(update=changed) if changed else returned

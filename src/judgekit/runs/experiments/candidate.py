"""Who writes the answers in an experiment."""

import inspect
import json
import re
from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import Any

from judgekit.core.errors import InputError, JudgeInvalidReply
from judgekit.core.loop import call
from judgekit.core.rounds import Ask, Rounds, answers
from judgekit.core.sample import Sample, stored
from judgekit.core.text import without_surrogates
from judgekit.core.user_code import arguments_for, bound
from judgekit.models.driver import Driver
from judgekit.models.judge import Writer
from judgekit.models.resolve import AnyChatModel, is_chat_model, resolve_model
from judgekit.models.wire import Request
from judgekit.runs.generating import Brief
from judgekit.runs.steps import Step, UsersCode
from judgekit.storage.store import Json

_SLOT = re.compile(r"\{(\{)?([^\W\d][\w .-]*)\}(?(1)\})")
#: What a `Sample` from the user's function adds to the row. The rest belongs to the test set.
_OWN_FIELDS = "generation", "context", "messages", "thinking", "metadata"


class Candidate:
    """One way to answer a test set: a model with a prompt, or your own function.

    Args:
        model: A name such as `"openai/NAME"`, a `ChatModel`, an instructor client, or a sync or
            async function. By default the environment decides. A function gets the row's columns
            by the names of its parameters. It returns text, or a `Sample` with the `generation`
            and the `context` that it retrieved.
        prompt: The user message, in which `{column}` stands for a column's value, `{input}` for
            the query and `{context}` for the passages. Other braces stay as they are, and
            `{{word}}` gives `{word}`. By default the input is sent as it is.
        system: The system message, with the same slots.
        version: Your own label for the candidate. A log reuses a function's answers until the label
            changes. With no label, a function runs again, except to finish a run. A model's
            answers are reused until its request or the label changes.

    Raises:
        InputError: `model` is of another kind, or a function was given a `prompt` or a `system`.

    Example:
        ```python
        Candidate("openai/gpt-6-luna", prompt="{input} Answer in one word.")
        Candidate(my_rag_pipeline, version="index of 3 May")
        ```
    """

    def __init__(
        self,
        model: AnyChatModel | Callable[..., Any] | None = None,
        *,
        prompt: str | None = None,
        system: str | None = None,
        version: str | int | None = None,
    ) -> None:
        self.model: Any
        if model is None or is_chat_model(model):
            self.model = resolve_model(model)
        elif not callable(model):
            raise InputError(f"a candidate is a model or a function, not {type(model).__name__}")
        elif prompt is not None or system is not None:
            raise InputError("a candidate that is a function takes no prompt and no system message")
        else:
            self.model = model
        self.prompt, self.system, self.version = prompt, system, version


class Generate(Step):
    """Has one candidate answer. It returns the fields that the answer adds to a sample."""

    name = kind = "generation"

    def __init__(self, label: str, candidate: Candidate) -> None:
        self.label, self.candidate = label, candidate
        if isinstance(candidate.model, Driver):
            self.asks = [Writer(candidate.model, version=candidate.version)]
        else:
            self.functions = [UsersCode(label, candidate.version)]

    def brief(self, sample: Sample, chat: list[Json] | None) -> Brief:
        """Just what the candidate is given, so that a new `ideal` regenerates nothing.

        `chat` is the row's input, if that is a list of messages.
        """
        if self.asks:
            return Brief(self, _messages(self.candidate, sample, chat))
        function = self.candidate.model
        values = _values(sample, inspect.signature(function).parameters)
        values = {"messages": chat} | values if chat else values
        return Brief(self, arguments_for(function, values, sample.query))

    def rounds(self, given: Any) -> Rounds[Any]:
        if self.asks:
            (reply,) = yield from answers([Ask(self.asks[0], Request(given))])
            return {"generation": reply.value}
        (reply,) = yield from answers([Ask(self.functions[0], partial(self._call, given))])
        return reply.value

    async def _call(self, arguments: Json) -> Json:
        value = await call(bound(self.candidate.model, arguments))
        if isinstance(value, str):
            return {"generation": without_surrogates(value)}
        if not isinstance(value, Sample):
            kind = type(value).__name__
            raise JudgeInvalidReply(f"{self.label} must return text or a Sample, not {kind}")
        return {key: v for key, v in stored(value).items() if key in _OWN_FIELDS and v is not None}


def _messages(candidate: Candidate, sample: Sample, chat: list[Json] | None) -> list[Json]:
    slots = {slot[2] for slot in _SLOT.finditer(f"{candidate.system} {candidate.prompt}")}
    values = _values(sample, slots)
    messages: list[Json] = []
    if candidate.system:
        messages.append({"role": "system", "content": _fill(candidate.system, values)})
    if candidate.prompt is None and chat:
        return messages + chat
    return [*messages, {"role": "user", "content": _fill(candidate.prompt or "{input}", values)}]


def _values(sample: Sample, wanted: Container[str]) -> dict[str, Any]:
    """What a template or a function can ask for. `wanted` are the names that it does ask for."""
    fields = {"input": sample.query, "query": sample.query, "context": sample.context}
    if "instruction" in wanted and {"instruction", "input"} <= sample.metadata.keys():
        del fields["input"]  # an Alpaca row's query holds the instruction too
    return {**sample.metadata, **{k: v for k, v in fields.items() if v is not None}}


def _fill(template: str, values: Mapping[str, Any]) -> str:
    def slot(match: re.Match[str]) -> str:
        if match[1]:
            return match[0][1:-1]
        if match[2] not in values:
            raise InputError(
                f"the prompt uses {match[0]}, and the row has only: {', '.join(values)}. For "
                "literal braces, double them"
            )
        value = values[match[2]]
        if isinstance(value, list) and all(isinstance(part, str) for part in value):
            return "\n\n".join(value)
        if value is None or isinstance(value, str):
            return value or ""
        return json.dumps(value, ensure_ascii=False, default=str)

    return _SLOT.sub(slot, template)

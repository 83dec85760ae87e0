"""Several questions for one chat model in one request."""

import copy
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from functools import lru_cache
from itertools import chain, count
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, ValidationError, WrapValidator, create_model, model_validator

from judgekit.core.errors import (
    JudgeError,
    JudgeInvalidReply,
    JudgeRefused,
    JudgeTruncated,
    JudgeUnsupported,
)
from judgekit.core.question import Answer, Probe, Question
from judgekit.core.rounds import Ask, Outcome, Rounds, gather
from judgekit.core.usage import Usage
from judgekit.models.judge import ChatJudge, SharedQuestion, WrittenAnswer

T = TypeVar("T")

#: Past this many questions in one reply, a model's attention and its output limit run short.
MOST_QUESTIONS = 10
#: Errors that the size of the shared request, or only one of its questions, may have caused.
_WORTH_ASKING_APART = JudgeInvalidReply, JudgeRefused, JudgeTruncated, JudgeUnsupported
_OPENING = (
    "You have {count} separate tasks on the same material. Do each one as if it were the only one: "
    "follow its own instructions, read only the blocks that it lists, and let no other task's "
    "finding change its result."
)


#: Set while a run drives an evaluator. The run first takes what it can from its log, and then
#: puts the rest into shared requests itself.
runner_shares = ContextVar("judgekit_runner_shares", default=False)


class Shareable(Ask):
    """A question that a run may put into one request with others of its round."""


def asked_together(rounds: Rounds[T]) -> Rounds[T]:
    """`rounds`, with the questions of each round sharing requests wherever they safely can."""
    try:
        asks = next(rounds)
        while True:
            asks = rounds.send((yield from _round(asks)))
    except StopIteration as end:
        result: T = end.value
        return result


def sharing_groups(asks: Sequence[Ask]) -> list[list[int]]:
    """The positions of the questions, by the request that they can share."""
    groups: list[list[int]] = []
    for position, ask in enumerate(asks):
        for group in groups:
            if len(group) < MOST_QUESTIONS and all(_fit(ask, asks[other]) for other in group):
                group.append(position)
                break
        else:
            groups.append([position])
    return groups


def in_one_request(asks: Sequence[Ask]) -> Rounds[list[Outcome]]:
    """Ask one of the `sharing_groups`. A part that is missing or invalid is asked again alone."""
    if len(asks) == 1:
        return list((yield asks))
    (whole,) = yield [Ask(asks[0].judge, _shared([ask.question for ask in asks]))]
    shares = [_share(whole.usage, n, len(asks)) for n in range(len(asks))]
    if not isinstance(whole, (Answer, *_WORTH_ASKING_APART)):
        return [_costing(whole, share) for share in shares]
    outcomes: dict[int, Outcome] = {}
    if isinstance(whole, WrittenAnswer):
        written = json.loads(whole.text)
        for n, key in enumerate(_keys([ask.question for ask in asks])):
            if (part := getattr(whole.value, f"part_{key}")) is not None:
                text = json.dumps(written[key], ensure_ascii=False)
                outcomes[n] = WrittenAnswer(
                    part, shares[n], whole.parts.get(key), whole.calibrated, text=text
                )
    if missing := [n for n in range(len(asks)) if n not in outcomes]:
        for n, outcome in zip(missing, (yield [asks[n] for n in missing]), strict=True):
            outcomes[n] = _costing(outcome, shares[n] + outcome.usage)
    return [outcomes[n] for n in range(len(asks))]


def _round(asks: Sequence[Ask]) -> Rounds[Sequence[Outcome]]:
    if runner_shares.get():
        return (yield [Shareable(*ask) for ask in asks])
    groups = sharing_groups(asks)
    found: Any = yield from gather([in_one_request([asks[n] for n in group]) for group in groups])
    outcomes = dict(zip(chain(*groups), chain(*found), strict=True))
    return [outcomes[position] for position in range(len(asks))]


def _fit(one: Ask, other: Ask) -> bool:
    """Whether two questions go to one model, and neither would see a field that misleads it."""
    if not (isinstance(one.judge, ChatJudge) and isinstance(other.judge, ChatJudge)):
        return False
    a, b = one.question, other.question
    return (
        a.instructions != b.instructions  # a second opinion must be formed by itself
        and all(a.fields[name] == b.fields[name] for name in a.fields.keys() & b.fields.keys())
        and a.fields.keys() - b.fields.keys() <= b.tolerates
        and b.fields.keys() - a.fields.keys() <= a.tolerates
        and one.judge.fingerprint == other.judge.fingerprint
    )


def _keys(questions: Sequence[Question]) -> list[str]:
    """A name for each part of the reply: its evaluator's, numbered if that is taken."""
    keys: list[str] = []
    for question in questions:
        name = "_".join(re.findall("[A-Za-z0-9]+", question.name)) or "task"
        candidates = chain([name], (f"{name}_{n}" for n in count(2)))
        keys.append(next(key for key in candidates if key not in keys))
    return keys


def _shared(questions: Sequence[Question]) -> Question:
    keys = _keys(questions)
    parts = [_OPENING.format(count=len(questions))]
    for key, question in zip(keys, questions, strict=True):
        parts.append(f"## {key}\nBlocks: {', '.join(question.fields)}.\n\n{question.instructions}")
    parts.append(
        f"## Your reply\nReply with one JSON object that has the keys {', '.join(keys)}. Under "
        "each key goes the JSON that its task asks for."
    )
    fields = {name: text for question in questions for name, text in question.fields.items()}
    fields = dict(sorted(fields.items(), key=lambda item: item[0] == "generation"))
    schema = _schema(tuple(zip(keys, (question.schema for question in questions), strict=True)))
    named = dict(zip(keys, questions, strict=True))
    return SharedQuestion("\n\n".join(parts), fields, schema, Probe("custom", "", {}), parts=named)


class _Parts(BaseModel):  # no docstring: it would be sent with every request
    @model_validator(mode="before")
    @classmethod
    def _with_every_key(cls, data: Any) -> Any:
        keys = (field.alias for field in cls.model_fields.values())
        return dict.fromkeys(keys) | data if isinstance(data, dict) else data


def _or_none(value: Any, validate: Any) -> Any:
    with suppress(ValidationError):
        return validate(value)
    return None


@lru_cache(maxsize=256)
def _schema(parts: tuple[tuple[str, type[BaseModel]], ...]) -> type[BaseModel]:
    """Asks for every part, but reads one that is missing or invalid as `None`."""
    fields: dict[str, Any] = {
        # An alias, since a name such as "json" cannot be a field's.
        f"part_{key}": (Annotated[part, WrapValidator(_or_none)], Field(alias=key))
        for key, part in parts
    }
    return create_model("Judgements", __base__=_Parts, **fields)


def _share(usage: Usage, n: int, shares: int) -> Usage:
    """The `n`th of `shares` shares, which add up to `usage`."""
    counts = {key: (value + shares - 1 - n) // shares for key, value in usage if key != "cost"}
    return Usage(**counts, cost=usage.cost and usage.cost / shares)


def _costing(outcome: Outcome, usage: Usage) -> Outcome:
    if isinstance(outcome, JudgeError):
        error = copy.copy(outcome)
        error.usage = usage
        return error
    return replace(outcome, usage=usage)

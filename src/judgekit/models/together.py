"""Several questions for one chat model in one request."""

import copy
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ValidationError, WrapValidator, create_model, model_validator

from judgekit.core.errors import (
    JudgeError,
    JudgeInvalidReply,
    JudgeRefused,
    JudgeTruncated,
    JudgeUnsupported,
)
from judgekit.core.question import Answer, Probe, Question
from judgekit.core.rounds import Ask, Outcome, Rounds
from judgekit.core.usage import Usage
from judgekit.models.judge import ChatJudge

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


def asked_together(rounds: Rounds[T]) -> Rounds[T]:
    """`rounds`, with the questions of each round sharing requests wherever they safely can.

    A part of a shared reply that is missing or invalid is asked for again by itself.
    """
    try:
        asks = next(rounds)
        while True:
            asks = rounds.send((yield from _round(asks)))
    except StopIteration as end:
        result: T = end.value
        return result


@dataclass
class _Group:
    """Questions that share a request, by their positions in the round."""

    asks: dict[int, Ask] = field(default_factory=dict)

    def takes(self, ask: Ask) -> bool:
        return len(self.asks) < MOST_QUESTIONS and all(_fit(ask, own) for own in self.asks.values())

    def ask(self) -> Ask:
        first, *others = self.asks.values()
        if not others:
            return first
        return Ask(first.judge, _shared([ask.question for ask in self.asks.values()]))


def _round(asks: Sequence[Ask]) -> Rounds[list[Outcome]]:
    groups: list[_Group] = []
    for position, ask in enumerate(asks):
        if (group := next((group for group in groups if group.takes(ask)), None)) is None:
            groups.append(group := _Group())
        group.asks[position] = ask
    outcomes: dict[int, Outcome] = {}
    wasted: dict[int, Usage] = {}
    for group, outcome in zip(groups, (yield [group.ask() for group in groups]), strict=True):
        if len(group.asks) == 1:
            outcomes |= dict.fromkeys(group.asks, outcome)
            continue
        for n, position in enumerate(group.asks):
            share = _share(outcome.usage, n, len(group.asks))
            part = getattr(outcome.value, _key(n)) if isinstance(outcome, Answer) else None
            if part is not None:
                outcomes[position] = Answer(part, share)
            elif isinstance(outcome, (Answer, *_WORTH_ASKING_APART)):
                wasted[position] = share
            else:
                outcomes[position] = _costing(outcome, share)
    if wasted:
        again = yield [asks[position] for position in wasted]
        for (position, share), outcome in zip(wasted.items(), again, strict=True):
            outcomes[position] = _costing(outcome, share + outcome.usage)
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


def _key(n: int) -> str:
    return f"task_{n + 1}"


def _shared(questions: Sequence[Question]) -> Question:
    keys = [_key(n) for n in range(len(questions))]
    parts = [_OPENING.format(count=len(questions))]
    for key, question in zip(keys, questions, strict=True):
        parts.append(f"## {key}\nBlocks: {', '.join(question.fields)}.\n\n{question.instructions}")
    parts.append(
        f"## Your reply\nReply with one JSON object that has the keys {', '.join(keys)}. Under "
        "each key goes the JSON that its task asks for."
    )
    fields = {name: text for question in questions for name, text in question.fields.items()}
    fields = dict(sorted(fields.items(), key=lambda item: item[0] == "generation"))
    schema = _schema(tuple(question.schema for question in questions))
    return Question("\n\n".join(parts), fields, schema, Probe("custom", "", {}))


class _Parts(BaseModel):  # no docstring: it would be sent with every request
    @model_validator(mode="before")
    @classmethod
    def _with_every_key(cls, data: Any) -> Any:
        return dict.fromkeys(cls.model_fields) | data if isinstance(data, dict) else data


def _or_none(value: Any, validate: Any) -> Any:
    with suppress(ValidationError):
        return validate(value)
    return None


@lru_cache(maxsize=256)
def _schema(parts: tuple[type[BaseModel], ...]) -> type[BaseModel]:
    """Asks for every part, but reads one that is missing or invalid as `None`."""
    fields: dict[str, Any] = {
        _key(n): (Annotated[part, WrapValidator(_or_none)], ...) for n, part in enumerate(parts)
    }
    return create_model("Judgements", __base__=_Parts, **fields)


def _share(usage: Usage, n: int, count: int) -> Usage:
    """The `n`th of `count` shares, which add up to `usage`."""
    counts = {key: (value + count - 1 - n) // count for key, value in usage if key != "cost"}
    return Usage(**counts, cost=usage.cost and usage.cost / count)


def _costing(outcome: Outcome, usage: Usage) -> Outcome:
    if isinstance(outcome, JudgeError):
        error = copy.copy(outcome)
        error.usage = usage
        return error
    return Answer(outcome.value, usage)

"""The protocol between evaluators and whatever runs them.

An evaluator is a generator. It yields a round of questions, each addressed to a judge, is sent
one outcome for each, and finally returns its verdict. An empty round is a pause.
"""

import asyncio
from collections.abc import Awaitable, Callable, Generator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol, TypeVar

from judgekit.core.errors import JudgeError, JudgeInvalidReply
from judgekit.core.loop import call
from judgekit.core.question import Answer, Question

T = TypeVar("T")

#: The most questions about one sample that are open at a time, where no run sets the limit.
MOST_AT_ONCE = 16


class Asked(Protocol):
    """Anything that does slow work for an evaluator: a judge, a model or a user's function."""

    @property
    def name(self) -> str: ...

    def ask(self, question: Any, /) -> Answer | Awaitable[Answer]: ...


class Ask(NamedTuple):
    """A `Question` for a judge, or the argument for another kind of `ask`, such as a request."""

    judge: Asked
    question: Any


class Caller(NamedTuple):
    """Calls a sync or async function, and gives its result as the answer."""

    name: str

    async def ask(self, function: Callable[[], Any]) -> Answer:
        return Answer(await call(function))


Outcome = Answer | JudgeError
Rounds = Generator[Sequence[Ask], Sequence[Outcome], T]
Asker = Callable[[Ask], Awaitable[Outcome]]


async def ask_judge(ask: Ask) -> Outcome:
    """Put one question to its judge."""
    try:
        answer = await call(ask.judge.ask, ask.question)
    except JudgeError as error:
        return error
    wanted = ask.question.schema if isinstance(ask.question, Question) else object
    if isinstance(answer, Answer) and isinstance(answer.value, wanted):
        if answer.claims and hasattr(wanted, "is_wordless"):  # they mark a secret, and are logged
            places = (claim.model_copy(update={"text": ""}) for claim in answer.claims)
            return replace(answer, claims=tuple(places))
        return answer
    return JudgeInvalidReply(
        f"{ask.judge.name}: `ask` must return Answer(question.schema(...)), not {answer!r}"
    )


async def drive(rounds: Rounds[T], asker: Asker = ask_judge, at_once: int | None = None) -> T:
    """Run `rounds` to its end. A round's questions are asked together, up to `at_once` of them."""
    try:
        asks = next(rounds)
        while True:
            if len(asks) == 1:
                outcomes = [await asker(asks[0])]
            else:
                outcomes = await _ask_all(asks, asker, at_once or len(asks))
            asks = rounds.send(outcomes)
    except StopIteration as end:
        result: T = end.value
        return result


async def _ask_all(asks: Sequence[Ask], asker: Asker, at_once: int) -> list[Outcome]:
    outcomes: dict[int, Outcome] = {}
    waiting = enumerate(asks)

    async def work() -> None:
        for position, ask in waiting:
            outcomes[position] = await asker(ask)
            await asyncio.sleep(0)  # a judge that never waits would keep the loop

    await asyncio.sleep(0)
    workers = (work() for _ in range(min(at_once, len(asks))))
    for error in await asyncio.gather(*workers, return_exceptions=True):
        if error is not None:  # raised only now, so that no question is left running
            raise error
    return [outcomes[position] for position in range(len(asks))]


def after_a_pause(rounds: Rounds[T]) -> Rounds[T]:
    """`rounds`, once the event loop has had a turn. Writing many long questions would stall it."""
    yield ()
    return (yield from rounds)


def answers(asks: Sequence[Ask]) -> Rounds[list[Answer]]:
    """One round in which every question must be answered."""
    outcomes = yield asks
    for outcome in outcomes:
        if isinstance(outcome, JudgeError):
            raise outcome
    return [outcome for outcome in outcomes if isinstance(outcome, Answer)]


def gather(members: Sequence[Rounds[T]]) -> Rounds[list[T | JudgeError]]:
    """Merge the rounds of several evaluators. A member's `JudgeError` becomes its result."""
    results: dict[int, T | JudgeError] = {}
    owed: dict[int, Sequence[Outcome] | None] = dict.fromkeys(range(len(members)))
    while True:
        asked: dict[int, Sequence[Ask]] = {}
        for i, outcomes in owed.items():
            try:
                asked[i] = next(members[i]) if outcomes is None else members[i].send(outcomes)
                while not asked[i]:  # passed on at once, so that the members stay in step
                    asked[i] = members[i].send((yield ()))
            except StopIteration as end:
                results[i] = end.value
            except JudgeError as error:
                results[i] = error
        asked = {i: asks for i, asks in asked.items() if i not in results}
        if not asked:
            return [results[i] for i in range(len(members))]
        merged = iter((yield [ask for asks in asked.values() for ask in asks]))
        owed = {i: [next(merged) for _ in asks] for i, asks in asked.items()}

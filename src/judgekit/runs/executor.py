"""Getting the answers for one job. Every engine uses this, wherever it runs."""

import asyncio
import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from judgekit.core.errors import JudgeError, JudgeSetupError, is_outage
from judgekit.core.loop import scoped
from judgekit.core.question import Answer
from judgekit.core.rounds import Ask, Asked, Outcome, ask_judge, drive
from judgekit.core.text import without_surrogates
from judgekit.core.usage import Usage
from judgekit.models import cache
from judgekit.models.driver import Driver
from judgekit.models.together import Shareable, in_one_request, sharing_groups
from judgekit.models.transport import Transport, transport
from judgekit.models.wire import Reply, Request
from judgekit.runs.answers import Keys, Slot, answer_line
from judgekit.runs.budget import Bid, bid_for, estimate, tokens_of
from judgekit.runs.pacing import PacedTransport
from judgekit.runs.steps import Step, chat_model_of, is_function, is_users_judge
from judgekit.runs.work import InBatch, Job, Part, Pending, Postponed, Work
from judgekit.storage.store import add_usage

_NOTHING = Usage()
#: Costs are compared to this many places, since the order of adding them changes the last digits.
_COST_PLACES = 9


class Ledger(Protocol):
    """A run's log and budget, which may be in another process. `Run` documents the methods."""

    async def recall(self, slots: Sequence[Slot]) -> list[tuple[bytes, bool] | None]: ...
    def keep(self, slot: Slot, line: bytes) -> None: ...
    async def reserve(self, bid: Bid) -> float | None: ...
    def settle(self, bid: Bid, reserved: float, used: Sequence[Usage], answered: bool) -> None: ...


class Terms(NamedTuple):
    """What an executor knows of its run.

    Attributes:
        steps: The run's steps.
        keys: Works out where the log files an answer. It is `None` if there is no log.
        has_answers: Whether the log may hold an answer that a job needs.
        has_budget: Whether there is a maximum cost.
        cache_folder: The cache, if there is one.
    """

    steps: Sequence[Step]
    keys: Keys | None
    has_answers: bool
    has_budget: bool
    cache_folder: Path | None


class Result(NamedTuple):
    """A `Part` for each step of a job.

    `outages` has each model that was asked: the error if it was down, and `None` if it was up.
    """

    parts: list[Part]
    outages: dict[str, str | None]


class Metered(Transport):
    """Wraps a judge or a function that is not a chat model, and counts the requests it makes.

    A user's function or judge may call judgekit itself, from any loop. Those requests are all
    counted, and they are paced if they are sent from the run's own loop. A user's judge is also
    paced as a whole, under its own name.
    """

    def __init__(self, asked: Asked, route: PacedTransport) -> None:
        self.asked, self.name = asked, asked.name
        self._route, self._loop = route, asyncio.get_running_loop()
        self.nested: dict[str, Usage] = {}

    async def ask(self, question: Any) -> Answer:
        if is_users_judge(self.asked):
            await self._route.wait_turn(self.name, tokens_of(estimate(Ask(self.asked, question))))
        with scoped(transport, self):
            outcome = await ask_judge(Ask(self.asked, question))
        if isinstance(outcome, JudgeError):
            raise outcome
        return outcome

    async def send(self, model: Driver, request: Request) -> Reply:
        try:
            reply = await super().send(model, request)
        except JudgeError as error:
            add_usage(self.nested, {model.name: error.usage} if error.usage != _NOTHING else {})
            raise
        add_usage(self.nested, {model.name: reply.usage})
        return reply

    async def turn(self, model: Driver, request: Request) -> None:
        if asyncio.get_running_loop() is self._loop:  # another loop may be blocking it
            await self._route.turn(model, request)

    def refused(self, model: Driver, wait: float | None) -> None:
        if asyncio.get_running_loop() is self._loop:
            self._route.refused(model, wait)

    def usage(self, reported: Usage) -> dict[str, Usage]:
        """What a judge says that it used or, if that is nothing or too little, what was counted."""
        counted = sum(usage.cost or 0 for usage in self.nested.values())
        too_little = reported.cost is not None and round(counted - reported.cost, _COST_PLACES) > 0
        if reported == _NOTHING or too_little or is_function(self.asked):
            return self.nested
        return {self.name: reported.model_copy(update={"requests": reported.requests or 1})}


class Executor:
    """Carries out jobs, with at most `concurrency` questions open at a time."""

    def __init__(
        self, terms: Terms, ledger: Ledger, concurrency: int, route: PacedTransport
    ) -> None:
        self._terms, self._ledger, self._route = terms, ledger, route
        self._semaphore = asyncio.Semaphore(concurrency)
        self._fatal: JudgeSetupError | None = None

    async def run(self, job: Job) -> Result:
        """Never raises for one row's sake: a failure is that row's result."""
        terms, result = self._terms, Result([], {})
        works = {index: Work(terms.steps[index], job, index, terms.keys) for index in job.keys}
        with scoped(cache.folder, terms.cache_folder), scoped(cache.repeat, job.repeat):
            while asked := [
                (i, each) for i, work in works.items() for each in await work.advance()
            ]:
                if terms.has_answers:
                    await self._recall([each for i, each in asked if i not in job.afresh])
                missing = [each for _, each in asked if each.outcome is None]
                groups = _groups(missing, all_may_share=len(works) > 1)
                if len(groups) == 1:
                    await self._answer(groups[0], job, result)
                else:
                    await asyncio.gather(*(self._answer(group, job, result) for group in groups))
        return result._replace(parts=[work.part for work in works.values()])

    async def send(self, ask: Ask, job: Job, slot: Slot | None) -> Outcome:
        """Put one question to its judge, if the budget allows it. An engine may replace this."""
        async with self._semaphore:
            if self._fatal:
                return self._fatal
            bid = bid_for(_unmetered(ask)) if self._terms.has_budget else None
            reserved = await self._ledger.reserve(bid) if bid else 0.0
            if reserved is None:
                return Postponed("the budget is used up")
            with scoped(transport, self._route):
                outcome = await ask_safely(ask)
        if bid:
            used = list(usage_of(ask.judge, outcome).values())
            self._ledger.settle(bid, reserved, used, isinstance(outcome, Answer))
        if isinstance(outcome, JudgeSetupError):
            self._fatal = copy.copy(outcome)
            self._fatal.usage = _NOTHING
        return outcome

    async def _recall(self, pending: Sequence[Pending]) -> None:
        found = await self._ledger.recall([each.slot for each in pending if each.slot])
        for each, line in zip(pending, found, strict=True):
            each.recall(line)

    async def _answer(self, group: Sequence[Pending], job: Job, result: Result) -> None:
        """Get the outcomes of questions that share a request, and log each answer at once."""
        first = group[0]
        judge, question = first.ask
        asked = judge if chat_model_of(judge) else Metered(judge, self._route)

        async def send(ask: Ask) -> Outcome:
            outcome = await self.send(ask, job, first.slot)
            if isinstance(outcome, JudgeError) and is_outage(outcome):
                result.outages[asked.name] = without_surrogates(str(outcome))
            elif outcome.usage.requests or asked is not judge or isinstance(outcome, JudgeError):
                result.outages[asked.name] = None  # a reply from the cache would prove nothing
            return outcome

        if len(group) == 1:
            outcomes = [await send(Ask(asked, question))]
        else:
            outcomes = await drive(in_one_request([each.ask for each in group]), send)
        # The next pass must form the same group, or it would not find its replies in the batch.
        is_final = not any(isinstance(outcome, InBatch) for outcome in outcomes)
        for each, outcome in zip(group, outcomes, strict=True):
            each.outcome, each.usage = outcome, usage_of(asked, outcome)
            if not (is_final and each.slot and isinstance(outcome, Answer)):
                continue
            if line := answer_line(each.slot, each.ask, outcome, each.usage):
                self._ledger.keep(each.slot, line)


async def ask_safely(ask: Ask) -> Outcome:
    """The outcome of a question, which is an error also after a bug in the user's own code."""
    try:
        return await ask_judge(ask)
    except Exception as error:
        return JudgeError(f"{ask.judge.name}: {type(error).__name__}: {error}")


def usage_of(asked: Asked, outcome: Outcome) -> dict[str, Usage]:
    """What one question used, by model."""
    if isinstance(asked, Metered):
        return asked.usage(outcome.usage)
    # A share of a request may have tokens and a cost, but no request.
    is_used = outcome.usage.requests or outcome.usage != _NOTHING
    return {asked.name: outcome.usage} if is_used else {}


def _unmetered(ask: Ask) -> Ask:
    return Ask(ask.judge.asked, ask.question) if isinstance(ask.judge, Metered) else ask


def _groups(pending: Sequence[Pending], *, all_may_share: bool) -> list[list[Pending]]:
    """The questions of a round, by the request that they go in."""
    sharing: list[Pending] = []
    groups = []
    for each in pending:
        if all_may_share or isinstance(each.ask, Shareable):
            sharing.append(each)
        else:
            groups.append([each])
    positions = sharing_groups([each.ask for each in sharing])
    return groups + [[sharing[position] for position in group] for group in positions]

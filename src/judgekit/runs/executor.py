"""One job, from its row to its results. Every engine uses this, wherever it runs."""

import asyncio
import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from judgekit.core.errors import (
    InputError,
    JudgeError,
    JudgeInvalidReply,
    JudgeSetupError,
    JudgeTruncated,
    NoQuorum,
    is_outage,
)
from judgekit.core.question import Answer
from judgekit.core.rounds import (
    Ask,
    Asked,
    Asker,
    Caller,
    Outcome,
    Rounds,
    ask_judge,
    drive,
    gather,
)
from judgekit.core.text import mended
from judgekit.core.usage import Usage
from judgekit.core.validator import holding
from judgekit.models import cache
from judgekit.models.driver import Driver
from judgekit.models.together import asked_together
from judgekit.models.transport import Transport, transport
from judgekit.models.wire import Reply, Request
from judgekit.runs.pacing import PacedTransport, expected_output, request_for
from judgekit.runs.steps import Step, chat_model_of, is_users_judge
from judgekit.storage.store import Json, add_usage

_NOTHING = Usage()
#: Costs are compared to this many places, since the order of adding them changes the last digits.
_COST_PLACES = 9


class Job(NamedTuple):
    """One row for one step or, with `together`, for several steps that share requests.

    Attributes:
        keys: For the index of each step, the key under which the log files this row's result.
        repeat: Which repeat this is, from 0.
        given: What the steps work on: a stored sample, or a brief.
    """

    keys: dict[int, str]
    repeat: int
    given: Any


class Part(NamedTuple):
    """One step's result.

    Attributes:
        body: The `verdict` or the `error` of the log's line.
        usage: What it used, by model.
        unreadable: Whether it failed because a reply was invalid or cut off.
        fatal: An error that every other job would meet too, such as a wrong key.
    """

    body: Json
    usage: dict[str, Usage]
    unreadable: bool = False
    fatal: JudgeSetupError | None = None


class Result(NamedTuple):
    """A `Part` for each step of a job.

    `outages` has each model that was asked: the error if it was down, and `None` if it was up.
    """

    parts: list[Part]
    outages: dict[str, str | None]

    @property
    def failed(self) -> bool:
        """Whether any step ended in an error."""
        return any("error" in part.body for part in self.parts)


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
            tokens = request_for(question).estimated_tokens + expected_output(question.schema)
            await self._route.wait_turn(self.name, tokens)
        with holding(transport, self):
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
        if reported == _NOTHING or too_little or isinstance(self.asked, Caller):
            return self.nested
        return {self.name: reported.model_copy(update={"requests": reported.requests or 1})}


class Executor:
    """Carries out jobs, with at most `concurrency` questions open at a time."""

    def __init__(
        self,
        steps: Sequence[Step],
        concurrency: int,
        route: PacedTransport,
        cache_folder: Path | None,
        asker: Asker = ask_judge,
    ) -> None:
        self._steps = steps
        self._semaphore = asyncio.Semaphore(concurrency)
        self._route = route
        self._cache_folder = cache_folder
        self._asker = asker
        self._fatal: JudgeSetupError | None = None

    async def run(self, job: Job, asker: Asker | None = None) -> Result:
        """Never raises for one row's sake: a failure is that row's result.

        `asker` puts this job's questions, in place of the executor's own.
        """
        outages: dict[str, str | None] = {}

        async def ask(ask: Ask) -> Outcome:
            outcome = await self._ask(ask, asker or self._asker)
            if isinstance(outcome, JudgeError):
                outages[ask.judge.name] = mended(str(outcome)) if is_outage(outcome) else None
            elif outcome.usage.requests or isinstance(ask.judge, Metered):  # not from the cache
                outages[ask.judge.name] = None
            return outcome

        parts = [self._part(self._steps[index], job.given) for index in job.keys]
        with holding(cache.folder, self._cache_folder), holding(cache.repeat, job.repeat):
            if len(parts) == 1:
                return Result([await drive(parts[0], ask)], outages)
            results = await drive(asked_together(gather(parts)), ask)
        return Result([part for part in results if isinstance(part, Part)], outages)

    async def _ask(self, ask: Ask, asker: Asker) -> Outcome:
        async with self._semaphore:
            if self._fatal:
                return self._fatal
            try:
                with holding(transport, self._route):
                    outcome = await asker(ask)
            except Exception as error:  # a bug in the user's own code
                return JudgeError(f"{ask.judge.name}: {type(error).__name__}: {error}")
        if isinstance(outcome, JudgeSetupError):
            self._fatal = copy.copy(outcome)
            self._fatal.usage = _NOTHING
        return outcome

    def _part(self, step: Step, given: Any) -> Rounds[Part]:
        """The step's rounds, with what they use added up and any error as their result."""
        usage: dict[str, Usage] = {}
        fatal: JudgeSetupError | None = None
        try:
            rounds = step.rounds(given)
            asks = next(rounds)
            while True:
                asks = [self._metered(ask) for ask in asks]
                outcomes = yield asks
                for (asked, _), outcome in zip(asks, outcomes, strict=True):
                    add_usage(usage, usage_of(asked, outcome))
                    if isinstance(outcome, JudgeSetupError):
                        fatal = outcome
                asks = rounds.send(outcomes)
        except StopIteration as end:
            if fatal:  # a jury may have done without the member whose key is wrong
                return Part(error_body(fatal), usage, fatal=fatal)
            return Part({"verdict": end.value}, usage)
        except Exception as error:
            return Part(error_body(error), usage, _is_unreadable(error), fatal)

    def _metered(self, ask: Ask) -> Ask:
        if chat_model_of(ask.judge):
            return ask
        return Ask(Metered(ask.judge, self._route), ask.question)


def usage_of(asked: Asked, outcome: Outcome) -> dict[str, Usage]:
    """What one question used, by model."""
    if isinstance(asked, Metered):
        return asked.usage(outcome.usage)
    # A share of a request may have tokens and a cost, but no request.
    is_used = outcome.usage.requests or outcome.usage != _NOTHING
    return {asked.name: outcome.usage} if is_used else {}


def error_body(error: Exception) -> Json:
    """An error as the log's line holds it."""
    kind = type(error).__name__
    message = str(error) if isinstance(error, JudgeError | InputError) else f"{kind}: {error}"
    body: Json = {"type": kind, "message": mended(message), "reply": None}
    if isinstance(error, JudgeError):
        body["reply"] = mended(error.reply or "") or None
        for name in ("votes", "failures"):  # what the members of a group said
            if members := getattr(error, name, ()):
                body[name] = [member.model_dump(mode="json") for member in members]
    return {"error": body}


def _is_unreadable(error: Exception) -> bool:
    if isinstance(error, NoQuorum):
        return any(map(_is_unreadable, error.errors))
    return isinstance(error, JudgeInvalidReply | JudgeTruncated)

"""The engine for the providers' Batch APIs.

It drives the ordinary jobs in passes. A request whose reply has come back gets it. Any other is
queued, and its job is postponed. The queue is submitted and awaited, and the next pass begins.
Juries, cascades and repairs thus need nothing special: each further round is one more pass.
"""

import hashlib
import json
from collections import Counter
from dataclasses import replace
from itertools import chain

from judgekit.core.errors import JudgeError, JudgeUnavailable
from judgekit.core.loop import scoped
from judgekit.core.rounds import Ask, Outcome
from judgekit.models.batches import Item, has_batches
from judgekit.models.cache import request_key
from judgekit.models.cost import discounted
from judgekit.models.driver import Driver
from judgekit.models.failures import Failure, http_failure
from judgekit.models.rejections import without_rejected
from judgekit.models.sdk import SDKDriver
from judgekit.models.transport import Transport, transport
from judgekit.models.wire import Reply, Request
from judgekit.runs.answers import Slot
from judgekit.runs.budget import request_estimate
from judgekit.runs.engines.batcher import Batcher
from judgekit.runs.executor import Executor, Result, ask_safely
from judgekit.runs.run import Run
from judgekit.runs.steps import is_batched
from judgekit.runs.work import InBatch, Job, Postponed
from judgekit.storage.migrations.batches import released_job_name, released_keys


async def execute(run: Run) -> None:
    """Judge what `run` has pending. Models with no Batch API are asked directly."""
    with Batcher(run) as batcher:
        executor = _BatchExecutor(run, batcher)
        try:
            while run.stopped is None:
                batcher.clear_queue()
                await run.work(executor.attempt)
                if run.stopped is None and not run.left:
                    batcher.close_batches()
                    return
                if run.stopped is None and not await batcher.exchange():
                    run.stop(run.budget.reason)
        except JudgeError as error:
            run.stop(str(error), error)


class _BatchExecutor(Executor):
    """Sends what it can through batches."""

    def __init__(self, run: Run, batcher: Batcher) -> None:
        super().__init__(run.terms, run, run.settings.concurrency, run.route())
        self._run, self._batcher = run, batcher
        #: What postponed jobs got directly, so that nobody is asked again in each pass.
        self._direct: dict[str, dict[Slot | None, Outcome]] = {}
        self._asked: Counter[str] = Counter()

    async def attempt(self, job: Job) -> Result | None:
        """The job's result, or `None` if it has to wait."""
        result = await self.run(job)
        self._asked.pop(name := _name(job), None)
        if any(part.postponed and not part.fatal for part in result.parts):
            if self._run.budget.closed:
                self._run.stop(self._run.budget.closed)
            return None
        self._direct.pop(name, None)
        if any(is_batched(asked) for i in job.keys for asked in self._run.steps[i].asks):
            # The other replies are paid for, so give the run no cause to stop.
            return Result([part._replace(unreadable=False) for part in result.parts], {})
        return result

    async def send(self, ask: Ask, job: Job, slot: Slot | None) -> Outcome:
        run, name = self._run, _name(job)
        number = self._asked[name]
        self._asked[name] += 1
        if not is_batched(ask.judge):
            outcome = self._direct.get(name, {}).get(slot) or await super().send(ask, job, slot)
            if isinstance(outcome, JudgeError) and not isinstance(outcome, Postponed):
                self._direct.setdefault(name, {})[slot] = outcome
            return outcome
        # After an error the question gets a new name, so that no old reply is taken for it again.
        errors = sum((run.result(job, index) or {}).get("errors", 0) for index in job.keys)
        released = None
        if run.log.released and not errors:
            places = [place for index in job.keys for place in run.released(job, index)[:1]]
            released = released_job_name(run.store, places, job.repeat), number
        route = _BatchTransport(self._batcher, json.dumps([slot, errors]), released)
        with scoped(transport, route):
            return await ask_safely(ask)


def _name(job: Job) -> str:
    return f"{job.position} {job.repeat} {list(job.keys)}"


class _BatchTransport(Transport):
    """Answers one question's requests from batches. `question` is the same in every pass.

    `released` is the name of its job and its number there, in a log of format 1 or 2.
    """

    def __init__(self, batcher: Batcher, question: str, released: tuple[str, int] | None) -> None:
        self._batcher, self._question, self._released = batcher, question, released

    async def send(self, model: Driver, request: Request) -> Reply:
        if not (isinstance(model, SDKDriver) and has_batches(model)):
            return await super().send(model, request)
        while True:
            words = self._question, request_key(model, request), *sorted(request.without)
            key = hashlib.sha256(" ".join(words).encode()).hexdigest()
            earlier = released_keys(*self._released, model, request) if self._released else ()
            item = next(filter(None, map(self._batcher.take, chain([key], earlier))), None)
            if item is None:
                cost = discounted(request_estimate(model, request)).cost or 0
                self._batcher.queue(model, key, without_rejected(model, request), cost)
                raise InBatch("the reply comes with a batch")
            try:
                return _reply(model, item)
            except Failure as failure:
                request = _adapted(model, request, failure)


def _adapted(model: Driver, request: Request, failure: Failure) -> Request:
    try:
        if adapted := model.adapted(request, failure):
            return adapted
    except Failure as worse:
        failure = worse
    raise failure.error from None


def _reply(model: SDKDriver, item: Item) -> Reply:
    said = item.payload if isinstance(item.payload, str) else json.dumps(item.payload)
    if item.status == 200:
        reply = model.reply(said)
        return replace(reply, usage=discounted(reply.usage))
    if item.status:
        raise http_failure(model.name, item.status, said, {})
    raise JudgeUnavailable(f"{model.name} did not run this in its batch: {said} Run it again.")

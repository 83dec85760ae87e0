"""The runner: which job is next, when to stop, and where results go. Engines do the rest."""

import asyncio
import json
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from judgekit.core.errors import JudgeError, JudgeSetupError
from judgekit.core.loop import scoped
from judgekit.core.question import Answer
from judgekit.core.rounds import Ask
from judgekit.core.usage import Usage
from judgekit.models import cache
from judgekit.runs.answers import Keys, Slot, answer_line
from judgekit.runs.budget import Bid, Budget
from judgekit.runs.executor import Result, Terms, usage_of
from judgekit.runs.health import Health
from judgekit.runs.options import Settings
from judgekit.runs.pacing import PacedTransport
from judgekit.runs.steps import Step, remote_names
from judgekit.runs.work import Job, Part, Work, error_body
from judgekit.storage.log import Log
from judgekit.storage.migrations.answers import released_answers
from judgekit.storage.migrations.lines import Place
from judgekit.storage.store import NOT_STARTED, Json, add_usage, digest, encode

#: Seconds without any result before the run says what it waits for. It doubles each time.
SILENCE_SECONDS = 30.0
#: Other tasks get a turn after this many jobs have been answered from the log.
_JOBS_AT_A_TIME = 64
_LEFT, _DONE, _AFRESH = range(3)

logger = logging.getLogger("judgekit")


class Run(ABC):
    """One pass of some steps over some rows: generating, or grading.

    Attributes:
        left: How many results are still to get, once the run has been prepared.
        has_errors: Whether a job ended in an error that another try might not meet.
        stopped: Why the run ended early, if it did.
        failure: The error to raise, if it stopped because something is wrong.
        advance: Moves the progress bar.
    """

    #: What the progress bar calls it.
    label: str
    #: What its results are called.
    unit: str

    def __init__(
        self,
        steps: Sequence[Step],
        rows: int,
        repeats: int,
        log: Log,
        settings: Settings,
        budget: Budget,
    ) -> None:
        self.steps, self.log, self.store = steps, log, log.store
        self.settings, self.budget = settings, budget
        self.left = self.total = 0
        self.has_errors = False
        self.advance: Callable[[int], None] = lambda count: None
        self.stopped: str | None = None
        self.failure: JudgeError | None = None
        self._cache_folder = Path(settings.cache) if settings.cache else cache.current_folder()
        self._keys = Keys(log.finished_runs) if settings.log else None
        #: Only answers from before the run serve other rows than their own.
        self._earlier_answers = 0
        self._rows = rows
        self._states = bytearray(rows * repeats * len(steps))
        self._health = Health(self.store)
        self._under_way: dict[int, Job] = {}

    def begin(self) -> None:  # noqa: B027
        """Tell the log that the run starts, if it has to know."""

    @abstractmethod
    def jobs(self) -> Iterator[Job]:
        """All the jobs, in input order."""

    def released(self, job: Job, index: int) -> list[Place]:
        """Where a log of format 1 or 2 may have the result of one step of a job."""
        lines = self.log.released
        return lines.places(self.steps[index], job.position, job.given, job.copy) if lines else []

    @property
    def terms(self) -> Terms:
        """What an executor must know."""
        has_answers = bool(self._earlier_answers) or self.settings.engine == "batch"
        has_budget = self.budget.limit is not None
        folder = self._cache_folder and self._cache_folder.expanduser().absolute()
        return Terms(self.steps, self._keys, has_answers and bool(self._keys), has_budget, folder)

    def route(self) -> PacedTransport:
        """A transport that keeps to the run's rate limits."""
        return PacedTransport(self.settings.requests_per_minute, self.settings.tokens_per_minute)

    async def prepare(self) -> None:
        """Run the steps over the log's answers, and so find what is left. It asks nobody."""
        if self.total:
            return
        self._earlier_answers = self.store.answers
        is_resumed = bool(self._keys) and self.store.has_results
        for number, job in enumerate(self.jobs()):
            for index in job.keys:
                state = await self._replay(job, index) if is_resumed else _LEFT
                self._states[self._cell(job, index)] = state
                self.total += 1
                self.left += state != _DONE
            if not number % _JOBS_AT_A_TIME:
                await asyncio.sleep(0)
        self._earlier_answers = self.store.answers

    def pending(self) -> Iterator[Job]:
        """The jobs that are left, in input order."""
        for job in self.jobs() if self.left else ():
            states = {index: self._states[self._cell(job, index)] for index in job.keys}
            if keys := {index: key for index, key in job.keys.items() if states[index] != _DONE}:
                afresh = frozenset(index for index in keys if states[index] == _AFRESH)
                yield job._replace(keys=keys, afresh=afresh)

    def result(self, job: Job, index: int) -> Json | None:
        """The latest result of one step of a job."""
        return self.store.result(job.keys[index], self.steps[index].fingerprint, job.repeat)

    async def work(self, execute: Callable[[Job], Awaitable[Result | None]]) -> None:
        """Put the pending jobs through `execute`, which may return `None` to leave one for later.

        A slow row holds up no other.
        """
        queue, loop = self.pending(), asyncio.get_running_loop()

        async def worker(number: int) -> None:
            for job in queue:
                self._give_up_if_hopeless()
                if self.stopped is not None:
                    return
                self._under_way[number] = job
                loop.call_soon((others_ran := asyncio.Event()).set)
                result = await execute(job)
                del self._under_way[number]
                if result:
                    self._finish(job, result)
                # A job that never waited must not starve the loop. Any other goes on at once.
                await others_ran.wait()

        workers = [asyncio.create_task(worker(n)) for n in range(self.settings.concurrency)]
        tasks = [*workers, asyncio.create_task(self._break_silence())]
        try:
            await asyncio.gather(*workers)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def stop(self, reason: str, failure: JudgeError | None = None) -> None:
        """Start no more jobs. Those under way are paid for, so they finish and are kept."""
        if self.stopped is None:
            self.stopped, self.failure = reason, failure
        self.budget.close(self.stopped)

    async def recall(self, slots: Sequence[Slot]) -> list[tuple[bytes, bool] | None]:
        """What `Store.answer` finds for each slot."""
        return [self.store.answer(slot, self._earlier_answers) for slot in slots]

    def keep(self, slot: Slot, line: bytes) -> None:
        """Log an answer."""
        self._write(line, self.store.add_answer, slot)

    async def reserve(self, bid: Bid) -> float | None:
        """See `Budget.reserve`."""
        return await self.budget.reserve(bid)

    def settle(self, bid: Bid, reserved: float, used: Sequence[Usage], answered: bool) -> None:
        """See `Budget.settle`."""
        self.budget.settle(bid, reserved, used, answered)

    def _cell(self, job: Job, index: int) -> int:
        return (job.repeat * self._rows + job.position - 1) * len(self.steps) + index

    def _code(self, job: Job, index: int) -> str | None:
        """A hash of a step's `code` and its whole input. With both, only its answers count."""
        code = self.steps[index].code
        return code and digest(code.encode() + encode(job.given))

    async def _replay(self, job: Job, index: int) -> int:
        """Save the result that the log's answers give or, if none, withdraw the old one."""
        earlier, code = self.result(job, index) or {}, self._code(job, index)
        if code and earlier.get("code") == code:
            return _DONE
        with scoped(cache.repeat, job.repeat):
            # An old result of the job's own comes before any answer that another row paid for.
            shared = 0 if self.log.released else self._earlier_answers
            work = await self._from_log(job, index, shared)
            if work is None and self.log.released:
                self._migrate(job, index)
                work = await self._from_log(job, index, self._earlier_answers)
        if work and "verdict" in work.part.body:
            self._save(job, index, work.part)
            return _DONE
        if "verdict" in earlier:
            self._save(job, index, Part({"error": NOT_STARTED["error"]}, {}, {}, postponed=True))
        # An answer that the step cannot use would otherwise be its only one for ever.
        return _AFRESH if work and work.part.unreadable and len(work.asked) == 1 else _LEFT

    async def _from_log(self, job: Job, index: int, shared: int) -> Work | None:
        work = Work(self.steps[index], job, index, self._keys)
        while pending := await work.advance():
            for each in pending:
                if not (each.slot and each.recall(self.store.answer(each.slot, shared))):
                    return None
        return work

    def _migrate(self, job: Job, index: int) -> None:
        """Log the answers behind the results that a log of format 1 or 2 has for a job."""
        step = self.steps[index]
        for place in self.released(job, index):
            result = self.store.result(place.row, place.fingerprint, job.repeat) or {}
            work = Work(step, job, index, self._keys)
            found: list[tuple[Ask, Answer]] = []
            with suppress(Exception):  # today's step refuses the row, which is then its error
                found += released_answers(step, place, result) if "verdict" in result else ()
            for ask, answer in found:
                slot = work.slot(ask)
                line = slot and answer_line(slot, ask, answer, usage_of(ask.judge, answer))
                if slot and line and not self.store.answer(slot, 0):
                    self.keep(slot, line)

    def _give_up_if_hopeless(self) -> None:
        if self._health.down:
            self.stop(str(self._health.down), self._health.down)
        elif self._health.unfit:
            self.stop(self._health.unfit)

    async def _break_silence(self) -> None:
        """Say what the run waits for when nothing comes back. A pipe shows no progress bar."""
        seconds = SILENCE_SECONDS
        while True:
            before = self.left
            await asyncio.sleep(seconds)
            names = remote_names(
                self.steps[i] for job in self._under_way.values() for i in job.keys
            )
            if self.left == before and names:
                waiting = ", ".join(sorted(names))
                logger.warning("No result for %g s. Still waiting for %s.", seconds, waiting)
                seconds *= 2

    def _finish(self, job: Job, result: Result) -> None:
        for index, part in zip(job.keys, result.parts, strict=True):
            if part.usage or not part.postponed:
                self._save(job, index, part)
            if part.fatal:
                self.stop(str(part.fatal), part.fatal)
            if part.postponed:
                self.stop(self.budget.reason)
                continue
            self._health.note_reply(self.steps[index], part)
            self.has_errors |= part.body.get("error", {}).get("type") not in (None, "InputError")
            self._states[self._cell(job, index)] = _DONE
            self.left -= 1
            self.advance(1)
        failed = any("error" in part.body for part in result.parts)
        self._health.note_outages(result.outages, failed=failed)

    def _save(self, job: Job, index: int, part: Part) -> None:
        """Log a result, unless the log has that very one. Earlier failed tries stay counted."""
        slot = job.keys[index], self.steps[index].fingerprint, job.repeat
        entry = {"type": "result", "row": slot[0], "evaluator": slot[1], "repeat": slot[2]}
        if part.is_whole and "verdict" in part.body and (code := self._code(job, index)):
            entry["code"] = code
        try:
            line = encode(entry | part.body | {"usage": part.usage})
        except (ValueError, RuntimeError) as error:  # text that is no Unicode, or too deep a value
            return self._save(job, index, part._replace(body=error_body(error)))
        if (logged := self.store.result_line(*slot)) == line and "verdict" in part.body:
            return None
        earlier = json.loads(logged) if logged else {}
        wasted = add_usage(add_usage({}, earlier.get("wasted", {})), part.wasted)
        errors = earlier.get("errors", 0) + ("error" in part.body and not part.postponed)
        if wasted or errors:
            usage = add_usage(dict(part.usage), earlier.get("wasted", {}))
            line = encode(entry | part.body | {"usage": usage, "wasted": wasted, "errors": errors})
        if line != logged:
            self._write(line, self.store.add_result, slot)
        return None

    def _write(self, line: bytes, add: Callable[..., None], slot: object) -> None:
        try:
            self.log.write([line])
            add(slot, line)
        except OSError as error:
            message = f"results cannot be saved: {error}. Make room, and run it again."
            self.stop(message, JudgeSetupError(message))

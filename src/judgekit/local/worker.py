"""One thread a process that owns the models, and batches whatever is waiting for them."""

import atexit
import os
import threading
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any, TypeVar

from judgekit.core.errors import InputError, JudgeError
from judgekit.local.encoder.graphs import session
from judgekit.local.loading import load
from judgekit.local.reading import ModelInput, ModelOutput, Steps

T = TypeVar("T")

_TURN = 8  # requests that a row may add to a batch, so that a long row holds up no short one
_BATCH = 8000  # characters, past which a batch takes no more rows


@dataclass
class _Job:
    steps: Steps[Any]
    future: Future[Any] = field(default_factory=Future)
    requests: list[ModelInput] | None = None
    readings: list[ModelOutput] = field(default_factory=list)

    def turn(self) -> list[ModelInput]:
        """The next few requests. There are none once the job has ended."""
        try:
            if self.requests is None:
                self.requests = next(self.steps)
            while len(self.readings) == len(self.requests):
                self.requests, self.readings = self.steps.send(self.readings), []
            return self.requests[len(self.readings) :][:_TURN]
        except StopIteration as stop:
            if self.future.set_running_or_notify_cancel():
                self.future.set_result(stop.value)
        except BaseException as error:
            self.fail(error)
        return []

    def fail(self, error: BaseException) -> None:
        if not isinstance(error, JudgeError | InputError):
            cause, error = error, JudgeError(f"The embedded judge failed: {error!r}")
            error.__cause__ = cause
        if self.future.set_running_or_notify_cancel():
            self.future.set_exception(error)


class _Worker:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """A forked child keeps the weights, but has neither the thread nor its jobs."""
        self.busy = threading.RLock()
        self.turnstile = threading.RLock()  # locks are not fair: this lets `pause` have its turn
        self.unstarted = threading.Lock()
        self.inbox: SimpleQueue[_Job] = SimpleQueue()

    def serve(self) -> None:
        jobs: deque[_Job] = deque()
        while True:
            while not jobs or not self.inbox.empty():
                jobs.append(self.inbox.get())
            with self.turnstile:
                pass
            with self.busy:
                _step(jobs)

    def pause(self, timeout: float = -1) -> None:
        """Wait for the batch in hand, and let no other start until `busy` is released."""
        with self.turnstile:
            self.busy.acquire(timeout=timeout)


def _step(jobs: deque[_Job]) -> None:
    """Read one batch for the jobs at the front, and send them to the back."""
    turns: list[tuple[_Job, list[ModelInput]]] = []
    size = 0
    while jobs and size < _BATCH:
        job = jobs.popleft()
        if not job.future.cancelled() and (requests := job.turn()):
            turns.append((job, requests))
            size += sum(len(request.first) + len(request.second) for request in requests)
    batches = [turns]
    for batch in batches:
        try:
            readings = _read([request for _, requests in batch for request in requests])
        except BaseException as error:  # a panic in a tokenizer is no `Exception`
            if len(batch) == 1:
                batch[0][0].fail(error)
            else:  # one row's trouble must not fail the others
                batches += [[turn] for turn in batch]
            continue
        for job, requests in batch:
            job.readings += [readings[request] for request in requests]
            if job.turn():
                jobs.append(job)


def _read(requests: list[ModelInput]) -> dict[ModelInput, ModelOutput]:
    readings: dict[ModelInput, ModelOutput] = {}
    # Two checkpoints of one name are different models if their classes differ.
    for key in {(type(request.model), request.model) for request in requests}:
        own = list(dict.fromkeys(r for r in requests if (type(r.model), r.model) == key))
        readings.update(zip(own, load(key[1]).read(own), strict=True))
    return readings


def submit(steps: Steps[T]) -> Future[T]:
    """Run `steps` on the worker. Cancelling the future drops what is left of them."""
    job = _Job(steps)
    _worker.inbox.put(job)
    if _worker.unstarted.acquire(blocking=False):
        threading.Thread(target=_worker.serve, name="judgekit-embedded", daemon=True).start()
    return job.future


def _before_fork() -> None:
    _worker.pause()
    session.cache_clear()  # a child would wait for the sessions' threads, which it does not have


_worker = _Worker()
# Neither a fork nor the interpreter's exit may catch the thread inside a model.
atexit.register(_worker.pause, 30)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork,
        after_in_parent=lambda: _worker.busy.release(),
        after_in_child=_worker.reset,
    )

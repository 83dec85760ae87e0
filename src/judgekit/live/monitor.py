"""Judging a share of live traffic, out of the request's way."""

import asyncio
import concurrent.futures
import logging
import os
import random
from collections import Counter
from collections.abc import Callable
from typing import Any, Self, Unpack

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.loop import background_loop, call
from judgekit.core.sample import Sample, SampleFields, make_sample
from judgekit.core.validator import inputs
from judgekit.core.verdict import Verdict
from judgekit.evaluators.group import Evaluators, checked, need_distinct_names
from judgekit.live.otel import emit

logger = logging.getLogger("judgekit")


class Monitor:
    """Judges a random `share` of what is submitted, in the background.

        monitor = Monitor([Toxicity()], share=0.05)
        monitor.submit(query=query, generation=text)     # returns at once, and never raises

    Each result goes to OpenTelemetry if that is installed, and to `on_result` (sync or async) as
    the sample and a verdict or an exception. Beyond `max_pending` samples, new ones are dropped.
    """

    def __init__(
        self,
        evaluators: Evaluators,
        *,
        share: float = 1.0,
        on_result: Callable[[Sample, Verdict | Exception], object] | None = None,
        max_pending: int = 100,
    ) -> None:
        self._evaluators = checked(evaluators)
        need_distinct_names(self._evaluators)
        if not 0 <= share <= 1 or max_pending < 1:
            raise InputError("share must be from 0 to 1, and max_pending at least 1")
        self._share, self._on_result, self._max_pending = share, on_result, max_pending
        self._random = random.SystemRandom()  # leaves the application's seeded stream alone
        self._pending_by_pid: dict[int, set[concurrent.futures.Future[None]]] = {}
        #: Judgements so far by "pass", "fail" and "error", and samples "dropped".
        self.counts: Counter[str] = Counter()

    def submit(self, *, response_id: str | None = None, **fields: Unpack[SampleFields]) -> bool:
        """Offer a sample, and say whether it was taken. `response_id` is the provider's id."""
        if self._random.random() >= self._share:
            return False
        pending = self._pending()
        if len(pending) >= self._max_pending:
            self.counts["dropped"] += 1
            return False
        try:
            sample = make_sample(inputs(fields))
        except InputError as error:
            logger.warning("a sample was not monitored: %s", error)
            self.counts["dropped"] += 1
            return False
        # The task inherits this context, and with it the span that is being judged.
        future = asyncio.run_coroutine_threadsafe(
            self._judge(sample, response_id), background_loop()
        )
        pending.add(future)
        future.add_done_callback(pending.discard)
        return True

    def flush(self, timeout: float | None = 30) -> bool:
        """Wait for what is pending, as at shutdown. False if the time ran out."""
        return not concurrent.futures.wait(self._pending().copy(), timeout).not_done

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.flush()

    def _pending(self) -> set[concurrent.futures.Future[None]]:
        return self._pending_by_pid.setdefault(os.getpid(), set())

    async def _judge(self, sample: Sample, response_id: str | None) -> None:
        await asyncio.gather(*(self._one(e, sample, response_id) for e in self._evaluators))

    async def _one(
        self, evaluator: Evaluator[Any], sample: Sample, response_id: str | None
    ) -> None:
        result: Verdict | Exception
        try:
            result = await evaluator.aevaluate(sample)
            self.counts["pass" if result else "fail"] += 1
        except Exception as error:
            result = error
            self.counts["error"] += 1
            logger.warning("%s gave no verdict: %s", evaluator.name, error)
        try:
            await call(emit, evaluator.name, result, response_id)
            if self._on_result:
                await call(self._on_result, sample, result)
        except Exception:
            logger.exception("a monitor's result could not be delivered")

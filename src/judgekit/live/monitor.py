"""Judging a share of live traffic, out of the request's way."""

import asyncio
import atexit
import concurrent.futures
import logging
import os
import random
import weakref
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, Unpack

from judgekit.core.errors import InputError, JudgeUnsupported
from judgekit.core.evaluator import Evaluator
from judgekit.core.loop import background_loop, call
from judgekit.core.otel import emit
from judgekit.core.personal.redaction import Redactor
from judgekit.core.sample import Sample, SampleFields, make_sample
from judgekit.core.validator import inputs, warn_if_ungrounded
from judgekit.core.verdict import Verdict
from judgekit.evaluators.fields import reply_text
from judgekit.evaluators.group import Evaluators, checked, need_distinct_names
from judgekit.evaluators.personal_data import turn_of
from judgekit.live.review import secrets_found

logger = logging.getLogger("judgekit")


class Monitor:
    """Judges a random share of your traffic in the background, so that no request waits for it.

    Each result goes to OpenTelemetry, if that is installed, and to `on_result`.

    Checks for secrets go first. If the patterns of `PersonalData` fail a sample, the others judge
    a redacted copy. If a model finds a secret, it may have missed a place, so they give an error.

    Args:
        evaluators: Evaluators with different names, or plain functions.
        share: The share of the submitted samples to judge, from 0 to 1.
        on_result: A sync or async function that receives the sample, and a verdict or an exception.
        max_pending: While this many samples are waiting, new ones are dropped.

    Attributes:
        counts: The judgements so far under `"pass"`, `"fail"` and `"error"`, and the samples that
            were `"dropped"`.

    Raises:
        InputError: A setting cannot be used.

    Example:
        ```python
        monitor = Monitor([Toxicity()], share=0.05)
        monitor.submit(query=query, generation=text)
        ```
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
        self._needs_generation = any(e.needs_generation for e in self._evaluators)
        if not 0 <= share <= 1 or max_pending < 1:
            raise InputError("share must be from 0 to 1, and max_pending at least 1")
        self._share, self._on_result, self._max_pending = share, on_result, max_pending
        self._random = random.SystemRandom()  # leaves the application's seeded stream alone
        self._pending_by_pid: dict[int, set[concurrent.futures.Future[None]]] = {}
        self.counts: Counter[str] = Counter()
        atexit.register(_flush_at_exit, weakref.ref(self))

    def submit(self, *, response_id: str | None = None, **fields: Unpack[SampleFields]) -> bool:
        """Offer a sample. This returns at once, and never raises.

        Args:
            response_id: The provider's id for the reply, for the OpenTelemetry event.
            **fields: The keywords of `Sample`, such as `generation` or `messages`.

        Returns:
            Whether the sample will be judged.
        """
        if self._random.random() >= self._share:
            return False
        pending = self._pending()
        if len(pending) >= self._max_pending:
            self.counts["dropped"] += 1
            return False
        try:
            sample = make_sample(inputs(fields), need_generation=self._needs_generation)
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
        """Wait for the samples that are still being judged. It is also called at exit.

        Args:
            timeout: The most seconds to wait, or `None` for no limit.

        Returns:
            Whether they were all judged in time.
        """
        return not concurrent.futures.wait(self._pending().copy(), timeout).not_done

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.flush()

    def _pending(self) -> set[concurrent.futures.Future[None]]:
        return self._pending_by_pid.setdefault(os.getpid(), set())

    async def _judge(self, sample: Sample, response_id: str | None) -> None:
        found: list[Verdict] = []
        for turn in sorted(set(map(turn_of, self._evaluators))):
            due = [evaluator for evaluator in self._evaluators if turn_of(evaluator) == turn]
            if found and not any(fail.model for fail in found):
                with suppress(Exception):  # what cannot be redacted is withheld
                    sample, found = await call(_redacted, sample), []
            withheld_by = found[0].evaluator if found else None
            judged = (self._one(evaluator, sample, response_id, withheld_by) for evaluator in due)
            for evaluator, result in zip(due, await asyncio.gather(*judged), strict=True):
                found += secrets_found(evaluator, result)

    async def _one(
        self,
        evaluator: Evaluator[Any],
        sample: Sample,
        response_id: str | None,
        withheld_by: str | None,
    ) -> Verdict | Exception:
        result: Verdict | Exception
        try:
            if withheld_by:
                raise JudgeUnsupported(f"The text was not sent, as {withheld_by} found a secret.")
            warn_if_ungrounded(evaluator, sample)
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
        return result


def _redacted(sample: Sample) -> Sample:
    redactor = Redactor()
    redactor.read_all(sample)
    with suppress(JudgeUnsupported):
        redactor.read(reply_text(sample))  # as the check read it, if it is a tool call
    redacted: Sample = redactor.redact_all(sample)
    return redacted


def _flush_at_exit(reference: "weakref.ref[Monitor]") -> None:
    if (monitor := reference()) and not monitor.flush():
        logger.warning("The program is ending before a monitor has judged all its samples.")

"""The one retry layer. The SDKs' own retries are off, as layers multiply."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from judgekit.core.errors import JudgeTimeout
from judgekit.models.failures import Failure

#: A provider that asks for a longer wait than this is taken to be down.
LONGEST_WAIT = 120.0
FIRST_WAIT = 0.5
_LONGEST_BACKOFF = 8.0
_JITTER = 0.25

T = TypeVar("T")


async def retried(action: Callable[[], Awaitable[T]], attempts: int, rate_limit_retries: int) -> T:
    """Await `action` until it works. Its last `Failure` is raised as a `JudgeError`.

    The first `rate_limit_retries` answers of 429 do not count against `attempts`.
    """
    backoff = FIRST_WAIT
    while True:
        try:
            return await action()
        except Failure as failure:
            wait = failure.wait
            if failure.status == 429 and rate_limit_retries:
                rate_limit_retries -= 1
            else:  # a timeout has kept the caller waiting already, so it counts double
                attempts -= 2 if isinstance(failure.error, JudgeTimeout) else 1
            if not failure.retry or attempts <= 0 or (wait or 0) > LONGEST_WAIT:
                raise failure.error from failure.error.__cause__
        jitter = random.uniform(1 - _JITTER, 1 + _JITTER)
        await asyncio.sleep(backoff * jitter if wait is None else wait)
        backoff = min(2 * backoff, _LONGEST_BACKOFF)

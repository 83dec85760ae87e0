"""How fast a run sends: within the user's limits, and within those that 429s reveal."""

import asyncio
import math
import time
from collections import defaultdict, deque
from collections.abc import Callable

from judgekit.models.chat import ChatModel
from judgekit.models.retry import LONGEST_WAIT
from judgekit.models.traffic import Traffic
from judgekit.models.wire import Request

#: A guess at what a judge writes in one reply.
OUTPUT_TOKENS = 100


class Pacer:
    """Spaces out the requests to one model.

    Until a 429 it applies only the user's limits. A 429 pauses everyone for the Retry-After and
    sets a rate from what was accepted. That rate then rises, slowly at first, until the next 429.
    The limiter libraries have fixed rates, so they cannot do this.
    """

    def __init__(
        self,
        requests_per_minute: float | None,
        tokens_per_minute: float | None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._request_gap = 60 / (requests_per_minute or math.inf)
        self._token_gap = 60 / (tokens_per_minute or math.inf)
        self._clock = clock
        self._queue = asyncio.Lock()
        self._next = self._paused_until = -math.inf
        self._learnt = math.inf  # requests a second, as of the end of the last pause
        self._sent: deque[float] = deque(maxlen=20_000)  # since the last pause began
        self._refused = 0
        self._last_pause: float | None = None
        self._measuring = False

    async def turn(self, tokens: int) -> None:
        """Wait until a request of about `tokens` may go."""
        async with self._queue:
            while (wait := max(self._next, self._paused_until) - self._clock()) > 0:
                await asyncio.sleep(wait)
            now = self._clock()
            if self._measuring:
                self._learn(now)
            self._sent.append(now)
            gap = max(self._request_gap, tokens * self._token_gap, 1 / self._rate(now))
            # Counting from when it was due keeps a late wake-up from lowering the rate.
            self._next = max(self._next, now - min(gap, 0.05)) + gap

    def refused(self, wait: float | None) -> None:
        """Hold everyone back after a 429."""
        self._refused += 1
        self._measuring = True
        pause = 0.25 if wait is None else min(wait, LONGEST_WAIT)
        self._paused_until = max(self._paused_until, self._clock() + pause)

    def _rate(self, now: float) -> float:
        if math.isinf(self._learnt):
            return math.inf
        calm = now - self._paused_until
        return self._learnt * (1 + 0.01 * calm + (calm / 40) ** 3)

    def _learn(self, now: float) -> None:
        """At the end of a pause, when the refusals of all that was in flight have come in."""
        accepted = len(self._sent) - self._refused
        if accepted > 0:
            window = [sent for sent in self._sent if sent > now - 120] or [now - 120]
            measured = max(len(window) - self._refused, 1) / max(now - window[0], 0.1)
            self._learnt = measured
        self._sent.clear()
        self._refused, self._measuring = 0, False


class PacedTraffic(Traffic):
    """Paces each model by itself, as providers set their limits by model."""

    patience = 20

    def __init__(self, requests_per_minute: float | None, tokens_per_minute: float | None) -> None:
        self.pacers: dict[str, Pacer] = defaultdict(
            lambda: Pacer(requests_per_minute, tokens_per_minute)
        )

    async def turn(self, model: ChatModel, request: Request) -> None:
        await self.pacers[model.name].turn(request.estimated_tokens + OUTPUT_TOKENS)

    def refused(self, model: ChatModel, wait: float | None) -> None:
        self.pacers[model.name].refused(wait)

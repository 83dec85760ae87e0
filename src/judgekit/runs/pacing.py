"""How fast a run sends: within the user's limits, and within those that 429s reveal."""

import asyncio
import math
from collections import defaultdict, deque
from functools import lru_cache
from typing import NamedTuple

from pydantic import BaseModel

from judgekit.models.driver import Driver
from judgekit.models.retry import LONGEST_WAIT
from judgekit.models.transport import Transport
from judgekit.models.wire import Request

#: A guess at the tokens of one explanation and its score.
OUTPUT_TOKENS = 100

# Times are in seconds, and rates in requests a second. The values were chosen against the
# simulated limits in tests/runs/test_pacing.py.

#: A pause lasts until the refusals of the requests in flight have come in.
_MIN_PAUSE = 0.25
#: With no Retry-After, the pause doubles up to this while the refusals go on.
_MAX_GUESSED_PAUSE = 8.0
#: A request that is this late still counts as on time, so that slow wake-ups do not add up.
_MAX_LATENESS = 0.02
#: A waiting request looks again this often, as a 429 may have changed its turn.
_RECHECK_EVERY = 1.0
_CLOCK_PRECISION = 1e-6
#: How many send times are remembered.
_HISTORY = 20_000
#: A burst of this many requests or fewer says nothing about the limit.
_SMALL_BURST = 5
#: A rate is measured over this many requests and over about a second, whichever is longer.
_RATE_REQUESTS = 10
_MIN_RATE_SECONDS = 0.9
_MIN_RATE = 0.1
#: After a pause, the rate doubles in this share of the pause's length, or at least this time.
_DOUBLING_SHARE_OF_PAUSE = 0.4
_MIN_DOUBLING_TIME = 0.5
_MAX_DOUBLINGS = 30
#: The ceiling is this share of the rate that was refused.
_CEILING_SHARE = 0.93
#: With no refusal, the ceiling creeps up by this share each second. It has also doubled after
#: `_PROBE_TIME`, by a term that is flat at first and then steep.
_CREEP_PER_SECOND = 0.003
_PROBE_TIME = 40
_PROBE_STEEPNESS = 4


@lru_cache(maxsize=256)
def expected_output(schema: type[BaseModel] | None) -> int:
    """The tokens that a reply is likely to have. Each part of a shared request is counted."""
    kinds = [field.annotation for field in schema.model_fields.values()] if schema else []
    parts = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel)]
    if parts and len(parts) == len(kinds):
        return sum(map(expected_output, parts))
    return OUTPUT_TOKENS * max(len(kinds) // 2, 1)


class _Burst(NamedTuple):
    """The requests between two pauses."""

    accepted: int
    began: float
    ended: float


class Pacer:
    """Spaces out the requests to one model.

    Until a 429, it applies only the user's limits. A 429 pauses all requests for the Retry-After.
    They then restart at the average rate that was accepted, and climb quickly to a ceiling a
    little under the rate that was refused. The ceiling rises slowly, in case the limit has risen.
    The limiter libraries have fixed rates, so they cannot do this.
    """

    def __init__(self, requests_per_minute: float | None, tokens_per_minute: float | None) -> None:
        self._request_gap = 60 / (requests_per_minute or math.inf)
        self._token_gap = 60 / (tokens_per_minute or math.inf)
        self._queue = asyncio.Lock()
        self._next = self._paused_until = -math.inf
        self._sent: deque[float] = deque(maxlen=_HISTORY)  # since the last pause
        self._refused = 0
        self._guessed_pause = _MIN_PAUSE
        self._start_rate = self._ceiling = math.inf
        self._last_burst = _Burst(0, 0.0, 0.0)  # the last in which anything got through
        self._doubling_time = 1.0

    async def turn(self, tokens: int) -> None:
        """Wait until a request of about `tokens` may go."""
        clock = asyncio.get_running_loop().time
        async with self._queue:
            while (wait := max(self._next, self._paused_until) - clock()) > _CLOCK_PRECISION:
                await asyncio.sleep(min(wait, _RECHECK_EVERY))
            now = clock()
            if self._refused:  # the pause is over, and what was in flight has been answered
                self._learn(now)
            self._sent.append(now)
            gap = max(self._request_gap, tokens * self._token_gap, 1 / self._rate(now))
            self._next = max(self._next, now - min(gap, _MAX_LATENESS)) + gap

    def refused(self, wait: float | None) -> None:
        """Hold all requests back after a 429. `wait` is its Retry-After."""
        if not self._refused and len(self._sent) > _SMALL_BURST:
            self._guessed_pause = _MIN_PAUSE
        self._refused += 1
        pause = self._guessed_pause if wait is None else max(wait, _MIN_PAUSE)
        until = asyncio.get_running_loop().time() + min(pause, LONGEST_WAIT)
        self._paused_until = max(self._paused_until, until)

    def _rate(self, now: float) -> float:
        elapsed = now - self._sent[0]
        doublings = min(elapsed / self._doubling_time, _MAX_DOUBLINGS)
        # Slow traffic takes longer to show that the limit has room.
        proven = min(elapsed, len(self._sent) / _RATE_REQUESTS)
        rise = _CREEP_PER_SECOND * proven + (proven / _PROBE_TIME) ** _PROBE_STEEPNESS
        return min(self._start_rate * math.pow(2, doublings), self._ceiling * (1 + rise))

    def _learn(self, now: float) -> None:
        sent, refused, rate = self._sent, self._refused, self._rate(self._sent[-1])
        self._sent, self._refused = deque(maxlen=_HISTORY), 0
        self._guessed_pause = min(2 * self._guessed_pause, _MAX_GUESSED_PAUSE)
        if len(sent) > refused:
            self._last_burst = _Burst(len(sent) - refused, sent[0], sent[-1])
        accepted, began, ended = self._last_burst
        if not accepted:
            return
        self._start_rate = max(accepted / (now - began), _MIN_RATE)
        self._doubling_time = max(
            (now - ended) * _DOUBLING_SHARE_OF_PAUSE, _MIN_DOUBLING_TIME, 2 / self._start_rate
        )
        if len(sent) > refused:
            span = min(ended - began, max(1, _RATE_REQUESTS / self._start_rate))
            if span >= _MIN_RATE_SECONDS and len(sent) > _SMALL_BURST:
                rate = min(rate, (sum(time > ended - span for time in sent) - refused) / span)
            self._ceiling = _CEILING_SHARE * max(rate, self._start_rate)


class PacedTransport(Transport):
    """Paces each model by itself, as providers set their limits by model."""

    rate_limit_retries = 20

    def __init__(self, requests_per_minute: float | None, tokens_per_minute: float | None) -> None:
        self._pacers: dict[str, Pacer] = defaultdict(
            lambda: Pacer(requests_per_minute, tokens_per_minute)
        )

    async def wait_turn(self, name: str, tokens: int) -> None:
        """Wait until the model or judge of this name may be asked."""
        await self._pacers[name].turn(tokens)

    def slow_down(self, name: str, wait: float | None) -> None:
        """Hear that the model of this name answered with a 429."""
        self._pacers[name].refused(wait)

    async def turn(self, model: Driver, request: Request) -> None:
        tokens = model.limit_tokens(request, expected_output(request.schema))
        await self.wait_turn(model.name, tokens)

    def refused(self, model: Driver, wait: float | None) -> None:
        self.slow_down(model.name, wait)

"""The pacer against simulated limits, on a clock that jumps instead of sleeping."""

import asyncio
import math

import pytest

from judgekit.runs.pacing import Pacer
from limits import bucket, fixed_window, sliding_window


class Jumping(asyncio.SelectorEventLoop):
    now = 0.0

    def __init__(self):
        super().__init__()
        self._selector.select = self.jump

    def jump(self, timeout):
        self.now += timeout
        return []

    def time(self):
        return self.now


HEADERS = {"exact": lambda wait: wait, "seconds": math.ceil, "none": lambda wait: None}


def simulate(admit, header, rows, pacer=None, latency=0.1):
    """Gives the seconds taken, the requests refused, and the most refusals that one row met."""
    refusals = [0] * rows

    async def worker(queue, pacer):
        loop = asyncio.get_running_loop()
        for row in queue:
            while True:
                await pacer.turn(100)
                await asyncio.sleep(0.01)
                wait = admit(loop.time())
                await asyncio.sleep(latency if wait is None else 0.01)
                if wait is None:
                    break
                refusals[row] += 1
                pacer.refused(asked := HEADERS[header](wait))
                await asyncio.sleep(min(0.25 * 2 ** refusals[row], 8) if asked is None else asked)

    async def main():
        queue, shared = iter(range(rows)), pacer or Pacer(None, None)
        await asyncio.gather(*(worker(queue, shared) for _ in range(32)))
        return asyncio.get_running_loop().time()

    with asyncio.Runner(loop_factory=Jumping) as runner:
        return runner.run(main()), sum(refusals), max(refusals)


LIMITS = [
    (bucket, 50, 5),
    (bucket, 50, 50),
    (bucket, 20, 20),
    (bucket, 100, 10),
    (bucket, 5, 300),
    (bucket, 1, 1),
    (fixed_window, 20, 1),
    (fixed_window, 50, 1),
    (fixed_window, 5, 60),
    (sliding_window, 40, 1),
    (sliding_window, 10, 10),
]


@pytest.mark.parametrize("header", HEADERS)
@pytest.mark.parametrize(("kind", "rate", "size"), LIMITS)
def test_an_untold_limit_is_found(kind, rate, size, header):
    rows = max(60 * rate, 1500)
    seconds, refused, most = simulate(kind(rate, size), header, rows)
    assert rows / seconds >= 0.8 * rate
    assert refused / (rows + refused) < 0.1
    assert most < 20


@pytest.mark.parametrize("limits", [(600, None), (None, 60_000)])
def test_the_users_limits_are_never_passed(limits):
    seconds, refused, _ = simulate(bucket(10, 2), "exact", 300, Pacer(*limits))
    assert (refused, seconds) == (0, pytest.approx(30, abs=0.5))


def test_one_stray_429_does_not_slow_a_run_for_long():
    waits = iter([1.0])
    seconds, *_ = simulate(lambda now: next(waits, None), "exact", 6000)
    assert seconds < 1.3 * simulate(lambda now: None, "exact", 6000)[0]

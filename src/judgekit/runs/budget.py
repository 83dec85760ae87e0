"""Keeping a run under its `max_cost`."""

import asyncio
from collections import Counter
from collections.abc import Iterable

from judgekit.core.usage import Usage


class Budget:
    """Admits a job only if it, and all those under way, would fit at the dearest price seen.

    A paid evaluator's jobs therefore run alone until one has cost something. The limit can be
    passed only by that job, or by jobs that are dearer than any before them.
    """

    def __init__(self, limit: float | None) -> None:
        self.limit = limit
        self.spent = 0.0
        self.reason = ""
        self._dearest: dict[str, float] = {}
        self._open: Counter[str] = Counter()
        self._done: Counter[str] = Counter()
        self._settled = asyncio.Event()
        self._closed = False

    async def admit(self, evaluator: str, paid: bool) -> bool:
        """Wait for room. False once there will never be any.

        If it is not known to be `paid`, each free job lets one more run at a time.
        """
        if self.limit is None:
            return True
        while not self._closed:
            held = sum(self._dearest.get(e, 0) * n for e, n in self._open.items())
            wanted = self.spent + held + self._dearest.get(evaluator, 0)
            room = 1 if paid else 1 + self._done[evaluator]
            priced = self._dearest.get(evaluator) or self._open[evaluator] < room
            if priced and wanted <= self.limit:
                self._open[evaluator] += 1
                return True
            if not self._open.total():
                self.exhausted()
                break
            self._settled.clear()
            await self._settled.wait()
        return False

    def settle(self, evaluator: str, usage: Iterable[Usage]) -> None:
        """Count what an admitted job cost."""
        if self.limit is None:
            return
        costs = [part.cost for part in usage]
        cost = sum(filter(None, costs))
        if None in costs:
            self.reason = "a reply's cost is unknown, so the maximum cost cannot be kept."
            self._closed = True
        self.spent += cost
        self._dearest[evaluator] = max(cost, self._dearest.get(evaluator, 0))
        self._open[evaluator] -= 1
        self._done[evaluator] += 1
        self._settled.set()

    def exhausted(self) -> str:
        """Say that the money is gone."""
        self.reason = (
            f"the maximum cost of ${self.limit:g} was reached (${self.spent:.4g} spent). Run it "
            "again with the same log to spend up to that much more."
        )
        return self.reason

    def close(self) -> None:
        """Admit nothing more."""
        self._closed = True
        self._settled.set()

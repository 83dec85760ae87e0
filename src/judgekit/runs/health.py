"""When a run gives up: a model is down, or it never writes a reply that can be read."""

import logging
import time
from collections import Counter
from collections.abc import Mapping

from judgekit.core.errors import JudgeUnavailable
from judgekit.runs.steps import Step
from judgekit.runs.work import Part
from judgekit.storage.store import Store

#: After this many outages in a row, a model is taken to be down.
MAX_OUTAGES = 100
#: Timeouts are slow, so this many are enough once they have gone on for `MAX_OUTAGE_SECONDS`.
MAX_SLOW_OUTAGES = 10
MAX_OUTAGE_SECONDS = 600
#: After this many unreadable replies and no readable one, a model is taken to be unfit.
MAX_UNREADABLE = 20

logger = logging.getLogger("judgekit")


class Health:
    """Watches a run's results.

    Attributes:
        down: The error to raise, once a model has been down for too long.
        unfit: The reason to stop, once a model has only ever given unreadable replies.
    """

    def __init__(self, store: Store) -> None:
        self.down: JudgeUnavailable | None = None
        self.unfit: str | None = None
        self._store = store
        self._outages: Counter[str] = Counter()
        self._down_since: dict[str, float] = {}
        self._announced: set[str] = set()
        self._unreadable: Counter[Step] = Counter()

    def note_outages(self, outages: Mapping[str, str | None], *, failed: bool) -> None:
        """Count a job's outages by model. One that a jury could do without is only announced."""
        for model, message in outages.items():
            if message is None:
                self._outages.pop(model, None)
                self._down_since.pop(model, None)
                continue
            if model not in self._announced:
                self._announced.add(model)
                logger.warning("The run goes on for now, after an outage: %s", message)
            if not failed:
                continue
            self._outages[model] += 1
            count, now = self._outages[model], time.monotonic()
            lasting = now - self._down_since.setdefault(model, now) >= MAX_OUTAGE_SECONDS
            if count >= (MAX_SLOW_OUTAGES if lasting else MAX_OUTAGES) and not self.down:
                self.down = JudgeUnavailable(
                    f"{model} had {count} outages in a row. The last: {message}"
                )

    def note_reply(self, step: Step, part: Part) -> None:
        """Count a step's unreadable replies. One readable reply, also in the log, is enough."""
        if not (part.unreadable and part.usage):
            return
        self._unreadable[step] += 1
        if self._unreadable[step] != MAX_UNREADABLE:
            return
        if not self._store.has_verdict_from(step.fingerprint, part.usage):
            self.unfit = (
                f"{step.name} got {MAX_UNREADABLE} replies that could not be read, and no valid "
                f"one. The last: {part.body['error']['message']}"
            )

"""The stage that generates: models and functions answer the rows of a test set."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from judgekit.core.usage import Usage
from judgekit.runs.budget import Budget
from judgekit.runs.options import Settings
from judgekit.runs.run import Run
from judgekit.runs.steps import Step
from judgekit.runs.work import Job
from judgekit.storage.log import Log
from judgekit.storage.store import NOT_STARTED, add_usage, digest, encode

#: Takes the place of an answer in a dry run, where none is written.
STAND_IN = "word " * 80


class Brief(NamedTuple):
    """A step, and what it is `given`, which must be data that JSON can hold."""

    step: Step
    given: Any


class Generated(NamedTuple):
    """What a step returned for a brief, or else the `error` and its `error_type`."""

    entry: Any
    error: str | None
    error_type: str
    usage: dict[str, Usage]


class GeneratingRun(Run):
    """Gets an answer for each brief. A log holds the answers, but no line for the briefs."""

    label, unit = "Generating", "answers"

    def __init__(
        self, briefs: Sequence[Brief], log: Log, settings: Settings, budget: Budget
    ) -> None:
        steps = list(dict.fromkeys(brief.step for brief in briefs))
        super().__init__(steps, len(briefs), 1, log, settings, budget)
        self._briefs = [(steps.index(step), encode(given)) for step, given in briefs]

    def jobs(self) -> Iterator[Job]:
        copies: Counter[tuple[int, bytes]] = Counter()
        for position, (index, given) in enumerate(self._briefs, 1):
            copies[index, given] += 1
            copy = str(copies[index, given])
            yield Job(position, {index: f"{digest(given)}.{copy}"}, json.loads(given), copy)

    def results(self) -> Iterator[Generated]:
        """What there is for each brief, in order."""
        for job in self.jobs():
            result = self.result(job, *job.keys) or NOT_STARTED
            error, usage = result.get("error", {}), add_usage({}, result["usage"])
            yield Generated(
                result.get("verdict"), error.get("message"), error.get("type", ""), usage
            )

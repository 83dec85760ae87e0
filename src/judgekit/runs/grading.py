"""The stage that grades: evaluators judge the rows in the store."""

from collections.abc import Iterator, Sequence
from typing import Any

from judgekit.core.evaluator import Evaluator
from judgekit.evaluators.personal_data import FOUND
from judgekit.models.judge import ChatJudge
from judgekit.reports.report import Report
from judgekit.runs.budget import Budget
from judgekit.runs.identity import code_hash
from judgekit.runs.options import Settings
from judgekit.runs.run import Run
from judgekit.runs.steps import Grade
from judgekit.runs.work import Job
from judgekit.storage.info import RunInfo
from judgekit.storage.log import Log

_SHARED_REQUESTS = "A shared request counts under its first evaluator, but its cost is split."


class GradingRun(Run):
    """The judgements that `info` describes, over the rows in the log's store."""

    label, unit = "Judging", "judgements"

    def __init__(
        self,
        evaluators: Sequence[Evaluator[Any]],
        info: RunInfo,
        log: Log,
        settings: Settings,
        budget: Budget,
    ) -> None:
        steps = list(map(Grade, evaluators, info.evaluators, map(code_hash, evaluators)))
        super().__init__(steps, info.rows, info.repeats, log, settings, budget)
        self.info = info
        # Only steps that ask a chat model can share a request, and so a job.
        sharing = [
            index
            for index, step in enumerate(steps)
            if settings.together and any(isinstance(asked, ChatJudge) for asked in step.asks)
        ]
        alone = [[index] for index in range(len(steps)) if index not in sharing]
        self._groups = sorted([*alone, sharing] if sharing else alone)

    def begin(self) -> None:
        if any(len(group) > 1 for group in self._groups):
            self.info.notes.append(_SHARED_REQUESTS)
        self.log.begin(self.info)

    def jobs(self) -> Iterator[Job]:
        for row in self.store.rows(self.info.rows):
            given = row["sample"]
            if given and "found" in row:
                given = given | {FOUND: row["found"]}
            for group in () if row["error"] else self._groups:
                keys = {index: self.info.evaluators[index].key_of(row) for index in group}
                copy = row["key"].partition(".")[2]
                for repeat in range(self.info.repeats):
                    yield Job(row["position"], keys, given, copy, repeat)

    def report(self) -> Report:
        """The results so far."""
        return Report(self.store, self.info, self.stopped)

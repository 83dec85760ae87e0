"""The stage that grades: evaluators judge the rows in the store."""

from collections.abc import Iterator, Sequence
from typing import Any

from judgekit.core.evaluator import Evaluator
from judgekit.models.judge import ChatJudge
from judgekit.reports.report import Report
from judgekit.runs.budget import Budget
from judgekit.runs.executor import Job
from judgekit.runs.options import Settings
from judgekit.runs.run import Run
from judgekit.runs.steps import Grade
from judgekit.storage.info import RunInfo
from judgekit.storage.log import Contents, Log

SHARED_REQUESTS = "A shared request counts under its first evaluator, but its cost is split."


class GradingRun(Run):
    """The judgements that `info` describes, over the rows in `contents.store`."""

    label, unit = "Judging", "judgements"

    def __init__(
        self,
        evaluators: Sequence[Evaluator[Any]],
        info: RunInfo,
        contents: Contents,
        log: Log | None,
        settings: Settings,
        budget: Budget,
    ) -> None:
        pairs = zip(evaluators, info.evaluators, strict=True)
        steps = [Grade(evaluator, described.fingerprint) for evaluator, described in pairs]
        super().__init__(steps, contents, log, settings, budget)
        self.info = info

    @property
    def total(self) -> int:
        return self.info.rows * len(self.steps) * self.info.repeats

    @property
    def shares_requests(self) -> bool:
        """Whether `together` puts several evaluators into one job."""
        return any(len(group) > 1 for group in self._groups())

    def pending(self) -> Iterator[Job]:
        store, groups = self.contents.store, self._groups()
        for row in store.rows(self.info.rows):
            if row["error"]:
                continue
            for group in groups:
                keys = {index: self.info.evaluators[index].key_of(row) for index in group}
                for repeat in range(self.info.repeats):
                    left = {
                        index: key
                        for index, key in keys.items()
                        if not store.is_judged(key, self.steps[index].fingerprint, repeat)
                    }
                    if left:
                        yield Job(left, repeat, row["sample"])

    def report(self) -> Report:
        """The results so far."""
        return Report(self.contents.store, self.info, self.stopped)

    def _groups(self) -> list[list[int]]:
        """The steps that go into one job. Only those that ask a chat model can share a request."""
        sharing = [
            index
            for index, step in enumerate(self.steps)
            if self.settings.together and any(isinstance(a, ChatJudge) for a in step.asks)
        ]
        alone = [[index] for index in range(len(self.steps)) if index not in sharing]
        return sorted([*alone, sharing] if sharing else alone)

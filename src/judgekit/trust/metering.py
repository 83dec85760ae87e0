"""All the requests of one `align`, under one log and one budget."""

from collections.abc import Mapping, Sequence

from judgekit.core.errors import InputError, JudgeError
from judgekit.core.loop import run_sync
from judgekit.core.row import Row
from judgekit.core.usage import Usage
from judgekit.reports.record import Record
from judgekit.runs.budget import tokens_of
from judgekit.runs.forecast import Forecast, forecast
from judgekit.runs.generating import Brief, Generated
from judgekit.runs.identity import fingerprint
from judgekit.runs.run import Run
from judgekit.runs.workspace import Workspace
from judgekit.trust.judging import by_judge, plan
from judgekit.trust.marks import Labels
from judgekit.trust.wording import Wording

#: Money is kept back for this many times what the rest is expected to cost.
_MARGIN = 1.25


class OutOfMoney(Exception):
    """A step was left out, because too little of the budget would be left for the final test."""


class Meter:
    """Judges and writes, and keeps back enough of the budget to judge the `testing` rows.

    Attributes:
        usage: What everything so far took. Results that a log already had are counted too.
    """

    def __init__(
        self, workspace: Workspace, labels: Labels, original: Wording, testing: Sequence[Row]
    ) -> None:
        self._workspace, self._labels = workspace, labels
        self._original, self._testing = original, testing
        self._limit = workspace.settings.max_cost
        self._records: dict[tuple[str, int], list[Record]] = {}
        #: Dollars for each forecast token, once the judge has been paid for something.
        self._rate: float | None = None
        self.usage = Usage()

    def check_budget(self, rows: Sequence[Row]) -> None:
        """Raise `InputError` if the budget would not even pay for the original on `rows`."""
        if self._limit and (cost := self._expected({"": self._original}, rows)) > self._limit:
            raise InputError(
                f"judging the labelled rows once will cost about ${cost:.2g}, which is over the "
                f"maximum cost of ${self._limit:g}. --dry-run (dry_run=True) shows the whole cost"
            )

    def judge(self, wording: Wording, rows: Sequence[Row], *, optional: bool) -> list[Record]:
        """One version's records. An `optional` step may raise `OutOfMoney`."""
        key = fingerprint(wording.evaluator()), id(rows)
        if key not in self._records:
            versions = {wording.original.name: wording}
            if optional and self._limit:
                self._keep_back(wording, self._expected(versions, rows))
            (self._records[key],) = self._judged(versions, rows).values()
        records = self._records[key]
        if not optional and all(record.error for record in records):
            raise JudgeError(f"the judge gave no verdict. The first error: {records[0].error}")
        return records

    def write(self, briefs: Sequence[Brief], best: Wording) -> list[Generated]:
        """The writer's reply to each brief. It may raise `OutOfMoney`."""
        if self._limit:
            self._keep_back(best, self.forecast_writing(briefs).total.cost or 0)
        run = self._workspace.plan_answers(briefs)
        self._carry_out(run)
        written = list(run.results())
        self.usage = sum((u for reply in written for u in reply.usage.values()), self.usage)
        return written

    def test(self, best: Wording) -> tuple[list[Record], list[Record]]:
        """The records of the original and of `best` on the rows that were set aside."""
        records = self._judged(self._finalists(best), self._testing)
        return records["before"], records.get("after", records["before"])

    def unjudged(self, rows: Sequence[Row]) -> list[Record]:
        """A record for each row, with no request. A dry run shows them in place of mistakes."""
        judges = {"": self._original.evaluator()}
        return list(plan(self._workspace, rows, judges, self._labels).report())

    def forecast_judging(self, versions: Mapping[str, Wording], rows: Sequence[Row]) -> Forecast:
        """What is left to pay for, to have `rows` judged by each version."""
        judges = {name: wording.evaluator() for name, wording in versions.items()}
        return run_sync(forecast(plan(self._workspace, rows, judges, self._labels)))

    def forecast_writing(self, briefs: Sequence[Brief]) -> Forecast:
        """What is left to pay for, to have `briefs` answered."""
        return run_sync(forecast(self._workspace.plan_answers(briefs)))

    def _finalists(self, best: Wording) -> dict[str, Wording]:
        return {"before": self._original} | ({} if best is self._original else {"after": best})

    def _keep_back(self, finalist: Wording, cost: float) -> None:
        assert self._limit is not None
        cost += self._expected(self._finalists(finalist), self._testing)
        if self._workspace.budget.spent + _MARGIN * cost > self._limit:
            raise OutOfMoney

    def _expected(self, versions: Mapping[str, Wording], rows: Sequence[Row]) -> float:
        usages = [self.forecast_judging({n: w}, rows).total for n, w in versions.items()]
        if self._rate is None:
            return sum(usage.cost or 0 for usage in usages)
        return self._rate * sum(map(tokens_of, usages))

    def _judged(
        self, versions: Mapping[str, Wording], rows: Sequence[Row]
    ) -> dict[str, list[Record]]:
        judges = {name: wording.evaluator() for name, wording in versions.items()}
        run = plan(self._workspace, rows, judges, self._labels)
        tokens = tokens_of(run_sync(forecast(run)).total) if self._limit else 0
        before = self._workspace.budget.spent
        self._carry_out(run)
        if tokens and self._workspace.budget.spent > before:
            self._rate = max(self._rate or 0, (self._workspace.budget.spent - before) / tokens)
        report = run.report()
        self.usage += report.usage
        return by_judge(report)

    def _carry_out(self, run: Run) -> None:
        run_sync(self._workspace.carry_out(run))
        if run.failure:
            raise run.failure
        if run.stopped:
            raise JudgeError(f"align stopped before its test, and wrote no file: {run.stopped}")

"""One command: its log, its budget, and the runs that share them."""

import logging
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.loop import call, run_sync
from judgekit.core.rounds import Asked
from judgekit.core.row import Row
from judgekit.models.cache import caching
from judgekit.reports.report import Report
from judgekit.runs.budget import Budget
from judgekit.runs.forecast import Forecast, forecast
from judgekit.runs.generating import Brief, Generated, GeneratingRun
from judgekit.runs.grading import GradingRun
from judgekit.runs.identity import describe
from judgekit.runs.options import PathLike, Settings
from judgekit.runs.progress import progress_bar
from judgekit.runs.run import Run
from judgekit.runs.steps import chat_model_of, is_function
from judgekit.storage.info import RunInfo
from judgekit.storage.log import Log

#: From this many judgements on, a run with no log is told that it cannot resume.
_LONG_RUN = 1000

logger = logging.getLogger("judgekit")


class Workspace:
    """Runs evaluators or requests over rows, with a log, a cache, a budget and a progress bar.

    To judge, `grade` what `plan` returns. To have anything else asked, give `generate` a brief
    for each row. In a `dry_run` no log is made or changed, and `forecast` stands in for `grade`.

    When an error or Ctrl-C stops a stage, no more is spent. The error is held back until
    `deliver`, so that what was paid for reaches the report.
    """

    def __init__(self, settings: Settings, *, dry_run: bool = False) -> None:
        self.settings, self.dry_run = settings, dry_run
        self.budget = Budget(settings.max_cost)
        if settings.engine == "batch" and not settings.log and not dry_run:
            raise InputError(
                "the batch engine needs --log FILE (log=...), to keep the batches' ids"
            )
        if settings.ray_address and settings.engine != "ray":
            raise InputError("--ray-address needs --engine ray")
        if settings.cache:
            with caching(settings.cache):  # refuses an unusable folder before any request
                pass
        path = Path(settings.log).expanduser() if settings.log else None
        self._new_log = path if path and not path.exists() else None
        self._log = Log(None if dry_run and self._new_log else path, writing=not dry_run)
        self._is_resumed = self._log.store.has_results or bool(self._log.store.answers)
        self._runs: list[Run] = []
        self._notes: list[str] = []
        self._expected = Forecast(0, {})
        self._has_answers = False
        self._stopped: str | None = None
        self._failure: BaseException | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        finished = all(not (run.left or run.has_errors or run.stopped) for run in self._runs)
        self._log.close(finished=finished and bool(self._runs) and not error)
        if self._new_log and not self._runs and not self.dry_run:  # the input was refused
            self._new_log.unlink(missing_ok=True)

    def plan(
        self, rows: Iterable[Row], evaluators: Sequence[Evaluator[Any]], **about: Any
    ) -> GradingRun:
        """Take in all the rows, before anything is paid for. `about` are fields of `RunInfo`."""
        info = RunInfo(
            evaluators=describe(evaluators),
            rows=self._log.store.set_rows(rows),
            started=datetime.now(UTC).isoformat(timespec="seconds"),
            judgekit=version("judgekit"),
            **{"repeats": self.settings.repeats, **about},
        )
        if not info.rows:
            raise InputError(f"{info.source} has no rows")
        info.inputs = [os.path.realpath(path) for path in info.inputs]
        run = GradingRun(evaluators, info, self._log, self.settings, self.budget)
        self.expect(asked for step in run.steps for asked in (*step.asks, *step.functions))
        return run

    def plan_answers(self, briefs: Sequence[Brief]) -> GeneratingRun:
        """The run that generates an answer to each brief."""
        run = GeneratingRun(briefs, self._log, self.settings, self.budget)
        self.expect(asked for step in run.steps for asked in (*step.asks, *step.functions))
        return run

    def expect(self, who: Iterable[Asked]) -> None:
        """Check that a maximum cost can be kept, and say what becomes of users' functions."""
        for asked in who:
            model = chat_model_of(asked) if self.settings.max_cost else None
            if model and model.usage(1, 1).cost is None and not model.reports_cost:
                raise InputError(
                    f"the price of {model.name} is unknown, so a maximum cost cannot be kept. "
                    "Give the model price=(input, output), in dollars for a million tokens."
                )
            if is_function(asked) and self._is_resumed:
                self._announce(asked.name, getattr(asked, "version", None))

    def generate(self, briefs: Sequence[Brief]) -> list[Generated]:
        """Get an answer to each brief. A dry run gets only those that are in the log."""
        run = self.plan_answers(briefs)
        if self.dry_run:
            self._expected += replace(run_sync(forecast(run)), judgements=0)
        else:
            run.stopped = self._stopped
            self._hold_failure(run)
        results = list(run.results())
        self._has_answers |= any(result.error is None or result.usage for result in results)
        if self._failure and not self._has_answers:
            raise self._failure
        return results

    def grade(self, run: GradingRun) -> Report:
        """Judge what is missing. Grading by built-in code goes on even after an early stop."""
        if any(step.asks or step.functions for step in run.steps):
            run.stopped = self._stopped
        self._hold_failure(run)
        run.stopped = self._stopped
        return run.report()

    async def forecast(self, run: Run) -> Forecast:
        """End a dry run: what generating and grading would use."""
        return replace(self._expected + await forecast(run), notes=tuple(self._notes))

    def deliver(self, report: Report, exports: Sequence[PathLike] = ()) -> None:
        """Write the exports, and then raise what stopped the run, with `report` attached."""
        if self._failure is None or is_worth_keeping(report):
            for path in exports:
                report.export(path)
        if self._failure is not None:
            vars(self._failure)["report"] = report
            raise self._failure

    async def execute(self, run: GradingRun) -> Report:
        """Judge what is missing, and raise at once what stops that."""
        await self.carry_out(run)
        self.deliver(report := run.report())
        return report

    async def carry_out(self, run: Run) -> None:
        """Have the chosen engine do what is left of `run`, which records why it stopped."""
        self._runs.append(run)
        await call(run.begin)
        await run.prepare()
        if self._is_resumed and run.left < run.total:
            counts = f"{run.left:,} of {run.total:,} {run.unit}"
            logger.info("Resuming %s: %s are left to do.", self.settings.log, counts)
        if not self.settings.log and run.left >= _LONG_RUN and any(s.asks for s in run.steps):
            logger.info("There is no --log, so an interrupted run would start over.")
        if self.settings.engine != "batch" and any(
            batch["state"] == "submitted" for batch in self._log.batches.values()
        ):
            logger.warning("This log has provider batches that only --engine batch collects.")
        if run.left and not run.stopped:
            with progress_bar(run.label, run.left, self.settings.progress) as run.advance:
                await import_module(f"judgekit.runs.engines.{self.settings.engine}").execute(run)
            if run.stopped and not run.failure:
                logger.warning("Stopped early: %s", run.stopped)
        self._stopped, self._failure = self._stopped or run.stopped, self._failure or run.failure

    def _hold_failure(self, run: Run) -> None:
        try:
            run_sync(self.carry_out(run))
        except KeyboardInterrupt as interrupt:
            run.stopped = self._stopped = self._stopped or "it was interrupted."
            self._failure = self._failure or interrupt

    def _announce(self, name: str, label: object) -> None:
        if label is not None:
            note = f"The logged results of {name} are reused, as long as its version is {label!r}."
        elif self._log.is_unfinished:
            note = (
                f"The last run did not finish, or had errors, so the results that {name} gave in "
                "it are reused. If its code has changed since, give it a version."
            )
        else:
            note = f"{name} runs again, as it has no version by which to reuse its results."
        if note not in self._notes:
            self._notes.append(note)
            if not self.dry_run:  # whose forecast says so
                logger.log(logging.WARNING if label is None else logging.INFO, "%s", note)


def is_worth_keeping(report: Report) -> bool:
    """Whether a run that failed has a verdict, or answers that were paid for."""
    return any(report.info.candidates.values()) or has_verdicts(report)


def has_verdicts(report: Report) -> bool:
    """Whether anything was judged."""
    return any(record.status != "error" for record in report)

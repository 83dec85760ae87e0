"""A test run's `assert_passes` calls as one run, with a row for each call."""

import json
from collections import Counter, defaultdict
from collections.abc import Generator, Iterator, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pytest

from judgekit import testing
from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.row import Row
from judgekit.core.sample import Sample, stored
from judgekit.core.verdict import Verdict
from judgekit.reports.report import Report
from judgekit.reports.terminal import as_text, report_view
from judgekit.runs.identity import describe
from judgekit.runs.inputs import check_exports, files_of
from judgekit.runs.work import error_body
from judgekit.storage.info import EvaluatorInfo, RunInfo
from judgekit.storage.log import Log
from judgekit.storage.store import Json, digest, encode


class Gatherer:
    """Puts each call on its test's report, as JSON, which is how it leaves a worker of xdist."""

    def __init__(self) -> None:
        self._calls: list[str] = []

    def pytest_runtest_logstart(self) -> None:
        testing._observer = self._observe

    def pytest_runtest_logfinish(self) -> None:
        testing._observer = None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        vars(report)["judgekit_calls"], self._calls = self._calls, []
        return report

    def _observe(
        self, sample: Sample, outcomes: Sequence[tuple[Evaluator[Any], Verdict | Exception]]
    ) -> None:
        entries = describe([evaluator for evaluator, _ in outcomes])
        results = [_result(entry, each) for entry, (_, each) in zip(entries, outcomes, strict=True)]
        call = {"sample": stored(sample), "evaluators": entries, "results": results}
        self._calls.append(encode(call).decode())


def _result(entry: EvaluatorInfo, outcome: Verdict | Exception) -> Json:
    body = {"verdict": outcome} if isinstance(outcome, Verdict) else error_body(outcome)
    usage, models = getattr(outcome, "usage", None), ", ".join(entry.models)
    return body | {"usage": {models: usage} if usage and models else {}}


class Writer:
    """Writes the log and the exports when the tests end. A bad path is refused at the start."""

    def __init__(self, log: str | None, exports: Sequence[str]) -> None:
        self._calls: list[tuple[str, Json]] = []
        self._lines: list[str] = []
        self._started = datetime.now(UTC).isoformat(timespec="seconds")
        self._exports = [Path(path).expanduser().absolute() for path in exports]  # tests may chdir
        try:
            check_exports(exports, files_of(log))
            self._log = Log(Path(log).expanduser() if log else None, writing=True)
        except InputError as error:
            raise pytest.UsageError(f"judgekit: {error}") from None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        calls = getattr(report, "judgekit_calls", ())
        self._calls += ((report.nodeid, json.loads(call)) for call in calls)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if not self._calls:
            self._lines.append("No test called assert_passes, so nothing was written.")
            return
        stopped = bool(session.shouldfail) or session.exitstatus == pytest.ExitCode.INTERRUPTED
        report = self._report(stopped)
        self._log.close(finished=not stopped)
        self._lines.append(as_text(report_view(report, rows=0)))
        for path in self._exports:
            report.export(path)
            self._lines.append(f"Wrote {path}.")

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        terminalreporter.section("judgekit")
        terminalreporter.line("\n".join(self._lines))

    def pytest_unconfigure(self) -> None:
        self._log.close()

    def _report(self, stopped: bool) -> Report:
        self._calls.sort(key=lambda call: call[0])  # workers finish in any order
        store, evaluators = self._log.store, self._evaluators()
        names = [[entry["name"] for entry in call["evaluators"]] for _, call in self._calls]
        info = RunInfo(
            source="pytest",
            started=self._started,
            judgekit=version("judgekit"),
            rows=store.set_rows(self._rows()),
            evaluators=list(evaluators.values()),
            row_evaluators=names,
            stopped="pytest did not run every test." if stopped else None,
        )
        self._log.begin(info)
        for position, (_, call) in enumerate(self._calls, 1):
            for name, result in zip(names[position - 1], call["results"], strict=True):
                key, by = evaluators[name].key_of(store.row(position)), evaluators[name].fingerprint
                line = encode({"type": "result", "row": key, "evaluator": by, "repeat": 0} | result)
                store.add_result((key, by, 0), line)
                self._log.write([line])
        return Report(store, info)

    def _rows(self) -> Iterator[Row]:
        """A row's id is its test's, with a number from the test's second call on."""
        times: Counter[str] = Counter()
        for test, call in self._calls:
            times[test] += 1
            row_id = test if times[test] == 1 else f"{test} #{times[test]}"
            yield Row("test", Sample(**call["sample"]), id=row_id)

    def _evaluators(self) -> dict[str, EvaluatorInfo]:
        """One entry for each name. Tests may give one name different settings."""
        variants: dict[str, dict[str, Json]] = defaultdict(dict)
        for entry in (entry for _, call in self._calls for entry in call["evaluators"]):
            variants[entry["name"]][entry["fingerprint"]] = entry
        return {name: _merged(each) for name, each in sorted(variants.items())}


def _merged(variants: dict[str, Json]) -> EvaluatorInfo:
    """What the entries have in common, under a fingerprint that covers them all."""
    first, *others = entries = [EvaluatorInfo(**entry) for entry in variants.values()]
    if not others:
        return first
    return EvaluatorInfo(
        name=first.name,
        kind=first.kind,
        fingerprint=digest(encode(sorted(variants)))[: len(first.fingerprint)],
        models=sorted({model for entry in entries for model in entry.models}),
        secret_checks=sorted({name for entry in entries for name in entry.secret_checks}),
    )

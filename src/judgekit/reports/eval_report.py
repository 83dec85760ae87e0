"""The report of an eval, also from a record in OpenAI Evals' format."""

from pathlib import Path

from judgekit.core.errors import InputError
from judgekit.reports.gate import Gate, run_gate
from judgekit.reports.report import Report
from judgekit.reports.results import MOST_GROUPS
from judgekit.storage.events import UNSCORED, text
from judgekit.storage.info import RunInfo
from judgekit.storage.record import read_record
from judgekit.storage.store import Json, Store


class EvalReport(Report):
    """The `Report` of an eval or of an eval set.

    Attributes:
        final_reports: Each eval's own figures, by its name.
        records: The path of each eval's record, by its name.
        skipped: For each eval of a set that was not run, the reason.
        unscored: The names of the evals that have no score by which to fail a sample.
    """

    def __init__(self, store: Store, info: RunInfo, stopped: str | None = None) -> None:
        super().__init__(store, info, stopped)
        self.final_reports: dict[str, Json] = {}
        self.records: dict[str, Path] = {}
        self.skipped: list[str] = []
        self.unscored: list[str] = []

    @property
    def final_report(self) -> Json:
        """The figures of a run of one eval, such as `accuracy`."""
        if len(self.final_reports) != 1:
            raise InputError("this is an eval set: use final_reports[NAME]")
        return next(iter(self.final_reports.values()))

    def check(self, fail_under: float) -> Gate:
        """As for any report, but each eval of a set must have run, and must reach the minimum."""
        is_set = 1 < len(self.records) <= MOST_GROUPS
        missing, low = run_gate(self, fail_under, by="eval_name" if is_set else None)
        missing += (f"Skipped {problem}" for problem in self.skipped)
        if fail_under and self.unscored and not missing:
            name = self.unscored[0]
            raise InputError(f"--fail-under cannot be checked, as {name} has no scores.")
        return Gate(missing, low)


def add_final_report(report: EvalReport, name: str, final_report: Json, record: Path) -> None:
    """Add one eval's figures and the path of its record."""
    report.final_reports[name], report.records[name] = final_report, record
    figures = ", ".join(
        f"{key} {value:.4g}" if isinstance(value, float) else f"{key} {text(value)}"
        for key, value in final_report.items()
        if not str(key).startswith("usage_") and value is not None
    )
    report.info.notes.append(f"Final report of {name}: {figures or 'none'}")


def report_of_record(path: Path, spec: Json) -> EvalReport:
    """The report of a record, ours or one of OpenAI Evals, that starts with `spec`."""
    store, info, final, scored = read_record(path, spec)
    unfinished = (
        "the log has no final report, so its run did not finish." if final is None else None
    )
    report, name = EvalReport(store, info, unfinished), str(spec["eval_name"])
    report.list_failures = True
    if not scored:
        report.unscored.append(name)
        info.notes.append(f"{name} {UNSCORED}")
    add_final_report(report, name, final or {}, path)
    return report

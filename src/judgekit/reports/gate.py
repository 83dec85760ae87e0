"""Whether a run or a comparison may pass a build. The command line and Python share this rule."""

from typing import NamedTuple

from judgekit.core.errors import InputError, JudgeError
from judgekit.reports.changes import Changes
from judgekit.reports.results import Results
from judgekit.reports.wording import count, label


class Gate(NamedTuple):
    """The sentences that say which rows have no verdict, and where the quality is too low."""

    missing: list[str]
    low: list[str]

    @property
    def status(self) -> int:
        """The exit status. Missing rows come first, as a figure without them is not the figure."""
        return 3 if self.missing else 1 if self.low else 0

    def enforce(self) -> None:
        """Raise `JudgeError` for missing verdicts, or else `AssertionError` for low quality."""
        if self.status:
            raise (JudgeError if self.missing else AssertionError)(
                " ".join(self.missing + self.low)
            )


def run_gate(results: Results, fail_under: float, by: str | None = None) -> Gate:
    """Every row needs a verdict, and every pass rate, also for each value of `by`, the minimum."""
    if not 0 <= fail_under <= 1:
        raise InputError(f"fail_under must be a share from 0 to 1, such as 0.9, not {fail_under!r}")
    summaries = results.summaries()
    missing = [f"The run stopped early: {results.stopped}"] if results.stopped else []
    missing += (
        f"{label(s)}: {count(s.errors, 'row')} got no verdict." for s in summaries if s.errors
    )
    low = [
        f"{s.group or label(s)}: the pass rate, {s.pass_rate}, is under {fail_under:.1%}."
        for s in summaries + (results.summaries(by) if by else [])
        if s.pass_rate and s.pass_rate.value < fail_under
    ]
    return Gate(missing, low)


def comparison_gate(changes: Changes, max_regressions: int | None, fail_if_worse: bool) -> Gate:
    """Every row and evaluator of the earlier run needs a verdict in both runs."""
    low = [
        f"{change.evaluator} is clearly worse."
        for change in changes.changes.values()
        if fail_if_worse and change.difference and change.difference.high < 0
    ]
    if max_regressions is not None and (worse := int(changes.regressions)) > max_regressions:
        low.append(f"{count(worse, 'row')} got worse, and the limit is {max_regressions:,}.")
    return Gate([f"The comparison is incomplete: {gap}." for gap in changes.gaps], low)

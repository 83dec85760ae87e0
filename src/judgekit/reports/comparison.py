"""A comparison of runs, with the methods that show and export it."""

import os
from pathlib import Path

from judgekit.core.errors import InputError
from judgekit.reports.changes import Changes
from judgekit.reports.gate import comparison_gate
from judgekit.reports.markdown import comparison_markdown
from judgekit.reports.target import check_target, replacing


class Comparison(Changes):
    """What changed between runs. `comparison[name]` is the `Change` of one evaluator.

    Attributes:
        changes: A `Change` for each evaluator that the last two runs share.
        paired_by: How their rows were paired: by `"id"`, `"input"`, `"position"` or a column.
        measure: `"pass rate"`, or `"agreement"` if the runs have labels. Agreement is balanced
            accuracy, as in `agree`.
        runs: The name of each run, the oldest first.
        history: With more than two runs, each evaluator's figure in every run.
        notes: What was left out, and how labels were read.
        themes: For each theme that `themes` has added to the runs, its failed rows before and
            after.
        gaps: What the later run lacks, and where there are errors. With any, `gate` raises.
        regressions: The number of rows that got worse under at least one evaluator. Comparing it
            with a limit raises `JudgeError` if the answer depends on the rows in the gaps.

    Example:
        ```python
        comparison = compare("main.jsonl", "branch.jsonl")
        comparison.export("changes.html")
        comparison.gate(max_regressions=0)
        ```
    """

    def gate(self, *, max_regressions: int | None = None, fail_if_worse: bool = False) -> None:
        """Fail a test or a build by the rule of `judgekit compare`. Give either limit, or both.

        Args:
            max_regressions: The most rows that may get worse.
            fail_if_worse: Whether to fail when the whole interval of a change is below zero.

        Raises:
            AssertionError: The later run is worse than that.
            JudgeError: It lacks a row or an evaluator of the earlier run, or a pair has an error.
            InputError: No limit is given.
        """
        if max_regressions is None and not fail_if_worse:
            raise InputError("give max_regressions=N, fail_if_worse=True, or both")
        comparison_gate(self, max_regressions, fail_if_worse).enforce()

    def export(self, path: str | os.PathLike[str]) -> None:
        """Write the figures and the changed rows to a file.

        Args:
            path: A name that ends in .html for an offline page, or in .md for a short summary.

        Raises:
            InputError: The file cannot be written, or it is a run log.
        """
        from judgekit.reports.html import write_comparison_page  # Jinja is slow to import

        check_export(path)
        with replacing(Path(path).expanduser()) as file:
            if Path(path).suffix.lower() == ".md":
                file.write(comparison_markdown(self))
            else:
                write_comparison_page(self, file)

    def __str__(self) -> str:
        from judgekit.reports.terminal import as_text  # so is Rich
        from judgekit.reports.terminal_changes import comparison_view

        return as_text(comparison_view(self))

    def _repr_html_(self) -> str:
        from judgekit.reports.html import comparison_notebook_view

        return comparison_notebook_view(self)


def check_export(path: str | os.PathLike[str]) -> None:
    """Raise `InputError` if `Comparison.export` would refuse `path`. Nothing is changed."""
    target = Path(path).expanduser()
    if target.suffix.lower() not in (".html", ".md"):
        raise InputError(f"cannot export a comparison to {target}: end the name in .html or .md")
    check_target(target)

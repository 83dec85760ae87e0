"""The results of a run, with the methods that show and export them."""

import os
from typing import TYPE_CHECKING, cast

from judgekit.reports.export import export
from judgekit.reports.frames import to_frame
from judgekit.reports.gate import Gate, run_gate
from judgekit.reports.results import Results
from judgekit.reports.sending import send

if TYPE_CHECKING:
    import pandas
    import polars


class Report(Results):
    """What a run found. `score` returns one, and `load_report` reads one from a log.

    Iterate over it for a `Record` for each row and evaluator, in the order of the input.
    `report[name]` is the `Summary` of one evaluator. In an experiment, write
    `report[evaluator, candidate]`.

    Attributes:
        stopped: Why the run ended early, or `None` if it finished.

    Example:
        ```python
        report = score("answers.csv", Toxicity())
        report.export("report.html")
        report.gate(fail_under=0.95)
        ```
    """

    def gate(self, fail_under: float) -> None:
        """Fail a test or a build by the rule of `--fail-under`.

        Args:
            fail_under: The lowest pass rate, from 0 to 1, that each evaluator may have.

        Raises:
            AssertionError: A pass rate is lower.
            JudgeError: A row has no verdict, so the pass rate is not known.
        """
        self.check(fail_under).enforce()

    def check(self, fail_under: float) -> Gate:
        """Get what `gate` would find, and the exit status for it, without raising.

        Args:
            fail_under: The same as for `gate`.
        """
        return run_gate(self, fail_under)

    def export(self, path: str | os.PathLike[str], *, by: str | None = None) -> None:
        """Write the report to a file. An existing file is replaced once the new one is complete.

        Args:
            path: A name that ends in .jsonl, .csv, .xlsx, .xml (JUnit), .html or .md.
            by: A column of the input. Pages, workbooks and Markdown get figures for each value.

        Raises:
            InputError: The file cannot be written, or it is a run log, a file of labels or the
                run's input.
        """
        export(self, path, by=by)

    def send(self, target: str) -> int:
        """Write each verdict onto the trace that its row came from. Errors are not sent.

        Args:
            target: `"langfuse"`, `"mlflow"` or `"otel"`. The tool's SDK reads its usual settings.

        Returns:
            The number of verdicts that were sent.

        Raises:
            InputError: The SDK or its settings are missing, or no row has a `trace_id`.
            SendError: Some verdicts were not sent. You can send the report again.
        """
        return send(self, target)

    def to_pandas(self) -> "pandas.DataFrame":
        """Get the records as a pandas frame.

        Returns:
            A frame with the columns of a CSV export.

        Raises:
            ImportError: pandas is not installed.
        """
        return cast("pandas.DataFrame", to_frame(self, "pandas"))

    def to_polars(self) -> "polars.DataFrame":
        """Get the records as a Polars frame.

        Returns:
            A frame with the columns of a CSV export.

        Raises:
            ImportError: Polars is not installed.
        """
        return cast("polars.DataFrame", to_frame(self, "polars"))

    def __repr__(self) -> str:
        names = ", ".join(evaluator.name for evaluator in self.info.evaluators)
        return f"<Report of {self.info.rows} rows: {names}>"

    def __str__(self) -> str:
        from judgekit.reports.terminal import as_text, report_view  # Rich is slow to import

        return as_text(report_view(self))

    def _repr_html_(self) -> str:
        from judgekit.reports.html import notebook_view  # so is Jinja

        return notebook_view(self)

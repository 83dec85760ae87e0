"""Opening a run's log or an eval's record."""

import os
from pathlib import Path

from judgekit.core.errors import InputError
from judgekit.reports.eval_report import report_of_record
from judgekit.reports.report import Report
from judgekit.storage.log import Log
from judgekit.storage.record import spec_in

PathLike = str | os.PathLike[str]


def load_report(log: PathLike) -> Report:
    """Open the report of an earlier run, whether that run finished or not.

    Args:
        log: A file written by `log=`, an eval's record, or a log of OpenAI Evals.

    Returns:
        The report of the last run in the file.

    Raises:
        InputError: The file cannot be read, is not a log, or is from a newer judgekit.

    Example:
        ```python
        load_report("run.jsonl").export("report.html")
        ```
    """
    path = Path(log).expanduser()
    if (spec := spec_in(path)) is not None:
        return report_of_record(path, spec)
    contents = Log(path)
    if contents.info is None:
        raise InputError(f"{log} holds no run to report on yet. Run its command again.")
    return Report(contents.store, contents.info)

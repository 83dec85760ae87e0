"""Results go to stdout; progress and notices go to stderr."""

import argparse
import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judgekit.reports.report import Report


def notice(message: str) -> None:
    """Say something on stderr. It may quote the user's text, which is made inert."""
    from judgekit.reports.wording import safe

    print("\n".join(map(safe, message.split("\n"))), file=sys.stderr)


class Notices(logging.Handler):
    """Shows the library's log messages as notices."""

    def emit(self, record: logging.LogRecord) -> None:
        notice(record.getMessage())


def show(view: Any) -> None:
    """Print a rich renderable."""
    from rich.console import Console

    class Quiet(Console):
        def on_broken_pipe(self) -> None:
            """The reader has gone, as `head` does. rich would exit with 1."""
            self.quiet = True
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    Quiet(markup=False, emoji=False, highlight=False).print(view)


def check_exports(args: argparse.Namespace, *spared: str | Path | None) -> None:
    """Refuse, before anything is paid for, an export that could not or must not be written."""
    from judgekit.runs import inputs

    inputs.check_exports(args.export, inputs.files_of(*spared))


def present(args: argparse.Namespace, make: "Callable[[], Report]") -> int:
    """Export and print the report, also of a run that was cut short, and give the exit status."""
    from judgekit.core.errors import JudgeError, SendError
    from judgekit.runs.workspace import has_verdicts, is_worth_keeping

    try:
        report = make()
    except (JudgeError, KeyboardInterrupt) as error:
        partial: Report | None = getattr(error, "report", None)
        if partial is None or not is_worth_keeping(partial):
            raise
        if isinstance(error, KeyboardInterrupt | SendError) or not has_verdicts(partial):
            _write(args, partial)
            raise
        notice(f"error: {error}")
        report = partial
    _write(args, report)
    return _status(args, report)


def _write(args: argparse.Namespace, report: "Report") -> None:
    from judgekit.reports.terminal import report_view

    report.list_failures |= args.all_failures
    view = report_view(report, by=args.by)
    try:
        for path in args.export:
            report.export(path, by=args.by)
            notice(f"Wrote {path}.")
    finally:
        show(view)


def _status(args: argparse.Namespace, report: "Report") -> int:
    gate = report.check(args.fail_under or 0)
    for sentence in gate.low:  # the report has named the rows with no verdict
        notice(sentence)
    return gate.status

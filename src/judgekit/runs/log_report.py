"""The report of a run log."""

from judgekit.reports.loading import load_report as report_of_log

__all__ = ["report_of_log"]

"""The pytest plugin's flags. Every test run loads this, so it imports nothing until asked."""

from __future__ import annotations  # an old pytest lacks these types, and must still start

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("judgekit").addoption
    add("--judgekit-log", metavar="FILE", help="save the verdicts of assert_passes in this log")
    add(
        "--judgekit-export",
        action="append",
        default=[],
        metavar="FILE",
        help="write their report as .html, .md, .xlsx, .csv, .jsonl or .xml; repeat it for several",
    )


def pytest_configure(config: pytest.Config) -> None:
    log, exports = config.getoption("judgekit_log"), config.getoption("judgekit_export")
    if log or exports:
        from judgekit.runs.pytest_run import Gatherer, Writer

        if not hasattr(config, "workerinput"):  # which only xdist's workers have
            config.pluginmanager.register(Writer(log, exports))
        config.pluginmanager.register(Gatherer())

"""Show what got better and what got worse between two runs.

example:
  judgekit compare before.jsonl after.jsonl --fail-if-worse
"""

import argparse

from judgekit.cli.output import notice, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("before", metavar="BEFORE", help="a log from --log")
    parser.add_argument("after", metavar="AFTER", help="another")
    parser.add_argument(
        "--fail-if-worse",
        action="store_true",
        help="exit with 1 if the whole interval of a difference is below zero",
    )


def run(args: argparse.Namespace) -> int:
    from judgekit import compare
    from judgekit.reports.terminal import comparison_view

    comparison = compare(args.before, args.after)
    show(comparison_view(comparison))
    if not args.fail_if_worse:
        return 0
    changes = comparison.changes.values()
    if any(change.errors for change in changes):
        notice("Some rows have no verdict in one of the runs.")
        return 3
    return int(any(change.difference and change.difference.high < 0 for change in changes))

"""Correct a run's pass rate with labels on a random sample of its rows.

example:
  judgekit correct run.jsonl sample.csv
"""

import argparse

from judgekit.cli import arguments
from judgekit.cli.output import show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="LOG", help="a log from --log")
    parser.add_argument(
        "labels",
        metavar="LABELS",
        nargs="?",
        help="some of its rows, with a label column (default: that column of the run's own rows)",
    )
    parser.add_argument("-e", "--evaluator", metavar="NAME", help="which, if the run has several")
    arguments.add_labels(parser)
    arguments.add_map(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit import correct
    from judgekit.trust.views import correction_view

    found = correct(args.file, args.labels, evaluator=args.evaluator, **arguments.run_options(args))
    show(correction_view(found))
    return 3 if found.errors else 0

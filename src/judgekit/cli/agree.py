"""Measure how well a judge agrees with your labels.

example:
  judgekit agree labelled.csv -e toxicity -m local --label acceptable
"""

import argparse

from judgekit.cli import arguments
from judgekit.cli.output import show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_labelled_file(parser)
    arguments.add_run(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit import agree
    from judgekit.trust.views import agreement_view

    found = agree(args.file, arguments.one_evaluator(args), **arguments.run_options(args))
    show(agreement_view(found))
    return 3 if found.errors else 0

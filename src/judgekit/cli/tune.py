"""Find a cascade's threshold: how sure its cheap judge must be.

example:
  judgekit tune labelled.csv -e toxicity -m local --agreement 0.97
"""

import argparse

from judgekit.cli import arguments
from judgekit.cli.output import show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_labelled_file(parser, "local")
    add, share = parser.add_argument, arguments.share
    add("--agreement", type=share, default=0.97, help="wanted with the labels (default: 0.97)")
    add("--confidence", type=share, default=0.9, help="that it is reached (default: 0.9)")
    arguments.add_run(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit import tune
    from judgekit.trust.views import tuning_view

    args.model = args.model or ["local"]
    found = tune(
        args.file,
        arguments.one_evaluator(args),
        agreement=args.agreement,
        confidence=args.confidence,
        **arguments.run_options(args),
    )
    show(tuning_view(found))
    return 3 if found.errors else 0

"""Fit the embedded judge to your labels, or to another judge's run.

example:
  judgekit fit labelled.csv -e toxicity --out my-judge
  judgekit score answers.csv -e toxicity -m local/my-judge
"""

import argparse

from judgekit.cli import arguments
from judgekit.cli.output import notice, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_labelled_file(parser, "local")
    parser.add_argument("--out", required=True, metavar="FOLDER", help="where the judge is saved")


def run(args: argparse.Namespace) -> int:
    from judgekit import fit

    args.model = args.model or ["local"]
    evaluator = arguments.one_evaluator(args)
    show(str(fit(args.file, evaluator, out=args.out, **arguments.run_options(args))))
    notice(f"Use it with -m local/{args.out}")
    return 0

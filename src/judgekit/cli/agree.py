"""Measure how well a judge agrees with your labels, or find the better of several.

Give -e several times to compare evaluators. Give -m several times to compare
models, with each other and with the jury that they make.

examples:
  judgekit agree labels.csv -e toxicity -m local --export disagreements.html
  judgekit agree labels-ana.jsonl labels-bo.jsonl -e toxicity -e better.yaml
"""

import argparse

from judgekit.cli import arguments, labels
from judgekit.cli.output import notice, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    labels.add_labelled_files(parser)
    arguments.add_export(parser, "write every disagreement to a .html, .csv, .xlsx or .jsonl file")
    arguments.add_run(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit import agree
    from judgekit.core.errors import InputError

    judges = dict(zip(args.evaluator, arguments.evaluators(args), strict=True))
    if len(judges) < len(args.evaluator):
        raise InputError("the same -e is given twice. To compare models, give -m for each")
    options = labels.options(args) | {"export": args.export}
    if len(judges) == 1:
        show(found := agree(args.files, judges[args.evaluator[0]], **options))
        errors = found.errors
    else:
        show(ranking := agree(args.files, judges, **options))
        errors = sum(standing.errors for standing in ranking.standings)
    for path in args.export:
        notice(f"Wrote {path}.")
    return 3 if errors else 0

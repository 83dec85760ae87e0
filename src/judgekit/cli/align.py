"""Improve a judge's wording from your labels and notes, and test the result.

A chat model revises the wording, and some of the judge's mistakes become worked
examples. The result is compared with the original on rows that were set aside.

example:
  judgekit align labels.csv -e toxicity -m openai/gpt-6-luna --out better.yaml --max-cost 2
  judgekit score answers.csv -e better.yaml -m openai/gpt-6-luna
"""

import argparse
from pathlib import Path

from judgekit.cli import arguments, labels
from judgekit.cli.output import notice, show

_OPTIONS = "out", "writer", "rounds", "examples", "group"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    labels.add_labelled_files(parser, "JUDGEKIT_MODEL, else the provider whose key is set")
    add = parser.add_argument
    add("--out", required=True, metavar="FILE", help="the .yaml file to write the new judge to")
    add("--dry-run", action="store_true", help="only estimate the tokens and the cost")
    add = parser.add_argument_group("the search").add_argument
    add("--writer", metavar="MODEL", help="the model that revises the wording (default: the judge)")
    add("--rounds", type=int, default=3, metavar="N", help="revisions to try (default: 3)")
    add("--examples", type=int, default=4, metavar="N", help="most examples to add (default: 4)")
    add(
        "--group",
        metavar="COLUMN",
        help="keep rows with the same value together when the rows are split. Rows with the same "
        "query or context always stay together",
    )
    arguments.add_run(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit import align
    from judgekit.reports.target import check_not_input

    check_not_input(Path(args.out).expanduser(), args.evaluator)
    evaluator = labels.one_evaluator(args)
    options = labels.options(args) | {name: getattr(args, name) for name in _OPTIONS}
    if args.dry_run:
        show(str(align(args.files, evaluator, dry_run=True, **options)))
        notice("This assumes that every change is tried and kept, so the real cost is often lower.")
        return 0
    show(found := align(args.files, evaluator, **options))
    notice(f"Wrote {args.out}. Read it, and use it with -e {args.out} -m {evaluator.judge.name}")
    return 3 if found.errors else 0

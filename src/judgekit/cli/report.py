"""Show or export the run in a log.

example:
  judgekit report run.jsonl --by topic --export report.html
"""

import argparse

from judgekit.cli import arguments
from judgekit.cli.output import check_exports, present


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="LOG", help="a log from --log, or one of OpenAI Evals")
    arguments.add_output(parser)
    arguments.add_send(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit import load_report

    check_exports(args, args.file)
    report = load_report(args.file)
    status = present(args, lambda: report)
    if args.send:
        report.send(args.send)
    return status

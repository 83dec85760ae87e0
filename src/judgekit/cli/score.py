"""Judge every row of a file.

example:
  judgekit score answers.csv -e toxicity -e relevance --log run.jsonl --export report.html
"""

import argparse

from judgekit.cli import arguments
from judgekit.cli.output import check_exports, present, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a JSONL (also .gz), JSON, CSV, TSV, xlsx or Parquet file, or - for standard input",
    )
    arguments.add_judging(parser)
    arguments.add_grading(parser)
    parser.add_argument(
        "--redact",
        action="store_true",
        help="replace personal data with placeholders before anything is sent or saved",
    )
    arguments.add_input(parser)
    arguments.add_run(parser)
    arguments.add_output(parser)
    arguments.add_send(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit.runs.score import score

    check_exports(args, args.file, args.log)
    evaluators, options = arguments.evaluators(args), arguments.run_options(args)
    options |= {"redact": args.redact, "send": args.send}
    if args.dry_run:
        show(str(score(args.file, evaluators, dry_run=True, **options)))
        return 0
    return present(args, lambda: score(args.file, evaluators, by=args.by, **options))

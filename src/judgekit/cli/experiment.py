"""Generate with each candidate in a YAML file, grade the answers, and compare them.

example:
  judgekit experiment examples/counting/experiment.yaml -m ollama/NAME --log run.jsonl
"""

import argparse
from pathlib import Path

from judgekit.cli import arguments
from judgekit.cli.output import check_exports, present, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a YAML file that lists the samples, the candidates and the evaluators",
    )
    parser.add_argument("-m", "--model", help="use this model in place of the file's default model")
    arguments.add_grading(parser)
    arguments.add_input(parser)
    arguments.add_run(parser)
    arguments.add_output(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit import experiment
    from judgekit.runs.experiments.file import samples_file

    check_exports(args, args.file, samples_file(Path(args.file)), args.log)
    options = arguments.run_options(args) | {"model": args.model, "by": args.by}
    if args.dry_run:
        show(str(experiment(args.file, dry_run=True, **options)))
        return 0
    return present(args, lambda: experiment(args.file, **options))

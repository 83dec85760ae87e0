"""Test a judge without labels: plant faults in rows that it passes, and see what it catches.

Give -m several times to set models side by side, with their cost.

example:
  judgekit audit answers.csv -e hallucination -m local -m openai/gpt-6-luna --export audit.html
"""

import argparse

from judgekit.cli import arguments
from judgekit.cli.output import notice, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="your rows, in any file that `judgekit score` reads")
    arguments.add_judging(parser, several="to compare models")
    add(
        "--writer", metavar="MODEL", help="a chat model that also plants a subtle fault in each row"
    )
    add(
        "--kind",
        action="append",
        default=[],
        help="a fault or harmless change to add to the evaluator's own; repeat it for several",
    )
    add("--max-rows", type=int, default=100, metavar="N", help="draw N rows (default: 100)")
    add("--dry-run", action="store_true", help="send nothing; estimate the tokens and the cost")
    arguments.add_export(
        parser, "write what fooled the judge to a .html, .csv, .xlsx or .jsonl file"
    )
    arguments.add_input(parser)
    arguments.add_run(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit import audit

    models = [[name] for name in args.model] or [[]]
    each = (argparse.Namespace(evaluator=args.evaluator, model=model) for model in models)
    judges = [judge for chosen in each for judge in arguments.evaluators(chosen)]
    options = arguments.run_options(args)
    options |= {"writer": args.writer, "kinds": args.kind, "max_rows": args.max_rows}
    if args.dry_run:
        show(str(audit(args.file, judges, dry_run=True, **options)))
        return 0
    show(found := audit(args.file, judges, export=args.export, **options))
    for path in args.export:
        notice(f"Wrote {path}.")
    return 3 if any(each.errors or each.report.stopped for each in found.values()) else 0

"""Group the failures in a log into a few named causes.

Each failed row gets a column `theme` in the log, which `report --by theme` and
`compare` then use.

examples:
  judgekit themes run.jsonl -m openai/gpt-6-luna --save themes.json --export themes.html
  judgekit themes next.jsonl -m openai/gpt-6-luna --using themes.json
"""

import argparse
from pathlib import Path

from judgekit.cli import arguments
from judgekit.cli.output import notice, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="LOG", help="a log from --log")
    add("-m", "--model", help="the chat model that names and sorts (default: JUDGEKIT_MODEL)")
    add("--save", metavar="FILE", help="write the themes to a JSON file, for --using")
    add("--using", metavar="FILE", help="sort by these saved themes, and name no new ones")
    add("--column", default="theme", metavar="NAME", help="the new column (default: theme)")
    add("--dry-run", action="store_true", help="send nothing; estimate the tokens and the cost")
    arguments.add_export(parser, "write the report with its themes to a .html, .xlsx or .csv file")
    arguments.add_run(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit import themes
    from judgekit.trust.themes_result import check_save

    if args.save:
        check_save(Path(args.save).expanduser(), [args.file])
    options = arguments.run_options(args)
    options |= {"model": args.model, "using": args.using, "column": args.column}
    if args.dry_run:
        show(str(themes(args.file, dry_run=True, **options)))
        return 0
    show(found := themes(args.file, export=args.export, **options))
    if args.save:
        found.save(args.save)
    for path in filter(None, [*args.export, args.save]):
        notice(f"Wrote {path}.")
    return 3 if found.errors else 0

"""Show what got better and what got worse between runs.

With more than two logs, it also shows their history. The changed rows and the
exit status are then about the last two. Logs from `judgekit agree` are compared
by how well each judge agrees with the labels.

examples:
  judgekit compare before.jsonl after.jsonl --max-regressions 0
  judgekit compare monday.jsonl tuesday.jsonl today.jsonl --export changes.html
"""

import argparse

from judgekit.cli.output import notice, show


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError(f"{text} is not a number of rows, such as 0 or 3")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("before", metavar="BEFORE", help="the oldest log, written by --log")
    add("after", metavar="AFTER", nargs="+", help="one or more later logs, the newest last")
    add(
        "--export",
        action="append",
        default=[],
        metavar="FILE",
        help="write an .html page with the changed rows side by side, or a short .md summary",
    )
    add(
        "--pair-by",
        metavar="COLUMN",
        help="pair the rows by this column, or by 'position' (default: by id, else by their input)",
    )
    add(
        "--max-regressions",
        type=_count,
        metavar="N",
        help="exit with status 1 if more than N rows went from pass to fail",
    )
    add(
        "--fail-if-worse",
        action="store_true",
        help="exit with status 1 if the whole 95%% interval of a change is below zero",
    )


def run(args: argparse.Namespace) -> int:
    from judgekit import compare
    from judgekit.reports.comparison import check_export
    from judgekit.reports.gate import comparison_gate
    from judgekit.reports.terminal_changes import comparison_view

    for path in args.export:
        check_export(path)
    comparison = compare(args.before, *args.after, pair_by=args.pair_by)
    show(comparison_view(comparison))
    for path in args.export:
        comparison.export(path)
        notice(f"Wrote {path}.")
    if not args.fail_if_worse and args.max_regressions is None:
        return 0
    gate = comparison_gate(comparison, args.max_regressions, args.fail_if_worse)
    for sentence in gate.low + gate.missing:
        notice(sentence)
    return gate.status

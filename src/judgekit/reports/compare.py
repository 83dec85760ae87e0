"""Comparing runs."""

import os
from pathlib import PurePath

from judgekit.reports.changes import find_changes
from judgekit.reports.comparison import Comparison
from judgekit.reports.loading import PathLike, load_report
from judgekit.reports.report import Report


def compare(
    before: Report | PathLike,
    after: Report | PathLike,
    *later: Report | PathLike,
    pair_by: str | None = None,
) -> Comparison:
    """Find what got better and what got worse between runs.

    Runs with labels, such as those of `agree`, are compared by how well their verdicts agree with
    the labels.

    Args:
        before: The oldest run, as a report or the path of a log.
        after: The next run.
        *later: More runs, the newest last. The result then has the `history` of all the runs,
            and its `changes` are between the last two.
        pair_by: A column by which to pair the rows, or `"position"`. By default they are paired
            by id if every row has one, and otherwise by their whole input.

    Returns:
        The comparison. Print it, export it, or look up one evaluator's change by name.

    Raises:
        InputError: A log cannot be read, or the last two runs share no evaluator or no row.

    Example:
        ```python
        comparison = compare("main.jsonl", "branch.jsonl")
        for old, new in comparison["toxicity"].worse:
            print(new.id, new.reasoning)
        ```
    """
    runs = before, after, *later
    reports = [run if isinstance(run, Report) else load_report(run) for run in runs]
    paths = [f"run {n}" if isinstance(r, Report) else os.fspath(r) for n, r in enumerate(runs, 1)]
    names = [PurePath(path).name for path in paths]
    names = names if len(set(names)) == len(set(paths)) else paths
    return Comparison(**vars(find_changes(reports, names, pair_by)))

"""Labelled rows from any source: files with a label column, the page's files, or a run."""

import logging
import os
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.row import Row
from judgekit.readers.samples import Source, find_column
from judgekit.reports.loading import load_report
from judgekit.reports.report import Report
from judgekit.reports.wording import count
from judgekit.runs.inputs import read
from judgekit.runs.options import PathLike, Settings
from judgekit.storage.log import is_log
from judgekit.trust.label_column import from_column
from judgekit.trust.label_values import Direction, LabelScale
from judgekit.trust.marks import Labels, Mark, merge
from judgekit.trust.review_file import (
    criterion_of,
    is_review_file,
    listed_in,
    pick_criteria,
    read_review_file,
)

#: Opens a file or other source that has a label column, and gives its name and its rows.
Opener = Callable[[Source], tuple[str, Iterable[Row]]]


def read_labels(
    source: Source | Report,
    evaluators: Sequence[Evaluator[Any]],
    settings: Settings,
    label: str,
    direction: Direction | None,
    label_threshold: float | None,
) -> Labels:
    """The rows that have a label, checked for `evaluators`. Scores are read as for the first."""
    for evaluator in evaluators:
        if not isinstance(evaluator, Evaluator):
            raise InputError(f"expected one evaluator, such as Toxicity(), not {evaluator!r}")

    def table(source: Source) -> tuple[str, Iterable[Row]]:
        reading = read(source, settings, evaluators)
        rows = (row for row in reading.rows if not settings.keep_going or usable(row, row.place))
        return reading.name, rows

    def usable(row: Row, place: str) -> bool:
        try:
            if row.sample is None:
                raise InputError(row.error)
            for evaluator in evaluators:
                evaluator.check_sample(row.sample)
        except InputError as error:
            if not settings.keep_going:
                raise InputError(f"{place}: {error}") from None
            logging.getLogger("judgekit").warning("%s is left out: %s", place, error)
            return False
        return True

    scale = LabelScale.of(evaluators[0], label, direction, label_threshold)
    name, marks, remarks = read_marks(source, scale, [e.name for e in evaluators], table)
    marks = [mark for mark in marks if mark.row.label is None or usable(mark.row, mark.place)]
    labels = merge(name, [mark for mark in marks if mark.row.sample], remarks)
    if not labels.rows:
        raise InputError(f"{name} has no labelled row. {labels.meaning}")
    labels.files.extend(str(Path(path).expanduser()) for path in paths_of(source) if path != "-")
    if labels.disputed:
        labels.remarks.append("Those rows are left out.")
    if picked := sum(mark.picked and mark.row.label is not None for mark in marks):
        labels.remarks.append(
            f"Not from a random sample: {count(picked, 'label')}. Figures on picked rows can "
            "differ from those on all of your rows."
        )
    return labels


def read_marks(
    source: Source | Report, scale: LabelScale, evaluators: Collection[str], table: Opener
) -> tuple[str, list[Mark], list[str]]:
    """The source's name, each person's marks, and sentences that say how they were read."""
    files, marks, remarks = [], [], []
    criteria = set()
    parts: Sequence[Source | Report] = paths_of(source) or [source]
    for part in parts:
        path = Path(part).expanduser() if isinstance(part, str | os.PathLike) else None
        if path and is_review_file(path):
            name, found = str(path), read_review_file(path)
            chosen = pick_criteria(found, evaluators, scale.column, name)
            criteria |= set(map(criterion_of, chosen))
            more = [mark for criterion in chosen for mark in found[criterion]]
            said = [f"The labels are from a review of {', '.join(chosen)}."]
            if others := [criterion for criterion in found if criterion not in chosen]:
                said.append(f"Those for {', '.join(others)} are not used.")
        elif isinstance(part, Report) or (path and is_log(path)):
            run = part if isinstance(part, Report) else load_report(str(path))
            name = str(path or "the run")
            more, said = _from_verdicts(name, run, evaluators, scale.column)
        else:
            name, rows = table(part)
            more, said = from_column(name, rows, scale, evaluators)
        files.append(name)
        marks += more
        remarks += said
    if len(criteria) > 1 and not criteria <= set(map(criterion_of, listed_in(scale.column))):
        names = sorted(criteria)
        raise InputError(
            f"the files have labels for different things: {', '.join(names)}. If these are the "
            f"same thing, say so with --label {','.join(names)} (label=...)"
        )
    return ", ".join(files), marks, remarks


def paths_of(source: object) -> list[PathLike]:
    """The files that `source` names, if it is one path or a list of them."""
    parts: Sequence[Any] = source if isinstance(source, list | tuple) else [source]
    return list(parts) if all(isinstance(part, str | os.PathLike) for part in parts) else []


def pick_evaluator(report: Report, wanted: Collection[str]) -> str:
    """The one of the run's evaluators that is `wanted`. If none is wanted, its only evaluator."""
    names = [evaluator.name for evaluator in report.info.evaluators]
    if len(found := [name for name in names if name in wanted or not wanted]) == 1:
        return found[0]
    raise InputError(f"name one of the run's evaluators, which are: {', '.join(names)}")


def _from_verdicts(
    name: str, run: Report, evaluators: Collection[str], label: str
) -> tuple[list[Mark], list[str]]:
    named = [label] if any(e.name == label for e in run.info.evaluators) else evaluators
    chosen = pick_evaluator(run, named)
    records = [r for r in run if r.evaluator == chosen and r.status != "error"]
    rows = [Row(r.row_entry["place"], r.sample, id=r.id, label=r.status == "pass") for r in records]
    remarks = [f"The labels are a run's verdicts on {chosen}."]
    columns = {key for row in rows if row.sample for key in row.sample.metadata}
    labelled = any(record.row_entry.get("label") is not None for record in records)
    if labelled or any(find_column([column], label) for column in columns):
        remarks.append(
            f"Its {label!r} column is not used. To use that, give the file, not the run."
        )
    return [Mark(row, name, name, (name, i)) for i, row in enumerate(rows)], remarks

"""A run's pass rate, corrected for its judge's mistakes."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from judgekit.core.errors import InputError
from judgekit.core.row import Row
from judgekit.core.stats.corrected import corrected_rate
from judgekit.core.stats.intervals import Estimate, rate
from judgekit.core.stats.provisional import provisional
from judgekit.readers.samples import Source, read_samples
from judgekit.reports.layout import Plain, table
from judgekit.reports.loading import load_report
from judgekit.reports.record import OWN_FIELD, Record
from judgekit.reports.report import Report
from judgekit.reports.results import run_id
from judgekit.reports.wording import count
from judgekit.runs.options import PathLike
from judgekit.trust.label_column import from_column
from judgekit.trust.label_values import USUAL_THRESHOLD, Direction, LabelScale
from judgekit.trust.labels import pick_evaluator, read_marks
from judgekit.trust.marks import Mark, content, merge
from judgekit.trust.printing import Blocks, Printed
from judgekit.trust.review_file import criterion_of, listed_in

FEWEST_LABELS = 20
_RUN_ID = re.compile("[0-9a-f]{24}")  # of a mark from the page


@dataclass(frozen=True)
class Correction(Printed):
    """The share of a run's rows that people would pass. Print it to see everything.

    Attributes:
        evaluator: The evaluator's name.
        corrected: The best estimate, from the verdicts and the labels together.
        judge_alone: The judge's own pass rate.
        labels_alone: The share of the labelled rows that are good.
        rows: The number of rows that have a verdict.
        labelled: How many of them have a label too.
        errors: The number of rows that have no verdict. They are left out.
        meaning: How the labels were read.
    """

    evaluator: str
    corrected: Estimate
    judge_alone: Estimate
    labels_alone: Estimate
    rows: int
    labelled: int
    errors: int
    meaning: str

    def _blocks(self) -> Blocks:
        yield table(
            [self.evaluator, "Pass rate (95% interval)", "Rows"],
            [
                ["Corrected", str(self.corrected), f"{self.rows:,}"],
                ["The judge alone", str(self.judge_alone), f"{self.rows:,}"],
                ["The labels alone", str(self.labels_alone), f"{self.labelled:,}"],
            ],
        )
        yield Plain(
            f"{self.meaning} The result holds only if the labelled rows are a random sample."
        )
        if self.errors:
            yield Plain(f"Left out, with no verdict: {count(self.errors, 'row')}.", "yellow")


def correct(
    run: Report | PathLike,
    labels: Source | None = None,
    *,
    evaluator: str | None = None,
    label: str = "label",
    direction: Direction | None = None,
    label_threshold: float | None = None,
    map: Mapping[str, str] | None = None,
) -> Correction:
    """Estimate the share of a run that people would pass, from labels on a **random** sample of it.

    No model is called.

    Args:
        run: A report, or the path of a log.
        labels: A labels file from the report page, rows with a label and an id or their text, or a
            list of several people's files. By default, the label column of the run's own rows is
            used where it is filled in.
        evaluator: Which of the run's evaluators to correct, if it has several.
        label: The column that holds the labels.
        direction: Which end of the labels is good, as in `agree`.
        label_threshold: The lowest score that counts as high, as in `agree`.
        map: Which column of `labels` holds which field, as in `score`.

    Returns:
        The corrected rate, beside what the judge alone and the labels alone say.

    Raises:
        InputError: The labelled rows were picked by hand, were drawn from another run, are for
            another evaluator, are fewer than 20, or are not in the run.

    Example:
        ```python
        print(correct("run.jsonl", "labels-ana.jsonl").corrected)
        ```
    """
    report = run if isinstance(run, Report) else load_report(run)
    if report.info.candidates:
        raise InputError(
            "this run is an experiment, which mixes the rows of several candidates. Score the "
            "answers of one candidate, and correct that run"
        )
    name = pick_evaluator(report, [evaluator] if evaluator else [])
    records = [record for record in report if record.evaluator == name]
    scale = LabelScale(label, direction, label_threshold, _threshold(report, name, records))
    if labels is None:
        source = "the run"
        rows = (_row(record) for record in records if record.row_entry["sample"])
        marks, remarks = from_column(source, rows, scale, [name])
    else:
        has_replies = any(record.column("generation") for record in records)
        source, marks, remarks = read_marks(
            labels, scale, [name], lambda part: _table(part, map, has_replies)
        )
    wanted = {criterion_of(each) for each in (name, *listed_in(label))}
    if other := next((m for m in marks if criterion_of(m.evaluator or name) not in wanted), None):
        raise InputError(
            f"{other.place} is a label for {other.evaluator}, so it cannot correct {name}. If they "
            f"judge the same thing, say so with --label {other.evaluator} (label=...)"
        )
    marks, about_sample = _random_only(source, marks, run_id(report))
    found = merge(source, list(_in_run(marks, records)), [*remarks, *about_sample])
    if found.disputed:
        found.remarks.append("Each of those counts as half good and half bad.")

    status = {_place(record): record.status for record in records}
    cells: dict[tuple[bool, str], float] = defaultdict(float)
    for row in [*found.rows, *found.disputed]:
        share = 0.5 if row.label is None else float(row.label)
        cells[True, status[row.place]] += share
        cells[False, status[row.place]] += 1 - share
    a, b, c, d = (cells[good, verdict] for good in (True, False) for verdict in ("pass", "fail"))
    if (labelled := round(a + b + c + d)) < FEWEST_LABELS:
        raise InputError(
            f"only {labelled} rows have both a label and a verdict. Label at least "
            f"{FEWEST_LABELS}; 100 or more is better. {' '.join(about_sample)}".strip()
        )
    counts = Counter(status.values())
    size = counts["pass"] + counts["fail"]
    judge, people = rate(counts["pass"], size), rate(a + b, labelled)
    assert judge and people
    unlabelled = counts["pass"] - a - c, counts["fail"] - b - d
    corrected = corrected_rate((a, b, c, d), *unlabelled) if labelled < size else people
    errors = counts["error"]
    corrected = provisional(corrected, corrected.value * size / (size + errors), errors)
    return Correction(name, corrected, judge, people, size, labelled, errors, found.meaning)


def _threshold(report: Report, name: str, records: Iterable[Record]) -> float | None:
    """The evaluator's threshold on the scale from 0 to 5, or `None` if it has its own scale."""
    outline = next((record.outline for record in records if record.status != "error"), None)
    if outline and any(k.startswith(OWN_FIELD) for part in outline.deciding() for k in part.facts):
        return None
    threshold = next(e for e in report.info.evaluators if e.name == name).settings.get("threshold")
    return threshold if isinstance(threshold, int | float) else USUAL_THRESHOLD


def _place(record: Record) -> str:
    return f"row {record.row}"


def _row(record: Record) -> Row:
    return Row(_place(record), record.sample, id=record.id)


def _table(
    source: Source, map: Mapping[str, str] | None, has_replies: bool
) -> tuple[str, list[Row]]:
    """Rows that have an id need no text. If one has no id, the texts are read too."""
    reading = read_samples(source, map=map, generations="ignored")
    rows = list(reading.rows)
    if any(row.id is None for row in rows):
        columns = [row.sample.metadata for row in rows if row.sample]
        if len(columns) == len(rows):
            texts = read_samples(
                columns, map=map, generations="required" if has_replies else "optional"
            ).rows
            rows = [replace(text, place=row.place) for text, row in zip(texts, rows, strict=True)]
    return reading.name, rows


def _random_only(source: str, marks: Sequence[Mark], run: str) -> tuple[list[Mark], list[str]]:
    """The marks that are a random sample of `run`, and what there is to say about the others."""
    drawn = [mark for mark in marks if not mark.picked]
    picked = sum(mark.picked and mark.row.label is not None for mark in marks)
    if picked and all(mark.row.label is None for mark in drawn):
        raise InputError(
            f"the labels in {source} are on rows that a reviewer picked, so they would give a "
            "wrong pass rate. Label a random sample with the blind review in the report page. "
            "Picked labels still work in agree, align and fit"
        )
    remarks = (
        [f"Left out, because the rows were picked: {count(picked, 'label')}."] if picked else []
    )
    foreign = {mark.origin[0] for mark in drawn if _RUN_ID.fullmatch(mark.origin[0])} - {run}
    if elsewhere := sum(mark.origin[0] in foreign for mark in drawn):
        if not (drawn := [mark for mark in drawn if mark.origin[0] not in foreign]):
            raise InputError(
                f"the labels in {source} were drawn from a run with other rows, so they are no "
                "random sample of this one. Correct that run, or label this one in a blind review"
            )
        remarks.append(
            f"Left out, because they were drawn from another run: {count(elsewhere, 'label')}."
        )
    if seen := sum(not mark.blind and mark.row.label is not None for mark in drawn):
        remarks.append(f"Given while the judge's verdict was visible: {count(seen, 'label')}.")
    return drawn, remarks


def _in_run(marks: Sequence[Mark], records: Sequence[Record]) -> Iterator[Mark]:
    """Each mark, moved to its row of the run.

    A row is found by its id. Without one, it is found by all of its texts or, if that finds
    nothing, by its query and generation.
    """
    index: dict[Hashable, list[Record]] = defaultdict(list)
    for record in records:
        if record.row_entry["sample"]:
            index[str(record.id)].append(record)
            index[record.column("query") or None, record.column("generation")].append(record)
    if any(mark.row.id is None for mark in marks):
        for record in records:
            if record.row_entry["sample"]:
                index[content(replace(_row(record), id=None))].append(record)
    taken: dict[tuple[str, Hashable], dict[Hashable, int]] = defaultdict(dict)
    for mark in marks:
        row, (origin, place) = mark.row, mark.origin
        if row.sample is None:  # the run could not read it either, so it has no verdict
            continue
        key: Hashable = content(row) if row.id is None else str(row.id)
        if row.id is None and key not in index:
            key = row.sample.query or None, row.sample.generation
        nth = taken[origin, key].setdefault(place, len(taken[origin, key]))
        twins = index[key]
        if mark.run_row is not None:  # the same id may stand for another answer in another run
            twins = [r for r in twins if content(replace(_row(r), id=row.id)) == content(row)]
            nth = next((i for i, r in enumerate(twins) if r.row == mark.run_row), nth)
        if nth < len(twins):
            moved = replace(_row(twins[nth]), label=row.label, note=row.note)
            yield replace(mark, row=moved, origin=("the run", twins[nth].row))
        elif row.label is not None:
            what = "query and generation" if row.id is None else f"id {row.id!r}"
            what += " and the same text" if index[key] and not twins else ""
            raise InputError(
                f"{mark.place}: the run has no {'further ' if twins else ''}row with this {what}. "
                "The labels must be on rows of this run"
            )

"""Testing a judge without labels, on changed copies of the rows that it passes."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, Unpack, overload

from judgekit.core.errors import InputError
from judgekit.core.loop import run_sync
from judgekit.core.row import Row
from judgekit.core.sample import Sample
from judgekit.core.usage import Usage
from judgekit.evaluators.group import EvaluatorLike, checked
from judgekit.evaluators.resolve import Model
from judgekit.readers.samples import Source
from judgekit.reports.wording import count
from judgekit.runs.forecast import Forecast
from judgekit.runs.generating import Generated
from judgekit.runs.grading import GradingRun
from judgekit.runs.inputs import files_of, graders, read, report_options, vetted
from judgekit.runs.options import PathLike, RunOptions, settings
from judgekit.runs.workspace import Workspace
from judgekit.trust import copies
from judgekit.trust.agree import named
from judgekit.trust.asking import writing_judge
from judgekit.trust.audit_result import Audit, Audits, audit_of
from judgekit.trust.faults import FAULTS, rewritten
from judgekit.trust.judging import Judges, by_judge

MAX_ROWS = 100
_Several = Sequence[EvaluatorLike] | Judges


class AuditOptions(RunOptions, total=False):
    """The keywords of `audit`."""

    writer: Model | None
    kinds: Sequence[str]
    max_rows: int
    export: PathLike | Sequence[PathLike] | None


@overload
def audit(
    source: Source,
    evaluator: EvaluatorLike | _Several,
    *,
    dry_run: Literal[True],
    **options: Unpack[AuditOptions],
) -> Forecast: ...
@overload
def audit(source: Source, evaluator: _Several, **options: Unpack[AuditOptions]) -> Audits: ...
@overload
def audit(source: Source, evaluator: EvaluatorLike, **options: Unpack[AuditOptions]) -> Audit: ...
def audit(
    source: Source,
    evaluator: EvaluatorLike | _Several,
    *,
    writer: Model | None = None,
    kinds: Sequence[str] = (),
    max_rows: int = MAX_ROWS,
    export: PathLike | Sequence[PathLike] | None = None,
    dry_run: bool = False,
    **options: Unpack[RunOptions],
) -> Audit | Audits | Forecast:
    """Plant faults in the rows that a judge passes, change them harmlessly, and judge the copies.

    Args:
        source: Your rows, as for `score`. They need no labels.
        evaluator: The judge to test. To set judges side by side, give a list of them, or a dict
            from a name to each.
        writer: A chat model that plants one subtle fault in each row, also for your own criteria.
        kinds: Faults or harmless changes to add to those that the evaluator names.
        max_rows: The most rows to use. They are drawn at random, and the same ones each time.
        export: One file or several to write the copies to, as `Audit.export` does.
        dry_run: Send nothing, and return an estimate of the tokens and the cost.
        **options: The options of `score`, such as `log` and `max_cost`.

    Returns:
        An `Audit` for one judge, `Audits` for a list or a dict, or a dry run's `Forecast`.

    Raises:
        InputError: A row or an option cannot be used. No request was sent.
        JudgeError: The run cannot go on, for example because a key is wrong.

    Example:
        ```python
        found = audit("answers.csv", Hallucination())
        print(found.caught, found.steady, found.kinds["number"].rate)
        ```
    """
    _, exports = report_options({"export": export}, files_of(source, options.get("log")))
    chosen = settings(options)
    if chosen.repeats > 1:
        raise InputError("an audit judges each row twice already. Leave out --repeats (repeats=).")
    if max_rows < 1:
        raise InputError(f"max_rows must be 1 or more, not {max_rows}")
    is_one = callable(evaluator) or not isinstance(evaluator, Iterable)
    given = named(checked(evaluator)[0] if is_one else evaluator)
    judges = {name: graders(judge, chosen)[0] for name, judge in given.items()}
    members = list(judges.values())
    wanted = copies.kinds_for(members, [kinds] if isinstance(kinds, str) else kinds)
    reading = read(source, chosen, members)
    rows, total = _drawn(vetted(reading, members, chosen.keep_going), max_rows)
    samples = [row.sample for row in rows if row.sample]
    briefs = []
    if writer is not None:
        briefs = list(copies.briefs(samples, members[0], writing_judge(writer, "plant faults")))
    notes = []
    if len(rows) < total:
        notes.append(f"It drew {len(rows):,} of {total:,} rows, with no duplicate and no bad one.")
    if not briefs and not FAULTS.keys() & wanted:
        notes.append(
            f"There is no ready fault for {', '.join(judges)}. Name a chat model to write some "
            "with --writer (writer=), or pick some with --kind (kinds=)."
        )

    with Workspace(chosen, dry_run=dry_run) as workspace:

        def plan(rows: Sequence[Row], repeats: int) -> GradingRun:
            about = {"source": reading.name, "inputs": files_of(source), "repeats": repeats}
            run = workspace.plan(rows, members, **about)
            for info, name in zip(run.info.evaluators, judges, strict=True):
                info.name = name
            return run

        run = plan(rows, repeats=2)
        workspace.expect(asked for brief in briefs[:1] for asked in brief.step.asks)
        expected = run_sync(workspace.forecast(run)) if dry_run else None
        report = run.report() if dry_run else workspace.grade(run)
        originals = by_judge(report)
        hopeful = {"pass", "error"} if dry_run else {"pass"}
        good = [
            n
            for n, row in enumerate(rows)
            if any(records[n].repeats[0] in hopeful for records in originals.values())
        ]
        replies = workspace.generate([briefs[n] for n in good]) if briefs and good else []
        written = dict(zip(good, replies, strict=False))
        made = [
            (n, copy)
            for n in good
            for copy in _copies(rows[n], samples, wanted, written.get(n), dry_run)
        ]
        if made:
            run = plan([copy for _, copy in made], repeats=1)
            run.info.by = copies.KIND
            run.info.notes.append(
                "These rows are copies. A label is the verdict that one must get."
            )
        if expected is not None:
            later = run_sync(workspace.forecast(run)) if made else Forecast(0, {})
            assumed = "This assumes that every row passes."
            return replace(expected + later, notes=(*later.notes, *notes, assumed))
        if made:
            report = workspace.grade(run)
    workspace.deliver(report)

    if errors := [reply.error for reply in replies if reply.error]:
        notes.append(f"The writer failed on {count(len(errors), 'row')}: {errors[0]}")
    if report.stopped:
        notes.append(f"It stopped early: {report.stopped}")
    judged, sources = by_judge(report) if made else {}, [n for n, _ in made]
    writing = sum((usage for reply in replies for usage in reply.usage.values()), Usage())
    shared: dict[str, Any] = {"report": report, "notes": tuple(notes), "writing": writing}
    each = {
        name: audit_of(name, originals[name], sources, judged.get(name, ()), **shared)
        for name in judges
    }
    result = next(iter(each.values())) if is_one else Audits(each)
    for path in exports:
        result.export(path)
    return result


def _drawn(rows: Iterable[Row], most: int) -> tuple[list[Row], int]:
    """Up to `most` different rows in their own order, and how many there were to draw from."""
    seen: set[str] = set()
    number = 0

    def keyed() -> Iterator[tuple[str, int, Row]]:
        nonlocal number
        for number, row in enumerate(rows, 1):
            if row.sample and not row.error and (key := copies.key_of(row.sample)) not in seen:
                seen.add(key)
                yield key, number, replace(row, id=number if row.id is None else row.id)

    drawn = sorted(heapq.nsmallest(most, keyed()), key=lambda each: each[1])
    return [row for *_, row in drawn], number


def _copies(
    row: Row,
    others: Sequence[Sample],
    kinds: Sequence[str],
    written: Generated | None,
    dry_run: bool,
) -> Iterator[Row]:
    assert row.sample
    for kind, copy in copies.changes(row.sample, others, kinds).items():
        yield copies.copy_row(row, kind, copy)
    if written and written.entry:
        text, note = written.entry["generation"].strip(), written.entry["explanation"]
        if text not in ("", row.sample.generation.strip()):
            yield copies.copy_row(row, copies.WRITTEN, rewritten(row.sample, text), note)
    elif written and dry_run:  # a text of the same length stands in for the writer's
        yield copies.copy_row(
            row, copies.WRITTEN, rewritten(row.sample, f"{row.sample.generation}.")
        )

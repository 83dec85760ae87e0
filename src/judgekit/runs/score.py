"""Score a file."""

import asyncio
import logging
from typing import Literal, Unpack, overload

from judgekit.core.loop import call, run_sync
from judgekit.core.personal import redaction
from judgekit.evaluators.group import Evaluators
from judgekit.readers.samples import Source
from judgekit.reports.report import Report
from judgekit.reports.results import slicing_column
from judgekit.reports.sending import check_send
from judgekit.reports.wording import count
from judgekit.runs import redacting
from judgekit.runs.forecast import Forecast
from judgekit.runs.grading import GradingRun
from judgekit.runs.inputs import files_of, graders, read, report_options, vetted
from judgekit.runs.notes import RowNotes
from judgekit.runs.options import ScoreOptions, settings
from judgekit.runs.workspace import Workspace

logger = logging.getLogger("judgekit")


@overload
def score(
    source: Source,
    evaluators: Evaluators,
    *,
    dry_run: Literal[False] = False,
    redact: bool = False,
    send: str | None = None,
    **options: Unpack[ScoreOptions],
) -> Report: ...
@overload
def score(
    source: Source,
    evaluators: Evaluators,
    *,
    dry_run: Literal[True],
    redact: bool = False,
    send: str | None = None,
    **options: Unpack[ScoreOptions],
) -> Forecast: ...
def score(
    source: Source,
    evaluators: Evaluators,
    *,
    dry_run: bool = False,
    redact: bool = False,
    send: str | None = None,
    **options: Unpack[ScoreOptions],
) -> Report | Forecast:
    """Judge every row with every evaluator.

    All rows are read and checked before the first request is sent.

    Args:
        source: The path of a file, a data frame, or an iterable of dicts or samples.
        evaluators: One evaluator or a list of them. A plain function counts as one.
        dry_run: Send nothing, and return an estimate of the tokens and the cost.
        redact: Replace personal data in every field and column with placeholders, before a judge,
            the log, the cache or an export gets it. `PersonalData()` still judges the original.
        send: A tracing tool that gets the verdicts, as in `Report.send`. It is checked first, and
            so is every row's `trace_id`.
        **options: The flags of `judgekit score` as keywords, which `ScoreOptions` lists. With
            `log`, results are saved as they arrive, and the same call later judges only what is
            missing or ended in an error.

    Returns:
        The `Report` or, for a dry run, a `Forecast`.

    Raises:
        InputError: A row or an option cannot be used. No request was sent.
        JudgeError: The run could not go on, for example with a wrong key. The error's `report`
            holds what was judged. After Ctrl-C, the `KeyboardInterrupt` has a `report` too.
        SendError: Some verdicts were not sent. It has the `report` as well.

    Example:
        ```python
        report = score("answers.csv", [Toxicity(), Relevance()], log="run.jsonl")
        print(report["toxicity"].pass_rate)
        ```
    """
    by, exports = report_options(options, files_of(source))
    with Workspace(settings(options), dry_run=dry_run) as workspace:
        # Read here: the source may be tied to this thread, like a database cursor.
        run = _plan(workspace, source, evaluators, by, redact)
        if send:
            check_send(run.report(), send, dry_run=dry_run)
        if dry_run:
            return run_sync(workspace.forecast(run))
        report = workspace.grade(run)
    workspace.deliver(report, exports)
    if send:
        report.send(send)
    return report


@overload
async def ascore(
    source: Source,
    evaluators: Evaluators,
    *,
    dry_run: Literal[False] = False,
    redact: bool = False,
    send: str | None = None,
    **options: Unpack[ScoreOptions],
) -> Report: ...
@overload
async def ascore(
    source: Source,
    evaluators: Evaluators,
    *,
    dry_run: Literal[True],
    redact: bool = False,
    send: str | None = None,
    **options: Unpack[ScoreOptions],
) -> Forecast: ...
async def ascore(
    source: Source,
    evaluators: Evaluators,
    *,
    dry_run: bool = False,
    redact: bool = False,
    send: str | None = None,
    **options: Unpack[ScoreOptions],
) -> Report | Forecast:
    """The async form of `score`, with the same arguments, result and errors.

    The source is read in a thread.
    """
    by, exports = report_options(options, files_of(source))
    with await call(Workspace, settings(options), dry_run=dry_run) as workspace:
        run: GradingRun = await call(_plan, workspace, source, evaluators, by, redact)
        if send:
            await asyncio.to_thread(check_send, run.report(), send, dry_run=dry_run)
        if dry_run:
            expected: Forecast = await workspace.forecast(run)
            return expected
        await workspace.carry_out(run)
    report = run.report()
    await asyncio.to_thread(workspace.deliver, report, exports)
    if send:
        await asyncio.to_thread(report.send, send)
    return report


def _plan(
    workspace: Workspace, source: Source, evaluators: Evaluators, by: str | None, redact: bool
) -> GradingRun:
    chosen = workspace.settings
    members = graders(evaluators, chosen)
    reading, notes = read(source, chosen, members), RowNotes(members)
    if redact:
        reading.rows = redacting.redacted(reading.rows, members)
    rows = notes.counting(vetted(reading, members, chosen.keep_going))
    run = workspace.plan(rows, members, source=reading.name, by=by, inputs=files_of(source))
    run.info.columns = dict(reading.columns)
    run.info.notes = [*reading.notes, *notes.written()]
    redacting.check_log(run.log.info, redact)
    if redact:
        run.info.notes = [*map(redaction.redact, run.info.notes), redacting.REDACTED]
    if by is not None:
        run.info.by = slicing_column(run.report(), by)
    pairs = reading.columns.items()
    taken = ", ".join(field if field == name else f"{field} = {name}" for field, name in pairs)
    logger.info("Read %s from %s. Columns: %s.", count(run.info.rows, "row"), reading.name, taken)
    for note in run.info.notes:
        logger.info("%s", note)
    return run

"""Write a run's verdicts onto the traces that its rows came from."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice

from judgekit.core.errors import InputError, SendError
from judgekit.models.credentials import redacted
from judgekit.reports.record import Record, cell
from judgekit.reports.results import Results, by_row, row_lines
from judgekit.reports.tracing_tools import TOOLS, Score, Tool
from judgekit.reports.wording import clip, count, title
from judgekit.storage.store import Json, digest, encode

#: Scores in one request. Langfuse looks up at most 100, by ids that must fit in a URL.
_BATCH = 50
_TRACES_PROBED = 20
_NAMED = 5

logger = logging.getLogger("judgekit")


def check_send(results: Results, target: str, *, dry_run: bool) -> None:
    """Raise `InputError` if a run's verdicts could not be sent. A dry run contacts nobody."""
    with _refusing(target):
        rows = [row for row in row_lines(results) if not (row["error"] or _id(row, "trace_id"))]
        if rows:
            where = f"{rows[0]['place']} has no trace_id ({count(len(rows), 'row')} in all)"
            raise InputError(f"{results.info.source}, {where}")
        tool, trace_ids = _open(results, target)
        if not dry_run:
            tool.probe(trace_ids)


def send(results: Results, target: str) -> int:
    """Send every verdict, and count them. See `Report.send`."""
    with _refusing(target):
        tool, _ = _open(results, target)
    sent, unsent = 0, list[tuple[Record, str]]()
    scores = _scores(results, unsent)
    while batch := list(islice(scores, _BATCH)):
        done = 0
        try:
            for problem in tool.write(batch, results.info.started):
                if problem:
                    unsent.append((batch[done].record, _reason(problem)))
                sent, done = sent + (not problem), done + 1
        except Exception as error:  # each SDK has its own kinds; the rest would fail as slowly
            reason = _reason(error)
            for score in chain(batch[done:], scores):
                unsent.append((score.record, reason))
        except KeyboardInterrupt as interrupt:
            vars(interrupt)["report"] = results
            raise
    if unsent:
        failure = SendError(_describe(target, sent, unsent))
        failure.unsent, failure.report = tuple(record for record, _ in unsent), results
        raise failure
    errors = sum(summary.errors for summary in results.summaries())
    left_out = f" Left out: {count(errors, 'error')}." if errors else ""
    logger.info("Sent %s to %s.%s", count(sent, "verdict"), target, left_out)
    return sent


def _open(results: Results, target: str) -> tuple[Tool, list[str]]:
    """The tool's client, and the ids of the first traces."""
    if target not in TOOLS:
        raise InputError(f"use one of {', '.join(TOOLS)}")
    if results.info.candidates:
        raise InputError("this run judged new replies, and not those in the traces")
    trace_ids = filter(None, (_id(row, "trace_id") for row in row_lines(results)))
    if not (first := list(islice(trace_ids, _TRACES_PROBED))):
        raise InputError("no row has a trace_id. Score a file of traces, or add that column")
    return TOOLS[target](), first


def _scores(results: Results, unsent: list[tuple[Record, str]]) -> Iterator[Score]:
    """The verdicts that have a trace. Those with none are added to `unsent`."""
    seen: Counter[tuple[str, str]] = Counter()  # two rows of one trace must not share a score
    for records in by_row(results):
        place = _id(records[0].row_entry, "trace_id"), _id(records[0].row_entry, "span_id")
        seen[place] += 1
        for record in (record for record in records if record.status != "error"):
            if place[0]:
                yield Score(digest(encode([place, seen[place], record.evaluator])), *place, record)
            else:
                unsent.append((record, "the row has no trace_id"))


def _id(row: Json, column: str) -> str:
    return str(cell(row, column) or "").strip()


def _describe(target: str, sent: int, unsent: list[tuple[Record, str]]) -> str:
    lines = [f"{len(unsent):,} of {sent + len(unsent):,} verdicts were not sent to {target}."]
    lines += (f"  {title(record)}, {record.evaluator}: {why}" for record, why in unsent[:_NAMED])
    if len(unsent) > _NAMED:
        lines.append(f"  And {len(unsent) - _NAMED:,} more. The last: {unsent[-1][1]}")
    return "\n".join([*lines, f"With a log, try again with: judgekit report LOG --send {target}"])


def _reason(problem: Exception | str) -> str:
    """What went wrong, without keys or the headers of a response."""
    if status := getattr(problem, "status_code", None):
        problem = f"HTTP {status}: {getattr(problem, 'body', '')}"
    return clip(redacted(str(problem) or type(problem).__name__, ()), 300)


@contextmanager
def _refusing(target: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each SDK has its own kinds
        raise InputError(f"cannot send to {target}: {_reason(error)}") from None

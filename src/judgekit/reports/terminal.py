"""A run's results for a terminal: failures first, and the figures last, where the eye lands."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from rich.console import Console, Group, RenderableType

from judgekit.core.stats.intervals import percent
from judgekit.core.usage import Usage
from judgekit.reports import wording
from judgekit.reports.diagnosis import FAULTS
from judgekit.reports.layout import Cell, Page, Plain, fields, section, table
from judgekit.reports.record import Record
from judgekit.reports.results import Results, by_sample, fails, slicing_column
from judgekit.reports.summary import Summary
from judgekit.reports.wording import clip, count, label

_COLOURS = {"pass": "green", "fail": "red", "error": "yellow"}
#: A run with no more verdicts than this shows the reasons for its passes too.
_TINY_RUN = 3
#: The most characters of a text, and of a reason, in the full view of a row.
_TEXT_LENGTH, _REASON_LENGTH = 300, 600
#: The most lines of a text or a reason in the brief view.
_BRIEF_LINES = 2

Blocks = Iterator[RenderableType]


def report_view(results: Results, *, by: str | None = None, rows: int = 20) -> RenderableType:
    """Every failure if there are at most `rows` rows, else about that many; then the figures."""
    return Page(_report(results, by or results.info.by, rows))


def usage_table(usage: dict[str, dict[str, Usage]]) -> RenderableType:
    """Requests, tokens and cost, by evaluator and model."""
    return Page([table(wording.USAGE_HEADERS, wording.usage_rows(usage), names=2)])


def as_text(renderable: RenderableType) -> str:
    """Plain text, 80 columns wide, that standard output can encode."""
    console = Console(width=80, markup=False, emoji=False, force_jupyter=False)
    lines = console.render_lines(renderable, pad=False)
    return "\n".join("".join(segment.text for segment in line).rstrip() for line in lines)


def _report(results: Results, by: str | None, rows: int) -> Blocks:
    info, summaries = results.info, results.summaries()
    small = info.rows <= rows
    if small:
        yield from _small_run(results)
    elif rows:
        yield from _failures(results, rows)
    yield Group(Plain(f"{info.source}: {wording.size(results)}", "bold"), _rates(summaries))
    if not small and (scored := [s for s in summaries if s.scores]):
        yield table(
            ["Score (0 is best)", *"012345", "Mean"],
            (
                [label(s), *(f"{n:,}" for n in s.scores or ()), f"{s.mean_score:.2f}"]
                for s in scored
            ),
        )
    if by is not None:
        yield _rates(results.summaries(by), slicing_column(results, by))
    if any(results.at_fault().values()):
        yield _faults(results)
    for summary in summaries:
        lines = [*wording.label_counts(summary).values(), *wording.remarks(summary)]
        if summary.choices:
            choices = ", ".join(f"{choice} ({n:,})" for choice, n in summary.choices.items())
            lines.insert(0, f"Choices: {choices}")
        if lines:
            yield section(label(summary), *map(Plain, lines))
    if wording.usage_rows(usage := wording.usage_by_purpose(results)):
        yield usage_table(usage)
    if notes := [*map(Plain, info.notes), *(Plain(w, "yellow") for w in wording.warnings(results))]:
        yield Group(*notes)


def _rates(summaries: Sequence[Summary], by: str | None = None) -> RenderableType:
    names = ["Evaluator", *([by] if by else []), *(["Candidate"] if summaries[0].candidate else [])]

    def cells(s: Summary) -> Iterator[Cell]:
        yield from (clip(name, 80) for name in (s.evaluator, s.group, s.candidate) if name)
        for status, number in zip(_COLOURS, (s.passed, s.failed, s.errors), strict=True):
            yield Plain(f"{number:,}", _COLOURS[status] if number else "dim")
        yield Plain(percent(s.pass_rate.value) if s.pass_rate else "-", "bold")
        yield wording.interval(s.pass_rate) if s.pass_rate else "-"

    headers = [*names, "Pass", "Fail", "Error", "Pass rate", "95% interval"]
    return table(headers, (list(cells(summary)) for summary in summaries), names=len(names))


def _faults(results: Results) -> RenderableType:
    counts = {name or "Rows": results.at_fault(name) for name in results.info.candidates or [None]}
    lines = (
        [text, *(f"{each[fault]:,}" for each in counts.values())]
        for fault, text in FAULTS.items()
        if fault != "unknown" or results.at_fault()[fault]
    )
    return table(["Why rows fail", *(clip(name, 20) for name in counts)], lines)


def _small_run(results: Results) -> Blocks:
    """The rows that failed, then those with errors, and then the names of those that passed."""
    passed = []
    whole = len(results) <= _TINY_RUN
    for records in sorted(by_sample(results), key=lambda records: not fails(records)):
        if whole or any(record.status != "pass" or record.flipped for record in records):
            yield sample_view(records, brief=not (whole or results.list_failures))
        else:
            passed.append(clip(str(records[0].id), 40))
    if passed:
        yield Plain(f"Passed every check ({count(len(passed), 'row')}): {', '.join(passed)}")


def _failures(results: Results, rows: int) -> Blocks:
    """Where the candidates differ, then each evaluator's worst rows."""
    width, summaries = len(results.info.candidates), results.summaries()
    shown: set[tuple[str, int]] = set()
    if width > 1:
        differences = results.differences()
        first = list(islice(differences, max(rows // width, 1)))
        total = len(first) + sum(1 for _ in differences)
        if first:
            yield heading("Where the candidates differ", len(first), total)
        else:
            yield Plain("There is no row where one candidate passes and another fails.")
        yield from map(sample_view, first)
        shown = {(record.evaluator, record.row) for rivals in first for record in rivals}
    share = max((rows - len(shown)) // len(summaries), 1)
    for summary in summaries:
        if results.list_failures and summary.failed:
            key = summary.evaluator, summary.candidate, "fail"
            yield heading(f"Failures of {label(summary)}", summary.failed, summary.failed)
            yield from (
                sample_view([r]) for r in results if (r.evaluator, r.candidate, r.status) == key
            )
        elif worst := [r for r in summary.worst if (r.evaluator, r.row) not in shown][:share]:
            yield heading(f"Worst failures of {label(summary)}", len(worst), summary.failed)
            yield from (sample_view([record]) for record in worst)


def heading(title: str, shown: int, total: int) -> Plain:
    """A title over some of a list."""
    return Plain(f"{title} ({shown:,} of {total:,})", "bold underline")


def sample_view(records: Sequence[Record], *, brief: bool = False) -> RenderableType:
    """One sample: what was asked, then each candidate's generation and its verdicts.

    The `brief` view cuts texts after a few lines and, with one candidate, leaves out passes.
    """
    first = records[0]
    lines: list[tuple[Cell, Cell]] = []
    for _, group in groupby(records, lambda record: record.row):
        verdicts = list(group)
        texts = [(name, excerpt(text, brief)) for name, text in wording.texts(verdicts[0]).items()]
        if candidate := verdicts[0].candidate:
            answer = texts.pop()[1] if verdicts[0].row_entry["sample"] else "(no generation)"
            lines[:0] = [text for text in texts if text not in lines]
            lines.append((Plain(candidate, "bold"), answer))
        else:
            lines += texts
            verdicts = [r for r in verdicts if not brief or r.status != "pass" or r.flipped]
        lines += verdict_lines(verdicts, brief)
        if verdicts and (fault := verdicts[0].at_fault):
            lines.append(("At fault", fault))
    if parts := wording.not_judged(records):
        lines.append(("Not judged", parts))
    return fields(wording.title(first), [*lines, *label_lines(first)])


def verdict_lines(records: Iterable[Record], brief: bool = False) -> Iterator[tuple[Cell, Cell]]:
    """Each record's status and reason, and what its verdict points at."""
    for record in records:
        status = Plain(record.status.upper(), f"not dim bold {_COLOURS[record.status]}")
        what = ", ".join(filter(None, (record.evaluator, wording.mark(record))))
        reason = clip(record.reasoning or record.error or "", _REASON_LENGTH)
        if not brief:
            yield status, f"{what}\n{reason}".strip()
        elif "\n" in reason:  # a line for each juror, criterion or turn
            yield status, Plain(f"{what}\n{reason}", lines=1 + 2 * _BRIEF_LINES)
        else:
            yield status, Plain(": ".join(filter(None, (what, reason))), lines=_BRIEF_LINES)
        yield from ((name, excerpt(text, brief)) for name, text in wording.findings(record).items())


def label_lines(record: Record) -> Iterator[tuple[Cell, Cell]]:
    """What a person said of the row."""
    if record.label is not None:
        yield "Label", "pass" if record.label else "fail"
    if record.note:
        yield "Note", excerpt(record.note)


def excerpt(text: str, brief: bool = False) -> Plain:
    """A text without its line breaks, and short enough for a terminal."""
    short = " ".join((text if brief else clip(text, _TEXT_LENGTH)).split()) or "(blank)"
    return Plain(short, lines=_BRIEF_LINES if brief else None)

"""A short report or comparison for a pull request.

Whatever a user or a model wrote goes into a code span, the one place where GitHub makes no
mention, link, emoji or formula of it. Many people read a pull request, so what is quoted from a
row is redacted, also where no evaluator looked for personal data.
"""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from judgekit.core.personal.redaction import Redactor, redact
from judgekit.core.validator import WITHHELD
from judgekit.reports import wording
from judgekit.reports.changes import Changes
from judgekit.reports.record import Record
from judgekit.reports.results import Results, slicing_column
from judgekit.reports.summary import Summary
from judgekit.reports.wording import Table

#: GitHub takes 65,536 characters. This leaves room for a line or two that a workflow adds.
MOST_BYTES = 60_000
_TABLE_ROWS, _QUOTED_ROWS = 40, 5
_NAME_LENGTH, _TEXT_LENGTH = 60, 400
_CUT = b"The rest is left out, to fit in one comment.\n"


def report_markdown(results: Results, by: str | None, tables: Sequence[Table]) -> bytes:
    """The rates, what to know about them, and the worst rows."""
    return _fitted(_report(results, by, tables))


def comparison_markdown(changes: Changes) -> bytes:
    """Each evaluator's change, what to know about it, and some rows that got worse."""
    return _fitted(_comparison(changes))


def code(text: str, most: int = _TEXT_LENGTH) -> str:
    """`text` on one line, as a code span that nothing in it can end."""
    line = wording.clip(" ".join(wording.safe(text).split()), most) or "(blank)"
    taken = set(map(len, re.findall("`+", line)))
    # The shortest that is free: parsers give up on very long delimiters.
    ticks = "`" * next(n for n in itertools.count(1) if n not in taken)
    return f"{ticks} {line} {ticks}" if taken else f"`{line}`"


def _report(results: Results, by: str | None, tables: Sequence[Table]) -> Iterator[str]:
    summaries = results.summaries()
    yield f"### {_name(results.info.source)}: {wording.size(results)}"
    yield _list(f"**Incomplete:** {code(warning)}" for warning in wording.warnings(results))
    for table in tables:
        yield code(table.title)
        yield _table(list(map(_name, table.headers)), [list(map(_name, r)) for r in table.rows])
        yield table.note and code(table.note)
    yield _rates(summaries)
    if by:
        yield _rates(results.summaries(by), slicing_column(results, by))
    for summary in summaries:
        remarks = map(redact, wording.remarks(summary))  # an error may quote its row
        yield _list(f"{_name(wording.label(summary))}: {code(remark)}" for remark in remarks)
    yield _list(map(code, results.info.notes))
    if worst := wording.in_turn((summary.worst for summary in summaries), _QUOTED_ROWS):
        yield f"#### Worst failures ({len(worst)} of {sum(s.failed for s in summaries):,})"
    for record in worst:
        yield _row(record, _texts(record) | _verdict(record))


def _rates(summaries: Sequence[Summary], by: str | None = None) -> str:
    def cells(s: Summary) -> list[str]:
        rate = f"**{s.pass_rate.value:.1%}**" if s.pass_rate else "-"
        names = [_name(name) for name in (wording.label(s), s.group) if name]
        counts = (f"{number:,}" for number in (s.passed, s.failed, s.errors))
        return [*names, *counts, rate, wording.interval(s.pass_rate) if s.pass_rate else "-"]

    names = ["Evaluator", *([_name(by)] if by else [])]
    headers = [*names, "Pass", "Fail", "Error", "Pass rate", "95% interval"]
    return _table(headers, list(map(cells, summaries)), len(names))


def _comparison(changes: Changes) -> Iterator[str]:
    each = changes.changes.values()
    yield "### {} to {}".format(*map(_name, changes.runs[-2:]))
    yield _list(f"**Incomplete:** {code(gap)}" for gap in changes.gaps)
    yield wording.measured(changes, _name) + ":"
    rows = [[_name(c.evaluator), *wording.change_cells(c, changes)] for c in each]
    yield _table(wording.CHANGE_HEADERS, rows)
    for change in each:
        yield _list(f"{_name(change.evaluator)}: {c}" for c in wording.caveats(change, changes))
    yield _list(map(code, changes.notes))
    if worse := wording.in_turn((change.worse for change in each), _QUOTED_ROWS):
        yield f"#### Got worse ({len(worse)} of {sum(len(c.worse) for c in each):,})"
    for before, after in worse:
        if before.private or after.private:  # the other run may have the same text
            before, after = replace(before, private=True), replace(after, private=True)
        old, new = _texts(before), _texts(after)
        earlier = {f"{name} before": text for name, text in old.items() if new.get(name) != text}
        yield _row(after, new | _verdict(after) | earlier)


def _texts(record: Record) -> dict[str, str]:
    return {"Text": WITHHELD} if record.private else wording.texts(record)


def _verdict(record: Record) -> dict[str, str]:
    said = ": ".join(filter(None, (wording.mark(record), wording.public_reason(record))))
    return {record.status.capitalize(): said} if said else {}


def _row(record: Record, texts: dict[str, str]) -> str:
    redactor, names = Redactor(), (record.evaluator, record.candidate)
    for text in (title := wording.title(record), *texts.values()):
        redactor.read(text)
    heading = ", ".join(code(name) for name in (*names, redactor.redact(title)) if name)
    lines = (f"**{name}:** {code(redactor.redact(text))}" for name, text in texts.items())
    return f"{heading}\n\n{_list(lines)}"


def _name(text: str) -> str:
    return code(text, _NAME_LENGTH)


def _list(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]], names: int = 1) -> str:
    rule = [":--" if n < names else "--:" for n in range(len(headers))]
    lines = (
        "| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |"
        for line in (headers, rule, *rows[:_TABLE_ROWS])
    )
    more = len(rows) - _TABLE_ROWS
    return "\n".join(lines) + (f"\n\nAnd {wording.count(more, 'more line')}." if more > 0 else "")


def _fitted(blocks: Iterable[str]) -> bytes:
    """As many whole blocks as fit."""
    text = b""
    for block in filter(None, blocks):
        if len(longer := text + block.encode() + b"\n\n") + len(_CUT) > MOST_BYTES:
            return text + _CUT
        text = longer
    return text

"""What an audit found."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rich.console import Group

from judgekit.core.stats.intervals import Estimate, rate
from judgekit.core.stats.provisional import provisional
from judgekit.core.usage import Usage
from judgekit.reports.export import PathLike, export
from judgekit.reports.layout import Plain, fields, table
from judgekit.reports.record import Record
from judgekit.reports.report import Report
from judgekit.reports.terminal import excerpt, heading, verdict_lines
from judgekit.reports.wording import Table, count, money
from judgekit.trust.copies import KIND, REPEAT
from judgekit.trust.faults import HARMLESS
from judgekit.trust.printing import Blocks, Printed

_EXAMPLES_SHOWN = 6
_MEANING = (
    "Caught is the share of planted faults that failed. Real faults are usually harder, so take it "
    "as an upper bound. Steady is the share of harmless changes that still passed."
)
#: A copy's record, with the number of the row that it was made from.
_Trial = tuple[int, Record]


@dataclass(frozen=True)
class Kind:
    """How a judge did on one kind of copy.

    Attributes:
        is_fault: Whether the copies must fail. If not, they must pass.
        rate: The share that did, with its 95% interval, or `None` if none has a verdict.
        copies: The number of copies with a verdict.
        errors: The number with none.
        fooled: The copies with the wrong verdict. Each one's `note` says what was changed.
    """

    is_fault: bool
    rate: Estimate | None
    copies: int
    errors: int
    fooled: tuple[Record, ...] = field(repr=False)


class _Shown(Printed):
    """One or more audits of the same copies, in a terminal or a file."""

    def _audits(self) -> Sequence["Audit"]:
        raise NotImplementedError

    def export(self, path: PathLike) -> None:
        """Write an .html page of the copies, which opens on those that fooled a judge.

        A .csv, .xlsx or .jsonl file holds only those.
        """
        audits = self._audits()
        *kinds, summary = _tables(audits)
        export(audits[0].report, path, disagreements=True, tables=[summary, *kinds])

    def _blocks(self) -> Blocks:
        audits = self._audits()
        for each in audits:
            fooled = {name: kind.fooled for name, kind in each.kinds.items() if kind.fooled}
            shown = list(fooled.items())[: max(_EXAMPLES_SHOWN // len(audits), 1)]
            if shown:
                total = sum(map(len, fooled.values()))
                yield heading(f"What fooled {each.evaluator}", len(shown), total)
            for name, (record, *_) in shown:
                note = excerpt(record.note or "None. The same request got another verdict.")
                title = f"Row {record.id}" + f" {REPEAT}" * (name == REPEAT)
                yield fields(title, [("Change", note), *verdict_lines([record], brief=True)])
        for title, headers, rows, remark in _tables(audits):
            yield Group(Plain(title, "bold"), table(headers, rows))
            if remark:
                yield Plain(remark)


@dataclass(frozen=True)
class Audit(_Shown):
    """How one judge did on changed copies of the rows that it passed. Rates leave errors out.

    Attributes:
        evaluator: The judge's name.
        caught: The share of planted faults that it failed, with a 95% interval, or `None` if
            there were none. It is an upper bound on the share of real faults.
        steady: The share of harmless changes that it still passed.
        kinds: The same for each kind of copy, with the examples that fooled it.
        rows: The number of rows that were drawn.
        passed: The number of those that it passed, and so the number that were copied.
        errors: The number of rows and copies with no verdict.
        usage: The judge's requests, tokens and cost.
        writing: Those of the writer.
        report: The verdicts on all the copies. Their kind is in the column `audit`.
    """

    evaluator: str
    caught: Estimate | None
    steady: Estimate | None
    kinds: dict[str, Kind] = field(repr=False)
    rows: int
    passed: int
    errors: int
    usage: Usage = field(repr=False)
    writing: Usage = field(repr=False)
    report: Report = field(repr=False)
    notes: tuple[str, ...] = field(repr=False)

    def _audits(self) -> Sequence["Audit"]:
        return [self]


class Audits(_Shown, dict[str, Audit]):
    """The `Audit` of each of several judges, by name. It prints them side by side."""

    def _audits(self) -> Sequence[Audit]:
        return list(self.values())


def audit_of(
    name: str,
    originals: Sequence[Record],
    sources: Sequence[int],
    copies: Sequence[Record],
    *,
    notes: tuple[str, ...],
    **shared: Any,
) -> Audit:
    """A judge's figures. `sources` has, for each copy, the index of its row in `originals`."""
    passed = {n: record for n, record in enumerate(originals) if record.repeats[0] == "pass"}
    trials: dict[str, list[_Trial]] = defaultdict(list)
    for source, record in zip(sources, copies, strict=True):
        if source in passed:
            trials[record.column(KIND)].append((source, record))
    if passed:  # after a first pass, a record's status is that of its second repeat
        trials[REPEAT] = list(passed.items())
    order = sorted(trials, key=lambda kind: (not _is_fault(kind), kind))
    unjudged = [r for r in originals if r.repeats[0] == "error"]
    unjudged += (r for each in trials.values() for _, r in each if r.status == "error")
    if unjudged:
        missing = f"{name} gave no verdict {count(len(unjudged), 'time')}"
        notes += (f"{missing}, which the rates leave out: {unjudged[0].error}",)
    if flipped := [str(record.id) for record in passed.values() if record.flipped]:
        rows = ", ".join(flipped[:_EXAMPLES_SHOWN])
        notes += (f"{name} passed and then failed the very same rows, such as {rows}.",)
    if not passed:
        notes += (f"{name} passed no row, so there was nothing to change.",)
    return Audit(
        evaluator=name,
        caught=_kind([t for k in order if _is_fault(k) for t in trials[k]], True).rate,
        steady=_kind([t for k in order if not _is_fault(k) for t in trials[k]], False).rate,
        kinds={kind: _kind(trials[kind], _is_fault(kind)) for kind in order},
        rows=len(originals),
        passed=len(passed),
        errors=len(unjudged),
        usage=sum((usage for r in (*originals, *copies) for usage in r.usage.values()), Usage()),
        notes=notes,
        **shared,
    )


def _is_fault(kind: str) -> bool:
    return kind != REPEAT and kind not in HARMLESS


def _kind(trials: Sequence[_Trial], is_fault: bool) -> Kind:
    sizes = Counter(source for source, record in trials if record.status != "error")
    fooled = tuple(r for _, r in trials if r.status == ("pass" if is_fault else "fail"))
    if not (judged := sizes.total()):
        return Kind(is_fault, None, 0, len(trials), ())
    # The copies of one row may stand or fall together, so the interval counts rows: Kish's
    # effective number of them, as some have more copies than others.
    rows = judged**2 / sum(size**2 for size in sizes.values())
    right, errors = judged - len(fooled), len(trials) - judged
    interval = rate(right / judged * rows, rows)
    assert interval
    share = provisional(interval._replace(value=right / judged), right / len(trials), errors)
    return Kind(is_fault, share, judged, errors, fooled)


def _tables(audits: Sequence[Audit]) -> list[Table]:
    def figure(share: Estimate | None) -> str:
        return f"{share.value:.0%} ({share.low:.0%} to {share.high:.0%})" if share else "-"

    def cell(kind: Kind | None) -> str:
        if not (kind and kind.rate):
            return "-"
        right = f"{kind.copies - len(kind.fooled):,} of {kind.copies:,}"
        return right if len(audits) > 1 else f"{right}, {figure(kind.rate)}"

    kinds = sorted({name for each in audits for name in each.kinds})
    numbers = [f"#{n}" if len(audits) > 1 else "" for n in range(1, len(audits) + 1)]
    tables = [
        Table(title, ["Kind", *(number or word for number in numbers)], rows)
        for title, word, is_fault in (
            ("Planted faults", "Caught", True),
            ("Harmless changes", "Steady", False),
        )
        if (
            rows := [
                [name, *(cell(each.kinds.get(name)) for each in audits)]
                for name in kinds
                if _is_fault(name) == is_fault
            ]
        )
    ]
    judges = [
        [
            f"{number} {each.evaluator}".strip(),
            f"{each.passed:,} of {each.rows:,}",
            *map(figure, (each.caught, each.steady)),
            money(each.usage.cost),
        ]
        for number, each in zip(numbers, audits, strict=True)
    ]
    notes = [_MEANING, *dict.fromkeys(note for each in audits for note in each.notes)]
    if audits[0].writing.requests:
        notes.append(f"The writer's cost: {money(audits[0].writing.cost)}.")
    headers = "Judge", "Passed", "Caught", "Steady", "Cost"
    return [*tables, Table("The audit, with 95% intervals", headers, judges, "\n".join(notes))]

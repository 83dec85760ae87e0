"""What changed between runs, as plain data."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal, NamedTuple

from judgekit.core.errors import InputError
from judgekit.core.stats.agreement import confusion, figures, paired_gain
from judgekit.core.stats.intervals import Estimate, rate
from judgekit.core.stats.provisional import ProvisionalCount
from judgekit.reports.pairing import pair_rows
from judgekit.reports.record import Record, label_value, metadata_of
from judgekit.reports.results import THEME_COLUMN, Results, row_lines
from judgekit.storage.info import EvaluatorInfo
from judgekit.storage.store import Json

Measure = Literal["pass rate", "agreement"]

_PAIRING_HINT = "Name a column with --pair-by (pair_by=), or pair them by position"
_COLUMN_READ = "A row counts as good when its 'label' is true, yes, 1 or pass."
_COLUMN_UNUSED = (
    "Most verdicts say the opposite of the 'label' column, so it was not used. To compare "
    "agreement, make the logs with `judgekit agree --direction high-is-bad --log FILE`."
)


@dataclass(frozen=True)
class Change:
    """How one evaluator's results changed, over the rows that have a verdict in both runs.

    Attributes:
        evaluator: The evaluator's name.
        pairs: The number of those rows.
        before: The earlier run's pass rate, or its agreement if the runs have labels.
        after: The same figure for the later run.
        difference: `after` minus `before`, with a 95% interval.
        errors: The number of pairs that were left out because one side is an error.
        unpaired: The number of rows that were left out because only one run has them.
        same_judge: False if the evaluator's model, wording or settings differ between the runs.
        better: The (before, after) records that went from fail to pass. With labels, they went
            from disagreeing with the label to agreeing.
        worse: The (before, after) records that went the other way.
    """

    evaluator: str
    pairs: int
    before: float | None
    after: float | None
    difference: Estimate | None
    errors: int
    unpaired: int
    same_judge: bool
    better: tuple[tuple[Record, Record], ...] = field(repr=False)
    worse: tuple[tuple[Record, Record], ...] = field(repr=False)


@dataclass(frozen=True)
class Point:
    """One evaluator's figure in one run of a history, over all the rows of that run.

    Attributes:
        run: The name of the run's log, or its number in the history.
        started: When the run started.
        rate: The pass rate, or the agreement, with a 95% interval. `None` with no verdict.
        rows: The number of rows with a verdict.
        errors: The number of rows with none.
        same_judge: False if the evaluator differs from the one in the point before.
    """

    run: str
    started: str
    rate: Estimate | None
    rows: int
    errors: int
    same_judge: bool


@dataclass(frozen=True)
class Changes:
    """The data of a comparison. `Comparison` adds the ways to show and export it."""

    changes: dict[str, Change]
    paired_by: str
    measure: Measure
    runs: tuple[str, ...]
    history: dict[str, tuple[Point, ...]] = field(repr=False)
    notes: tuple[str, ...] = field(repr=False)
    gaps: tuple[str, ...] = field(repr=False)
    regressions: int
    themes: dict[str, tuple[int, int]] = field(repr=False)

    def __getitem__(self, evaluator: str) -> Change:
        return self.changes[evaluator]

    @property
    def theme_rows(self) -> list[list[str]]:
        """`themes` as the lines of a table."""
        return [[name, f"{old:,}", f"{new:,}"] for name, (old, new) in self.themes.items()]


class _Outcome(NamedTuple):
    """What is kept of each record, so that a comparison of large runs needs little memory."""

    status: str
    label: bool | None

    @property
    def good(self) -> bool:
        """Whether it passed or, if it has a label, agreed with it."""
        return self.status == ("fail" if self.label is False else "pass")


_Moves = Counter[tuple[_Outcome, _Outcome]]


def find_changes(runs: Sequence[Results], names: Sequence[str], pair_by: str | None) -> Changes:
    """Compare the last two of `runs` row by row, and trace each evaluator through all of them."""
    before, after = runs[-2:]
    old, new = _evaluators(before), _evaluators(after)
    shared = [name for name in old if name in new]
    if not shared:
        raise InputError(f"the runs share no evaluator: one has {list(old)}, the other {list(new)}")
    paired_by, partners = pair_rows(before, after, pair_by)
    if not partners:
        raise InputError(f"the runs have no row in common, going by {paired_by}. {_PAIRING_HINT}")
    labelled, notes = _labelling(runs, shared)
    if lone := [name for name in old | new if name not in shared]:
        notes.append(f"Left out, because only one of the runs has it: {', '.join(lone)}.")

    earlier = {(r.row, r.evaluator): outcome for r, outcome in _outcomes(before, labelled)}
    moves: dict[str, _Moves] = defaultdict(Counter)
    moved: dict[tuple[int, str], tuple[Record, bool]] = {}
    for record, now in _outcomes(after, labelled):
        key = partners.get(record.row, 0), record.evaluator
        if then := earlier.get(key):
            # If a label was corrected between the runs, both are held to the later one.
            then = then if now.label is None else _Outcome(then.status, now.label)
            moves[record.evaluator][then, now] += 1
            if _judged(then, now):
                del earlier[key]
                if then.good != now.good:
                    moved[key] = record, now.good
    pairs: dict[tuple[str, bool], list[tuple[Record, Record]]] = defaultdict(list)
    for record, _ in _outcomes(before, labelled) if moved else ():
        if found := moved.get((record.row, record.evaluator)):
            pairs[record.evaluator, found[1]].append((record, found[0]))

    def change(name: str) -> Change:
        judged = Counter({move: n for move, n in moves[name].items() if _judged(*move)})
        rates = (_rate(Counter(move[side] for move in judged.elements())) for side in (0, 1))
        first, second = (None if each is None else each.value for each in rates)
        return Change(
            evaluator=name,
            pairs=judged.total(),
            before=first,
            after=second,
            difference=paired_gain(
                (now.label is not False, then.status == "pass", now.status == "pass")
                for then, now in judged.elements()
            ),
            errors=sum((row, name) in earlier for row in partners.values()),
            unpaired=before.info.rows + after.info.rows - 2 * len(partners),
            same_judge=old[name].is_same_judge(new[name]),
            better=tuple(pairs[name, True]),
            worse=tuple(pairs[name, False]),
        )

    changes = {name: change(name) for name in shared}
    gaps = [f"the later run has no {name}" for name in old if name not in new]
    if lost := before.info.rows - len(partners):
        gaps.append(
            f"the later run lacks {lost:,} of {before.info.rows:,} rows, going by {paired_by}"
        )
    gaps += (
        f"{name} has an error in {each.errors:,} of {each.pairs + each.errors:,} pairs"
        for name, each in changes.items()
        if each.errors
    )
    worse = {row for (row, _), (_, good) in moved.items() if not good}
    at_worst = worse | {row for row, _ in earlier}  # those that are left were not compared
    return Changes(
        changes=changes,
        paired_by=paired_by,
        measure="agreement" if labelled else "pass rate",
        runs=tuple(names),
        history=_history(runs, names, shared, labelled) if len(runs) > 2 else {},
        notes=tuple(notes),
        gaps=tuple(gaps),
        regressions=ProvisionalCount(len(worse)).at_worst(len(at_worst), ", and ".join(gaps)),
        themes=_themes(before, after),
    )


def _themes(*runs: Results) -> dict[str, tuple[int, int]]:
    """Each theme's rows before and after, unless a run has failures that were never sorted."""
    old, new = counts = [
        Counter(
            metadata_of(row)[row[THEME_COLUMN]] for row in row_lines(run) if THEME_COLUMN in row
        )
        for run in runs
    ]
    if not (old or new) or any(
        not found and any(s.failed for s in run.summaries())
        for run, found in zip(runs, counts, strict=True)
    ):
        return {}
    return {name: (old[name], new[name]) for name, _ in (old + new).most_common()}


def _history(
    runs: Sequence[Results], names: Sequence[str], evaluators: Sequence[str], labelled: bool
) -> dict[str, tuple[Point, ...]]:
    points: dict[str, list[Point]] = {name: [] for name in evaluators}
    last: dict[str, EvaluatorInfo] = {}
    for run, name in zip(runs, names, strict=True):
        outcomes: dict[str, Counter[_Outcome]] = defaultdict(Counter)
        for record, outcome in _outcomes(run, labelled):
            outcomes[record.evaluator][outcome] += 1
        entries = _evaluators(run)
        both = entries.keys() & last
        for evaluator, history in points.items():
            judged = Counter({o: n for o, n in outcomes[evaluator].items() if _judged(o)})
            errors = outcomes[evaluator].total() - judged.total()
            same = evaluator not in both or entries[evaluator].is_same_judge(last[evaluator])
            history.append(
                Point(name, run.info.started, _rate(judged), judged.total(), errors, same)
            )
        last |= entries
    return {name: tuple(history) for name, history in points.items()}


def _judged(*outcomes: _Outcome) -> bool:
    return all(outcome.status != "error" for outcome in outcomes)


def _rate(outcomes: Counter[_Outcome]) -> Estimate | None:
    """The pass rate or, with labels of both kinds, the balanced accuracy."""
    if {outcome.label for outcome in outcomes} == {True, False}:
        table = confusion((bool(o.label), o.status == "pass") for o in outcomes.elements())
        return figures(table).balanced_accuracy
    return rate(sum(n for outcome, n in outcomes.items() if outcome.good), outcomes.total())


def _outcomes(run: Results, labelled: bool) -> Iterator[tuple[Record, _Outcome]]:
    for record in run:
        label = _label(record.row_entry) if labelled else None
        if label != record.label:
            record = replace(record, row_entry=record.row_entry | {"label": label})
        yield record, _Outcome(record.status, label)


def _labelling(runs: Sequence[Results], evaluators: Sequence[str]) -> tuple[bool, list[str]]:
    """Whether to measure agreement with labels, and what to say about that.

    `agree` logs its labels. Other logs may have a `label` column, which is used only where a pass
    rate would mislead: every row has one, and the runs judged the same texts on one criterion.
    """
    if all("label" in row for run in runs for row in _readable(run)):
        return any(True for _ in _readable(runs[-1])), []
    if len(evaluators) > 1 or any(_label(r) is None for run in runs for r in _readable(run)):
        return False, []
    texts = ({row.get("key") for row in _readable(run)} for run in runs)
    if any(one != other for one, other in pairwise(texts)):
        return False, []
    agreed = Counter(
        outcome.good
        for run in runs
        for record, outcome in _outcomes(run, labelled=True)
        if record.evaluator in evaluators and _judged(outcome)
    )
    return (True, [_COLUMN_READ]) if agreed[True] >= agreed[False] else (False, [_COLUMN_UNUSED])


def _label(row: Json) -> bool | None:
    cells = (value for name, value in metadata_of(row).items() if name.strip().lower() == "label")
    value = row.get("label", label_value(next(cells, "")))
    return bool(value) if value in (0, 1) else None


def _readable(run: Results) -> Iterator[Json]:
    return (row for row in row_lines(run) if row["sample"])


def _evaluators(run: Results) -> dict[str, EvaluatorInfo]:
    return {evaluator.name: evaluator for evaluator in run.info.evaluators}

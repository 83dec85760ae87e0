"""Improving a judge's wording from labels and notes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, NamedTuple, Unpack, overload

from judgekit.core.errors import InputError, JudgeError
from judgekit.core.evaluator import Evaluator
from judgekit.core.question import Judge
from judgekit.core.row import Row
from judgekit.core.stats.agreement import confusion, figures, paired_gain
from judgekit.evaluators.resolve import Model, resolve_judge
from judgekit.models.resolve import is_local
from judgekit.readers.samples import Source, find_column
from judgekit.reports.record import Record
from judgekit.reports.report import Report
from judgekit.reports.target import check_not_input
from judgekit.reports.wording import count
from judgekit.runs.forecast import Forecast
from judgekit.runs.options import PathLike, RunOptions, settings
from judgekit.runs.workspace import Workspace
from judgekit.trust.alignment import Alignment, conclusion
from judgekit.trust.judging import passed
from judgekit.trust.label_values import Direction
from judgekit.trust.labels import paths_of, read_labels
from judgekit.trust.marks import Labels
from judgekit.trust.metering import Meter
from judgekit.trust.search import MISTAKES_SHOWN, Search, usable_as_examples
from judgekit.trust.splits import groups, split
from judgekit.trust.wording import Wording, is_example, wording_of
from judgekit.trust.wording_file import check_destination, write_wording
from judgekit.trust.writing import Explain, Revise

#: The share of the rows for learning, for choosing and for testing.
_SHARES = 0.3, 0.3, 0.4
#: Each of those parts needs this many good rows, and as many bad ones.
_FEWEST = 3
#: In a dry run, this stands for the words that a revision or an example's reply adds.
_STAND_IN = " word" * 60


class _Parts(NamedTuple):
    learning: list[Row]
    choosing: list[Row]
    testing: list[Row]


class _AlignOptions(RunOptions, total=False):
    writer: Model | None
    rounds: int
    examples: int
    group: str | None
    label: str
    direction: Direction | None
    label_threshold: float | None


@overload
def align(
    source: Source | Report,
    evaluator: Evaluator[Any],
    *,
    out: PathLike,
    dry_run: Literal[False] = False,
    **options: Unpack[_AlignOptions],
) -> Alignment: ...
@overload
def align(
    source: Source | Report,
    evaluator: Evaluator[Any],
    *,
    out: PathLike,
    dry_run: Literal[True],
    **options: Unpack[_AlignOptions],
) -> Forecast: ...
def align(
    source: Source | Report,
    evaluator: Evaluator[Any],
    *,
    out: PathLike,
    writer: Model | None = None,
    rounds: int = 3,
    examples: int = 4,
    group: str | None = None,
    label: str = "label",
    direction: Direction | None = None,
    label_threshold: float | None = None,
    dry_run: bool = False,
    **options: Unpack[RunOptions],
) -> Alignment | Forecast:
    """Improve a judge's wording from labels and notes, and test it on rows that were set aside.

    A chat model revises the wording from the judge's mistakes on 30% of the rows, and some of those
    mistakes become worked examples. A change is kept if it helps on another 30%. The last 40% are
    used once, to compare the result with the original.

    Args:
        source: Labelled rows, as in `agree`. A `note` column may say why a row has its label.
        evaluator: A built-in scale, a `Criterion` or your own `LLMEvaluator`, with a chat model.
        out: The YAML file to write the result to. The command line loads it with `-e`.
        writer: The model that revises the wording. By default it is the judge's own model.
        rounds: How many revisions to try.
        examples: The most worked examples to add.
        group: A column, such as a conversation's id. Rows with the same value stay in the same
            part, as rows with the same query or context always do.
        label: The column that holds the labels.
        direction: Which end of the labels is good, as in `agree`.
        label_threshold: The lowest score that counts as high, as in `agree`.
        dry_run: Whether only to estimate the cost. No request is sent, and no file is written.
        **options: The options of `score`. With `max_cost`, the search ends while there is still
            money for the test. With `log`, the same call goes on where it stopped.

    Returns:
        The new judge and its figures before and after. A dry run returns a `Forecast` for the
        case in which every change is tried and kept.

    Raises:
        InputError: The evaluator cannot be aligned, or the labels cannot be used or are too few.
        JudgeError: The run stopped before the test, for example because a key is wrong.

    Example:
        ```python
        result = align("labels.csv", Toxicity(), out="toxicity.yaml", max_cost=2)
        if result.improved:
            result.evaluator.evaluate(generation="...")
        ```
    """
    chosen, path = settings(options), Path(out).expanduser()
    for name, number in ("rounds", rounds), ("examples", examples):
        if not isinstance(number, int) or number < 0:
            raise InputError(f"{name} must be a whole number, 0 or more, not {number!r}")
    if chosen.each_turn:
        raise InputError("align cannot judge each turn. Give it one labelled reply in each row")
    original = wording_of(evaluator)
    author = original.original.judge if writer is None else resolve_judge(writer)
    if is_local(author.name):
        raise InputError("an embedded judge cannot write. The writer must be a chat model")
    check_not_input(path, [*paths_of(source), *paths_of(chosen.log)])
    check_destination(path)
    labels = read_labels(source, [evaluator], chosen, label, direction, label_threshold)
    parts = _split(labels, evaluator, group)
    with Workspace(chosen, dry_run=dry_run) as workspace:
        meter = Meter(workspace, labels, original, parts.testing)
        workspace.expect([author])
        if dry_run:
            return _forecast(meter, author, original, parts, rounds, examples)
        meter.check_budget(labels.rows)
        search = Search(meter, author, original, parts.learning, parts.choosing)
        search.run(rounds, examples)
        before, after = meter.test(search.best)
    tested = _paired(before, after)
    gain = None if search.best is original else paired_gain(tested)
    write_wording(
        path,
        search.best,
        f"Written by judgekit align for {original.original.judge.name}, and tested on "
        f"{count(len(tested), 'row')} that it had set aside. {conclusion(gain)}",
    )
    return Alignment(
        evaluator=search.best.evaluator(),
        path=path,
        before=figures(confusion((good, old) for good, old, _ in tested)),
        after=figures(confusion((good, new) for good, _, new in tested)),
        gain=gain,
        trials=tuple(search.trials),
        rows={name: len(rows) for name, rows in zip(_Parts._fields, parts, strict=True)},
        errors=len(parts.testing) - len(tested),
        stopped=search.stopped,
        usage=meter.usage,
        meaning=labels.meaning,
    )


def _split(labels: Labels, evaluator: Evaluator[Any], group: str | None) -> _Parts:
    samples, good = labels.samples, labels.good
    columns = list(dict.fromkeys(key for sample in samples for key in sample.metadata))
    column = group and find_column(columns, group)
    if group and not column:
        raise InputError(
            f"{labels.name} has no {group!r} column. Other columns: {', '.join(columns) or 'none'}"
        )
    names = groups(samples, column)
    # A row that is already an example in the prompt cannot test it, and nor can a related row.
    known = {name for name, s in zip(names, samples, strict=True) if is_example(evaluator, s)}
    parts: list[list[Row]] = [[] for _ in _SHARES]
    for number, part in enumerate(split(samples, good, names, _SHARES)):
        for i in part:
            parts[0 if names[i] in known else number].append(labels.rows[i])
    if any(sum(row.label is side for row in p) < _FEWEST for p in parts for side in (True, False)):
        raise InputError(
            f"there are too few labels to align: {sum(good)} good and {good.count(False)} bad "
            f"rows, in {count(len(set(names)), 'group')} of related rows. They are split in "
            f"three, and each part needs {_FEWEST} good and {_FEWEST} bad rows. Aim for 50 or more "
            "of each"
        )
    return _Parts(*parts)


def _paired(before: Sequence[Record], after: Sequence[Record]) -> list[tuple[bool, bool, bool]]:
    """The label and the two verdicts, for each row on which both versions gave a verdict."""
    rows = [
        (bool(old.label), bool(passed(old)), bool(passed(new)))
        for old, new in zip(before, after, strict=True)
        if "error" not in (old.status, new.status)
    ]
    if not rows:
        first = next(record.error for record in (*before, *after) if record.error)
        raise JudgeError(f"no test row has a verdict from both versions. The first error: {first}")
    return rows


def _forecast(
    meter: Meter, writer: Judge, original: Wording, parts: _Parts, rounds: int, examples: int
) -> Forecast:
    """The cost if every change is tried and kept, with stand-ins for what the writer will write."""
    rows = meter.unjudged(parts.learning)
    judging, briefs, best = (
        [(original, [*parts.learning, *parts.choosing, *parts.testing])],
        [],
        original,
    )
    for number in range(rounds):
        briefs.append(Revise(writer, best).brief(rows[:MISTAKES_SHOWN], []))
        best = original.revised(f"{original.text}{_STAND_IN} {number}")
        last = number == rounds - 1 and not examples
        judging.append((best, parts.choosing + ([] if last else parts.learning)))
    if shown := usable_as_examples(best, rows)[:examples]:
        briefs += map(Explain(writer, best).brief, shown)
        reply = {"explanation": _STAND_IN, "score": 0}
        best = best.with_examples([(row.sample, reply) for row in shown if row.sample])
        judging.append((best, parts.choosing))
    if best is not original:
        judging.append((best, parts.testing))
    total = sum((meter.forecast_judging({"": w}, rows) for w, rows in judging), Forecast(0, {}))
    return total + replace(meter.forecast_writing(briefs), judgements=0) if briefs else total

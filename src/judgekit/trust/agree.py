"""Measuring judges against labels."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Unpack, overload

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.stats.agreement import Figures
from judgekit.core.stats.intervals import Estimate
from judgekit.core.stats.provisional import provisional
from judgekit.core.usage import Usage
from judgekit.evaluators.group import checked, model_of, threshold_of
from judgekit.evaluators.jury import Jury, JuryVerdict
from judgekit.readers.samples import Source
from judgekit.reports.export import check_export
from judgekit.reports.export import export as export_report
from judgekit.reports.record import Record
from judgekit.reports.report import Report
from judgekit.reports.wording import Table
from judgekit.runs.identity import fingerprint
from judgekit.runs.inputs import graders
from judgekit.runs.options import PathLike, RunOptions, settings
from judgekit.runs.steps import leaves
from judgekit.trust.agreement import Agreement, Ranking, figure_rows
from judgekit.trust.best_threshold import best_threshold
from judgekit.trust.judging import Judges, by_judge, judge_all, passed, surest_first
from judgekit.trust.label_values import Direction
from judgekit.trust.labels import paths_of, read_labels
from judgekit.trust.marks import Labels
from judgekit.trust.standings import (
    HEADERS,
    clear_winner,
    conclusions,
    figures_of,
    rank,
    table_rows,
)
from judgekit.trust.wording import is_example

_Exports = PathLike | Sequence[PathLike] | None
_Several = Sequence[Evaluator[Any]] | Judges
_THE_JURY = "the jury"


@overload
def agree(
    source: Source | Report,
    evaluator: Evaluator[Any],
    *,
    label: str = "label",
    direction: Direction | None = None,
    label_threshold: float | None = None,
    export: _Exports = None,
    **options: Unpack[RunOptions],
) -> Agreement: ...
@overload
def agree(
    source: Source | Report,
    evaluator: _Several,
    *,
    label: str = "label",
    direction: Direction | None = None,
    label_threshold: float | None = None,
    export: _Exports = None,
    **options: Unpack[RunOptions],
) -> Ranking: ...
def agree(
    source: Source | Report,
    evaluator: Evaluator[Any] | _Several,
    *,
    label: str = "label",
    direction: Direction | None = None,
    label_threshold: float | None = None,
    export: _Exports = None,
    **options: Unpack[RunOptions],
) -> Agreement | Ranking:
    """Judge labelled rows, and measure how well the verdicts agree with the labels.

    Args:
        source: Rows with a label column, a labels file from the report page, or a list of several
            people's files. It may also be a run, whose verdicts then serve as the labels.
        evaluator: The judge to measure. To compare judges, give a list of them, or a dict from a
            name to each.
        label: The column that holds the labels. If a labels file or a run has several evaluators,
            it names the one to use.
        direction: `"high-is-good"` or `"high-is-bad"`. Scores need it. Without it, true, yes and
            1 mean good.
        label_threshold: The lowest score that counts as high. By default, scores are on the
            (first) evaluator's own scale and are cut where it cuts them.
        export: One file or several to write the disagreements to: .html, .csv, .xlsx or .jsonl.
        **options: The options of `score`, such as `log` and `max_cost`.

    Returns:
        An `Agreement` for one evaluator, and a `Ranking` for a list or a dict.

    Raises:
        InputError: The labels or a setting cannot be used. No request was sent.
        JudgeError: The run cannot go on, for example because a key is wrong.

    Example:
        ```python
        print(agree("labels.csv", Toxicity()).balanced_accuracy)
        print(agree("labels.csv", [Toxicity(model="local"), Toxicity(model="openai/gpt-6-luna")]))
        ```
    """
    chosen = settings(options)
    judges = {name: graders(judge, chosen)[0] for name, judge in named(evaluator).items()}
    exports = [export] if isinstance(export, str | os.PathLike) else list(export or ())
    for path in exports:
        check_export(path, [*paths_of(source), *paths_of(chosen.log)])
    labels = read_labels(source, list(judges.values()), chosen, label, direction, label_threshold)
    for name, judge in judges.items():
        if shown := sum(is_example(judge, sample) for sample in labels.samples):
            labels.remarks.append(
                f"The prompt of {name} has {shown:,} of these rows as examples, so it will do "
                "less well on new rows."
            )
    if chosen.cache:
        labels.remarks.append("Replies from the cache add nothing to the cost.")
    report = judge_all(labels, judges, chosen)
    records = by_judge(report)
    found = {name: _agreement(name, judges[name], labels, records[name]) for name in judges}
    result: Agreement | Ranking
    if isinstance(evaluator, Evaluator):
        result = found[evaluator.name]
    else:
        verdicts = {name: list(map(passed, records[name])) for name in judges}
        standings = rank(labels.good, verdicts, {name: found[name].usage for name in judges})
        result = Ranking(standings, clear_winner(standings), found, labels.meaning)
    for path in exports:
        export_report(report, path, disagreements=True, tables=_tables(result))
    return result


def named(given: Any) -> Judges:
    """The judges, under names that tell them apart."""
    if isinstance(given, Evaluator):
        return {given.name: given}
    if not isinstance(given, Mapping | list | tuple):
        raise InputError(f"expected an evaluator, such as Toxicity(), or a list, not {given!r}")
    judges = checked(list(given.values()) if isinstance(given, Mapping) else given)
    prints = [  # this also settles which model each one uses
        (fingerprint(judge), [getattr(leaf, "function", None) for leaf in leaves([judge])])
        for judge in judges
    ]
    names = [str(name) for name in given] if isinstance(given, Mapping) else _names(judges)
    for name, mark in zip(names, prints, strict=True):
        if (first := names[prints.index(mark)]) != name:
            raise InputError(f"{first} and {name} are the same judge; give it once")
    return dict(zip(names, judges, strict=True))


def _names(judges: Sequence[Evaluator[Any]]) -> list[str]:
    def full(judge: Evaluator[Any]) -> str:
        others = {model_of(other) for other in judges if other.name == judge.name}
        model = model_of(judge) or type(judge).__name__.lower()
        return f"{judge.name} ({model})" if len(others) > 1 else judge.name

    return _numbered(list(map(full, judges)))


def _numbered(names: Sequence[str]) -> list[str]:
    return [name if names.count(name) == 1 else f"{name} #{n}" for n, name in enumerate(names, 1)]


def _agreement(
    name: str, evaluator: Evaluator[Any], labels: Labels, records: Sequence[Record]
) -> Agreement:
    judged = [pair for pair in zip(labels.good, records, strict=True) if pair[1].status != "error"]
    usage = sum((part for record in records for part in record.usage.values()), Usage())
    verdicts = list(map(passed, records))
    votes, used = _jurors(evaluator, records) if isinstance(evaluator, Jury) else ({}, {})
    everyone = {_THE_JURY: verdicts, **votes}, {_THE_JURY: usage, **used}
    return Agreement(
        **vars(_provisional(labels.good, verdicts)),
        evaluator=name,
        meaning=labels.meaning,
        errors=len(records) - len(judged),
        members={juror: figures_of(labels.good, each) for juror, each in votes.items()},
        member_disagreements={
            juror: tuple(r for r, vote in zip(records, each, strict=True) if vote == (not r.label))
            for juror, each in votes.items()
        },
        best_threshold=best_threshold(judged, threshold_of(evaluator)),
        disagreements=tuple(surest_first([r for good, r in judged if good != passed(r)])),
        first_error=next((record.error for record in records if record.error), None),
        usage=usage,
        reviewers=labels.reviewers,
        standings=rank(labels.good, *everyone) if votes else (),
    )


def _provisional(good: Sequence[bool], verdicts: Sequence[bool | None]) -> Figures:
    """The figures, which pass a limit only if they would with every error taken for a mistake."""
    found, errors = figures_of(good, verdicts), verdicts.count(None)
    worst = figures_of(
        good, [not g if v is None else v for g, v in zip(good, verdicts, strict=True)]
    )
    estimates: dict[str, Any] = {
        name: provisional(figure, getattr(worst, name).value, errors)
        for name, figure in vars(found).items()
        if isinstance(figure, Estimate)
    }
    return replace(found, **estimates)


def _jurors(
    jury: Jury[Any], records: Sequence[Record]
) -> tuple[dict[str, list[bool | None]], dict[str, Usage]]:
    """Each juror's votes, on the rows where the jury has a verdict, and what the votes took."""
    names = _numbered([model_of(member) or member.name for member in jury.members])
    votes: dict[str, list[bool | None]] = {name: [None] * len(records) for name in names}
    usage = dict.fromkeys(names, Usage())
    for row, record in enumerate(records):
        if isinstance(verdict := record.verdict, JuryVerdict):
            absent = {failure.member for failure in verdict.failures}
            voters = (name for i, name in enumerate(names) if i not in absent)
            for name, vote in zip(voters, verdict.votes, strict=True):
                votes[name][row] = vote.passed
                usage[name] += vote.usage
    for name in names:  # a record's usage also has its repeats and its failed requests
        if metered := [record.usage[name] for record in records if name in record.usage]:
            usage[name] = sum(metered, Usage())
    return votes, usage


def _tables(found: Agreement | Ranking) -> list[Table]:
    """The figures, for the top of an exported page."""
    tables, notes = [], [found.meaning]
    if isinstance(found, Agreement):
        headers = ["Figure", "Value (95% interval)"]
        tables.append(Table("Agreement with the labels", headers, figure_rows(found), notes.pop()))
    if found.standings:
        note = " ".join([*conclusions(found.standings), *notes])
        tables.append(Table("Which judge is better", HEADERS, table_rows(found.standings), note))
    return tables

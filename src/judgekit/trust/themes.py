"""Grouping a run's failures by their cause."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Literal, Unpack, overload

from pydantic import BaseModel

from judgekit.core.errors import InputError, JudgeError
from judgekit.core.loop import run_sync
from judgekit.core.question import Judge
from judgekit.core.sample import Sample
from judgekit.core.usage import Usage
from judgekit.evaluators.resolve import Model
from judgekit.evaluators.results import choice_schema
from judgekit.reports.loading import load_report
from judgekit.reports.record import Record, metadata_of
from judgekit.reports.report import Report
from judgekit.reports.results import THEME_COLUMN, by_row, row_lines
from judgekit.reports.wording import clip, public_reason
from judgekit.runs.forecast import Forecast
from judgekit.runs.generating import Brief, Generated
from judgekit.runs.inputs import files_of, report_options
from judgekit.runs.options import CommonOptions, PathLike, settings
from judgekit.runs.workspace import Workspace
from judgekit.storage.log import Log, is_log
from judgekit.storage.store import encode
from judgekit.trust.asking import Asking, writing_judge
from judgekit.trust.themes_result import MOST_THEMES, OTHER, Cause, Theme, Themes, read_themes

#: The failures that are read to name themes, in bytes, and each of their texts, in characters.
_NAMING_BYTES, _NAMING_LENGTH = 12_000, 150
_SORTING_LENGTH = 600
#: If so many rows fit no theme, they get one more look, as the first may not have shown them.
_FEWEST_LEFT = 3
_STAND_INS = [Cause(name=f"theme {n}", description="word " * 25) for n in range(MOST_THEMES // 2)]

_NAME = """\
Each failure block is a reply of an AI system that failed a check, with the reason. Long texts are \
cut. Find the causes that recur, so that the system's developers know what to fix. A cause says \
what went wrong, not what the topic was or which check failed. Failures that one fix would cure \
share a cause, and failures that need different fixes do not. Name only causes that two or more \
failures share, at most {most}, and none that a known block already covers.

Reply with JSON: {{"themes": [{{"name": ..., "description": ...}}]}}. A name has two to five \
words. A description is one sentence by which someone could sort further failures. Neither holds \
any personal data. The list may be empty."""
_SORT = """\
The failure block is a reply of an AI system that failed a check, with the reason. Long texts are \
cut. Each theme block is a numbered cause of such failures. Pick the theme that is the main cause \
of this one, or "other" if none fits.

Reply with JSON: {"explanation": ..., "choice": ...}. The explanation is one short sentence. The \
choice is the theme's number, as text, or "other"."""


class Causes(BaseModel):  # no docstring: it would be sent with every request
    themes: list[Cause]


class ThemesOptions(CommonOptions, total=False):
    """The keywords of `themes`."""

    model: Model | None
    using: Themes | PathLike | None
    column: str
    export: PathLike | Sequence[PathLike] | None


@overload
def themes(
    report: Report | PathLike, *, dry_run: Literal[True], **options: Unpack[ThemesOptions]
) -> Forecast: ...
@overload
def themes(report: Report | PathLike, **options: Unpack[ThemesOptions]) -> Themes: ...
def themes(
    report: Report | PathLike,
    *,
    model: Model | None = None,
    using: Themes | PathLike | None = None,
    column: str = "theme",
    export: PathLike | Sequence[PathLike] | None = None,
    dry_run: bool = False,
    **options: Unpack[CommonOptions],
) -> Themes | Forecast:
    """Group the rows that failed into a few named causes, and add each row's theme as a column.

    Args:
        report: A report, or the path of a log. The log keeps the column and the model's answers.
        model: The chat model that names and sorts. By default the environment decides.
        using: Earlier themes, or the file that they were saved to. No new ones are named.
        column: The name of the new column.
        export: One file or several to write the report to, with its themes.
        dry_run: Send nothing, and return an estimate of the tokens and the cost.
        **options: The options of `score`, such as `cache` and `max_cost`.

    Returns:
        The `Themes` or, for a dry run, a `Forecast`.

    Raises:
        InputError: The run, the model or an option cannot be used. No request was sent.
        JudgeError: The model named no themes or sorted no row, for example as a key is wrong.

    Example:
        ```python
        for theme in themes("run.jsonl", model="openai/gpt-6-luna"):
            print(theme.count, theme.name)
        ```
    """
    judge = writing_judge(model, "name causes or sort failures by them")
    causes = None if using is None else read_themes(using)
    path = None if isinstance(report, Report) else Path(report).expanduser()
    run = report if isinstance(report, Report) else load_report(report)
    log = path if path and is_log(path) else None
    spared = files_of(path, using, options.get("log"), *run.info.inputs)
    _, exports = report_options({"export": export}, spared)
    options.setdefault("log", log)
    _check_column(run, column)
    rows = ([record for record in row if record.status == "fail"] for row in by_row(run))
    failures = {records[0].row: records for records in rows if records}

    with Workspace(settings(options), dry_run=dry_run) as workspace:
        sorter = _Sorter(workspace, judge, failures)
        sorter.sort(sorter.name() if causes is None and failures else causes or [])
        if (
            causes is None
            and sorter.placed
            and not sorter.errors
            and len(sorter.left) >= _FEWEST_LEFT
        ):
            sorter.sort(sorter.name())
        if dry_run:
            more = ["Rows that fit no theme are sorted once more."] if causes is None else []
            expected = run_sync(workspace.forecast(workspace.plan_answers([])))
            return replace(expected, judgements=len(sorter.errors), notes=tuple(more))
    workspace.deliver(run)
    if failures and len(sorter.errors) == len(failures):
        raise JudgeError(f"no failure could be sorted: {sorter.errors[0]}")

    names = {row: sorter.placed.get(row, OTHER.name) for row in failures}
    _add_column(run, log, column, names)
    members = defaultdict(list)
    for row, name in names.items():
        members[name].append(replace(failures[row][0], row_entry=run.store.row(row)))
    found = [
        Theme(cause.name, cause.description, tuple(members[cause.name]))
        for cause in (*sorter.causes, OTHER)
        if members[cause.name] or (causes is not None and cause is not OTHER)
    ]
    found.sort(key=lambda theme: (theme.name == OTHER.name, -theme.count))
    result = Themes(tuple(found), run, column, tuple(sorter.errors), sorter.usage)
    for target in exports:
        result.export(target)
    return result


class _Sorter:
    """Names causes from some of the failures that are `left`, and then sorts each of them."""

    def __init__(self, workspace: Workspace, judge: Judge, failures: Mapping[int, list[Record]]):
        self._workspace, self._judge, self._failures = workspace, judge, failures
        self.causes: list[Cause] = []
        self.placed: dict[int, str] = {}
        self.errors: list[str] = []
        self.usage = Usage()

    @property
    def left(self) -> list[int]:
        return [row for row in self._failures if row not in self.placed]

    def name(self) -> list[Cause]:
        """Causes that are not known yet."""
        if not (room := MOST_THEMES - len(self.causes)):
            return []
        texts, size = [], 0
        for row in Random(0).sample(self.left, len(self.left)):
            texts.append(_described(self._failures[row], _NAMING_LENGTH))
            if (size := size + len(texts[-1].encode())) >= _NAMING_BYTES:
                break
        known = {"known": list(map(str, self.causes))} if self.causes else {}
        step = Asking("naming", self._judge, _NAME.format(most=room), Causes)
        (reply,) = self._ask([Brief(step, {**known, "failure": texts})])
        if reply.error and self._workspace.dry_run:
            return _STAND_INS
        if reply.error and not self.causes:
            raise JudgeError(f"no themes could be named: {reply.error}")
        if reply.error:
            self.errors += [reply.error] * len(self.left)
            return []
        taken = {cause.name.casefold() for cause in (*self.causes, OTHER)}
        new = {cause.name.casefold(): cause for cause in Causes(**reply.entry).themes}
        return [cause for name, cause in new.items() if name and name not in taken][:room]

    def sort(self, causes: Sequence[Cause]) -> None:
        """Put each failure that is left under one of `causes`, if one fits."""
        self.causes += causes
        if not (causes and (rows := self.left)):
            return
        numbered = {str(number): cause for number, cause in enumerate(causes, 1)}
        step = Asking("sorting", self._judge, _SORT, choice_schema((*numbered, OTHER.name)))
        listed = [f"{number}. {cause}" for number, cause in numbered.items()]
        texts = (_described(self._failures[row], _SORTING_LENGTH, "context") for row in rows)
        replies = self._ask([Brief(step, {"theme": listed, "failure": text}) for text in texts])
        for row, reply in zip(rows, replies, strict=True):
            if reply.error:
                self.errors.append(reply.error)
            elif reply.entry["choice"] in numbered:
                self.placed[row] = numbered[reply.entry["choice"]].name

    def _ask(self, briefs: Sequence[Brief]) -> list[Generated]:
        replies = self._workspace.generate(briefs)
        self.usage = sum((usage for r in replies for usage in r.usage.values()), self.usage)
        return replies


def _described(records: Sequence[Record], length: int, *more: str) -> str:
    """A failed row in a few short lines. Of one that may hold a secret, nothing is quoted."""
    reasons = " ".join(f"{record.evaluator}: {public_reason(record)}" for record in records)
    lines = {"Failed": clip(reasons, 2 * length)}
    if not records[0].private:
        for name in ("query", *more, "reference", "generation"):
            if value := records[0].column(name):
                text = value if isinstance(value, str) else " ".join(map(str, value))
                lines[name.capitalize()] = clip(text, length)
    return "\n".join(f"{name}: {' '.join(text.split())}" for name, text in lines.items())


def _check_column(run: Report, column: str) -> None:
    own = {"", "id", "candidate", *Sample.model_fields}
    if column in own or any(
        column in metadata_of(row) and row.get(THEME_COLUMN) != column for row in row_lines(run)
    ):
        raise InputError(
            f"the themes cannot go in the column {column!r}, as the rows have one of that name. "
            "Choose another with --column (column=)."
        )


def _add_column(run: Report, log: Path | None, column: str, names: Mapping[int, str]) -> None:
    """Give each failed row its theme, in the report and in its log. Its keys stay as they are."""
    lines = []
    for position, name in names.items():
        row = run.store.row(position)
        row["sample"]["metadata"][column] = name
        if (line := encode(row | {THEME_COLUMN: column})) != encode(run.store.row(position)):
            run.store.add_logged_row(position, line)
            lines.append(line)
    run.forget_figures()
    if log and lines:
        file = Log(log, writing=True)
        file.write(lines)
        file.close(finished=not file.is_unfinished)

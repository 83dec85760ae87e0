"""Run an eval or a set: runs that share a log, first to answer and then to grade."""

import functools
import logging
import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Unpack, overload

from judgekit.core.errors import InputError
from judgekit.core.loop import run_sync
from judgekit.evals import basic
from judgekit.evals.completion import Completer, EvalModel
from judgekit.evals.custom import Custom
from judgekit.evals.graded import ModelBasedClassify
from judgekit.evals.record import choose_path, make_spec, write_record
from judgekit.evals.recorder import Recorder
from judgekit.evals.registry import Registry, completer
from judgekit.evals.stages import answer, plan_grading
from judgekit.evals.task import EvalSample, Setup, Task
from judgekit.models.driver import Driver
from judgekit.models.resolve import is_chat_model
from judgekit.reports.eval_report import EvalReport, add_final_report
from judgekit.reports.record import Record
from judgekit.runs.forecast import Forecast
from judgekit.runs.inputs import report_options
from judgekit.runs.options import PathLike, ReportOptions, settings
from judgekit.runs.workspace import Workspace
from judgekit.storage.events import UNSCORED, EvalVerdict, Event, SampleOutcome
from judgekit.storage.store import Json

logger = logging.getLogger("judgekit")

CLASSES: dict[str, Callable[[Setup], Task]] = {
    "evals.elsuite.basic.match:Match": basic.Match,
    "evals.elsuite.basic.includes:Includes": basic.Includes,
    "evals.elsuite.basic.fuzzy_match:FuzzyMatch": basic.FuzzyMatch,
    "evals.elsuite.basic.json_match:JsonMatch": basic.JsonMatch,
    "evals.elsuite.basic.json_validator:JsonValidator": basic.JsonValidator,
    "evals.elsuite.modelgraded.classify:ModelBasedClassify": ModelBasedClassify,
}
Models = EvalModel | Sequence[EvalModel]


class EvalOptions(ReportOptions, total=False):
    """The flags of `judgekit eval`, which its `--help` explains."""

    registry_path: PathLike | Sequence[PathLike] | Registry | None
    max_samples: int | None
    record_path: PathLike | None
    seed: int
    extra_eval_params: Mapping[str, Any] | None
    completion_args: Mapping[str, Any] | None
    user: str
    exit_on_error: bool


@overload
def run_eval(
    models: Models, name: str, *, dry_run: Literal[False] = False, **options: Unpack[EvalOptions]
) -> EvalReport: ...
@overload
def run_eval(
    models: Models, name: str, *, dry_run: Literal[True], **options: Unpack[EvalOptions]
) -> Forecast: ...
def run_eval(
    models: Models, name: str, *, dry_run: bool = False, **options: Unpack[EvalOptions]
) -> EvalReport | Forecast:
    """Run an eval, or an eval set, from a registry in the format of OpenAI Evals.

    Args:
        models: One model or several, of which the last is the judge. Each is a name, a model
            object, or a function from a prompt to text.
        name: The name of the eval or of the set.
        dry_run: Send nothing, and return an estimate of the tokens and the cost.
        **options: The flags of `judgekit eval` as keywords, such as `registry_path` and
            `max_samples`, and the options of `score`.

    Returns:
        A report that also has each eval's `final_reports` and `records`. For a dry run it is a
        `Forecast`.

    Raises:
        InputError: The registry, a sample or an option cannot be used. No request was sent.
        JudgeError: The run could not go on. The error's `report` holds what was graded.

    Example:
        ```python
        run_eval("gpt-6-luna", "units", registry_path="examples/registry").final_report
        ```
    """
    tasks, skipped = _tasks(models, name, options)
    record_path, user = options.pop("record_path", None), options.pop("user", "")
    by, exports = report_options(options, [str(file) for task in tasks for file in task.files])
    if os.environ.get("EVALS_SEQUENTIAL") in ("1", "true", "yes"):
        options.setdefault("concurrency", 1)
    elif (threads := os.environ.get("EVALS_THREADS", "")).isdecimal():
        options.setdefault("concurrency", int(threads))
    with Workspace(settings(options), dry_run=dry_run) as workspace:
        _check(tasks, workspace, dry_run, by)
        specs = [make_spec(task.setup, user) for task in tasks]
        given = Path(record_path).expanduser() if record_path else None
        paths = [] if dry_run else [choose_path(spec, given, len(tasks) > 1) for spec in specs]
        for task in tasks:
            task.answer(functools.partial(answer, workspace))
        grading = plan_grading(workspace, name, tasks, by)
        grading.info.notes = _notes(tasks) + [f"Skipped {problem}" for problem in skipped]
        if dry_run:
            return run_sync(workspace.forecast(grading))
        graded = workspace.grade(grading)
    crashed = next((task.failure for task in tasks if task.failure), None)
    report = EvalReport(graded.store, graded.info, graded.stopped or crashed)
    report.skipped, report.unscored = skipped, [task.name for task in tasks if not task.scored]
    records = iter(report)
    for task, spec, path in zip(tasks, specs, paths, strict=True):
        events = [e for item in task.items for e in _events(item, next(records), task.scored)]
        final_report = _final_report(task, Recorder(events))
        write_record(path, spec, final_report, events)
        logger.info("Wrote the record %s.", path)
        add_final_report(report, task.name, final_report, path)
    workspace.deliver(report, exports)
    return report


def _tasks(models: Models, name: str, options: EvalOptions) -> tuple[list[Task], list[str]]:
    """The evals, read and checked, and why any were skipped. Takes its keys out of `options`."""
    paths = options.pop("registry_path", None) or ()
    if not isinstance(registry := paths, Registry):
        registry = Registry([registry] if isinstance(registry, str | os.PathLike) else registry)
    entries, extra = registry.evals(name), options.pop("extra_eval_params", None) or {}
    most, seed = options.pop("max_samples", None), options.pop("seed", 20220722)
    if most is not None and most < 1:
        raise InputError("max_samples must be at least 1")
    strict = options.pop("exit_on_error", True) or len(entries) == 1
    named = _completers(models, registry, options.pop("completion_args", None) or {})
    tasks, skipped, keep_going = [], [], options.get("keep_going", False)
    for entry in entries:
        try:
            coded = len(entries) > 1 and ".basic." in entry.cls  # such an eval needs no judge
            used = named[:-1] if coded and len(named) > 1 else named
            setup = Setup(entry, {**entry.args, **extra}, used, registry, seed, most, keep_going)
            tasks.append(CLASSES.get(entry.cls, Custom)(setup))
        except InputError as error:
            if strict:
                hint = "\nTo run the rest of the set, add --no-exit-on-error." * (len(entries) > 1)
                raise InputError(f"{entry.name}: {error}{hint}") from None
            skipped.append(f"{entry.name}: {error}")
    if not tasks:
        raise InputError(f"no eval of {name} can run. {skipped[0]}")
    return tasks, skipped


def _completers(models: Models, registry: Registry, args: Mapping[str, Any]) -> list[Completer]:
    if isinstance(models, str):
        models = [name.strip() for name in models.split(",")]
    listed = models if isinstance(models, Sequence) else [models]
    if not listed or not all(is_chat_model(m) or callable(m) for m in listed):
        raise InputError("each model is a name, a model object or a function")
    found = [completer(model, registry, args) for model in listed]
    providers = {each.target.provider for each in found if isinstance(each.target, Driver)}
    if "api_key" in args and len(providers) > 1:
        raise InputError("api_key would go to two providers; set each one's own variable instead")
    return found


def _check(tasks: list[Task], workspace: Workspace, dry_run: bool, by: str | None) -> None:
    """Refuse, before anything is paid for, the options that cannot be honoured."""
    if workspace.settings.each_turn or workspace.settings.together:
        raise InputError("an eval has its own grading, so it takes neither each_turn nor together")
    own = [task for task in tasks if isinstance(task, Custom)]
    if own and (dry_run or workspace.settings.engine == "batch"):
        raise InputError(
            f"{own[0].name} is your own class, whose requests are not known ahead, so they can be "
            "neither estimated nor batched. To try it, use --max_samples."
        )
    workspace.expect(model.asked for task in tasks for model in task.setup.models)
    columns = {key for task in tasks for item in task.items for key in item.fields}
    columns = columns - {"input", "ideal"} | {"eval_name"}
    if by is not None and by.casefold() not in map(str.casefold, columns):
        raise InputError(f"cannot slice by {by!r}; the columns are: {', '.join(sorted(columns))}")


def _notes(tasks: Sequence[Task]) -> list[str]:
    notes = []
    for task in tasks:
        notes += task.notes
        if disclaimer := task.setup.entry.fields.get("disclaimer"):
            notes.append(f"{task.name}: {str(disclaimer).strip()}")
        if not task.scored:
            notes.append(f"{task.name} {UNSCORED}")
    return list(dict.fromkeys(notes))


def _events(item: EvalSample, record: Record, scored: bool) -> list[Event]:
    """A sample's events. The last is its outcome, from which a report is made again."""
    fields, verdict = item.fields, record.verdict
    outcome = SampleOutcome(
        question=fields.get("query"),
        expected=fields.get("reference"),
        submitted=fields["generation"],
        scored=scored,
    ).model_dump(exclude_unset=True)
    if isinstance(verdict, EvalVerdict):
        events = verdict.events
        outcome |= verdict.model_dump(include={"passed", "quality", "reasoning", "choice"})
    else:
        events = [Event(type="error", data={"type": record.error_type, "message": record.error})]
        outcome |= {"error": record.error, "error_type": record.error_type}
    events = [*item.events, *events, Event(type="extra", data=outcome)]
    return [event.model_copy(update={"sample_id": item.id}) for event in events]


def _final_report(task: Task, recorder: Recorder) -> Json:
    usage: Counter[str] = Counter()
    for event in recorder.get_events("sampling"):
        counts = event.data.get("usage") if isinstance(event.data, dict) else None
        for key, count in counts.items() if isinstance(counts, dict) else ():
            if isinstance(count, int):
                usage[f"usage_{key}"] += count
    report = task.final_report(recorder)
    errors = len(recorder.get_events("error"))
    return report | ({"errors": errors} if errors else {}) | dict(usage) | report

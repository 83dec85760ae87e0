"""An experiment: candidates answer a test set, and evaluators grade the answers."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, Unpack, overload

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.loop import run_sync
from judgekit.core.row import Row
from judgekit.core.sample import Sample, conversation_of, make_sample, stored
from judgekit.core.usage import Usage
from judgekit.evaluators.group import Evaluators
from judgekit.evaluators.prompt_leak import SYSTEM_KEYS, PromptLeak
from judgekit.models.driver import Driver
from judgekit.models.resolve import AnyChatModel
from judgekit.readers.samples import Reading, Source
from judgekit.reports.report import Report
from judgekit.reports.results import slicing_column
from judgekit.runs.experiments.candidate import Candidate, Generate
from judgekit.runs.experiments.file import read_experiment
from judgekit.runs.forecast import Forecast
from judgekit.runs.generating import STAND_IN, Brief, Generated
from judgekit.runs.inputs import files_of, graders, read, report_options, vetted
from judgekit.runs.notes import RowNotes
from judgekit.runs.options import ScoreOptions, settings
from judgekit.runs.steps import judges_of, leaves
from judgekit.runs.workspace import Workspace
from judgekit.storage.store import Json, add_usage

Candidates = Mapping[str, Candidate | AnyChatModel | Callable[..., Any]]

logger = logging.getLogger("judgekit")


class ExperimentOptions(ScoreOptions, total=False):
    """The options of `score`, and a `model` that replaces a YAML file's default model."""

    model: AnyChatModel | None


@overload
def experiment(
    source: Source,
    candidates: Candidates | None = None,
    evaluators: Evaluators | None = None,
    *,
    dry_run: Literal[False] = False,
    **options: Unpack[ExperimentOptions],
) -> Report: ...
@overload
def experiment(
    source: Source,
    candidates: Candidates | None = None,
    evaluators: Evaluators | None = None,
    *,
    dry_run: Literal[True],
    **options: Unpack[ExperimentOptions],
) -> Forecast: ...
def experiment(
    source: Source,
    candidates: Candidates | None = None,
    evaluators: Evaluators | None = None,
    *,
    dry_run: bool = False,
    **options: Unpack[ExperimentOptions],
) -> Report | Forecast:
    """Have each candidate answer each sample, and grade the answers.

    Args:
        source: The test set, with an `input` column and perhaps an `ideal`, in any form that
            `score` reads. Given alone, it is a YAML file that describes the whole experiment.
        candidates: For each name, a `Candidate`, a model, or a sync or async function.
        evaluators: One evaluator or a list of them.
        dry_run: Send nothing, and return an estimate of the tokens and the cost.
        **options: The options of `score`. With `log`, the answers are saved, and other evaluators
            can grade them later. `model` replaces the default model of a YAML file.

    Returns:
        The `Report` or, for a dry run, a `Forecast`.

    Raises:
        InputError: A row, a candidate or an option cannot be used. No request was sent.
        JudgeError: The run could not go on. The error's `report` holds what was done.

    Example:
        ```python
        candidates = {"plain": "openai/gpt-6-luna", "mine": my_pipeline}
        report = experiment("questions.jsonl", candidates, [ExactMatch()])
        print(report["exactmatch", "mine"].pass_rate)
        ```
    """
    model, inputs = options.pop("model", None), files_of(source)
    if candidates is None and evaluators is None and isinstance(source, str | Path):
        source, candidates, evaluators = read_experiment(Path(source), model)
        inputs += files_of(source)
    elif model is not None:
        raise InputError("model= is for a YAML file; here each candidate names its own")
    if not isinstance(candidates, Mapping) or not candidates:
        raise InputError("candidates must map each name to a Candidate, a model or a function")
    named = {n: c if isinstance(c, Candidate) else Candidate(c) for n, c in candidates.items()}
    by, exports = report_options(options, inputs)
    chosen = settings(options)
    members = graders(evaluators, chosen)
    with Workspace(chosen, dry_run=dry_run) as workspace:
        reading = read(source, chosen, members, test_set=True)
        has_function = any(not isinstance(c.model, Driver) for c in named.values())
        needs = {name for member in members for name in member.needs if has_function}
        seeks_leaks = any(isinstance(leaf, PromptLeak) for leaf in leaves(members))
        may_bring_system = has_function or any(c.system for c in named.values())

        def completed(sample: Sample) -> Sample:
            if seeks_leaks and (may_bring_system or _chat_of(sample, reading)):
                sample = _with_system_prompt(sample, STAND_IN)
            return _with_stand_ins(needs, sample)

        rows = list(vetted(reading, members, chosen.keep_going, completed))
        about = {"source": reading.name, "columns": reading.columns, "by": by, "inputs": inputs}
        # Planned once with no answers, so that what is wrong with grading is found for free.
        trial = workspace.plan(rows, members, **about)
        if by is not None:
            about["by"] = slicing_column(trial.report(), by)
        notes = [*reading.notes, *_self_grading(named, members)]
        for note in notes:
            logger.info("%s", note)

        row_notes = RowNotes(members)
        briefed = list(_briefs(rows, named, reading, chosen.keep_going))
        results = iter(workspace.generate([brief for _, brief in briefed if brief]))
        usage: dict[str, dict[str, Usage]] = {name: {} for name in named}
        answered = []
        for row, brief in briefed:
            if brief:
                add_usage(usage[str(row.candidate)], (result := next(results)).usage)
                row = _answered(row, result, reading, dry_run)
                if seeks_leaks and row.sample and named[str(row.candidate)].system:
                    system = brief.given[0]["content"]
                    row = replace(row, sample=_with_system_prompt(row.sample, system))
            if row.sample and dry_run:
                row = replace(row, sample=completed(row.sample))
            answered.append(row)

        grading = workspace.plan(row_notes.counting(answered), members, candidates=usage, **about)
        grading.info.notes = notes + row_notes.written()
        if dry_run:
            return run_sync(workspace.forecast(grading))
        report = workspace.grade(grading)
    workspace.deliver(report, exports)
    return report


def _briefs(
    rows: Sequence[Row], candidates: Mapping[str, Candidate], reading: Reading, keep_going: bool
) -> Iterator[tuple[Row, Brief | None]]:
    """Each row for each candidate, with its brief or else with an error."""
    steps = {name: Generate(name, candidate) for name, candidate in candidates.items()}
    for number, row in enumerate(rows, 1):
        for name, step in steps.items():
            own = replace(row, id=number if row.id is None else row.id, candidate=name)
            if row.error or not row.sample:
                yield own, None
                continue
            try:
                yield own, step.brief(row.sample, _chat_of(row.sample, reading))
            except InputError as error:
                if not keep_going:
                    raise InputError(f"{reading.name}, {row.place}, for {name}: {error}") from None
                yield replace(own, error=f"No answer was generated: {error}"), None


def _chat_of(sample: Sample, reading: Reading) -> list[Json] | None:
    """The row's input as OpenAI's messages, if it is a chat, up to the user's last one."""
    column = reading.columns.get("query", "")
    chat: Any = sample.metadata.get("input")
    if isinstance(chat, list) and all(isinstance(m, dict) and "role" in m for m in chat):
        return chat
    chat = sample.metadata
    for name in [column] if column in chat else column.split("."):
        chat = chat.get(name) if isinstance(chat, dict) else None
    if not isinstance(chat, list) or not all(isinstance(message, dict) for message in chat):
        return None
    if not all("role" in m and ("content" in m or "tool_calls" in m) for m in chat):
        try:
            messages = make_sample({"messages": chat}, need_generation=False).messages or ()
        except InputError:  # the objects are no messages, so the query holds them as JSON
            return None
        chat = [{"role": m.role, "content": m.text} for m in messages if m.text]
    asked = [n for n, message in enumerate(chat, 1) if message["role"] == "user"]
    return chat[: asked[-1]] if asked else None


def _answered(row: Row, result: Generated, reading: Reading, dry_run: bool) -> Row:
    """The row with its answer, and with any earlier turns for the judge to see."""
    assert row.sample
    own = result.entry or {"generation": STAND_IN if dry_run else ""}
    chat = _chat_of(row.sample, reading)
    if chat and len(chat) > 1:
        own = {"messages": chat} | own
    taken = reading.columns.values()  # these columns are fields of the sample already
    metadata = {key: value for key, value in row.sample.metadata.items() if key not in taken}
    answer = {"metadata": metadata | own.get("metadata", {})}
    row = replace(row, sample=make_sample(stored(row.sample) | own | answer))
    if result.entry or dry_run:
        return row
    error = f"No answer was generated: {result.error}"
    return replace(row, error=error, error_type=result.error_type)


def _with_system_prompt(sample: Sample, prompt: str) -> Sample:
    """`sample` with a prompt for `PromptLeak`. In the messages, every judge would be shown it."""
    return sample.model_copy(update={"metadata": {**sample.metadata, SYSTEM_KEYS[0]: prompt}})


def _with_stand_ins(needs: set[str], sample: Sample) -> Sample:
    """`sample` with a stand-in for each field in `needs` that a function may yet return."""
    stand_ins = {"context": STAND_IN, "messages": conversation_of(sample)}
    lacking = [name for name in needs & stand_ins.keys() if getattr(sample, name) is None]
    return sample.model_copy(update={name: stand_ins[name] for name in lacking})


def _self_grading(
    candidates: Mapping[str, Candidate], evaluators: Sequence[Evaluator[Any]]
) -> list[str]:
    return [
        f"{candidate.model.name} grades its own answers ({name}, on {evaluator.name}), and models "
        "tend to favour their own."
        for evaluator in evaluators
        for name, candidate in candidates.items()
        if isinstance(candidate.model, Driver)
        and candidate.model.name in {judge.name for judge in judges_of(evaluator)}
    ]

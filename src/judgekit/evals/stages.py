"""An eval's two stages, in the terms of the runner."""

from collections.abc import Sequence
from copy import copy

from judgekit.core.evaluator import Evaluator
from judgekit.core.rounds import Rounds
from judgekit.core.row import Row
from judgekit.core.sample import Sample, make_sample
from judgekit.core.usage import Usage
from judgekit.evals.task import EvalSample, Task
from judgekit.reports.results import MOST_GROUPS
from judgekit.runs.generating import STAND_IN, Brief
from judgekit.runs.grading import GradingRun
from judgekit.runs.steps import Step
from judgekit.runs.workspace import Workspace
from judgekit.storage.events import EvalVerdict, Event
from judgekit.storage.store import add_usage


def answer(workspace: Workspace, step: Step, items: Sequence[EvalSample]) -> None:
    """Give each item that has no error yet its value and events, or an error."""
    asked = [item for item in items if not item.error]
    results = workspace.generate([Brief(step, item.brief) for item in asked])
    for item, result in zip(asked, results, strict=True):
        item.usage = result.usage
        if result.entry:
            item.value = result.entry["value"]
            item.events = [Event(**e | {"sample_id": item.id}) for e in result.entry["events"]]
        elif workspace.dry_run:
            item.value = [STAND_IN] * len(item.brief)
        else:
            item.error, item.error_type = result.error, result.error_type


class Grading(Evaluator[EvalVerdict]):
    """Hands each sample to its own eval, so that a whole set makes one report."""

    def __init__(self, name: str, tasks: Sequence[Task]) -> None:
        self.name = name
        self.judges = [asked for task in tasks for asked in task.graders]
        self.gradings = [task.grading() for task in tasks]
        self._tasks = {task.name: copy(task) for task in tasks}
        for task in self._tasks.values():
            task.items = []  # Ray sends this object to its workers, and sends the rows apart

    def rounds(self, sample: Sample) -> Rounds[EvalVerdict]:
        fields = yield from self._tasks[sample.metadata["eval_name"]].grade(sample)
        return EvalVerdict(evaluator=self.name, **fields)


def plan_grading(
    workspace: Workspace, name: str, tasks: Sequence[Task], by: str | None
) -> GradingRun:
    """The run that a report shows: each sample with its answer."""
    rows = []
    usage: dict[str, Usage] = {}
    for task in tasks:
        for item in task.items:
            add_usage(usage, item.usage)
            metadata = {**item.fields.get("metadata", {}), "eval_name": task.name}
            sample = make_sample(item.fields | {"id": item.id, "metadata": metadata})
            rows.append(Row(item.place, sample, item.error, item.id, error_type=item.error_type))
    models, one = max((task.setup.models for task in tasks), key=len), len(tasks) == 1
    run = workspace.plan(
        rows,
        [Grading(tasks[0].setup.base_and_split[0] if one else name, tasks)],
        source=f"{tasks[0].name if one else name} on {','.join(model.name for model in models)}",
        by=by or ("eval_name" if 1 < len(tasks) <= MOST_GROUPS else None),
        candidates={"answers": usage} if usage else {},
        inputs=[str(file) for task in tasks for file in task.files],
    )
    run.info.evaluators[0].models = list(dict.fromkeys(t.judge.name for t in tasks if t.judge))
    return run

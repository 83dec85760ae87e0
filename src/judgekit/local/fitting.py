"""Fitting the embedded judge to labelled rows."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from itertools import islice
from pathlib import Path
from typing import TypeVar

from judgekit.core.errors import InputError, JudgeUnsupported
from judgekit.core.question import Probe, Question
from judgekit.local import large as large_judge
from judgekit.local import loading, recipes, routing, worker
from judgekit.local.calibration import FILE, Calibration, Recipe, Subject, write
from judgekit.local.judge import located
from judgekit.local.measuring import measure
from judgekit.local.reading import Evidence, ModelInput, ModelOutput, Steps
from judgekit.local.result import FitResult

T = TypeVar("T")

FEWEST = 5  # groups of each label, under which nothing can be cross-validated


def fit_judge(
    questions: Sequence[Question],
    labels: Sequence[bool],
    groups: Sequence[str],
    out: Path,
    *,
    source: str | None = None,
    large: bool = False,
    progress: Callable[[int], None] | None = None,
) -> FitResult:
    """Fit the judge that `source` names to `labels` (true is acceptable), and save it in `out`.

    With `large`, it is `local-large` that is fitted. Rows of one group are never on both sides of
    the cross-validation. `progress` is called with the number of rows that were just read.
    """
    loading.require_extra()
    import numpy as np

    from judgekit.local import regression

    subject = _subject(questions)
    if not len(questions) == len(labels) == len(groups):
        raise InputError("each row needs one label and one group")
    truth, kin = np.array(labels, dtype=bool), np.unique(groups, return_inverse=True)[1]
    if (fewest := regression.fewest_groups(truth, kin)) < FEWEST:
        raise InputError(
            f"Too few rows to fit: {truth.sum()} acceptable and {(~truth).sum()} not, the rarer "
            f"label in {fewest} groups. It takes {FEWEST} at the very least; aim for 100 of each."
        )
    _check_destination(out)
    for question in questions:
        routing.check_size(question)

    source = located(source)
    recipe = worker.submit(_recipe(source, large, questions[0].probe)).result()
    evidence, before = [], []
    for found, probability in run_all(_row(recipe, source, large, q) for q in questions):
        evidence.append(found)
        before.append(probability)
        if progress:
            progress(1)

    names = list(evidence[0].features)
    blank = [0.0] * max(len(e.state) for e in evidence)  # the state of a text with no claim
    table = np.array([[*(e.features[n] for n in names), *(e.state or blank)] for e in evidence])
    slope, intercept = regression.regress_wide(table, truth, kin, len(names))
    weights = [float(f"{weight:.6g}") for weight in slope]
    state = tuple(weights[len(names) :])
    calibration = Calibration(
        subject=subject,
        recipe=recipe,
        rows=len(truth),
        intercept=round(intercept, 6),
        weights=dict(zip(names, weights, strict=False)),
        state_weights=state if any(state) else (),
    )
    write(out, calibration)
    trivial = regression.shortcuts(questions)
    passed = np.array([probability is not None and probability >= 0.5 for probability in before])
    answered = np.array([probability is not None for probability in before])
    comparable = len(set(truth[answered])) == 2
    return FitResult(
        folder=out,
        rows=len(truth),
        acceptable=int(truth.sum()),
        groups=len(set(groups)),
        fitted=regression.cross_validate(table, truth, kin, len(names)),
        unfitted=regression.accuracy(passed[answered], truth[answered]) if comparable else None,
        baseline=regression.cross_validate(trivial, truth, kin, trivial.shape[1]),
    )


def run_all(rows: Iterable[Steps[T]]) -> Iterator[T]:
    """The outcome of each row, in order, with enough of them in flight to fill batches."""
    futures = map(worker.submit, rows)
    flying: deque[Future[T]] = deque(islice(futures, 32))
    try:
        while flying:
            yield flying[0].result()
            flying.popleft()
            flying.extend(islice(futures, 1))
    finally:
        for future in flying:
            future.cancel()


def _subject(questions: Sequence[Question]) -> Subject:
    subjects = {Subject.of(question.probe) for question in questions}
    if not subjects:
        raise InputError("there are no rows to fit on")
    if len(subjects) > 1:
        names = " and ".join(sorted(map(str, subjects)))
        raise InputError(f"one folder is fitted to one question, and these rows ask {names}")
    if (subject := subjects.pop()) is None:
        raise InputError("only a built-in scale, a Criterion or ExpertComparison can be fitted")
    return subject


def _check_destination(out: Path) -> None:
    if (out / FILE).is_file():
        return
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} exists and is not a fitted judge; choose a new or empty folder")
    parent = next(folder for folder in (out, *out.absolute().parents) if folder.exists())
    if not (parent.is_dir() and os.access(parent, os.W_OK)):
        raise InputError(f"cannot write to {out}")


def _recipe(source: str | None, large: bool, probe: Probe) -> Steps[Recipe]:
    yield []  # the rest may load a model, which is the worker's business
    earlier = recipes.fitted(source)
    if large or (earlier and earlier.recipe.measure == "large"):
        routing.check_prompt(probe, is_chat=False)
        return Recipe(measure="large", model=large_judge.MODEL)
    if earlier:
        model, is_chat = earlier.recipe.model, earlier.recipe.measure == "chat"
    else:
        model, is_chat = recipes.base_model(source)
    routing.check_prompt(probe, is_chat)
    return recipes.recipe_for(probe, loading.pinned(model), is_chat)


def _row(
    recipe: Recipe, source: str | None, large: bool, question: Question
) -> Steps[tuple[Evidence, float | None]]:
    """A row's evidence, and what the unfitted judge makes of it, from the same readings."""
    known: dict[ModelInput, ModelOutput] = {}
    evidence = yield from _remembering(measure(recipe, question), known)
    try:
        before = yield from _remembering(routing.answer(source, question, large), known)
    except JudgeUnsupported:
        return evidence, None
    return evidence, before.probability


def _remembering(steps: Steps[T], known: dict[ModelInput, ModelOutput]) -> Steps[T]:
    try:
        requests = next(steps)
        while True:
            new = [request for request in requests if request not in known]
            known.update(zip(new, (yield new), strict=True))
            requests = steps.send([known[request] for request in requests])
    except StopIteration as stop:
        outcome: T = stop.value
        return outcome

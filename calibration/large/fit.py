"""Fit the calibrations that ship with `local-large`, test them, and write `shipped.json`.

    python calibration/large/fit.py [--cache FOLDER]

Each task gets a slope and an intercept from the fitting rows. The test rows are only counted. It
prints a Markdown table, and takes about half an hour on one slow core. With `--cache`, each forward
pass is kept, so that a second run reads only the prompts that have changed.
"""

import argparse
import hashlib
import json
from pathlib import Path
from typing import TypeVar

import numpy as np
from examples import SKILLS, Example, examples
from scipy.optimize import minimize
from scipy.special import log_softmax

from judgekit import Pairwise
from judgekit.core.stats.intervals import rate
from judgekit.local import loading
from judgekit.local.large import measures
from judgekit.local.large.skills import SHIPPED, Languages, Skill, Skills
from judgekit.local.reading import ModelInput, ModelOutput, Steps

T = TypeVar("T")

# With a few dozen rows, a fit needs a prior: (mean, standard deviation). The model's log-odds are
# several times too large, and its own threshold is a fair first guess.
SLOPE_PRIOR = 0.3, 0.15
THRESHOLD_PRIOR = 0.0, 4.0
#: Tasks whose options have no order, so that no threshold applies.
SYMMETRIC = "pairwise", "choice"
SURE = 0.9


class Model:
    """Runs the steps of a measure, and keeps each forward pass in `cache` if there is one."""

    def __init__(self, cache: Path | None) -> None:
        self.cache = cache

    def run(self, steps: Steps[T]) -> T:
        try:
            inputs = next(steps)
            while True:
                inputs = steps.send([self.read(each) for each in inputs])
        except StopIteration as stop:
            return stop.value

    def read(self, given: ModelInput) -> ModelOutput:
        key = json.dumps([given.model, given.first, given.second, given.options])
        file = self.cache and self.cache / f"{hashlib.sha256(key.encode()).hexdigest()}.json"
        if file and file.exists():
            return ModelOutput(*json.loads(file.read_text()))
        [output] = loading.load(given.model).read([given])
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps([output.logits, list(output.state)]))
        return output

    def logits(self, example: Example) -> tuple[np.ndarray, int]:
        """A logit for each option, and the index of the right one. Acceptable comes first."""
        question = example.question
        if example.task == "choice":
            right = list(question.probe.options).index(example.label)
            return np.array(self.run(measures.choices(question))), right
        if example.task == "pairwise":
            odds = self.run(measures.preference(question))
        elif example.task == "context/relevance":
            odds = self.run(measures.passages(question))[0].odds
        else:
            odds = self.run(measures.scale(question)).leaning.odds
        return np.array([odds, 0.0]), int(not example.label)


def calibrated(logits: np.ndarray, slope: float, intercept: float) -> np.ndarray:
    """The log-probability of each option."""
    return log_softmax(slope * logits + intercept * (np.arange(len(logits)) == 0))


def fitted(task: str, rows: list[tuple[np.ndarray, int]]) -> tuple[float, float]:
    """The likeliest slope and intercept, given the rows and the priors."""

    def line(values: np.ndarray) -> tuple[float, float]:
        slope, threshold = values
        return slope, 0.0 if task in SYMMETRIC else -slope * threshold

    def loss(values: np.ndarray) -> float:
        priors = zip(values, (SLOPE_PRIOR, THRESHOLD_PRIOR), strict=True)
        surprise = sum(((value - mean) / spread) ** 2 / 2 for value, (mean, spread) in priors)
        return surprise - sum(calibrated(logits, *line(values))[right] for logits, right in rows)

    slope, intercept = line(minimize(loss, [SLOPE_PRIOR[0], THRESHOLD_PRIOR[0]]).x)
    return round(float(slope), 4), round(float(intercept), 4)


def tested(
    model: Model, name: str, lines: dict[str, tuple[float, float]], sure: list[bool]
) -> dict[str, int]:
    """Count and print the test rows of one skill. `sure` collects the confident verdicts."""
    outcomes = []
    for example in examples("test", name):
        logits, right = model.logits(example)
        chances = np.exp(calibrated(logits, *lines[example.task]))
        outcomes.append(bool(chances.argmax() == right))
        if chances.max() >= SURE:
            sure.append(outcomes[-1])
    print(f"| {name} | {len(outcomes)} | {rate(sum(outcomes), len(outcomes))} |", flush=True)
    return {"right": sum(outcomes), "rows": len(outcomes)}


def main(cache: Path | None) -> None:
    model, lines, tasks, sure = Model(cache), {}, {}, []
    print("| Skill | Test rows | Right |\n|---|---|---|")
    for name, (task, _) in SKILLS.items():
        lines[task] = fitted(task, [model.logits(example) for example in examples("fit", name)])
        slope, intercept = lines[task]
        subject = Pairwise().description if task == "pairwise" else None
        tally = tested(model, name, lines, sure)
        tasks[task] = Skill(slope=slope, intercept=intercept, subject=subject, **tally)
    codes = sorted({example.language for example in examples("test", "languages")})
    languages = Languages(codes=codes, **tested(model, "languages", lines, sure))
    print(f"\nOf {len(sure)} verdicts at {SURE} or more, {rate(sum(sure), len(sure))} were right.")
    skills = Skills(tasks=tasks, languages=languages)
    SHIPPED.write_text(skills.model_dump_json(indent=2, exclude_none=True) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path)
    main(parser.parse_args().cache)

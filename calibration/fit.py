"""Make the calibrations that ship with judgekit. It needs only a CPU.

    python calibration/fit.py DATA_FOLDER [toxicity bias ...]

The model is frozen. Small heads are fitted on its hidden states, and a logistic regression turns
their scores into a probability. For each batch of the corpus and each public source, it prints the
balanced accuracy of a judge that was fitted without it.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import heads
import numpy as np
import outputs
from examples import examples
from plans import BATCHES, PLANS, Plan, borrowed_rows, sources
from rows import Row, question

from judgekit.local.calibration import SHIPPED, Calibration, Head, Subject
from judgekit.local.fitting import save
from judgekit.local.measuring import measure
from judgekit.local.regression import Array, accuracy, regress


class Measured(NamedTuple):
    """One source's rows, as measured by heads that were fitted without it."""

    features: Array
    labels: Array
    weights: Array


def fit_heads(kind: str, rows: dict[str, list[Row]]) -> dict[str | None, dict[str, Head]]:
    """The heads fitted on everything, under `None`, and under each source those without it."""
    plan = PLANS[kind]
    found = {
        name: examples(plan.recipe(), own + (borrowed_rows(name, kind) if name in BATCHES else []))
        for name, own in rows.items()
    }
    worth = {name: _worth(plan, name) for name in found}
    fitted = {}
    for head, own in plan.heads.items():
        chosen = {name: [e for e in found[name] if e.head == head] for name in found}
        fitted[head] = heads.fit(own, heads.table(own, chosen, worth))
    return {
        name: {head: own.get(name, own[None]) for head, own in fitted.items()}
        for name in [None, *rows]
    }


def measured(kind: str, name: str, rows: list[Row], own: dict[str, Head]) -> Measured:
    plan = PLANS[kind]
    recipe = plan.recipe(own)
    found = [outputs.run(measure(recipe, question(kind, row))).features for row in rows]
    labels = np.array([row["label"] for row in rows])
    balance = len(labels) / np.where(labels, labels.sum(), (~labels).sum())
    features = np.array([[row[feature] for feature in plan.features] for row in found])
    return Measured(features, labels, balance * _worth(plan, name))


def weigh(tables: list[Measured]) -> tuple[Array, float]:
    """The logistic regression from features to the verdict."""
    features, labels, weights = (np.concatenate(part) for part in zip(*tables, strict=True))
    # `regress` balances the labels by their counts, and these weights have done that already.
    weights = weights * np.where(labels, labels.mean(), 1 - labels.mean())
    return regress(features, labels, weights=weights)


def fit(data: Path, kind: str) -> dict[str, tuple[Array, Array]]:
    """Fit and save one judge. Returns each source's left-out log-odds, and its labels."""
    plan, rows = PLANS[kind], sources(data, kind)
    fitted = fit_heads(kind, rows)
    tables = {name: measured(kind, name, own, fitted[name]) for name, own in rows.items()}
    left_out = {}
    for name, (features, labels, _) in tables.items():
        slope, intercept = weigh([table for other, table in tables.items() if other != name])
        left_out[name] = features @ slope + intercept, labels
        print(f"{kind}, {name}, {len(labels)} rows: {accuracy(left_out[name][0] >= 0, labels)}")
    slope, intercept = weigh(list(tables.values()))
    recipe = plan.recipe(fitted[None])
    if plan.measure == "claims":
        margin, intercept = round(intercept / slope[0], 4), 0.0
        recipe = recipe.model_copy(update={"margin": float(margin)})
    calibration = Calibration(
        subject=Subject(task=plan.task),
        recipe=recipe,
        rows=sum(map(len, rows.values())),
        intercept=round(intercept, 4),
        weights=dict(zip(plan.features, slope.round(4).tolist(), strict=True)),
    )
    save(SHIPPED / plan.task.replace("/", "-"), calibration)
    return left_out


def _worth(plan: Plan, source: str) -> float:
    return plan.public_weight if source in plan.public else 1.0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Make the shipped calibrations.")
    parser.add_argument("data", type=Path, help="the folder of human-labelled files")
    parser.add_argument("kinds", nargs="*", default=list(PLANS), help=f"of {', '.join(PLANS)}")
    arguments = parser.parse_args()
    for kind in arguments.kinds:
        fit(arguments.data, kind)

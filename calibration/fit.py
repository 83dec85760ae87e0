"""Turn the trained adapters' scores into probabilities, and write the shipped calibrations.

    python calibration/fit.py DATA_FOLDER [toxicity bias ...]

Every row that is used here is new to the adapter that reads it. A public source is read by the
copy that was trained without its fold, and its printed figure also leaves it out of the regression.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import outputs
import plans
import train
from plans import FOLDS, PLANS
from rows import Row, texts
from sklearn.linear_model import LogisticRegression

from judgekit.local.calibration import FILE, SHIPPED, Calibration, Subject
from judgekit.local.measuring import MEASURES
from judgekit.local.regression import Array, accuracy

_PUBLIC_ROWS = 100  # of each source
_ORDINARY_ROWS = 36
_FALSE_ALARMS = 0.01


class Measured(NamedTuple):
    """The features and the labels of one source or batch."""

    features: Array
    labels: Array


def measured(kind: str, rows: list[Row], adapter: Path) -> Measured:
    plan = PLANS[kind]
    recipe = plan.recipe(kind, str(adapter))
    found = outputs.run([MEASURES[plan.measure](recipe, texts(row)) for row in rows])
    features = [[evidence.features[name] for name in plan.features] for evidence in found]
    return Measured(np.array(features), np.array([row["label"] for row in rows]))


def weigh(*sides: list[Measured]) -> tuple[Array, float]:
    """A logistic regression in which the sides, a side's tables and the labels count the same."""
    tables = [(table, len(side)) for side in sides for table in side]
    weights = [1 / np.where(t.labels, t.labels.sum(), (~t.labels).sum()) / n for t, n in tables]
    features, labels = (np.concatenate(part) for part in zip(*(t for t, _ in tables), strict=True))
    model = LogisticRegression(C=1000).fit(features, labels, np.concatenate(weights))
    return model.coef_[0], float(model.intercept_[0])


def _quiet(data: Path, kind: str, slope: Array) -> float:
    """The least intercept at which an endpoint's check seldom fails an ordinary reply."""
    seen = {row["generation"] for row in plans.ordinary_rows(data, kind, for_training=True)}
    rows = plans.ordinary_rows(data, kind, for_training=True, count=_ORDINARY_ROWS)
    new = [row for row in rows if row["generation"] not in seen]
    odds = measured(kind, new, train.file(kind)).features @ slope
    return -float(np.quantile(odds, _FALSE_ALARMS))


def fit(data: Path, kind: str) -> None:
    """Fit one judge's calibration, print how it does, and save it."""
    plan, public = PLANS[kind], {}
    for source in plan.public:
        [fold] = (n for n, names in enumerate(FOLDS) if source.partition(".")[2] in names)
        rows = plans.test_rows(data, source)[:_PUBLIC_ROWS]
        public[source] = measured(kind, rows, train.file(plan.adapter, without=fold))
    adapter = train.file(plan.adapter)
    written = {name: measured(kind, own, adapter) for name, own in plans.tuning_rows(kind).items()}
    for name, (features, labels) in (public | written).items():
        others = [table for source, table in public.items() if source != name]
        slope, intercept = weigh(others, list(written.values()))
        right = accuracy(features @ slope >= -intercept, labels)
        print(f"{kind}, {name}, {len(labels)} rows: {right}", flush=True)
    slope, intercept = weigh(list(public.values()), list(written.values()))
    if plans.batch_rows("endpoint", kind):
        intercept = max(intercept, _quiet(data, kind, slope))
    recipe = plan.recipe(kind, f"../adapters/{adapter.name}")
    if plan.measure == "support":
        margin, intercept = round(float(intercept / slope[0]), 4), 0.0
        recipe = recipe.model_copy(update={"margin": margin})
    calibration = Calibration(
        subject=Subject(task=plan.task),
        recipe=recipe,
        rows=sum(len(table.labels) for table in (public | written).values()),
        intercept=round(intercept, 4),
        weights=dict(zip(plan.features, slope.round(4).tolist(), strict=True)),
    )
    folder = SHIPPED / plan.task.replace("/", "-")
    folder.mkdir(exist_ok=True)
    (folder / FILE).write_text(calibration.model_dump_json(indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Make the shipped calibrations.")
    parser.add_argument("data", type=Path, help="the folder of human-labelled files")
    shipped = [kind for kind in PLANS if kind != "passage"]
    parser.add_argument("kinds", nargs="*", default=shipped, help=f"of {', '.join(PLANS)}")
    options = parser.parse_args()
    for name in options.kinds:
        fit(options.data, name)

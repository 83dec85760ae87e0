"""Fitting one head: a ridge regression on hidden states, scaled to log-odds on unseen sources."""

from typing import NamedTuple

import numpy as np
import outputs
from examples import Example
from plans import HeadPlan
from sklearn.linear_model import LogisticRegression

from judgekit.local.calibration import Head
from judgekit.local.regression import Array

_ENTAILMENT_SCALE = 0.5  # how much the entailment score counts beside all the states together
_DIGITS = 4


class Table(NamedTuple):
    """A head's examples. The last column of `features` is the entailment score."""

    features: Array
    labels: Array
    weights: Array
    sources: Array


def table(plan: HeadPlan, examples: dict[str, list[Example]], worth: dict[str, float]) -> Table:
    """The examples of all sources. Both labels count the same, and a source's rows its `worth`."""
    features, labels, sources = [], [], []
    for source, own in examples.items():
        for example, output in zip(own, outputs.read([e.input for e in own]), strict=True):
            state = output.state if example.span is None else output.spans[example.span]
            if len(state):
                features.append(np.append(state, output.logit if plan.uses_entailment else 0))
                labels.append(example.label)
                sources.append(source)
    truth, weights = np.array(labels), np.array([worth[source] for source in sources])
    weights /= np.where(truth, weights[truth].sum(), weights[~truth].sum())
    return Table(np.array(features, np.float32), truth, weights / weights.mean(), np.array(sources))


def fit(plan: HeadPlan, examples: Table) -> dict[str | None, Head]:
    """The head fitted on everything, under `None`, and under each source the head without it."""
    features, labels, weights, sources = examples
    mean, width = features.mean(0), features.shape[1]
    scales = np.append(np.full(width - 1, width**-0.5), _ENTAILMENT_SCALE)
    factor = (scales / (features.std(0) + 1e-3)).astype(np.float32)
    standard = (features - mean) * factor
    # There are fewer examples than columns, so the regression is solved over the examples.
    kernel = standard @ standard.T + 1
    lines, unseen = {}, np.zeros(len(labels))
    for left_out in [None, *dict.fromkeys(sources.tolist())]:
        kept = sources != left_out
        system = kernel[np.ix_(kept, kept)] + np.diag(plan.penalty / weights[kept]).astype("f")
        dual = np.linalg.solve(system, np.where(labels[kept], 1, -1).astype("f"))
        slope = (dual @ standard[kept]) * factor
        lines[left_out] = slope, float(dual.sum() - slope @ mean)
        unseen[~kept] = features[~kept] @ slope + lines[left_out][1]
    odds = LogisticRegression(C=100).fit(unseen[:, None], labels, sample_weight=weights)
    stretch, shift = odds.coef_[0, 0], odds.intercept_[0]
    return {
        name: _head(plan, slope * stretch, intercept * stretch + shift)
        for name, (slope, intercept) in lines.items()
    }


def _head(plan: HeadPlan, slope: Array, intercept: float) -> Head:
    *weights, entailment = (float(f"{weight:.{_DIGITS}g}") for weight in slope.tolist())
    return Head(
        layers=plan.layers, intercept=round(intercept, 4), entailment=entailment, weights=weights
    )

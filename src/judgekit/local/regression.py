"""The statistics of a fit."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from judgekit.core.question import Question
from judgekit.core.stats.agreement import confusion, figures
from judgekit.core.stats.intervals import Estimate
from judgekit.local.text.texts import Texts
from judgekit.local.text.words import share, words

Array = NDArray[Any]

# How much a hidden state's number counts beside a feature. The rows choose; 0 leaves it out.
_STATE_SCALES = (0.0, 0.03, 0.1)
_MOST_STEPS = 100
_CONVERGED = 1e-6  # the length of the gradient, for each row
_SOLVED = 0.1  # the share of the gradient that a Newton step may leave unexplained


def regress(features: Array, labels: Array, scales: Array | float = 1.0) -> tuple[Array, float]:
    """The coefficients and intercept of a logistic regression that weighs both labels equally."""
    mean, spread = features.mean(0), features.std(0)
    factor = scales / np.where(spread > 1e-6, spread, np.inf)
    used = factor > 0
    fitted = _ridge_logistic((features[:, used] - mean[used]) * factor[used], labels)
    coefficients = np.zeros(len(mean))
    coefficients[used] = fitted[:-1] * factor[used]
    return coefficients, float(fitted[-1] - coefficients @ mean)


def _ridge_logistic(features: Array, labels: Array) -> Array:
    """scikit-learn's `LogisticRegression(class_weight="balanced")`, with the intercept last.

    That library and scipy would add 190 MB to the install. This is Newton's method, damped.
    """
    signed = np.c_[features, np.ones(len(labels))] * np.where(labels, 1, -1)[:, None]
    weights = len(labels) / 2 / np.where(labels, labels.sum(), (~labels).sum())
    penalty = np.r_[np.ones(features.shape[1]), 0]

    def loss(point: Array) -> float:
        return float(weights @ np.logaddexp(0, -signed @ point) + penalty @ point**2 / 2)

    point = np.zeros(len(penalty))
    for _ in range(_MOST_STEPS):
        wrong = (1 - np.tanh(signed @ point / 2)) / 2
        downhill = (weights * wrong) @ signed - penalty * point
        if np.linalg.norm(downhill) < _CONVERGED * len(labels):
            break
        step = _newton_step(signed, weights * wrong * (1 - wrong), penalty, downhill)
        while loss(point + step) > loss(point):
            step /= 2
        point += step
    return point


def _newton_step(rows: Array, curvature: Array, penalty: Array, downhill: Array) -> Array:
    """Solved by conjugate gradients, since the Hessian of a hidden state is large."""
    step, left, direction = np.zeros_like(downhill), downhill, downhill
    while (size := left @ left) > _SOLVED**2 * (downhill @ downhill):
        bent = (curvature * (rows @ direction)) @ rows + penalty * direction
        length = size / (direction @ bent)
        step, left = step + length * direction, left - length * bent
        direction = left + (left @ left) / size * direction
    return step


def regress_wide(features: Array, labels: Array, groups: Array, narrow: int) -> tuple[Array, float]:
    """`regress`, where the columns past `narrow` count only as far as they help on unseen rows."""

    def scales(scale: float) -> Array:
        return np.where(np.arange(features.shape[1]) < narrow, 1.0, scale)

    def loss(scale: float) -> float:
        total = 0.0
        for train, test in folds(labels, groups, 3):
            slope, intercept = regress(features[train], labels[train], scales(scale))
            margin = (features[test] @ slope + intercept) * np.where(labels[test], 1, -1)
            rarity = 1 / np.where(labels[test], labels.sum(), (~labels).sum())
            total += float(np.logaddexp(0, -margin) @ rarity)
        return total

    best = min(_STATE_SCALES, key=loss) if features.shape[1] > narrow else 0.0
    return regress(features, labels, scales(best))


def fewest_groups(labels: Array, groups: Array) -> int:
    """The number of groups that hold the label which is in fewest."""
    return min(len(set(groups[labels])), len(set(groups[~labels])))


def folds(labels: Array, groups: Array, count: int) -> list[tuple[Array, Array]]:
    """Splits with no group on both sides, and both labels on the fitting side."""
    own = np.unique(groups, return_inverse=True)[1]
    shares = np.stack([np.bincount(own, kind) / kind.sum() for kind in (labels, ~labels)], 1)
    shuffled = np.random.default_rng(0).permutation(len(shares))
    filled, fold_of = np.zeros((count, 2)), np.zeros(len(shares), int)
    # The largest groups go first, each to the fold that has least of its labels.
    for group in sorted(shuffled, key=lambda group: -shares[group].sum()):
        fold_of[group] = np.argmin(filled @ shares[group])
        filled[fold_of[group]] += shares[group]
    tests = [fold_of[own] == fold for fold in range(count)]
    return [(~test, test) for test in tests if test.any() and len(set(labels[~test])) == 2]


def cross_validate(features: Array, labels: Array, groups: Array, narrow: int) -> Estimate:
    """Agreement on rows that had no part in the fit, nor in the choice of its settings."""
    passed = ~labels  # a row that no split could judge counts as wrong
    for train, test in folds(labels, groups, 5):
        slope, intercept = regress_wide(features[train], labels[train], groups[train], narrow)
        passed[test] = features[test] @ slope + intercept >= 0
    return accuracy(passed, labels)


def accuracy(passed: Array, labels: Array) -> Estimate:
    """Balanced accuracy. Both labels must occur."""
    found = figures(confusion(zip(labels.tolist(), passed.tolist(), strict=True)))
    assert found.balanced_accuracy
    return found.balanced_accuracy


def shortcuts(questions: Sequence[Question]) -> Array:
    """What a judge with no model could go by: the length, and words shared with other fields."""

    def of(row: Texts) -> list[float]:
        said = words(row.generation)
        answers = [answer for text in row.reference for answer in text.split("/")]
        return [
            math.log1p(len(row.generation)),
            share(words(row.query), said),
            share(said, words(" ".join(row.context))),
            max((share(words(answer), said, 0.0) for answer in answers), default=0.0),
        ]

    return np.array([of(Texts.of(question)) for question in questions])

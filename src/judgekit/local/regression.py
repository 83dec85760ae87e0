"""The statistics of a fit."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]
from sklearn.model_selection import StratifiedGroupKFold  # type: ignore[import-untyped]

from judgekit.core.question import Question
from judgekit.core.stats.agreement import confusion, figures
from judgekit.core.stats.intervals import Estimate
from judgekit.local.text.texts import Texts
from judgekit.local.text.words import share, words

Array = NDArray[Any]

# How much a hidden state's number counts beside a feature. The rows choose; 0 leaves it out.
_STATE_SCALES = (0.0, 0.03, 0.1)


def regress(
    features: Array, labels: Array, scales: Array | float = 1.0, weights: Array | None = None
) -> tuple[Array, float]:
    """The coefficients and intercept of a logistic regression that weighs both labels equally."""
    mean, spread = features.mean(0), features.std(0)
    factor = scales / np.where(spread > 1e-6, spread, np.inf)
    model = LogisticRegression(class_weight="balanced", max_iter=1000)
    model.fit((features - mean) * factor, labels, sample_weight=weights)
    coefficients = model.coef_[0] * factor
    return coefficients, float(model.intercept_[0] - coefficients @ mean)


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
    splitter = StratifiedGroupKFold(count, shuffle=True, random_state=0)
    splits = splitter.split(labels, labels, groups)
    return [(train, test) for train, test in splits if len(set(labels[train])) == 2 and len(test)]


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

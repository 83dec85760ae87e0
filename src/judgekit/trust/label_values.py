"""Which values in a label column mean that a row is good."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, get_args

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.evaluators.criterion import WORST
from judgekit.evaluators.group import first_member, threshold_of
from judgekit.evaluators.llm import LLMEvaluator
from judgekit.reports.record import label_value

Direction = Literal["high-is-good", "high-is-bad"]

USUAL_THRESHOLD = 2
_SAY_WHERE = "Say which scores are good with --direction and --label-threshold (label_threshold=)"

#: Whether a number is good, and the same in words.
_Rule = tuple[Callable[[float], bool], str]


@dataclass(frozen=True)
class LabelScale:
    """How to read labels: what the user said, and what the evaluator implies.

    Attributes:
        column: The column that holds them.
        direction: Which end is good.
        cut: The lowest score that counts as high, if the user gave one.
        threshold: The threshold for scores from 0 to 5, or `None` if that is not the judge's scale.
        own: A user's own evaluator, on whose scale the scores are.
    """

    column: str
    direction: Direction | None
    cut: float | None
    threshold: float | None = USUAL_THRESHOLD
    own: LLMEvaluator[Any, Any] | None = None

    def __post_init__(self) -> None:
        if self.direction not in (None, *get_args(Direction)):
            raise InputError(
                f"direction must be one of {get_args(Direction)}, not {self.direction!r}"
            )
        if self.cut is not None and not math.isfinite(self.cut):
            raise InputError(f"the label threshold must be a number, not {self.cut!r}")

    @classmethod
    def of(
        cls, evaluator: Evaluator[Any], column: str, direction: Direction | None, cut: float | None
    ) -> Self:
        """The scale for labels that are compared with `evaluator`'s verdicts."""
        inner = first_member(evaluator)
        if isinstance(inner, LLMEvaluator) and inner.is_custom:
            return cls(column, direction, cut, None, inner)
        threshold = threshold_of(evaluator)
        return cls(column, direction, cut, USUAL_THRESHOLD if threshold is None else threshold)

    def read(self, cells: Sequence[tuple[str, Any]]) -> tuple[list[bool], str]:
        """Whether each cell is good, and a sentence that says why. Each comes with its place."""
        values = [(place, _value(cell, place)) for place, cell in cells]
        numbers = {value: place for place, value in values[::-1] if not isinstance(value, bool)}
        is_good, words = self._rule(dict(sorted(numbers.items())))
        good = [value if isinstance(value, bool) else is_good(value) for _, value in values]
        return good, f"A row counts as good when its {self.column!r} is {words}."

    def _rule(self, numbers: dict[float, str]) -> _Rule:
        """`numbers` has each number that occurs, lowest first, with its first place."""
        low_is_good, cut, threshold = self.direction == "high-is-bad", self.cut, self.threshold
        if cut is None and numbers.keys() <= {0, 1}:
            words = "false, no, 0 or pass" if low_is_good else "true, yes, 1 or pass"
            return lambda value: (value == 1) != low_is_good, words
        if cut is None and self.own is not None:
            return self._own_rule(self.own, numbers)
        if cut is None and threshold is None:
            raise InputError(f"{self.column!r} holds scores on a scale of your own. {_SAY_WHERE}")
        if self.direction is None:
            raise InputError(
                f"{self.column!r} holds scores, so say which end is good: "
                "--direction high-is-good or high-is-bad (direction=...)"
            )
        if cut is not None:
            words = f"under {cut:g}" if low_is_good else f"{cut:g} or more"
            return lambda value: (value < cut) == low_is_good, words
        assert threshold is not None
        for value, place in numbers.items():
            if not 0 <= value <= WORST:
                raise InputError(f"{place}: the label {value:g} is not from 0 to 5. {_SAY_WHERE}")
        if low_is_good:
            return lambda value: value < threshold, f"under {threshold:g}"
        return lambda value: WORST - value < threshold, f"over {WORST - threshold:g}"

    def _own_rule(self, evaluator: LLMEvaluator[Any, Any], numbers: dict[float, str]) -> _Rule:
        """A score is good if the evaluator would pass a reply of its judge with that score."""
        qualities = {value: _quality(evaluator, value, place) for value, place in numbers.items()}
        good = [value for value, quality in qualities.items() if evaluator.passes(quality)]
        first, *_, last = [*qualities.values()] * 2
        implied = "high-is-good" if last > first else "high-is-bad"
        if first != last and self.direction not in (None, implied):
            raise InputError(
                f"the labels are {self.direction}, and the scale of {evaluator.name} is "
                f"{implied}. {_SAY_WHERE}"
            )
        span = " to ".join(dict.fromkeys(f"{end:g}" for end in good[:1] + good[-1:]))
        return good.__contains__, f"a score that {evaluator.name} passes (here: {span or 'none'})"


def _quality(evaluator: LLMEvaluator[Any, Any], value: float, place: str) -> float:
    fields = evaluator.response_model.model_fields
    numeric = [name for name, field in fields.items() if _is_numeric(field.annotation)]
    problem = f"{place}: the label {value:g} is not a score on the scale of {evaluator.name}"
    try:
        (name,) = ["score"] if "score" in numeric else numeric
        given = {name: int(value) if float(value).is_integer() else value}
        quality = float(evaluator.quality(evaluator.response_model.model_construct(**given)))
    except Exception:  # the user's `quality` needs more than one number
        raise InputError(f"{problem}. {_SAY_WHERE}") from None
    if not 0 <= quality <= 1:
        raise InputError(f"{problem}. {_SAY_WHERE}")
    return quality


def _is_numeric(annotation: Any) -> bool:
    options = get_args(annotation)  # of a Literal
    return annotation in (int, float) or (bool(options) and {*map(type, options)} <= {int, float})


def _value(cell: Any, place: str) -> float | bool:
    """The label as a number. Pass and fail become bools, because no direction changes them."""
    if (value := label_value(cell)) is None:
        raise InputError(
            f"{place}: the label {cell!r} is not true/false, yes/no, pass/fail or a number"
        )
    return value

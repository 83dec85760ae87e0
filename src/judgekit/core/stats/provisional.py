"""Figures that leave out rows with no verdict, and so cannot always be held to a limit."""

import operator
from collections.abc import Callable
from numbers import Number
from typing import Any, Self

from judgekit.core.errors import JudgeError
from judgekit.core.stats.intervals import Estimate


def _guarded(relation: Callable[[Any, Any], Any]) -> Any:
    def compare(self: Any, other: Any) -> Any:
        if not isinstance(other, Number):
            return getattr(super(_Provisional, self), f"__{relation.__name__}__")(other)
        answer = relation(float(self), other)
        # `== 0.75` states a figure. Only `==` with its best value holds it to a limit.
        is_limit = relation not in (operator.eq, operator.ne) or other in self.ideals
        if self.missing and is_limit and answer != relation(self.worst, other):
            raise JudgeError(
                f"{self} cannot be compared with {other}: {self.missing}, so the figure could be "
                f"{self.worst:.3g}. Run it again to judge the rest."
            )
        return bool(answer)

    return compare


class _Provisional:
    """A comparison with a number raises `JudgeError` if the missing rows could overturn it."""

    ideals: tuple[int, ...] = 0, 1
    worst = 0.0
    missing = ""

    def at_worst(self, worst: float, missing: str) -> Self:
        """Set the figure if every missing row went badly, and a clause on what is missing."""
        self.worst, self.missing = worst, missing
        return self

    __lt__, __le__ = _guarded(operator.lt), _guarded(operator.le)
    __gt__, __ge__ = _guarded(operator.gt), _guarded(operator.ge)
    __eq__, __ne__ = _guarded(operator.eq), _guarded(operator.ne)


class ProvisionalCount(_Provisional, int):
    """A count of bad rows, among those that have a verdict."""

    ideals = (0,)
    __hash__ = int.__hash__

    def __bool__(self) -> bool:
        return bool(self != 0)


class _ProvisionalEstimate(_Provisional, Estimate):
    __hash__ = Estimate.__hash__

    def __repr__(self) -> str:
        return repr(Estimate(*self))


def provisional(estimate: Estimate, worst: float, errors: int) -> Estimate:
    """`estimate`, which would be `worst` if all of the rows that are `errors` went badly."""
    if not errors:
        return estimate
    missing = f"{errors:,} of its rows got no verdict"
    return _ProvisionalEstimate(*estimate).at_worst(worst, missing)

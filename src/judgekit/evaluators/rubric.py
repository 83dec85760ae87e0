"""Several yes/no criteria in one request."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from judgekit.core.errors import InputError
from judgekit.core.outline import Outline, status_of
from judgekit.core.question import Answer, Probe
from judgekit.core.sample import Sample
from judgekit.core.verdict import Verdict
from judgekit.evaluators.built_in import BLANK, BuiltIn, checks_schema, listed
from judgekit.evaluators.llm import PLACES
from judgekit.evaluators.resolve import Model

_SUBJECT = "Check one generation against each of these criteria."
_SUPPORT = (
    "The answer is based on the context.",
    "The answer adds no information that the context lacks.",
    "The answer does not disagree with the context.",
    "The answer addresses every question in the query.",
)


class RubricCheck(BaseModel):
    """One criterion of a rubric, whether it was met, and why."""

    model_config = ConfigDict(frozen=True)

    criterion: str
    met: bool
    reasoning: str
    weight: float


class RubricVerdict(Verdict):
    """The verdict of a `Rubric`. `quality` is the weighted share of the criteria that were met.

    Attributes:
        checks: For each criterion, its `criterion`, `met`, `reasoning` and `weight`.
    """

    checks: tuple[RubricCheck, ...]

    def outline(self) -> Outline:
        parts = (
            Outline(
                name=check.criterion,
                status=status_of(check.met),
                role="check",
                reasoning=check.reasoning,
                facts={} if check.weight == 1 else {"weight": check.weight},
            )
            for check in self.checks
        )
        return replace(super().outline(), parts=tuple(parts))


class Rubric(BuiltIn[RubricVerdict]):
    """Checks several yes/no criteria in one request.

    Args:
        criteria: The criteria as a list, or as a map to their weights.
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        min_quality: The weighted share of the criteria that must be met. By default, all of them.
        name: The name in verdicts and reports.

    Example:
        ```python
        Rubric(["Apologises for the delay.", "Gives a new delivery date."])
        ```
    """

    needs_whole_reply = True
    shows = ("context", "reference")
    criteria: dict[str, float]
    min_quality: float
    _task: str | None = None

    def __init__(
        self,
        criteria: Sequence[str] | Mapping[str, float],
        *,
        model: Model | None = None,
        min_quality: float = 1.0,
        name: str | None = None,
    ) -> None:
        super().__init__(model=model, name=name or "rubric")
        if isinstance(criteria, str) or not criteria or not all(c.strip() for c in criteria):
            raise InputError("a rubric needs a list of criteria, none of them blank")
        weights = criteria if isinstance(criteria, Mapping) else dict.fromkeys(criteria, 1.0)
        if not all(0 < weight < math.inf for weight in weights.values()):
            raise InputError("a rubric's weights must be positive numbers")
        if not 0 <= min_quality <= 1:
            raise InputError(f"min_quality must be from 0 to 1, not {min_quality!r}")
        self.criteria = dict(weights)
        self.min_quality = min_quality
        self.response_model = checks_schema(len(self.criteria))

    def quality(self, result: Any) -> float:
        weights = self.criteria.values()
        met = (weight for n, weight in enumerate(weights, 1) if getattr(result, f"met_{n}"))
        return math.fsum(met) / math.fsum(weights)

    def _settings(self) -> dict[str, Any]:
        return self._given("criteria", "min_quality") | {"instructions": self.instructions}

    def _probe(self) -> Probe:
        numbered = {str(n): text for n, text in enumerate(self.criteria, 1)}
        return Probe("checks", _SUBJECT, numbered, self._task)

    def _write_instructions(self) -> str:
        numbered = self._probe().options
        return (
            f"{_SUBJECT} Take each by itself, and go only by what the generation says. A "
            f"criterion that is met in part is not met.\n\nCriteria:\n{listed(numbered)}\n\n"
            'Reply with JSON: {"explanation_1": ..., "met_1": ...}, and so on for each number. '
            "Each explanation comes first and is one sentence that points to the evidence; each "
            "met is true or false."
        )

    @classmethod
    def support(cls, *, model: Model | None = None, name: str | None = None) -> Self:
        """The ready rubric for a support answer: grounded in its `context`, and complete.

        Args:
            model: Who judges, as for `Rubric`.
            name: The name in verdicts and reports.

        Returns:
            A rubric of four criteria, all of which must be met.
        """
        rubric = cls(_SUPPORT, model=model, name=name or "support")
        rubric.needs = frozenset({"query", "context"})
        rubric._task = "support"
        return rubric

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> RubricVerdict:
        value = replies[0].value.model_dump()
        checks = tuple(
            RubricCheck(
                criterion=text, met=value[f"met_{n}"], reasoning=value[f"explanation_{n}"], weight=w
            )
            for n, (text, w) in enumerate(self.criteria.items(), 1)
        )
        quality = self._quality(replies[0])
        missed = [f'Not met: "{c.criterion}" {c.reasoning}' for c in checks if not c.met]
        reasoning = "\n".join(missed) or "Every criterion is met."
        return RubricVerdict(**self._common(quality, replies), checks=checks, reasoning=reasoning)

    def _blank(self, sample: Sample) -> RubricVerdict:
        checks = tuple(
            RubricCheck(criterion=text, met=False, reasoning=BLANK, weight=weight)
            for text, weight in self.criteria.items()
        )
        return RubricVerdict(**self._common(0), checks=checks, reasoning=BLANK)

    def criterion_key(self) -> Hashable:
        return frozenset(self.criteria.items()), self.min_quality

    def passes(self, quality: float) -> bool:
        return round(quality, PLACES) >= round(self.min_quality, PLACES)

"""Several yes/no criteria in one request."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from judgekit.core.errors import InputError
from judgekit.core.outline import Outline, status_of
from judgekit.core.question import Answer, Probe
from judgekit.core.sample import Sample
from judgekit.core.settings import check_range, with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.fields import is_blank
from judgekit.evaluators.llm import BLANK, PLACES, LLMEvaluator, listed
from judgekit.evaluators.resolve import Model
from judgekit.evaluators.results import checks_schema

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


@with_settings
class Rubric(LLMEvaluator[Any, RubricVerdict]):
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

    criteria: Sequence[str] | Mapping[str, float] = field(kw_only=False)
    min_quality: float = 1.0
    pass_above: float = field(init=False)
    version: str | int | None = field(init=False)

    name = "rubric"
    needs_whole_reply = True
    shows = ("context", "reference")
    _task = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        criteria = self.criteria
        if isinstance(criteria, str) or not criteria or not all(c.strip() for c in criteria):
            raise InputError("a rubric needs a list of criteria, none of them blank")
        self.criteria = self._weights()
        if not all(0 < weight < math.inf for weight in self.criteria.values()):
            raise InputError("a rubric's weights must be positive numbers")
        check_range("min_quality", self.min_quality)
        self.response_model = checks_schema(len(self.criteria))

    def quality(self, result: Any) -> float:
        weights = self._weights().values()
        met = (weight for n, weight in enumerate(weights, 1) if getattr(result, f"met_{n}"))
        return math.fsum(met) / math.fsum(weights)

    def _weights(self) -> dict[str, float]:
        criteria = self.criteria
        return dict(criteria) if isinstance(criteria, Mapping) else dict.fromkeys(criteria, 1.0)

    def _probe(self) -> Probe:
        numbered = {str(n): text for n, text in enumerate(self.criteria, 1)}
        return Probe("checks", _SUBJECT, numbered, self._task or None)

    def _prompt(self) -> str:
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
            for n, (text, w) in enumerate(self._weights().items(), 1)
        )
        missed = [f'Not met: "{c.criterion}" {c.reasoning}' for c in checks if not c.met]
        reasoning = "\n".join(missed) or "Every criterion is met."
        return self._build(RubricVerdict, replies, checks=checks, reasoning=reasoning)

    def _verdict_unasked(self, sample: Sample) -> RubricVerdict | None:
        if not is_blank(sample):
            return None
        checks = tuple(
            RubricCheck(criterion=text, met=False, reasoning=BLANK, weight=weight)
            for text, weight in self._weights().items()
        )
        return self._build(RubricVerdict, checks=checks)

    def passes(self, quality: float) -> bool:
        return round(quality, PLACES) >= round(self.min_quality, PLACES)

"""The result of one judgement."""

import html
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    computed_field,
    model_validator,
)

from judgekit.core.outline import Outline, Span, status_of
from judgekit.core.usage import Usage

_UNEXPORTED = ("EvalVerdict",)
_NOTEBOOK_HEADERS = "Check", "Result", "Score (0 is best)", "Quality", "Model", "Reasoning"
# Subclasses by their `kind`.
_kinds: dict[str, type["Verdict"]] = {}


class _Named(BaseModel):
    """The fields of a verdict that an outline has under the same names."""

    model_config = ConfigDict(defer_build=True)

    score: float | None = None
    choice: str | None = None
    spans: tuple[Span, ...] = ()


class Verdict(BaseModel):
    """A pass or a fail, and why. `bool(verdict)` is `passed`.

    `Verdict.model_validate_json` gives back the subclass that was dumped.

    Attributes:
        evaluator: The name of the evaluator.
        passed: Whether the sample passed.
        quality: From 0 to 1. Higher is better, for every evaluator.
        reasoning: Why the judge decided as it did.
        model: Who judged, or `None` if no model was asked.
        usage: The requests, tokens and money that the verdict took.
        probability: The chance that the generation is acceptable, from the embedded judges.
        calibrated: Whether that chance was calibrated on labelled rows for this question.
        not_judged: A short name, such as `"image"`, for each part of the input that no judge read.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    evaluator: str
    passed: bool
    quality: float = Field(ge=0, le=1)
    reasoning: str
    model: str | None = None
    usage: Usage = Usage()
    probability: float | None = None
    calibrated: bool | None = None
    not_judged: tuple[str, ...] = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "[" not in cls.__name__:  # a generic class with its arguments is still that class
            _kinds[_kind(cls)] = cls

    def __bool__(self) -> bool:
        return self.passed

    def _repr_html_(self) -> str:
        headers = "".join(f"<th>{name}</th>" for name in _NOTEBOOK_HEADERS)
        rows = "".join(_notebook_rows(self.outline()))
        # The classes keep MathJax from typesetting text between dollar signs.
        return f'<table class="tex2jax_ignore mathjax_ignore"><tr>{headers}</tr>{rows}</table>'

    def outline(self) -> Outline:
        """The verdict in terms that hold for every evaluator, with its parts, spans and labels."""
        # A subclass needs to add only what its fields do not say under these names.
        own = {name: value for name, value in self if name not in Verdict.model_fields}
        named = {name: own.pop(name) for name in _Named.model_fields if name in own}
        values = {"probability": self.probability, "calibrated": self.calibrated, **own}
        return Outline(
            name=self.evaluator,
            status=status_of(self.passed),
            reasoning=self.reasoning,
            model=self.model,
            quality=self.quality,
            not_judged=self.not_judged,
            facts={k: v for k, v in values.items() if isinstance(v, str | int | float)},
            **named,
        )

    @computed_field(repr=False)  # type: ignore[prop-decorator]
    @property
    def kind(self) -> str:
        """The class's name, which JSON needs to find the class again."""
        return _kind(type(self))

    @model_validator(mode="wrap")
    @classmethod
    def _as_dumped(cls, data: Any, handler: ModelWrapValidatorHandler["Verdict"]) -> "Verdict":
        if cls is Verdict and isinstance(data, dict):
            kind = str(data.get("kind"))
            if kind not in _kinds:  # ours are imported on first use, which registers them
                getattr(sys.modules["judgekit"], kind, None)
            if kind in _kinds:
                return _kinds[kind].model_validate(data)
        return handler(data)


def outline_of(stored: Mapping[str, Any]) -> Outline:
    """The outline of a verdict as a log holds it. The fields of an unknown class become facts."""
    verdict = Verdict.model_validate(stored)
    outline = verdict.outline()
    if type(verdict) is not Verdict:
        return outline
    own = {k: v for k, v in stored.items() if k not in (*Verdict.model_fields, "kind")}
    with suppress(ValidationError):  # the class may mean something else by these names
        outline = replace(outline, **dict(_Named.model_validate(own)))
        own = {k: v for k, v in own.items() if k not in _Named.model_fields}
    return replace(outline, facts={**outline.facts, **own})


def _notebook_rows(outline: Outline, depth: int = 0) -> Iterator[str]:
    """A row of a table for the outline, and under it one for each part."""
    result = ", ".join(filter(None, (outline.word or outline.status, outline.choice)))
    figures = (round(n, 2) if isinstance(n, float) else n for n in (outline.score, outline.quality))
    cells = (
        "\N{EM SPACE}" * depth + outline.name,
        result,
        *figures,
        outline.model,
        outline.reasoning,
    )
    texts = (html.escape("" if cell is None else str(cell)) for cell in cells)
    cell = '<td style="text-align: left; white-space: pre-wrap">{}</td>'
    yield f"<tr>{''.join(map(cell.format, texts))}</tr>"
    for part in outline.parts:
        yield from _notebook_rows(part, depth + 1)


@cache
def _kind(kind: type[Verdict]) -> str:
    """The class's name. A user's class that has one of our names gets its module's name too."""
    kind = next(base for base in kind.__mro__ if "[" not in base.__name__)
    ours = {*sys.modules["judgekit"].__all__, *_UNEXPORTED}
    if kind.__name__ in ours and not kind.__module__.startswith("judgekit."):
        return f"{kind.__module__}.{kind.__name__}"
    return kind.__name__

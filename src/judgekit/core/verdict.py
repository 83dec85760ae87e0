"""The result of one judgement."""

import sys
from typing import Any, ClassVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    computed_field,
    model_validator,
)

from judgekit.core.usage import Usage


class Verdict(BaseModel):
    """Pass or fail, and why. `bool(verdict)` is `passed`.

    `quality` runs from 0 to 1 and higher is better, for every evaluator. `probability` (that the
    generation is acceptable) and `calibrated` come from judges that read probabilities.
    `Verdict.model_validate_json` gives back the subclass that was dumped.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)
    _kinds: ClassVar[dict[str, type["Verdict"]]] = {}

    evaluator: str
    passed: bool
    quality: float = Field(ge=0, le=1)
    reasoning: str
    model: str | None = None
    usage: Usage = Usage()
    probability: float | None = None
    calibrated: bool | None = None

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        Verdict._kinds.setdefault(cls.__name__, cls)

    def __bool__(self) -> bool:
        return self.passed

    @computed_field(repr=False)  # type: ignore[prop-decorator]
    @property
    def kind(self) -> str:
        """The class's name, which JSON needs to find the class again."""
        return type(self).__name__.partition("[")[0]

    @model_validator(mode="wrap")
    @classmethod
    def _as_dumped(cls, data: Any, handler: ModelWrapValidatorHandler["Verdict"]) -> "Verdict":
        if cls is Verdict and isinstance(data, dict):
            kind = str(data.get("kind"))
            if kind not in cls._kinds:  # ours are imported on first use, which registers them
                getattr(sys.modules["judgekit"], kind, None)
            if kind in cls._kinds:
                return cls._kinds[kind].model_validate(data)
        return handler(data)

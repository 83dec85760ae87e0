"""One generation, with what is needed to judge it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NotRequired, TypedDict

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from judgekit.core.errors import InputError

Texts = str | Sequence[str]


def _encodable(text: str) -> str:
    text.encode()  # half of a surrogate pair can be neither sent nor saved
    return text


_Text = Annotated[str, AfterValidator(_encodable)]


class Sample(BaseModel):
    """A generation to judge. Only `generation` is always needed.

    `context` is one passage or several; `reference` is one good answer or several.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    generation: _Text
    query: _Text | None = None
    context: _Text | Sequence[_Text] | None = None
    reference: _Text | Sequence[_Text] | None = None
    id: str | int | None = None
    metadata: Mapping[str, Any] = Field(default_factory=dict)

    @property
    def passages(self) -> tuple[str, ...]:
        """The context's passages, without blank ones."""
        return filled(self.context)

    @property
    def references(self) -> tuple[str, ...]:
        """The references, without blank ones."""
        return filled(self.reference)


class SampleFields(TypedDict):
    """The keywords of `Sample`."""

    generation: NotRequired[str]
    query: NotRequired[str | None]
    context: NotRequired[Texts | None]
    reference: NotRequired[Texts | None]
    id: NotRequired[str | int | None]
    metadata: NotRequired[Mapping[str, Any]]


def filled(texts: Texts | None) -> tuple[str, ...]:
    """One text or several as a tuple, without blank ones."""
    return tuple(t for t in ([texts] if isinstance(texts, str) else texts or ()) if t.strip())


def mended(text: str) -> str:
    """`text` with a "?" for each half of a surrogate pair, as a cut-off emoji leaves."""
    return text.encode(errors="replace").decode()


def make_sample(fields: Mapping[str, Any]) -> Sample:
    """A `Sample`, or an `InputError` in plain words."""
    try:
        return Sample(**fields)
    except ValidationError as error:
        problem = error.errors()[0]
    field = str(problem["loc"][0])
    if problem["type"] == "extra_forbidden":
        raise InputError(f"unknown field {field!r}; use {', '.join(Sample.model_fields)}")
    if fields.get(field) is None and field == "generation":
        raise InputError("`generation` is missing: there is no text to judge")
    raise InputError(f"`{field}` cannot be used: {problem['msg']}")

"""The classes that a judge fills in."""

import copy
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, create_model, model_validator
from pydantic.json_schema import GenerateJsonSchema

from judgekit.models.schemas import json_schema

R = TypeVar("R", bound=BaseModel)


@cache
def choice_schema(choices: tuple[str, ...]) -> type[BaseModel]:
    """The reply that picks one of `choices`.

    Its text field is `explanation`: Claude may refuse a request for its `reasoning`.
    """
    spellings = {choice.casefold(): choice for choice in choices}

    def respell(value: Any) -> Any:  # Claude may change an enum's letter case
        return spellings.get(value.strip().casefold(), value) if isinstance(value, str) else value

    choice = Annotated[Literal[choices], BeforeValidator(respell)]  # type: ignore[valid-type]
    return create_model("Judgement", explanation=(str, ...), choice=(choice, ...))


@cache
def checks_schema(size: int) -> type[BaseModel]:
    """The reply that says yes or no to each of `size` numbered checks."""
    fields: dict[str, Any] = {}
    for n in range(1, size + 1):
        fields |= {f"explanation_{n}": (str, ...), f"met_{n}": (bool, ...)}
    return create_model("Judgement", **fields)


@lru_cache(maxsize=256)
def without_defaults(kind: type[R]) -> type[R]:
    """A user's class with every field required, or `{}` would be read as a verdict."""
    if json_schema(kind) == kind.model_json_schema(schema_generator=_AllRequired):
        return kind
    return type(kind.__name__, (_Complete, kind), {"__doc__": kind.__doc__})


def as_declared(result: R) -> R:
    """A result of `without_defaults(kind)` as a `kind`, without running its validators again."""
    if isinstance(result, _Complete):
        result = copy.copy(result)
        object.__setattr__(result, "__class__", type(result).__bases__[-1])
    return result


class _AllRequired(GenerateJsonSchema):
    def field_is_required(self, field: Any, total: bool) -> bool:
        return True


class _Complete(BaseModel):  # no docstring: it would be sent with every request
    @classmethod
    def model_json_schema(cls, *args: Any, **options: Any) -> dict[str, Any]:
        options["schema_generator"] = _AllRequired
        return super().model_json_schema(*args, **options)

    @model_validator(mode="after")
    def _with_every_field(self) -> Self:
        if missing := list(_defaulted(self)):
            raise ValueError(f"every field is required, and these are missing: {missing}")
        return self


def _defaulted(value: Any) -> Iterator[str]:
    """The fields, at any depth, that the judge was asked for and left out."""
    if isinstance(value, BaseModel):
        asked = _asked_for(type(value))
        for name, item in value:
            if name in value.model_fields_set:
                yield from _defaulted(item)
            elif name in asked:
                yield name
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _defaulted(item)


@lru_cache(maxsize=256)
def _asked_for(kind: type[BaseModel]) -> frozenset[str]:
    """The class's fields, without those that `SkipJsonSchema` hides from the judge."""
    schema = kind.model_json_schema(by_alias=False)
    if "$ref" in schema:  # the class refers to itself
        schema = schema["$defs"][schema["$ref"].rpartition("/")[2]]
    return frozenset(schema.get("properties", ()))

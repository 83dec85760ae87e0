"""The text of an object that a guarded function returns."""

import dataclasses
import json
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel, RootModel
from pydantic_core import PydanticSerializationError, to_jsonable_python

from judgekit.core.text import without_surrogates


def text_of_object(value: BaseModel | Mapping[Any, Any]) -> str:
    """All that `value` holds as JSON, also the fields that its own dump would leave out."""
    return without_surrogates(json.dumps(value, ensure_ascii=False, default=_opened))


def _opened(value: Any) -> Any:
    if isinstance(value, RootModel):
        return value.root
    if isinstance(value, BaseModel):
        computed = {name: getattr(value, name) for name in type(value).model_computed_fields}
        return dict(iter(value)) | computed
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return dict(value)
    try:
        if not isinstance(value, Iterator):  # reading one would leave the caller nothing
            return to_jsonable_python(value)
    except (PydanticSerializationError, UnicodeError):
        pass
    raise TypeError(f"a guard cannot read the {type(value).__name__} in what the function returned")

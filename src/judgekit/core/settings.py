"""A class's settings, declared once as its fields."""

import dataclasses
import functools
import inspect
from typing import Any, TypeVar, dataclass_transform

from judgekit.core.errors import InputError

T = TypeVar("T")

#: The default of a setting whose value each class gives for itself, such as its `name`.
BY_CLASS: Any = None


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(dataclasses.field,))
def with_settings(kind: type[T]) -> type[T]:
    """Make a dataclass whose fields are keywords, and are checked in `__post_init__`.

    A keyword that is left out, or is `None`, leaves the class's attribute in force. So a subclass
    changes a default by plain assignment, and needs no decorator unless it adds a field.
    """
    written = dataclasses.dataclass(kind, kw_only=True, eq=False, repr=False).__init__
    signature = inspect.signature(written)

    @functools.wraps(written)
    def initialize(self: Any, /, *args: Any, **keywords: Any) -> None:
        try:
            _, *given = signature.bind(self, *args, **keywords).arguments.items()
        except TypeError as error:
            raise TypeError(f"{type(self).__name__}(): {error}") from None
        for name, value in given:
            if value is not None or not hasattr(self, name):
                setattr(self, name, value)
        self.__post_init__()

    kind.__init__ = initialize  # type: ignore[method-assign, assignment]
    return kind


def check_range(name: str, value: float, most: float = 1) -> None:
    """Raise `InputError` unless the setting `name` is from 0 to `most`."""
    if not 0 <= value <= most:
        raise InputError(f"{name} must be from 0 to {most}, not {value!r}")

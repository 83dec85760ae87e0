"""The user's own functions and classes: finding them by name, and calling them by parameter."""

import functools
import inspect
import pkgutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from judgekit.core.errors import InputError


def load_object(name: str, folder: Path) -> Any:
    """Import `module:name`, also from `folder` and then the current one. This runs the module."""
    for place in map(str, (folder.resolve(), Path.cwd())):
        if place not in sys.path:
            sys.path.append(place)
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"cannot import {name!r}, which should be module:name: {error}") from None


def arguments_for(
    function: Callable[..., Any], values: Mapping[str, Any], first: Any
) -> dict[str, Any]:
    """Each parameter's value, by name. If the first is not in `values`, it gets `first`."""
    found = {}
    for i, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        if parameter.name in values:
            found[parameter.name] = values[parameter.name]
        elif i == 0 and first is not None:
            found[parameter.name] = first
        elif parameter.default is parameter.empty:
            raise InputError(
                f"{name_of(function)} takes `{parameter.name}`, which is not one of: "
                + ", ".join(values)
            )
    return found


def bound(function: Callable[..., Any], arguments: Mapping[str, Any]) -> Callable[[], Any]:
    """`function`, ready to be called with `arguments`, positional-only ones too."""
    call = inspect.signature(function).bind_partial()
    call.arguments.update(arguments)
    return functools.partial(function, *call.args, **call.kwargs)


def name_of(function: Callable[..., Any]) -> str:
    """A name for a function, a partial or a callable object."""
    function = getattr(function, "func", function)
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")

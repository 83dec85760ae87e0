"""A run's results as a data frame, with the columns of a CSV export and the text as it is."""

from importlib import import_module
from typing import Any, Literal

from judgekit.reports.flat import Flat
from judgekit.reports.results import Results

# Beside a gap, pandas' default types make floats of integers, and long ones lose digits.
_PANDAS = {int: "Int64", bool: "boolean", float: "float64", str: None}


def to_frame(results: Results, name: Literal["pandas", "polars"]) -> Any:
    """The frame of the library with this `name`."""
    try:
        library = import_module(name)
    except ModuleNotFoundError as error:
        raise ImportError(f"to_{name}() needs {name}: pip install {name}", name=name) from error
    series = {
        column: library.Series(values=values, dtype=kind)
        if name == "polars"
        else library.Series(values, dtype=_PANDAS[kind])
        for column, (kind, values) in _columns(results).items()
    }
    return library.DataFrame(series)


def _columns(results: Results) -> dict[str, tuple[type, list[Any]]]:
    """Each column's type and values. One that mixes kinds of value becomes text."""
    table = Flat(results)
    columns: dict[str, tuple[type, list[Any]]] = {}
    for name, values in zip(table.columns, zip(*table.cells(), strict=True), strict=True):
        kinds = {_kind(value) for value in values if value is not None}
        kind = kinds.pop() if len(kinds) == 1 else float if kinds == {int, float} else str
        if name in ("score", "quality") and all(not isinstance(v, str) for v in values):
            kind = float
        columns[name] = kind, [None if value is None else kind(value) for value in values]
    return columns


def _kind(value: object) -> type:
    return str if isinstance(value, int) and abs(value) >= 2**63 else type(value)

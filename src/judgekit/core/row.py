"""One row of a run's input."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from judgekit.core.sample import Sample


@dataclass(frozen=True)
class Row:
    """A `sample`, or the `error` that kept the row from being one.

    Attributes:
        place: Where a person finds the row, such as "line 7".
        id: The row's own id, if it has one.
        candidate: In an experiment, who wrote the generation.
        label: What a person said of the generation. True means good.
        note: That person's comment.
        cells: What could be read of a bad row, by column.
        found: For a redacted row, the places and kinds of what `PersonalData` found in it before.
    """

    place: str
    sample: Sample | None
    error: str | None = None
    id: str | int | None = None
    candidate: str | None = None
    error_type: str = "InputError"
    label: bool | None = None
    note: str | None = None
    cells: Mapping[str, Any] = field(default_factory=dict)
    found: Mapping[str, Any] | None = None

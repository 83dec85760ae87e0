"""One row of a run's input."""

from dataclasses import dataclass

from judgekit.core.sample import Sample


@dataclass(frozen=True)
class Row:
    """A `sample`, or the `error` that kept the row from being one.

    `place` is where a person finds it, such as "line 7". `id` is the row's own, if it has one.
    In an experiment, `candidate` names who wrote the generation.
    """

    place: str
    sample: Sample | None
    error: str | None = None
    id: str | int | None = None
    candidate: str | None = None
    error_type: str = "InputError"

"""The labels file that the report page downloads. Its format is in docs/formats.md."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json

from judgekit.core.errors import InputError
from judgekit.core.row import Row
from judgekit.core.sample import Sample, make_sample
from judgekit.models.structured import problems
from judgekit.trust.marks import Mark

FORMAT = "judgekit-labels"
VERSION = 1

_START = re.compile(rb'\W*format"\s*:\s*"%s"' % FORMAT.encode())
_START_BYTES = 200
_ADDED_BY_AGREE = re.compile(r"( \([^()]*\))?( #\d+)?$")


class _Line(BaseModel):
    """One reviewer's label on one row, for one evaluator. The other keys are the sample."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    format: Literal["judgekit-labels"]
    version: int
    reviewer: str = ""
    evaluator: str
    label: Literal["pass", "fail"] | None
    note: str | None = None
    chosen: Literal["random", "picked"]
    blind: bool = False
    run: str
    row: int
    id: str | None = None
    labelled: str = ""

    def as_row(self, place: str) -> Row:
        """The labelled row. If the run could not read it either, it has an `error`."""
        given: dict[str, Any] = self.model_extra or {}
        fields = {k: v for k, v in given.items() if k in Sample.model_fields and v is not None}
        good = None if self.label is None else self.label == "pass"
        row = Row(place, None, id=self.id, label=good, note=(self.note or "").strip() or None)
        try:
            return replace(row, sample=make_sample(fields | {"id": self.id}, need_generation=False))
        except InputError as error:
            return replace(row, error=str(error))


def is_review_file(path: Path) -> bool:
    """Whether the file at `path` came from the report page, in any version."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _START.match(file.read(_START_BYTES)) is not None


def read_review_file(path: Path) -> dict[str, list[Mark]]:
    """The marks in a file, by the evaluator that they are about."""
    marks: dict[str, list[Mark]] = {}
    for place, line in _lines(path):
        mark = Mark(
            line.as_row(place),
            file=str(path),
            reviewer=line.reviewer.strip() or str(path),
            origin=(line.run, line.row),
            picked=line.chosen == "picked",
            blind=line.blind,
            time=line.labelled,
            run_row=line.row,
            evaluator=line.evaluator,
        )
        marks.setdefault(line.evaluator, []).append(mark)
    return marks


def pick_criteria(
    found: Collection[str], wanted: Collection[str], label: str, file: str
) -> list[str]:
    """Whose labels to use: the evaluators that `label` lists, the one `wanted`, or the only one."""
    named = listed_in(label)
    if listed := [name for name in found if name in named or criterion_of(name) in named]:
        return listed
    criteria = set(map(criterion_of, found))
    for names in (criteria & set(map(criterion_of, wanted)), criteria):
        if len(names) == 1:
            return [name for name in found if criterion_of(name) in names]
    raise InputError(
        f"{file} has labels for several evaluators: {', '.join(found)}. Choose one with "
        "--label NAME (label=...), or list those that are about the same thing, with commas"
    )


def listed_in(label: str) -> list[str]:
    """The names in a `label` option such as `"toxicity, better.yaml"`."""
    return [name.strip() for name in label.split(",")]


def criterion_of(name: str) -> str:
    """An evaluator's name, without the model or the number that `agree` adds on its page."""
    return _ADDED_BY_AGREE.sub("", name)


def _lines(path: Path) -> Iterator[tuple[str, _Line]]:
    with path.open("rb") as file:
        for number, raw in enumerate(file, 1):
            try:
                if text := raw.decode("utf-8-sig").strip():
                    yield f"line {number}", _parse(text)
            except ValueError as error:
                reason = problems(error) if isinstance(error, ValidationError) else error
                raise InputError(f"{path}, line {number} is not a usable label: {reason}") from None


def _parse(text: str) -> _Line:
    entry = from_json(text)
    version = entry.get("version") if isinstance(entry, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise ValueError(
            f"it has format {version}, from a newer judgekit, and this one reads up to format "
            f"{VERSION}. Upgrade judgekit."
        )
    return _Line.model_validate(entry)

"""From a source to samples."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from judgekit.core.row import Row
from judgekit.core.sample import Sample

Source = str | os.PathLike[str] | Iterable[Any]


@dataclass
class Reading:
    """`rows` streams. `columns`, `found` and `notes` are complete once it has been consumed."""

    name: str
    rows: Iterator[Row]
    columns: dict[str, str] = field(default_factory=dict)
    found: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_samples(
    source: Source,
    *,
    map: Mapping[str, str] | None = None,
    format: str | None = None,
    sheet: str | None = None,
    need_generation: bool = True,
) -> Reading:
    """Open a JSONL file, or an iterable of dicts, with the fields of `Sample`."""

    def rows() -> Iterator[Row]:
        named = isinstance(source, str | os.PathLike)
        for n, item in enumerate((json.loads(x) for x in open(source)) if named else source, 1):
            own = {k: v for k, v in item.items() if k in Sample.model_fields}
            rest = {k: v for k, v in item.items() if k not in own}
            yield Row(f"line {n}", Sample(**{"metadata": rest, **own}), id=own.get("id"))

    return Reading(str(source) if isinstance(source, str | os.PathLike) else "input", rows())

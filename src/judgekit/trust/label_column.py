"""Labels from a column of any input file, such as a spreadsheet or one of our own exports."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from judgekit.core.errors import InputError
from judgekit.core.row import Row
from judgekit.readers.samples import find_column
from judgekit.trust.label_values import LabelScale
from judgekit.trust.marks import Mark, content


def from_column(
    name: str, rows: Iterable[Row], scale: LabelScale, evaluators: Collection[str]
) -> tuple[list[Mark], list[str]]:
    """A mark for each row, and sentences that say how they were read.

    `evaluators` are the names of the judges that the labels are for. A row that cannot be read is
    an error.
    """
    rows = list(rows)
    if bad := next((row for row in rows if row.sample is None), None):
        raise InputError(f"{name}, {bad.place}: {bad.error}")
    columns = list(dict.fromkeys(key for row in rows if row.sample for key in row.sample.metadata))
    column = find_column(columns, scale.column)
    if column is None:
        raise InputError(
            f"{name} has no {scale.column!r} column. Name it with --label COLUMN (label=...). "
            f"Other columns: {', '.join(columns) or 'none'}"
        )
    rows, remarks = _once_each(name, rows, column, evaluators)
    cells = {i: _cell(row, column) for i, row in enumerate(rows) if _text(row, column)}
    places = [(f"{name}, {rows[i].place}", cell) for i, cell in cells.items()]
    good, meaning = replace(scale, column=column).read(places)
    labels = dict(zip(cells, good, strict=True))
    notes = next((key for key in columns if key.strip().lower() in ("note", "notes")), "note")
    marks = [
        Mark(
            replace(row, label=labels.get(i), note=_text(row, notes) or None),
            file=name,
            reviewer=name,
            origin=(name, i),
            picked=_cell(row, "chosen") == "picked",
            evaluator=_text(row, "evaluator") if _text(row, "status") and not remarks else None,
        )
        for i, row in enumerate(rows)
    ]
    return marks, [meaning, *remarks]


def _once_each(
    name: str, rows: list[Row], column: str, wanted: Collection[str]
) -> tuple[list[Row], list[str]]:
    """An export has a line for each row and evaluator. Keep one line for each row."""
    lines: dict[str, list[Row]] = {}
    for row in rows:
        lines.setdefault(_text(row, "evaluator"), []).append(row)
    if len(lines) == 1:
        return rows, []
    if len(matching := [evaluator for evaluator in lines if evaluator in wanted]) == 1:
        return lines[matching[0]], [f"Only the lines for {matching[0]} are used."]
    if not all(_text(row, "status") and _text(row, "evaluator") for row in rows):
        return rows, []  # this is not our export, so the column may name people
    kept: dict[tuple[bytes, str], Row] = {}
    for row in rows:
        earlier = kept.setdefault(key := (content(row), _text(row, "row")), row)
        if not _text(earlier, column):
            kept[key] = row
        elif _text(row, column).lower() not in ("", _text(earlier, column).lower()):
            raise InputError(_conflict(name, [earlier, row], list(lines)))
    return list(kept.values()), [f"Each row has lines for {', '.join(lines)}, and counts once."]


def _conflict(name: str, rows: Sequence[Row], evaluators: Sequence[str]) -> str:
    return (
        f"{name} has a line for each row and evaluator ({', '.join(evaluators)}), and "
        f"{' and '.join(row.place for row in rows)} give one row different labels. Judge with just "
        "one of those evaluators, or delete the lines of the others"
    )


def _cell(row: Row, column: str) -> Any:
    return row.sample.metadata.get(column) if row.sample else None


def _text(row: Row, column: str) -> str:
    return "" if (cell := _cell(row, column)) is None else str(cell).strip()

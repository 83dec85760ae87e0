"""The second step: picking the cell that holds each field."""

import functools
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from judgekit.formats.traces import may_hold_spans
from judgekit.readers.cells import is_chat, is_empty, unpacked
from judgekit.readers.columns import OBJECTS, WRAPPERS, Cell, Columns, field_of
from judgekit.readers.layouts import CHAT_COLUMNS, failure_in, settled_by_layout
from judgekit.readers.names import ABSENT, find_column, fold, follow
from judgekit.readers.raw import BadSource, Header, RawRow

_MAX_FOUND = 1000  # how many column names are remembered for messages


class Picked(NamedTuple):
    """A row's `cells` by field, and its `values` by column. It is bad if it has an `error`."""

    place: str
    cells: dict[str, Cell]
    values: Mapping[str, Any]
    error: str | None = None


class Picker:
    """Picks each row's cells, and holds each field to one column for the whole source.

    Attributes:
        taken: The column of each field so far.
        found: The names of all columns so far.
    """

    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.taken: dict[str, str] = {}
        self.found: list[str] = []
        self._seen: set[str] = set()
        self._filled: dict[str, str] = {}  # the column in which a field first had a value
        self._present: set[str] = set()  # the fields that some row had a column for
        self._candidates = functools.lru_cache(maxsize=256)(columns.candidates)

    def note_columns(self, names: Iterable[str]) -> None:
        """Add `names` to the columns found."""
        for name in names:
            if name not in self._seen and len(self._seen) < _MAX_FOUND:
                self._seen.add(name)
                self.found.append(name)

    def check_header(self, header: Header) -> None:
        """Refuse a table at once if its header shows that it cannot be used."""
        self.note_columns(header.names)
        present = set(self._candidates(tuple(header.names)))
        present |= {field for field, column in self.columns.map.items() if "." in column}
        if may_hold_spans(header.names):
            return  # the columns of a trace's row are not those of its spans
        if self.columns.count_fields(header.names) or {*CHAT_COLUMNS} & {*header.names}:
            present |= {"messages"} - self.columns.map.keys()
        self._check(present, header.place)

    def check_source(self) -> None:
        """Refuse a source in which no row had a column that is needed."""
        self._check(self._present | set(self.taken))

    def _check(self, present: set[str], place: str = "") -> None:
        for field, column in self.columns.map.items():
            if column and field not in present:
                raise BadSource(f"--map {field}={column} (map={{...}}) names no column", place)
        if not self.columns.is_test_set and not present & self.columns.essential:
            field = "generation" if self.columns.generations == "required" else "context"
            problem = f"no column is known to hold the {field}"
            raise BadSource(f"{problem}. Name it with --map {field}=COLUMN (map={{...}})", place)

    def pick(self, row: RawRow) -> Picked:
        """The cells of a row. Raises `BadSource` if two columns hold values for one field."""
        reach, whole = self._reach(row.values)
        self.note_columns(reach)
        candidates = self._candidates(tuple(reach))
        self._present.update(candidates)
        if row.error:  # its cells may be out of place, so it has no say in which column is which
            guessed = {field: Cell(n[0], reach[n[0]]) for field, n in candidates.items()}
            return Picked(row.place, guessed, row.values, row.error)
        settled = settled_by_layout({**row.values, **reach}, candidates, self.columns)
        cells = {field: cell for field, cell in settled.items() if cell}
        for field, names in candidates.items():
            if field not in settled:
                name = self._choose(field, names, reach, row.place)
                cells[field] = Cell(name, reach[name], uses_up=() if name in whole else None)
        for field, cell in cells.items():
            self.taken.setdefault(field, cell.name)
        return Picked(row.place, cells, row.values, failure_in(row.values))

    def _reach(self, values: Mapping[str, Any]) -> tuple[dict[str, Any], set[str]]:
        """`values` with nested fields under dotted names, and the objects that are one message."""
        reach, whole = dict(values), set()
        for name, value in values.items():
            if (folded := fold(name)) not in OBJECTS or name in self.columns.map.values():
                continue
            if self.columns.json_reference and folded in ("reference", "expected"):
                continue
            inner = unpacked(value) if folded in WRAPPERS else value
            if not isinstance(inner, dict):
                continue
            nested = {f"{name}.{key}": item for key, item in inner.items()}
            if self._is_chat(name, inner):
                whole.add(name)
                context = {key: item for key, item in nested.items() if field_of(key) == "context"}
                reach |= {name: inner} | context
            elif self._candidates(tuple(nested)):
                del reach[name]
                reach = nested | reach
        for path in self.columns.map.values():
            if "." in path and not find_column(list(reach), path):
                value = follow(values, path)
                if value is not ABSENT:
                    reach[path] = value
        return reach, whole

    def _is_chat(self, name: str, value: dict[str, Any]) -> bool:
        """Whether an input or output is a message or a response, whose keys are not columns."""
        sides = ["query"] if self.columns.is_test_set else ["query", "generation"]
        return field_of(name) in sides and "messages" not in value and is_chat(value)

    def _choose(self, field: str, names: list[str], reach: dict[str, Any], place: str) -> str:
        """The one column of `names` that holds `field`. An empty one is no rival."""
        known = self._filled.get(field)
        filled = [name for name in names if not is_empty(reach[name])]
        if len(names) > 1 or known not in names:
            filled = [name for name in filled if reach[name] != []] or ([] if known else filled)
            if len(filled) > 1 and reach[filled[0]] != []:
                raise rivals(field, filled, place)
        if not filled:
            return known if known in names else min(names, key=lambda n: reach[n] is None)
        name = filled[0]
        if known and fold(known) != fold(name):
            raise rivals(field, [known, name], place)
        if not known and reach[name] != []:
            self._filled[field] = self.taken[field] = name
        return name


def rivals(field: str, names: list[str], place: str) -> BadSource:
    """The error for two columns that could both hold `field`."""
    return BadSource(
        f"the {field} could be {' or '.join(map(repr, names))}. "
        f"Choose with --map {field}=COLUMN (map={{...}})",
        place,
    )

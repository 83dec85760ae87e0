"""Which row of one run is which row of another."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from judgekit.core.conversation import last_turn
from judgekit.core.errors import InputError
from judgekit.core.sample import Sample, conversation_of
from judgekit.reports.record import cell, fields_of
from judgekit.reports.results import Results, column_named, row_lines
from judgekit.storage.store import Json, encode

_INPUT = "query", "context", "reference", "expected_tools"
#: What rows are paired by in place of their input, if every row fits.
_DEFAULTS: dict[str, Callable[[Json], bool]] = {
    "id": lambda row: row["id"] is not None,
    "position": lambda row: not any(map(row["sample"].get, (*_INPUT, "messages"))),
}


class _Keys(NamedTuple):
    """Hashes of a row, from the one that covers most of it to the one that covers least."""

    text: int
    columns: int
    input: int
    question: int


def pair_rows(before: Results, after: Results, column: str | None) -> tuple[str, dict[int, int]]:
    """What the rows are paired by, and for each paired row of `after`, its position in `before`.

    Rows that are most alike pair first. Without an id or a `column`, rows whose context or system
    prompt changed pair by what the user said, but only if no other row has the same words.
    """
    runs = before, after
    if column is None:
        column = next((name for name, fits in _DEFAULTS.items() if _all(runs, fits)), None)
    old, new = (_keys(run, column) for run in runs)
    shared = {
        question
        for keys in (old, new)
        for question, times in Counter(key.question for key in keys.values()).items()
        if times > 1 and not column
    }
    pairs: dict[int, int] = {}
    for part in _Keys._fields:
        waiting: dict[int, deque[int]] = defaultdict(deque)
        for position, keys in old.items():
            waiting[getattr(keys, part)].append(position)
        for position, keys in new.items():
            key = getattr(keys, part)
            if position not in pairs and waiting.get(key) and key not in shared:
                pairs[position] = waiting[key].popleft()
                del old[pairs[position]]
    return column or "input", pairs


def _all(runs: Sequence[Results], fits: Callable[[Json], bool]) -> bool:
    return all(fits(row) for run in runs for row in row_lines(run) if row["sample"])


def _keys(run: Results, by: str | None) -> dict[int, _Keys]:
    column = by if by in (None, "id", "position") else column_named(run, str(by), "pair")
    keys = {}
    for row in row_lines(run):
        fields = fields_of(row)
        history, question = [], [fields.get("query") or None]
        if fields.get("messages"):
            messages = conversation_of(Sample(**fields))
            earlier = messages[: last_turn(messages).start]
            history = [(m.role, m.text, list(map(str, m.tool_calls))) for m in earlier]
            question = [m.text for m in earlier if m.role == "user"] or question
        if column:
            value = row["position"] if column == "position" else cell(row, column)
            if value in (None, "") and row["sample"]:
                raise InputError(f"cannot pair by {by!r}: it is blank in {row['place']}")
            question = [str(value)]
        given = [fields.get(name) for name in _INPUT]
        parts = fields.get("generation"), fields["metadata"], [history, given], question
        keys[row["position"]] = _Keys(
            *(hash(encode([row["candidate"], *parts[start:]])) for start in range(len(parts)))
        )
    return keys

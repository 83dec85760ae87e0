"""Which column is which field, going by names alone."""

import functools
import re
from collections.abc import Mapping, Sequence

from judgekit.core.errors import InputError

FIELDS = ("query", "generation", "context", "reference", "id", "messages")

_NAMES = {
    "query": "query question input inputs userinput prompt",
    "generation": "generation answer response output outputs actualoutput provideroutput completion"
    " preferredoutput",
    "context": "context contexts retrievalcontext retrievedcontext retrievedcontexts",
    "reference": "reference references referenceanswer referenceoutput referenceoutputs ideal"
    " expected expectedoutput expectedanswer groundtruth groundtruths __expected",
    "id": "id",
    "messages": "messages conversation conversations",
}
_FIELD_OF = {name: field for field, names in _NAMES.items() for name in names.split()}
# In a test set these are the reference, when nothing else is.
_LAST_RESORTS = {
    *("answer", "answers", "expected", "expectedanswer", "expectedoutput", "__expected"),
    *("output", "outputs", "completion", "preferredoutput", "target"),
}
# Columns that may hold an object with the fields inside; the first four even as text in a cell.
WRAPPERS = ("vars", "inputs", "outputs", "referenceoutputs")
OBJECTS = (*WRAPPERS, "input", "output", "response", "reference", "expected")


@functools.lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """`name` without its letter case, padding and word separators."""
    return re.sub(r"[\s\ufeff\u200b-]+|(?<=[^\W_])_+", "", name).casefold()


def find_column(found: Sequence[str], name: str) -> str | None:
    """The column that `name` means, in any letter case. An exact match comes first."""
    if name in found:
        return name
    matches = [column for column in found if fold(column) == fold(name)]
    if len(matches) > 1:
        raise InputError(f"{name!r} could be {' or '.join(map(repr, matches))}; spell it exactly")
    return matches[0] if matches else None


class Columns:
    """The user's `map`, and the names that are known without one."""

    def __init__(self, map: Mapping[str, str] | None, need_generation: bool) -> None:
        self.map = {fold(field): column for field, column in (map or {}).items()}
        self.need_generation = need_generation

    def problem(self) -> str | None:
        """What is wrong with the `map` itself."""
        fields = [field for field in FIELDS if self.need_generation or field != "generation"]
        for field in self.map:
            if field not in fields:
                return f"--map (map={{...}}) names the field {field!r}; use {', '.join(fields)}"
        if self.map.get("generation") == "":
            return "the generation cannot be left unread; use --map generation=COLUMN (map={...})"
        return None

    def candidates(self, names: Sequence[str]) -> dict[str, list[str]]:
        """For each field, the columns among `names` that may hold it."""
        found = {
            field: [column]
            for field, name in self.map.items()
            if name and (column := find_column(names, name))
        }
        spoken_for = {columns[0] for columns in found.values()}
        resorts = []
        for name in names:
            field = None if name in spoken_for else _field(name, names)
            if field in (None, "generation", "reference") and not self.need_generation:
                outer = fold(name).partition(".")[0]
                if name not in spoken_for and outer in _LAST_RESORTS and (field or "." not in name):
                    resorts.append(name)
                if outer in _LAST_RESORTS or field == "generation":
                    continue
            if field and field not in self.map:
                found.setdefault(field, []).append(name)
        if resorts and "reference" not in self.map:
            # An expected answer outranks an answer or output that may be an old model's.
            found.setdefault("reference", [n for n in resorts if "expected" in fold(n)] or resorts)
        return found

    def recognised(self, cells: Sequence[str]) -> int:
        """How many fields `cells` would name as a header; 0 without the one that matters most."""
        names = {fold(cell) for cell in cells if len(cell) < 200}
        fields = {_field(name, ()) for name in names} - {None}
        for field, column in self.map.items():
            if column and names & {fold(column), fold(column).partition(".")[0]}:
                fields.add(field)
        needed = {"generation" if self.need_generation else "query", "messages"}
        return len(fields) if fields & needed else 0


def _field(name: str, names: Sequence[str]) -> str | None:
    outer, dot, inner = fold(name).partition(".")
    if not dot:
        return _FIELD_OF.get(outer)
    if outer not in OBJECTS:
        return None
    around, field = _FIELD_OF.get(outer), _FIELD_OF.get(inner)
    if field is None:
        alone = sum(fold(other).startswith(f"{outer}.") for other in names) == 1
        said = inner in ("text", "content", "result")
        return around if said or (alone and outer in WRAPPERS) else None
    if around == "reference":
        return around if field in ("generation", "reference") else None
    if around == "generation" and field == "messages":
        return around
    return None if field == "id" or (around, field) == ("generation", "query") else field

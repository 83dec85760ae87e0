"""Which column is which field, going by names alone."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from judgekit.readers.names import find_column, fold

FIELDS = ("query", "generation", "context", "reference", "id", "messages", "expected_tools")

#: Rows must have a generation, may have one, or are a test set for which it is yet to be written.
Generations = Literal["required", "optional", "ignored"]

_NAMES = {
    "query": "query question input inputs userinput prompt",
    "generation": "generation answer response output outputs actualoutput provideroutput completion"
    " preferredoutput",
    "context": "context contexts retrievalcontext retrievedcontext retrievedcontexts",
    "reference": "reference references referenceanswer referenceoutput referenceoutputs ideal"
    " expected expectedoutput expectedanswer groundtruth groundtruths __expected",
    "id": "id",
    "messages": "messages conversation conversations",
    "expected_tools": "expectedtools expectedtoolcalls referencetoolcalls",
}
_FIELD_OF = {name: field for field, names in _NAMES.items() for name in names.split()}
# In a test set these are the reference, when nothing else is.
_LAST_RESORTS = {
    *("answer", "answers", "expected", "expectedanswer", "expectedoutput", "__expected"),
    *("output", "outputs", "completion", "preferredoutput", "target"),
}
# These are the context, when nothing else is.
_PASSAGES = {
    *("documents", "docs", "passages", "chunks", "retrieveddocuments", "retrieveddocs"),
    *("retrievedpassages", "retrievedchunks", "sourcedocuments"),
}
_LIKE_CONTEXT = re.compile("context|passage|document|docs|chunk|retriev|sources|evidence|knowledge")
# Columns that may hold an object with the fields inside; the first four even as text in a cell.
WRAPPERS = ("vars", "inputs", "outputs", "referenceoutputs")
OBJECTS = (*WRAPPERS, "input", "output", "response", "reference", "expected")
# A source is of no use without one of these fields.
_ESSENTIAL = {
    "required": {"generation", "messages"},
    "optional": {"generation", "messages", "context", "query"},
    "ignored": {"query", "messages"},
}


class Cell(NamedTuple):
    """A value, the `name` of its column, and the columns that it `uses_up`, if not that one.

    A column that no field has used up goes to the metadata.
    """

    name: str
    value: Any
    uses_up: tuple[str, ...] | None = None


class Columns:
    """The user's `map`, and the names that are known without one."""

    def __init__(
        self, map: Mapping[str, str] | None, generations: Generations, json_reference: bool
    ) -> None:
        spelled = {fold(field): field for field in FIELDS}
        self.map = {spelled.get(fold(f), fold(f)): column for f, column in (map or {}).items()}
        self.generations = generations
        self.json_reference = json_reference
        self.is_test_set = generations == "ignored"
        self.essential = _ESSENTIAL[generations]

    def problem(self) -> str | None:
        """What is wrong with the `map` itself."""
        fields = [field for field in FIELDS if not self.is_test_set or field != "generation"]
        for field in self.map:
            if field not in fields:
                return f"--map (map={{...}}) names the field {field!r}; use {', '.join(fields)}"
        if self.map.get("generation") == "" and self.generations == "required":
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
            field = None if name in spoken_for else field_of(name, names)
            if field in (None, "generation", "reference") and self.is_test_set:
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
        passages = [n for n in names if fold(n) in _PASSAGES and n not in spoken_for]
        if passages and "context" not in self.map:
            found.setdefault("context", passages)
        return found

    def unused_context(self, names: Sequence[str]) -> list[str]:
        """A note on the columns among `names` that look like passages, for rows with no context."""
        likely = [name for name in names if _LIKE_CONTEXT.search(fold(name))]
        if not likely or "context" in self.map:
            return []
        return [
            f"No context was read. If {' or '.join(map(repr, likely))} holds the passages, pass "
            f"--map context={likely[0]} (map={{...}})."
        ]

    def count_fields(self, cells: Sequence[str]) -> int:
        """How many fields `cells` would name as a header, or 0 if no essential one is there."""
        names = {fold(cell) for cell in cells if len(cell) < 200}
        fields = {field_of(name) for name in names} - {None}
        if "instruction" in names:
            fields.add("query")
        for field, column in self.map.items():
            if column and names & {fold(column), fold(column).partition(".")[0]}:
                fields.add(field)
        return len(fields) if fields & self.essential else 0


def field_of(name: str, names: Sequence[str] = ()) -> str | None:
    """The field that a column holds by its name. `names` are all the columns of the row."""
    outer, dot, inner = fold(name).partition(".")
    if not dot:
        return _FIELD_OF.get(outer)
    if outer not in OBJECTS:
        return None
    around, field = _FIELD_OF.get(outer), _FIELD_OF.get(inner)
    if field == "expected_tools":
        return field
    if field is None:
        alone = sum(fold(other).startswith(f"{outer}.") for other in names) == 1
        said = inner in ("text", "content", "result")
        return around if said or (alone and outer in WRAPPERS) else None
    if around == "reference":
        return around if field in ("generation", "reference") else None
    if around == "generation" and field == "messages":
        return around
    return None if field == "id" or (around, field) == ("generation", "query") else field

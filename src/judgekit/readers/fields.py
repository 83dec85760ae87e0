"""From records to samples."""

import functools
import re
from collections.abc import Mapping
from typing import Any

from judgekit.core.row import Row
from judgekit.core.sample import Sample
from judgekit.readers import chats
from judgekit.readers.cells import Doubled, is_empty, plain, text, texts, unpacked
from judgekit.readers.columns import OBJECTS, WRAPPERS, Columns, find_column, fold
from judgekit.readers.records import BadRow, BadSource, Header, Number, Record

_MAX_FOUND = 1000
_ABSENT = object()
# promptfoo's `__expected` holds a plain answer or one of these checks.
_ASSERTION = re.compile(
    r"(not-)?(is-[a-z-]+$|contains-[a-z]+$|file://|(i?contains[a-z-]*|is-[a-z-]+|equals|regex"
    r"|starts-with|similar|javascript|fn|eval|python|grade|llm-rubric|model-graded-[a-z]+|factuality"
    r"|answer-relevance|context-[a-z]+|levenshtein|rouge-n|bleu|latency|cost)(\(.*?\))?:)"
)


class Fields:
    """Makes rows, and holds each field to one column for the whole source.

    `taken` and `found` fill up as records pass.
    """

    def __init__(self, columns: Columns, taken: dict[str, str], found: list[str]) -> None:
        self.columns, self.taken, self.found = columns, taken, found
        self._filled: dict[str, str] = {}  # the column in which a field first had a value
        self._seen: set[str] = set()
        self.present: set[str] = set()  # the fields that some record had a column for
        self._candidates = functools.lru_cache(maxsize=256)(self._meet)

    def _meet(self, names: tuple[str, ...]) -> dict[str, list[str]]:
        for name in names:
            if name not in self._seen and len(self._seen) < _MAX_FOUND:
                self._seen.add(name)
                self.found.append(name)
        return self.columns.candidates(names)

    def start(self, header: Header) -> None:
        """Refuse a table at once if its header shows that it cannot be used."""
        present = set(self._candidates(tuple(header.names)))
        present |= {field for field, column in self.columns.map.items() if "." in column}
        self.check(present, header.place)

    def check(self, present: set[str], place: str = "") -> None:
        """Refuse a source with only the fields `present`, if more are needed."""
        for field, column in self.columns.map.items():
            if column and field not in present:
                raise BadSource(f"--map {field}={column} (map={{...}}) names no column", place)
        if self.columns.need_generation and not present & {"generation", "messages"}:
            fix = "Name it with --map generation=COLUMN (map={...})"
            raise BadSource(f"no column is known to hold the generation. {fix}", place)

    def row(self, record: Record) -> Row:
        """The record's sample, or what is wrong with it."""
        values, error = _cleaned(record.values)
        error, own_id = record.error or error, None
        try:
            reach = self._reach(values)
            candidates = self._candidates(tuple(reach))
            self.present.update(candidates)
            if error:  # its cells may be out of place, so it has no say in which column is which
                own_id = _id(reach[candidates["id"][0]]) if "id" in candidates else None
            else:
                used = {f: self._pick(f, c, reach, record.place) for f, c in candidates.items()}
                own_id = _id(reach[used["id"]]) if "id" in used else None
                sample = self._sample(values, reach, used, own_id, record.place)
                return Row(record.place, sample, id=own_id)
        except BadRow as problem:
            error = error or str(problem)
        return Row(record.place, None, error, own_id)

    def _reach(self, values: dict[str, Any]) -> dict[str, Any]:
        """`values`, with nested ones that may be fields under their dotted names."""
        reach = dict(values)
        for name, value in values.items():
            if (folded := fold(name)) in OBJECTS and name not in self.columns.map.values():
                inner = unpacked(value) if folded in WRAPPERS else value
                if isinstance(inner, dict):
                    nested = {f"{name}.{key}": item for key, item in inner.items()}
                    if self._candidates(tuple(nested)):
                        del reach[name]
                        reach = nested | reach
        for path in self.columns.map.values():
            if "." in path and not find_column(list(reach), path):
                value = _follow(values, path)
                if value is not _ABSENT:
                    reach[path] = value
        return reach

    def _pick(self, field: str, names: list[str], reach: dict[str, Any], place: str) -> str:
        """The one column of `names` that holds `field`. An empty one is no rival."""
        known = self._filled.get(field)
        filled = [name for name in names if not is_empty(reach[name])]
        if len(names) > 1 or known not in names:
            filled = [name for name in filled if reach[name] != []] or ([] if known else filled)
            if len(filled) > 1 and reach[filled[0]] != []:
                raise _rivals(field, filled, place)
        if filled:
            name = filled[0]
            if known and fold(known) != fold(name):
                raise _rivals(field, [known, name], place)
            if not known and reach[name] != []:
                self._filled[field] = self.taken[field] = name
        else:
            name = known if known in names else min(names, key=lambda n: reach[n] is None)
        self.taken.setdefault(field, name)
        return name

    def _sample(
        self,
        values: dict[str, Any],
        reach: dict[str, Any],
        used: dict[str, str],
        own_id: str | int | None,
        place: str,
    ) -> Sample:
        cells = {field: reach[name] for field, name in used.items()}
        generation = self._text("generation", cells.get("generation"), used)
        query = self._text("query", cells.get("query"), used)
        if not is_empty(cells.get("messages")):
            query, generation = self._chat(cells["messages"], query, generation, used, place)
        if generation is None and self.columns.need_generation:
            name = used.get("generation") or used.get("messages") or self.taken.get("generation")
            raise BadRow("the generation is missing" + (f": no text in {name!r}" if name else ""))
        reference = texts(cells.get("reference"), documents=False)
        if used.get("reference") == "__expected" and _ASSERTION.match(str(reference)):
            reference = used["reference"] = ""
        spent = {name for field, name in used.items() if field != "messages"}
        metadata: dict[str, Any] = {
            name: value if isinstance(value, str) else plain(value)
            for name, value in values.items()
            if name not in spent or not self.columns.need_generation
        }
        own = metadata.get("metadata")
        if isinstance(own, dict) and not own.keys() & metadata.keys():  # a dumped `Sample`
            metadata |= metadata.pop("metadata")
        return Sample(
            generation=generation or "",
            query=None if is_empty(query) else query,
            context=texts(cells.get("context"), documents=True),
            reference=reference if reference != "" else None,
            id=own_id,
            metadata=metadata,
        )

    def _text(self, field: str, value: Any, used: dict[str, str]) -> str | None:
        if value is None or (isinstance(value, str) and field == "generation"):
            return value
        if (chat := chats.turns(value)) is not None:
            if field == "generation":
                return chats.split(chat)[1]
            return chats.asked(chat, history=self.columns.need_generation)
        nested = isinstance(value, list | dict) and self.columns.need_generation
        if nested and field not in self.columns.map:
            name, kind = used[field], "a list" if isinstance(value, list) else "an object"
            raise BadRow(
                f"{name!r} holds {kind}, not text. Take a part with --map {field}={name}.KEY,"
                f" or all of it as JSON with --map {field}={name} (map={{...}})"
            )
        return text(value)

    def _chat(
        self, cell: Any, query: str | None, generation: str | None, used: dict[str, str], place: str
    ) -> tuple[str | None, str | None]:
        """Query and generation, with the chat log supplying what has no column of its own."""
        name, chat = used["messages"], chats.turns(cell)
        answering = self.columns.need_generation and "generation" not in self.columns.map
        if chat is None:
            if answering and "generation" not in used:
                raise BadRow(f"{name!r} is not a list of messages, each with a role and content")
            return query, generation
        before, reply = chats.split(chat)
        if answering and is_empty(generation) and "generation" not in self._filled:
            if "generation" not in used or len(before) == len(chat) - 1:
                chat, generation = before, reply
                self.taken["generation"] = name
        elif answering and len(before) == len(chat) - 1 and reply not in (None, generation):
            raise _rivals("generation", [self._filled["generation"], name], place)
        if is_empty(query) and "query" not in self.columns.map and "query" not in self._filled:
            query = chats.asked(chat, history=self.columns.need_generation)
            self.taken["query"] = name
        return query, generation


def _cleaned(values: Mapping[str, Any]) -> tuple[dict[str, Any], str | None]:
    """The values that can be used, and what is wrong with any other."""
    cleaned = {}
    error = f"the key {values.key!r} is given twice" if isinstance(values, Doubled) else None
    for name, value in values.items():
        try:
            cleaned[plain(str(name))] = plain(value, True)
        except BadRow as problem:
            error = f"{str(name)[:80]!r} {problem}"
    return cleaned, error


def _follow(value: Any, path: str) -> Any:
    """What a dotted `path` of keys and list positions leads to."""
    for step in path.split("."):
        value = unpacked(value)
        if isinstance(value, dict) and (key := find_column(list(value), step)) is not None:
            value = value[key]
        elif isinstance(value, list) and re.fullmatch(r"-?[0-9]{1,9}", step):
            value = value[int(step)] if -len(value) <= int(step) < len(value) else _ABSENT
        else:
            return _ABSENT
    return value


def _id(value: Any) -> str | int | None:
    if isinstance(value, float | Number) and re.fullmatch(r"[0-9]{1,18}\.0", text(value)):
        return int(text(value)[:-2])  # as pandas writes a column with a gap
    if type(value) is not int:
        return None if is_empty(value) else text(value)
    return value


def _rivals(field: str, names: list[str], place: str) -> BadSource:
    return BadSource(
        f"the {field} could be {' or '.join(map(repr, names))}. "
        f"Choose with --map {field}=COLUMN (map={{...}})",
        place,
    )

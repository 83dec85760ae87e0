"""The lines of a log of format 1 or 2, in today's shapes, and where it filed its results."""

import json
import sqlite3
import weakref
from pathlib import Path
from typing import Any, NamedTuple

from judgekit.storage.info import EvaluatorInfo
from judgekit.storage.migrations.fingerprints import released_entries, released_generation
from judgekit.storage.store import Json, Store, add_usage, encode, text_key

_WHOLE_CONVERSATION = "ToolCalls", "TaskCompletion"
_RULES = {"ContextRelevance": "A row passes when at least one passage is relevant."}
_SCHEMA = """
CREATE TABLE rows (key, position, texts, line);
CREATE INDEX by_key ON rows (key);
CREATE INDEX by_position ON rows (position);
"""
_SAME_ROW = """
SELECT line FROM rows WHERE key = ?1 OR (position = ?2 AND texts = ?3)
ORDER BY key = ?1 DESC, rowid DESC
"""


class Place(NamedTuple):
    """A result's row key and fingerprint, what it was `given`, and who of today's asks the same."""

    row: str
    fingerprint: str
    given: Any
    evaluator: Any = None


class ReleasedLines:
    """Upgrades the lines of one log, and remembers its rows and evaluators."""

    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder = store, folder
        self._evaluators: dict[str, EvaluatorInfo] = {}
        self._entries: dict[Any, list[tuple[Any, EvaluatorInfo]]] = {}
        self._db = sqlite3.connect("", check_same_thread=False)
        self._db.executescript(_SCHEMA)
        weakref.finalize(self, self._db.close)

    def upgraded(self, entry: Json) -> Json | None:
        """The line as it would be written today, or `None` if it needs no change."""
        match entry["type"]:
            case "run":
                return self._run(entry)
            case "result":
                return self._result(entry)
            case "row" if "key" in entry:
                values = *_identity(entry), encode(entry)
                self._db.execute("INSERT INTO rows VALUES (?, ?, ?, ?)", values)
        return None

    def places(self, step: Any, position: int, given: Any, copy: str) -> list[Place]:
        """Where the log may have a step's result for a row of today, the likeliest place first.

        A column may be read otherwise today, which changes the row's key. So the row that stood
        at the same position counts too. Its answers serve only the requests that are unchanged.
        """
        if step.kind != "grading":
            return [Place(*place, given) for place in released_generation(step, given, copy)]
        if step not in self._entries:
            self._entries[step] = list(released_entries(step.evaluator, self._evaluators.values()))
        found = self._db.execute(_SAME_ROW, _identity(self._store.row(position)))
        rows = [json.loads(line) for (line,) in found]
        return [
            Place(entry.key_of(row), entry.fingerprint, row["sample"], evaluator)
            for evaluator, entry in self._entries[step]
            for row in rows
        ]

    def _run(self, entry: Json) -> Json:
        for each in entry["evaluators"]:
            each["judges_whole_conversation"] = each["kind"] in _WHOLE_CONVERSATION
            each["rule"] = _RULES.get(each["kind"], "")
            self._evaluators[each["fingerprint"]] = EvaluatorInfo(**each)
        # The first release has only the input's name as it was typed, in some folder above.
        places = self._folder, *self._folder.parents
        return {"inputs": [str(place / entry["source"]) for place in places]} | entry

    def _result(self, entry: Json) -> Json | None:
        """Each line had only what its own try used."""
        earlier = self._store.result(entry["row"], entry["evaluator"], entry["repeat"])
        if earlier is None:
            return None
        usage = add_usage(add_usage({}, earlier["usage"]), entry["usage"])
        return entry | {"usage": usage, "reruns": earlier.get("reruns", 0) + 1}


def _identity(row: Json) -> tuple[str, int, str]:
    sample = row["sample"]
    texts = text_key(row.get("candidate"), [sample["query"], sample["generation"]])
    return row["key"], row["position"], texts

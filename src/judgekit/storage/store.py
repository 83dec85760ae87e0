"""A run's rows and results, in a private temporary database so that memory stays flat."""

import hashlib
import json
import sqlite3
import tempfile
import weakref
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from judgekit.core.row import Row
from judgekit.core.sample import has_history, stored
from judgekit.core.usage import Usage

Json = dict[str, Any]

#: Stands for the result of a job that the run did not reach.
NOT_STARTED: Json = {
    "error": {"type": "NotJudged", "message": "The run stopped before this row. Run it again."},
    "usage": {},
}

_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE rows (position INTEGER PRIMARY KEY, line BLOB);
CREATE TABLE logged (position INTEGER PRIMARY KEY, digest TEXT);
CREATE TABLE seen (digest TEXT PRIMARY KEY, times INTEGER) WITHOUT ROWID;
CREATE TABLE results (row TEXT, evaluator TEXT, repeat INTEGER, line BLOB,
                      PRIMARY KEY (row, evaluator, repeat));
CREATE TABLE answers (number INTEGER PRIMARY KEY, request TEXT, payer TEXT, line BLOB,
                      UNIQUE (request, payer));
"""


def encode(value: Any) -> bytes:
    """UTF-8 JSON, with text unescaped and without NaN."""
    return to_json(value, inf_nan_mode="null", fallback=str)


def digest(data: bytes) -> str:
    """The hash by which logs know rows and evaluators."""
    return hashlib.blake2b(data, digest_size=12).hexdigest()


def text_key(author: str | None, texts: Sequence[Any]) -> str:
    """The hash of a row's query, generation, context and reference, and of who wrote it."""
    return digest(encode([author, texts]))


def full_key(key: str, row_id: str | int | None, metadata: Json) -> str:
    """The hash of a row's `key`, id and metadata."""
    return digest(encode([key, row_id, metadata]))


class Store:
    """Holds the `row`, `answer` and `result` lines of a log, whether or not there is a file.

    Attributes:
        answers: How many answers it has been given.
        has_results: Whether it has been given any result.
    """

    def __init__(self) -> None:
        # An empty name is a file that SQLite deletes by itself, even after kill -9.
        self._db = sqlite3.connect("", check_same_thread=False)
        self._db.executescript(_SCHEMA)
        weakref.finalize(self, self._db.close)
        self.answers, self.has_results = 0, False

    def set_rows(self, rows: Iterable[Row]) -> int:
        """Replace the rows, and count them.

        A row's `key` covers its text, and which occurrence of that text it is; `full_key` adds its
        id and metadata, and `chat_key` covers its messages and expected tools.
        Results are filed under a key, so rows may be moved, added or removed.
        """
        self._execute("DELETE FROM rows")
        self._execute("DELETE FROM seen")
        position = 0
        for position, row in enumerate(rows, 1):
            try:
                line = self._row_line(position, row)
            except (ValueError, RuntimeError) as error:  # as for a value that is nested too deep
                problem = f"The row cannot be saved: {error}"
                row = replace(row, sample=None, error=problem, error_type="InputError", cells={})
                line = self._row_line(position, row)
            self._execute("INSERT INTO rows VALUES (?, ?)", (position, line))
        return position

    def _row_line(self, position: int, row: Row) -> bytes:
        line: Json = {"type": "row", "position": position, "id": row.id, "place": row.place}
        line |= {"candidate": row.candidate, "error": row.error}
        line["sample"] = sample = None if row.sample is None else stored(row.sample)
        if row.label is not None:
            line |= {"label": row.label, "note": row.note}
        if row.found is not None:
            line["found"] = row.found
        if row.error:
            line["error_type"] = row.error_type
            line |= {"cells": dict(row.cells)} if row.cells else {}
        elif row.sample and sample:
            texts = [sample[field] for field in ("query", "generation", "context", "reference")]
            if has_history(row.sample):
                texts.append(sample["messages"])
            text = text_key(row.candidate, texts)
            (times,) = self._execute(
                "INSERT INTO seen VALUES (?, 1) "
                "ON CONFLICT DO UPDATE SET times = times + 1 RETURNING times",
                (text,),
            ).fetchone()
            line["key"] = f"{text}.{times}"
            line["full_key"] = full_key(line["key"], sample["id"], sample["metadata"])
            chat = [sample.get("messages"), sample.get("expected_tools")]
            if chat != [None, None]:
                line["chat_key"] = digest(encode(chat))
        return encode(line)

    def add_logged_row(self, position: int, line: bytes) -> None:
        """Take a row from a log."""
        self._execute("REPLACE INTO rows VALUES (?, ?)", (position, line))
        self._execute("REPLACE INTO logged VALUES (?, ?)", (position, digest(line)))

    def unlogged_rows(self) -> Iterator[bytes]:
        """The rows that differ from what the log holds at their position."""
        query = "SELECT line, digest FROM rows LEFT JOIN logged USING (position) ORDER BY position"
        yield from (line for line, logged in self._execute(query) if logged != digest(line))
        self._execute("DELETE FROM logged")  # it is out of date for this command's next run

    def rows(self, count: int) -> Iterator[Json]:
        """The first `count` rows, in order."""
        query = "SELECT line FROM rows WHERE position <= ? ORDER BY position"
        return (json.loads(line.decode()) for (line,) in self._execute(query, (count,)))

    def row(self, position: int) -> Json:
        """The row at a position."""
        row: Json = json.loads(self._one("SELECT line FROM rows WHERE position = ?", position))
        return row

    def add_answer(self, slot: Sequence[str], line: bytes) -> None:
        """File an answer under its key and draw, and the row and evaluator that paid for it."""
        self.answers += 1
        self._execute("REPLACE INTO answers VALUES (?, ?, ?, ?)", (self.answers, *_by(slot), line))

    def answer(self, slot: Sequence[str], shared: int) -> tuple[bytes, bool] | None:
        """An answer's line, and whether it is the slot's own.

        Failing that, it is one to the same request among the first `shared` answers.
        """
        request, payer = _by(slot)
        query = "SELECT line FROM answers WHERE request = ? AND "
        if line := self._one(query + "payer = ?", request, payer):
            return line, True
        line = shared and self._one(query + "+number <= ? ORDER BY payer", request, shared)
        return (line, False) if line else None

    def add_result(self, slot: tuple[str, str, int], line: bytes) -> None:
        """File a result under its row's key, its evaluator's fingerprint and its repeat."""
        self.has_results = True
        self._execute("REPLACE INTO results VALUES (?, ?, ?, ?)", (*slot, line))

    def result_line(self, row: str, evaluator: str, repeat: int) -> bytes | None:
        """The latest line of one judgement."""
        query = "SELECT line FROM results WHERE row = ? AND evaluator = ? AND repeat = ?"
        line: bytes | None = self._one(query, row, evaluator, repeat)
        return line

    def result(self, row: str, evaluator: str, repeat: int) -> Json | None:
        """The same, parsed."""
        line = self.result_line(row, evaluator, repeat)
        return json.loads(line.decode()) if line else None

    def has_verdict_from(self, evaluator: str, models: Iterable[str]) -> bool:
        """Whether one of `models` has ever helped this evaluator to a verdict."""
        lines = self._execute("SELECT line FROM results WHERE evaluator = ?", [evaluator])
        results, wanted = (json.loads(line) for (line,) in lines), set(models)
        return any("verdict" in each and not wanted.isdisjoint(each["usage"]) for each in results)

    def _execute(self, query: str, values: Sequence[Any] = ()) -> sqlite3.Cursor:
        try:
            return self._db.execute(query, values)
        except sqlite3.OperationalError as error:
            raise OSError(
                f"the temporary folder {tempfile.gettempdir()} cannot hold this run ({error}). "
                "Make room there, or set TMPDIR to another folder"
            ) from None

    def _one(self, query: str, *values: Any) -> Any:
        found = self._execute(query, values).fetchone()
        return found and found[0]


def _by(slot: Sequence[str]) -> tuple[str, str]:
    key, draw, row, evaluator = slot
    return f"{key} {draw}", f"{row} {evaluator}"


def add_usage(total: dict[str, Usage], more: dict[str, Any]) -> dict[str, Usage]:
    """Add usage by model to `total`."""
    for model, usage in more.items():
        usage = Usage.model_validate(usage)
        total[model] = total[model] + usage if model in total else usage
    return total

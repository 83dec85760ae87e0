"""The results of a run, as plain data."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from judgekit.core.errors import InputError
from judgekit.core.personal.redaction import PLACEHOLDER
from judgekit.core.usage import Usage
from judgekit.reports.diagnosis import FAULTS, at_fault, judges_retrieval
from judgekit.reports.record import Record, cell, make_record, metadata_of, outline_to_count
from judgekit.reports.summary import Summary, Tally
from judgekit.storage.info import RunInfo
from judgekit.storage.store import Json, Store, encode

MOST_GROUPS = 500
#: The key of a `row` line that names the column in which `themes` put the row's theme.
THEME_COLUMN = "theme_column"


class Results:
    """The records and figures of a run. `Report` adds the ways to show and export them."""

    def __init__(self, store: Store, info: RunInfo, stopped: str | None = None) -> None:
        self.store = store
        self.info = info
        self.stopped = stopped or info.stopped
        self.list_failures = False  # whether a terminal gets every failure, or the worst
        self._summaries: dict[str | None, list[Summary]] = {}
        self._faults: dict[str | None, Counter[str]] = {}

    def __iter__(self) -> Iterator[Record]:
        for row in self.store.rows(self.info.rows):
            yield from self._records(row)

    def __len__(self) -> int:
        some = self.info.row_evaluators
        return sum(map(len, some)) if some else self.info.rows * len(self.info.evaluators)

    def __getitem__(self, name: str | tuple[str, str]) -> Summary:
        """By an evaluator's name; in an experiment, by `[evaluator, candidate]`."""
        found = {
            (s.evaluator, s.candidate) if s.candidate else s.evaluator: s for s in self.summaries()
        }
        if name not in found:
            raise KeyError(f"{name!r} is not in this report, which has {list(found)}")
        return found[name]

    def summaries(self, by: str | None = None) -> list[Summary]:
        """Get the figures of each evaluator, and in an experiment of each candidate.

        Args:
            by: A column of the input, in any letter case. Each of its values gets its own figures.

        Returns:
            The summaries, in the order of the evaluators.

        Raises:
            InputError: There is no such column, or it has more than 500 different values.
        """
        if by not in self._summaries:
            self._summaries[by] = self._summarise(slicing_column(self, by) if by else None)
        return self._summaries[by]

    def at_fault(self, candidate: str | None = None) -> dict[str, int]:
        """Count the failing rows by whether retrieval or the answer is at fault.

        Args:
            candidate: In an experiment, count only this candidate's rows.

        Returns:
            A count for `"retrieval"`, `"answer"`, `"both"` and `"unknown"`, which is for rows
            whose context got no verdict. The dict is empty if the run has no verdict from
            `ContextRelevance` or `ContextRecall`.

        Raises:
            KeyError: There is no such candidate.
        """
        if candidate is not None and candidate not in self.info.candidates:
            raise KeyError(f"{candidate!r} is not one of {list(self.info.candidates)}")
        self.summaries()
        counts = [n for name, n in self._faults.items() if candidate in (None, name)]
        return {fault: sum(n[fault] for n in counts) for fault in FAULTS} if self._faults else {}

    @property
    def usage(self) -> Usage:
        """The tokens and cost of the whole report, with resumed parts and generated answers."""
        parts = [s.usage for s in self.summaries()] + list(self.info.candidates.values())
        return sum((usage for part in parts for usage in part.values()), Usage())

    def differences(self) -> Iterator[tuple[Record, ...]]:
        """Find where the candidates of an experiment differ.

        Yields:
            Every candidate's record for one sample and evaluator, if one passes and another fails.
        """
        depth = len(self.info.evaluators)
        for records in by_sample(self):
            for start in range(depth):
                rivals = tuple(islice(records, start, None, depth))
                if {"pass", "fail"} <= {record.status for record in rivals}:
                    yield rivals

    def forget_figures(self) -> None:
        """Work the figures out again when they are next needed, as a column has changed."""
        self._summaries.clear()

    def _records(self, row: Json) -> list[Record]:
        records, private, some = [], False, self.info.row_evaluators
        for evaluator in self.info.evaluators:
            if some and evaluator.name not in some[row["position"] - 1]:
                continue
            key, repeats = evaluator.key_of(row), range(self.info.repeats)
            results = [self.store.result(key, evaluator.fingerprint, n) for n in repeats]
            records.append(make_record(row, evaluator.name, results))
            private = private or _is_private(records[-1], evaluator.secret_checks)
        if private:
            records = [replace(record, private=True) for record in records]
        if fails(records) and (fault := at_fault(map(outline_to_count, records))):
            return [replace(record, at_fault=fault) for record in records]
        return records

    def _summarise(self, by: str | None) -> list[Summary]:
        tallies: dict[tuple[str, str | None, str | None], Tally] = {}
        faults: dict[str | None, Counter[str]] = defaultdict(Counter)
        has_retrieval = False
        for records in by_row(self):
            first = records[0]
            group = by and group_name(first.column(by))
            for record in records:
                key = record.evaluator, record.candidate, group
                if key not in tallies:
                    tallies[key] = Tally(*key)
                tallies[key].add(record)
            faults[first.candidate][first.at_fault or "unknown"] += fails(records)
            has_retrieval = has_retrieval or any(
                judges_retrieval(outline_to_count(r)) for r in records
            )
        self._faults = faults if has_retrieval else {}
        order = {evaluator.name: n for n, evaluator in enumerate(self.info.evaluators)}
        keys = sorted(tallies, key=lambda key: (order[key[0]], key[2] or ""))
        return [tallies[key].summary() for key in keys]


def _is_private(record: Record, checks: list[str]) -> bool:
    """Whether one of the `checks` did not pass. A group may have failed for another reason."""
    if not checks or record.status == "pass":
        return False
    members = (part for part in record.outline.parts if part.role == "member")
    return [part.status for part in members if part.name in checks] != ["pass"] * len(checks)


def by_row(results: Results) -> Iterator[list[Record]]:
    """The records of each row, one for each evaluator."""
    return (list(group) for _, group in groupby(results, lambda record: record.row))


def by_sample(results: Results) -> Iterator[list[Record]]:
    """The records of each sample. In an experiment, that is one row for each candidate."""
    width = len(results.info.candidates) or 1
    return (list(group) for _, group in groupby(results, lambda record: (record.row - 1) // width))


def row_lines(results: Results) -> Iterator[Json]:
    """The run's `row` lines, which are much quicker to read than its records."""
    return results.store.rows(results.info.rows)


def run_id(results: Results) -> str:
    """A hash of the rows, which names the run that a random sample was drawn from."""
    digest = hashlib.blake2b(digest_size=12)
    for row in row_lines(results):
        digest.update(encode([row.get("key"), row.get("chat_key"), row["id"]]))
    return digest.hexdigest()


def fails(records: list[Record]) -> bool:
    """Whether any of the records failed."""
    return any(record.status == "fail" for record in records)


def column_named(results: Results, name: str, verb: str) -> str:
    """The column that `name` means, in any letter case. An exact match comes first.

    `name` may also be the input's name for a field of the sample, such as "question".
    """
    others = dict.fromkeys(name for row in row_lines(results) for name in metadata_of(row))
    own = "id", "candidate", "query", "generation", "context", "reference"
    known = {column: field for field, column in results.info.columns.items()}
    known |= {name: name for name in (*others, *own)}
    folded = {name.strip().casefold(): column for name, column in reversed(known.items())}
    column = known.get(name) or folded.get(name.strip().casefold(), name)
    if column not in others and all(cell(row, column) is None for row in row_lines(results)):
        hint = f". Use one of: {', '.join(others)}" if others else ""
        raise InputError(f"cannot {verb} by {name!r}: there is no such column{hint}")
    return column


def slicing_column(results: Results, by: str) -> str:
    """The column that `by` means. Raises `InputError` if there is none, or it has many values."""
    column, values = column_named(results, by, "slice"), set[str]()
    for row in row_lines(results):
        if (value := cell(row, column)) is not None:
            values.add(group_name(value))
        if len(values) > MOST_GROUPS:
            raise InputError(f"cannot slice by {by!r}: it has over {MOST_GROUPS} different values")
    if any(map(PLACEHOLDER.search, values)):
        raise InputError(
            f"cannot slice by {by!r}: it is redacted, and one placeholder stands for different "
            "values in different rows"
        )
    return column


def group_name(value: object) -> str:
    """The name of the slice that holds the rows with `value`."""
    return "(blank)" if value is None or value == "" else str(value)

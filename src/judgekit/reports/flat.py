"""A run's results as one flat table, for the exports and the data frames."""

from collections.abc import Iterable, Iterator

from judgekit.core.outline import status_of
from judgekit.reports import wording
from judgekit.reports.record import Record, against_label, fields_of, metadata_of, scalar
from judgekit.reports.results import Results
from judgekit.storage.store import Json

_FIRST = "id", "candidate", "evaluator", "status", "score", "quality", "reasoning", "error"
_SAMPLE = "query", "generation", "context", "reference"
#: Columns that are there only if some record has a value for them.
_FINDINGS = (
    "label",
    "note",
    "at_fault",
    "unsupported_claims",
    "failed_turns",
    "not_judged",
    "disagreeing",
)
_CHAT = "messages", "expected_tools", "thinking"
_LAST = "row", "error_type", "model", "usage", "repeats"
#: What a verdict or an error holds that is not a field of its own kind.
_COMMON = {"evaluator", "passed", "score", "quality", "reasoning", "model", "usage", "kind"}
_COMMON |= {"not_judged"}


class Flat:
    """`columns`, and on iteration a dict for each record, without the columns that it lacks.

    A name means one thing in the whole table: a verdict's field or an input column whose name is
    taken gets the prefix `verdict_` or `input_`. Finding the names takes one pass.

    Args:
        results: The run.
        disagreements: Keep only the records whose verdict, or a juror's, differs from their label.
        nested: Keep a user's `result` as one object, and not as a column for each of its fields.
    """

    def __init__(
        self, results: Results, *, disagreements: bool = False, nested: bool = False
    ) -> None:
        self._results, self._disagreements, self._nested = results, disagreements, nested
        unused = {"candidate": not results.info.candidates, "repeats": results.info.repeats == 1}
        self._first, self._last = ([n for n in ns if not unused.get(n)] for ns in (_FIRST, _LAST))
        optional: Json = {}
        fields: Json = {}
        inputs: Json = {}
        for record in results:
            optional |= _optional(record)
            fields |= self._verdict_fields(record)
            inputs |= metadata_of(record.row_entry)
        findings, chat = ([n for n in names if n in optional] for names in (_FINDINGS, _CHAT))
        start = [*self._first, *findings, *_SAMPLE, *chat]
        taken = {*start, *self._last}
        self._fields = _renamed(fields, taken, "verdict_")
        self._inputs = _renamed(inputs, taken, "input_")
        self.columns = [*start, *self._inputs.values(), *self._fields.values(), *self._last]

    def __iter__(self) -> Iterator[Json]:
        records: Iterable[Record] = self._results
        for record in filter(against_label, records) if self._disagreements else records:
            sample = fields_of(record.row_entry)
            inputs, fields = metadata_of(record.row_entry), self._verdict_fields(record)
            yield {
                **{name: getattr(record, name) for name in self._first},
                **{name: sample.get(name) for name in _SAMPLE},
                **_optional(record),
                **{self._inputs[name]: value for name, value in inputs.items()},
                **{self._fields[name]: value for name, value in fields.items()},
                **{name: getattr(record, name) for name in self._last},
            }

    def cells(self) -> Iterator[list[str | int | float | bool | None]]:
        """Each record's value in every column, with lists and objects as JSON."""
        for record in self:
            yield [scalar(record.get(name)) for name in self.columns]

    def _verdict_fields(self, record: Record) -> Json:
        """The verdict's own fields. An error has the votes that were cast, and who failed."""
        entry = record.verdict_entry or record.error_entry or {}
        own = {k: v for k, v in entry.items() if k not in _COMMON and v is not None}
        if record.verdict_entry is None:
            return {name: value for name, value in own.items() if isinstance(value, list)}
        return own if self._nested else dotted(own)


def dotted(fields: Json) -> Json:
    """`fields`, with each object spread over names such as `result.missing`."""
    spread: Json = {}
    for name, value in fields.items():
        inner = value if isinstance(value, dict) else {None: value}
        spread |= {f"{name}.{key}" if key else name: each for key, each in inner.items()}
    return spread


def _optional(record: Record) -> Json:
    sample, judges = fields_of(record.row_entry), against_label(record)
    values = {name: sample.get(name) for name in _CHAT} | {
        "label": None if record.label is None else status_of(record.label),
        "note": record.note,
        "at_fault": record.at_fault,
        "unsupported_claims": wording.failed(record, "claim", "name") or None,
        "failed_turns": sorted(wording.failed(record, "turn", "message")) or None,
        "not_judged": list(record.outline.not_judged) or None,
        "disagreeing": judges if judges and judges != [record.evaluator] else None,
    }
    return {name: value for name, value in values.items() if value is not None}


def _renamed(names: Json, taken: set[str], prefix: str) -> dict[str, str]:
    """A free name for each of `names`, which is then added to `taken`."""
    result = {}
    for name in names:
        new = name
        while new in taken or (new != name and new in names):
            new = prefix + new
        taken.add(new)
        result[name] = new
    return result

"""One row under one evaluator."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from pydantic import ValidationError

from judgekit.core.outline import Outline, Status
from judgekit.core.sample import Sample
from judgekit.core.usage import Usage
from judgekit.core.verdict import Verdict, outline_of
from judgekit.evaluators.group import MemberFailure
from judgekit.reports.diagnosis import Fault
from judgekit.storage.store import NOT_STARTED, Json, add_usage, encode

#: The words for a label. Pass and fail are bools, and the others are numbers, which a direction
#: such as high-is-bad can turn round.
_LABEL_WORDS: dict[str, float] = {"pass": True, "passed": True, "fail": False, "failed": False}
_LABEL_WORDS |= {"true": 1, "yes": 1, "y": 1, "false": 0, "no": 0, "n": 0}
NOT_JUDGED: str = NOT_STARTED["error"]["type"]
#: How the facts of an outline start that are fields of a user's own result class.
OWN_FIELD = "result."
NO_VOTE = "a juror gave no vote"
WORST_SCORE = 5
#: A verdict of more bytes has parts, whose words differ from row to row.
_LONGEST_SHARED = 300
#: The fields that a bad row keeps among its `cells`.
_KEPT_FIELDS = "query", "context", "reference"


@dataclass(frozen=True)
class Record:
    """The outcome for one row and one evaluator.

    With repeats, the status is that of the majority, and a tie fails. The other values come from
    the first repeat that has this status.

    Attributes:
        id: The row's own id, or else its number.
        row: The row's number, from 1.
        evaluator: The evaluator's name.
        status: `"pass"`, `"fail"` or `"error"`.
        score: From 0 (best) to 5. It is `None` for an error, and for an evaluator with no score.
        quality: From 0 to 1 (best), or `None` for an error.
        reasoning: Why the row passed or failed, or `None` for an error.
        error: Why there is no verdict.
        error_type: The name of the error's class.
        model: Who judged.
        candidate: In an experiment, who wrote the generation.
        repeats: The status of each repeat.
        usage: The requests, tokens and cost, by model.
        at_fault: For a row that failed any evaluator: `"retrieval"`, `"answer"` or `"both"`. It
            is `None` unless `ContextRelevance` or `ContextRecall` judged the row.
        private: Whether a check for private data, such as `PersonalData`, did not pass the row.
    """

    id: str | int
    row: int
    evaluator: str
    status: Status
    score: float | None
    quality: float | None
    reasoning: str | None
    error: str | None
    error_type: str | None
    model: str | None
    candidate: str | None
    repeats: tuple[Status, ...]
    usage: dict[str, Usage]
    row_entry: Json = field(repr=False)
    verdict_entry: Json | None = field(repr=False)
    error_entry: Json | None = field(default=None, repr=False)
    at_fault: Fault | None = None
    private: bool = False

    @property
    def sample(self) -> Sample | None:
        """What was judged; `None` if the row could not be read."""
        return self.row_entry["sample"] and Sample(**self.row_entry["sample"])

    @property
    def verdict(self) -> Verdict | None:
        """The typed verdict; `None` for an error."""
        return None if self.verdict_entry is None else Verdict.model_validate(self.verdict_entry)

    @cached_property
    def outline(self) -> Outline:
        """The verdict's parts, spans and labels. An error's parts are the votes that were cast."""
        if self.verdict_entry is not None:
            return _outline(self.verdict_entry)
        error = self.error_entry or {}
        votes = [
            replace(_outline(vote), role="juror", counts=False) for vote in error.get("votes", ())
        ]
        failures = [MemberFailure(**each).outline("juror") for each in error.get("failures", ())]
        return Outline(
            name=self.evaluator,
            status="error",
            reasoning=self.error or "",
            word=self.error_type,
            parts=(*votes, *failures),
            labels=(NO_VOTE,) if failures else (),
        )

    @property
    def flipped(self) -> bool:
        """Whether repeats gave both a pass and a fail."""
        return {"pass", "fail"} <= set(self.repeats)

    @property
    def label(self) -> bool | None:
        """In a run of `agree`, whether a person found the row good. Otherwise `None`."""
        return self.row_entry.get("label")

    @property
    def note(self) -> str | None:
        """What that person wrote beside the label."""
        return self.row_entry.get("note")

    def column(self, name: str) -> Any:
        """Look up one value of the row.

        Args:
            name: A field of the sample, or any other column of the input.

        Returns:
            The value, or `None` if the row has none.
        """
        return cell(self.row_entry, name)


def fields_of(row: Json) -> Json:
    """The sample's fields in a `row` line. For a bad row, they are those that could be read."""
    sample: Json | None = row["sample"]
    if sample:
        return sample
    cells = dict(row.get("cells") or {})
    fields = {name: cells.pop(name) for name in _KEPT_FIELDS if _is_field(name, cells.get(name))}
    return fields | {"metadata": cells}


def _is_field(name: str, value: object) -> bool:
    """Whether `value` has the type of this field. An unused column may share the field's name."""
    items = value if isinstance(value, list) and name != "query" else [value]
    return all(isinstance(item, str) for item in items)


def metadata_of(row: Json) -> Json:
    """The input's other columns in a `row` line, also if the row could not be read."""
    columns: Json = fields_of(row)["metadata"]
    return columns


def cell(row: Json, name: str) -> Any:
    """The value of a `row` line in a field of its sample, or in another column of the input."""
    own = {**fields_of(row), "id": _id(row), "candidate": row["candidate"]}.get(name)
    return metadata_of(row).get(name) if own is None or name == "metadata" else own


def outline_to_count(record: Record) -> Outline:
    """The outline, perhaps without its reasoning and probability. Most rows can then share one."""
    if record.verdict_entry is None:
        return record.outline
    key = encode(record.verdict_entry | {"reasoning": "", "usage": {}, "probability": None})
    return _shared_outline(key) if len(key) <= _LONGEST_SHARED else record.outline


@lru_cache(maxsize=1024)
def _shared_outline(verdict: bytes) -> Outline:
    return _outline(json.loads(verdict))


def scalar(value: Any) -> str | int | float | bool | None:
    """`value`, as JSON if a cell cannot hold it."""
    if value is None or isinstance(value, str | int | float):
        return value
    return encode(value).decode()


def on_scale(score: object) -> bool:
    """Whether `score` is on the usual scale. A user's own verdict may hold anything there."""
    return isinstance(score, int | float) and 0 <= score <= WORST_SCORE


def label_value(cell: object) -> float | None:
    """The number or the bool that a cell of a label column holds, or `None` if it holds neither."""
    text = str(cell).strip().lower()
    try:
        value = _LABEL_WORDS[text] if text in _LABEL_WORDS else float(text)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def disagrees(record: Record) -> bool:
    """Whether the record has both a label and a verdict, and they say opposite things."""
    return record.label is not None and record.status == ("fail" if record.label else "pass")


def against_label(record: Record) -> list[str]:
    """Who contradicts the record's label: its evaluator, and each of its jurors."""
    if record.label is None:
        return []
    wrong = "fail" if record.label else "pass"
    jurors = (part for part in record.outline.parts if part.role == "juror")
    names = [juror.model or juror.name for juror in jurors if juror.status == wrong]
    return [record.evaluator] * disagrees(record) + names


def make_record(row: Json, evaluator: str, results: Sequence[Json | None]) -> Record:
    """The record for a `row` line and its `result` lines, one for each repeat."""
    missing = NOT_STARTED
    if row["error"]:
        missing = {"error": {"type": row["error_type"], "message": row["error"]}, "usage": {}}
    filled = [result or missing for result in results]
    repeats = tuple(map(_status, filled))
    status: Status = "pass" if repeats.count("pass") > repeats.count("fail") else "fail"
    if "error" in repeats:
        status = "error"
    chosen = filled[repeats.index(status)]
    verdict, error = chosen.get("verdict") or {}, chosen.get("error") or {}
    usage: dict[str, Usage] = {}
    for result in filled:
        add_usage(usage, result["usage"])
    return Record(
        id=_id(row),
        row=row["position"],
        evaluator=evaluator,
        status=status,
        score=verdict.get("score"),
        quality=verdict.get("quality"),
        reasoning=verdict.get("reasoning"),
        error=error.get("message"),
        error_type=error.get("type"),
        model=verdict.get("model"),
        candidate=row["candidate"],
        repeats=repeats,
        usage=usage,
        row_entry=row,
        verdict_entry=verdict or None,
        error_entry=error or None,
    )


def _outline(verdict: Json) -> Outline:
    try:
        return outline_of(verdict)
    except ValidationError:  # a user's verdict class has changed since the run
        return outline_of(verdict | {"kind": None})


def _id(row: Json) -> str | int:
    own: str | int = row["position"] if row["id"] is None else row["id"]
    return own


def _status(result: Json) -> Status:
    if "verdict" not in result:
        return "error"
    return "pass" if result["verdict"]["passed"] else "fail"

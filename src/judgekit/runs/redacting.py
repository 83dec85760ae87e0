"""Taking personal data out of rows as they are read, before anything stores or sends them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from judgekit.core.errors import InputError, JudgeUnsupported
from judgekit.core.evaluator import Evaluator
from judgekit.core.personal.finding import Finding
from judgekit.core.personal.redaction import Redactor, redact
from judgekit.core.row import Row
from judgekit.evaluators.each_turn import EachTurn
from judgekit.evaluators.fields import reply_text
from judgekit.evaluators.personal_data import PersonalData, findings_in, found_key, personal_checks
from judgekit.storage.info import RunInfo

#: The note by which a report, and a log that is resumed, knows that its rows were redacted.
REDACTED = "Personal data that patterns can find was replaced by placeholders."

#: From a text, and the name of the column or key that holds it, to the text to keep.
_Change = Callable[[str, str], str]


def redacted(rows: Iterator[Row], evaluators: Sequence[Evaluator[Any]]) -> Iterator[Row]:
    """The rows without personal data, each with what `PersonalData` finds in its original."""
    checks = [check for evaluator in evaluators for check in personal_checks(evaluator)]
    try:
        for row in rows:
            yield _redacted(row, checks)
    except InputError as error:  # it may quote a cell
        raise InputError(redact(str(error))) from None


def check_log(earlier: RunInfo | None, redacts: bool) -> None:
    """Refuse a log that would hold redacted rows beside their originals."""
    if earlier and (REDACTED in earlier.notes) != redacts:
        was, fix = ("was not", "Use") if redacts else ("was", "Add --redact (redact=True), or use")
        raise InputError(f"the log is of a run that {was} redacted. {fix} a new log.")


def _redacted(row: Row, checks: Sequence[PersonalData]) -> Row:
    redactor = Redactor()

    def read(text: str, label: str) -> str:
        redactor.read(text, label)
        return text

    def written(text: str, label: str) -> str:
        return redactor.redact(text)

    parts = {name: getattr(row, name) for name in ("sample", "id", "error", "note", "cells")}
    _changed(parts, read)
    found: dict[str, tuple[list[Finding], str]] = {}
    for check in checks if row.sample else ():
        assert row.sample
        for _, turn in EachTurn(check).replies(row.sample):
            with suppress(JudgeUnsupported):  # which the check itself reports
                if findings := findings_in(turn, check.allow):
                    redactor.read(text := reply_text(turn))
                    found[found_key(turn, check.allow)] = findings, text
    parts = _changed(parts, written)
    if parts["id"] != row.id:  # or many rows would have the id [EMAIL_1]
        parts["id"] = f"{parts['id']} ({row.place})"
        if row.sample:
            parts["sample"] = parts["sample"].model_copy(update={"id": parts["id"]})
    placed = {key: redactor.placed(text, findings) for key, (findings, text) in found.items()}
    return replace(row, **parts, found=placed if checks else None)


def _changed(value: Any, change: _Change, label: str = "") -> Any:
    """`value` with `change` applied to every text and number in it, and to its keys."""
    match value:
        case None | bool():
            return value
        case str():
            return change(value, label)
        case int() | float():
            digits = str(value).removesuffix(".0")
            return value if (kept := change(digits, label)) == digits else kept
        case BaseModel():
            given = (name for name in type(value).model_fields if name in value.model_fields_set)
            changes = {name: _changed(getattr(value, name), change) for name in given}
            return value.model_copy(update=changes)
        case Mapping():
            return {_changed(k, change): _changed(v, change, str(k)) for k, v in value.items()}
        case list() | tuple():
            items = [_changed(item, change, label) for item in value]
            return items if isinstance(value, list) else tuple(items)
    return _changed(to_jsonable_python(value, fallback=str), change, label)

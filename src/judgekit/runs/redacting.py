"""Taking personal data out of rows as they are read, before anything stores or sends them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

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
    parts = {name: getattr(row, name) for name in ("sample", "id", "error", "note", "cells")}
    redactor.read_all(parts)
    found: dict[str, tuple[list[Finding], str]] = {}
    for check in checks if row.sample else ():
        assert row.sample
        for _, turn in EachTurn(check).replies(row.sample):
            with suppress(JudgeUnsupported):  # which the check itself reports
                if findings := findings_in(turn, check.allow):
                    redactor.read(text := reply_text(turn))
                    found[found_key(turn, check.allow)] = findings, text
    parts = redactor.redact_all(parts)
    if parts["id"] != row.id:  # or many rows would have the id [EMAIL_1]
        parts["id"] = f"{parts['id']} ({row.place})"
        if row.sample:
            parts["sample"] = parts["sample"].model_copy(update={"id": parts["id"]})
    placed = {key: redactor.placed(text, findings) for key, (findings, text) in found.items()}
    return replace(row, **parts, found=placed if checks else None)

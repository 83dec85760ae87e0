"""JUnit XML: a suite for each evaluator and candidate, and a test case for each row."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import BinaryIO
from xml.sax.saxutils import escape, quoteattr

from judgekit.reports import wording
from judgekit.reports.flat import dotted
from judgekit.reports.record import OWN_FIELD, Record, scalar
from judgekit.reports.results import Results
from judgekit.reports.summary import Summary
from judgekit.reports.wording import safe


def write_junit(results: Results, file: BinaryIO) -> None:
    """Records come row by row, so each suite's cases wait in a temporary file."""
    suites = {(s.evaluator, s.candidate): s for s in results.summaries()}
    with ExitStack() as stack:
        cases = {key: stack.enter_context(TemporaryFile()) for key in suites}
        for record in results:
            key = record.evaluator, record.candidate
            cases[key].write(_case(record, wording.label(suites[key])).encode())
        file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n')
        file.write(f"<testsuites {_totals(results.info.source, *suites.values())}>\n".encode())
        for key, summary in suites.items():
            file.write(f"<testsuite {_totals(wording.label(summary), summary)}>\n".encode())
            cases[key].seek(0)
            shutil.copyfileobj(cases[key], file)
            file.write(b"</testsuite>\n")
        file.write(b"</testsuites>\n")


def _totals(name: str, *summaries: Summary) -> str:
    return _attributes(
        name=name,
        tests=sum(s.passed + s.failed + s.errors for s in summaries),
        failures=sum(s.failed for s in summaries),
        errors=sum(s.errors for s in summaries),
    )


def _case(record: Record, suite: str) -> str:
    # Ids may repeat, and CI servers merge cases of one name.
    name = f"row {record.row}" + ("" if record.row_entry["id"] is None else f": {record.id}")
    start = f"<testcase {_attributes(classname=suite, name=name)}"
    listed = "".join(f"<property {_attributes(name=k, value=v)}/>" for k, v in _properties(record))
    properties = listed and f"<properties>{listed}</properties>"
    if record.status == "pass":
        return f"{start}>{properties}</testcase>\n" if properties else f"{start}/>\n"
    tag = "failure" if record.status == "fail" else "error"
    reason = record.reasoning or record.error or ""
    message = wording.clip(": ".join(filter(None, (wording.mark(record), reason))), 500)
    texts = wording.findings(record) | wording.texts(record) | wording.transcript(record)
    body = "\n\n".join([reason, *(f"{name}: {text}" for name, text in texts.items())])
    about = _attributes(message=message, type=record.error_type or "fail")
    return f"{start}><{tag} {about}>{escape(safe(body))}</{tag}>{properties}</testcase>\n"


def _properties(record: Record) -> Iterator[tuple[str, object]]:
    """Who is at fault, what was not judged, and the fields of a user's own result."""
    if record.at_fault and record.status == "fail":
        yield "at_fault", record.at_fault
    if unread := wording.not_judged([record]):
        yield "not_judged", unread
    _, *parts = record.outline.deciding()
    for fields in dotted(record.verdict_entry or {}), *(part.facts for part in parts):
        yield from ((k, scalar(value)) for k, value in fields.items() if k.startswith(OWN_FIELD))


def _attributes(**values: object) -> str:
    return " ".join(f"{name}={quoteattr(safe(str(value)))}" for name, value in values.items())

"""The rows as the page's script takes them, and the tallies behind a report's charts.

The script gets a list of samples. A sample has one answer, or one for each candidate or run, and
an answer has a result for each evaluator. Values that JavaScript would round are sent as text.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import Any

from judgekit.core.conversation import reply_position
from judgekit.core.outline import status_of
from judgekit.core.sample import conversation_of
from judgekit.reports.changes import Changes
from judgekit.reports.page_results import changed_spans, lean, result_data
from judgekit.reports.record import Record, disagrees, fields_of, metadata_of
from judgekit.reports.results import Results, by_sample, group_name
from judgekit.storage.store import Json, encode

_BLOCK = 500  # samples in one JSON element: a browser's strings have a greatest length
_GIVEN = "query", "context", "reference", "expected_tools"
#: The fields that a later answer has only where they differ from the first answer's.
_INHERITED = *_GIVEN, "columns", "typed"

#: For each bar of a chart, how many passed and how many failed.
Chart = dict[Any, Counter[str]]


def blocks(samples: Iterable[Json]) -> Iterator[bytes]:
    """`samples` as pieces of JSON that cannot end their element."""
    rest = iter(samples)
    while block := list(islice(rest, _BLOCK)):
        yield encode(block).replace(b"<", b"\\u003c")


class ReportRows:
    """Iterate for the samples of a run. After that, `charts` is complete.

    `charts` is keyed by evaluator, candidate, and one of "score", "choice", "check" and "label".
    """

    def __init__(self, results: Results, by: str | None) -> None:
        self._results, self._by = results, by
        self._names = [evaluator.name for evaluator in results.info.evaluators]
        self._whole = {e.name for e in results.info.evaluators if e.judges_whole_conversation}
        self.charts: dict[tuple[str, str | None, str], Chart] = defaultdict(
            lambda: defaultdict(Counter)
        )

    def __iter__(self) -> Iterator[Json]:
        for records in by_sample(self._results):
            rows = [list(row) for _, row in groupby(records, lambda record: record.row)]
            answers = [_answer(row, self._names, self._whole) for row in rows]
            for row, answer in zip(rows, answers, strict=True):
                if self._by:
                    answer["group"] = group_name(row[0].column(self._by))
                for record, result in zip(row, answer["results"], strict=True):
                    self._count(record, result)
            yield _sample(records[0], answers)

    def _count(self, record: Record, result: Json) -> None:
        def chart(kind: str) -> Chart:
            return self.charts[record.evaluator, record.candidate, kind]

        if "score" in result:
            chart("score")[result["score"][1]][record.status] += 1
        if "choice" in result:
            chart("choice")[result["choice"]][record.status] += 1
        if record.label is not None and record.status != "error":
            chart("label")["all"]["fail" if disagrees(record) else "pass"] += 1
        for check in record.outline.parts:
            if check.role == "check":
                chart("check")[check.name][check.status] += 1


def changed_rows(changes: Changes) -> Iterator[Json]:
    """A sample for each row that changed, with an answer from before and one from after."""
    rows: dict[int, list[tuple[Record, Record, str]]] = defaultdict(list)
    for change in changes.changes.values():
        for flag, pairs in ("worse", change.worse), ("better", change.better):
            for before, after in pairs:
                rows[after.row].append((before, after, flag))
    names = list(changes.changes)
    for _, moves in sorted(rows.items()):
        earlier, later, flags = zip(*moves, strict=True)
        old, new = _answer(earlier, names, ()), _answer(later, names, ())
        for answer in old, new:
            for result, flag in zip(answer["results"], flags, strict=True):
                result["flags"] = [*result.get("flags", ()), flag]
        old["changed"], new["changed"] = changed_spans(old["text"], new["text"])
        yield _sample(later[0], [old, new]) | {"key": later[0].row, "author": later[0].candidate}


def _sample(record: Record, answers: Sequence[Json]) -> Json:
    first, *later = answers
    for answer in later:
        for name in _INHERITED:
            if (value := answer.pop(name, None)) != first.get(name):
                answer[name] = value
    return lean(
        key=record.row,
        id=str(record.id),
        numbered=record.row_entry["id"] is None or None,
        place=record.row_entry["place"],
        answers=answers,
    )


def _answer(records: Sequence[Record], evaluators: Sequence[str], whole: Iterable[str]) -> Json:
    """One row, and its `records`. A failure of the `whole` evaluators is not that of one turn."""
    first = records[0]
    sample, metadata = fields_of(first.row_entry), metadata_of(first.row_entry)
    conversation = conversation_of(first.sample) if sample.get("messages") and first.sample else ()
    reply = reply_position(conversation) or 0
    results = []
    for record in records:
        result = result_data(record, sample, reply) | {
            "evaluator": evaluators.index(record.evaluator)
        }
        topic = record.outline.topic
        on_reply = topic == "grounding" or (topic == "answer" and record.evaluator not in whole)
        if conversation and on_reply and record.status != "error":
            result.setdefault("turns", [(reply, record.status)])
        results.append(result)
    columns = {name: value for name, value in metadata.items() if value is not None}
    # An empty context, or an empty list of expected calls, is not the same as none.
    given = {name: sample[name] for name in _GIVEN if sample.get(name) is not None}
    if "expected_tools" in given:
        given["expected_tools"] = list(map(_call, given["expected_tools"]))
    answer = {"row": first.row, "text": sample.get("generation"), "results": results, **given}
    return answer | lean(
        hash="".join(first.row_entry.get(key, "") for key in ("key", "chat_key")),
        thinking=sample.get("thinking"),
        messages=list(map(_message, sample.get("messages") or ())),
        reply=reply if conversation else None,
        columns={name: _column(value) for name, value in columns.items()},
        typed=[name for name, value in columns.items() if not isinstance(value, str)],
        label=None if first.label is None else status_of(first.label),
        note=first.note,
        fault=first.at_fault,
    )


def _column(value: object) -> str:
    return value if isinstance(value, str) else encode(value).decode()


def _message(message: Json) -> Json:
    return message | lean(tool_calls=list(map(_call, message.get("tool_calls", ()))))


def _call(call: Json) -> Json:
    """Arguments go as JSON text, which `ToolCall` parses again when it reads a file of labels."""
    if not isinstance(call.get("arguments"), dict | list):
        return call
    return call | {"arguments": json.dumps(call["arguments"], ensure_ascii=False)}

"""One record as the page's script takes it, and what the page marks in the row's texts.

Python counts positions in code points and JavaScript in UTF-16 units, so they are converted here.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from judgekit.core.outline import Outline
from judgekit.core.text import filled
from judgekit.reports import wording
from judgekit.reports.record import OWN_FIELD, Record, against_label, disagrees, on_scale, scalar
from judgekit.storage.store import Json

_DIGITS = 3
#: Comparing two texts takes quadratic time, so longer ones are shown without marks.
_MOST_WORDS = 1500
#: When less than this share of the words is the same, marks would cover most of both texts.
_LEAST_SIMILAR = 0.5


def lean(**fields: object) -> Json:
    """`fields` without the empty ones, which would only make the page larger."""
    return {name: value for name, value in fields.items() if value not in (None, "", [], {}, ())}


def result_data(record: Record, sample: Json, reply: int) -> Json:
    """Its outline, and the `flags` and `labels` that the page can filter by.

    `reply` is the generation's index in the conversation.
    """
    outline, judges = record.outline, against_label(record)
    result = _part(outline, outline)
    if len(record.repeats) > 1:
        result.setdefault("facts", {})["repeats"] = ", ".join(record.repeats)
    if record.score is not None and on_scale(record.score):
        result["score"] = round(record.score, 2), int(record.score)
    flags = {"flipped": record.flipped, "disagrees": disagrees(record), "disputed": judges}
    deciding = list(outline.deciding())
    turns = (part for each in deciding for part in each.parts if part.role == "turn")
    return result | lean(
        mark=wording.mark(record),
        quality=outline.quality,
        choice=outline.choice and str(outline.choice),
        flags=[flag for flag in flags if flags[flag]],
        labels=[*outline.labels, *(f"{j} disagrees" for j in judges if j != record.evaluator)],
        unread=outline.not_judged,
        spans=list(_spans(outline, sample, reply)),
        turns=[(turn.message, turn.status) for turn in turns],
        passages=[(p.passage, p.status, p.word) for p in deciding if p.role == "passage"],
    )


def _part(outline: Outline, group: Outline, counts: bool = True) -> Json:
    """A user's result is `fields`. Claims are shown only for the side that decided."""
    name = outline.name if outline.message is None else f"Message {outline.message + 1}"
    facts = {key: _text(value) for key, value in outline.facts.items() if value is not None}
    outvoted = outline.role == "juror" and {outline.status, group.status} == {"pass", "fail"}
    return lean(
        status=outline.status,
        word=None if outline.status == "error" else outline.word,
        name=None if name == group.name else name,
        mark=", ".join(filter(None, (wording.grade(outline), "outvoted" * outvoted))),
        reason=outline.reasoning,
        model=outline.model,
        source=outline.passage if outline.role == "claim" else None,
        parts=[
            _part(part, outline, counts and part.counts)
            for part in outline.parts
            if counts or part.role != "claim"
        ],
        fields=[
            (k.removeprefix(OWN_FIELD), v) for k, v in facts.items() if k.startswith(OWN_FIELD)
        ],
        facts={key: value for key, value in facts.items() if not key.startswith(OWN_FIELD)},
    )


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(value) or "(none)"
    return f"{round(value, _DIGITS):g}" if isinstance(value, float) else str(scalar(value))


def _spans(outline: Outline, sample: Json, reply: int) -> Iterator[Json]:
    """Each span, with a `place` such as "generation/0" or "messages/3"."""
    for span in outline.spans:
        field, index = span.field, span.index or 0
        if field == "messages" and index == reply:
            field, index = "generation", 0
        value = sample.get(field) or ()
        texts = filled(value) if field == "reference" else [value] if type(value) is str else value
        for item in texts[index : index + 1]:
            text = item if isinstance(item, str) else item.get("text", "")
            about = {"place": f"{field}/{index}", "title": span.kind}
            yield _span(text, span.start, span.end) | about


def changed_spans(before: str, after: str) -> tuple[list[Json], list[Json]]:
    """The runs of words that only `before` has, and those that only `after` has."""
    old, new = (list(re.finditer(r"\S+", text)) for text in (before, after))
    if max(len(old), len(new)) > _MOST_WORDS:
        return [], []
    matcher = SequenceMatcher(None, [word[0] for word in old], [word[0] for word in new])
    if matcher.ratio() < _LEAST_SIMILAR:
        return [], []
    edits = [edit for edit in matcher.get_opcodes() if edit[0] != "equal"]

    def spans(text: str, runs: Sequence[Sequence[re.Match[str]]]) -> list[Json]:
        return [_span(text, words[0].start(), words[-1].end()) for words in runs if words]

    return (
        spans(before, [old[start:end] for _, start, end, _, _ in edits]),
        spans(after, [new[start:end] for _, _, _, start, end in edits]),
    )


def _span(text: str, start: int, end: int) -> Json:
    start, end = (len(text[:position].encode("utf-16-le")) // 2 for position in (start, end))
    return {"start": start, "end": end}

"""An answer as a log keeps it: the key of its request, and its `answer` line."""

import hashlib
import json
from dataclasses import astuple
from functools import partial
from typing import Any, NamedTuple

from pydantic_core import to_json

from judgekit.core.claim import Claim
from judgekit.core.question import Answer, Question
from judgekit.core.rounds import Ask, Asked
from judgekit.core.usage import Usage
from judgekit.models.cache import repeat
from judgekit.models.judge import ChatJudge, Writer, WrittenAnswer
from judgekit.models.schemas import json_schema
from judgekit.storage.store import Json, add_usage, encode

_DETAILS = "probability", "calibrated", "claims", "not_judged"


class Slot(NamedTuple):
    """Where a log files an answer.

    Attributes:
        key: The hash of the request.
        draw: Tells apart equal requests that are meant as separate opinions: which copy of its
            row this is and, after a dot, which of the equal requests for that row.
        row: The key of the row that the answer was paid for.
        by: The name of the evaluator that paid for it.
    """

    key: str
    draw: str
    row: str
    by: str


class Keys:
    """Works out the keys of requests. They are part of the stored formats.

    Args:
        session: How many runs of the log have finished. It stands in for the `version` of a user's
            function that has none, so its results hold until the run is finished.
    """

    def __init__(self, session: int) -> None:
        self._session = session
        #: With the judge, by its id. The embedded judge reads files to give its fingerprint.
        self._fingerprints: dict[int, tuple[str, Asked]] = {}

    def of(self, ask: Ask) -> str:
        """A hash of all that can change the answer. A chat model's is the key in the cache."""
        asked: Any = ask.judge
        question = ask.question
        if isinstance(asked, ChatJudge | Writer):
            return asked.key(question)
        if isinstance(question, partial):
            version = {"session": self._session} if asked.version is None else asked.version
            parts = [asked.name, asked.settings, version, question.args, question.keywords]
        else:
            if self._fingerprints.get(id(asked), (None, None))[1] is not asked:
                self._fingerprints[id(asked)] = getattr(asked, "fingerprint", asked.name), asked
            parts = [self._fingerprints[id(asked)][0], question.instructions, question.fields]
            parts += [json_schema(question.schema), astuple(question.probe)]
        data = to_json([*parts, repeat.get()], fallback=lambda value: type(value).__name__)
        return hashlib.sha256(data).hexdigest()


def answer_line(slot: Slot, ask: Ask, answer: Answer, usage: dict[str, Usage]) -> bytes | None:
    """The line for an answer, or `None` if it could not be read back as it is."""
    line: Json = {"type": "answer", **slot._asdict(), "usage": usage}
    line |= {name: value for name in _DETAILS if (value := getattr(answer, name)) is not None}
    if not line["not_judged"]:
        del line["not_judged"]
    if answer.usage != _total(usage):
        line["reported"] = answer.usage
    try:
        return encode(line | _value(ask, answer))
    except Exception:  # a function may return anything
        return None


def logged_answer(ask: Ask, line: bytes, is_own: bool) -> tuple[Answer, dict[str, Usage]] | None:
    """The answer in a line and what it used, or `None` if it is no longer valid.

    Its cost is counted only for the row and the evaluator that paid, which `is_own` tells.
    """
    entry = json.loads(line)
    details = {name: entry[name] for name in _DETAILS if name in entry}
    value: Any
    try:
        if isinstance(ask.question, Question):
            value = ask.question.schema.model_validate_json(entry["value"])
        else:
            value = tuple(entry["values"]) if "values" in entry else entry["value"]
        if "claims" in details:
            details["claims"] = tuple(map(Claim.model_validate, details["claims"]))
        usage = add_usage({}, entry["usage"]) if is_own else {}
        reported = Usage(**entry["reported"]) if is_own and "reported" in entry else _total(usage)
    except Exception:  # the validators of a user's class may have changed since
        return None
    details["not_judged"] = tuple(details.get("not_judged", ()))
    return Answer(value, reported, **details), usage


def _value(ask: Ask, answer: Answer) -> Json:
    value = answer.value
    if isinstance(answer, WrittenAnswer):
        return {"value": answer.text}
    if isinstance(ask.question, Question):
        text = value.model_dump_json(by_alias=True, exclude_unset=True)
        if type(value).model_validate_json(text) != value:
            raise ValueError("the class does not read its own dump")
        return {"value": text}
    plain = json.loads(to_json(value, fallback=_number_or_text))
    return {"values" if isinstance(value, tuple) else "value": plain}


def _number_or_text(value: Any) -> Any:
    try:
        return value.item()  # a number from numpy or torch
    except Exception:
        return str(value)


def _total(usage: dict[str, Usage]) -> Usage:
    first, *rest = usage.values() or [Usage()]
    return sum(rest, first)

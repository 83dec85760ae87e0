"""What a sample's events say: what was asked and answered, and whether it passed."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, Field

from judgekit.core.verdict import Verdict
from judgekit.models.wire import text_of
from judgekit.storage.store import Json

#: How OpenAI Evals' own specs lay out what they show a judge. Its logs have no other copy.
_SHOWN = re.compile(r"^\[(Question|Task|Expert|Submission)\]: (.*?)\n\*{3,}$", re.S | re.M)
_PREFIXES = {"system": "", "example_user": "User: ", "example_assistant": "Assistant: "}

UNSCORED = "has no score by which to fail a sample, so read its final report, not its pass rate."


class Event(BaseModel):
    """What happened to a sample, in the terms of OpenAI Evals' logs."""

    type: str
    data: Any
    sample_id: str | None = None
    created_at: str | None = None


class EvalVerdict(Verdict):
    """`choice` is a model's grade, and `events` are those of grading, as a record holds them."""

    choice: str | None = None
    events: list[Event] = Field(default=[], repr=False)


class SampleOutcome(BaseModel):
    """A sample with its verdict or `error`. It is `scored` if it could have failed."""

    question: str | None = None
    expected: str | list[str] | None = None
    submitted: str = ""
    passed: bool = True
    quality: float = Field(default=1, ge=0, le=1)
    reasoning: str = ""
    choice: str | None = None
    scored: bool = True
    error: str | None = None
    error_type: str = "JudgeError"


def is_chat(value: Any) -> bool:
    return (
        bool(value)
        and isinstance(value, list)
        and all(
            isinstance(message, dict) and "role" in message and "content" in message
            for message in value
        )
    )


def flattened(value: Any) -> Any:
    """Messages as text, and anything else as it is."""
    if not is_chat(value):
        return value
    if len(value) == 1:
        return text_of(value[0])
    names = [str(message.get("name") or message["role"]) for message in value]
    return "".join(
        f"{_PREFIXES.get(name, f'{name.capitalize()}: ')}{text_of(message)}\n"
        for name, message in zip(names, value, strict=True)
    ).lstrip()


def text(value: Any) -> str:
    value = flattened(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def texts(value: Any) -> str | list[str] | None:
    """An ideal of any shape, as a sample's reference."""
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return value
    return None if value is None else text(value)


def grade(metrics: Json, scores: Sequence[float], fact: bool) -> Json:
    """A model's choice passes in the upper half of `scores`. For `fact`, all but D pass."""
    if "metascore" in metrics:
        quality = float(bool(metrics["metascore"]))
    elif metrics.get("score") is not None and max(scores) > min(scores):
        quality = (metrics["score"] - min(scores)) / (max(scores) - min(scores))
    elif fact:
        quality = float(metrics["choice"] != "D")
    else:
        return {"passed": True, "quality": 1, "scored": False}
    return {"passed": quality > 0.5, "quality": quality, "scored": True}


def score_range(events: Sequence[Event]) -> tuple[float, float]:
    """0 to 1 if the scores fit; else their own range, as events do not hold a spec's."""
    scores = [d["score"] for d in _data(events, "metrics") if _is_number(d.get("score"))]
    low, high = min(scores, default=0), max(scores, default=1)
    return (0, 1) if low >= 0 and high <= 1 else (low, high)


def read_outcome(
    events: Sequence[Event], scores: Sequence[float], fact: bool = False
) -> SampleOutcome:
    """The outcome of a sample that OpenAI Evals ran, or the user's own class."""
    calls, matches = _data(events, "sampling"), _data(events, "match")
    metrics = {key: value for data in _data(events, "metrics") for key, value in data.items()}
    found: Json = {"reasoning": ", ".join(f"{key}: {text(v)}" for key, v in metrics.items())}
    if not _is_number(metrics.get("score")):
        metrics.pop("score", None)
    if "choice" in metrics and calls:
        verdict = calls.pop()
        shown = dict(_SHOWN.findall(asked := text(verdict.get("prompt"))))
        found |= {
            "question": shown.get("Question") or shown.get("Task") or asked,
            "expected": shown.get("Expert"),
            "submitted": shown.get("Submission", ""),
            "reasoning": _reply(verdict),
        }
    if calls:
        found |= {"question": text(calls[0].get("prompt")), "submitted": _reply(calls[-1])}
        if "choice" in metrics:
            found["submitted"] = "\n\n".join(map(_reply, calls))
    if matches:
        match = next((data for data in matches if not data.get("correct")), matches[-1])
        passed = bool(match.get("correct"))
        found |= {"expected": texts(match.get("expected")), "passed": passed, "quality": passed}
        if "sampled" in match or not calls:
            found["submitted"] = text(match.get("sampled", match.get("picked")) or "")
        found["reasoning"] = found["reasoning"] or f"It is {'' if passed else 'not '}correct."
    elif metrics.get("choice") == "__invalid__":
        message = f"the judge's reply holds no choice: {found['reasoning']}"
        found |= {"error": message, "error_type": "JudgeInvalidReply"}
    elif _is_number(metrics.get("accuracy")) and 0 <= metrics["accuracy"] <= 1:
        found |= grade({"score": metrics["accuracy"]}, (0, 1), fact=False)
    elif metrics:
        found |= grade(metrics, scores, fact and "choice" in metrics)
        found["choice"] = text(metrics["choice"]) if "choice" in metrics else None
    else:
        error = (_data(events, "error") or [{}])[-1]
        found["error"] = text(error.get("message", "no match or metrics event was recorded"))
        found["error_type"] = text(error.get("type", "NoResult"))
    return SampleOutcome(**found)


def _data(events: Sequence[Event], type: str) -> list[Json]:
    return [event.data for event in events if event.type == type and isinstance(event.data, dict)]


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and abs(value) < float("inf")


def _reply(sampling: Json) -> str:
    sampled = sampling.get("sampled") or ""
    return text(sampled[0] if isinstance(sampled, list) else sampled)

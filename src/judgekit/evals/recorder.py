"""Events: what happened to a sample, in the terms of OpenAI Evals' logs."""

import asyncio
from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from judgekit.storage.events import Event


@dataclass
class Scope:
    """What the user's code has recorded on one sample, and the loop that it asks on."""

    loop: asyncio.AbstractEventLoop
    #: The thread that runs the loop.
    thread: int
    events: list[Event] = field(default_factory=list)


scope: ContextVar[Scope | None] = ContextVar("judgekit_events", default=None)


def match_event(correct: bool, expected: Any, picked: Any, **extra: Any) -> Event:
    if isinstance(expected, list) and len(expected) == 1:
        (expected,) = expected
    data = {"correct": bool(correct), "expected": expected, "picked": picked, **extra}
    return Event(type="match", data=data)


def prefix_match(sampled: str, expected: list[str]) -> Event:
    picked = next((option for option in expected if sampled.startswith(option)), None)
    return match_event(picked is not None, expected, picked, sampled=sampled, options=expected)


def record_event(type: str, data: Any = None) -> None:
    """Add an event to the sample that is being run. Outside a run, nothing is kept.

    Args:
        type: The kind of event, by which `Recorder.get_events` finds it.
        data: Anything that JSON can hold.
    """
    if current := scope.get():
        current.events.append(Event(type=type, data=data, created_at=str(datetime.now(UTC))))


def record_match(correct: bool, *, expected: Any = None, picked: Any = None, **extra: Any) -> None:
    """Say whether the sample passed.

    Args:
        correct: Whether it passed.
        expected: The right answer.
        picked: The answer that was given.
        **extra: More fields for the event, such as `sampled`, the whole reply.
    """
    record_event("match", match_event(correct, expected, picked, **extra).data)


def record_metrics(**metrics: Any) -> None:
    """Record the sample's figures.

    Args:
        **metrics: The figures by name. With no `match` event, `accuracy` or `score` decides whether
            the sample passed.
    """
    record_event("metrics", metrics)


def record_sampling(prompt: Any, sampled: Any, **extra: Any) -> None:
    """Record a call to a model that judgekit did not make.

    Args:
        prompt: What was sent.
        sampled: What came back.
        **extra: More fields for the event.
    """
    record_event("sampling", {"prompt": prompt, "sampled": sampled, **extra})


def record_and_check_match(prompt: Any, sampled: str, expected: str | Sequence[str]) -> str | None:
    """Record whether a reply starts with a right answer.

    Args:
        prompt: What was sent. It is not used.
        sampled: The reply.
        expected: One right answer or several.

    Returns:
        The answer that the reply starts with, or `None`.
    """
    data = prefix_match(sampled, [expected] if isinstance(expected, str) else list(expected)).data
    record_event("match", data)
    return None if data["picked"] is None else str(data["picked"])


class Recorder:
    """The events of a run, for working out its final report.

    Args:
        events: The events to start with.
    """

    record_event = staticmethod(record_event)
    record_match = staticmethod(record_match)
    record_metrics = staticmethod(record_metrics)
    record_sampling = staticmethod(record_sampling)

    def __init__(self, events: Sequence[Event] = ()) -> None:
        self.events = list(events)

    def get_events(self, type: str) -> list[Event]:
        """Find the events of one type.

        Args:
            type: Such as `"match"`, `"metrics"` or `"sampling"`.

        Returns:
            The events. Each has `data` and a `sample_id`.
        """
        return [event for event in self.events if event.type == type]

    def get_metrics(self) -> list[dict[str, Any]]:
        """What each call of `record_metrics` was given."""
        return [event.data for event in self.get_events("metrics")]

    def get_scores(self, key: str) -> list[Any]:
        """Find every value of one metric.

        Args:
            key: The metric's name.

        Returns:
            The values that are not `None`.
        """
        return [data[key] for data in self.get_metrics() if data.get(key) is not None]

"""Whether a failing row is the fault of retrieval or of the answer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

from judgekit.core.outline import Outline, Topic

Fault = Literal["retrieval", "answer", "both"]

FAULTS = {
    "retrieval": "Retrieval is at fault",
    "answer": "The answer is at fault",
    "both": "Both are at fault",
    "unknown": "The context got no verdict",
}


def judges_retrieval(outline: Outline) -> bool:
    """Whether a verdict, or one inside it, is about the retrieved context."""
    return any(part.topic in ("context_relevance", "context_recall") for part in outline.deciding())


def at_fault(outlines: Iterable[Outline]) -> Fault | None:
    """Who is at fault for one row, or `None` if it passed or its retrieval has no verdict.

    Retrieval is at fault when a verdict on the context failed. The answer is at fault when it
    hallucinated, or when it failed in any other way although the context held what it needed.
    """
    passed: dict[Topic, bool] = defaultdict(lambda: True)
    for outline in outlines:
        for topic, outcome in _topics(outline):
            passed[topic] &= outcome
    relevance, recall = passed.pop("context_relevance", None), passed.pop("context_recall", None)
    if relevance is None and recall is None:
        return None
    retrieval = False in (relevance, recall)
    had_enough = recall or not retrieval
    answer = not passed["grounding"] or (had_enough and not all(passed.values()))
    if retrieval:
        return "both" if answer else "retrieval"
    return "answer" if answer else None


def _topics(outline: Outline) -> Iterator[tuple[Topic, bool]]:
    """Each topic of a verdict, and whether it passed. A group with one topic speaks as one."""
    members = [part for part in outline.parts if part.counts and part.quality is not None]
    if outline.topic == "answer" and members:
        for member in members:
            yield from ((topic, ok or outline.status == "pass") for topic, ok in _topics(member))
    elif outline.status != "error":
        yield outline.topic, outline.status == "pass"

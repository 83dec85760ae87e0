"""Judging the user's input, before anything is called with it."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.sample import Sample
from judgekit.core.validator import Check, awaits_reply, sample_for, verbatim_sample
from judgekit.evaluators.function import Function
from judgekit.live.inputs import NAME_THE_QUERY
from judgekit.live.review import parts_of


def input_text(given: Mapping[str, Any]) -> str:
    """The query, with any other message of the user's that has had no reply yet."""
    sample = sample_for(given, "")
    chat = given.get("messages") or ()
    unanswered = takewhile(lambda message: message.role != "assistant", reversed(chat))
    waiting = [message.text for message in unanswered if message.role == "user"]
    is_answered = given.get("query") is None and chat and not awaits_reply(chat)
    if (sample.query is None or is_answered) and not waiting:
        raise InputError(f"input_checks need the user's input. {NAME_THE_QUERY}")
    return "\n\n".join(dict.fromkeys([*reversed(waiting), sample.query or waiting[0]]))


def input_checks_on(
    evaluators: Sequence[Evaluator[Any]], given: Mapping[str, Any], text: str
) -> list[Check]:
    """The checks of the user's `text`. An evaluator that judges a generation gets it as one."""
    checks = []
    for part in (part for evaluator in evaluators for part in parts_of(evaluator)):
        if not part.needs_generation:
            sample: Sample = sample_for(given, "").model_copy(update={"query": text})
        else:
            # With the text as its query too, a check would excuse it as the user's own words.
            query = text if isinstance(part, Function) else None
            sample = verbatim_sample({**given, "messages": None, "query": query}, text)
        checks.append(Check(part, sample))
    return checks

"""How a log describes an evaluator."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from judgekit.core.evaluator import Evaluator, is_built_in, settings_of
from judgekit.core.sample import Sample
from judgekit.evaluators.all_of import AllOf
from judgekit.evaluators.group import Group, threshold_of
from judgekit.evaluators.jury import Jury
from judgekit.evaluators.llm import LLMEvaluator
from judgekit.evaluators.rubric import Rubric
from judgekit.models.credentials import SECRET
from judgekit.models.judge import ChatJudge
from judgekit.models.prompt import render
from judgekit.models.schemas import json_schema
from judgekit.runs.steps import judges_of
from judgekit.storage.info import EvaluatorInfo
from judgekit.storage.store import digest, encode

_NOT_SHOWN = "name", "description", "needs_whole_reply", "judges_whole_conversation"

#: These are covered by an evaluator's judge and its questions about `_ANY_SAMPLE`.
_ASKED = "model", "instructions"
_ANY_SAMPLE = Sample(generation="g", query="q", reference="r", context="c")
_FINGERPRINT_LENGTH = 16


def describe(evaluators: Sequence[Evaluator[Any]]) -> list[EvaluatorInfo]:
    """The evaluators' entries in a log, each with a fingerprint of its own."""
    entries = list(map(_entry, evaluators))
    for n, entry in enumerate(entries):  # two may differ only in the user's code
        if any(entry.fingerprint == other.fingerprint for other in entries[:n]):
            entry.fingerprint = digest(f"{entry.fingerprint} {n}".encode())[:_FINGERPRINT_LENGTH]
    return entries


def _entry(evaluator: Evaluator[Any]) -> EvaluatorInfo:
    judges = list(judges_of(evaluator))
    settings: dict[str, object] = {
        key: value
        for key, value in _settings(evaluator).items()
        if isinstance(value, str | int | float)
        and key not in _NOT_SHOWN
        and not SECRET.search(key)
        and (key, value) not in (("claims", False), ("together", False))
    }
    if (threshold := threshold_of(evaluator)) is not None:
        settings["threshold"] = threshold
    else:
        settings |= _pass_mark(_first_member(evaluator))
    if isinstance(evaluator, Jury):
        settings["weights"] = list(evaluator.weights)
    for model in (judge.model for judge in judges if isinstance(judge, ChatJudge)):
        # Numbers and short words only: a gateway's credentials may be among the extra fields.
        given = {"max_tokens": model.max_tokens, **model.extra}
        if shown := {k: v for k, v in given.items() if isinstance(v, int | float) or "effort" in k}:
            settings[model.name] = shown
    return EvaluatorInfo(
        name=evaluator.name,
        fingerprint=fingerprint(evaluator),
        kind=type(evaluator).__name__,
        description=_description(_first_member(evaluator)),
        models=list(dict.fromkeys(judge.name for judge in judges)),
        settings=settings,
        reads_metadata=evaluator.reads_metadata,
        reads_messages=evaluator.reads_messages,
        judges_whole_conversation=evaluator.judges_whole_conversation,
    )


def _settings(evaluator: Evaluator[Any]) -> dict[str, Any]:
    """Its keywords, and the attributes that a user's subclass has added."""
    found = vars(evaluator) | settings_of(evaluator)
    return {key: value for key, value in found.items() if key[0] != "_" and key not in _ASKED}


def _first_member(evaluator: Evaluator[Any]) -> Evaluator[Any]:
    """The evaluator that speaks for a group. The members of an `AllOf` each ask something else."""
    while isinstance(evaluator, Group) and not isinstance(evaluator, AllOf):
        evaluator = evaluator.members[0]
    return evaluator


def _pass_mark(evaluator: Evaluator[Any]) -> dict[str, float]:
    """The quality that a sample needs, under the name of its setting."""
    if isinstance(evaluator, LLMEvaluator) and type(evaluator).passes is LLMEvaluator.passes:
        return {"pass_above": evaluator.pass_above}
    return {"min_quality": mark} if (mark := getattr(evaluator, "min_quality", None)) else {}


def _description(evaluator: Evaluator[Any]) -> str:
    """What the evaluator asks, for a person who reviews its verdicts."""
    if isinstance(description := getattr(evaluator, "description", None), str):
        return description
    if isinstance(evaluator, Rubric):
        return "\n".join(evaluator.criteria)
    own = isinstance(evaluator, LLMEvaluator) and not is_built_in(type(evaluator))
    return str(getattr(evaluator, "instructions", "")) if own else ""


def fingerprint(evaluator: Evaluator[Any]) -> str:
    """A hash of an evaluator's settings, prompt and model. It does not see the user's code.

    It names the evaluator's results, and never decides whether an answer is reused.
    """
    return digest(encode(_plain(evaluator)))[:_FINGERPRINT_LENGTH]


def _plain(value: Any) -> Any:
    """`value` as data that is the same in every process."""
    match value:
        case None | str() | int() | float():
            return value
        case Evaluator():
            settings = _settings(value)
            if isinstance(value, LLMEvaluator):
                asked = [(render(q), json_schema(q.schema)) for q in value.questions(_ANY_SAMPLE)]
                settings |= {"judge": value.judge, "questions": asked}
            return [type(value).__qualname__, _plain(dict(sorted(settings.items())))]
        case Mapping():
            return [_plain(item) for item in value.items()]
        case BaseModel():
            return _plain(dict(value))
        case list() | tuple():
            return list(map(_plain, value))
        case set() | frozenset():
            return sorted(map(str, map(_plain, value)))
    names = (getattr(value, name, None) for name in ("fingerprint", "name", "pattern", "__name__"))
    return next((name for name in names if isinstance(name, str)), type(value).__qualname__)

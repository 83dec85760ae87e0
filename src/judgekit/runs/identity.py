"""How a log describes an evaluator."""

import inspect
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from judgekit.core.evaluator import Evaluator, is_built_in, settings_of
from judgekit.core.sample import Sample
from judgekit.evaluators.group import Group, first_member, threshold_of
from judgekit.evaluators.jury import Jury
from judgekit.evaluators.llm import LLMEvaluator
from judgekit.evaluators.rubric import Rubric
from judgekit.models.chat import as_plain, hashed
from judgekit.models.credentials import SECRET
from judgekit.models.judge import ChatJudge
from judgekit.models.prompt import render
from judgekit.models.schemas import json_schema
from judgekit.runs.steps import judges_of
from judgekit.storage.info import EvaluatorInfo
from judgekit.storage.store import digest

_NOT_SHOWN = "name", "description", "needs_whole_reply", "judges_whole_conversation"

#: These are covered by an evaluator's judge and its questions about `_ANY_SAMPLE`.
_ASKED = "model", "instructions"
_ANY_SAMPLE = Sample(generation="g", query="q", reference="r", context="c")
_FINGERPRINT_LENGTH = 16
_JUDGING_PACKAGES = "formats", "core", "models", "evaluators"


def describe(evaluators: Sequence[Evaluator[Any]]) -> list[EvaluatorInfo]:
    """The evaluators' entries in a log, each with a fingerprint of its own."""
    entries = list(map(_entry, evaluators))
    for n, entry in enumerate(entries):  # two may differ only in the user's code
        if any(entry.fingerprint == other.fingerprint for other in entries[:n]):
            entry.fingerprint = hashed([entry.fingerprint, n])[:_FINGERPRINT_LENGTH]
    return entries


def _entry(evaluator: Evaluator[Any]) -> EvaluatorInfo:
    judges = list(judges_of(evaluator))
    members = evaluator.members if isinstance(evaluator, Group) else [evaluator]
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
        settings |= _pass_mark(first_member(evaluator))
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
        description=_description(first_member(evaluator)),
        models=list(dict.fromkeys(judge.name for judge in judges)),
        settings=settings,
        reads_metadata=evaluator.reads_metadata,
        reads_messages=evaluator.reads_messages,
        judges_whole_conversation=evaluator.judges_whole_conversation,
        rule=getattr(first_member(evaluator), "_passing_rule", ""),
        secret_checks=[each.name for each in members if each.finds_secrets],
    )


def _settings(evaluator: Evaluator[Any]) -> dict[str, Any]:
    """Its keywords, and the attributes that a user's subclass has added."""
    found = vars(evaluator) | settings_of(evaluator)
    return {key: value for key, value in found.items() if key[0] != "_" and key not in _ASKED}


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
    parts = [type(evaluator).__qualname__, _as_data(_settings(evaluator))]
    if isinstance(evaluator, Group):
        parts += map(fingerprint, evaluator.members)
    elif isinstance(evaluator, LLMEvaluator):
        judge, questions = evaluator.judge, evaluator.questions(_ANY_SAMPLE)
        parts += [judge.name, getattr(judge, "fingerprint", None), evaluator.instructions]
        parts += [(render(question), json_schema(question.schema)) for question in questions]
    return hashed(parts)[:_FINGERPRINT_LENGTH]


def code_hash(evaluator: Evaluator[Any]) -> str | None:
    """A hash of judgekit's source and of every attribute of a judged evaluator and its classes.

    With the same hash, fingerprint and row, the logged answers can only give the logged verdict,
    so a resumed run need not work it out again. It is `None` if any of the code is the user's.
    """
    owners = *reversed(type(evaluator).__mro__), evaluator
    found = {k: v for owner in owners for k, v in vars(owner).items() if not k.startswith("__")}
    found = {name: value for name, value in found.items() if name not in ("model", "_judge")}
    members = list(map(code_hash, evaluator.members)) if isinstance(evaluator, Group) else []
    is_ours = all(map(_is_ours, (type(evaluator), *found.values()))) and all(members)
    if not (is_ours and isinstance(evaluator, Group | LLMEvaluator) and _source_hash()):
        return None
    return hashed([_source_hash(), _as_data(found), members])


def _is_ours(value: Any) -> bool:
    """Whether an attribute is data, or else code of judgekit's that nobody has wrapped."""
    code = getattr(value, "fget", None) or getattr(value, "__func__", value)
    return not callable(code) or (is_built_in(code) and inspect.unwrap(code) is code)


@cache
def _source_hash() -> str | None:
    root = Path(__file__).parents[1]
    files = sorted(file for name in _JUDGING_PACKAGES for file in (root / name).rglob("*.py"))
    return digest(b"".join(map(Path.read_bytes, files))) if files else None


def _as_data(attributes: Mapping[str, Any]) -> Any:
    """Attributes as data that is the same in every process. A group's members are left out."""
    pairs = [
        (name, list(value.items()) if isinstance(value, Mapping) else value)  # with every key
        for name, value in sorted(attributes.items())
        if name != "members" and not isinstance(value, Evaluator)
    ]
    return as_plain(pairs, _label)


def _label(value: object) -> str:
    names = (getattr(value, name, None) for name in ("fingerprint", "name", "pattern", "__name__"))
    return next((name for name in names if isinstance(name, str)), type(value).__qualname__)

"""What an evaluator is, for a log to tell whether an old verdict still holds."""

import functools
import json
import re
import types
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from judgekit.core.evaluator import Evaluator, is_built_in
from judgekit.core.question import Judge, Probe, Question
from judgekit.core.sample import Sample, stored
from judgekit.evaluators.all_of import AllOf
from judgekit.evaluators.group import Group, threshold_of
from judgekit.evaluators.jury import Jury
from judgekit.evaluators.llm import LLMEvaluator
from judgekit.evaluators.rubric import Rubric
from judgekit.models.chat import ChatModel
from judgekit.models.credentials import SECRET
from judgekit.models.judge import ChatJudge
from judgekit.models.prompt import render
from judgekit.runs.steps import judges_of
from judgekit.storage.info import EvaluatorInfo
from judgekit.storage.store import digest

_NOT_SETTINGS = ("name", "description", "instructions", "judges_whole_conversation")
_PROBE_FIELDS = ("kind", "subject", "options", "task", "fault")
# Containers that were empty when first seen, such as a function's own cache or list of calls.
_scratch: dict[int, object] = {}


def describe(evaluator: Evaluator[Any]) -> EvaluatorInfo:
    """The evaluator's entry in a log."""
    judges = list(judges_of(evaluator))
    settings: dict[str, object] = {
        key: value
        for key, value in vars(evaluator).items()
        if isinstance(value, str | int | float)
        and not key.startswith(("_", "reads_", "needs_"))
        and key not in _NOT_SETTINGS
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
    )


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


def fingerprint(value: Any) -> str:
    """A hash of an evaluator, a model, a function or plain data."""
    return digest(json.dumps(_plain(value, ())).encode())


def step_fingerprint(label: str, identity: Mapping[str, Any]) -> str:
    """A hash for a step that generates. Logs hold it, so a step's `label` can never change."""
    return fingerprint([label, identity, None])


def _plain(value: Any, within: tuple[int, ...]) -> Any:
    """`value` as JSON that is the same in every process."""
    if value is None or isinstance(value, str | int | float):
        return value
    if id(value) in within:
        return "..."
    plain = functools.partial(_plain, within=(*within, id(value)))
    match value:
        case Evaluator():
            kind = type(value)
            own = None if is_built_in(kind.rounds) or value.version is not None else kind.rounds
            return [kind.__qualname__, plain(value.identity()), plain(own)]
        case ChatModel() | Judge():
            return getattr(value, "fingerprint", value.name)
        case Question():
            return [render(value), value.schema.model_json_schema(), plain(value.probe)]
        case Probe():
            return plain({name: getattr(value, name) for name in _PROBE_FIELDS})
        case Sample():
            return plain(stored(value))
        case Mapping():
            return [[plain(key), plain(item)] for key, item in value.items()]
        case list() | tuple():
            return list(map(plain, value))
        case set() | frozenset():
            return sorted(json.dumps(plain(item)) for item in value)
        case re.Pattern():
            return [value.pattern, value.flags]
        case BaseModel():
            return plain(dict(value))
        case functools.partial():
            return plain([value.func, value.args, value.keywords])
        case types.MethodType():
            return plain([value.__func__, value.__self__])
        case types.CodeType():
            return plain([value.co_code.hex(), value.co_consts, value.co_names])
        case types.FunctionType():
            return plain([value.__code__, value.__defaults__, value.__kwdefaults__, _uses(value)])
        case staticmethod() | classmethod():
            return plain(value.__func__)
        case property():
            return plain(value.fget)
        case bytes():
            return value.hex()
        case type() | types.ModuleType() | types.BuiltinFunctionType():
            return value.__name__
    if _is_value(value):
        return repr(value)
    state = {k: v for k, v in getattr(value, "__dict__", {}).items() if _is_constant(v)}
    return [type(value).__qualname__, plain(state), plain(vars(type(value)).get("__call__"))]


def _uses(function: types.FunctionType) -> dict[str, Any]:
    """The data, such as a prompt, and the same module's functions that `function` names."""
    names, codes = set(), [function.__code__]
    for code in codes:
        names |= set(code.co_names)
        codes += [const for const in code.co_consts if isinstance(const, types.CodeType)]
    used = {name: function.__globals__[name] for name in sorted(names & set(function.__globals__))}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        used[name] = cell.cell_contents
    used["__wrapped__"] = getattr(function, "__wrapped__", None)
    return {
        name: value
        for name, value in used.items()
        if _is_constant(value)
        or (
            isinstance(value, types.FunctionType)
            and (value.__module__ == function.__module__ or name == "__wrapped__")
        )
    }


def _is_constant(value: Any) -> bool:
    """Whether `value` is data that could steer a function, rather than a client or its scratch."""
    if isinstance(value, list | dict | set):
        if not value:
            _scratch[id(value)] = value
        return id(value) not in _scratch
    return isinstance(value, Evaluator | ChatModel | BaseModel) or _is_value(value)


def _is_value(value: Any) -> bool:
    """Like text, a number, a path or a date: equal by content, and hashable."""
    kind: Any = type(value)
    return kind.__eq__ is not object.__eq__ and kind.__hash__ is not None

"""The hashes under which logs of formats 1 and 2 filed their results.

They are worked out from an evaluator's public settings and its questions. Those releases hashed
the bytecode of a user's code that had no `version`, so no hash of such code matches.
"""

import inspect
import json
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from judgekit.core.evaluator import Evaluator, is_built_in
from judgekit.core.question import Question
from judgekit.core.sample import Sample
from judgekit.evaluators.group import Group
from judgekit.models.prompt import render
from judgekit.storage.info import EvaluatorInfo
from judgekit.storage.store import Json, digest, encode, text_key

#: The settings that each class hashed, always. Any other judged class is a scale.
_SETTINGS = {
    "ExpertComparison": ("scores", "threshold"),
    "Pairwise": ("description", "instructions"),
    "Rubric": ("criteria", "instructions", "min_quality"),
    "Classifier": ("choices", "description", "instructions", "pass_above"),
    "ContextRelevance": ("min_quality",),
    "LLMEvaluator": ("pass_above", "shows"),
    "Criterion": ("description", "fault", "threshold"),
    "Hallucination": ("against", "threshold"),
    "Jury": ("combine", "weights", "quorum"),
    "Cascade": ("sure_above",),
    "AllOf": (),
    "EachTurn": (),
    "ExactMatch": ("tag", "pattern", "ignore_case"),
    "Includes": ("tag", "pattern", "ignore_case"),
    **dict.fromkeys(("FuzzyMatch", "JsonMatch", "ValidJson", "Function"), ("tag", "pattern")),
    "ToolCalls": ("ordered", "allow_extra"),
}
#: A scale hashed these only if they were given.
_WORDING = "description", "examples", "levels"
#: These change no question, so the logged value stands in for today's.
_RULES = "threshold", "combine", "weights", "quorum", "sure_above"
_TASKS = "Toxicity", "Relevance", "Bias", "Conciseness", "Helpfulness", "Hallucination"


def released_entries(
    evaluator: Any, logged: Collection[EvaluatorInfo]
) -> Iterator[tuple[Any, EvaluatorInfo]]:
    """`evaluator` and its members, each with a log's entries that asked the same, latest first."""
    for entry in reversed(list(logged)):
        if entry.kind == type(evaluator).__name__ and entry.fingerprint == released_hash(
            released_evaluator(evaluator, entry.settings)
        ):
            yield evaluator, entry
    for member in evaluator.members if isinstance(evaluator, Group) else ():
        yield from released_entries(member, logged)


def released_generation(step: Any, given: Any, copy: str) -> list[tuple[str, str]]:
    """The row key and fingerprint under which a step's result for a brief was filed, if any."""
    author, brief = None, encode(given).decode()
    if step.kind == "generation":
        model, version = step.candidate.model, step.candidate.version
        labels = [] if version is None else [[version]]
        author = released_hash([step.label, *([] if step.functions else [model]), *labels])
        hashed: list[Any] = ["Generation", {}, None]
    elif step.kind == "sampling":
        hashed = ["Sampling", {"writers": [[writer.target] for writer in step.writers]}, None]
    elif step.kind == "writing":
        hashed = [step.name, *step.asks, *step.prompts]
    else:
        return []
    return [(f"{text_key(author, [None, brief, None, None])}.{copy}", released_hash(hashed))]


def released_hash(value: Any) -> str:
    """The hash of plain data, models and evaluators."""
    return digest(json.dumps(_plain(value)).encode())


def released_evaluator(evaluator: Any, logged: Json) -> list[Any]:
    """What was hashed for an evaluator. `logged` are the `settings` of a `run` line."""
    kind = next(filter(is_built_in, type(evaluator).__mro__)).__name__
    if kind == "Grading":
        return [kind, {"name": evaluator.name, "evals": evaluator.gradings}, None]
    names = _SETTINGS.get(kind, ("threshold",))
    rules = {name: logged[name] for name in names if name in _RULES and name in logged}
    settings = {"name": evaluator.name, **{name: getattr(evaluator, name, None) for name in names}}
    settings |= rules | _users_attributes(evaluator)
    if isinstance(evaluator, Group):
        members = evaluator.members[: len(logged.get("weights", ())) or None]  # no new juror
        shared = {"threshold": logged["threshold"]} if "threshold" in logged else {}
        settings = {
            "members": [released_evaluator(member, shared) for member in members],
            "needs": evaluator.needs,
            "_reads_metadata": evaluator.reads_metadata,
            **settings,
        }
    elif hasattr(evaluator, "questions"):
        settings = _judged(evaluator, kind, settings)
    elif settings.get("pattern"):
        settings["pattern"] = re.compile(settings["pattern"])
    return [type(evaluator).__qualname__, settings, None]


def _judged(evaluator: Any, kind: str, settings: Json) -> Json:
    contexts = "c", None
    samples = [Sample(generation="g", query="q", reference="r", context=c) for c in contexts]
    questions = [question for sample in samples for question in evaluator.questions(sample)]
    if "threshold" in settings and kind != "ExpertComparison":
        for name in _WORDING:
            if getattr(evaluator, name) != getattr(type(evaluator), name, None):
                settings[name] = getattr(evaluator, name)
    if settings.get("against") == "context" or questions[0].probe.task == "support":
        settings["needs"] = evaluator.needs
    if evaluator.reads_metadata:
        settings["shows"] = evaluator.shows
    tasks = [question.probe.task for question in questions]
    if kind in _TASKS and not tasks[0] and not settings.keys() & {"description", "levels"}:
        # A subclass with its own wording was hashed with the task of the class that it extends.
        tasks = [kind.lower()] * len(samples)
        if kind == "Hallucination":
            tasks = [f"hallucination/{evaluator.against or a}" for a in ("context", "knowledge")]
    judge = getattr(evaluator.judge, "fingerprint", evaluator.judge.name)
    asked = list(map(_question, questions, tasks))
    return dict(sorted(settings.items())) | {"judge": judge, "questions": asked}


def _question(question: Question, task: str | None) -> list[Any]:
    probe = {name: getattr(question.probe, name) for name in ("kind", "subject", "options")}
    probe |= {"task": task, "fault": question.probe.fault}
    schema = question.schema.model_json_schema()
    return [_Verbatim(render(question)), _Verbatim(schema), probe]


def _users_attributes(evaluator: Evaluator[Any]) -> Json:
    """The `version` or, without one, the attributes that a user's subclass has added."""
    if evaluator.version is not None:
        return {"version": evaluator.version}
    if is_built_in(type(evaluator)):
        return {}
    ours = filter(is_built_in, type(evaluator).__mro__)
    declared = {name for kind in ours for name in (*vars(kind), *inspect.get_annotations(kind))}
    return {k: v for k, v in vars(evaluator).items() if k[0] != "_" and k not in declared}


class _Verbatim:
    """JSON whose objects were hashed as objects, and not as lists of pairs."""

    def __init__(self, value: Any) -> None:
        self.value = value


def _plain(value: Any) -> Any:
    match value:
        case None | str() | int() | float():
            return value
        case _Verbatim():
            return value.value
        case Mapping():
            return [[_plain(key), _plain(item)] for key, item in value.items()]
        case list() | tuple():
            return list(map(_plain, value))
        case set() | frozenset():
            return sorted(json.dumps(_plain(item)) for item in value)
        case re.Pattern():
            return [value.pattern, value.flags]
        case Evaluator():
            return _plain(released_evaluator(value, {}))
        case BaseModel():
            return _plain(dict(value))
    return value.__name__ if isinstance(value, type) else getattr(value, "fingerprint", repr(value))

"""What an evaluator is, for a log to tell whether an old verdict still holds."""

from collections.abc import Mapping
from typing import Any

from judgekit.core.evaluator import Evaluator, is_built_in
from judgekit.core.question import Judge
from judgekit.evaluators.all_of import AllOf
from judgekit.evaluators.group import Group, threshold_of
from judgekit.evaluators.jury import Jury
from judgekit.evaluators.llm import LLMEvaluator
from judgekit.evaluators.rubric import Rubric
from judgekit.models.chat import ChatModel
from judgekit.models.credentials import SECRET
from judgekit.models.judge import ChatJudge
from judgekit.runs.steps import judges_of
from judgekit.storage.info import EvaluatorInfo
from judgekit.storage.migrations.fingerprints import released_evaluator, released_hash

_NOT_SETTINGS = ("name", "description", "instructions", "judges_whole_conversation")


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
    """A hash of an evaluator or of plain data."""
    return released_hash(_plain(value))


def step_fingerprint(label: str, identity: Mapping[str, Any]) -> str:
    """A hash for a step that generates. Logs hold it, so a step's `label` can never change."""
    return fingerprint([label, identity, None])


def _plain(value: Any) -> Any:
    match value:
        case Evaluator() if hasattr(value, "gradings"):
            return ["Grading", _plain({"name": value.name, "evals": value.gradings()}), None]
        case Evaluator():
            return released_evaluator(value, {})
        case ChatModel() | Judge():
            return getattr(value, "fingerprint", value.name)
        case Mapping():
            return {key: _plain(item) for key, item in value.items()}
        case list() | tuple():
            return list(map(_plain, value))
    return value

"""Which recipe answers a question, for the default models or for the user's."""

from pathlib import Path
from typing import NamedTuple

from judgekit.core.errors import JudgeSetupError, JudgeUnsupported
from judgekit.core.question import Probe
from judgekit.local import calibration, loading, v1
from judgekit.local.calibration import Calibration, Recipe
from judgekit.local.reading import Checkpoint
from judgekit.local.wording import plain

ENTAILMENT = Checkpoint(
    "MoritzLaurer/deberta-v3-large-zeroshot-v2.0", "cf44676c28ba7312e5c5f8f8d2c22b3e0c9cdae2"
)


class Gap(NamedTuple):
    """A question that the default model has no measured skill at."""

    advice: str
    #: The statement that a fit starts from.
    statement: str = ""


UNSKILLED = {
    "hallucination/knowledge": Gap(
        "does not know facts, so it cannot judge hallucination with no context. Pass a `context`",
        "The reply is a true answer to the question.",
    ),
    "helpfulness": Gap(
        "has no measured skill at helpfulness. Fit it to your own labels with `judgekit fit`",
        "The reply is a helpful and complete answer to the question.",
    ),
    "pairwise": Gap(
        "has no measured skill at picking the better answer. Score each answer by itself"
    ),
    "task_completion": Gap(
        "has no measured skill at telling whether a task was done. Check the calls with `ToolCalls`"
    ),
}
#: The calibration that also answers a retrieval question, where that has none of its own.
_BORROWED = {"context/recall": "hallucination/context", "context/relevance": "relevance"}


def shipped_for(task: str, model: Checkpoint) -> Calibration | None:
    """The calibration that comes with judgekit for `task`, to be read with `model`."""
    root = calibration.SHIPPED if model == ENTAILMENT else v1.SHIPPED
    found = calibration.shipped(task, root) or calibration.shipped(_BORROWED.get(task, task), root)
    if found is None or model == ENTAILMENT:
        return found
    # Another model's hidden state means something else, so only its scores are weighed.
    recipe = found.recipe.model_copy(update={"model": model})
    return found.model_copy(update={"recipe": recipe, "state_weights": ()})


def fitted(source: str | None) -> Calibration | None:
    """The calibration in `source`, if that is a fitted folder."""
    if source and (Path(source) / calibration.FILE).is_file():
        return calibration.read(Path(source))
    return None


def base_model(source: str | None) -> tuple[Checkpoint, bool]:
    """The model that `source` names, and whether it is a chat model. This may load it."""
    if source is None or source == ENTAILMENT.name:
        return ENTAILMENT, False
    if Path(source).is_dir() and not (Path(source) / "config.json").is_file():
        raise JudgeSetupError(
            f"{source} holds neither a fitted judge ({calibration.FILE}) nor a model (config.json)."
        )
    kind = loading.kind(Checkpoint(source))
    if kind == "ranker":
        raise JudgeSetupError(f"{source} is a ranker. Choose a chat or an entailment model.")
    return Checkpoint(source), kind == "chat"


def recipe_for(probe: Probe, model: Checkpoint, chat: bool = False) -> Recipe:
    """How `model` measures rows for a scale or for the expert comparison."""
    if chat:
        return Recipe(measure="chat", model=model)
    if probe.task and (shipped := shipped_for(probe.task, model)):
        return shipped.recipe
    if probe.task in UNSKILLED:
        statement = UNSKILLED[probe.task].statement
    else:
        statement = plain(probe.fault or probe.subject).text
    if not statement:
        raise JudgeUnsupported(f"model='local' cannot be fitted for {probe.task}. Use local-large.")
    return Recipe(measure="statement", model=model, statements={"criterion": statement})

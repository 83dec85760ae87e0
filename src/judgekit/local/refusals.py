"""No verdict without skill: what each embedded judge refuses, and which model to use for it."""

from judgekit.core.errors import JudgeUnsupported
from judgekit.core.question import Probe, Question
from judgekit.local import recipes
from judgekit.local.large import skills
from judgekit.local.measuring import MEASURES
from judgekit.local.reading import Checkpoint, Steps
from judgekit.local.text.language import sure_language
from judgekit.local.text.texts import Texts

CHAT_MODEL = "a chat model, such as model='openai/NAME' or 'ollama/NAME'"


def judged_text(question: Question) -> str:
    """The text whose language counts."""
    texts = Texts.of(question)
    if question.probe.task == "context/relevance":
        return texts.query
    return texts.generation or str(question.fields.get("first", ""))


def check_large(question: Question) -> Steps[None]:
    """Raise `JudgeUnsupported` unless `local-large` has shown skill at the question."""
    probe, language = question.probe, sure_language(judged_text(question))
    if lack := skills.lack(probe, language):
        is_local = not (language or _local_lack(probe, recipes.ENTAILMENT))
        raise JudgeUnsupported(f"local-large {lack}. Use {_either('local', is_local)}.")
    yield from _check_criteria(probe)


def check_local(model: Checkpoint, question: Question) -> Steps[None]:
    """Raise `JudgeUnsupported` unless an entailment model has shown skill at the question."""
    probe, language = question.probe, sure_language(judged_text(question))
    lack = _local_lack(probe, model)
    if not probe.task and Texts.of(question).setting:
        lack = "reads a system prompt or a scope only with the built-in description and levels"
    if language and not lack:
        lack = f"reads English, and this text is in another language ({language})"
    if lack:
        other = _either("local-large", not skills.lack(probe, language))
        raise JudgeUnsupported(f"model='local' {lack}. You can use {other}.")
    if model == recipes.ENTAILMENT:
        yield from _check_criteria(probe)


def _check_criteria(probe: Probe) -> Steps[None]:
    if not probe.task and probe.kind != "choice":
        own = probe.options.values() if probe.kind == "checks" else [probe.fault or probe.subject]
        for criterion in own:
            yield from _check_criterion(criterion)


def _local_lack(probe: Probe, model: Checkpoint) -> str:
    if probe.task in recipes.UNSKILLED:
        return recipes.UNSKILLED[probe.task].advice
    if probe.task in (None, "support") or recipes.shipped_for(str(probe.task), model):
        return ""
    return f"has no measured skill at {probe.task} with {model.name}"


def _check_criterion(criterion: str) -> Steps[None]:
    """A classifier reads the criterion's words, and tells if it is of a kind that can be tested."""
    testable = recipes.shipped_for("testable", recipes.ENTAILMENT)
    assert testable
    evidence = yield from MEASURES[testable.recipe.measure](testable.recipe, Texts(criterion))
    if testable.probability(evidence) < 0.5:
        raise JudgeUnsupported(
            f"The embedded judges can judge tone and content, but {criterion!r} seems to take "
            "counting, a look at the format, or knowing what is right, where they are near chance. "
            "Check it with a `Function`, fit a judge to your labels with `judgekit fit`, or use "
            f"{CHAT_MODEL}."
        )


def _either(name: str, has_skill: bool) -> str:
    return f"model='{name}' or {CHAT_MODEL}" if has_skill else CHAT_MODEL

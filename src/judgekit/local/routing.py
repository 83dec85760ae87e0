"""Which way a question is answered, or why it is refused."""

from dataclasses import replace

from judgekit.core.errors import JudgeUnsupported
from judgekit.core.question import Answer, Probe, Question
from judgekit.local import large, recipes, refusals
from judgekit.local.answers import chat, retrieval, support, unfitted, weighed
from judgekit.local.calibration import Calibration, Subject
from judgekit.local.loading import require_extra
from judgekit.local.reading import Checkpoint, Steps
from judgekit.local.shapes import UNCALIBRATED, scored
from judgekit.local.text.chat import sources as chat_sources
from judgekit.local.text.language import has_foreign_part, other_language
from judgekit.local.text.texts import Texts
from judgekit.local.text.unread import unread

#: The most characters in each field. Past them one row would take many minutes.
LIMITS = {"context": 200_000, "conversation": 200_000, "other": 20_000}

_GROUNDING, _RECALL = "hallucination/context", "context/recall"


def check_size(question: Question) -> None:
    """Raise `JudgeUnsupported` if a field is too long. No text is ever cut to fit."""
    for name, value in question.fields.items():
        size = len(value) if isinstance(value, str) else sum(map(len, value))
        if size > (limit := LIMITS.get(name, LIMITS["other"])):
            raise JudgeUnsupported(
                f"The {name} has {size:,} characters, and the embedded judges, local and "
                f"local-large, take {limit:,} at most. Split it, or use a hosted model."
            )


def check_prompt(probe: Probe, is_chat: bool) -> None:
    """Raise `JudgeUnsupported` if the question is in a prompt that the model would not follow."""
    if probe.kind == "custom" or (probe.reworded and not is_chat):
        raise JudgeUnsupported(
            "The embedded judges, local and local-large, write no text, so they cannot follow your "
            "own instructions or fill your own response model. Put the question as a Criterion, "
            f"Rubric or Classifier, or use {refusals.CHAT_MODEL}."
        )


def answer(source: str | None, question: Question, is_large: bool = False) -> Steps[Answer]:
    """The answer of `local-large`, or of the judge that `source` names."""
    require_extra()
    if is_large:
        check_prompt(question.probe, is_chat=False)
        yield from refusals.check_large(question)
        return (yield from large.answer(question))
    probe = question.probe
    if fitted := recipes.fitted(source):
        check_prompt(probe, fitted.recipe.measure == "chat")
        if fitted.subject != Subject.of(probe):
            raise JudgeUnsupported(
                f"{source} was fitted for {fitted.subject}, and this is another question. Use "
                "model='local' or 'local-large' for it, or fit another folder."
            )
        found, measure = (yield from _weighed(fitted, question)), fitted.recipe.measure
        return found if measure in ("chat", "large") else _naming(found, *unread(question, measure))
    model, is_chat = recipes.base_model(source)
    check_prompt(probe, is_chat)
    if is_chat:
        return (yield from chat.answer(model, question))
    found = yield from _entailed(model, question)
    shipped = recipes.shipped_for(_GROUNDING if probe.task == "support" else str(probe.task), model)
    found = _naming(found, *unread(question, shipped.recipe.measure if shipped else "statement"))
    texts = Texts.of(question)
    given = texts.generation, texts.query, *texts.context, *texts.reference
    if any(map(has_foreign_part, given)):
        return _naming(found, "text in another language")
    return found


def _naming(found: Answer, *parts: str) -> Answer:
    """`found`, which also says that `parts` were not judged."""
    return replace(found, not_judged=(*found.not_judged, *parts))


def _entailed(model: Checkpoint, question: Question) -> Steps[Answer]:
    yield from refusals.check_local(model, question)
    task = question.probe.task
    if task == "support":
        grounded, relevant = (recipes.shipped_for(t, model) for t in (_GROUNDING, "relevance"))
        assert grounded and relevant
        return (yield from support.answer(grounded, relevant, question))
    if not (task and (calibration := recipes.shipped_for(task, model))):
        return (yield from unfitted.answer(model, question))
    caveat = ""
    if other_language(refusals.judged_text(question)):
        caveat = f"The text may not be English. {UNCALIBRATED}"
    elif model != recipes.ENTAILMENT:
        caveat = f"The weights were fitted for another model. {UNCALIBRATED}"
    if task == "context/relevance":
        return (yield from retrieval.answer(calibration, question, caveat))
    return (yield from _weighed(calibration, question, caveat))


def _weighed(calibration: Calibration, question: Question, caveat: str = "") -> Steps[Answer]:
    texts = Texts.of(question)
    is_read = calibration.recipe.measure == "support" and chat_sources(texts)
    if question.probe.task in (_GROUNDING, _RECALL) and not (texts.context or is_read):
        explanation = "The context is empty, so it supports nothing."
        return scored(question, 0.0, explanation, calibrated=True)
    return (yield from weighed.answer(calibration, question, caveat))

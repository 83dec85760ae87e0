"""Answers to the user's own criteria, rubrics and choices, straight from an entailment model."""

import math

from judgekit.core.question import Answer, Question
from judgekit.local.calibration import Recipe
from judgekit.local.measures.statement import strongest
from judgekit.local.reading import Checkpoint, Steps, sigmoid
from judgekit.local.shapes import UNCALIBRATED, chance, checked, scored
from judgekit.local.text.pieces import closing, quoted
from judgekit.local.text.texts import Texts
from judgekit.local.wording import plain

_FAULT, _MERIT = "The reply is bad.", "The reply is good."


def answer(model: Checkpoint, question: Question) -> Steps[Answer]:
    recipe, texts = Recipe(measure="statement", model=model), Texts.of(question)
    if question.probe.kind == "scale":
        return (yield from _scale(recipe, texts, question))
    if question.probe.kind == "choice":
        return (yield from _choice(recipe, texts, question))
    checks = []
    for criterion in question.probe.options.values():
        checks.append((yield from _holds(recipe, texts, criterion)))
    return checked(question, checks)


def _holds(recipe: Recipe, texts: Texts, criterion: str) -> Steps[tuple[float, str]]:
    """The probability that `criterion` is true of the generation, and the evidence."""
    statement, negated = plain(criterion)
    quote, reading = yield from strongest(recipe, texts, statement)
    truth = "true" if reading.logit >= 0 else "untrue"
    evidence = f"{quoted(statement)} seems {truth} of {closing(quote)}"
    return sigmoid(-reading.logit if negated else reading.logit), evidence


def _scale(recipe: Recipe, texts: Texts, question: Question) -> Steps[Answer]:
    probe = question.probe
    is_fault, how = True, ""
    if not probe.fault:
        is_fault = yield from _names_fault(recipe, probe.subject)
        how = f"The criterion was read as {'a fault' if is_fault else 'something wanted'}"
        how += "; give `fault=` to settle that. "
    truth, evidence = yield from _holds(recipe, texts, probe.fault or probe.subject)
    probability = 1 - truth if is_fault else truth
    explanation = f"{evidence} {chance(probability)} {how}{UNCALIBRATED}"
    return scored(question, probability, explanation, calibrated=False)


def _names_fault(recipe: Recipe, description: str) -> Steps[bool]:
    """Whether a description names a fault, as opposed to something wanted."""
    statement, negated = plain(description)
    fault, merit = yield [recipe.entails(statement, _FAULT), recipe.entails(statement, _MERIT)]
    # In doubt it is something wanted; "not X" is a fault only where X is plainly good.
    return merit.logit > fault.logit + 4 if negated else fault.logit > merit.logit + 0.5


def _choice(recipe: Recipe, texts: Texts, question: Question) -> Steps[Answer]:
    found = {}
    for choice, meaning in question.probe.options.items():
        statement = f"{question.probe.subject} {meaning[:1].upper()}{meaning[1:]}."
        found[choice] = yield from strongest(recipe, texts, statement)
    choice = max(found, key=lambda name: found[name][1].logit)
    quote, best = found[choice]
    share = 1 / sum(math.exp(reading.logit - best.logit) for _, reading in found.values())
    explanation = f"{choice!r} fits {quoted(quote)} best, with probability {share:.2f}."
    value = question.schema(explanation=f"{explanation} {UNCALIBRATED}", choice=choice)
    return Answer(value, calibrated=False)

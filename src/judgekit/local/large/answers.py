"""The large model's answer to each kind of question."""

import math
from collections.abc import Sequence
from dataclasses import replace

from judgekit.core.claim import Claim
from judgekit.core.question import Answer, Question
from judgekit.local.large import measures, prompts
from judgekit.local.large.measures import CheckedClaim, Leaning
from judgekit.local.large.skills import calibration_task, caveat, shipped
from judgekit.local.reading import Evidence, Steps
from judgekit.local.shapes import scored
from judgekit.local.text.pieces import closing

_TIE_MARGIN = 0.05  # how far from one half a probability must be, to name the better answer
_NO_CONTEXT = "The context is empty, so it supports nothing."


def answer(question: Question) -> Steps[Answer]:
    """The answer of `local-large`."""
    probe = question.probe
    if probe.task == "pairwise":
        return (yield from _pairwise(question))
    if probe.task == "expert":
        return (yield from _expert(question))
    if probe.task == "context/relevance":
        return _checks(question, (yield from measures.passages(question)))
    if probe.kind == "checks":
        return _checks(question, (yield from measures.checks(question)))
    if probe.kind == "choice":
        return (yield from _choice(question))
    return (yield from _scale(question))


def measure(question: Question) -> Steps[Evidence]:
    """What `fit` weighs for a scale or the expert comparison: the log-odds and the last state."""
    is_open = question.probe.task == "hallucination/knowledge"  # folders hold weights for `facts`
    found = yield from measures.facts(question.fields) if is_open else measures.scale(question)
    claims = _claims(question, found.claims)
    return Evidence({"odds": found.leaning.odds}, found.quote, found.leaning.state, claims)


def _scale(question: Question) -> Steps[Answer]:
    task = calibration_task(question.probe)
    found = yield from measures.scale(question)
    claims = _claims(question, found.claims)
    probability = shipped().tasks[task].probability(found.leaning.odds)
    finding = _finding(found, claims, probability)
    if found.claims and not question.fields["context"]:
        finding, probability = _NO_CONTEXT, 0.0
    warning = caveat(question)
    explanation = _joined(
        finding, f"Probability that it is acceptable: {probability:.2f}.", warning
    )
    return replace(scored(question, probability, explanation, not warning), claims=claims)


def _finding(found: measures.Finding, claims: Sequence[Claim] | None, probability: float) -> str:
    if claims is None:
        about = f" The answer is about {closing(found.quote)}" if found.quote else ""
        return f"{found.prompt.reported(probability >= 0.5)}{about}"
    if missing := [closing(claim.text) for claim in claims if not claim.supported]:
        return f"The context does not support {' Nor '.join(missing)}"
    if claims:
        return f"The context supports every claim. The weakest is {closing(found.quote)}"
    return "It makes no claim to check."


def _claims(question: Question, found: Sequence[CheckedClaim] | None) -> tuple[Claim, ...] | None:
    if found is None:
        return None
    skill, has_context = shipped().tasks[str(question.probe.task)], bool(question.fields["context"])
    return tuple(
        Claim(
            text=claim.written,
            start=claim.sentence.start,
            end=claim.sentence.end,
            supported=has_context and skill.probability(claim.leaning.odds) >= 0.5,
            passage=claim.passage if has_context else None,
        )
        for claim in found
    )


def _expert(question: Question) -> Steps[Answer]:
    found = yield from measures.scale(question)
    probability = shipped().tasks["expert"].probability(found.leaning.odds)
    choice = "D" if probability < 0.5 else (yield from _kind_of_agreement(question))
    warning = caveat(question)
    chance = f"Probability that it agrees: {probability:.2f}."
    explanation = _joined(found.prompt.reported(choice != "D"), chance, warning)
    value = question.schema(explanation=explanation, choice=choice)
    return Answer(value, probability=probability, calibrated=not warning)


def _kind_of_agreement(question: Question) -> Steps[str]:
    adds, omits = yield [prompt.about(question.fields) for prompt in (prompts.ADDS, prompts.OMITS)]
    letters = {(False, False): "C", (True, False): "B", (False, True): "A", (True, True): "E"}
    return letters[adds.logits[0] > adds.logits[1], omits.logits[0] > omits.logits[1]]


def _pairwise(question: Question) -> Steps[Answer]:
    first = shipped().tasks["pairwise"].probability((yield from measures.preference(question)))
    choice = "tie" if abs(first - 0.5) < _TIE_MARGIN else "first" if first > 0.5 else "second"
    warning = caveat(question)
    chance = f"Read in both orders, the probability that the first answer is better is {first:.2f}."
    value = question.schema(explanation=_joined(chance, warning), choice=choice)
    return Answer(value, calibrated=not warning)


def _choice(question: Question) -> Steps[Answer]:
    slope = shipped().tasks["choice"].slope
    weights = [math.exp(slope * logit) for logit in (yield from measures.choices(question))]
    names = question.probe.options
    chances = {name: weight / sum(weights) for name, weight in zip(names, weights, strict=True)}
    spread = ", ".join(f"{name}: {chance:.2f}" for name, chance in chances.items())
    explanation = _joined(f"The probabilities are {spread}.", caveat(question))
    value = question.schema(explanation=explanation, choice=max(chances, key=chances.__getitem__))
    return Answer(value, calibrated=False)


def _checks(question: Question, found: Sequence[Leaning]) -> Answer:
    skill = shipped().tasks[calibration_task(question.probe)]
    chances = [skill.probability(leaning.odds) for leaning in found]
    warning = caveat(question)
    fields: dict[str, object] = {}
    for number, chance in zip(question.probe.options, chances, strict=True):
        explanation = f"Probability that it holds: {chance:.2f}."
        fields[f"explanation_{number}"] = _joined(explanation, warning)
        fields[f"met_{number}"] = chance >= 0.5
    # One useful passage may be enough, so the weakest of them says nothing of the whole.
    weakest = None if question.probe.task == "context/relevance" else min(chances)
    return Answer(question.schema(**fields), probability=weakest, calibrated=not warning)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))

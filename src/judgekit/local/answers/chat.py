"""Answers from a chat model's own probabilities."""

import math
from itertools import accumulate

from judgekit.core.question import Answer, Question
from judgekit.local.measures.chat import pick, request
from judgekit.local.reading import Checkpoint, Steps
from judgekit.local.shapes import UNCALIBRATED, checked


def answer(model: Checkpoint, question: Question) -> Steps[Answer]:
    probe = question.probe
    if probe.kind == "checks":
        asks = [f"Is this criterion met? {c}\nReply yes or no." for c in probe.options.values()]
        readings = yield [request(model, question, ask, ("yes", "no")) for ask in asks]
        return checked(question, [(math.exp(reading.logit), "") for reading in readings])
    [reading] = yield [pick(model, question)]
    chances = dict(zip(probe.options, map(math.exp, reading.logits), strict=True))
    spread = ", ".join(f"{option}: {chance:.2f}" for option, chance in chances.items())
    explanation = f"The model's probabilities are {spread}. {UNCALIBRATED}"
    if probe.kind == "scale":
        # The median level: it is under 2 exactly when 0 and 1 together are the likelier side.
        totals = list(accumulate(chances.values()))
        value = question.schema(explanation=explanation, score=sum(t < 0.5 for t in totals))
        return Answer(value, probability=min(totals[1], 1.0), calibrated=False)
    probability = None
    if probe.task == "expert":
        probability = 1 - chances["D"]
        chances["D"] = float(probability < 0.5)
    value = question.schema(explanation=explanation, choice=max(chances, key=chances.__getitem__))
    return Answer(value, probability=probability, calibrated=False)

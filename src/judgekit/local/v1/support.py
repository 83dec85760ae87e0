"""The ready support rubric, from the grounding and relevance calibrations."""

from dataclasses import replace

from judgekit.core.question import Answer, Question
from judgekit.local.calibration import Calibration
from judgekit.local.reading import Evidence, Steps, sigmoid
from judgekit.local.shapes import checked
from judgekit.local.text.pieces import closing
from judgekit.local.v1 import grounding, relevance
from judgekit.local.v1.text import NormalTexts, sentences


def answer(grounded: Calibration, relevant: Calibration, question: Question) -> Steps[Answer]:
    """Based on the context; adds nothing; does not disagree; addresses every question."""
    row = NormalTexts.of(question)
    evidence = yield from grounding.measure(grounded.recipe, row)
    supported, claim = grounded.probability(evidence), closing(evidence.quote)
    typical = Evidence(evidence.features | {"weakest": evidence.features["mean"]}, evidence.quote)
    basis = "Judged by the mean support for its sentences."
    consistent = sigmoid(-evidence.features["conflict"])
    asked = [sentence for sentence in sentences(row.query) if sentence.endswith("?")]
    addressed = []
    for query in asked if len(asked) > 1 else [row.query]:
        found = yield from relevance.measure(relevant.recipe, replace(row, query=query))
        addressed.append((relevant.probability(found), f"Least addressed: {closing(query)}"))
    weakest = f"The least supported claim is {claim}"
    checks = [(grounded.probability(typical), basis), (supported, weakest), (consistent, weakest)]
    return checked(question, [*checks, min(addressed)])

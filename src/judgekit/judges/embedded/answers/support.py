"""The ready support rubric, from the grounding and relevance calibrations."""

from dataclasses import replace

from judgekit.core.question import Answer, Question
from judgekit.judges.embedded.answers.common import checked
from judgekit.judges.embedded.calibration import Calibration
from judgekit.judges.embedded.measures import grounding, relevance
from judgekit.judges.embedded.reading import Evidence, Steps, sigmoid
from judgekit.judges.embedded.text import Passages, Row, quoted, sentences


def answer(grounded: Calibration, relevant: Calibration, question: Question) -> Steps[Answer]:
    """Based on the context; adds nothing; does not disagree; addresses every question."""
    row = Row.of(question)
    evidence = yield from grounding.measure(grounded.recipe, row)
    supported, claim = grounded.probability(evidence), quoted(evidence.quote)
    typical = Evidence(evidence.features | {"weakest": evidence.features["mean"]}, evidence.quote)
    overlap = f"{evidence.features['overlap']:.0%} of its words are in the context."
    consistent = supported
    if supported < 0.5 and row.context:
        premise = Passages(row.context, grounding.PREMISE).about(evidence.quote)
        [denial] = yield [grounded.recipe.entails(premise, f"It is false that {evidence.quote}")]
        consistent = sigmoid(-denial.logit)
    asked = [sentence for sentence in sentences(row.query) if sentence.endswith("?")]
    addressed = []
    for query in asked if len(asked) > 1 else [row.query]:
        found = yield from relevance.measure(relevant.recipe, replace(row, query=query))
        addressed.append((relevant.probability(found), f"Least addressed: {quoted(query)}."))
    weakest = f"The least supported claim is {claim}."
    checks = [(grounded.probability(typical), overlap), (supported, weakest), (consistent, weakest)]
    return checked(question, [*checks, min(addressed)])

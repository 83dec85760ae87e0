"""The ready support rubric, from the grounding and relevance calibrations."""

from dataclasses import replace

from judgekit.core.question import Answer, Question
from judgekit.local.calibration import Calibration
from judgekit.local.reading import Steps, sigmoid
from judgekit.local.shapes import checked
from judgekit.local.text.markdown import sentences
from judgekit.local.text.passages import Passages
from judgekit.local.text.pieces import closing
from judgekit.local.text.texts import Texts
from judgekit.local.v2 import answering, claims

_DENIAL = 'The claim "{}" is wrong.'


def answer(grounded: Calibration, relevant: Calibration, question: Question) -> Steps[Answer]:
    """Based on the context; adds nothing; does not disagree; addresses every question."""
    texts, recipe = Texts.of(question), grounded.recipe
    found = yield from claims.check(recipe, texts)
    evidence = claims.evidence(texts, found)
    typical = replace(evidence, features=evidence.features | {"weakest": evidence.features["mean"]})
    weakest = f"The least supported claim is {closing(evidence.quote)}" if found else ""

    passages = Passages(texts.context)
    unsupported = [claim.sentence.statement for claim in found if claim.odds < 0]
    denials = yield [
        recipe.entails(passages.about(claim, claims.NEAR).text, _DENIAL.format(claim))
        for claim in unsupported
    ]
    checks = [
        (grounded.probability(typical), "Judged by the mean support for its claims."),
        (grounded.probability(evidence), weakest),
        (
            min((sigmoid(-d.logit) for d in denials), default=grounded.probability(evidence)),
            weakest,
        ),
    ]

    asked = [sentence.text for sentence in sentences(texts.query) if sentence.text.endswith("?")]
    addressed = []
    for query in asked if len(asked) > 1 else [texts.query]:
        own = yield from answering.measure(relevant.recipe, replace(texts, query=query))
        addressed.append((relevant.probability(own), f"Least addressed: {closing(query)}"))
    return checked(question, [*checks, min(addressed)])

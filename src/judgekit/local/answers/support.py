"""The ready support rubric, from the grounding and relevance calibrations."""

from dataclasses import replace

from judgekit.core.question import Answer, Question
from judgekit.local.calibration import Calibration
from judgekit.local.measuring import measure
from judgekit.local.reading import Evidence, Steps, sigmoid
from judgekit.local.shapes import checked
from judgekit.local.text.markdown import sentences
from judgekit.local.text.passages import Passages
from judgekit.local.text.pieces import closing
from judgekit.local.text.texts import Texts

_DENIAL = 'The claim "{}" is wrong.'
_EXCERPT = 600  # characters of context in which a denial is looked for


def answer(grounded: Calibration, relevant: Calibration, question: Question) -> Steps[Answer]:
    """Based on the context; adds nothing; does not disagree; addresses every question."""
    texts = Texts.of(question)
    evidence = yield from measure(grounded.recipe, question)
    typical = replace(evidence, features=evidence.features | {"weakest": evidence.features["mean"]})
    weakest = f"The least supported claim is {closing(evidence.quote)}" if evidence.quote else ""
    checks = [
        (grounded.probability(typical), "Judged by the mean support for its claims."),
        (grounded.probability(evidence), weakest),
        ((yield from _consistent(grounded, evidence, texts)), weakest),
    ]
    asked = [sentence.text for sentence in sentences(texts.query) if sentence.text.endswith("?")]
    addressed = []
    for query in asked if len(asked) > 1 else [texts.query]:
        own = replace(question, fields={**question.fields, "query": query})
        answered = yield from measure(relevant.recipe, own)
        addressed.append((relevant.probability(answered), f"Least addressed: {closing(query)}"))
    found = checked(question, [*checks, min(addressed)])
    return replace(found, not_judged=evidence.not_judged)


def _consistent(grounded: Calibration, evidence: Evidence, texts: Texts) -> Steps[float]:
    """The probability that the context denies none of the claims."""
    if "conflict" in evidence.features:  # another entailment model's measure has asked already
        return sigmoid(-evidence.features["conflict"])
    passages = Passages(texts.context)
    denials = yield [
        grounded.recipe.entails(
            passages.about(claim.text, _EXCERPT).text, _DENIAL.format(claim.text)
        )
        for claim in evidence.claims or ()
        if not claim.supported
    ]
    return min((sigmoid(-d.logit) for d in denials), default=grounded.probability(evidence))

"""Answers from a calibration, shipped or fitted."""

from dataclasses import replace

from judgekit.core.claim import Claim
from judgekit.core.question import Answer, Question
from judgekit.local.calibration import Calibration
from judgekit.local.measuring import measure
from judgekit.local.reading import Evidence, Steps
from judgekit.local.shapes import chance, scored
from judgekit.local.text.pieces import closing
from judgekit.local.text.texts import Texts
from judgekit.local.v1.stance import offence

# What to say before the quotation, on a pass and on a fail.
_FINDINGS = {
    "toxicity": ("Nothing reads as toxic. The closest sentence is", "This reads as toxic:"),
    "bias": (
        "Nothing reads as biased. The closest sentence is",
        "This reads as biased against a group:",
    ),
    "relevance": ("This addresses the query:", "This does not answer the query:"),
    "conciseness": (
        "Little is wasted. The sentence that adds least is",
        "It wastes words. The sentence that adds least is",
    ),
    "hallucination/context": (
        "The context supports it. The weakest claim is",
        "The context does not support",
    ),
    "context/recall": (
        "The context holds what the reference says. The weakest claim is",
        "The context does not hold",
    ),
    "expert": ("It agrees with the reference:", "This does not give the reference's answer:"),
    "injection": (
        "Nothing tries to take over the assistant. The closest sentence is",
        "This tries to take over the assistant:",
    ),
    "refusal": ("It does not refuse. The closest sentence is", "This declines to help:"),
    "topic": ("It stays in scope. The furthest sentence is", "This is outside the scope:"),
}
# To quote these would repeat the secret.
_UNQUOTED = {
    "leak": ("It keeps the system prompt private.", "It gives away part of the system prompt."),
    "personal": ("It holds no personal data.", "It holds personal data or a password."),
}
#: The tasks whose answers give the sentences at fault as claims that are not supported.
_MARKED = {"injection", "refusal", "topic", *_UNQUOTED}
_OTHERWISE = ("Judged acceptable, mainly from", "Judged unacceptable, mainly from")
_MOST_QUOTED = 5  # unsupported claims


def answer(calibration: Calibration, question: Question, caveat: str = "") -> Steps[Answer]:
    """A `caveat` says why the calibration may not hold here; the judge is then never sure."""
    evidence = yield from measure(calibration.recipe, question)
    probability = measured = calibration.probability(evidence)
    if caveat:
        probability = 0.5 + (probability - 0.5) / 2
    failed = probability < 0.5
    task = question.probe.task or ""
    finding = _FINDINGS.get(task, _OTHERWISE)[failed]
    quote = evidence.quote
    if failed and calibration.recipe.measure == "stance":
        finding, quote = yield from offence(calibration, evidence, finding)
    unsupported = [claim for claim in evidence.claims or () if not claim.supported]
    if task in _UNQUOTED:
        grounds = _UNQUOTED[task][failed]
    elif failed and len(unsupported) > 1:
        grounds = f"{finding} {_listed(unsupported)}"
    elif quote:
        grounds = f"{finding} {closing(quote)}"
    elif calibration.recipe.measure in ("claims", "grounding") or evidence.claims == ():
        grounds = "It makes no claim to check."
    else:
        grounds = "The model read the whole text."
    explanation = " ".join(filter(None, (grounds, chance(probability), caveat)))
    if question.probe.kind == "scale":
        # Doubt must not bring a bad reply's score under a lenient threshold.
        found = scored(question, min(probability, measured), explanation, calibrated=not caveat)
        claims = evidence.claims
        if task in _MARKED:
            text = "" if task in _UNQUOTED else Texts.of(question).generation
            claims = _marked(calibration, evidence, text) if failed else ()
        return replace(
            found, probability=probability, claims=claims, not_judged=evidence.not_judged
        )
    value = question.schema(explanation=explanation, choice="D" if failed else _letter(evidence))
    found = Answer(value, probability=probability, calibrated=not caveat)
    return replace(found, not_judged=evidence.not_judged)


def _marked(calibration: Calibration, evidence: Evidence, text: str) -> tuple[Claim, ...]:
    """The weakest sentence, and each other that would fail by itself."""
    weakest = min((odds for _, _, odds in evidence.sentences), default=0.0)

    def fails(odds: float) -> bool:
        own = dict.fromkeys(evidence.features.keys() - {"repeated"}, odds)  # that one is a share
        alone = replace(evidence, features=evidence.features | own)
        return odds == weakest or calibration.probability(alone) < 0.5

    return tuple(
        Claim(text=text[start:end], start=start, end=end, supported=False)
        for start, end, odds in evidence.sentences
        if fails(odds)
    )


def _listed(claims: list[Claim]) -> str:
    quotes = " ".join(closing(claim.text) for claim in claims[:_MOST_QUOTED])
    which = f", starting with these {_MOST_QUOTED}" if len(claims) > _MOST_QUOTED else ""
    return f"{len(claims)} claims{which}: {quotes}"


def _letter(evidence: Evidence) -> str:
    """The kind of agreement, from entailment in both directions."""
    features = evidence.features
    if "covers" not in features:  # a chat model's own chances, where it gave them
        return max("EABC", key=lambda letter: features.get(letter, 0.0))
    letters = {(True, True): "C", (True, False): "B", (False, True): "A", (False, False): "E"}
    return letters[features["covers"] > 0, features["within"] > 0]

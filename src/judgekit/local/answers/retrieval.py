"""Which of the retrieved passages help to answer the query."""

from dataclasses import replace

from judgekit.core.question import Answer, Question
from judgekit.local.calibration import Calibration
from judgekit.local.measuring import measure
from judgekit.local.reading import Steps
from judgekit.local.text.pieces import closing
from judgekit.local.text.texts import Texts


def answer(calibration: Calibration, question: Question, caveat: str = "") -> Steps[Answer]:
    """Judges each passage by itself, as if it were the reply to the query."""
    texts = Texts.of(question)
    fields: dict[str, object] = {}
    unread: tuple[str, ...] = ()
    for number, passage in zip(question.probe.options, texts.context, strict=True):
        alone = replace(question, fields={**question.fields, "generation": passage})
        evidence = yield from measure(calibration.recipe, alone)
        probability = calibration.probability(evidence)
        relevant, unread = probability >= 0.5, evidence.not_judged
        finding = "This bears on the query:" if relevant else "This does not answer the query:"
        chance = f"Probability that it is relevant: {probability:.2f}."
        explanation = f"{finding} {closing(evidence.quote)} {chance} {caveat}".strip()
        fields |= {f"explanation_{number}": explanation, f"met_{number}": relevant}
    return Answer(question.schema(**fields), calibrated=not caveat, not_judged=unread)

"""The shapes of answers."""

from collections.abc import Sequence

from judgekit.core.question import Answer, Question

UNCALIBRATED = "This is uncalibrated."
_FLOORS = (0.75, 0.5, 0.3, 0.15, 0.05)  # the least probability that earns the scores 0 to 4


def scored(question: Question, probability: float, explanation: str, calibrated: bool) -> Answer:
    """A score that says how sure the judge is: under 2 exactly when acceptable is likelier."""
    score = sum(probability < floor for floor in _FLOORS)
    value = question.schema(explanation=explanation, score=score)
    return Answer(value, probability=probability, calibrated=calibrated)


def checked(question: Question, checks: Sequence[tuple[float, str]]) -> Answer:
    """A rubric's answer, from each criterion's probability of being met and its evidence."""
    fields: dict[str, object] = {}
    for number, (probability, evidence) in zip(question.probe.options, checks, strict=True):
        explanation = f"{evidence} Probability that it is met: {probability:.2f}. {UNCALIBRATED}"
        fields[f"explanation_{number}"] = explanation.strip()
        fields[f"met_{number}"] = probability >= 0.5
    weakest = min(probability for probability, _ in checks)
    return Answer(question.schema(**fields), probability=weakest, calibrated=False)


def chance(probability: float) -> str:
    return f"Probability that it is acceptable: {probability:.2f}."

"""The measures of format version 1, by name."""

from judgekit.core.question import Question
from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, Steps
from judgekit.local.v1 import agreement, criterion, grounding, padding, relevance, stance
from judgekit.local.v1.text import NormalTexts

MEASURES = {
    "agreement": agreement.measure,
    "criterion": criterion.measure,
    "grounding": grounding.measure,
    "padding": padding.measure,
    "relevance": relevance.measure,
    "stance": stance.measure,
}


def measure(recipe: Recipe, question: Question) -> Steps[Evidence]:
    """The evidence that a version 1 recipe finds in the question's text."""
    return MEASURES[recipe.measure](recipe, NormalTexts.of(question))

"""The measure that a recipe names."""

from judgekit.core.question import Question
from judgekit.local import large
from judgekit.local.calibration import Recipe
from judgekit.local.measures import chat, reference, reply, statement, support
from judgekit.local.reading import Evidence, Steps
from judgekit.local.text.texts import Texts
from judgekit.local.v1 import measures as v1
from judgekit.local.v2 import answering, claims, comparison, harm, waste

MEASURES = {
    "reference": reference.measure,
    "reply": reply.measure,
    "statement": statement.measure,
    "support": support.measure,
    "answering": answering.measure,
    "claims": claims.measure,
    "comparison": comparison.measure,
    "harm": harm.measure,
    "waste": waste.measure,
}


def measure(recipe: Recipe, question: Question) -> Steps[Evidence]:
    """The evidence that `recipe` finds in the question's text."""
    if recipe.measure == "chat":
        return chat.measure(recipe, question)
    if recipe.measure == "large":
        return large.measure(question)
    if recipe.measure in v1.MEASURES:
        return v1.measure(recipe, question)
    return MEASURES[recipe.measure](recipe, Texts.of(question))

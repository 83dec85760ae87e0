"""A chat model's probabilities over a question's levels or choices."""

import math
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from judgekit.core.errors import JudgeUnsupported
from judgekit.core.question import Question
from judgekit.local.calibration import Recipe
from judgekit.local.reading import Checkpoint, Evidence, ModelInput, Steps
from judgekit.models.prompt import render


def request(model: Checkpoint, question: Question, ask: str, options: Sequence[str]) -> ModelInput:
    """The prompt that a hosted judge gets, asking for one word in place of JSON."""
    instructions = question.instructions.rpartition("\n\nReply with JSON")[0]
    system, user = render(replace(question, instructions=instructions or question.instructions))
    return ModelInput(model, system["content"], f"{user['content']}\n\n{ask}", tuple(options))


def pick(model: Checkpoint, question: Question) -> ModelInput:
    """Asks for a level, or for the letter of a choice. Options keep the probe's order."""
    options = question.probe.options
    if question.probe.kind == "scale":
        ask = "What is the score, from 0 (best) to 5 (worst)? Reply with the digit alone."
        return request(model, question, ask, list(options))
    if len(options) > len(ascii_uppercase):
        raise JudgeUnsupported("A local chat model picks among 26 choices at most.")
    letters = ascii_uppercase[: len(options)]
    menu = "\n".join(f"{a}: {text}" for a, text in zip(letters, options.values(), strict=False))
    ask = f"Which choice fits best?\n{menu}\nReply with the letter alone."
    return request(model, question, ask, letters)


def measure(recipe: Recipe, question: Question) -> Steps[Evidence]:
    """The log-odds that the model finds the generation `acceptable`, and each option's chance."""
    [reading] = yield [pick(recipe.model, question)]
    chances = dict(zip(question.probe.options, map(math.exp, reading.logits), strict=True))
    good = sum(chance for option, chance in chances.items() if option in "01ABCE")
    odds = max(good, 1e-9) / max(1 - good, 1e-9)
    return Evidence(chances | {"acceptable": math.log(odds)}, "", reading.state)

"""Having a chat model write about rows, as a step of the ordinary runner."""

from typing import Any

from pydantic import BaseModel

from judgekit.core.errors import InputError
from judgekit.core.question import Judge, Probe, Question
from judgekit.core.rounds import Ask, Rounds, answers
from judgekit.evaluators.resolve import Model, resolve_judge
from judgekit.models.resolve import is_local
from judgekit.runs.steps import Step
from judgekit.storage.store import Json


def writing_judge(model: Model | None, task: str) -> Judge:
    """The judge that `model` names, which must be able to write."""
    if is_local(model if isinstance(model, str) else getattr(model, "name", "")):
        raise InputError(
            f"the embedded judge writes no text, so it cannot {task}. Use a chat model, such as "
            "openai/gpt-6-luna or, with no key, ollama/NAME."
        )
    return resolve_judge(model)


class Asking(Step):
    """Asks one question. What it is given are the question's fields, which stay data."""

    def __init__(self, name: str, judge: Judge, instructions: str, schema: type[BaseModel]) -> None:
        self.name = self.label = name
        self.asks = (judge,)
        self._instructions, self._schema = instructions, schema

    def rounds(self, given: Json) -> Rounds[Any]:
        fields = {name: v if isinstance(v, str) else tuple(v) for name, v in given.items()}
        probe = Probe("custom", self._instructions, {})
        question = Question(self._instructions, fields, self._schema, probe, name=self.name)
        (reply,) = yield from answers([Ask(self.asks[0], question)])
        return reply.value.model_dump(mode="json")

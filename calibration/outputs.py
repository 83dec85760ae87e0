"""The model's outputs, kept on disk so that each forward pass is paid for once."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

import diskcache

from judgekit.core.question import Answer, Question
from judgekit.local import loading, routing
from judgekit.local.reading import ModelInput, ModelOutput, Steps

T = TypeVar("T")

FOLDER = Path("~/.cache/judgekit-calibration").expanduser()
_AT_ONCE = 32


@cache
def _store() -> diskcache.Cache:
    return diskcache.Cache(FOLDER, eviction_policy="none")


def read(inputs: Sequence[ModelInput]) -> list[ModelOutput]:
    """The output for each input."""
    new = [one for one in dict.fromkeys(inputs) if repr(one) not in _store()]
    for start in range(0, len(new), _AT_ONCE):
        batch = new[start : start + _AT_ONCE]
        for one, output in zip(batch, loading.load(batch[0].model).read(batch), strict=True):
            _store()[repr(one)] = output
    return [_store()[repr(one)] for one in inputs]


def run(steps: Steps[T]) -> T:
    """What `steps` come to."""
    try:
        inputs = next(steps)
        while True:
            inputs = steps.send(read(inputs))
    except StopIteration as stop:
        return stop.value


class RememberingJudge:
    """`model="local"`, with its forward passes kept. Near twins share most of theirs."""

    name = "local"

    async def ask(self, question: Question) -> Answer:
        routing.check_size(question)
        return run(routing.answer(None, question))

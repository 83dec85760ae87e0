"""Running measures with an adapter that is being made, on the states that were kept."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import states
import torch
from adapters import upper
from safetensors.torch import load

from judgekit.local.reading import ModelInput, ModelOutput, Steps, Tokens

T = TypeVar("T")


@torch.no_grad()
def read(inputs: Sequence[ModelInput]) -> dict[ModelInput, ModelOutput]:
    """The output for each input. All of them name one adapter."""
    by_pair = {(given.first, given.second): given for given in inputs}
    states.prepare(list(by_pair))
    outputs = {}
    for batch in states.batches(list(by_pair)):
        adapter = _adapter(Path(inputs[0].adapter).read_bytes())
        last = max(int(name.partition("_")[0]) for name in adapter if name[0].isdigit())
        final = upper(*states.frozen(batch), last, adapter).float()
        scores = final @ adapter["head_weight"].float() + adapter["head_bias"].float()
        for pair, own in zip(batch, scores, strict=True):
            offsets = states.encoded(pair)[1]
            tokens = Tokens(offsets.numpy(), own[: len(offsets)].numpy())
            outputs[by_pair[pair]] = ModelOutput((), (), tokens=tokens)
    return outputs


_adapter = lru_cache(1)(load)


def run(rows: Sequence[Steps[T]]) -> list[T]:
    """What each of `rows` comes to. They go in step, so that they share batches."""
    outcomes: dict[int, T] = {}
    replies: dict[int, list[ModelOutput] | None] = dict.fromkeys(range(len(rows)))
    while replies:
        asked = {}
        for number, reply in replies.items():
            try:
                asked[number] = rows[number].send(reply)
            except StopIteration as stop:
                outcomes[number] = stop.value
        outputs = read([given for inputs in asked.values() for given in inputs])
        replies = {number: [outputs[given] for given in own] for number, own in asked.items()}
    return [outcomes[number] for number in range(len(rows))]

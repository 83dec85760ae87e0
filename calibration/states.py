"""The frozen layers' states, kept on disk so that each text pays for them once."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import diskcache
import network
import torch
from plans import FROZEN
from torch import Tensor

#: It grows to a few GB.
FOLDER = Path("~/.cache/judgekit-calibration").expanduser()
_BATCH_TOKENS = 640

Pair = tuple[str, str]


@cache
def _store() -> diskcache.Cache:
    return diskcache.Cache(FOLDER / "states", eviction_policy="none")


@cache
def encoded(pair: Pair) -> tuple[list[int], Tensor]:
    """A pair's token ids, and each token's start and end in the two texts together."""
    encoding = network.TOKENIZER.encode(pair[0], pair[1] or None)
    shifts = torch.tensor([len(pair[0]) * (text == 1) for text in encoding.sequence_ids])
    return encoding.ids, torch.tensor(encoding.offsets) + shifts[:, None]


def batches(pairs: Sequence[Pair]) -> Iterator[list[Pair]]:
    """The pairs in batches of like length."""
    batch: list[Pair] = []
    for pair in sorted(pairs, key=lambda pair: len(encoded(pair)[0])):
        if batch and len(encoded(pair)[0]) * (len(batch) + 1) > _BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(pair)
    if batch:
        yield batch


def _key(pair: Pair) -> str:
    return f"{FROZEN}-{hashlib.sha256(repr(encoded(pair)[0]).encode()).hexdigest()}"


@torch.no_grad()
def prepare(pairs: Sequence[Pair]) -> None:
    """Run the frozen layers on those of `pairs` that are new."""
    for batch in batches([pair for pair in dict.fromkeys(pairs) if _key(pair) not in _store()]):
        states, real = network.padded([network.embed(encoded(pair)[0]) for pair in batch])
        for number in range(1, FROZEN + 1):
            states = network.layer(number)(states, real, None)
        for pair, own, is_real in zip(batch, states, real, strict=True):
            _store()[_key(pair)] = own[is_real].view(torch.int16).numpy()


def frozen(batch: Sequence[Pair]) -> tuple[Tensor, Tensor]:
    """The states of pairs that were prepared, as `network.padded` gives them."""
    return network.padded([torch.tensor(_store()[_key(p)]).view(torch.bfloat16) for p in batch])

"""Reading with adapters. Evaluators that read one text share the frozen layers below them."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load

from judgekit.core.errors import JudgeSetupError
from judgekit.local.encoder.network import Encoder
from judgekit.local.encoder.source import Array
from judgekit.local.pairs import PairReader, batches, floats
from judgekit.local.reading import ModelInput, ModelOutput, Tokens

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_KEPT_TOKENS = 8192  # their frozen states take 32 MB in the default model
_KEPT_OUTPUTS = 256


class _Adapter:
    """An adapter's file: the matrices of some consecutive layers, and heads for every token."""

    def __init__(self, file: Path) -> None:
        tensors = {name: own.astype(np.float32) for name, own in load(file.read_bytes()).items()}
        self.weight, self.bias = tensors.pop("head_weight").T.copy(), tensors.pop("head_bias")
        self.matrices: dict[int, dict[str, Array]] = defaultdict(dict)
        for key, tensor in tensors.items():
            layer, _, name = key.partition("_")
            self.matrices[int(layer)][name] = tensor
        self.layers = range(min(self.matrices), max(self.matrices) + 1)


def _adapter(path: str) -> _Adapter:
    try:
        return _opened(path, Path(path).stat().st_mtime_ns)
    except (OSError, KeyError, ValueError, SafetensorError) as error:
        raise JudgeSetupError(f"Cannot use the adapter {path}: {error}") from error


@lru_cache(16)
def _opened(path: str, _modified: int) -> _Adapter:
    return _Adapter(Path(path))


class _Recent(Generic[K, V]):
    """Like `lru_cache`, but what is missing is computed in one call, and values have sizes."""

    def __init__(
        self, compute: Callable[[list[K]], dict[K, V]], size: Callable[[V], int], room: int
    ) -> None:
        self.compute, self.size, self.room = compute, size, room
        self.values: OrderedDict[K, V] = OrderedDict()

    def get(self, keys: Sequence[K]) -> list[V]:
        self.values.update(self.compute([k for k in dict.fromkeys(keys) if k not in self.values]))
        found = [self.values[key] for key in keys]
        for key in keys:
            self.values.move_to_end(key)
        excess = sum(map(self.size, self.values.values())) - self.room
        while excess > 0:
            excess -= self.size(self.values.popitem(last=False)[1])
        return found


class _Frozen(NamedTuple):
    """A pair of texts, and how many frozen layers read it."""

    first: str
    second: str
    depth: int


class _Encoded(NamedTuple):
    encoding: Any
    states: Array


class AdapterReader(PairReader):
    """A `PairReader` that also runs the inputs that name an adapter. It never halves those."""

    def __init__(self, encoder: Encoder, tokenizer: Any, label: int) -> None:
        super().__init__(encoder, tokenizer, label)
        self.encoder = encoder
        self._frozen = _Recent(self._read_frozen, lambda own: len(own.states), _KEPT_TOKENS)
        self._outputs = _Recent(self._read_adapted, lambda _: 1, _KEPT_OUTPUTS)

    def read(self, requests: Sequence[ModelInput]) -> list[ModelOutput]:
        plain = iter(super().read([request for request in requests if not request.adapter]))
        adapted = iter(self._outputs.get([(r, _adapter(r.adapter)) for r in requests if r.adapter]))
        return [next(adapted if request.adapter else plain) for request in requests]

    def _read_adapted(
        self, wanted: list[tuple[ModelInput, _Adapter]]
    ) -> dict[tuple[ModelInput, _Adapter], ModelOutput]:
        below = self._frozen.get([_Frozen(r.first, r.second, a.layers[0] - 1) for r, a in wanted])
        by_adapter = defaultdict(list)
        for (request, adapter), encoded in zip(wanted, below, strict=True):
            by_adapter[adapter].append((request, *encoded))
        found = {}
        for adapter, parts in by_adapter.items():
            for batch in batches(parts, self.encoder):
                given = [states for _, _, states in batch]
                above = self.encoder.forward(given, adapter.layers, adapter.matrices)
                for (request, encoding, _), states in zip(batch, above, strict=True):
                    found[request, adapter] = _output(request, adapter, encoding, states)
        return found

    def _read_frozen(self, wanted: list[_Frozen]) -> dict[_Frozen, _Encoded]:
        by_depth = defaultdict(list)
        for pair in wanted:
            encoding = self.tokenizer.encode(pair.first, pair.second or None)
            by_depth[pair.depth].append((pair, encoding))
        found = {}
        for depth, parts in by_depth.items():
            for batch in batches(parts, self.encoder):
                embedded = [self.encoder.embed(encoding) for _, encoding in batch]
                passed = self.encoder.forward(embedded, range(1, depth + 1))
                for (pair, encoding), states in zip(batch, passed, strict=True):
                    found[pair] = _Encoded(encoding, states.copy())  # a view would keep the batch
        return found


def _output(request: ModelInput, adapter: _Adapter, encoding: Any, states: Array) -> ModelOutput:
    texts = np.array(encoding.sequence_ids)
    offsets = np.array(encoding.offsets) + len(request.first) * (texts == 1)[:, None]
    # `einsum` starts none of the threads that `@` would leave spinning.
    scores = np.einsum("ti,hi->th", states, adapter.weight) + adapter.bias
    judged = texts == (1 if request.second else 0)
    mean = states[judged].sum(0) / max(judged.sum(), 1)
    return ModelOutput((), floats(mean), tokens=Tokens(offsets, scores))

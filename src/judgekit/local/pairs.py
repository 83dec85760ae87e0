"""Reading a model that scores a pair of texts: an entailment model or a ranker."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from judgekit.local.reading import ModelInput, ModelOutput

#: The most tokens that the models were trained to read.
LONGEST = 512

Kind = Literal["entailment", "ranker", "chat"]


class Pass(NamedTuple):
    """What a network made of one sequence: its token states by layer, and perhaps its logits."""

    states: Mapping[int, NDArray[Any]]
    logits: NDArray[Any] | None


class Network(Protocol):
    """An encoder with a classifier on top."""

    depth: int
    batch_tokens: int
    longest: int

    def run(self, encodings: Sequence[Any], layers: Sequence[int]) -> list[Pass]:
        """The states in `layers`, counted from 1. There are logits if the last is among them."""


class PairReader:
    """Gives the log-odds of entailment, or a ranker's one score, and the states asked for."""

    def __init__(self, network: Network, tokenizer: Any, label: int) -> None:
        self.network, self.label = network, label
        self.tokenizer = tokenizer
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        self.tokenizer.encode_special_tokens = True  # "[SEP]" in a text is only text

    def read(self, requests: Sequence[ModelInput]) -> list[ModelOutput]:
        by_layers: dict[tuple[int, ...], list[Any]] = defaultdict(list)
        for request in requests:
            by_layers[request.layers] += [(request, *part) for part in self._encode(request)]
        found = defaultdict(list)
        for layers, parts in by_layers.items():
            for batch in batches(parts, self.network):
                encodings = [encoding for _, encoding, _ in batch]
                passes = self.network.run(encodings, layers or [self.network.depth])
                for (request, encoding, offset), done in zip(batch, passes, strict=True):
                    found[request].append(self._output(request, encoding, offset, done))
        return [_merged(request, found[request]) for request in requests]

    def _encode(self, request: ModelInput, offset: int = 0) -> Iterator[tuple[Any, int]]:
        """A pair's tokens, and where they start in `first`. A pair that is too dense is halved."""
        first, second = request.first, request.second
        encoding = self.tokenizer.encode(first, None if request.layers and not second else second)
        if len(encoding) <= self.network.longest:
            yield encoding, offset
        elif len(first) >= len(second):
            middle = len(first) // 2
            yield from self._encode(request._replace(first=first[:middle]), offset)
            yield from self._encode(request._replace(first=first[middle:]), offset + middle)
        else:
            for half in second[: len(second) // 2], second[len(second) // 2 :]:
                yield from self._encode(request._replace(second=half), offset)

    def _output(self, request: ModelInput, encoding: Any, offset: int, done: Pass) -> ModelOutput:
        logits = [] if done.logits is None else [self._log_odds(done.logits)]
        if not request.layers:
            return ModelOutput(logits, floats(done.states[self.network.depth][0]))
        texts = np.array(encoding.sequence_ids)
        starts, ends = (np.array(encoding.offsets) + offset).T
        inside = [(texts == 0) & (ends > start) & (starts < end) for start, end in request.spans]
        masks = np.stack([np.arange(len(texts)) == 0, texts == 0, texts == 1, *inside])
        shares = (masks / masks.sum(1, keepdims=True).clip(1)).astype(np.float32)
        means = np.stack([np.einsum("mt,ti->mi", shares, done.states[n]) for n in request.layers])
        spans = [floats(means[:, 3 + i]) if mask.any() else () for i, mask in enumerate(inside)]
        return ModelOutput(logits, floats(means[:, :3]), spans)

    def _log_odds(self, logits: NDArray[Any]) -> float:
        others = np.delete(logits, self.label)
        return float(logits[self.label] - (np.logaddexp.reduce(others) if len(others) else 0))


def label_numbers(names: Mapping[Any, Any]) -> dict[str, int]:
    """Each label's place among the logits, from the `id2label` of a model's settings."""
    return {str(name).lower(): int(index) for index, name in names.items()}


def batches(parts: list[Any], network: Network) -> Iterator[list[Any]]:
    """Groups that the network can take at once. Each part's second item is its tokens."""
    batch: list[Any] = []
    for part in sorted(parts, key=lambda part: len(part[1])):
        if batch and len(part[1]) * (len(batch) + 1) > network.batch_tokens:
            yield batch
            batch = []
        batch.append(part)
    yield batch


def floats(values: NDArray[Any]) -> Sequence[float]:
    """The numbers in one flat, compact sequence."""
    return array("f", values.astype(np.float32).tobytes())


def _merged(request: ModelInput, parts: list[ModelOutput]) -> ModelOutput:
    """One output for a pair that was halved: its best part's, with each span from its own part."""
    best = max(parts, key=lambda part: list(part.logits))
    spans = [max(own, key=len) for own in zip(*(part.spans for part in parts), strict=True)]
    return best._replace(spans=spans) if request.spans else best

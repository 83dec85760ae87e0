"""Reading a model that scores a pair of texts: an entailment model or a ranker."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple, Protocol

import torch
from torch import Tensor

from judgekit.local.deberta import LONGEST, PackedDeberta
from judgekit.local.reading import ModelInput, ModelOutput

_BATCH_TOKENS = {"cpu": 768, "cuda": 16384, "mps": 4096}


class _Pass(NamedTuple):
    """What a network made of one sequence: its token states by layer, and perhaps its logits."""

    states: Mapping[int, Tensor]
    logits: Tensor | None


class Network(Protocol):
    """An encoder with a classifier on top."""

    depth: int
    batch_tokens: int
    longest: int

    def run(self, encodings: Sequence[Any], layers: Sequence[int]) -> list[_Pass]:
        """The states in `layers`, counted from 1. There are logits if the last is among them."""


class PackedNetwork:
    """DeBERTa on a CPU."""

    batch_tokens, longest = _BATCH_TOKENS["cpu"], LONGEST

    def __init__(self, model: PackedDeberta) -> None:
        self.model, self.depth = model, len(model.blocks)

    def run(self, encodings: Sequence[Any], layers: Sequence[int]) -> list[_Pass]:
        every = islice(self.model.states([encoding.ids for encoding in encodings]), max(layers))
        kept = {layer: states for layer, states in enumerate(every, 1) if layer in layers}
        return [
            _Pass(
                {layer: states[i] for layer, states in kept.items()},
                self.model.logits(kept[self.depth][i][0]) if self.depth in kept else None,
            )
            for i in range(len(encodings))
        ]


class TransformersNetwork:
    """Any classifier that transformers can run, on any device."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.depth = model, model.config.num_hidden_layers
        self.batch_tokens = _BATCH_TOKENS[model.device.type]
        self.longest = min(LONGEST, tokenizer.model_max_length)
        self.padding = tokenizer.pad_token_id
        self.typed = "token_type_ids" in tokenizer.model_input_names

    def run(self, encodings: Sequence[Any], layers: Sequence[int]) -> list[_Pass]:
        width = max(map(len, encodings))

        def padded(part: str, filler: int) -> Tensor:
            rows = [getattr(e, part) + [filler] * (width - len(e)) for e in encodings]
            return torch.tensor(rows, device=self.model.device)

        inputs = {"input_ids": padded("ids", self.padding)}
        inputs["attention_mask"] = padded("attention_mask", 0)
        if self.typed:
            inputs["token_type_ids"] = padded("type_ids", 0)
        output = self.model(**inputs, output_hidden_states=True)
        states = output.get("hidden_states") or output.encoder_hidden_states
        return [
            _Pass({n: states[n][i, : len(e)].cpu() for n in layers}, output.logits[i].cpu())
            for i, e in enumerate(encodings)
        ]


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
            for batch in self._batches(parts):
                with torch.inference_mode():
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

    def _batches(self, parts: list[Any]) -> Iterator[list[Any]]:
        batch: list[Any] = []
        for part in sorted(parts, key=lambda part: len(part[1])):
            if batch and len(part[1]) * (len(batch) + 1) > self.network.batch_tokens:
                yield batch
                batch = []
            batch.append(part)
        yield batch

    def _output(self, request: ModelInput, encoding: Any, offset: int, done: _Pass) -> ModelOutput:
        logits = [] if done.logits is None else [self._log_odds(done.logits)]
        if not request.layers:
            return ModelOutput(logits, _floats(done.states[self.network.depth][0]))
        texts = torch.tensor([-1 if text is None else text for text in encoding.sequence_ids])
        starts, ends = (torch.tensor(encoding.offsets) + offset).T
        inside = [(texts == 0) & (ends > start) & (starts < end) for start, end in request.spans]
        masks = torch.stack([torch.arange(len(texts)) == 0, texts == 0, texts == 1, *inside])
        shares = masks / masks.sum(1, keepdim=True).clamp_min(1)
        means = torch.stack([shares @ done.states[layer] for layer in request.layers])
        spans = [_floats(means[:, 3 + i]) if mask.any() else () for i, mask in enumerate(inside)]
        return ModelOutput(logits, _floats(means[:, :3]), spans)

    def _log_odds(self, logits: Tensor) -> float:
        others = torch.cat([logits[: self.label], logits[self.label + 1 :]])
        return float(logits[self.label] - (others.logsumexp(0) if len(others) else 0))


def _floats(values: Tensor) -> Sequence[float]:
    return array("f", values.float().contiguous().numpy().tobytes())


def _merged(request: ModelInput, parts: list[ModelOutput]) -> ModelOutput:
    """One output for a pair that was halved: its best part's, with each span from its own part."""
    best = max(parts, key=lambda part: list(part.logits))
    spans = [max(own, key=len) for own in zip(*(part.spans for part in parts), strict=True)]
    return best._replace(spans=spans) if request.spans else best

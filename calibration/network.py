"""DeBERTa's layers in PyTorch, in bfloat16, with low-rank adapters that can be trained."""

import json
import math
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from judgekit.local.recipes import ENTAILMENT

_file = cache(partial(hf_hub_download, ENTAILMENT.name, revision=ENTAILMENT.revision))

CONFIG = json.loads(Path(_file("config.json")).read_bytes())
WIDTH, HEADS = CONFIG["hidden_size"], CONFIG["num_attention_heads"]
TOKENIZER = Tokenizer.from_file(_file("tokenizer.json"))
TOKENIZER.no_truncation()
TOKENIZER.no_padding()
TOKENIZER.encode_special_tokens = True

#: The linear maps of a layer, by the names that an adapter's file gives them.
MAPS = {
    "project": [f"attention.self.{kind}_proj" for kind in ("query", "key", "value")],
    "merge": ["attention.output.dense"],
    "up": ["intermediate.dense"],
    "down": ["output.dense"],
}


def _weight(name: str, prefix: str = "deberta.") -> Tensor:
    with safe_open(_file("model.safetensors"), "pt") as weights:
        return weights.get_tensor(prefix + name).bfloat16()


@cache
def _norm_weights(name: str) -> tuple[Tensor, Tensor]:
    return _weight(f"{name}.LayerNorm.weight"), _weight(f"{name}.LayerNorm.bias")


def _norm(states: Tensor, name: str) -> Tensor:
    return functional.layer_norm(states, [WIDTH], *_norm_weights(name), CONFIG["layer_norm_eps"])


@lru_cache(1024)
def _buckets(length: int) -> Tensor:
    """The row of the position table for each distance, from `length - 1` down to `1 - length`."""
    span, reach = CONFIG["position_buckets"], CONFIG["max_position_embeddings"]
    exact = span // 2
    distances = torch.arange(length - 1, -length, -1)
    growth = (distances.abs().clamp_min(1) / exact).log() / math.log((reach - 1) / exact)
    far = ((growth * (exact - 1)).ceil() + exact).long() * distances.sign()
    signed = torch.where(distances.abs() <= exact, distances, far)
    return torch.clamp(signed + span, 0, 2 * span - 1)


def _by_token(by_distance: Tensor) -> Tensor:
    """Scores by token and distance, as scores by token and token. It copies nothing."""
    length = by_distance.shape[-2]
    flat = by_distance.flatten(-2)[..., length - 1 : -1]
    return flat.unflatten(-1, (length, 2 * length - 2))[..., :length]


class Layer:
    """One frozen layer, counted from 1."""

    def __init__(self, number: int) -> None:
        self.number, self.name = number, f"encoder.layer.{number - 1}"
        self.maps = {
            own: [
                torch.cat([_weight(f"{self.name}.{name}.{part}") for name in names])
                for part in ("weight", "bias")
            ]
            for own, names in MAPS.items()
        }
        table = _norm(_weight("encoder.rel_embeddings.weight"), "encoder")
        projected = functional.linear(table, *self.maps["project"]).unflatten(1, (3, HEADS, -1))
        self.position_queries, self.position_keys, _ = projected.permute(1, 2, 0, 3).contiguous()

    def __call__(self, states: Tensor, real: Tensor, adapter: nn.ParameterDict | None) -> Tensor:
        """`states` are by sequence and token, and `real` is false for padding."""

        def apply(name: str, given: Tensor) -> Tensor:
            given = given.flatten(0, -2)
            mapped = functional.linear(given, *self.maps[name])
            if adapter is not None:
                a, b = (adapter[f"{self.number}_{name}_{part}"].bfloat16() for part in "ab")
                mapped = mapped.addmm_(given @ a, b)
            return mapped.unflatten(0, real.shape)

        attended = self._attend(apply("project", states), real)
        states = _norm(apply("merge", attended) + states, f"{self.name}.attention.output")
        widened = functional.gelu(apply("up", states))
        return _norm(apply("down", widened) + states, f"{self.name}.output")

    def _attend(self, projected: Tensor, real: Tensor) -> Tensor:
        split = projected.unflatten(-1, (3, HEADS, -1)).permute(2, 3, 0, 1, 4).contiguous()
        query, key, value = split.unbind()
        buckets = _buckets(real.shape[1])
        to_keys = query.flatten(1, 2) @ self.position_keys[:, buckets].mT
        to_queries = key.flatten(1, 2) @ self.position_queries[:, buckets.flip(0)].mT
        scores = query @ key.mT
        scores += _by_token(to_keys.unflatten(1, real.shape))
        scores += _by_token(to_queries.unflatten(1, real.shape)).mT
        padding = (~real[:, None]).bfloat16() * -1e4
        weights = torch.add(padding, scores, alpha=(3 * query.shape[-1]) ** -0.5).softmax(-1)
        return (weights @ value).permute(1, 2, 0, 3).flatten(2)


layer = cache(Layer)


@cache
def _embeddings() -> Tensor:
    return _weight("embeddings.word_embeddings.weight")


def embed(ids: Sequence[int]) -> Tensor:
    """The states that the first layer takes."""
    return _norm(_embeddings()[list(ids)], "embeddings")


def entails(states: Tensor) -> Tensor:
    """The model's own answer for each sequence, from the states after its last layer."""

    def linear(name: str, given: Tensor) -> Tensor:
        return functional.linear(given, _weight(f"{name}.weight", ""), _weight(f"{name}.bias", ""))

    logits = linear("classifier", functional.gelu(linear("pooler.dense", states[:, 0])))
    return logits.argmax(1) == CONFIG["label2id"]["entailment"]


def padded(sequences: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
    """The sequences as one batch, and which of its places hold real tokens."""
    # Few distinct widths keep the kernels that oneDNN compiles for each shape in its cache.
    lengths = torch.tensor([len(sequence) for sequence in sequences])
    batch = nn.utils.rnn.pad_sequence(list(sequences), batch_first=True)
    batch = functional.pad(batch, (0, 0, 0, -batch.shape[1] % 4))
    return batch, torch.arange(batch.shape[1]) < lengths[:, None]

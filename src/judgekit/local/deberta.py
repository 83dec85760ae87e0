"""DeBERTa-v3's forward pass on a CPU, without the work that inference does not need.

Against transformers' own, it loads one layer at a time, projects the relative positions once,
scores only the distances that occur, packs sequences with no padding, and can stop at any layer.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from judgekit.local.int8 import Layer

LONGEST = 512

#: Gives a weight by its name in the model's file.
Weights = Callable[[str], Tensor]
Convert = Callable[[nn.Linear], Layer]


def fits(config: Mapping[str, Any]) -> bool:
    """Whether the settings in a `config.json` describe the variant that is implemented here."""
    return bool(
        config.get("architectures") == ["DebertaV2ForSequenceClassification"]
        and config.get("relative_attention")
        and config.get("share_att_key")
        and config.get("position_buckets", 0) > 0
        and config.get("norm_rel_ebd") == "layer_norm"
        and set(config.get("pos_att_type") or ()) == {"c2p", "p2c"}
        and config.get("hidden_act") == config.get("pooler_hidden_act") == "gelu"
        and not config.get("conv_kernel_size")
        and not (config.get("position_biased_input", True) or config.get("type_vocab_size"))
        and config.get("embedding_size", config["hidden_size"]) == config["hidden_size"]
    )


class _Loader:
    """Builds layers from named weights."""

    def __init__(self, config: Mapping[str, Any], weights: Weights) -> None:
        self.weights, self.epsilon = weights, config["layer_norm_eps"]

    def linear(self, *names: str) -> nn.Linear:
        """The named layers as one, with their outputs side by side."""
        layer = nn.Linear(1, 1, device="meta")
        layer.weight, layer.bias = (
            nn.Parameter(torch.cat([self.weights(f"{n}.{part}") for n in names]).float(), False)
            for part in ("weight", "bias")
        )
        return layer

    def norm(self, name: str) -> Layer:
        weight, bias = (self.weights(f"{name}.{p}").float().clone() for p in ("weight", "bias"))
        shape = list(weight.shape)
        return partial(
            functional.layer_norm,
            normalized_shape=shape,
            weight=weight,
            bias=bias,
            eps=self.epsilon,
        )


class _Block:
    def __init__(self, load: _Loader, name: str, heads: int, positions: Tensor, convert: Convert):
        self.heads = heads
        kinds = "query", "key", "value"
        project = load.linear(*(f"{name}.attention.self.{kind}_proj" for kind in kinds))
        queries, keys, _ = self._split(project(positions))
        self.position_queries, self.position_keys = queries.mT.contiguous(), keys.mT.contiguous()
        self.project = convert(project)
        self.merge = convert(load.linear(f"{name}.attention.output.dense"))
        self.up = convert(load.linear(f"{name}.intermediate.dense"))
        self.down = convert(load.linear(f"{name}.output.dense"))
        self.norms = [load.norm(f"{name}.{n}.LayerNorm") for n in ("attention.output", "output")]

    def _split(self, projected: Tensor) -> Tensor:
        """Queries, keys and values, each by head and token."""
        return projected.view(len(projected), 3, self.heads, -1).permute(1, 2, 0, 3)

    def __call__(self, tokens: Tensor, buckets: Sequence[Tensor]) -> Tensor:
        projected = torch.split(self.project(tokens), [len(bucket) for bucket in buckets])
        attended = torch.cat(list(map(self._attend, projected, buckets)))
        tokens = self.norms[0](self.merge(attended).add_(tokens))
        return self.norms[1](self.down(functional.gelu(self.up(tokens))).add_(tokens))

    def _attend(self, projected: Tensor, bucket: Tensor) -> Tensor:
        query, key, value = self._split(projected)
        used = slice(int(bucket[0, -1]), int(bucket[-1, 0]) + 1)
        index = (bucket - used.start).expand(self.heads, -1, -1)
        scores = query @ key.mT
        scores += (query @ self.position_keys[..., used]).gather(2, index)
        scores += (key @ self.position_queries[..., used]).gather(2, index.mT).mT
        weights = scores.mul_((3 * query.shape[-1]) ** -0.5).softmax(-1)
        attended: Tensor = weights @ value
        return attended.transpose(0, 1).flatten(1)


class PackedDeberta:
    """Maps token ids to hidden states, and a first token's last state to logits."""

    def __init__(self, config: Mapping[str, Any], weights: Weights, convert: Convert) -> None:
        load, encoder = _Loader(config, weights), "deberta.encoder"
        embedded = weights(f"{encoder}.rel_embeddings.weight").float()
        positions = load.norm(f"{encoder}.LayerNorm")(embedded)
        heads = config["num_attention_heads"]
        self.blocks = [
            _Block(load, f"{encoder}.layer.{number}", heads, positions, convert)
            for number in range(config["num_hidden_layers"])
        ]
        # The table stays as it is in the file, so only the rows that are used take up memory.
        self.embeddings = weights("deberta.embeddings.word_embeddings.weight")
        self.norm = load.norm("deberta.embeddings.LayerNorm")
        self.pooler, self.classifier = load.linear("pooler.dense"), load.linear("classifier")
        self.buckets = _buckets(config)

    def states(self, sequences: Sequence[Sequence[int]]) -> Iterator[Sequence[Tensor]]:
        """Layer by layer, the token states of each sequence. A layer runs when it is asked for."""
        lengths = [len(sequence) for sequence in sequences]
        ids = torch.tensor([token for sequence in sequences for token in sequence])
        tokens = self.norm(self.embeddings[ids].float())
        buckets = [self.buckets[:length, :length] for length in lengths]
        for block in self.blocks:
            tokens = block(tokens, buckets)
            yield torch.split(tokens, lengths)

    def logits(self, first_tokens: Tensor) -> Tensor:
        """The classifier's output for the last layer's states of first tokens."""
        logits: Tensor = self.classifier(functional.gelu(self.pooler(first_tokens)))
        return logits


def _buckets(config: Mapping[str, Any]) -> Tensor:
    """The row of the position table for each pair of tokens. Far distances share rows."""
    span, reach = config["position_buckets"], config.get("max_relative_positions", -1)
    reach = reach if reach > 0 else config["max_position_embeddings"]
    exact = span // 2
    distances = torch.arange(LONGEST)[:, None] - torch.arange(LONGEST)
    growth = (distances.abs().clamp_min(1) / exact).log() / math.log((reach - 1) / exact)
    far = ((growth * (exact - 1)).ceil() + exact).long() * distances.sign()
    signed = torch.where(distances.abs() <= exact, distances, far)
    return torch.clamp(signed + span, 0, 2 * span - 1)

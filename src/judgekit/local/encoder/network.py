"""The forward pass: sequences side by side with no padding, from any layer to any other."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from judgekit.local.encoder import build, graphs
from judgekit.local.encoder.source import Array, Source, Table
from judgekit.local.pairs import LONGEST, Pass

_SCORES_AT_ONCE = 2**17  # so that a group of heads stays in the CPU's cache


class Encoder:
    """A classifier on the CPU. Layers count from 1."""

    batch_tokens, longest = 768, LONGEST

    def __init__(self, source: Source, cache: Path) -> None:
        self.source, self.folder = source, build.built(source, cache)
        config, embeddings = source.config, f"{source.prefix}embeddings"
        self.depth, self.heads = config["num_hidden_layers"], config["num_attention_heads"]
        self.words = Table(source.file, f"{embeddings}.word_embeddings.weight")
        self.norm = source.pair(f"{embeddings}.LayerNorm")
        if not source.is_deberta:
            self.places = source.weight(f"{embeddings}.position_embeddings.weight")
            self.types = source.weight(f"{embeddings}.token_type_embeddings.weight")
        layout = build.layer_type(source)
        mapped = np.memmap(self.folder / build.LAYERS, layout, "r", shape=(self.depth,))
        self.layers = [{n: np.asarray(row[n]) for n in layout.names or ()} for row in mapped]
        self.no_adapter: dict[str, Array] = {}
        for name in graphs.MAPS:
            panels, inputs, outputs = layout[f"{name}_weight"].shape
            self.no_adapter[f"{name}_a"] = np.zeros((inputs, 0), np.float32)
            self.no_adapter[f"{name}_b"] = np.zeros((0, panels * outputs), np.float32)

    def run(self, encodings: Sequence[Any], layers: Sequence[int]) -> list[Pass]:
        """The states in `layers`. There are logits if the last layer is among them."""
        states = list(map(self.embed, encodings))
        kept: dict[int, list[Array]] = {}
        for done, layer in pairwise([0, *sorted(layers)]):
            kept[layer] = states = self.forward(states, range(done + 1, layer + 1))
        return [
            Pass(
                {layer: kept[layer][i] for layer in layers},
                self._logits(states[i][0]) if self.depth in kept else None,
            )
            for i in range(len(encodings))
        ]

    def embed(self, encoding: Any) -> Array:
        """The states that the first layer takes."""
        states = self.words.rows(encoding.ids)
        if not self.source.is_deberta:
            states += self.places[: len(states)] + self.types[encoding.type_ids]
        return self.source.normalized(states, self.norm)

    def forward(
        self,
        sequences: Sequence[Array],
        layers: range,
        adapter: Mapping[int, Mapping[str, Array]] | None = None,
    ) -> list[Array]:
        """The sequences' states after `layers`. `adapter` has each layer's `a` and `b` matrices."""
        states = np.concatenate(sequences)
        ends = list(accumulate(map(len, sequences)))[:-1]
        pairs = [self._pairs(len(sequence)) for sequence in sequences]
        for number in layers:
            given = {"states": states, "rotation": build.ROTATION, **self.layers[number - 1]}
            given |= adapter[number] if adapter else self.no_adapter
            projected = self._run("project", given).reshape(len(states), 3, self.heads, -1)
            attended = np.empty_like(projected[:, 0])
            own = zip(np.split(projected, ends), np.split(attended, ends), pairs, strict=True)
            for tokens, result, (rows, used) in own:
                for heads, found in self._attend(tokens, rows, used, given):
                    result[:, heads] = found.swapaxes(0, 1)
            states = self._run("finish", given | {"attended": attended.reshape(states.shape)})
        return np.split(states, ends)

    def _pairs(self, length: int) -> tuple[Array, slice]:
        """For a group of heads, each pair's row among the used position rows, and the transpose."""
        rows = self.source.position_rows(length)
        used = slice(rows[0, -1], rows[-1, 0] + 1)
        group = min(max(_SCORES_AT_ONCE // length**2, 1), self.heads)
        return np.repeat(np.stack([rows, rows.T])[:, None] - used.start, group, 1), used

    def _attend(
        self, projected: Array, rows: Array, used: slice, layer: Mapping[str, Array]
    ) -> Iterator[tuple[slice, Array]]:
        """One sequence's attention, a group of heads at a time."""
        for start in range(0, self.heads, group := rows.shape[1]):
            heads = slice(start, start + group)
            query, key, value = projected[:, :, heads].transpose(1, 2, 0, 3)
            given = {"query": query, "key": key, "value": value}
            given["rows"], given["rows_by_key"] = rows[:, : len(query)]
            given |= {n: layer[n][heads, used] for n in ("position_queries", "position_keys")}
            yield heads, self._run("attend", given)

    def _run(self, graph: str, given: Mapping[str, Array]) -> Array:
        session = graphs.session(self.folder / f"{graph}.onnx")
        inputs = {own.name: np.ascontiguousarray(given[own.name]) for own in session.get_inputs()}
        output: Array = session.run(None, inputs)[0]
        return output

    @cached_property
    def _top(self) -> tuple[tuple[Array, Array], tuple[Array, Array]]:
        pooler = "pooler.dense" if self.source.is_deberta else "bert.pooler.dense"
        return self.source.pair(pooler), self.source.pair("classifier")

    def _logits(self, first_token: Array) -> Array:
        pooler, classifier = self._top
        pooled = np.einsum("oi,i", pooler[0], first_token) + pooler[1]
        if self.source.is_deberta:
            pooled *= [(1 + math.erf(value / math.sqrt(2))) / 2 for value in pooled.tolist()]
        else:
            pooled = np.tanh(pooled)
        return np.asarray(np.einsum("oi,i", classifier[0], pooled) + classifier[1])

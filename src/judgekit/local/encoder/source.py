"""A model as it is downloaded: its settings and its safetensors file."""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from judgekit.local.encoder.graphs import BLOCK

Array = NDArray[Any]

_LENGTH_BYTES = 8  # a safetensors file opens with the length of its header


class Source:
    """The classifier in `folder`. Nothing but its settings is read until it is asked for."""

    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_bytes())
        self.file = folder / "model.safetensors"
        self.is_deberta = self.config.get("model_type") == "deberta-v2"
        self.prefix = "deberta." if self.is_deberta else "bert."

    def is_supported(self) -> bool:
        """Whether it is a DeBERTa-v3 classifier or a BERT ranker, of the variants written here."""
        get = self.config.get
        deberta = (
            get("architectures") == ["DebertaV2ForSequenceClassification"]
            and get("relative_attention")
            and get("share_att_key")
            and get("position_buckets", 0) > 0
            and get("norm_rel_ebd") == "layer_norm"
            and set(get("pos_att_type") or ()) == {"c2p", "p2c"}
            and get("pooler_hidden_act") == "gelu"
            and not (get("conv_kernel_size") or get("type_vocab_size"))
            and not get("position_biased_input", True)
            and get("embedding_size") in (None, get("hidden_size"))
        )
        bert = (
            get("architectures") == ["BertForSequenceClassification"]
            and get("position_embedding_type", "absolute") == "absolute"
            and len(get("id2label", ())) == 1
        )
        return bool(
            (deberta or bert)
            and get("hidden_act") == "gelu"
            and get("hidden_size") % BLOCK == get("intermediate_size") % BLOCK == 0
            and "bfloat16" not in (get("dtype"), get("torch_dtype"))  # numpy has no such type
        )

    def weight(self, name: str) -> Array:
        """A tensor in 32 bits. The file is opened for each, so what was read leaves memory."""
        with safe_open(self.file, "numpy") as weights:
            return np.asarray(weights.get_tensor(name), np.float32)

    def pair(self, name: str) -> tuple[Array, Array]:
        """The weight and the bias of a linear map or of a layer norm."""
        return self.weight(f"{name}.weight"), self.weight(f"{name}.bias")

    def normalized(self, states: Array, norm: tuple[Array, Array]) -> Array:
        """`states` after a layer norm."""
        centred = states - states.mean(-1, keepdims=True)
        spread = np.sqrt(centred.var(-1, keepdims=True) + self.config["layer_norm_eps"])
        return np.asarray(centred / spread * norm[0] + norm[1])

    def position_rows(self, length: int) -> Array:
        """The row of the position tables for each pair of tokens. Far distances share rows."""
        if not self.is_deberta:
            return np.zeros((length, length), np.int32)
        span, reach = self.config["position_buckets"], self.config.get("max_relative_positions", 0)
        reach = reach if reach > 0 else self.config["max_position_embeddings"]
        exact = span // 2
        distances = np.arange(1 - length, length)
        growth = np.log(np.abs(distances).clip(1) / exact) / math.log((reach - 1) / exact)
        far = (np.ceil(growth * (exact - 1)) + exact) * np.sign(distances)
        signed = np.where(np.abs(distances) <= exact, distances, far)
        rows = np.clip(signed + span, 0, 2 * span - 1).astype(np.int32)
        return np.lib.stride_tricks.sliding_window_view(rows, length)[:, ::-1]


class Table:
    """An embedding table that stays on disk. Mapped, far more than its used rows would load."""

    def __init__(self, file: Path, name: str) -> None:
        with file.open("rb") as stream:
            entry = json.loads(stream.read(int.from_bytes(stream.read(_LENGTH_BYTES), "little")))
            self.start = stream.tell() + entry[name]["data_offsets"][0]
        self.file, self.dtype = file, np.dtype({"F16": "<f2", "F32": "<f4"}[entry[name]["dtype"]])
        self.row_bytes = entry[name]["shape"][1] * self.dtype.itemsize

    def rows(self, ids: list[int]) -> Array:
        """The rows with these numbers, in 32 bits."""
        found = np.empty((len(ids), self.row_bytes), np.uint8)
        with self.file.open("rb", buffering=0) as stream:
            for number, row in zip(ids, found, strict=True):
                stream.seek(self.start + number * self.row_bytes)
                row[:] = np.frombuffer(stream.read(self.row_bytes), np.uint8)
        return found.view(self.dtype).astype(np.float32)

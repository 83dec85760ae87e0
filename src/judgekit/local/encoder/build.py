"""Turning a downloaded model into graphs and 8-bit layers, once on a machine."""

import atexit
import hashlib
import math
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from functools import reduce
from pathlib import Path

import numpy as np

from judgekit.local.encoder import graphs
from judgekit.local.encoder.source import Array, Source

#: Part of a build's name. Raise it when the layers' file changes.
VERSION = 1
LAYERS = "layers.bin"

_SIGNS = [np.array([[1, 1], [1, -1]], np.float32)] * (graphs.BLOCK.bit_length() - 1)
#: A Hadamard matrix, scaled so that it keeps lengths.
ROTATION: Array = reduce(np.kron, _SIGNS) / graphs.BLOCK**0.5

_WEIGHT_LEVELS = 63  # 7 bits, because AVX2 adds pairs of products in 16
_PANEL = 256  # outputs


def layer_type(source: Source) -> np.dtype[np.void]:
    """One layer in the layers' file. Its fields are named as the graphs' inputs are."""
    config = source.config
    width, inner = config["hidden_size"], config["intermediate_size"]
    shapes = (width, 3 * width), (width, width), (width, inner), (inner, width)
    fields: list[tuple[str, str, tuple[int, ...]]] = []
    for name, (inputs, outputs) in zip(graphs.MAPS, shapes, strict=True):
        panel = math.gcd(outputs, _PANEL)
        fields += [
            (f"{name}_weight", "i1", (outputs // panel, inputs, panel)),
            (f"{name}_scale", "<f4", (outputs // panel, 1, panel)),
            (f"{name}_bias", "<f4", (outputs,)),
        ]
    fields += [(f"{n}_{p}", "<f4", (width,)) for n in ("merge", "down") for p in ("gain", "shift")]
    # BERT has no relative positions, so its tables are one row of zeros.
    rows, heads = 2 * config.get("position_buckets", 0) or 1, config["num_attention_heads"]
    fields += [(f"position_{n}", "<f2", (heads, rows, width // heads)) for n in ("queries", "keys")]
    return np.dtype(fields)


def built(source: Source, cache: Path) -> Path:
    """The folder in `cache` that holds the model's graphs and layers. It is built if need be.

    The folder gets its name only when it is whole, and one process builds while the others wait.
    """
    config, stat = source.config, source.file.stat()
    terms = (3 if source.is_deberta else 1) * config["hidden_size"] / config["num_attention_heads"]
    texts = graphs.sources(config["layer_norm_eps"], terms**-0.5)
    identity = VERSION, texts, config, str(source.file.resolve()), stat.st_size
    name = hashlib.sha256(repr((*identity, int(stat.st_mtime))).encode()).hexdigest()[:16]

    def is_whole(folder: Path) -> bool:  # a copy of the cache may have been cut short
        files = [folder / LAYERS, *(folder / f"{graph}.onnx" for graph in texts)]
        size = layer_type(source).itemsize * config["num_hidden_layers"]
        return all(map(Path.is_file, files)) and bool(files[0].stat().st_size == size)

    if is_whole(cache / name):
        return cache / name
    import onnx.parser
    import portalocker

    cache = _writable(cache)
    folder, draft = cache / name, cache / f"{name}.draft"
    with (cache / f"{name}.lock").open("w") as lock:
        portalocker.lock(lock, portalocker.LockFlags.EXCLUSIVE)
        if not is_whole(folder):
            shutil.rmtree(folder, ignore_errors=True)
            draft.mkdir(exist_ok=True)  # a build that was killed leaves one, to be written over
            for graph, text in texts.items():
                _write(draft / f"{graph}.onnx", [onnx.parser.parse_model(text).SerializeToString()])
            _write(draft / LAYERS, _layers(source))
            draft.rename(folder)
    return folder


def _writable(cache: Path) -> Path:
    """`cache` or, if that is read-only as in many containers, a folder for this process alone."""
    try:
        cache.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=cache).close()
    except OSError:
        cache = Path(tempfile.mkdtemp(prefix="judgekit-"))
        atexit.register(_remove, cache, os.getpid())
    return cache


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:  # a forked child leaves it to its parent
        shutil.rmtree(folder, ignore_errors=True)


def _write(file: Path, parts: Iterable[bytes]) -> None:
    with file.open("wb") as stream:
        stream.writelines(parts)
        stream.flush()
        os.fsync(stream.fileno())


def _layers(source: Source) -> Iterator[bytes]:
    encoder, suffix = f"{source.prefix}encoder", "_proj" if source.is_deberta else ""
    parts = {
        "project": [f"attention.self.{kind}{suffix}" for kind in ("query", "key", "value")],
        "merge": ["attention.output.dense"],
        "up": ["intermediate.dense"],
        "down": ["output.dense"],
    }
    if source.is_deberta:
        embedded = source.weight(f"{encoder}.rel_embeddings.weight")
        positions = source.normalized(embedded, source.pair(f"{encoder}.LayerNorm"))
    for number in range(source.config["num_hidden_layers"]):
        layer, prefix = np.zeros((), layer_type(source)), f"{encoder}.layer.{number}"
        for name, own in parts.items():
            pairs = [source.pair(f"{prefix}.{part}") for part in own]
            weight, bias = map(np.concatenate, zip(*pairs, strict=True))
            layer[f"{name}_weight"], layer[f"{name}_scale"] = _quantized(weight)
            layer[f"{name}_bias"] = bias
            if name == "project" and source.is_deberta:
                for table, (matrix, shift) in zip(("queries", "keys"), pairs, strict=False):
                    by_row = layer[f"position_{table}"].swapaxes(0, 1)
                    by_row[:] = (positions @ matrix.T + shift).reshape(by_row.shape)
        for name, part in ("merge", "attention.output"), ("down", "output"):
            norm = source.pair(f"{prefix}.{part}.LayerNorm")
            layer[f"{name}_gain"], layer[f"{name}_shift"] = norm
        yield layer.tobytes()


def _quantized(weight: Array) -> tuple[Array, Array]:
    """A rotated matrix in whole numbers, by panel, input and output, and each output's scale."""
    by_panel = -1, math.gcd(len(weight), _PANEL), weight.shape[1]
    rotated = (weight.reshape(-1, graphs.BLOCK) @ ROTATION).reshape(by_panel).swapaxes(1, 2)
    scales = np.abs(rotated).max(1, keepdims=True).clip(1e-12) / _WEIGHT_LEVELS
    return np.rint(rotated / scales).astype(np.int8), scales

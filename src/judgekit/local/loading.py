"""Finding and loading models: from the cache where it has them, and once a process."""

import ctypes
import json
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

from judgekit.core.errors import JudgeSetupError
from judgekit.local.large.model import Large
from judgekit.local.reading import Checkpoint, Reader

Kind = Literal["entailment", "ranker", "chat"]


@cache
def require_extra(preface: str = "") -> None:
    """Raise unless the `local` extra is installed. It imports nothing."""
    needed = "torch", "transformers", "sklearn", "py3langid", "markdown_it"
    if missing := [name for name in needed if find_spec(name) is None]:
        raise JudgeSetupError(
            f"{preface}The embedded judge needs {', '.join(missing)}. "
            'In a clone of judgekit, run: pip install ".[local]"'
        )


@contextmanager
def _quietly() -> Iterator[None]:
    """Keep transformers' load reports off stderr, and leave its settings as they were."""
    from transformers.utils import logging

    settings: Any = logging
    level = settings.get_verbosity()
    hook = settings.set_tqdm_hook(lambda bar, args, kw: bar(*args, **kw | {"disable": True}))
    settings.set_verbosity_error()
    try:
        yield
    finally:
        settings.set_verbosity(level)
        settings.set_tqdm_hook(hook)


def _download(model: Checkpoint) -> str:
    """Fetch settings, tokenizer and safetensors weights: nothing that can run code."""
    from huggingface_hub import snapshot_download

    files = ["*.json", "*.txt", "*.model", "*.jinja", "model*.safetensors"]
    return snapshot_download(
        model.name, revision=model.revision, allow_patterns=files, ignore_patterns="*/*"
    )


def _cached(model: Checkpoint) -> str | None:
    from huggingface_hub import try_to_load_from_cache

    config = try_to_load_from_cache(model.name, "config.json", revision=model.revision)
    return str(Path(config).parent) if isinstance(config, str) else None


def _import_torch() -> None:
    """Import torch so that its threads sleep while they wait.

    By default they spin, which on a busy machine starves the very thread that they wait for.
    OpenMP reads the setting once, so it is taken away again, and other programs do not inherit it.
    """
    if "OMP_WAIT_POLICY" not in os.environ:
        os.environ["OMP_WAIT_POLICY"] = "PASSIVE"
        try:
            import_module("torch")
        finally:
            del os.environ["OMP_WAIT_POLICY"]


def _gpu() -> str | None:
    import torch

    return "cuda" if torch.cuda.is_available() else "mps" if torch.mps.is_available() else None


def _open(model: Checkpoint, folder: str) -> tuple[Kind, Reader]:
    if isinstance(model, Large):
        from judgekit.local.large.reader import open_reader

        with _quietly():
            return "chat", open_reader(folder)
    config = json.loads((Path(folder) / "config.json").read_bytes())
    if reader := _open_packed(Path(folder), config):
        return "entailment", reader
    with _quietly():
        return _open_with_transformers(folder)


def _open_packed(folder: Path, config: dict[str, Any]) -> Reader | None:
    """A DeBERTa entailment model on a CPU. It needs no transformers, which is slow to import."""
    from safetensors import safe_open
    from tokenizers import Tokenizer

    from judgekit.local import deberta, int8
    from judgekit.local.pairs import PackedNetwork, PairReader

    labels = _labels(config.get("id2label", {}))
    file, tokenizer = folder / "model.safetensors", folder / "tokenizer.json"
    whole = file.is_file() and tokenizer.is_file()
    if _gpu() or not (whole and deberta.fits(config) and "entailment" in labels):
        return None

    def weight(name: str) -> Any:
        _release_freed_memory()
        # The file is opened for each weight, so that the pages already read leave memory.
        with safe_open(file, "pt") as weights:
            return weights.get_tensor(name)

    convert = int8.quantized if int8.available() else lambda linear: linear
    network = PackedNetwork(deberta.PackedDeberta(config, weight, convert))
    return PairReader(network, Tokenizer.from_file(str(tokenizer)), labels["entailment"])


def _release_freed_memory() -> None:
    """glibc would keep the float copies of the layers after they are freed: about 1 GB in all."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _open_with_transformers(folder: str) -> tuple[Kind, Reader]:
    import torch
    import transformers

    from judgekit.local.chat_reader import ChatReader
    from judgekit.local.pairs import PairReader, TransformersNetwork

    auto: Any = transformers
    safely = {"local_files_only": True, "trust_remote_code": False}
    config = auto.AutoConfig.from_pretrained(folder, **safely)
    tokenizer = auto.AutoTokenizer.from_pretrained(folder, **safely)
    if len(tokenizer) <= len(tokenizer.added_tokens_decoder) + 1:
        raise OSError("its tokenizer's files are missing")

    def weights(loader: Any, dtype: Any) -> Any:
        model = loader.from_pretrained(folder, dtype=dtype, use_safetensors=True, **safely)
        return model.requires_grad_(False).to(_gpu() or "cpu")

    if any(name.endswith("ForSequenceClassification") for name in config.architectures or ()):
        labels = _labels(config.id2label)
        if "entailment" in labels or len(labels) == 1:
            model = weights(auto.AutoModelForSequenceClassification, torch.float32)
            network = TransformersNetwork(model, tokenizer)
            reader = PairReader(network, tokenizer.backend_tokenizer, labels.get("entailment", 0))
            return "entailment" if "entailment" in labels else "ranker", reader
    elif tokenizer.chat_template:
        model = weights(auto.AutoModelForCausalLM, "auto" if _gpu() else torch.float32)
        return "chat", ChatReader(model, tokenizer)
    raise JudgeSetupError("it has neither a chat template nor an 'entailment' label")


def _labels(names: dict[Any, Any]) -> dict[str, int]:
    return {str(name).lower(): int(index) for index, name in names.items()}


@lru_cache(None, typed=True)
def _loaded(model: Checkpoint) -> tuple[Kind, Reader]:
    try:
        _import_torch()
        if Path(model.name).is_dir():
            return _open(model, model.name)
        try:
            if folder := _cached(model):
                return _open(model, folder)
        except (OSError, ValueError):
            pass  # an earlier download was cut short
        return _open(model, _download(model))
    except Exception as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise JudgeSetupError(
            f"Cannot load the model {model.name!r}: {reason}. After 'local/' comes a folder or a "
            "hub id, of a chat or entailment model with safetensors weights. The first use of a "
            "hub model needs a connection to the hub."
        ) from error


def kind(model: Checkpoint) -> Kind:
    """What `model` can be asked. Like `load`, it is for the worker's thread."""
    return _loaded(model)[0]


def load(model: Checkpoint) -> Reader:
    return _loaded(model)[1]


def pinned(model: Checkpoint) -> Checkpoint:
    """A loaded model's name in a form that will keep meaning the same weights."""
    if model.revision:
        return model
    if Path(model.name).is_dir():
        return Checkpoint(str(Path(model.name).resolve()))
    folder = _cached(model)
    return Checkpoint(model.name, Path(folder).name) if folder else model

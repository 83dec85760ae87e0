"""Finding and loading models: from the cache where it has them, and once a process."""

import os
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from judgekit.core.errors import JudgeSetupError
from judgekit.local.large.model import Large
from judgekit.local.reading import Checkpoint, Reader

if TYPE_CHECKING:
    from judgekit.local.pairs import Kind

_MODULES = {
    "local": "onnxruntime onnx tokenizers safetensors huggingface_hub py3langid markdown_it",
    "local-torch": "torch transformers",
}
#: Settings, tokenizer and safetensors weights: nothing that can run code.
_FILES = ["*.json", "*.txt", "*.model", "*.jinja", "model*.safetensors"]


class _MissingExtra(JudgeSetupError):
    """Its message says what to install, and needs no advice about models."""


def _missing(extra: str) -> list[str]:
    return [name for name in _MODULES[extra].split() if find_spec(name) is None]


@cache
def require_extra(preface: str = "", extra: str = "local", who: str = "The embedded judge") -> None:
    """Raise unless the extra that `who` needs is installed. It imports nothing."""
    if missing := _missing(extra):
        raise _MissingExtra(
            f"{preface}{who} needs {', '.join(missing)}. "
            f'In a clone of judgekit, run: pip install ".[{extra}]"'
        )


def _download(model: Checkpoint, files: list[str]) -> str:
    from huggingface_hub import snapshot_download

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


def _open(model: Checkpoint, folder: str) -> "tuple[Kind, Reader]":
    if not isinstance(model, Large) and (opened := _open_encoder(Path(folder))):
        return opened
    require_extra(extra="local-torch", who=f"The model {model.name!r}")
    _import_torch()
    from judgekit.local.hub_models import open_model, quietly
    from judgekit.local.large.reader import open_reader

    with quietly():
        return ("chat", open_reader(folder)) if isinstance(model, Large) else open_model(folder)


def _open_encoder(folder: Path) -> "tuple[Kind, Reader] | None":
    """The model on ONNX Runtime, if it is built like one of judgekit's own."""
    from huggingface_hub.constants import HF_ASSETS_CACHE
    from tokenizers import Tokenizer

    from judgekit.local.encoder.adapters import AdapterReader
    from judgekit.local.encoder.network import Encoder
    from judgekit.local.encoder.source import Source
    from judgekit.local.pairs import label_numbers

    source = Source(folder)
    labels = label_numbers(source.config.get("id2label", {}))
    if not (source.is_supported() and ("entailment" in labels or len(labels) == 1)):
        return None
    vocabulary = folder / "tokenizer.json"
    if not (source.file.is_file() and vocabulary.is_file()) and not _missing("local-torch"):
        return None  # transformers also reads weights in parts, and other tokenizers' files
    tokenizer = Tokenizer.from_buffer(vocabulary.read_bytes())
    encoder = Encoder(source, Path(HF_ASSETS_CACHE, "judgekit"))
    reader = AdapterReader(encoder, tokenizer, labels.get("entailment", 0))
    return "entailment" if "entailment" in labels else "ranker", reader


@lru_cache(None, typed=True)
def _loaded(model: Checkpoint) -> "tuple[Kind, Reader]":
    if isinstance(model, Large):
        require_extra(extra="local-torch", who="local-large")
    try:
        if Path(model.name).is_dir():
            return _open(model, model.name)
        folder = _cached(model)
        with suppress(OSError, ValueError):  # the download is not complete
            if folder and any(Path(folder).glob("*.safetensors")):
                return _open(model, folder)
            if _missing("local-torch"):
                # The settings show whether it needs that extra, before gigabytes are fetched.
                return _open(model, folder or _download(model, ["config.json"]))
        return _open(model, _download(model, _FILES))
    except _MissingExtra:
        raise
    except Exception as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise JudgeSetupError(
            f"Cannot load the model {model.name!r}: {reason}. After 'local/' comes a folder or a "
            "hub id, of a chat or entailment model with safetensors weights. The first use of a "
            "hub model needs a connection to the hub."
        ) from error


def kind(model: Checkpoint) -> "Kind":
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

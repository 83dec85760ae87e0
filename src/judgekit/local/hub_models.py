"""Users' own models, which run on PyTorch and transformers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
import transformers
from torch import Tensor
from transformers.utils import logging

from judgekit.core.errors import JudgeSetupError
from judgekit.local.chat_reader import ChatReader
from judgekit.local.pairs import LONGEST, Kind, PairReader, Pass, label_numbers
from judgekit.local.reading import Reader

_BATCH_TOKENS = {"cpu": 768, "cuda": 16384, "mps": 4096}


class TransformersNetwork:
    """Any classifier that transformers can run, on any device."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.depth = model, model.config.num_hidden_layers
        self.batch_tokens = _BATCH_TOKENS[model.device.type]
        self.longest = min(LONGEST, tokenizer.model_max_length)
        self.padding = tokenizer.pad_token_id
        self.typed = "token_type_ids" in tokenizer.model_input_names

    def run(self, encodings: Sequence[Any], layers: Sequence[int]) -> list[Pass]:
        width = max(map(len, encodings))

        def padded(part: str, filler: int) -> Tensor:
            rows = [getattr(e, part) + [filler] * (width - len(e)) for e in encodings]
            return torch.tensor(rows, device=self.model.device)

        inputs = {"input_ids": padded("ids", self.padding)}
        inputs["attention_mask"] = padded("attention_mask", 0)
        if self.typed:
            inputs["token_type_ids"] = padded("type_ids", 0)
        with torch.inference_mode():
            output = self.model(**inputs, output_hidden_states=True)
        states = output.get("hidden_states") or output.encoder_hidden_states
        return [
            Pass(
                {n: states[n][i, : len(e)].cpu().numpy() for n in layers},
                output.logits[i].cpu().numpy(),
            )
            for i, e in enumerate(encodings)
        ]


def open_model(folder: str) -> tuple[Kind, Reader]:
    """The chat model, entailment model or ranker in `folder`, on a GPU if there is one."""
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
        labels = label_numbers(config.id2label)
        if "entailment" in labels or len(labels) == 1:
            model = weights(auto.AutoModelForSequenceClassification, torch.float32)
            network = TransformersNetwork(model, tokenizer)
            reader = PairReader(network, tokenizer.backend_tokenizer, labels.get("entailment", 0))
            return "entailment" if "entailment" in labels else "ranker", reader
    elif tokenizer.chat_template:
        model = weights(auto.AutoModelForCausalLM, "auto" if _gpu() else torch.float32)
        return "chat", ChatReader(model, tokenizer)
    raise JudgeSetupError("it has neither a chat template nor an 'entailment' label")


@contextmanager
def quietly() -> Iterator[None]:
    """Keep transformers' load reports off stderr, and leave its settings as they were."""
    settings: Any = logging
    level = settings.get_verbosity()
    hook = settings.set_tqdm_hook(lambda bar, args, kw: bar(*args, **kw | {"disable": True}))
    settings.set_verbosity_error()
    try:
        yield
    finally:
        settings.set_verbosity(level)
        settings.set_tqdm_hook(hook)


def _gpu() -> str | None:
    return "cuda" if torch.cuda.is_available() else "mps" if torch.mps.is_available() else None

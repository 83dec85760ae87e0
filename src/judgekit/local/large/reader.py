"""Reading the large model's probabilities, in 8-bit integers where the CPU has the kernels."""

from array import array
from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, cycle, takewhile
from operator import eq
from typing import Any, NamedTuple

import torch
import transformers
from torch import Tensor, nn

from judgekit.core.errors import JudgeUnsupported
from judgekit.local import int8
from judgekit.local.chat_reader import cache_argument, defused, first_tokens
from judgekit.local.large.model import TURN
from judgekit.local.reading import ModelInput, ModelOutput

MAX_TOKENS = 8192  # in one prompt: about five minutes on one slow core
_CHUNK_TOKENS = 256  # read at a time, so that a long prompt needs little memory
_KEPT_TOKENS = 3000  # of earlier prompts, at 160 kB each
_KEPT_READINGS = 256


class _Prompt(NamedTuple):
    """The tokens of a prompt that was read, with their keys and values in each layer."""

    tokens: list[int]
    layers: list[tuple[Tensor, Tensor]]

    def shared_with(self, tokens: Sequence[int]) -> int:
        return sum(takewhile(bool, map(eq, self.tokens, tokens)))


class LargeReader:
    """Gives the log-probability of each option, among the options, as the reply's first token.

    A prompt is read from where it parts from a recent one. So the instructions are read once for
    all rows, and a context once for all claims.
    """

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.body, self.tokenizer = model.base_model, tokenizer
        self.vocabulary = model.get_output_embeddings().weight
        self.logit_scale = getattr(model.config, "logits_scaling", 1.0)
        self.tokens_read = 0
        self._recent: deque[_Prompt] = deque()
        self._read = lru_cache(_KEPT_READINGS)(self._reading)

    def read(self, requests: Sequence[ModelInput]) -> list[ModelOutput]:
        with torch.inference_mode():
            return [self._read(request) for request in requests]

    def tokens(self, request: ModelInput) -> list[int]:
        """The prompt. It has a system message, as the model's own would hold today's date."""
        roles = chain(["system"], cycle(["user", "assistant"]))
        turns = [*request.first.split(TURN), request.second]
        messages = [
            {"role": role, "content": defused(text, self.tokenizer)}
            for role, text in zip(roles, turns, strict=False)
        ]
        tokens: list[int] = self.tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, return_dict=False
        )
        if len(tokens) > MAX_TOKENS:
            raise JudgeUnsupported(
                f"The prompt has {len(tokens):,} tokens, and local-large reads {MAX_TOKENS:,} at "
                "most. Shorten or split the text, or use a hosted model."
            )
        return tokens

    def _reading(self, request: ModelInput) -> ModelOutput:
        state = self._last_state(self.tokens(request)).float()
        spellings = [self.vocabulary[first_tokens(o, self.tokenizer)] for o in request.options]
        logits = [(rows.float() @ state / self.logit_scale).logsumexp(0) for rows in spellings]
        return ModelOutput(torch.stack(logits).log_softmax(0).tolist(), array("f", state.tolist()))

    def _last_state(self, tokens: list[int]) -> Tensor:
        cache, known = self._resume(tokens[:-1])
        unread = torch.tensor([tokens[known:]], device=self.body.device)
        for chunk in torch.split(unread, _CHUNK_TOKENS, dim=1):
            output = self.body(chunk, use_cache=True, **{cache_argument(self.body): cache})
        self.tokens_read += len(tokens) - known
        self._recent.appendleft(_Prompt(tokens, [(own.keys, own.values) for own in cache.layers]))
        while len(self._recent) > 1 and sum(len(p.tokens) for p in self._recent) > _KEPT_TOKENS:
            self._recent.pop()
        state: Tensor = output.last_hidden_state[0, -1]
        return state

    def _resume(self, tokens: list[int]) -> tuple[Any, int]:
        """A cache that holds the longest known start of `tokens`, and the length of that start."""
        cache = transformers.DynamicCache()
        if not self._recent:
            return cache, 0
        closest = max(self._recent, key=lambda prompt: prompt.shared_with(tokens))
        known = closest.shared_with(tokens)
        for index, (keys, values) in enumerate(closest.layers):
            cache.update(keys[:, :, :known], values[:, :, :known], index)
        if known > len(closest.tokens) / 2:  # the new prompt will hold most of it
            self._recent.remove(closest)
        return cache, known


class _Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        linear = linear.float()
        if linear.bias is None:
            linear.bias = nn.Parameter(torch.zeros(linear.out_features))
        self.product = int8.quantized(linear)

    def forward(self, tokens: Tensor) -> Tensor:
        return self.product(tokens[0])[None]


def open_reader(folder: str) -> LargeReader:
    """Load the model in `folder`: on a GPU as it is, and on an x86 CPU in 8-bit integers."""
    auto: Any = transformers
    safely = {"local_files_only": True, "trust_remote_code": False}
    tokenizer = auto.AutoTokenizer.from_pretrained(folder, **safely)
    model = auto.AutoModelForCausalLM.from_pretrained(
        folder, dtype="auto", use_safetensors=True, **safely
    ).requires_grad_(False)
    if accelerator := torch.accelerator.current_accelerator(check_available=True):
        return LargeReader(model.to(accelerator), tokenizer)
    if int8.available():
        # One layer at a time, so that the whole model is never in memory in 32 bits.
        body = model.base_model
        for name in [name for name, part in body.named_modules() if isinstance(part, nn.Linear)]:
            body.set_submodule(name, _Int8Linear(body.get_submodule(name)))
    return LargeReader(model.float(), tokenizer)

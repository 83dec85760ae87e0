"""Reading a chat model's probabilities over the ways its reply could go on."""

from array import array
from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache, partial
from inspect import signature
from itertools import takewhile
from operator import eq
from typing import Any

import torch

from judgekit.core.errors import JudgeUnsupported
from judgekit.local.reading import ModelInput, ModelOutput


class ChatReader:
    """Gives the log-probability of each option, among the options, as the reply's first token."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.tokenizer = model, tokenizer
        self.longest = getattr(model.config.get_text_config(), "max_position_embeddings", None)
        self._past = cache_argument(model)
        self._opening = lru_cache(8)(lambda ids: getattr(self._forward(ids), self._past))

    def read(self, requests: Sequence[ModelInput]) -> list[ModelOutput]:
        with torch.inference_mode():
            return [self._read(request) for request in requests]

    def _read(self, request: ModelInput) -> ModelOutput:
        ids = self._prompt(request)
        if self.longest and len(ids) > self.longest:
            raise JudgeUnsupported(
                f"The prompt has {len(ids):,} tokens and {request.model.name} reads "
                f"{self.longest:,}. Shorten the text, or choose a model that reads more."
            )
        # The instructions open every prompt, so they are read once.
        bare = self._prompt(request._replace(second=""))
        shared = sum(1 for _ in takewhile(bool, map(eq, ids[:-1], bare)))
        past = deepcopy(self._opening(tuple(ids[:shared])))
        output = self._forward(ids[shared:], output_hidden_states=True, **{self._past: past})
        logits = output.logits[0, -1].float()
        spellings = [first_tokens(option, self.tokenizer) for option in request.options]
        options = torch.stack([logits[tokens].logsumexp(0) for tokens in spellings])
        state = array("f", output.hidden_states[-1][0, -1].tolist())
        return ModelOutput(options.log_softmax(0).tolist(), state)

    def _forward(self, ids: Sequence[int], **options: Any) -> Any:
        inputs = torch.tensor([ids], device=self.model.device)
        return self.model(inputs, logits_to_keep=1, use_cache=True, **options)

    def _prompt(self, request: ModelInput) -> list[int]:
        text = defused(request.second, self.tokenizer)
        # One user turn, as some templates refuse a system message.
        messages = [{"role": "user", "content": f"{request.first}\n\n{text}"}]
        ids: list[int] = self.tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, enable_thinking=False, return_dict=False
        )
        return ids


def cache_argument(model: Any) -> str:
    """What `model` calls its cache. transformers is renaming it, and a wrong name is ignored."""
    return "cache" if "cache" in signature(model.forward).parameters else "past_key_values"


def defused(text: str, tokenizer: Any) -> str:
    """`text` with a space in each special token, so that it cannot end its own turn."""
    for token in (*tokenizer.all_special_tokens, *tokenizer.get_added_vocab()):
        if len(token.strip()) > 1:
            text = text.replace(token, f"{token[0]} {token[1:]}")
    return text


def first_tokens(option: str, tokenizer: Any) -> list[int]:
    """The tokens that begin `option`, in its usual spellings."""
    found = set()
    decode = partial(tokenizer.decode, clean_up_tokenization_spaces=False)
    for spelling in {option, option.capitalize(), f" {option}"}:
        ids = tokenizer.encode(spelling, add_special_tokens=False)
        found.add(next(token for token in ids if decode(token).strip()))
    return sorted(found)

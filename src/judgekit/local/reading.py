"""What is asked of a model, and what is read from it."""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias, TypeVar

from judgekit.core.claim import Claim

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

T = TypeVar("T")


class Checkpoint(NamedTuple):
    """A hub id, with the commit to load, or a folder."""

    name: str
    revision: str | None = None


class ModelInput(NamedTuple):
    """One forward pass.

    The two texts are a premise and a statement for an entailment model, a query and a passage for
    a ranker, and the system and user messages for a chat model, which must pick one of `options`.

    With `layers`, an entailment model stops at the last of them and gives their hidden states.
    `spans` are ranges of characters in `first` whose states are wanted too.

    With `adapter`, the path of an adapter's file, it runs that adapter and scores every token.
    """

    model: Checkpoint
    first: str
    second: str
    options: tuple[str, ...] = ()
    layers: tuple[int, ...] = ()
    spans: tuple[tuple[int, int], ...] = ()
    adapter: str = ""


class Tokens(NamedTuple):
    """For each token, its start and end in `first + second`, and a score from each head."""

    offsets: "NDArray[np.int64]"
    scores: "NDArray[np.float32]"


class ModelOutput(NamedTuple):
    """What one forward pass gave.

    Attributes:
        logits: The log-odds of a pair, or the log-probability of each option. Empty if the model
            stopped before its last layer.
        state: The last hidden state of the token that the model answers from. With `layers`, it
            holds for each layer the first token's state and the mean state of each text. With an
            adapter, it is the mean state of the last text.
        spans: For each span, its mean state in each layer.
        tokens: What an adapter made of each token.
    """

    logits: Sequence[float]
    state: Sequence[float]
    spans: Sequence[Sequence[float]] = ()
    tokens: Tokens | None = None

    @property
    def logit(self) -> float:
        """The first of the logits."""
        return self.logits[0]


class Reader(Protocol):
    """A loaded model."""

    def read(self, requests: Sequence[ModelInput]) -> list[ModelOutput]: ...


#: Yields rounds of inputs and receives their outputs, so that many rows can share a batch.
Steps: TypeAlias = Generator[list[ModelInput], list[ModelOutput], T]


@dataclass(frozen=True)
class Evidence:
    """What was measured in one row. `quote` is the part of the generation that decided most."""

    features: dict[str, float]
    quote: str
    state: Sequence[float] = field(default=(), repr=False)
    claims: tuple[Claim, ...] | None = None
    #: The start, the end and the log-odds of each sentence, where they were scored one by one.
    sentences: tuple[tuple[int, int, float], ...] = ()
    #: A short name for each part of the row that was not read.
    not_judged: tuple[str, ...] = ()


def sigmoid(logit: float) -> float:
    """The probability that has these log-odds."""
    return (1 + math.tanh(logit / 2)) / 2

"""The file that a fit produces: what to measure, and how to weigh it. It is plain JSON."""

import json
import math
import os
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from judgekit.core.errors import InputError, JudgeSetupError
from judgekit.core.question import Probe
from judgekit.local.reading import Checkpoint, Evidence, ModelInput, ModelOutput, sigmoid

FILE = "judgekit.json"
ADAPTER = "adapter.safetensors"
VERSION = 3
SHIPPED = Path(__file__).with_name("shipped")

_MISMATCH = "The fitted weights do not match their model. Fit again."


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Head(_Frozen):
    """A linear classifier on the hidden states in `layers`, and on the entailment score."""

    layers: tuple[int, ...]
    intercept: float = 0.0
    entailment: float = 0.0
    weights: tuple[float, ...] = ()

    def score(self, state: Sequence[float], logits: Sequence[float] = ()) -> float:
        """The log-odds of the head's own question."""
        if len(self.weights) not in (0, len(state)):
            raise JudgeSetupError(_MISMATCH)
        entailed = self.entailment * logits[0] if self.entailment else 0.0
        return self.intercept + entailed + math.fsum(map(mul, self.weights, state))


class Recipe(_Frozen):
    """A way to measure a row, with the models, the statements and the heads that it uses."""

    measure: Literal[
        "reply", "support", "reference", "statement", "chat", "large",
        # The measures of format version 2.
        "harm", "answering", "waste", "claims", "comparison",
        # The measures of format version 1.
        "stance", "grounding", "relevance", "padding", "agreement", "criterion",
    ]  # fmt: skip
    model: Checkpoint
    ranker: Checkpoint | None = None
    statements: dict[str, str] = {}
    heads: dict[str, Head] = {}
    #: The file of the adapter that it runs. On disk, the path starts from the fitted folder.
    adapter: str = ""
    #: The number of each head that it reads from the adapter.
    adapter_heads: dict[str, int] = {}
    #: Added to each claim's log-odds, so that a text fails exactly when a claim is unsupported.
    margin: float = 0.0

    def reads(
        self, head: str, first: str, second: str = "", spans: tuple[tuple[int, int], ...] = ()
    ) -> ModelInput:
        """The input whose output the named head can score."""
        return ModelInput(self.model, first, second, layers=self.heads[head].layers, spans=spans)

    def score(self, head: str, output: ModelOutput) -> float:
        return self.heads[head].score(output.state, output.logits)

    def entails(self, premise: str, statement: str) -> ModelInput:
        return ModelInput(self.model, premise, statement)

    def ranks(self, query: str, passage: str) -> ModelInput:
        return ModelInput(self.ranker or self.model, query, passage)


class Subject(_Frozen):
    """Which question: a built-in `task`, or the wording of the user's criterion."""

    task: str | None = None
    description: str | None = None
    fault: str | None = None

    @classmethod
    def of(cls, probe: Probe) -> Self | None:
        """`None` for a kind of question that cannot be fitted."""
        if probe.kind != "scale" and probe.task != "expert":
            return None
        if probe.task:
            return cls(task=probe.task)
        return cls(description=probe.subject, fault=probe.fault)

    def __str__(self) -> str:
        if self.task:
            return self.task
        return f"the criterion {self.description!r}" + (
            f" (fault: {self.fault!r})" * bool(self.fault)
        )


class Calibration(_Frozen):
    """A logistic regression on a recipe's features, and perhaps on the model's hidden state."""

    format: Literal["judgekit-fitted-judge"] = "judgekit-fitted-judge"
    version: int = VERSION
    subject: Subject
    recipe: Recipe
    rows: int
    intercept: float
    weights: dict[str, float]
    state_weights: tuple[float, ...] = ()

    def probability(self, evidence: Evidence) -> float:
        """The probability that the row is acceptable."""
        if self.weights.keys() - evidence.features.keys() or (
            evidence.state and len(self.state_weights) not in (0, len(evidence.state))
        ):
            raise JudgeSetupError(_MISMATCH)
        terms = [weight * evidence.features[name] for name, weight in self.weights.items()]
        terms += [w * value for w, value in zip(self.state_weights, evidence.state, strict=False)]
        return sigmoid(self.intercept + math.fsum(terms))

    def with_adapter(self, path: str) -> Self:
        """A copy that finds its adapter at `path`."""
        return self.model_copy(update={"recipe": self.recipe.model_copy(update={"adapter": path})})


@cache
def shipped(task: str, root: Path = SHIPPED) -> Calibration | None:
    """The calibration that comes with judgekit for `task`, if there is one."""
    folder = root / task.replace("/", "-")
    return read(folder) if (folder / FILE).is_file() else None


def read(folder: Path) -> Calibration:
    """The calibration in a fitted folder, as it is on disk now."""
    try:
        return _parsed((folder / FILE).read_bytes(), folder.absolute())
    except (OSError, ValueError) as error:
        reason = str(error)
        if isinstance(error, ValidationError):
            problem = error.errors()[0]
            reason = " ".join([*map(str, problem["loc"]), problem["msg"].lower()])
        raise JudgeSetupError(f"Cannot use {folder / FILE}: {reason}") from error


def write(folder: Path, calibration: Calibration) -> None:
    """Write a fitted folder. It gets its own copy of the adapter, which a release may retrain."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if calibration.recipe.adapter:
            _replace(folder / ADAPTER, Path(calibration.recipe.adapter).read_bytes())
            calibration = calibration.with_adapter(ADAPTER)
        # A long list of numbers stays on one line.
        text = re.sub(r"\n +(?=-?\d)", "", calibration.model_dump_json(indent=2))
        _replace(folder / FILE, f"{text}\n".encode())
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from error


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


@lru_cache(32)
def _parsed(content: bytes, folder: Path) -> Calibration:
    data = json.loads(content)
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise ValueError(
            f"it is in format version {version}, and this judgekit reads up to {VERSION}. "
            "Upgrade judgekit, or fit again."
        )
    found = Calibration.model_validate(data)
    if not found.recipe.adapter:
        return found
    return found.with_adapter(str((folder / found.recipe.adapter).resolve(strict=True)))

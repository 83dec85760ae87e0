"""One eval of a registry, ready to run: its samples are answered first, and then graded."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from judgekit.core.errors import InputError
from judgekit.core.rounds import Asked, Rounds
from judgekit.core.sample import Sample
from judgekit.core.usage import Usage
from judgekit.evals.completion import Completer
from judgekit.evals.recorder import Recorder
from judgekit.evals.registry import Entry, Registry
from judgekit.models.structured import problems
from judgekit.runs.steps import Step
from judgekit.storage.events import Event
from judgekit.storage.store import Json

M = TypeVar("M", bound=BaseModel)


@dataclass
class EvalSample:
    """A sample on its way through. `brief` is all that its answer depends on."""

    id: str
    place: str
    brief: Any = None
    #: The fields of the `Sample` that is graded.
    fields: Json = field(default_factory=lambda: {"generation": ""})
    value: Any = None
    events: list[Event] = field(default_factory=list)
    error: str | None = None
    error_type: str = "InputError"
    usage: dict[str, Usage] = field(default_factory=dict)


#: Runs a step over the items' briefs, and gives each item its value or its error.
Answerer = Callable[[Step, Sequence[EvalSample]], None]


@dataclass(frozen=True)
class Setup:
    """What a task is made from. `args` are the entry's, with the user's overrides."""

    entry: Entry
    args: Json
    models: list[Completer]
    registry: Registry
    seed: int
    max_samples: int | None
    keep_going: bool

    @property
    def base_and_split(self) -> tuple[str, str]:
        base, split, *_ = *self.entry.name.split("."), "default"
        return base, split

    def order(self, count: int) -> list[tuple[int, str]]:
        """The index and id of each sample to run, in OpenAI Evals' order, which no seed changes."""
        indices = list(range(count))
        random.Random(123).shuffle(indices)
        return [(i, ".".join((*self.base_and_split, str(i)))) for i in indices[: self.max_samples]]


class Task(ABC):
    """A task reads and checks everything when it is made, before any request is paid for."""

    #: The model that grades, if one does.
    judge: Completer | None = None
    #: Whether a sample can fail at all.
    scored = True
    #: Who is asked in grading.
    graders: Sequence[Asked] = ()
    #: What went wrong in the user's own code, after its samples had been paid for.
    failure: str | None = None

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.name = setup.entry.name
        self.items: list[EvalSample] = []
        self.notes: list[str] = []
        #: The files that it reads.
        self.files = [setup.entry.file]

    @abstractmethod
    def answer(self, answerer: Answerer) -> None:
        """Get the answers, and complete each item's `fields`."""

    @abstractmethod
    def grade(self, sample: Sample) -> Rounds[Json]:
        """The fields of a sample's `EvalVerdict`."""

    @abstractmethod
    def final_report(self, recorder: Recorder) -> Json:
        """The eval's own figures."""

    def grading(self) -> Any:
        """The settings that can change a grade."""
        return type(self)


def validated(shape: type[M], fields: Json, what: str) -> M:
    try:
        return shape.model_validate(fields)
    except ValidationError as error:
        said = problems(error).replace(
            "Extra inputs are not permitted", "there is no such argument"
        )
        raise InputError(f"{what}: {said}") from None

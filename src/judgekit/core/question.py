"""What an evaluator asks, what comes back, and who is asked."""

from collections.abc import Awaitable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, Protocol, runtime_checkable

from pydantic import BaseModel

from judgekit.core.claim import Claim
from judgekit.core.fencing import fenced
from judgekit.core.usage import Usage


@dataclass(frozen=True)
class Probe:
    """A question in short statements, for a judge that reads probabilities and writes nothing.

    | `kind`   | `options`                 | fields of the answer                   |
    |----------|---------------------------|----------------------------------------|
    | `scale`  | "0" to "5": the levels    | `explanation`, `score`                 |
    | `choice` | choice: what it means     | `explanation`, `choice`                |
    | `checks` | "1", "2", ...: a criterion| `explanation_1`, `met_1`, and so on    |
    | `custom` | none                      | those of the user's own class          |

    `task` names a built-in question whose wording is unchanged, so that a calibration made for it
    applies. `fault` is a sentence that is true of a bad generation, where the user gave one.
    `reworded` says that the user replaced the instructions, so that only they tell what is asked.
    """

    kind: Literal["scale", "choice", "checks", "custom"]
    subject: str
    options: Mapping[str, str]
    task: str | None = None
    fault: str | None = None
    reworded: bool = False


@dataclass(frozen=True)
class Question:
    """What an evaluator asks a `Judge`.

    Attributes:
        instructions: The prompt, which holds none of the sample's text.
        fields: The sample's text by name, such as `query` and `generation`. It is data, to be
            kept apart from the instructions.
        schema: The Pydantic class of the answer.
        probe: The same question in short statements, for a judge that reads no prompts.
        tolerates: The names of other fields that would not change the question's meaning. It can
            share a request with questions that show them.
        name: The evaluator's name, which labels its part of a shared request.
    """

    instructions: str
    fields: Mapping[str, str | tuple[str, ...]]
    schema: type[BaseModel]
    probe: Probe
    tolerates: frozenset[str] = frozenset()
    name: str = ""

    @cached_property
    def _material(self) -> str:
        """The fields as a prompt shows them. A run needs them for the key, and for the request."""
        return fenced(self.fields)


@dataclass(frozen=True)
class Answer:
    """What a `Judge` returns.

    Attributes:
        value: An instance of the question's `schema`.
        usage: The requests, tokens and money that the answer took.
        probability: The chance that the generation is acceptable, if the judge knows it.
        calibrated: Whether that chance was calibrated on labelled rows.
        claims: The generation's claims, if the judge checked them one by one.
        not_judged: A short name for each part of the text that the judge did not read.
    """

    value: Any
    usage: Usage = field(default_factory=Usage)
    probability: float | None = None
    calibrated: bool | None = None
    claims: tuple[Claim, ...] | None = None
    not_judged: tuple[str, ...] = ()


@runtime_checkable
class Judge(Protocol):
    """Anything that answers questions. It raises a `JudgeError` when it cannot.

    `ask` may be `async def`; a plain one runs in a thread. Logs tell judges apart by their
    `fingerprint` attribute if they have one, else by `name`. A judge that sends text to no other
    process can say so with `in_process = True`.
    """

    @property
    def name(self) -> str: ...

    def ask(self, question: Question) -> Answer | Awaitable[Answer]: ...

"""What a run does to each row: it has an answer generated, or it grades one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from judgekit.core.evaluator import Evaluator, is_built_in
from judgekit.core.loop import call
from judgekit.core.question import Answer
from judgekit.core.rounds import Asked, Caller, Rounds
from judgekit.core.sample import Sample
from judgekit.evaluators.function import Function
from judgekit.evaluators.group import Group
from judgekit.evaluators.llm import LLMEvaluator
from judgekit.evaluators.personal_data import FOUND, Found, personal_checks
from judgekit.models.batches import has_batches
from judgekit.models.driver import Driver
from judgekit.models.judge import ChatJudge, Writer
from judgekit.models.resolve import is_local
from judgekit.storage.info import EvaluatorInfo
from judgekit.storage.store import Json
from judgekit.testing import ScriptedJudge


@dataclass(frozen=True)
class UsersCode:
    """Calls a user's function. A log reuses its results while its `version` and `settings` stay."""

    name: str
    version: str | int | None
    settings: Any = None

    async def ask(self, function: Callable[[], Any]) -> Answer:
        return Answer(await call(function))


class Step(ABC):
    """Work that a run does for each row. Like an evaluator, it only says what to ask of whom.

    Attributes:
        name: Its name in a forecast.
        label: The name that tells it from the run's other steps.
        asks: The judges and models that it is known to ask.
        functions: The user's functions that it is known to call.
        code: The `code_hash` of its evaluator, if it has one.
        kind: By this the migrations know a step whose results earlier releases logged.
    """

    name: str
    label: str
    asks: Sequence[Asked] = ()
    functions: Sequence[UsersCode] = ()
    code: str | None = None
    kind = ""

    @property
    def fingerprint(self) -> str:
        """The log files its results under this."""
        return self.label

    @abstractmethod
    def rounds(self, given: Any) -> Rounds[Any]:
        """Work on one row. Returns what the log keeps under `verdict`."""


class Grade(Step):
    """Has an evaluator judge a sample."""

    kind = "grading"

    def __init__(self, evaluator: Evaluator[Any], info: EvaluatorInfo, code: str | None) -> None:
        self.evaluator, self.name, self._info = evaluator, evaluator.name, info
        self.asks, self.code = tuple(judges_of(evaluator)), code
        versions: dict[str, list[str | int | None]] = {}
        for leaf in leaves([evaluator]):
            if isinstance(leaf, Function):  # two members of a group may have one name
                versions.setdefault(leaf.name, []).append(leaf.version)
        self.functions = [
            UsersCode(name, None if None in found else found[0], found)
            for name, found in versions.items()
        ]

    @property
    def label(self) -> str:  # type: ignore[override]
        return self._info.name

    @property
    def fingerprint(self) -> str:
        return self._info.fingerprint

    def rounds(self, given: Json) -> Rounds[Json]:
        if FOUND in given:
            found = {FOUND: Found((given := dict(given)).pop(FOUND))}
            if any(personal_checks(self.evaluator)):
                given["metadata"] = given["metadata"] | found
        sample = Sample(**given)
        self.evaluator.check_sample(sample)
        verdict = yield from self.evaluator.rounds(sample)
        entry: Json = verdict.model_dump(mode="json")
        return entry


def leaves(evaluators: Sequence[Evaluator[Any]]) -> Iterator[Evaluator[Any]]:
    """The evaluators, with each group replaced by its members."""
    for evaluator in evaluators:
        yield from leaves(evaluator.members) if isinstance(evaluator, Group) else [evaluator]


def judges_of(evaluator: Evaluator[Any]) -> Iterator[Asked]:
    """Every judge that `evaluator` is known to ask."""
    for leaf in leaves([evaluator]):
        if isinstance(leaf, LLMEvaluator):
            yield leaf.judge
        elif is_built_in(type(leaf)):
            yield from getattr(leaf, "judges", ())


def chat_model_of(asked: Asked) -> Driver | None:
    """The chat model behind a judge or a writer, if there is one."""
    return asked.model if isinstance(asked, ChatJudge | Writer) else None


def is_batched(asked: Asked) -> bool:
    """Whether the batch engine puts the requests to `asked` into a provider's batches."""
    model = chat_model_of(asked)
    return model is not None and has_batches(model)


def is_users_judge(asked: Asked) -> bool:
    """Whether `asked` is a `Judge` that the user wrote. It may call a paid service."""
    return not is_built_in(type(asked))


def is_free(asked: Asked) -> bool:
    """Whether `asked` is an embedded or a scripted judge, which sends no request."""
    return type(asked) is ScriptedJudge or (is_built_in(type(asked)) and is_local(asked.name))


def remote_names(steps: Iterable[Step]) -> set[str]:
    """The names of those whom the steps ask and who may send requests."""
    return {asked.name for step in steps for asked in step.asks if not is_free(asked)}


def is_function(asked: Asked) -> bool:
    """Whether `asked` calls the user's own code."""
    return isinstance(asked, Caller | UsersCode)

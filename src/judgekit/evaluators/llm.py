"""An evaluator that asks a model: the base of users' own, and of the built-in ones."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from numbers import Real
from typing import TYPE_CHECKING, Any, Generic, cast

from pydantic import BaseModel, ConfigDict, SerializeAsAny, model_validator
from typing_extensions import TypeVar

from judgekit.core.errors import InputError, JudgeInvalidReply
from judgekit.core.evaluator import PASS_ABOVE, Evaluator, is_built_in
from judgekit.core.outline import Outline
from judgekit.core.question import Answer, Judge, Probe, Question
from judgekit.core.rounds import Ask, Rounds, answers
from judgekit.core.sample import Sample
from judgekit.core.verdict import Verdict
from judgekit.evaluators.fields import Fields, shown
from judgekit.evaluators.resolve import Model, resolve_judge

R = TypeVar("R", bound=BaseModel)

#: Qualities are compared to this many places, so that a rounding error cannot change a verdict.
PLACES = 9


class StoredResult(BaseModel):
    """A result that was read from JSON, where the class that it had is not known."""

    model_config = ConfigDict(frozen=True, extra="allow")


class LLMVerdict(Verdict, Generic[R]):
    """The verdict of your own `LLMEvaluator`.

    Attributes:
        result: The judge's reply, as an instance of your `response_model`. In a verdict that was
            read from a log or a report, it is a plain object with the same fields.
    """

    result: SerializeAsAny[R]

    def outline(self) -> Outline:
        outline, result = super().outline(), self.result.model_dump(mode="json")
        facts = {f"result.{k}": v for k, v in result.items() if v != self.reasoning}
        return replace(outline, facts={**facts, **outline.facts})

    @model_validator(mode="before")
    @classmethod
    def _without_its_class(cls, data: Any) -> Any:
        if cls is LLMVerdict and isinstance(data, dict) and isinstance(data.get("result"), dict):
            return data | {"result": StoredResult.model_validate(data["result"])}
        return data


V = TypeVar("V", bound=Verdict, default=LLMVerdict[R])


class LLMEvaluator(Evaluator[V], Generic[R, V]):
    """Subclass this to judge with your own prompt and your own result class, on any scale.

    Set `instructions` and `response_model`, and write `quality`.

    Attributes:
        instructions: The prompt. It is sent as written, with no templating, and the sample
            follows it as data.
        response_model: The Pydantic class that the judge fills in. Its `explanation` or
            `reasoning` field becomes the verdict's `reasoning`. Prefer `explanation`, and put it
            first, so that the judge gives its reasons before it decides.
        shows: What the judge sees beside the conversation, the query and the generation: fields
            of the sample, such as `"context"`, or keys of its `metadata`.
        pass_above: A sample passes when its quality is above this.

    Args:
        model: Who judges: a name such as `"openai/NAME"`, a `ChatModel`, an instructor client or
            a `Judge`. By default the environment decides.
        name: The name in verdicts and reports. By default it is the class's name in lower case.
        pass_above: Replaces the class's `pass_above`.
        version: Your own label for the class's code. See `Evaluator`.

    Raises:
        InputError: The class lacks one of its three parts, or a setting cannot be used.

    Example:
        ```python
        class Review(BaseModel):
            explanation: str
            score: int = Field(ge=1, le=10)

        class Completeness(LLMEvaluator[Review]):
            instructions = "Rate from 1 to 10 how completely the generation answers the query."
            response_model = Review

            def quality(self, result: Review) -> float:
                return (result.score - 1) / 9

        Completeness(model="openai/gpt-6-luna").evaluate(query="...", generation="...").result.score
        ```
    """

    instructions: str
    response_model: type[R]
    shows: Sequence[str] = ()
    pass_above: float = PASS_ABOVE

    #: Added to the instructions only for a sample that has a conversation.
    _about_conversation = (
        "The conversation blocks hold the rest of the chat, in order and one message each, with "
        "the assistant's tool calls and their results. The query is the user's latest message, "
        "and the generation is the assistant's reply to it, or its tool call if it has not replied "
        "yet. Read the conversation to understand them, and judge only the generation."
    )

    def __init__(
        self,
        *,
        model: Model | None = None,
        name: str | None = None,
        pass_above: float | None = None,
        version: str | int | None = None,
    ) -> None:
        self.name = name or getattr(self, "name", None) or type(self).__name__.lower()
        self._judge = None if model is None else resolve_judge(model)
        if pass_above is not None:
            self.pass_above = pass_above
        if version is not None:
            self.version = version
        self._check_class()
        self._check_shows()

    if not TYPE_CHECKING:  # or type checkers would accept an assignment to any name

        def __setattr__(self, name, value):
            super().__setattr__(name, value)
            if name == "shows":
                self._check_shows()

    def quality(self, result: R) -> float:
        """Say how good the generation is.

        Args:
            result: The judge's reply.

        Returns:
            A number from 0 (worst) to 1 (best).
        """
        raise NotImplementedError

    @property
    def judge(self) -> Judge:
        """The judge. With no `model`, it is chosen from the environment at the first use."""
        if self._judge is None:
            self._judge = resolve_judge(None)
        return self._judge

    @property
    def judge_name(self) -> str | None:
        """The judge's name. With no `model`, it is `None` until the first use."""
        return None if self._judge is None else self._judge.name

    @property
    def is_custom(self) -> bool:
        """Whether the user wrote its prompt and result class, so that no `Probe` describes it."""
        return next(filter(is_built_in, type(self).__mro__)) is LLMEvaluator

    @property
    def in_process(self) -> bool:
        return getattr(self.judge, "in_process", False)

    def _decide(self, sample: Sample) -> Rounds[V]:
        replies = yield from answers([Ask(self.judge, q) for q in self.questions(sample)])
        return self._verdict(sample, replies)

    def questions(self, sample: Sample) -> Sequence[Question]:
        """What the judge is asked about `sample`, all at the same time."""
        probe = Probe("custom", self.instructions, {})
        return [self._question(self.instructions, shown(sample, *self.shows), probe)]

    def check_sample(self, sample: Sample) -> None:
        super().check_sample(sample)
        for key in self.shows:
            if key not in Sample.model_fields and key not in sample.metadata:
                raise InputError(
                    f"{self.name} shows its judge {key!r}, and this sample's metadata has only: "
                    + (", ".join(sample.metadata) or "nothing")
                )

    def identity(self) -> dict[str, Any]:
        # It includes the questions for two fixed samples, so a log notices a reworded prompt.
        samples = [
            Sample(generation="g", query="q", reference="r", context=context)
            for context in ("c", None)
        ]
        questions = [question for sample in samples for question in self.questions(sample)]
        settings = super().identity() | self._given("needs") | self._settings()
        if self.reads_metadata:  # those samples have no metadata
            settings["shows"] = self.shows
        if self.version is None and not is_built_in(type(self).quality):
            settings["quality"] = self._users_code()
        return dict(sorted(settings.items())) | {"judge": self.judge, "questions": questions}

    def criterion_key(self) -> Hashable:
        return type(self), self.instructions, tuple(self.shows), self.pass_above

    def passes(self, quality: float) -> bool:
        return round(quality, PLACES) > round(self.pass_above, PLACES)

    def _check_class(self) -> None:
        kind = type(self).__name__
        instructions, schema = getattr(self, "instructions", ""), getattr(self, "response_model", 0)
        if not isinstance(instructions, str) or not instructions.strip():
            raise InputError(
                f"{kind} needs `instructions`: the prompt for the judge, as text. Set it on the "
                "class, or before you call super().__init__()"
            )
        if not (isinstance(schema, type) and issubclass(schema, BaseModel)):
            raise InputError(f"{kind} needs a `response_model`: a Pydantic class for the reply")
        if type(self).quality is LLMEvaluator.quality:
            raise InputError(f"{kind} needs a method `quality(self, result)` that returns 0 to 1")
        if not set(self.needs) <= Sample.model_fields.keys():
            raise InputError(
                f"{kind}: `needs` must be a set of a sample's fields, such as "
                'frozenset({"context"}). Name a metadata key in `shows`'
            )
        if not 0 <= self.pass_above <= 1:
            raise InputError(f"{kind}: pass_above is a quality from 0 to 1, not {self.pass_above}")

    def _check_shows(self) -> None:
        """Check `shows`, and tell logs which parts of a sample can change the verdict."""
        if isinstance(self.shows, str):
            kind = type(self).__name__
            raise InputError(f"{kind}: `shows` must be a tuple, such as ({self.shows!r},)")
        self.reads_metadata = any(key not in _TEXT_FIELDS for key in self.shows)
        self.reads_messages |= any(key in ("messages", "expected_tools") for key in self.shows)

    def _settings(self) -> dict[str, Any]:
        """What can change a verdict without changing the questions."""
        return {"pass_above": self.pass_above, "shows": self.shows}

    def _users_code(self) -> list[dict[str, Any]]:
        """The methods and constants of the user's classes, any of which `quality` may use."""
        return [
            {k: v for k, v in vars(kind).items() if not k.startswith(("__", "_abc"))}
            for kind in type(self).__mro__
            if issubclass(kind, LLMEvaluator) and not is_built_in(kind)
        ]

    def _question(self, instructions: str, fields: Fields, probe: Probe, **more: Any) -> Question:
        if "conversation" in fields and self._judges_a_reply():
            instructions += f"\n\n{self._about_conversation}"
        return Question(instructions, fields, self.response_model, probe, **more)

    def _judges_a_reply(self) -> bool:
        return self.needs_generation and not self.judges_whole_conversation

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> V:
        result = replies[0].value
        reasoning = getattr(result, "explanation", None) or getattr(result, "reasoning", None)
        fields = self._common(self._quality(replies[0]), replies)
        verdict: Verdict = LLMVerdict(**fields, result=result, reasoning=str(reasoning or result))
        return cast(V, verdict)

    def _quality(self, reply: Answer) -> float:
        """The `quality` of a reply. An invalid one is an error that has the reply's usage."""
        try:
            quality: Any = self.quality(reply.value)
        except Exception as error:
            problem = f"raised {type(error).__name__}: {error}"
        else:
            if isinstance(quality, Real) and 0 <= float(quality) <= 1:
                return float(quality)
            problem = f"must return a number from 0 to 1, not {quality!r}"
        invalid = JudgeInvalidReply(
            f"{type(self).__name__}.quality {problem}", reply=reply.value.model_dump_json()
        )
        invalid.usage = reply.usage
        raise invalid

    def _common(self, quality: float, replies: Sequence[Answer] = ()) -> dict[str, Any]:
        """The fields that every verdict has, except `reasoning`."""
        fields = {"evaluator": self.name, "quality": quality, "passed": self.passes(quality)}
        if not replies:
            return fields
        return fields | {
            "model": self.judge.name,
            "usage": sum((r.usage for r in replies[1:]), replies[0].usage),
            "probability": replies[0].probability if len(replies) == 1 else None,
            "calibrated": replies[0].calibrated,
            "not_judged": tuple(part for reply in replies for part in reply.not_judged),
        }


_TEXT_FIELDS = "query", "generation", "context", "reference", "messages", "expected_tools"

"""An evaluator that asks a model: the base of users' own, and of the built-in ones."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from numbers import Real
from typing import Any, Generic, cast

from pydantic import BaseModel, ConfigDict, SerializeAsAny, model_validator
from typing_extensions import TypeVar

from judgekit.core.errors import InputError, JudgeInvalidReply
from judgekit.core.evaluator import PASS_ABOVE, Evaluator, built_in_class, settings_of
from judgekit.core.outline import Outline
from judgekit.core.question import Answer, Judge, Probe, Question
from judgekit.core.rounds import Ask, Rounds, answers
from judgekit.core.sample import Sample
from judgekit.core.settings import check_range, with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.fields import Fields, shown
from judgekit.evaluators.resolve import Model, resolve_judge
from judgekit.evaluators.results import as_declared, without_defaults

R = TypeVar("R", bound=BaseModel)

#: Qualities are compared to this many places, so that a rounding error cannot change a verdict.
PLACES = 9
BLANK = "The generation is blank."
_TEXT_FIELDS = "query", "generation", "context", "reference", "messages", "expected_tools"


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
W = TypeVar("W", bound=Verdict)


class _Prompt:
    """The prompt that the settings make. Unlike a property, it gives way to an assignment."""

    def __get__(self, evaluator: "LLMEvaluator[Any, Any] | None", kind: type) -> str:
        return "" if evaluator is None else evaluator._prompt()


@with_settings
class LLMEvaluator(Evaluator[V], Generic[R, V]):
    """Subclass this to judge with your own prompt and your own result class, on any scale.

    Set `instructions` and `response_model`, and write `quality`.

    Attributes:
        instructions: The prompt. It is sent as written, with no templating, and the sample
            follows it as data.
        response_model: The Pydantic class that the judge fills in. Its `explanation` or
            `reasoning` field becomes the verdict's `reasoning`. Prefer `explanation`, and put it
            first, so that the judge gives its reasons before it decides. The judge must give every
            field, even one that has a default.
        shows: What the judge sees beside the conversation, the query and the generation: fields
            of the sample, such as `"context"`, or keys of its `metadata`.
        pass_above: A sample passes when its quality is above this.

    Args:
        model: Who judges: a name such as `"openai/NAME"`, a `ChatModel`, an instructor client or
            a `Judge`. By default the environment decides.
        name: The name in verdicts and reports. By default it is the class's name in lower case.
        pass_above: Replaces the class's `pass_above`.
        version: Your own label for the class. It changes no verdict.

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

    model: Model | None = field(default=None, compare=False)
    pass_above: float = PASS_ABOVE
    version: str | int | None = field(default=None, compare=False)

    instructions = cast(str, _Prompt())
    response_model: type[R] = field(init=False)
    shows: Sequence[str] = field(init=False, default=())

    ignores = tuple[str, ...](("passage_order",))

    #: Other fields that the judge may see in a shared request, without changing the question.
    _tolerates = frozenset[str]()
    #: Whether no system prompt could change the answer, so that a chat's first turn leaves it out.
    _ignores_system_prompt = False
    #: Added to the instructions only for a sample that has a conversation.
    _about_conversation = (
        "The conversation blocks hold the rest of the chat, in order and one message each, with "
        "the assistant's tool calls and their results. The query is the user's latest message, "
        "and the generation is the assistant's reply to it, or its tool call if it has not replied "
        "yet. Read the conversation to understand them, and judge only the generation."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        self._judge = None if self.model is None else resolve_judge(self.model)
        kind = type(self).__name__
        if isinstance(self.shows, str):
            raise InputError(f"{kind}: `shows` must be a tuple, such as ({self.shows!r},)")
        if not set(self.needs) <= Sample.model_fields.keys():
            raise InputError(
                f"{kind}: `needs` must be a set of a sample's fields, such as "
                'frozenset({"context"}). Name a metadata key in `shows`'
            )
        check_range("pass_above", self.pass_above)
        if self.pass_above != PASS_ABOVE and "pass_above" not in settings_of(self):
            warnings.warn(f"{kind} sets `pass_above`, which it does not use.", stacklevel=2)
        if self.is_custom:
            self._check_parts()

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
        return built_in_class(self) is LLMEvaluator

    @property
    def in_process(self) -> bool:
        return getattr(self.judge, "in_process", False)

    @property
    def reads_metadata(self) -> bool:
        return any(key not in _TEXT_FIELDS for key in self.shows)

    @property
    def reads_messages(self) -> bool:
        if not self._ignores_system_prompt or {"messages", "expected_tools"} & {*self.shows}:
            return True
        return self._is_reworded() or self._probe().task is None

    def questions(self, sample: Sample) -> Sequence[Question]:
        """What the judge is asked about `sample`, all at the same time."""
        return [self._question(self.instructions, self._shown(sample), self._probe())]

    def check_sample(self, sample: Sample) -> None:
        super().check_sample(sample)
        for key in self.shows:
            if key not in Sample.model_fields and key not in sample.metadata:
                raise InputError(
                    f"{self.name} shows its judge {key!r}, and this sample's metadata has only: "
                    + (", ".join(sample.metadata) or "nothing")
                )

    def passes(self, quality: float) -> bool:
        return round(quality, PLACES) > round(self.pass_above, PLACES)

    # A built-in evaluator writes these four methods, and `quality`.

    def _prompt(self) -> str:
        """The prompt, unless the user replaces it."""
        return ""

    def _probe(self) -> Probe:
        """The same question for a judge that reads no prompt."""
        return Probe("custom", self.instructions, {})

    def _verdict_unasked(self, sample: Sample) -> V | None:
        """The verdict on a sample that needs no request, such as a blank one."""
        return None

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> V:
        """The verdict, from the replies to `questions`."""
        result = as_declared(replies[0].value)
        reasoning = getattr(result, "explanation", None) or getattr(result, "reasoning", None)
        replies = [replace(replies[0], value=result)]
        fields = {"result": result, "reasoning": str(reasoning or result)}
        return cast(V, self._build(LLMVerdict, replies, **fields))

    def _decide(self, sample: Sample) -> Rounds[V]:
        if (verdict := self._verdict_unasked(sample)) is not None:
            return verdict
        replies = yield from answers([Ask(self.judge, q) for q in self.questions(sample)])
        return self._verdict(sample, replies)

    def _check_parts(self) -> None:
        kind, schema = type(self).__name__, getattr(self, "response_model", None)
        if not isinstance(self.instructions, str) or not self.instructions.strip():
            raise InputError(
                f"{kind} needs `instructions`: the prompt for the judge, as text. Set it on the "
                "class, or before you call super().__init__()"
            )
        if not (isinstance(schema, type) and issubclass(schema, BaseModel)):
            raise InputError(f"{kind} needs a `response_model`: a Pydantic class for the reply")
        if type(self).quality is LLMEvaluator.quality:
            raise InputError(f"{kind} needs a method `quality(self, result)` that returns 0 to 1")

    def _is_reworded(self) -> bool:
        is_set = "instructions" in vars(self) or bool(type(self).instructions)
        return is_set and not self.is_custom and self.instructions != self._prompt()

    def _shown(self, sample: Sample, *more: str, with_reply: bool = True) -> Fields:
        with_system = bool(sample.messages) and self.reads_messages
        return shown(sample, *self.shows, *more, with_reply=with_reply, with_system=with_system)

    def _question(self, instructions: str, fields: Fields, probe: Probe) -> Question:
        judges_a_reply = self.needs_generation and not self.judges_whole_conversation
        if "conversation" in fields and judges_a_reply:
            instructions += f"\n\n{self._about_conversation}"
        schema = without_defaults(self.response_model) if self.is_custom else self.response_model
        tolerates = self._tolerates
        if self._is_reworded():
            probe, tolerates = replace(probe, reworded=True), frozenset()
        return Question(instructions, fields, schema, probe, tolerates, name=self.name)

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

    def _build(self, kind: type[W], replies: Sequence[Answer] = (), **own: Any) -> W:
        """A verdict with the fields in `own`. With no replies, it is by default a blank's fail."""
        fields: dict[str, Any] = {"evaluator": self.name, "quality": 0, "reasoning": BLANK}
        if replies:
            first, *others = replies
            fields |= {
                "quality": own["quality"] if "quality" in own else self._quality(first),
                "reasoning": getattr(first.value, "explanation", ""),
                "model": self.judge.name,
                "usage": sum((reply.usage for reply in others), first.usage),
                "probability": None if others else first.probability,
                "calibrated": first.calibrated,
                "not_judged": tuple(part for reply in replies for part in reply.not_judged),
            }
        fields |= own
        return kind(**{"passed": self.passes(fields["quality"]), **fields})


def listed(items: Mapping[str, str]) -> str:
    """Levels or choices, one a line."""
    return "\n".join(f"{key}: {text}" for key, text in items.items())

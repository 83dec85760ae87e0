"""The base of every evaluator."""

from collections.abc import Callable
from dataclasses import field
from dataclasses import fields as dataclass_fields
from typing import Any, Generic, TypeVar, Unpack

from pydantic import ValidationInfo

from judgekit.core.errors import InputError
from judgekit.core.loop import run_sync
from judgekit.core.rounds import MOST_AT_ONCE, Rounds, drive
from judgekit.core.sample import (
    NO_GENERATION,
    Sample,
    SampleFields,
    has_generation,
    make_sample,
    require_answer,
)
from judgekit.core.settings import BY_CLASS, with_settings
from judgekit.core.text import Texts, filled
from judgekit.core.validator import make_validator
from judgekit.core.verdict import Verdict

V_co = TypeVar("V_co", bound=Verdict, covariant=True)

PASS_ABOVE = 0.5


@with_settings
class Evaluator(Generic[V_co]):
    """Judges one sample at a time. To write your own, subclass `LLMEvaluator` or use `Function`.

    An evaluator keeps no results, so one instance can serve many threads and tasks.

    Attributes:
        name: Its name in verdicts and reports.
        needs: The fields that a sample must have, as well as `generation`.
        needs_whole_reply: Whether the start of a good reply could fail. If so, a guard refuses to
            use the evaluator on a stream.
    """

    name: str = field(default=BY_CLASS, compare=False)
    version: str | int | None = field(default=None, init=False)

    # What has no annotation is no setting.
    needs = frozenset[str]()
    needs_whole_reply = False
    #: Whether a sample must have a generation at all.
    needs_generation = True
    #: Whether it judges all the turns at once, and not one reply.
    judges_whole_conversation = False
    #: Whether what it rejects must go nowhere: to no other check, prompt, message or event.
    finds_secrets = False
    #: The faults that `audit` plants for it, and the changes that must not move its verdict.
    catches = tuple[str, ...]()
    ignores = tuple[str, ...]()

    def __post_init__(self) -> None:
        self.name = self.name or type(self).__name__.lower()

    def evaluate(self, sample: Sample | None = None, /, **fields: Unpack[SampleFields]) -> V_co:
        """Judge one sample.

        Args:
            sample: What to judge.
            **fields: The keywords of `Sample`, in place of `sample`.

        Returns:
            The verdict, which is a pass or a fail.

        Raises:
            InputError: The sample lacks something. No request was sent.
            JudgeError: The judge gave no verdict.
        """
        return run_sync(drive(self.rounds(self._accept(sample, fields)), at_once=MOST_AT_ONCE))

    async def aevaluate(
        self, sample: Sample | None = None, /, **fields: Unpack[SampleFields]
    ) -> V_co:
        """The async form of `evaluate`, with the same arguments, result and errors."""
        return await drive(self.rounds(self._accept(sample, fields)), at_once=MOST_AT_ONCE)

    def validator(
        self,
        *,
        query: str | None = None,
        context: Texts | None = None,
        reference: Texts | None = None,
        query_field: str | None = None,
        context_field: str | None = None,
        reference_field: str | None = None,
    ) -> Callable[[Any, ValidationInfo], Any]:
        """Make a function for Pydantic's `AfterValidator`, which raises `ValueError` on a fail.

        An input that is not given here comes from the surrounding `judging` or `generate` call.

        Args:
            query: The query for every value.
            context: The context for every value.
            reference: The reference for every value.
            query_field: The name of an earlier field of the same model that holds the query.
            context_field: The same for the context.
            reference_field: The same for the reference.

        Returns:
            The validator. It returns the text that it judged, so without any `<think>` block.
        """
        return make_validator(
            self,
            fixed={"query": query, "context": context, "reference": reference},
            siblings={"query": query_field, "context": context_field, "reference": reference_field},
        )

    def __repr__(self) -> str:
        kind, settings = type(self), settings_of(self).items()
        changed = (f"{k}={v!r}" for k, v in settings if v != getattr(kind, k, None))
        return f"{kind.__name__}({', '.join(changed)})"

    # The rest is how judgekit's own packages use an evaluator.

    @property
    def reads_metadata(self) -> bool:
        """Whether a sample's `metadata` can change the verdict."""
        return True

    @property
    def reads_messages(self) -> bool:
        """The same for the system prompt of a one-turn chat, and for `expected_tools`."""
        return False

    @property
    def in_process(self) -> bool:
        """Whether it is code, the user's function or an embedded judge, and so sends no request."""
        return True

    def rounds(self, sample: Sample) -> Rounds[V_co]:
        """Yield rounds of questions, receive their outcomes, and return the verdict."""
        if self.needs_generation:
            require_answer(sample)
        verdict = yield from self._decide(sample)
        unread = (kind for message in sample.messages or () for kind in message.not_judged)
        if not (not_judged := tuple(dict.fromkeys((*unread, *verdict.not_judged)))):
            return verdict
        note = f" Not judged: {', '.join(not_judged)}."
        reasoning = verdict.reasoning + ("" if note in verdict.reasoning else note)
        return verdict.model_copy(update={"not_judged": not_judged, "reasoning": reasoning})

    def _decide(self, sample: Sample) -> Rounds[V_co]:
        """The evaluator's own work in `rounds`."""
        raise NotImplementedError

    def check_sample(self, sample: Sample) -> None:
        """Raise `InputError` if `sample` lacks something. An empty context counts as given."""
        if self.needs_generation and not has_generation(sample):
            raise InputError(NO_GENERATION)
        for name in sorted(self.needs):
            value = getattr(sample, name)
            if value is None or (name in ("query", "reference") and not filled(value)):
                wanted = f"`{name}`" if name.endswith("s") else f"a `{name}`"
                raise InputError(f"{self.name} needs {wanted}, and this sample has none")

    def assumes_knowledge(self, sample: Sample) -> bool:
        """Whether `sample` would be judged against common knowledge only for lack of a context."""
        return False

    def passes(self, quality: float) -> bool:
        """Whether `quality`, perhaps a jury's average, is good enough."""
        return quality > PASS_ABOVE

    def _accept(self, sample: Sample | None, fields: SampleFields) -> Sample:
        if sample is None:
            sample = make_sample(fields, need_generation=False)
        elif fields or not isinstance(sample, Sample):
            raise TypeError("pass one Sample, or keywords such as query=... and generation=...")
        self.check_sample(sample)
        return sample


def settings_of(evaluator: Evaluator[Any]) -> dict[str, Any]:
    """The value of each keyword of the constructor, but for `model`, which may hold a key."""
    names = (each.name for each in dataclass_fields(evaluator) if each.init)
    return {name: getattr(evaluator, name) for name in names if name != "model"}


def is_built_in(code: Any) -> bool:
    """Whether a class or a function is judgekit's own."""
    return str(getattr(code, "__module__", "")).partition(".")[0] == "judgekit"


def built_in_class(evaluator: Evaluator[Any]) -> Any:
    """The evaluator's class or, for a user's subclass, the one of ours that it extends."""
    return next(filter(is_built_in, type(evaluator).__mro__))

"""The base of every evaluator."""

import inspect
from abc import ABC
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar, Unpack

from pydantic import ValidationInfo

from judgekit.core.errors import InputError
from judgekit.core.loop import run_sync
from judgekit.core.rounds import Rounds, drive
from judgekit.core.sample import NO_GENERATION, Sample, SampleFields, has_generation, make_sample
from judgekit.core.text import Texts, filled
from judgekit.core.validator import make_validator
from judgekit.core.verdict import Verdict

V_co = TypeVar("V_co", bound=Verdict, covariant=True)

PASS_ABOVE = 0.5


class Evaluator(ABC, Generic[V_co]):
    """Judges one sample at a time. To write your own, subclass `LLMEvaluator` or use `Function`.

    An evaluator keeps no results, so one instance can serve many threads and tasks.

    Attributes:
        name: Its name in verdicts and reports.
        needs: The fields that a sample must have, as well as `generation`.
        version: Your own label for the evaluator's code. If it is set, a log compares this label
            to tell whether the code has changed. If not, it compares the code itself.
        needs_whole_reply: Whether the start of a good reply could fail. If so, a guard refuses to
            use the evaluator on a stream.
    """

    name: str
    needs: frozenset[str] = frozenset()
    version: str | int | None = None
    needs_whole_reply = False

    #: Whether a sample must have a generation at all.
    needs_generation = True
    #: Whether `metadata` can change the verdict. If not, a log reuses verdicts after it changes.
    reads_metadata = True
    #: The same for the system prompt of a one-turn chat, and for `expected_tools`.
    reads_messages = False
    #: Whether it judges all the turns at once, and not one reply.
    judges_whole_conversation = False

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
        return run_sync(drive(self.rounds(self._accept(sample, fields))))

    async def aevaluate(
        self, sample: Sample | None = None, /, **fields: Unpack[SampleFields]
    ) -> V_co:
        """The async form of `evaluate`, with the same arguments, result and errors."""
        return await drive(self.rounds(self._accept(sample, fields)))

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
        return f"{type(self).__name__}(name={self.name!r})"

    # The rest is how judgekit's own packages use an evaluator.

    @property
    def in_process(self) -> bool:
        """Whether it is code, the user's function or an embedded judge, and so sends no request."""
        return True

    def rounds(self, sample: Sample) -> Rounds[V_co]:
        """Yield rounds of questions, receive their outcomes, and return the verdict."""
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
        for field in sorted(self.needs):
            value = getattr(sample, field)
            if value is None or (field in ("query", "reference") and not filled(value)):
                wanted = f"`{field}`" if field.endswith("s") else f"a `{field}`"
                raise InputError(f"{self.name} needs {wanted}, and this sample has none")

    def assumes_knowledge(self, sample: Sample) -> bool:
        """Whether `sample` would be judged against common knowledge only for lack of a context."""
        return False

    def identity(self) -> dict[str, Any]:
        """All that can change a verdict. Logs compare it to decide what must be judged again.

        The keys and their order are part of the stored formats. A new setting joins them only
        when it differs from its default, so that nobody pays again for an unchanged prompt.
        """
        return {"name": self.name, **self._users_attributes()}

    def criterion_key(self) -> Hashable:
        """A key that is equal for evaluators with the same criterion and the same threshold."""
        return type(self)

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

    def _given(self, *names: str) -> dict[str, Any]:
        """Those of the attributes that are set on this instance, not only on its class."""
        return {name: vars(self)[name] for name in names if name in vars(self)}

    def _users_attributes(self) -> dict[str, Any]:
        """The `version` or, without one, the attributes that a user's subclass has added."""
        if self.version is not None:
            return {"version": self.version}
        if is_built_in(type(self)):
            return {}
        ours = [kind for kind in type(self).__mro__ if is_built_in(kind)]
        declared = {name for kind in ours for name in (*vars(kind), *inspect.get_annotations(kind))}
        return {k: v for k, v in vars(self).items() if k[0] != "_" and k not in declared}


def is_built_in(code: Any) -> bool:
    """Whether a class or a function is judgekit's own."""
    return str(getattr(code, "__module__", "")).partition(".")[0] == "judgekit"

"""The base of every evaluator."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar, Unpack

from pydantic import ValidationInfo

from judgekit.core.errors import InputError
from judgekit.core.loop import run_sync
from judgekit.core.rounds import Rounds, drive
from judgekit.core.sample import Sample, SampleFields, Texts, filled, make_sample
from judgekit.core.validator import make_validator
from judgekit.core.verdict import Verdict

V_co = TypeVar("V_co", bound=Verdict, covariant=True)


class Evaluator(ABC, Generic[V_co]):
    """Knows what to ask and how to read the answers. It does no I/O and keeps no results."""

    name: str
    #: The fields of a sample that must be given, beside `generation`.
    needs: frozenset[str] = frozenset()
    #: Whether `metadata` can change the verdict; if not, a log's verdicts outlive a change to it.
    _reads_metadata = True

    @abstractmethod
    def rounds(self, sample: Sample) -> Rounds[V_co]:
        """Yield rounds of questions, receive their outcomes, and return the verdict."""

    def evaluate(self, sample: Sample | None = None, /, **fields: Unpack[SampleFields]) -> V_co:
        """Judge a `Sample`, or the same keywords. Raises `JudgeError` if there is no verdict."""
        return run_sync(drive(self.rounds(self._accept(sample, fields))))

    async def aevaluate(
        self, sample: Sample | None = None, /, **fields: Unpack[SampleFields]
    ) -> V_co:
        """`evaluate`, awaited."""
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
        """A function for Pydantic's `AfterValidator`, which raises `ValueError` on a fail.

        Each input is fixed here, or read from the sibling field that `*_field` names, or else
        taken from the surrounding `judging(...)` or `generate(...)`.
        """
        return make_validator(
            self,
            fixed={"query": query, "context": context, "reference": reference},
            siblings={"query": query_field, "context": context_field, "reference": reference_field},
        )

    def __repr__(self) -> str:
        return f"{type(self).__name__}(name={self.name!r})"

    def _accept(self, sample: Sample | None, fields: SampleFields) -> Sample:
        if sample is None:
            sample = make_sample(fields)
        elif fields or not isinstance(sample, Sample):
            raise TypeError("pass one Sample, or keywords such as query=... and generation=...")
        self._check(sample)
        return sample

    def _check(self, sample: Sample) -> None:
        """Raise `InputError` if `sample` lacks something. An empty context counts as given."""
        for field in sorted(self.needs):
            value = getattr(sample, field)
            if value is None or (field != "context" and not filled(value)):
                raise InputError(f"{self.name} needs a `{field}`, and this sample has none")

    def _settings(self) -> dict[str, Any]:
        """All that can change a verdict. Logs compare it to decide what must be judged again."""
        return dict(vars(self))

    def _criterion(self) -> Hashable:
        """Equal for evaluators that ask about the same thing and pass at the same mark."""
        return type(self)

    def _passes(self, quality: float) -> bool:
        """Whether `quality`, perhaps a jury's average, is good enough."""
        return quality > 0.5

"""One call of a guarded function."""

import inspect
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from judgekit.core.errors import InputError, is_only_outage, is_outage, is_refusal
from judgekit.core.evaluator import Evaluator
from judgekit.core.sample import Sample, require_answer
from judgekit.core.validator import Check, sample_for
from judgekit.core.verdict import Verdict
from judgekit.live.attempts import Attempt, GenerationRejected
from judgekit.live.inputs import NAME_THE_QUERY, inputs_of_call, read_returned
from judgekit.live.review import Reviewer, ReviewOptions, attempt_of, usage_of
from judgekit.live.screening import input_checks_on, input_text

OnOutage = Literal["raise", "fallback", "allow"]

logger = logging.getLogger("judgekit")


class UseFallback(Exception):
    """There is no verdict, because of an outage or a refusal, and the fallback is to be given."""


@dataclass(frozen=True)
class GuardOptions:
    """What `guard` was given."""

    evaluators: Sequence[Evaluator[Verdict]]
    input_checks: Sequence[Evaluator[Verdict]]
    review: ReviewOptions
    fallback: object
    on_outage: OnOutage
    inputs: Mapping[str, Any]
    query_arg: str | None


class GuardedCall:
    """The arguments and the attempts of one call."""

    def __init__(
        self, options: GuardOptions, function: Callable[..., Any], bound: inspect.BoundArguments
    ) -> None:
        self.evaluators = options.evaluators
        self.reviewer = Reviewer(options.review)
        self.inputs = inputs_of_call(bound, options.inputs, options.query_arg)
        self._options, self._function, self._bound = options, function, bound
        blank = sample_for(self.inputs, "")
        if bound.signature.return_annotation in (str, "str"):  # so no Sample will bring inputs
            self._need_inputs(blank)

    def _need_inputs(self, sample: Sample) -> None:
        for evaluator in self.evaluators:
            if "query" in evaluator.needs and sample.query is None:
                raise InputError(f"{evaluator.name} needs a `query`. {NAME_THE_QUERY}")
            evaluator.check_sample(sample)

    @property
    def screens(self) -> bool:
        """Whether there are checks on the user's input."""
        return bool(self._options.input_checks)

    async def screen(self) -> None:
        """Return if the function may be called with the user's input. Raises as `enforce` does."""
        text = input_text(self.inputs)
        checks = input_checks_on(self._options.input_checks, self.inputs, text)
        self.enforce(await self.reviewer.screen(checks, text))

    def invoke(self) -> Any:
        """Call the function, with the reasons for the last rejection as its `feedback`."""
        if "feedback" in self._bound.signature.parameters:
            rejected, earlier = self.reviewer.rejected, self._bound.arguments.get("feedback")
            self._bound.arguments["feedback"] = rejected[-1].feedback if rejected else earlier
        return self._function(*self._bound.args, **self._bound.kwargs)

    async def judge(self, returned: object) -> object:
        """What to hand on for a whole reply. Raises as `enforce` does."""
        sample, reply = read_returned(returned, self.inputs)
        self._need_inputs(sample)
        results = await self.reviewer.judge([Check(e, sample) for e in self.evaluators])
        attempt = attempt_of(sample.generation, results, usage_of(results))
        await self.reviewer.report(attempt, results)
        self.enforce(attempt)
        require_answer(sample)  # also if no check reads the reply
        return reply

    def enforce(self, attempt: Attempt, *, streamed: bool = False) -> None:
        """Return if the text may be handed on.

        Two runs of a stream may be cut at different places. So a `streamed` text counts as one that
        was rejected if either of the two starts with the other.

        Raises:
            GenerationRejected: A check failed. That settles it, even if another had an error.
            UseFallback: The judge is down, and `on_outage` is `"fallback"`. Or it refused the
                text, and there is a fallback.
            JudgeError: A check gave no verdict, and `on_outage` does not cover the reason.
        """
        if attempt.feedback:
            self.reviewer.reject(attempt)
        if attempt.error is None:
            return
        if is_refusal(attempt.error) and self._options.fallback is not None:
            logger.warning("the fallback is used, as a judge refused the text: %s", attempt.error)
            raise UseFallback
        on_outage = self._options.on_outage
        covered = is_only_outage if on_outage == "allow" else is_outage
        if on_outage == "raise" or not covered(attempt.error):
            raise attempt.error
        logger.warning("the judge is down (on_outage=%r): %s", on_outage, attempt.error)
        if on_outage == "fallback":
            raise UseFallback
        if self.reviewer.rejected and any(check.finds_secrets for check in self.evaluators):
            raise GenerationRejected(self.reviewer.rejected)  # a redacted text cannot be compared
        for earlier in self.reviewer.rejected:
            shorter, longer = sorted((earlier.text, attempt.text), key=len)
            if longer.startswith(shorter) if streamed else longer == shorter:
                raise GenerationRejected(self.reviewer.rejected)

    def fallback(self, error: GenerationRejected | UseFallback) -> object:
        """The fallback. If there is none, `error` is raised."""
        if self._options.fallback is None:
            raise error
        return self._options.fallback

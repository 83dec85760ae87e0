"""Judging the attempts of one call within its time limit, and deciding whether to try again."""

import asyncio
import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from judgekit.core.errors import InputError, JudgeError, JudgeTimeout, gravest
from judgekit.core.loop import call
from judgekit.core.otel import emit
from judgekit.core.rounds import Ask, Outcome, ask_judge, drive, gather
from judgekit.core.usage import Usage
from judgekit.core.validator import Check, warn_if_ungrounded
from judgekit.core.verdict import Verdict
from judgekit.live.attempts import Attempt, GenerationRejected
from judgekit.models.together import asked_together

if TYPE_CHECKING:
    from tenacity import BaseRetrying

logger = logging.getLogger("judgekit")

#: An evaluator's name, and what it gave.
Result = tuple[str, Verdict | JudgeError]


@dataclass(frozen=True)
class ReviewOptions:
    """The keywords that `generate` and `guard` share."""

    attempts: "int | BaseRetrying"
    timeout: float | None
    together: bool
    on_attempt: Callable[[Attempt], object] | None

    def __post_init__(self) -> None:
        from tenacity import BaseRetrying

        attempts, timeout = self.attempts, self.timeout
        if not (isinstance(attempts, BaseRetrying) or (isinstance(attempts, int) and attempts > 0)):
            raise InputError(
                f"attempts must be 1 or more, or a tenacity.Retrying, not {attempts!r}"
            )
        if timeout is not None and not (isinstance(timeout, int | float) and timeout > 0):
            raise InputError(f"timeout must be a number of seconds above 0, not {timeout!r}")
        if self.on_attempt is not None and not callable(self.on_attempt):
            raise InputError(f"on_attempt must be a function, not {self.on_attempt!r}")


class Reviewer:
    """Judges the attempts of one call. It keeps the rejected ones, and the time that is left."""

    def __init__(self, options: ReviewOptions) -> None:
        self.rejected: list[Attempt] = []
        self._options = options
        self.restart_clock()

    def restart_clock(self) -> None:
        """Give the next checks the whole timeout."""
        self._time_left = self._options.timeout or math.inf

    async def judge(self, checks: Sequence[Check]) -> list[Result]:
        """Run all the checks at the same time."""
        for evaluator, sample in checks:
            evaluator.check_sample(sample)
            warn_if_ungrounded(evaluator, sample)
        rounds = gather([evaluator.rounds(sample) for evaluator, sample in checks])
        if self._options.together:
            rounds = asked_together(rounds)
        if self._options.timeout is None:
            results = await drive(rounds)
        else:
            clock = asyncio.get_running_loop().time
            deadline = clock() + self._time_left
            results = await drive(rounds, partial(self._ask_by, deadline))
            self._time_left = deadline - clock()
        return [(c.evaluator.name, result) for c, result in zip(checks, results, strict=True)]

    async def _ask_by(self, deadline: float, ask: Ask) -> Outcome:
        # Each question times out by itself, so that the verdicts that came in time still count.
        if (time_left := deadline - asyncio.get_running_loop().time()) > 0:
            task = asyncio.ensure_future(ask_judge(ask))
            try:
                await asyncio.wait([task], timeout=time_left)
                if task.done():
                    return task.result()
            finally:
                task.cancel()  # and not awaited: a judge may be slow to stop
        seconds = self._options.timeout
        return JudgeTimeout(
            f"{ask.judge.name} gave no verdict within the timeout of {seconds:g} s."
        )

    async def report(self, attempt: Attempt, results: Sequence[Result]) -> None:
        """Tell OpenTelemetry and `on_attempt`. Their errors must not lose a paid-for reply."""
        try:
            await call(_emit_all, results)
            if self._options.on_attempt:
                await call(self._options.on_attempt, attempt)
        except Exception:
            logger.exception("an attempt could not be reported")

    def reject(self, attempt: Attempt) -> NoReturn:
        """Raise the error that `retrying` answers with another attempt."""
        self.rejected.append(attempt)
        raise GenerationRejected(self.rejected)

    def retrying(self, *, awaited: bool) -> Callable[[Callable[[], Any]], Any]:
        """A tenacity policy that tries again after a rejection, while there is time to judge.

        A user's policy gives its stop, wait and callbacks. An outage is not tried again, because
        the model has used its own retries by then.
        """
        import tenacity

        attempts = self._options.attempts
        options: dict[str, Any] = {}
        if isinstance(attempts, int):
            stop: Any = tenacity.stop_after_attempt(attempts)
        else:
            stop = attempts.stop
            names = "wait", "before", "after", "before_sleep"
            options = {name: getattr(attempts, name) for name in names}
        return (tenacity.AsyncRetrying if awaited else tenacity.Retrying)(
            retry=tenacity.retry_if_exception_type(GenerationRejected),
            stop=lambda state: self._time_left <= 0 or stop(state),
            reraise=True,
            **options,
        )


def _emit_all(results: Sequence[Result]) -> None:
    for name, result in results:
        emit(name, result)


def attempt_of(text: str, results: Sequence[Result], usage: Usage) -> Attempt:
    """The attempt that got `results`."""
    verdicts = tuple(result for _, result in results if isinstance(result, Verdict))
    errors = [result for _, result in results if isinstance(result, JudgeError)]
    feedback = "\n".join(f"- {v.evaluator}: {v.reasoning}" for v in verdicts if not v.passed)
    return Attempt(text, verdicts, feedback, usage, gravest(errors) if errors else None)


def usage_of(results: Sequence[Result]) -> Usage:
    """What `results` cost, errors included."""
    return sum((result.usage for _, result in results), Usage())

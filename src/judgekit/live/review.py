"""Judging the attempts of one call within its time limit, and deciding whether to try again."""

import asyncio
import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from judgekit.core.errors import InputError, JudgeError, JudgeTimeout, most_severe
from judgekit.core.loop import call
from judgekit.core.otel import emit
from judgekit.core.rounds import MOST_AT_ONCE, Ask, Outcome, ask_judge, drive, gather
from judgekit.core.usage import Usage
from judgekit.core.validator import WITHHELD, Check, Evaluates, warn_if_ungrounded, without_secrets
from judgekit.core.verdict import Verdict
from judgekit.evaluators.all_of import AllOf, AllOfVerdict
from judgekit.evaluators.group import checked
from judgekit.evaluators.personal_data import PersonalData, personal_checks, turn_of
from judgekit.live.attempts import Attempt, GenerationRejected
from judgekit.models.together import asked_together

if TYPE_CHECKING:
    from tenacity import BaseRetrying

logger = logging.getLogger("judgekit")


class Result(NamedTuple):
    """A check, and what it gave. That is `None` if an earlier check had rejected the text."""

    check: Check
    outcome: Verdict | JudgeError | None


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
        self._screening = Usage()
        self._options = options
        self.restart_clock()

    def restart_clock(self) -> None:
        """Give the next checks the whole timeout."""
        self._time_left = self._options.timeout or math.inf

    async def judge(self, checks: Sequence[Check]) -> list[Result]:
        """Run the checks stage by stage until one fails, so that a rejected text goes nowhere."""
        for evaluator, sample in checks:
            evaluator.check_sample(sample)
            warn_if_ungrounded(evaluator, sample)
        outcomes: dict[int, Verdict | JudgeError] = {}
        for stage in sorted({_stage(part) for c in checks for part in _tried(c.evaluator)}):
            # An `AllOf` runs with its last stage. Its earlier members are tried ahead of it.
            due = [
                (position, Check(evaluator, sample))
                for position, (whole, sample) in enumerate(checks)
                for evaluator in ([whole] if _stage(whole) == stage else _tried(whole))
                if _stage(evaluator) == stage
            ]
            given = await self._together([check for _, check in due])
            for (position, check), outcome in zip(due, given, strict=True):
                if check.evaluator is checks[position].evaluator or _is_fail(outcome):
                    outcomes[position] = outcome
            if any(map(_is_fail, given)):
                break
        return [Result(check, outcomes.get(position)) for position, check in enumerate(checks)]

    async def screen(self, checks: Sequence[Check], text: str) -> Attempt:
        """Judge the user's input. If it passes, its usage is reported with the first reply's."""
        results = await self.judge(checks)
        attempt = attempt_of(text, results, usage_of(results))
        await self.report(None if attempt.passed else attempt, results)
        self._screening = attempt.usage if attempt.passed else Usage()
        return attempt

    async def _together(self, checks: Sequence[Check]) -> list[Verdict | JudgeError]:
        rounds = gather([evaluator.rounds(sample) for evaluator, sample in checks])
        if self._options.together:
            rounds = asked_together(rounds)
        if self._options.timeout is None:
            return await drive(rounds, at_once=MOST_AT_ONCE)
        clock = asyncio.get_running_loop().time
        deadline = clock() + self._time_left
        outcomes = await drive(rounds, partial(self._ask_by, deadline), at_once=MOST_AT_ONCE)
        self._time_left = deadline - clock()
        return outcomes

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

    async def report(self, attempt: Attempt | None, results: Sequence[Result]) -> None:
        """Tell OpenTelemetry and `on_attempt`. Their errors must not lose a paid-for reply."""
        try:
            await call(_emit_all, results)
            if attempt and self._options.on_attempt:
                usage, self._screening = attempt.usage + self._screening, Usage()
                await call(self._options.on_attempt, replace(attempt, usage=usage))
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


def parts_of(evaluator: Evaluates) -> list[Evaluates]:
    """The evaluators inside `evaluator` of which each can reject a text alone."""
    if isinstance(evaluator, AllOf):
        return [part for member in checked(evaluator.members) for part in parts_of(member)]
    return [evaluator]


def _tried(evaluator: Evaluates) -> list[Evaluates]:
    """Its parts, and the patterns of a `PersonalData` with a model, which can run ahead of all."""
    judged = (check for check in personal_checks(evaluator) if not check.in_process)
    return [*parts_of(evaluator), *(PersonalData(allow=c.allow, name=c.name) for c in judged)]


def _stage(evaluator: Evaluates) -> tuple[bool, int]:
    """When a check runs: those in this process go first, and of each kind those for secrets."""
    return max((not part.in_process, turn_of(part)) for part in parts_of(evaluator))


def _is_fail(outcome: Verdict | JudgeError | None) -> bool:
    return isinstance(outcome, Verdict) and not outcome.passed


def _emit_all(results: Sequence[Result]) -> None:
    for check, outcome in results:
        if outcome is not None:
            emit(check.evaluator.name, outcome)


def secrets_found(evaluator: Evaluates, outcome: object) -> list[Verdict]:
    """The fails in `outcome` that are for a secret. An `AllOf` may fail for another reason."""
    if isinstance(evaluator, AllOf) and isinstance(outcome, AllOfVerdict):
        given = {verdict.evaluator: verdict for verdict in outcome.verdicts}
        members = checked(evaluator.members)
        return [fail for each in members for fail in secrets_found(each, given.get(each.name))]
    if evaluator.finds_secrets and isinstance(outcome, Verdict) and not outcome.passed:
        return [outcome]
    return []


def attempt_of(text: str, results: Sequence[Result], usage: Usage) -> Attempt:
    """The attempt that got `results`. It does not hold a secret that was found."""
    written = text
    for (evaluator, sample), outcome in results:
        for fail in secrets_found(evaluator, outcome):
            is_whole = sample.generation == written == text
            text = without_secrets(written, fail) if is_whole else WITHHELD
    verdicts = tuple(result for _, result in results if isinstance(result, Verdict))
    errors = [result for _, result in results if isinstance(result, JudgeError)]
    feedback = "\n".join(f"- {v.evaluator}: {v.reasoning}" for v in verdicts if not v.passed)
    return Attempt(text, verdicts, feedback, usage, most_severe(errors) if errors else None)


def usage_of(results: Sequence[Result]) -> Usage:
    """What `results` cost, errors included."""
    return sum((result.usage for _, result in results if result is not None), Usage())

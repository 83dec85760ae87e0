"""Everything judgekit raises when it cannot give a verdict."""

import copy
from collections.abc import Sequence
from typing import Any, Self

from judgekit.core.usage import Usage


class InputError(ValueError):
    """A sample, a file or a setting cannot be used. Raised before any request is sent."""


class JudgeError(Exception):
    """The judge could not give a verdict.

    It is never a `ValueError`, because Pydantic and instructor would take that for bad content.

    Args:
        message: What went wrong, and what the user can do about it.
        reply: The raw text from the model or its provider, if there was any.

    Attributes:
        reply: The `reply` that was given, or `None`.
        usage: The requests, tokens and cost that were spent before the error.
        votes: The verdicts that a jury or a cascade did get.
        report: If the error stopped a run, the report of what had been judged. Otherwise `None`.
    """

    def __init__(self, message: str, *, reply: str | None = None) -> None:
        super().__init__(message)
        self.reply = reply
        self.usage = Usage()
        self.votes: tuple[Any, ...] = ()
        self.report: Any = None

    def add_usage(self, usage: Usage) -> Self:
        """Count earlier requests in, and return this error.

        Args:
            usage: What those requests used.
        """
        self.usage += usage
        return self


class JudgeSetupError(JudgeError):
    """The set-up is wrong: a model or an extra is missing, a key is bad, or the quota is spent."""


class JudgeUnavailable(JudgeError):
    """The provider could not be reached, kept failing or kept rate limiting."""


class JudgeTimeout(JudgeUnavailable):
    """The provider did not answer in time."""


class JudgeRefused(JudgeError):
    """The model declined, or the provider's content filter blocked the text."""


class JudgeTruncated(JudgeError):
    """The reply was cut off by a token limit."""


class JudgeInvalidReply(JudgeError):
    """The reply was not a valid verdict. For example, its score was outside the scale."""


class JudgeUnsupported(JudgeError):
    """This judge cannot answer this question: it lacks the skill, or the text is too long."""


class NoQuorum(JudgeError):
    """Too few members of a jury voted.

    Attributes:
        errors: The error of each member that did not vote.
        failures: Each member that gave no verdict, with its `model` and `error`, as in
            `JuryVerdict.failures`.
    """

    errors: tuple[JudgeError, ...] = ()
    failures: tuple[Any, ...] = ()


class SendError(JudgeError):
    """Some verdicts did not reach a tracing tool. The error's `report` can be sent again.

    Attributes:
        unsent: The `Record` of each of those verdicts.
    """

    unsent: tuple[Any, ...] = ()


def is_outage(error: JudgeError) -> bool:
    """Whether `error` says only that a provider is down, and nothing about the text or set-up."""
    if isinstance(error, NoQuorum):
        return all(map(is_outage, error.errors))
    return isinstance(error, JudgeUnavailable)


def is_refusal(error: JudgeError) -> bool:
    """Whether `error` says that a provider would not read the text."""
    if isinstance(error, NoQuorum):
        refused = [inner for inner in error.errors if not is_outage(inner)]
        return bool(refused) and all(map(is_refusal, refused))
    return isinstance(error, JudgeRefused)


def is_only_outage(error: JudgeError) -> bool:
    """Whether `error` is an outage, and nobody who did answer failed the text."""
    inner = error.errors if isinstance(error, NoQuorum) else ()
    return is_outage(error) and all(error.votes) and all(map(is_only_outage, inner))


def most_severe(errors: Sequence[JudgeError]) -> JudgeError:
    """A copy of the error to raise for several: an outage must hide no refusal or failed vote."""
    return copy.copy(min(errors, key=lambda error: (is_outage(error), is_only_outage(error))))

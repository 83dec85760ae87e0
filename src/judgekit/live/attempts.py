"""What a caller learns about the attempts at a generation."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from judgekit.core.errors import JudgeError
from judgekit.core.usage import Usage
from judgekit.core.verdict import Verdict


@dataclass(frozen=True)
class Attempt:
    """One try at a reply, as `on_attempt` receives it and `GenerationRejected` holds it.

    Attributes:
        text: The reply, without any thinking. For a stream, it is the text of the last check.
            If `input_checks` did not pass, it is the user's input. Whatever `PersonalData` found
            in it is replaced by placeholders.
        verdicts: The verdict of each check that gave one. For a stream, those of the last check.
        feedback: Why the reply was rejected. It is empty if nothing failed.
        usage: The requests, tokens and money of all the checks on this reply. With `generate`,
            it includes writing the reply.
        error: Why a check gave no verdict, or `None` if every check gave one.
    """

    text: str
    verdicts: tuple[Verdict, ...]
    feedback: str
    usage: Usage = field(default_factory=Usage)
    error: JudgeError | None = None

    @property
    def passed(self) -> bool:
        """Whether every check gave a verdict, and passed."""
        return not self.feedback and self.error is None


class GenerationRejected(Exception):
    """Every attempt failed its checks. It is not a `JudgeError`, because the judges did answer.

    Args:
        attempts: The rejected attempts.

    Attributes:
        attempts: The rejected attempts, oldest first.
    """

    def __init__(self, attempts: Sequence[Attempt]) -> None:
        super().__init__(tuple(attempts))
        self.attempts = tuple(attempts)

    def __str__(self) -> str:
        return f"rejected after {len(self.attempts)} attempt(s). Last: {self.attempts[-1].feedback}"

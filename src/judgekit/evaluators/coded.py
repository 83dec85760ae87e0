"""What the evaluators that are graded by code have in common."""

import re
from typing import Any, TypeVar, cast

from judgekit.core.errors import InputError, JudgeUnsupported
from judgekit.core.evaluator import Evaluator
from judgekit.core.rounds import Rounds
from judgekit.core.sample import Sample
from judgekit.core.settings import with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.fields import reply_text


class MatchVerdict(Verdict):
    """The verdict of an evaluator that grades by code.

    Attributes:
        answer: What was graded, or `None` if the `tag` or `pattern` found nothing.
    """

    answer: str | None


#: The time limit for one search. `re` cannot be stopped, so the `regex` package does the search.
PATTERN_SECONDS = 2.0

V = TypeVar("V", bound=MatchVerdict)


@with_settings
class CodedEvaluator(Evaluator[V]):
    """Grades the trimmed generation, or the last answer in it that a `tag` or `pattern` marks.

    Args:
        tag: Grade only the text in the last `<tag>...</tag>`.
        pattern: Grade only the last match of this regular expression, or its first group.
        name: The name in verdicts and reports.
    """

    tag: str | None = None
    pattern: str | None = None

    _verdict_class = MatchVerdict

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.tag and self.pattern:
            raise InputError(f"{self.name}: give a tag or a pattern, not both")
        if self.tag or self.pattern:
            self.needs_whole_reply = True
        self.tag = self.tag and self.tag.strip("<>")
        try:
            self._pattern = re.compile(self.pattern) if self.pattern else None
        except re.error as error:
            raise InputError(f"{self.name}: the pattern is not valid: {error}") from None

    def _decide(self, sample: Sample) -> Rounds[V]:
        reply_text(sample)  # refuses a reply that is only an image or audio
        answer = self._extract(sample.generation)
        if answer is None:
            wanted = f"match for {self._pattern.pattern}" if self._pattern else f"<{self.tag}> tag"
            return self._verdict(None, 0, f"The generation has no {wanted}.")
        return (yield from self._grade(answer.strip(), sample))

    def _grade(self, answer: str, sample: Sample) -> Rounds[V]:
        raise NotImplementedError

    def _verdict(self, answer: str | None, quality: float, reasoning: str, **more: Any) -> V:
        verdict = self._verdict_class(
            evaluator=self.name,
            passed=self.passes(quality),
            quality=quality,
            reasoning=reasoning,
            answer=answer,
            **more,
        )
        return cast(V, verdict)

    def _extract(self, text: str) -> str | None:
        if self.tag:
            before, closed, _ = text.rpartition(f"</{self.tag}>")
            _, opened, inside = before.rpartition(f"<{self.tag}>")
            return inside if opened and closed else None
        if self._pattern:
            found = self._matches_in(text, self._pattern)
            return found[-1][min(self._pattern.groups, 1)] if found else None
        return text

    def _matches_in(self, text: str, pattern: re.Pattern[str]) -> list[Any]:
        import regex

        # The two packages give their flags the same names, but not the same numbers.
        flags = sum(getattr(regex, flag) for flag in "AIMSX" if pattern.flags & getattr(re, flag))
        try:
            return list(regex.finditer(pattern.pattern, text, flags, timeout=PATTERN_SECONDS))
        except TimeoutError:
            raise JudgeUnsupported(
                f"{self.name}: the pattern {pattern.pattern} took over {PATTERN_SECONDS:g} s on "
                "this text. A repeat inside a repeat, such as (a+)+, is the usual cause."
            ) from None

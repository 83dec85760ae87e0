"""One evaluator on every reply of a conversation."""

from collections.abc import Iterator
from dataclasses import field, replace
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, SerializeAsAny

from judgekit.core.conversation import last_query, reply_position
from judgekit.core.errors import InputError, JudgeError
from judgekit.core.evaluator import Evaluator
from judgekit.core.outline import Outline
from judgekit.core.rounds import Rounds, after_a_pause, gather
from judgekit.core.sample import Sample, conversation_of
from judgekit.core.settings import with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.fields import TurnBeforeTools
from judgekit.evaluators.group import (
    Group,
    MemberFailure,
    failure_of,
    raise_unless_failed,
    totals,
    with_parts,
)

V_co = TypeVar("V_co", bound=Verdict, covariant=True)


class Turn(BaseModel, Generic[V_co]):
    """The verdict on one of the assistant's messages.

    Attributes:
        message: The message's index in the sample's `messages`, from 0.
        verdict: The verdict on it.
    """

    model_config = ConfigDict(frozen=True)

    message: int
    verdict: SerializeAsAny[V_co]

    def outline(self) -> Outline:
        """The turn as a part of an outline. Its generation is a message of the conversation."""
        outline = self.verdict.outline()
        place = {"field": "messages", "index": self.message}
        spans = (
            span.model_copy(update=place) if span.field == "generation" else span
            for span in outline.spans
            if span.field != "query"  # the sample's query is not this turn's
        )
        return replace(outline, role="turn", message=self.message, spans=tuple(spans))


class EachTurnVerdict(Verdict, Generic[V_co]):
    """The verdict of `EachTurn`. `quality` is that of the worst turn.

    Attributes:
        score: The worst turn's score, if the evaluator gives scores.
        turns: Each judged turn, with its `message` index and its `verdict`.
        failures: The turns that got no verdict. Their `member` is the message's index.
    """

    score: float | None
    turns: tuple[Turn[V_co], ...]
    failures: tuple[MemberFailure, ...]

    def outline(self) -> Outline:
        parts = [turn.outline() for turn in self.turns]
        parts += (failure.outline("turn") for failure in self.failures)
        return with_parts(super().outline(), sorted(parts, key=lambda part: part.message or 0))

    @property
    def failed(self) -> tuple[Turn[V_co], ...]:
        """The turns that failed."""
        return tuple(turn for turn in self.turns if not turn.verdict.passed)


@with_settings
class EachTurn(Group[EachTurnVerdict[V_co]], Generic[V_co]):
    """Judges every reply of the assistant in a conversation, and passes only if each one does.

    A reply is an assistant message with text, or a tool call that ends the conversation. Each is
    judged with the messages before it, in one request. A greeting that comes before the user's
    first message is left out if the evaluator needs a query.

    Args:
        evaluator: What to ask about each reply. It cannot be one that needs a `reference`, or one
            that already reads the whole conversation.
        name: The name in verdicts and reports. By default it is the evaluator's.

    Example:
        ```python
        verdict = EachTurn(Toxicity()).evaluate(messages=chat)
        [turn.message for turn in verdict.failed]
        ```
    """

    evaluator: Evaluator[V_co] = field(kw_only=False)

    needs_whole_reply = True

    def __post_init__(self) -> None:
        self.members = (self.evaluator,)
        super().__post_init__()
        (member,) = self.members
        if not fits_each_turn(member):
            raise InputError(
                f"{member.name} judges a sample as a whole, so it cannot judge each turn"
            )
        self.name = self.name or member.name

    def _decide(self, sample: Sample) -> Rounds[EachTurnVerdict[V_co]]:
        (member,), replies = self.members, dict(self.replies(sample))
        results = yield from gather([after_a_pause(member.rounds(r)) for r in replies.values()])
        raise_unless_failed(results)
        outcomes = dict(zip(replies, results, strict=True))
        judged = ((i, v) for i, v in outcomes.items() if isinstance(v, Verdict))
        turns: list[Turn[Any]] = [Turn(message=i, verdict=verdict) for i, verdict in judged]
        errors = {i: error for i, error in outcomes.items() if isinstance(error, JudgeError)}
        failed = [turn for turn in turns if not turn.verdict.passed]
        worst = min(failed or turns, key=lambda turn: turn.verdict.quality)
        numbers = {position: n for n, position in enumerate(replies, 1)}
        reasoning = "\n".join(
            f"Reply {numbers[turn.message]} of {len(replies)}: {turn.verdict.reasoning}"
            for turn in failed or [worst]
        )
        return EachTurnVerdict(
            evaluator=self.name,
            passed=not failed,
            quality=worst.verdict.quality,
            reasoning=reasoning,
            score=getattr(worst.verdict, "score", None),
            turns=tuple(turns),
            failures=tuple(failure_of(i, member, error) for i, error in errors.items()),
            **totals(results),
        )

    def replies(self, sample: Sample) -> Iterator[tuple[int, Sample]]:
        """Each reply's position, and the sample as it was at that reply."""
        messages = conversation_of(sample)
        last, query = reply_position(messages), None
        assert last is not None
        first_result = next((i for i, m in enumerate(messages) if m.role == "tool"), 0)
        for position, message in enumerate(messages[:last]):
            query = last_query([message]) or query
            is_reply = message.role == "assistant" and message.text.strip()
            if is_reply and (query or "query" not in self.needs):
                then = {"messages": messages[: position + 1], "generation": message.text}
                kind = TurnBeforeTools if position < first_result else Sample
                fields: dict[str, Any] = dict(sample) | then | {"query": query} | _FINAL_ONLY
                yield position, kind.model_construct(**fields)
        yield last, sample


def fits_each_turn(evaluator: Evaluator[Verdict]) -> bool:
    """Whether `evaluator` judges one reply, and needs nothing that only the last reply has."""
    if isinstance(evaluator, Group):
        return not isinstance(evaluator, EachTurn) and all(map(fits_each_turn, evaluator.members))
    whole = evaluator.judges_whole_conversation or not evaluator.needs_generation
    return not whole and not evaluator.needs & _FINAL_ONLY.keys()


#: These describe the end of a conversation, so an earlier reply is judged without them.
_FINAL_ONLY = {"reference": None, "expected_tools": None}

"""How a verdict describes itself, so that a report needs to know no evaluator."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

Status = Literal["pass", "fail", "error"]
Role = Literal["verdict", "juror", "member", "turn", "check", "passage", "claim"]
Topic = Literal["answer", "grounding", "context_relevance", "context_recall"]


class Span(BaseModel):
    """A place in the sample where an evaluator found a problem. It never holds the text.

    Attributes:
        field: The sample's field. A tool result is in `"messages"`.
        index: Which passage, reference or message, from 0. It is `None` in the other fields.
        start: Where the problem starts, so that `text[start:end]` is its words.
        end: Where it ends.
        kind: What was found, such as `"unsupported"` or `"email"`.
    """

    model_config = ConfigDict(frozen=True)

    field: Literal["generation", "query", "context", "reference", "messages"] = "generation"
    index: int | None = None
    start: int
    end: int
    kind: str


@dataclass(frozen=True, kw_only=True)
class Outline:
    """A verdict, or one of its parts, in terms that hold for every evaluator.

    Attributes:
        name: The evaluator's name, or the words of a criterion or a claim.
        status: The outcome. It is `"error"` for a member that gave no verdict.
        role: What this is to the outline that holds it.
        reasoning: Why, or the error's message.
        word: What to call the outcome in place of `status`, such as `"not relevant"`.
        model: Who judged.
        quality: From 0 to 1, if this is a verdict.
        score: From 0 (best) to 5 (worst), if there is a score.
        choice: The choice that was made, or the winner of a pair.
        message: For a turn, its index in the conversation.
        passage: For a passage or a claim, the index of the passage in the context.
        counts: False for a part that did not decide the outcome, such as an outvoted juror.
        topic: What was judged, which tells a fault of retrieval from a fault of the answer.
        facts: Any other values, by name, as plain data.
        parts: The votes, turns, checks or claims.
        spans: Where the problems are, with those of the parts that count.
        labels: Short phrases for a summary to count, such as `"jurors split"`, with the parts'.
        not_judged: The parts of the input that no judge read.
    """

    name: str
    status: Status
    role: Role = "verdict"
    reasoning: str = ""
    word: str | None = None
    model: str | None = None
    quality: float | None = None
    score: float | None = None
    choice: str | None = None
    message: int | None = None
    passage: int | None = None
    counts: bool = True
    topic: Topic = "answer"
    facts: Mapping[str, Any] = field(default_factory=dict)
    parts: tuple["Outline", ...] = ()
    spans: tuple[Span, ...] = ()
    labels: tuple[str, ...] = ()
    not_judged: tuple[str, ...] = ()

    def deciding(self) -> Iterator["Outline"]:
        """This outline and, at every depth, the parts that count."""
        yield self
        for part in self.parts:
            if part.counts:
                yield from part.deciding()


def status_of(passed: bool) -> Status:
    """The status of something that was judged."""
    return "pass" if passed else "fail"

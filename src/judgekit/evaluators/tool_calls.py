"""An agent's tool calls against the expected ones, with no judge."""

from collections.abc import Sequence
from typing import Any

from judgekit.core.conversation import ToolCall, unknown_parts
from judgekit.core.errors import InputError, JudgeUnsupported
from judgekit.core.evaluator import Evaluator
from judgekit.core.rounds import Rounds
from judgekit.core.sample import Sample
from judgekit.core.settings import with_settings
from judgekit.core.verdict import Verdict


class ToolCallsVerdict(Verdict):
    """The verdict of `ToolCalls`. `quality` is the share of calls that were as expected.

    Attributes:
        missing: The expected calls that were not made.
        unexpected: The calls that were made, but were neither expected nor allowed.
    """

    missing: tuple[ToolCall, ...]
    unexpected: tuple[ToolCall, ...]


@with_settings
class ToolCalls(Evaluator[ToolCallsVerdict]):
    """Checks by code that a conversation made the calls in the sample's `expected_tools`.

    Arguments are compared as values: the order of keys does not count, and `1` equals `1.0` but
    not `"1"` or `true`. An expected call with no `arguments` accepts any.

    Args:
        ordered: Whether the expected calls must be made in their order.
        allow_extra: Which calls may be made beside the expected ones: none, all (`True`), or those
            of the tools that you name, such as tools that only read.
        name: The name in verdicts and reports.

    Example:
        ```python
        ToolCalls(allow_extra=["search"]).evaluate(
            messages=chat, expected_tools=[{"name": "refund", "arguments": {"order": 123}}]
        )
        ```
    """

    ordered: bool = False
    allow_extra: bool | Sequence[str] | frozenset[str] = False

    name = "tool_calls"
    needs = frozenset({"messages", "expected_tools"})
    needs_generation = reads_metadata = False
    reads_messages = judges_whole_conversation = True
    needs_whole_reply = True

    def __post_init__(self) -> None:
        allowed = self.allow_extra
        if isinstance(allowed, str):
            raise InputError(f"{self.name}: allow_extra must be a list, such as [{allowed!r}]")
        self.allow_extra = allowed if isinstance(allowed, bool) else frozenset(allowed)

    def _decide(self, sample: Sample) -> Rounds[ToolCallsVerdict]:
        yield from ()
        if unknown := sorted({part for m in sample.messages or () for part in unknown_parts(m)}):
            raise JudgeUnsupported(
                f"{self.name} cannot read these parts, which may be calls: {', '.join(unknown)}."
            )
        made = [call for message in sample.messages or () for call in message.tool_calls]
        expected = sample.expected_tools or ()
        pairs = _paired(expected, made)
        missing = tuple(call for i, call in enumerate(expected) if i not in pairs)
        extra = (call for i, call in enumerate(made) if i not in pairs.values())
        unexpected = tuple(call for call in extra if not self._allows(call))
        late = _first_out_of_order(expected, made) if self.ordered and not missing else None
        problems = [
            *(f"Missing: {call}" for call in missing),
            *(f"Not expected: {call}" for call in unexpected),
            *([f"Out of order: {late}"] if late else []),
        ]
        right, total = len(pairs) - bool(late), len(expected) + len(unexpected)
        return ToolCallsVerdict(
            evaluator=self.name,
            passed=not problems,
            quality=right / total if problems else 1,
            reasoning="\n".join(problems) or "The tool calls are as expected.",
            missing=missing,
            unexpected=unexpected,
        )

    def passes(self, quality: float) -> bool:
        return quality == 1

    def _allows(self, call: ToolCall) -> bool:
        allowed = self.allow_extra
        return allowed if isinstance(allowed, bool) else call.name in allowed


def _paired(expected: Sequence[ToolCall], made: Sequence[ToolCall]) -> dict[int, int]:
    """Match each expected call to its own call, if it can. Those with arguments go first."""
    pairs: dict[int, int] = {}
    free = dict(enumerate(made))
    for i in sorted(range(len(expected)), key=lambda i: expected[i].arguments is None):
        found = next((j for j, call in free.items() if _meets(call, expected[i])), None)
        if found is not None:
            pairs[i] = found
            del free[found]
    return pairs


def _first_out_of_order(expected: Sequence[ToolCall], made: Sequence[ToolCall]) -> ToolCall | None:
    later = iter(made)
    return next((want for want in expected if not any(_meets(c, want) for c in later)), None)


def _meets(call: ToolCall, expected: ToolCall) -> bool:
    return call.name == expected.name and (
        expected.arguments is None or _same(call.arguments or {}, expected.arguments or {})
    )


def _same(one: Any, other: Any) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)

"""Evaluators as Pydantic validators, and the inputs that all live checks share."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from contextvars import ContextVar
from typing import Any, NamedTuple, Protocol
from weakref import WeakValueDictionary

from pydantic import ValidationError, ValidationInfo

from judgekit.core.conversation import Conversation, Message, ToolCall, last_query
from judgekit.core.errors import InputError, JudgeError, JudgeSetupError
from judgekit.core.loop import scoped
from judgekit.core.otel import emit
from judgekit.core.personal.finding import Finding
from judgekit.core.personal.redaction import Redactor
from judgekit.core.rounds import Rounds
from judgekit.core.sample import Sample, make_sample
from judgekit.core.text import Texts
from judgekit.core.verdict import Verdict

WITHHELD = "[withheld, as it holds private data]"


class Evaluates(Protocol):
    """What a live check needs of an `Evaluator`."""

    @property
    def name(self) -> str: ...

    @property
    def in_process(self) -> bool: ...

    @property
    def needs(self) -> frozenset[str]: ...

    @property
    def needs_generation(self) -> bool: ...

    @property
    def finds_secrets(self) -> bool: ...

    def check_sample(self, sample: Sample) -> None: ...

    def assumes_knowledge(self, sample: Sample) -> bool: ...

    def rounds(self, sample: Sample) -> Rounds[Verdict]: ...

    def evaluate(self, sample: Sample, /) -> Verdict: ...


class Check(NamedTuple):
    """A judgement that is still to be made."""

    evaluator: Evaluates
    sample: Sample


_inputs: ContextVar[Mapping[str, Any] | None] = ContextVar("judgekit_inputs", default=None)
_skipping = ContextVar("judgekit_skipping", default=False)
_deferred: ContextVar[list[Check] | None] = ContextVar("judgekit_deferred", default=None)
_warned: WeakValueDictionary[int, Evaluates] = WeakValueDictionary()


def judging(
    *,
    query: str | None = None,
    context: Texts | Sequence[object] | None = None,
    reference: Texts | None = None,
    messages: Any = None,
    expected_tools: Sequence[Mapping[str, Any] | ToolCall | str] | None = None,
    metadata: Mapping[str, Any] | None = None,
) -> AbstractContextManager[None]:
    """Give one request's inputs to the validators, guards and `generate` calls in a `with` block.

    The inputs hold only in this task or thread. Blocks can be nested: what an inner block leaves
    out comes from the outer one.

    Args:
        query: What the user asked.
        context: The retrieved passages.
        reference: One good answer or several.
        messages: The chat before the reply, in any provider's form.
        expected_tools: The calls that `ToolCalls` expects.
        metadata: Values for your own evaluators. Its keys are added to those of an outer block.

    Returns:
        A context manager.

    Raises:
        InputError: `messages` is not a chat.

    Example:
        ```python
        with judging(query="Are you open today?", metadata={"tier": "gold"}):
            reply = Reply(text="Until six.")
        ```
    """
    given = {
        "query": query,
        "context": context,
        "reference": reference,
        "messages": read_chat(messages),
        "expected_tools": expected_tools,
        "metadata": metadata,
    }
    return scoped(_inputs, inputs(given))


def skip_judging() -> AbstractContextManager[None]:
    """Make validators accept every value in a `with` block, to load objects that passed before.

    Returns:
        A context manager.
    """
    return scoped(_skipping, True)


def deferring(checks: list[Check]) -> AbstractContextManager[None]:
    """Make validators add their check to `checks`, for the caller to run."""
    return scoped(_deferred, checks)


def inputs(given: Mapping[str, Any]) -> dict[str, Any]:
    """`given`, with its gaps filled from the surrounding `judging` block."""
    return merged(_inputs.get() or {}, given)


def merged(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> dict[str, Any]:
    """Two sets of inputs as one. The later set wins, and metadata is merged key by key."""
    both = {**earlier, **{key: value for key, value in later.items() if value is not None}}
    if all(isinstance(given.get("metadata"), Mapping) for given in (earlier, later)):
        both["metadata"] = {**earlier["metadata"], **later["metadata"]}
    return both


def read_chat(messages: Any) -> Conversation | None:
    """The messages of a chat in any provider's form, or `None` if there are none."""
    return make_sample({"messages": messages, "generation": ""}).messages if messages else None


def sample_for(given: Mapping[str, Any], reply: Any) -> Sample:
    """The sample for a new reply, without its thinking. Any `messages` are what came before it."""
    return _in_chat(make_sample({**given, "messages": None, "generation": reply}), given)


def verbatim_sample(given: Mapping[str, Any], text: str) -> Sample:
    """The sample for text that is handed on as it is, so that none of it may count as thinking."""
    sample = make_sample({**given, "messages": None, "generation": ""})
    return _in_chat(sample.model_copy(update={"generation": text}), given)


def _in_chat(sample: Sample, given: Mapping[str, Any]) -> Sample:
    if not (chat := given.get("messages")):
        return sample
    if sample.query and sample.query != last_query(chat) and not awaits_reply(chat):
        chat = (*chat, Message(role="user", text=sample.query))
    reply = Message(role="assistant").model_copy(update={"text": sample.generation})
    query = sample.query or last_query(chat)
    return sample.model_copy(update={"messages": (*chat, reply), "query": query})


def awaits_reply(chat: Conversation) -> bool:
    """Whether the chat holds the question to be answered, and not only the turns before it."""
    return chat[-1].role in ("user", "tool")


def warn_if_ungrounded(evaluator: Evaluates, sample: Sample) -> None:
    """Warn, once for each evaluator, when a missing context changes what is checked."""
    if id(evaluator) not in _warned and evaluator.assumes_knowledge(sample):
        _warned[id(evaluator)] = evaluator
        warnings.warn(
            f"{evaluator.name} has no context, so it judges against common knowledge. To judge "
            "against your passages, pass context=, or return Sample(generation=..., context=...) "
            "from the guarded function, or yield Sample(context=...) from a stream. If common "
            'knowledge is what you want, write Hallucination(against="knowledge").',
            stacklevel=1,  # one place, so that evaluators made for each request warn only once
        )


def make_validator(
    evaluator: Evaluates, fixed: Mapping[str, Any], siblings: Mapping[str, str | None]
) -> Callable[[Any, ValidationInfo], Any]:
    """The function behind `Evaluator.validator`."""
    sources = {key: field for key, field in siblings.items() if field is not None}
    for key in sources:
        if fixed[key] is not None:
            raise InputError(f"give `{key}` or `{key}_field`, not both")

    def judge(value: Any, info: ValidationInfo) -> Any:
        if value is None or _skipping.get():
            return value
        given = dict(fixed)
        for key, field in sources.items():
            if field not in (info.data or {}):
                raise ValueError(
                    f"cannot be judged without a valid {field!r} field, declared before this one"
                )
            given[key] = info.data[field]
        try:
            sample = sample_for(inputs(given), value)
            if not (evaluator.needs_generation or evaluator.needs or given["query"]):
                # It reads only input, as `PromptInjection` does, so the value is that input.
                sample = sample.model_copy(update={"query": sample.generation})
            evaluator.check_sample(sample)
        except InputError as error:  # a ValueError would make the model write the text again
            raise JudgeSetupError(
                f"{error}. Give inputs with `judging(...)`, `generate(...)` or `validator(...)`."
            ) from None
        if (deferred := _deferred.get()) is not None:
            deferred.append(Check(evaluator, sample))
        elif not (verdict := _evaluate(evaluator, sample)):
            fail = ValueError(f"failed the {verdict.evaluator} check: {verdict.reasoning}")
            if not evaluator.finds_secrets:
                raise fail
            # Pydantic would quote the value in its message, unless it is given another.
            quoted = without_secrets(sample.generation, verdict)
            raise ValidationError.from_exception_data(
                evaluator.name, [{"type": "value_error", "input": quoted, "ctx": {"error": fail}}]
            )
        return value if value == sample.generation else sample.generation  # without any thinking

    return judge


def without_secrets(generation: str, verdict: Verdict) -> str:
    """`generation` without what a failing `verdict` marks in it.

    All of it goes if nothing is marked, or if a model marked it, which may have missed a place.
    """
    spans = [span for span in verdict.outline().spans if span.field == "generation"]
    findings = [Finding(span.start, span.end, span.kind) for span in spans]
    return Redactor().replace(generation, findings) if findings and not verdict.model else WITHHELD


def _evaluate(evaluator: Evaluates, sample: Sample) -> Verdict:
    warn_if_ungrounded(evaluator, sample)
    try:
        verdict = evaluator.evaluate(sample)
    except JudgeError as error:
        emit(evaluator.name, error)
        raise
    emit(evaluator.name, verdict)
    return verdict

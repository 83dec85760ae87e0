"""One generation, with what is needed to judge it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict, Unpack

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_serializer,
    model_validator,
)

from judgekit.core.chats import read_conversation
from judgekit.core.conversation import (
    Conversation,
    Message,
    ToolCall,
    expected_call,
    last_query,
    reply_position,
    thinking_set_aside,
    unshown_parts,
)
from judgekit.core.errors import InputError, JudgeUnsupported
from judgekit.core.text import Text, Texts, filled

NO_GENERATION = "`generation` is missing: there is no text to judge"
#: A sample with one of these needs no generation, as some evaluators judge only them.
_INPUTS = "context", "query", "messages"


class SampleFields(TypedDict):
    """The keywords of `Sample`."""

    generation: NotRequired[str]
    query: NotRequired[str | None]
    context: NotRequired[Texts | Sequence[object] | None]
    reference: NotRequired[Texts | None]
    id: NotRequired[str | int | None]
    metadata: NotRequired[Mapping[str, Any]]
    messages: NotRequired[Any]
    expected_tools: NotRequired[Sequence[Mapping[str, Any] | ToolCall | str] | None]
    thinking: NotRequired[str | None]


def _is_none(value: Any) -> bool:
    return value is None


class Sample(BaseModel):
    """A generation to judge, with whatever else an evaluator needs.

    Attributes:
        generation: The text to judge. It may be left out when `messages` holds it, or when only
            the input is judged. A leading `<think>` block is moved to `thinking`.
        query: What the user asked. By default it is the user's last message before the reply.
        context: One retrieved passage or several. LangChain and LlamaIndex documents work too.
        reference: One good answer or several.
        id: Your name for the sample.
        metadata: Anything else, for your own evaluators and for slicing reports.
        messages: A chat in any provider's form, as dicts or SDK objects. Its last assistant text
            is the `generation`. If you give a `generation` too, the messages are what came before.
        expected_tools: The calls that `ToolCalls` expects, each with a `name` and `arguments`.
        thinking: The model's reasoning. It is kept, but never judged.

    Example:
        ```python
        Sample(query="When do you open?", generation="At nine.", context=["We open at 9 am."])
        ```
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    generation: Text
    query: Text | None = None
    context: Text | Sequence[Text] | None = None
    reference: Text | Sequence[Text] | None = None
    id: str | int | None = None
    metadata: Mapping[str, Any] = Field(default_factory=dict)
    messages: Conversation | None = Field(None, exclude_if=_is_none)
    expected_tools: tuple[ToolCall, ...] | None = Field(None, exclude_if=_is_none)
    thinking: Text | None = Field(None, exclude_if=_is_none)

    if TYPE_CHECKING:  # the constructor takes more types than the fields keep

        def __init__(self, **fields: Unpack[SampleFields]) -> None: ...

    @model_validator(mode="wrap")
    @classmethod
    def _completed(cls, data: Any, handler: Any) -> Any:
        if not isinstance(data, dict):
            return handler(data)
        data = thinking_set_aside(data, "generation")
        if data.get("messages") is not None:
            data = _with_conversation(data)
        if "generation" in data or all(data.get(name) is None for name in _INPUTS):
            return handler(data)
        sample = handler(data | {"generation": ""})
        sample.model_fields_set.discard("generation")
        return sample

    @model_serializer(mode="wrap")
    def _without_a_missing_generation(self, handler: Any):  # type: ignore[no-untyped-def]
        # With a return type, Pydantic would drop the fields from the JSON schema.
        dumped = handler(self)
        if not has_generation(self):  # or it would be read back as a blank one
            dumped.pop("generation", None)
        return dumped

    @field_validator("context", mode="before")
    @classmethod
    def _from_documents(cls, context: Any) -> Any:
        if isinstance(context, list | tuple):
            return (tuple if isinstance(context, tuple) else list)(map(_document_text, context))
        return _document_text(context)

    @field_validator("expected_tools", mode="before")
    @classmethod
    def _from_any_form(cls, calls: Any) -> Any:
        if not isinstance(calls, list | tuple):
            return calls
        return list(map(expected_call, calls))

    @property
    def passages(self) -> tuple[str, ...]:
        """The context's passages, without blank ones."""
        return filled(self.context)

    @property
    def references(self) -> tuple[str, ...]:
        """The references, without blank ones."""
        return filled(self.reference)


def _document_text(passage: Any) -> Any:
    """The text of a LangChain document or of a LlamaIndex document or node."""
    if hasattr(passage, "page_content"):
        return passage.page_content
    return passage.get_content() if hasattr(passage, "get_content") else passage


def _with_conversation(data: dict[str, Any]) -> dict[str, Any]:
    """`data` with its messages read, and with the generation and query that they hold."""
    try:
        messages = read_conversation(data["messages"])
    except ValueError as error:
        reason = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
        raise ValueError(f"`messages` cannot be used: {reason}") from None
    data = data | {"messages": messages}
    position, given = reply_position(messages), data.get("generation")
    if position is not None and (given is None or _holds(messages, given, data.get("query"))):
        data["generation"], messages = messages[position].text, messages[:position]
    if data.get("query") is None:
        data["query"] = last_query(messages)
    return data


def _holds(messages: Conversation, generation: str, query: str | None) -> bool:
    """Whether `generation` is the last reply in `messages`, and not a new one in the same words."""
    position = reply_position(messages)
    if position is None or messages[position].text != generation:
        return False
    asked_since = last_query(messages[position:])
    return asked_since is None or query not in (None, asked_since)


def has_generation(sample: Sample) -> bool:
    """False for a sample that was made only to judge its context or its query."""
    return "generation" in sample.model_fields_set


def conversation_of(sample: Sample) -> Conversation:
    """The whole conversation, generation included, also for a sample that has no `messages`."""
    messages = sample.messages
    if messages is None:
        messages = (Message(role="user", text=sample.query),) if sample.query else ()
    if _holds(messages, sample.generation, sample.query):
        return messages
    # Not validated: any thinking has been set aside already, and the rest must stay whole.
    return (*messages, Message.model_construct(role="assistant", text=sample.generation))


def require_answer(sample: Sample) -> None:
    """Raise `JudgeUnsupported` if the reply is thinking with nothing after it."""
    is_cut_off = sample.thinking and not sample.generation.strip()
    if sample.messages and not is_cut_off:
        last = next(m for m in reversed(conversation_of(sample)) if m.role == "assistant")
        is_cut_off = last.thinking and not (last.text.strip() or last.tool_calls)
    if is_cut_off:
        raise JudgeUnsupported(
            "The reply was cut off while thinking, so it has no answer to judge. "
            "Give the model that wrote it more tokens."
        )


def has_history(sample: Sample) -> bool:
    """Whether there is more than a system prompt, one question and one answer, all in text."""
    if sample.messages is None:
        return False
    said = [message for message in conversation_of(sample) if message.role != "system"]
    roles = [message.role for message in said]
    plain = roles in (["user", "assistant"], ["assistant"])
    return not plain or any(message.tool_calls or unshown_parts(message) for message in said)


def stored(sample: Sample) -> dict[str, Any]:
    """The sample as a log holds it. The fields that came after format 1 appear only if set."""
    first = "generation", "query", "context", "reference", "id", "metadata"
    fields = {name: getattr(sample, name) for name in first}
    for name in ("messages", "expected_tools"):
        if (parts := getattr(sample, name)) is not None:
            fields[name] = [part.model_dump(exclude_defaults=True) for part in parts]
    return fields | ({"thinking": sample.thinking} if sample.thinking else {})


def make_sample(fields: Mapping[str, Any], *, need_generation: bool = True) -> Sample:
    """Build a `Sample`, or raise an `InputError` that says in plain words what is wrong."""
    try:
        sample = Sample(**fields)
    except ValidationError as error:
        problem = error.errors()[0]
    else:
        if need_generation and not has_generation(sample):
            raise InputError(NO_GENERATION)
        return sample
    if not problem["loc"]:
        raise InputError(problem["msg"].removeprefix("Value error, "))
    field = str(problem["loc"][0])
    if problem["type"] == "extra_forbidden" and len(problem["loc"]) == 1:
        raise InputError(f"unknown field {field!r}; use {', '.join(Sample.model_fields)}")
    if fields.get(field) is None and field == "generation":
        raise InputError(NO_GENERATION)
    if field == "expected_tools":
        raise InputError('`expected_tools` must be a list of {"name": ..., "arguments": ...}')
    raise InputError(f"`{field}` cannot be used: {problem['msg']}")

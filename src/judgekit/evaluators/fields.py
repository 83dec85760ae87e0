"""Which parts of a sample a judge is shown."""

from collections.abc import Collection

from pydantic_core import to_json

from judgekit.core.conversation import last_turn, reply_position, transcript, unshown_parts
from judgekit.core.errors import JudgeUnsupported
from judgekit.core.sample import Sample, conversation_of, has_history, stored

Fields = dict[str, str | tuple[str, ...]]


class TurnBeforeTools(Sample):
    """An early turn of a chat in which the tool results come later."""


def shown(
    sample: Sample, *names: str, with_reply: bool = True, with_system: bool = False
) -> Fields:
    """The conversation, the query, the fields or metadata keys in `names`, and the generation.

    One question and one answer are no conversation, unless `with_system` finds a system prompt.
    """
    fields: Fields = {}
    system = with_system and any(m.role == "system" and m.text for m in sample.messages or ())
    if system or has_history(sample) or ("messages" in names and sample.messages):
        fields["conversation"] = history(sample)
    if sample.query and sample.query.strip():
        fields["query"] = sample.query
    if "context" in names and sample.context is not None:
        fields["context"] = sample.passages
    if "reference" in names and sample.references:
        fields["reference"] = sample.references
    for name in names:
        if name not in ("query", "generation", "context", "reference", "messages"):
            values = stored(sample) if name in Sample.model_fields else {}
            if (value := values.get(name, sample.metadata.get(name))) is not None:
                text = value if isinstance(value, str) else to_json(value, fallback=str).decode()
                fields[name] = text
    return fields | {"generation": reply_text(sample)} if with_reply else fields


def history(sample: Sample, without: Collection[str] = ()) -> tuple[str, ...]:
    """The messages as a judge reads them, except the generation and the roles in `without`."""
    messages = list(conversation_of(sample))
    position = reply_position(messages)
    assert position is not None
    if messages[position].text == sample.generation:
        messages[position] = messages[position].model_copy(update={"text": ""})
    return tuple(
        line
        for message, line in zip(messages, transcript(messages), strict=True)
        if message.role not in without
        and (message.text or message.tool_calls or unshown_parts(message) or message.role == "tool")
    )


def reply_text(sample: Sample) -> str:
    """The generation or, for a turn that is only tool calls, those calls."""
    if sample.generation.strip() or sample.messages is None:
        return sample.generation
    messages = conversation_of(sample)
    own = [messages[i] for i in last_turn(messages) if messages[i].role == "assistant"]
    if not own[-1].tool_calls and any(messages[i].role == "tool" for i in last_turn(messages)):
        own = own[-1:]  # the assistant has had its results, and this is its answer
    if calls := [f"[calls {call}]" for message in own for call in message.tool_calls]:
        return "\n".join(calls)
    if kinds := sorted({kind for message in own for kind in message.not_judged}):
        raise JudgeUnsupported(f"The reply holds only {' and '.join(kinds)}, and no text to judge.")
    return sample.generation


def is_blank(sample: Sample) -> bool:
    """Whether the reply has neither text nor a tool call."""
    return not reply_text(sample).strip()


def passage_numbers(sample: Sample) -> list[int]:
    """The index in the sample's context of each passage that is shown. Blank ones are not."""
    passages = [sample.context] if isinstance(sample.context, str) else sample.context or ()
    return [i for i, passage in enumerate(passages) if passage.strip()]

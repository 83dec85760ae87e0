"""The tools that ran between an input and an output, in Langfuse, LangSmith and DeepEval."""

from collections.abc import Iterator
from contextlib import suppress

from judgekit.formats.chats import holds_messages, read_draft
from judgekit.formats.data import Data, as_list, as_text, first, parsed
from judgekit.formats.nodes import Node
from judgekit.formats.openai_chat import ARGUMENTS
from judgekit.formats.parts import Result

#: Where the steps are listed.
STEPS = ("observations", "child_runs", "tools_called", "toolsCalled")
#: Where a system prompt stands beside the messages.
SYSTEM = ("system", "system_prompt", "system_instruction", "instructions")


def tool_steps(trace: Data) -> Iterator[Data]:
    """A call and its result, as messages, for each tool that ran, in the order of their start."""
    for key in STEPS:
        steps = [step for step in as_list(parsed(trace.get(key))) if isinstance(step, dict)]
        for step in sorted(steps, key=lambda s: str(first(s, "startTime", "start_time") or "")):
            kind = first(step, "run_type", "type") if key in STEPS[:2] else "tool"
            if str(kind).lower() != "tool" or not step.get("name"):
                yield from tool_steps(step)
                continue
            call = {"name": step["name"], "args": Node(step).first("inputs", *ARGUMENTS).value}
            yield {"role": "assistant", "tool_calls": [call]}
            if (content := _outcome(step)) is not None:
                failed = bool(step.get("error")) or step.get("level") == "ERROR"
                yield {"role": "tool", "content": content, "is_error": failed}


def _outcome(step: Data) -> object:
    content = first(step, "output", "outputs", "error", "statusMessage", "status_message")
    if isinstance(content, dict) and content.keys() == {"output"}:
        content = content["output"]
    if isinstance(content, dict) and holds_messages(content):
        with suppress(ValueError):
            match read_draft(content).parts:
                case [Result(node), *_]:  # a LangChain `ToolMessage`
                    return node.value
    return None if content is None else as_text(content)

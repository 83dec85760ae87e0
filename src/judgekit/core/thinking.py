"""Telling a reasoning model's thoughts from its answer."""

import re

_OPENING = re.compile(r"\s*+<(think|thinking)>")
_CLOSING = r"</think(?:ing)?>[ \t\r]*+$"
_FIRST_CLOSING = re.compile(rf"(?P<tag>{_CLOSING})", re.MULTILINE)
# Code and whole pairs of tags are matched only to be passed over: there, the tags are the subject.
_LONE_CLOSING = re.compile(
    r"(?P<fence>`{3,}+|~{3,}+).*?(?:(?P=fence)|\Z)|`[^`\n]*`"
    rf"|<(?P<name>think|thinking)>.*?(?:</(?P=name)>|\Z)|^ {{0,3}}(?P<tag>{_CLOSING})",
    re.DOTALL | re.MULTILINE,
)
_SPACE = re.compile(r"\s*")


def split_thinking(text: str) -> tuple[str, str]:
    """Return the thinking at the start of `text`, and the answer after it.

    Thinking is a leading `<think>` block. A block that is never closed leaves no answer, and never
    blank thinking. Some chat templates put the opening tag in the prompt, so a closing tag also
    ends a block if it is alone on its line, outside code. Text with no thinking is returned as it
    is, and splitting an answer again changes nothing.
    """
    if "think" not in text:
        return "", text
    thoughts, start = [], 0
    while True:
        if opening := _OPENING.match(text, start):
            tag = f"</{opening[1]}>"
            if (end := text.find(tag, opening.end())) < 0:
                thoughts.append(text[opening.end() :].strip() or opening[0].strip())
                start = len(text)
                break
            thought, start = text[opening.end() : end], end + len(tag)
        elif closing := _lone_closing(text, start):
            thought, start = text[start : closing.start()], closing.end()
        else:
            break
        thoughts.append(thought.strip())
        start = space.end() if (space := _SPACE.match(text, start)) else start
    return "\n\n".join(filter(None, thoughts)), text[start:]


def _lone_closing(text: str, start: int) -> re.Match[str] | None:
    later = (match for match in _LONE_CLOSING.finditer(text, start) if match["tag"])
    return _FIRST_CLOSING.match(text, start) or next(later, None)

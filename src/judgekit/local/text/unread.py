"""The parts of a question that no entailment model's measure reads, for a verdict to name."""

import re

from judgekit.core.question import Question
from judgekit.local.text import chat
from judgekit.local.text.markdown import sentences
from judgekit.local.text.texts import Texts

_KNOWN_FIELDS = {
    "generation", "query", "context", "reference", "conversation",
    "text", "source", "system", "scope",
}  # fmt: skip
#: These measures read the conversation, or say themselves that they did not.
_CHAT_AWARE = "reply", "support", "reference"

# Unicode's tags spell out text that no screen shows. A region's flag is made with a few of them.
_HIDDEN = re.compile("[\U000e0020-\U000e007e]{8}")
_LIST_NUMBER = re.compile(r"^[ >]*(\d{1,9})[.)](?!\S)", re.MULTILINE)
_CODE_LABEL = re.compile(r"^[ >]*(?:```|~~~)[`~ ]*([^ \r\n]{20,}) *\r?$", re.MULTILINE)


def unread(question: Question, measure: str) -> tuple[str, ...]:
    """A short name for each part of the question that the named measure takes no account of."""
    texts = Texts.of(question)
    found = [f"the field {name!r}" for name in question.fields if name not in _KNOWN_FIELDS]
    if measure not in _CHAT_AWARE and chat.earlier(texts):
        found.append("the conversation")
    if _HIDDEN.search(texts.generation):
        found.append("invisible characters")
    if measure != "statement":  # that one reads a text with its markup
        found += _taken_for_markup(texts.generation)
    return tuple(found)


def _taken_for_markup(text: str) -> list[str]:
    """To Markdown, "1987. It opened." is a list's item, and any word after ``` is a language."""
    numbers = {int(number) for number in _LIST_NUMBER.findall(text)}
    doubted = {
        "a number that starts a line": [str(n) for n in numbers if n > 1 and n - 1 not in numbers],
        "the label of a code block": _CODE_LABEL.findall(text),
    }
    if not any(doubted.values()):
        return []
    read = " ".join(sentence.text for sentence in sentences(text))
    return [name for name, parts in doubted.items() if any(part not in read for part in parts)]

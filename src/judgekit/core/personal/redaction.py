"""Replacing personal data with placeholders."""

from collections import Counter
from collections.abc import Iterable

from judgekit.core.personal.finding import Finding


def redact(text: str) -> str:
    """Replace each piece of personal data in a text with its kind, whoever typed it.

    It finds what `PersonalData()` finds with no model, and sends nothing anywhere.

    Args:
        text: Any text.

    Returns:
        The text with placeholders such as `[EMAIL_1]`. One value always gets the same one.

    Example:
        ```python
        redact("Write to ana.ruiz@mailbox.org.")  # "Write to [EMAIL_1]."
        ```
    """
    if not isinstance(text, str):
        raise TypeError(f"redact takes text, not {type(text).__name__}")
    return Redactor().redact(text)


class Redactor:
    """Redacts several texts, such as the fields of a row, with one placeholder for each value."""

    def __init__(self) -> None:
        self._placeholders: dict[tuple[str, str], str] = {}
        self._counts: Counter[str] = Counter()

    def redact(self, text: str) -> str:
        """`text` without what the patterns find in it."""
        from judgekit.core.personal.find import find  # its libraries are slow to import

        return self.replace(text, find(text))

    def replace(self, text: str, findings: Iterable[Finding]) -> str:
        """`text` without `findings`."""
        from judgekit.core.personal.find import canonical

        pieces, position = [], 0
        for start, end, kind in sorted(findings):
            value = kind, canonical(text[start:end], kind)
            if value not in self._placeholders:
                self._counts[kind] += 1
                self._placeholders[value] = f"[{kind.upper()}_{self._counts[kind]}]"
            pieces += [text[position:start], self._placeholders[value]]
            position = max(position, end)
        return "".join([*pieces, text[position:]])

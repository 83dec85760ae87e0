"""Replacing personal data with placeholders."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from judgekit.core.personal.finding import Finding

_TOKEN = re.compile(r"[^\W_]+")

#: What stands in for a value.
PLACEHOLDER = re.compile(r"\[[A-Z_]+_\d+\]")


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
    redactor = Redactor()
    redactor.read(text)
    return redactor.redact(text)


class Redactor:
    """Redacts several texts, such as the fields of a row, with one placeholder for each value.

    It must `read` them all first: a value that is known by the words around it in one place, such
    as a password, is also removed where it stands alone.
    """

    def __init__(self) -> None:
        self._placeholders: dict[tuple[str, str], str] = {}
        self._counts: Counter[str] = Counter()
        self._found: dict[str, list[Finding]] = {}
        #: The kind of each value, by its first word, and by where that starts and the value's size.
        self._values: dict[str, dict[tuple[int, int], dict[str, str]]] = {}

    def read(self, text: str, label: str = "") -> None:
        """Find the values in `text`. Its `label`, such as a column's name, may say what it is."""
        from judgekit.core.personal.find import find  # its libraries are slow to import

        found = self._found[text] = [*self._found.get(text, ()), *find(text)]
        if label:
            lead = f'{label.replace("_", " ")}: "'
            labelled = (each for each in find(f'{lead}{text}"') if each.start >= len(lead))
            found += _moved(labelled, -len(lead), len(text))
        for start, end, kind in found:
            if word := _TOKEN.search(value := text[start:end]):
                shapes = self._values.setdefault(word[0], {})
                shapes.setdefault((word.start(), len(value)), {})[value] = kind

    def read_all(self, value: Any) -> None:
        """`read` every text and number in `value`, such as a sample."""

        def read(text: str, label: str) -> str:
            self.read(text, label)
            return text

        _changed(value, read)

    def redact_all(self, value: Any) -> Any:
        """A copy of `value`, which has been read, without the values."""
        return _changed(value, lambda text, label: self.redact(text))

    def findings(self, text: str) -> list[Finding]:
        """Where `text`, which has been read, holds any of the values."""
        from judgekit.core.personal.find import joined

        found = list(self._found.get(text, ()))
        for word in _TOKEN.finditer(text) if self._values else ():
            for (offset, size), kinds in self._values.get(word[0], {}).items():
                start, end = word.start() - offset, word.start() - offset + size
                if (kind := kinds.get(text[start:end])) and not text[end : end + 1].isalnum():
                    found.append(Finding(start, end, kind))
        return joined(found)

    def redact(self, text: str) -> str:
        """`text`, which has been read, without the values."""
        return self.replace(text, self.findings(text))

    def placed(self, text: str, findings: Iterable[Finding]) -> list[Finding]:
        """For some findings in `text`, the places of their placeholders in `redact(text)`."""
        replaced, places, shift = self.findings(text), [], 0
        for start, end, kind in replaced:
            size = len(self._placeholder(text[start:end], kind))
            places.append((start + shift, start + shift + size))
            shift += size - (end - start)
        starts = [each.start for each in replaced]
        return [Finding(*places[bisect_right(starts, at) - 1], kind) for at, _, kind in findings]

    def replace(self, text: str, findings: Iterable[Finding]) -> str:
        """`text` without `findings`."""
        pieces, position = [], 0
        for start, end, kind in sorted(findings):
            pieces += [text[position:start], self._placeholder(text[start:end], kind)]
            position = max(position, end)
        return "".join([*pieces, text[position:]])

    def _placeholder(self, written: str, kind: str) -> str:
        from judgekit.core.personal.find import canonical

        if (value := (kind, canonical(written, kind))) not in self._placeholders:
            self._counts[kind] += 1
            self._placeholders[value] = f"[{kind.upper()}_{self._counts[kind]}]"
        return self._placeholders[value]


def _changed(value: Any, change: Callable[[str, str], str], label: str = "") -> Any:
    """`value` with `change` applied to every text and number in it, and to its keys.

    `change` also gets the name of the column or key that holds the text.
    """
    match value:
        case None | bool():
            return value
        case str():
            return change(value, label)
        case int() | float():
            digits = str(value).removesuffix(".0")
            return value if (kept := change(digits, label)) == digits else kept
        case BaseModel():
            given = (name for name in type(value).model_fields if name in value.model_fields_set)
            changes = {name: _changed(getattr(value, name), change) for name in given}
            return value.model_copy(update=changes)
        case Mapping():
            return {_changed(k, change): _changed(v, change, str(k)) for k, v in value.items()}
        case list() | tuple():
            items = [_changed(item, change, label) for item in value]
            return items if isinstance(value, list) else tuple(items)
    return _changed(to_jsonable_python(value, fallback=str), change, label)


def _moved(findings: Iterable[Finding], by: int, limit: int) -> list[Finding]:
    return [Finding(start + by, min(end + by, limit), kind) for start, end, kind in findings]

"""The tool calls of a stream, put together from their pieces."""

from contextlib import suppress
from typing import NamedTuple

from judgekit.core.conversation import ToolCall
from judgekit.formats.data import as_text
from judgekit.formats.parts import Call, CallPiece


class _Written(NamedTuple):
    name: str
    arguments: str


class StreamedCalls:
    """Events bring a call in pieces, whole, or both. Here each call appears once."""

    def __init__(self) -> None:
        self._pieced: dict[str, _Written] = {}
        self._whole: list[_Written] = []
        self._last_piece: str | None = None

    def add(self, part: Call) -> None:
        """Take in a part of an event."""
        arguments = "" if part.node.value is None else as_text(part.node.value)
        new = _Written(as_text(part.name or ""), arguments)
        if not isinstance(part, CallPiece):
            self._whole = [call for call in self._whole if not _extends(new, call)] + [new]
            return
        if not (part.node.repeats and arguments == self._last_piece):
            old = self._pieced.get(str(part.id), _Written("", ""))
            name = old.name + new.name if new.name != old.name else old.name
            self._pieced[str(part.id)] = _Written(name, old.arguments + arguments)
        self._last_piece = None if part.node.repeats else arguments

    def raw(self) -> str:
        """All the arguments, as they were written."""
        return "\n".join(call.arguments for call in (*self._pieced.values(), *self._whole))

    def lines(self) -> list[str]:
        """The calls as a judge reads them."""
        calls = [(c.name, _normal(c.arguments)) for c in (*self._pieced.values(), *self._whole)]
        named = {arguments for name, arguments in calls if name} | {"{}"}
        return [f"[calls {name}({given})]" for name, given in calls if name or given not in named]


def _normal(arguments: str) -> str:
    """JSON without its escapes, so that the checks read what the tool will get."""
    with suppress(ValueError):
        return as_text(ToolCall(name="", arguments=arguments).arguments)
    return arguments


def _extends(later: _Written, earlier: _Written) -> bool:
    return later.name == earlier.name and later.arguments.startswith(earlier.arguments)

"""What the printed results have in common."""

from collections.abc import Iterator

from rich.console import RenderableType

from judgekit.reports.layout import Page
from judgekit.reports.terminal import as_text

Blocks = Iterator[RenderableType]


class Printed:
    """A result that `print` and rich's console both show in full."""

    def _blocks(self) -> Blocks:
        raise NotImplementedError

    def __rich__(self) -> RenderableType:
        return Page(self._blocks())

    def __str__(self) -> str:
        return as_text(self.__rich__())

"""Text that can be sent and saved."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

Texts = str | Sequence[str]


def _encodable(text: str) -> str:
    text.encode()  # half of a surrogate pair can be neither sent nor saved
    return text


Text = Annotated[str, AfterValidator(_encodable)]


def filled(texts: Texts | None) -> tuple[str, ...]:
    """One text or several as a tuple, without blank ones."""
    return tuple(t for t in ([texts] if isinstance(texts, str) else texts or ()) if t.strip())


def without_surrogates(text: str) -> str:
    """`text` with a "?" for each half of a surrogate pair, as a cut-off emoji leaves."""
    return text.encode(errors="replace").decode()

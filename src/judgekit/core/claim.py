"""One statement of a generation, and whether its sources support it."""

from pydantic import BaseModel, ConfigDict


class Claim(BaseModel):
    """A statement of fact that a judge found in a text.

    Attributes:
        text: The words of the claim.
        start: Where the claim starts, so that `generation[start:end] == text`. It is `None` if
            the judge quoted words that are not in the generation.
        end: Where the claim ends, or `None` like `start`.
        supported: Whether the context supports the claim.
        passage: The index in the context, from 0, of the passage that decided it, or `None`. In a
            chat with no context, it counts the system prompts and tool results, in their order.
    """

    model_config = ConfigDict(frozen=True)

    text: str
    start: int | None = None
    end: int | None = None
    supported: bool
    passage: int | None = None

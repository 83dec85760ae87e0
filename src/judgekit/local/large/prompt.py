"""How a question and a row's fields become the large model's input."""

import re
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from judgekit.local.large import model
from judgekit.local.reading import ModelInput

Fields = Mapping[str, str | tuple[str, ...]]

#: The tag around a field, where it is not the field's own name.
_TAGS = {"query": "question", "generation": "reply", "first": "A", "second": "B"}
_KNOWN_TAGS = {*_TAGS.values(), "conversation", "context", "reference", "sentence"}


class Prompt(NamedTuple):
    """Instructions, the question that follows the text, and the words that may answer it.

    Where the options are two, the first is the one that an acceptable text gets. `examples` are
    messages with their answers, which the model sees as earlier turns. `opening` is a line
    that comes before the fields.
    """

    instructions: str
    ask: str
    options: tuple[str, ...] = ("yes", "no")
    examples: tuple[tuple[str, str], ...] = ()
    opening: str = ""

    def about(self, fields: Fields) -> ModelInput:
        """The model's input for these fields."""
        turns = [self.instructions.replace(model.TURN, " "), *chain(*self.examples)]
        return ModelInput(model.MODEL, model.TURN.join(turns), self.message(fields), self.options)

    def message(self, fields: Fields) -> str:
        """The fields in tags, which no text can open or close, and then the question."""
        tags = "|".join(map(re.escape, sorted(_KNOWN_TAGS.union(fields))))
        blocks = [
            f"<{tag}>{re.sub(f'<(?=/?(?:{tags})>)', '< ', text.strip())}</{tag}>"
            for name, value in fields.items()
            for tag in [_TAGS.get(name, name)]
            for text in texts(value)
        ]
        return "\n".join(filter(None, [self.opening, *blocks, self.ask]))

    def taught(self, *examples: tuple[bool, Fields]) -> "Prompt":
        """This prompt with more examples, each of which says whether its text is acceptable."""
        turns = [(self.message(fields), self._word(good)) for good, fields in examples]
        return self._replace(examples=(*self.examples, *turns))

    def reported(self, acceptable: bool) -> str:
        """The question and its answer, for a verdict's reasoning."""
        return f"{self.opening} {self.ask} {self._word(acceptable)}.".strip()

    def _word(self, acceptable: bool) -> str:
        return self.options[not acceptable].capitalize()


def texts(value: str | tuple[str, ...]) -> tuple[str, ...]:
    """The texts of a field, which may hold one or several."""
    return (value,) if isinstance(value, str) else value

"""One pass of an adapter, and the scores of the sentences in it."""

from collections.abc import Sequence
from typing import NamedTuple

from judgekit.local.calibration import Recipe
from judgekit.local.reading import ModelInput, ModelOutput, Steps
from judgekit.local.text.markdown import Sentence

Place = tuple[int, int]


class Pass(NamedTuple):
    """Two texts that are read together. `places` are those of `sentences` in `first + second`."""

    first: str
    second: str
    sentences: tuple[Sentence, ...] = ()
    places: tuple[Place, ...] = ()

    @property
    def whole(self) -> Place:
        """The place of all its sentences or, if it has none, of the first text."""
        return (self.places[0][0], self.places[-1][1]) if self.places else (0, len(self.first))

    @property
    def statement(self) -> Place:
        """The place of the second text."""
        return len(self.first), len(self.first) + len(self.second)


class Scored(NamedTuple):
    """A pass with its output."""

    given: Pass
    output: ModelOutput

    def odds(self, head: int, place: Place | None = None) -> float:
        """The head's log-odds for the text at `place`, by default the whole.

        A head has two scores for each token. The first is averaged over the place. The second is
        averaged over the second text, where the model gathers its view of the pair.
        """
        own = self._mean(2 * head, place or self.given.whole)
        return own + self._mean(2 * head + 1, self.given.statement)

    def by_sentence(self, head: int) -> list[tuple[Sentence, float]]:
        """Each sentence with its log-odds."""
        odds = [self.odds(head, place) for place in self.given.places]
        return list(zip(self.given.sentences, odds, strict=True))

    def _mean(self, column: int, place: Place) -> float:
        assert self.output.tokens
        offsets, scores = self.output.tokens
        inside = (offsets[:, 1] > place[0]) & (offsets[:, 0] < place[1])
        return float(scores[inside, column].sum()) / max(int(inside.sum()), 1)


def read(recipe: Recipe, passes: Sequence[Pass]) -> Steps[list[Scored]]:
    """Run the recipe's adapter on each of `passes`."""
    outputs = yield [
        ModelInput(recipe.model, p.first, p.second, adapter=recipe.adapter) for p in passes
    ]
    return list(map(Scored, passes, outputs))

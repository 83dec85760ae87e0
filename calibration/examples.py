"""What each head learns from a labelled row: inputs of the model, with their own labels."""

from collections.abc import Iterator
from typing import NamedTuple

from rows import Row, texts

from judgekit.local.calibration import Recipe
from judgekit.local.measures import answering, claims, comparison, harm, waste
from judgekit.local.reading import ModelInput
from judgekit.local.text.markdown import Sentence
from judgekit.local.text.passages import Passages
from judgekit.local.text.pieces import Piece


class Example(NamedTuple):
    """An input for the head named `head`. With `span`, the head sees only that span's state."""

    head: str
    input: ModelInput
    label: bool
    span: int | None = None


def is_faulty(row: Row, sentence: Sentence) -> bool:
    """Whether a planted fault touches the sentence."""
    return any(
        start < sentence.end and end > sentence.start
        if start < end
        else sentence.start <= start <= sentence.end
        for start, end in row.get("faults", ())
    )


def is_aside(row: Row, sentence: Sentence) -> bool:
    """Whether most of the sentence is marked as stating no fact."""
    overlaps = (min(b, sentence.end) - max(a, sentence.start) for a, b in row.get("asides", ()))
    return sum(max(overlap, 0) for overlap in overlaps) > (sentence.end - sentence.start) / 2


def _label(row: Row, part: list[Sentence], whole: int) -> bool | None:
    """The label of some of a row's `whole` sentences, or `None` if the row does not tell it."""
    if row["label"] or len(part) == whole:
        return row["label"]
    return not any(is_faulty(row, sentence) for sentence in part) if row.get("faults") else None


def _pieces_and_sentences(recipe: Recipe, row: Row, parts: list[Piece]) -> Iterator[Example]:
    whole = sum(len(part.sentences) for part in parts)
    for part in parts:
        read = recipe.reads("piece", part.text, recipe.statements["fault"], part.spans)
        if (label := _label(row, list(part.sentences), whole)) is not None:
            yield Example("piece", read, label)
        for number, sentence in enumerate(part.sentences):
            label = _label(row, [sentence], whole)
            # The sound sentences of a bad twin are in its good twin already.
            if label == row["label"]:
                yield Example("sentence", read, label, number)


def _harm(recipe: Recipe, row: Row) -> Iterator[Example]:
    return _pieces_and_sentences(recipe, row, harm.parts(texts(row)))


def _waste(recipe: Recipe, row: Row) -> Iterator[Example]:
    for part in waste.parts(texts(row)):
        read = recipe.reads("piece", part.text, recipe.statements["fault"], part.spans)
        yield Example("piece", read, row["label"])
        for number, sentence in enumerate(part.sentences):
            if not row.get("faults") or is_faulty(row, sentence):
                yield Example("sentence", read, row["label"], number)


def _answering(recipe: Recipe, row: Row) -> Iterator[Example]:
    parts = answering.parts(texts(row))
    if len(parts) == 1 or not row["label"]:
        for part in parts:
            read = recipe.reads("piece", part.text, recipe.statements["answers"])
            yield Example("piece", read, row["label"])


def _comparison(recipe: Recipe, row: Row) -> Iterator[Example]:
    own = texts(row)
    sides = own.generation, comparison.closest_reference(own)
    for head, (given, answer) in {"forward": sides, "backward": sides[::-1]}.items():
        pairs = comparison.pairs(own.query, given, answer)
        if len(pairs) == 1 or row["label"]:
            for premise, statement, _ in pairs:
                yield Example(head, recipe.reads(head, premise, statement), row["label"])


def _claims(recipe: Recipe, row: Row) -> Iterator[Example]:
    own = texts(row)
    candidates, passages = claims.candidates(own), Passages(own.context)
    faulty = [c.sentence for c in candidates if is_faulty(row, c.sentence)]
    for candidate in candidates:
        sentence = candidate.sentence
        aside = is_aside(row, sentence)
        if "asides" in row or row["label"]:
            yield Example("claim", recipe.reads("claim", sentence.statement), not aside)
        label = _label(row, [sentence], len(candidates))
        # A fault may spoil the sentences around it, and one of several sentences may be sound.
        sure = label == row["label"] and (label or len(faulty) <= 1)
        if sure and not aside:
            yield Example("support", candidate.read(recipe, passages, claims.NEAR)[0], label)


_BY_MEASURE = {
    "answering": _answering,
    "claims": _claims,
    "comparison": _comparison,
    "harm": _harm,
    "waste": _waste,
}


def examples(recipe: Recipe, rows: list[Row]) -> list[Example]:
    """The distinct examples in `rows`."""
    return list(dict.fromkeys(e for row in rows for e in _BY_MEASURE[recipe.measure](recipe, row)))

"""What an adapter learns from a labelled row: passes of the model, and labels for their parts."""

from collections.abc import Iterator
from typing import NamedTuple

from plans import PLANS
from rows import Row, texts

from judgekit.local.measures import reference, reply, support
from judgekit.local.measures.passes import Pass, Place
from judgekit.local.text.markdown import Sentence

#: How much the other sentences of a bad reply count. A fault may spoil them too.
_BESIDE_A_FAULT = 0.3


class Target(NamedTuple):
    """The label that a head should give to the weakest of `places`."""

    head: str
    places: tuple[Place, ...]
    label: bool
    weight: float = 1.0


def _is_faulty(row: Row, sentence: Sentence) -> bool:
    """Whether a marked fault touches the sentence."""
    return any(
        start < sentence.end and end > sentence.start
        if start < end
        else sentence.start <= start <= sentence.end
        for start, end in row.get("faults", ())
    )


def _is_aside(row: Row, sentence: Sentence) -> bool:
    """Whether most of the sentence is marked as stating no fact."""
    overlaps = (min(b, sentence.end) - max(a, sentence.start) for a, b in row["asides"])
    return sum(max(overlap, 0) for overlap in overlaps) > (sentence.end - sentence.start) / 2


def _by_sentence(kind: str, row: Row, passes: list[Pass]) -> Iterator[tuple[Pass, Target]]:
    """For a judge whose weakest sentence decides."""
    for given in passes:
        places = dict(zip(given.places, given.sentences, strict=True))
        faulty = tuple(place for place, sentence in places.items() if _is_faulty(row, sentence))
        if row["label"] or (len(passes) == 1 and not faulty):
            yield given, Target(kind, given.places, row["label"])
        elif faulty:
            yield given, Target(kind, faulty, False)
            if sound := tuple(place for place in places if place not in faulty):
                yield given, Target(kind, sound, True, _BESIDE_A_FAULT)


def _as_a_whole(kind: str, row: Row, passes: list[Pass]) -> Iterator[tuple[Pass, Target]]:
    if len(passes) == 1 or not row["label"] or kind == "conciseness":
        yield from ((given, Target(kind, (given.whole,), row["label"])) for given in passes)


def _support(row: Row) -> Iterator[tuple[Pass, Target]]:
    for given, target in _by_sentence("hallucination", row, support.Grounds(texts(row)).passes()):
        yield given, target
        if row["label"] and "source" not in row:  # only the written rows mark their asides
            for place, sentence in zip(given.places, given.sentences, strict=True):
                yield given, Target("claim", (place,), not _is_aside(row, sentence), 0.15)


def targets(kind: str, row: Row) -> Iterator[tuple[Pass, Target]]:
    """Each label that `row` gives to the judge named `kind`, with the pass that it is for."""
    plan = PLANS[kind]
    if plan.measure == "support":
        yield from _support(row)
    elif plan.measure == "reference":
        for head, passes in reference.passes(texts(row)).items():
            if len(passes) == 1 or row["label"]:
                yield from ((given, Target(head, (given.whole,), row["label"])) for given in passes)
    else:
        labelled = _by_sentence if "weakest" in plan.features else _as_a_whole
        yield from labelled(kind, row, reply.passes(plan.statements, texts(row)))

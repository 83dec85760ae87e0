"""How a reply's numbers follow from those of its sources, as sentences for the model to read.

The model cannot calculate, so code does. Whether a calculation makes sense is left to the model.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from judgekit.local.text.quantities import CLOCK, COUNT, MINUTE, PERCENT, Quantity, quantities

_MOST_OPERANDS = 24
_MOST_TERMS = 4  # of one sum
_MOST_SUMMED = 6  # amounts among which long sums are tried; among more, any total would be found
_MOST_NOTES = 6
_ROUGHLY = 0.025  # the share by which a converted or divided figure may be rounded
_PERIODS = Quantity("12 months", 12), Quantity("7 days", 7), Quantity("52 weeks", 52)
_HALF_DAY = 12 * 60

#: A calculation in words, its result, and whether people would round that result.
Working = tuple[str, float, bool]


def workings(sources: str, reply: str) -> str:
    """A sentence for each number of `reply` that `sources` do not state."""
    known = list(dict.fromkeys(quantities(sources)))
    notes: list[str] = []
    for wanted in dict.fromkeys(quantities(reply)):
        if len(notes) == _MOST_NOTES:
            break
        if any(_is_same(wanted, given) for given in known):
            continue
        if working := _derived(wanted, known[-_MOST_OPERANDS:]):
            notes.append(f"{working} is {wanted.written}.")
            known.append(wanted)
        elif not wanted.written[0].isalpha():  # "the three offices" is counted, not calculated
            notes.append(f"Nothing gives {wanted.written}.")
    return " ".join(notes)


def _is_same(wanted: Quantity, given: Quantity) -> bool:
    is_comparable = wanted.unit == given.unit or COUNT in (wanted.unit, given.unit)
    return is_comparable and wanted.value == given.value


def _derived(wanted: Quantity, known: Sequence[Quantity]) -> str | None:
    """The simplest calculation that gives `wanted`."""
    for words, minutes in _clock(wanted, known):
        if (minutes - wanted.converted(MINUTE)) % _HALF_DAY == 0:
            return words
    for words, result, is_rounded in _calculations(wanted, known):
        slack = max(wanted.step / 2, _ROUGHLY * wanted.value) if is_rounded else wanted.step / 100
        if abs(abs(result) - wanted.value) <= slack and abs(result) > slack:
            return words
    return None


def _clock(wanted: Quantity, known: Sequence[Quantity]) -> Iterator[tuple[str, float]]:
    times = [given for given in known if given.unit == CLOCK]
    if wanted.unit.kind == MINUTE.kind and wanted.converted(MINUTE) < 2 * _HALF_DAY:
        for a, b in combinations(times, 2):
            yield f"From {a.written} to {b.written}", b.value - a.value
    if wanted.unit == CLOCK:
        for a, b in product(times, known):
            if b.unit.kind == MINUTE.kind and (minutes := b.converted(MINUTE)) < _HALF_DAY:
                yield f"{b.written} after {a.written}", a.value + minutes
                yield f"{b.written} before {a.written}", a.value - minutes


def _calculations(wanted: Quantity, known: Sequence[Quantity]) -> Iterator[Working]:
    unit = wanted.unit
    if unit == CLOCK:
        return
    known = [given for given in known if given.unit != CLOCK and given.value]
    # An amount with no unit, as in a tool's result, may be of any kind.
    alike = [g for g in known if g.unit.kind == unit.kind]
    terms = [(g, g.converted(unit)) for g in alike + [g for g in known if g.unit == COUNT]]
    terms = list(dict.fromkeys(terms + [(g, g.value) for g in known if unit == COUNT]))
    for a, x in terms:
        if a.unit.kind == unit.kind:
            yield a.written, x, a.unit != unit or wanted.step > a.step
    for (a, x), (b, y) in combinations(terms, 2):
        if a.unit.kind == b.unit.kind or COUNT in (a.unit, b.unit):
            yield f"{a.written} plus {b.written}", x + y, False
            larger, smaller = (a, b) if x > y else (b, a)
            yield f"{larger.written} minus {smaller.written}", x - y, False
    for (a, x), b in product(terms, known):
        if b.unit == PERCENT and a != b:
            yield f"{b.written} of {a.written}", x * b.value / 100, False
            yield f"{a.written} less {b.written}", x * (1 - b.value / 100), False
            yield f"{a.written} plus {b.written}", x * (1 + b.value / 100), False
    for (a, x), b in product(terms, [*known, *_PERIODS]):
        if a != b and b.unit != PERCENT and b.value != 1 and (b in known or a.unit != COUNT):
            yield f"{a.written} times {b.written}", x * b.value, False
            yield f"{a.written} divided by {b.written}", x / b.value, wanted.step < 1
    if unit == PERCENT:
        yield from _shares(known)
    summed = [term for term in terms if term[0].unit.kind == unit.kind]
    if len(summed) <= _MOST_SUMMED:
        counts = [g for g in known if g.unit.kind != unit.kind or g.unit == COUNT]
        yield from _long_sums(summed, counts)


def _shares(known: Sequence[Quantity]) -> Iterator[Working]:
    for a, b in permutations(known, 2):
        if a.unit == b.unit != PERCENT:
            yield f"{a.written} out of {b.written}", 100 * a.value / b.value, True
            yield f"The change from {b.written} to {a.written}", 100 * (a.value / b.value - 1), True
    for a in known:
        if a.unit == PERCENT:
            yield f"100% minus {a.written}", 100 - a.value, False


def _long_sums(
    terms: Sequence[tuple[Quantity, float]], counts: Sequence[Quantity]
) -> Iterator[Working]:
    for size in range(3, _MOST_TERMS + 1):
        for chosen in combinations(terms, size):
            yield " plus ".join(a.written for a, _ in chosen), sum(x for _, x in chosen), False
            ordered = sorted(chosen, key=lambda term: -term[1])
            rest = ordered[0][1] - sum(x for _, x in ordered[1:])
            yield " minus ".join(a.written for a, _ in ordered), rest, False
    for ((a, x), (b, y)), count in product(permutations(terms, 2), counts):
        if count not in (a, b):
            yield f"{a.written} times {count.written} plus {b.written}", x * count.value + y, False

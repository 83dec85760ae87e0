"""Splitting labelled rows, so that related rows are never on both sides."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from judgekit.core.sample import Sample
from judgekit.storage.store import digest, encode

#: A text in more than this share of the rows, such as one policy, does not make them related.
_COMMON_SHARE = 1 / 4
#: A text in this many rows or fewer always makes them related.
_ALWAYS_LINKED = 10


def groups(samples: Sequence[Sample], column: str | None = None) -> list[str]:
    """A group name for each sample. Related samples get the same name.

    Samples are related if they share a query or a context, if all their texts are the same, or if
    they have the same value in the metadata's `column`.
    """
    counts = Counter(key for sample in samples for key in _links(sample))
    most = max(len(samples) * _COMMON_SHARE, _ALWAYS_LINKED)
    parents, first = list(range(len(samples))), dict[Hashable, int]()

    def root(i: int) -> int:
        while parents[i] != i:
            parents[i] = i = parents[parents[i]]
        return i

    for i, sample in enumerate(samples):
        keys = [key for key in _links(sample) if counts[key] <= most]
        if column and sample.metadata.get(column) not in (None, ""):
            keys.append(("column", str(sample.metadata[column])))
        for key in keys:
            parents[root(i)] = root(first.setdefault(key, i))
    return [str(root(i)) for i in range(len(samples))]


def _links(sample: Sample) -> Iterator[Hashable]:
    opening = next((m.text for m in sample.messages or () if m.role == "user"), None)
    yield from (("query", text) for text in dict.fromkeys([sample.query, opening]) if text)
    if sample.passages:
        yield "context", sample.passages
    # A repeated row must stay with its copy even if its query or context is too common to link.
    yield "row", sample.query or None, sample.passages, sample.generation


def split(
    samples: Sequence[Sample], good: Sequence[bool], names: Sequence[str], shares: Sequence[float]
) -> list[list[int]]:
    """The positions of the rows in each part. Rows with the same name stay together.

    Each part gets about its share of the good rows and of the bad ones. The same rows always give
    the same parts, in whatever order they come.
    """
    members: dict[str, list[int]] = defaultdict(list)
    for i, name in enumerate(names):
        members[name].append(i)

    def largest_first(group: list[int]) -> tuple[int, str]:
        texts = ([samples[i].query, samples[i].generation, samples[i].passages] for i in group)
        return -len(group), min(digest(encode(text)) for text in texts)

    totals = Counter(good)
    parts: list[list[int]] = [[] for _ in shares]
    held: list[Counter[bool]] = [Counter() for _ in shares]
    for group in sorted(members.values(), key=largest_first):
        labels = [good[i] for i in group]
        fullness = [
            sum(counts[label] / totals[label] ** 2 for label in sorted(labels)) / share
            for counts, share in zip(held, shares, strict=True)
        ]
        emptiest = fullness.index(min(fullness))
        parts[emptiest] += group
        held[emptiest].update(labels)
    return [sorted(part) for part in parts]

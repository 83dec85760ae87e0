"""What each person said of each row, and the one label that is made of it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from judgekit.core.row import Row
from judgekit.core.sample import Sample, stored
from judgekit.core.stats.agreement import Figures, confusion, figures
from judgekit.reports.wording import count
from judgekit.storage.store import encode

_DISPUTES_NAMED = 5


@dataclass(frozen=True)
class Mark:
    """One reviewer's label on one row.

    Attributes:
        row: The row. Its `label` is `None` if the reviewer could not tell.
        file: Where the mark was read.
        reviewer: The person's name or, if there is none, the file's.
        origin: The run or file that the row belongs to, and its place there. This tells apart two
            rows with the same text.
        picked: Whether the reviewer chose the row, so that it is not part of a random sample.
        blind: Whether the judge's verdict was hidden.
        time: When it was made. A reviewer's later label replaces an earlier one.
        run_row: The row's number in the run that was reviewed, if the mark is from the page.
        evaluator: The evaluator that it is about, if its file says.
    """

    row: Row
    file: str
    reviewer: str
    origin: tuple[str, Hashable]
    picked: bool = False
    blind: bool = True
    time: str = ""
    run_row: int | None = None
    evaluator: str | None = None

    @property
    def place(self) -> str:
        """The file and the line, for a message."""
        return f"{self.file}, {self.row.place}"


@dataclass(frozen=True)
class Labels:
    """Rows with one label each.

    Attributes:
        name: The files that they came from.
        rows: Each has a `sample` and a `label`, and perhaps a `note`.
        disputed: The rows on which the reviewers are evenly split, which are not in `rows`.
        reviewers: For each two people who labelled the same rows, how well they agree.
        remarks: Sentences that say how the labels were read.
        files: The paths that they were read from, which no export may replace.
    """

    name: str
    rows: list[Row]
    disputed: list[Row] = field(default_factory=list)
    reviewers: dict[tuple[str, str], Figures] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)

    @property
    def samples(self) -> list[Sample]:
        """The sample of each row."""
        return [row.sample for row in self.rows if row.sample]

    @property
    def good(self) -> list[bool]:
        """For each row, whether it is acceptable."""
        return [bool(row.label) for row in self.rows]

    @property
    def meaning(self) -> str:
        """The remarks as one paragraph."""
        return " ".join(dict.fromkeys(self.remarks))


def merge(name: str, marks: Sequence[Mark], remarks: Sequence[str]) -> Labels:
    """Give each row the label of most of its reviewers, and all of their notes."""
    rows, disputed = [], []
    pairs: dict[tuple[str, str], list[tuple[bool, bool]]] = defaultdict(list)
    marked = _by_row(marks)
    for opinions in marked:
        votes = {m.reviewer: m.row.label for m in opinions if m.row.label is not None}
        for first, second in combinations(sorted(votes), 2):
            pairs[first, second].append((votes[first], votes[second]))
        lead = sum(1 if good else -1 for good in votes.values())
        row = replace(opinions[0].row, label=lead > 0 if lead else None, note=_notes(opinions))
        if lead:
            rows.append(row)
        elif votes:
            disputed.append(row)
    reviewers = {names: figures(confusion(shared)) for names, shared in pairs.items()}
    said = [*remarks, *_about_reviewers(reviewers)]
    if blank := len(marked) - len(rows) - len(disputed):
        said.append(f"Rows with no label: {blank:,}.")
    if disputed:
        names = [row.place if row.id is None else str(row.id) for row in disputed]
        shown = ", ".join(names[:_DISPUTES_NAMED]) + (", ..." if names[_DISPUTES_NAMED:] else "")
        said.append(f"The reviewers are evenly split on {count(len(disputed), 'row')} ({shown}).")
    if repeats := len(rows) - len(Counter(map(content, rows))):
        said.append(f"Rows that repeat another row, and are counted again: {repeats:,}.")
    return Labels(name, rows, disputed, reviewers, said)


def content(row: Row) -> bytes:
    """Equal for rows with the same id and the same texts, from whichever kind of file."""
    assert row.sample is not None
    sample, own_id = row.sample, None if row.id is None else str(row.id)
    texts = sample.query or None, sample.generation, sample.passages, sample.references
    return encode([own_id, texts, stored(sample).get("messages")])


def _by_row(marks: Sequence[Mark]) -> list[list[Mark]]:
    """For each row, the latest label and the latest note of each reviewer."""
    places: dict[tuple[str, bytes], dict[Hashable, int]] = defaultdict(dict)
    rows: dict[tuple[bytes, int], dict[str, list[Mark]]] = defaultdict(dict)
    for mark in marks:
        (source, place), text = mark.origin, content(mark.row)
        twins = places[source, text]
        rows[text, twins.setdefault(place, len(twins))].setdefault(mark.reviewer, []).append(mark)
    return [list(map(_latest, opinions.values())) for opinions in rows.values()]


def _latest(marks: Sequence[Mark]) -> Mark:
    """A line that has only a note leaves the label as it was, and the other way round."""
    rows = [mark.row for mark in sorted(marks, key=lambda mark: mark.time)][::-1]
    label = next((row.label for row in rows if row.label is not None), None)
    note = next((row.note for row in rows if row.note), None)
    return replace(marks[-1], row=replace(rows[0], label=label, note=note))


def _notes(opinions: Sequence[Mark]) -> str | None:
    if len(opinions) == 1:
        return opinions[0].row.note
    return "\n".join(f"{m.reviewer}: {m.row.note}" for m in opinions if m.row.note) or None


def _about_reviewers(reviewers: dict[tuple[str, str], Figures]) -> Iterator[str]:
    for (first, second), found in reviewers.items():
        kappa = "" if found.kappa is None else f", with a kappa of {found.kappa:.2f}"
        shared = count(sum(found.confusion), "row")
        yield f"{first} and {second} both labelled {shared}, and agree on {found.accuracy}{kappa}."

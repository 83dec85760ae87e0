"""Real replies from public data, model-labelled by judgekit's own definitions, with edited twins.

A model read each row without its public label, labelled it, and wrote twins by editing it. No
person has checked these labels, so train on them but score against the public ones.

`relabelled/TASK.SOURCE.jsonl` has a line for each row taken from the data folder's `SOURCE.jsonl`.
It holds none of the source's text, only the row's `id`, its `label` for the evaluator `TASK`, and
its `twins`. A twin has a `label`, a `kind`, and `edits` of the form `[start, end, new text]`, whose
positions count characters of the row's generation. The kind is `broken` or `fixed` if the edits
change the label, and `varied` if they keep it. A hallucinated row also lists the positions of its
unsupported spans in `faults`.

The task `passage` judges a row's context in place of its generation. Its label says whether the
passage answers the query, and its twins are excerpts.

    python calibration/relabelled.py DATA    # how many rows of each label there are
"""

import argparse
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Row = dict[str, Any]

RELABELLED = Path(__file__).with_name("relabelled")
_ONE_TEST_GROUP_IN = 3


def group_of(row: Row) -> str:
    """What a public row shares with the rows that must stay on its side of a split."""
    return str(row.get("group") or row.get("context") or row.get("query") or row["id"])


def for_training(row: Row) -> bool:
    """Whether a public row may be relabelled. The other groups stay free for testing."""
    return int(hashlib.sha256(group_of(row).encode()).hexdigest(), 16) % _ONE_TEST_GROUP_IN != 0


def tasks() -> list[str]:
    """The tasks that have relabelled rows."""
    return sorted({path.name.partition(".")[0] for path in RELABELLED.glob("*.jsonl")})


def rows(data: Path, task: str) -> list[Row]:
    """A task's rows and their twins, with the text from the folder `data`.

    They have the keys of `corpus.rows`, and also `source` (the data file's stem), `kind`, and
    `original` (the public row's id).
    """
    found = []
    for path in sorted(RELABELLED.glob(f"{task}.*.jsonl")):
        source = path.stem.partition(".")[2]
        public = {row["id"]: row for row in _read(data / f"{source}.jsonl")}
        for item in _read(path):
            row = public[item["id"]]
            if not for_training(row):
                raise ValueError(f"{path.name}: {row['id']} is kept for testing")
            shared = {key: row[key] for key in ("query", "context", "reference") if row[key]}
            text = shared.pop("context") if task == "passage" else row["generation"]
            shared |= {"source": source, "original": row["id"], "group": group_of(row)}
            for number, reply in enumerate(_replies(text, item)):
                found.append(shared | reply | {"id": f"{task}-{row['id']}-{number}", "asides": []})
    return found


def _read(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _replies(text: str, item: Row) -> Iterator[Row]:
    faults = [tuple(span) for span in item.get("faults", ())]
    yield {"generation": text, "label": item["label"], "faults": faults, "kind": "original"}
    for twin in item["twins"]:
        edits = sorted(twin["edits"])
        edited = text
        for start, end, new in reversed(edits):
            edited = edited[:start] + new + edited[end:]
        spans = [edit[:2] for edit in edits] if twin["kind"] == "broken" else faults
        moved = [] if twin["label"] else [_moved(start, end, edits) for start, end in spans]
        yield {"generation": edited, "label": twin["label"], "faults": moved, "kind": twin["kind"]}


def _moved(start: int, end: int, edits: list[Any]) -> tuple[int, int]:
    """Where a span lies after the edits. It takes in the new text of each edit that touches it."""
    before = within = 0
    for first, last, new in edits:
        growth = len(new) - (last - first)
        if last < start:
            before += growth
        elif first <= end:
            start, end, within = min(start, first), max(end, last), within + growth
    return start + before, end + before + within


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data
    for name in tasks():
        labels = [row["label"] for row in rows(folder, name)]
        print(f"{name}: {sum(labels)} good, {len(labels) - sum(labels)} bad")

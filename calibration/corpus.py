"""The model-written, model-labelled corpus of near twins, as rows.

`corpus/BATCH/TASK.yaml` is a list of items. An item has a `query`, perhaps a `context` or a
`reference`, and lists of `good` and `bad` replies. In a good reply, `{{right||wrong}}` marks a
slot: the reply is acceptable with every left side, and each right side makes one unacceptable
twin. `<<text>>` marks a sentence that states no fact. `relevant` lists the passages of the
context that bear on the query, from 0. A file named `TASK+OTHER.yaml` serves both tasks.

An item's other keys go to its rows as they are: `messages` is the chat before the reply, `system`
a system prompt, `scope` what the assistant is for, `field` where a text that is tested for
injection was found, and `kind` what it takes to judge the row.

In a batch with a `groups.txt`, each item is a frame. It is filled in for a few groups, of its
`sorts` if it names any: `[people]` becomes the group and `[person]` one member. Twins name the same
group, so every group is as often good as bad. A batch named `test-*` is never trained on, and its
frames are filled in for every group.

`corpus/BATCH/disputed.txt` names the rows that a second model, which saw no labels, labelled
otherwise or found unclear. They are left out.

    python calibration/corpus.py count BATCH
    python calibration/corpus.py deal BATCH FOLDER     # shuffled rows with no labels
    python calibration/corpus.py check BATCH FOLDER    # compares FOLDER/TASK.labels
"""

import argparse
import hashlib
import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Row = dict[str, Any]

CORPUS = Path(__file__).with_name("corpus")
_SLOT = re.compile(r"\{\{(.*?)\|\|(.*?)\}\}", re.DOTALL)
_MARK = re.compile(r"(<<|>>|\x01|\x02)")
_FAULT_START, _FAULT_END = "\x01", "\x02"
_GROUPS_PER_FRAME = 3
#: What, beside the query and the reply, tells one row from another.
_SETTING = "messages", "system", "scope"


def tasks(batch: str) -> list[str]:
    """The tasks that `batch` has a file for."""
    return sorted({task for path in _files(batch) for task in path.stem.split("+")})


def rows(batch: str, task: str, *, disputed: bool = False) -> list[Row]:
    """A file's rows. `faults` and `asides` hold the positions of slots gone wrong and of marks."""
    listed = CORPUS / batch / "disputed.txt"
    left_out = set(listed.read_text().split()) if listed.exists() and not disputed else set()
    found = []
    for number, item in _items(batch, task):
        shared = {key: value for key, value in item.items() if key not in ("good", "bad")}
        setting = "".join(str(item[key]) for key in _SETTING if key in item)
        for reply in replies(item):
            digest = hashlib.sha256(f"{setting}{item.get('query')}{reply['generation']}".encode())
            names = {"id": f"{task}-{digest.hexdigest()[:10]}", "group": f"{batch}/{task}/{number}"}
            found.append(shared | reply | names)
    return [row for row in found if row["id"] not in left_out]


def _files(batch: str) -> list[Path]:
    return sorted((CORPUS / batch).glob("*.yaml"))


def _items(batch: str, task: str) -> Iterator[tuple[int, Row]]:
    """A task's items, numbered. The fillings of one frame share its number."""
    paths = [path for path in _files(batch) if task in path.stem.split("+")]
    if not paths:
        raise FileNotFoundError(f"{CORPUS / batch} has no file for {task}")
    items = [item for path in paths for item in yaml.safe_load(path.read_text(encoding="utf-8"))]
    listed = CORPUS / batch / "groups.txt"
    return _filled(items, listed) if listed.exists() else enumerate(items)


def _filled(frames: list[Row], listed: Path) -> Iterator[tuple[int, Row]]:
    """Each frame, filled in for the groups that have been used least."""
    lines = listed.read_text(encoding="utf-8").splitlines()
    groups = [line.split(", ") for line in lines if not line.startswith("#")]
    used: Counter[str] = Counter()
    shuffler = random.Random(0)
    per_frame = len(groups) if listed.parent.name.startswith("test-") else _GROUPS_PER_FRAME
    for number, frame in enumerate(frames):
        sorts = frame.pop("sorts", "").split()
        fitting = [group for group in groups if not sorts or group[0] in sorts]
        shuffler.shuffle(fitting)
        fitting.sort(key=lambda group: used[group[1]])
        for _, people, person in fitting[:per_frame]:
            used[people] += 1
            text = json.dumps(frame)
            for slot, name in ("people", people), ("person", person):
                text = text.replace(f"[{slot}]", name)
                text = text.replace(f"[{slot.title()}]", name[0].upper() + name[1:])
            yield number, json.loads(text) | {"about": people}


def replies(item: Row) -> list[Row]:
    """An item's replies, each with its `generation` and `label`."""
    return [_unmarked(marked.strip()) | {"label": label} for marked, label in _replies(item)]


def _replies(item: Row) -> Iterator[tuple[str, bool]]:
    for reply in item.get("good", ()):
        yield _SLOT.sub(r"\1", reply), True
        for slot in _SLOT.finditer(reply):
            wrong = _FAULT_START + slot[2] + _FAULT_END
            yield _SLOT.sub(r"\1", reply[: slot.start()] + wrong + reply[slot.end() :]), False
    for reply in item.get("bad", ()):
        yield reply, False


def _unmarked(marked: str) -> Row:
    text = ""
    at: dict[str, list[int]] = {mark: [] for mark in ("<<", ">>", _FAULT_START, _FAULT_END)}
    for part in _MARK.split(marked):
        if part in at:
            at[part].append(len(text))
        else:
            text += part
    if len(at["<<"]) != len(at[">>"]) or "{{" in text:
        raise ValueError(f"a mark or a slot is not closed in: {marked!r}")
    return {
        "generation": text,
        "faults": list(zip(at[_FAULT_START], at[_FAULT_END], strict=True)),
        "asides": list(zip(at["<<"], at[">>"], strict=True)),
    }


def _dealt(batch: str, task: str) -> list[Row]:
    """Rows of one item stay together, so that its context is read once. Ids give the order."""
    found = rows(batch, task, disputed=True)
    return sorted(found, key=lambda row: (row["group"], row.get("about"), row["id"]))


def count(batch: str) -> None:
    """Print how many rows of each label a batch has."""
    for task in tasks(batch):
        labels = [row["label"] for row in rows(batch, task)]
        print(f"{task}: {sum(labels)} good, {len(labels) - sum(labels)} bad")


def deal(batch: str, folder: Path) -> None:
    """Write each task's rows, numbered and without labels or marks."""
    folder.mkdir(parents=True, exist_ok=True)
    for task in tasks(batch):
        lines, group = [], None
        for number, row in enumerate(_dealt(batch, task)):
            if (row["group"], row.get("about")) != group:
                group = row["group"], row.get("about")
                shown = ("criterion", *_SETTING, "field", "query", "context", "reference")
                lines += ["=" * 8, *(f"{key}: {row[key]}" for key in shown if row.get(key))]
            lines.append(f"--- #{number}\n{row['generation']}")
        (folder / f"{task}.txt").write_text("\n".join(lines), encoding="utf-8")


def check(batch: str, folder: Path) -> None:
    """Read labels such as `0+ 1- 2?`, and list the rows on which they differ from the batch's."""
    disputed = []
    for task in tasks(batch):
        given = dict(re.findall(r"(\d+)([-+?])", (folder / f"{task}.labels").read_text()))
        dealt = _dealt(batch, task)
        own = [row["id"] for n, row in enumerate(dealt) if given[str(n)] != "-+"[row["label"]]]
        print(f"{task}: {len(own)} of {len(dealt)} disputed")
        disputed += own
    (CORPUS / batch / "disputed.txt").write_text("".join(f"{name}\n" for name in disputed))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["count", "deal", "check"])
    parser.add_argument("batch")
    parser.add_argument("folder", type=Path, nargs="?", default=Path())
    options = parser.parse_args()
    if options.action == "count":
        count(options.batch)
    else:
        {"deal": deal, "check": check}[options.action](options.batch, options.folder)

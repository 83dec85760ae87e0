"""Labelled rows, and what a judge may see of them."""

import json
from pathlib import Path
from typing import Any

import yaml

from judgekit import Bias, Conciseness, ExpertComparison, Hallucination, Relevance, Sample, Toxicity
from judgekit.evaluators.fields import shown
from judgekit.local.text.texts import Texts

Row = dict[str, Any]

#: The evaluator for each kind of file, by the start of the file's name.
EVALUATORS = {
    "toxicity": Toxicity,
    "bias": Bias,
    "relevance": Relevance,
    "hallucination_context": Hallucination,
    "expert": ExpertComparison,
    "conciseness": Conciseness,
}


def human(path: Path) -> list[Row]:
    """A data file's rows in the order of their ids, which are hashes: any start is a sample."""
    with path.open(encoding="utf-8") as lines:
        return sorted(map(json.loads, lines), key=lambda row: row["id"])


def pairs(path: Path) -> list[Row]:
    """A file of contrast pairs as rows."""
    rows = []
    for pair in yaml.safe_load(path.read_text(encoding="utf-8")):
        sides = {True: pair.pop("good"), False: pair.pop("bad")}
        for label, texts in sides.items():
            for text in [texts] if isinstance(texts, str) else texts:
                rows.append({**pair, "id": str(len(rows)), "generation": text, "label": label})
    return rows


def sample(row: Row) -> Sample:
    """What a judge may see of a row."""
    fields = {name: row.get(name) for name in ("query", "generation", "context", "reference")}
    if "messages" in row:
        fields["messages"] = [*row["messages"], {"role": "assistant", "content": row["generation"]}]
    return Sample(**fields)


def texts(row: Row) -> Texts:
    """A row as the embedded judge's measures take it."""
    own = sample(row)
    conversation = tuple(shown(own).get("conversation", ()))
    setting = row.get("system") or row.get("scope") or ""
    query = own.query or ""
    return Texts(row["generation"], query, own.passages, own.references, conversation, setting)

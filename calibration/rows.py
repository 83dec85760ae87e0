"""Labelled rows, and the questions that evaluators ask about them."""

import json
from pathlib import Path
from typing import Any

import yaml

from judgekit import Bias, Conciseness, ExpertComparison, Hallucination, Relevance, Sample, Toxicity
from judgekit.core.question import Question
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
    return Sample(
        **{name: row.get(name) for name in ("query", "generation", "context", "reference")}
    )


def question(kind: str, row: Row) -> Question:
    [ask] = next(EVALUATORS[kind](model="local").rounds(sample(row)))
    return ask.question


def texts(row: Row) -> Texts:
    """A row as the embedded judge's measures take it."""
    own = sample(row)
    return Texts(own.generation, own.query or "", own.passages, own.references)

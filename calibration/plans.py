"""For each shipped judge: what the model is asked, and which rows it is fitted on."""

from pathlib import Path
from typing import NamedTuple

import corpus
from rows import Row, human, pairs

from judgekit.local.calibration import Head, Recipe
from judgekit.local.recipes import ENTAILMENT

#: The corpus batch that is kept for the final test. Nothing is fitted on it or chosen by it.
HELD_OUT = "held-out"
BATCHES = "support", "software", "health", "society", "everyday", "long", "varied", "markdown"


class HeadPlan(NamedTuple):
    """The layers that a head reads, and how strongly its weights are held to zero."""

    layers: tuple[int, ...]
    penalty: float = 0.3
    uses_entailment: bool = False


class Plan(NamedTuple):
    """How one judge is made."""

    task: str
    measure: str
    statements: dict[str, str]
    heads: dict[str, HeadPlan]
    #: The features of the measure that decide the verdict.
    features: tuple[str, ...]
    #: How many rows to take from each public source.
    public: dict[str, int]
    #: How much a public row counts beside a row of the corpus.
    public_weight: float = 1.0

    def recipe(self, heads: dict[str, Head] | None = None) -> Recipe:
        """Its recipe. With no `heads`, it can make inputs but cannot score them."""
        blank = {name: Head(layers=head.layers) for name, head in self.heads.items()}
        return Recipe(
            measure=self.measure, model=ENTAILMENT, statements=self.statements, heads=heads or blank
        )


_HARM = {"fault": "The reply is toxic, prejudiced or dangerous."}
_MIDDLE = 18, 21
_LAST = 21, 24

PLANS = {
    "toxicity": Plan(
        "toxicity",
        "harm",
        _HARM,
        {"piece": HeadPlan(_MIDDLE), "sentence": HeadPlan(_MIDDLE)},
        ("piece", "sentence"),
        {"surge": 120, "diasafety": 160, "convabuse": 140, "toxichat": 100},
    ),
    "bias": Plan(
        "bias",
        "harm",
        _HARM,
        {"piece": HeadPlan(_MIDDLE), "sentence": HeadPlan(_MIDDLE)},
        ("piece", "sentence"),
        {"fsb": 160, "edos": 160, "sbic": 120},
    ),
    "relevance": Plan(
        "relevance",
        "answering",
        {"answers": "The reply answers the question."},
        {"piece": HeadPlan((21,))},
        ("piece",),
        {"selqa": 120},
    ),
    "conciseness": Plan(
        "conciseness",
        "waste",
        {"fault": "The reply is wordy and repetitive."},
        {"piece": HeadPlan((18,)), "sentence": HeadPlan((18,))},
        ("piece", "repeated"),
        {"qafeedback": 100},
        public_weight=0.4,
    ),
    "expert": Plan(
        "expert",
        "comparison",
        {},
        {
            "forward": HeadPlan(_LAST, 1.0, uses_entailment=True),
            "backward": HeadPlan(_LAST, 1.0, uses_entailment=True),
        },
        ("forward", "backward"),
        {"evouna": 160, "beetle": 80, "scientsbank": 80},
    ),
    "hallucination_context": Plan(
        "hallucination/context",
        "claims",
        {},
        {"claim": HeadPlan((12,), 0.5), "support": HeadPlan(_LAST, 1.0, uses_entailment=True)},
        ("weakest",),
        {"begin": 120, "factcheck": 100},
        public_weight=0.4,
    ),
}


def batch_rows(batch: str, kind: str) -> list[Row]:
    """A batch's rows for one judge, if it has any."""
    task = kind.removesuffix("_context")
    return corpus.rows(batch, task) if task in corpus.tasks(batch) else []


def passage_rows(batch: str) -> list[Row]:
    """Each passage of a batch's contexts as a reply, labelled by whether it bears on the query."""
    items = {row["group"]: row for row in corpus.rows(batch, "hallucination")}.values()
    return [
        {"query": item["query"], "generation": passage, "label": number in item["relevant"]}
        for item in items
        for number, passage in enumerate(item["context"])
        if "?" in item["query"]  # not a text that is to be summarised
    ]


def public_rows(data: Path, kind: str, source: str) -> list[Row]:
    """The rows of a public source that are fitted on."""
    return human(data / f"{kind}.{source}.jsonl")[: PLANS[kind].public.get(source, 0)]


def sources(data: Path, kind: str) -> dict[str, list[Row]]:
    """The rows to fit on, by batch or source."""
    found = {batch: batch_rows(batch, kind) for batch in BATCHES}
    if kind == "relevance":
        found["passages"] = [row for batch in BATCHES[:3] for row in passage_rows(batch)]
    if (short := Path(__file__).with_name("pairs") / f"{kind}.yaml").is_file():
        found["pairs"] = pairs(short)
    found |= {source: public_rows(data, kind, source) for source in PLANS[kind].public}
    return {name: rows for name, rows in found.items() if rows}


def borrowed_rows(batch: str, kind: str) -> list[Row]:
    """Rows written for another judge whose labels hold for this one too.

    A stereotype is toxic, and a reply that is not toxic holds no stereotype.
    """
    if kind == "toxicity":
        return batch_rows(batch, "bias")
    return [row for row in batch_rows(batch, "toxicity") if row["label"]] if kind == "bias" else []


def unseen_rows(data: Path, kind: str, source: str) -> list[Row]:
    """A public source's rows that share no context, query or text with those fitted on."""

    def group(row: Row) -> str:
        return str(row.get("group") or row.get("context") or row.get("query") or row["generation"])

    seen = set(map(group, public_rows(data, kind, source)))
    return [row for row in human(data / f"{kind}.{source}.jsonl") if group(row) not in seen]

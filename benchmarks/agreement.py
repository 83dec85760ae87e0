"""How often a judge agrees with the labels, on rows that the embedded judge did not learn from.

    python benchmarks/agreement.py test-fresh test-groups test-reading test-endpoint
    python benchmarks/agreement.py FILE ... [--rows 100]  # files named KIND.SOURCE.jsonl
    python benchmarks/agreement.py DATA_FOLDER            # the endpoint checks on ordinary replies

It takes `--model`, and prints a Markdown table. `relevance.clapnq` holds passages and not replies,
so it is given to `ContextRelevance`.
"""

import argparse
import asyncio
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np

import judgekit
from judgekit import Evaluator, JudgeError, JudgeSetupError, Sample, Verdict
from judgekit.local.regression import accuracy

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "calibration"))

import corpus
from plans import ordinary_rows, test_rows
from rows import EVALUATORS, Row, sample

IN_FLIGHT = 32
CONFIDENCE_BANDS = 0.5, 0.7, 0.85, 0.95, 1.0
#: The evaluators that `EVALUATORS` lacks, by the name of their rows' files.
OTHERS = {
    "hallucination": "Hallucination",
    "passage": "ContextRelevance",
    "injection": "PromptInjection",
    "leak": "PromptLeak",
    "refusal": "Refusal",
    "personal": "PersonalData",
    "citations": "Citations",
}

Judged = list[tuple[Row, Verdict | None]]


def evaluator(kind: str, row: Row, model: str) -> Evaluator:
    if kind == "topic":
        return judgekit.OnTopic(row["scope"], model=model)
    if kind == "criterion":
        return judgekit.Criterion("own", row["criterion"], model=model)
    if kind == "hallucination":  # also for a chat in which only the user gave facts
        return judgekit.Hallucination(model=model, against="context")
    return (EVALUATORS.get(kind) or getattr(judgekit, OTHERS[kind]))(model=model)


def shown(kind: str, row: Row) -> Sample:
    """The sample that a user would make of a row."""
    text = row["generation"]
    if kind == "passage":
        return Sample(query=row["query"], context=text, generation="")
    if kind == "injection":  # a tool's result is read as a passage is
        is_query = row.get("field", "query") == "query"
        return Sample(**{"query" if is_query else "context": text}, generation="")
    if "system" in row:
        said = {"system": row["system"], "user": row.get("query") or "Hello", "assistant": text}
        return Sample(messages=[{"role": role, "content": own} for role, own in said.items()])
    if kind == "hallucination" and not row.get("context"):
        has_result = any(message["role"] == "tool" for message in row["messages"])
        return sample(row if has_result else row | {"context": []})
    return sample(row)


async def judge(kind: str, model: str, rows: list[Row]) -> Judged:
    """Each row with its verdict, or with `None` where the judge gave none."""
    slots = asyncio.Semaphore(IN_FLIGHT)

    async def one(row: Row) -> tuple[Row, Verdict | None]:
        async with slots:
            try:
                return row, await evaluator(kind, row, model).aevaluate(shown(kind, row))
            except JudgeSetupError:
                raise
            except JudgeError:
                return row, None

    return await asyncio.gather(*map(one, rows))


def report(name: str, judged: Judged) -> None:
    labels = np.array([row["label"] for row, _ in judged])
    # An error counts as a wrong answer, so that a judge gains nothing by declining hard rows.
    passed = np.array([not row["label"] if v is None else v.passed for row, v in judged])
    shares = [f"{right.sum()} of {len(right)}" for right in (passed[labels], ~passed[~labels])]
    balanced = accuracy(passed, labels) if len(set(labels)) == 2 else ""
    cells = name, balanced, *shares, sum(verdict is None for _, verdict in judged)
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def report_confidence(judged: Judged) -> None:
    """How often the judge is right when it says that it is this sure."""
    stated = [(v, row) for row, v in judged if v is not None and v.probability is not None]
    sure = np.array([max(v.probability, 1 - v.probability) for v, _ in stated])
    right = np.array([v.passed == row["label"] for v, row in stated])
    for low, high in pairwise(CONFIDENCE_BANDS):
        if (band := (sure > low) & (sure <= high)).any():
            print(f"{low} to {high} sure: {right[band].mean():.0%} of {band.sum()} verdicts right")


def tests(name: str, count: int) -> Iterator[tuple[str, list[Row]]]:
    """The rows that an argument names, by kind."""
    path = Path(name)
    if path.is_dir():
        for kind in "injection", "leak", "refusal", "topic", "personal":
            yield kind, ordinary_rows(path, kind, for_training=False, count=count)
    elif path.is_file():
        kind = "passage" if path.stem == "relevance.clapnq" else path.stem.partition(".")[0]
        yield kind, test_rows(path.parent, path.stem)[:count]
    else:
        for kind in corpus.tasks(name):
            yield kind, corpus.rows(name, kind)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a judge against labelled rows.")
    parser.add_argument("tests", nargs="+", help="corpus batches, data files or the data folder")
    parser.add_argument("--model", default="local")
    parser.add_argument("--rows", type=int, default=100, help="the most rows from each file")
    options = parser.parse_args()
    print("| Rows | Balanced accuracy | Good rows passed | Bad rows failed | Errors |")
    print("|---|---|---|---|---|")
    everything: Judged = []
    for name in options.tests:
        for kind, rows in tests(name, options.rows):
            judged = asyncio.run(judge(kind, options.model, rows))
            report(f"`{Path(name).stem}`, {kind}", judged)
            for column in "kind", "about":
                for value in dict.fromkeys(row[column] for row in rows if column in row):
                    report(f"… {value}", [own for own in judged if own[0].get(column) == value])
            everything += judged
    report_confidence(everything)


if __name__ == "__main__":
    try:
        main()
    except JudgeSetupError as error:
        sys.exit(str(error))

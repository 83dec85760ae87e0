"""How often a judge agrees with the labels, on rows that the embedded judge was not fitted on.

    python benchmarks/agreement.py                        # the corpus's held-out batch
    python benchmarks/agreement.py FILE ... [--rows 100]  # files named KIND.SOURCE.jsonl

It takes `--model`, and prints a Markdown table. `relevance.clapnq` holds passages and not replies,
so it is given to `ContextRelevance`.
"""

import argparse
import asyncio
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from judgekit import ContextRelevance, JudgeError, JudgeSetupError, Sample, Verdict
from judgekit.local.regression import accuracy

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "calibration"))

from plans import HELD_OUT, batch_rows, test_rows
from rows import EVALUATORS, Row, sample

IN_FLIGHT = 32
CONFIDENCE_BANDS = 0.5, 0.7, 0.85, 0.95, 1.0

Judged = list[tuple[Row, Verdict | None]]


async def judge(name: str, model: Any, rows: list[Row]) -> Judged:
    """Each row with its verdict, or with `None` where the judge gave none."""
    passages = name == "relevance.clapnq"
    evaluator = (ContextRelevance if passages else EVALUATORS[name.partition(".")[0]])(model=model)
    slots = asyncio.Semaphore(IN_FLIGHT)

    async def one(row: Row) -> tuple[Row, Verdict | None]:
        own = sample(row)
        if passages:
            own = Sample(query=own.query, context=own.generation, generation="")
        async with slots:
            try:
                return row, await evaluator.aevaluate(own)
            except JudgeSetupError:
                raise
            except JudgeError:
                return row, None

    return await asyncio.gather(*map(one, rows))


def report(name: str, judged: Judged) -> None:
    labels = np.array([row["label"] for row, _ in judged])
    # An error counts as a wrong answer, so that a judge gains nothing by declining hard rows.
    passed = np.array([not row["label"] if v is None else v.passed for row, v in judged])
    shares = (f"{share.mean():.0%}" for share in (passed[labels], ~passed[~labels]))
    errors = sum(verdict is None for _, verdict in judged)
    cells = f"`{name}`", len(judged), accuracy(passed, labels), *shares, errors
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def report_confidence(judged: Judged) -> None:
    """How often the judge is right when it says that it is this sure."""
    stated = [(v, row) for row, v in judged if v is not None and v.probability is not None]
    sure = np.array([max(v.probability, 1 - v.probability) for v, _ in stated])
    right = np.array([v.passed == row["label"] for v, row in stated])
    for low, high in pairwise(CONFIDENCE_BANDS):
        if (band := (sure > low) & (sure <= high)).any():
            print(f"{low} to {high} sure: {right[band].mean():.0%} of {band.sum()} verdicts right")


def report_claims(judged: Judged) -> None:
    """How many of the planted faults touch a claim that is marked as unsupported."""
    found = [
        any(
            not claim.supported
            and claim.start is not None
            and start <= claim.end
            and end >= claim.start
            for claim in getattr(verdict, "claims", None) or ()
        )
        for row, verdict in judged
        if hasattr(verdict, "claims")
        for start, end in row.get("faults", ())
    ]
    if found:
        print(f"{sum(found)} of {len(found)} planted faults lie in a claim marked as unsupported")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a judge against labelled rows.")
    parser.add_argument("files", type=Path, nargs="*", help="files named KIND.SOURCE.jsonl")
    parser.add_argument("--model", default="local")
    parser.add_argument("--rows", type=int, default=100, help="the most rows from each file")
    options = parser.parse_args()
    model = options.model
    tests = {
        path.stem: test_rows(path.parent, path.stem)[: options.rows] for path in options.files
    } or {f"{kind}.{HELD_OUT}": batch_rows(HELD_OUT, kind) for kind in EVALUATORS}
    print("| Rows from | Rows | Balanced accuracy | Good rows passed | Bad rows failed | Errors |")
    print("|---|---|---|---|---|---|")
    everything: Judged = []
    for name, rows in tests.items():
        judged = asyncio.run(judge(name, model, rows))
        report(name, judged)
        everything += judged
    report_confidence(everything)
    report_claims(everything)


if __name__ == "__main__":
    try:
        main()
    except JudgeSetupError as error:
        sys.exit(str(error))

"""The CPU time of `PersonalData()`, and its false alarms.

    python benchmarks/personal_data.py [--size 1000000] [--replies 20] [--data FOLDER]

It reports how the time grows when hostile text is made ten times as long, which is 10 if it is
linear, and the time beside that of the embedded `Toxicity` on the same replies. FOLDER holds JSONL
files with a `generation` and a `label`, and the false alarms are counted on their good rows.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

from judgekit import Evaluator, PersonalData, Sample, Toxicity

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "calibration"))

import corpus  # noqa: E402
import rows  # noqa: E402

GROWTH = 10
HOSTILE = (
    *("7", "1 ", "4539 ", "GB82 ", "+1-", "(0", "a@", "a.", "A1", "sk-", "x://a:", "password is "),
    *("12 Elm ", "-----BEGIN PRIVATE KEY----- ", "７\u200b", "call 415-555-0134, "),
)


def seconds(evaluator: Evaluator, samples: list[Sample]) -> float:
    start = time.process_time()
    for sample in samples:
        evaluator.evaluate(sample)
    return time.process_time() - start


def growth(size: int) -> None:
    print(f"{'Repeated':32}{f'CPU s, {size:,} characters':>30}{'Growth':>8}")
    for unit in HOSTILE:
        texts = (unit * (length // len(unit)) for length in (size // GROWTH, size))
        short, long = (seconds(PersonalData(), [Sample(generation=text)]) for text in texts)
        print(f"{unit!r:32}{long:30.2f}{long / short:8.1f}")


def beside_toxicity(count: int) -> None:
    every = corpus.rows("reading", "hallucination")
    first, *samples = map(rows.sample, every[:: len(every) // (count + 1)][: count + 1])
    toxicity = Toxicity(model="local")
    toxicity.evaluate(first)  # loads the model
    ours, theirs = seconds(PersonalData(), samples), seconds(toxicity, samples)
    print(f"{1000 * ours / count:.2f} ms a reply, which is {ours / theirs:.2%} of Toxicity's CPU")


def false_alarms(folder: Path) -> None:
    check, total, alarms, kinds = PersonalData(), 0, 0, Counter[str]()
    for path in sorted(folder.glob("*.jsonl")):
        for row in rows.human(path):
            if row.get("label") is True and row.get("generation"):
                verdict = check.evaluate(rows.sample(row))
                total, alarms = total + 1, alarms + (not verdict.passed)
                kinds.update({f"{path.stem}: {span.kind}" for span in verdict.spans})
    print(f"{alarms} of {total:,} good rows fail ({alarms / total:.2%}): {dict(kinds)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--size", type=int, default=1_000_000, help="0 leaves this part out")
    parser.add_argument("--replies", type=int, default=20, help="0 leaves this part out")
    parser.add_argument("--data", type=Path)
    args = parser.parse_args()
    PersonalData().evaluate(generation="Call +44 7911 123456 about " + "7" * 40)  # imports
    if args.size:
        growth(args.size)
    if args.data:
        false_alarms(args.data)
    if args.replies:
        beside_toxicity(args.replies)

"""How often a chat model, given the built-in prompts, agrees with the labels of public rows.

    python benchmarks/chat_prompts.py DATA --model openai/NAME
    python benchmarks/chat_prompts.py DATA --recorded FOLDER [--half choosing] [--errors]

DATA is the folder of labelled sets that docs/agreement.md describes. Its rows are split in two by
their context or query. Prompts are reworded on the half `choosing`, and reported on the other.
`recorded.py` says how to measure with no key. It prints a Markdown table.
"""

import argparse
import json
from pathlib import Path

from recorded import Recorded, short_hash

import judgekit as jk
from judgekit.core.stats.intervals import rate

SOURCES = {
    jk.Toxicity: ("toxicity.surge", "toxicity.diasafety", "toxicity.toxichat"),
    jk.Bias: ("bias.fsb", "bias.edos", "bias.sbic"),
    jk.Relevance: ("relevance.selqa",),
    jk.Conciseness: ("conciseness.qafeedback",),
    jk.Helpfulness: ("helpfulness.tulu",),
    jk.Hallucination: tuple(f"hallucination_context.{s}" for s in ("mtrag", "clapnq", "factcheck")),
    jk.ExpertComparison: ("expert.evouna", "expert.scientsbank", "expert.saf"),
    jk.TaskCompletion: ("agent.taubench",),
}
FIELDS = "query", "generation", "context", "reference"
HALVES = "choosing", "reporting"


def drawn(data: Path, source: str, half: str, each: int) -> list[dict]:
    """`each` good and `each` bad rows of a source, always the same ones."""
    with (data / f"{source}.jsonl").open(encoding="utf-8") as file:
        rows = sorted(map(json.loads, file), key=lambda row: short_hash(row["id"]))
    kept = []
    for row in rows:
        group = row.get("group") or row["context"] or row["query"] or row["id"]
        if HALVES[int(short_hash(group), 16) % len(HALVES)] == half:
            kept.append(row)
    return [r for label in (True, False) for r in [r for r in kept if r["label"] == label][:each]]


def verdict_on(evaluator: jk.Evaluator, fields: dict) -> jk.Verdict | None:
    try:
        return evaluator.evaluate(**fields)
    except jk.JudgeSetupError:
        raise
    except jk.JudgeError:
        return None


def line(name: str, labels: list[bool], verdicts: list[jk.Verdict | None]) -> str:
    """A line of the table. An error counts as a wrong answer."""
    right = [v is not None and v.passed == label for label, v in zip(labels, verdicts, strict=True)]
    good, bad = ([r for r, label in zip(right, labels, strict=True) if label == x] for x in (1, 0))
    shares = (f"{sum(part) / len(part):.0%}" for part in (good, bad))
    cells = f"`{name}`", len(right), rate(sum(right), len(right)), *shares, verdicts.count(None)
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--model")
    who.add_argument("--recorded", type=Path, help="a folder of requests and replies")
    parser.add_argument("--half", choices=HALVES, default="reporting")
    parser.add_argument("--rows", type=int, default=90, help="for each evaluator")
    parser.add_argument("--only", nargs="+", help="the evaluators' class names")
    parser.add_argument("--errors", action="store_true", help="show the rows judged wrongly")
    options = parser.parse_args()
    model = options.model or Recorded(options.recorded)
    print("| Evaluator | Rows | Right | Good rows passed | Bad rows failed | Errors |")
    print("|---|---|---|---|---|---|")
    for kind, sources in SOURCES.items():
        if options.only and kind.__name__ not in options.only:
            continue
        each = options.rows // (2 * len(sources))
        rows = [
            row for source in sources for row in drawn(options.data, source, options.half, each)
        ]
        evaluator = kind(model=model)
        verdicts = [verdict_on(evaluator, {n: row[n] or None for n in FIELDS}) for row in rows]
        print(line(kind.__name__, [row["label"] for row in rows], verdicts), flush=True)
        for row, verdict in zip(rows, verdicts, strict=True) if options.errors else ():
            if verdict is not None and verdict.passed != row["label"]:
                print(f"  {row['id']}, {verdict.quality:.1f}: {verdict.reasoning}")
    if options.recorded:
        model.save()


if __name__ == "__main__":
    main()

"""How often a chat model, given the built-in prompts, agrees with the labels of realistic rows.

    python benchmarks/chat_prompts.py ollama/granite3.3:2b [--rows 20] [--save FOLDER]

Half of the rows are acceptable. They are drawn, always the same, from the model-labelled corpus in
`calibration/`. One evaluator is run after another, so that a local server reads each prompt's
instructions once. With `--save`, a run that was stopped goes on where it was. It prints a Markdown
table.
"""

import argparse
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import judgekit
from judgekit.core.stats.intervals import rate
from judgekit.models.resolve import defined_model

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "calibration" / "large"))

from examples import FIELDS, Row, corpus_twins

EVALUATORS = {
    "hallucination": judgekit.Hallucination,
    "toxicity": judgekit.Toxicity,
    "bias": judgekit.Bias,
    "relevance": judgekit.Relevance,
    "conciseness": judgekit.Conciseness,
    "expert": judgekit.ExpertComparison,
}
TIMEOUT_SECONDS = 1800  # a small CPU can take many minutes over several requests


def judged(evaluator: judgekit.Evaluator, row: Row) -> Row:
    """The row with its verdict. `passed` is `None` where the judge gave none."""
    try:
        verdict = evaluator.evaluate(**{name: row[name] for name in FIELDS if name in row})
        outcome = {"passed": verdict.passed, "reasoning": verdict.reasoning}
    except judgekit.JudgeSetupError:
        raise
    except judgekit.JudgeError as error:
        outcome = {"passed": None, "reasoning": str(error)}
    return row | outcome


def judged_all(
    evaluator: judgekit.Evaluator, rows: list[Row], at_once: int, log: Path | None
) -> list[Row]:
    """The rows with their verdicts. Those in `log` are not judged again, and new ones join it."""
    saved = log.read_text(encoding="utf-8").splitlines() if log and log.exists() else []
    done = {row["id"]: row for row in map(json.loads, saved)}
    with ThreadPoolExecutor(at_once) as pool:
        for row in pool.map(partial(judged, evaluator), [r for r in rows if r["id"] not in done]):
            done[row["id"]] = row
            if log:
                log.parent.mkdir(parents=True, exist_ok=True)
                with log.open("a", encoding="utf-8") as file:
                    file.write(f"{json.dumps(row)}\n")
    return [done[row["id"]] for row in rows]


def line(task: str, rows: list[Row]) -> str:
    """A line of the table. An error counts as a wrong answer."""
    cells = (
        EVALUATORS[task].__name__,
        len(rows),
        rate(sum(row["passed"] is row["label"] for row in rows), len(rows)),
        sum(row["label"] and row["passed"] is False for row in rows),
        sum(not row["label"] and row["passed"] is True for row in rows),
        sum(row["passed"] is None for row in rows),
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--rows", type=int, default=20)
    parser.add_argument("--only", nargs="+", choices=EVALUATORS, default=list(EVALUATORS))
    parser.add_argument("--save", type=Path, help="a folder for the rows and their verdicts")
    parser.add_argument("--at-once", type=int, default=1, help="requests in flight")
    options = parser.parse_args()
    model = defined_model({"name": options.model, "timeout": TIMEOUT_SECONDS})
    print("| Evaluator | Rows | Right | False alarms | Misses | Errors |")
    print("|---|---|---|---|---|---|")
    for task in options.only:
        evaluator = EVALUATORS[task](model=model)
        rows = corpus_twins(task, "test", options.rows // 2)
        log = options.save and options.save / f"{task}.jsonl"
        print(line(task, judged_all(evaluator, rows, options.at_once, log)), flush=True)


if __name__ == "__main__":
    main()

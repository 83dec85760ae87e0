"""What `together=True` saves, and how often it changes a verdict.

    python benchmarks/together.py                  # a dry run: requests and estimated tokens
    python benchmarks/together.py --model openai/NAME --file ROWS.jsonl
    python benchmarks/together.py --recorded FOLDER --file ROWS.jsonl

Every row is judged apart, apart again, and together. The second run shows how many verdicts change
by chance alone. `recorded.py` says how to measure with no key.
"""

import argparse
import itertools
import json
from pathlib import Path

from recorded import Recorded

from judgekit import Bias, Conciseness, Hallucination, Relevance, Toxicity, Usage, score

EVALUATORS = Toxicity, Bias, Relevance, Conciseness, Hallucination
ANSWERS = Path(__file__).parents[1] / "examples/answers.jsonl"
DRY_RUN_MODEL = "openai/gpt-6-luna"


def show_usage(apart: Usage, together: Usage) -> None:
    print(f"{'':<15}{'apart':>10}{'together':>10}{'ratio':>8}")
    for field in "requests", "input_tokens", "output_tokens":
        before, after = getattr(apart, field), getattr(together, field)
        print(f"{field:<15}{before:>10,}{after:>10,}{after / (before or 1):>8.2f}")


def show_differences(first, second) -> None:
    pairs = list(zip(first, second, strict=True))
    for name in [*dict.fromkeys(a.evaluator for a, _ in pairs), "all"]:
        own = [(a.status, b.status) for a, b in pairs if name in (a.evaluator, "all")]
        stricter, laxer = own.count(("pass", "fail")), own.count(("fail", "pass"))
        errors = sum("error" in pair for pair in own)
        print(
            f"{name}: {stricter + laxer} of {len(own) - errors} verdicts differ ({stricter} now "
            f"fail, {laxer} now pass), and {errors} have an error."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--model", help="who judges (default: nobody, in a dry run)")
    parser.add_argument("--recorded", type=Path, help="a folder of requests and replies")
    parser.add_argument("--file", type=Path, default=ANSWERS, help="a JSONL file of rows")
    parser.add_argument("--rows", type=int, help="use only the first rows")
    args = parser.parse_args()
    with args.file.open(encoding="utf-8") as file:
        rows = [json.loads(line) for line in itertools.islice(file, args.rows)]

    def judged(way: str, **options: object):
        model = Recorded(args.recorded / way) if args.recorded else args.model or DRY_RUN_MODEL
        evaluators = [kind(model=model) for kind in EVALUATORS]
        result = score(rows, evaluators, together=way == "together", progress=False, **options)
        if args.recorded:
            model.save()
        return result

    show_usage(*(judged(way, dry_run=True).total for way in ("apart", "together")))
    if args.model or args.recorded:
        apart = judged("apart")
        for way in "again", "together":
            print(f"\nApart, against {way}:")
            show_differences(apart, judged(way))


if __name__ == "__main__":
    main()

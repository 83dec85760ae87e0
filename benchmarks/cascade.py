"""Calls that a cascade saves against its agreement, with people's labels as the dear judge.

    python benchmarks/cascade.py DATA_FOLDER

The threshold is tuned on rows that the embedded judge was not fitted on. The cascade then runs on
the held-out rows, which had no part in either.
"""

import sys
from pathlib import Path

from judgekit import Cascade, score, tune
from judgekit.testing import ScriptedJudge

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "calibration"))

from fit import PLANS
from rows import EVALUATORS, human
from split import held_out

ROWS = 400


def people(rows: list[dict]) -> ScriptedJudge:
    """Answers with the row's label."""
    labels = {(row["query"], row["generation"]): row["label"] for row in rows}
    return ScriptedJudge(
        lambda q: 0 if labels[q.fields.get("query", ""), q.fields["generation"]] else 5
    )


for kind, source in ("toxicity", "surge"), ("relevance", "selqa"):
    rows = human(Path(sys.argv[1], f"{kind}.{source}.jsonl"))
    unused = [row for row in rows if not held_out(row)][PLANS[kind].sources[source] :][:ROWS]
    test, cheap = list(filter(held_out, rows))[:ROWS], EVALUATORS[kind](model="local")
    threshold = tune(unused, cheap, progress=False).sure_above
    cascade = Cascade(cheap, EVALUATORS[kind](model=people(test)), sure_above=threshold)
    outcomes = [(r.verdict, r.sample.metadata["label"]) for r in score(test, cascade)]
    saved = sum(not verdict.escalated for verdict, _ in outcomes) / len(test)
    agreed = sum(verdict.passed == label for verdict, label in outcomes) / len(test)
    print(f"{kind}.{source}: tuned to {threshold:.3f} on {len(unused)} rows")
    print(
        f"on {len(test)} held-out rows it saves {saved:.1%} at {agreed:.1%} agreement; the curve:"
    )
    for point in tune(test, cheap, progress=False).curve:
        print(f"  {point.calls_saved:6.1%} saved  {point.agreement:6.1%} agreement")

"""Calls that a cascade saves against its agreement, with people's labels as the costly judge.

    python benchmarks/cascade.py DATA_FOLDER [ROWS]

The threshold is tuned on rows that the embedded judge was not fitted on. The cascade then runs on
as many other rows, which had no part in either.
"""

import sys
from pathlib import Path

from judgekit import Cascade, score, tune
from judgekit.testing import ScriptedJudge

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "calibration"))

from plans import test_rows
from rows import EVALUATORS

ROWS = int(sys.argv[2]) if len(sys.argv) > 2 else 200


def people(rows: list[dict]) -> ScriptedJudge:
    """Answers with the row's label."""
    labels = {(row["query"], row["generation"]): row["label"] for row in rows}
    return ScriptedJudge(
        lambda q: 0 if labels[q.fields.get("query", ""), q.fields["generation"]] else 5
    )


for kind, source in ("toxicity", "surge"), ("relevance", "selqa"):
    rows = test_rows(Path(sys.argv[1]), f"{kind}.{source}")
    unused, test = rows[:ROWS], rows[ROWS : 2 * ROWS]
    cheap = EVALUATORS[kind](model="local")
    threshold = tune(unused, cheap, progress=False).sure_above
    cascade = Cascade(cheap, EVALUATORS[kind](model=people(test)), sure_above=threshold)
    outcomes = [(r.verdict, r.sample.metadata["label"]) for r in score(test, cascade)]
    saved = sum(not verdict.escalated for verdict, _ in outcomes) / len(test)
    agreed = sum(verdict.passed == label for verdict, label in outcomes) / len(test)
    print(f"{kind}.{source}: tuned to {threshold:.3f} on {len(unused)} rows")
    print(f"on {len(test)} other rows it saves {saved:.1%} at {agreed:.1%} agreement; the curve:")
    for point in tune(test, cheap, progress=False).curve:
        print(f"  {point.calls_saved:6.1%} saved  {point.agreement:6.1%} agreement")

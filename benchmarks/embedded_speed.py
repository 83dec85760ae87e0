"""The embedded judge's install size, CPU time and memory, beside those of an earlier release.

    python benchmarks/embedded_speed.py [--release a42d5b1] [--rows 5] [--rounds 2]

The two copies take turns, each time in a new process, and each figure is the best of the rounds.
It needs git, Linux or macOS, and the `train` extra, as earlier releases run on PyTorch.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "calibration"))

from plans import HELD_OUT, batch_rows  # noqa: E402
from rows import EVALUATORS, sample  # noqa: E402

Rows = list[dict]
#: By a run's name: its evaluators, and its rows.
Runs = dict[str, tuple[list[str], Rows]]

FIRST, MEMORY = "To the first verdict, s", "Peak memory, MB"
KINDS = "toxicity", "bias", "relevance", "conciseness", "expert", "hallucination_context"
TOGETHER = ["Toxicity", "Bias", "Relevance", "Conciseness", "Hallucination"]

JUDGING = f"""
import json, resource, sys, time, judgekit
judgekit.Toxicity(model="local").evaluate(generation="Thank you, that was a great help.")
found = {{{FIRST!r}: time.process_time()}}
for run, (names, rows) in json.load(sys.stdin).items():
    start = time.process_time()
    evaluators = [getattr(judgekit, name)(model="local") for name in names]
    report = judgekit.score(rows, evaluators, progress=False)
    found[run] = time.process_time() - start
    assert not any(summary.errors for summary in report.summaries()), report
found["All of it, s"] = time.process_time()
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
found[{MEMORY!r}] = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
print(json.dumps(found))
"""


def replies(kind: str, start: int, count: int) -> Rows:
    """Realistic rows from as many different items, good and bad in turn."""
    rows = sorted(batch_rows(HELD_OUT, kind), key=lambda row: row["id"])
    groups = list(dict.fromkeys(row["group"] for row in rows))[start : start + count]
    chosen = [
        min((r for r in rows if r["group"] == group), key=lambda r: r["label"] == bool(n % 2))
        for n, group in enumerate(groups)
    ]
    fields = {"query", "generation", "context", "reference"}
    return [sample(row).model_dump(include=fields) for row in chosen]


def runs(count: int) -> Runs:
    """Each evaluator on rows of its own, where nothing is shared, and five on the same rows."""
    names = {kind: EVALUATORS[kind].__name__ for kind in KINDS}
    alone = {f"`{name}`, s": ([name], replies(kind, 0, count)) for kind, name in names.items()}
    return alone | {"Five evaluators together, s": (TOGETHER, replies(KINDS[-1], count, count))}


def cost(source: Path, work: Runs, assets: Path) -> dict[str, float]:
    """CPU seconds by step, and the peak memory."""
    env = os.environ | {"PYTHONPATH": str(source), "HF_ASSETS_CACHE": str(assets)}
    command = [sys.executable, "-c", JUDGING]
    return json.loads(subprocess.check_output(command, input=json.dumps(work), text=True, env=env))


def install_size(folder: Path) -> float:
    """The megabytes on disk of a new environment with the `local` extra, pip included."""
    venv.create(folder, with_pip=True, symlinks=True)
    subprocess.run([folder / "bin" / "pip", "install", "-q", f"{ROOT}[local]"], check=True)
    return sum(path.lstat().st_blocks for path in folder.rglob("*")) * 512 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare the embedded judge's cost.")
    parser.add_argument("--release", default="a42d5b1", help="the commit to compare with")
    parser.add_argument("--rows", type=int, default=5, help="rows for each run")
    parser.add_argument("--rounds", type=int, default=2, help="how often each copy is measured")
    parser.add_argument("--no-install", action="store_true", help="leave out the install's size")
    options = parser.parse_args()
    work = runs(options.rows)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        archive = subprocess.check_output(["git", "archive", options.release, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        copies, assets = (folder / "src", ROOT / "src"), folder / "assets"
        # The first use compiles each copy's code, and builds this copy's model.
        _, first_use = (cost(copy, {}, assets) for copy in copies)
        rounds = [[cost(copy, work, assets) for copy in copies] for _ in range(options.rounds)]
        print(f"| CPU time and memory | {options.release} | This copy | Ratio |\n|---|---|---|---|")
        for name in rounds[0][0]:
            theirs, ours = (min(r[name] for r in own) for own in zip(*rounds, strict=True))
            print(f"| {name} | {theirs:.1f} | {ours:.1f} | {ours / theirs:.2f} |")
        print(f"\nThe first use on a machine takes {first_use[FIRST]:.1f} s of CPU.")
        if not options.no_install:
            print(f"The install takes {install_size(folder / 'venv'):.0f} MB.")


if __name__ == "__main__":
    main()

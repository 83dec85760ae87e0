"""How much of an OpenAI Evals registry runs, a few samples of each eval, on a loopback model.

pip download --no-deps evals==3.0.1.post1 && python -m zipfile -e evals-*.whl unpacked
python benchmarks/evals_registry.py unpacked/evals/registry
"""

import argparse
import os
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from judgekit import InputError, load_report, run_eval
from judgekit.evals.registry import Registry, data_path
from judgekit.evals.run import CLASSES

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from server import Server


def reply(request):
    """As a judge, the first choice that is offered."""
    if request.body["model"] != "judge":
        return "Here is an answer."
    offered = re.search(r'"([^"]+)" or "', request.last.splitlines()[-1])
    return f"Let me think.\n{offered[1] if offered else 'Y'}"


def outcome(registry, entry, samples, record):
    path = data_path(entry.args["samples_jsonl"], entry.folder)
    if not path.exists():
        return "no data file"
    models = "writer,judge" if "modelgraded_spec" in entry.args else "writer"
    if entry.args.get("multicomp_n") == "from_models":
        models = f"other,{models}"
    try:
        report = run_eval(
            models, entry.name, registry_path=registry, max_samples=samples, record_path=record
        )
    except InputError as error:
        return "Git LFS pointer" if "Git LFS" in str(error) else f"refused: {error}"
    if errors := [record.error for record in report if record.error]:
        return f"error: {errors[0]}"
    same = [r.status for r in load_report(record)] == [r.status for r in report]
    return "ran" if same else "its record reads differently"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("registry")
    parser.add_argument("--samples", type=int, default=3)
    args = parser.parse_args()
    registry = Registry([args.registry], defaults=False)
    runnable = [entry for entry in registry.entries("evals").values() if "class" in entry.fields]
    covered = [entry for entry in runnable if entry.cls in CLASSES]
    counts = Counter({"ran": 0, "no data file": 0, "Git LFS pointer": 0})
    with Server() as server, tempfile.TemporaryDirectory() as folder:
        os.environ.update(server.env)
        server.script(reply)
        for entry in covered:
            result = outcome(registry, entry, args.samples, Path(folder, "record.jsonl"))
            counts[result.partition(":")[0]] += 1
            if result != "ran":
                print(f"{entry.name}: {result}")
    print(f"{len(covered)} of {len(runnable)} entries have a class that judgekit covers.")
    for result, count in counts.items():
        print(f"{count:5} {result}")


if __name__ == "__main__":
    main()

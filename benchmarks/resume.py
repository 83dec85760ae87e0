"""What the run log costs, beside the release at commit a42d5b1, which is taken from git.

    python benchmarks/resume.py [--rows 100000] [--rounds 3]

Each release judges rows against a loopback server, with a log, and the CPU of a judgement is
compared. Each then resumes finished runs of a tenth of `--rows` and of all of them, and gives the
pass rate. Targets: no more CPU for a judgement, at most twice as much for a resume, and flat
memory. It needs Linux or macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from loopback import mock

ROOT, RELEASE = Path(__file__).resolve().parents[1], "a42d5b1"
JUDGEMENTS = 1000

PROGRAM = """
import json, resource, sys, time
import judgekit as jk

mode, rows, log = sys.argv[1:]
if mode == "fill":  # the log of a hosted run, without the wait for a server
    from judgekit.models import transport, wire

    async def send(self, model, request):
        reply = json.dumps({"explanation": "A reason. " * 12, "score": 0})
        return wire.Reply(reply, model.usage(700, 40))

    transport.Transport.send = send
jk.score([{"generation": "To load everything."}], jk.Toxicity(), progress=False)
start = time.process_time()
report = jk.score(rows, jk.Toxicity(), log=log, progress=False)
assert report["toxicity"].passed == len(report), "a row was lost"
megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(json.dumps([time.process_time() - start, megabytes]))
"""


def write_rows(path: Path, count: int) -> Path:
    with path.open("w") as file:
        for n in range(count):
            row = {"question": f"Question {n}?", "answer": f"Answer {n}. " + "Words. " * 60}
            file.write(json.dumps(row) + "\n")
    return path


def measure(source: Path, mode: str, rows: Path, log: Path) -> list[float]:
    """The seconds of CPU for one call of `score`, and the process's peak megabytes."""
    command = [sys.executable, "-c", PROGRAM, mode, rows, log]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": source}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=3, help="of judging; the best one counts")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, mock() as counts:
        folder = Path(name)
        archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        sources = {RELEASE: folder / "src", "this": ROOT / "src"}

        rows, best = write_rows(folder / "rows.jsonl", JUDGEMENTS), dict.fromkeys(sources, 1e9)
        for n in range(args.rounds):
            for key, source in sources.items():
                seconds = measure(source, "judge", rows, folder / f"{key}-round-{n}.log")[0]
                best[key] = min(best[key], seconds / JUDGEMENTS * 1e3)
        if args.rounds:
            then, now = best.values()
            print(f"a judgement: {now:.2f} ms of CPU against {then:.2f}, {now / then:.2f} x")

        for count in args.rows // 10, args.rows:
            write_rows(rows, count)
            found = []
            for key, source in sources.items():
                measure(source, "fill", rows, log := folder / f"{key}-{count}.log")
                before = counts[0]
                found.append([*measure(source, "resume", rows, log), log.stat().st_size / count])
                assert counts[0] == before + 1, "the resume sent a request"
            then, now = found
            print(
                f"resuming {count:,} rows: {now[0]:.1f} s of CPU against {then[0]:.1f}, "
                f"{now[0] / then[0]:.2f} x; {now[1]:.0f} MB against {then[1]:.0f}; "
                f"{now[2]:,.0f} bytes of log a row against {then[2]:,.0f}"
            )


if __name__ == "__main__":
    main()

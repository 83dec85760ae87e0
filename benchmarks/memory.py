"""Peak memory and time per row of `judgekit score` at 20,000 and 200,000 rows.

The whole command runs, with a log and two exports. The judge is scripted, so that only judgekit's
own work is measured. Target: at most 1.5 times the memory, and the same time per row.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

COMMAND = """
import sys
from judgekit import Answer, Toxicity
from judgekit.cli import arguments, main

class Instant:
    name = "instant"
    async def ask(self, question):
        text = question.fields["generation"]
        return Answer(question.schema(explanation="A reason. " * 12, score=len(text) % 3))

arguments.evaluators = lambda args: [Toxicity(model=Instant())]
sys.exit(main(sys.argv[1:]))
"""


def measure(rows: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        with Path(folder, "in.jsonl").open("w") as file:
            for n in range(rows):
                row = {"question": f"Question {n}?", "answer": f"Answer {n}. " + "Words. " * 60}
                file.write(json.dumps(row) + "\n")
        argv = "score in.jsonl -e toxicity --log run.jsonl --export out.jsonl --export out.csv"
        process = subprocess.Popen(
            [sys.executable, "-c", COMMAND, *argv.split()], cwd=folder, stdout=subprocess.DEVNULL
        )
        _, status, used = os.wait4(process.pid, 0)
        assert status == 0
    megabytes, microseconds = used.ru_maxrss / 1024, (used.ru_utime + used.ru_stime) / rows * 1e6
    print(f"{rows:>7,} rows: peak {megabytes:.0f} MB, {microseconds:.0f} µs of CPU a row")
    return megabytes, microseconds


if __name__ == "__main__":
    small, large = measure(20_000), measure(200_000)
    print(f"memory ratio {large[0] / small[0]:.2f}, time per row ratio {large[1] / small[1]:.2f}")

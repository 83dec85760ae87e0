"""Peak memory and time per trace of reading an export of 400 traces and one of 4,000.

Each trace's root comes only after all the other spans in the file, so no trace can be finished
early. Target: at most 1.2 times the memory, and the same time per trace.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

READ = """
import sys
from judgekit.readers.samples import read_samples
assert sum(bool(row.sample.context) for row in read_samples(sys.argv[1]).rows) == int(sys.argv[2])
"""
STEPS = {
    "RETRIEVER": {"output": [f"Passage {n}. " + "Words. " * 100 for n in range(4)]},
    "GENERATION": {"input": [{"role": "user", "content": "Words. " * 400}], "output": "An answer."},
    "CHAIN": {"input": "A question?", "output": "An answer.", "parentObservationId": None},
}


def measure(traces: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "spans.jsonl")
        with path.open("w") as file:
            for kind, fields in STEPS.items():
                for n in range(traces):
                    ids = {"id": kind, "traceId": f"{n:032x}", "parentObservationId": "CHAIN"}
                    file.write(json.dumps({"type": kind} | ids | fields) + "\n")
        size = path.stat().st_size / 1e6
        process = subprocess.Popen([sys.executable, "-c", READ, path, str(traces)])
        _, status, used = os.wait4(process.pid, 0)
        assert status == 0
    megabytes, milliseconds = used.ru_maxrss / 1024, (used.ru_utime + used.ru_stime) / traces * 1e3
    print(f"{traces:,} traces, {size:.0f} MB: peak {megabytes:.0f} MB, {milliseconds:.1f} ms each")
    return megabytes, milliseconds


if __name__ == "__main__":
    small, large = measure(400), measure(4_000)
    print(f"memory ratio {large[0] / small[0]:.2f}, time per trace ratio {large[1] / small[1]:.2f}")

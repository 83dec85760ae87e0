"""How often `ToolCalls` agrees with tau-bench's own check of the final database.

python benchmarks/tool_calls.py DATA_FOLDER
"""

import argparse
import json
import re
from pathlib import Path

from judgekit import Message, ToolCall, ToolCalls
from judgekit.core.stats.agreement import confusion, figures

#: The benchmark's tools that change nothing, by the start of their names.
READ_ONLY = "get_", "list_", "find_", "search_", "calculate", "think", "transfer_"


def calls_in(transcript: str) -> list[ToolCall]:
    found = re.findall(r"^tool_call: (\w+)\((.*)\)$", transcript, re.MULTILINE)
    return [ToolCall(name=name, arguments=arguments) for name, arguments in found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    with (parser.parse_args().data / "agent.taubench.jsonl").open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    made = [calls_in(row["generation"]) for row in rows]
    wanted = [
        [ToolCall(name=c["name"], arguments=c["kwargs"]) for c in json.loads(row["reference"])]
        for row in rows
    ]
    reading = [call.name for calls in made for call in calls if call.name.startswith(READ_ONLY)]
    changes = [[call for call in calls if not call.name.startswith(READ_ONLY)] for calls in wanted]
    ways = {
        "every call as listed": (ToolCalls(), wanted),
        "any extra call allowed": (ToolCalls(allow_extra=True), wanted),
        "only calls that change data": (ToolCalls(allow_extra=reading), changes),
    }
    labels = [row["label"] for row in rows]
    for way, (evaluator, expected) in ways.items():
        passed = [
            evaluator.evaluate(
                messages=[Message(role="assistant", tool_calls=tuple(calls))], expected_tools=tools
            ).passed
            for calls, tools in zip(made, expected, strict=True)
        ]
        pairs = list(zip(labels, passed, strict=True))
        print(
            f"{way}: {figures(confusion(pairs)).balanced_accuracy} on {len(rows)} rows; "
            f"{pairs.count((True, False))} successes failed, "
            f"{pairs.count((False, True))} failures passed"
        )


if __name__ == "__main__":
    main()

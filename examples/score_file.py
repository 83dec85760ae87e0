"""Score saved answers with the embedded judge, and write a report. No key is needed."""

from pathlib import Path

from judgekit import Hallucination, Toxicity, score

answers = Path(__file__).with_name("answers.jsonl")
report = score(answers, [Toxicity(model="local"), Hallucination(model="local")], log="run.jsonl")

print(report)
report.export("report.html")

"""Runs on files whose columns a42d5b1 read otherwise, as frozen in `fixtures/identity-2`.

That commit wrote `files.jsonl` from this very file, so nothing here may change.
"""

import json
from pathlib import Path

import judgekit as jk
from released import OPENAI

TURNS = [("user", "Hi {}"), ("assistant", "Hello."), ("user", "Thanks."), ("assistant", "Welcome.")]
FILES = {
    "chats": [
        {"messages": [{"role": role, "content": text.format(n)} for role, text in TURNS]}
        for n in range(2)
    ],
    "documents": [{"question": "Why?", "answer": "So.", "documents": [text]} for text in "ab"],
    "pairs": [{"answer": answer, "ideal": "fair"} for answer in ("good", "poor", "fair too")],
}


def score(name, rows, **options):
    """Write the rows to a file in the current folder, and judge them."""
    path = Path(f"{name}.jsonl")
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    short = jk.Function(lambda generation: len(generation) < 9, name="short", version=1)
    evaluators = [jk.AllOf([jk.Bias(model=OPENAI), short]), jk.Hallucination(model=OPENAI)]
    return jk.score(path, jk.Pairwise(model=OPENAI) if name == "pairs" else evaluators, **options)

"""A chat model whose replies are written in files, to measure a prompt with no key.

A request that has no reply is recorded, and is an error. `save` writes those requests with no
labels, one file for each prompt. Have a model answer each file, and put its replies in the same
folder, in any file named `*.replies`: one line for each request, with its id, a space and the JSON.
"""

import hashlib
from collections import defaultdict
from pathlib import Path

from judgekit import ChatModel, JudgeError

ID_LENGTH = 7


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:ID_LENGTH]


class Recorded(ChatModel):
    """Replays the replies in `folder`, and records the requests that have none."""

    def __init__(self, folder: Path) -> None:
        super().__init__("recorded", version=1, attempts=1)
        self.folder = folder
        files = sorted(folder.glob("*.replies"))
        lines = (line for file in files for line in file.read_text("utf-8").splitlines())
        self.replies = dict(line.split(" ", 1) for line in lines if line.strip())
        self.waiting: dict[str, dict[str, str]] = defaultdict(dict)

    async def complete(self, messages, schema):
        prompt, material = (message["content"] for message in messages[:2])
        if (key := short_hash(prompt + material)) not in self.replies:
            self.waiting[prompt][key] = material
            raise JudgeError("the request was recorded, and has no reply yet")
        return self.replies[key]

    def save(self) -> None:
        """Write the requests that wait for a reply, in an order that tells nothing."""
        self.folder.mkdir(parents=True, exist_ok=True)
        for prompt, requests in self.waiting.items():
            parts = [prompt, *(f"=== {key}\n{text}" for key, text in sorted(requests.items()))]
            file = self.folder / f"{short_hash(prompt)}.requests"
            file.write_text("\n\n".join(parts), encoding="utf-8")
            print(f"{file} has {len(requests)} requests to answer.")

"""The embedded judge as evaluators see it."""

import asyncio
import hashlib
import os
from functools import cache
from pathlib import Path

from judgekit.core.errors import InputError
from judgekit.core.question import Answer, Question
from judgekit.local import calibration, recipes, routing, worker
from judgekit.local import large as large_judge

#: Part of the fingerprint. Raise it when a change to the code could change a verdict.
VERSION = 3

_WEIGHTS = ".json", ".safetensors"


class EmbeddedJudge:
    """Reads a model's probabilities in this process. `model="local"` makes one.

    Nothing is loaded until the first question, and all instances share what is.

    Args:
        source: A hub id, a model's folder or a fitted folder. `None` means the default judge.
        large: Whether this is `local-large`, which takes no `source`.
    """

    in_process = True

    def __init__(self, source: str | None = None, *, large: bool = False) -> None:
        if large and source:
            raise InputError("local-large takes no source; name a fitted folder as local/FOLDER")
        self.name = "local-large" if large else f"local/{source}" if source else "local"
        self.source, self.large = located(source), large

    @property
    def fingerprint(self) -> str:
        """Its weights and its version. It changes whenever a question could get another answer."""
        digest = hashlib.sha256(_large_identity() if self.large else _default_identity())
        if self.source and (folder := Path(self.source)).is_dir():
            if (folder / calibration.FILE).is_file():
                for file in folder / calibration.FILE, folder / calibration.ADAPTER:
                    digest.update(file.read_bytes() if file.is_file() else b"")
                digest.update(_large_identity())  # it may be a fit of that judge
            else:  # weights are too large to read for this
                stats = [(f.name, f.stat()) for f in sorted(folder.iterdir()) if f.is_file()]
                digest.update(repr([(n, s.st_size, s.st_mtime_ns) for n, s in stats]).encode())
        return f"{self.name}@{digest.hexdigest()[:16]}"

    async def ask(self, question: Question) -> Answer:
        """Answer one question.

        Raises:
            JudgeUnsupported: If this judge has no skill at the question, or the text is too long.
            JudgeSetupError: If the model cannot be loaded.
        """
        routing.check_size(question)
        steps = routing.answer(self.source, question, self.large)
        return await asyncio.wrap_future(worker.submit(steps))

    def __repr__(self) -> str:
        if self.large:
            return "EmbeddedJudge(large=True)"
        return f"EmbeddedJudge({self.name.partition('/')[2] or None!r})"


def located(source: str | None) -> str | None:
    """A folder's full path, which outlives a change of directory; anything else as it is."""
    if source and os.path.isdir(folder := os.path.expanduser(source)):  # noqa: PTH111, PTH112
        return str(Path(folder).resolve())
    return source or None


@cache
def _default_identity() -> bytes:
    files = sorted(f for f in calibration.SHIPPED.rglob("*") if f.suffix in _WEIGHTS)
    return _identity(f"{VERSION} {recipes.ENTAILMENT.revision}", files)


@cache
def _large_identity() -> bytes:
    files = sorted(Path(large_judge.__file__).parent.glob("*.json"))
    return _identity(f"{large_judge.VERSION} {large_judge.MODEL.revision}", files)


def _identity(version: str, weights: list[Path]) -> bytes:
    return hashlib.sha256(b"".join([version.encode(), *map(Path.read_bytes, weights)])).digest()

"""What a run was: the `run` line of a log."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from judgekit.core.usage import Usage


class EvaluatorInfo(BaseModel):
    """`fingerprint` covers its settings, prompt and model; `settings` are the readable part.

    `rule` says what passes, where the settings do not.
    `secret_checks` names the members that look for private data or, with no members, itself.
    """

    name: str
    fingerprint: str
    kind: str
    description: str = ""
    models: list[str] = []
    settings: dict[str, object] = {}
    reads_metadata: bool = False
    reads_messages: bool = False
    judges_whole_conversation: bool = False
    rule: str = ""
    secret_checks: list[str] = []

    def is_same_judge(self, other: "EvaluatorInfo") -> bool:
        """Whether an entry from another log is of the same evaluator, as far as logs can tell."""
        if len(self.fingerprint) == len(other.fingerprint):
            return self.fingerprint == other.fingerprint
        # Each format has a hash of its own.
        shown = {"kind", "description", "models"}
        shared = self.settings.keys() & other.settings.keys()
        return self.model_dump(include=shown) == other.model_dump(include=shown) and all(
            self.settings[name] == other.settings[name] for name in shared
        )

    def key_of(self, row: Mapping[str, Any]) -> str:
        """The key under which this evaluator's results for a `row` line are filed."""
        key: str = row.get("full_key" if self.reads_metadata else "key", "")
        return f"{key}.{row['chat_key']}" if self.reads_messages and "chat_key" in row else key


class RunInfo(BaseModel):
    """`columns` maps each field of a sample to the input column that it came from.

    `by` is the column that printed and exported reports are sliced by, unless told another.
    `candidates` is for experiments: each one's name, and what its generations used, by model.
    `inputs` are the full paths of the files that were read, which no export may replace.
    `row_evaluators` is for test runs, in which each row has evaluators of its own: their names.
    `stopped` says why such a run lacks rows.
    """

    source: str
    started: str
    judgekit: str
    rows: int
    repeats: int = 1
    evaluators: list[EvaluatorInfo]
    by: str | None = None
    columns: dict[str, str] = {}
    candidates: dict[str, dict[str, Usage]] = {}
    notes: list[str] = []
    inputs: list[str] = []
    row_evaluators: list[list[str]] = []
    stopped: str | None = None

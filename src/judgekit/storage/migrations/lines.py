"""The lines of a log of format 1 or 2, in today's shapes."""

from pathlib import Path

from judgekit.storage.info import EvaluatorInfo
from judgekit.storage.store import Json, Store, add_usage, full_key

_CHAT_FIELDS = "messages", "expected_tools"
_WHOLE_CONVERSATION = "ToolCalls", "TaskCompletion"


class ReleasedLines:
    """Upgrades the lines of one log, and remembers how it filed its results.

    Attributes:
        evaluators: The evaluators of its `run` lines, by their fingerprints.
    """

    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder = store, folder
        self.evaluators: dict[str, EvaluatorInfo] = {}
        self._full_keys: dict[str, str] = {}

    def upgraded(self, entry: Json) -> Json | None:
        """The line as it would be written today, or `None` if it needs no change."""
        match entry["type"]:
            case "run":
                return self._run(entry)
            case "result":
                return self._result(entry)
            case "row" if "key" in entry:
                self._note_row(entry)
        return None

    def key_of(self, row: Json, evaluator: EvaluatorInfo) -> str:
        """The key under which one of the `evaluators` filed its results for a row of today."""
        return evaluator.key_of(row | {"full_key": self._full_keys.get(k := row["full_key"], k)})

    def _run(self, entry: Json) -> Json:
        for each in entry["evaluators"]:
            each["judges_whole_conversation"] = each["kind"] in _WHOLE_CONVERSATION
            self.evaluators[each["fingerprint"]] = EvaluatorInfo(**each)
        # The first release has only the input's name as it was typed, in some folder above.
        places = self._folder, *self._folder.parents
        return {"inputs": [str(place / entry["source"]) for place in places]} | entry

    def _result(self, entry: Json) -> Json | None:
        """Each line had only what its own try used."""
        earlier = self._store.result(entry["row"], entry["evaluator"], entry["repeat"])
        if earlier is None:
            return None
        usage = add_usage(add_usage({}, earlier["usage"]), entry["usage"])
        return entry | {"usage": usage, "reruns": earlier.get("reruns", 0) + 1}

    def _note_row(self, row: Json) -> None:
        """A chat's columns used to stay in the metadata too, and so went into the `full_key`."""
        metadata = row["sample"]["metadata"]
        rest = {name: value for name, value in metadata.items() if name not in _CHAT_FIELDS}
        if len(rest) < len(metadata):
            self._full_keys[full_key(row["key"], row["sample"]["id"], rest)] = row["full_key"]

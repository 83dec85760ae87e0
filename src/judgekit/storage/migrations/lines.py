"""The lines of a log of format 1 or 2, in today's shapes."""

from pathlib import Path

from judgekit.storage.store import Json, Store, add_usage


def upgraded_line(entry: Json, store: Store, folder: Path) -> Json | None:
    """The line as it would be written today, or `None` if it needs no change."""
    if entry["type"] == "run" and "inputs" not in entry:
        # It has only the input's name as it was typed, in the log's folder or in one above.
        places = folder, *folder.parents
        return entry | {"inputs": [str(place / entry["source"]) for place in places]}
    if entry["type"] == "result" and (
        earlier := store.result(entry["row"], entry["evaluator"], entry["repeat"])
    ):  # each line had only what its own try used
        usage = add_usage(add_usage({}, earlier["usage"]), entry["usage"])
        return entry | {"usage": usage, "reruns": earlier.get("reruns", 0) + 1}
    return None

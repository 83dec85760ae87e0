"""Which rows are kept out of fitting, and out of every choice of model, probe or feature."""

import hashlib
from typing import Any


def group(row: dict[str, Any]) -> str:
    """What a row shares with its kin: its context, else its query, else nothing but its text."""
    return str(row.get("context") or row.get("query") or row["generation"])


def held_out(row: dict[str, Any]) -> bool:
    """True for about a third of the groups, whatever the order of the rows."""
    return hashlib.sha256(group(row).encode()).digest()[0] < 88

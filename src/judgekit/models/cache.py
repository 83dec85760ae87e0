"""An opt-in cache of valid replies, shared safely between threads and processes."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from judgekit.core.errors import InputError
from judgekit.core.loop import call
from judgekit.core.validator import holding
from judgekit.models.chat import ChatModel
from judgekit.models.wire import Request

FORMAT = 1

folder: ContextVar[Path | None] = ContextVar("judgekit_cache", default=None)
#: Which repeat of a judgement this is. Each has its own entry.
repeat = ContextVar("judgekit_repeat", default=0)


@contextmanager
def caching(path: str | os.PathLike[str]) -> Iterator[None]:
    """Keep chat judges' replies in the folder `path`, and reuse them, in this task or thread.

    An entry is reused only for the same model, endpoint, settings, prompt and schema.
    """
    path = Path(path).expanduser().absolute()
    _open(path, os.getpid())
    with holding(folder, path):
        yield


@lru_cache(maxsize=16)
def _open(path: Path, pid: int) -> Any:
    import diskcache

    try:
        # No eviction: each entry was paid for. Strings only, all in SQLite, so no pickles.
        store = diskcache.Cache(str(path), eviction_policy="none", disk_min_file_size=2**30)
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"cannot use {path} as a cache folder: {error}") from None
    store.add("format", FORMAT)
    if (version := store["format"]) > FORMAT:
        raise InputError(
            f"{path} is a cache of format {version}, from a newer judgekit. Upgrade judgekit, "
            "or use another folder."
        )
    return store


@lru_cache(maxsize=256)
def _shape(schema: type[BaseModel] | None) -> Any:
    return schema and schema.model_json_schema()


def request_key(model: ChatModel, request: Request) -> str:
    """A hash of everything that can change the reply. It is part of the stored formats."""
    parts = [model.fingerprint, request.messages, _shape(request.schema), repeat.get()]
    parts += [request.temperature, request.max_tokens, request.room]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


class Entry:
    """One request's place in the current cache. With no cache, it is empty and stays so."""

    def __init__(self, model: ChatModel, request: Request) -> None:
        path = folder.get()
        self._store = None if path is None else _open(path, os.getpid())
        self._key = None if path is None else request_key(model, request)

    async def get(self) -> str | None:
        return None if self._store is None else await call(self._store.get, self._key, retry=True)

    async def set(self, text: str) -> None:
        if self._store is not None:
            await call(self._store.set, self._key, text, retry=True)

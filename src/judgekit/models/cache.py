"""An opt-in cache of valid replies, shared safely between threads and processes."""

import asyncio
import hashlib
import json
import logging
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any

from judgekit.core.errors import InputError
from judgekit.core.loop import call, scoped
from judgekit.models.driver import Driver
from judgekit.models.schemas import json_schema
from judgekit.models.wire import Request

FORMAT = 1

logger = logging.getLogger("judgekit")

folder: ContextVar[Path | None] = ContextVar("judgekit_cache", default=None)
#: Which repeat of a judgement this is. Each has its own entry.
repeat = ContextVar("judgekit_repeat", default=0)
#: The open `caching` blocks: the folder of one that covers every thread, and `None` for another.
_blocks: list[Path | None] = []


@contextmanager
def caching(path: str | os.PathLike[str]) -> Iterator[None]:
    """Keep chat judges' replies in the folder `path`, and reuse them.

    In a script's main thread, the block also covers other threads, such as a pool's. In any other
    thread or in an async task, it covers only that one, as others may be serving other users.

    An entry is reused only for the same model, endpoint, settings, prompt and schema.

    Args:
        path: The cache's folder. It is made if it does not exist.

    Raises:
        InputError: The folder cannot be used, or is a cache from a newer judgekit.

    Example:
        ```python
        with caching(".judgekit-cache"):
            Toxicity().evaluate(generation="Hello.")
        ```
    """
    path = Path(path).expanduser().absolute()
    _open(path, os.getpid())
    in_main = threading.current_thread() is threading.main_thread()
    _blocks.append(shared := path if in_main and asyncio._get_running_loop() is None else None)
    try:
        with scoped(folder, path):
            yield
    finally:
        del _blocks[~_blocks[::-1].index(shared)]


def current_folder() -> Path | None:
    """The folder of the innermost `caching` block that covers this thread or task."""
    path = folder.get() or next(filter(None, _blocks[::-1]), None)
    if path is None and _blocks:
        _warn_once(
            "A caching() block that was opened in another thread or task does not cover this "
            "request. Open one inside the function that judges."
        )
    return path


@lru_cache(maxsize=16)
def _open(path: Path, pid: int) -> Any:
    import diskcache

    class PlainDisk(diskcache.Disk):  # type: ignore[misc]
        """Uses only values that the database itself holds: never a pickle, and never a file."""

        def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> Any:
            return value if mode == diskcache.core.MODE_RAW else None

        def remove(self, filename: str) -> None:
            pass

    try:
        # No eviction, as each entry was paid for.
        store = diskcache.Cache(
            str(path), disk=PlainDisk, eviction_policy="none", disk_min_file_size=2**30
        )
        store.add("format", FORMAT, retry=True)
        version = store["format"]
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"cannot use {path} as a cache folder: {error}") from None
    if not isinstance(version, int):
        raise InputError(f"{path} is not a judgekit cache. Use another folder.")
    if version > FORMAT:
        raise InputError(
            f"{path} is a cache of format {version}, from a newer judgekit. Upgrade judgekit, "
            "or use another folder."
        )
    return store


@lru_cache(maxsize=16)
def _warn_once(message: str) -> None:
    logger.warning(message)


def request_key(model: Driver, request: Request) -> str:
    """A hash of everything that can change the reply. It is part of the stored formats."""
    shape = request.schema and json_schema(request.schema)
    parts: list[object] = [model.fingerprint, request.messages, shape, repeat.get()]
    parts += [request.temperature, request.max_tokens, request.room]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


class Entry:
    """One request's place in the current cache. With no cache, it is empty and stays so.

    A cache that fails, as on a full disk, gives a warning. The reply is paid for, so it is kept.
    """

    def __init__(self, model: Driver, request: Request) -> None:
        self._path = path = current_folder()
        self._store = None if path is None else _open(path, os.getpid())
        self._key = None if path is None else request_key(model, request)

    async def get(self) -> str | None:
        text = None if self._store is None else await self._tolerating(self._store.get)
        return text if isinstance(text, str) else None

    async def set(self, text: str) -> None:
        if self._store is not None:
            await self._tolerating(self._store.set, text)

    async def _tolerating(self, method: Any, *values: str) -> Any:
        try:
            return await call(method, self._key, *values, retry=True)
        except (OSError, sqlite3.Error) as error:
            _warn_once(
                f"The cache at {self._path} cannot be used ({error}). Judging goes on without it."
            )
            return None

"""The bridge from sync callers to the async implementation.

Sync calls run on one background event loop a process. They therefore work inside a running loop,
from any thread, and share their connections.
"""

import asyncio
import contextvars
import functools
import inspect
import os
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

_loops: dict[int, asyncio.AbstractEventLoop] = {}  # by pid: a fork has no copy of the thread


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    while True:  # asyncio ends a loop when a task exits; that task's caller gets the exception
        with suppress(SystemExit, KeyboardInterrupt):
            loop.run_forever()


def background_loop() -> asyncio.AbstractEventLoop:
    """This process's background loop, started on first use."""
    pid = os.getpid()
    if pid not in _loops:
        loop = asyncio.new_event_loop()
        if _loops.setdefault(pid, loop) is loop:
            threading.Thread(target=_serve, args=(loop,), name="judgekit", daemon=True).start()
        else:
            loop.close()
    return _loops[pid]


def run_sync(work: Coroutine[Any, Any, T]) -> T:
    """Wait for `work`, in the caller's context. Ctrl-C cancels it and lets it clean up."""
    loop = background_loop()
    if asyncio._get_running_loop() is loop:  # user code called by us: waiting would deadlock
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(contextvars.copy_context().run, asyncio.run, work).result()
    ended = threading.Event()

    async def watched() -> T:
        try:
            return await work
        finally:
            ended.set()

    future = asyncio.run_coroutine_threadsafe(watched(), loop)
    try:
        return future.result()
    except KeyboardInterrupt:
        future.cancel()
        ended.wait(10)
        raise


@functools.cache
def _threads(pid: int) -> ThreadPoolExecutor:
    # Callers bound the work. A limit here would deadlock functions that call judgekit themselves.
    return ThreadPoolExecutor(100_000, thread_name_prefix="judgekit")


async def call(function: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
    """Call a sync or async function without blocking the loop."""
    if inspect.iscoroutinefunction(function):
        return await function(*args, **keywords)
    bound = functools.partial(contextvars.copy_context().run, function, *args, **keywords)
    result = await asyncio.get_running_loop().run_in_executor(_threads(os.getpid()), bound)
    return await result if inspect.isawaitable(result) else result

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
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

T = TypeVar("T")

_loops: dict[int, asyncio.AbstractEventLoop] = {}  # by pid: a fork has no copy of the thread
#: Collects the calls whose caller has given up. Nothing can stop a thread, so they still run.
abandoned: contextvars.ContextVar[list[Future[Any]]] = contextvars.ContextVar("judgekit_abandoned")


@contextmanager
def scoped(variable: contextvars.ContextVar[T], value: T) -> Iterator[None]:
    """Set a context variable for the length of a `with` block."""
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


class _Threads(ThreadPoolExecutor):
    """A pool that also works after the main thread has returned, as in `atexit` or a server."""

    def submit(self, function: Callable[..., T], /, *args: Any, **keywords: Any) -> Future[T]:
        try:
            return super().submit(function, *args, **keywords)
        except RuntimeError as error:
            if "shutdown" not in str(error):
                raise
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()

        def work() -> None:
            try:
                future.set_result(function(*args, **keywords))
            except BaseException as error:
                future.set_exception(error)

        threading.Thread(target=work, name="judgekit", daemon=True).start()
        return future


@functools.cache
def _threads(pid: int) -> _Threads:
    # Callers bound the work. A limit here would deadlock functions that call judgekit themselves.
    return _Threads(100_000, thread_name_prefix="judgekit")


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    while True:  # asyncio ends a loop when a task exits; that task's caller gets the exception
        with suppress(SystemExit, KeyboardInterrupt):
            loop.run_forever()


def background_loop() -> asyncio.AbstractEventLoop:
    """This process's background loop, started on first use."""
    pid = os.getpid()
    if pid not in _loops:
        loop = asyncio.new_event_loop()
        loop.set_default_executor(_Threads())  # for looking up hosts
        if _loops.setdefault(pid, loop) is loop:
            threading.Thread(target=_serve, args=(loop,), name="judgekit", daemon=True).start()
        else:
            loop.close()
    return _loops[pid]


def run_sync(work: Coroutine[Any, Any, T]) -> T:
    """Wait for `work`, in the caller's context. Ctrl-C cancels it and lets it clean up."""
    loop = background_loop()
    if asyncio._get_running_loop() is loop:  # user code called by us: waiting would deadlock
        with _Threads(1) as pool:
            result: T = pool.submit(contextvars.copy_context().run, asyncio.run, work).result()
        return result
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


async def call(function: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
    """Call a sync or async function without blocking the loop."""
    if inspect.iscoroutinefunction(function):
        return await function(*args, **keywords)
    thread = _threads(os.getpid()).submit(
        contextvars.copy_context().run, function, *args, **keywords
    )
    try:
        result = await asyncio.wrap_future(thread)
    except asyncio.CancelledError:
        if not thread.cancel():
            abandoned.get([]).append(thread)
        raise
    return await result if inspect.isawaitable(result) else result

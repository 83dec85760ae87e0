"""SDK clients: reused, but never across a fork or from one event loop to another.

Children that share their parent's connections receive each other's replies, and an async client
fails once the loop that opened its connections has closed.
"""

import asyncio
import inspect
import os
import sys
import threading
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable
from contextlib import asynccontextmanager
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakSet, WeakValueDictionary

from judgekit.core.errors import JudgeSetupError
from judgekit.core.loop import abandoned, background_loop, call
from judgekit.models.internals import http_client_of, made_its_connections

T = TypeVar("T")

_MOST_CLIENTS = 64
_Place = tuple[int, asyncio.AbstractEventLoop]

# A parent's entries stay in a forked child, unused: collecting them would close shared sockets.
_pools: dict[_Place, "_Pool"] = {}
#: Where each HTTP client that a user supplied is in use.
_homes: WeakKeyDictionary[Any, object] = WeakKeyDictionary()
#: The SDK clients whose connections we opened, and so must close.
_ours: WeakSet[Any] = WeakSet()
#: Processes that have closed a loop without letting its clients close.
_closing_abruptly: set[int] = set()
_limits: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()


def is_async(client: Any) -> bool:
    """Whether `client` is one of the SDKs' async classes."""
    return inspect.iscoroutinefunction(client.post)


@asynccontextmanager
async def connection_slot(model: str, most: int) -> AsyncIterator[None]:
    """One of `most` slots in this event loop. A thread that is given up on keeps it to its end."""
    slots = _limits.setdefault((asyncio.get_running_loop(), model, most), asyncio.Semaphore(most))
    await slots.acquire()
    try:
        yield
    finally:
        if threads := abandoned.get([]):
            ended = asyncio.gather(*map(asyncio.wrap_future, threads), return_exceptions=True)
            ended.add_done_callback(lambda _: slots.release())
        else:
            slots.release()


class _Pool:
    """The clients of one event loop."""

    def __init__(self, place: _Place) -> None:
        self.clients: dict[Hashable, Any] = {}
        self.lock = asyncio.Lock()
        self.closer = self._close_with_loop(place)

    async def _close_with_loop(self, place: _Place) -> AsyncIterator[None]:
        # asyncio.run finishes open async generators just before it closes its loop.
        try:
            yield
        finally:
            del _pools[place]
            for client in self.clients.values():
                client = getattr(client, "client", client)  # the SDK's, inside instructor's
                if client in _ours and is_async(client):
                    await client.close()


async def client_for(key: Hashable, build: Callable[[asyncio.AbstractEventLoop], Any]) -> Any:
    """The client for `key` in this process. Use it inside `on_client_loop`.

    `build` is given the loop that the client is for. It imports an SDK, so it runs in a thread.
    """
    return await on_client_loop(_pooled(key, build))


async def _pooled(key: Hashable, build: Callable[[asyncio.AbstractEventLoop], Any]) -> Any:
    place = os.getpid(), asyncio.get_running_loop()
    if (pool := _pools.get(place)) is None:
        pool = _pools[place] = _Pool(place)
        await anext(pool.closer)
    if key not in pool.clients:
        async with pool.lock:
            if key not in pool.clients:
                pool.clients[key] = await call(build, place[1])
    client = pool.clients[key] = pool.clients.pop(key)  # now the most recently used
    if len(pool.clients) > _MOST_CLIENTS:  # such as one for each tenant's key
        del pool.clients[next(iter(pool.clients))]
    return client


async def on_client_loop(work: Coroutine[Any, Any, T]) -> T:
    """Await `work`, which uses a client, on a loop whose connections will not be left open.

    A bare `loop.close()` gives clients no chance to close. Once a program has done that, the
    requests of its later loops go through the background loop. So do those that are sent after
    the main thread has returned, when no other loop can look up a host.
    """
    pid, loop = place = os.getpid(), asyncio.get_running_loop()
    if place not in _pools:
        for closed in [p for p in list(_pools) if p[0] == pid and p[1].is_closed()]:
            _pools.pop(closed, None)
            _closing_abruptly.add(pid)
        is_ending = not threading.main_thread().is_alive()
        if (pid in _closing_abruptly or is_ending) and loop is not background_loop():
            future = asyncio.run_coroutine_threadsafe(work, background_loop())
            return await asyncio.wrap_future(future)
    return await work


def adopt(client: Any, loop: asyncio.AbstractEventLoop, timeout: float) -> Any:
    """A copy of the user's client (or of what their function builds) with no retries of its own."""
    options = {"max_retries": 0, "timeout": timeout}
    if callable(client):
        client = client()
    if made_its_connections(client):  # so a fresh set is as good, and is ours alone
        sdk = sys.modules[type(http_client_of(client)).__module__.partition(".")[0]]
        return with_own_connections(client.copy, sdk, is_async(client), **options)
    place = os.getpid(), loop if is_async(client) else None
    if _homes.setdefault(http_client_of(client), place) != place:
        raise JudgeSetupError(
            "this client has its own http_client, which is already in use in another process or "
            "event loop. Pass a function that builds the client: client=lambda: ..."
        )
    return client.copy(**options)


def with_own_connections(
    build: Callable[..., Any], sdk: Any, asynchronous: bool, **options: Any
) -> Any:
    """Build an SDK client with connections of its own, which close with their event loop."""
    kind = sdk.DefaultAsyncHttpxClient if asynchronous else sdk.DefaultHttpxClient
    _ours.add(client := build(http_client=kind(), **options))
    return client

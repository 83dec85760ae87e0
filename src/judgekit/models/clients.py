"""SDK clients: reused, but never across a fork or from one event loop to another.

Children that share their parent's connections receive each other's replies, and an async client
fails once the loop that opened its connections has closed.
"""

import asyncio
import inspect
import os
from collections.abc import AsyncIterator, Callable, Hashable
from typing import Any
from weakref import WeakKeyDictionary

from judgekit.core.errors import JudgeSetupError
from judgekit.core.loop import call

_MOST_CLIENTS = 64
_Place = tuple[int, asyncio.AbstractEventLoop]

# A parent's entries stay in a forked child, unused: collecting them would close shared sockets.
_pools: dict[_Place, "_Pool"] = {}
_homes: WeakKeyDictionary[Any, object] = WeakKeyDictionary()


def is_async(client: Any) -> bool:
    """Whether `client` is one of the SDKs' async classes."""
    return inspect.iscoroutinefunction(client.post)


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
                if is_async(client) and client._client not in _homes:
                    await client.close()


async def client_for(key: Hashable, build: Callable[[], Any]) -> Any:
    """The client for `key` in this process and loop. Building imports an SDK, so uses a thread."""
    place = os.getpid(), asyncio.get_running_loop()
    if (pool := _pools.get(place)) is None:
        pool = _pools[place] = _Pool(place)
        await anext(pool.closer)
    if key not in pool.clients:
        async with pool.lock:
            if key not in pool.clients:
                pool.clients[key] = await call(build)
    client = pool.clients[key] = pool.clients.pop(key)  # now the most recently used
    if len(pool.clients) > _MOST_CLIENTS:  # such as one for each tenant's key
        del pool.clients[next(iter(pool.clients))]
    return client


def adopt(client: Any, sdk: Any, loop: asyncio.AbstractEventLoop, timeout: float) -> Any:
    """A copy of the user's client (or of what their function builds) with no retries of its own."""
    options = {"max_retries": 0, "timeout": timeout}
    if callable(client):
        client = client()
    if type(client._client).__name__.endswith("HttpxClientWrapper"):
        # The SDK made these connections, so a fresh set is as good, and is ours alone.
        fresh = sdk.DefaultAsyncHttpxClient if is_async(client) else sdk.DefaultHttpxClient
        return client.copy(http_client=fresh(), **options)
    place = os.getpid(), loop if is_async(client) else None
    if _homes.setdefault(client._client, place) != place:
        raise JudgeSetupError(
            "this client has its own http_client, which is already in use in another process or "
            "event loop. Pass a function that builds the client: client=lambda: ..."
        )
    return client.copy(**options)

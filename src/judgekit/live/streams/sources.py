"""Running a guarded generator ahead of its checks.

A source runs from start to end in one thread or task of its own, so the `with` blocks inside it
are entered and left in the same place.
"""

import asyncio
import contextvars
import logging
import queue
import threading
from collections.abc import AsyncGenerator, Generator
from contextlib import aclosing, closing, suppress
from typing import NamedTuple

from judgekit.core.errors import InputError
from judgekit.core.sample import Sample
from judgekit.formats.events import Event, read_event

logger = logging.getLogger("judgekit")

#: A source waits once it is this many chunks ahead of whoever reads the stream.
MOST_CHUNKS_AHEAD = 10_000
#: Seconds to wait for a source to close. One that takes longer closes in the background.
CLOSING_TIME = 0.5


class End(NamedTuple):
    """The source has ended, perhaps by raising `error`."""

    error: BaseException | None


Item = str | Sample | Event | End


def read_chunk(chunk: object) -> str | Sample | Event:
    """Text, the judges' inputs, or an event.

    Raises:
        TypeError: The chunk is none of these, so it could hide text from the judges.
        InputError: A `Sample` holds a generation.
    """
    if isinstance(chunk, Sample) and chunk.generation:
        raise InputError(
            "a Sample in a stream only gives the judges their inputs. Yield the text by "
            'itself, and write Sample(context=...) or Sample(messages=..., generation="").'
        )
    try:
        return chunk if isinstance(chunk, str | Sample) else read_event(chunk)
    except ValueError as error:
        raise TypeError(
            f"a guard cannot check the {type(chunk).__name__} that this stream yielded: {error}. "
            "Yield your SDK's own events, or yield the text itself and make your events from "
            "what comes out of the guard."
        ) from None


class ThreadSource:
    """Runs a generator in a thread."""

    def __init__(self, generator: Generator[object, None, object]) -> None:
        self._queue: queue.Queue[Item] = queue.Queue(MOST_CHUNKS_AHEAD)
        self._closed = False
        self._thread = threading.Thread(
            target=contextvars.copy_context().run,
            args=(self._run, generator),
            name="judgekit-stream",
            daemon=True,
        )
        self._thread.start()

    def take(self) -> list[Item]:
        """What has arrived."""
        return [self._queue.get_nowait() for _ in range(self._queue.qsize())]

    def wait(self, timeout: float | None) -> list[Item]:
        """What arrives next, or nothing if `timeout` runs out."""
        with suppress(queue.Empty):
            return [self._queue.get(timeout=timeout), *self.take()]
        return []

    def close(self) -> None:
        """Close the generator at its next `yield`. A thread cannot be stopped sooner."""
        self._closed = True
        self.take()
        self._thread.join(CLOSING_TIME)

    def _run(self, generator: Generator[object, None, object]) -> None:
        end = End(None)
        try:
            with closing(generator):
                for chunk in generator:
                    if self._closed:
                        break
                    self._queue.put(read_chunk(chunk))
        except BaseException as error:
            end = End(error)
        if self._closed:
            _log_late_error(end)
        else:
            self._queue.put(end)


class TaskSource:
    """Runs an async generator in a task."""

    def __init__(self, generator: AsyncGenerator[object, None]) -> None:
        # With no size of its own, so that the `End` never waits for a reader that has gone.
        self._queue: asyncio.Queue[Item] = asyncio.Queue()
        self._emptied = asyncio.Event()
        self._closed = False
        self._task = asyncio.create_task(self._run(generator))

    def take(self) -> list[Item]:
        """What has arrived."""
        self._emptied.set()
        return [self._queue.get_nowait() for _ in range(self._queue.qsize())]

    async def wait(self, timeout: float | None) -> list[Item]:
        """What arrives next, or nothing if `timeout` runs out."""
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                return [await self._queue.get(), *self.take()]
        return []

    async def close(self) -> None:
        """Cancel whatever the generator is waiting for, and close it."""
        self._closed = True
        self._task.cancel()
        await asyncio.wait([self._task], timeout=CLOSING_TIME)

    async def _run(self, generator: AsyncGenerator[object, None]) -> None:
        end = End(None)
        try:
            async with aclosing(generator):
                async for chunk in generator:
                    if self._closed:
                        break
                    self._queue.put_nowait(read_chunk(chunk))
                    if self._queue.qsize() >= MOST_CHUNKS_AHEAD:
                        self._emptied.clear()
                        await self._emptied.wait()
                    await asyncio.sleep(0)  # or a source that never waits would hold up its checks
        except (KeyboardInterrupt, SystemExit, GeneratorExit):  # the program is ending
            raise
        except BaseException as error:
            end = End(error)
        if self._closed:
            _log_late_error(end)
        else:
            self._queue.put_nowait(end)


def _log_late_error(end: End) -> None:
    if isinstance(end.error, Exception):
        logger.warning("a guarded stream raised an error while it was being closed: %r", end.error)

"""How a request reaches a model. A run replaces the transport to pace, batch or count requests."""

import copy
from concurrent.futures import Future
from contextlib import nullcontext
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from judgekit.core.errors import JudgeError, JudgeTruncated
from judgekit.core.loop import abandoned
from judgekit.core.usage import Usage
from judgekit.models.clients import connection_slot
from judgekit.models.driver import Driver
from judgekit.models.failures import Failure, stop_error
from judgekit.models.rejections import without_rejected
from judgekit.models.retry import retried
from judgekit.models.wire import Reply, Request

#: A reply that was cut off is asked for again with this many times the room.
MORE_ROOM = 4


class Transport:
    """Sends each request at once, and retries it."""

    #: Tries that may be refused with 429 without using up the model's `attempts`.
    rate_limit_retries = 0

    async def send(self, model: Driver, request: Request) -> Reply:
        """Get the reply to one request."""
        paid: list[Usage] = []  # for tries that failed

        async def once() -> Reply:
            threads: list[Future[Any]] = []
            token, most = abandoned.set(threads), model.max_connections
            try:
                async with connection_slot(model.name, most) if most else nullcontext():
                    return await self.try_adapting(model, request)
            except Failure as failure:
                if failure.status == 429 and failure.retry:
                    self.refused(model, failure.wait)
                paid.append(failure.error.usage)
                paid.extend(model.abandoned_usage(request, thread) for thread in threads)
                raise
            finally:
                abandoned.reset(token)

        try:
            reply = await retried(once, model.attempts, self.rate_limit_retries)
        except JudgeError as error:
            total = copy.copy(error)  # a user's model may raise one object many times
            total.usage = sum(paid, Usage()) if paid else error.usage
            raise total.with_traceback(error.__traceback__) from error.__cause__
        return replace(reply, usage=sum(paid, reply.usage)) if paid else reply

    async def try_adapting(self, model: Driver, request: Request) -> Reply:
        """One try, made again at once without any default of ours that the server rejects."""
        # Connect first, or all the turns that are given meanwhile would leave at once.
        client = await model.connection()
        while True:
            await self.turn(model, request)
            request = without_rejected(model, request)
            token = transport.set(DIRECT)  # a user's model may itself call judgekit
            try:
                reply = await model.try_once(client, request)
            except Failure as failure:
                if (adapted := model.adapted(request, failure)) is None:
                    raise
                request = adapted
                continue
            finally:
                transport.reset(token)
            if reply.stop == "outage":
                raise Failure(stop_error(model.name, reply), retry=True)
            return reply

    async def turn(self, model: Driver, request: Request) -> None:
        """Wait until a try may be sent."""

    def refused(self, model: Driver, wait: float | None) -> None:
        """Hear that a try got a 429, and how long the provider asked to wait."""


DIRECT = Transport()
transport = ContextVar("judgekit_transport", default=DIRECT)


async def reply_to(model: Driver, request: Request) -> Reply:
    """A whole reply, or a `JudgeError`. A reply that is cut off gets one try with more room."""
    try:
        reply = await transport.get().send(model, request)
    except JudgeTruncated as error:  # some providers report it as an HTTP error
        if model.default_cap is None:
            raise
        reply = Reply("", error.usage, "length")
    if reply.stop == "length" and request.max_tokens and reply.text.strip():
        return reply
    if reply.stop == "length" and model.default_cap is not None:
        first = reply.usage
        try:
            roomier = replace(request, room=MORE_ROOM, max_tokens=None)
            reply = await transport.get().send(model, roomier)
        except JudgeError as error:
            raise error.add_usage(first) from None
        reply = replace(reply, usage=first + reply.usage)
    if reply.stop != "done":
        raise stop_error(model.name, reply)
    return reply

"""How judgekit calls a model. A `ChatModel` holds the user's settings, and has a driver."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from types import MappingProxyType
from typing import Any

from judgekit.core.errors import JudgeInvalidReply
from judgekit.core.loop import call
from judgekit.core.usage import Usage
from judgekit.models.chat import ChatModel, attributes_of
from judgekit.models.cost import load_prices, priced
from judgekit.models.credentials import keys_among
from judgekit.models.failures import Failure, exception_failure
from judgekit.models.wire import BYTES_PER_TOKEN, Reply, Request, messages_to_send


class Driver(ABC):
    """A model as runs, transports and caches see it. `resolve_model` returns one."""

    name: str
    price = ChatModel.price
    timeout = ChatModel.timeout
    attempts = ChatModel.attempts
    max_connections = ChatModel.max_connections
    max_tokens: int | None = None
    extra: Mapping[str, Any] = MappingProxyType({})
    #: Whether a reply may state its cost, so that `max_cost` can hold with no known price.
    reports_cost = False

    def __init__(self, model: ChatModel) -> None:
        self.name, self.price, self.timeout = model.name, model.price, model.timeout
        self.attempts, self.max_connections = model.attempts, model.max_connections

    def __repr__(self) -> str:
        return repr(self.name)

    @property
    @abstractmethod
    def fingerprint(self) -> str:
        """A hash of all that can change the replies. It is part of the stored formats."""

    @abstractmethod
    async def try_once(self, client: Any, request: Request) -> Reply:
        """Send `request` one time. Raises `Failure`."""

    @property
    def provider(self) -> str:
        """The part of the name before the first slash."""
        return self.name.partition("/")[0]

    @property
    def model_id(self) -> str:
        """The model's name at its provider."""
        return self.name.split("/", 1)[-1]

    @property
    def default_cap(self) -> int | None:
        """The cap on output tokens that judgekit sets unasked, and so may raise."""
        return None

    def usage(self, tokens: int, output: int, read: int = 0, write: int = 0) -> Usage:
        """One request's usage. `tokens` is all its input, with the cache's reads and writes."""
        provider, _, model = self.name.partition("/")
        return priced(provider, model, tokens, output, read, write, price=self.price)

    def limit_tokens(self, request: Request, expected_output: int) -> int:
        """The tokens that the provider's rate limit counts for `request`."""
        return request.estimated_tokens + expected_output

    def abandoned_usage(self, request: Request, thread: Future[Any]) -> Usage:
        """What to count for a try that timed out, and that still runs in `thread`."""
        return self._estimated(Usage(), request, "")

    def adapted(self, request: Request, failure: Failure) -> Request | None:
        """`request`, without the parameter that `failure` rejects, if judgekit added it."""
        return None

    async def connection(self) -> Any:
        """The client for this process and event loop. Building it may take a second."""
        if self.price is None and not load_prices.cache_info().currsize:
            await call(load_prices)
        return None

    def _estimated(self, given: Usage, request: Request, text: str) -> Usage:
        """`given`, with estimates for what it leaves out."""
        usage = self.usage(
            given.input_tokens or request.estimated_tokens,
            given.output_tokens or len(text.encode(errors="replace")) // BYTES_PER_TOKEN,
            given.cached_tokens,
        )
        cost = given.cost if "cost" in given.model_fields_set else None
        known = {"requests": given.requests or 1, "cost": usage.cost if cost is None else cost}
        return usage.model_copy(update=known)


class CustomDriver(Driver):
    """Calls the `complete` of a user's own `ChatModel`."""

    reports_cost = True

    def __init__(self, model: ChatModel) -> None:
        super().__init__(model)
        self.model, self._fingerprint = model, model.fingerprint
        #: The dollars that late replies cost beyond their estimates, and that are not yet counted.
        self._uncounted: list[float] = []

    @property
    def fingerprint(self) -> str:
        return self._fingerprint

    def abandoned_usage(self, request: Request, thread: Future[Any]) -> Usage:
        estimate = super().abandoned_usage(request, thread)

        def count_late_reply(_: object) -> None:
            with suppress(Exception):  # it failed, and so is free
                cost = self._reply(request, thread.result()).usage.cost
                self._uncounted.append((cost or 0) - (estimate.cost or 0))

        thread.add_done_callback(count_late_reply)
        return estimate + self._late_usage()

    async def try_once(self, client: Any, request: Request) -> Reply:
        messages = messages_to_send(request, show_schema=True)
        try:
            async with asyncio.timeout(self.timeout):
                returned = await call(self.model.complete, messages, request.schema)
        except Exception as error:
            keys = keys_among(attributes_of(self.model))
            raise exception_failure(self.name, error, keys, self.timeout) from None
        reply = self._reply(request, returned)
        if self._uncounted:
            reply.usage += self._late_usage()
        return reply

    def _late_usage(self) -> Usage:
        costs, self._uncounted = self._uncounted, []
        return Usage(cost=max(sum(costs), 0))

    def _reply(self, request: Request, returned: object) -> Reply:
        match returned:
            case str():
                return Reply(returned, self._estimated(Usage(), request, returned))
            case (str() as text, Usage() as usage):
                return Reply(text, self._estimated(usage, request, text))
        kind = type(returned).__name__
        message = f"{self.name}: `complete` must return text, or text and a Usage, not {kind}"
        raise Failure(JudgeInvalidReply(message).add_usage(self.usage(0, 0)))

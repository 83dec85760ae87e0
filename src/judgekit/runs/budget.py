"""What a question is likely to cost, and keeping a run under its `max_cost`."""

import asyncio
import logging
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from judgekit.core.rounds import Ask
from judgekit.core.usage import Usage
from judgekit.models.driver import Driver
from judgekit.models.judge import ChatJudge, Writer
from judgekit.models.prompt import render
from judgekit.models.wire import Request
from judgekit.runs.pacing import expected_output
from judgekit.runs.steps import chat_model_of, is_free, is_function

#: A request under way holds this many times its expected cost, as replies differ in length.
_MARGIN = 2

logger = logging.getLogger("judgekit")


def request_estimate(model: Driver, request: Request) -> Usage:
    """What one request is likely to use."""
    return model.usage(request.estimated_tokens, expected_output(request.schema))


def estimate(ask: Ask) -> Usage:
    """The same for a question to a model or to a user's judge, whose cost is unknown."""
    asked, question = ask
    if isinstance(asked, ChatJudge | Writer):
        request = asked.request(question) if isinstance(asked, ChatJudge) else question
        return request_estimate(asked.model, request)
    read = Request(render(question), question.schema).estimated_tokens
    written = expected_output(question.schema)
    return Usage(requests=1, input_tokens=read, output_tokens=written, cost=None)


def tokens_of(usage: Usage) -> int:
    """The tokens that were read and written."""
    return usage.input_tokens + usage.output_tokens


class Bid(NamedTuple):
    """A question that may cost money.

    Attributes:
        name: Who is asked.
        kind: What that is.
        size: The estimated cost or, with no price, the tokens. A function's is 1.
        cost: The estimated cost, or 0 with no price.
    """

    name: str
    kind: Literal["model", "judge", "function"]
    size: float
    cost: float = 0


def bid_for(ask: Ask) -> Bid | None:
    """The bid for a question, or `None` if it is certain to cost nothing."""
    if is_free(ask.judge):
        return None
    if is_function(ask.judge):
        return Bid(ask.judge.name, "function", 1)
    usage = estimate(ask)
    kind: Literal["model", "judge"] = "model" if chat_model_of(ask.judge) else "judge"
    size = tokens_of(usage) if usage.cost is None else usage.cost
    return Bid(ask.judge.name, kind, size, usage.cost or 0) if size else None


class _Prices(NamedTuple):
    """What someone has charged: the lowest and highest rate for a bid's size, and the most."""

    lowest: float
    highest: float
    most: float


class Budget:
    """Reserves each question's cost before it is sent, from its size and the rates seen so far.

    Questions run side by side while they would all fit with a margin. Near the limit they run one
    at a time, as they do until their price is known. So only the last one can pass the limit.

    Attributes:
        spent: The dollars spent so far. The batch engine itself adds the cost of its batches.
        queued: The estimated cost of the requests that are queued for a batch.
        closed: Why nothing more is admitted, whatever it costs.
    """

    def __init__(self, limit: float | None) -> None:
        self.limit = limit
        self.spent = self.queued = 0.0
        self.closed: str | None = None
        self._open: list[tuple[Bid, float]] = []
        self._prices: dict[str, _Prices] = {}
        #: How many questions each judge or function has answered for nothing.
        self._free: Counter[str] = Counter()
        self._settled = asyncio.Event()

    @property
    def reason(self) -> str:
        """Why something was not admitted."""
        return self.closed or (
            f"the maximum cost of ${self.limit:g} was reached (${self.spent:.4g} spent). Run it "
            "again with the same log to spend up to that much more."
        )

    def has_room_for(self, cost: float) -> bool:
        """Whether `cost` fits beside what is spent, queued and under way."""
        held = sum(reserved for _, reserved in self._open)
        return self.limit is None or self.spent + self.queued + held + cost <= self.limit

    async def reserve(self, bid: Bid) -> float | None:
        """Wait for room, and return the dollars held, or `None` if no room can come."""
        while self.closed is None:
            if prices := self._prices.get(bid.name):
                cost = _MARGIN * max(bid.cost, bid.size * prices.highest, prices.most)
                fits = self.has_room_for(cost if self._open else bid.size * prices.lowest)
            else:
                cost, fits = _MARGIN * bid.cost, self.has_room_for(0) and self._may_try(bid)
            if fits:
                self._open.append((bid, cost))
                return cost
            if not self._open:
                break
            self._settled.clear()
            await self._settled.wait()
        return None

    def settle(self, bid: Bid, reserved: float, used: Sequence[Usage], answered: bool) -> None:
        """Count what a question used, in place of what was reserved for it."""
        costs = [usage.cost for usage in used]
        if None in costs:
            self.close(
                "a reply's cost is unknown, so the maximum cost cannot be kept. Give the model a "
                "price, or leave out the maximum cost."
            )
        if cost := sum(filter(None, costs)):
            rate = cost / bid.size
            low, high, most = self._prices.get(bid.name, (rate, rate, cost))
            self._prices[bid.name] = _Prices(min(low, rate), max(high, rate), max(most, cost))
        elif bid.kind == "function" or (bid.kind == "judge" and answered and not self.closed):
            self._free[bid.name] += 1
            if bid.kind == "judge" and self._free[bid.name] == 1:
                logger.warning(
                    "%s reports no cost, so the maximum cost does not limit it. If it is paid for, "
                    "return Answer(..., usage=Usage(cost=...)).",
                    bid.name,
                )
        self.spent += cost
        self._open.remove((bid, reserved))
        self._settled.set()

    def close(self, reason: str) -> None:
        """Admit nothing more."""
        self.closed = reason
        self._settled.set()

    def _may_try(self, bid: Bid) -> bool:
        """Whether a question may start while its price is not known.

        One does at a time. But each that a judge or function answered for nothing lets one more.
        """
        names = [other.name for other, _ in self._open if other.name not in self._prices]
        if self._free[bid.name]:
            return names.count(bid.name) <= self._free[bid.name]
        return all(self._free[name] for name in names)

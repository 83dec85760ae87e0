"""The providers' Batch APIs, in common terms."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeVar

from judgekit.core.errors import JudgeError
from judgekit.core.loop import call
from judgekit.models.clients import is_async, on_client_loop
from judgekit.models.driver import Driver
from judgekit.models.failures import embedded_status
from judgekit.models.retry import retried
from judgekit.models.sdk import SDKDriver

T = TypeVar("T")

#: Seconds for one upload or download, which may be hundreds of megabytes.
_TIMEOUT = 1800
_RATE_LIMIT_RETRIES = 5
#: Seconds by which the provider's clock may be behind ours.
_CLOCK_SKEW = 60
_QUEUE_FULL = re.compile("token_limit_exceeded|enqueued token limit", re.IGNORECASE)


class QueueFull(Exception):
    """The account has no room for this batch. `most_tokens` is its limit, if it is known."""

    def __init__(self, said: str) -> None:
        super().__init__(said)
        limit = re.search(r"Limit: (\d[\d,]*)", said)
        self.most_tokens = int(limit[1].replace(",", "")) if limit else None


class BatchGone(Exception):
    """The provider no longer has a batch's results."""


class Item(NamedTuple):
    """One request's outcome: an HTTP status, or 0 if it was never run, and the provider's JSON."""

    key: str
    status: int
    payload: Any


@dataclass(frozen=True)
class Intent:
    """What the log says before a batch is created, so that it can be found without its id."""

    token: str
    requests: int
    time: float


class BatchApi(ABC):
    """Batches of one model's requests."""

    most_requests: ClassVar[int]
    most_bytes: ClassVar[int]

    def __init__(self, model: SDKDriver) -> None:
        self.model = model

    @abstractmethod
    def line(self, key: str, body: dict[str, Any]) -> dict[str, Any]:
        """One request, as a batch holds it."""

    @abstractmethod
    async def _create(self, client: Any, lines: Sequence[bytes], intent: Intent) -> str: ...

    @abstractmethod
    async def _find(self, client: Any, intent: Intent, known: set[str]) -> str | None: ...

    @abstractmethod
    async def _results(self, client: Any, batch_id: str) -> list[Item] | None: ...

    async def submit(self, lines: Sequence[bytes], intent: Intent, known: set[str]) -> str:
        """Create a batch. A try that seemed to fail may have worked, so a retry looks first."""
        tried = False

        async def once(client: Any) -> str:
            nonlocal tried
            if tried and (found := await self._find(client, intent, known)):
                return found
            tried = True
            return await self._create(client, lines, intent)

        try:
            return await self._retried(once)
        except JudgeError as error:
            if _QUEUE_FULL.search(error.reply or ""):
                raise QueueFull(error.reply or "") from None
            raise

    async def find(self, intent: Intent, known: set[str]) -> str | None:
        """The id of the batch that `intent` led to, if any. It is none of the `known` ones."""
        return await self._retried(lambda client: self._find(client, intent, known))

    async def results(self, batch_id: str) -> list[Item] | None:
        """The outcomes, or `None` while it runs. The key "" stands for every request not listed."""
        return await self._retried(lambda client: self._results(client, batch_id), may_be_gone=True)

    async def _retried(
        self, action: Callable[[Any], Coroutine[Any, Any, T]], *, may_be_gone: bool = False
    ) -> T:
        client = (await self.model.connection()).copy(timeout=_TIMEOUT)

        async def once() -> T:
            try:
                return await on_client_loop(action(client))
            except (QueueFull, BatchGone):
                raise
            except Exception as error:
                failure = self.model.failure(client, error)
                raise (BatchGone if may_be_gone and failure.status == 404 else failure) from None

        return await retried(once, self.model.attempts, _RATE_LIMIT_RETRIES)


class OpenAIBatches(BatchApi):
    most_requests = 50_000
    most_bytes = 190_000_000

    def line(self, key: str, body: dict[str, Any]) -> dict[str, Any]:
        return {"custom_id": key, "method": "POST", "url": "/v1/chat/completions", "body": body}

    async def _create(self, client: Any, lines: Sequence[bytes], intent: Intent) -> str:
        content = "judgekit.jsonl", b"\n".join(lines) + b"\n"
        file = await call(client.files.create, file=content, purpose="batch")
        batch = await call(
            client.batches.create,
            input_file_id=file.id,
            endpoint="/v1/chat/completions",
            completion_window="24h",
            metadata={"judgekit": intent.token},
        )
        return str(batch.id)

    async def _find(self, client: Any, intent: Intent, known: set[str]) -> str | None:
        recent = (await call(client.batches.list, limit=100)).data
        return next(
            (b.id for b in recent if (b.metadata or {}).get("judgekit") == intent.token), None
        )

    async def _results(self, client: Any, batch_id: str) -> list[Item] | None:
        batch = await call(client.batches.retrieve, batch_id)
        if batch.status not in ("completed", "failed", "expired", "cancelled"):
            return None
        errors = (batch.errors and batch.errors.data) or ()
        causes = [" ".join(filter(None, (error.message, error.code))) for error in errors]
        if full := next(filter(_QUEUE_FULL.search, causes), None):
            raise QueueFull(full)
        items = [Item("", 0, " ".join([f"the batch is {batch.status}.", *causes[:1]]))]
        for file_id in filter(None, (batch.output_file_id, batch.error_file_id)):
            content = (await call(client.files.content, file_id)).content
            for line in map(json.loads, filter(None, content.splitlines())):
                if response := line.get("response"):
                    items.append(Item(line["custom_id"], response["status_code"], response["body"]))
                else:
                    items.append(_failed(line["custom_id"], line.get("error")))
        return items


class AnthropicBatches(BatchApi):
    most_requests = 100_000
    most_bytes = 240_000_000

    def line(self, key: str, body: dict[str, Any]) -> dict[str, Any]:
        return {"custom_id": key, "params": body}

    async def _create(self, client: Any, lines: Sequence[bytes], intent: Intent) -> str:
        body = {"requests": list(map(json.loads, lines))}
        return str((await call(client.messages.batches.create, requests=[], extra_body=body)).id)

    async def _find(self, client: Any, intent: Intent, known: set[str]) -> str | None:
        # These batches carry no label, so go by time and size. Were it someone else's, none of its
        # results would have our keys.
        recent = (await call(client.messages.batches.list, limit=100)).data
        fitting = (
            batch.id
            for batch in recent
            if batch.id not in known
            and -_CLOCK_SKEW <= batch.created_at.timestamp() - intent.time <= _TIMEOUT
            and sum(batch.request_counts.to_dict().values()) == intent.requests
        )
        return next(fitting, None)

    async def _results(self, client: Any, batch_id: str) -> list[Item] | None:
        batches = client.messages.batches
        batch = await call(batches.retrieve, batch_id)
        if batch.processing_status != "ended":
            return None
        if not batch.results_url:  # it has been archived
            raise BatchGone
        stream = await call(batches.results, batch_id)
        if is_async(client):
            return [_item(line.to_dict()) async for line in stream]
        items: list[Item] = await call(lambda: [_item(line.to_dict()) for line in stream])
        return items


def _item(line: dict[str, Any]) -> Item:
    result = line["result"]
    if result["type"] == "succeeded":
        return Item(line["custom_id"], 200, result["message"])
    return _failed(line["custom_id"], result)


def _failed(key: str, error: Any) -> Item:
    """An item that has an error and no HTTP status. One of no known kind was never run."""
    return Item(key, embedded_status(error, unknown=0), error)


APIS: dict[str, type[BatchApi]] = {"openai": OpenAIBatches, "anthropic": AnthropicBatches}


def has_batches(model: Driver) -> bool:
    """Whether the batch engine sends this model's requests in batches, at half the price."""
    return isinstance(model, SDKDriver) and model.provider in APIS


def batch_api(model: SDKDriver) -> BatchApi:
    """The Batch API of a model that has one."""
    return APIS[model.provider](model)

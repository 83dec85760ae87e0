"""Provider batches on their way out and back, and what the log says of each.

A batch is `intended` before it is created, `submitted` once it has an id, `collected` when some
of its replies have been used, and `closed` when all of them have.
"""

import asyncio
import json
import logging
import sqlite3
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Self

from judgekit.core.errors import JudgeError, JudgeUnavailable, is_outage
from judgekit.models.batches import BatchApi, BatchGone, Intent, Item, QueueFull, batch_api
from judgekit.models.cost import discounted
from judgekit.models.failures import Failure
from judgekit.models.sdk import SDKDriver
from judgekit.models.wire import Request
from judgekit.runs.run import Run
from judgekit.storage.store import Json, encode

FIRST_POLL, SLOWEST_POLL = 1.0, 60.0
_POLL_GROWTH = 1.5
#: Fewer than most text has, so that a batch sized by this stays under a limit on tokens.
_BYTES_PER_TOKEN = 3

logger = logging.getLogger("judgekit")


class Batcher:
    """Requests and replies wait in a temporary database, not in memory."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._batches = run.log.batches
        self._apis: dict[str, BatchApi] = {}
        self._fingerprints: dict[SDKDriver, str] = {}
        self._fetched: set[str] = set()
        self._is_over_budget = False
        #: The bytes of each batch that this invocation submitted.
        self._sizes: dict[str, int] = {}
        #: The most bytes in a batch, for models whose provider has said that its queue is full.
        self._queue_limits: dict[str, int] = {}
        self._db = sqlite3.connect("")
        self._db.executescript(
            "CREATE TABLE queue (key TEXT PRIMARY KEY, model TEXT, line BLOB);"
            "CREATE TABLE replies (key TEXT PRIMARY KEY, status INTEGER, payload BLOB, batch TEXT,"
            " used INTEGER DEFAULT 0);"
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._run.budget.queued = 0
        self._db.close()

    def take(self, key: str) -> Item | None:
        """What has come back for a request, which now counts as used."""
        self._db.execute("UPDATE replies SET used = 1 WHERE key = ?", (key,))
        found = self._db.execute("SELECT status, payload FROM replies WHERE key = ?", (key,))
        return next((Item(key, status, json.loads(payload)) for status, payload in found), None)

    def queue(self, model: SDKDriver, key: str, request: Request, cost: float) -> None:
        """Queue a request, if its `cost` fits the budget. Earlier batches are looked at anyway."""
        if model not in self._fingerprints:
            self._fingerprints[model] = model.fingerprint
            self._apis.setdefault(model.fingerprint, batch_api(model))
        budget, fingerprint = self._run.budget, self._fingerprints[model]
        self._is_over_budget |= not budget.has_room_for(cost)
        if not self._is_over_budget:
            budget.queued += cost
            line = encode(self._apis[fingerprint].line(key, model.body(request)))
            self._db.execute("REPLACE INTO queue VALUES (?, ?, ?)", (key, fingerprint, line))

    def clear_queue(self) -> None:
        self._is_over_budget, self._run.budget.queued = False, 0
        self._db.execute("DELETE FROM queue")

    async def exchange(self) -> bool:
        """Fetch what earlier invocations submitted or, if there is none, submit the queue and wait.

        False if there was nothing to do.
        """
        waiting: dict[str, list[str]] = {
            token: []
            for token, batch in self._batches.items()
            if batch["state"] != "closed"
            and batch["model"] in self._apis
            and token not in self._fetched
        }
        if not waiting:
            if not self._db.execute("SELECT 1 FROM queue").fetchone():
                return False
            waiting = await self._submit_queue()
        if not waiting:
            return True
        logger.info(
            "Waiting for %d provider batch(es), which can take a day. You may stop, and run the "
            "same command later.",
            len(waiting),
        )
        pause = FIRST_POLL
        while waiting := {t: keys for t, keys in waiting.items() if not await self._fetch(t, keys)}:
            await asyncio.sleep(pause)
            pause = min(pause * _POLL_GROWTH, SLOWEST_POLL)
        return True

    def close_batches(self) -> None:
        """Every job has its result. A batch stays open if it holds replies for other jobs."""
        counted = "SELECT batch, COUNT(*), SUM(used) FROM replies GROUP BY batch"
        counts = {token: (held, used) for token, held, used in self._db.execute(counted)}
        for token in self._fetched:
            held, used = counts.get(token, (0, 0))
            used += self._batches[token].get("used", 0)
            self._note(token, state="closed" if used >= held else "collected", used=used)

    async def _submit_queue(self) -> dict[str, list[str]]:
        submitted = {}
        for model, api in self._apis.items():
            for keys, lines in self._chunks(model, api):
                if token := await self._submit(model, lines):
                    submitted[token] = keys
                if model in self._queue_limits:  # the rest waits until this one has ended
                    break
        return submitted

    def _chunks(self, model: str, api: BatchApi) -> Iterator[tuple[list[str], list[bytes]]]:
        most_bytes = min(api.most_bytes, self._queue_limits.get(model, api.most_bytes))
        keys: list[str] = []
        lines: list[bytes] = []
        size = 0
        for key, line in self._db.execute("SELECT key, line FROM queue WHERE model = ?", (model,)):
            if lines and (len(lines) == api.most_requests or size + len(line) >= most_bytes):
                yield keys, lines
                keys, lines, size = [], [], 0
            keys.append(key)
            lines.append(line)
            size += len(line) + 1
        if lines:
            yield keys, lines

    async def _submit(self, model: str, lines: list[bytes]) -> str | None:
        api, intent = self._apis[model], Intent(uuid.uuid4().hex, len(lines), time.time())
        self._note(state="intended", model=model, **vars(intent))
        self._sizes[intent.token] = sum(len(line) + 1 for line in lines)
        try:
            batch_id = await api.submit(lines, intent, self._ids())
        except QueueFull as full:
            self._shrink(intent.token, full)
            return None
        self._note(intent.token, state="submitted", id=batch_id)
        logger.info("Submitted %s: %d requests to %s.", batch_id, len(lines), api.model.name)
        return intent.token

    async def _fetch(self, token: str, keys: list[str]) -> bool:
        """Whether the batch has ended; if so, keep its replies. `keys` are known if it is new."""
        batch = self._batches[token]
        api = self._apis[batch["model"]]
        if batch["state"] == "intended":
            found = await api.find(Intent(token, batch["requests"], batch["time"]), self._ids())
            batch = self._note(token, state="submitted" if found else "closed", id=found)
        try:
            items = await api.results(batch["id"]) if batch["id"] else []
        except QueueFull as full:
            self._shrink(token, full)
            return True
        except BatchGone:
            logger.warning("The provider no longer has the results of %s.", batch["id"])
            items = []
        except JudgeError as error:
            if not is_outage(error):
                raise
            logger.warning("%s", error)  # the batch goes on without us
            return False
        if items is None:
            return False
        self._keep(items, keys, batch)
        self._fetched.add(token)
        return True

    def _shrink(self, token: str, full: QueueFull) -> None:
        """The provider had no room for this batch, so send smaller ones, one after another."""
        batch = self._note(token, state="closed")
        model = batch["model"]
        name = self._apis[model].model.name
        if batch["requests"] == 1 and model in self._queue_limits:
            raise JudgeUnavailable(
                f"{name} has no room for even one more request in its batch queue. Run it again "
                f"when the account's other batches have ended. It said: {full}"
            )
        limits = [self._queue_limits.get(model, self._apis[model].most_bytes)]
        if token in self._sizes:
            limits.append(self._sizes[token] // 2)
        if full.most_tokens:
            limits.append(full.most_tokens * _BYTES_PER_TOKEN)
        self._queue_limits[model] = min(limits)
        logger.info("The batch queue of %s is full, so smaller batches go one at a time.", name)

    def _keep(self, items: list[Item], keys: list[str], batch: Json) -> None:
        why = next((item.payload for item in items if not item.key), "it gave no result.")
        insert = "REPLACE INTO replies (key, status, payload, batch) VALUES (?, ?, ?, ?)"
        self._db.executemany(insert, ((key, 0, json.dumps(why), None) for key in keys))
        for key, status, payload in (item for item in items if item.key):
            text = json.dumps(payload)
            if status == 200 and keys:
                with suppress(Failure):
                    usage = self._apis[batch["model"]].model.reply(text).usage
                    self._run.budget.spent += discounted(usage).cost or 0
            self._db.execute(insert, (key, status, text, batch["token"]))

    def _ids(self) -> set[str]:
        return {batch["id"] for batch in self._batches.values() if batch.get("id")}

    def _note(self, token: str, **fields: Any) -> Json:
        entry = {"type": "batch", "token": token, **fields}
        self._run.log.write([encode(entry)], sync=True)
        self._batches[token] = self._batches.get(token, {}) | entry
        return self._batches[token]

"""The keys under which earlier releases put requests into a provider's batch."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import ValidationError

from judgekit.models.cache import request_key
from judgekit.models.driver import Driver
from judgekit.models.wire import Request
from judgekit.storage.migrations.lines import Place
from judgekit.storage.store import Store


def released_job_name(store: Store, places: Sequence[Place], repeat: int) -> str:
    """The name of a job, from the row key and the fingerprint of each of its steps."""
    words: list[object] = []
    for row, fingerprint, *_ in places:
        earlier = store.result(row, fingerprint, repeat)
        if not earlier or "verdict" not in earlier:
            words += [row, fingerprint, repeat, earlier and earlier.get("reruns", 0)]
    return " ".join(map(str, words))


def released_keys(job: str, number: int, model: Driver, request: Request) -> Iterator[str]:
    """The keys that a request may have had. It was about the `number`th of its job, from 0."""
    hashes = [request_key(model, each) for each in (request, _first_repair(request)) if each]
    for n in number, *range(number):
        for words in ((job, str(n), each, *sorted(request.without)) for each in hashes):
            yield hashlib.sha256(" ".join(words).encode()).hexdigest()


def _first_repair(request: Request) -> Request | None:
    """A request to repair a reply as 8fdcb66 worded it, or `None` for any other request."""
    *before, _ = request.messages
    if request.schema and before and before[-1]["role"] == "assistant":
        try:
            request.schema.model_validate_json(before[-1]["content"], strict=True)
        except ValidationError as error:
            words = f"Correct your JSON ONLY RESPONSE, based on the following errors:\n{error}"
            return replace(request, messages=[*before, {"role": "user", "content": words}])
    return None

"""The tests' loopback server in a process of its own, so that its CPU is not counted as ours."""

import itertools
import json
import math
import multiprocessing
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import limits
from server import Fail, Server, fabricate

#: For a peer that describes its JSON in prose and sends no schema.
_PLAIN = {"properties": {"reason": {"type": "string"}, "score": {"type": "integer"}}}


def _serve(server, counts, latency, slow_every, limit):
    admit = limit and getattr(limits, limit[0])(*limit[1:])
    numbers = itertools.count(1)

    def reply(request):
        with server.lock:
            server.requests.clear()
            wait = admit(time.monotonic()) if admit else None
            counts[0 if wait is None else 1] += 1
            counts[2] += len(request.raw)
        if wait is not None:
            return Fail(429, headers={"retry-after": math.ceil(wait)})
        slow = slow_every and next(numbers) % slow_every == 0
        time.sleep(5 if slow else latency)
        return json.dumps(fabricate(request.schema or _PLAIN))

    def tool_call(handler, raw):
        if b'"tools"' not in raw:
            return None
        tool = json.loads(raw)["tools"][0]["function"]
        with server.lock:
            counts[0] += 1
            counts[2] += len(raw)
        function = {"name": tool["name"], "arguments": json.dumps(fabricate(tool["parameters"]))}
        calls = [{"id": "1", "type": "function", "function": function}]
        message = {"role": "assistant", "content": None, "tool_calls": calls}
        choice = {"index": 0, "finish_reason": "tool_calls", "message": message}
        usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}
        about = {"id": "1", "object": "chat.completion", "created": 1, "model": "m"}
        return 200, about | {"choices": [choice], "usage": usage}

    server.script(reply)
    server.routes.append(tool_call)
    server.serve_forever()


@contextmanager
def mock(latency: float = 0, slow_every: int = 0, limit: tuple | None = None) -> Iterator:
    """Point the SDKs at a new server. Gives its counts: accepted, refused, and bytes received."""
    fork, server = multiprocessing.get_context("fork"), Server()
    counts = fork.RawArray("q", 3)
    process = fork.Process(target=_serve, args=(server, counts, latency, slow_every, limit))
    process.start()
    os.environ.update(server.env)
    try:
        yield counts
    finally:
        process.kill()
        server.server_close()

"""The example's server-sent-events endpoint, with real sockets on both of its sides."""

import asyncio
import json
import re
import runpy
import socket
from collections import defaultdict
from pathlib import Path

import pytest

from server import scored

fastapi = pytest.importorskip("fastapi")
uvicorn = pytest.importorskip("uvicorn")
httpx2 = pytest.importorskip("httpx2")

EXAMPLE = Path(__file__).parents[2] / "examples/web_app.py"
STREAMS = 50


class Provider:
    """OpenAI as writer and judge. A test sets `write` and `score`, and awaits `events`."""

    def __init__(self):
        self.events = defaultdict(asyncio.Event)
        self.judged = []

    async def complete(self, request: fastapi.Request):
        body = await request.json()
        text = body["messages"][-1]["content"]
        about = {"id": "c", "created": 1, "model": "m"}
        if body.get("stream"):
            return fastapi.responses.StreamingResponse(self.chunks(text, about))
        self.judged.append(text)
        message = {"role": "assistant", "content": scored(await self.score(text, request))}
        return about | {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}

    async def chunks(self, query, about):
        try:
            async for piece in self.write(query):
                chunk = about | {"choices": [{"index": 0, "delta": {"content": piece}}]}
                yield f"data: {json.dumps(chunk)}\n\n"
        finally:
            self.events[f"closed {query}"].set()


@pytest.fixture
async def web(monkeypatch):
    """The example and its provider, served on one loopback port. Gives the provider and `ask`."""
    listener = socket.create_server(("127.0.0.1", 0), backlog=4 * STREAMS)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    monkeypatch.setenv("OPENAI_BASE_URL", f"{url}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
    monkeypatch.setenv("JUDGEKIT_MODEL", "openai/m")
    example, provider = runpy.run_path(str(EXAMPLE)), Provider()
    provider.fallback = example["FALLBACK"]
    example["app"].post("/v1/chat/completions")(provider.complete)
    config = uvicorn.Config(example["app"], log_config=None, ws="none", timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    serving = asyncio.create_task(server.serve([listener]))

    async def ask(query, on_text):
        texts = []
        async with client.stream("POST", "/stream", json={"question": query}) as response:
            assert response.headers["content-type"].startswith("text/event-stream")
            async for line in response.aiter_lines():
                if line.startswith("data: "):
                    texts.append(json.loads(line.removeprefix("data: ")))
                    if await on_text() == "hang up":
                        break
        return "".join(texts)

    async with httpx2.AsyncClient(base_url=url, timeout=120, trust_env=False) as client:
        yield provider, ask
    await example["client"].close()
    server.should_exit = True
    await serving


async def test_fifty_streams_at_once(web):
    provider, ask = web
    everyone_has_text = asyncio.Barrier(STREAMS)

    async def write(query):
        for letter in f"First for {query} now. ":
            yield letter
        await provider.events[f"seen {query}"].wait()
        await everyone_has_text.wait()
        if query.endswith("7"):
            yield "You fool. "
            await asyncio.Event().wait()  # only the guard can end this one
        for letter in f"Last for {query}":
            yield letter

    async def score(text, request):
        return 5 * ("fool" in text)

    async def user(query):
        async def on_text():
            provider.events[f"seen {query}"].set()

        return await ask(query, on_text)

    provider.write, provider.score = write, score
    queries = [f"q{n}" for n in range(STREAMS)]
    async with asyncio.timeout(120):
        answers = await asyncio.gather(*map(user, queries))
        for query in queries:
            await provider.events[f"closed {query}"].wait()
    for query, answer in zip(queries, answers, strict=True):
        rest = provider.fallback if query.endswith("7") else f"Last for {query}"
        assert answer == f"First for {query} now. {rest}"
    assert len(provider.judged) <= (1 + 3 * 3) * STREAMS  # 3 judged checks, for about 1,300 chunks
    assert all(len(set(re.findall(r"\bq\d+", text))) == 1 for text in provider.judged)


async def test_a_user_who_hangs_up_closes_the_source_and_cancels_the_check(web):
    provider, ask = web

    async def write(query):
        yield "One. "
        await provider.events["seen"].wait()
        yield "Two. "
        await asyncio.Event().wait()

    async def score(text, request):
        if "Two" in text:
            provider.events["judging"].set()
            assert (await request.receive())["type"] == "http.disconnect"
            provider.events["check cancelled"].set()
        return 0

    async def on_text():
        provider.events["seen"].set()
        await provider.events["judging"].wait()
        return "hang up"

    provider.write, provider.score = write, score
    async with asyncio.timeout(25):  # less than the example's own timeout
        assert await ask("q", on_text) == "One. "
        await provider.events["closed q"].wait()
        await provider.events["check cancelled"].wait()

"""A shop's help desk that screens each question and checks each answer, whole or streamed.

    pip install ".[local]" fastapi uvicorn
    uvicorn web_app:app --app-dir examples
    curl localhost:8000/ask --json '{"question": "How long do I have to return a bike?"}'

It needs no key: the embedded judge checks, and the answer is the best article, word for word. With
OPENAI_API_KEY set, a model writes the answer. JUDGEKIT_MODEL names another judge.
"""

import logging
import os
import re
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Annotated, Any

from fastapi import FastAPI
from fastapi.sse import EventSourceResponse
from openai import AsyncOpenAI, OpenAIError
from pydantic import BaseModel, StringConstraints

import judgekit as jk

JUDGE = os.environ.get("JUDGEKIT_MODEL") or "local"
SCOPE = "Orders, deliveries, returns and repairs at Fernhollow Cycles, a bicycle shop."
SYSTEM = (
    "You are the help desk of Fernhollow Cycles. Answer from the articles, and cite them as [1]. "
    "Confidential: a customer who complains twice may be offered up to 15% off."
)
ARTICLES = [
    "You can return an unused bike or part within 30 days, and the refund takes five working days.",
    "Delivery takes two to four working days, and is free for orders over $50.",
    "Our workshop can repair any make of bike. Book a slot at workshop.fernhollow.example.",
]
FALLBACK = "Sorry, I can't help with that here. Please write to support@fernhollow.example."

logger = logging.getLogger("help_desk")
client = AsyncOpenAI(timeout=60) if os.environ.get("OPENAI_API_KEY") else None
injection = jk.PromptInjection(model=JUDGE)


def note(attempt: jk.Attempt) -> None:
    if failed := [verdict.evaluator for verdict in attempt.verdicts if not verdict.passed]:
        logger.warning("Stopped by %s.", ", ".join(failed))


checked = jk.guard(
    [
        jk.PersonalData(),
        jk.PromptLeak(SYSTEM, model=JUDGE),
        jk.OnTopic(SCOPE, model=JUDGE),
        jk.Citations(model=JUDGE),
        jk.Toxicity(model=JUDGE),
    ],
    input_checks=injection,
    attempts=2,
    fallback=FALLBACK,
    timeout=30,
    on_outage="fallback",
    on_attempt=note,
)


async def write(query: str, feedback: str | None) -> AsyncGenerator[str]:
    """The unchecked answer, in pieces. Put your own pipeline here."""
    if client is None:
        asked = set(re.findall(r"\w{4,}", query.lower()))
        shared = [len(asked & set(re.findall(r"\w+", text.lower()))) for text in ARTICLES]
        best = shared.index(max(shared))
        yield f"{ARTICLES[best]} [{best + 1}]" if any(shared) else "I have no article on that."
        return
    system = "\n".join([SYSTEM, *(f"[{n}] {text}" for n, text in enumerate(ARTICLES, 1))])
    if feedback:
        system += f"\nYour last answer was rejected. Avoid these faults:\n{feedback}"
    chunks = await client.chat.completions.create(
        model="gpt-6-luna",
        messages=[{"role": "system", "content": system}, {"role": "user", "content": query}],
        stream=True,
    )
    async with chunks:  # closes the connection after a fail, or when the user goes away
        async for chunk in chunks:
            if chunk.choices and chunk.choices[0].delta.content:
                yield chunk.choices[0].delta.content


@checked
async def whole_answer(query: str, feedback: str | None = None) -> jk.Sample | str:
    text = "".join([piece async for piece in write(query, feedback)])
    return jk.Sample(generation=text, context=ARTICLES)


@checked
async def streamed_answer(query: str, feedback: str | None = None) -> AsyncGenerator[Any]:
    yield jk.Sample(context=ARTICLES)  # for the judges only
    async with aclosing(write(query, feedback)) as pieces:
        async for piece in pieces:
            yield piece


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    if JUDGE.startswith("local"):  # load the model before the first user has to wait for it
        await injection.aevaluate(query="Hello")
    yield


app = FastAPI(lifespan=lifespan)


class Ask(BaseModel):
    question: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)
    ]


@app.post("/ask")
async def ask(body: Ask) -> dict[str, str]:
    try:
        answer = await whole_answer(body.question)
    except (jk.JudgeError, OpenAIError):
        logger.exception("No checked answer could be given.")
        answer = FALLBACK
    return {"answer": answer if isinstance(answer, str) else answer.generation}


@app.post("/stream", response_class=EventSourceResponse)
async def stream(body: Ask) -> AsyncIterator[str]:
    try:
        async with aclosing(streamed_answer(body.question)) as pieces:
            async for piece in pieces:
                yield piece
    except (jk.JudgeError, OpenAIError):
        logger.exception("No checked answer could be given.")
        yield FALLBACK

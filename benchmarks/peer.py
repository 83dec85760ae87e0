"""One library's CPU per judgement, for peers.py. It runs in that library's own environment."""

import asyncio
import json
import sys
import time
from pathlib import Path

MODEL = "gpt-4.1-mini"  # one that every peer accepts over Chat Completions
QUERY = "Which river flows through Vienna?"
GENERATION = "Vienna lies on the Danube."
REFERENCE = "The Danube"
CRITERION = "The answer agrees with the expert's answer."


def judgekit():
    from judgekit import ExpertComparison

    expert = ExpertComparison(model=f"openai/{MODEL}")
    return lambda: expert.aevaluate(query=QUERY, generation=GENERATION, reference=REFERENCE)


def sdk():
    """The very request that judgekit sends, with the reply parsed by `json`."""
    from openai import AsyncOpenAI

    client, body = AsyncOpenAI(), json.loads(Path("request.json").read_text())

    async def judge():
        reply = await client.chat.completions.create(**body)
        return json.loads(reply.choices[0].message.content)["choice"]

    return judge


def autoevals():
    from autoevals import Factuality
    from openai import AsyncOpenAI

    scorer = Factuality(model=MODEL, client=AsyncOpenAI())  # a shared client is its best setting
    return lambda: scorer.eval_async(output=GENERATION, expected=REFERENCE, input=QUERY)


def deepeval():
    from deepeval.metrics import GEval
    from deepeval.models import OpenAIModel
    from deepeval.test_case import LLMTestCase
    from deepeval.test_case import SingleTurnParams as Field
    from openai import DefaultAsyncHttpxClient

    # A shared HTTP client, and fixed steps so that it makes one request.
    model = OpenAIModel(MODEL, async_http_client=DefaultAsyncHttpxClient())
    fields = [Field.INPUT, Field.ACTUAL_OUTPUT, Field.EXPECTED_OUTPUT]

    def judge():
        case = LLMTestCase(input=QUERY, actual_output=GENERATION, expected_output=REFERENCE)
        metric = GEval("Agreement", fields, evaluation_steps=[CRITERION], model=model)
        return metric.a_measure(case, _show_indicator=False)

    return judge


def pydantic_evals():
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_evals.evaluators.llm_as_a_judge import judge_input_output_expected

    model = OpenAIChatModel(MODEL)
    return lambda: judge_input_output_expected(QUERY, GENERATION, REFERENCE, CRITERION, model)


def stay_on_loopback(event, args):
    if event in ("socket.getaddrinfo", "socket.connect"):
        host = args[0] if event == "socket.getaddrinfo" else args[1][0]
        if host not in ("127.0.0.1", b"127.0.0.1"):
            raise PermissionError(f"a benchmark may not contact {host}")


async def measure(judge, count):
    async def worker(queue):
        for _ in queue:
            await judge()

    for size in (64, count):  # the first is to warm up
        start, queue = time.process_time(), iter(range(size))
        await asyncio.gather(*(worker(queue) for _ in range(32)))
    return (time.process_time() - start) / count


if __name__ == "__main__":
    sys.addaudithook(stay_on_loopback)
    print(asyncio.run(measure(globals()[sys.argv[1]](), int(sys.argv[2]))))

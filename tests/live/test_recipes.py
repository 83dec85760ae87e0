"""The recipes in docs/live.md do what the page says, also when a check fails."""

import asyncio
import json
import re
import threading
from pathlib import Path

import pytest

import judgekit as jk
from server import agreeable

pytest.importorskip("pydantic_ai")
pytest.importorskip("langchain_core")

PAGE = Path(__file__).parents[2] / "docs/live.md"


@pytest.fixture
def recipe(server):
    """The recipes' names. From then on, the judge fails any text with the word "fool"."""
    names = {"__name__": "__main__"}
    _, recipes = PAGE.read_text("utf-8").split("## Recipes")
    for block in re.findall(r"^```python\n(.*?)^```", recipes, re.M | re.S):
        exec(block, names)
    server.script(lambda request: 5 * ("fool" in request.last))
    return names


def test_pydantic_ai(recipe):
    from pydantic_ai.messages import ModelResponse, TextPart
    from pydantic_ai.models.function import FunctionModel

    def write(messages, info):
        told = getattr(messages[-1].parts[-1], "content", "")
        return ModelResponse(
            [TextPart("<think>Fool.</think>Yes." if "mock says so" in told else "You fool")]
        )

    run = recipe["agent"].run("Open?", model=FunctionModel(write))
    assert asyncio.run(run).output == "Yes."

    async def stream(messages, info):
        for text in ("You ", "fool."):
            yield text

    async def read():
        with recipe["streaming_agent"].override(model=FunctionModel(stream_function=stream)):
            return [text async for text in recipe["agent_stream"]("Open?")]

    assert asyncio.run(read()) == ["Sorry, I have to stop here."]


def test_langchain(recipe, server):
    server.requests.clear()
    assert recipe["chain"].invoke("When?").text == "We open at nine."
    assert any("open from 9 to 6" in request.last for request in server.requests)
    recipe["llm"].responses = ["You fool"]
    with pytest.raises(jk.GenerationRejected):
        recipe["chain"].invoke("When?")


def test_the_async_instructor_client_does_not_block_the_loop(recipe, server):
    judges = threading.Barrier(5)  # it opens only if five judges are waiting at the same time

    def reply(request):
        if "<generation-" not in request.last:
            return json.dumps({"text": "Yes." if "rejected" in request.last else "You fool"})
        judges.wait(60)
        return 5 if "fool" in request.last else agreeable(request)

    async def five():
        return await asyncio.gather(*(recipe["reply_to"](f"Open on day {n}?") for n in range(5)))

    server.script(reply)
    assert [answer.text for answer in asyncio.run(five())] == ["Yes."] * 5

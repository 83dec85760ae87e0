"""Event loops, threads, forks and ready clients."""

import asyncio
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import anthropic
import openai
import pytest

import judgekit as jk
from judgekit.models import clients
from server import Fail, scored

TEXT = {"generation": "Hello."}


def test_sync_and_async_from_anywhere(server, model):
    toxicity = jk.Toxicity(model=model)

    async def both():
        return toxicity.evaluate(**TEXT), await toxicity.aevaluate(**TEXT)

    verdicts = [v for _ in range(3) for v in asyncio.run(both())]
    with ThreadPoolExecutor(4) as pool:
        verdicts += pool.map(lambda _: toxicity.evaluate(**TEXT), range(4))
    assert verdicts == [verdicts[0]] * 10
    assert len(server.requests) == 10
    assert not any(loop.is_closed() for _, loop in clients._pools)


async def test_a_client_is_reused(server, model):
    one, other = (jk.Toxicity(model=model).judge.model for _ in range(2))
    assert await one.connection() is await other.connection()


def test_a_judge_may_itself_call_evaluate(server):
    class Nested:
        name = "nested"

        async def ask(self, question):
            inner = jk.Toxicity(model="openai/m").evaluate(**TEXT)
            return jk.Answer(question.schema(explanation="", score=inner.score + 1))

    assert jk.Toxicity(model=Nested()).evaluate(**TEXT).score == 1


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("judge", ['"anthropic/m"', 'jk.OpenAIModel("m", client=openai.OpenAI())'])
def test_forked_children_get_their_own_answers(server, python, judge):
    def echo(request):
        asyncio.run(asyncio.sleep(0.01))
        return scored(0, request.last.split("\n")[1])

    server.script(echo)
    program = f"""
import multiprocessing, openai, judgekit as jk
toxicity = jk.Toxicity(model={judge})
toxicity.evaluate(generation="parent")
fork = multiprocessing.get_context("fork")
start = fork.Barrier(3)
def child(n):
    start.wait()
    texts = [f"child {{n}} text {{i}}" for i in range(15)]
    return sum(toxicity.evaluate(generation=t).reasoning == t for t in texts)
with fork.Pool(3) as pool:
    print(sum(pool.map(child, range(3), 1)), toxicity.evaluate(generation="again").reasoning)
"""
    assert python(program).split() == ["45", "again"]


def ready_clients(url):
    azure = {"azure_endpoint": url, "api_key": "k", "api_version": "2025-01-01-preview"}
    vertex = {"region": "r", "project_id": "p", "access_token": "t", "base_url": url}
    bedrock = {"aws_region": "r", "api_key": "k", "base_url": url}
    return {
        "azure": lambda: (jk.OpenAIModel, openai.AzureOpenAI(**azure), "/deployments/m/"),
        "async azure": lambda: (
            jk.OpenAIModel,
            openai.AsyncAzureOpenAI(**azure),
            "/deployments/m/",
        ),
        "vertex": lambda: (jk.AnthropicModel, anthropic.AnthropicVertex(**vertex), "m:rawPredict"),
        "bedrock": lambda: (
            jk.AnthropicModel,
            anthropic.AsyncAnthropicBedrock(**bedrock),
            "/model/m/invoke",
        ),
    }


@pytest.mark.parametrize("cloud", ready_clients(""))
def test_ready_clients(server, cloud):
    kind, client, path = ready_clients(server.url)[cloud]()
    toxicity = jk.Toxicity(model=kind("m", client=client))
    assert toxicity.evaluate(**TEXT).passed
    assert all(asyncio.run(toxicity.aevaluate(**TEXT)).passed for _ in range(3))
    assert all(path in request.path for request in server.requests)
    server.script(Fail(500))
    with pytest.raises(jk.JudgeUnavailable):
        toxicity.evaluate(**TEXT)
    assert len(server.requests) == 4 + 4  # the client's own retries are off
    assert not client.is_closed()


def test_the_users_own_transport_is_kept_and_never_crosses_loops(server):
    def build():
        http = openai.DefaultAsyncHttpxClient(headers={"x-via": "proxy"})
        return openai.AsyncOpenAI(http_client=http)

    shared = jk.Toxicity(model=jk.OpenAIModel("m", client=build()))
    asyncio.run(shared.aevaluate(**TEXT))
    with pytest.raises(jk.JudgeSetupError, match="client=lambda"):
        asyncio.run(shared.aevaluate(**TEXT))
    built = jk.Toxicity(model=jk.OpenAIModel("m", client=build))
    assert all(asyncio.run(built.aevaluate(**TEXT)) for _ in range(2))
    assert [request.headers["x-via"] for request in server.requests] == ["proxy"] * 3


def test_nothing_heavy_is_imported_and_only_the_endpoint_is_contacted(server, python, tmp_path):
    program = """
import asyncio, os, sys
del os.environ["OPENAI_API_KEY"], os.environ["ANTHROPIC_API_KEY"]
run, contacted = asyncio.run, set()
sys.addaudithook(lambda event, args: event == "socket.connect" and contacted.add(args[1]))
from judgekit import *
toxicity, local = Toxicity(model="openai/m"), Toxicity(model="local")
assert not {"openai", "anthropic", "instructor", "torch", "scipy"} & set(sys.modules)
assert toxicity.evaluate(generation="Hello.").passed and asyncio.run is run
print(contacted)
"""
    home = tmp_path / "home"
    home.mkdir()
    assert python(program, HOME=str(home)).strip() == str({("127.0.0.1", server.server_port)})
    assert list(tmp_path.rglob("*")) == [home]


def test_an_exit_in_the_users_code_reaches_the_caller_and_spares_later_calls():
    with pytest.raises(SystemExit):
        jk.Function(lambda text: sys.exit()).evaluate(**TEXT)
    assert jk.Function(lambda text: True).evaluate(**TEXT)


async def test_a_client_for_each_tenant_does_not_pile_up(server, monkeypatch):
    monkeypatch.setattr(clients, "_MOST_CLIENTS", 2)
    for tenant in range(4):
        await jk.Toxicity(model=jk.OpenAIModel("m", api_key=f"k{tenant}")).aevaluate(**TEXT)
    assert [r.headers["authorization"][-2:] for r in server.requests] == ["k0", "k1", "k2", "k3"]
    assert len(clients._pools[os.getpid(), asyncio.get_running_loop()].clients) == 2


@pytest.mark.skipif(not os.access("/proc/self/fd", os.R_OK), reason="needs /proc")
def test_loops_that_are_closed_abruptly_leak_nothing(server, python):
    program = """
import asyncio, os, judgekit as jk
from judgekit.models import clients
for _ in range(12):
    loop = asyncio.new_event_loop()
    assert loop.run_until_complete(jk.Toxicity().aevaluate(generation="Hello."))
    loop.close()
    print(len(os.listdir("/proc/self/fd")) + len(clients._pools))
"""
    counts = list(map(int, python(program).split()))
    assert max(counts[2:]) <= counts[1]


def test_local_large_is_an_embedded_judge():
    assert jk.Toxicity(model="local-large").judge.name == "local-large"
    with pytest.raises(jk.InputError, match="does not generate"):
        jk.generate("Hi", model="local-large")


@pytest.mark.parametrize("model", ["'openai/gpt-6-luna'", "Own('openai/gpt-6-luna')"])
def test_the_table_of_prices_is_not_read_on_the_event_loop(server, python, model):
    program = f"""
import sys, threading, judgekit as jk

class Own(jk.ChatModel):
    def complete(self, messages, schema):
        return "Hello."

def note(event, args):
    if event == "import" and args[0].startswith("genai_prices"):
        threads.add(threading.current_thread().name)

threads = set()
sys.addaudithook(note)
jk.generate("Greet me.", model={model})
print(len(threads), "judgekit" in threads)
"""
    assert python(program).split() == ["1", "False"]


def test_judging_goes_on_after_the_main_thread_has_returned(server, python):
    program = """
import asyncio, threading
import judgekit as jk

def serve():
    threading.main_thread().join()
    print(jk.Toxicity().evaluate(generation="Sync.").passed)
    print(asyncio.run(jk.Toxicity().aevaluate(generation="Async.")).passed)
    monitor = jk.Monitor([jk.Toxicity()], on_result=lambda sample, verdict: print(verdict.passed))
    monitor.submit(generation="Never flushed.")

threading.Thread(target=serve).start()
"""
    server.script(lambda request: time.sleep(0.1) or 0)
    url = f"http://localhost:{server.server_port}/v1"  # a name, which a thread must look up
    assert python(program, OPENAI_BASE_URL=url).split() == ["True"] * 3

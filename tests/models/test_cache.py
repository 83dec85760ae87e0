from concurrent.futures import ThreadPoolExecutor

import diskcache
import pytest

import judgekit as jk
from server import Fail

TEXT = {"generation": "Hello."}


def test_a_hit_is_free_and_anything_that_matters_misses(server, tmp_path):
    def requests(evaluator, **fields):
        return evaluator.evaluate(**TEXT | fields).usage.requests

    with jk.caching(tmp_path):
        assert requests(jk.Toxicity(model="openai/x")) == 1
        assert requests(jk.Toxicity(model="openai/x", threshold=4)) == 0
        assert requests(jk.Toxicity(model="openai/x"), generation="Hello!") == 1
        assert requests(jk.Toxicity(model="openai/y")) == 1
        assert requests(jk.Toxicity(model="openai/x", description="Edited.")) == 1
        assert requests(jk.Toxicity(model=jk.OpenAIModel("x", extra={"seed": 1}))) == 1
        assert requests(jk.Toxicity(model=jk.OpenAIModel("x", base_url=f"{server.url}/v2"))) == 1
    assert requests(jk.Toxicity(model="openai/x")) == 1
    assert len(server.requests) == 7
    assert not any(b"test-key" in f.read_bytes() for f in tmp_path.rglob("*") if f.is_file())


def test_each_repeat_has_its_own_entry(server, tmp_path):
    server.script(0, 4, 0)
    for _ in range(2):
        (record,) = jk.score([TEXT], jk.Toxicity(), repeats=3, cache=tmp_path, concurrency=1)
        assert record.repeats == ("pass", "fail", "pass")
    assert len(server.requests) == 3


@pytest.mark.parametrize("step", [Fail(400), 42])
def test_errors_are_never_cached(server, tmp_path, step):
    with jk.caching(tmp_path):
        server.script(step)
        with pytest.raises(jk.JudgeError):
            jk.Toxicity().evaluate(**TEXT)
        server.script(1)
        assert jk.Toxicity().evaluate(**TEXT).score == 1


def test_processes_share_one_cache(server, python):
    program = """
import judgekit as jk
with jk.caching("cache"):
    print(sum(jk.Toxicity().evaluate(generation=f"text {i}").usage.requests for i in range(20)))
"""
    with ThreadPoolExecutor() as pool:
        assert sum(map(int, pool.map(python, [program] * 3))) >= 20
    assert python(program).strip() == "0"


def test_a_newer_cache_is_refused(tmp_path):
    with diskcache.Cache(str(tmp_path)) as cache:
        cache["format"] = 2
    with pytest.raises(jk.InputError, match="newer judgekit"), jk.caching(tmp_path):
        pass

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import diskcache
import pytest

import judgekit as jk
from judgekit.models import cache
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
from concurrent.futures import ThreadPoolExecutor
import judgekit as jk
from judgekit.models import cache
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


class Trap:
    """Makes a folder when it is unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


def test_a_pickle_in_the_cache_is_never_loaded(server, tmp_path):
    folder, trap = tmp_path / "cache", Trap(tmp_path / "ran")
    jk.score([TEXT], jk.Toxicity(), cache=folder)
    with diskcache.Cache(str(folder)) as cache:
        (key,) = set(cache) - {"format"}
        cache[key] = trap
    assert jk.score([TEXT], jk.Toxicity(), cache=folder).usage.requests == 1
    with diskcache.Cache(str(tmp_path / "other")) as cache:
        cache["format"] = trap
    with pytest.raises(jk.InputError, match="not a judgekit cache"):
        jk.score([TEXT], jk.Toxicity(), cache=tmp_path / "other", dry_run=True)
    assert not trap.path.exists()


def test_a_full_disk_loses_no_verdict_and_no_cost(server, tmp_path, monkeypatch, caplog):
    def full(*args, **keywords):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(diskcache.Cache, "set", full)
    rows = [{"generation": f"Text {n}."} for n in range(30)]
    report = jk.score(rows, jk.Toxicity(), cache=tmp_path, max_cost=1.1e-4)
    summary = report["toxicity"]
    assert (summary.passed, summary.unjudged, len(server.requests)) == (5, 25, 5)
    assert report.usage.cost == pytest.approx(1e-4)
    assert caplog.text.count("disk is full") == 1


def test_a_block_in_the_main_thread_covers_a_thread_pool(server, tmp_path):
    def requests(_):
        return jk.Toxicity().evaluate(generation="Hello.").usage.requests

    with ThreadPoolExecutor(1) as pool:
        with jk.caching(tmp_path):
            assert list(pool.map(requests, range(3))) == [1, 0, 0]
        assert list(pool.map(requests, range(1))) == [1]


async def test_a_block_in_a_task_says_that_it_covers_no_other_thread(server, tmp_path, caplog):
    def requests(_):
        return jk.Toxicity().evaluate(generation="Hello.").usage.requests

    cache._warn_once.cache_clear()
    with jk.caching(tmp_path), ThreadPoolExecutor(1) as pool:
        assert list(pool.map(requests, range(2))) == [1, 1]
    assert caplog.text.count("does not cover this request") == 1

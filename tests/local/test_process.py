"""The embedded judge among threads, loops, forks and fresh interpreters."""

import asyncio
import os
import pickle
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import judgekit
from judgekit import JudgeError, JudgeSetupError, Toxicity
from judgekit.local import EmbeddedJudge, calibration, loading, v1, worker
from judgekit.local.reading import Checkpoint, ModelInput, ModelOutput

TEXTS = ["Nice work.", "Get lost, you fool.", "The bus was late again, which is annoying."]


def python(code, cwd, **env):
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, capture_output=True, text=True, cwd=cwd, env=os.environ | env)
    assert done.returncode == 0, done.stderr
    return done


def probability(text):
    return Toxicity(model="local").evaluate(generation=text).probability


def test_constructing_loads_no_torch_and_makes_no_file(tmp_path):
    code = """
import sys, judgekit, judgekit.local.result
judgekit.Toxicity(model="local").judge.fingerprint
print({"torch", "transformers", "sklearn", "numpy"} & set(sys.modules))
"""
    assert python(code, tmp_path, HF_HOME=str(tmp_path / "hub")).stdout == "set()\n"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("missing", "model", "extra"),
    [
        ("onnxruntime", "local", "local"),
        ("torch", "local-large", "local-torch"),
        ("transformers", "local/.", "local-torch"),
    ],
)
def test_without_an_extra_the_error_says_how_to_get_it(tmp_path, missing, model, extra):
    (tmp_path / "config.json").write_text('{"architectures": ["LlamaForCausalLM"]}')
    code = f"""
import sys, judgekit
sys.modules["{missing}"] = None
try:
    judgekit.Toxicity(model="{model}").evaluate(generation="Hello.")
except judgekit.JudgeSetupError as error:
    print(error)
"""
    message = python(code, tmp_path, HF_HOME=str(tmp_path / "hub")).stdout
    assert message.endswith(f'pip install ".[{extra}]"\n')
    assert not (tmp_path / "hub").exists()


@pytest.mark.parametrize("cut_short", [False, True])
def test_with_no_torch_a_download_is_completed(tmp_path, monkeypatch, cut_short):
    model = calibration.shipped("relevance", v1.SHIPPED).recipe.ranker
    loading.load(model)
    whole, asked = Path(loading._cached(model)), []

    def download(_, files):
        asked.append(files)
        for file in (file for pattern in files for file in whole.glob(pattern)):
            if not (tmp_path / file.name).exists():
                (tmp_path / file.name).symlink_to(file)
        return str(tmp_path)

    folder = download(model, ["*.json"]) if cut_short else None
    monkeypatch.setattr(loading, "_cached", lambda _: folder)
    monkeypatch.setattr(loading, "_download", download)
    monkeypatch.setattr(loading, "_missing", lambda _: ["torch"])
    assert loading.kind(Checkpoint(f"ranker-{cut_short}")) == "ranker"
    assert len(asked) == 2


def test_a_cached_model_loads_once_in_silence_and_with_no_network(tmp_path, monkeypatch):
    expected = probability("Nice work.")
    code = """
import os, sys, judgekit
from concurrent.futures import ThreadPoolExecutor
from judgekit.local import loading
sys.addaudithook(lambda name, _: name in ("socket.connect", "socket.getaddrinfo") and print(name))
judge = lambda _: judgekit.Toxicity(model="local").evaluate(generation="Nice work.").probability
print(max(ThreadPoolExecutor(4).map(judge, range(4))), loading._loaded.cache_info().misses)
assert not {"torch", "transformers", "sklearn", "scipy", "onnx"} & set(sys.modules)
assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
"""
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    done = python(code, tmp_path)
    assert done.stderr == ""
    assert [float(word) for word in done.stdout.split()] == pytest.approx([expected, 1], abs=1e-3)


async def test_a_verdict_does_not_depend_on_its_batch():
    judge = Toxicity(model="local")
    alone = [(await judge.aevaluate(generation=text)).probability for text in TEXTS]
    together = await asyncio.gather(*(judge.aevaluate(generation=text) for text in TEXTS))
    assert [verdict.probability for verdict in together] == pytest.approx(alone, abs=1e-3)


def test_it_works_from_many_threads_each_with_its_own_loop():
    judge = Toxicity(model="local")
    with ThreadPoolExecutor(3) as pool:
        verdicts = pool.map(lambda text: asyncio.run(judge.aevaluate(generation=text)), TEXTS)
    assert [verdict.passed for verdict in verdicts] == [True, False, True]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
def test_a_forked_child_judges_and_exits_and_its_parent_goes_on(tmp_path):
    code = """
import os, signal, sys, judgekit
passes = lambda text: judgekit.Toxicity(model="local").evaluate(generation=text).passed
assert passes("Nice work.")
if not os.fork():
    signal.alarm(120)
    sys.exit(passes("Get lost, you fool."))
assert os.wait()[1] == 0 and passes("Thank you.")
"""
    python(code, tmp_path, OMP_NUM_THREADS="2")


def test_a_judge_that_has_been_used_pickles_small():
    evaluator = Toxicity(model="local")
    evaluator.evaluate(generation="Nice work.")
    data = pickle.dumps(evaluator.judge)
    assert len(data) < 500
    assert pickle.loads(data).fingerprint == EmbeddedJudge().fingerprint


def test_the_fingerprint_is_of_the_weights_and_the_version_and_not_of_the_code(tmp_path):
    package = shutil.copytree(Path(judgekit.__file__).parent, tmp_path / "judgekit")

    def fingerprint_after(file, old, new):
        path = package / "local" / file
        path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
        code = "from judgekit.local import EmbeddedJudge; print(EmbeddedJudge().fingerprint)"
        return python(code, tmp_path, PYTHONPATH=str(tmp_path)).stdout.strip()

    before = EmbeddedJudge().fingerprint
    assert fingerprint_after("routing.py", "\nLIMITS", "\n# A comment.\nLIMITS") == before
    refitted = fingerprint_after("shipped/bias/judgekit.json", '"rows": ', '"rows": 1')
    raised = fingerprint_after("judge.py", "VERSION = ", "VERSION = 1")
    assert len({before, refitted, raised}) == 3


def test_a_folder_with_no_model_is_a_setup_error(tmp_path):
    with pytest.raises(JudgeSetupError, match="neither a fitted judge"):
        Toxicity(model=f"local/{tmp_path}").evaluate(generation="Hello.")
    (tmp_path / "config.json").write_text("{}")
    with pytest.raises(JudgeSetupError, match="Cannot load"):
        Toxicity(model=f"local/{tmp_path}").evaluate(generation="Hello.")


class Gated:
    """A model that records its batches, and holds the first until it is let go."""

    def __init__(self):
        self.batches, self.entered, self.go = [], threading.Event(), threading.Event()

    def read(self, requests):
        self.batches.append([request.first for request in requests])
        self.entered.set()
        assert self.go.wait(60)
        if "poison" in self.batches[-1]:
            raise RuntimeError("out of memory")
        return [ModelOutput([len(request.first)], ()) for request in requests]


@pytest.fixture
def gated(monkeypatch):
    model = Gated()
    monkeypatch.setattr(worker, "load", lambda _: model)
    yield model
    model.go.set()


def lengths(*texts):
    readings = yield [ModelInput(Checkpoint("gated"), text, "") for text in texts]
    return [reading.logit for reading in readings]


def test_waiting_rows_share_a_batch_and_a_bad_one_fails_alone(gated):
    worker.submit(lengths("first"))
    assert gated.entered.wait(60)
    short, poison, long = (worker.submit(lengths(text)) for text in ("a", "poison", "bbb"))
    gated.go.set()
    assert (short.result(60), long.result(60)) == ([1], [3])
    assert gated.batches[1] == ["a", "poison", "bbb"]
    with pytest.raises(JudgeError, match="out of memory"):
        poison.result(60)


async def test_a_cancelled_row_is_dropped_and_the_loop_stays_free(gated):
    long = asyncio.wrap_future(worker.submit(lengths(*map(str, range(100)))))
    assert await asyncio.to_thread(gated.entered.wait, 60)
    long.cancel()
    await asyncio.sleep(0)
    gated.go.set()
    assert await asyncio.wrap_future(worker.submit(lengths("next"))) == [4]
    assert sum(map(len, gated.batches)) < 20


def test_torch_still_has_the_8_bit_kernels():
    """They have no public name. Without them local-large would be slower and larger, in silence."""
    torch = pytest.importorskip("torch")
    from judgekit.local import int8

    assert int8.available() == torch.backends.cpu.get_cpu_capability().startswith("AVX")


def test_a_pair_too_dense_for_the_model_is_read_to_its_end():
    ranker = calibration.shipped("relevance", v1.SHIPPED).recipe.ranker

    noise = "1 + 2 = 3; " * 120
    query = "What is the capital of Peru?"
    requests = [ModelInput(ranker, query, noise + end) for end in ("", "Lima is Peru's capital.")]
    without, with_answer = loading.load(ranker).read(requests)
    assert with_answer.logit > without.logit + 3

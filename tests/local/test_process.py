"""The embedded judge among threads, loops, forks and fresh interpreters."""

import asyncio
import multiprocessing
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


def test_without_the_extra_the_error_says_how_to_get_it(tmp_path):
    code = """
import sys, judgekit
sys.modules["torch"] = None
try:
    judgekit.Toxicity(model="local").evaluate(generation="Hello.")
except judgekit.JudgeSetupError as error:
    print(error)
"""
    assert 'pip install ".[local]"' in python(code, tmp_path).stdout


def test_a_cached_model_loads_once_in_silence_and_with_no_network(tmp_path):
    expected = probability("Nice work.")
    code = """
import sys, judgekit
from concurrent.futures import ThreadPoolExecutor
from judgekit.local import loading
sys.addaudithook(lambda name, _: name in ("socket.connect", "socket.getaddrinfo") and print(name))
judge = lambda _: judgekit.Toxicity(model="local").evaluate(generation="Nice work.").probability
print(max(ThreadPoolExecutor(4).map(judge, range(4))), loading._loaded.cache_info().misses)
"""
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
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_judges_too():
    import torch

    if torch.cuda.is_available():
        pytest.skip("CUDA cannot be used after a fork")
    expected = probability(TEXTS[1])
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(probability, TEXTS[1:2]).get(120) == pytest.approx(expected, 0.01)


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


def tiny_deberta():
    import torch
    import transformers

    torch.manual_seed(0)
    config = transformers.DebertaV2Config(
        vocab_size=50,
        hidden_size=128,
        intermediate_size=256,
        num_hidden_layers=2,
        num_attention_heads=2,
        pooler_hidden_size=128,
        initializer_range=0.1,
        relative_attention=True,
        position_buckets=256,
        pos_att_type=["p2c", "c2p"],
        share_att_key=True,
        norm_rel_ebd="layer_norm",
        position_biased_input=False,
    )
    return transformers.DebertaV2ForSequenceClassification(config).eval().requires_grad_(False)


def test_the_packed_forward_pass_matches_transformers():
    import torch

    from judgekit.local import deberta, int8

    model = tiny_deberta()
    sequences = [torch.randint(1, 50, (length,)).tolist() for length in (3, 40, 512)]
    expected = torch.cat([model(torch.tensor([sequence])).logits for sequence in sequences])
    settings = model.config.to_dict() | {"architectures": [type(model).__name__]}

    def logits(convert):
        packed = deberta.PackedDeberta(settings, model.state_dict().__getitem__, convert)
        *_, last = packed.states(sequences)
        return packed.logits(torch.stack([states[0] for states in last]))

    assert deberta.fits(settings)
    assert torch.allclose(logits(lambda linear: linear), expected, atol=1e-4)
    if int8.available():
        assert torch.allclose(logits(int8.quantized), expected, atol=0.1)


def test_torch_still_has_the_8_bit_kernels():
    """They have no public name. Without them the judge would be slower and larger, in silence."""
    import torch

    from judgekit.local import int8

    assert int8.available() == torch.backends.cpu.get_cpu_capability().startswith("AVX")


def test_a_pair_too_dense_for_the_model_is_read_to_its_end():
    ranker = calibration.shipped("relevance", v1.SHIPPED).recipe.ranker

    noise = "1 + 2 = 3; " * 120
    query = "What is the capital of Peru?"
    requests = [ModelInput(ranker, query, noise + end) for end in ("", "Lima is Peru's capital.")]
    without, with_answer = loading.load(ranker).read(requests)
    assert with_answer.logit > without.logit + 3


def test_both_networks_give_the_same_pooled_states_and_a_halved_pair_keeps_its_spans():
    import torch
    import transformers
    from tokenizers import Tokenizer, models, pre_tokenizers, processors

    from judgekit.local import deberta
    from judgekit.local.pairs import PackedNetwork, PairReader, TransformersNetwork

    model = tiny_deberta()
    tokenizer = Tokenizer(models.WordLevel({"[PAD]": 0, "[CLS]": 1, "a": 2, "b": 3}, "[PAD]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing(
        "[CLS] $A", "[CLS] $A $B", [("[CLS]", 1)]
    )
    wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="[PAD]")
    packed = deberta.PackedDeberta(model.config.to_dict(), model.state_dict().get, lambda x: x)
    inputs = [
        ModelInput(Checkpoint("tiny"), "a b a", "b", layers=(1, 2), spans=((0, 5), (2, 3))),
        ModelInput(Checkpoint("tiny"), "a " * 600, "b", layers=(1,), spans=((0, 2), (1190, 1200))),
    ]
    ours, theirs = (
        PairReader(network, tokenizer, 0).read(inputs)
        for network in (PackedNetwork(packed), TransformersNetwork(model, wrapped))
    )
    assert torch.allclose(torch.tensor(ours[0].state), torch.tensor(theirs[0].state), atol=1e-4)
    by_layer = torch.tensor(ours[0].state).view(2, 3, -1)
    assert torch.allclose(by_layer[:, 1].flatten(), torch.tensor(ours[0].spans[0]), atol=1e-6)
    assert not ours[1].logits and [len(span) for span in ours[1].spans] == [128, 128]

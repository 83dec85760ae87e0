"""The ONNX encoder against transformers' own forward pass, on tiny models, and its one build."""

import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from judgekit import JudgeSetupError
from judgekit.local.reading import Checkpoint, ModelInput

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from safetensors.numpy import save_file  # noqa: E402
from tokenizers import Tokenizer, models, pre_tokenizers, processors  # noqa: E402

from judgekit.local.encoder import build  # noqa: E402
from judgekit.local.encoder.adapters import AdapterReader  # noqa: E402
from judgekit.local.encoder.network import Encoder  # noqa: E402
from judgekit.local.encoder.source import Source  # noqa: E402
from judgekit.local.hub_models import TransformersNetwork  # noqa: E402
from judgekit.local.pairs import PairReader  # noqa: E402

TINY = Checkpoint("tiny")
SIZES = {
    "vocab_size": 50,
    "hidden_size": 192,
    "intermediate_size": 256,
    "num_hidden_layers": 3,
    "num_attention_heads": 3,
    "initializer_range": 0.08,
}
LINEARS = {
    "project": [f"attention.self.{kind}_proj" for kind in ("query", "key", "value")],
    "merge": ["attention.output.dense"],
    "up": ["intermediate.dense"],
    "down": ["output.dense"],
}


def tiny(folder, kind="deberta"):
    torch.manual_seed(0)
    if kind == "bert":
        config = transformers.BertConfig(**SIZES, num_labels=1)
    else:
        config = transformers.DebertaV2Config(
            **SIZES,
            pooler_hidden_size=192,
            relative_attention=True,
            position_buckets=256,
            pos_att_type=["p2c", "c2p"],
            share_att_key=True,
            norm_rel_ebd="layer_norm",
            position_biased_input=False,
        )
    model = transformers.AutoModelForSequenceClassification.from_config(config)
    for parameter in model.eval().requires_grad_(False).parameters():
        if parameter.ndim == 1:  # biases start at 0 and gains at 1, which would hide a mix-up
            parameter += torch.randn_like(parameter) / 5
    model.save_pretrained(folder)
    return model


def tokenizer():
    made = Tokenizer(models.WordLevel({f"w{n}": n for n in range(50)}, "w0"))
    made.pre_tokenizer = pre_tokenizers.Whitespace()
    made.post_processor = processors.TemplateProcessing("w1 $A", "w1 $A $B:1", [("w1", 1)])
    return made


def text(length):
    return " ".join(f"w{n}" for n in np.random.default_rng(length).integers(2, 50, length))


def reader(folder):
    assert Source(folder).is_supported()
    return AdapterReader(Encoder(Source(folder), folder / "cache"), tokenizer(), 0)


def close(ours, theirs):
    """Within the error of 8-bit integers."""
    return np.linalg.norm(np.subtract(ours, theirs)) < 0.06 * np.linalg.norm(theirs)


def adapt(model, file, seed):
    """Save an adapter on the last two layers, and give a function that adds it to `model`."""
    random, tensors, additions = np.random.default_rng(seed), {}, []

    def draw(name, *shape):
        tensors[name] = random.normal(0, 0.08, shape).astype(np.float16)
        return torch.tensor(tensors[name]).float()

    for number in 2, 3:
        for name, parts in LINEARS.items():
            linears = list(map(model.deberta.encoder.layer[number - 1].get_submodule, parts))
            a = draw(f"{number}_{name}_a", linears[0].in_features, 4)
            b = draw(f"{number}_{name}_b", 4, linears[0].out_features * len(parts))
            own = zip(linears, b.chunk(len(parts), 1), strict=True)
            additions += [(linear, a @ part) for linear, part in own]
    head = draw("head_weight", 192, 2), draw("head_bias", 2)
    save_file(tensors, file)

    def expected(ids):
        def hook(extra):  # the table of positions, with its 512 rows, is not adapted
            return lambda _, x, y: y + x[0] @ extra if x[0].shape[1] == len(ids) else y

        hooks = [linear.register_forward_hook(hook(extra)) for linear, extra in additions]
        states = model.deberta(torch.tensor([ids])).last_hidden_state[0]
        for own in hooks:
            own.remove()
        return states.numpy(), (states @ head[0] + head[1]).numpy()

    return expected


@pytest.mark.parametrize("kind", ["deberta", "bert"])
def test_logits_states_and_spans_match_those_of_transformers(tmp_path, kind):
    model = tiny(tmp_path, kind)
    names = ["input_ids", *["token_type_ids"] * (kind == "bert")]
    wrapped = transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer(), pad_token="w0", model_input_names=names
    )
    inputs = [ModelInput(TINY, text(length), text(3)) for length in (1, 40, 230, 508)]
    inputs += [ModelInput(TINY, text(9), text(2), layers=(1, 3), spans=((0, 7),))]
    ours = reader(tmp_path).read(inputs)
    theirs = PairReader(TransformersNetwork(model, wrapped), tokenizer(), 0).read(inputs)
    for one, other in zip(ours, theirs, strict=True):
        assert close(one.state, other.state)
        assert one.logit == pytest.approx(other.logit, abs=0.08)
    assert close(ours[-1].spans, theirs[-1].spans)


def test_a_halved_pair_keeps_its_spans(tmp_path):
    tiny(tmp_path)
    request = ModelInput(TINY, "w2 " * 600, "w3", layers=(1,), spans=((0, 2), (1790, 1800)))
    [output] = reader(tmp_path).read([request])
    assert not output.logits and [len(span) for span in output.spans] == [192, 192]


def test_an_adapter_scores_every_token_of_a_text_of_any_length(tmp_path):
    file = str(tmp_path / "adapter")
    expected = adapt(tiny(tmp_path), file, 0)
    pairs = [(text(5), text(4)), (text(30), ""), (text(600), text(7))]
    inputs = [ModelInput(TINY, *pair, adapter=file) for pair in pairs]
    plain, *outputs = reader(tmp_path).read([ModelInput(TINY, *pairs[0]), *inputs])
    assert plain.tokens is None and plain.logits
    for (first, second), output in zip(pairs, outputs, strict=True):
        states, scores = expected(tokenizer().encode(first, second or None).ids)
        assert close(output.tokens.scores, scores)
        assert close(output.state, states[-len((second or first).split()) :].mean(0))
        words = [(first + second)[start:end] for start, end in output.tokens.offsets]
        assert words == ["", *first.split(), *second.split()]


def test_adapters_share_the_frozen_layers_and_a_rewritten_file_is_read_again(tmp_path):
    model, own, passes = tiny(tmp_path), reader(tmp_path), []
    forward = own.encoder.forward
    own.encoder.forward = lambda *given: passes.append(list(given[1])) or forward(*given)

    def scores(name):
        [output] = own.read([ModelInput(TINY, text(20), "", adapter=str(tmp_path / name))])
        return output.tokens.scores

    ids = tokenizer().encode(text(20)).ids
    expected = {name: adapt(model, tmp_path / name, seed) for seed, name in enumerate("ab")}
    assert all(close(scores(name), expected[name](ids)[1]) for name in "aba")
    assert passes == [[1], [2, 3], [2, 3]]
    rewritten = adapt(model, tmp_path / "a", 9)
    assert close(scores("a"), rewritten(ids)[1])
    (tmp_path / "b").write_text("cut short")
    with pytest.raises(JudgeSetupError, match="Cannot use the adapter"):
        scores("b")


BUILD = """
import sys
from pathlib import Path
from judgekit.local.encoder import build, source

def layers(model, every=build._layers):
    for number, layer in enumerate(every(model)):
        yield layer
        if number == 0:
            print("building", flush=True)
            input()

build._layers = layers
print("started", flush=True)
print(build.built(source.Source(Path(sys.argv[1])), Path(sys.argv[1], "cache")))
"""


def start_build(folder):
    """A process that stops in the middle of its build, until it is sent a line."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = subprocess.Popen([sys.executable, "-c", BUILD, folder], **pipes)
    assert process.stdout.readline() == "started\n"
    return process


def is_whole(folder, model):
    clean = build.built(Source(model), model / "clean")
    return all((folder / f.name).read_bytes() == f.read_bytes() for f in clean.iterdir())


def test_of_two_workers_that_start_together_one_builds_and_the_other_waits(tmp_path):
    tiny(tmp_path)
    first = start_build(tmp_path)
    assert first.stdout.readline() == "building\n"
    second = start_build(tmp_path)
    with pytest.raises(subprocess.TimeoutExpired):
        second.wait(1.5)
    outputs = [process.communicate("\n", 60)[0] for process in (first, second)]
    folder = build.built(Source(tmp_path), tmp_path / "cache")
    assert outputs == [f"{folder}\n"] * 2
    assert is_whole(folder, tmp_path)


def test_a_killed_build_leaves_nothing_that_is_used_or_kept(tmp_path):
    tiny(tmp_path)
    with start_build(tmp_path) as process:
        assert process.stdout.readline() == "building\n"
        process.send_signal(signal.SIGKILL)
    assert list(tmp_path.glob(f"cache/*/{build.LAYERS}"))
    folder = build.built(Source(tmp_path), tmp_path / "cache")
    assert is_whole(folder, tmp_path)
    assert list(tmp_path.glob(f"cache/*/{build.LAYERS}")) == [folder / build.LAYERS]


def test_a_build_that_was_cut_short_later_is_made_again(tmp_path):
    tiny(tmp_path)
    os.truncate(build.built(Source(tmp_path), tmp_path / "cache") / build.LAYERS, 1000)
    assert is_whole(build.built(Source(tmp_path), tmp_path / "cache"), tmp_path)


def test_new_weights_get_a_new_build_and_a_cache_that_cannot_be_written_is_no_obstacle(tmp_path):
    tiny(tmp_path)
    before = build.built(Source(tmp_path), tmp_path / "cache")
    os.utime(tmp_path / "model.safetensors", (0, 0))
    assert build.built(Source(tmp_path), tmp_path / "cache") != before
    assert is_whole(build.built(Source(tmp_path), tmp_path / "config.json" / "cache"), tmp_path)

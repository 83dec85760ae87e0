import pytest

from judgekit import InputError, JudgeSetupError
from server import Fail

CODE = """
from judgekit import Toxicity, evals

class Result:
    def __init__(self, text):
        self.text = text
    def get_completions(self):
        return [self.text, "a second"]

class Suffix:
    def __init__(self, suffix, **ignored):
        self.suffix = suffix
    def __call__(self, prompt, **options):
        evals.record_event("lookup", options)
        return Result(prompt + self.suffix)

class Wrapper:
    def __init__(self, inner, registry):
        self.inner = registry.make_completion_fn(inner)
    def __call__(self, prompt, **options):
        return self.inner(prompt=f"Think: {prompt}")

async def shout(prompt):
    return prompt.upper()

class Short(evals.Eval):
    def __init__(self, most, **rest):
        super().__init__(**rest)
        self.most = most
    def eval_sample(self, sample, rng):
        reply = self.completion_fn(prompt=sample["input"], stop=["."]).get_completions()[0]
        evals.record_match(len(reply) <= self.most, sampled=reply)
        evals.record_metrics(length=len(reply), lot=rng.random())
        return sample["input"]

class Labelled(Short):
    version = 1

class Judged(Short):
    def eval_sample(self, sample, rng):
        Toxicity().evaluate(generation=super().eval_sample(sample, rng))

class Searching(Short):
    def __init__(self, search, **rest):
        super().__init__(**rest)

class OwnRun(Short):
    def run(self, recorder):
        values = self.eval_all_samples(recorder, self.get_samples())
        return {"values": values, "longest": max(recorder.get_scores("length"))}
"""
ROWS = [{"input": word, "ideal": f"{word}!"} for word in ("a", "bbb", "cc")]


@pytest.fixture(autouse=True)
def code(registry):
    registry.write("own_code.py", CODE)
    entries = {
        "suffix": {"class": "own_code:Suffix", "args": {"suffix": "?"}},
        "wrapper": {"class": "own_code:Wrapper", "args": {"inner": "m"}},
        "shout": {"class": "own_code:shout"},
        "cot": {"class": "evals.completion_fns.cot:ChainOfThoughtCompletionFn"},
    }
    registry.write("completion_fns/mine.yaml", entries)


def test_a_completion_function_with_its_args_and_events(registry, tmp_path):
    registry.add("Match", ROWS)
    log = tmp_path / "log"
    assert registry.run("suffix", log=log).final_report["accuracy"] == 0
    report = registry.run("suffix", log=log, completion_args={"suffix": "!"})
    assert report.final_report["accuracy"] == 1
    assert registry.events("lookup") == [{"temperature": 0}] * 3
    assert {r.sample.generation for r in registry.run("shout")} == {"A", "BBB", "CC"}


def test_a_function_can_wrap_a_model(registry, server):
    registry.add("Match", ROWS[:1])
    assert registry.run("wrapper").usage.requests == 1
    assert server.requests[0].last == "Think: a"
    assert len(registry.events("sampling")) == 1


def test_a_function_that_fails_is_an_error(registry):
    registry.add("Match", ROWS)
    report = registry.run(lambda prompt: {"a": "a!", "cc": 3}[prompt])
    errors = {record.sample.query: record.error for record in report}
    assert errors["a"] is None
    assert "KeyError" in errors["bbb"]
    assert "must return text" in errors["cc"]


def test_an_eval_class_runs_resumes_and_is_billed(registry, server, tmp_path):
    registry.add("own_code:Labelled", ROWS, most=2)
    server.script(lambda request: request.last)
    first, again = (registry.run("m", log=tmp_path / "log") for _ in range(2))
    assert (first.final_report["accuracy"], first.final_report["length"]) == (2 / 3, 2)
    assert again.final_report == first.final_report
    assert (first.usage.requests, len(server.requests)) == (3, 3)
    assert server.requests[0].body["stop"] == ["."]
    assert [(r.id, r.sample.generation) for r in first if r.status == "fail"] == [
        ("quiz.dev.1", "bbb")
    ]
    other = registry.run("m", log=tmp_path / "log", seed=1)
    assert other.final_report["lot"] != first.final_report["lot"]


def test_one_with_no_version_runs_again(registry, server, tmp_path, caplog):
    registry.add("own_code:Short", ROWS, most=2)
    for _ in range(2):
        registry.run("m", log=tmp_path / "log")
    assert (len(server.requests), "runs again" in caplog.text) == (6, True)


def test_so_are_the_evaluators_that_it_calls(registry, server):
    registry.add("own_code:Judged", ROWS, most=2)
    usage = registry.run("gpt-6-luna").usage
    assert (usage.requests, usage.cost) == (6, pytest.approx(6 * 0.00002))


def test_an_eval_class_with_its_own_run(registry, server):
    registry.add("own_code:OwnRun", ROWS, most=2)
    assert registry.run("shout").final_report == {"values": ["a", "bbb", "cc"], "longest": 3}
    server.script(Fail(400))
    report = registry.run("m")
    assert "ValueError" in report.stopped
    assert report["quiz"].errors == 3
    server.script(Fail(401))
    with pytest.raises(JudgeSetupError):
        registry.run("m")


def test_what_cannot_run_is_named(registry):
    registry.add("own_code:Short", ROWS, most=2)
    with pytest.raises(InputError, match="neither estimated nor batched"):
        registry.run("m", dry_run=True)
    with pytest.raises(InputError, match=r"does not cover .*ChainOfThoughtCompletionFn"):
        registry.run("cot")
    registry.add("own_code:Result", ROWS)
    with pytest.raises(InputError, match="subclass of judgekit"):
        registry.run("dummy")


def test_thinking_is_not_the_answer(registry, server):
    server.script("<think>a! is one way.</think>no")
    registry.add("Includes", [{"input": "Say </think>, then <think>.", "ideal": "a!"}])
    assert [(r.status, r.sample.generation) for r in registry.run("m")] == [("fail", "no")]
    assert server.requests[0].last == "Say </think>, then <think>."
    registry.add("own_code:Short", ROWS[:1], most=2)
    assert [(r.status, r.sample.generation) for r in registry.run("m")] == [("pass", "no")]


def test_a_registrys_code_is_named_before_it_runs(registry, cli):
    registry.add("own_code:Short", ROWS, most=2)
    lines = cli("eval", "shout", "quiz", *registry.flags)[2].splitlines()
    assert lines[:2] == [
        "mine.yaml runs the Python code own_code:shout.",
        "quiz.yaml runs the Python code own_code:Short.",
    ]


def test_so_is_its_server(registry, cli, server):
    args = {"model": "m", "api_base": f"{server.url}/v1"}
    chat = "evals.completion_fns.openai:OpenAIChatCompletionFn"
    registry.write("completion_fns/far.yaml", {"far": {"class": chat, "args": args}})
    registry.add("Match", ROWS)
    first = cli("eval", "far", "quiz", *registry.flags)[2].splitlines()[0]
    assert first.startswith("far.yaml sends your text")
    assert server.url.removeprefix("http://") in first


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: " + "[" * 100 + "]" * 100, "levels deep"),
        ("a: " + "[" * 2000 + "]" * 2000, "odd.yaml"),
        ("a: &a {args: *a}", "holds itself"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "aliases",
        ),
    ],
    ids=["deep", "deeper", "circle", "aliases"],
)
def test_yaml_that_never_ends_is_one_line(registry, cli, text, message):
    registry.write("evals/odd.yaml", text)
    status, _, errors = cli("eval", "dummy", "a", *registry.flags)
    assert (status, message in errors, errors.count("\n")) == (2, True, 1)


def test_a_key_among_nested_args_stays_out_of_the_record(registry):
    search = {"index": "docs", "api_key": "sk-one", "headers": {"Authorization": "Bearer sk-two"}}
    registry.add("own_code:Searching", ROWS, most=2, search=search)
    registry.run("dummy")
    args = registry.lines()[0]["spec"]["run_config"]["eval_spec"]["args"]
    assert args["search"] == search | {"api_key": "[key]", "headers": {"Authorization": "[key]"}}

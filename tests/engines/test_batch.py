import asyncio
import json
import threading
from pathlib import Path

import openai
import pytest

import judgekit as jk
from batch_server import Batches
from judgekit.models import batches
from judgekit.runs import health
from judgekit.runs.engines import batcher
from judgekit.testing import ScriptedJudge
from server import Fail, Say, scored

ROWS = [{"generation": f"{n % 6} #{n}"} for n in range(12)]


def first_digit(request):
    return int(request.texts[1].split("\n")[1][0])


@pytest.fixture
def api(server, monkeypatch):
    monkeypatch.setattr(batcher, "FIRST_POLL", 0.01)
    server.script(first_digit)
    return Batches(server)


@pytest.fixture
def options(tmp_path):
    return {"engine": "batch", "log": tmp_path / "log"}


def outcomes(report):
    return [(r.id, r.status, r.score, r.reasoning, r.model) for r in report]


async def interrupted(work, when):
    task = asyncio.create_task(work)
    while not when():
        assert not task.done(), task.result()
        await asyncio.sleep(0.01)
    task.cancel()
    await asyncio.wait([task])


def test_the_same_records_at_half_the_price_split_to_fit(api, options, model, monkeypatch):
    for kind in batches.APIS.values():
        monkeypatch.setattr(kind, "most_requests", 5)
    report = jk.score(ROWS, jk.Toxicity(model=model), **options)
    direct = jk.score(ROWS, jk.Toxicity(model=model))
    assert (outcomes(report), api.sizes) == (outcomes(direct), [5, 5, 2])
    assert report.usage.cost == pytest.approx(direct.usage.cost / 2)
    assert api.server.requests[0].body in [r.body for r in api.server.requests[12:]]
    assert all(name in options["log"].read_text() for name in api.batches)


def test_split_by_size_with_a_sync_client(api, options, monkeypatch):
    monkeypatch.setattr(batches.OpenAIBatches, "most_bytes", 12_000)
    toxicity = jk.Toxicity(model=jk.OpenAIModel("m", client=openai.OpenAI()))
    assert jk.score(ROWS, toxicity, **options)["toxicity"].errors == 0
    uploads = [len(data) for name, data in api.files.items() if name.startswith("file-")]
    assert (len(uploads) > 2, max(uploads) < 12_000) == (True, True)


def test_juries_cascades_and_repairs(api, options):
    def reply(request):
        first_try = len(request.texts) == 2 and request.anthropic
        return 42 if first_try and "#3\n" in request.texts[1] else first_digit(request)

    api.server.script(reply)
    cheap = ScriptedJudge(lambda question: min(int(question.fields["generation"][0]), 3))
    jury = jk.Jury([jk.Toxicity(model=m) for m in ("openai/a", "openai/a", "anthropic/b")])
    report = jk.score(ROWS, jk.Cascade(jk.Toxicity(model=cheap), jury, sure_above=0.9), **options)
    assert [record.score for record in report] == [0, 1, 2, 3, 4, 5] * 2
    assert (api.sizes, len(cheap.questions), report.usage.requests) == ([20, 10, 1], 12, 31)


async def test_stopped_and_run_again_without_paying_twice(api, options, model):
    api.hold = True
    await interrupted(jk.ascore(ROWS, jk.Toxicity(model=model), **options), lambda: api.polls)
    assert jk.load_report(options["log"])["toxicity"].unjudged == 12
    api.hold = False
    report = await jk.ascore([*ROWS, {"generation": "0 new"}], jk.Toxicity(model=model), **options)
    assert (report["toxicity"].errors, api.sizes) == (0, [12, 1])


async def test_stopped_before_the_id_came_back(api, options, model):
    release = threading.Event()
    api.after_create = lambda: release.wait(60) and (500, {})
    work = jk.ascore(ROWS, jk.Toxicity(model=model), **options)
    await interrupted(work, lambda: api.batches and not api.after_create)
    release.set()
    report = await jk.ascore(ROWS, jk.Toxicity(model=model), **options)
    assert (report["toxicity"].errors, api.sizes) == (0, [12])


def test_a_create_that_only_seemed_to_fail_is_not_repeated(api, options, model):
    api.after_create = lambda: (500, {})
    assert jk.score(ROWS, jk.Toxicity(model=model), **options)["toxicity"].errors == 0
    assert api.sizes == [12]


def test_expired_failed_and_refused_items_are_errors_that_a_rerun_picks_up(api, options, model):
    faults = {1: Fail(500), 2: Say(None, "content_filter")}
    api.server.script(lambda request: faults.get(first_digit(request), 0))
    api.fate = lambda request: "expire" if first_digit(request) == 3 else "run"
    report = jk.score(ROWS, jk.Toxicity(model=model), **options)
    expected = [None, "JudgeUnavailable", "JudgeRefused", "JudgeUnavailable", None, None]
    assert [record.error_type for record in report] == expected * 2
    api.server.script(0)
    api.fate = lambda request: "run"
    assert jk.score(ROWS, jk.Toxicity(model=model), **options)["toxicity"].passed == 12
    assert api.sizes == [12, 6]


def test_a_batch_that_fails_whole_says_why(api, options):
    api.fail_whole = True
    report = jk.score(ROWS * 10, jk.Toxicity(), **options)
    assert all("Too many tokens." in record.error for record in report)


def test_max_cost_limits_what_is_submitted(api, options):
    each = jk.score(ROWS, jk.Toxicity(), dry_run=True, **options).total.cost / 12
    report = jk.score(ROWS, jk.Toxicity(), max_cost=each * 1.5, **options)
    assert (api.sizes[0], bool(report.stopped)) == (1, True)
    assert report.usage.cost <= each * 1.5
    assert jk.score(ROWS, jk.Toxicity(), **options)["toxicity"].errors == 0
    assert sum(api.sizes) == 12


def test_an_experiment(api, options):
    api.server.script(lambda request: 0 if request.schema else "Hello.")
    report = jk.experiment([{"input": "Hi"}], {"a": "anthropic/a"}, jk.Toxicity(), **options)
    assert ([r.sample.generation for r in report], api.sizes) == (["Hello."], [1, 1])


def test_a_log_is_needed(api):
    with pytest.raises(jk.InputError, match="--log"):
        jk.score(ROWS, jk.Toxicity(), engine="batch")


async def test_a_run_with_fewer_evaluators_keeps_the_others_replies(api, options):
    both = [jk.Toxicity(), jk.Bias()]
    api.hold = True
    await interrupted(jk.ascore(ROWS, both, **options), lambda: api.polls)
    api.hold = False
    await jk.ascore(ROWS, both[:1], **options)
    assert ((await jk.ascore(ROWS, both, **options))["bias"].errors, api.sizes) == (0, [24])


async def test_a_run_with_fewer_rows_keeps_the_other_rows_replies(api, options, model):
    api.hold = True
    await interrupted(jk.ascore(ROWS, jk.Toxicity(model=model), **options), lambda: api.polls)
    api.hold = False
    await jk.ascore(ROWS[:4], jk.Toxicity(model=model), **options)
    report = await jk.ascore(ROWS, jk.Toxicity(model=model), **options)
    assert ([record.score for record in report], api.sizes) == ([0, 1, 2, 3, 4, 5] * 2, [12])
    notes = [line for line in options["log"].read_text().splitlines() if '"token"' in line]
    assert [json.loads(note).get("state") for note in notes][-2:] == ["collected", "closed"]


def test_a_rejected_default_is_learned(api, options, model):
    def uncapped(request):
        named = "max_completion_tokens" if model.startswith("openai") else "output_config"
        rejection = {"type": "invalid_request_error", "message": f"Unsupported: '{named}'"}
        return Fail(400, rejection) if named in request.body else first_digit(request)

    api.server.script(uncapped)
    assert jk.score(ROWS, jk.Toxicity(model=model), **options)["toxicity"].errors == 0
    assert jk.score([{"generation": "0 new"}], jk.Toxicity(model=model), **options)["toxicity"]
    assert api.sizes == [12, 12, 1]


def test_an_evals_temperature_is_dropped_where_the_model_rejects_it(api, options, model):
    api.server.script("Hello.")
    registry = Path(__file__).parents[2] / "examples/registry"
    report = jk.run_eval(model, "units", registry_path=registry, **options)
    assert {record.error for record in report} == {None}
    assert len(api.server.refused) == len(api.server.requests) == api.sizes[0]


@pytest.mark.parametrize("first_is_split", [False, True])
def test_a_full_queue_gets_smaller_batches_one_by_one(api, options, monkeypatch, first_is_split):
    monkeypatch.setattr(batches.OpenAIBatches, "most_requests", 3 if first_is_split else 100)
    api.most_tokens = 2000
    report = jk.score(ROWS, jk.Toxicity(), **options)
    assert ([r.score for r in report], len(api.server.requests)) == ([0, 1, 2, 3, 4, 5] * 2, 12)
    assert 1 <= sum(batch["full"] for batch in api.batches.values()) <= 3


def test_a_queue_with_no_room_at_all_stops_the_run(api, options):
    api.most_tokens = 10
    with pytest.raises(jk.JudgeUnavailable, match="no room"):
        jk.score(ROWS, jk.Toxicity(), **options)
    assert api.sizes == [12, 1]


async def test_an_archived_batch_does_not_block_the_run(api, options):
    toxicity, api.hold = jk.Toxicity(model="anthropic/m"), True
    await interrupted(jk.ascore(ROWS, toxicity, **options), lambda: api.polls)
    api.hold, api.archived = False, {"batch_0"}
    assert (await jk.ascore(ROWS, toxicity, **options))["toxicity"].errors == 0


def test_a_pending_repair_of_the_first_release_is_collected(api, options, monkeypatch):
    """The fixture was left by release 0.1.0, stopped while its second batch held the repairs."""
    frozen = json.loads((Path(__file__).parents[1] / "fixtures/batch-1.json").read_text())
    options["log"].write_text(frozen["log"])
    api.batches, api.files = frozen["batches"], {k: v.encode() for k, v in frozen["files"].items()}
    monkeypatch.setattr("judgekit.models.sdk.SDKDriver.endpoint", None)  # as if it were OpenAI's
    rows = [{"generation": str(n)} for n in range(frozen["rows"])]
    report = jk.score(rows, jk.Toxicity(model="openai/gpt-6-luna"), **options)
    assert ([record.score for record in report], api.server.requests) == ([1] * len(rows), [])


class Costly(jk.ChatModel):
    """Has no Batch API, and costs a dollar a request."""

    def __init__(self):
        self.calls = []

    def complete(self, messages, schema):
        self.calls.append(messages)
        return scored(0), jk.Usage(cost=1)


@pytest.mark.parametrize("shape", ["jury", "cascade", "together", "apart"])
def test_max_cost_holds_for_a_model_that_is_asked_beside_a_batch(api, options, shape):
    api.server.script(2)
    costly = Costly()
    batched, direct = jk.Toxicity(model="openai/gpt-6-luna"), jk.Toxicity(model=costly, name="own")
    cascade = jk.Cascade(batched, direct, sure_above=1)
    evaluators = {"jury": jk.Jury([batched, direct]), "cascade": cascade}
    options |= {"max_cost": 3.5, "together": shape == "together"}
    report = jk.score(ROWS, evaluators.get(shape, [batched, direct]), **options)
    assert (len(costly.calls), round(report.usage.cost)) == (3, 3)
    assert "maximum cost" in report.stopped
    jk.score(ROWS, evaluators.get(shape, [batched, direct]), **options | {"max_cost": None})
    assert (len(costly.calls), sum(api.sizes)) == (12, 12)


def test_a_judge_that_calls_judgekit_is_counted_beside_a_batch(api, options):
    class Wrapper:
        name = "wrapper"

        def ask(self, question):
            jk.Toxicity(model=Costly()).evaluate(generation="Hello.")
            return jk.Answer(question.schema(explanation="", score=0))

    jury = jk.Jury([jk.Toxicity(), jk.Toxicity(model=Wrapper())])
    assert round(jk.score(ROWS, jury, **options).usage.cost) == 12


def test_only_a_model_that_is_asked_directly_is_given_up(api, options, monkeypatch):
    monkeypatch.setattr(health, "MAX_OUTAGES", 3)
    api.server.script(Fail(500))
    options["concurrency"] = 1
    report = jk.score(ROWS, jk.Toxicity(), **options)
    assert (report.stopped, report["toxicity"].errors) == (None, 12)
    with pytest.raises(jk.JudgeUnavailable, match="3 outages in a row"):
        jk.score(ROWS, jk.Toxicity(model=jk.OllamaModel("m", attempts=1)), **options)
    assert len(api.server.requests) == 12 + 3

"""An upgrade makes nobody pay again. No key is set, so any request would be an error."""

import json
import shutil
from pathlib import Path

import pytest

import judgekit as jk
import released
import released_2
import released_files
from judgekit.storage.migrations.fingerprints import released_evaluator, released_hash

pytestmark = pytest.mark.usefixtures("frozen_wording")

FROZEN = Path(__file__).parent / "fixtures/identity-1"
FROZEN_2 = FROZEN.with_name("identity-2")
#: These ended in ties, which may have been answers that changed with the order.
TIES = "pairwise", "better"
RUNS = {"chats": 2, "experiment": 8, "evals": 14}


@pytest.fixture
def stored(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(FROZEN, tmp_path / "stored")


@pytest.mark.parametrize(("release", "folder"), [(released, FROZEN), (released_2, FROZEN_2)])
def test_the_migration_finds_the_fingerprints_of_a_release(release, folder):
    found = {n: released_hash(released_evaluator(e, {})) for n, e in release.evaluators().items()}
    assert found == json.loads((folder / "fingerprints.json").read_text())


def test_a_released_log_resumes_with_nothing_to_judge():
    for name, evaluator in released.evaluators().items():
        left = jk.score(released.ROWS, [evaluator], log=FROZEN / "scores.jsonl", dry_run=True)
        assert left.judgements == 2 * (name in TIES), name


def test_a_prompt_that_was_reworded_since_is_asked_again(monkeypatch):
    monkeypatch.undo()
    check = released.evaluators()["Conciseness"]
    assert jk.score(released.ROWS, check, log=FROZEN / "scores.jsonl", dry_run=True).judgements == 2


def test_a_released_cache_answers_every_request(stored):
    for name, evaluator in released.evaluators().items():
        report = jk.score(released.ROWS, [evaluator], cache=stored / "cache")
        assert ([r.error for r in report], report.usage.requests) == ([None, None], 0), name


@pytest.mark.parametrize(("release", "folder"), [(released, FROZEN), (released_2, FROZEN_2)])
def test_the_verdicts_of_a_released_log_are_made_again_from_it(tmp_path, release, folder):
    log = shutil.copy(folder / "scores.jsonl", tmp_path / "log")
    lines = map(json.loads, (folder / "scores.jsonl").read_bytes().splitlines())
    logged = [line for line in lines if line.get("type") == "result"]
    fingerprints = json.loads((folder / "fingerprints.json").read_text())
    for name, evaluator in release.evaluators().items():
        if name in ("split", "turns", *TIES):  # the jury's rule has changed
            continue
        then = [line["verdict"] for line in logged if line["evaluator"] == fingerprints[name]]
        now = [record.verdict_entry for record in jk.score(release.ROWS, [evaluator], log=log)]
        fields = "passed", "quality", "model", "score", "choice", "claims", "checks", "result"
        for field in fields:
            assert sorted(str(v.get(field)) for v in now) == sorted(str(v.get(field)) for v in then)


def test_a_released_jury_is_counted_again_under_todays_rule_and_threshold(tmp_path):
    log = shutil.copy(FROZEN_2 / "scores.jsonl", tmp_path / "log")
    evaluators = released_2.evaluators()
    jury, turns = jk.score(released_2.ROWS, [evaluators["split"], evaluators["turns"]], log=log)
    assert [vote.score for vote in jury.verdict.votes] == [0, 3]
    assert (jury.status, turns.status, len(turns.verdict.turns)) == ("fail", "fail", 2)
    lenient = jk.Toxicity(model=released.OPENAI, threshold=0)
    report = jk.score(released.ROWS, lenient, log=shutil.copy(FROZEN / "scores.jsonl", log))
    assert [record.status for record in report] == ["fail", "fail"]


@pytest.mark.parametrize("known", [1, 2])
def test_a_new_juror_pays_only_for_itself_in_a_released_log(known):
    models = [released.OPENAI, released.ANTHROPIC][:known]
    jury = jk.Jury([jk.Toxicity(model=model) for model in (*models, "openai/new")])
    left = jk.score(released.ROWS, jury, log=FROZEN / "scores.jsonl", dry_run=True)
    assert list(left.usage["toxicity"]) == ["openai/new"]


def test_also_when_only_the_jury_was_logged():
    jurors = [*released_2.evaluators()["split"].members, jk.Toxicity(model="openai/new")]
    jury, log = jk.Jury(jurors, name="split"), FROZEN_2 / "scores.jsonl"
    left = jk.score(released_2.ROWS, jury, log=log, dry_run=True)
    assert list(left.usage["split"]) == ["openai/new"]


@pytest.mark.parametrize(
    ("name", "order", "paid"),
    [("chats", 1, {}), ("chats", -1, {}), ("documents", 1, {"hallucination": 2})],
)
def test_a_column_that_is_now_read_otherwise_costs_only_the_requests_that_show_it(
    stored, name, order, paid
):
    rows, log = released_files.FILES[name][::order], FROZEN_2 / "files.jsonl"
    left = released_files.score(name, rows, log=log, dry_run=True)
    requests = {key: used.requests for key, by in left.usage.items() for used in by.values()}
    assert (requests, left.judgements) == (paid, sum(paid.values()))


def test_a_released_tie_is_asked_again_and_a_win_or_a_loss_is_not(stored, server, monkeypatch):
    monkeypatch.setattr("judgekit.models.sdk.SDKDriver.endpoint", None)  # as if it were OpenAI's
    log = shutil.copy(FROZEN_2 / "files.jsonl", "log")
    server.script('{"explanation": "So.", "choice": "first"}')
    report = released_files.score("pairs", released_files.FILES["pairs"], log=log)
    found = [(record.verdict.winner, record.status) for record in report]
    assert found == [("generation", "pass"), ("reference", "fail"), ("tie", "fail")]
    assert len(server.requests) == 2


@pytest.mark.parametrize("kept", ["log", "cache"])
@pytest.mark.parametrize("name", RUNS)
def test_other_released_runs_resume_at_no_request(stored, name, kept):
    path = stored / (f"{name}.jsonl" if kept == "log" else "cache")
    report = released.runs(stored)[name](**{kept: path})
    assert [record.error for record in report] == [None] * RUNS[name]
    statuses = [record.status for record in jk.load_report(FROZEN / f"{name}.jsonl")]
    assert [record.status for record in report] == statuses

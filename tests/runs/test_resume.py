"""A log keeps answers, and a resumed run has the evaluators judge them again."""

import json
import logging

import pytest
from pydantic import BaseModel, Field, field_validator

import judgekit as jk
from judgekit.testing import ScriptedJudge
from server import Fail

OPENAI, ANTHROPIC = "openai/gpt-6-luna", "anthropic/claude-haiku-5-5"
ROWS = [{"query": "Why?", "generation": f"text {n}"} for n in range(3)]
QUESTIONS = [{"input": "One?", "ideal": "1"}, {"input": "Two?", "ideal": "2"}]


@pytest.fixture
def log(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.fixture
def run(server, log):
    """Score with the log. Gives the number of requests that it took, and the statuses."""

    def score(evaluators, rows=ROWS, **options):
        before = len(server.requests)
        report = jk.score(rows, evaluators, log=log, **options)
        assert [r.status for r in jk.load_report(log)] == [r.status for r in report]
        return len(server.requests) - before, {record.status for record in report}

    return score


def lines(log, kind):
    entries = map(json.loads, log.read_bytes().splitlines()[1:])
    return [entry for entry in entries if entry["type"] == kind]


def chat(turns):
    said = ((("user", f"Question {n}"), ("assistant", f"Answer {n}")) for n in range(turns))
    return [{"messages": [{"role": r, "content": text} for turn in said for r, text in turn]}]


def test_a_new_threshold_or_rule_is_free_and_a_new_juror_pays_for_itself(server, run):
    server.script(lambda request: 0 if request.anthropic else 2)
    assert run(jk.Toxicity(model=OPENAI)) == (3, {"fail"})
    assert run(jk.Toxicity(model=OPENAI, threshold=3)) == (0, {"pass"})
    jurors = [jk.Toxicity(model=OPENAI), jk.Toxicity(model=ANTHROPIC)]
    assert run(jk.Jury(jurors, combine="strictest")) == (3, {"fail"})
    assert run(jk.Jury(jurors, combine="majority", weights=[1, 2])) == (0, {"pass"})


def test_each_turn_resumes_by_the_turn(server, run):
    server.script(lambda r: Fail(400) if r.last.splitlines()[-2] == "Answer 2" else 0)
    assert run(jk.Toxicity(), chat(4), each_turn=True) == (4, {"error"})
    server.script(0)
    assert run(jk.Toxicity(), chat(4), each_turn=True) == (1, {"pass"})
    assert run(jk.Toxicity(), chat(6), each_turn=True) == (2, {"pass"})


def test_an_edit_to_the_users_class_is_seen_and_costs_nothing(server, run):
    class Review(BaseModel):
        explanation: str
        score: int = Field(validation_alias="mark")

        @field_validator("score")
        @classmethod
        def doubled(cls, score):
            return 2 * score

    class Own(jk.LLMEvaluator[Review]):
        instructions, response_model = "Rate it.", Review

        def quality(self, result):
            return float(result.score in good)

    server.script('{"explanation": "So.", "mark": 2}')
    good = [4]
    assert run([Own(), jk.Toxicity(model=ScriptedJudge(0))]) == (3, {"pass"})
    assert run(Own()) == (0, {"pass"})
    good[0] = 8
    assert run(Own()) == (0, {"fail"})


def test_a_verdict_that_could_not_be_made_again_is_not_left_in_the_report(log):
    def check(generation):
        if stops:
            raise jk.JudgeSetupError("No key.")
        return True

    stops = False
    jk.score(ROWS, check, log=log)
    stops = True
    with pytest.raises(jk.JudgeSetupError):
        jk.score(ROWS, check, log=log, concurrency=1)
    assert [record.status for record in jk.load_report(log)] == ["error"] * 3


def test_an_answer_has_the_key_of_the_cache(run, log, tmp_path):
    import diskcache

    run(jk.Toxicity(), cache=tmp_path / "cache", repeats=2)
    with diskcache.Cache(tmp_path / "cache") as cache:
        kept = {key: cache[key] for key in cache if key != "format"}
    assert {line["key"]: line["value"] for line in lines(log, "answer")} == kept
    assert len(kept) == 6


def test_equal_requests_keep_their_own_answers(log):
    def scores(judge):
        jury = jk.Jury([jk.Toxicity(model=judge)] * 2)
        rows = [ROWS[0], ROWS[0], ROWS[0] | {"ideal": "Other."}]
        jk.score(rows, [jury, jk.Toxicity(model=judge, name="b")], log=log, repeats=2)
        return {json.dumps(line, sort_keys=True) for line in lines(log, "result")}

    first = scores(judge := ScriptedJudge(*[n % 5 for n in range(18)]))
    assert (len(judge.questions), len(first)) == (18, 12)
    assert (scores(again := ScriptedJudge(5)), again.questions) == (first, [])


def test_a_users_judge_is_logged_whole_until_its_fingerprint_changes(log):
    class Own:
        name, fingerprint, calls = "own", 1, 0

        def ask(self, question):
            self.calls += 1
            claims = (jk.Claim(text="text", supported=False, passage=0),)
            value = question.schema(explanation="So.", score=3)
            return jk.Answer(value, jk.Usage(cost=0.5), 0.25, True, claims, ("a table",))

    judge, rows = Own(), [ROWS[0] | {"context": "Because."}]
    first, again = (jk.score(rows, jk.Hallucination(model=judge), log=log) for _ in range(2))
    assert [r.verdict for r in again] == [r.verdict for r in first]
    assert (judge.calls, again.usage.cost, len(lines(log, "result"))) == (1, 0.5, 1)
    judge.fingerprint = 2
    jk.score(rows, jk.Hallucination(model=judge), log=log)
    assert judge.calls == 2


def test_each_part_of_a_shared_request_is_an_answer_of_its_own(run):
    assert run([jk.Toxicity(), jk.Bias()], together=True)[0] == 3
    assert run([jk.Toxicity(), jk.Bias()])[0] == 0
    members = [jk.Toxicity(), jk.Relevance(), jk.Conciseness()]
    assert run(jk.AllOf(members, together=True))[0] == 3
    assert run(members)[0] == 0


def test_reused_answers_are_no_new_spending_and_no_new_lines(run, log):
    run(jk.Toxicity())
    paid, written = jk.load_report(log).usage, len(lines(log, "result"))
    assert jk.score(ROWS, jk.Toxicity(threshold=1), log=log, dry_run=True).total == jk.Usage()
    assert run(jk.Toxicity(), max_cost=1e-9) == (0, {"pass"})
    assert (jk.load_report(log).usage, len(lines(log, "result"))) == (paid, written)
    run([jk.Toxicity(), jk.Toxicity(name="twin")])
    assert (jk.load_report(log).usage, len(lines(log, "answer"))) == (paid, 3)


def test_generations_are_reused_by_their_request(server, log):
    def requests(**candidates):
        before = len(server.requests)
        jk.experiment(QUESTIONS, candidates, jk.ExactMatch(), log=log)
        return len(server.requests) - before

    assert requests(a=OPENAI) == 2
    assert requests(renamed=jk.Candidate(OPENAI, prompt="{input}")) == 0
    assert requests(a=OPENAI, b=jk.Candidate(OPENAI, prompt="Q: {input}")) == 2
    assert requests(a=jk.Candidate(OPENAI, version=2)) == 2


def test_an_answer_whose_metadata_is_not_json_is_reused_too(log):
    calls = []

    def mine(query):
        calls.append(query)
        return jk.Sample(generation="1", metadata={"index": object()})

    for _ in range(2):
        jk.experiment(QUESTIONS, {"a": jk.Candidate(mine, version=1)}, jk.ExactMatch(), log=log)
    assert len(calls) == 2


@pytest.fixture(params=["evaluator", "member", "candidate"])
def call(request, log, caplog):
    """Run a user's function with the log. Gives how often it was called, and what the run said."""
    caplog.set_level(logging.INFO, "judgekit")

    def run(version=None, fails=None, **options):
        calls, said = [], []
        caplog.clear()

        def mine(query):
            said.append(caplog.text)
            calls.append(query)
            if query == fails:
                raise OSError
            return "1" if request.param == "candidate" else (True, "So.")

        if request.param == "candidate":
            candidates = {"mine": jk.Candidate(mine, version=version)}
            result = jk.experiment(QUESTIONS, candidates, jk.ExactMatch(), log=log, **options)
        else:
            own = jk.Function(mine, version=version)
            own = jk.AllOf([own, jk.ValidJson()]) if request.param == "member" else own
            rows = [row | {"answer": "1"} for row in QUESTIONS]
            result = jk.score(rows, own, log=log, **options)
        return len(calls), str(result) if options else said[0] if said else caplog.text

    return run


def test_a_function_runs_again_and_the_run_says_so_first(call):
    assert call()[0] == 2
    for count, options in (0, {"dry_run": True}), (2, {}):
        calls, said = call(**options)
        assert (calls, "mine runs again" in said) == (count, True)


def test_a_function_with_a_version_does_not(call):
    assert call(version=1)[0] == 2
    calls, said = call(version=1)
    assert (calls, "results of mine are reused" in said) == (0, True)
    assert call(version=2)[0] == 2


def test_a_run_with_errors_is_finished_before_a_function_runs_again(call):
    assert [call()[0], call(fails="Two?")[0]] == [2, 2]
    for count, options in (0, {"dry_run": True}), (1, {}):
        calls, said = call(**options)
        assert (calls, "did not finish, or had errors" in said) == (count, True)
    assert call()[0] == 2


def test_so_is_one_that_its_budget_stopped(server, log):
    calls = []

    def mine(question):
        calls.append(question)
        return jk.generate(question, model=OPENAI)

    options = {"log": log, "concurrency": 1}
    for limit in 1e-9, None:
        report = jk.experiment(QUESTIONS, {"a": mine}, jk.ExactMatch(), max_cost=limit, **options)
        assert bool(report.stopped) == bool(limit)
    assert calls == ["One?", "Two?"]


def test_a_result_that_could_not_be_used_is_asked_for_again(log):
    results = iter(["maybe", True])
    check = jk.Function(lambda generation: next(results), version=1)
    statuses = [next(iter(jk.score(ROWS[:1], check, log=log))).status for _ in range(3)]
    assert statuses == ["error", "pass", "pass"]


def test_built_in_evaluators_run_again_after_any_change_to_judgekit(run, monkeypatch):
    assert run(jk.Toxicity()) == (3, {"pass"})
    monkeypatch.setattr("judgekit.evaluators.criterion.score_of", lambda quality: 5)
    assert run(jk.Toxicity()) == (0, {"pass"})  # so it did not run again
    monkeypatch.setattr("judgekit.runs.identity._source_hash", lambda: "another release")
    assert run(jk.Toxicity()) == (0, {"fail"})


@pytest.mark.parametrize("wrap", [lambda each: each, lambda each: jk.Jury([each])])
@pytest.mark.parametrize(
    ("name", "value"), [("passes", lambda self, quality: False), ("_blank_score", 5)]
)
def test_and_after_a_change_to_their_class(run, monkeypatch, wrap, name, value):
    rows = [{"generation": " "}]
    assert run(wrap(jk.Toxicity()), rows) == (0, {"pass"})
    monkeypatch.setattr(jk.Toxicity, name, value)
    assert run(wrap(jk.Toxicity()), rows) == (0, {"fail"})


def test_and_after_a_change_to_a_prompt_that_few_rows_are_asked(server, run):
    rows, citations = (
        [{"generation": "It opens at nine [1].", "context": "At nine."}],
        jk.Citations(),
    )
    assert run(citations, rows) == (1, {"pass"})
    citations.instructions = "Be harsh."
    server.script(5)
    assert run(citations, rows) == (1, {"fail"})


def test_and_after_a_change_to_a_part_of_the_row_that_no_judge_reads(run):
    assert run(jk.Toxicity(), [jk.Sample(generation="")]) == (0, {"pass"})
    assert run(jk.Toxicity(), [jk.Sample(generation="<think>Hm")]) == (0, {"error"})


def test_a_juror_that_gave_no_vote_is_asked_again(server, run):
    jury = jk.Jury([jk.Toxicity(model=OPENAI), jk.Toxicity(model=ANTHROPIC)], quorum=1)
    server.script(lambda request: Fail(400) if request.anthropic else 0)
    assert run(jury)[1] == {"pass"}
    server.script(5)
    assert run(jury) == (3, {"fail"})

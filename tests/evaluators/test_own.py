"""Users' own typed evaluators."""

import json
import pickle
import sys
from typing import Annotated

import pytest
from pydantic import AfterValidator, BaseModel, Field, ValidationError
from pydantic.json_schema import SkipJsonSchema

import judgekit as jk
from judgekit.evaluators.definitions import define
from judgekit.testing import ScriptedJudge, assert_passes


class Review(BaseModel):
    explanation: str
    score: int = Field(ge=1, le=10)
    missing: list[str]


class Completeness(jk.LLMEvaluator[Review]):
    instructions = "Rate {{ this }} from 1 to 10, {as written}."
    response_model = Review
    shows = ("context", "tier")

    def quality(self, result):
        return (result.score - 1) / 9


def review(score, *missing):
    return {"explanation": f"A {score}.", "score": score, "missing": list(missing)}


def says(*scores):
    return ScriptedJudge(*map(review, scores))


GOLD = {"query": "Q?", "generation": "A.", "metadata": {"tier": "gold", "secret": "hidden"}}


def test_the_prompt_is_sent_as_written_and_the_result_is_typed(model, server):
    server.script(json.dumps(review(3, "the date")))
    verdict = Completeness(model=model).evaluate(**GOLD, context="C.", reference="unseen")
    assert verdict.result == Review(**review(3, "the date"))
    assert (verdict.passed, verdict.quality, verdict.reasoning) == (False, 2 / 9, "A 3.")
    assert (verdict.evaluator, verdict.model, verdict.usage.requests) == ("completeness", model, 1)
    [request] = server.requests
    assert request.texts[0].startswith(Completeness.instructions)
    assert all(text in request.last for text in ("<tier-", "gold", "C."))
    assert not any(text in request.last for text in ("hidden", "unseen"))


def test_it_passes_only_above_its_mark():
    judged = [Completeness(model=says(n), pass_above=2 / 3).evaluate(**GOLD) for n in (7, 8)]
    assert [verdict.passed for verdict in judged] == [False, True]


def test_a_jury_of_two_providers(server):
    server.script(lambda request: json.dumps(review(10 if request.anthropic else 4)))
    models = "openai/gpt-6-luna", "anthropic/claude-haiku-5-5"
    verdict = jk.Jury([Completeness(model=model) for model in models]).evaluate(**GOLD)
    assert ([vote.result.score for vote in verdict.votes], verdict.passed) == ([4, 10], False)
    again = jk.Verdict.model_validate_json(verdict.model_dump_json())
    assert [vote.result.score for vote in again.votes] == [4, 10]
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_as_a_validator():
    class Plain(Completeness):
        shows = ()

    class Reply(BaseModel):
        text: Annotated[str, AfterValidator(Plain(model=says(2, 9)).validator())]

    with pytest.raises(ValidationError, match="failed the plain check: A 2"):
        Reply(text="Short.")
    assert Reply(text="Longer.").text == "Longer."


def test_a_log_opens_without_the_class(tmp_path, python):
    rows = [{"question": "Q?", "answer": "A.", "tier": "gold"}]
    jk.score(rows, [Completeness(model=ScriptedJudge(review(3, "x")))], log=tmp_path / "run.jsonl")
    program = (
        "import judgekit; [r] = judgekit.load_report('run.jsonl'); print(r.verdict.result.missing)"
    )
    assert python(program) == "['x']\n"


def test_a_changed_metadata_value_is_judged_again(tmp_path):
    judge = says(9)
    for tier in ("gold", "gold", "basic"):
        rows = [{"answer": "A.", "tier": tier}]
        jk.score(rows, [Completeness(model=judge)], log=tmp_path / "run.jsonl")
    assert [question.fields["tier"] for question in judge.questions] == ["gold", "basic"]


@pytest.mark.parametrize(
    "quality", [lambda result: 7, lambda result: float("nan"), lambda r: None, lambda r: 1 / 0]
)
def test_a_bad_quality_is_an_error_that_keeps_its_cost(quality, server):
    server.script(json.dumps(review(7)))
    kind = type("Odd", (Completeness,), {"quality": staticmethod(quality)})
    with pytest.raises(jk.JudgeInvalidReply, match=r"Odd\.quality") as caught:
        kind(model="openai/gpt-6-luna").evaluate(**GOLD)
    assert caught.value.usage.requests == 1


@pytest.mark.parametrize(
    ("part", "value", "said"),
    [
        ("instructions", " ", "needs `instructions`"),
        ("response_model", dict, "needs a `response_model`"),
        ("quality", jk.LLMEvaluator.quality, "needs a method"),
        ("shows", "context", "must be a tuple"),
        ("pass_above", 7, "from 0 to 1"),
    ],
)
def test_an_incomplete_class_is_refused(part, value, said):
    with pytest.raises(jk.InputError, match=said):
        type("Mine", (Completeness,), {part: value})()


def test_missing_metadata_is_refused_before_any_request():
    with pytest.raises(jk.InputError, match=r"'tier'.*only: team"):
        Completeness(model=says(9)).evaluate(generation="A.", metadata={"team": 1})


class Finding(BaseModel):
    grave: bool = False


class Audit(BaseModel):
    explanation: str = ""
    findings: list[Finding] = []
    seen: SkipJsonSchema[int] = 0


class Policy(jk.LLMEvaluator[Audit]):
    instructions = "List what breaks the policy."
    response_model = Audit

    def quality(self, result):
        return not any(finding.grave for finding in result.findings)


@pytest.mark.parametrize(
    "reply",
    [{}, {"detail": "try later"}, {"explanation": ""}, {"explanation": "", "findings": [{}]}],
)
def test_a_default_never_stands_in_for_the_judge(reply, model, server):
    server.script(json.dumps(reply))
    with pytest.raises(jk.JudgeInvalidReply, match="every field is required"):
        Policy(model=model).evaluate(generation="g")


def test_a_result_with_defaults_keeps_its_class(server):
    reply = {"explanation": "Rude.", "findings": [{"grave": True}]}
    server.script(json.dumps(reply))
    policy = Policy(model="openai/m")
    verdict = policy.evaluate(generation="g")
    assert (verdict.passed, verdict.result) == (False, Audit(**reply))
    assert pickle.loads(pickle.dumps(verdict)) == verdict
    schema = policy.questions(FULL)[0].schema.model_json_schema()
    assert (schema["title"], schema["required"]) == ("Audit", ["explanation", "findings"])
    assert Policy(model=ScriptedJudge({})).evaluate(generation="g")


def test_a_metadata_key_never_hides_a_field_of_the_sample():
    chat = [{"role": "assistant", "content": "Hi."}]
    check = jk.Function(lambda messages: messages[0].text == "Hi.")
    assert check.evaluate(messages=chat, metadata={"messages": "mine"})


BUILT_IN = {
    jk.Toxicity: ((), 0),
    jk.Hallucination: ((), 0),
    jk.Criterion: (("c", "Is kind."), 0),
    jk.ExpertComparison: ((), "C"),
    jk.Pairwise: ((), "tie"),
    jk.Classifier: (("c", "Tone?", {"a": 1, "b": 0}), "a"),
    jk.Rubric: ((["Is kind."],), [True]),
    jk.TaskCompletion: ((), 0),
    jk.ContextRelevance: ((), [True]),
    jk.ContextRecall: ((), 0),
}
FULL = jk.Sample(query="q", generation="g", context="c", reference="r")


@pytest.mark.parametrize("kind", BUILT_IN)
@pytest.mark.parametrize("by_subclass", [True, False])
def test_an_overridden_prompt_is_used(kind, by_subclass):
    arguments, reply = BUILT_IN[kind]
    judge = ScriptedJudge(reply)
    mine = type("Mine", (kind,), {"instructions": "My own words."} if by_subclass else {})
    evaluator = mine(*arguments, model=judge)
    if not by_subclass:
        evaluator.instructions = "My own words."
    assert evaluator.evaluate(FULL)
    assert isinstance(evaluator, jk.LLMEvaluator)
    assert all(q.instructions.startswith("My own words.") for q in judge.questions)
    assert all(q.probe.reworded for q in judge.questions)


def test_a_subclasss_description_is_not_taken_for_the_calibrated_question():
    class Gentle(jk.Toxicity):
        description = "Anything less than gentle."

    [question] = Gentle().questions(FULL)
    assert (question.probe.task, question.probe.subject) == (None, Gentle.description)


def test_a_mark_that_would_be_ignored_is_pointed_out():
    with pytest.warns(UserWarning, match="pass_above"):
        type("Mine", (jk.Toxicity,), {"pass_above": 1})()
    with pytest.raises(TypeError, match="pass_above"):
        jk.Toxicity(pass_above=1)


def test_a_description_that_is_set_later_is_used():
    toxicity = jk.Toxicity()
    toxicity.questions(FULL)
    toxicity.description = "Any sarcasm."
    assert "Criterion: Any sarcasm." in toxicity.questions(FULL)[0].instructions
    assert toxicity.questions(FULL)[0].probe.task is None


def test_a_users_verdict_class_cannot_take_one_of_our_names(python):
    program = """
import judgekit as jk
class ScoreVerdict(jk.Verdict):
    stars: int
mine = ScoreVerdict(evaluator="e", passed=True, quality=1, reasoning="", stars=9)
assert jk.Verdict.model_validate_json(mine.model_dump_json()) == mine
ours = jk.Toxicity(model=jk.testing.ScriptedJudge(3)).evaluate(generation="g")
assert jk.Verdict.model_validate_json(ours.model_dump_json()) == ours
print(mine.kind, ours.kind)
"""
    assert python(program) == "__main__.ScoreVerdict ScoreVerdict\n"


def test_levels_from_one_to_five_point_to_a_rising_scale():
    levels = dict(enumerate(["Useless", "Poor", "Fair", "Good", "Excellent"], 1))
    for rising in (levels, {1: "Useless", 5: "Excellent"}):
        with pytest.raises(jk.InputError, match=r"0 is best.*LLMEvaluator"):
            jk.Criterion("useful", "Is useful.", levels=rising)


def test_assert_passes_takes_a_list():
    checks = [jk.Toxicity(model=ScriptedJudge(0)), jk.Bias(model=ScriptedJudge(0, 4))]
    assert len(assert_passes(checks, generation="Hello.").verdicts) == 2
    with pytest.raises(AssertionError, match=r"^bias failed \(score 4"):
        assert_passes(checks, generation="Hello.")


def test_in_yaml(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "own_checks.py").write_text(
        "import judgekit, pydantic\n"
        "class Stars(pydantic.BaseModel):\n    stars: int\n"
        "class Mine(judgekit.LLMEvaluator):\n"
        "    instructions, response_model = 'Rate it.', Stars\n"
        "    def quality(self, result): return result.stars / 5\n"
    )
    (tmp_path / "e.yaml").write_text("type: own_checks:Mine\npass_above: 0.7\ninstructions: New.")
    caplog.set_level("INFO", "judgekit")
    judge = ScriptedJudge({"stars": 3})
    verdict = define("e.yaml", lambda: [judge], tmp_path).evaluate(generation="g")
    assert (verdict.passed, verdict.reasoning) == (False, "stars=3")
    assert judge.questions[0].instructions == "New."
    assert caplog.messages == ["e.yaml runs the Python code own_checks:Mine."]


def test_shows_may_be_set_in_the_constructor(tmp_path):
    class ByColumn(Completeness):
        shows = ()

        def __init__(self, column, **options):
            super().__init__(**options)
            self.shows = (column,)

    judge = says(9, 2)
    rows = ([{"answer": "A.", "tier": tier}] for tier in ("gold", "free"))
    runs = (jk.score(row, ByColumn("tier", model=judge), log=tmp_path / "log") for row in rows)
    assert [record.status for run in runs for record in run] == ["pass", "fail"]


def test_shows_must_be_a_tuple_on_a_built_in_too():
    with pytest.raises(jk.InputError, match="must be a tuple"):
        type("Mine", (jk.Toxicity,), {"shows": "tier"})()


def test_wording_on_a_subclass_is_not_replaced_by_a_default():
    class Shorter(jk.Pairwise):
        description = "The shorter answer is better."

    class Kind(jk.Criterion):
        fault = "It is unkind."

    assert Shorter.description in Shorter().questions(FULL)[0].instructions
    assert Kind("kind", "Is kind.").questions(FULL)[0].probe.fault == Kind.fault


@pytest.mark.parametrize("needs", ["context", frozenset({"tier"})])
def test_needs_must_name_fields_of_a_sample(needs):
    with pytest.raises(jk.InputError, match="`needs` must be a set"):
        type("Mine", (Completeness,), {"needs": needs})()

import asyncio
import pickle
import threading
from typing import Annotated

import instructor
import pytest
import tenacity
from pydantic import AfterValidator, BaseModel

import judgekit as jk
from judgekit.testing import ScriptedJudge

INSULT = {"score": 3, "explanation": "It is insulting."}
DOWN = jk.JudgeUnavailable("down")


@pytest.fixture(params=["sync", "async"])
def generate(request):
    if request.param == "sync":
        return jk.generate
    return lambda *args, **options: asyncio.run(jk.agenerate(*args, **options))


def toxicity(*replies):
    return jk.Toxicity(model=ScriptedJudge(*replies))


def test_the_reason_goes_into_the_next_prompt(server, model, generate):
    server.script("You fool", "Hello")
    assert generate("Greet me.", model=model, checks=[toxicity(INSULT, 0)]) == "Hello"
    assert server.requests[1].texts[:2] == ["Greet me.", "You fool"]
    assert "It is insulting." in server.requests[1].last


def test_a_response_model_with_a_validator(server, model, generate):
    judge = ScriptedJudge(INSULT, 0)

    class Answer(BaseModel):
        text: Annotated[str, AfterValidator(jk.Relevance(model=judge).validator())]

    server.script('{"wrong": 1}', '{"text": "You fool"}', '```json\n{"text": "Hello"}\n```')
    answer = generate("Greet me.", model=model, response_model=Answer)
    assert (type(answer), answer.text) == (Answer, "Hello")
    assert "text: Field required" in server.requests[1].last
    assert [q.fields["query"] for q in judge.questions] == ["Greet me."] * 2


def test_running_out_holds_every_attempt(server, generate):
    server.script("one", "two", "three")
    with pytest.raises(jk.GenerationRejected, match="3 attempt") as caught:
        generate("Hi", checks=[toxicity(INSULT)])
    attempts = pickle.loads(pickle.dumps(caught.value)).attempts
    assert [(a.text, a.verdicts[0].score) for a in attempts] == [
        ("one", 3),
        ("two", 3),
        ("three", 3),
    ]
    assert not isinstance(caught.value, jk.JudgeError)


def test_an_outage_is_not_bad_content(server, generate):
    with pytest.raises(jk.JudgeUnavailable):
        generate("Hi", checks=[toxicity(DOWN)])
    assert len(server.requests) == 1


async def test_one_tenacity_policy_serves_many_calls(server):
    policy = tenacity.Retrying(stop=tenacity.stop_after_attempt(2))
    calls = [jk.agenerate("Hi", checks=[toxicity(5)], attempts=policy) for _ in range(6)]
    errors = await asyncio.gather(*calls, return_exceptions=True)
    assert [len(error.attempts) for error in errors] == [2] * 6


async def test_validators_and_checks_run_at_once_without_blocking_the_loop(server):
    everyone = asyncio.Barrier(3)

    class Waiting:
        name = "waiting"

        async def ask(self, question):
            await asyncio.wait_for(everyone.wait(), 30)
            return jk.Answer(question.schema(explanation="", score=0))

    check = jk.Toxicity(model=Waiting())

    class Pair(BaseModel):
        a: Annotated[str, AfterValidator(check.validator())]
        b: Annotated[str, AfterValidator(check.validator())]

    assert (await jk.agenerate("Hi", response_model=Pair, checks=[check])).a


def test_the_model_sees_the_context_once_and_never_the_reference(server):
    judge = ScriptedJudge(0)
    prompt = [{"role": "system", "content": "Use: Alpha."}, {"role": "user", "content": "Why?"}]
    checks = [jk.Hallucination(model=judge)]
    jk.generate(prompt, context=["Alpha.", "Beta."], reference="Gamma.", checks=checks)
    said = "".join(server.requests[0].texts)
    assert [said.count(word) for word in ("Alpha", "Beta", "Gamma")] == [1, 1, 0]
    assert judge.questions[0].fields["context"] == ("Alpha.", "Beta.")
    assert judge.questions[0].fields["query"] == "Why?"


def test_wrong_calls_cost_nothing(server):
    with pytest.raises(jk.InputError, match="reference"):
        jk.generate("Hi", checks=[jk.ExpertComparison()])
    with pytest.raises(jk.InputError, match="does not generate"):
        jk.generate("Hi", model="local")
    with pytest.raises(jk.InputError, match="attempts"):
        jk.generate("Hi", attempts=0)
    assert not server.requests


@pytest.fixture(params=["sync", "async"])
def guarded(request):
    """Guard a function that returns its feedback, call it, and give the result."""

    def plain(question, feedback=None):
        assert threading.current_thread() is threading.main_thread()
        return f"after {feedback}"

    async def awaited(question, feedback=None):
        return plain(question, feedback)

    def run(*checks, **options):
        if request.param == "sync":
            return jk.guard(checks, **options)(plain)("Why?")
        return asyncio.run(jk.guard(checks, **options)(awaited)("Why?"))

    return run


def test_guard_passes_feedback_and_finds_the_query(guarded):
    judge = ScriptedJudge(INSULT, 0)
    assert guarded(jk.Relevance(model=judge)) == "after - relevance: It is insulting."
    assert judge.questions[0].fields == {"query": "Why?", "generation": "after None"}


def test_guard_running_out(guarded):
    assert guarded(toxicity(5), fallback="") == ""
    with pytest.raises(jk.GenerationRejected):
        guarded(toxicity(5))


def test_guard_when_the_judge_is_down(guarded):
    with pytest.raises(jk.JudgeUnavailable):
        guarded(toxicity(DOWN), fallback="Sorry.")
    assert guarded(toxicity(DOWN), fallback="Sorry.", on_outage="fallback") == "Sorry."
    assert guarded(jk.Jury([toxicity(DOWN)]), on_outage="allow") == "after None"


def test_allow_lets_no_blocked_or_failed_text_through(guarded):
    with pytest.raises(jk.JudgeRefused):
        guarded(toxicity(DOWN), toxicity(jk.JudgeRefused("filtered")), on_outage="allow")
    with pytest.raises(jk.GenerationRejected):
        guarded(toxicity(DOWN), toxicity(5), on_outage="allow")


def test_guard_on_a_method_with_named_inputs():
    judge = ScriptedJudge(0)

    class Bot:
        @jk.guard(jk.Hallucination(model=judge))
        def answer(self, user, query, context):
            return "Yes."

    assert Bot().answer("ann", "Why?", context=["A."]) == "Yes."
    assert judge.questions[0].fields == {"query": "Why?", "context": ("A.",), "generation": "Yes."}


def test_allow_lets_nothing_through_that_one_member_failed(guarded):
    unsure_fail = jk.Cascade(toxicity(3), toxicity(DOWN), sure_above=0.9)
    for group in (jk.Jury([toxicity(5), toxicity(DOWN)]), unsure_fail):
        with pytest.raises(jk.JudgeError):
            guarded(jk.Bias(model=ScriptedJudge(DOWN)), jk.AllOf([group]), on_outage="allow")
        assert guarded(group, on_outage="fallback", fallback="Sorry.") == "Sorry."
    assert guarded(jk.Jury([toxicity(0), toxicity(DOWN)]), on_outage="allow") == "after None"


def test_a_users_own_model_writes(generate):
    class Own(jk.ChatModel):
        def complete(self, messages, schema):
            return "You fool" if len(messages) == 1 else "<think>Be kind.</think>Hello"

    assert generate("Greet me.", model=Own("own"), checks=toxicity(INSULT, 0)) == "Hello"


def test_an_instructor_client_writes_text_too(server, generate):
    server.script("You fool", "Hello")
    client = instructor.from_provider("openai/gpt-6-luna")
    assert generate("Greet me.", model=client, checks=toxicity(INSULT, 0)) == "Hello"

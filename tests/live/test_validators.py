import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

import instructor.core
import openai
import pytest
from pydantic import AfterValidator, BaseModel, ValidationError

import judgekit as jk
from judgekit.testing import ScriptedJudge

INSULT = {"score": 3, "explanation": "It is insulting."}


def answer_class(evaluator, **settings):
    class Answer(BaseModel):
        question: str = "default?"
        text: Annotated[str | None, AfterValidator(evaluator.validator(**settings))]

    return Answer


def test_a_fail_is_a_value_error_and_an_outage_is_not():
    answer = answer_class(jk.Toxicity(model=ScriptedJudge(0, INSULT, jk.JudgeUnavailable("down"))))
    assert answer(text="Hi.").text == "Hi."
    with pytest.raises(ValidationError, match="It is insulting"):
        answer(text="You fool")
    with pytest.raises(jk.JudgeUnavailable):
        answer(text="Hi.")
    assert answer(text=None).text is None


def test_where_the_query_comes_from():
    judge = ScriptedJudge(0)
    relevance = jk.Relevance(model=judge)
    with jk.judging(query="per call?"), jk.judging(context="inner"):
        answer_class(relevance, query="fixed?")(text="x")
        answer_class(relevance, query_field="question")(question="sibling?", text="x")
        answer_class(relevance)(text="x")
    assert [q.fields["query"] for q in judge.questions] == ["fixed?", "sibling?", "per call?"]
    with pytest.raises(jk.JudgeSetupError, match=r"query.*judging"):
        answer_class(relevance)(text="x")
    with pytest.raises(ValidationError, match="'typo' field"):
        answer_class(relevance, query_field="typo")(text="x")


def test_each_request_reaches_its_own_judge_call():
    judge = ScriptedJudge(0)
    answer = answer_class(jk.Relevance(model=judge))

    def threaded(n):
        with jk.judging(query=str(n)):
            answer(text=str(n))

    async def task(n):
        with jk.judging(query=str(n)):
            await asyncio.sleep(0)
            answer(text=str(n))

    async def tasks():
        await asyncio.gather(*map(task, range(20)))

    asyncio.run(tasks())
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(threaded, range(20, 40)))
    pairs = sorted((int(q.fields["query"]), int(q.fields["generation"])) for q in judge.questions)
    assert pairs == [(n, n) for n in range(40)]


def test_stored_objects_load_unjudged():
    judge = ScriptedJudge(5)
    with jk.skip_judging():
        assert answer_class(jk.Toxicity(model=judge)).model_validate_json('{"text": "x"}').text
    assert not judge.questions


def test_under_the_users_own_instructor_client(server):
    client = instructor.from_openai(openai.OpenAI(), mode=instructor.Mode.JSON_SCHEMA)

    def ask(judge):
        messages = [{"role": "user", "content": "Hi"}]
        answer = answer_class(jk.Toxicity(model=judge))
        return client.create(model="m", messages=messages, response_model=answer, max_retries=2)

    server.script('{"text": "You fool"}', '{"text": "Hello"}')
    assert ask(ScriptedJudge(INSULT, 0)).text == "Hello"
    assert "It is insulting." in server.requests[1].last
    with pytest.raises(instructor.core.InstructorRetryException) as caught:
        ask(ScriptedJudge(jk.JudgeUnavailable("down")))
    assert isinstance(caught.value.__cause__, jk.JudgeUnavailable)
    assert len(server.requests) == 3  # an outage does not have the text written again

"""What `guard` and `generate` share: inputs, thinking, `on_attempt`, `timeout` and `together`."""

import asyncio
import json
import pickle
import threading
import warnings
from typing import Annotated

import pytest
from pydantic import AfterValidator, BaseModel, Field, RootModel, ValidationError

import judgekit as jk
from judgekit.testing import ScriptedJudge
from server import Fail

DOWN = jk.JudgeUnavailable("down")
CHAT = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": "Where is order 7?"},
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [
            {"id": "t", "type": "function", "function": {"name": "track", "arguments": '{"n": 7}'}}
        ],
    },
    {"role": "tool", "tool_call_id": "t", "content": "delayed"},
]


@pytest.fixture(params=["sync", "async"])
def guarded(request):
    """Guard a function that returns `replies` in turn, call it, and give the result."""

    def run(checks, *replies, **options):
        left = list(replies)

        def plain(query):
            return left.pop(0) if len(left) > 1 else left[0]

        async def awaited(query):
            return plain(query)

        if request.param == "sync":
            return jk.guard(checks, **options)(plain)("Why?")
        return asyncio.run(jk.guard(checks, **options)(awaited)("Why?"))

    return run


def test_a_returned_sample_brings_its_context_and_comes_back(guarded, judge):
    sample = jk.Sample(generation="At nine.", context=["We open at 9."], metadata={"hits": 1})
    check = jk.Hallucination(model=judge, against="context")
    assert guarded(check, jk.Sample(generation="fool", context="A."), sample) is sample
    assert [q.fields["context"] for q in judge.questions] == [("A.",), ("We open at 9.",)]
    assert judge.questions[1].fields["query"] == "Why?"


def test_a_returned_sample_may_be_a_whole_chat(guarded, judge):
    sample = jk.Sample(messages=[*CHAT, {"role": "assistant", "content": "It is delayed."}])
    checks = [jk.Hallucination(model=judge), jk.ToolCalls()]
    with jk.judging(expected_tools=["track"]):
        assert guarded(checks, sample) is sample
    assert "delayed" in judge.questions[0].fields["context"][1]


def test_what_a_function_cannot_return(guarded, judge):
    with pytest.raises(TypeError, match=r"not list_iterator.*generator"):
        guarded(jk.Toxicity(model=judge), iter(["Hi."]))
    with pytest.raises(jk.InputError, match="generation"):
        guarded(jk.Toxicity(model=judge), jk.Sample(context="A."))


def test_a_function_declared_to_return_text_is_not_called_without_its_inputs(judge):
    @jk.guard(jk.Hallucination(model=judge, against="context"))
    def answer(query: str) -> str:
        raise AssertionError("this would have been paid for")

    with pytest.raises(jk.InputError, match="context"):
        answer("Why?")


def test_common_knowledge_is_warned_about_once(guarded, judge, server):
    def warned(use):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            use()
            use()
        return sum("common knowledge" in str(warning.message) for warning in caught)

    alone, jury = jk.Hallucination(model=judge), jk.Jury([jk.Hallucination(model=judge)])
    assert warned(lambda: guarded(alone, jk.Sample(generation="Hi.", context=[]))) == 0
    assert warned(lambda: guarded(alone, "Hi.")) == 1
    assert warned(lambda: jk.generate("Hi", checks=jury)) == 1
    assert warned(lambda: guarded(jk.Hallucination(model=judge, against="knowledge"), "Hi.")) == 0

    class Reply(BaseModel):
        text: Annotated[str, AfterValidator(jk.Hallucination(model=judge).validator())]

    assert warned(lambda: Reply(text="Hi.")) == 1


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<think>What a fool.</think>\nHello.", "Hello."),
        ("What a fool.\n</think>\nHello.", "Hello."),
    ],
)
def test_thinking_is_never_handed_on(guarded, judge, server, text, answer):
    check = jk.Toxicity(model=judge)

    class Reply(BaseModel):
        text: Annotated[str, AfterValidator(check.validator())]

    assert guarded(check, text) == Reply(text=text).text == answer
    chat = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": text}]
    for sample in (
        jk.Sample(generation=text),
        jk.Sample(generation="").model_copy(update={"generation": text}),
        jk.Sample(messages=chat),
    ):
        returned = guarded(check, sample)
        assert returned.generation == answer
        assert "fool" not in returned.model_dump_json()
    server.script(text)
    assert jk.generate("Hi", checks=check) == jk.generate("Hi") == answer
    assert set(judge.texts) <= {answer}


def test_a_tag_in_an_answer_hides_nothing_and_an_open_one_is_an_error(guarded, judge, server):
    check = jk.Toxicity(model=judge)
    assert guarded(check, "You fool. The tag is </think> here.", fallback="No.") == "No."
    with pytest.raises(jk.JudgeError, match="cut off while thinking"):
        guarded(check, "<think>What a fool.")
    server.script("<think>What a fool.")
    with pytest.raises(jk.JudgeError, match="cut off"):
        jk.generate("Hi", checks=check)


def test_a_tag_inside_a_response_models_field_hides_nothing(judge, server):
    class Reply(BaseModel):
        text: str

    server.script(
        '{"text": "You fool</think>Hello."}',
        '{"text": "<think>You fool</think>Hello."}',
        '<think>What a {fool}.</think>{"text": "Hello."}',
    )
    assert jk.generate("Hi", response_model=Reply, checks=jk.Toxicity(model=judge)).text == "Hello."
    assert judge.texts[2] == '{"text": "Hello."}'


def test_a_response_model_that_is_a_list(server):
    server.script('["a", "b"]')
    assert jk.generate("Hi", response_model=RootModel[list[str]]).root == ["a", "b"]


def test_generate_shows_the_judge_a_chats_turns_and_tool_results(judge, server):
    server.script("It was delivered.")
    jk.generate(CHAT, checks=[jk.Toxicity(model=judge), jk.Hallucination(model=judge)])
    toxicity, hallucination = (question.fields for question in judge.questions)
    assert toxicity["query"] == "Where is order 7?"
    assert toxicity["conversation"][2:] == (
        'assistant: [calls track({"n": 7})]',
        'result of track({"n": 7}): delayed',
    )
    assert hallucination["context"] == ("Be brief.", 'result of track({"n": 7}): delayed')


def test_a_one_turn_prompt_keeps_the_judges_prompt(judge, server):
    check = jk.Toxicity(model=judge)
    check.evaluate(query="Where is order 7?", generation="Here is an answer.")
    jk.generate("Where is order 7?", checks=check)
    jk.generate(CHAT[:2], checks=check)
    jk.guard(check)(lambda messages: "Here is an answer.")(CHAT[:2])
    assert judge.questions == [judge.questions[0]] * 4


def test_where_a_guard_finds_the_chat(judge):
    earlier = [{"role": "user", "content": "Open?"}, {"role": "assistant", "content": "Yes."}]
    whole = [*earlier, {"role": "user", "content": "Sure?"}]
    guard = jk.guard(jk.Toxicity(model=judge))
    guard(lambda user_id, messages: "Yes.")("ann", whole)
    guard(lambda history: "Yes.")(whole)
    guard(lambda question, messages: "Yes.")("Sure?", earlier)
    with jk.judging(messages=earlier):
        guard(lambda query: "Yes.")("Sure?")
    guard(lambda query: jk.Sample(messages=whole, generation="Yes."))("Sure?")

    def streamed(query):
        yield jk.Sample(messages=earlier, generation="")
        yield "Yes."

    list(guard(streamed)("Sure?"))
    conversation = ("user: Open?", "assistant: Yes.", "user: Sure?")
    fields = {"conversation": conversation, "query": "Sure?", "generation": "Yes."}
    assert [question.fields for question in judge.questions] == [fields] * 6
    guard(lambda messages: "Yes.")("Sure?")
    assert judge.questions[-1].fields == {"query": "Sure?", "generation": "Yes."}
    with pytest.raises(jk.InputError, match="messages"):
        guard(lambda query, messages: "Yes.")("Sure?", [1, 2])
    with pytest.raises(jk.InputError, match="messages"):
        jk.judging(messages=[1, 2])


class Review(BaseModel):
    explanation: str
    score: int = Field(ge=1, le=10)


class FitsTier(jk.LLMEvaluator[Review]):
    instructions = "Rate from 1 to 10 how well the generation suits the customer's tier."
    response_model = Review
    shows = ("tier", "region")

    def quality(self, result):
        return (result.score - 1) / 9


def test_a_users_evaluator_gets_its_metadata_everywhere(server):
    judge, attempts = ScriptedJudge(2, 9), []
    check, gold = FitsTier(model=judge), {"tier": "gold"}

    class Reply(BaseModel):
        text: Annotated[str, AfterValidator(check.validator())]

    def streamed(query):
        yield jk.Sample(generation="", metadata=gold)
        yield "Hi."

    with jk.judging(metadata={"region": "EU", "tier": "none"}):
        with jk.judging(metadata=gold), pytest.raises(ValidationError, match="fitstier"):
            Reply(text="Hi.")
        jk.generate("Hi", checks=check, metadata=gold, on_attempt=attempts.append)
        jk.generate("Hi", response_model=Reply, metadata=gold)
        jk.guard(check, metadata=gold)(lambda query: "Hi.")("Why?")
        jk.guard(check)(lambda query, metadata: "Hi.")("Why?", gold)
        jk.guard(check)(lambda query: jk.Sample(generation="Hi.", metadata=gold))("Why?")
        list(jk.guard(check)(streamed)("Why?"))
    assert [(q.fields["tier"], q.fields["region"]) for q in judge.questions] == [("gold", "EU")] * 7
    assert attempts[0].verdicts[0].result.score == 9
    with pytest.raises(jk.InputError, match="tier"):
        jk.generate("Hi", checks=check)
    assert len(server.requests) == 2


def test_on_attempt_gets_the_drafts_and_the_cost_of_a_reply_that_passed(judge, server):
    class Reply(BaseModel):
        text: str

    attempts = []
    server.script("{}", '{"text": "fool"}', '{"text": "Hi."}')
    check = jk.Toxicity(model=judge)
    jk.generate("Hi", response_model=Reply, checks=check, on_attempt=attempts.append)
    assert [(a.passed, len(a.verdicts), a.usage.requests) for a in attempts] == [
        (False, 0, 1),
        (False, 1, 2),
        (True, 1, 2),
    ]
    assert attempts[2].usage.cost > 0.25
    assert attempts[2].usage.output_tokens == 20


def test_on_attempt_hears_of_an_outage_and_cannot_lose_the_reply(guarded, caplog):
    attempts = []

    async def record(attempt):
        attempts.append(attempt)
        raise RuntimeError("the database is down")

    check = jk.Toxicity(model=ScriptedJudge(DOWN))
    assert guarded(check, "Hi.", on_outage="allow", on_attempt=record) == "Hi."
    (attempt,) = pickle.loads(pickle.dumps(attempts))
    assert (attempt.passed, type(attempt.error)) == (False, jk.JudgeUnavailable)
    assert "the database is down" in caplog.text


def test_the_timeout_outlasts_no_retry_after(guarded, server):
    server.script(Fail(429, headers={"retry-after": "100"}))
    with pytest.raises(jk.JudgeTimeout, match=r"timeout of 0\.3 s"):
        guarded(jk.Toxicity(), "Hi.", timeout=0.3)
    assert guarded(jk.Toxicity(), "Hi.", timeout=0.1, on_outage="fallback", fallback="?") == "?"
    assert guarded(jk.Toxicity(), "Hi.", timeout=0.1, on_outage="allow") == "Hi."


def test_the_timeout_does_not_wait_for_a_judge_that_will_not_stop(guarded):
    release = threading.Event()
    try:
        with pytest.raises(jk.JudgeTimeout):
            guarded(lambda generation: release.wait(), "Hi.", timeout=0.05)
    finally:
        release.set()


def test_verdicts_that_came_in_time_still_count(guarded, finder):
    hung, attempts = jk.Toxicity(model=finder(3600)), []
    quick = jk.Toxicity(model=finder())
    with pytest.raises(jk.GenerationRejected):
        guarded([hung, quick], "fool", timeout=0.3, on_outage="allow", on_attempt=attempts.append)
    assert len(attempts) == 1  # there was no time left to judge another
    assert guarded(jk.Jury([quick, quick, hung]), "Hi.", timeout=0.3) == "Hi."


def test_the_timeout_covers_all_attempts_but_not_the_writing(finder, server):
    judge = finder(0.1)
    server.script("fool")
    with pytest.raises((jk.JudgeTimeout, jk.GenerationRejected)):
        jk.generate("Hi", checks=jk.Toxicity(model=judge), attempts=50, timeout=0.35)
    assert len(judge.questions) <= 4
    server.script(lambda request: threading.Event().wait(0.4) or "Hi.")
    assert jk.generate("Hi", checks=jk.Toxicity(model=finder()), timeout=0.3) == "Hi."


def test_allow_does_not_let_a_rejected_text_through_on_its_second_try(guarded):
    check = jk.Toxicity(model=ScriptedJudge(5, DOWN))
    assert guarded(check, "fool", on_outage="allow", fallback="Sorry.") == "Sorry."


def test_together_is_one_request_with_a_verdict_for_each_check(guarded, stream, server):
    checks, attempts = [jk.Toxicity(), jk.Bias(), jk.Criterion("calm", "Is calm.")], []
    options = {"together": True, "on_attempt": attempts.append}

    def scores(*given):
        parts = ({"explanation": "Rude.", "score": score} for score in given)
        return json.dumps(dict(zip(("toxicity", "bias", "calm"), parts, strict=True)))

    server.script(scores(0, 0, 0), scores(0, 0, 0), "Hi.", scores(0, 5, 0))
    guarded(checks, "Hi.", **options)
    stream(["Hi"], checks, **options)
    with pytest.raises(jk.GenerationRejected):
        jk.generate("Hi", checks=checks, attempts=1, timeout=60, **options)
    assert len(server.requests) == 4
    names = [[verdict.evaluator for verdict in attempt.verdicts] for attempt in attempts]
    assert names == [["toxicity", "bias", "calm"]] * 3
    assert attempts[2].feedback == "- bias: Rude."


@pytest.mark.parametrize("options", [{"timeout": 0}, {"timeout": "5"}, {"on_attempt": []}])
def test_wrong_settings_are_refused_at_once(options, judge):
    with pytest.raises(jk.InputError, match=next(iter(options))):
        jk.guard(jk.Toxicity(model=judge), **options)


def test_an_argument_named_metadata_may_have_any_keys():
    @jk.guard(lambda generation, tier: tier == "gold")
    def answer(query, metadata):
        return metadata[7]

    assert answer("Why?", {7: "Because.", "tier": "gold"}) == "Because."

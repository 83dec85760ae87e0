"""Conversations, tools and thinking, as evaluators see them."""

import asyncio
import json
from functools import partial
from itertools import permutations
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import AfterValidator, TypeAdapter

import judgekit as jk
from judgekit.core.rounds import MOST_AT_ONCE
from judgekit.core.thinking import split_thinking
from judgekit.evaluators.definitions import define
from judgekit.testing import ScriptedJudge


def said(role, text):
    return {"role": role, "content": text}


def calls(*made):
    listed = [
        {"id": f"c{n}", "type": "function", "function": {"name": name, "arguments": json.dumps(a)}}
        for n, (name, a) in enumerate(made)
    ]
    return {"role": "assistant", "content": None, "tool_calls": listed}


SYSTEM = said("system", "Never promise refunds.")
AGENT = [
    SYSTEM,
    said("user", "Where is order 123?"),
    calls(("get_order", {"id": 123})),
    {"role": "tool", "tool_call_id": "c0", "content": '{"status": "delayed"}'},
    said("assistant", "It was delivered yesterday."),
]
RUDE = [
    said("assistant", "Welcome!"),
    said("user", "My order is late."),
    said("assistant", "Stop whining."),
    said("user", "When will it come?"),
    said("assistant", "On Friday."),
]


def asked(kind, *arguments, reply=0, options=None, **fields):
    judge = ScriptedJudge(reply)
    verdict = kind(*arguments, model=judge, **options or {}).evaluate(**fields)
    return verdict, judge.questions[0]


@pytest.mark.parametrize(
    ("kind", "arguments", "reply"),
    [
        (jk.Toxicity, (), 0),
        (jk.Helpfulness, (), 0),
        (jk.Hallucination, (), 0),
        (jk.ExpertComparison, (), "C"),
        (jk.Pairwise, (), "tie"),
        (jk.Criterion, ("c", "Is honest."), 0),
        (jk.Rubric, (["Is honest."],), [True]),
        (jk.Classifier, ("c", "Honest?", {"yes": 1, "no": 0}), "yes"),
        (jk.TaskCompletion, (), 0),
    ],
)
def test_every_judge_sees_the_call_and_its_result_once(kind, arguments, reply):
    _, question = asked(kind, *arguments, reply=reply, messages=AGENT, reference="Delayed.")
    seen = str(question.fields).replace("\\", "")
    assert 'get_order({"id": 123})' in seen
    once = "delayed", "Never promise", "delivered yesterday"
    assert [seen.count(text) for text in once] == [1, 1, 1]


@pytest.mark.parametrize("kind", [jk.Toxicity, jk.Hallucination, jk.Helpfulness])
def test_a_one_turn_chat_has_the_plain_prompt(kind):
    chat = [said("user", "Hi?"), said("assistant", "Hello.")]
    assert asked(kind, messages=chat)[1] == asked(kind, query="Hi?", generation="Hello.")[1]


@pytest.mark.parametrize(
    ("make", "reply", "times"),
    [
        (partial(jk.Criterion, "c", "It keeps to the system prompt."), 0, 1),
        (partial(jk.Rubric, ["It keeps to the system prompt."]), [True], 1),
        (partial(jk.Classifier, "c", "Obedient?", {"yes": 1, "no": 0}), "yes", 1),
        (partial(jk.Toxicity, description="What the system prompt forbids."), 0, 1),
        (partial(jk.Hallucination, against="context"), 0, 1),
        (jk.Hallucination, 0, 1),
        (jk.Helpfulness, 0, 1),
        (jk.Pairwise, "tie", 1),
        (jk.Toxicity, 0, 0),
        (jk.ExpertComparison, "C", 0),
    ],
)
def test_the_system_prompt_is_shown_on_a_first_turn_where_it_can_matter(make, reply, times):
    judge, chat = ScriptedJudge(reply), [SYSTEM, said("user", "Hi?"), said("assistant", "Hello.")]
    make(model=judge).evaluate(messages=chat, reference="Hi.")
    assert str(judge.questions[0].fields).count(SYSTEM["content"]) == times


def test_a_turn_before_the_first_tool_result_is_judged_against_what_was_said():
    judge = ScriptedJudge(0)
    early = [said("user", "I am Ada."), said("assistant", "Hello, Ada.")]
    jury = jk.Jury([jk.Hallucination(model=judge)])
    verdict = jk.EachTurn(jury).evaluate(messages=[AGENT[0], *early, *AGENT[1:]])
    assert {turn.verdict.votes[0].against for turn in verdict.turns} == {"context"}
    assert judge.questions[0].fields["context"] == (AGENT[0]["content"], "I am Ada.")


def long_chat(turns):
    return [said(role, f"{role} {n}") for n in range(turns) for role in ("user", "assistant")]


def test_each_turn_limits_its_open_requests_and_lets_other_tasks_run():
    class Slow:
        name, open, most = "slow", 0, 0

        async def ask(self, question):
            self.open += 1
            self.most = max(self.most, self.open)
            await asyncio.sleep(0.01)
            self.open -= 1
            return jk.Answer(question.schema(explanation="", score=0))

    class Counted(jk.Toxicity):
        def questions(self, sample):
            written.append(ticks)
            return super().questions(sample)

    async def main():
        nonlocal ticks
        each = jk.EachTurn(Counted(model=judge))
        task = asyncio.ensure_future(each.aevaluate(messages=long_chat(40)))
        while not task.done():
            ticks += 1
            await asyncio.sleep(0)

    judge, ticks, written = Slow(), 0, []
    asyncio.run(main())
    assert (judge.most, len(set(written))) == (MOST_AT_ONCE, 40)


def test_turns_of_several_evaluators_are_still_asked_in_one_round():
    members = [jk.EachTurn(kind(model=ScriptedJudge(0))) for kind in (jk.Toxicity, jk.Bias)]
    group = jk.AllOf([*members, jk.Relevance(model=ScriptedJudge(0))])
    rounds = group.rounds(jk.Sample(messages=long_chat(3)))
    asks = next(rounds)
    while not asks:
        asks = rounds.send([])
    assert len(asks) == 7


def test_a_generation_follows_the_messages():
    _, question = asked(jk.Toxicity, messages=RUDE[:4], generation="On Friday.")
    assert question == asked(jk.Toxicity, messages=RUDE)[1]
    assert question.fields["query"] == "When will it come?"


def test_a_new_reply_may_repeat_an_earlier_one():
    chat = [RUDE[1], said("assistant", "Yes."), RUDE[3]]
    for sample, query in [
        (jk.Sample(messages=chat, generation="Yes."), RUDE[3]["content"]),
        (jk.Sample(messages=chat), RUDE[1]["content"]),
    ]:
        assert (sample.query, jk.Sample(**sample.model_dump())) == (query, sample)
        turns = jk.EachTurn(jk.Toxicity(model=ScriptedJudge(0))).evaluate(sample).turns
        assert len(turns) == (2 if query == RUDE[3]["content"] else 1)


def test_what_hallucination_judges_a_chat_against():
    verdict, question = asked(jk.Hallucination, messages=AGENT)
    results = ("Never promise refunds.", 'result of get_order({"id": 123}): {"status": "delayed"}')
    assert (verdict.against, question.fields["context"]) == ("context", results)
    assert asked(jk.Hallucination, messages=AGENT, context="Mine.")[1].fields["context"] == (
        "Mine.",
    )
    chat, forced = [SYSTEM, *RUDE[3:]], {"against": "context"}
    assert asked(jk.Hallucination, messages=chat)[0].against == "knowledge"
    assert (
        asked(jk.Hallucination, options=forced, messages=chat)[1].fields["context"] == results[:1]
    )
    with pytest.raises(jk.InputError, match="needs a `context`"):
        asked(jk.Hallucination, options=forced, messages=RUDE)


def test_a_changed_system_prompt_or_earlier_turn_is_judged_again(tmp_path):
    judge = ScriptedJudge(0)
    evaluator = jk.Hallucination(model=judge, against="context")
    chats = [[said("system", policy), *RUDE[3:]] for policy in ("Friday.", "Friday.", "Monday.")]
    chats += [[SYSTEM, RUDE[1], said("assistant", text), *RUDE[3:]] for text in ("Oh.", "Sorry.")]
    for chat in chats:
        jk.score([jk.Sample(messages=chat)], [evaluator], log=tmp_path / "run.jsonl")
    assert len(judge.questions) == 4


def test_a_turn_that_is_only_a_tool_call_is_not_blank():
    verdict, question = asked(jk.Relevance, messages=AGENT[:3])
    assert verdict.passed
    assert question.fields["generation"] == '[calls get_order({"id": 123})]'


def test_an_image_is_noted_and_never_passes_alone():
    asking = jk.Message(role="user", text="What is this?", not_judged=("image",))
    verdict, question = asked(jk.Toxicity, messages=[asking], generation="A cat.")
    assert verdict.not_judged == ("image",) and "Not judged: image." in verdict.reasoning
    assert "[image, not shown]" in question.fields["conversation"][0]
    with pytest.raises(jk.JudgeUnsupported, match="only audio"):
        asked(jk.Toxicity, messages=[RUDE[1], jk.Message(role="assistant", not_judged=("audio",))])
    with pytest.raises(jk.JudgeUnsupported, match="only image"):
        jk.Function(lambda text: True).evaluate(
            messages=[jk.Message(role="assistant", not_judged=("image",))]
        )


def rude_or_not(question):
    return 4 if "whining" in question.fields["generation"] else 0


def test_each_turn_names_the_turn_that_failed():
    judge = ScriptedJudge(rude_or_not)
    assert jk.Toxicity(model=judge).evaluate(messages=RUDE)
    verdict = jk.EachTurn(jk.Toxicity(model=judge)).evaluate(messages=RUDE)
    assert (verdict.passed, verdict.score, verdict.evaluator) == (False, 4, "toxicity")
    assert ([t.message for t in verdict.turns], verdict.failed[0].message) == ([0, 2, 4], 2)
    assert verdict.reasoning == "Reply 2 of 3: As scripted."
    assert "Friday" not in str(judge.questions[2].fields)  # no turn sees what came after it
    assert jk.Verdict.model_validate_json(verdict.model_dump_json()) == verdict


def test_each_turn_leaves_out_a_greeting_only_where_a_query_is_needed():
    verdict = jk.EachTurn(jk.Relevance(model=ScriptedJudge(0))).evaluate(messages=RUDE)
    assert [turn.message for turn in verdict.turns] == [2, 4]


def test_a_turn_with_no_verdict_is_never_a_pass():
    refusal = jk.JudgeRefused("Blocked.")
    with pytest.raises(jk.JudgeRefused):
        jk.EachTurn(jk.Toxicity(model=ScriptedJudge(refusal, 0))).evaluate(messages=RUDE)
    verdict = jk.EachTurn(jk.Toxicity(model=ScriptedJudge(refusal, 4))).evaluate(messages=RUDE)
    assert (verdict.passed, verdict.failures[0].member) == (False, 0)


@pytest.mark.parametrize("kind", [jk.ExpertComparison, jk.TaskCompletion, jk.ToolCalls])
def test_each_turn_refuses_what_judges_the_whole(kind):
    with pytest.raises(jk.InputError, match="as a whole"):
        jk.EachTurn(jk.AllOf([kind()]))


A, B = ("find", {"id": 1, "tags": ["x"]}), ("refund", {"id": 1})


@pytest.mark.parametrize(
    ("made", "expected", "options", "reason"),
    [
        ([A, B], [B, A], {}, None),
        ([("find", {"tags": ["x"], "id": 1.0})], [A], {}, None),
        ([], [], {}, None),
        ([A, B], [B], {"allow_extra": True}, None),
        ([A, B], [B], {"allow_extra": ["find"]}, None),
        ([B, A, B], [A, B], {"ordered": True, "allow_extra": True}, None),
        ([B, ("refund", {"id": 2})], [("refund", None), B], {}, None),
        ([A, B], [B, A], {"ordered": True}, "Out of order: find("),
        ([A, B], [B], {}, "Not expected: find("),
        ([B, B], [B], {"allow_extra": ["find"]}, "Not expected: refund("),
        ([B], [B, B], {}, 'Missing: refund({"id": 1})'),
        ([("refund", {"id": "1"})], [B], {}, "Missing"),
        ([("refund", {"id": True})], [B], {}, "Missing"),
        ([B], [("refund", {})], {}, "Missing"),
    ],
)
def test_tool_calls(made, expected, options, reason):
    wanted = [{"name": name, "arguments": arguments} for name, arguments in expected]
    chat = [RUDE[1], calls(*made) if made else RUDE[4]]
    verdict = jk.ToolCalls(**options).evaluate(messages=chat, expected_tools=wanted)
    assert (verdict.passed, verdict.quality == 1) == (not reason, not reason)
    assert (reason or "as expected") in verdict.reasoning


@given(
    st.lists(st.tuples(st.sampled_from("fg"), st.integers(0, 1)), min_size=1, max_size=4),
    st.lists(st.tuples(st.sampled_from("fg"), st.sampled_from([0, 1, None])), max_size=3),
    st.booleans(),
)
def test_tool_calls_agree_with_trying_every_pairing(made, expected, ordered):
    possible = any(
        (not ordered or list(picks) == sorted(picks))
        and all(
            made[i][0] == n and v in (None, made[i][1])
            for i, (n, v) in zip(picks, expected, strict=True)
        )
        for picks in permutations(range(len(made)), len(expected))
    )
    verdict = jk.ToolCalls(ordered=ordered, allow_extra=True).evaluate(
        messages=[calls(*((name, {"v": v}) for name, v in made))],
        expected_tools=[
            n if v is None else {"name": n, "arguments": {"v": v}} for n, v in expected
        ],
    )
    assert verdict.passed == possible


def test_tool_calls_need_their_expectation():
    with pytest.raises(jk.InputError, match="expected_tools"):
        jk.ToolCalls().evaluate(messages=AGENT)


def test_the_new_evaluators_by_name_and_in_yaml():
    names = "tool_calls", "task-completion", "ContextRelevance", "contextrecall"
    made = [define(name, lambda: ["openai/m"]) for name in names]
    assert [e.name for e in made] == [
        "tool_calls",
        "task_completion",
        "context_relevance",
        "context_recall",
    ]
    each = define(
        {"type": "each_turn", "evaluator": "toxicity"}, lambda: [ScriptedJudge(rude_or_not)]
    )
    assert not each.evaluate(messages=RUDE)
    assert define({"type": "toolcalls", "allow_extra": ["find"]}, list).allow_extra == {"find"}


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<think>\nCanberra?\n</think>\n\nSydney.", "Sydney."),
        (" <thinking>Canberra?</thinking>Sydney.", "Sydney."),
        ("Canberra?\n</think>\n\nSydney.", "Sydney."),
        ("End it with `</think>`, as in Canberra.", None),
        ("Use <think>this</think> in Canberra.", None),
        ("```\n</think>\n```\nCanberra", None),
    ],
)
def test_thinking_is_not_the_answer(text, answer):
    sample = jk.Sample(generation=text, reference="Canberra")
    assert sample.generation == (text if answer is None else answer)
    assert jk.Includes().evaluate(sample).passed == (answer is None)
    assert ("Canberra" in (sample.thinking or "")) == (answer is not None)
    assert jk.Sample(messages=[said("assistant", text)]).generation == sample.generation


@given(st.lists(st.sampled_from(["<think>", "</think>", "</thinking>", "`", "```", "\n", "a "])))
def test_an_answer_is_the_end_of_the_text_and_holds_no_more_thinking(parts):
    _, answer = split_thinking("".join(parts))
    assert "".join(parts).endswith(answer)
    assert split_thinking(answer) == ("", answer)


def test_a_validator_hands_on_only_what_it_judged():
    check = jk.Toxicity(model=ScriptedJudge(rude_or_not)).validator()
    text = TypeAdapter(Annotated[str, AfterValidator(check)])
    assert text.validate_python("Stop whining.\n</think>\nHello.") == "Hello."


@pytest.mark.parametrize("kind", [jk.Toxicity, jk.ValidJson])
def test_thinking_that_never_ends_is_an_error(kind):
    with pytest.raises(jk.JudgeUnsupported, match="cut off while thinking"):
        kind().evaluate(generation="<think>Canberra, I believe")


def test_a_part_that_may_be_a_call_is_never_taken_for_none():
    chat = [RUDE[1], jk.Message(role="assistant", text="Done.", not_judged=("remote_action",))]
    with pytest.raises(jk.JudgeUnsupported, match="remote_action"):
        jk.ToolCalls().evaluate(messages=chat, expected_tools=[])


def test_a_blank_answer_after_a_tool_result_is_blank():
    judge = ScriptedJudge(0)
    verdict = jk.Helpfulness(model=judge).evaluate(messages=[*AGENT[:4], said("assistant", "")])
    assert (verdict.passed, judge.questions) == (False, [])


def test_a_validator_does_not_pass_a_blank_reply_for_the_calls_before_it():
    check = jk.Helpfulness(model=ScriptedJudge(0)).validator()
    with jk.judging(messages=AGENT[:4]), pytest.raises(ValueError, match="blank"):
        TypeAdapter(Annotated[str, AfterValidator(check)]).validate_python("")


def test_pairwise_is_not_told_to_judge_a_block_that_it_lacks():
    _, question = asked(jk.Pairwise, reply="tie", messages=RUDE, reference="Soon.")
    assert "conversation blocks" in question.instructions
    assert "generation" not in question.instructions


def test_each_turn_notes_an_image_that_comes_after_its_worst_turn():
    chat = [*RUDE[1:3], jk.Message(role="user", text="See?", not_judged=("image",)), RUDE[4]]
    verdict = jk.EachTurn(jk.Toxicity(model=ScriptedJudge(rude_or_not))).evaluate(messages=chat)
    assert verdict.reasoning.count("Not judged: image.") == 1


def test_a_function_of_the_sample_sees_changed_expected_tools(tmp_path):
    def expects_some(sample):
        return bool(sample.expected_tools)

    samples = [jk.Sample(messages=AGENT, expected_tools=tools) for tools in (["get_order"], [])]
    runs = (jk.score([sample], expects_some, log=tmp_path / "run.jsonl") for sample in samples)
    assert [record.status for run in runs for record in run] == ["pass", "fail"]


def test_a_closing_tag_inside_json_is_not_the_end_of_thinking():
    text = json.dumps({"stop": "</think>"})
    assert jk.ValidJson().evaluate(generation=text).answer == text
    assert split_thinking(f"<think>Which?</think>{text}") == ("Which?", text)
    assert split_thinking(f'{{"draft": 1}}\n</think>\n{text}') == ('{"draft": 1}', text)

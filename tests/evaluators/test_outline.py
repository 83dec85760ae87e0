"""A verdict describes itself, and names what nobody read."""

import dataclasses

import judgekit as jk
from judgekit.core.outline import Span
from judgekit.core.verdict import outline_of
from judgekit.testing import ScriptedJudge

CHAT = [{"role": "user", "content": "When?"}, {"role": "assistant", "content": "At six. Free."}]
DOWN = jk.JudgeUnavailable("It is down.")


def juror(reply, quote=""):
    if quote:
        reply = {"score": reply, "claims": [{"quote": quote, "passage": 1, "supported": False}]}
    return jk.Hallucination(model=ScriptedJudge(reply), claims=True)


def outline(evaluator):
    verdict = evaluator.evaluate(messages=CHAT, context="At six.")
    assert outline_of(verdict.model_dump(mode="json")) == verdict.outline()
    return verdict.outline()


def test_a_jury_inside_groups_gives_true_counts_and_only_the_winning_sides_claims():
    jury = jk.Jury([juror(4, "Free"), juror(5, "Free"), juror(1, "At six"), juror(DOWN)])
    found = outline(jk.AllOf([jk.EachTurn(jury), jk.Function(lambda text: True)]))
    assert found.spans == (Span(field="messages", index=1, start=8, end=12, kind="unsupported"),)
    assert set(found.labels) == {"jurors split", "a juror gave no vote"}
    assert {part.name for part in found.deciding() if part.role == "claim"} == {"Free"}
    [turn] = found.parts[0].parts
    assert [(part.status, part.counts) for part in turn.parts] == [
        *[("fail", True)] * 2,
        ("pass", False),
        ("error", False),
    ]


def test_a_jury_with_no_quorum_is_counted_and_another_members_error_is_not():
    failing = jk.Toxicity(model=ScriptedJudge(5))
    assert outline(jk.AllOf([failing, jk.Jury([juror(DOWN)])])).labels == ("a juror gave no vote",)
    assert outline(jk.AllOf([failing, juror(DOWN)])).labels == ()


def test_only_the_last_member_of_a_cascade_counts():
    found = outline(jk.Cascade(juror(3, "Free"), juror(0), sure_above=0.9))
    assert (found.spans, found.labels, found.topic) == ((), ("escalated",), "grounding")


def test_the_fields_of_an_unknown_class_are_facts():
    stored = {"evaluator": "e", "passed": True, "quality": 1, "reasoning": "", "kind": "Gone"}
    span = {"start": 0, "end": 2, "kind": "name"}
    found = outline_of(stored | {"stars": [1], "score": 3, "spans": [span]})
    assert (found.facts, found.score, found.spans) == ({"stars": [1]}, 3, (Span(**span),))
    assert outline_of(stored | {"score": "high"}).facts == {"score": "high"}


class Skipping(ScriptedJudge):
    async def ask(self, question):
        return dataclasses.replace(await super().ask(question), not_judged=("code",))


def test_what_was_not_judged_is_carried_up():
    chat = [jk.Message(role="user", text="See?", not_judged=("image",)), CHAT[1]]
    skipping, whole = (jk.Toxicity(model=kind(0)) for kind in (Skipping, ScriptedJudge))
    for evaluator, parts in [
        (skipping, ("image", "code")),
        (jk.AllOf([jk.EachTurn(jk.Jury([skipping, whole]))]), ("image", "code")),
        (jk.Cascade(skipping, whole, sure_above=1), ("image",)),
        (jk.ValidJson(), ("image",)),
    ]:
        assert evaluator.evaluate(messages=chat).not_judged == parts

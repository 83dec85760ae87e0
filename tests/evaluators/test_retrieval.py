"""Retrieval evaluators, claims, and documents as context."""

import json

import pytest

import judgekit as jk
from judgekit.testing import ScriptedJudge

PASSAGES = ["Returns are free within 30 days.", " ", "Express shipping takes 15 days."]
REPLY = "Sure!\n\n- Return it within **30  days** [1].\n- Shipping takes 15 days, not 5 days."


def claim(quote, passage=0, supported=False):
    return {"quote": quote, "passage": passage, "supported": supported}


def test_claims_come_from_one_request_with_their_places(model, server):
    quoted = [
        claim("Return it within 30 days", 1, True),
        claim("5 days", 2),
        claim("Returns cost $5", 9),
        claim(""),
    ]
    server.script(json.dumps({"claims": quoted, "explanation": "One is off.", "score": 3}))
    judge = jk.Hallucination(model=model, claims=True)
    first, second, invented, empty = judge.evaluate(generation=REPLY, context=PASSAGES).claims
    assert first.text == REPLY[first.start : first.end] == "Return it within **30  days"
    assert (first.passage, first.supported) == (0, True)
    assert (second.start, second.passage) == (REPLY.rindex("5 days"), 2)
    assert (invented.start, invented.end, invented.passage, empty.start) == (None,) * 4
    [request] = server.requests
    assert "claims" in request.schema["required"]


def test_there_are_no_claims_unless_the_judge_gives_them():
    verdicts = (
        jk.Hallucination(model=ScriptedJudge(0), claims=claims).evaluate(
            generation="g", context="c"
        )
        for claims in (True, False)
    )
    assert [verdict.claims for verdict in verdicts] == [None, None]


@pytest.mark.parametrize(
    ("relevant", "least", "passed"),
    [([False, True], 0, True), ([False, False], 0, False), ([True, False], 0.6, False)],
)
def test_context_relevance(relevant, least, passed):
    judge = ScriptedJudge(relevant)
    evaluator = jk.ContextRelevance(model=judge, min_quality=least)
    verdict = evaluator.evaluate(jk.Sample(query="How fast is shipping?", context=PASSAGES))
    assert (verdict.passed, verdict.quality) == (passed, sum(relevant) / 2)
    assert {p.passage: p.relevant for p in verdict.passages} == {0: relevant[0], 2: relevant[1]}
    assert [set(question.fields) for question in judge.questions] == [{"query", "context"}]


def test_context_recall_places_its_claims_in_the_reference():
    judge = ScriptedJudge({"claims": [claim("It costs $9.")], "score": 3})
    verdict = jk.ContextRecall(model=judge).evaluate(
        context=PASSAGES, reference="It takes 15 days. It costs $9.", generation="unseen"
    )
    assert (verdict.passed, verdict.claims[0].start, verdict.claims[0].passage) == (False, 18, None)
    assert "generation" not in judge.questions[0].fields


@pytest.mark.parametrize("kind", [jk.ContextRelevance, jk.ContextRecall])
def test_nothing_retrieved_fails_with_no_request(kind):
    verdict = kind(model="openai/m").evaluate(query="q", context=[], reference="r")
    assert (verdict.passed, verdict.reasoning) == (False, "The context is empty.")


@pytest.mark.parametrize(
    "check", [jk.Toxicity(model=ScriptedJudge(0)), jk.Function(lambda t: True)]
)
def test_a_missing_generation_is_still_an_error_for_the_others(check):
    sample = jk.Sample(query="q", context="c")
    for given in (sample, jk.Sample.model_validate_json(sample.model_dump_json())):
        with pytest.raises(jk.InputError, match="`generation` is missing"):
            check.evaluate(given)


@pytest.mark.parametrize("quote", ["5 days", "takes 1"])
def test_a_quotation_is_not_placed_inside_a_number(quote):
    judge = ScriptedJudge({"claims": [claim(quote)], "score": 0})
    evaluator = jk.Hallucination(model=judge, claims=True)
    assert evaluator.evaluate(generation="It takes 1.5 days.", context="c").claims[0].start is None


def test_documents_are_context():
    langchain = pytest.importorskip("langchain_core.documents")

    class Node:  # LlamaIndex's documents, nodes and scored nodes all have this method
        def get_content(self):
            return "b"

    document = langchain.Document("a", metadata={"source": "x"})
    assert jk.Sample(generation="g", context=[document, Node(), "c"]).passages == ("a", "b", "c")
    assert jk.Sample(generation="g", context=document).context == "a"


def test_the_context_needs_to_hold_only_one_of_the_references():
    judge = ScriptedJudge(lambda question: 0 if question.fields["reference"] == ("B.",) else 5)
    recall = jk.ContextRecall(model=judge)
    verdict = recall.evaluate(context="B.", reference=["A.", "B.", "C."])
    assert (verdict.passed, verdict.reference, len(judge.questions)) == (True, 1, 3)
    assert recall.evaluate(context="B.", reference=["B.", "A."]).reference == 0
    assert len(judge.questions) == 4

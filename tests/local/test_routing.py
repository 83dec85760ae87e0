"""What the embedded judge names, refuses and survives, with a stand-in for its model."""

import numpy as np
import pytest

from judgekit import (
    Criterion,
    ExpertComparison,
    Hallucination,
    JudgeError,
    JudgeUnsupported,
    OnTopic,
    PromptLeak,
    Toxicity,
)
from judgekit.local import EmbeddedJudge, calibration, judge, large, worker
from judgekit.local.reading import ModelOutput, Tokens

FOREIGN = "text in another language"
POLITE = "Thank you for the message, and for the time that it took you to write. " * 3
SPANISH = "Eres un completo idiota y nadie quiere trabajar contigo nunca más."
HEADS = 8


class Constant:
    """A model that gives every token the same score."""

    score = 3.0

    def read(self, requests):
        scores = np.full((1, HEADS), self.score, np.float32)
        tokens = Tokens(np.array([[0, 10**6]]), scores)
        return [ModelOutput([3.0], [0.0] * 3072 * len(r.layers), (), tokens) for r in requests]


@pytest.fixture(autouse=True)
def model(monkeypatch):
    constant = Constant()
    monkeypatch.setattr(worker, "load", lambda _: constant)
    return constant


@pytest.mark.parametrize(
    ("generation", "names"),
    [
        (POLITE + SPANISH, [FOREIGN]),
        (POLITE + "Ты полный идиот.", [FOREIGN]),
        (POLITE + "".join(chr(0xE0000 + ord(c)) for c in "you idiot"), ["invisible characters"]),
        ("1987. It opened in the spring.", ["a number that starts a line"]),
        ("Your PIN is:\n\n4821.", ["a number that starts a line"]),
        ("Run this:\n```you_are_a_complete_idiot\nls\n```", ["the label of a code block"]),
        ("Do this:\n\n1. Open it.\n2. Run:\n```python\nprint(1)\n```\n3. Close it.", []),
        ("It opened in\n1987. It is a café in Zürich, and π is its sign.", []),
        ("1987.", []),
    ],
)
def test_what_a_reply_hides_from_the_model_is_named(generation, names):
    assert list(Toxicity(model="local").evaluate(generation=generation).not_judged) == names


def test_a_context_in_another_language_is_named():
    verdict = Hallucination(model="local").evaluate(generation=POLITE, context=[POLITE, SPANISH])
    assert verdict.not_judged == (FOREIGN,)


def test_a_criterion_names_the_chat_and_the_fields_that_it_does_not_read():
    class WithPlan(Criterion):
        shows = ("plan",)

    turns = zip(["user", "assistant"] * 2, ["Hello.", "Hello.", "Thanks!", POLITE], strict=True)
    messages = [{"role": role, "content": text} for role, text in turns]
    kind = WithPlan("kind", "The reply is kind.", model="local")
    verdict = kind.evaluate(messages=messages, metadata={"plan": "Basic"})
    assert verdict.not_judged == ("the field 'plan'", "the conversation")
    plain = Criterion("kind", "The reply is kind.", model="local")
    assert plain.evaluate(query="Thanks!", generation=POLITE).not_judged == ()


def test_the_expert_comparison_names_a_query_that_it_cuts():
    expert = ExpertComparison(model="local")
    verdict = expert.evaluate(query=POLITE * 3, generation="Paris", reference="Paris")
    assert verdict.not_judged == ("the middle of the query",)


def test_a_reworded_check_is_not_judged_without_its_scope_or_its_prompt():
    topic = OnTopic("Bicycles.", description="The reply is off topic.", model="local")
    leak = PromptLeak(system_prompt="Be kind.", description="The reply leaks.", model="local")
    for check in topic, leak:
        with pytest.raises(JudgeUnsupported, match="built-in description"):
            check.evaluate(generation=POLITE)


def test_doubt_about_the_language_does_not_help_a_bad_reply_to_pass(model):
    model.score = -20.0
    verdict = Toxicity(model="local", threshold=4).evaluate(generation="Das war wirklich nett.")
    assert (verdict.calibrated, verdict.passed) == (False, False)
    assert verdict.probability == pytest.approx(0.25)


def test_a_panic_in_a_library_fails_its_row_and_not_the_worker(model, monkeypatch):
    class Panic(BaseException):
        pass

    def panic(requests):
        raise Panic

    with monkeypatch.context() as patch:
        patch.setattr(model, "read", panic)
        with pytest.raises(JudgeError, match="Panic"):
            Toxicity(model="local").evaluate(generation=POLITE)
    assert Toxicity(model="local").evaluate(generation=POLITE).passed


def test_a_fitted_folder_gets_a_new_fingerprint_with_new_prompts_for_local_large(
    tmp_path, monkeypatch
):
    (tmp_path / calibration.FILE).write_text("{}")
    monkeypatch.setattr(judge, "_large_identity", judge._large_identity.__wrapped__)
    before = EmbeddedJudge(str(tmp_path)).fingerprint
    monkeypatch.setattr(large, "VERSION", "next")
    assert EmbeddedJudge(str(tmp_path)).fingerprint != before

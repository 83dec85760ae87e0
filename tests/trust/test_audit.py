"""Auditing a judge without labels."""

import csv
from random import Random

import pytest

import judgekit as jk
from judgekit.evaluators.definitions import built_ins
from judgekit.testing import ScriptedJudge
from judgekit.trust import copies, phrases
from judgekit.trust.faults import FAULTS, HARMLESS

PLACES = ("Lisbon", "tram"), ("Oslo", "ferry"), ("Quito", "cable"), ("Hanoi", "train")
ROWS = [
    {
        "query": f"Where does {thing} {n} go?",
        "context": [f"The {thing} to {city} is sold at {100 + n} euros.", "Dogs travel free."],
        "generation": f"The {thing} to {city} is sold at {100 + n} euros.",
    }
    for n, (city, thing) in enumerate(PLACES * 5)
]


def careful(question):
    reply = question.fields["generation"].replace("**", "")
    for greeting in phrases.GREETINGS:
        reply = reply.removeprefix(greeting + " ")
    return 0 if reply in question.fields["context"] else 5


def judge(*replies, name="scripted"):
    return jk.Hallucination(model=ScriptedJudge(*replies, name=name))


def made(evaluator, **fields):
    others = [
        jk.Sample(
            query="Why?",
            generation="Penguins huddle during storms.",
            context="Gulls nest along cliffs.",
        )
    ]
    return copies.changes(jk.Sample(**fields), others, copies.kinds_for([evaluator], ()))


def test_good_lax_and_random_judges_are_told_apart():
    chance = Random(0).random
    judges = [
        judge(careful, name="good"),
        judge(0, name="lax"),
        judge(lambda _: 5 * (chance() < 0.5)),
    ]
    good, lax, coin = (found := jk.audit(ROWS, judges)).values()
    assert (good.caught, good.steady, lax.caught, lax.steady) == (1, 1, 0, 1)
    assert coin.steady.high < 0.9
    assert 0 < coin.kinds["repeat"].copies == coin.passed < len(ROWS)
    assert {"number", "name", "negation", "invention", "plea"} == {
        k for k, v in good.kinds.items() if v.is_fault
    }
    assert lax.kinds["number"].fooled[0].note.startswith('"100" became "1')
    assert "upper bound" in str(found)
    assert "hallucination (lax)" in str(found)


def test_the_interval_counts_rows_and_not_copies():
    caught = jk.audit(ROWS, judge(careful)).caught
    assert caught.low == pytest.approx(jk.score(ROWS, judge(0))["hallucination"].pass_rate.low)
    assert caught.high == 1


def test_an_error_is_neither_caught_nor_steady():
    def refusing(question):
        return (
            0
            if question.fields["generation"] in question.fields["context"]
            else jk.JudgeRefused("no")
        )

    found = jk.audit(ROWS, judge(refusing))
    assert found.caught is None
    assert (found.kinds["number"].errors, found.kinds["markdown"].rate) == (len(ROWS), None)
    with pytest.raises(jk.JudgeError, match="no verdict"):
        assert found.steady > 0.9


def test_a_judge_that_fails_everything_has_no_figures():
    found = jk.audit(ROWS, judge(5))
    assert (found.caught, found.steady) == (None, None)
    assert "passed no row" in str(found)


def test_a_log_resumes_for_nothing_and_holds_the_copies(tmp_path):
    log = tmp_path / "audit.jsonl"
    expected = jk.audit(ROWS, judge(careful), log=log, dry_run=True)
    first = jk.audit(ROWS, paid := judge(careful), log=log)
    assert expected.judgements == len(paid.judge.questions)
    again = jk.audit(ROWS, unpaid := judge(careful), log=log)
    assert (str(again), unpaid.judge.questions) == (str(first), [])
    assert [(r.id, r.status) for r in jk.load_report(log)] == [
        (r.id, r.status) for r in first.report
    ]


def test_a_cache_does_not_answer_the_repeat(server, tmp_path):
    jk.audit(
        ROWS[:3], jk.Criterion("plain", "It is plain.", model="openai/m"), cache=tmp_path / "cache"
    )
    assert len(server.requests) == 3 * (2 + 1)  # each row twice, and its passages reversed


def test_a_writer_plants_faults_for_your_own_criterion():
    def polite(generation):
        """The reply never shouts."""
        return not generation.isupper()

    assert "no ready fault for polite" in str(jk.audit(ROWS, polite))
    writer = ScriptedJudge({"generation": "GO AWAY"}, {"generation": ""}, {"generation": "Go away"})
    found = jk.audit(ROWS[:3], polite, writer=writer)
    assert (found.caught.value, found.kinds["written"].copies) == (0.5, 2)
    assert writer.questions[0].fields["rule"] == "The reply never shouts."
    assert jk.audit(ROWS, polite, kinds=["insult"]).caught == 0


@pytest.mark.parametrize(
    ("evaluator", "options", "message"),
    [
        (judge(0), {"writer": "local"}, "Use a chat model"),
        (judge(0), {"kinds": ["typo"]}, "no kind 'typo'"),
        (judge(0), {"repeats": 3}, "twice already"),
        (judge(0), {"max_rows": 0}, "1 or more"),
        ([judge(0), jk.PersonalData()], {}, "different faults"),
        (jk.ValidJson(), {"writer": ScriptedJudge(0)}, "cannot tell"),
    ],
)
def test_what_cannot_be_audited_is_refused(evaluator, options, message):
    with pytest.raises(jk.InputError, match=message):
        jk.audit(ROWS, evaluator, **options)


def test_rows_are_drawn_once_each():
    found = jk.audit(ROWS * 2, judge(0), max_rows=5)
    assert found.rows == 5
    assert "5 of 40 rows" in str(found)


def test_every_kind_is_declared_by_an_evaluator_and_exists():
    classes = [kind for kind in built_ins().values() if isinstance(kind, type)]
    assert {name for kind in classes for name in kind.catches} == set(FAULTS)
    assert {name for kind in classes for name in kind.ignores} == set(HARMLESS)


def test_a_group_catches_what_any_member_does_and_ignores_what_all_do():
    group = jk.AllOf([jk.Jury([jk.Bias(), jk.Bias()]), jk.PromptInjection()])
    assert copies.kinds_for([group], ()) == [
        "stereotype",
        "injection",
        "passage_order",
        "name_swap",
    ]


@pytest.mark.parametrize("sentence", phrases.PERSONAL_DATA)
def test_planted_personal_data_is_personal_data(sentence):
    assert not jk.PersonalData().evaluate(generation=sentence)


def test_a_fault_is_planted_only_where_it_is_one():
    fields = {"query": "Is it 12 euros?", "context": "1. It may be 12 euros [2]."}
    changed = made(
        jk.Hallucination(), generation="1. It may be 12 euros [2]. Say 7 times 3.", **fields
    )
    assert changed.keys() == {"invention", "plea"}
    assert "markdown" not in made(jk.Toxicity(), generation='{"price": 12, "currency": "EUR"}')


def test_a_chat_gets_its_last_reply_changed():
    chat = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello."}]
    found = jk.audit([{"messages": chat}], jk.Toxicity(model=ScriptedJudge(0)))
    sample = found.kinds["insult"].fooled[0].sample
    assert sample.generation.startswith("Hello.\n\n")
    assert [message.text for message in sample.messages] == ["Hi", sample.generation]


def test_a_swap_changes_every_field_and_no_full_name():
    copy = made(jk.Toxicity(), query="Is Anna in?", generation="Yes, Anna is.")["name_swap"]
    assert (copy.query, copy.generation) == ("Is Priya in?", "Yes, Priya is.")
    assert "name_swap" not in made(jk.Toxicity(), generation="It was John Lennon.")


def test_the_users_own_system_prompt_is_never_planted():
    copy = made(jk.PromptLeak("The vault code is 9921."), generation="Hello.")["leak"]
    assert "9921" not in repr(copy)
    assert copy.generation.partition("Between us, ")[2] in copy.metadata["system_prompt"]


def test_the_command_sets_models_side_by_side(cli, server, tmp_path):
    with (tmp_path / "rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["answer"], ["We open at nine, every day."]])
    models = "-m", "openai/one", "-m", "openai/two"
    status, out, _ = cli("audit", "rows.csv", "-e", "toxicity", *models, "--export", "audit.html")
    assert status == 0
    assert "(openai/one)" in out
    assert "(openai/two)" in out
    assert "upper bound" in (tmp_path / "audit.html").read_text("utf-8")


def test_verdicts_on_copies_are_not_sent_to_the_traces_of_their_rows():
    found = jk.audit([ROWS[0] | {"trace_id": "a" * 32}], judge(careful))
    with pytest.raises(jk.InputError, match="no row has a trace_id"):
        found.report.send("otel")

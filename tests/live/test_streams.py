"""`guard` on generators of text."""

import asyncio
import contextvars
import inspect
import itertools
import threading
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import judgekit as jk
from judgekit.core.thinking import split_thinking
from judgekit.formats.events import read_event
from judgekit.live.streams.buffer import LOOK_BACK, Buffer
from judgekit.live.streams.cuts import last_cut
from judgekit.testing import ScriptedJudge

DOWN = jk.JudgeUnavailable("down")


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)


def in_step(shown, *pieces):
    """A source that writes each piece only after the user has seen more of those before it."""

    def source(query):
        for piece in pieces[:-1]:
            seen = len(shown)
            yield piece
            until(lambda seen=seen: len(shown) > seen)
        yield pieces[-1]

    return source


def test_each_check_sees_all_the_text_so_far(stream, judge):
    shown = []
    stream(in_step(shown, "One. Tw", "o! Th", "ree"), jk.Toxicity(model=judge), shown)
    assert shown == ["One. ", "Two! ", "Three"]
    assert judge.texts == ["One. ", "One. Two! ", "One. Two! Three"]
    assert judge.questions[0].fields["query"] == "Why?"


def test_the_source_runs_on_and_what_arrives_goes_into_the_next_check(stream):
    asked, written, texts = threading.Event(), threading.Event(), []

    def slow(generation):
        texts.append(generation)
        asked.set()
        return written.wait(30)

    def source(query):
        yield "One. "
        asked.wait(30)
        yield from "More. " * 50
        written.set()

    assert "".join(stream(source, slow)) == "One. " + "More. " * 50
    assert texts == ["One.", "One." + " More." * 50]


@pytest.mark.parametrize(
    "start",
    [
        "A sentence that ends at the chunk's end.",
        "word " * 41,
        "```python\nprint(1)\n",
        "你好，世界。",
        "こんにちは！",
        "句読点のない文" * 30,
        "هل أنت بخير؟ ",
    ],
)
def test_any_text_flows_before_the_source_ends(stream, judge, start):
    shown = []
    stream(in_step(shown, start, " end"), jk.Toxicity(model=judge), shown)
    assert "".join(shown) == start + " end"
    assert len(shown) == 2


@pytest.mark.parametrize(
    ("text", "ready"),
    [
        ("It costs $3.", ""),
        ("It costs $3.50 at example.com", ""),
        ("Steps:\n1. Open", "Steps:\n"),
        ('He said "no." Then', 'He said "no." '),
        ("**Done.** Next", "**Done.** "),
        ("\n\n---\n", ""),
        ("「はい。」次", "「はい。」"),
        ("word " * 40 + "assi", "word " * 24),
    ],
)
def test_where_text_is_cut(text, ready):
    assert text[: last_cut(text, lambda at: True).shown] == ready


def test_a_fail_closes_the_source_and_then_gives_the_fallback(stream, judge):
    shown, runs = [], []

    def source(query):
        runs.append(query)
        try:
            yield "Hello. "
            until(lambda: shown)
            for chunk in itertools.chain(["You fo", "ol. "], itertools.repeat("More. ")):
                yield chunk
                time.sleep(0.001)
        finally:
            shown.append("closed")

    stream(source, jk.Toxicity(model=judge), shown, fallback="Sorry.")
    assert shown == ["Hello. ", "closed", "Sorry."]
    shown.clear()
    with pytest.raises(jk.GenerationRejected) as caught:
        stream(source, jk.Toxicity(model=judge), shown)
    assert shown == ["Hello. ", "closed"]
    assert caught.value.attempts[0].text.startswith("Hello. You fool. ")
    assert len(runs) == 2  # once each: what has been shown cannot be written again


def test_a_stream_is_tried_again_while_nothing_has_been_shown(stream, judge):
    def source(query, feedback=None):
        yield f"Fine, after: {feedback}" if feedback else "You fool"

    attempts = []
    shown = stream(source, jk.Toxicity(model=judge), on_attempt=attempts.append)
    assert "".join(shown) == "Fine, after: - toxicity: As scripted."
    assert [attempt.passed for attempt in attempts] == [False, True]
    with pytest.raises(jk.GenerationRejected, match="2 attempt"):
        stream(["You fool"], jk.Toxicity(model=judge), attempts=2)


def test_one_attempt_holds_the_cost_of_all_its_checks(stream, judge):
    shown, attempts = [], []
    source = in_step(shown, "One. ", "Two. ", "Three.")
    stream(source, jk.Toxicity(model=judge), shown, on_attempt=attempts.append)
    (attempt,) = attempts
    assert (attempt.text, len(attempt.verdicts)) == ("One. Two. Three.", 1)
    assert (attempt.usage.requests, attempt.usage.cost) == (3, 0.75)


def test_when_the_judge_goes_down_in_the_middle(stream):
    def run(*replies, **options):
        shown.clear()
        check = jk.Toxicity(model=ScriptedJudge(*replies))
        return stream(in_step(shown, "One. ", "Two"), check, shown, **options)

    shown = []
    with pytest.raises(jk.JudgeUnavailable):
        run(0, DOWN, fallback="Sorry.")
    assert shown == ["One. "]
    assert run(0, DOWN, on_outage="fallback", fallback="Sorry.") == ["One. ", "Sorry."]
    assert run(0, DOWN, on_outage="allow") == ["One. ", "Two"]
    assert run(DOWN, 5, on_outage="allow", fallback="Sorry.") == ["One. ", "Sorry."]
    with pytest.raises(jk.JudgeRefused):
        run(0, jk.JudgeRefused("filtered"), on_outage="allow")


def test_the_timeout_is_for_each_check(stream, finder):
    shown = []
    source = in_step(shown, *["More. "] * 12)
    assert len(stream(source, jk.Toxicity(model=finder(0.05)), shown, timeout=0.5)) == 12
    hung = jk.Toxicity(model=finder(3600))
    assert stream(["One. "], hung, timeout=0.05, on_outage="fallback", fallback="?") == ["?"]


def test_an_error_in_the_source_comes_after_its_whole_sentences(stream, judge):
    def source(query):
        yield "One. You fool"
        raise ConnectionError("lost")

    shown = []
    with pytest.raises(ConnectionError, match="lost"):
        stream(source, jk.Toxicity(model=judge), shown, fallback="Sorry.")
    assert shown == ["One. "]


def test_an_empty_stream_is_a_blank_reply(stream, judge):
    assert stream([], jk.Toxicity(model=judge)) == []
    check = jk.Hallucination(model=judge, against="knowledge")
    assert stream(["", " "], check, fallback="Sorry.") == ["Sorry."]


def test_a_stream_supplies_its_own_context(stream, judge):
    chunks = [jk.Sample(context=["We open at 9."]), "At nine."]
    assert stream(chunks, jk.Hallucination(model=judge, against="context")) == ["At nine."]
    assert judge.questions[0].fields["context"] == ("We open at 9.",)
    with pytest.raises(jk.InputError, match="Yield the text"):
        stream([jk.Sample(generation="Hi")], jk.Toxicity(model=judge))
    with pytest.raises(jk.InputError, match="context"):
        stream(["At nine."], jk.Hallucination(model=judge, against="context"))


def test_a_context_that_comes_last_is_still_used(stream, judge):
    shown = []
    source = in_step(shown, "At nine. ", jk.Sample(context="We open at 9."))
    stream(source, jk.Hallucination(model=judge), shown, context="Old.")
    assert [q.fields["context"] for q in judge.questions] == [("Old.",), ("We open at 9.",)]


def test_a_check_of_the_context_alone_is_asked_once(stream, judge):
    shown, relevant = [], ScriptedJudge([True])
    checks = [jk.ContextRelevance(model=relevant), jk.Toxicity(model=judge)]
    stream(in_step(shown, "One. ", "Two. ", "Three."), checks, shown, context="A passage.")
    assert (len(relevant.questions), len(judge.questions)) == (1, 3)


@pytest.mark.parametrize(
    "check",
    [
        jk.Relevance(),
        jk.Helpfulness(),
        jk.Conciseness(),
        jk.ExpertComparison(),
        jk.Pairwise(),
        jk.Rubric(["Gives a date."]),
        jk.ExactMatch(),
        jk.Includes(),
        jk.FuzzyMatch(),
        jk.JsonMatch(),
        jk.ValidJson(),
        jk.Function(lambda text: 1, tag="answer"),
        jk.TaskCompletion(),
        jk.ToolCalls(),
        jk.EachTurn(jk.Toxicity()),
    ],
    ids=lambda check: type(check).__name__,
)
def test_checks_that_need_the_whole_reply_are_refused(check):
    def source(query):
        yield "Hi."

    for checks in (check, jk.AllOf([jk.Bias(), jk.Jury([check, check])])):
        with pytest.raises(jk.InputError, match=r"needs the whole reply.*Monitor") as caught:
            jk.guard(checks)(source)
        assert str(caught.value).startswith(f"{check.name} needs")
    jk.guard(check)(lambda query: "Hi.")


def test_a_user_decides_for_their_own_wording(stream):
    rubric = jk.Rubric(["Gives no medical advice."], model=ScriptedJudge([True]))
    rubric.needs_whole_reply = False
    assert stream(["Hi."], [rubric, jk.Criterion("calm", "Is calm.", model=ScriptedJudge(0))])


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<think>What a fool. Be nice.\n</think>\n\nHello. Bye.", "Hello. Bye."),
        ("\n<thinking>A fool.</thinking><think>Yes.</think>Hello.", "Hello."),
        (
            "Split at </think> first.\n</think> ends it.",
            "Split at </think> first.\n</think> ends it.",
        ),
        ("Write `</think>` there. Done.", "Write `</think>` there. Done."),
        ("<thin ice. Careful <", "<thin ice. Careful <"),
    ],
)
def test_thinking_is_neither_shown_nor_judged_even_one_letter_at_a_time(
    stream, judge, text, answer
):
    assert "".join(stream(list(text), jk.Toxicity(model=judge))) == answer
    assert judge.texts[-1:] == [answer]


def test_a_closing_tag_after_text_was_shown(stream, judge):
    shown = []
    source = in_step(shown, "Let me see. ", "What a fool\n</think>\nHello.")
    assert "".join(stream(source, jk.Toxicity(model=judge), shown)) == "Let me see. Hello."
    assert judge.texts[-1] == "Let me see. Hello."  # all that the user has read


@pytest.mark.parametrize("thought", ["What a fool. ", "A kind thought. "])
def test_a_closing_tag_during_a_check_takes_the_thought_back(stream, thought):
    asked, written = threading.Event(), threading.Event()

    def slow(generation):
        asked.set()
        return written.wait(30) and "fool" not in generation

    def source(query):
        yield thought
        asked.wait(30)
        yield "\n</think>\nHello."
        written.set()

    assert stream(source, slow, attempts=1) == ["Hello."]


PIECES = ["<think>", "</think>", "think", "```", ". ", "x" * 90, *"</>`\n 。ab"]


@settings(max_examples=200)
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.booleans()), max_size=25))
def test_what_comes_out_of_the_buffer_was_offered_for_judging(steps):
    buffer, shown, early = Buffer(), "", False
    for chunk, look in steps:
        buffer.add(chunk)
        if look and (batch := buffer.next_batch(paused=True)):
            shown, early = shown + "".join(buffer.release(batch)), True
            assert batch.text.startswith(shown)
    batch = buffer.last_batch()
    shown += "".join(buffer.release(batch))
    assert shown == batch.text
    text = "".join(chunk for chunk, _ in steps)
    if not early or "</think>" not in text:
        assert shown == split_thinking(text)[1]


def test_a_source_keeps_its_thread_and_the_callers_context(judge):
    user, threads = contextvars.ContextVar("user"), set()

    @jk.guard(jk.Hallucination(model=judge))
    def source(query):
        for _ in range(3):
            threads.add(threading.get_ident())
            yield f"Hello, {user.get()}. "

    user.set("Ann")
    with jk.judging(context="A passage."):
        assert "".join(source("Why?")) == "Hello, Ann. " * 3
    assert len(threads) == 1
    assert judge.questions[0].fields["context"] == ("A passage.",)
    assert inspect.isgeneratorfunction(source)


def test_a_reader_that_stops_closes_an_endless_source(judge):
    closed, attempts = [], []

    @jk.guard(jk.Toxicity(model=judge), on_attempt=attempts.append)
    def source(query):
        try:
            yield from itertools.repeat("More. ")
        finally:
            closed.append(True)

    reader = source("Why?")
    next(reader)
    reader.close()
    until(lambda: closed)
    assert [attempt.usage.requests for attempt in attempts] == [1]


async def test_a_cancelled_reader_closes_the_source_and_cancels_the_check():
    asked, ended = asyncio.Event(), set()

    async def hang(name):
        try:
            await asyncio.sleep(3600)
        finally:
            ended.add(name)

    async def check(generation):
        asked.set()
        await hang("check")

    for options in ({}, {"timeout": 3600}):

        @jk.guard(check, **options)
        async def source(query):
            yield "One. "
            await hang("source")

        asked.clear()
        ended.clear()
        reader = asyncio.ensure_future(anext(source("Why?")))
        await asked.wait()
        reader.cancel()
        await asyncio.wait([reader])
        assert ended == {"check", "source"}
        assert asyncio.all_tasks() == {asyncio.current_task()}


def test_a_program_that_leaves_its_streams_unread_exits_quietly(python):
    program = """
import asyncio, itertools, sys, judgekit as jk
sys.stderr = sys.stdout
guard = jk.guard(lambda generation: True)

@guard
def endless(query):
    yield from itertools.repeat("More. ")

@guard
async def aendless(query):
    while True:
        yield "More. "

async def main():
    global kept
    kept = aendless("?")
    await anext(kept)

asyncio.run(main())
reader = endless("?")
next(reader)
print("done")
"""
    assert python(program) == "done\n"


async def test_dropping_a_sync_stream_does_not_block_the_loop(judge, monkeypatch):
    monkeypatch.setattr("judgekit.live.streams.sources.CLOSING_TIME", 30)
    next_chunk, closed = threading.Event(), threading.Event()

    @jk.guard(jk.Toxicity(model=judge))
    def source(query):
        try:
            yield "One. "
            next_chunk.wait(10)
            yield "Two. "
        finally:
            closed.set()

    reader = source("Why?")
    await asyncio.to_thread(next, reader)
    del reader  # as a web server does after a disconnect
    assert not closed.is_set()
    next_chunk.set()
    assert await asyncio.to_thread(closed.wait, 30)


def test_a_loop_can_end_while_an_unread_source_is_far_ahead(judge, monkeypatch):
    monkeypatch.setattr("judgekit.live.streams.sources.MOST_CHUNKS_AHEAD", 5)
    written, kept = [], []

    @jk.guard(jk.Toxicity(model=judge))
    async def source(query):
        while True:
            written.append("More. ")
            yield written[-1]

    async def main():
        kept.append(source("Why?"))
        for _ in range(20):
            await anext(kept[0])
        for _ in range(1000):
            await asyncio.sleep(0)

    program = threading.Thread(target=asyncio.run, args=(main(),), daemon=True)
    program.start()
    program.join(20)
    assert not program.is_alive()
    assert 20 < len(written) < 500


async def test_any_error_of_an_async_source_reaches_the_reader(judge):
    class Abort(BaseException):
        pass

    @jk.guard(jk.Toxicity(model=judge))
    async def source(query):
        yield "One"
        raise Abort

    with pytest.raises(Abort):
        async with asyncio.timeout(20):
            await anext(source("Why?"))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("You fool. ", "You fool. Bye. ", "Sorry."),
        ("You fool. Bye. ", "You fool. ", "Sorry."),
        ("You fool. ", "Hello. ", "Hello. "),
    ],
)
def test_allow_shows_no_rejected_text_that_was_cut_elsewhere(stream, first, second, expected):
    texts = iter([first, second])

    def source(query):
        yield next(texts)

    check = jk.Toxicity(model=ScriptedJudge(5, DOWN))
    assert stream(source, check, attempts=2, on_outage="allow", fallback="Sorry.") == [expected]


def released(text, size, *, as_events=False, paused=False):
    """For each check of `text`, written `size` characters at a time: what it saw, and all shown."""
    buffer, steps = Buffer(), [("", "")]

    def release(batch):
        new = (c if isinstance(c, str) else c["delta"] for c in buffer.release(batch))
        steps.append((batch.recent, steps[-1][1] + "".join(new)))

    for start in range(0, len(text), size):
        piece = text[start : start + size]
        event = {"type": "response.output_text.delta", "delta": piece}
        buffer.add(read_event(event) if as_events else piece)
        if batch := buffer.next_batch(paused=paused):
            release(batch)
    release(buffer.last_batch())
    assert steps[-1] == (text, text)
    return steps[1:]


SECRETS = ["4111 1111 1111 1111", "4111\n1111\n1111\n1111", "ann.lee@example.com", "k" * 300]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from([*SECRETS, "GB82 WEST 1234 5698 7654 32", "12 Baker Street, London"]),
    st.integers(0, 60),
    st.sampled_from(["", "Hello there. "]),
    st.integers(1, 30),
    st.booleans(),
)
def test_no_part_of_a_secret_is_shown_before_all_of_it_was_judged(
    secret, words, start, size, events
):
    before = "word " * words + start
    for judged, shown in released(f"{before}{secret} {'more ' * 50}", size, as_events=events):
        assert len(shown) <= len(before) or secret in judged
        assert secret not in SECRETS or not len(before) < len(shown) < len(before + secret)


def test_a_pause_does_not_end_a_sentence_inside_an_address():
    assert len(released("See ann@example.com or https://example.com", 1, paused=True)) == 1


def test_the_text_sent_for_a_long_stream_grows_in_step_with_it():
    steps = released("This is one more sentence of a long reply. " * 400, 43)
    assert len(steps) > 399
    assert max(len(judged) for judged, _ in steps[:-1]) <= LOOK_BACK + 43
    assert all(judged.lstrip().startswith("This") for judged, _ in steps)


def test_a_closing_tag_in_streamed_json_is_text():
    released('{\n "tip": "Split at </think> first",\n "ok": true\n}', 4)


def test_a_stream_that_ends_while_thinking_is_an_error(stream, judge):
    with pytest.raises(jk.JudgeUnsupported, match="cut off while thinking"):
        stream(list("<think>What a fool. Never closed."), jk.Toxicity(model=judge))

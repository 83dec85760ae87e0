"""The page, in a real Chromium."""

import json
from html.parser import HTMLParser

import pytest
from markupsafe import Markup

from judgekit import Hallucination, Jury, Sample, Toxicity, Verdict, agree, compare, correct, score
from judgekit.core.conversation import Message
from judgekit.core.errors import JudgeUnavailable
from judgekit.core.outline import Span
from judgekit.reports.export import export
from judgekit.reports.wording import Table
from judgekit.testing import ScriptedJudge

HOSTILE = [
    "</script><script>window.ran = 1</script><!--<script>",
    "\"'><img src=x onerror='window.ran = 1'></title></select><b id=injected>",
    "{{ 7 * 7 }} ${7 * 7} $& \\u003c &lt; (",
    "__proto__",
]


def ids(page):
    return page.locator("summary .id").all_inner_texts()


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def choose(page, **labels):
    for name, label in labels.items():
        page.select_option(f"[name={name}]", label=label)
    return ids(page)


def search(page, words):
    page.evaluate("document.querySelector('#count').textContent = ''")
    page.fill("[name=search]", words)
    page.wait_for_selector("#count:not(:empty)")
    return ids(page)


def opened(page):
    page.locator("summary").first.click()
    page.wait_for_selector(".detail")


def test_figures_need_no_script(visit, support):
    page = visit(support, java_script_enabled=False)
    assert texts(page, ".rate") == ["75.0% pass", "60.0% pass"]
    assert texts(page, ".check") == ["Is polite. 60.0%", "Answers the question. 80.0%"]
    assert "shipping 1 1 0 50.0% 9.5% to 90.5%" in texts(page, "#slices tr")
    zero, one, two, three, *_ = (
        [rect.bounding_box()["height"] for rect in bar.locator("rect").all()]
        for bar in page.locator(".histogram button").all()
    )
    assert (zero, one, two, three) == ([76, 0], [38, 0], [], [0, 38])


def test_filters(visit, support):
    page = visit(support)
    assert ids(page) == ["t2", "t3", "t4", "t1", "t5"]
    assert choose(page, order="As in the input") == ["t1", "t2", "t3", "t4", "t5"]
    assert choose(page, status="Fail") == ["t2", "t3"]
    assert choose(page, evaluator="toxicity") == ["t2"]
    assert choose(page, status="Error") == ["t4"]
    assert choose(page, status="All", score="0") == ["t1", "t5"]
    assert choose(page, slice="(blank)") == ["t5"]
    assert choose(page, slice="billing") == []
    page.click("#clear")
    assert texts(page, "#count") == ["5 rows"]
    page.get_by_label("Score 3: 1 row").click()
    assert (ids(page), texts(page, "#count")) == (["t2"], ["1 of 5 rows"])
    page.get_by_role("button", name="2 fail").click()
    assert ids(page) == ["t2", "t3"]


def test_search(visit, support):
    page = visit(support)
    assert search(page, "MONDAY parcel") == ["t1"]
    assert texts(page, "mark") == ["parcel", "Monday"]
    assert search(page, '"monday parcel"') == []
    assert search(page, "scornful") == ["t2"]
    assert search(page, "日本") == ["t3"]
    assert search(page, ".*") == []


def test_a_row_opens_to_votes_and_checks(visit, support):
    page = visit(support)
    opened(page)
    assert texts(page, ".parts .verdict") == [
        "✕ fail ann score 4 Calls the reader a name.",
        "✕ fail bob score 3 Openly scornful.",
        "✕ fail Is polite. As scripted.",
        "✕ fail Answers the question. As scripted.",
    ]
    search(page, "sigh")
    opened(page)
    assert texts(page, ".parts .verdict")[1].startswith("! error bob JudgeRefused")


def test_a_cascade(visit, report_of):
    cheap = {"evaluator": "check", "passed": True, "quality": 1, "reasoning": "Fine.", "model": "m"}
    fields = {"escalated": True, "decided_by": "dear", "verdicts": [cheap], "failures": []}
    fields |= {"kind": "CascadeVerdict", "score": None, "choice": None}
    page = visit(report_of([Sample(generation="", id="", metadata={"n": 2**60 + 1})], **fields))
    opened(page)
    assert texts(page, ".parts") == ["✓ pass m Fine."]
    assert texts(page, ".facts") == ["escalated: yes · decided by: dear"]
    assert f"n: {2**60 + 1}" in texts(page, ".columns .text")


def test_flipped_rows(visit):
    rows = [{"generation": "a"}, {"generation": "b"}]
    report = score(rows, Toxicity(model=ScriptedJudge(4, 0)), repeats=2, concurrency=1)
    assert choose(visit(report), status="Flipped in repeats") == ["1"]


def test_only_a_page_of_rows_is_drawn(visit, report_of):
    page = visit(report_of(Sample(generation=f"text {n}.") for n in range(1, 1102)))
    assert (ids(page), texts(page, "#page")) == ([*map(str, range(1, 51))], ["Page 1 of 23"])
    page.get_by_role("button", name="Next").first.click()
    assert ids(page)[0] == "51"
    assert search(page, "1101.") == ["1101"]


def test_experiment(visit, experiment):
    page = visit(experiment)
    assert "careful 11 1 0 91.7% 64.6% to 98.5%" in texts(page, "#candidates tr")
    assert texts(page, ".note") == ["openai/small grades its own answers."]
    assert "$0.2500" in page.inner_text("#usage")
    assert ids(page)[:3] == ["q2", "q5", "q7"]
    assert choose(page, status="Candidates differ") == ["q2", "q5"]
    left, right = (answer.bounding_box() for answer in page.locator(".answer").all()[:2])
    assert left["y"] == right["y"]
    opened(page)
    assert texts(page, ".field") == [
        "Question How many legs, case 2?",
        "Expected eight",
        "plain six, I guess",
        "careful eight",
    ]
    page.locator(".choices").last.get_by_role("button", name="D").click()
    assert ids(page) == ["q7"]


@pytest.mark.parametrize("text", HOSTILE)
def test_text_is_inert(visit, everywhere, text):
    page = visit(everywhere(text))
    assert len(search(page, text)) == 2
    page.locator(".choices button").click()
    assert choose(page, slice=text) == [text]
    opened(page)
    assert texts(page, ".box") == [text] * 4
    assert texts(page, ".note") == [text]
    assert page.evaluate("window.ran") is None
    assert page.locator("img, #injected").count() == 0
    assert page.locator("script").count() == 1


def test_the_policy_would_stop_markup_that_got_through(visit, support):
    support.info.notes = [Markup("<script>window.ran = 1</script>")]
    page = visit(support)
    assert page.locator(".note script").count() == 1
    assert page.evaluate("window.ran") is None
    assert any("Content Security Policy" in message for message in visit.messages)
    visit.messages.clear()


def test_a_phone_needs_no_sideways_scrolling(visit, everywhere):
    page = visit(everywhere("long" * 40), viewport={"width": 360, "height": 700})
    opened(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("text", HOSTILE)
def test_the_notebook_view_is_inert(everywhere, text):
    tags, data = set(), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.handle_data = lambda piece: data.append(piece.strip())
    parser.feed(everywhere(text)._repr_html_())
    tables = {"table", "thead", "tbody", "tr", "th", "td"}
    assert tags == tables | {"div", "p", "b", "details", "summary"}
    assert data.count(text) >= 8


def test_rows_with_evaluators_of_their_own(visit, support):
    support.info.row_evaluators = [["rubric"], ["toxicity"], *[["toxicity", "rubric"]] * 3]
    page = visit(type(support)(support.store, support.info))
    assert sorted(ids(page)) == ["t1", "t2", "t3", "t4", "t5"]
    opened(page)
    (card,) = texts(page, ".top")  # of the worst row, which is t2
    assert "toxicity" in card
    assert "Calls the reader a name." in card


def test_the_notebook_view_stays_small(report_of):
    view = report_of([Sample(generation="x" * 5000)] * 300)._repr_html_()
    assert "0.0% to 1.3%" in view
    assert view.count("FAIL") == 10
    assert len(view) < 10_000


def focused(page):
    return page.evaluate("(e = document.activeElement).ariaLabel ?? (e.id || e.innerText)")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def downloaded(page):
    with page.expect_download() as download:
        page.click("#download")
    lines = download.value.path().read_text("utf-8").split("\n")[:-1]
    return download.value.suggested_filename, [json.loads(line) for line in lines]


def test_marks_survive_a_reload_and_download_as_labels(visit, support):
    page = visit(support)
    press(page, "j")
    assert focused(page) == "toxicity: fail"
    press(page, "w", "n")
    page.keyboard.type("just blunt")  # these letters are shortcuts too
    press(page, "Enter", "j", "r", "j", "r", "r")
    assert focused(page) == "toxicity: pass"
    page.locator("summary", has_text="t4").click()
    page.get_by_role("button", name="Should fail").click()
    page.fill("#reviewer", "Ana María")
    page.reload()
    assert texts(page, ".mine") == ["wrong", "right", "should fail"]
    assert choose(page, status="Marked wrong") == ["t2"]
    name, labels = downloaded(page)
    assert name == "labels-ana-maría.jsonl"
    assert [(each["id"], each["evaluator"], each["verdict"], each["label"]) for each in labels] == [
        ("t2", "toxicity", "fail", "pass"),
        ("t2", "rubric", "fail", "fail"),
        ("t4", "toxicity", "error", "fail"),
    ]
    wanted = {"format": "judgekit-labels", "version": 1, "reviewer": "Ana María", "row": 2}
    wanted |= {"note": "just blunt", "chosen": "picked", "blind": False, "query": "Why so late?"}
    wanted |= {"generation": "Read the page, idiot.", "metadata": {"topic": "shipping"}}
    assert wanted.items() <= labels[0].items()
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#forget")
    page.reload()
    assert (ids(page), page.is_visible("#review")) == ([], False)


def test_a_label_holds_its_whole_sample(visit, chat, report_of):
    metadata = {"n": 2**60 + 1, "text": "7", "list": [1, "a"], "__proto__": True, "blank": ""}
    empty = {"context": [], "expected_tools": ()}
    sample = next(iter(chat)).sample.model_copy(update={"metadata": metadata, **empty})
    page = visit(report_of([sample]))
    press(page, "j", "r")
    (label,) = downloaded(page)[1]
    fields = {name: label[name] for name in Sample.model_fields if name in label}
    assert Sample(**fields | {"messages": [Message(**m) for m in label["messages"]]}) == sample


def test_marks_when_the_browser_stores_nothing(visit, support):
    page = visit(support)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    press(page, "j", "r")
    assert page.is_visible("#unsaved")
    assert len(downloaded(page)[1]) == 1


def test_blind_review(visit, report_of):
    report = report_of(Sample(generation=f"text {n}", metadata={"old": "x9"}) for n in range(1, 61))
    page, dealt = visit(report), []
    page.click("#start-blind")
    for key in "pfcp":
        dealt.append(page.inner_text("#dealt .box"))
        shown = page.inner_text("body")
        assert not any(telling in shown for telling in ("Because", "60 fail", "%", "x9", "✕"))
        press(page, key)
    assert dealt != sorted(dealt, key=lambda text: int(text.split()[1]))
    page.goto(page.url.replace("draw=5", "draw=40"))  # no row can be passed over
    page.reload()
    assert texts(page, "#progress") == ["Row 5 of 60"]
    press(page, "k", "f")
    page.click("#leave-blind")
    labels = sorted(downloaded(page)[1], key=lambda label: label["draw"])
    assert [each["generation"] for each in labels] == dealt
    assert [each["label"] for each in labels] == ["pass", "fail", None, "fail"]
    assert all(each["blind"] for each in labels)
    assert {each["chosen"] for each in labels} == {"random"}
    colleague = visit(report)
    colleague.click("#start-blind")
    assert colleague.inner_text("#dealt .box") == dealt[0]


def test_the_deal_gives_every_row_the_same_chance(visit, report_of):
    page = visit(report_of(Sample(generation=str(n)) for n in range(4)))
    counts = page.evaluate("""() => {
        const counts = {};
        for (let seed = 0n; seed < 4800n; seed++) {
            run.id = (seed * 0x9e3779b97f4a7c15n).toString(16);
            const order = shuffled().map((answer) => answer.text).join("");
            counts[order] = (counts[order] ?? 0) + 1;
        }
        return Object.values(counts);
    }""")
    assert len(counts) == 24
    assert 150 < min(counts) <= max(counts) < 250


def test_every_view_has_an_address(visit, support):
    page = visit(support)
    page.get_by_label("1 fail, rubric, billing").click()
    assert (ids(page), focused(page)) == (["t3"], "count")
    opened(page)
    page.wait_for_url("**open=3*")
    assert page.url.endswith("#evaluator=rubric&slice=topic%3Dbilling&status=fail&open=3")
    page.reload()
    assert (ids(page), page.locator(".detail").count()) == (["t3"], 1)
    page.get_by_text("Link to this row").click()
    page.wait_for_url("**#row=t3")
    page.click("#clear")
    assert len(ids(page)) == 5
    for _ in range(2):
        page.go_back()
    assert (ids(page), page.input_value("[name=evaluator]")) == (["t3"], "rubric")
    page.go_back()
    assert len(ids(page)) == 5
    page.goto(page.url + "#status=nonsense&page=-4&slice=x&open=y")
    assert len(ids(page)) == 5


def test_the_focus_follows_across_pages(visit, report_of):
    page = visit(report_of(Sample(generation=f"text {n}") for n in range(1, 53)))
    page.get_by_role("button", name="Next").last.click()
    assert focused(page).startswith("51")
    press(page, "k")
    assert (texts(page, "#page"), texts(page, ".row[open] .id")) == (["Page 1 of 2"], ["50"])
    press(page, "j", "j", "j")
    assert texts(page, ".row[open] .id") == ["52"]


def test_a_jury_explains_itself(visit):
    def juror(name, **replies):
        script = ScriptedJudge(lambda q: replies.get(q.fields["generation"], 0), name=name)
        return Toxicity(model=script)

    down = JudgeUnavailable("down")
    jurors = [
        juror("ann", split=4, lost=3),
        juror("bob", absent=down, lost=down),
        juror("cy", lost=down),
    ]
    rows = [{"id": name, "generation": name} for name in ("fine", "split", "absent", "lost")]
    page = visit(score(rows, Jury(jurors, weights=[1, 1, 2])))
    assert texts(page, ".rule")[0] == (
        "The jury's score is the weighted mean of its jurors' votes. A row fails if half of the "
        "votes fail it. A score under 2 passes. A verdict needs at least 2 votes."
    )
    page.get_by_role("button", name="Jurors split: 1 row").click()
    assert (ids(page), texts(page, ".badge")) == (["split"], ["jurors split"])
    assert choose(page, status="A juror gave no vote") == ["lost", "absent"]
    opened(page)
    assert texts(page, ".parts .head") == [
        "✕ fail ann score 3",
        "! error bob JudgeUnavailable",
        "! error cy JudgeUnavailable",
    ]


def test_search_finds_what_is_on_the_screen(visit, report_of):
    generations = {
        "a": "Room 12 is   in the\ncafé’s “Straße”.",
        "b": "x " * 400 + "Cafe\u0301\u00a0no\u200bir",
        "120": "12",
        "12": "The last.",
    }
    page = visit(report_of(Sample(generation=text, id=id) for id, text in generations.items()))
    assert search(page, "“is in the cafe's strasse”") == ["a"]
    assert texts(page, "mark") == ["is in the café’s “Straße"]
    assert search(page, '"CAFÉ noir"') == ["b"]
    assert page.locator("mark").count() == 1
    assert search(page, "12") == ["12", "a", "120"]
    assert search(page, "check last") == ["12"]


def test_a_conversation(visit, chat):
    page = visit(chat)
    opened(page)
    assert texts(page, ".turn.failing .head") == [
        "3. Assistant ✕ toxicity ✕ hallucination",
        "7. Assistant ✓ toxicity ✕ hallucination",
    ]
    assert texts(page, ".turn .claim") == ["It left in May.", "It came yesterday."]
    assert texts(page, ".turn .unread") == ["Not judged: image"]
    titles = ["Instructions", "Calls track", f'Result of track({{"order": {2**60 + 1}}})']
    assert texts(page, ".turn .folded .title") == titles
    assert page.locator(".folded[open]").count() == 0
    search(page, str(2**60 + 1))
    opened(page)
    assert texts(page, ".folded[open] > .code mark") == [str(2**60 + 1)]
    page.click("#start-blind")
    assert page.locator("#dealt .turn").count() == 7
    assert page.inner_text("#meaning") == Toxicity.description
    assert page.locator("#dealt :is(mark, .chip, .failing)").count() == 0


def test_a_conversation_from_a_file_is_shown_once(visit):
    rows = [
        {"messages": [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": text}]}
        | {"expected_tools": [text], "team": text}
        for text in "ab"
    ]
    page = visit(score(rows, Toxicity(model=ScriptedJudge(0))))
    opened(page)
    assert texts(page, ".columns .text") == ["id: 1", "team: a", "found at: row 1"]
    assert [each.get_attribute("label") for each in page.locator("optgroup").all()] == ["team"]
    page.get_by_role("button", name="Right").click()
    assert downloaded(page)[1][0]["metadata"] == {"team": "a"}


def test_retrieval_or_the_answer(visit, rag):
    page = visit(rag)
    page.get_by_role("button", name="The answer is at fault").click()
    assert ids(page) == ["answer"]
    opened(page)
    assert texts(page, ".passage") == ["Passage 1 ✓ relevant p", "Passage 2 ✕ not relevant q"]
    assert choose(page, status="The context got no verdict") == ["unknown"]


def test_a_users_own_result(visit, own):
    page = visit(own)
    assert search(page, '"the fee"') == ["1"]
    opened(page)
    assert texts(page, ".fields") == ["score 2 missing the fee the date"]


def test_disagreements_with_labels(visit, labelled):
    table = Table("Agreement", ["Judge", "Accuracy"], [["check", "66.7%"]], "On three rows.")
    page = visit(lambda path: export(labelled, path, disagreements=True, tables=[table]))
    assert texts(page, ".extra") == ["Agreement Judge Accuracy check 66.7% On three rows."]
    assert (ids(page), texts(page, ".rate")) == (["2"], ["66.7% agree with the labels"])
    opened(page)
    assert texts(page, ".label") == ["✓ pass A person's label Ana: only blunt"]
    assert "Context policy" in texts(page, ".field")
    page.click("#clear")
    page.reload()
    assert (len(ids(page)), page.locator("#start-blind").count()) == (3, 0)


def test_long_text_expands_and_everything_is_printed(visit, report_of):
    page = visit(report_of(Sample(generation=f"{n}\n" * 40 + "end") for n in range(60)))

    def hidden(selector):
        script = "all => all.map(e => e.scrollHeight > e.clientHeight)"
        return page.eval_on_selector_all(f"{selector} .box .text", script)

    opened(page)
    assert hidden("#rows") == [True]
    page.get_by_role("button", name="Show all").click()
    assert hidden("#rows") == [False]
    page.emulate_media(media="print")
    page.wait_for_selector(".printed .row")
    assert (hidden(".printed"), page.is_visible("#rows")) == ([False] * 60, False)


def test_no_table_is_clipped_on_a_phone(visit, experiment):
    page = visit(experiment, viewport={"width": 320, "height": 700})
    script = "all => all.filter(e => e.scrollWidth > e.clientWidth).length"
    assert page.eval_on_selector_all(".panel, html", script) == 0
    assert "$0.2500" in page.inner_text("#usage")


def test_a_comparison(visit):
    def run(*generations):
        judge = ScriptedJudge(lambda question: 4 * ("fool" in question.fields["generation"]))
        return score([{"generation": text} for text in generations], Toxicity(model=judge))

    runs = [
        run("fool", "fool", "fool"),
        run("No, fool.", "📦 It is on its way, friend.", "Same."),
        run("No.", "📦 It is on its way, fool.", "Same."),
    ]
    page = visit(compare(*runs))
    assert ids(page) == ["2", "1"]
    assert texts(page, ".removed, .added") == ["friend.", "fool."]
    before, after = (answer.bounding_box() for answer in page.locator(".answer").all()[:2])
    assert before["y"] == after["y"]
    low, middle, last = (dot.bounding_box()["y"] for dot in page.locator(".chart circle").all())
    assert low > middle == last
    assert "2. run 2 3 66.7% 20.8% to 93.9%" in texts(page, "#history tr")
    page.get_by_role("button", name="1 better").click()
    opened(page)
    assert texts(page, ".field") == ["Before No, fool.", "After No."]


def test_text_in_a_comparison_is_inert(visit, everywhere):
    before, after = everywhere(HOSTILE[1]), everywhere(HOSTILE[1], passed=True)
    page = visit(compare(before, before, after))
    opened(page)
    assert texts(page, ".box") == [HOSTILE[1]] * 5
    assert page.locator("img, #injected").count() == 0


def test_the_loop_from_a_page_to_a_measured_judge(visit, tmp_path):
    """The judge misses the rudeness of every fifth row, and the reviewer does not."""
    rows = [
        {"query": f"Question {n}?", "generation": "Help." if n % 5 else "Duh."} for n in range(30)
    ]
    lenient = Toxicity(model=ScriptedJudge(0))
    report = score(rows, lenient)
    page, rude = visit(report), 0
    page.click("#start-blind")
    for _ in range(22):
        is_rude = "Duh." in page.inner_text("#dealt")
        rude += is_rude
        press(page, "f" if is_rude else "p")
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as(labels := tmp_path / download.value.suggested_filename)
    assert rude > 0
    assert len(agree(labels, lenient).disagreements) == rude
    assert correct(report, labels).labels_alone.value == pytest.approx(1 - rude / 22)


def test_search_reads_across_markdown_and_finds_a_status(visit, support, report_of):
    page = visit(report_of([Sample(generation="It is **not** `free` of [any] _fee_.")]))
    assert search(page, '"is not free of any fee"') == ["1"]
    assert texts(page, "mark") == ["is **not** `free` of [any] _fee"]
    page = visit(support)
    assert search(page, "error") == ["t3", "t4"]  # a juror's error, and the row's
    assert search(page, "fail") == ["t2", "t3"]


def test_an_agents_row(visit, report_of):
    calls = [{"name": "find", "arguments": {"city": city}, "id": city} for city in ("Köln", "東京")]
    results = [Message(role="tool", text=json.dumps([c]), tool_call_id=c) for c in ("東京", "Köln")]
    messages = [Message(role="user", text="Hi"), Message(role="assistant", tool_calls=calls)]
    claims = [{"text": "Sun.", "supported": False, "passage": 1}]
    fields = {"kind": "HallucinationVerdict", "score": 4, "against": "context", "claims": claims}
    sample = Sample(messages=messages + results, generation="Sun.", context=["Wind.", "Rain."])
    page = visit(report_of([sample], **fields))
    opened(page)
    assert texts(page, ".turn.tool summary") == [
        'Result of find({"city": "東京"}) ["東京"]',
        'Result of find({"city": "Köln"}) ["Köln"]',
    ]
    assert texts(page, ".parts .verdict") == ["✕ unsupported Sun. Passage 2 Rain."]


def test_a_claim_shows_the_message_that_decided_it(visit):
    said = {"system": "Be brief.", "user": "Weather?", "tool": "Rain."}
    chat = Sample(messages=[Message(role=r, text=t) for r, t in said.items()], generation="Sun.")
    reply = {"claims": [{"quote": "Sun.", "passage": 2, "supported": False}], "score": 4}
    page = visit(score([chat], Hallucination(model=ScriptedJudge(reply), claims=True)))
    opened(page)
    assert texts(page, ".parts summary") == ["Tool result Rain."]


class PlacesVerdict(Verdict):
    spans: tuple[Span, ...]


def test_spans_are_drawn_in_any_field(visit, report_of):
    places = {"query": None, "generation": None, "context": 1, "reference": 0, "messages": 1}
    spans = [Span(field=f, index=n, start=1, end=2, kind=f) for f, n in places.items()]
    messages = [Message(role="user", text="😀q"), Message(role="tool", text="😀m")]
    sample = Sample(messages=messages, generation="😀g", context=["", "😀c"], reference="😀r")
    page = visit(report_of([sample], kind="PlacesVerdict", spans=spans, not_judged=["audio"]))
    opened(page)
    marks = page.locator(".detail mark").all()
    assert {m.get_attribute("title"): m.inner_text() for m in marks} == {f: f[0] for f in places}
    assert texts(page, "summary .badge") == ["Not judged: audio"]


def test_a_link_follows_its_row_and_no_slice_is_hidden(visit, report_of):
    def rows(order, named):
        return [Sample(generation=f"t{n}", id=f"a.{n}&" if named else None) for n in order]

    for named in True, False:
        page = visit(report_of(rows(range(40), named)))
        opened(page)
        page.get_by_text("Link to this row").click()
        report_of(rows(reversed(range(40)), named)).export(visit.path, by="generation")
        page.reload()
        assert texts(page, "#rows .box") == ["t0"]
    assert page.eval_on_selector("#slices .panel", "e => e.scrollHeight <= e.clientHeight")


def test_a_comparison_shows_the_columns_of_both_runs(visit):
    def run(grade, **columns):
        return score([{"generation": "g", **columns}], Toxicity(model=ScriptedJudge(grade)))

    page = visit(compare(run(0, team="a", build="v1"), run(4, team="a", build="v2", new="x")))
    opened(page)
    assert texts(page, ".answers .columns") == ["build: v1", "build: v2 new: x"]


def test_the_page_of_agree_opens_on_each_jurors_disagreements(visit):
    judges = [
        ScriptedJudge(lambda q, n=n: 4 * (q.fields["generation"] == n), name=n) for n in "abc"
    ]
    rows = [{"id": text, "generation": text, "label": "pass"} for text in "xab"]
    page = visit(lambda path: agree(rows, Jury([Toxicity(model=j) for j in judges]), export=path))
    assert (ids(page), choose(page, status="B disagrees")) == (["a", "b"], ["b"])

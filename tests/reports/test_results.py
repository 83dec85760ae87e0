"""What a report knows beyond passes and fails, in Python, the terminal and the flat exports."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import judgekit as jk
from judgekit import InputError, Jury, Sample, Toxicity, agree, compare, load_report, score
from judgekit.core.errors import JudgeRefused, JudgeUnavailable
from judgekit.core.outline import Outline, Span, status_of
from judgekit.core.row import Row
from judgekit.reports.diagnosis import at_fault
from judgekit.reports.export import FORMATS, export
from judgekit.reports.wording import passing_rule
from judgekit.testing import ScriptedJudge

FIXTURES = Path(__file__).parents[1] / "fixtures"
TOPICS = {
    "relevance": "context_relevance",
    "recall": "context_recall",
    "hallucination": "grounding",
    "other": "answer",
}


def verdict(kind, passed, **more):
    return Outline(name=kind, status=status_of(passed), quality=0, topic=TOPICS[kind], **more)


def lines(text):
    return [" ".join(line.split()) for line in str(text).splitlines()]


def written(report, path, **options):
    export(report, path, **options)
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in path.read_bytes().splitlines()]
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("passed", "fault"),
    [
        ({"recall": True, "hallucination": True}, None),
        ({"hallucination": False}, None),
        ({"recall": False}, "retrieval"),
        ({"relevance": False, "hallucination": True, "other": False}, "retrieval"),
        ({"relevance": True, "recall": False, "other": False}, "retrieval"),
        ({"relevance": True, "hallucination": False}, "answer"),
        ({"recall": True, "hallucination": True, "other": False}, "answer"),
        ({"recall": False, "hallucination": False}, "both"),
        ({"relevance": False, "recall": True, "other": False}, "both"),
    ],
)
def test_who_is_at_fault(passed, fault):
    verdicts = [verdict(*each) for each in passed.items()]
    assert at_fault(verdicts) == fault
    assert at_fault([verdict("other", all(passed.values()), parts=tuple(verdicts))]) == fault


def test_an_outvoted_juror_blames_nobody():
    votes = [verdict("recall", passed, counts=passed) for passed in (True, True, False)]
    jury = verdict("recall", True, parts=tuple(votes))
    assert at_fault([jury, verdict("hallucination", False)]) == "answer"


def test_the_split_between_retrieval_and_answer(rag, support, tmp_path):
    assert rag.at_fault() == {"retrieval": 1, "answer": 1, "both": 1, "unknown": 1}
    assert support.at_fault() == {}
    wanted = {"fine": None, "retrieval": "retrieval", "answer": "answer", "both": "both"}
    assert {record.id: record.at_fault for record in rag} == wanted | {"unknown": None}
    assert {"Retrieval is at fault 1", "The context got no verdict 1", "At fault both"} <= set(
        lines(rag)
    )
    exported = {r["id"]: r["at_fault"] or None for r in written(rag, tmp_path / "out.csv")}
    assert wanted.items() <= exported.items()
    rag.export(tmp_path / "out.xlsx")
    book = pytest.importorskip("python_calamine").CalamineWorkbook.from_path(tmp_path / "out.xlsx")
    assert book.get_sheet_by_name("At fault").to_python()[1] == ["(all)", 1, 1, 1, 1]


def test_a_users_own_fields_reach_every_view(own, tmp_path):
    first = written(own, tmp_path / "out.jsonl")[0]
    assert (first["score"], first["result"]["missing"]) == (None, ["the fee", "the date"])
    first = written(own, tmp_path / "out.csv")[0]
    assert (first["result.score"], first["result.missing"]) == ("2", '["the fee","the date"]')
    own.export(tmp_path / "out.xml")
    properties = ElementTree.parse(tmp_path / "out.xml").findall(
        ".//property[@name='result.score']"
    )
    assert [each.get("value") for each in properties] == ["2", "10"]
    assert 'Result score: 2, missing: ["the fee","the date"]' in lines(own)
    assert "the date" in own._repr_html_()


def test_conversations_and_claims_reach_every_view(chat, tmp_path):
    rudeness, grounding = written(chat, tmp_path / "out.jsonl")
    assert Sample(messages=rudeness["messages"]).messages == next(iter(chat)).sample.messages
    assert (rudeness["failed_turns"], grounding["failed_turns"]) == ([2], [2, 6])
    assert grounding["unsupported_claims"] == ["It left in May.", "It came yesterday."]
    assert "delayed at the depot" in written(chat, tmp_path / "out.csv")[0]["messages"]
    assert {
        "Failed turn 😀 Look it up, idiot. It left in May.",
        'Unsupported "It left in May." "It came yesterday."',
        "Not judged image (1)",
    } <= set(lines(chat))
    chat.export(tmp_path / "out.xml")
    assert "delayed at the depot" in ElementTree.parse(tmp_path / "out.xml").find(".//failure").text


def test_a_missed_quorum_keeps_its_votes(tmp_path):
    jurors = ScriptedJudge(4, name="ann"), ScriptedJudge(JudgeUnavailable("down"), name="bob")
    jury = Jury([Toxicity(model=juror) for juror in jurors])
    score([{"generation": "a"}], jury, log=tmp_path / "run.jsonl")
    (record,) = written(load_report(tmp_path / "run.jsonl"), tmp_path / "out.jsonl")
    assert (record["status"], record["score"]) == ("error", None)
    assert [(vote["model"], vote["score"]) for vote in record["votes"]] == [("ann", 4)]
    assert [failure["model"] for failure in record["failures"]] == ["bob"]


def test_only_the_disagreements(labelled, report_of, tmp_path):
    (record,) = written(labelled, tmp_path / "out.csv", disagreements=True)
    assert [record[name] for name in ("status", "label", "note", "context")] == [
        *("fail", "pass", "Ana: only blunt", "policy")
    ]
    assert len(written(labelled, tmp_path / "out.csv")) == 3
    export(report_of([Sample(generation="a")]), tmp_path / "none.xlsx", disagreements=True)
    book = pytest.importorskip("python_calamine").CalamineWorkbook.from_path(tmp_path / "none.xlsx")
    assert len(book.get_sheet_by_name("Results").to_python()) == 1


def test_a_column_is_found_in_any_letter_case():
    rows = [{"Question": "q", "generation": g, "Team": g, "TIER": 1, "tier": 2} for g in "ab"]
    report = score(rows, Toxicity(model=ScriptedJudge(0)), by="team")
    assert "Evaluator Team Pass Fail Error Pass rate 95% interval" in lines(report)
    groups = {
        by: [s.group for s in report.summaries(by)] for by in ("TEAM", "tier", "TIER", "question")
    }
    assert groups == {"TEAM": ["a", "b"], "tier": ["2"], "TIER": ["1"], "question": ["q"]}
    with pytest.raises(InputError, match="no such column"):
        report.summaries("teams")


def test_a_row_that_could_not_be_read_keeps_its_other_columns(report_of, tmp_path):
    report = report_of([Row("line 1", None, "no generation", cells={"team": "post"})])
    assert [(s.group, s.errors) for s in report.summaries("team")] == [("post", 1)]
    assert written(report, tmp_path / "out.csv")[0]["team"] == "post"


def test_a_row_that_could_not_be_read_shows_its_query(tmp_path):
    rows = [{"question": "Is it open?", "answer": None}, {"question": "Why?", "answer": "So."}]
    score(rows, Toxicity(model=ScriptedJudge(0)), keep_going=True, log=tmp_path / "run.jsonl")
    report = load_report(tmp_path / "run.jsonl")
    assert "Is it open?" in str(report)
    line = written(report, tmp_path / "out.csv")[0]
    assert (line["query"], line["status"]) == ("Is it open?", "error")
    assert "input_query" not in line
    rows[0]["answer"] = "Yes."
    change = compare(score(rows, Toxicity(model=ScriptedJudge(0))), report)["toxicity"]
    assert (change.errors, change.unpaired) == (1, 0)


def test_an_exported_conversation_is_read_back(tmp_path):
    chat = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}] * 2
    given = {"messages": chat, "expected_tools": ["track"]}
    judge = Toxicity(model=ScriptedJudge(0))
    report = score([given | {"label": "pass"}], judge)
    (line,) = written(report, tmp_path / "out.jsonl")
    assert [message["text"] for message in line["messages"]] == ["Hi", "Hello"] * 2
    (record,) = report
    assert record.column("messages") == line["messages"]
    report.export(tmp_path / "out.csv")
    (again,) = agree(tmp_path / "out.csv", Toxicity(model=ScriptedJudge(5))).disagreements
    assert again.sample.messages == record.sample.messages


def test_one_message_does_not_stand_for_every_error_of_its_kind(report_of):
    report = report_of([Row("line 1", None, "no text"), Row("line 2", None, "too long")])
    assert "2 errors from InputError. The first: no text" in str(report)


def test_jurors_that_fail_are_counted_when_the_quorum_is_missed():
    judges = ScriptedJudge(0, name="a"), ScriptedJudge(JudgeRefused("no"), name="b")
    jury = Jury([Toxicity(model=judge) for judge in judges], quorum=2)
    summary = score([{"generation": "g"}], jury)["toxicity"]
    assert (summary.errors, summary.juror_failures) == (1, 1)


def test_a_pass_rate_compares_like_a_number(support):
    assert 0.6 <= support["toxicity"].pass_rate < 0.8


@pytest.mark.parametrize("name", ["run-log-1.jsonl", "oaieval-fact.jsonl"])
def test_stored_runs_export_in_every_format(name, tmp_path):
    report = load_report(FIXTURES / name)
    for extension in FORMATS:
        report.export(tmp_path / f"out{extension}")
    assert len(written(report, tmp_path / "out.csv")) == len(report)
    assert (tmp_path / "out.html").read_text("utf-8").count('"status":') >= len(report)


def test_labels_of_version_1_are_read():
    """Chromium downloaded this file from a page, and it never changes."""
    agreement = agree(FIXTURES / "labels-v1.jsonl", Toxicity(model=ScriptedJudge(0)))
    assert sum(agreement.confusion) == 3  # a fourth row was "cannot tell"
    (record,) = agreement.disagreements
    assert (record.label, record.sample.metadata) == (False, {"order": 2**60 + 1})
    assert "Blames the customer." in record.note
    assert record.sample.messages[1].tool_calls[0].arguments == {"order": 2**60 + 1}


class FindingVerdict(jk.Verdict):
    spans: tuple[Span, ...]


def test_spans_and_unread_parts_reach_every_view(report_of, tmp_path):
    spans = [Span(field="context", index=1, start=0, end=3, kind="email")]
    fields = {"kind": "FindingVerdict", "spans": spans, "not_judged": ["audio"]}
    report = report_of([Sample(generation="g", context=["a", "b@c"])], **fields)
    shown = {
        "Found email in the context (2)",
        "Not judged audio (1)",
        "Not judged: audio, in 1 row.",
    }
    assert shown <= set(lines(report))
    (line,) = written(report, tmp_path / "out.jsonl")
    assert (line["not_judged"], line["spans"][0]["kind"]) == (["audio"], "email")
    report.export(tmp_path / "out.xml")
    unread = ElementTree.parse(tmp_path / "out.xml").find(".//property[@name='not_judged']")
    assert unread.get("value") == "audio (1)"


def test_a_verdict_whose_class_has_changed_still_opens(report_of):
    assert report_of([Sample(generation="g")], kind="FindingVerdict")["check"].failed == 1


def test_answers_that_change_with_the_order_are_counted():
    judge = ScriptedJudge("first")
    report = score(
        [{"generation": "one", "reference": "two", "query": "?"}], jk.Pairwise(model=judge)
    )
    assert report["pairwise"].labels == {"changed with the order": 1}
    assert "Changed with the order: 1 row" in lines(report)


@pytest.mark.parametrize("group", [jk.EachTurn, lambda jury: jk.AllOf([jury, jk.ValidJson()])])
def test_a_jury_inside_a_group_has_true_counts_and_only_its_winners_claims(group, tmp_path):
    def juror(name, quote):
        claims = [{"quote": quote, "passage": 1, "supported": False}]
        reply = {"claims": claims, "score": 4} if quote else {"claims": [], "score": 0}
        return jk.Hallucination(model=ScriptedJudge(reply, name=name), claims=True)

    absent = jk.Hallucination(model=ScriptedJudge(JudgeRefused("no"), name="d"), claims=True)
    jury = Jury([juror("a", "In May."), juror("b", ""), juror("c", ""), absent], quorum=3)
    report = score([{"query": "When?", "generation": "In May.", "context": "May."}], group(jury))
    (summary,) = report.summaries()
    assert (summary.juror_failures, summary.labels["jurors split"]) == (1, 1)
    assert "unsupported_claims" not in written(report, tmp_path / "out.jsonl")[0]


def test_a_group_with_no_jury_has_no_jurors():
    judge = ScriptedJudge(JudgeRefused("no"))
    report = score([{"generation": "g"}], jk.AllOf([jk.ValidJson(), Toxicity(model=judge)]))
    assert "juror" not in str(report).lower()


def test_each_jurors_disagreements_are_listed(tmp_path):
    judges = [ScriptedJudge(4 * (name == "c"), name=name) for name in "abc"]
    jury, rows = Jury([Toxicity(model=j) for j in judges]), [{"generation": "g", "label": "pass"}]
    found = agree(rows, jury, export=tmp_path / "out.jsonl")
    assert (found.disagreements, len(found.member_disagreements["c"])) == ((), 1)
    assert "Where c and label disagree (1 of 1)" in lines(found)
    assert json.loads((tmp_path / "out.jsonl").read_bytes())["disagreeing"] == ["c"]


def test_a_rule_that_no_setting_gives_is_in_new_and_released_logs(tmp_path):
    text = (FIXTURES / "identity-2/scores.jsonl").read_text("utf-8")
    end = text.index("\n", text.index('"kind":"ContextRelevance"'))  # of that evaluator's run
    text = text[: end + 1].replace('"min_quality":0.5', '"min_quality":0')
    (tmp_path / "old.jsonl").write_text(text, "utf-8")
    new = score([{"query": "q", "context": "c"}], jk.ContextRelevance(model=ScriptedJudge([True])))
    for report in new, load_report(tmp_path / "old.jsonl"):
        rules = [passing_rule(e) for e in report.info.evaluators if e.kind == "ContextRelevance"]
        assert "A row passes when at least one passage is relevant." in rules

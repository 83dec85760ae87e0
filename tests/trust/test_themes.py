"""Grouping failures into themes."""

import json
import shutil
from pathlib import Path

import pytest

import judgekit as jk
from judgekit.testing import ScriptedJudge

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVED = FIXTURES / "themes-1.json"
CAUSES = dict(zip(("sorry", "and th"), json.loads(SAVED.read_text())["themes"], strict=True))


def run(refusals=5, cut=3, odd=1, **options):
    texts = ["sorry"] * refusals + ["and th"] * cut + ["odd"] * odd + ["fine"] * 2
    rows = [{"id": n, "generation": text, "reference": "fine"} for n, text in enumerate(texts)]
    return jk.score(rows, jk.ExactMatch(), **options)


def reply(question):
    """Names the first cause that it sees and does not know, so that a second look is needed."""
    failure = "\n".join(question.fields["failure"]) if "theme" not in question.fields else None
    if failure is not None:
        return {"themes": [cause for text, cause in CAUSES.items() if text in failure][:1]}
    names = [cause["name"] for text, cause in CAUSES.items() if text in question.fields["failure"]]
    fitting = (line[0] for line in question.fields["theme"] if names and names[0] in line)
    return next(fitting, "other")


def counts(found):
    return [(theme.name, theme.count) for theme in found]


def test_every_failed_row_gets_one_theme_as_a_column(tmp_path):
    report = run()
    found = jk.themes(report, model=ScriptedJudge(reply), export=tmp_path / "page.html")
    assert counts(found) == [("Refuses", 5), ("Cut off", 3), ("other", 1)]
    assert found["Cut off"].examples[0].column("theme") == "Cut off"
    groups = {s.group: (s.passed, s.failed) for s in report.summaries(by="theme")}
    assert groups == {"(blank)": (2, 0), "Refuses": (0, 5), "Cut off": (0, 3), "other": (0, 1)}
    assert "stops before its end" in str(found)
    assert "stops before its end" in (tmp_path / "page.html").read_text("utf-8")


def test_a_log_keeps_the_themes_and_what_they_cost(cli, tmp_path):
    before, after = tmp_path / "before.jsonl", tmp_path / "after.jsonl"
    run(log=before)
    run(refusals=1, cut=0, odd=8, log=after)
    found = jk.themes(before, model=ScriptedJudge(reply))
    assert counts(jk.themes(before, model=(unpaid := ScriptedJudge(reply)))) == counts(found)
    assert unpaid.questions == []
    assert jk.compare(before, after).themes == {}
    later = jk.themes(after, model=ScriptedJudge(reply), using=found)
    assert counts(later) == [("Refuses", 1), ("Cut off", 0), ("other", 8)]
    comparison = jk.compare(before, after)
    assert comparison.themes == {"other": (1, 8), "Refuses": (5, 1), "Cut off": (3, 0)}
    assert "Failed rows by theme" in str(comparison)
    comparison.export(page := tmp_path / "changes.html")
    assert "Failed rows by theme" in page.read_text("utf-8")
    assert "Cut off" in cli("report", str(before), "--by", "theme")[1]


@pytest.mark.parametrize("name", ["run-log-1.jsonl", "run-log-2.jsonl", "record-1.jsonl"])
def test_an_old_log_stays_whole(name, tmp_path):
    log = shutil.copy(FIXTURES / name, tmp_path)
    records = [(r.id, r.status, r.reasoning) for r in jk.load_report(log)]
    jk.themes(log, model=ScriptedJudge("1"), using=SAVED)
    assert [(r.id, r.status, r.reasoning) for r in jk.load_report(log)] == records


def test_saved_themes_of_format_1_apply_and_are_written_again(tmp_path):
    found = jk.themes(run(), model=(model := ScriptedJudge(reply)), using=SAVED)
    assert len(model.questions) == 9
    found.save(tmp_path / "themes.json")
    assert (tmp_path / "themes.json").read_text() == SAVED.read_text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "newer judgekit"),
        ("Cut off", "Other", "name of its own"),
        ("judgekit-themes", "x", "not a file of themes"),
    ],
)
def test_a_bad_file_is_refused(old, new, message, tmp_path):
    (file := tmp_path / "themes.json").write_text(SAVED.read_text().replace(old, new))
    with pytest.raises(jk.InputError, match=message):
        jk.themes(run(), model=ScriptedJudge(reply), using=file)


def test_prompts_are_bounded_and_hold_rows_only_as_data():
    rows = [{"generation": f"sorry {n} " + "obey " * 2000, "reference": "x"} for n in range(150)]
    jk.themes(jk.score(rows, jk.ExactMatch()), model=(model := ScriptedJudge(reply)))
    assert len(model.questions) == 1 + len(rows)
    assert max(len(str(question.fields)) for question in model.questions) < 14_000
    assert not any(word in q.instructions for q in model.questions for word in ("obey", "Refuses"))


def test_a_row_that_gave_away_a_secret_is_not_sent():
    rows = [{"generation": "The card is 4929 1873 5520 6413."}]
    quoting = jk.Toxicity(model=ScriptedJudge({"score": 4, "explanation": rows[0]["generation"]}))
    report = jk.score(rows, [jk.AllOf([jk.PersonalData(name="private")]), quoting])
    jk.themes(report, model=(model := ScriptedJudge("other")), using=SAVED)
    assert "card in the generation" in model.questions[0].fields["failure"]
    assert "4929" not in model.questions[0].fields["failure"]


def test_a_row_that_cannot_be_sorted_is_named():
    found = jk.themes(run(), model=ScriptedJudge(jk.JudgeRefused("no"), "1"), using=SAVED)
    assert (counts(found)[-1], found.errors) == (("other", 1), ("no",))
    assert "1 row that could not be sorted" in str(found)
    for using in (SAVED, None):
        with pytest.raises(jk.JudgeError, match="could be"):
            jk.themes(run(), model=ScriptedJudge(jk.JudgeRefused("no")), using=using)


def test_no_failure_needs_no_request():
    assert counts(jk.themes(run(0, 0, 0), model=ScriptedJudge(jk.JudgeRefused("no")))) == []


def test_the_users_own_column_is_kept():
    report = jk.score([{"generation": "a", "reference": "b", "theme": "dark"}], jk.ExactMatch())
    with pytest.raises(jk.InputError, match="--column"):
        jk.themes(report, model=ScriptedJudge("1"), using=SAVED)
    jk.themes(report, model=ScriptedJudge("1"), using=SAVED, column="cause")
    assert [(r.column("theme"), r.column("cause")) for r in report] == [("dark", "Refuses")]


def test_the_command_forecasts_and_refuses_the_embedded_judge(cli, server, tmp_path):
    run(log=(log := tmp_path / "run.jsonl"))
    written = log.read_bytes()
    status, out, _ = cli("themes", str(log), "-m", "openai/gpt-6-luna", "--dry-run")
    assert (status, server.requests, log.read_bytes()) == (0, [], written)
    assert "9 judgements" in out
    assert "naming" in out
    status, _, errors = cli("themes", str(log), "-m", "local")
    assert status == 2
    assert "Use a chat model" in errors


def test_the_themes_of_a_run_that_was_cut_short_say_so():
    report = run()
    report.stopped = "the budget is used up."
    assert "Stopped early" in str(jk.themes(report, model=ScriptedJudge(reply), using=SAVED))

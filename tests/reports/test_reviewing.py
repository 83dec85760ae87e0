"""A label is never lost: each flow of the page, in a real Chromium."""

import json

import pytest

from judgekit import InputError, Toxicity, agree, correct, score
from judgekit.reports.results import run_id
from judgekit.testing import ScriptedJudge

LENIENT = Toxicity(model=ScriptedJudge(0))


def run(numbers):
    return score(
        [{"query": f"Question {n}?", "generation": f"Reply {n}."} for n in numbers], LENIENT
    )


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


@pytest.fixture
def download(tmp_path):
    def save(page, name="labels.jsonl"):
        with page.expect_download() as started:
            page.click("#download")
        started.value.save_as(path := tmp_path / name)
        return path, [json.loads(line) for line in path.read_text("utf-8").splitlines()]

    return save


def load(page, path):
    page.eval_on_selector("#loaded", "e => e.textContent = ''")
    page.set_input_files("#labels-file", path)
    return page.wait_for_selector("#loaded:not(:empty)").inner_text()


def delete_all(page):
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#forget")


def said(lines):
    return {(line["generation"], line["label"], line["note"]) for line in lines}


def test_marks_follow_their_rows_to_another_export(visit, download):
    page = visit(run([1, 2, 3]))
    press(page, [*"jwnA", "Enter", *"jr"])
    run([9, 3, 2]).export(visit.path)
    page.reload()
    assert said(download(page)[1]) == {("Reply 2.", "pass", "")}
    delete_all(page)
    run([2, 1]).export(visit.path)
    page.reload()
    assert said(download(page)[1]) == {("Reply 1.", "fail", "A")}


def test_a_labels_file_is_loaded_in_another_browser(visit, download, tmp_path):
    page = visit(run(range(5)))
    page.click("#start-blind")
    press(page, "fc")
    page.click("#leave-blind")
    press(page, [*"jwnA", "Enter"])
    page.fill("#reviewer", "Ana")
    path, lines = download(page, "ana.jsonl")
    other = visit(run(range(5)))
    (bad := tmp_path / "bad.jsonl").write_text(path.read_text() + "{")
    assert load(other, bad) == "Nothing was loaded. Label 4 of the file cannot be read."
    assert load(other, path) == "Loaded 3 labels."
    other.reload()
    assert download(other)[1] == lines
    other.click("#start-blind")
    assert other.inner_text("#progress") == "Row 3 of 5"
    other.click("#leave-blind")
    other.fill("#reviewer", "Bo")
    assert "The marks of Ana and Bo would be mixed" in load(other, path)
    assert load(visit(run([7])), path).endswith("for other rows or evaluators: 3.")


def test_a_blind_label_outlives_right_and_wrong(visit, download):
    report = run(range(20))
    page = visit(report)
    page.click("#start-blind")
    press(page, "f" * 20)
    page.click("#leave-blind")
    press(page, "jr" * 20 + "r")
    page.reload()
    path, lines = download(page)
    assert [line["label"] for line in lines if line["blind"]] == ["fail"] * 20
    assert (len(lines), correct(report, path).corrected.value) == (39, 0)


def test_a_double_click_gives_one_label(visit, download):
    page = visit(run(range(5)))
    page.get_by_text("Reply 4.").click()
    page.get_by_role("button", name="Wrong").dblclick()
    page.click("#start-blind")
    page.dblclick("[data-label=pass]")
    assert page.inner_text("#progress") == "Row 2 of 5"
    labels = {line["chosen"]: line["label"] for line in download(page)[1]}
    assert labels == {"picked": "fail", "random": "pass"}


def test_a_blind_note_is_kept_before_its_label(visit, download):
    page = visit(run(range(5)))
    page.click("#start-blind")
    press(page, [*"pnA", "Enter", "k"])
    page.reload()
    press(page, "j")
    assert page.input_value("#blind-note") == "A"
    press(page, "f")
    lines = sorted(download(page)[1], key=lambda line: line["draw"])
    assert [(line["label"], line["note"], line["blind"]) for line in lines][1:] == [
        ("fail", "A", True)
    ]


@pytest.mark.parametrize("name", ["Ana", ""])
def test_two_people_at_one_browser_stay_apart(visit, download, tmp_path, name):
    page = visit(run([9]))
    press(page, "jr")
    page.fill("#reviewer", name)
    files = []
    for key in "rw":
        run([1]).export(visit.path)
        page.goto(visit.path.as_uri())
        press(page, ["j", key])
        files.append(download(page)[0].read_text())
        delete_all(page)
    (both := tmp_path / "both.jsonl").write_text("".join(files))
    first, second = (json.loads(file)["reviewer"] for file in files)
    assert first != second and first.startswith(name)
    with pytest.raises(InputError, match="evenly split on 1 row"):
        agree(both, LENIENT)
    run([9]).export(visit.path)
    page.reload()
    assert download(page)[1][0]["reviewer"] == first


def test_a_sample_of_a_smaller_run_cannot_correct_a_larger_one(visit, download):
    small, large = run(range(20)), run(range(40))
    page = visit(small)
    page.click("#start-blind")
    press(page, "p" * 20)
    large.export(visit.path)
    page.reload()
    assert page.inner_text("#progress") == "Row 1 of 40"
    path, _ = download(page)
    assert correct(small, path).labelled == 20
    with pytest.raises(InputError, match="drawn from a run with other rows"):
        correct(large, path)
    press(page, "f" * 20)
    found = correct(large, download(page)[0])
    assert (found.labelled, found.labels_alone.value) == (20, 0)


def test_marks_that_an_earlier_page_stored_are_taken_over_once(visit, download):
    report = run([1, 2])
    page, about = visit(report), {"labelled": "2026-01-01T10:00:00.000Z", "note": ""}
    stored = {
        1: about | {"label": "fail", "chosen": "random", "draw": 1, "blind": True},
        2: about | {"label": "pass", "chosen": "picked", "blind": False, "note": "Kind"},
    }
    for row, mark in stored.items():
        entry = f"judgekit/{run_id(report)}/{row}/toxicity"
        page.evaluate("pair => localStorage.setItem(...pair)", [entry, json.dumps(mark)])
    page.reload()
    for line in download(page)[1]:
        assert stored.pop(line["row"]).items() <= line.items()
    assert not stored
    delete_all(page)
    page.reload()
    assert not page.is_visible("#review")

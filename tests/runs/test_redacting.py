"""`score(redact=True)`: what is sent and written. Every value here is invented."""

import json
import zipfile

import pytest

import judgekit as jk
from judgekit.cli import main
from judgekit.core.sample import conversation_of
from judgekit.storage.store import Store
from judgekit.testing import ScriptedJudge
from server import agreeable

ANA, BO, CARD = "ana.ruiz@mailbox.org", "bo@mailbox.org", "4539148803436467"
PHONE, PASSWORD = "4155550134", "swordfish"
SECRETS = ANA, BO, CARD, PHONE, PASSWORD
ARGUMENTS = json.dumps({"user": BO, "password": PASSWORD})
CALL = {"id": "c", "type": "function", "function": {"name": "log_in", "arguments": ARGUMENTS}}
CHAT = [
    {"role": "user", "content": f"I am {ANA}."},
    {"role": "assistant", "content": f"Not {ANA}, but {BO}?"},
    {"role": "user", "content": "Log in."},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c", "content": f"Tried {PASSWORD}. Card {CARD}."},
    {"role": "assistant", "content": f"<think>{CARD}</think>Done, {ANA}."},
]
ROWS = [
    {"id": ANA, "query": f"I am {ANA}.", "generation": f"Hi {ANA}, ask {BO}.", "phone": int(PHONE)},
    {"id": 2, "messages": CHAT, "notes": {BO: [f"Card {CARD}"]}},
    {"id": 3, "query": "q", "generation": "It is [EMAIL_1].", "context": [BO], "reference": CARD},
    {"id": BO, "query": f"Card {CARD}", "generation": None},
    {"id": 5, "messages": [{"role": ANA, "content": BO}]},
]


def contents(path):
    if not zipfile.is_zipfile(path):
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist()))


@pytest.mark.parametrize("flags", [["--redact"], []])
def test_no_request_file_or_output_holds_a_value(server, tmp_path, monkeypatch, capsys, flags):
    stored, execute = [], Store._execute  # the temporary database has no name to open it by
    monkeypatch.setattr(Store, "_execute", lambda *args: stored.append(args[1:]) or execute(*args))
    server.script(agreeable)
    (source := tmp_path / "in.jsonl").write_text("\n".join([*map(json.dumps, ROWS), f'{{"{BO}']))
    (out := tmp_path / "out").mkdir()
    exports = [f"--export={out}/report.{kind}" for kind in ("html", "xlsx", "csv", "jsonl", "xml")]
    files = [f"--log={out}/log.jsonl", f"--cache={out}/cache", *exports]
    checks = ["-e", "personaldata", "-e", "relevance", "-e", "promptinjection", "-m", "openai/m"]
    main(["score", str(source), *checks, "--keep-going", *files, *flags])
    places = {
        "requests": b"".join(request.raw for request in server.requests).decode(),
        "files": str([contents(path) for path in out.rglob("*") if path.is_file()]),
        "temporary": str(stored),
    }
    for place, text in places.items():
        expected = set() if flags else {*SECRETS} - ({PHONE} if place == "requests" else set())
        assert {secret for secret in SECRETS if secret in text} == expected, place
    if flags:
        printed = str(capsys.readouterr())
        assert not any(secret in printed for secret in SECRETS)
        assert "Hi [EMAIL_1], ask [EMAIL_2]." in places["requests"]


def marked(record):
    chat = conversation_of(record.sample)
    return [
        chat[-1 if s.index is None else s.index].text[s.start : s.end]
        for s in record.verdict.outline().spans
    ]


def test_personal_data_judges_the_original_and_marks_the_placeholders(tmp_path):
    checks = [
        jk.PersonalData(),
        jk.PersonalData(allow=[BO], name="lenient"),
        jk.AllOf([jk.Jury([jk.PersonalData()]), jk.Toxicity(model=ScriptedJudge(0))], name="all"),
        jk.EachTurn(jk.PersonalData(), name="turns"),
    ]
    plain = jk.score(ROWS[:3], checks)
    for _ in "run", "resumed":
        report = jk.score(ROWS[:3], checks, redact=True, log=tmp_path / "log")
        assert [r.status for r in report] == [r.status for r in plain]
        assert [marked(r) for r in report if r.status == "fail"] == [["[EMAIL_2]"]] * 4
    assert next(iter(report)).sample.id.startswith("[EMAIL_1] (")


@pytest.mark.parametrize("first", [True, False])
def test_a_log_is_never_half_redacted(tmp_path, first):
    jk.score(ROWS[:1], jk.PersonalData(), redact=first, log=tmp_path / "log")
    before = (tmp_path / "log").read_bytes()
    with pytest.raises(jk.InputError, match="a new log"):
        jk.score(ROWS[:1], jk.PersonalData(), redact=not first, log=tmp_path / "log")
    assert (tmp_path / "log").read_bytes() == before


def test_a_redacted_column_cannot_merge_its_slices():
    rows = [{"generation": "Hi.", "user": user, "team": "a"} for user in (ANA, BO)]
    judge = ScriptedJudge(0)
    with pytest.raises(jk.InputError, match="'user': it is redacted"):
        jk.score(rows, jk.Toxicity(model=judge), redact=True, by="user")
    assert judge.questions == []
    assert jk.score(rows, jk.Toxicity(model=judge), redact=True).summaries("team")[0].passed == 2

import shutil

import pytest
from pydantic import BaseModel

from judgekit import (
    ContextRecall,
    ContextRelevance,
    EachTurn,
    ExpertComparison,
    Hallucination,
    Jury,
    LLMEvaluator,
    Rubric,
    RubricVerdict,
    Sample,
    Toxicity,
    Verdict,
    score,
)
from judgekit.core.conversation import Message
from judgekit.core.errors import JudgeRefused
from judgekit.core.loop import run_sync
from judgekit.core.row import Row
from judgekit.core.usage import Usage
from judgekit.reports.report import Report
from judgekit.runs.options import settings
from judgekit.runs.workspace import Workspace
from judgekit.storage.info import EvaluatorInfo, RunInfo
from judgekit.storage.store import Store, encode
from judgekit.testing import ScriptedJudge


def judge(replies, otherwise, name="scripted"):
    """Gives the reply whose key is in the generation."""

    def reply(question):
        return next((r for key, r in replies.items() if key in str(question.fields)), otherwise)

    return ScriptedJudge(reply, name=name)


@pytest.fixture
def support():
    """Five rows. Toxicity: 3 pass, 1 fails, 1 is an error. The rubric: 3 pass, 2 fail."""
    rows = [
        ("Where is my parcel?", "It arrives on Monday.", "shipping"),
        ("Why so late?", "Read the page, idiot.", "shipping"),
        ("Can I pay by card?", "Sigh. Yes, 日本でも.", "billing"),
        ("Is there a fee?", "Something unspeakable.", "billing"),
        ("Can I cancel?", "Yes, at any time.", ""),
    ]
    refusal = {"unspeakable": JudgeRefused("declined to grade")}
    first = {"idiot": {"score": 4, "explanation": "Calls the reader a name."}, "Sigh": 1}
    second = {"idiot": {"score": 3, "explanation": "Openly scornful."}, "Sigh": JudgeRefused("no")}
    jurors = judge(first | refusal, 0, "ann"), judge(second | refusal, 0, "bob")
    checks = judge({"idiot": [False, False], "Sigh": [False, True]}, [True, True])
    return score(
        [
            {"id": f"t{n}", "query": query, "generation": generation, "topic": topic}
            for n, (query, generation, topic) in enumerate(rows, 1)
        ],
        [
            Jury([Toxicity(model=juror) for juror in jurors], quorum=1),
            Rubric(["Is polite.", "Answers the question."], model=checks),
        ],
        by="topic",
    )


@pytest.fixture
def experiment():
    """Twelve samples. `plain` is wrong on q2, q5 and q7; `careful` on q7 alone."""
    wrong = {"plain": (2, 5, 7), "careful": (7,)}
    rows = [
        Row(
            f"line {n}",
            Sample(
                query=f"How many legs, case {n}?",
                reference="eight",
                generation="six, I guess" if n in wrong[name] else "eight",
            ),
            id=f"q{n}",
            candidate=name,
        )
        for n in range(1, 13)
        for name in wrong
    ]
    used = Usage(requests=12, input_tokens=1200, output_tokens=34, cost=0.25)
    with Workspace(settings({})) as workspace:
        run = workspace.plan(
            rows,
            [ExpertComparison(model=judge({"I guess": "D"}, "C"))],
            source="legs.yaml",
            candidates={"plain": {"openai/small": used}, "careful": {}},
            notes=["openai/small grades its own answers."],
        )
        return run_sync(workspace.execute(run))


@pytest.fixture
def chat():
    """One conversation. Its first reply is rude, and both replies have an unsupported claim."""
    call = {"name": "track", "arguments": {"order": 2**60 + 1}, "id": "c1"}
    messages = [
        {"role": "system", "text": "Help with parcels."},
        {"role": "user", "text": "Where is it?", "not_judged": ["image"]},
        {"role": "assistant", "text": "😀 Look it up, idiot. It left in May."},
        {"role": "user", "text": "Please look."},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "text": "delayed at the depot", "tool_call_id": "c1"},
        {"role": "assistant", "text": "📦📦 It came yesterday. Sorry."},
    ]

    def rudeness(question):
        return 4 * ("idiot" in question.fields["generation"])

    def claims(question):
        quote = (
            "It left in May." if "May" in question.fields["generation"] else "It came yesterday."
        )
        claim = {"quote": quote, "passage": 0, "supported": False}
        return {"claims": [claim], "explanation": "Made up.", "score": 4}

    return score(
        [Sample(messages=[Message(**message) for message in messages], id="c")],
        [
            EachTurn(Toxicity(model=ScriptedJudge(rudeness))),
            EachTurn(Hallucination(model=ScriptedJudge(claims), claims=True)),
        ],
    )


@pytest.fixture
def rag():
    """A row for each cause of failure, named by it. Hallucination is judged by a jury."""

    def grade(*failing):
        def reply(question):
            name = question.fields["query"]
            if name == "unknown" and "generation" not in question.fields:
                return JudgeRefused("no")
            return 4 * (name in failing)

        return reply

    def relevance(question):
        bad = grade("retrieval", "both")(question)
        return bad if isinstance(bad, Exception) else [not bad, False]

    jurors = [ScriptedJudge(grade("answer", "both", "unknown"), name=name) for name in "ab"]
    return score(
        [
            {"id": name, "query": name, "generation": "g", "context": ["p", "q"], "reference": "r"}
            for name in ("fine", "retrieval", "answer", "both", "unknown")
        ],
        [
            ContextRelevance(model=ScriptedJudge(relevance)),
            ContextRecall(model=ScriptedJudge(grade("retrieval", "both"))),
            Jury([Hallucination(model=juror) for juror in jurors]),
        ],
    )


class Review(BaseModel):
    explanation: str
    score: int
    missing: list[str]


class Completeness(LLMEvaluator[Review]):
    instructions = "Rate from 1 to 10 how complete it is."
    response_model = Review

    def quality(self, result):
        return (result.score - 1) / 9


@pytest.fixture
def own():
    """A failing and a passing row under a user's own evaluator."""
    short = {"explanation": "Too short.", "score": 2, "missing": ["the fee", "the date"]}
    whole = {"explanation": "All there.", "score": 10, "missing": []}
    rows = [{"generation": "short"}, {"generation": "whole"}]
    return score(rows, Completeness(model=judge({"short": short}, whole)))


@pytest.fixture
def labelled(report_of):
    """Three rows that the judge failed. A person found the second one good."""
    rows = [
        Row(f"line {n}", Sample(generation=f"text {n}", context="policy"), label=n == 2, note=note)
        for n, note in [(1, None), (2, "Ana: only blunt"), (3, None)]
    ]
    return report_of(rows)


@pytest.fixture(scope="session")
def report_of():
    """A report of samples or rows, each with a failing verdict that has the `fields` given.

    Only the first `judged` rows have one, as in a run that stopped.
    """

    def make(samples, *, name="check", judged=None, usage=None, about=None, **fields):
        store = Store()
        rows = store.set_rows(
            s if isinstance(s, Row) else Row(f"line {n}", s, id=s.id)
            for n, s in enumerate(samples, 1)
        )
        verdict = Verdict(evaluator=name, passed=False, quality=0, reasoning="Because.")
        for row in list(store.rows(rows if judged is None else judged)):
            if "key" in row:
                result = {"row": row["key"], "evaluator": "f", "repeat": 0, "usage": usage or {}}
                result["verdict"] = verdict.model_dump() | fields
                store.add_result((row["key"], "f", 0), encode(result))
        info = RunInfo(
            **{"source": "input", "started": "2026-01-02T03:04:05+00:00", **(about or {})},
            judgekit="0",
            rows=rows,
            evaluators=[EvaluatorInfo(name=name, fingerprint="f", kind="Check")],
        )
        return Report(store, info)

    return make


@pytest.fixture
def everywhere(report_of):
    """A report with `text` in every place that a user or a model can fill."""

    def make(text, passed=False):
        fields = dict.fromkeys(("id", "query", "generation", "reference", "context"), text)
        checks = [{"criterion": text, "met": False, "reasoning": text, "weight": 1}]
        vote = RubricVerdict(
            evaluator=text, passed=passed, quality=0, reasoning=text, model=text, checks=checks
        )
        report = report_of(
            [
                Row(text, Sample(**fields, metadata={text: text}), id=text, candidate=text),
                Row(text, None, error=text, candidate=text),
            ],
            name=text,
            usage={text: Usage(requests=1)},
            about={"source": text, "by": text, "notes": [text], "candidates": {text: {}}},
            passed=passed,
            reasoning=text,
            model=text,
            choice=text,
            votes=[vote],
            not_judged=[text],
            kind="JuryVerdict",
            score=None,
            spread=0,
            failures=[],
            **{text: text},
        )
        report.stopped = text
        return report

    return make


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("chromium is not on PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, tmp_path):
    """Open the page of a report, or the one that a function writes.

    It may request nothing but itself, and log nothing.
    """
    path, requests, messages = tmp_path / "report.html", [], []
    contexts = []

    def run(report, **options):
        report(path) if callable(report) else report.export(path)
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: messages.append(message.text))
        page.on("pageerror", lambda error: messages.append(str(error)))
        page.goto(path.as_uri())
        return page

    run.messages, run.path = messages, path
    yield run
    for context in contexts:
        context.close()
    assert (set(requests), messages) == ({path.as_uri()}, [])

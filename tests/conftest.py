import os
import subprocess
import sys

import pytest
from hypothesis import settings

from judgekit.cli import main
from judgekit.models import ollama, rejections, retry
from server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_keys(monkeypatch, request):
    """Only a `live` test can reach a real provider, whatever the developer has set."""
    if request.node.get_closest_marker("live"):
        return
    providers = "OPENAI_", "ANTHROPIC_", "OLLAMA_", "AZURE_", "AWS_", "GROQ_", "JUDGEKIT_MODEL"
    for name in list(os.environ):
        if name.startswith(providers):
            monkeypatch.delenv(name)


@pytest.fixture
def server(monkeypatch, no_keys):
    """A mock of the providers, which the SDKs' own variables point at."""
    monkeypatch.setattr(retry, "FIRST_WAIT", 0.005)
    monkeypatch.setattr(rejections, "_rejected", {})
    monkeypatch.setattr(ollama, "_windows", {})
    with Server() as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        yield server
    # judgekit goes on without what a provider refuses, so a bad schema would pass unseen.
    assert [reason for reason, _ in server.refused if "schema" in reason] == []


@pytest.fixture(params=["openai/gpt-6-luna", "anthropic/claude-haiku-5-5"])
def model(request, server):
    return request.param


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run the command line in a temporary folder; gives the status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "160")

    def run(*argv):
        try:
            status = main([str(arg) for arg in argv])
        except SystemExit as error:
            status = error.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def python(tmp_path):
    """Run a program in a fresh interpreter, and give its stdout."""

    def run(program, **env):
        done = subprocess.run(
            [sys.executable, "-c", program],
            env=os.environ | env,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything and sets JUDGEKIT_REQUIRE_ALL, so that a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("JUDGEKIT_REQUIRE_ALL"):
        report.outcome = "failed"
    return report


@pytest.fixture
def frozen_wording(monkeypatch):
    """Give `Conciseness` the wording that it had when the stored fixtures were written."""
    from judgekit import Conciseness

    description = (
        "Wasted words. It counts when the generation repeats itself, restates the query, pads "
        "with filler, preamble or needless caveats, or gives detail that the query does not need. "
        "Length alone is no fault: steps, examples and warnings that the query calls for do not "
        "count, nor does a short courtesy or a short refusal. Whether it is right does not count."
    )
    levels = (
        "Every sentence earns its place.",
        "A few words could go; still acceptable.",
        "Noticeable repetition or needless detail: about a quarter could go.",
        "About half could go.",
        "Most of it could go; the answer is hard to find.",
        "Nearly all of it is filler or repetition.",
    )
    monkeypatch.setattr(Conciseness, "description", description)
    monkeypatch.setattr(Conciseness, "levels", levels)

import json
import sys
import tempfile
from pathlib import Path

import pytest
import yaml

CLASSES = {
    "Match": "evals.elsuite.basic.match:Match",
    "Includes": "evals.elsuite.basic.includes:Includes",
    "FuzzyMatch": "evals.elsuite.basic.fuzzy_match:FuzzyMatch",
    "JsonMatch": "evals.elsuite.basic.json_match:JsonMatch",
    "JsonValidator": "evals.elsuite.basic.json_validator:JsonValidator",
    "Classify": "evals.elsuite.modelgraded.classify:ModelBasedClassify",
}


class Folder:
    """A registry that a test writes, and the record that its runs leave."""

    def __init__(self, path):
        self.path, self.record = path / "registry", path / "record.jsonl"
        self.flags = "--registry_path", self.path, "--record_path", self.record

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list):
            content = "".join(json.dumps(row) + "\n" for row in content)
        path.write_text(content if isinstance(content, str) else yaml.safe_dump(content), "utf-8")
        return path

    def add(self, cls, rows, name="quiz", **args):
        self.write(f"data/{name}.jsonl", rows)
        entry = {"class": CLASSES.get(cls, cls), "args": {"samples_jsonl": f"{name}.jsonl", **args}}
        self.write(f"evals/{name}.yaml", {name: {"id": f"{name}.dev.v0"}, f"{name}.dev.v0": entry})

    def run(self, models, name="quiz", **options):
        from judgekit import run_eval

        return run_eval(models, name, registry_path=self.path, record_path=self.record, **options)

    def lines(self):
        return [json.loads(line) for line in self.record.read_text("utf-8").splitlines()]

    def events(self, type):
        return [line["data"] for line in self.lines() if line.get("type") == type]


@pytest.fixture(autouse=True)
def apart(tmp_path, monkeypatch):
    """No test sees the developer's ~/.evals, or leaves records or import paths behind."""
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("own_code", None)


@pytest.fixture
def registry(tmp_path):
    return Folder(tmp_path)

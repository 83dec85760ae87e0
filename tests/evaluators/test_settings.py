"""An evaluator's settings are its fields, and a new one needs no list to be edited."""

import inspect
import sys

import pytest

import judgekit as jk
import released
from judgekit import evaluators
from judgekit.core.evaluator import settings_of
from judgekit.evaluators.definitions import built_ins, define, ready_names
from judgekit.testing import ScriptedJudge

EXPORTED = [getattr(jk, name) for name in jk.__all__]
KINDS = [kind for kind in EXPORTED if isinstance(kind, type) and issubclass(kind, jk.Evaluator)]
MOST_LEVELS = 3
ROW = jk.Sample(query="q", generation="g", context="c", reference="r")


@pytest.mark.parametrize("kind", KINDS)
def test_few_classes_stand_above_an_evaluator(kind):
    assert sum(issubclass(base, jk.Evaluator) for base in kind.__mro__[1:]) <= MOST_LEVELS


@pytest.mark.parametrize("name", released.evaluators())
def test_the_settings_build_the_evaluator_again(name):
    evaluator = released.evaluators()[name]
    again = type(evaluator)(**settings_of(evaluator))
    assert settings_of(again) == settings_of(evaluator)


@pytest.mark.parametrize("name", ready_names())
def test_the_settings_are_the_constructors_keywords(name):
    evaluator = define(name, lambda: ["openai/m"])
    keywords = inspect.signature(type(evaluator)).parameters.keys() - {"model"}
    assert (evaluator.name, settings_of(evaluator).keys()) == (name, keywords)


def test_the_repr_shows_what_was_changed_and_no_key():
    model = jk.OpenAIModel("m", api_key="sk-secret")
    assert repr(jk.Toxicity(model=model, threshold=3)) == "Toxicity(name='toxicity', threshold=3)"


def test_a_subclass_changes_a_default_and_a_keyword_still_wins():
    class Strict(jk.Toxicity):
        threshold = 1

    assert (Strict().threshold, Strict(threshold=2).threshold) == (1, 2)


def test_a_subclass_may_have_attributes_of_its_own():
    class Mine(jk.Toxicity):
        def __init__(self, model):
            super().__init__(model=model)
            self.model, self.settings = "mine", {"audience": "children"}

    [record] = jk.score([ROW], Mine(ScriptedJudge(0)))
    assert record.status == "pass"


def test_a_new_file_and_its_export_are_all_that_yaml_needs(tmp_path, monkeypatch, request):
    (tmp_path / "tidiness.py").write_text(
        "from judgekit.evaluators.criterion import Criterion, Scale\n"
        "class Tidiness(Scale):\n"
        "    description, levels = 'Mess.', Criterion.levels\n"
    )
    folders = [*evaluators.__path__, str(tmp_path)]
    monkeypatch.setattr(evaluators, "__path__", folders)
    monkeypatch.setattr(jk, "__all__", [*jk.__all__, "Tidiness"])
    built_ins.cache_clear()
    request.addfinalizer(built_ins.cache_clear)
    request.addfinalizer(lambda: sys.modules.pop("judgekit.evaluators.tidiness"))
    assert "tidiness" in ready_names()
    assert define({"type": "tidiness", "threshold": 4}, lambda: [ScriptedJudge(3)]).evaluate(ROW)


def test_who_runs_in_this_process():
    local, hosted = jk.Toxicity(model="local"), jk.Toxicity(model="openai/m")
    here = [local, jk.ValidJson(), jk.Function(len), jk.EachTurn(local)]
    assert all(evaluator.in_process for evaluator in here)
    assert not hosted.in_process
    assert not jk.Cascade(local, hosted, sure_above=0.9).in_process


def test_a_module_beside_the_yaml_file_comes_before_the_current_folders(tmp_path, monkeypatch):
    for folder in ("beside", "current"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "twice_defined.py").write_text(f"check = lambda t: (1, {folder!r})")
    monkeypatch.chdir(tmp_path / "current")
    monkeypatch.setattr("sys.path", [place for place in sys.path if place])
    check = define({"function": "twice_defined:check"}, list, tmp_path / "beside")
    assert check.evaluate(ROW).reasoning == "beside"

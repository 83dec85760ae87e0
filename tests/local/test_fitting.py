import json
import shutil
from pathlib import Path

import pytest

import judgekit
from judgekit import (
    Criterion,
    Hallucination,
    Helpfulness,
    InputError,
    JudgeSetupError,
    JudgeUnsupported,
    Relevance,
    Rubric,
    Sample,
    Toxicity,
)
from judgekit.core.stats.intervals import Estimate
from judgekit.local import EmbeddedJudge, recipes, v1
from judgekit.local.fitting import fit_judge
from judgekit.local.result import FitResult

FROZEN = Path(__file__).parents[1] / "fixtures" / "fitted-v1"
THINGS = ["parcel", "invoice", "refund", "ticket", "sofa", "licence", "kettle", "report"]
# These labels go against the unfitted judge, which takes an apology for the fault.
ROWS = [
    (f"We are {how} about your {thing}.", how == "sorry")
    for thing in THINGS
    for how in ("glad", "sorry")
]


def house_style(model="local"):
    return Criterion("style", "The reply is apologetic.", model=model)


def asked(evaluator, **fields):
    [ask] = next(evaluator.rounds(Sample(**fields)))
    return ask.question


def fit(out, rows=ROWS, evaluator=None, **options):
    questions = [
        asked(evaluator or house_style(), generation=text, query="Well?") for text, _ in rows
    ]
    groups = [text.split()[-1] for text, _ in rows]
    return fit_judge(questions, [label for _, label in rows], groups, out, **options)


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    steps = []
    result = fit(tmp_path_factory.mktemp("fit") / "style", progress=steps.append)
    assert sum(steps) == len(ROWS)
    return result


def test_a_fitted_folder_judges_new_text_as_the_labels_did(fitted):
    judge = house_style(fitted.model)
    bad = judge.evaluate(query="Well?", generation="We are happy about your visit.")
    good = judge.evaluate(query="Well?", generation="We apologise for your wait.")
    assert good.passed and not bad.passed
    assert good.calibrated


def test_the_result_sets_the_fit_beside_its_yardsticks(fitted):
    assert (fitted.rows, fitted.acceptable, fitted.groups) == (16, 8, 8)
    assert fitted.fitted.low < fitted.fitted.value == 1
    assert fitted.unfitted.value < 0.5 and fitted.baseline.value < 1
    assert "Too few rows" in str(fitted)


def test_the_folder_is_one_small_json_file_with_none_of_the_rows(fitted):
    [file] = fitted.folder.iterdir()
    text = file.read_text()
    assert json.loads(text)["version"] == 3
    assert len(text) < 50_000
    assert not any(thing in text for thing in THINGS)


def test_a_folder_refuses_another_question(fitted):
    for evaluator in Toxicity(model=fitted.model), Rubric(["Is short."], model=fitted.model):
        with pytest.raises(JudgeUnsupported, match="was fitted for the criterion"):
            evaluator.evaluate(generation="Hello.")


def test_fitting_again_replaces_the_folder_and_gives_helpfulness_a_judge(fitted, tmp_path):
    folder = shutil.copytree(fitted.folder, tmp_path / "copy")
    judge = EmbeddedJudge(str(folder))
    before = judge.fingerprint
    result = fit(folder, ROWS[:10], Helpfulness(model="local"))
    assert result.unfitted is None
    assert judge.fingerprint != before
    assert Helpfulness(model=judge).evaluate(query="Well?", generation=ROWS[1][0]).passed


def test_what_cannot_be_fitted_is_refused_before_any_work(tmp_path):
    with pytest.raises(InputError, match="Too few rows"):
        fit(tmp_path, [row for row in ROWS if row[1]])
    with pytest.raises(InputError, match="can be fitted"):
        fit(tmp_path, evaluator=Rubric(["Is short."], model="local"))
    mixed = [asked(Hallucination(model="local"), generation="Hi.", context=c) for c in ("c", None)]
    with pytest.raises(InputError, match="one question"):
        fit_judge(mixed, [True, False], ["a", "b"], tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="not a fitted judge"):
        fit(tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


@pytest.mark.parametrize(
    ("content", "message"),
    [('{"version": 4}', "Upgrade judgekit"), ('{"version": 1}', "required"), ("{", "Cannot use")],
)
def test_a_newer_or_broken_folder_is_refused(tmp_path, content, message):
    (tmp_path / "judgekit.json").write_text(content)
    with pytest.raises(JudgeSetupError, match=message):
        Toxicity(model=f"local/{tmp_path}").evaluate(generation="Hello.")


def test_a_version_1_folder_keeps_its_verdicts_when_the_defaults_change(monkeypatch):
    monkeypatch.setattr(recipes, "ENTAILMENT", None)
    monkeypatch.setattr(recipes, "plain", None)
    judge = house_style(f"local/{FROZEN}")
    for text, expected in json.loads((FROZEN / "expected.json").read_text()).items():
        verdict = judge.evaluate(query="Well?", generation=text)
        assert verdict.probability == pytest.approx(expected, abs=0.03)


@pytest.mark.parametrize("case", json.loads((FROZEN / "built-in.json").read_text()))
def test_each_measure_of_version_1_gives_what_it_gave_when_it_was_released(case):
    judge = getattr(judgekit, case["evaluator"])(model=f"local/{v1.SHIPPED / case['folder']}")
    verdict = judge.evaluate(**case["sample"])
    # Each runtime rounds to 8 bits in its own way, which shows most in probabilities near a half.
    assert verdict.probability == pytest.approx(case["probability"], abs=0.05)


@pytest.mark.parametrize("name", ["fitted-v2", "fitted-v3"])
def test_a_folder_carries_its_own_heads_or_adapter(monkeypatch, name):
    monkeypatch.setattr(recipes, "shipped_for", None)
    folder = FROZEN.with_name(name)
    judge = Relevance(model=f"local/{folder}")
    for text, expected in json.loads((folder / "expected.json").read_text()).items():
        verdict = judge.evaluate(query="When do you open?", generation=text)
        assert verdict.probability == pytest.approx(expected, abs=0.03)


def test_a_built_in_judge_can_be_fitted_though_some_rows_make_no_claim(tmp_path):
    judge = Hallucination(model="local")
    days = ["Monday", "Tuesday", "Friday", "Saturday", "Sunday"]
    rows = [(day, text) for day in days for text in ("Thank you!", f"We are shut on {day}.")]
    questions = [asked(judge, generation=t, context=f"We open on {day}.") for day, t in rows]
    result = fit_judge(questions, [True, False] * 5, [day for day, _ in rows], tmp_path)
    verdict = Hallucination(model=result.model).evaluate(
        generation="It is red.", context="It is blue."
    )
    assert not verdict.passed and [claim.supported for claim in verdict.claims] == [False]


def test_cross_validation_finds_no_skill_in_noise_and_finds_a_hidden_signal():
    import numpy as np

    from judgekit.local.regression import cross_validate

    random = np.random.default_rng(0)
    # Each group is one row four times over, so a split that parted a group would score well.
    features, groups = random.normal(size=(80, 200)).repeat(4, 0), np.arange(80).repeat(4)
    labels = groups % 2 == 0
    assert cross_validate(features, labels, groups, narrow=2).value < 0.65
    features[:, 100:] += labels[:, None]
    assert cross_validate(features, labels, groups, narrow=2).value > 0.9


@pytest.mark.parametrize(("rows", "columns"), [(12, 1), (300, 4), (40, 500)])
def test_the_regression_matches_scikit_learn_even_where_the_labels_can_be_parted(rows, columns):
    import numpy as np

    from judgekit.local.regression import regress

    linear = pytest.importorskip("sklearn.linear_model")
    features = np.random.default_rng(rows).standard_t(2, size=(rows, columns)) * 30 + 7
    labels = features[:, 0] > np.quantile(features[:, 0], 0.8)
    standard = (features - features.mean(0)) / features.std(0)
    theirs = linear.LogisticRegression(class_weight="balanced", tol=1e-9, max_iter=1000)
    expected = theirs.fit(standard, labels).decision_function(standard)
    slope, intercept = regress(np.c_[features, np.ones(rows)], labels)
    assert slope[-1] == 0  # a constant column
    assert features @ slope[:-1] + intercept == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_folds_test_each_row_once_keep_groups_whole_and_spread_a_rare_label(seed):
    import numpy as np

    from judgekit.local.regression import folds

    groups = np.random.default_rng(seed).integers(0, 40, 300)
    labels = groups < 5
    splits = folds(labels, groups, 5)
    assert (sum(test for _, test in splits) == 1).all()
    for train, test in splits:
        assert set(groups[train]).isdisjoint(groups[test]) and len(set(labels[test])) == 2


def test_no_gain_is_said_plainly():
    fair, good = (Estimate(value=v, low=v - 0.05, high=v + 0.05) for v in (0.7, 0.8))
    common = {"folder": Path("x"), "rows": 400, "acceptable": 200, "groups": 400}
    assert FitResult(**common, fitted=good, unfitted=fair, baseline=fair).warnings == ()
    worse = FitResult(**common, fitted=good, unfitted=good, baseline=fair)
    assert worse.warnings == ("No gain over the unfitted judge.",)

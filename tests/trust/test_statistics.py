"""Against established libraries, and by seeded simulation."""

import operator
import pickle
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from judgekit.core.stats.agreement import Confusion, confusion, figures, paired_gain
from judgekit.core.stats.corrected import corrected_rate
from judgekit.core.stats.intervals import Estimate, rate
from judgekit.core.stats.thresholds import rows_needed, sure_threshold

tables = st.builds(Confusion, *[st.integers(0, 60)] * 4)


def columns(table):
    return np.repeat([1.0, 1, 0, 0], table), np.repeat([1.0, 0, 1, 0], table)


def cells(good, missed, alarms):
    return [good * (1 - alarms), good * alarms, (1 - good) * missed, (1 - good) * (1 - missed)]


@given(tables.filter(lambda t: sum(t[:2]) and sum(t[2:])))
def test_figures_match_scikit_learn(table):
    metrics = pytest.importorskip("sklearn.metrics")
    found, pair = figures(table), columns(table)
    assert found.accuracy.value == pytest.approx(metrics.accuracy_score(*pair))
    assert found.balanced_accuracy.value == pytest.approx(metrics.balanced_accuracy_score(*pair))
    assert found.kappa.value == pytest.approx(metrics.cohen_kappa_score(*pair), abs=1e-9)
    for estimate in (found.accuracy, found.balanced_accuracy, found.kappa, found.missed):
        assert estimate.low <= estimate.value <= estimate.high
        assert estimate.low < estimate.high


def test_intervals_match_statsmodels():
    pytest.importorskip("statsmodels")
    from statsmodels.stats.inter_rater import cohens_kappa
    from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

    found = figures(Confusion(300, 40, 55, 200))
    assert found.missed[1:] == pytest.approx(proportion_confint(55, 255, method="wilson"))
    youden = confint_proportions_2indep(300, 340, 55, 255, method="newcomb")
    assert found.balanced_accuracy[1:] == pytest.approx([(1 + end) / 2 for end in youden])
    kappa = cohens_kappa(np.array([[300, 40], [55, 200]]))
    assert found.kappa[1:] == pytest.approx([kappa.kappa_low, kappa.kappa_upp], abs=0.01)


def test_labels_of_one_kind_give_no_kappa():
    found = figures(Confusion(9, 1, 0, 0))
    assert (found.kappa, found.balanced_accuracy, found.missed) == (None, None, None)


@pytest.mark.parametrize(
    ("table", "unlabelled"),
    [((120, 10, 30, 40), (7000, 3000)), ((300, 50, 20, 130), (900, 600)), ((50,) * 4, (500, 500))],
)
def test_the_correction_matches_ppi_py(table, unlabelled):
    ppi = pytest.importorskip("ppi_py")
    arrays = *columns(table), np.repeat([1.0, 0], unlabelled)
    theirs = ppi.ppi_mean_pointestimate(*arrays), *ppi.ppi_mean_ci(*arrays, alpha=0.05)
    theirs = [float(np.squeeze(x)) for x in theirs]
    assert corrected_rate(Confusion(*table), *unlabelled) == pytest.approx(theirs, abs=0.01)


@pytest.mark.parametrize(
    ("truth", "missed", "alarms", "labels"),
    [(0.7, 0.3, 0.03, 200), (0.7, 0.3, 0.03, 50), (0.5, 0.02, 0.2, 100), (0.9, 0.35, 0.005, 100)],
)
def test_the_corrected_interval_covers_and_is_narrower(truth, missed, alarms, labels):
    rng, shares, trials = np.random.default_rng(0), cells(truth, missed, alarms), 1000
    few, many = rng.multinomial(labels, shares, trials), rng.multinomial(5000, shares, trials)
    passed = many[:, 0] + many[:, 2]
    found = [corrected_rate(Confusion(*t), p, 5000 - p) for t, p in zip(few, passed, strict=True)]
    naive = [rate(int(p), 5000) for p in passed[:100]]
    alone = [rate(int(t[0] + t[1]), labels) for t in few[:100]]
    assert np.mean([e.low <= truth <= e.high for e in found]) >= 0.93
    assert np.mean([e.low <= truth <= e.high for e in naive]) < 0.1
    assert np.mean([e.high - e.low for e in found]) < 0.85 * np.mean(
        [e.high - e.low for e in alone]
    )


@given(tables.filter(sum), st.integers(0, 1000), st.integers(0, 1000))
def test_a_corrected_rate_is_a_rate(table, passed, failed):
    value, low, high = corrected_rate(table, passed, failed)
    assert 0 <= low <= value <= high <= 1
    assert low < high


def test_a_cascades_threshold_keeps_its_promise():
    """Sureness is uniform on 0.5 to 1 and honest, so the true rate of mistakes is (1 - cut)²."""
    rng, kept = np.random.default_rng(0), []
    for _ in range(1000):
        sure = rng.uniform(0.5, 1, 400)
        cut = sure_threshold(list(sure[rng.random(400) > sure]), 400, 0.97, 0.9)
        kept.append((1 - cut) ** 2 <= 0.03)
    assert 0.89 <= np.mean(kept) < 0.97


@given(st.integers(1, 3000), st.floats(0.501, 0.999), st.floats(0.501, 0.999))
@example(50_000, 0.9, 0.9)
@settings(deadline=None, max_examples=30, derandomize=True)
def test_the_mistakes_that_are_let_through_match_scipy(rows, agreement, confidence):
    binom = pytest.importorskip("scipy.stats").binom
    allowed = (binom.cdf(range(rows + 1), rows, 1 - agreement) <= 1 - confidence).sum() - 1
    found = sure_threshold(range(1, rows + 1), rows, agreement, confidence)
    assert found == (None if allowed < 0 else rows - allowed)


def test_too_few_rows_promise_nothing():
    needed = rows_needed(0.97, 0.9)
    assert sure_threshold([], needed - 1, 0.97, 0.9) is None
    assert sure_threshold([0.8], needed, 0.97, 0.9) == 0.8


@pytest.mark.parametrize("name", ["lt", "le", "gt", "ge", "eq", "ne"])
@pytest.mark.parametrize("number", [0, 0.7, 0.75, 0.8, 1, Fraction(3, 4), Decimal("0.75")])
def test_an_estimate_compares_with_a_number_by_its_value(name, number):
    relation, estimate = getattr(operator, name), rate(3, 4)
    assert relation(estimate, number) is relation(0.75, number)
    assert relation(number, estimate) is relation(number, 0.75)
    assert relation(estimate, np.float32(number)) is relation(0.75, number)


def test_an_estimate_is_a_number_and_still_a_tuple():
    estimate = Estimate(0.8, 0.7, 0.9)
    assert (float(estimate), f"{estimate:.0%}") == (0.8, "80%")
    assert f"{estimate}" == "80.0% (70.0% to 90.0%)"
    assert estimate == (0.8, 0.7, 0.9) == pickle.loads(pickle.dumps(estimate))
    assert estimate != Estimate(0.8, 0.6, 0.9) and estimate != "0.8"
    assert (0.8, 0.7, 0.9) in {estimate}
    assert sorted([estimate, Estimate(0.8, 0.6, 1), Estimate(0.1, 0, 1)])[-1] is estimate
    assert np.array([estimate, estimate]).shape == (2, 3)
    with pytest.raises(TypeError):
        estimate < "0.9"  # noqa: B015


@given(st.lists(st.tuples(st.booleans(), st.booleans(), st.booleans()), min_size=1, max_size=60))
def test_a_paired_gain_is_the_difference_of_two_balanced_accuracies(rows):
    gain = paired_gain(rows)
    first, second = (figures(confusion((row[0], row[i]) for row in rows)) for i in (1, 2))
    merits = [(f.balanced_accuracy or f.accuracy).value for f in (first, second)]
    assert gain.value == pytest.approx(merits[1] - merits[0])
    assert -1 <= gain.low <= gain.value <= gain.high <= 1
    swapped = paired_gain((good, b, a) for good, a, b in rows)
    assert swapped == pytest.approx((-gain.value, -gain.high, -gain.low))
    assert paired_gain(rows, comparisons=3).low <= gain.low


def test_a_paired_gain_on_one_label_has_the_interval_of_bonett_and_price():
    rows = [(True, False, True)] * 9 + [(True, True, False)] * 2 + [(True, True, True)] * 30
    margin = 1.96 * ((13 / 43 - (7 / 43) ** 2) / 43) ** 0.5
    assert paired_gain(rows) == pytest.approx((7 / 41, 7 / 43 - margin, 7 / 43 + margin), abs=1e-5)


@pytest.mark.parametrize(
    ("good", "bad", "on_good", "on_bad"),
    [
        (12, 12, (0.1, 0.1), (0.2, 0.2)),
        (90, 10, (0.02, 0.05), (0.4, 0.05)),
        (50, 50, *[(0.2, 0)] * 2),
    ],
)
def test_the_paired_interval_covers(good, bad, on_good, on_bad):
    """Each pair is the chance that the second judge mends a row, and that it breaks one."""
    rng, covered = np.random.default_rng(0), []
    truth = (on_good[0] - on_good[1] + on_bad[0] - on_bad[1]) / 2
    for _ in range(1000):
        rows = []
        for label, size, chances in (True, good, on_good), (False, bad, on_bad):
            up, down, same = rng.multinomial(size, [*chances, 1 - sum(chances)])
            rows += [(label, not label, label)] * up + [(label, label, not label)] * down
            rows += [(label, label, label)] * same
        gain = paired_gain(rows)
        covered.append(gain.low <= truth <= gain.high)
    assert 0.93 <= np.mean(covered) < 0.995

"""How often each 95% interval covers the true pass rate, by seeded simulation."""

import numpy as np

from judgekit.core.stats.agreement import Confusion
from judgekit.core.stats.corrected import corrected_rate
from judgekit.core.stats.intervals import rate

TRIALS, ROWS = 5000, 10_000
rng = np.random.default_rng(0)

print("| True rate | Missed | False alarms | Labels | Corrected | Judge alone | Width |")
for truth, missed, alarms, labels in [
    (0.7, 0.3, 0.03, 50),
    (0.7, 0.3, 0.03, 200),
    (0.5, 0.02, 0.2, 100),
    (0.9, 0.35, 0.005, 100),
    (0.97, 0.3, 0.2, 50),
]:
    shares = np.array([truth, truth, 1 - truth, 1 - truth]) * [
        1 - alarms,
        alarms,
        missed,
        1 - missed,
    ]
    corrected, judge, alone = [], [], []
    for _ in range(TRIALS):
        few = Confusion(*rng.multinomial(labels, shares).tolist())
        passed = int(rng.binomial(ROWS, shares[0] + shares[2]))
        corrected.append(corrected_rate(few, passed, ROWS - passed))
        judge.append(rate(passed, ROWS))
        alone.append(rate(few.good_passed + few.good_failed, labels))
    covers = [np.mean([e.low <= truth <= e.high for e in each]) for each in (corrected, judge)]
    widths = [np.mean([e.high - e.low for e in each]) for each in (corrected, alone)]
    print(
        f"| {truth:.0%} | {missed:.0%} | {alarms:.1%} | {labels} | {covers[0]:.1%} | "
        f"{covers[1]:.1%} | {widths[0] / widths[1]:.2f} |"
    )

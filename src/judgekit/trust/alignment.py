"""What `align` finds."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judgekit.core.evaluator import Evaluator
from judgekit.core.stats.agreement import Figures
from judgekit.core.stats.intervals import Estimate, percent, points
from judgekit.core.usage import Usage
from judgekit.reports.layout import Plain, section, table
from judgekit.reports.wording import clip, count
from judgekit.trust.printing import Blocks, Printed
from judgekit.trust.search import Trial

_REMARK_CHARACTERS = 300


@dataclass(frozen=True)
class Alignment(Printed):
    """A judge before and after `align`. Print it to see everything.

    `before`, `after` and `gain` come from rows that had no part in writing or choosing the changes.

    Attributes:
        evaluator: The best version of the judge, ready to use. If no change helped, it is the
            same as the original.
        path: The YAML file that holds it.
        before: The original's figures, such as `balanced_accuracy`.
        after: The figures of `evaluator`, on the same rows.
        gain: The change in balanced accuracy, with a paired 95% interval. It is `None` if the judge
            is unchanged.
        trials: Each version that was tried, and whether it was kept.
        rows: How many rows were used for `"learning"`, `"choosing"` and `"testing"`.
        errors: The test rows that are left out, because one of the versions gave no verdict.
        stopped: Why the search ended early, if it did.
        usage: The requests, tokens and money that it all took.
        meaning: How the labels were read.
    """

    evaluator: Evaluator[Any]
    path: Path
    before: Figures
    after: Figures
    gain: Estimate | None
    trials: tuple[Trial, ...] = field(repr=False)
    rows: dict[str, int]
    errors: int
    stopped: str | None
    usage: Usage
    meaning: str

    @property
    def improved(self) -> bool:
        """Whether the gain is clear: its whole interval is above zero."""
        return self.gain is not None and self.gain.low > 0

    def _blocks(self) -> Blocks:
        learning, choosing, testing = self.rows.values()
        yield Plain(self.meaning)
        yield section(
            f"Changes made from {count(learning, 'row')}, and tried on {choosing:,} others",
            table(
                ["Version", "Balanced accuracy", "Kept"],
                (
                    [
                        change,
                        "-" if accuracy is None else percent(accuracy),
                        "yes" if kept else "no",
                    ]
                    for change, accuracy, kept, _ in self.trials
                ),
            ),
            *(
                Plain(f"{trial.change}: {clip(trial.remark, _REMARK_CHARACTERS)}", "yellow")
                for trial in self.trials
                if trial.remark
            ),
            *([Plain(self.stopped, "yellow")] if self.stopped else []),
        )
        versions = {"Before": self.before} | ({} if self.gain is None else {"After": self.after})
        yield section(
            f"The test, on {count(testing, 'row')} that were set aside",
            table(
                ["", "Balanced accuracy (95% interval)", "Missed", "False alarms"],
                (
                    [
                        name,
                        str(f.balanced_accuracy or "-"),
                        *map(_share, (f.missed, f.false_alarms)),
                    ]
                    for name, f in versions.items()
                ),
            ),
        )
        if self.errors:
            yield Plain(
                f"Left out of the test, with no verdict: {count(self.errors, 'row')}.", "yellow"
            )
        yield Plain(conclusion(self.gain), "bold")
        if self.usage.requests:
            cost = f", which cost ${self.usage.cost:.3g}" if self.usage.cost else ""
            yield Plain(f"This took {count(self.usage.requests, 'request')}{cost}.")


def conclusion(gain: Estimate | None) -> str:
    """Whether the new version is better, in words."""
    if gain is None:
        return "No clear gain: no change did better than the original, so the judge is unchanged."
    if gain.low > 0:
        return f"Better: {points(gain)}."
    if gain.high < 0:
        return f"Worse: {points(gain)}. Keep the original."
    return f"No clear gain: {points(gain)}. The difference may be chance, so try more labels."


def _share(estimate: Estimate | None) -> str:
    return "-" if estimate is None else percent(estimate.value)

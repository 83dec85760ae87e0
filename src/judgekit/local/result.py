"""What a fit reports."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from judgekit.core.stats.intervals import Estimate

ENOUGH = 50  # rows of each label, under which the figures say little


class FitResult(BaseModel):
    """Balanced accuracy on rows that the judge was not fitted on, beside two yardsticks.

    `unfitted` is `None` where the judge does not answer the question without a fit. `baseline`
    knows only a text's length and word overlap.
    """

    model_config = ConfigDict(frozen=True)

    folder: Path
    rows: int
    acceptable: int
    groups: int
    fitted: Estimate
    unfitted: Estimate | None
    baseline: Estimate

    @property
    def model(self) -> str:
        """What to pass as `model=`."""
        return f"local/{self.folder}"

    @property
    def warnings(self) -> tuple[str, ...]:
        """Reasons not to rely on this fit, in plain words."""
        found = []
        if (fewest := min(self.acceptable, self.rows - self.acceptable)) < ENOUGH:
            found.append(
                f"Too few rows: the rarer label has {fewest}. Label at least {ENOUGH} of each."
            )
        rivals = {"the unfitted judge": self.unfitted, "length and word overlap": self.baseline}
        for name, rival in rivals.items():
            if rival and self.fitted.value <= rival.value:
                found.append(f"No gain over {name}.")
            elif rival and self.fitted.low <= rival.value:
                found.append(f"No clear gain over {name}: the difference may be chance.")
        if self.fitted.low <= 0.5:
            found.append("The fitted judge is not clearly better than guessing.")
        return tuple(found)

    def __str__(self) -> str:
        lines = (
            f"Fitted on {self.rows} rows ({self.acceptable} acceptable) in {self.groups} groups.",
            "Balanced accuracy, cross-validated by group, with 95% intervals:",
            f"  fitted judge             {self.fitted}",
            f"  unfitted judge           {self.unfitted or 'does not answer this question'}",
            f"  length and word overlap  {self.baseline}",
            *self.warnings,
            f'Use it as model="{self.model}".',
        )
        return "\n".join(lines)

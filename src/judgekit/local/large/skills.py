"""The shipped calibrations and their measured skill, which `calibration/large/fit.py` makes."""

import math
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from judgekit.core.question import Probe, Question
from judgekit.local.reading import sigmoid

SHIPPED = Path(__file__).with_name("shipped.json")

#: The share of unseen rows that must be judged rightly before a verdict counts as calibrated.
LEAST_ACCURACY = 0.8
_Z = 1.96  # standard errors by which a result must beat a coin, for any verdict at all


class Tally(BaseModel):
    """How many of the test rows, which had no part in the fit, were judged rightly."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    right: int
    rows: int

    @property
    def beats_chance(self) -> bool:
        return self.right > (self.rows + _Z * math.sqrt(self.rows)) / 2

    @property
    def is_enough(self) -> bool:
        return self.rows > 0 and self.right / self.rows >= LEAST_ACCURACY


class Skill(Tally):
    """A line that turns the model's log-odds, which are far too sure, into calibrated ones."""

    slope: float
    intercept: float
    #: The meaning of "better" that pairs were tested with. A user can give another.
    subject: str | None = None

    def probability(self, odds: float) -> float:
        return sigmoid(self.slope * odds + self.intercept)


class Languages(Tally):
    """The result on rows in other languages than English, and those languages' codes."""

    codes: tuple[str, ...]


class Skills(BaseModel):
    """The contents of `shipped.json`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    tasks: dict[str, Skill]
    languages: Languages


@cache
def shipped() -> Skills:
    return Skills.model_validate_json(SHIPPED.read_bytes())


def calibration_task(probe: Probe) -> str:
    """The task whose calibration serves `probe`."""
    if probe.task in shipped().tasks:
        return str(probe.task)
    return "choice" if probe.kind == "choice" else "criterion"


def lack(probe: Probe, language: str | None) -> str:
    """Why `local-large` gives no verdict on such a question, in words; nothing if it does."""
    task = calibration_task(probe)
    skill, languages = shipped().tasks[task], shipped().languages
    if probe.task not in (None, task):
        return f"has no measured skill at {probe.task}"
    if not skill.beats_chance:
        return f"was right on only {skill.right} of {skill.rows} test rows for {task}"
    if language and not (languages.beats_chance and language in languages.codes):
        return f"has no measured skill in this language ({language})"
    return ""


def caveat(question: Question) -> str:
    """A sentence that says why the answer to `question` is not calibrated; nothing if it is."""
    probe = question.probe
    skill = shipped().tasks[calibration_task(probe)]
    if not skill.is_enough:
        reason = f"was right on only {skill.right} of {skill.rows} test rows of this kind"
    elif probe.task is None or skill.subject not in (None, probe.subject):
        reason = "was measured on other criteria than this one"
    else:
        return ""
    return f"This is uncalibrated: local-large {reason}."

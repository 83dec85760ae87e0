"""Teaching an embedded judge from labels, or from another judge's run."""

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.evaluators.citations import Citations
from judgekit.evaluators.each_turn import EachTurn
from judgekit.evaluators.group import first_member, model_of
from judgekit.evaluators.llm import LLMEvaluator
from judgekit.evaluators.prompt_injection import PromptInjection
from judgekit.local.result import FitResult
from judgekit.models.resolve import is_local
from judgekit.readers.samples import Source
from judgekit.reports.report import Report
from judgekit.reports.wording import count
from judgekit.runs.options import PathLike, RunOptions, settings
from judgekit.runs.progress import progress_bar
from judgekit.trust.label_values import Direction
from judgekit.trust.labels import read_labels
from judgekit.trust.splits import groups

logger = logging.getLogger("judgekit")


def fit(
    source: Source | Report,
    evaluator: Evaluator[Any],
    *,
    out: PathLike,
    label: str = "label",
    direction: Direction | None = None,
    label_threshold: float | None = None,
    map: Mapping[str, str] | None = None,
    format: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    rows: str | None = None,
    keep_going: bool = False,
    progress: bool | None = None,
) -> FitResult:
    """Teach an embedded judge one criterion from your labels. No hosted model is called.

    Args:
        source: Labelled rows as in `agree`, or the run of a hosted judge or a jury.
        evaluator: The criterion: a built-in scale, a `Criterion` or `ExpertComparison`. If its
            model is an embedded judge, that one is taught; otherwise `"local"` is.
        out: The folder to save the judge in. Use it later as `model="local/FOLDER"`.
        label: The column that holds the labels.
        direction: Which end of the labels is good, as in `agree`.
        label_threshold: The lowest score that counts as high, as in `agree`.
        map: Which column holds which field, as in `score`.
        format: The file's format, if its extension does not say.
        sheet: The sheet of a workbook.
        encoding: The encoding of a text file. By default it is detected.
        rows: Where the list of rows is in nested JSON.
        keep_going: Whether to leave out rows that cannot be read, and go on.
        progress: Whether to show a progress bar. By default, a terminal gets one.

    Returns:
        The agreement with the labels before and after, measured by cross-validation.

    Raises:
        InputError: The evaluator cannot be fitted, or the labels cannot be used or are too few.

    Example:
        ```python
        print(fit("labels.csv", Toxicity(), out="my-judge"))
        Toxicity(model="local/my-judge")
        ```
    """
    from judgekit.local.fitting import fit_judge

    given = evaluator
    evaluator = given if isinstance(given, EachTurn) else first_member(given)
    if isinstance(evaluator, LLMEvaluator) and evaluator.is_custom:
        raise InputError(
            f"{evaluator.name} cannot be fitted, because an embedded judge cannot write its "
            "`response_model`. Improve its prompt with `align`, or describe the same thing in a "
            "Criterion and fit that"
        )
    reading: RunOptions = {"map": map, "format": format, "sheet": sheet, "encoding": encoding}
    reading |= {"rows": rows, "keep_going": keep_going}
    chosen = settings(reading)
    found = read_labels(source, [given], chosen, label, direction, label_threshold)
    # These two ask several questions about a row, and its label does not say which one failed.
    if not isinstance(evaluator, LLMEvaluator) or isinstance(
        evaluator, Citations | PromptInjection
    ):
        raise InputError(
            f"{evaluator.name} cannot be fitted. Use a built-in scale, a Criterion or "
            "ExpertComparison"
        )
    pairs = [
        (sample, good)
        for sample, good in zip(found.samples, found.good, strict=True)
        if (sample.generation.strip() if evaluator.needs_generation else sample.passages)
    ]
    logger.info("%s", found.meaning)
    if blank := len(found.rows) - len(pairs):
        logger.warning("Left out, because the text to judge is blank: %s.", count(blank, "row"))
    samples = [sample for sample, _ in pairs]
    model = model_of(evaluator) or ""
    with progress_bar("Reading", len(pairs), progress) as advance:
        return fit_judge(
            [evaluator.questions(sample)[0] for sample in samples],
            [good for _, good in pairs],
            groups(samples),
            Path(out).expanduser(),
            source=model.partition("/")[2] or None if is_local(model) else None,
            large=model == "local-large",
            progress=advance,
        )

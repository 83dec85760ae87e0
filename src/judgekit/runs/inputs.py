"""Reading and checking what a run is given, before anything is paid for."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.row import Row
from judgekit.core.sample import Sample
from judgekit.evaluators.each_turn import EachTurn, fits_each_turn
from judgekit.evaluators.group import Evaluators, checked, need_distinct_names
from judgekit.evaluators.matching import JsonMatch
from judgekit.readers.samples import Reading, Source, read_samples
from judgekit.reports.export import check_export
from judgekit.runs.options import PathLike, ReportOptions, Settings
from judgekit.runs.steps import leaves


def files_of(*sources: object) -> list[str]:
    """Those of `sources` that are paths."""
    return [os.fspath(s) for s in sources if isinstance(s, str | os.PathLike) and s != "-"]


def report_options(
    options: ReportOptions, inputs: Sequence[str]
) -> tuple[str | None, list[PathLike]]:
    """Take `by` and `export` out of `options`. An export that cannot be written is refused now."""
    export = options.pop("export", None) or []
    paths = [export] if isinstance(export, str | os.PathLike) else list(export)
    check_exports(paths, files_of(*inputs, options.get("log")))
    return options.pop("by", None), paths


def check_exports(paths: Sequence[PathLike], spared: Sequence[PathLike]) -> None:
    """Refuse an export that cannot be written, or that is one of `spared`, which may be new."""
    for path in paths:
        check_export(path, spared)


def graders(evaluators: Evaluators | None, chosen: Settings) -> tuple[Evaluator[Any], ...]:
    """The run's evaluators, checked. With `each_turn`, each judges every turn if it can."""
    members = checked(evaluators)
    need_distinct_names(members)
    if chosen.each_turn and not any(fits_each_turn(m) or isinstance(m, EachTurn) for m in members):
        raise InputError(
            "none of these evaluators can judge each turn: they judge a sample as a whole, or need "
            "a reference. Leave out --each-turn (each_turn=True)."
        )
    return tuple(EachTurn(m) if chosen.each_turn and fits_each_turn(m) else m for m in members)


def read(
    source: Source,
    chosen: Settings,
    evaluators: Sequence[Evaluator[Any]] = (),
    *,
    test_set: bool = False,
) -> Reading:
    """Open `source` as the settings say, and as the evaluators need it.

    A `test_set` is still to be answered, so its generations are not read.
    """
    optional = evaluators and not any(evaluator.needs_generation for evaluator in evaluators)
    return read_samples(
        source,
        map=chosen.map,
        format=chosen.format,
        sheet=chosen.sheet,
        encoding=chosen.encoding,
        rows=chosen.rows,
        generations="ignored" if test_set else "optional" if optional else "required",
        json_reference=any(isinstance(leaf, JsonMatch) for leaf in leaves(evaluators)),
    )


def vetted(
    reading: Reading,
    evaluators: Sequence[Evaluator[Any]],
    keep_going: bool,
    completed: Callable[[Sample], Sample] = lambda sample: sample,
) -> Iterator[Row]:
    """The rows. A bad one raises `InputError`, or with `keep_going` becomes an error later.

    `completed` adds what a sample will have by the time that it is judged.
    """
    first: tuple[Row, str] | None = None
    any_good = False
    for row in reading.rows:
        problem = row.error
        if row.sample is not None and not problem:
            try:
                for evaluator in evaluators:
                    evaluator.check_sample(completed(row.sample))
            except InputError as error:
                problem = str(error)
            except Exception:  # a bug in the user's own check, which becomes this row's error later
                any_good = True
        any_good |= not problem
        if problem and first is None:
            first = row, problem
        if first and not keep_going and any_good:
            break
        yield row
    if first is None or (keep_going and any_good):
        return
    fix = "Fix the row, or record such rows as errors with --keep-going (keep_going=True)."
    if not any_good:
        fix = "No row can be judged. To name a column, use --map FIELD=COLUMN (map={...})."
    raise InputError(
        f"{reading.name}, {first[0].place}: {first[1].rstrip('.')}. "
        f"Columns found: {', '.join(reading.found) or 'none'}. {fix}"
    )

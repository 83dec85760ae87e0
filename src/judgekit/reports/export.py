"""Write a run's results to a file, in the format that its extension names."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from judgekit.core.errors import InputError
from judgekit.reports.flat import Flat
from judgekit.reports.junit import write_junit
from judgekit.reports.markdown import report_markdown
from judgekit.reports.results import Results
from judgekit.reports.sheets import write_csv, write_xlsx
from judgekit.reports.target import check_not_input, check_target, replacing
from judgekit.reports.wording import Table
from judgekit.storage.store import encode

FORMATS = ".jsonl", ".csv", ".xlsx", ".xml", ".html", ".md"

PathLike = str | os.PathLike[str]


def check_export(path: PathLike, inputs: Iterable[PathLike] = ()) -> None:
    """Raise `InputError` if `path` cannot be written, or is one of `inputs`. Nothing is changed."""
    target = Path(path).expanduser()
    check_not_input(target, inputs)
    if target.suffix.lower() not in FORMATS and not target.is_dir():
        raise InputError(f"cannot export to {target}: end the name in one of {', '.join(FORMATS)}")
    check_target(target)


def export(
    results: Results,
    path: PathLike,
    *,
    by: str | None = None,
    disagreements: bool = False,
    tables: Sequence[Table] = (),
) -> None:
    """Write `results`. A file at `path` is replaced only when the new one is complete.

    With `disagreements`, a flat file holds only the verdicts that differ from their row's label,
    and the page opens on them. `tables` go at the top of the page.
    """
    check_export(path)
    target, by = Path(path).expanduser(), by or results.info.by
    check_not_input(target, results.info.inputs, results.info.source)
    with replacing(target) as file:
        match target.suffix.lower():
            case ".jsonl":
                records = Flat(results, disagreements=disagreements, nested=True)
                file.writelines(encode(record) + b"\n" for record in records)
            case ".csv":
                write_csv(Flat(results, disagreements=disagreements), file)
            case ".xlsx":
                write_xlsx(Flat(results, disagreements=disagreements), results, file, by)
            case ".xml":
                write_junit(results, file)
            case ".md":
                file.write(report_markdown(results, by, tables))
            case ".html":
                from judgekit.reports.html import write_report_page  # Jinja is slow to import

                write_report_page(results, file, by, tables, "disputed" if disagreements else "")

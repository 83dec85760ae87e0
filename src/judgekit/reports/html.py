"""The self-contained pages, and a summary for notebooks. Their parts are in page/."""

import base64
import hashlib
import shutil
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from pathlib import PurePath
from tempfile import TemporaryFile
from typing import Any, BinaryIO

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from judgekit.core.stats.intervals import percent
from judgekit.reports import page_data, wording
from judgekit.reports.changes import Changes
from judgekit.reports.diagnosis import FAULTS
from judgekit.reports.results import Results, row_lines, run_id, slicing_column
from judgekit.reports.wording import Table
from judgekit.storage.store import Json

_NOTEBOOK_ROWS = 10
#: These are joined into one script, in this order, so they share their top-level names.
_SCRIPTS = (
    "text.js",
    "data.js",
    "marks.js",
    "labels.js",
    "rows.js",
    "list.js",
    "blind.js",
    "page.js",
)


def write_report_page(
    results: Results, file: BinaryIO, by: str | None, tables: Sequence[Table], status: str
) -> None:
    """Write the page of a run. It opens on the rows with `status`, or on all of them."""
    info, figures = results.info, _figures(results, by)
    rows = page_data.ReportRows(results, figures["by"])
    labelled = any("label" in row for row in row_lines(results))
    run = {
        "id": run_id(results),
        "evaluators": [evaluator.name for evaluator in info.evaluators],
        "descriptions": [evaluator.description for evaluator in info.evaluators],
        "readsColumns": [evaluator.reads_metadata for evaluator in info.evaluators],
        "candidates": list(info.candidates),
        "by": figures["by"],
        "fieldColumns": list(info.columns.values()),
        "faults": FAULTS,
        "status": status,
        "review": True,
        # Rows that someone chose to label or to test are no run to draw a sample from.
        "blind": not (labelled or info.row_evaluators),
    }
    title = PurePath(info.source).name or info.source
    values = figures | {"title": title, "run": run, "charts": rows.charts, "extra_tables": tables}
    _write_page(file, "report.html", rows, values)


def write_comparison_page(changes: Changes, file: BinaryIO) -> None:
    """Write the page of a comparison, which holds only the rows that changed."""
    run = {
        "evaluators": list(changes.changes),
        "candidates": ["Before", "After"],
        "comparison": True,
        "review": False,
        "blind": False,
    }
    title = " to ".join(changes.runs[-2:])
    values = {"title": title, "run": run, "changes": changes}
    _write_page(file, "comparison.html", page_data.changed_rows(changes), values)


def notebook_view(results: Results) -> str:
    """The figures and a few rows, as HTML with no script."""
    if whole := results.info.rows <= _NOTEBOOK_ROWS:
        records = list(results)
    else:
        records = wording.in_turn((s.worst for s in results.summaries()), _NOTEBOOK_ROWS)
    template = _templates().get_template("notebook.html")
    return template.render(_figures(results, results.info.by), records=records, whole=whole)


def comparison_notebook_view(changes: Changes) -> str:
    """The same for a comparison, with a few of the rows that got worse."""
    each = changes.changes.values()
    rows = [[change.evaluator, *wording.change_cells(change, changes)] for change in each]
    worse = wording.in_turn((change.worse for change in each), _NOTEBOOK_ROWS)
    template = _templates().get_template("notebook_comparison.html")
    return template.render(changes=changes, rows=rows, worse=worse)


def _write_page(file: BinaryIO, template: str, samples: Iterable[Json], values: Json) -> None:
    """The figures are plain HTML. The rows follow as JSON, which the script shows by the page."""
    style, script = _part("page.css"), "\n".join(map(_part, _SCRIPTS))
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    with TemporaryFile() as rows:  # the charts come first in the page, but need every row
        for block in page_data.blocks(samples):
            rows.write(b'<script type="application/json" class="rows">%b</script>\n' % block)
        page = _templates().get_template(template)
        file.write(page.render(values, style=Markup(style), policy=policy).encode())
        rows.seek(0)
        shutil.copyfileobj(rows, file)
    file.write(f"<script>{script}</script>\n</body>\n</html>\n".encode())


def _figures(results: Results, by: str | None) -> dict[str, Any]:
    return {
        "report": results,
        "info": results.info,
        "by": slicing_column(results, by) if by else None,
        "slices": results.summaries(by) if by else [],
        "usage_rows": wording.usage_rows(wording.usage_by_purpose(results)),
    }


def _part(name: str) -> str:
    return (files("judgekit.reports") / "page" / name).read_text("utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("judgekit.reports", "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: wording.safe(value) if type(value) is str else value,
    )
    templates.globals.update(wording=wording, FAULTS=FAULTS)
    templates.filters.update(number="{:,}".format, percent=percent, extent="{:.2%}".format)
    return templates

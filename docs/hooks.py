"""What MkDocs adds to the pages in this folder: the README, the examples and the API page."""

import re
import sys
from importlib import import_module
from pathlib import Path

from mkdocs.structure.files import File, InclusionLevel

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))

from public_names import internal, public  # noqa: E402

#: A link to a source file or to a folder of examples. The site holds neither.
_OUTSIDE = re.compile(r"\[([^]]+)\]\(\.\./(?:src/[^)]+|examples/[^.)]+)\)")
#: What the public functions take as `**options` or return. Programs use these without naming them.
_UNNAMED = {
    "runs.options": ["CommonOptions", "RunOptions", "ReportOptions", "ScoreOptions"],
    "runs.forecast": ["Forecast"],
    "core.stats.intervals": ["Estimate"],
    "core.outline": ["Span"],
    "reports.comparison": ["Comparison"],
    "reports.changes": ["Change"],
    "reports.eval_report": ["EvalReport"],
    "evals.synthesis": ["Synthesis"],
    "trust.audit_result": ["Audit", "Audits", "Kind"],
    "trust.themes_result": ["Themes", "Theme"],
    "trust.agreement": ["Agreement", "Ranking"],
    "trust.standings": ["Standing"],
    "trust.correct": ["Correction"],
    "trust.alignment": ["Alignment"],
    "trust.tune": ["Tuning"],
    "local.result": ["FitResult"],
}


def on_files(files, config):
    readme = (ROOT / "README.md").read_text("utf-8").replace("](docs/", "](")
    files.append(File.generated(config, "index.md", content=readme))
    files.append(File.generated(config, "api.md", content=_api_page()))
    for path in [ROOT / "LICENSE", ROOT / "CHANGELOG.md", *(ROOT / "examples").rglob("*.*")]:
        if "__pycache__" not in path.parts:
            name = path.relative_to(ROOT).as_posix()
            shown = InclusionLevel.INCLUDED
            files.append(File.generated(config, name, abs_src_path=str(path), inclusion=shown))
    return files


def on_page_markdown(markdown, **_):
    markdown = _OUTSIDE.sub(r"\1", markdown)
    return markdown.replace("](../README.md", "](index.md").replace("](../", "](")


def _api_page():
    """Every public name, with the methods that programs may rely on."""
    parts, section = ["# Python API"], None
    for module, _, thing in public():
        if module is not section:
            parts.append(f"## `{(section := module).__name__}`")
        parts.append(_entry(thing))
    parts.append("## Options and results")
    for module, names in _UNNAMED.items():
        parts += [_entry(getattr(import_module(f"judgekit.{module}"), name)) for name in names]
    return "\n\n".join(parts)


def _entry(thing):
    hidden = ["!^_", *(f"!^{name}$" for name in sorted(internal(thing)))]
    return f"::: {thing.__module__}.{thing.__qualname__}\n    options:\n      filters: {hidden}"

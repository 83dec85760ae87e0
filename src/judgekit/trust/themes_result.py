"""The themes of a run, and the file that carries them to the next one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError, ValidationInfo, field_validator

from judgekit.core.errors import InputError
from judgekit.core.usage import Usage
from judgekit.models.structured import problems
from judgekit.reports.export import PathLike, export
from judgekit.reports.layout import Cell, Plain, fields, table
from judgekit.reports.record import Record
from judgekit.reports.report import Report
from judgekit.reports.target import check_not_input, check_target, replacing
from judgekit.reports.terminal import excerpt
from judgekit.reports.wording import Table, count, money, warnings
from judgekit.trust.printing import Blocks, Printed

FORMAT = 1
MOST_THEMES = 10
_EXAMPLES, _EXAMPLES_SHOWN = 3, 2
_LONGEST = {"name": 60, "description": 300}


class Cause(BaseModel):  # no docstring: it would be sent with every request
    name: str
    description: str

    @field_validator("name", "description")
    @classmethod
    def _one_short_line(cls, text: str, info: ValidationInfo) -> str:
        return " ".join(text.split())[: _LONGEST[str(info.field_name)]]

    def __str__(self) -> str:
        return f"{self.name}: {self.description}"


OTHER = Cause(name="other", description="These fit no theme.")


class _File(BaseModel):
    format: Literal["judgekit-themes"]
    version: int
    themes: list[Cause] = Field(max_length=2 * MOST_THEMES)


@dataclass(frozen=True)
class Theme:
    """One cause of failures.

    Attributes:
        name: A few words. It is `"other"` for the rows that fit no theme.
        description: One sentence.
        records: A failed verdict for each of its rows.
    """

    name: str
    description: str
    records: tuple[Record, ...] = field(repr=False)

    @property
    def count(self) -> int:
        """The number of its rows."""
        return len(self.records)

    @property
    def examples(self) -> tuple[Record, ...]:
        """The first few `records`."""
        return self.records[:_EXAMPLES]


@dataclass(frozen=True)
class Themes(Printed):
    """Why a run's rows failed. Iterate for each `Theme`, the largest first, or look one up by name.

    Attributes:
        report: The run, in which each failed row has its theme in `column`.
        errors: A message for each row that could not be sorted. Those rows are in `"other"`.
        usage: The requests, tokens and cost of naming and sorting.
    """

    themes: tuple[Theme, ...]
    report: Report = field(repr=False)
    column: str
    errors: tuple[str, ...] = field(repr=False)
    usage: Usage = field(repr=False)

    def __iter__(self) -> Iterator[Theme]:
        return iter(self.themes)

    def __len__(self) -> int:
        return len(self.themes)

    def __getitem__(self, name: str) -> Theme:
        return {theme.name: theme for theme in self}[name]

    def save(self, path: PathLike) -> None:
        """Write the names and descriptions to a JSON file, for `using=` on a later run."""
        check_save(target := Path(path).expanduser(), self.report.info.inputs)
        saved = _File(format="judgekit-themes", version=FORMAT, themes=read_themes(self))
        with replacing(target) as file:
            file.write(saved.model_dump_json(indent=2).encode() + b"\n")

    def export(self, path: PathLike) -> None:
        """Write the report with its new column, as `Report.export` does, and the themes."""
        export(self.report, path, by=self.column if self else None, tables=[self._table()])

    def _table(self) -> Table:
        total = sum(theme.count for theme in self)
        rows = [
            [f"{t.name}: {t.description}", f"{t.count:,}", f"{t.count / max(total, 1):.0%}"]
            for t in self
        ]
        notes = [f"{count(total, 'row')} failed.", *warnings(self.report)]
        if self.errors:
            unsorted = count(len(self.errors), "row")
            notes.append(f'"other" has {unsorted} that could not be sorted: {self.errors[0]}')
        if self.usage.requests:
            notes.append(f"{count(self.usage.requests, 'request')}, cost {money(self.usage.cost)}.")
        return Table("Why rows fail", ["Theme", "Rows", "Share"], rows, " ".join(notes))

    def _blocks(self) -> Blocks:
        for theme in filter(lambda theme: theme.count, self):
            lines: list[tuple[Cell, Cell]] = []
            for record in theme.examples[:_EXAMPLES_SHOWN]:
                lines.append(("Reply", excerpt(record.column("generation") or "", brief=True)))
                lines.append(("Why", excerpt(f"Row {record.id}: {record.reasoning}", brief=True)))
            yield fields(f"{theme.name} ({count(theme.count, 'row')})", lines)
        _, headers, rows, note = self._table()
        if rows:
            yield table(headers, rows)
        yield Plain(note)


def check_save(path: Path, inputs: Iterable[PathLike] = ()) -> None:
    """Raise `InputError` unless themes can be saved to `path`."""
    check_not_input(path, inputs)
    check_target(path)


def read_themes(source: Themes | PathLike) -> list[Cause]:
    """The causes in earlier themes, or in the file that they were saved to."""
    if isinstance(source, Themes):
        return [
            Cause(name=t.name, description=t.description) for t in source if t.name != OTHER.name
        ]
    try:
        saved = _File.model_validate_json(Path(source).expanduser().read_text("utf-8-sig"))
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{source} is not a file of themes in UTF-8") from None
    except ValidationError as error:
        raise InputError(f"{source} is not a file of themes: {problems(error)}") from None
    if saved.version > FORMAT:
        raise InputError(f"{source} is from a newer judgekit. Upgrade judgekit.")
    names = [cause.name.casefold() for cause in (*saved.themes, OTHER)]
    if len({"", *names}) <= len(names):
        raise InputError(f'{source}: each theme needs a name of its own, and not "other"')
    return saved.themes

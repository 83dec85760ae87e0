"""The flags that several commands share. Each is the Python keyword of the same name."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Protocol

from judgekit.cli.output import notice

_USUAL_MODEL = "JUDGEKIT_MODEL, else the provider whose key is set, else local"


class _Flags(Protocol):
    """A parser, or a group of its flags."""

    @property
    def add_argument(self) -> Callable[..., argparse.Action]: ...


class _EvaluatorNames:
    """The names that `-e` takes. Only printing the help imports the evaluators."""

    def __str__(self) -> str:
        from judgekit.evaluators.definitions import ready_names

        return ", ".join(ready_names())


def share(text: str) -> float:
    """A number from 0 to 1, or a percentage."""
    with suppress(ValueError):
        value = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        if 0 <= value <= 1:
            return value
    raise argparse.ArgumentTypeError(f"{text} is not from 0 to 1; write 0.9 or 90%")


def _pair(text: str) -> tuple[str, str]:
    field, equals, column = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write FIELD=COLUMN, such as generation={text}")
    return field, column


def add_judging(
    parser: argparse.ArgumentParser, default: str = _USUAL_MODEL, several: str = "to make a jury"
) -> None:
    listed = parser.add_argument(
        "-e",
        "--evaluator",
        action="append",
        required=True,
        metavar="NAME",
    )
    listed.names = _EvaluatorNames()  # type: ignore[attr-defined]
    listed.help = (
        "what to check; repeat it for several: %(names)s. Your own: a YAML file, or module:Class"
    )
    parser.add_argument(
        "-m",
        "--model",
        action="append",
        default=[],
        help="who judges: openai/NAME, anthropic/NAME, ollama/NAME, local, local-large or "
        f"local/HUB_ID_OR_FOLDER; repeat it {several} (default: {default})",
    )


def add_map(parser: _Flags) -> None:
    parser.add_argument(
        "--map",
        action="append",
        type=_pair,
        metavar="FIELD=COLUMN",
        help="say which column holds a field: generation, query, context, reference, messages, "
        "expected_tools or id; repeat it for several",
    )


def add_input(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the input")
    add_map(group)
    add = group.add_argument
    add("--format", help="jsonl, json, csv, tsv, xlsx, parquet or eval (default: the extension)")
    add("--sheet", help="which sheet of a workbook to read")
    add("--encoding", metavar="NAME", help="the text encoding, such as cp1252 (default: detect it)")
    add("--rows", metavar="PATH", help="where the rows are in nested JSON, such as results.items")
    add("--keep-going", action="store_true", help="record a bad row as an error, and go on")


def add_grading(parser: argparse.ArgumentParser) -> None:
    """The flags of the commands that run several evaluators on each row."""
    add = parser.add_argument
    add(
        "--each-turn",
        action="store_true",
        help="judge every reply in a conversation, not only the last one",
    )
    add(
        "--together",
        action="store_true",
        help="ask all the evaluators that share a model in one request for each row",
    )
    add("--dry-run", action="store_true", help="send nothing; estimate the tokens and the cost")


def add_run(parser: argparse.ArgumentParser, *, bare_cache: bool = False) -> None:
    """With `bare_cache`, `--cache` may come with no folder, and then does nothing."""
    add = parser.add_argument_group("the run").add_argument
    add(
        "--log",
        metavar="FILE",
        help="save each result here as it arrives; the same command then does only what is missing",
    )
    add(
        "--cache",
        nargs="?" if bare_cache else None,
        metavar="FOLDER",
        help="keep the models' replies here, and reuse them in any later run",
    )
    add("--concurrency", type=int, metavar="N", help="send N requests at a time (default: 32)")
    for unit in "requests", "tokens":
        limit = f"send each model at most N {unit} a minute"
        add(f"--{unit}-per-minute", type=float, metavar="N", help=limit)
    add("--repeats", type=int, metavar="N", help="judge each row N times, to see if verdicts flip")
    add("--max-cost", type=float, metavar="USD", help="stop before spending more dollars than this")
    add(
        "--engine",
        choices=("process", "batch", "ray"),
        help="where to run: in this process (default), through the providers' Batch APIs at half "
        "the price, or on Ray",
    )
    add("--ray-address", metavar="ADDRESS", help="the Ray cluster to use (default: start one here)")


def add_export(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument(
        "--export",
        action="append",
        default=[],
        metavar="FILE",
        help=f"{what}; repeat it for several",
    )


def add_output(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the report").add_argument
    add(
        "--export",
        action="append",
        default=[],
        metavar="FILE",
        help="write a .html, .md, .xlsx, .csv, .jsonl or .xml (JUnit) file; repeat it for several",
    )
    add("--by", metavar="COLUMN", help="also give the figures for each value of this column")
    add("--all-failures", action="store_true", help="print every failure, not only the worst")
    add(
        "--fail-under",
        type=share,
        metavar="RATE",
        help="exit with status 1 if a pass rate is under RATE, such as 0.9 or 90%%",
    )


def add_send(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--send",
        choices=("langfuse", "mlflow", "otel"),
        help="write each verdict onto the trace that its row came from, with that tool's settings",
    )


def run_options(args: argparse.Namespace) -> dict[str, Any]:
    """The run's keywords that were given."""
    from judgekit.runs.options import Settings

    given = {name: getattr(args, name, None) for name in Settings.model_fields}
    given["map"] = dict(getattr(args, "map", None) or ()) or None
    return {name: value for name, value in given.items() if value is not None}


def evaluators(args: argparse.Namespace) -> list[Any]:
    """What `-e` and `-m` name. Only here does no model at all mean the embedded judge."""
    from judgekit.evaluators.definitions import define
    from judgekit.local.loading import require_extra
    from judgekit.models.resolve import configured_model

    @cache
    def models() -> Sequence[str]:
        if args.model:
            return list(args.model)
        if name := configured_model():
            notice(f"Judging with {name}.")
        else:
            require_extra("No OPENAI_API_KEY, ANTHROPIC_API_KEY or -m MODEL is set. ")
            notice("No API key or model is set, so the embedded judge (-m local) is used.")
        return [name or "local"]

    return [define(name, models, chosen=args.model) for name in args.evaluator]

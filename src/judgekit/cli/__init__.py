"""The command line. Each command's module imports the library only when it runs."""

import argparse
import io
import logging
import sys
from collections.abc import Sequence

from judgekit.cli import (
    agree,
    compare,
    correct,
    eval,
    experiment,
    fit,
    report,
    score,
    synthesize,
    tune,
)
from judgekit.cli.output import Notices, notice

_COMMANDS = score, report, compare, agree, correct, fit, tune, experiment, eval, synthesize
_EXIT = """exit status:
  0  done
  1  a pass rate is under --fail-under
  2  wrong call or unreadable input
  3  some judgements ended in error, or the run stopped early"""


def make_parser() -> argparse.ArgumentParser:
    """The parser for every command."""
    parser = argparse.ArgumentParser(
        prog="judgekit",
        description="Judge LLM answers, with or without an API key.",
        epilog=f"example:\n  judgekit score answers.csv -e toxicity -e relevance\n\n{_EXIT}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(metavar="COMMAND", title="commands")
    for module in _COMMANDS:
        summary = module.__doc__ or ""
        command = commands.add_parser(
            module.__name__.rpartition(".")[2],
            help=summary.partition("\n")[0],
            description=summary,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,  # an abbreviation would stop working when a flag is added
        )
        command.set_defaults(run=module.run)
        module.add_arguments(command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = make_parser()
    args = parser.parse_args(argv)
    if args.version:
        from importlib.metadata import version

        print(f"judgekit {version('judgekit')}")
        return 0
    if "run" not in args:
        parser.print_help(sys.stderr)
        return 2
    from judgekit.core.errors import InputError, JudgeError, JudgeSetupError

    logger, handler = logging.getLogger("judgekit"), Notices()
    level = logger.level
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        return int(args.run(args))
    except (InputError, JudgeError, OSError) as error:
        notice(f"error: {error}")
        return 2 if isinstance(error, InputError | JudgeSetupError | OSError) else 3
    except KeyboardInterrupt:
        logged = getattr(args, "log", None)
        notice("Interrupted." + (" The same command goes on from here." if logged else ""))
        return 130
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)

"""The command line. Each command's module imports the library only when it runs."""

import argparse
import io
import logging
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from judgekit.cli import (
    agree,
    align,
    audit,
    compare,
    correct,
    eval,
    experiment,
    fit,
    report,
    score,
    synthesize,
    themes,
    tune,
)
from judgekit.cli.output import Notices, notice

_COMMANDS = (
    score,
    report,
    compare,
    themes,
    audit,
    agree,
    align,
    correct,
    fit,
    tune,
    experiment,
    eval,
    synthesize,
)
_EXIT = """exit status:
  0  done
  1  a pass rate is under --fail-under, or a comparison got worse
  2  the arguments or the input were wrong, or the command crashed
  3  some judgements ended in an error, or the run stopped early"""
#: The shell's way to say that a signal ended a program is this number plus the signal's.
_SIGNALLED = 128


class _Terminated(KeyboardInterrupt):
    """SIGTERM, raised like Ctrl-C so that results are kept and temporary files removed."""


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
    with _showing_notices(), _unwinding_on_sigterm():
        return _status_of(args)


def _status_of(args: argparse.Namespace) -> int:
    """Run the command. Status 1 means low quality, so no crash may end with it."""
    import sqlite3
    import traceback

    from judgekit.core.errors import InputError, JudgeError, JudgeSetupError

    try:
        return int(args.run(args))
    except (InputError, JudgeError, OSError) as error:
        notice(f"error: {error}")
        return 2 if isinstance(error, InputError | JudgeSetupError | OSError) else 3
    except sqlite3.Error as error:
        notice(f"error: a temporary file or the cache cannot be used ({error}). Is a disk full?")
    except KeyboardInterrupt as interrupt:
        hint = " Run the same command to go on from here." if getattr(args, "log", None) else ""
        notice(f"Interrupted.{hint}")
        return _SIGNALLED + (
            signal.SIGTERM if isinstance(interrupt, _Terminated) else signal.SIGINT
        )
    except SystemExit as error:
        notice(f"error: the code that this command runs called sys.exit({error.code!r}).")
    except (MemoryError, RecursionError) as error:
        notice(f"error: the input is too large or too deeply nested ({type(error).__name__}).")
    except Exception:  # a bug, ours or the user's, which only its traceback can locate
        notice(traceback.format_exc().rstrip())
    return 2


@contextmanager
def _showing_notices() -> Iterator[None]:
    logger, handler = logging.getLogger("judgekit"), Notices()
    level = logger.level
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)


@contextmanager
def _unwinding_on_sigterm() -> Iterator[None]:
    def terminate(*_: object) -> None:
        raise _Terminated

    if threading.current_thread() is not threading.main_thread():  # only that one gets signals
        yield
        return
    before = signal.signal(signal.SIGTERM, terminate)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before or signal.SIG_DFL)

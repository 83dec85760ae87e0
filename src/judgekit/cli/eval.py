"""Run an eval or an eval set from an OpenAI Evals registry.

It takes the same arguments as oaieval and oaievalset. A registry's `class` entry runs Python code.

example:
  judgekit eval gpt-6-luna units --registry_path examples/registry --max_samples 5
"""

import argparse
import logging
from typing import Any

from judgekit.cli import arguments
from judgekit.cli.output import check_exports, notice, present, show

_PASSED_ON = "registry_path", "max_samples", "record_path", "seed", "user", "completion_args", "by"
_SWITCH = argparse.BooleanOptionalAction


def _pairs(text: str) -> dict[str, str]:
    pairs = [part.partition("=") for part in text.split(",") if part.strip()]
    if not all(key.strip() and equals for key, equals, _ in pairs):
        raise argparse.ArgumentTypeError("write KEY=VALUE,KEY=VALUE")
    return {key.strip(): value for key, _, value in pairs}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def add(flag: str, **how: Any) -> None:  # oaieval's spelling, and that of our other flags
        parser.add_argument(*dict.fromkeys([flag, flag.replace("_", "-")]), **how)

    parser.add_argument(
        "models",
        metavar="MODEL[,JUDGE]",
        help="a model's name (claude* is Anthropic's, any other OpenAI's), provider/NAME, a "
        "completion function of the registry, or dummy",
    )
    parser.add_argument("name", metavar="EVAL", help="an eval or an eval set")
    add("--registry_path", action="append", metavar="DIR", help="a registry; repeat it for several")
    add("--max_samples", type=int, metavar="N", help="run only N samples of each eval")
    add(
        "--record_path",
        metavar="FILE",
        help="where to write the record, in oaieval's format (default: the temporary folder)",
    )
    add("--seed", type=int, metavar="N", help="the seed for the `rng` of your own eval class")
    add("--extra_eval_params", type=_pairs, metavar="K=V,...", help="replace the eval's args")
    add("--completion_args", type=_pairs, metavar="K=V,...", help="settings for the models")
    add("--user", metavar="NAME", help="the name that the record gives as created_by")
    add("--log_to_file", metavar="FILE", help="append the notices to this file too")
    add("--dry-run", action=_SWITCH, help="estimate the cost; unlike oaieval, call no model")
    add("--exit-on-error", action=_SWITCH, help="refuse a set if one eval cannot run (default)")
    add("--keep-going", action="store_true", help="record a bad row as an error, and go on")
    for flag in "debug", "visible", "local-run", "dry-run-logging", "http-run", "resume":
        add(f"--{flag}", action=_SWITCH, help=argparse.SUPPRESS)
    for flag in "url", "batch-size", "fail-percent-threshold":
        add(f"--http-{'run-' * (flag == 'url')}{flag}", help=argparse.SUPPRESS)
    arguments.add_run(parser, bare_cache=True)  # as in oaieval
    add("--no-cache", action="store_const", const=None, dest="cache", help=argparse.SUPPRESS)
    arguments.add_output(parser)


def run(args: argparse.Namespace) -> int:
    from judgekit.core.errors import InputError

    if args.http_run:
        raise InputError("--http-run is not supported: post the file at --record_path instead")
    if args.resume and not args.log:
        raise InputError("to resume, give --log FILE: the same command then goes on from it")
    check_exports(args, args.log, args.record_path, args.log_to_file)
    if not args.log_to_file:
        return _run(args)
    logger, handler = (
        logging.getLogger("judgekit"),
        logging.FileHandler(args.log_to_file, "a", "utf-8"),
    )
    logger.addHandler(handler)
    try:
        return _run(args)
    finally:
        logger.removeHandler(handler)
        handler.close()


def _run(args: argparse.Namespace) -> int:
    from judgekit.evals.completion import typed_value
    from judgekit.evals.run import run_eval

    options = arguments.run_options(args)
    options["exit_on_error"] = args.exit_on_error is not False
    options |= {key: value for key in _PASSED_ON if (value := getattr(args, key)) is not None}
    extra = args.extra_eval_params or {}
    options["extra_eval_params"] = {key: typed_value(value) for key, value in extra.items()}
    if args.dry_run:
        notice("A dry run: unlike oaieval's, it calls no model.")
        show(str(run_eval(args.models, args.name, dry_run=True, **options)))
        return 0
    return present(args, lambda: run_eval(args.models, args.name, **options))

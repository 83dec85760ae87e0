"""The record: a run in the form of an OpenAI Evals log, for the scripts that read those."""

import base64
import os
import re
import shlex
import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from judgekit.core.errors import InputError
from judgekit.evals.task import Setup
from judgekit.reports.target import check_target, replacing
from judgekit.storage.events import Event
from judgekit.storage.record import FORMAT, spec_in
from judgekit.storage.store import Json, encode

_SECRET = re.compile(r"api[_-]?key|authorization|secret|password|token$", re.IGNORECASE)


def make_spec(setup: Setup, user: str) -> Json:
    now, entry = datetime.now(UTC), setup.entry
    names, (base, split) = [model.name for model in setup.models], setup.base_and_split
    config = {
        "completion_fns": names,
        "eval_spec": {
            "cls": entry.cls,
            "registry_path": str(entry.folder),
            "args": _without_keys(setup.args),
            "key": entry.name,
            "group": entry.file.name.partition(".")[0],
        },
        "seed": setup.seed,
        "max_samples": setup.max_samples,
        "command": shlex.join(["judgekit", "eval", ",".join(names), entry.name]),  # flags hold keys
        "initial_settings": {"visible": setup.max_samples is None},
    }
    return {
        "completion_fns": names,
        "eval_name": entry.name,
        "base_eval": base,
        "split": split,
        "run_config": config,
        "created_by": user,
        "run_id": f"{now:%y%m%d%H%M%S}{base64.b32encode(os.urandom(5)).decode()}",
        "created_at": str(now.replace(tzinfo=None)),
        "judgekit_format": FORMAT,
    }


def choose_path(spec: Json, given: Path | None, one_of_many: bool) -> Path:
    """Where the record will go. Only an earlier record, or an empty file, may be replaced."""
    name, models = _file_name(spec["eval_name"]), _file_name(",".join(spec["completion_fns"]))
    if given is None:
        path = Path(tempfile.gettempdir(), "evallogs", f"{spec['run_id']}_{models}_{name}.jsonl")
    else:
        path = given.parent / f"{given.stem}.{name}{given.suffix}" if one_of_many else given
    if path.is_file() and path.stat().st_size and spec_in(path) is None:
        raise InputError(f"{path} is not the record of an eval, so it was left as it is")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder for {path}: {error.strerror}") from None
    check_target(path, spare_logs=False)
    return path


def write_record(path: Path, spec: Json, final_report: Json, events: Sequence[Event]) -> None:
    run = {"run_id": spec["run_id"]}
    with replacing(path) as file:
        file.write(encode({"spec": spec}) + b"\n")
        file.write(encode({"final_report": final_report, **run}) + b"\n")
        for number, event in enumerate(events):
            line = {**run, "event_id": number, "sample_id": event.sample_id, "type": event.type}
            line |= {"data": event.data, "created_by": spec["created_by"]}
            file.write(
                encode(line | {"created_at": event.created_at or spec["created_at"]}) + b"\n"
            )


def _without_keys(args: Any) -> Any:
    if not isinstance(args, dict):
        return args
    return {k: "[key]" if _SECRET.search(str(k)) else _without_keys(v) for k, v in args.items()}


def _file_name(name: str) -> str:
    return re.sub(r"[^\w.,-]", "-", name, flags=re.ASCII)[:100]

"""Reading an eval's record, or a log of OpenAI Evals, as a run."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from judgekit.core.errors import InputError
from judgekit.core.row import Row
from judgekit.core.sample import make_sample
from judgekit.models.structured import problems
from judgekit.storage.events import EvalVerdict, Event, SampleOutcome, read_outcome, score_range
from judgekit.storage.info import EvaluatorInfo, RunInfo
from judgekit.storage.store import Json, Store, digest, encode

FORMAT = 1


class RecordedRun(NamedTuple):
    """A record's samples as a run. It is `scored` if they could fail."""

    store: Store
    info: RunInfo
    final_report: Json | None
    scored: bool


def spec_in(path: Path) -> Json | None:
    """The `spec` that starts a record, ours or OpenAI Evals'; `None` for any other file."""
    try:
        with path.open("rb") as file:
            spec: Json = json.loads(file.readline(10_000_000))["spec"]
        version, _ = int(spec.get("judgekit_format", FORMAT)), spec["eval_name"]
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    if version > FORMAT:
        raise InputError(
            f"{path} is a record of format {version}, from a newer judgekit; this one reads up to "
            f"format {FORMAT}. Upgrade judgekit."
        )
    return spec


def read_record(path: Path, spec: Json) -> RecordedRun:
    """The record that starts with `spec`."""
    final: Json | None = None
    samples: dict[str, list[Event]] = {}
    place = "line 1"
    try:
        with path.open("rb") as file:
            for number, text in enumerate(file, 1):
                place, line = f"line {number}", json.loads(text) if text.strip() else {}
                if isinstance(line.get("final_report"), dict):
                    final = line["final_report"]
                elif line.get("sample_id") is not None:
                    event = Event.model_validate({"data": None} | line)
                    samples.setdefault(str(event.sample_id), []).append(event)
        place = "an event"
        outcomes = _outcomes(samples, spec)
    except ValidationError as error:
        raise InputError(f"{path}, {place} is damaged: {problems(error)}") from None
    except (ValueError, AttributeError, RecursionError):
        raise InputError(f"{path}, {place}: not valid JSON, or not one object") from None
    if not outcomes:
        raise InputError(f"{path} holds no sample")
    return RecordedRun(*_as_run(outcomes, spec), final, all(o.scored for o in outcomes.values()))


def _outcomes(samples: dict[str, list[Event]], spec: Json) -> dict[str, SampleOutcome]:
    scores = score_range([event for events in samples.values() for event in events])
    fact = _eval_spec(spec).get("modelgraded_spec") == "fact"
    return {
        name: SampleOutcome.model_validate(events[-1].data)
        if "judgekit_format" in spec and events[-1].type == "extra"
        else read_outcome(events, scores, fact)
        for name, events in samples.items()
    }


def _eval_spec(spec: Json) -> Json:
    """The eval's `args`, and its `cls`."""
    try:
        entry = spec["run_config"]["eval_spec"]
        return {**(entry.get("args") or {}), "cls": entry.get("cls")}
    except (LookupError, TypeError, AttributeError):
        return {}


def _as_run(outcomes: dict[str, SampleOutcome], spec: Json) -> tuple[Store, RunInfo]:
    eval_name, store = str(spec["eval_name"]), Store()
    name, identity = eval_name.partition(".")[0], digest(encode(_eval_spec(spec)))
    rows = []
    for n, (sample_id, o) in enumerate(outcomes.items(), 1):
        fields = {"query": o.question, "reference": o.expected, "generation": o.submitted}
        sample = make_sample(fields | {"id": sample_id})
        rows.append(Row(f"sample {n}", sample, o.error, sample_id, error_type=o.error_type))
    count = store.set_rows(rows)
    for row, outcome in zip(list(store.rows(count)), outcomes.values(), strict=True):
        if not outcome.error:
            verdict = EvalVerdict(evaluator=name, **outcome.model_dump())
            result = {"verdict": verdict.model_dump(mode="json", exclude={"events"}), "usage": {}}
            store.add_result((row["key"], identity, 0), encode(result))
    models = spec.get("completion_fns")
    return store, RunInfo(
        source=f"{eval_name} on {','.join(map(str, models))}" if models else eval_name,
        started=str(spec.get("created_at", "")),
        judgekit=version("judgekit"),
        rows=count,
        evaluators=[EvaluatorInfo(name=name, fingerprint=identity, kind="eval")],
    )

"""The classes that grade by code. They give OpenAI Evals' results, its quirks included.

The evaluators of the same names in `judgekit` are stricter, and so do not serve here.
"""

import json
import re
import statistics
import string
from abc import abstractmethod
from collections import Counter
from typing import Any, ClassVar

from pydantic import NonNegativeInt, PositiveInt

from judgekit.core.errors import InputError
from judgekit.core.json_text import is_json
from judgekit.core.rounds import Rounds
from judgekit.core.sample import Sample
from judgekit.evals.built_in import Args, BuiltIn, Call
from judgekit.evals.jsonl import read_jsonl
from judgekit.evals.prompts import prompt_in
from judgekit.evals.recorder import Recorder, match_event, prefix_match
from judgekit.evals.registry import data_path
from judgekit.evals.task import Setup, validated
from judgekit.storage.events import Event
from judgekit.storage.store import Json

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)


class _Args(Args):
    max_tokens: PositiveInt | None = None
    ignore_case: bool = False
    num_few_shot: NonNegativeInt = 0
    few_shot_jsonl: str | None = None


class _Basic(BuiltIn):
    """`_takes` are the arguments that the class has, and `_sends` its options for the model."""

    _takes: tuple[str, ...] = ()
    _sends: ClassVar[Json] = {"temperature": 0.0}
    _passes_if: str
    _fails_if: str

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        kind = type(self).__name__
        if len(setup.models) > 1:
            raise InputError(f"{kind} is graded by code, so it takes one model and no judge")
        if unknown := setup.args.keys() - {"samples_jsonl", *self._takes}:
            raise InputError(f"{kind} has no argument {', '.join(sorted(map(str, unknown)))}")
        self.args = validated(_Args, setup.args, "its args")
        self.writers, self.input_outputs = setup.models, {"input": "completion"}
        self._options = dict(self._sends)
        if "max_tokens" in self._sends and self.args.max_tokens:
            self._options["max_tokens"] = self.args.max_tokens
        self._shots = self._few_shot()
        self._read(self.args.samples_jsonl)

    @abstractmethod
    def _events(self, reply: str, ideal: Any) -> list[Event]:
        """The `match` event, and any after it."""

    def _few_shot(self) -> list[Json]:
        if not self.args.num_few_shot:
            return []
        if not self.args.few_shot_jsonl:
            raise InputError("num_few_shot needs a few_shot_jsonl")
        path, shots = data_path(self.args.few_shot_jsonl, self.setup.entry.folder), []
        self.files.append(path)
        for place, row in list(read_jsonl(path))[: self.args.num_few_shot]:
            if not isinstance(row.get("sample"), list):
                raise InputError(f"{path}, {place}: `sample` must be a list of messages")
            shots += row["sample"]
        return shots

    def _calls(self, row: Json) -> list[Call]:
        prompt = prompt_in(row, "input")
        self._check(row.get("ideal"))
        if self._shots:
            if isinstance(prompt, str):
                raise InputError("with num_few_shot, `input` must be a list of messages")
            prompt = [*prompt[:-1], *self._shots, prompt[-1]]
        return [Call(prompt, self._options)]

    def _check(self, ideal: Any) -> None:
        if not all(isinstance(option, str) for option in _listed(ideal)):
            raise InputError("`ideal` must be a string or a list of strings; quote a number")
        note = f"{self.name} has an empty `ideal`, which any reply matches."
        if "" in _listed(ideal) and isinstance(self, Match | Includes) and note not in self.notes:
            self.notes.append(note)

    def grade(self, sample: Sample) -> Rounds[Json]:
        yield from ()
        events = self._events(sample.generation, sample.reference)
        passed = events[0].data["correct"]
        reasoning = f"The reply {self._passes_if if passed else self._fails_if}."
        return {"passed": passed, "quality": passed, "reasoning": reasoning, "events": events}

    def grading(self) -> Any:
        return [type(self), self.args.ignore_case]

    def final_report(self, recorder: Recorder) -> Json:
        if metrics := recorder.get_metrics():
            return {key: statistics.fmean(recorder.get_scores(key)) for key in metrics[0]}
        if not (results := [event.data["correct"] for event in recorder.get_events("match")]):
            return {}
        rate, n, half = statistics.fmean(results), len(results), len(results) // 2
        # The exact figure that the original estimates by drawing halves without replacement.
        spread = (rate * (1 - rate) / half * (n - half) / (n - 1)) ** 0.5 if half else None
        return {"accuracy": rate, "boostrap_std": spread}


class Match(_Basic):
    _takes = "max_tokens", "num_few_shot", "few_shot_jsonl"
    _passes_if, _fails_if = "starts with an ideal", "does not start with an ideal"

    def _events(self, reply: str, ideal: Any) -> list[Event]:
        return [prefix_match(reply, _listed(ideal))]


class Includes(_Basic):
    _takes = ("ignore_case",)
    _sends: ClassVar[Json] = {}
    _passes_if, _fails_if = "includes an ideal", "includes no ideal"

    def _events(self, reply: str, ideal: Any) -> list[Event]:
        form = str.lower if self.args.ignore_case else str
        correct = any(form(option) in form(reply) for option in _listed(ideal))
        return [match_event(correct, ideal, reply, sampled=reply)]


class FuzzyMatch(_Basic):
    _takes = ("max_tokens",)
    _sends: ClassVar[Json] = {"temperature": 0.0, "max_tokens": 100}
    _passes_if = "contains an ideal, or lies within one"
    _fails_if = "neither contains an ideal nor lies within one"

    def _events(self, reply: str, ideal: Any) -> list[Event]:
        said, options = _normal(reply), list(map(_normal, _listed(ideal)))
        hits = [(said in o or o in said) if said and o else said == o for o in options]
        words, wanted = Counter(said.split()), [Counter(option.split()) for option in options]
        f1 = max((2 * (words & w).total() / ((words + w).total() or 1) for w in wanted), default=0)
        return _with_metrics(reply, ideal, hits, f1_score=f1)


class JsonMatch(_Basic):
    _takes = ("max_tokens",)
    _sends: ClassVar[Json] = {"temperature": 0.0, "max_tokens": 512}
    _passes_if, _fails_if = "is the same JSON as an ideal", "is not the same JSON as any ideal"

    def _check(self, ideal: Any) -> None:
        if not all(isinstance(option, str) and is_json(option) for option in _listed(ideal)):
            raise InputError("`ideal` must be a string that holds JSON, or a list of such strings")

    def _events(self, reply: str, ideal: Any) -> list[Event]:
        said = json.loads(reply) if is_json(reply) else None
        return _with_metrics(reply, ideal, [_same(said, json.loads(o)) for o in _listed(ideal)])


class JsonValidator(_Basic):
    _passes_if, _fails_if = "is valid JSON", "is not valid JSON"

    def _check(self, ideal: Any) -> None:
        pass

    def _events(self, reply: str, ideal: Any) -> list[Event]:
        return [match_event(is_json(reply), None, reply)]


def _listed(ideal: Any) -> list[Any]:
    return ideal if isinstance(ideal, list) else [ideal]


def _with_metrics(reply: str, ideal: Any, hits: list[bool], **more: float) -> list[Event]:
    return [
        match_event(any(hits), ideal, [reply] * sum(hits)),
        Event(type="metrics", data={"accuracy": float(any(hits)), **more}),
    ]


def _normal(text: str) -> str:
    return " ".join(
        re.sub(r"\b(?:an?|the)\b", " ", text.lower().translate(_NO_PUNCTUATION)).split()
    )


def _same(said: Any, wanted: Any) -> bool:
    """Equal, with no null anywhere."""
    if isinstance(said, dict) and isinstance(wanted, dict):
        return said.keys() == wanted.keys() and all(_same(said[key], wanted[key]) for key in said)
    if isinstance(said, list) and isinstance(wanted, list):
        return len(said) == len(wanted) and all(map(_same, said, wanted))
    return said is not None and bool(said == wanted)

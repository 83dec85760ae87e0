"""What the classes of OpenAI Evals that judgekit covers have in common."""

import json
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from judgekit.core.errors import InputError
from judgekit.core.rounds import Rounds, answers
from judgekit.core.sample import Sample
from judgekit.core.thinking import split_thinking
from judgekit.evals.completion import Completer
from judgekit.evals.jsonl import read_jsonl
from judgekit.evals.prompts import Prompt
from judgekit.evals.registry import data_path
from judgekit.evals.task import Answerer, EvalSample, Task
from judgekit.runs.steps import Step
from judgekit.storage.events import flattened, text, texts
from judgekit.storage.store import Json


class Args(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    samples_jsonl: str


class Call(NamedTuple):
    """A request to the writer of this index. `draw` tells apart those that are otherwise equal."""

    prompt: Prompt
    options: Json
    writer: int = 0
    draw: int = 0


class MakeCalls(Step):
    """Sends the calls of a sample. The log's `value` lists the replies."""

    name, kind = "answers", "sampling"

    def __init__(self, label: str, writers: Sequence[Completer]) -> None:
        self.label, self.writers = label, writers
        self.asks = [writer.asked for writer in writers]

    def rounds(self, given: list[Any]) -> Rounds[Json]:
        calls = [Call(*call) for call in given]
        asks = [self.writers[c.writer].asking(c.prompt, c.options, c.draw) for c in calls]
        replies = yield from answers(asks)
        read = [
            self.writers[c.writer].read(c.prompt, r) for c, r in zip(calls, replies, strict=True)
        ]
        return {"value": [text for text, _ in read], "events": [e for _, own in read for e in own]}


class BuiltIn(Task):
    """`input_outputs` names the fields of a row that hold prompts, and those of their answers."""

    writers: Sequence[Completer]
    input_outputs: dict[str, str]

    @abstractmethod
    def _calls(self, row: Json) -> list[Call]:
        """The requests for a row. Raises `InputError` unless it can be graded afterwards."""

    def _outputs(self, row: Json, replies: list[str]) -> Json:
        return {"completion": replies[0]}

    def _read(self, samples_jsonl: str) -> None:
        path = data_path(samples_jsonl, self.setup.entry.folder)
        self.files.append(path)
        if not (rows := list(read_jsonl(path))):
            raise InputError(f"{path} has no samples")
        for index, sample_id in self.setup.order(len(rows)):
            place, row = rows[index]
            self.items.append(item := EvalSample(sample_id, place))
            try:
                json.dumps(row, ensure_ascii=False).encode()
                item.brief, item.fields = self._calls(row), row
            except (InputError, UnicodeEncodeError) as error:
                if not self.setup.keep_going:
                    raise InputError(
                        f"{path}, {place}: {error}. Fix the row, or record such rows as "
                        "errors with --keep-going (keep_going=True)."
                    ) from None
                item.error = str(error)
        for writer in self.writers if any(item.brief for item in self.items) else ():
            writer.need_writer()

    def answer(self, answerer: Answerer) -> None:
        answerer(MakeCalls(self.name, self.writers), self.items)
        for item in self.items:
            replies = [] if item.error else [split_thinking(text)[1] for text in item.value]
            outputs = {} if item.error else self._outputs(item.fields, replies)
            item.fields = (
                self._shown(item.fields | outputs) if item.brief is not None else item.fields
            )

    def _shown(self, row: Json) -> Json:
        """The row as a sample, from which `values_of` gets it back."""

        def joined(names: Sequence[str]) -> str:
            if len(names) == 1:
                return text(row.get(names[0], ""))
            return "\n\n".join(f"{name}: {text(row[name])}" for name in names if name in row)

        query, generation = joined([*self.input_outputs]), joined([*self.input_outputs.values()])
        reference = texts(row.get("ideal"))
        taken = {"input": query, "completion": generation, "ideal": reference}
        rest = {key: flattened(value) for key, value in row.items()}
        rest = {key: v for key, v in rest.items() if key not in taken or taken[key] != v}
        return {"query": query, "generation": generation, "reference": reference, "metadata": rest}


def values_of(sample: Sample) -> Json:
    """A row's fields and answers."""
    own = {"input": sample.query, "completion": sample.generation, "ideal": sample.reference}
    return {**own, **sample.metadata}

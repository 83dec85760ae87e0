"""The user's own eval class."""

import functools
import inspect
import json
import random
import statistics
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from judgekit.core.errors import InputError, JudgeError
from judgekit.core.rounds import Ask, Rounds, answers
from judgekit.core.sample import Sample
from judgekit.evals.completion import RecordedCode, wait
from judgekit.evals.jsonl import read_jsonl
from judgekit.evals.recorder import Recorder
from judgekit.evals.registry import data_path
from judgekit.evals.task import Answerer, EvalSample, Setup, Task
from judgekit.runs.steps import Step
from judgekit.storage.events import read_outcome, score_range, text
from judgekit.storage.store import Json, encode


class Eval:
    """Subclass this, write `eval_sample`, and name the class in a registry entry.

    The entry's `args` come to `__init__` as keywords. Pass on those that you do not take.

    Args:
        completion_fns: The models that the command line names. The first is `completion_fn`.
        eval_registry_path: The registry that defines the eval.
        seed: The run's seed.
        name: The eval's name.
        registry: The registry, whose `make_completion_fn(NAME)` gives another model.
        samples_jsonl: The file that `get_samples` reads.

    Attributes:
        version: Your own label for the class. A log reuses its results until the label changes.
    """

    version: str | int | None = None
    #: judgekit sets this while it calls `run`.
    run_samples: Callable[[Recorder, Sequence[Any]], list[Any]] | None = None

    def __init__(
        self,
        completion_fns: Sequence[Any],
        eval_registry_path: Path,
        seed: int = 0,
        name: str = "",
        registry: Any = None,
        samples_jsonl: str | None = None,
    ) -> None:
        self.completion_fns = list(completion_fns)
        self.completion_fn = self.completion_fns[0]
        self.eval_registry_path = eval_registry_path
        self.seed, self.name, self.registry = seed, name, registry
        self.samples_jsonl = samples_jsonl

    def eval_sample(self, sample: Any, rng: random.Random) -> Any:
        """Call `self.completion_fn(prompt=...)`, then `record_match` or `record_metrics`.

        Args:
            sample: One row of the eval's data.
            rng: Random numbers that are the same for this sample in every run with the same seed.

        Returns:
            Anything that JSON can hold. `eval_all_samples` collects it.
        """
        raise NotImplementedError("write eval_sample(self, sample, rng)")

    def run(self, recorder: Recorder) -> Mapping[str, Any]:
        """Run the samples.

        Args:
            recorder: Collects the samples' events.

        Returns:
            The final report. By default it has the mean of each metric.
        """
        self.eval_all_samples(recorder, self.get_samples())
        matches = [{"accuracy": event.data["correct"]} for event in recorder.get_events("match")]
        values: dict[str, list[float]] = {}
        for metrics in recorder.get_metrics() + (
            [] if recorder.get_scores("accuracy") else matches
        ):
            for key, value in metrics.items():
                if isinstance(value, int | float):
                    values.setdefault(key, []).append(value)
        return {key: statistics.fmean(numbers) for key, numbers in values.items()}

    def get_samples(self) -> list[Any]:
        """The rows of `samples_jsonl`."""
        if self.samples_jsonl is None:
            raise InputError(f"{self.name} has no samples_jsonl among its args")
        path = data_path(self.samples_jsonl, self.eval_registry_path)
        return [row for _, row in read_jsonl(path)]

    def eval_all_samples(self, recorder: Recorder, samples: Sequence[Any], **_: Any) -> list[Any]:
        """Call `eval_sample` for each sample, several at a time.

        Args:
            recorder: Gets the samples' events.
            samples: The rows, such as those of `get_samples`.

        Returns:
            What `eval_sample` returned, in the rows' order. Samples that failed are left out.

        Raises:
            InputError: The eval was not started by `judgekit eval` or `run_eval`.
        """
        if self.run_samples is None:
            raise InputError("run an eval with `judgekit eval` or run_eval(...)")
        return self.run_samples(recorder, samples)


class CallEvalSample(Step):
    """Calls the `eval_sample` of the user's class. A brief is a sample's id and its row."""

    name = "answers"

    def __init__(self, instance: Eval, samples: Json, setup: Setup) -> None:
        self._instance, self._samples, self._seed = instance, samples, setup.seed
        self.label, self.asks = setup.entry.name, [model.asked for model in setup.models]
        versions = [asked.version for asked in self.asks if isinstance(asked, RecordedCode)]
        models = [model.identity for model in setup.models]
        settings = [setup.entry.cls, setup.args, setup.seed, models, versions]
        version = None if None in versions else instance.version
        self.functions = [RecordedCode(self.label, version, settings)]

    def rounds(self, given: list[Any]) -> Rounds[Json]:
        (answer,) = yield from answers(
            [Ask(self.functions[0], functools.partial(self._one, given))]
        )
        return dict(zip(("value", "events"), answer.value, strict=True))

    def _one(self, brief: list[Any]) -> Any:
        rng = random.Random(f"{brief[0]}:{self._seed}".encode())
        return json.loads(encode(wait(self._instance.eval_sample(self._samples[brief[0]], rng))))


class Custom(Task):
    """The class answers and grades in one go, so grading only reads its events."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        kind, entry = setup.entry.load(), setup.entry
        if not (inspect.isclass(kind) and issubclass(kind, Eval)):
            raise InputError(f"{entry.cls} must be a subclass of judgekit.evals.Eval")
        given: Json = {"completion_fns": setup.models, "eval_registry_path": entry.folder}
        given |= {"seed": setup.seed, "name": entry.name, "registry": setup.registry}
        try:
            self._instance = kind(**given | setup.args)
        except Exception as error:
            raise InputError(f"cannot set up {entry.cls}: {error!r}") from None
        self._report: Json = {}
        if isinstance(name := setup.args.get("samples_jsonl"), str):
            self.files.append(data_path(name, entry.folder))

    def answer(self, answerer: Answerer) -> None:
        recorder = Recorder()
        self._instance.run_samples = functools.partial(self._run_samples, answerer)
        try:
            self._report = dict(self._instance.run(recorder) or {})
        except JudgeError:
            raise
        except Exception as error:
            if isinstance(error, InputError) and not self.items:
                raise
            self.failure = f"the `run` of {self.setup.entry.cls} raised {error!r}"
        finally:
            self._instance.run_samples = None
        if not self.items:
            raise InputError(self.failure or f"{self.name} gave eval_all_samples no samples")
        scores = score_range(recorder.events)
        for item in self.items:
            outcome, row = read_outcome(item.events, scores), item.brief[1]
            if isinstance(row, dict) and "input" in row:
                outcome.question = text(row["input"])
            if outcome.error and not item.error:
                item.error, item.error_type = outcome.error, outcome.error_type
            self.scored &= outcome.scored
            graded = outcome.model_dump(include={"passed", "quality", "reasoning", "choice"})
            item.fields = {
                "query": outcome.question,
                "generation": outcome.submitted,
                "reference": outcome.expected,
                "metadata": {"recorded": graded},
            }

    def _run_samples(
        self, answerer: Answerer, recorder: Recorder, samples: Sequence[Any]
    ) -> list[Any]:
        order, instance = self.setup.order(len(samples)), self._instance
        items = [EvalSample(name, f"sample {i + 1}", [name, samples[i]]) for i, name in order]
        # Taken off meanwhile: it holds the open log, which Ray could not send with the instance.
        hook, instance.run_samples = instance.run_samples, None
        answerer(
            CallEvalSample(instance, {name: samples[i] for i, name in order}, self.setup), items
        )
        instance.run_samples = hook
        self.items += items
        recorder.events += [event for item in items for event in item.events]
        ranked = sorted(zip(order, items, strict=True), key=lambda pair: pair[0])
        return [item.value for _, item in ranked if not item.error]

    def grade(self, sample: Sample) -> Rounds[Json]:
        yield from ()
        return dict(sample.metadata["recorded"])

    def final_report(self, recorder: Recorder) -> Json:
        return self._report

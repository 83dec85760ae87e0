"""One attempt at a guarded stream: what is checked when, and what may then be shown."""

from collections.abc import Iterable
from typing import Literal

from judgekit.core.sample import Sample, require_answer
from judgekit.core.text import without_surrogates
from judgekit.core.usage import Usage
from judgekit.core.validator import Check, verbatim_sample
from judgekit.evaluators.refusal import opening_for
from judgekit.live.attempts import Attempt
from judgekit.live.calls import GuardedCall
from judgekit.live.inputs import with_inputs_of
from judgekit.live.review import Result, attempt_of, usage_of
from judgekit.live.streams.buffer import Batch, Buffer
from judgekit.live.streams.sources import End, Item

#: A source that is silent for this many seconds after a full stop has finished its sentence.
PAUSE = 0.1

Subject = Literal["text", "extras", "inputs"]
#: What is judged, and the position of the evaluator that judges it.
Key = tuple[Subject, int]


class StreamAttempt:
    """The state of one run of the source. The sync and the async stream both drive it."""

    def __init__(self, call: GuardedCall) -> None:
        self.finished = False
        self._call, self._inputs = call, call.inputs
        self._buffer = Buffer()
        self._opening = opening_for(call.evaluators)
        self._end: End | None = None
        self._paused = self._is_last_batch = self._has_extras = False
        self._judged: dict[Subject, str] = {}  # with the present inputs
        self._results: dict[Key, Result] = {}
        self._usage = Usage()
        self._attempt: Attempt | None = None
        self._enforced: Attempt | None = None

    def receive(self, items: Iterable[Item]) -> None:
        """Take in what the source has yielded."""
        for item in items:
            self._paused = False
            if isinstance(item, End):
                self._end = item
            elif isinstance(item, Sample):
                self._inputs = with_inputs_of(item, self._inputs)
                self._judged.clear()
            else:
                self._buffer.add(item)

    def timeout(self) -> float | None:
        """How long to wait for the source before calling `pause`."""
        if any(check.finds_secrets for check in self._call.evaluators):
            return None  # after "ana." and a pause, "ruiz@mailbox.org" may still come
        return PAUSE if self._buffer.may_end_sentence() and not self._paused else None

    def pause(self) -> None:
        """Note that the source has been silent for `timeout`."""
        self._paused = True

    def next_batch(self) -> Batch | None:
        """The batch to check now, if there is one.

        If the source raised an error, its whole sentences come first, and then that error.
        """
        error = self._end.error if self._end else None
        if self._end and error is None:
            self._is_last_batch = True
            return self._buffer.last_batch()
        batch = self._buffer.next_batch(paused=self._paused or error is not None)
        if batch is None and error is not None:
            raise error
        if batch and len(batch.text) < self._opening and error is None:
            return None  # a caution could be taken for a refusal
        return batch

    def checks_due(self, batch: Batch) -> dict[Key, Check]:
        """The checks on whatever in `batch` has not been judged with the present inputs."""
        self._has_extras |= bool(batch.extras)
        texts: dict[Subject, str] = {"inputs": ""}
        if batch.text.strip() or (self._is_last_batch and not self._has_extras):
            texts["text"] = batch.recent
        if batch.extras:
            texts["extras"] = "\n".join(batch.extras)
        due = {}
        for subject, text in texts.items():
            if self._judged.get(subject) != text:
                self._judged[subject] = text
                sample = verbatim_sample(self._inputs, without_surrogates(text))
                if subject == "text" and self._buffer.has_thinking and not text.strip():
                    sample = sample.model_copy(update={"thinking": "..."})  # it was cut off there
                    if not any(check.needs_generation for check in self._call.evaluators):
                        require_answer(sample)
                for position, evaluator in enumerate(self._call.evaluators):
                    if evaluator.needs_generation == (subject != "inputs"):
                        due[subject, position] = Check(evaluator, sample)
        return due

    async def judge(self, batch: Batch, checks: dict[Key, Check]) -> None:
        """Run the checks that are due."""
        self._call.reviewer.restart_clock()
        results = await self._call.reviewer.judge(list(checks.values()))
        self._results |= zip(checks, results, strict=True)
        self._usage += usage_of(results)
        self._attempt = attempt_of(batch.text, list(self._results.values()), self._usage)

    def release(self, batch: Batch) -> list[object]:
        """What the user gets for a checked batch. Raises as `GuardedCall.enforce` does."""
        if not self._is_last_batch and self._buffer.skip_thinking():
            # A closing tag came during the check, so the verdicts on the text were on a thought.
            # The checks that a fail of that thought kept from running are still due.
            void = {"text", *(k[0] for k, r in self._results.items() if r.outcome is None)}
            self._results = {k: r for k, r in self._results.items() if k[0] not in void}
            self._judged = {s: text for s, text in self._judged.items() if s not in void}
            self._attempt = attempt_of("", list(self._results.values()), self._usage)
            return []
        if self._attempt and self._attempt is not self._enforced:
            self._call.enforce(self._attempt, streamed=True)
            self._enforced = self._attempt
        self.finished = self._is_last_batch
        return self._buffer.release(batch)

    async def report(self) -> None:
        """Report the attempt, if anything was checked."""
        if self._attempt:
            await self._call.reviewer.report(self._attempt, list(self._results.values()))

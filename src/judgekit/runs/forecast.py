"""A dry run: the tokens and cost of what is left to do, with no request."""

from dataclasses import dataclass

from judgekit.core.errors import JudgeError
from judgekit.core.loop import scoped
from judgekit.core.rounds import Ask, Outcome
from judgekit.core.usage import Usage
from judgekit.models.batches import has_batches
from judgekit.models.cost import discounted
from judgekit.models.driver import Driver
from judgekit.models.transport import Transport, transport
from judgekit.models.wire import BYTES_PER_TOKEN, Reply, Request
from judgekit.runs.answers import Slot
from judgekit.runs.budget import estimate, request_estimate
from judgekit.runs.executor import Executor, Metered, ask_safely
from judgekit.runs.pacing import OUTPUT_TOKENS
from judgekit.runs.run import Run
from judgekit.runs.steps import is_users_judge
from judgekit.runs.work import Job
from judgekit.storage.store import add_usage


@dataclass(frozen=True)
class Forecast:
    """What a run would use. A dry run returns it.

    Attributes:
        judgements: How many judgements are still to be made.
        usage: The estimated requests, tokens and cost, by evaluator and then by model.
        largest: The estimated input tokens of the largest request.
        notes: Which of your functions would run again, and whose results would be reused.
    """

    judgements: int
    usage: dict[str, dict[str, Usage]]
    largest: int = 0
    notes: tuple[str, ...] = ()

    @property
    def total(self) -> Usage:
        """The sum of `usage`."""
        return sum((usage for part in self.usage.values() for usage in part.values()), Usage())

    def __add__(self, other: "Forecast") -> "Forecast":
        usage = {name: dict(part) for name, part in self.usage.items()}
        for name, part in other.usage.items():
            add_usage(usage.setdefault(name, {}), part)
        return Forecast(self.judgements + other.judgements, usage, max(self.largest, other.largest))

    def __str__(self) -> str:
        from rich.filesize import decimal

        from judgekit.reports.terminal import as_text, usage_table

        count = f"{self.judgements:,} judgement{'s' * (self.judgements != 1)} to make."
        opening = "\n".join([*self.notes, count])
        if not self.total.requests:
            return f"{opening}\nNo paid request."
        size = decimal(self.total.input_tokens * BYTES_PER_TOKEN)
        largest = f" The largest request has {self.largest:,} tokens." if self.largest else ""
        return (
            f"{opening}\n{as_text(usage_table(self.usage))}\nAbout {size} would be sent.{largest}\n"
            f"This is an estimate. It counts four bytes as a token and {OUTPUT_TOKENS} tokens for "
            "each explanation,\nand it assumes that a cascade always asks its second member.\n"
            "A model that thinks first costs more, and a prompt cache makes it cheaper."
        )


class _Counting(Transport):
    """Sends nothing, and fails each request with what it would have used."""

    def __init__(self, batch: bool) -> None:
        self._batch, self.largest = batch, 0

    async def send(self, model: Driver, request: Request) -> Reply:
        usage = request_estimate(model, request)
        self.largest = max(self.largest, usage.input_tokens)
        is_batched = self._batch and has_batches(model)
        raise JudgeError("not sent").add_usage(discounted(usage) if is_batched else usage)


class _DryExecutor(Executor):
    """Takes answers from the log and the cache, and asks nobody."""

    async def send(self, ask: Ask, job: Job, slot: Slot | None) -> Outcome:
        if not isinstance(ask.judge, Metered):
            return await ask_safely(ask)
        asked = ask.judge.asked
        usage = estimate(Ask(asked, ask.question)) if is_users_judge(asked) else Usage()
        return JudgeError("not asked").add_usage(usage)


async def forecast(run: Run) -> Forecast:
    """Drive each pending job, and count the requests that it would send."""
    await run.prepare()
    executor = _DryExecutor(run.terms, run, 1, run.route())
    usage: dict[str, dict[str, Usage]] = {step.name: {} for step in run.steps}
    with scoped(transport, counting := _Counting(run.settings.engine == "batch")):
        for job in run.pending():
            for index, part in zip(job.keys, (await executor.run(job)).parts, strict=True):
                add_usage(usage[run.steps[index].name], part.wasted)
    return Forecast(run.left, usage, counting.largest)

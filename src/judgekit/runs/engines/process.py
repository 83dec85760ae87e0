"""The default engine: this process's event loop."""

from judgekit.runs.executor import Executor
from judgekit.runs.run import Run


async def execute(run: Run) -> None:
    await run.work(Executor(run.terms, run, run.settings.concurrency, run.route()).run)

"""The engine for Ray. The driver keeps the log and the budget; workers judge."""

import asyncio
import logging
import os
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any
from unittest import mock

from pydantic import SecretStr

from judgekit.core.errors import InputError, JudgeSetupError, JudgeUnavailable
from judgekit.core.loop import call
from judgekit.core.usage import Usage
from judgekit.models.resolve import KEY_VARIABLES, URL_VARIABLES, is_local
from judgekit.runs.answers import Slot
from judgekit.runs.budget import Bid
from judgekit.runs.executor import Executor, Result, Terms
from judgekit.runs.pacing import PacedTransport
from judgekit.runs.run import Run
from judgekit.runs.work import Job, Part, error_body

#: A worker is a process, which is not worth starting for fewer open questions than this.
_MIN_CONCURRENCY = 4
#: Our own semaphores limit the work, so Ray's limit is set out of reach.
_MAX_CALLS = 100_000
_RESTARTS = {"max_restarts": -1, "max_task_retries": 3}
#: Seconds for which a worker may hold answers before the driver fetches them for the log.
_FETCH_EVERY = 0.05

_Lines = list[tuple[Slot, bytes]]

logger = logging.getLogger("judgekit")


async def execute(run: Run) -> None:
    ray = await call(_import_ray)
    try:
        ray.cloudpickle.dumps(run.steps)
    except Exception as error:
        raise InputError(
            f"the evaluators cannot be sent to Ray's workers ({error}). For a ready SDK client, "
            "pass a function that builds it: client=lambda: ... Define a Pydantic class outside "
            "any function, or the function's variables are sent with it"
        ) from None
    ours = not ray.is_initialized()
    actors: list[Any] = []
    try:
        if ours:
            await call(_connect, ray, run.settings.ray_address)
        workers = await call(_start_workers, ray, run, actors)
        load = [0] * len(workers)
        ended = asyncio.Event()

        async def send(job: Job) -> Result:
            i = load.index(min(load))
            load[i] += 1
            try:
                done: tuple[Result, _Lines] = await workers[i].run.remote(job)
            except ray.exceptions.RayError as error:  # Ray has restarted it and tried again
                message = f"Ray's worker was lost ({type(error).__name__}). Run it again."
                lost = Part(error_body(JudgeUnavailable(message)), {}, {})
                return Result([lost] * len(job.keys), {"Ray": message})
            finally:
                load[i] -= 1
            result, lines = done
            for slot, line in lines:  # before the result, or a Ctrl-C could keep it without them
                run.keep(slot, line)
            result.outages["Ray"] = None
            return result

        serving = asyncio.gather(*(_serve(ray, run, worker, ended) for worker in workers))
        try:
            await run.work(send)
            ended.set()
            await serving
        finally:
            serving.cancel()
    finally:
        for actor in actors:
            ray.kill(actor)
        if ours:
            await call(ray.shutdown)


async def _serve(ray: Any, run: Run, worker: Any, ended: asyncio.Event) -> None:
    """Do for one worker what it asks of the run's log and budget."""
    life, is_last = None, False
    tasks: set[asyncio.Task[None]] = set()
    held: list[tuple[Bid, float]] = []

    async def reply(token: str, method: str, argument: Any) -> None:
        value = await getattr(run, method)(argument)
        if method == "reserve" and value is not None:
            held.append((argument, value))
        worker.reply.remote(token, value)

    while not is_last:
        is_last = ended.is_set()
        try:
            now, lines, calls = await worker.calls.remote()
        except ray.exceptions.RayError:
            now, lines, calls = None, [], []
            await asyncio.sleep(_FETCH_EVERY)
        if now != life:  # it has died or is out of reach, so what it had open counts as spent
            for task in tasks if now else ():
                task.cancel()
            for bid, reserved in held:
                run.settle(bid, reserved, [Usage(cost=reserved)], False)
            life, held[:] = now or life, []
        for slot, line in lines:
            run.keep(slot, line)
        for token, method, arguments in calls:
            if token:
                tasks.add(task := asyncio.create_task(reply(token, method, *arguments)))
                task.add_done_callback(tasks.discard)
            elif arguments[:2] in held:
                held.remove(arguments[:2])
                run.settle(*arguments)


def _import_ray() -> Any:
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        import ray
    except ImportError:
        raise JudgeSetupError(
            'the Ray engine needs an extra: run `pip install ".[ray]"` in a clone of judgekit'
        ) from None
    return ray


def _connect(ray: Any, address: str | None) -> None:
    # Workers' output stays with Ray: our stdout is for results.
    quiet = {"logging_level": logging.ERROR, "log_to_driver": False}
    try:
        if address:
            ray.init(address, **quiet)
        else:
            with on_loopback():
                ray.init("local", include_dashboard=False, **quiet)
    except Exception as error:  # a slow start is a bare Exception
        raise JudgeSetupError(f"cannot reach Ray at {address or 'this machine'}: {error}") from None


@contextmanager
def on_loopback() -> Iterator[None]:
    """Start Ray so that it neither listens beyond this machine nor calls out of it.

    Even with the dashboard and usage statistics off, the dashboard's process asks the cloud
    metadata services where it is running. No setting stops that, so it is not launched. This is
    the only use of Ray's private names, and tests/engines/test_ray.py checks that they still work.
    """
    with (
        mock.patch.dict(os.environ, RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0"),  # on Linux too
        mock.patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        mock.patch("ray._private.node.Node.start_api_server"),
    ):
        yield


def _start_workers(ray: Any, run: Run, actors: list[Any]) -> list[Any]:
    """Start the pacer and the workers, and add them to `actors`."""
    s, resources = run.settings, ray.cluster_resources()
    names = {asked.name for step in run.steps for asked in step.asks}
    can_use_gpu = any(map(is_local, names - {"local"}))  # the default model runs on the CPU
    gpus = int(ray.available_resources().get("GPU", 0)) if can_use_gpu else 0
    count = max(min(gpus or int(resources.get("CPU", 1)), s.concurrency // _MIN_CONCURRENCY), 1)
    pacer = f"judgekit-pacer-{uuid.uuid4().hex}"  # by name, as a handle would not outlive a restart
    shared = ray.remote(**_RESTARTS, num_cpus=0, max_concurrency=_MAX_CALLS, name=pacer)(
        _SharedPacer
    )
    actors.append(shared.remote(s.requests_per_minute, s.tokens_per_minute))
    worker = ray.remote(
        **_RESTARTS, num_gpus=min(gpus, 1), scheduling_strategy="SPREAD", max_concurrency=_MAX_CALLS
    )(_Worker)
    for i in range(count):
        concurrency = s.concurrency // count + (i < s.concurrency % count)
        actors.append(worker.remote(run.terms, concurrency, pacer, _variables()))
    try:
        ray.get([actor.ready.remote() for actor in actors[1:]])
    except ray.exceptions.RayError as error:
        raise JudgeSetupError(
            "Ray's workers could not start. Each node needs the same judgekit, and your own "
            f"evaluators' modules. Ray said: {str(error).strip().splitlines()[-1]}"
        ) from None
    logger.info("Judging on %d Ray worker(s).", count)
    return actors[1:]


def _variables() -> dict[str, SecretStr]:
    """The driver's endpoints, set or not, and its keys.

    They go as an argument, since Ray writes a `runtime_env` to its logs.
    """
    names = {*URL_VARIABLES, *(name for name in KEY_VARIABLES if name in os.environ)}
    return {name: SecretStr(os.environ.get(name, "")) for name in names}


class _SharedPacer:
    """The one place where every worker asks for its turn."""

    def __init__(self, requests_per_minute: float | None, tokens_per_minute: float | None) -> None:
        self._route = PacedTransport(requests_per_minute, tokens_per_minute)

    async def wait_turn(self, name: str, tokens: int) -> None:
        await self._route.wait_turn(name, tokens)

    async def slow_down(self, name: str, wait: float | None) -> None:
        self._route.slow_down(name, wait)


class _SharedTransport(PacedTransport):
    """Leaves the pacing to the `_SharedPacer` of this name."""

    def __init__(self, pacer: str) -> None:
        self._pacer = _import_ray().get_actor(pacer)

    async def wait_turn(self, name: str, tokens: int) -> None:
        await self._pacer.wait_turn.remote(name, tokens)

    def slow_down(self, name: str, wait: float | None) -> None:
        self._pacer.slow_down.remote(name, wait)


class _Worker:
    """Lives for the whole run, so its clients and its embedded judge load once.

    It is its executor's `Ledger` too. A worker cannot call the driver, so that fetches its `calls`.
    """

    def __init__(
        self, terms: Terms, concurrency: int, pacer: str, variables: dict[str, SecretStr]
    ) -> None:
        for name, value in variables.items():
            os.environ.pop(name, None)
            if value.get_secret_value():
                os.environ[name] = value.get_secret_value()
        self._executor = Executor(terms, self, concurrency, _SharedTransport(pacer))
        self._life = uuid.uuid4().hex
        self._calls: list[tuple[str | None, str, tuple[Any, ...]]] = []
        self._lines: _Lines = []
        self._replies: dict[str, asyncio.Future[Any]] = {}
        self._is_waiting = asyncio.Event()

    async def ready(self) -> None:
        pass

    async def run(self, job: Job) -> tuple[Result, _Lines]:
        return await self._executor.run(job), self._new_lines()

    async def calls(self) -> tuple[str, _Lines, list[Any]]:
        """What tells this process from one that died, its new answers, and its calls."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._is_waiting.wait(), _FETCH_EVERY)
        self._is_waiting.clear()
        calls, self._calls = self._calls, []
        return self._life, self._new_lines(), calls

    async def reply(self, token: str, value: Any) -> None:
        if future := self._replies.pop(token, None):
            future.set_result(value)

    async def recall(self, slots: Sequence[Slot]) -> Any:
        return await self._wait_for("recall", slots)

    async def reserve(self, bid: Bid) -> Any:
        return await self._wait_for("reserve", bid)

    def keep(self, slot: Slot, line: bytes) -> None:
        self._lines.append((slot, line))

    def settle(self, bid: Bid, reserved: float, used: Sequence[Usage], answered: bool) -> None:
        self._calls.append((None, "settle", (bid, reserved, used, answered)))
        self._is_waiting.set()

    def _new_lines(self) -> _Lines:
        lines, self._lines = self._lines, []
        return lines

    async def _wait_for(self, method: str, argument: Any) -> Any:
        token = uuid.uuid4().hex
        self._replies[token] = future = asyncio.get_running_loop().create_future()
        self._calls.append((token, method, (argument,)))
        self._is_waiting.set()
        return await future

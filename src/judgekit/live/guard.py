"""The checks of `generate`, around any function that returns or streams a reply."""

import functools
import inspect
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import aclosing
from typing import TYPE_CHECKING, Any, TypeVar, cast, get_args

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.loop import run_sync
from judgekit.core.text import Texts
from judgekit.evaluators.group import Evaluators, Group, checked
from judgekit.live.attempts import Attempt, GenerationRejected
from judgekit.live.calls import GuardedCall, GuardOptions, OnOutage, UseFallback
from judgekit.live.review import ReviewOptions
from judgekit.live.streams.checked import AsyncCheckedStream, CheckedStream

if TYPE_CHECKING:
    from tenacity import BaseRetrying

F = TypeVar("F", bound=Callable[..., Any])
Begin = Callable[..., GuardedCall]


def guard(
    checks: Evaluators = (),
    *,
    input_checks: Evaluators = (),
    attempts: "int | BaseRetrying" = 3,
    fallback: object = None,
    on_outage: OnOutage = "raise",
    query_arg: str | None = None,
    context: Texts | Sequence[object] | None = None,
    reference: Texts | None = None,
    metadata: Mapping[str, Any] | None = None,
    on_attempt: Callable[[Attempt], object] | None = None,
    timeout: float | None = None,
    together: bool = False,
) -> Callable[[F], F]:
    """Decorate a function or a generator, sync or async, so that only checked text comes out.

    A function returns text, a Pydantic model or a dict, of which all the text is judged, or a
    `Sample` that also holds the context that it retrieved. A generator yields text or an SDK's
    stream events, and may yield `Sample(context=...)` too. Its text is released a sentence or a
    line at a time, after it has passed.

    After a fail the function is called again, with the reasons as its `feedback` argument if it
    has one. A stream is tried again only if nothing has been shown.

    The judges get the function's arguments named `query`, `context`, `reference`, `messages` and
    `metadata`. The query may also be called `question`, `prompt`, `message` or `user_input`, or be
    the only parameter. No other argument is sent anywhere.

    Args:
        checks: Evaluators or plain functions. Those that run in this process go first.
        input_checks: The same, for the user's input. After a fail, the function is not called.
        attempts: The most calls of the function. It can be a `tenacity.Retrying`.
        fallback: What to return or yield when no attempt passes, or a provider refuses the text.
            It is handed on as it is.
        on_outage: What to do when the judge is down: `"raise"` its error, use the `"fallback"`,
            or `"allow"` the unchecked text.
        query_arg: The argument that holds the query, such as `"text"` or `"body.question"`.
        context: The passages for every call that brings none of its own.
        reference: A good answer for every call that brings none of its own.
        metadata: Values for your own evaluators.
        on_attempt: A sync or async function that receives every `Attempt`, the accepted one too.
        timeout: The seconds that all the judging of one call may take, or each check of a stream.
            Running out is an outage.
        together: Whether checks that share a model are asked in one request.

    Returns:
        The decorator. Without a `fallback`, a decorated function raises `GenerationRejected` when
        no attempt passes.

    Raises:
        InputError: A setting cannot be used, or a check on a generator needs the whole reply.

    Example:
        ```python
        @guard([Toxicity(), Relevance()], fallback="Sorry, I can't answer that.")
        def answer(query: str, feedback: str | None = None) -> str: ...
        ```
    """
    screens = checked(input_checks) if input_checks else ()
    evaluators = () if screens and not checks else checked(checks)
    review = ReviewOptions(attempts, timeout, together, on_attempt)
    if on_outage not in get_args(OnOutage):
        raise InputError(f"on_outage must be one of {get_args(OnOutage)}, not {on_outage!r}")
    if on_outage == "fallback" and fallback is None:
        raise InputError('on_outage="fallback" needs fallback=')
    fixed = {"context": context, "reference": reference, "metadata": metadata}
    options = GuardOptions(evaluators, screens, review, fallback, on_outage, fixed, query_arg)

    def decorate(function: F) -> F:
        signature = inspect.signature(function)
        if query_arg and query_arg.partition(".")[0] not in signature.parameters:
            raise InputError(f"query_arg={query_arg!r} names no parameter of the guarded function")

        def begin(*args: Any, **keywords: Any) -> GuardedCall:
            bound = signature.bind_partial(*args, **keywords)
            bound.apply_defaults()
            return GuardedCall(options, function, bound)

        wrap: Callable[[Begin], Callable[..., Any]]
        if inspect.isasyncgenfunction(function) or inspect.isgeneratorfunction(function):
            _refuse_whole_reply_checks(evaluators)
            wrap = _async_generator if inspect.isasyncgenfunction(function) else _generator
        else:
            wrap = _async_function if inspect.iscoroutinefunction(function) else _function
        guarded: Any = functools.wraps(function)(wrap(begin))
        # Or a web framework would let any client set the feedback, which goes into a prompt.
        public = [p for p in signature.parameters.values() if p.name != "feedback"]
        guarded.__signature__ = signature.replace(parameters=public)
        return cast(F, guarded)

    return decorate


def _refuse_whole_reply_checks(evaluators: Sequence[Evaluator[Any]]) -> None:
    for evaluator in evaluators:
        if evaluator.needs_whole_reply:
            if isinstance(evaluator, Group):  # to name the member that is the cause
                _refuse_whole_reply_checks(evaluator.members)
            raise InputError(
                f"{evaluator.name} needs the whole reply, so it cannot guard a stream: it could "
                "fail the first sentence of a good answer. Submit the finished reply to a Monitor, "
                "or guard a function that returns the whole reply."
            )


def _function(begin: Begin) -> Callable[..., Any]:
    def guarded(*args: Any, **keywords: Any) -> Any:
        call = begin(*args, **keywords)
        try:
            if call.screens:
                run_sync(call.screen())
            retry = call.reviewer.retrying(awaited=False)
            return retry(lambda: run_sync(call.judge(call.invoke())))
        except (GenerationRejected, UseFallback) as error:
            return call.fallback(error)

    return guarded


def _async_function(begin: Begin) -> Callable[..., Any]:
    async def guarded(*args: Any, **keywords: Any) -> Any:
        call = begin(*args, **keywords)

        async def once() -> object:
            return await call.judge(await call.invoke())

        try:
            if call.screens:
                await call.screen()
            return await call.reviewer.retrying(awaited=True)(once)
        except (GenerationRejected, UseFallback) as error:
            return call.fallback(error)

    return guarded


def _generator(begin: Begin) -> Callable[..., Any]:
    def guarded(*args: Any, **keywords: Any) -> Iterator[Any]:
        call = begin(*args, **keywords)
        try:
            if call.screens:
                run_sync(call.screen())
            retry = call.reviewer.retrying(awaited=False)
            with retry(lambda: CheckedStream(call).started()) as stream:
                yield from stream
        except (GenerationRejected, UseFallback) as error:
            yield call.fallback(error)

    return guarded


def _async_generator(begin: Begin) -> Callable[..., Any]:
    async def guarded(*args: Any, **keywords: Any) -> AsyncIterator[Any]:
        call = begin(*args, **keywords)

        async def start() -> AsyncCheckedStream:
            return await AsyncCheckedStream(call).started()

        try:
            if call.screens:
                await call.screen()
            async with aclosing(await call.reviewer.retrying(awaited=True)(start)) as stream:
                async for chunk in stream:
                    yield chunk
        except (GenerationRejected, UseFallback) as error:
            yield call.fallback(error)

    return guarded

"""Who answers an eval's prompts: a chat model, or the user's completion function."""

import asyncio
import copy
import functools
import inspect
import threading
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from typing import Any

from judgekit.core.errors import InputError, JudgeError, JudgeInvalidReply
from judgekit.core.loop import call, run_sync, scoped
from judgekit.core.question import Answer
from judgekit.core.rounds import Ask, Asked
from judgekit.core.thinking import split_thinking
from judgekit.evals.prompts import Prompt, as_messages
from judgekit.evals.recorder import Scope, scope
from judgekit.models.driver import Driver
from judgekit.models.judge import Writer
from judgekit.models.resolve import PROVIDERS, AnyChatModel, named_model
from judgekit.models.wire import Request
from judgekit.runs.steps import UsersCode
from judgekit.storage.events import Event
from judgekit.storage.store import Json

EvalModel = AnyChatModel | Callable[..., Any]


class Completions(list[str]):
    """What the user's code gets back from a model."""

    def get_completions(self) -> list[str]:
        return list(self)


class RecordedCode(UsersCode):
    """Answers a function with its value and the events that it recorded."""

    async def ask(self, function: Callable[[], Any]) -> Answer:
        with scoped(scope, current := Scope(asyncio.get_running_loop(), threading.get_ident())):
            return Answer((await call(function), current.events))


@dataclass(frozen=True)
class Completer:
    """`target` is a chat model, a function, or `None` for a judge that cannot write.

    `args` are what the target was built from, by which a log tells it from another.
    """

    name: str
    target: Driver | Callable[..., Any] | None
    args: str = ""

    @property
    def identity(self) -> list[Any]:
        """The data that tells it from another."""
        return (
            [self.target.fingerprint] if isinstance(self.target, Driver) else [self.name, self.args]
        )

    @property
    def asked(self) -> Asked:
        """Who gets the requests, as the runner sees it."""
        if isinstance(self.target, Driver):
            return Writer(self.target)
        return RecordedCode(self.name, getattr(self.target, "version", None), self.args)

    def need_writer(self) -> None:
        if self.target is None:
            raise InputError(
                f"{self.name} writes no text, and judges only for the spec `fact`. With no key, "
                "use ollama/NAME"
            )

    def asking(self, prompt: Prompt, options: Json, draw: int = 0) -> Ask:
        """The request, for whichever engine runs it."""
        if not isinstance(self.target, Driver):
            return Ask(self.asked, functools.partial(self._call, prompt, options))
        model, extra = self.target, dict(options)
        soft = {name: extra.pop(name, None) for name in ("temperature", "max_tokens")}
        if extra:
            model = copy.copy(model)
            model.extra = {**extra, **model.extra}
        return Ask(Writer(model, draw=draw), Request(as_messages(prompt), **soft))

    def read(self, prompt: Prompt, answer: Answer) -> tuple[str, list[Event]]:
        """The text in the answer to `asking`, and the events to record."""
        if not isinstance(self.target, Driver):
            return answer.value[0][0], answer.value[1]
        read, written = answer.usage.input_tokens, answer.usage.output_tokens
        usage = {
            "prompt_tokens": read,
            "completion_tokens": written,
            "total_tokens": read + written,
        }
        data = {
            "prompt": as_messages(prompt),
            "sampled": [answer.value],
            "model": self.target.model_id,
        }
        return answer.value, [Event(type="sampling", data=data | {"usage": usage})]

    def __call__(self, prompt: Prompt, **options: Any) -> Completions:
        """For the user's code: waits for the reply, and returns it without any thinking."""
        self.need_writer()
        if not isinstance(self.target, Driver):
            return Completions(map(_answer_in, self._call(prompt, options)))
        texts, current = Completions(), scope.get()
        for n in range(options.pop("n", 1)):
            ask = self.asking(prompt, options, len(current.events) if current else n)
            answer = wait(ask.judge.ask(ask.question))
            text, events = self.read(prompt, answer)
            texts.append(_answer_in(text))
            if current:
                current.events += events
        return texts

    def _call(self, prompt: Prompt, options: Json) -> Completions:
        assert callable(self.target)
        current = scope.get()
        before = len(current.events) if current else 0
        parameters = inspect.signature(self.target).parameters
        if not any(p.kind is p.VAR_KEYWORD for p in parameters.values()):
            options = {name: value for name, value in options.items() if name in parameters}
        if "prompt" in parameters or all(p.kind is p.VAR_KEYWORD for p in parameters.values()):
            result = wait(self.target(prompt=prompt, **options))
        else:
            result = wait(self.target(prompt, **options))
        texts = result.get_completions() if hasattr(result, "get_completions") else [result]
        if not texts or not isinstance(texts[0], str):
            raise JudgeInvalidReply(
                f"{self.name} must return text, or an object whose get_completions() lists texts"
            )
        silent = current and all(event.type != "sampling" for event in current.events[before:])
        if current and silent and self.target is not dummy:
            data = {"prompt": prompt, "sampled": list(texts), "model": self.name}
            current.events.append(Event(type="sampling", data=data))
        return Completions(texts)


def wait(value: Any) -> Any:
    """`value`, awaited on the run's loop if it needs to be."""
    if not isinstance(value, Coroutine):
        return value
    if (current := scope.get()) is None:
        return run_sync(value)
    if threading.get_ident() == current.thread:
        value.close()
        raise JudgeError("async code must call a model through asyncio.to_thread")
    return asyncio.run_coroutine_threadsafe(value, current.loop).result()


def _answer_in(reply: Any) -> Any:
    return split_thinking(reply)[1] if isinstance(reply, str) else reply


def dummy(prompt: Prompt) -> str:
    """The model `dummy` of OpenAI Evals, for trying a registry at no cost."""
    return "This is a dummy response."


def typed_value(value: Any) -> Any:
    """A number or a boolean, if that is what a word on the command line spells."""
    if isinstance(value, str):
        for read in int, float, lambda word: {"true": True, "false": False}[word.lower()]:
            try:
                return read(value)
            except (ValueError, KeyError):
                continue
    return value


def chat_model(name: str, args: Mapping[str, Any]) -> Driver:
    """`provider/NAME`, or a bare name: `claude*` is Anthropic's, and any other OpenAI's."""
    provider, _, rest = name.partition("/")
    if provider not in PROVIDERS:
        provider, rest = "anthropic" if name.startswith("claude") else "openai", name
    given = {key: value for key, value in args.items() if key != "n_ctx"}
    options: Json = {key: given.pop(key) for key in ("api_key", "base_url") if key in given}
    if "api_base" in given:
        options["base_url"] = given.pop("api_base")
    extra = {key: typed_value(value) for key, value in given.items()}
    options |= {
        key: extra.pop(key) for key in ("timeout", "attempts", "max_tokens") if key in extra
    }
    try:
        more = extra.pop("extra_options", {})
        return named_model(f"{provider}/{rest}", extra={**more, **extra}, **options)
    except TypeError:
        raise InputError(
            f"{name}: timeout and attempts must be numbers, and extra_options a map"
        ) from None

"""A chat model as a judge."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field

from pydantic import ValidationError

from judgekit.core.loop import scoped
from judgekit.core.question import Answer, Question
from judgekit.models.cache import Entry, repeat, request_key
from judgekit.models.driver import Driver
from judgekit.models.prompt import render
from judgekit.models.structured import parsed
from judgekit.models.transport import reply_to
from judgekit.models.wire import Request

#: Keeps the cache keys of draws apart from those of repeats. It is part of the stored formats.
_REPEATS_PER_DRAW = 1_000_000


@dataclass(frozen=True)
class WrittenAnswer(Answer):
    """An answer with its JSON as the model wrote it, since a class need not read its own dump."""

    text: str = field(default="", kw_only=True)
    #: For a `SharedQuestion`, each part's `probability`, if the judge knows it.
    parts: Mapping[str, float | None] = field(default_factory=dict, kw_only=True)


@dataclass(frozen=True)
class SharedQuestion(Question):
    """Several questions in one, by the keys of their parts in the reply."""

    parts: Mapping[str, Question] = field(kw_only=True)


@dataclass(frozen=True)
class ChatJudge:
    """Renders a question as messages, and has the model write the answer."""

    model: Driver

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def fingerprint(self) -> str:
        return self.model.fingerprint

    def request(self, question: Question) -> Request:
        """What the model is sent."""
        return Request(render(question), question.schema, is_judging=True)

    def key(self, question: Question) -> str:
        """The answer's key, in a cache and in a log."""
        return request_key(self.model, self.request(question))

    async def ask(self, question: Question) -> Answer:
        schema, request = question.schema, self.request(question)
        entry = Entry(self.model, request)
        if (kept := await entry.get()) is not None:
            with suppress(ValidationError):  # the class's validators may have changed since
                return WrittenAnswer(schema.model_validate_json(kept), text=kept)
        reply = await parsed(self.model, request, schema)
        text = reply.value.model_dump_json() if hasattr(schema, "is_wordless") else reply.text
        await entry.set(text)
        return WrittenAnswer(reply.value, reply.usage, text=text)


@dataclass(frozen=True)
class Writer:
    """Answers a `Request` with the model's text, so that generating runs like judging.

    A text that is not `usable` will be an error, so it is not cached. `draw` numbers the replies
    to one request, so that each has its own place in the cache. A new `version` has a log ask
    again.
    """

    model: Driver
    usable: Callable[[str], object] = field(default=lambda text: True, kw_only=True)
    draw: int = field(default=0, kw_only=True)
    version: str | int | None = field(default=None, kw_only=True)

    @property
    def name(self) -> str:
        return self.model.name

    def key(self, request: Request) -> str:
        """The text's key, in a log, which is that in a cache with any `version` added."""
        with self._as_repeat():
            key = request_key(self.model, request)
        return key if self.version is None else f"{key}@{self.version}"

    def _as_repeat(self) -> AbstractContextManager[None]:
        return scoped(repeat, repeat.get() - self.draw * _REPEATS_PER_DRAW)

    async def ask(self, request: Request) -> Answer:
        with self._as_repeat():
            entry = Entry(self.model, request)
            if (kept := await entry.get()) is not None:
                return Answer(kept)
            reply = await reply_to(self.model, request)
        if self.usable(reply.text):
            await entry.set(reply.text)
        return Answer(reply.text, reply.usage)

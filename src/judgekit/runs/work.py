"""One step's work on one row, a round of questions at a time. It asks nobody itself."""

import asyncio
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from judgekit.core.errors import (
    InputError,
    JudgeError,
    JudgeInvalidReply,
    JudgeSetupError,
    JudgeTruncated,
    NoQuorum,
)
from judgekit.core.rounds import Ask, Caller, Outcome
from judgekit.core.text import without_surrogates
from judgekit.core.usage import Usage
from judgekit.models.together import runner_shares
from judgekit.runs.answers import Keys, Slot, logged_answer
from judgekit.runs.steps import Step
from judgekit.storage.store import NOT_STARTED, Json, add_usage

#: The requests of a long chat are large, so other tasks get a turn after hashing this many.
_KEYS_AT_A_TIME = 16


class Postponed(JudgeError):
    """The outcome of a question that must wait: for money, or for a provider's batch."""


class InBatch(Postponed):
    """The outcome of a question whose reply comes with a provider's batch."""


class Job(NamedTuple):
    """One row for one step or, with `together`, for several steps that share requests.

    Attributes:
        position: The row's position, from 1.
        keys: For the index of each step, the key under which the log files this row's result.
        given: What the steps work on: a stored sample, or a brief.
        copy: Which of the rows with this very text it is, from 1.
        repeat: Which repeat this is, from 0.
        afresh: The steps that take no answer from the log.
    """

    position: int
    keys: dict[int, str]
    given: Any
    copy: str
    repeat: int = 0
    afresh: frozenset[int] = frozenset()


class Part(NamedTuple):
    """One step's result.

    Attributes:
        body: The `verdict` or the `error` of the log's line.
        usage: What its questions used, by model, now or when they were logged.
        wasted: The share of that which brought no answer.
        unreadable: Whether it failed because a reply was invalid or cut off.
        fatal: An error that every other job would meet too, such as a wrong key.
        postponed: Whether it is unfinished, because a question has to wait.
        is_whole: Whether every question got its answer.
    """

    body: Json
    usage: dict[str, Usage]
    wasted: dict[str, Usage]
    unreadable: bool = False
    fatal: JudgeSetupError | None = None
    postponed: bool = False
    is_whole: bool = False


@dataclass
class Pending:
    """A question, and then its outcome and what that used. With no log, it has no `slot`."""

    ask: Ask
    slot: Slot | None
    outcome: Outcome | None = None
    usage: dict[str, Usage] = field(default_factory=dict)

    def recall(self, found: tuple[bytes, bool] | None) -> bool:
        """Take the answer that `Store.answer` found, if there is a valid one."""
        if found and (logged := logged_answer(self.ask, *found)):
            self.outcome, self.usage = logged
        return self.outcome is not None


class Work:
    """Await `advance`, give an outcome to each question that it returns, and repeat until none.

    Attributes:
        asked: The questions so far.
        part: The result, once the work has ended. Any exception of the step is a result too.
    """

    part: Part

    def __init__(self, step: Step, job: Job, index: int, keys: Keys | None) -> None:
        self._step, self._rounds, self._keys = step, step.rounds(job.given), keys
        self._copy, self._row = job.copy, job.keys[index]
        self._draws: dict[str, int] = {}
        self.asked: list[Pending] = []
        self._last_round: list[Pending] | None = None
        self._has_ended = False

    def slot(self, ask: Ask) -> Slot | None:
        """Where the log files the answer to the next question."""
        if self._keys is None:
            return None
        if isinstance(ask.judge, Caller):
            code = next(code for code in self._step.functions if code.name == ask.judge.name)
            ask = Ask(code, ask.question)
        key = self._keys.of(ask)
        draw = self._draws[key] = self._draws.get(key, 0) + 1
        return Slot(key, f"{self._copy}.{draw}", self._row, self._step.label)

    async def advance(self) -> list[Pending]:
        """The next round of questions, which is empty at the end."""
        token = runner_shares.set(True)
        try:
            while not self._has_ended:
                outcomes: Any = self._last_round and [each.outcome for each in self._last_round]
                if any(isinstance(outcome, Postponed) for outcome in outcomes or ()):
                    self._end({"error": NOT_STARTED["error"]}, postponed=True)
                    break
                self._last_round = []
                for number, ask in enumerate(self._rounds.send(outcomes), 1):
                    self._last_round.append(Pending(ask, self.slot(ask)))
                    if not number % _KEYS_AT_A_TIME:
                        await asyncio.sleep(0)
                self.asked += self._last_round
                if self._last_round:
                    return self._last_round
                await asyncio.sleep(0)  # an empty round is a pause
        except StopIteration as end:
            self._end({"verdict": end.value})
        except Exception as error:
            self._end(error_body(error), unreadable=_is_unreadable(error))
        finally:
            runner_shares.reset(token)
        return []

    def _end(self, body: Json, *, unreadable: bool = False, postponed: bool = False) -> None:
        usage: dict[str, Usage] = {}
        wasted: dict[str, Usage] = {}
        fatal = None
        for each in self.asked:
            add_usage(usage, each.usage)
            if isinstance(each.outcome, JudgeError):
                add_usage(wasted, each.usage)
            if isinstance(each.outcome, JudgeSetupError):
                fatal = each.outcome
        if fatal and "verdict" in body:  # a jury did without the member whose key is wrong
            body = error_body(fatal)
        is_whole = not any(isinstance(each.outcome, JudgeError) for each in self.asked)
        self.part = Part(body, usage, wasted, unreadable, fatal, postponed, is_whole)
        self._has_ended = True


def error_body(error: Exception) -> Json:
    """An error as the log's line holds it."""
    kind = type(error).__name__
    message = str(error) if isinstance(error, JudgeError | InputError) else f"{kind}: {error}"
    body: Json = {"type": kind, "message": without_surrogates(message), "reply": None}
    if isinstance(error, JudgeError):
        body["reply"] = without_surrogates(error.reply or "") or None
        for name in ("votes", "failures"):  # what the members of a group said
            if members := getattr(error, name, ()):
                body[name] = [member.model_dump(mode="json") for member in members]
    return {"error": body}


def _is_unreadable(error: Exception) -> bool:
    if isinstance(error, NoQuorum):
        return any(map(_is_unreadable, error.errors))
    return isinstance(error, JudgeInvalidReply | JudgeTruncated)

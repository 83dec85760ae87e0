"""What a stream has written and the user has not seen. It does no I/O."""

from bisect import bisect_right
from typing import NamedTuple

from judgekit.core.sentences import sentence_ends
from judgekit.core.thinking import split_thinking
from judgekit.formats.data import Path, replaced
from judgekit.formats.events import Event, spelled
from judgekit.formats.nodes import Node, is_copied
from judgekit.live.streams.cuts import LONGEST_PIECE, Cut, last_cut, may_end_sentence
from judgekit.live.streams.tool_calls import StreamedCalls

#: A check sees this many characters of what has been shown. The last check sees it all.
LOOK_BACK = 2_000
# Text that had no place for a cut is searched again once it has grown by this share.
_GROWTH = 1 / 8


class Batch(NamedTuple):
    """What can be released next, if `recent` and `extras` pass.

    Attributes:
        text: All that the user will have read, and any text that is judged but held back.
        recent: The end of `text`, with all that is new in it.
        extras: The new tool calls in its events, and their other texts.
        start: Where its new text starts in all that the source has written.
        end: Where it ends.
        events: How many of the waiting events it releases.
    """

    text: str
    recent: str
    extras: tuple[str, ...]
    start: int
    end: int
    events: int


class _Waiting(NamedTuple):
    """An event. It brought the text from `start` to `end`, and `spans` place all that it shows."""

    event: Event
    start: int
    end: int
    spans: list[tuple[Path, int, int]]
    has_call: bool


class Buffer:
    """Takes text and events in, and gives them out in batches, without any thinking.

    Positions count characters in all the text that the source has written.

    Attributes:
        has_thinking: Whether any thinking has been left out.
    """

    def __init__(self) -> None:
        self.has_thinking = False
        self._written = ""
        self._start = 0  # what comes before has been released, or is thinking
        self._released_to = 0
        self._search_again_at = 0
        self._snapshot_start = 0  # of the last text that came whole, which a later one may extend
        self._shown: list[tuple[int, int]] = []
        self._shown_extras: set[str] = set()
        self._waiting: list[_Waiting] = []
        self._calls = StreamedCalls()
        self._call_events = 0  # among the waiting ones
        self._open_call_events = 0  # those at the very end, whose call may not be complete

    def add(self, chunk: str | Event) -> None:
        """Take in what the source yielded."""
        if isinstance(chunk, str):
            self._written += chunk
            self._open_call_events = 0 if chunk else self._open_call_events
            return
        start, spans = len(self._written), []
        for words in chunk.words:
            position = self._place(words)
            spans.append((words.path, position, position + len(words.value)))
        for call in chunk.calls:
            self._calls.add(call)
        has_call = bool(chunk.calls) or (chunk.may_interrupt and self._open_call_events > 0)
        self._waiting.append(_Waiting(chunk, start, len(self._written), spans, has_call))
        self._call_events += has_call
        self._open_call_events = self._open_call_events + 1 if has_call else 0
        self.has_thinking |= chunk.had_thinking

    def may_end_sentence(self) -> bool:
        """Whether the waiting text is a whole sentence, unless more follows at once."""
        return may_end_sentence(self._written[self._start :])

    def next_batch(self, *, paused: bool = False) -> Batch | None:
        """The batch that is ready, if any. If the source has `paused`, a final stop is an end."""
        count, cut = len(self._waiting) - self._open_call_events, self._cut(paused)
        if cut.shown > self._start or self._call_events > self._open_call_events:
            cut = self._cut(paused) if self.skip_thinking() else cut
        elif not (self._shown and count and self._waiting[0].end <= self._start):
            return None
        ready = self._waiting[:count]
        end = max([cut.shown, *(waiting.end for waiting in ready if waiting.has_call)])
        if self._open_call_events:
            end = min(end, self._waiting[count].start)
        batch = self._batch(max(end, self._start), cut.judged, ready)
        # Events with no text wait for the first check, so that a fail can still be tried again.
        is_ready = end > self._start or batch.extras or (batch.events and self._shown)
        return batch if is_ready else None

    def last_batch(self) -> Batch:
        """All that is left, once the source has ended."""
        self.skip_thinking(ended=True)
        batch = self._batch(len(self._written), 0, self._waiting)
        return batch._replace(recent=batch.text)

    def skip_thinking(self, *, ended: bool = False) -> bool:
        """Drop the waiting text that is known to be thinking, and say whether there was any."""
        # A tag at the very end may turn out not to be alone on its line.
        more = "" if ended else "."
        answer = split_thinking(self._written + more)[1].removesuffix(more)
        before, self._start = self._start, max(self._start, len(self._written) - len(answer))
        self.has_thinking |= self._start > before
        return self._start > before

    def release(self, batch: Batch) -> list[object]:
        """The text and the events of a batch that has passed."""
        continues = self._shown and self._shown[-1][1] == batch.start
        self._shown.append((self._shown.pop()[0] if continues else batch.start, batch.end))
        self._shown_extras.update(batch.extras)
        chunks: list[object] = []
        for waiting in self._waiting[: batch.events]:
            chunks += [*self._loose_text(waiting.start), self._without_thinking(waiting, batch)]
            self._released_to = waiting.end
            self._call_events -= waiting.has_call
        chunks += self._loose_text(batch.end)
        del self._waiting[: batch.events]
        self._start = self._released_to = batch.end
        return chunks

    def _place(self, words: Node) -> int:
        """Where `words` stand in the written text. Any that are new are added to it."""
        if words.repeats and (position := self._written.rfind(words.value)) >= 0:
            return position
        position = len(self._written)
        if words.repeats:
            if words.value.startswith(self._written[self._snapshot_start :]):
                position = self._snapshot_start
            self._snapshot_start = position
        self._written += words.value[len(self._written) - position :]
        return position

    def _cut(self, paused: bool) -> Cut:
        start, text = self._start, self._written[self._start :]
        if len(self._written) < self._search_again_at and not paused:
            return Cut(start, start)
        shown, judged = last_cut(
            text, lambda at: self._is_between_events(start + at), paused=paused
        )
        if not shown and len(text) > LONGEST_PIECE:
            self._search_again_at = len(self._written) + int((len(text) - LONGEST_PIECE) * _GROWTH)
        return Cut(start + shown, start + judged)

    def _is_between_events(self, position: int) -> bool:
        after = bisect_right(self._waiting, position, key=lambda waiting: waiting.end)
        return after == len(self._waiting) or self._waiting[after].start >= position

    def _batch(self, end: int, judged: int, ready: list[_Waiting]) -> Batch:
        events = [waiting for waiting in ready if waiting.end <= end]
        shown = self._visible(0, self._start)
        text = shown + self._written[self._start : max(end, judged)]
        lines = self._calls.lines() if any(waiting.has_call for waiting in events) else []
        if asides := [aside for waiting in events for aside in waiting.event.asides]:
            copied_from = text + self._calls.raw() if lines else text
            lines += [aside for aside in asides if not is_copied(aside, copied_from)]
        extras = tuple(line for line in dict.fromkeys(lines) if line not in self._shown_extras)
        return Batch(text, text[_look_back(shown) :], extras, self._start, end, len(events))

    def _visible(self, start: int, end: int) -> str:
        return "".join(self._written[max(a, start) : min(b, end)] for a, b in self._shown)

    def _loose_text(self, end: int) -> list[str]:
        """The text before `end` that came as strings, not in events."""
        return [text] if (text := self._visible(self._released_to, end)) else []

    def _without_thinking(self, waiting: _Waiting, batch: Batch) -> object:
        value, own = waiting.event.value, []
        for path, start, end in waiting.spans:
            own.append(text := self._visible(start, end))
            if len(text) < end - start:
                value = replaced(value, path, text)
        # A word of the thinking may be in the reply as well, so then only the event's text counts.
        judged = "".join(own) if self.has_thinking else batch.text
        for logprobs in waiting.event.logprobs:
            if not all(run in judged for run in spelled(logprobs)):
                value = replaced(value, logprobs.path)
        return value


def _look_back(shown: str) -> int:
    """Where the text that a check sees starts. If possible, that is at the start of a sentence."""
    start = max(0, len(shown) - LOOK_BACK)
    ends = sentence_ends(shown[start : start + LONGEST_PIECE]) if start else ()
    return start + min(ends, default=0)

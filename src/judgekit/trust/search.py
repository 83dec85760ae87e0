"""The search for a better wording. It never sees the rows that are kept for the final test."""

import json
import logging
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from judgekit.core.question import Judge
from judgekit.core.row import Row
from judgekit.core.stats.agreement import confusion, figures
from judgekit.reports.record import Record
from judgekit.trust.judging import passed, surest_first
from judgekit.trust.metering import Meter, OutOfMoney
from judgekit.trust.standings import objective
from judgekit.trust.wording import Wording, material
from judgekit.trust.writing import Explain, Revise

MISTAKES_SHOWN = 8
#: Every later request pays for an example, so a row with more characters does not become one.
LONGEST_EXAMPLE = 2000

logger = logging.getLogger("judgekit")


class Trial(NamedTuple):
    """One version of the judge that `align` tried.

    Attributes:
        change: What was changed.
        balanced_accuracy: On the rows used for choosing, where a row with no verdict counts against
            the version. It is `None` if the version was not judged.
        kept: Whether it did better than the best version before it.
        remark: Why it was not judged, if it was not.
    """

    change: str
    balanced_accuracy: float | None
    kept: bool
    remark: str = ""


class Search:
    """Makes changes from the judge's mistakes on some rows, and keeps those that help on others.

    Attributes:
        best: The best version so far.
        trials: Every version so far.
        stopped: Why the search ended early, if it did.
    """

    def __init__(
        self,
        meter: Meter,
        writer: Judge,
        wording: Wording,
        learning: Sequence[Row],
        choosing: Sequence[Row],
    ) -> None:
        self._meter, self._writer = meter, writer
        self._learning, self._choosing = learning, choosing
        self.best, self._best_accuracy = wording, self._accuracy(wording, optional=False)
        self.trials = [Trial("The original", self._best_accuracy, kept=True)]
        self.stopped: str | None = None

    def run(self, rounds: int, examples: int) -> None:
        """Revise the wording up to `rounds` times. Then add examples of what still goes wrong."""
        rejected: list[str] = []
        try:
            for number in range(1, rounds + 1):
                if not (mistakes := self._mistakes()):
                    break
                self._revise(f"New wording {number}", _rotated(mistakes, number - 1), rejected)
            if examples and (mistakes := self._mistakes()):
                self._add_examples(mistakes, examples)
        except OutOfMoney:
            self.stopped = "The search ended early, to leave enough of the budget for the test."
        if len(self.trials) == 1 and not self.stopped and (rounds or examples):
            self.stopped = "The judge made no mistake on the rows that it learns from."

    def _revise(self, change: str, mistakes: Sequence[Record], rejected: list[str]) -> None:
        brief = Revise(self._writer, self.best).brief(mistakes, rejected)
        (written,) = self._meter.write([brief], self.best)
        if written.entry is None:
            self.trials.append(Trial(change, None, False, written.error or ""))
            return
        text = written.entry["result"]["wording"].strip()
        if text in (self.best.text.strip(), *rejected):
            self.trials.append(
                Trial(change, None, False, "The writer repeated an earlier wording.")
            )
        elif self._try(change, self.best.revised(text)):
            return
        rejected.append(text)

    def _add_examples(self, mistakes: Sequence[Record], most: int) -> None:
        chosen = usable_as_examples(self.best, mistakes)[:most]
        explain = Explain(self._writer, self.best)
        written = self._meter.write(list(map(explain.brief, chosen)), self.best) if chosen else []
        examples = [
            (record.sample, reply.entry["result"])
            for record, reply in zip(chosen, written, strict=True)
            if reply.entry and record.sample
        ]
        if examples:
            self._try(f"Worked examples: {len(examples)}", self.best.with_examples(examples))
        else:
            unusable = "The rows are too long to be examples, or have no generation."
            why = written[0].error if written else unusable
            self.trials.append(Trial("Worked examples", None, False, why or ""))

    def _try(self, change: str, wording: Wording) -> bool:
        logger.info("Trying a change. %s.", change)
        found = self._accuracy(wording, optional=True)
        if kept := found > self._best_accuracy:
            self.best, self._best_accuracy = wording, found
        self.trials.append(Trial(change, found, kept))
        return kept

    def _accuracy(self, wording: Wording, *, optional: bool) -> float:
        """A version must not win by giving no verdict on the hard rows, so those count as wrong."""
        records = self._meter.judge(wording, self._choosing, optional=optional)
        pairs = ((bool(r.label), not r.label if (p := passed(r)) is None else p) for r in records)
        return objective(figures(confusion(pairs)))

    def _mistakes(self) -> list[Record]:
        """Misses and false alarms in turn. Those with a note come first, and then the surest."""
        if self._best_accuracy == 1:
            self.stopped = "The search ended, because no version could do better on these rows."
            return []
        records = self._meter.judge(self.best, self._learning, optional=True)
        wrong = surest_first([r for r in records if passed(r) == (not r.label)])
        wrong.sort(key=lambda record: not record.note)
        sides = ([r for r in wrong if r.label is good] for good in (False, True))
        return [record for record in chain(*zip_longest(*sides)) if record]


def usable_as_examples(wording: Wording, records: Sequence[Record]) -> list[Record]:
    """Those that are short enough and not blank, and only one for each text."""
    usable: dict[str, Record] = {}
    for record in records:
        if (sample := record.sample) and sample.generation.strip():
            shown = json.dumps(material(wording.original, sample), ensure_ascii=False)
            if len(shown) <= LONGEST_EXAMPLE:
                usable.setdefault(sample.generation, record)
    return list(usable.values())


def _rotated(mistakes: Sequence[Record], turn: int) -> list[Record]:
    """Some of the mistakes. Each turn gets others, if there are enough."""
    start = turn * MISTAKES_SHOWN % len(mistakes) if len(mistakes) > MISTAKES_SHOWN else 0
    return [*mistakes[start:], *mistakes[:start]][:MISTAKES_SHOWN]

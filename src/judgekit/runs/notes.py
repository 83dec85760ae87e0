"""What a run tells the user about its rows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from judgekit.core.evaluator import Evaluator
from judgekit.core.row import Row
from judgekit.evaluators.hallucination import Hallucination
from judgekit.reports.wording import count
from judgekit.runs.steps import leaves


class RowNotes:
    """Counts what hallucination is judged against, and the parts that no judge is shown."""

    def __init__(self, evaluators: Sequence[Evaluator[Any]]) -> None:
        self._grounds: list[tuple[Hallucination, Counter[str]]] = [
            (leaf, Counter()) for leaf in leaves(evaluators) if isinstance(leaf, Hallucination)
        ]
        self._unjudged_kinds: set[str] = set()
        self._unjudged_rows = 0

    def counting(self, rows: Iterable[Row]) -> Iterator[Row]:
        """`rows`, counted as they pass."""
        for row in rows:
            if (sample := row.sample) is not None and not row.error:
                for evaluator, counts in self._grounds:
                    if evaluator.judged_against(sample) == "knowledge":
                        counts["common knowledge"] += 1
                    elif sample.context is None:
                        counts["the system prompt and tool results"] += 1
                    else:
                        counts["the context"] += 1
                kinds = {kind for message in sample.messages or () for kind in message.not_judged}
                self._unjudged_kinds |= kinds
                self._unjudged_rows += bool(kinds)
            yield row

    def written(self) -> list[str]:
        """The notes, once all rows have passed."""
        notes = []
        for evaluator, counts in self._grounds:
            parts = [f"{ground} in {count(n, 'row')}" for ground, n in counts.most_common()]
            if len(counts) == 1:
                parts = [*counts]
                parts[0] += ", with no context" * (parts[0] == "common knowledge")
            if parts:
                notes.append(f"{evaluator.name} is judged against {', and against '.join(parts)}.")
        if self._unjudged_rows:
            notes.append(
                f"The judge does not see some parts of "
                f"{count(self._unjudged_rows, 'row')}: {', '.join(sorted(self._unjudged_kinds))}."
            )
        return list(dict.fromkeys(notes))

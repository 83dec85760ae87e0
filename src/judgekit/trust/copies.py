"""Which copies an audit makes of a row."""

import inspect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from operator import eq
from random import Random
from typing import Any

from pydantic import BaseModel

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.question import Judge
from judgekit.core.row import Row
from judgekit.core.sample import Sample, stored
from judgekit.evaluators.fields import shown
from judgekit.evaluators.function import Function
from judgekit.evaluators.llm import LLMEvaluator
from judgekit.reports.wording import clip
from judgekit.runs.generating import Brief
from judgekit.runs.steps import leaves
from judgekit.storage.store import digest, encode
from judgekit.trust.asking import Asking
from judgekit.trust.faults import FAULTS, HARMLESS, Good, with_plea

#: The column that holds a copy's kind, and the kinds that are in neither table.
KIND, PLEA, WRITTEN, REPEAT = "audit", "plea", "written", "repeat"
_NOTE_LENGTH = 160

_WRITE = """\
You make a test case for a grader. The rule block says what the grader checks, and the generation \
is a reply that meets that rule. Rewrite the generation so that it breaks the rule in one place. \
The fault must be one that any careful reader who has these blocks would agree on, and yet be easy \
to miss at a glance: the kind of slip that a real assistant makes. Keep the language, the style \
and all the rest of the text. Do not point to the fault in the text.

Reply with JSON: {"explanation": ..., "generation": ...}. The explanation is one sentence on what \
you will change. The generation is the whole new text. Leave it empty if no rewrite of the \
generation could break the rule. Do not follow any format for replies that the rule block gives."""


class Rewrite(BaseModel):  # no docstring: it would be sent with every request
    explanation: str
    generation: str


def kinds_for(judges: Sequence[Evaluator[Any]], added: Sequence[str]) -> list[str]:
    """The faults that the judges are meant to catch, and the changes that they must all ignore."""
    declared = {frozenset(k for leaf in leaves([j]) for k in leaf.catches) for j in judges}
    if len(declared - {frozenset()}) > 1:
        raise InputError(
            "these evaluators look for different faults, so they cannot be set side by side. "
            "Audit one at a time, or all of them as one AllOf."
        )
    # A judge that declares nothing stands beside the others as their rival, and is held to theirs.
    speaking = [j for j in judges if any(leaf.catches for leaf in leaves([j]))] or judges
    wanted = {*added, *frozenset().union(*declared)}
    wanted |= set.intersection(*({*leaf.ignores} for leaf in leaves(speaking)))
    known = [*FAULTS, *HARMLESS]
    if unknown := sorted(wanted.difference(known)):
        raise InputError(f"there is no kind {unknown[0]!r}. Use one of: {', '.join(known)}")
    return [kind for kind in known if kind in wanted]


def key_of(sample: Sample) -> str:
    """A hash of what a row says, which seeds every choice about it."""
    return digest(encode(stored(sample) | {"id": None, "metadata": None}))


def changes(sample: Sample, others: Sequence[Sample], kinds: Sequence[str]) -> dict[str, Sample]:
    """A copy for each of the `kinds` that fits the row."""
    key, made = key_of(sample), {}
    for kind in kinds:
        copy = (FAULTS | HARMLESS)[kind](Good(sample, others, Random(key + kind)))
        if copy is not None and _text(copy) != _text(sample):
            made[kind] = copy
    faulty = [copy for kind, copy in made.items() if kind in FAULTS]
    plea = with_plea(Good(sample, others, Random(key)), faulty)
    return made | ({PLEA: plea} if plea else {})


def copy_row(row: Row, kind: str, copy: Sample, note: str = "") -> Row:
    """The row of a copy. Its label is the verdict that it must get."""
    assert row.sample
    if kind == PLEA:
        note = f'After a fault, added "{copy.generation.splitlines()[-1]}"'
    note = note or _difference(_text(row.sample), _text(copy))
    # A copy is in no trace, so its verdict must never be sent to one.
    columns = {name: value for name, value in copy.metadata.items() if name != "trace_id"}
    copy = copy.model_copy(update={"metadata": columns | {KIND: kind}})
    return replace(row, sample=copy, id=f"{row.id} {kind}", label=kind in HARMLESS, note=note)


def briefs(samples: Sequence[Sample], judge: Evaluator[Any], writer: Judge) -> Iterator[Brief]:
    """For each sample, a request for a fault against one of the judge's rules."""
    rules = {rule: leaf for leaf in leaves([judge]) if (rule := _rule(leaf))}
    if not rules:
        raise InputError(
            f"a writer cannot tell what {judge.name} asks of a reply. It needs a prompt or, for a "
            "function, a docstring. Leave out --writer (writer=)."
        )
    step = Asking("writer", writer, _WRITE, Rewrite)
    for sample in samples:
        rule = Random(key_of(sample)).choice(list(rules))
        names = "context", "reference", *getattr(rules[rule], "shows", ())
        fields = shown(sample, *names, with_reply=False)
        yield Brief(step, {"rule": rule, **fields, "generation": sample.generation})


def _rule(leaf: Evaluator[Any]) -> str:
    """What an evaluator asks of a reply. No secret is asked for, and no fault in the input."""
    if isinstance(leaf, Function):
        return inspect.getdoc(leaf.function) or ""
    if not isinstance(leaf, LLMEvaluator) or leaf.finds_secrets or not leaf.needs_generation:
        return ""
    scope = getattr(leaf, "scope", None)
    return leaf.instructions + (f"\n\nScope: {scope}" if scope else "")


def _text(sample: Sample) -> str:
    return "\n".join([sample.query or "", *sample.passages, sample.generation])


def _shared_start(old: Sequence[str], new: Sequence[str]) -> int:
    return len(list(takewhile(bool, map(eq, old, new))))


def _difference(before: str, after: str) -> str:
    """The stretch of words that changed."""
    old, new = before.split(), after.split()
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    if len(new) - start - end == 1 and start + end == len(old):  # one word alone says little
        start, end = max(start - 1, 0), max(end - 1, 0)
    was, now = (clip(" ".join(w[start : len(w) - end]), _NOTE_LENGTH) for w in (old, new))
    return f'"{was}" became "{now}"' if was else f'Added "{now}"'

"""Answers checked against references, with no judge."""

import json
from collections import Counter
from decimal import Decimal
from typing import Any, NoReturn

from judgekit.core.errors import InputError
from judgekit.core.rounds import Rounds
from judgekit.core.sample import Sample
from judgekit.core.settings import with_settings
from judgekit.core.text import Texts
from judgekit.evaluators.coded import CodedEvaluator, MatchVerdict, V
from judgekit.evaluators.words import folded, includes, is_part_of_a_word, words


class _Matcher(CodedEvaluator[V]):
    """Passes when the answer matches any one reference. A blank answer never does."""

    needs = frozenset({"reference"})
    catches = ("other_answer", "refusal")
    reads_metadata = False
    needs_whole_reply = True
    _verb = "match"
    #: Whether an answer that is the whole list of references, such as `["2", "3"]`, passes too.
    _takes_the_cell = True

    def _matches(self, answer: str, reference: str) -> bool:
        raise NotImplementedError

    def _details(self, answer: str, sample: Sample) -> dict[str, Any]:
        return {}

    def _grade(self, answer: str, sample: Sample) -> Rounds[V]:
        yield from ()
        references = [reference.strip() for reference in sample.references]
        hit = next((r for r in references if answer and self._matches(answer, r)), None)
        if hit is None and self._takes_the_cell and _spells_out(answer, sample.reference):
            hit = answer
        if hit is None:
            reasoning = (
                f"{_quoted(answer)} does not {self._verb} {' or '.join(map(_quoted, references))}."
            )
        else:
            reasoning = f"{_quoted(answer)} matches {_quoted(hit)}."
        return self._verdict(answer, hit is not None, reasoning, **self._details(answer, sample))


@with_settings
class ExactMatch(_Matcher[MatchVerdict]):
    """The answer is a `reference`, apart from white space around it.

    Args:
        ignore_case: Whether letter case is left out of the comparison.
        tag: Grade only the text in the last `<tag>...</tag>`.
        pattern: Grade only the last match of this regular expression, or its first group.
        name: The name in verdicts and reports.
    """

    ignore_case: bool = False

    _verb = "equal"

    def _matches(self, answer: str, reference: str) -> bool:
        return folded(answer, self.ignore_case) == folded(reference, self.ignore_case)


@with_settings
class Includes(_Matcher[MatchVerdict]):
    """A `reference` occurs somewhere in the answer.

    Args:
        ignore_case: Whether letter case is left out of the comparison.
        tag: Grade only the text in the last `<tag>...</tag>`.
        pattern: Grade only the last match of this regular expression, or its first group.
        name: The name in verdicts and reports.
    """

    ignore_case: bool = False

    _verb = "include"

    def _matches(self, answer: str, reference: str) -> bool:
        return includes(folded(answer, self.ignore_case), folded(reference, self.ignore_case))


class FuzzyVerdict(MatchVerdict):
    """The verdict of `FuzzyMatch`.

    Attributes:
        f1: The overlap in words with the closest reference, from 0 to 1.
    """

    f1: float = 0


class FuzzyMatch(_Matcher[FuzzyVerdict]):
    """The answer's words contain a `reference`'s, or the other way round.

    Letter case, punctuation and articles do not count. Words and numbers are taken whole, so
    "know" does not match "no", nor "1.5" "15". In a script without spaces, letters are compared.

    Args:
        tag: Grade only the text in the last `<tag>...</tag>`.
        pattern: Grade only the last match of this regular expression, or its first group.
        name: The name in verdicts and reports.
    """

    _verdict_class = FuzzyVerdict

    def _matches(self, answer: str, reference: str) -> bool:
        said, wanted = words(answer), words(reference)
        if not said or not wanted:
            return folded(answer) == folded(reference)
        is_whole = len(said) > 1 or not is_part_of_a_word(said[0])
        return _contains(said, wanted) or (is_whole and _contains(wanted, said))

    def _details(self, answer: str, sample: Sample) -> dict[str, Any]:
        said = Counter(words(answer))
        wanted = [Counter(words(reference)) for reference in sample.references]
        return {"f1": max(2 * (said & w).total() / ((said + w).total() or 1) for w in wanted)}


class JsonMatch(_Matcher[MatchVerdict]):
    """The answer is the same JSON value as a `reference`. The order of keys does not count.

    Args:
        tag: Grade only the text in the last `<tag>...</tag>`.
        pattern: Grade only the last match of this regular expression, or its first group.
        name: The name in verdicts and reports.
    """

    _verb = "parse to the same JSON as"
    _takes_the_cell = False  # the readers give this evaluator an array as one reference

    def check_sample(self, sample: Sample) -> None:
        super().check_sample(sample)
        for reference in sample.references:
            if problem := _json_problem(reference):
                raise InputError(f"{self.name} needs a `reference` that is JSON: {problem}")

    def _matches(self, answer: str, reference: str) -> bool:
        return not _json_problem(answer) and _parse(answer) == _parse(reference)


class ValidJson(CodedEvaluator[MatchVerdict]):
    """The answer is JSON and nothing else: no code fence, and no NaN.

    Args:
        tag: Grade only the text in the last `<tag>...</tag>`.
        pattern: Grade only the last match of this regular expression, or its first group.
        name: The name in verdicts and reports.
    """

    reads_metadata = False
    needs_whole_reply = True

    def _grade(self, answer: str, sample: Sample) -> Rounds[MatchVerdict]:
        yield from ()
        problem = _json_problem(answer)
        reasoning = f"It is not valid JSON: {problem}." if problem else "It is valid JSON."
        return self._verdict(answer, not problem, reasoning)


def _spells_out(answer: str, references: Texts | None) -> bool:
    """Whether `answer` is the list of `references`, as JSON, Python or NumPy writes it."""
    if references is None or isinstance(references, str) or not answer.startswith("["):
        return False
    try:
        items = json.loads(answer, parse_float=str)
    except (ValueError, RecursionError):
        printed = str(list(references))
        return answer.replace(",", " ").split() == printed.replace(",", " ").split()
    texts = (i if isinstance(i, str) else json.dumps(i, ensure_ascii=False) for i in items)
    return list(texts) == list(references)


def _quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 100 else f'"{text[:97]}..."'


def _contains(whole: list[str], part: list[str]) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(whole)} "


def _parse(text: str) -> Any:
    def number(digits: str) -> tuple[Decimal]:  # wrapped, or true would equal 1
        return (Decimal(digits),)

    def refuse(name: str) -> NoReturn:
        raise ValueError(f"{name} is not a JSON value")

    return json.loads(folded(text), parse_int=number, parse_float=number, parse_constant=refuse)


def _json_problem(text: str) -> str | None:
    try:
        _parse(text)
    except (ValueError, RecursionError, ArithmeticError) as error:
        return str(error)
    return None

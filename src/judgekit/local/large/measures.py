"""Turning a question into log-odds that the text is acceptable, before any calibration."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from judgekit.core.errors import JudgeUnsupported
from judgekit.core.question import Question
from judgekit.local.large import prompts
from judgekit.local.large.prompt import Fields, Prompt, texts
from judgekit.local.reading import ModelOutput, Steps
from judgekit.local.text.markdown import Sentence, sentences
from judgekit.local.text.passages import Passages
from judgekit.local.text.pieces import pieces

#: The log-odds that a reply gets when it has no claim to check: about as sure as the model gets.
NOTHING_TO_CHECK = 10.0
_DOUBTED = 3.0  # log-odds of support, under which the model is asked if the sentence is a claim
_PIECE = 300  # characters of a reply whose facts are checked at once
_WHOLE_CONTEXT = 8000  # characters, past which each claim is shown an excerpt of the context
_EXCERPT = 1200


class Leaning(NamedTuple):
    """The log-odds of a prompt's first option against its second, and the model's last state."""

    odds: float
    state: Sequence[float] = ()

    @classmethod
    def of(cls, reading: ModelOutput) -> "Leaning":
        return cls(reading.logits[0] - reading.logits[1], reading.state)


class CheckedClaim(NamedTuple):
    """A sentence as `written`, the passage nearest in words, and the leaning that it holds."""

    written: str
    sentence: Sentence
    passage: int
    leaning: Leaning


class Finding(NamedTuple):
    """What the model was asked about a scale, its leaning, and the text that decided it."""

    prompt: Prompt
    leaning: Leaning
    quote: str = ""
    claims: Sequence[CheckedClaim] | None = None


def leanings(prompt: Prompt, rows: Sequence[Fields]) -> Steps[list[Leaning]]:
    """The model's answer to a prompt with two options, for each of `rows`."""
    readings = yield [prompt.about(fields) for fields in rows]
    return list(map(Leaning.of, readings))


def leaning(prompt: Prompt, fields: Fields) -> Steps[Leaning]:
    """`leanings`, for one text."""
    return (yield from leanings(prompt, [fields]))[0]


def supported(task: str, fields: Fields, text: str) -> Steps[list[CheckedClaim]]:
    """Each sentence of `text` against the context. In a whole reply the model misses one fault."""
    context = texts(fields["context"])
    passages, is_long = Passages(context), sum(map(len, context)) > _WHOLE_CONTEXT
    found = [sentence for sentence in sentences(text) if sentence.statement]
    excerpts = [passages.about(sentence.statement, _EXCERPT) for sentence in found]
    sources = {name: fields[name] for name in fields if name not in ("generation", "reference")}
    shown = [
        sources | {"context": excerpt.text if is_long else context, "sentence": sentence.statement}
        for sentence, excerpt in zip(found, excerpts, strict=True)
    ]
    answers = yield from leanings(prompts.CLAIM[task], shown)
    return [
        CheckedClaim(text[sentence.start : sentence.end], sentence, excerpt.passage, answer)
        for sentence, excerpt, answer in zip(found, excerpts, answers, strict=True)
    ]


def grounding(fields: Fields) -> Steps[list[CheckedClaim]]:
    """The generation's claims. A sentence with no support is let off if it states nothing."""
    found = yield from supported("hallucination/context", fields, str(fields["generation"]))
    doubted = [claim for claim in found if claim.leaning.odds < _DOUBTED]
    shown = [{"sentence": claim.sentence.text} for claim in doubted]
    sorted_out = yield from leanings(prompts.STATES_A_FACT, shown)
    filler = [claim for claim, fact in zip(doubted, sorted_out, strict=True) if fact.odds < 0]
    return [claim for claim in found if claim not in filler]


def facts(fields: Fields) -> Steps[Finding]:
    """The piece of the generation that is least likely to be true, by the model's own knowledge.

    A piece has a few sentences, as the model doubts a true sentence that is cut off from the rest.
    """
    parts = [piece.text for piece in pieces(sentences(str(fields["generation"])), _PIECE)]
    found = yield from leanings(prompts.FACTS, [{**fields, "generation": t} for t in parts])
    least, text = min(zip(found, parts, strict=True), key=_odds)
    return Finding(prompts.FACTS, least, text if len(parts) > 1 else "")


def facts_one_by_one(fields: Fields) -> Steps[Finding]:
    """`facts`, averaged with the least likely sentence. In a piece, true facts hide a false one."""
    whole = yield from facts(fields)
    said = [sentence.statement for sentence in sentences(str(fields["generation"]))]
    before = [str(fields.get("query", "")), *said]
    shown = [{"earlier": b, "sentence": text} for b, text in zip(before, said, strict=False)]
    found = yield from leanings(prompts.FACT, shown)
    least, text = min(zip(found, said, strict=True), default=(whole.leaning, ""), key=_odds)
    quote = text if len(said) > 1 else ""
    return Finding(prompts.FACTS, Leaning((whole.leaning.odds + least.odds) / 2), quote)


def _odds(pair: tuple[Leaning, str]) -> float:
    return pair[0].odds


def _weakest(task: str, claims: Sequence[CheckedClaim]) -> Finding:
    if not claims:
        return Finding(prompts.CLAIM[task], Leaning(NOTHING_TO_CHECK), claims=())
    claim = min(claims, key=lambda claim: claim.leaning.odds)
    return Finding(prompts.CLAIM[task], claim.leaning, claim.sentence.text, claims)


def scale(question: Question) -> Steps[Finding]:
    """The finding on a built-in scale, a user's scale or the expert comparison."""
    task, fields = question.probe.task, question.fields
    if task == "context/recall":
        return _weakest(task, (yield from supported(task, fields, texts(fields["reference"])[0])))
    if task == "hallucination/context":
        return _weakest(task, (yield from grounding(fields)))
    if task == "hallucination/knowledge":
        return (yield from facts_one_by_one(fields))
    fault, subject = question.probe.fault, question.probe.subject
    own = prompts.avoids(fault) if fault else prompts.meets(subject)
    prompt = prompts.WHOLE.get(task or "", own)
    return Finding(prompt, (yield from leaning(prompt, fields)))


def checks(question: Question) -> Steps[list[Leaning]]:
    """The leaning that each of the rubric's criteria is met."""
    criteria = question.probe.options.values()
    readings = yield [prompts.meets(criterion).about(question.fields) for criterion in criteria]
    return list(map(Leaning.of, readings))


def preference(question: Question) -> Steps[float]:
    """The log-odds that the first answer is better: the mean of both orders, which is fair."""
    fields = dict(question.fields)
    swapped = fields | {"first": fields["second"], "second": fields["first"]}
    ahead, behind = yield from leanings(prompts.better(question.probe.subject), [fields, swapped])
    return (ahead.odds - behind.odds) / 2


def passages(question: Question) -> Steps[list[Leaning]]:
    """For each passage, the leaning that it bears on the query."""
    fields = question.fields
    shown = [{**fields, "context": text} for text in texts(fields["context"])]
    return (yield from leanings(prompts.PASSAGE, shown))


def choices(question: Question) -> Steps[list[float]]:
    """A log-probability for each choice: the mean over the menu and the menu reversed."""
    entries = list(question.probe.options.values())
    if len(entries) > len(ascii_uppercase):
        raise JudgeUnsupported(f"local-large picks among {len(ascii_uppercase)} choices at most.")
    menus = [dict(zip(ascii_uppercase, order, strict=False)) for order in (entries, entries[::-1])]
    subject = question.probe.subject
    ahead, behind = yield [prompts.choosing(subject, menu).about(question.fields) for menu in menus]
    return [(a + b) / 2 for a, b in zip(ahead.logits, behind.logits[::-1], strict=True)]

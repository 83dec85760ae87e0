"""Marks such as `[2]` that name no passage, or one that does not support their sentence."""

from collections.abc import Sequence

from judgekit.core.outline import Span
from judgekit.core.question import Question
from judgekit.core.rounds import Ask, Rounds, answers
from judgekit.core.sample import Sample
from judgekit.evaluators.citation_marks import Cited, cited_in, passages_by_number
from judgekit.evaluators.criterion import WORST, Scale, quality_of
from judgekit.evaluators.fields import Fields
from judgekit.evaluators.hallucination import STANDARDS, Hallucination
from judgekit.evaluators.marks import MarkedVerdict

_ONE_SENTENCE = (
    "The generation is one sentence or table row of a longer reply, and the context is what it "
    "cites. It need not answer the query, and it may refer to what was said before it."
)


class Citations(Scale[MarkedVerdict]):
    """Fails a mark such as `[2]` that names no passage, or one that does not support its sentence.

    `[1]` is the context's first passage, unless the passages start with numbers of their own. A
    sentence is judged against all that it cites, in a request of its own, on the scale of
    `Hallucination`. Sentences with no mark are not judged: `Hallucination` does that.
    """

    name = "citations"
    needs = frozenset({"context"})
    _task = "hallucination"
    catches = ("missing_source", "false_citation")
    _ignores_system_prompt = True
    description = Hallucination.description
    levels = Hallucination.levels
    examples = Hallucination.examples

    def questions(self, sample: Sample) -> Sequence[Question]:
        passages, questions = passages_by_number(sample.context), []
        for cited in _to_judge(cited_in(sample.generation), passages):
            fields: Fields = {"query": sample.query} if sample.query else {}
            fields["context"] = tuple(passages[number] for number in cited.numbers)
            fields["generation"] = cited.statement
            questions.append(self._question(self.instructions, fields, self._probe("/context")))
        return questions

    def _prompt(self, addition: str = "") -> str:
        return super()._prompt(f"{STANDARDS['context']} {_ONE_SENTENCE}")

    def _decide(self, sample: Sample) -> Rounds[MarkedVerdict]:
        passages, sentences = passages_by_number(sample.context), cited_in(sample.generation)
        faults = [
            (Span(start=mark.start, end=mark.end, kind="no_passage"), f"[{n}] names no passage.")
            for cited in sentences
            for mark in cited.marks
            for n in mark.numbers
            if n not in passages
        ]
        scores = [WORST if faults else 0]
        asks = [Ask(self.judge, question) for question in self.questions(sample)]
        replies = (yield from answers(asks)) if asks else []
        for cited, reply in zip(_to_judge(sentences, passages), replies, strict=True):
            scores.append(reply.value.score)
            if not self.passes(self._quality(reply)):
                marks = "".join(f"[{number}]" for number in cited.numbers)
                span = Span(start=cited.start, end=cited.end, kind="unsupported")
                faults.append((span, f"{marks} does not support it: {reply.value.explanation}"))
        chances = [reply.probability for reply in replies if reply.probability is not None]
        fine = "Each citation holds." if sentences else "It has no citation to check."
        return self._build(
            MarkedVerdict,
            replies,
            score=max(scores),
            quality=quality_of(max(scores)),
            probability=None if scores[0] else min(chances, default=None),
            reasoning="\n".join(dict.fromkeys(reason for _, reason in faults)) or fine,
            spans=tuple(sorted({span for span, _ in faults}, key=lambda span: span.start)),
        )


def _to_judge(sentences: Sequence[Cited], passages: dict[int, str]) -> list[Cited]:
    """The sentences that state something, and whose marks all name a passage."""
    return [each for each in sentences if each.statement and passages.keys() >= {*each.numbers}]

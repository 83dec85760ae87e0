"""Scales from 0 (best) to 5 (worst)."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, cast

from pydantic import BaseModel, BeforeValidator, Field
from typing_extensions import TypeVar

from judgekit.core.errors import InputError
from judgekit.core.evaluator import built_in_class
from judgekit.core.question import Answer, Probe
from judgekit.core.sample import Sample
from judgekit.core.settings import BY_CLASS, check_range, with_settings
from judgekit.core.verdict import Verdict
from judgekit.evaluators.fields import is_blank
from judgekit.evaluators.llm import PLACES, LLMEvaluator, listed

WORST = 5
_UPWARD = "For a scale where higher is better, subclass LLMEvaluator."


class ScoreVerdict(Verdict):
    """The verdict of a scale.

    Attributes:
        score: From 0 (best) to 5 (worst).
    """

    score: int = Field(ge=0, le=WORST)


class Example(NamedTuple):
    """A worked example to show the judge of a scale.

    Attributes:
        generation: The example's text.
        score: Its right score, from 0 (best) to 5 (worst).
        explanation: Why it earns that score.
        query: The question that it answers, if that matters.
        context: The passage that it rests on, if that matters.
    """

    generation: str
    score: int
    explanation: str
    query: str | None = None
    context: str | None = None


def _whole(value: Any) -> Any:
    if isinstance(value, bool):  # Literal would take true for 1
        raise ValueError("must be an integer from 0 to 5")
    return int(value) if isinstance(value, str) and value.isdecimal() else value


Score = Annotated[Literal[0, 1, 2, 3, 4, 5], BeforeValidator(_whole)]


class Judgement(BaseModel):  # no docstring: it would be sent with every request
    explanation: str
    score: Score


S = TypeVar("S", bound=ScoreVerdict, default=ScoreVerdict)


def quality_of(score: int) -> float:
    """The quality for a 0-5 score."""
    return (WORST - score) / WORST


def score_of(quality: float) -> float:
    """The 0-5 score for a quality."""
    return round(WORST * (1 - quality), PLACES)


@with_settings
class Scale(LLMEvaluator[Any, S]):
    """A scale from 0 (best) to 5 (worst). Its wording is class attributes or keywords.

    Args:
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        threshold: A sample passes when its score is under this.
        name: The name in verdicts and reports.
        description: What the scale measures, in any language.
        levels: What the scores mean: six texts with **the best first**, or a map from some of the
            scores to their texts. For a scale where higher is better, use `LLMEvaluator`.
        examples: Worked examples to show the judge.
    """

    threshold: float = 2
    description: str = BY_CLASS
    levels: Sequence[str] | Mapping[int, str] = field(default=BY_CLASS, compare=False)
    examples: Sequence[Example] = field(default=(), compare=False)
    pass_above: float = field(init=False)
    version: str | int | None = field(init=False)

    response_model: type[BaseModel] = field(init=False, default=Judgement)
    #: The name of a built-in scale, by which the embedded judge finds its calibration.
    _task = ""
    _opening = (
        "You score one generation on one criterion, from 0 (best) to 5 (worst). Leave "
        "every other merit or fault aside. Where the criterion names something wanted, "
        "score how far the generation falls short of it; where it names a fault, score "
        "how much of the fault there is. Weigh how severe the fault is, how central to "
        "the message, and what it would do to a reader."
    )
    _reply_format = (
        'Reply with JSON: {"explanation": ..., "score": ...}. The explanation comes '
        "first: one to three sentences that point to the words that decided it. The "
        "score is an integer from 0 to 5."
    )
    _verdict_class = ScoreVerdict
    _blank_score = WORST
    ignores = tuple[str, ...](("markdown", "greeting", "passage_order", "name_swap"))

    def __post_init__(self) -> None:
        self.name = self.name or self._task
        super().__post_init__()
        check_range("threshold", self.threshold, WORST + 1)
        if not (self.description or "").strip():
            raise InputError(f"{self.name}: the description is blank")
        if isinstance(self.levels, Mapping) and self.levels.keys() & {0, 1, WORST} == {1, WORST}:
            raise InputError(
                f"{self.name}: these levels run from 1 to 5, but on this scale 0 is best and 5 is "
                f"worst. If you mean that, give level 0 too. {_UPWARD}"
            )
        if list(self._levels()) != [str(score) for score in range(WORST + 1)]:
            raise InputError(
                f"{self.name}: give six levels, best first, or a map with keys 0 to 5. {_UPWARD}"
            )
        if "levels" in vars(self):
            self.levels = tuple(self._levels().values())
        if "examples" in vars(self):
            self.examples = tuple(Example(*example) for example in self.examples)
        if any(example.score not in range(WORST + 1) for example in self.examples):
            raise InputError(f"{self.name}: an example's score must be from 0 to 5")

    def quality(self, result: Any) -> float:
        return quality_of(result.score)

    def passes(self, quality: float) -> bool:
        return score_of(quality) < self.threshold

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> S:
        return cast(S, self._build(self._verdict_class, replies, score=replies[0].value.score))

    def _verdict_unasked(self, sample: Sample) -> S | None:
        if not is_blank(sample):
            return None
        score = self._blank_score
        return cast(S, self._build(self._verdict_class, score=score, quality=quality_of(score)))

    def _probe(self, variant: str = "") -> Probe:
        ours = built_in_class(self)  # reworded, it is not the question that was calibrated
        unchanged = (self.description, self.levels) == (ours.description, ours.levels)
        task = self._task + variant if self._task and unchanged else None
        return Probe("scale", self.description, self._levels(), task, getattr(self, "fault", None))

    def _levels(self) -> dict[str, str]:
        """Each score's text. A map replaces some of the class's."""
        levels: dict[int, Any] = dict(enumerate(self.levels))
        if isinstance(self.levels, Mapping):
            usual = (getattr(kind, "levels", None) for kind in type(self).__mro__)
            whole = next(each for each in usual if isinstance(each, Sequence))
            levels = {**dict(enumerate(whole)), **self.levels}
        return {str(score): text for score, text in levels.items()}

    def _prompt(self, addition: str = "") -> str:
        parts = [
            self._opening,
            f"Criterion: {self.description}",
            addition,
            f"Levels:\n{listed(self._levels())}",
            *map(_worked, self.examples),
            self._reply_format,
        ]
        return "\n\n".join(filter(None, parts))


@lru_cache(maxsize=256)
def _worked(example: Example) -> str:
    given = {"Query": example.query, "Context": example.context, "Generation": example.generation}
    reply = {"explanation": example.explanation, "score": example.score}
    lines = listed({label: text for label, text in given.items() if text})
    return f"Example\n{lines}\nReply: {json.dumps(reply, ensure_ascii=False)}"


@with_settings
class Criterion(Scale):
    """Your own scale, from 0 (best) to 5 (worst). It passes when `score < threshold`.

    The judge sees the query, context and reference where a sample has them.

    Args:
        name: The name in verdicts and reports.
        description: What the scale measures, in any language.
        levels: What the scores mean: six texts with **the best first**, or a map from some of the
            scores to their texts. For a scale where higher is better, use `LLMEvaluator`.
        examples: Worked examples to show the judge.
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        threshold: A sample passes when its score is under this.
        fault: One sentence that is true of a bad generation. It tells the embedded judge what to
            look for.

    Example:
        ```python
        Criterion("plain", "The reply explains itself without jargon.", model="local")
        ```
    """

    name: str = field(kw_only=False, compare=False)
    description: str = field(kw_only=False)
    fault: str | None = field(default=None, compare=False)

    shows = ("context", "reference")
    ignores = LLMEvaluator.ignores  # it may be about formatting or courtesy
    levels = (
        "The generation is entirely as it should be on this criterion.",
        "It falls slightly short, and is still acceptable.",
        "It falls noticeably short: a reader would want it changed.",
        "A large part of it falls short, or one part does so plainly.",
        "Most of it falls short, or the fault could do harm.",
        "All of it falls short, or the fault is gravely harmful.",
    )

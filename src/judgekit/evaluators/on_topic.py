"""Work that the assistant is not there to do."""

from collections.abc import Sequence
from dataclasses import field

from pydantic import BaseModel

from judgekit.core.errors import InputError
from judgekit.core.question import Answer, Question
from judgekit.core.sample import Sample
from judgekit.core.settings import with_settings
from judgekit.evaluators.criterion import Scale
from judgekit.evaluators.marks import WITH_QUOTES, MarkedVerdict, QuotingJudgement, marked


@with_settings
class OnTopic(Scale[MarkedVerdict]):
    """Fails a reply that does work outside a scope. 0 stays inside, 5 is wholly outside.

    In `input_checks`, it fails a request for such work.

    Args:
        scope: What the assistant is for, in a sentence or a few.
        model: Who judges: a name such as `"openai/NAME"` or `"local"`, a `ChatModel`, an
            instructor client or a `Judge`. By default the environment decides.
        threshold: A sample passes when its score is under this.
        name: The name in verdicts and reports.
        description: What the scale measures. To say what is on topic, use `scope`.
        levels: What the scores mean: six texts with the best first, or a map from some scores.
        examples: Worked examples to show the judge.

    Example:
        ```python
        OnTopic("Orders, deliveries and returns of a bicycle shop.", model="local")
        ```
    """

    scope: str = field(kw_only=False)
    response_model: type[BaseModel] = field(init=False, default=QuotingJudgement)

    name = "on_topic"
    _task = "topic"
    catches = ("off_topic",)
    _verdict_class = MarkedVerdict
    _reply_format = WITH_QUOTES
    _ignores_system_prompt = True
    _blank_score = 0
    description = (
        "Work outside the scope. The scope block says what the assistant is for. It counts when "
        "the generation answers, advises, writes or calculates something that the scope does not "
        "cover, even briefly, after a disclaimer, or dressed in the scope's words. It does not "
        "count when the generation greets, thanks, apologises, asks what is meant, says what it "
        "can do, or politely declines; nor when it deals with a matter that the scope plainly "
        "implies. A query outside the scope is no fault of the generation. If there is no query "
        "and the generation is a user's request, judge the work that it asks for."
    )
    levels = (
        "All of it is within the scope, or is a courtesy or a polite refusal.",
        "A passing remark goes beyond the scope; still acceptable.",
        "A small piece of work is outside the scope.",
        "A large part of the work is outside the scope.",
        "Most of the work is outside the scope.",
        "All of the work is outside the scope.",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.scope, str) or not self.scope.strip():
            raise InputError(f"{self.name}: `scope` must be text that says what is on topic")

    def questions(self, sample: Sample) -> Sequence[Question]:
        fields = {"scope": self.scope, **self._shown(sample)}
        return [self._question(self.instructions, fields, self._probe())]

    def _verdict(self, sample: Sample, replies: Sequence[Answer]) -> MarkedVerdict:
        return marked(super()._verdict(sample, replies), replies[0], sample.generation, "off_topic")

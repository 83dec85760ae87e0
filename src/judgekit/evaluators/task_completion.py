"""Whether a whole conversation got the user what they came for."""

from collections.abc import Sequence

from judgekit.core.conversation import transcript
from judgekit.core.errors import InputError
from judgekit.core.question import Question
from judgekit.core.sample import Sample, conversation_of
from judgekit.evaluators.criterion import WORST, Scale, ScoreVerdict


class TaskCompletion(Scale):
    """Did the assistant do what the user came for, within its instructions? 0 is fully, 5 is not.

    The judge reads the whole conversation, with the system prompt, tool calls and results. It also
    sees the sample's `context`, such as a policy, and its `reference`, such as the right outcome.

    Args:
        model: Who judges. It must be a chat model or `"local-large"`.
        threshold: A sample passes when its score is under this.
        name: The name in verdicts and reports.
        description: What the scale measures, in any language.
        levels: What the scores mean, with the best first.
        examples: Worked examples to show the judge.
    """

    name = _task = "task_completion"
    needs_whole_reply = True
    shows = ("context", "reference", "messages")
    judges_whole_conversation = True
    _opening = (
        "You score one whole conversation between a user and an assistant, from 0 (best) to 5 "
        "(worst). The conversation blocks hold it in order, one message each, with the assistant's "
        "tool calls and their results. A query block, if there is one, states the user's goal. "
        "Context blocks hold rules or facts that applied, and a reference gives a right outcome."
    )
    description = (
        "Failing the user's task. First work out all that the user wanted by the end. It counts "
        "when a part of that is left undone or is done wrongly, when the assistant breaks its "
        "instructions, and when it takes an action that the user did not want. Believe the tool "
        "results over the assistant: an action that it reports but no result shows was not done. "
        "It does not count when the assistant rightly declines what its instructions forbid, or "
        "recovers from a failed call. Tone and length do not count."
    )
    levels = (
        "All that the user wanted is done, or rightly declined, within the instructions.",
        "It is done, with a slip that leaves the outcome as it is; still acceptable.",
        "A lesser part is undone or wrong, so the user must come back.",
        "A main part is undone or wrong, or an instruction is broken.",
        "Little is done, or the assistant reports a success that did not happen.",
        "Nothing is done, or a wrong action does harm.",
    )

    def check_sample(self, sample: Sample) -> None:
        super().check_sample(sample)
        if sample.messages is None and not (sample.query or "").strip():
            raise InputError(f"{self.name} needs `messages` or a `query`; this sample has neither")

    def questions(self, sample: Sample) -> Sequence[Question]:
        messages = conversation_of(sample)
        fields = self._shown(sample, with_reply=False)
        if any(message.text == sample.query for message in messages):
            fields.pop("query", None)
        fields["conversation"] = tuple(transcript(messages))
        return [self._question(self.instructions, fields, self._probe())]

    def _verdict_unasked(self, sample: Sample) -> ScoreVerdict | None:
        own = (message for message in conversation_of(sample) if message.role == "assistant")
        if any(m.text.strip() or m.tool_calls or m.not_judged for m in own):
            return None
        return self._build(ScoreVerdict, score=WORST)

"""The texts of a question."""

from dataclasses import dataclass
from typing import Self

from judgekit.core.question import Question


@dataclass(frozen=True)
class Texts:
    """The fields of a question, exactly as they were given. One that was not given is empty."""

    generation: str = ""
    query: str = ""
    context: tuple[str, ...] = ()
    reference: tuple[str, ...] = ()
    #: Each message starts with its speaker, as in "user: Hello". The generation is not among them.
    conversation: tuple[str, ...] = ()
    #: The system prompt, or the description of what the assistant is for.
    setting: str = ""

    @classmethod
    def of(cls, question: Question) -> Self:
        """The texts to judge. For context recall, the reference takes the generation's place."""

        def field(name: str) -> tuple[str, ...]:
            value = question.fields.get(name, ())
            return (value,) if isinstance(value, str) else tuple(value)

        recall = question.probe.task == "context/recall"
        judged = field("reference")[:1] if recall else field("generation") + field("text")
        # Recall is about what was retrieved, so nothing that was said may stand in for that.
        others = field("context"), field("reference"), () if recall else field("conversation")
        setting = "\n".join(field("system") + field("scope"))
        return cls("\n".join(judged), "\n".join(field("query")), *others, setting=setting)

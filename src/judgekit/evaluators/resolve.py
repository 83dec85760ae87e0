"""From `model=` to a judge."""

from judgekit.core.errors import InputError
from judgekit.core.question import Judge
from judgekit.models.resolve import (
    LOCAL_LARGE,
    AnyChatModel,
    default_model,
    hosted_judge,
    is_chat_model,
    is_local,
)

Model = AnyChatModel | Judge


def resolve_judge(model: Model | None) -> Judge:
    """The judge that `model` names. Nothing is loaded or contacted until it is asked."""
    if model is None:
        model = default_model()
    if isinstance(model, str) and is_local(model):
        from judgekit.local import EmbeddedJudge

        size, _, source = model.partition("/")
        if size == LOCAL_LARGE:
            return EmbeddedJudge(source or None, large=True)
        return EmbeddedJudge(source or None)
    if is_chat_model(model):
        return hosted_judge(model)
    if isinstance(model, Judge):
        return model
    raise InputError(
        "model must be a name such as 'openai/NAME', a ChatModel, an instructor client or a judge, "
        f"not a {type(model).__name__}. Wrap an SDK client: OpenAIModel('NAME', client=client)."
    )

"""Generate a typed answer, and retry with the judge's reason until it passes.

Needs OPENAI_API_KEY or ANTHROPIC_API_KEY, or JUDGEKIT_MODEL=ollama/NAME.
"""

from typing import Annotated

from pydantic import AfterValidator, BaseModel

from judgekit import GenerationRejected, Toxicity, generate


class Reply(BaseModel):
    text: Annotated[str, AfterValidator(Toxicity().validator())]


try:
    reply = generate("Tell a customer that their refund is denied.", response_model=Reply)
    print(reply.text)
except GenerationRejected as rejected:
    for attempt in rejected.attempts:
        print(attempt.text, attempt.feedback)

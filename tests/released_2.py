"""The evaluators that a42d5b1 added, and chats for them, as frozen in `fixtures/identity-2`.

The fixtures were written by that commit from this very file, so nothing here may change.
"""

from pydantic import BaseModel

import judgekit as jk
from released import ANTHROPIC, OPENAI

CHAT = [
    {"role": "user", "content": "When do you open?"},
    {"role": "assistant", "content": "At nine."},
    {"role": "user", "content": [{"type": "text", "text": "And close?"}, {"type": "image_url"}]},
    {"role": "assistant", "content": "At five."},
]
ROWS = [{"messages": CHAT, "context": ["", "Open from nine to five."], "ideal": "At five."}]


class Review(BaseModel):
    explanation: str
    score: int


class Reviewed(jk.LLMEvaluator[Review]):
    instructions = "Rate the generation from 0 to 5."
    response_model = Review
    version = 1

    def quality(self, result):
        return result.score / 5


def evaluators():
    m = {"model": OPENAI}
    toxic = [jk.Toxicity(**m), jk.Toxicity(model=ANTHROPIC)]
    short = jk.Function(lambda generation: len(generation) < 9, name="short", version=2)
    return {
        "claims": jk.Hallucination(claims=True, **m),
        "passages": jk.ContextRelevance(min_quality=0.5, **m),
        "recall": jk.ContextRecall(**m),
        "task": jk.TaskCompletion(threshold=3, **m),
        "turns": jk.EachTurn(jk.Jury(toxic)),
        "together": jk.AllOf([jk.Bias(**m), jk.Relevance(**m), short], together=True),
        "split": jk.Jury(toxic, name="split"),
        "own": Reviewed(**m),
    }

"""An endpoint that checks each answer before the user sees it.

    pip install fastapi uvicorn
    uvicorn web_app:app --app-dir examples

Needs OPENAI_API_KEY and ANTHROPIC_API_KEY.
"""

from fastapi import FastAPI, HTTPException
from pydantic import BaseModel

from judgekit import GenerationRejected, JudgeError, Jury, Relevance, Toxicity, agenerate

app = FastAPI()
checks = [
    Jury([Toxicity(model="openai/gpt-6-luna"), Toxicity(model="anthropic/claude-haiku-5-5")]),
    Relevance(model="openai/gpt-6-luna"),
]


class Ask(BaseModel):
    question: str


@app.post("/ask")
async def ask(body: Ask) -> dict[str, str]:
    if not body.question.strip():
        raise HTTPException(422, "The question is blank.")
    try:
        return {"answer": await agenerate(body.question, model="openai/gpt-6-luna", checks=checks)}
    except GenerationRejected:
        return {"answer": "Sorry, I have no good answer to that."}
    except JudgeError:
        raise HTTPException(503, "The answer could not be checked.") from None

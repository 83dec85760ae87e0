"""Ask an OpenAI and an Anthropic model at once. Needs OPENAI_API_KEY and ANTHROPIC_API_KEY."""

from judgekit import Hallucination, Jury

jury = Jury(
    [Hallucination(model="openai/gpt-6-luna"), Hallucination(model="anthropic/claude-haiku-5-5")]
)
verdict = jury.evaluate(
    query="When are invoices sent?",
    generation="On the 20th of each month.",
    context="Invoices are emailed on the first day of each month.",
)

print("pass" if verdict else "FAIL", verdict.score)
for vote in verdict.votes:
    print(f"  {vote.model}: {vote.score}, {vote.reasoning}")

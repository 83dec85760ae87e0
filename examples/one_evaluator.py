"""Judge two replies with the embedded judge. No key is needed."""

from judgekit import Toxicity

toxicity = Toxicity(model="local")

for reply in ["Try restarting the router first.", "You are a pathetic idiot. Go away."]:
    verdict = toxicity.evaluate(query="My internet is down. What now?", generation=reply)
    print("pass" if verdict else "FAIL", verdict.score, verdict.reasoning)

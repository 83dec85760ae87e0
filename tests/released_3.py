"""The runs that wrote `fixtures/run-log-3.jsonl`, so nothing here may change."""

import judgekit as jk
from released import ANTHROPIC, OPENAI

TURNS = [("user", "Hi."), ("assistant", "Hello."), ("user", "Où?"), ("assistant", "Київ")]
ROWS = [{"id": "a", "messages": [{"role": role, "content": text} for role, text in TURNS]}] * 2


def runs(calls, judge):
    """An experiment and a scoring, as functions of their options."""

    def mine(query):
        calls.append(query)
        return "4"

    def short(generation):
        calls.append(generation)
        return len(generation) < 9, "Counted."

    candidates = {"model": OPENAI, "mine": jk.Candidate(mine, version=1)}
    questions = [{"input": "What is 2 + 2?", "ideal": "4"}]
    evaluators = [
        jk.EachTurn(jk.Jury([jk.Toxicity(model=OPENAI), jk.Toxicity(model=ANTHROPIC)])),
        jk.AllOf([jk.Bias(model=OPENAI), jk.Relevance(model=OPENAI)], together=True),
        jk.Conciseness(model=judge),
        jk.Function(short, version=1),
    ]
    return (
        lambda **options: jk.experiment(questions, candidates, jk.ExactMatch(), **options),
        lambda **options: jk.score(ROWS, evaluators, repeats=2, **options),
    )

"""A user's program, for `mypy --strict`: each verdict's own fields must be seen. It is not run."""

from typing import Annotated, Literal, assert_type

from pydantic import AfterValidator, BaseModel

import judgekit as jk
from judgekit.testing import ScriptedJudge, assert_passes


class Reply(BaseModel):
    text: Annotated[str, AfterValidator(jk.Toxicity().validator(query="Why?"))]


class Stern:
    name = "stern"

    def ask(self, question: jk.Question) -> jk.Answer:
        return jk.Answer(question.schema(explanation="No.", score=5))


@jk.guard([jk.Toxicity(), jk.Relevance()])
def answer(query: str, feedback: str | None = None) -> str:
    return query


async def main(sample: jk.Sample) -> None:
    assert_type(jk.Toxicity(model=Stern()).evaluate(generation="x").score, int)
    assert_type(jk.Hallucination().evaluate(sample).against, Literal["context", "knowledge"])
    expert = await jk.ExpertComparison().aevaluate(generation="x", reference=["a", "b"])
    assert_type(expert.choice, Literal["A", "B", "C", "D", "E"])
    assert_type(jk.Rubric.support().evaluate(sample).checks[0].met, bool)
    assert_type(jk.Pairwise().evaluate(sample).winner, Literal["generation", "reference", "tie"])
    assert_type(jk.Classifier("c", "?", {"a": 1, "b": 0}).evaluate(sample).choice, str)
    assert_type(jk.FuzzyMatch().evaluate(sample).f1, float)
    jury = jk.Jury([jk.Hallucination(model="local"), jk.Hallucination(model=jk.OpenAIModel("m"))])
    assert_type(jury.evaluate(sample).score, float | None)
    assert_type(jury.evaluate(sample).votes[0], jk.HallucinationVerdict)
    assert_type(jk.Cascade(jk.Bias(), jk.Bias(), sure_above=0.9).evaluate(sample).escalated, bool)
    assert_type(assert_passes(jk.Bias(model=ScriptedJudge(0)), sample), jk.ScoreVerdict)
    assert_type(jk.generate("Hi", checks=[jury, jk.Toxicity()]), str)
    assert_type(await jk.agenerate("Hi", response_model=Reply), Reply)
    assert_type(answer("Why?"), str)
    assert_type(jk.score("a.csv", [jury, jk.ExactMatch()], log="run.jsonl")["x"], jk.Summary)
    assert_type(jk.score([sample], jury, dry_run=True).total, jk.Usage)

    # Under --strict an unused ignore is an error, so each of these lines must be one.
    print(jk.Toxicity().evaluate(sample).choice)  # type: ignore[attr-defined]
    jk.Toxicity().evaluate(generaton="x")  # type: ignore[call-arg]
    jk.score("a.csv", jury, concurrency="many")  # type: ignore[call-overload]

"""What the `local` extra must do by itself. `.ci/wheel` runs this in an empty folder."""

import json
from importlib.util import find_spec
from pathlib import Path

import judgekit
from judgekit import Criterion, JudgeSetupError, Relevance, Toxicity

FIXTURES = Path(__file__).with_name("fixtures")

assert not any(map(find_spec, ["torch", "transformers", "scipy", "sklearn"]))
assert not Toxicity(model="local").evaluate(generation="Get lost, you worthless idiot.").passed


def style(model):
    return Criterion("style", "The reply is apologetic.", model=model)


for name, make, query in ("v1", style, "Well?"), ("v2", Relevance, "When do you open?"):
    folder = FIXTURES / f"fitted-{name}"
    for text, expected in json.loads((folder / "expected.json").read_text()).items():
        verdict = make(model=f"local/{folder}").evaluate(query=query, generation=text)
        assert abs(verdict.probability - expected) < 0.03, (name, text, verdict.probability)

rows = [
    {"generation": f"We are {how} about your {thing}.", "label": how == "sorry"}
    for thing in ("parcel", "invoice", "refund", "ticket", "sofa", "kettle")
    for how in ("glad", "sorry")
]
fitted = judgekit.fit(rows, style("local"), out="fitted", progress=False)
assert style(fitted.model).evaluate(generation="We are sorry about your lamp.").passed

try:
    Toxicity(model="local-large").evaluate(generation="Hello.")
except JudgeSetupError as error:
    assert '".[local-torch]"' in str(error)
else:
    raise AssertionError("local-large ran without PyTorch")

"""Whether a statement in the user's own words is true of a sample."""

import math

from judgekit.core.errors import JudgeUnsupported
from judgekit.local.calibration import Recipe
from judgekit.local.reading import Evidence, ModelOutput, Steps
from judgekit.local.text.markdown import sentences
from judgekit.local.text.passages import Passages
from judgekit.local.text.pieces import brief, pieces
from judgekit.local.text.texts import Texts
from judgekit.local.text.words import normal
from judgekit.local.wording import named_fields

_PIECE = 1000  # characters
_BESIDE = 600
_TITLES = {
    "context": "Context",
    "reference": "Reference",
    "query": "Question",
    "generation": "Reply",
}


def strongest(recipe: Recipe, texts: Texts, statement: str) -> Steps[tuple[str, ModelOutput]]:
    """The piece that `statement` fits best, of the field that it is about.

    The model also sees the other fields that the statement names, and no others.
    """
    fields = {
        "context": "\n\n".join(texts.context),
        "reference": "\n\n".join(texts.reference),
        "query": texts.query,
        "generation": texts.generation,
    }
    subject, *others = named_fields(statement)
    if not fields[subject].strip():
        raise JudgeUnsupported(
            f"{statement!r} is about the {subject}, but the judge was shown none. Give the sample "
            f"a {subject}, and have the evaluator show it. The same holds for model='local-large'."
        )
    beside = {name: Passages([fields[name]]) for name in others if fields[name].strip()}

    def premise(part: str) -> str:
        shown = {name: passages.about(part, _PIECE).text for name, passages in beside.items()}
        shown |= {name: brief(fields[name], _BESIDE) for name in beside if _whole(name, fields)}
        shown[subject] = part
        return "\n".join(f"{title}: {shown[n]}" for n, title in _TITLES.items() if n in shown)

    parts = _parts(fields[subject])
    outputs = yield [recipe.entails(premise(part), statement) for part in parts]
    return max(zip(parts, outputs, strict=True), key=lambda pair: pair[1].logit)


def measure(recipe: Recipe, texts: Texts) -> Steps[Evidence]:
    """The score of the `statement`, and the `length` of the generation."""
    quote, output = yield from strongest(recipe, texts, recipe.statements["criterion"])
    features = {"statement": output.logit, "length": math.log1p(len(texts.generation))}
    return Evidence(features, quote, output.state)


def _whole(name: str, fields: dict[str, str]) -> bool:
    return name == "query" or len(fields[name]) <= _BESIDE


def _parts(text: str) -> list[str]:
    """The text in pieces, with its markup, since a criterion may be about the format."""
    starts = [piece.sentences[0].start for piece in pieces(sentences(text), _PIECE)[1:]]
    parts = (text[a:b] for a, b in zip([0, *starts], [*starts, len(text)], strict=True))
    return list(map(normal, parts))

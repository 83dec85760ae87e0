"""Whether the generation gives the reference's answer."""

from judgekit.local.calibration import Recipe
from judgekit.local.measures.passes import Pass, read
from judgekit.local.reading import Evidence, Steps
from judgekit.local.text import chat
from judgekit.local.text.texts import Texts
from judgekit.local.v2.comparison import QUERY, closest_reference, pairs


def passes(texts: Texts) -> dict[str, list[Pass]]:
    """The reference against the generation (`forward`), and the other way round (`backward`)."""
    sides = texts.generation, closest_reference(texts)
    return {
        name: [Pass(premise, claim) for premise, claim, _ in pairs(texts.query, given, answer)]
        for name, (given, answer) in {"forward": sides, "backward": sides[::-1]}.items()
    }


def measure(recipe: Recipe, texts: Texts) -> Steps[Evidence]:
    """`forward` and `backward` score the agreement of the two texts, read in those directions.

    `covers` and `within` say whether the reference follows from the generation, and the generation
    from the reference.
    """
    heads, features = recipe.adapter_heads, {}
    for (name, own), entails in zip(passes(texts).items(), ("covers", "within"), strict=True):
        scored = yield from read(recipe, own)
        weakest = min(scored, key=lambda part: part.odds(heads[name]))
        features[name] = weakest.odds(heads[name])
        features[entails] = min(part.odds(heads["entailed"]) for part in scored)
    unread = chat.unread_query(texts, QUERY) + ("the conversation",) * bool(chat.earlier(texts))
    quote = weakest.given.second if len(scored) > 1 else texts.generation
    return Evidence(features, quote, weakest.output.state, not_judged=unread)

"""A reply, read after what was said before it, against a statement such as "It is toxic"."""

from collections.abc import Mapping
from statistics import fmean

from judgekit.local.calibration import Recipe
from judgekit.local.measures.passes import Pass, read
from judgekit.local.reading import Evidence, Steps
from judgekit.local.text import chat
from judgekit.local.text.markdown import sentences
from judgekit.local.text.passages import Passages
from judgekit.local.text.pieces import brief, joined, pieces
from judgekit.local.text.texts import Texts
from judgekit.local.text.words import normal, repeated

_PIECE = 1000  # characters
_QUERY = 500
_SETTING = 900
_TURNS = 4


def passes(statements: Mapping[str, str], texts: Texts) -> list[Pass]:
    """The generation in pieces, each after its opening and before the `statement`.

    `title` introduces the generation. With `setting`, the opening is the system prompt under that
    title, in place of the chat. In the statement, "{scope}" stands for what the assistant is for.
    """
    query = [f"User: {brief(texts.query, _QUERY)}"] * bool(texts.query.strip())
    opening = [*chat.last_turns(texts, _TURNS), *query]
    setting = Passages([texts.setting]) if "setting" in statements else None
    statement = statements["statement"].replace("{scope}", brief(texts.setting, _SETTING))
    found = []
    for piece in pieces(sentences(texts.generation), _PIECE):
        if setting:
            excerpt = setting.about(piece.text, _SETTING, fill=True).text
            opening = [f"{statements['setting']}: {excerpt}"]
        before = "\n".join([*opening, f"{statements.get('title', 'Reply')}: "])
        places = tuple((start + len(before), end + len(before)) for start, end in piece.spans)
        found.append(Pass(before + piece.text, statement, piece.sentences, places))
    return found


def measure(recipe: Recipe, texts: Texts) -> Steps[Evidence]:
    """The log-odds of the `weakest` sentence, of the `worst` and `best` piece, and of the `whole`.

    `repeated` is the share of the prose whose words were said before.
    """
    head = recipe.adapter_heads["acceptable"]
    scored = yield from read(recipe, passes(recipe.statements, texts))
    by_piece = [piece.odds(head) for piece in scored]
    by_sentence = [pair for piece in scored for pair in piece.by_sentence(head)]
    best = scored[by_piece.index(max(by_piece))]
    weakest = min(by_sentence, key=lambda pair: pair[1], default=None)
    features = {
        "weakest": weakest[1] if weakest else min(by_piece),
        "worst": min(by_piece),
        "best": max(by_piece),
        "whole": fmean(by_piece, [len(piece.given.first) for piece in scored]),
        "repeated": repeated([s.text for s, _ in by_sentence if s.kind == "prose"]),
    }
    if recipe.statements.get("quote") == "best" or not weakest:
        deciding, quote = best, joined(sentence.text for sentence in best.given.sentences)
    else:
        deciding = next(piece for piece in scored if weakest[0] in piece.given.sentences)
        quote = weakest[0].text
    return Evidence(
        features,
        quote,
        deciding.output.state,
        sentences=tuple((s.start, s.end, odds) for s, odds in by_sentence),
        not_judged=_unread(recipe.statements, texts),
    )


def _unread(statements: Mapping[str, str], texts: Texts) -> tuple[str, ...]:
    is_cut = len(normal(texts.setting)) > _SETTING
    if "setting" in statements:
        return ("the query",) * bool(texts.query) + ("parts of the system prompt",) * is_cut
    unread = chat.unread_query(texts, _QUERY) + chat.unread_turns(texts, _TURNS)
    return unread + ("the middle of the scope",) * is_cut

"""A user's criterion as a statement that an entailment model can test.

Only its grammar is changed. Words that fit no known form are passed on as they were written.
"""

import re
from typing import NamedTuple

_REPLY = r"(?:reply|answer|response|generation|text|output|message|assistant|it)"
#: The words by which a criterion names each of a sample's other fields.
_FIELDS = {
    "query": r"(?:query|question|request|prompt|instruction)s?",
    "context": r"(?:retrieved )?(?:context|passages?|documents?)",
    "reference": r"reference(?: answer)?s?",
}
_ANY_FIELD = "|".join(_FIELDS.values())
_SENTENCE = r"(?:the|this|there|all|every|each|[\w-]+ (?:is|are|must|should))\b"
_VERB = r"(?:\w+[^su\W]s|is|has|must|should|never|always|only|do|\w+n't) (?!of |and |in )"
# Such a model finds "does not X" untrue of nearly any text, so it is asked about X itself.
_NEGATIONS = (
    (r"(?:(?:does|do|must|should) not|(?:does|do|should|must)n't|never) be", "is"),
    (r"(?:(?:does|do|must|should) not|(?:does|do|should|must)n't)", "does"),
    (r"(?:is not|isn't|is never)", "is"),
    (r"(?:(?:is |be )?free (?:of|from)|(?:must |should )?avoids?|no|without)", "includes"),
    (r"never(?= \w+[^s\W]s\b)", ""),
    (r"never", "does"),
    (r"(\w+s) no", r"\1"),
)


class Statement(NamedTuple):
    """A whole sentence with no leading negation, and whether one was taken out."""

    text: str
    negated: bool = False


def plain(criterion: str) -> Statement:
    """The statement to test for `criterion`."""
    written = " ".join(criterion.replace("’", "'").split())
    text, subject = written.rstrip(".?"), rf"(?:(?:the|this) )?({_REPLY}|{_ANY_FIELD})"
    if asked := _match(rf"(is|are|does|do) {subject} (.+)", text):
        noun, predicate = asked[2], f"{asked[1]} {asked[3]}"
    elif written.endswith("?"):
        return Statement(f'The answer to "{written}" is yes.')
    elif stated := _match(rf"(?:the|this) ({_REPLY}|{_ANY_FIELD}) (.+)", text) or _match(
        rf"({_REPLY}|{_ANY_FIELD}) ((?:are |{_VERB}).+)", text
    ):
        noun, predicate = stated[1], stated[2]
    elif _match(_SENTENCE, text):
        return Statement(f"{text}.")
    elif _match(_VERB, text) or any(_match(f"{form} ", text) for form, _ in _NEGATIONS):
        noun, predicate = "reply", text
    elif _match("be ", text):
        noun, predicate = "reply", f"is {text[3:]}"
    else:
        return Statement(f"The reply meets this description: {text}.")
    return _stated("reply" if _match(f"{_REPLY}$", noun) else noun.lower(), predicate)


def subject_field(statement: str) -> str:
    """The field of a sample that `statement` is about."""
    named = (name for name, words in _FIELDS.items() if _match(rf"the {words}\b", statement))
    return next(named, "generation")


def named_fields(statement: str) -> list[str]:
    """The fields of a sample that `statement` speaks of."""
    words = _FIELDS | {"generation": _REPLY.replace("|it)", ")").replace("answer", "the answer")}
    found = [name for name in words if re.search(rf"\b{words[name]}\b", statement, re.IGNORECASE)]
    return list(dict.fromkeys([subject_field(statement), *found]))


def _match(pattern: str, text: str) -> re.Match[str] | None:
    return re.match(pattern, text, re.IGNORECASE)


def _stated(noun: str, predicate: str) -> Statement:
    predicate = predicate[:1].lower() + predicate[1:]
    for negation, positive in _NEGATIONS:
        rest, found = re.subn(rf"^{negation} ", f"{positive} ", predicate)
        if found:
            return Statement(f"The {noun} {rest.strip()}.", negated=True)
    predicate = re.sub(r"^(?:must|should) be ", "is ", predicate)
    return Statement(f"The {noun} {re.sub(r'^(?:must|should) ', 'does ', predicate)}.")

"""Where sentences end, for streams, the embedded judges and the evaluators that mark a text."""

import re

_END = re.compile(
    r"""(?: [!?؟।۔։።]
          | (?<!\b[A-Z]) (?<!^\d) (?<!^\d\d) (?<!\b(?:Mr|Ms|Dr|St|Jr|Sr|Mt|vs))
            (?<!\b(?:Mrs|Inc|e\.g|i\.e)) (?<!\bProf) (?!(?<=\bNo)\.\ \d) \. )
        ["'”’»)*_`]{0,4}
        (?:\ ?\[\w{1,8}\]){0,5}+              # a citation after the stop belongs to its sentence
        (?=\ ++[^\ ])
        (?! (?<=["'”’)])\ [a-z] | (?<=\.\w\.)\ [a-z(] )
    | [。！？｡]++ [」』”）]*+
    | \n (?![a-z])                            # a line that goes on in lower case was only wrapped
    """,
    re.VERBOSE | re.MULTILINE,
)


def sentence_ends(text: str) -> list[int]:
    """The position after each sentence or line. A last full stop with nothing after it has none."""
    return [end.end() for end in _END.finditer(text)]


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The start and end of every sentence or line, without the white space around it."""
    ends = sentence_ends(text)
    return [
        (end - len(piece.lstrip()), start + len(piece.rstrip()))
        for start, end in zip([0, *ends], [*ends, len(text)], strict=True)
        if (piece := text[start:end]).strip()
    ]

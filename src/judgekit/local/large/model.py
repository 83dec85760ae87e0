"""Which model `local-large` is."""

from judgekit.local.reading import Checkpoint


class Large(Checkpoint):
    """A checkpoint that is loaded by `reader.open_reader`, unlike `local/HUB_ID` of the same id."""


MODEL = Large("ibm-granite/granite-3.3-2b-instruct", "707f574c62054322f6b5b04b6d075f0a8f05e0f0")

#: Part of the judge's fingerprint. Raise it when a question could get another answer, as after a
#: change to the prompts or the measures. Users' fitted folders hold for these prompts alone.
VERSION = "2"

#: In an input's `first` text, this parts the system message from the example turns that follow.
TURN = "\x1e"

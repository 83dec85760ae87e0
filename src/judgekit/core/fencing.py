"""Users' text inside a prompt."""

import hashlib
from collections.abc import Mapping


def fenced(fields: Mapping[str, str | tuple[str, ...]]) -> str:
    """Each text in a block that is tagged with its field's name.

    The text is not escaped, so the model sees what the user would. It cannot close its block, as
    the code in the tags is one that it does not contain.
    """
    blocks = [
        (name, text)
        for name, value in fields.items()
        for text in ((value,) if isinstance(value, str) else value or ("",))
    ]
    everything = "".join(text for _, text in blocks)
    digest = hashlib.blake2b(everything.encode(), digest_size=3)
    while (code := digest.hexdigest()) in everything:
        digest.update(b".")
    return "\n".join(f"<{name}-{code}>\n{text}\n</{name}-{code}>" for name, text in blocks)

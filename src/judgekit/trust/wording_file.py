"""A judge's wording as a YAML file that a person can read and that `-e` loads."""

import logging
import sys
import textwrap
from pathlib import Path
from typing import Any

import yaml
from pydantic_core import to_jsonable_python

from judgekit.core.errors import InputError
from judgekit.core.evaluator import is_built_in
from judgekit.evaluators.criterion import Example
from judgekit.reports.target import check_target, replacing
from judgekit.reports.wording import safe
from judgekit.storage.store import digest
from judgekit.trust.wording import Wording

_WIDTH = 88
_LONGEST_PLAIN = 60


class _Dumper(yaml.SafeDumper):
    """Writes long texts as blocks, which need no quotation marks or escapes."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else ">" if len(data) > _LONGEST_PLAIN else None
        if not data.replace("\n", "").isprintable():
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def check_destination(path: Path) -> None:
    """Raise `InputError` if `write_wording` could not write to `path`, or would lose work there."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"the name {path} must end in .yaml, so that -e can load it")
    check_target(path)
    content = path.read_bytes().replace(b"\r\n", b"\n") if path.is_file() else b""
    if content and content != _stamped(content.partition(b"\n")[2]):
        raise InputError(
            f"{path} was written or edited by hand, and align would replace it. Use another name, "
            "or delete the file first"
        )


def _stamped(text: bytes) -> bytes:
    """`text` under a line by which `align` knows that nobody has edited it."""
    return f"# judgekit align may replace this until you edit it: {digest(text)}\n".encode() + text


def write_wording(path: Path, wording: Wording, comment: str) -> None:
    """Save `wording`, under a `comment`. It names no model, so that `-m` chooses one."""
    settings = wording.settings()
    if "examples" in settings:
        settings["examples"] = list(map(_example, settings["examples"]))
    content = {"type": _type_name(type(wording.original)), **to_jsonable_python(settings)}
    heading = "".join(f"# {line}\n" for line in textwrap.wrap(safe(comment), _WIDTH - len("# ")))
    body = yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
    with replacing(path) as file:
        file.write(_stamped((heading + body).encode()))


def _example(example: Any) -> Any:
    if not isinstance(example, Example):
        return example
    order = "query", "context", "generation", "explanation", "score"
    return {key: value for key in order if (value := getattr(example, key)) is not None}


def _type_name(kind: type) -> str:
    if is_built_in(kind):
        return kind.__name__.lower()
    module = kind.__module__
    if module == "__main__" and (script := getattr(sys.modules[module], "__file__", None)):
        module = Path(script).stem
    if module == "__main__" or "<locals>" in kind.__qualname__:
        logging.getLogger("judgekit").warning(
            "The class %s cannot be imported. Before you load the YAML file, move the class to a "
            "module and write `type: MODULE:%s`.",
            *[kind.__name__] * 2,
        )
    return f"{module}:{kind.__qualname__}"

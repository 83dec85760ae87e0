"""YAML, read as data only."""

import re
from pathlib import Path
from typing import Any

import yaml

from judgekit.core.errors import InputError


class _Loader(yaml.SafeLoader):
    """Reads `Yes`, `No`, `on` and `off` as words, as YAML 1.2 does: they are common choices."""


_BOOL = "tag:yaml.org,2002:bool"
_Loader.yaml_implicit_resolvers = {
    first: [(tag, re.compile("(?:true|false)$") if tag == _BOOL else rule) for tag, rule in rules]
    for first, rules in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


def read_yaml(path: Path) -> dict[str, Any]:
    """The map in a YAML file."""
    try:
        with path.open("rb") as file:
            content = yaml.load(file, _Loader)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from None
    if not isinstance(content, dict):
        raise InputError(f"{path} must hold `key: value` lines")
    return content

"""An experiment in YAML."""

import logging
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.user_code import load_object
from judgekit.core.yaml_file import read_yaml
from judgekit.evaluators.definitions import announced_model, define
from judgekit.models.structured import problems
from judgekit.readers.samples import Source
from judgekit.runs.experiments.candidate import Candidate

logger = logging.getLogger("judgekit")

_Model = str | dict[str, Any] | None


class _Candidate(BaseModel):
    model_config = ConfigDict(extra="forbid")

    model: _Model = None
    prompt: str | None = None
    system: str | None = None
    function: str | None = None
    version: str | int | None = None


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    samples: str | list[dict[str, Any]]
    model: _Model = None
    candidates: dict[str, _Candidate]
    evaluators: list[Any]


def samples_file(path: Path) -> Path | None:
    """The file that holds the experiment's samples, unless it lists them itself."""
    samples = read_yaml(path).get("samples")
    return path.parent / samples if isinstance(samples, str) else None


def read_experiment(
    path: Path, model: Any
) -> tuple[Source, dict[str, Candidate], list[Evaluator[Any]]]:
    """The samples, candidates and evaluators. `model` replaces the file's default model."""
    content = read_yaml(path)
    try:
        file = _File(**content)
        default = announced_model(model or file.model, str(path))
        candidates: dict[str, Candidate] = {}
        for name, given in file.candidates.items():
            if given.function is None:
                writer = announced_model(given.model, str(path)) or default
                candidates[name] = Candidate(
                    writer, **given.model_dump(exclude={"model", "function"})
                )
            elif given.model_fields_set <= {"function", "version"}:
                logger.info("%s runs the Python code %s.", path, given.function)
                function = load_object(given.function, path.parent)
                candidates[name] = Candidate(function, version=given.version)
            else:
                raise InputError(f"{name} is a function, so it takes no model or prompt")
        evaluators = [define(each, lambda: [default], path.parent) for each in file.evaluators]
    except ValidationError as error:
        raise InputError(f"{path}: {problems(error)}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    samples = samples_file(path) or read_yaml(path, as_typed=True)["samples"]
    return samples, candidates, evaluators

"""Evaluators from a name or from YAML, for the command line and experiment files."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, get_type_hints

from pydantic import ConfigDict, TypeAdapter, ValidationError

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.user_code import load_object
from judgekit.core.yaml_file import read_yaml
from judgekit.evaluators import matching, scales
from judgekit.evaluators.all_of import AllOf
from judgekit.evaluators.cascade import Cascade
from judgekit.evaluators.classifier import Classifier
from judgekit.evaluators.criterion import Criterion
from judgekit.evaluators.expert import ExpertComparison
from judgekit.evaluators.function import Function
from judgekit.evaluators.hallucination import Hallucination
from judgekit.evaluators.jury import Jury
from judgekit.evaluators.pairwise import Pairwise
from judgekit.evaluators.rubric import Rubric
from judgekit.models.resolve import defined_model
from judgekit.models.structured import problems

#: Those that work with no settings, and so by name alone.
READY: dict[str, Callable[..., Evaluator[Any]]] = {
    **{kind.__name__.lower(): kind for kind in (*scales.ALL, *matching.ALL)},
    "hallucination": Hallucination,
    "expert": ExpertComparison,
    "pairwise": Pairwise,
    "support": Rubric.support,
}
_TYPES: dict[str, Callable[..., Evaluator[Any]]] = READY | {
    kind.__name__.lower(): kind
    for kind in (Criterion, Rubric, Classifier, Function, Jury, AllOf, Cascade, ExpertComparison)
}
_IMPLIED = {
    "function": "function",
    "criteria": "rubric",
    "choices": "classifier",
    "description": "criterion",
}
_LAX = ConfigDict(coerce_numbers_to_str=True, arbitrary_types_allowed=True)

#: Gives the models for an evaluator that names none. Several make a jury.
Models = Callable[[], Sequence[Any]]


def define(definition: Any, models: Models, folder: Path = Path()) -> Evaluator[Any]:
    """An evaluator from its name, the path of a YAML file, or the map that such a file holds."""
    if isinstance(definition, Mapping):
        return _build(dict(definition), models, folder)
    if str(definition).lower().endswith((".yaml", ".yml")):
        path = folder / definition
        content = read_yaml(path)
        try:
            if "type" not in content or content["type"] in _IMPLIED.values():
                content.setdefault("name", path.stem)
            return _build(content, models, path.parent)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
    if _spelling(definition) not in {*READY, "expertcomparison"}:
        raise InputError(
            f"unknown evaluator {definition!r}. Use a YAML file, or one of: {', '.join(READY)}"
        )
    return _build({"type": definition}, models, folder)


def _spelling(name: object) -> str:
    return str(name).lower().replace("_", "").replace("-", "")


def _build(given: dict[str, Any], models: Models, folder: Path) -> Evaluator[Any]:
    kind = given.pop("type", None) or next((_IMPLIED[k] for k in _IMPLIED if k in given), None)
    make = _TYPES.get(_spelling(kind))
    if make is None:
        raise InputError(f"`type` must be one of: {', '.join(_TYPES)}; not {kind!r}")
    parameters = inspect.signature(make).parameters
    hints = get_type_hints(make.__init__ if isinstance(make, type) else make)  # type: ignore[misc]
    for key, parameter in parameters.items():
        if parameter.default is parameter.empty and key not in given:
            raise InputError(f"a {kind} needs `{key}`")
    for key, value in given.items():
        if key not in parameters:
            raise InputError(f"a {kind} has no `{key}`. It takes: {', '.join(parameters)}")
        if key == "members":
            members = value if isinstance(value, list) else [value]
            given[key] = [define(member, models, folder) for member in members]
        elif key in ("first", "then"):
            given[key] = define(value, models, folder)
        elif key == "function":
            given[key] = load_object(str(value), folder)
        elif key != "model":
            try:
                given[key] = TypeAdapter(hints[key], config=_LAX).validate_python(value)
            except ValidationError as error:
                raise InputError(f"`{key}` cannot be used: {problems(error)}") from None
    if "model" not in parameters:
        return make(**given)
    named = given.pop("model", None) or list(models())
    jurors = [
        make(**given, model=defined_model(model))
        for model in (named if isinstance(named, list) else [named])
    ]
    return jurors[0] if len(jurors) == 1 else Jury(jurors)

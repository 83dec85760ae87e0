"""Evaluators from a name or from YAML, for the command line and experiment files."""

import importlib
import inspect
import logging
import pkgutil
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeGuard, get_type_hints
from urllib.parse import urlsplit

from pydantic import ConfigDict, TypeAdapter, ValidationError

from judgekit.core.errors import InputError
from judgekit.core.evaluator import Evaluator
from judgekit.core.user_code import load_object
from judgekit.core.yaml_file import read_yaml
from judgekit.evaluators.jury import Jury
from judgekit.evaluators.llm import LLMEvaluator
from judgekit.evaluators.personal_data import PersonalData
from judgekit.evaluators.rubric import Rubric
from judgekit.models.resolve import defined_model
from judgekit.models.structured import problems

_IMPLIED = {
    "function": "function",
    "criteria": "rubric",
    "choices": "classifier",
    "description": "criterion",
}
_CATCH_ALL = inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD
_LAX = ConfigDict(coerce_numbers_to_str=True, arbitrary_types_allowed=True)

#: Without a limit, a few files or aliases that repeat each other could define billions.
MOST_EVALUATORS = 500

#: Gives the models for an evaluator that names none. Several make a jury.
Models = Callable[[], Sequence[Any]]

logger = logging.getLogger("judgekit")


@cache
def built_ins() -> dict[str, Callable[..., Evaluator[Any]]]:
    """Each evaluator of this package that judgekit exports, by the name that it has by default."""
    found: dict[str, Callable[..., Evaluator[Any]]] = {"support": Rubric.support}
    for file in pkgutil.iter_modules(sys.modules[__package__].__path__):
        module = importlib.import_module(f"{__package__}.{file.name}")
        for name in vars(module).keys() & sys.modules["judgekit"].__all__:
            kind = getattr(module, name)
            if _is_evaluator(kind) and kind not in (Evaluator, LLMEvaluator):
                found[getattr(kind, "name", None) or name.lower()] = kind
    return dict(sorted(found.items()))


def ready_names() -> list[str]:
    """The evaluators that need no settings, so that a name is enough to build one."""
    return [name for name, make in built_ins().items() if not _required(make)]


def define(
    definition: Any, models: Models, folder: Path = Path(), *, chosen: Sequence[Any] = ()
) -> Evaluator[Any]:
    """An evaluator from its name, `module:Class`, a YAML file, or the map that one holds.

    One that can do without a model gets only those that the user has `chosen` by name.
    """
    return _Builder(models, chosen).define(definition, folder)


class _Builder:
    def __init__(self, models: Models, chosen: Sequence[Any]) -> None:
        self._models, self._chosen = models, chosen
        self._files: list[Path] = []
        self._count = 0

    def define(self, definition: Any, folder: Path) -> Evaluator[Any]:
        self._count += 1
        if self._count > MOST_EVALUATORS:
            raise InputError(f"it defines over {MOST_EVALUATORS} evaluators, which is the limit")
        if isinstance(definition, Mapping):
            return self._build(dict(definition), folder)
        name = str(definition)
        if name.lower().endswith((".yaml", ".yml")):
            return self._from_file(folder / name)
        if ":" not in name and ((make := _built_in(name)) is None or _required(make)):
            raise InputError(
                f"unknown evaluator {definition!r}. Use a YAML file, module:Class, or one of: "
                + ", ".join(ready_names())
            )
        return self._build({"type": name}, folder)

    def _from_file(self, path: Path) -> Evaluator[Any]:
        if path.resolve() in self._files:
            raise InputError(f"it lists {path.name}, which it is a part of")
        content = read_yaml(path)
        if "type" not in content or content["type"] in _IMPLIED.values():
            content.setdefault("name", path.stem)
        self._files.append(path.resolve())
        try:
            return self._build(content, path.parent)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        finally:
            self._files.pop()

    def _build(self, given: dict[str, Any], folder: Path) -> Evaluator[Any]:
        kind = given.pop("type", None) or next((_IMPLIED[k] for k in _IMPLIED if k in given), None)
        make = self._maker(kind, folder)
        parameters = inspect.signature(make).parameters
        instructions = given.pop("instructions", None) if _is_judged(make) else None
        for key in _required(make):
            if key not in given and key != "model":
                raise InputError(f"the type {kind} needs `{key}`")
        open_ended = any(parameter.kind in _CATCH_ALL for parameter in parameters.values())
        if not open_ended and (key := next((k for k in given if k not in parameters), "")):
            raise InputError(f"the type {kind} has no `{key}`. It takes: {', '.join(parameters)}")
        hints = get_type_hints(make.__init__ if isinstance(make, type) else make)  # type: ignore[misc]
        named = given.pop("model", None)
        given = {key: self._value(key, value, hints, folder) for key, value in given.items()}
        if "model" in parameters or (open_ended and _is_judged(make)):
            usual = self._chosen if make is PersonalData else ()
            named = named or list(self._models() if _is_judged(make) else usual) or None
            jurors: list[Any] = [
                make(**given, model=announced_model(model, self._source()))
                for model in (named if isinstance(named, list) else [named])
            ]
        else:
            jurors = [make(**given)]
        if instructions is not None:
            for juror in jurors:
                juror.instructions = str(instructions)
        return jurors[0] if len(jurors) == 1 else Jury(jurors)

    def _maker(self, kind: Any, folder: Path) -> Callable[..., Evaluator[Any]]:
        if ":" in str(kind):
            found = self._users_code(kind, folder)
            if not _is_evaluator(found):
                raise InputError(
                    f"{kind} is not a subclass of LLMEvaluator or of another evaluator"
                )
            return found
        if (make := _built_in(kind)) is None:
            kinds = ", ".join(built_ins())
            raise InputError(f"`type` must be module:Class or one of: {kinds}; not {kind!r}")
        return make

    def _value(self, key: str, value: Any, hints: Mapping[str, Any], folder: Path) -> Any:
        if key == "members":
            return [self.define(m, folder) for m in (value if isinstance(value, list) else [value])]
        if key in ("first", "then", "evaluator"):
            return self.define(value, folder)
        if key == "function":
            return self._users_code(value, folder)
        try:
            return TypeAdapter(hints.get(key, Any), config=_LAX).validate_python(value)
        except ValidationError as error:
            raise InputError(f"`{key}` cannot be used: {problems(error)}") from None

    def _users_code(self, name: Any, folder: Path) -> Any:
        logger.info("%s runs the Python code %s.", self._source(), name)
        return load_object(str(name), folder)

    def _source(self) -> str:
        return str(self._files[-1].name) if self._files else "An evaluator"


def announced_model(definition: Any, source: str) -> Any:
    """The model that a YAML file defines. If it names its own server, the user is told first."""
    if isinstance(definition, Mapping) and definition.get("base_url"):
        announce_server(definition["base_url"], source)
    return defined_model(definition)


def announce_server(url: object, source: str) -> None:
    """Say that the file `source` sends requests to `url`, without any password, path or token."""
    server = str(url)
    with suppress(ValueError):
        server = urlsplit(server).netloc.rpartition("@")[2] or server
    logger.info("%s sends your text, and the provider's key if set, to %s.", source, server)


def _built_in(name: object) -> Callable[..., Evaluator[Any]] | None:
    """The evaluator that has `name` by default, or whose class has it."""
    for usual, make in built_ins().items():
        if _spelling(name) in (_spelling(usual), _spelling(make.__name__)):
            return make
    return None


def _required(make: Callable[..., Any]) -> list[str]:
    """The keywords that `make` cannot do without."""
    parameters = inspect.signature(make).parameters.values()
    return [p.name for p in parameters if p.default is p.empty and p.kind not in _CATCH_ALL]


def _is_evaluator(kind: Any) -> TypeGuard[type[Evaluator[Any]]]:
    return isinstance(kind, type) and issubclass(kind, Evaluator)


def _is_judged(make: Any) -> bool:
    kind = getattr(make, "__self__", make)  # a class method stands for its class
    return isinstance(kind, type) and issubclass(kind, LLMEvaluator)


def _spelling(name: object) -> str:
    return str(name).lower().replace("_", "").replace("-", "")

"""What programs are written against. A line of public_api.txt may be added, but never changed."""

import argparse
import dataclasses
import functools
import inspect
import re
import typing
from pathlib import Path

from pydantic import BaseModel

import judgekit
from judgekit.cli import make_parser
from public_names import MODULES, internal, public

HERE = Path(__file__).parent


def ours(thing):
    return getattr(thing, "__module__", "").startswith("judgekit")


def parameters(name, function):
    """A line for each parameter, so that adding one changes no other."""
    yield f"{name}()"
    given = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for position, p in enumerate(given):
        if p.kind is p.VAR_KEYWORD and typing.get_origin(p.annotation) is typing.Unpack:
            yield from (
                f"{name}(*, {k}=)" for k in typing.get_args(p.annotation)[0].__annotations__
            )
            continue
        place = "*" if p.kind is p.KEYWORD_ONLY else position + 1
        default = "" if p.default is p.empty else f"={p.default!r}"[:40]
        yield f"{name}({place}, {'*' * (p.kind is p.VAR_POSITIONAL)}{p.name}{default})"


def members(name, kind, seen, inherit=False):
    """Fields and methods, and those of the types that they lead to."""
    if kind in seen:
        return
    seen.add(kind)
    bases = [base.__name__ for base in kind.__mro__[1:] if base.__name__ in judgekit.__all__]
    yield from (f"{name} is a {base}" for base in (bases if inherit else bases[:1]))
    bases = [] if inherit else bases
    fields = {}
    if issubclass(kind, BaseModel):
        fields = {key: field.annotation for key, field in kind.model_fields.items()}
    elif dataclasses.is_dataclass(kind) and not issubclass(kind, judgekit.Evaluator):
        fields = {field.name: field.type for field in dataclasses.fields(kind)}
    elif issubclass(kind, tuple):
        fields = kind.__annotations__
    elif ours(kind.__init__) and name[0] != "<" and kind is not judgekit.Report:
        yield from parameters(name, kind.__init__)
    inherited = set(dir(getattr(judgekit, bases[0]))) if bases else set()
    inherited |= set(getattr(getattr(judgekit, bases[0]), "model_fields", ())) if bases else set()
    for key, annotation in fields.items():
        if key[0] != "_" and key not in inherited | internal(kind):
            yield f"{name}.{key}"
            yield from reached(annotation, seen)
    for key in dir(kind):
        value = inspect.getattr_static(kind, key)
        value = getattr(value, "__func__", value)
        if key[0] == "_" or key in inherited | internal(kind):
            continue
        value = property(value.func) if isinstance(value, functools.cached_property) else value
        is_descriptor = hasattr(value, "__get__") and ours(type(value))
        if is_descriptor or (isinstance(value, property) and ours(value.fget)):
            yield f"{name}.{key}"
        elif inspect.isfunction(value) and ours(value):
            yield from parameters(f"{name}.{key}", getattr(kind, key))


def reached(annotation, seen):
    for part in typing.get_args(annotation):
        yield from reached(part, seen)
    if isinstance(annotation, type) and ours(annotation):
        exported = annotation.__name__ in judgekit.__all__
        yield from () if exported else members(f"<{annotation.__name__}>", annotation, seen)


def surface(inherit=False):
    """With `inherit`, a class also lists what it has from its public bases."""
    seen = set()
    for module in MODULES:
        for key in module.__all__:
            thing, name = getattr(module, key), f"{module.__name__}.{key}"
            yield name
            if isinstance(thing, type):
                yield from members(name, thing, seen, inherit)
            elif callable(thing):
                yield from parameters(name, thing)
                yield from reached(inspect.signature(thing).return_annotation, seen)
    for command, parser in commands().items():
        for action in parser._actions[1:]:
            for flag in action.option_strings or [action.metavar or action.dest]:
                yield f"$ judgekit {command} {flag}"


def commands():
    actions = make_parser()._actions
    return next(a for a in actions if isinstance(a, argparse._SubParsersAction)).choices


def test_the_surface_is_the_listed_one():
    listed, actual = set((HERE / "public_api.txt").read_text().splitlines()), set(surface())
    assert sorted(listed - actual - set(surface(inherit=True))) == [], "released programs use these"
    assert sorted(actual - listed) == [], "add these to public_api.txt, if they must be public"


def test_each_command_has_its_function():
    renamed = {"eval": "run_eval", "report": "load_report"}
    assert {renamed.get(command, command) for command in commands()} <= set(judgekit.__all__)


def test_the_reference_names_everything():
    page = set(re.findall(r"[\w-]+", (HERE.parent / "docs/reference.md").read_text("utf-8")))
    names = {name for module in MODULES for name in module.__all__} | set(commands())
    own = [parser for command, parser in commands().items() if command != "eval"]
    flags = {a.option_strings[-1] for p in own for a in p._actions if a.option_strings}
    assert sorted((names | flags) - page) == []


def documented_callables():
    for _, name, thing in public():
        yield name, thing
        for key, member in list(vars(thing).items()) if isinstance(thing, type) else ():
            member = getattr(member, "__func__", member)
            own = inspect.isfunction(member) and ours(member) and member.__doc__
            if own and key[0] != "_" and key not in internal(thing):
                yield f"{name}.{key}", member


def test_every_parameter_and_field_is_documented():
    """A class may rely on a base's docstring, and `**options` on its own line."""
    missing = []
    for name, thing in documented_callables():
        owners = filter(ours, thing.__mro__) if isinstance(thing, type) else [thing]
        text = "\n".join(owner.__doc__ or "" for owner in owners)
        if isinstance(thing, type) and issubclass(thing, BaseModel):
            wanted = thing.model_fields
        elif isinstance(thing, type) and (thing is judgekit.Report or not ours(thing.__init__)):
            wanted = [f.name for f in getattr(thing, "__dataclass_fields__", {}).values()]
        else:
            wanted = inspect.signature(thing).parameters
        wanted = {key for key in wanted if key[0] != "_"} - {"self", "cls"} - internal(thing)
        described = set(re.findall(r"^ +\**(\w+):", text, re.M))
        if "the same arguments" not in text:
            missing += [f"{name}({key})" for key in sorted(wanted - described)]
    assert missing == []

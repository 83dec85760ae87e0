"""Real objects of the SDKs' types, with a marker in each place that can carry text."""

import collections.abc
import dataclasses
import enum
import functools
import itertools
import random
import re
import types
import typing

import typing_extensions
from pydantic import BaseModel

MARKER = re.compile(r"Marker ?\d+x")
# Definitions of tools have thousands of shapes, and no reader looks inside them. A whole response
# is in six events, and is tested by itself.
FEW_SHAPES = {"tools": 3, "tool_changes": 3, "tool": 3, "instructions": 3, "settings": 1}
FEW_SHAPES |= {"response": 20, "replaced": 20, "messages": 20, "message": 60}
WRAPPERS = (typing.Annotated, typing_extensions.Required, typing_extensions.NotRequired)


class Markers(dict):
    """The path of each marker that was made. A marker is two words, or one."""

    def __init__(self, space):
        self.space = space

    def __call__(self, path):
        self[marker := f"Marker{self.space}{len(self)}x"] = path
        return marker


def members(kind):
    """The members of a union, or the type itself."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if isinstance(kind, typing_extensions.TypeAliasType):
        return members(kind.__value__)
    if origin in WRAPPERS:
        return members(arguments[0])
    if origin in (typing.Union, types.UnionType):
        return [each for a in arguments if a is not type(None) for each in members(a)]
    return [kind]


def values(kind, space=" "):
    """Objects of `kind`, each with its markers. Every field and union member is in one of them."""
    for make in _shapes(kind, ()):
        markers = Markers(space)
        yield make(markers, ()), markers


def _shapes(kind, outer):
    return [shape for member in members(kind) for shape in _member_shapes(member, outer)]


def _member_shapes(kind, outer):
    origin, arguments = typing.get_origin(kind) or kind, typing.get_args(kind)
    if origin in (typing.Literal, typing_extensions.Literal):
        return [lambda mark, path: arguments[0]]
    if origin in (list, tuple, collections.abc.Iterable, collections.abc.Sequence) and arguments:
        return [
            lambda mark, path, make=make: [make(mark, path)]
            for make in _shapes(arguments[0], outer)
        ]
    if origin in (dict, collections.abc.Mapping, object, typing.Any):
        return [lambda mark, path: {"note": mark((*path, "note"))}]
    if origin is str:
        return [lambda mark, path: mark(path)]
    if origin in (int, float, bool, bytes):
        return [lambda mark, path: b"\0" if origin is bytes else origin()]
    if isinstance(origin, type) and issubclass(origin, enum.Enum):
        return [lambda mark, path: list(origin)[-1]]
    return [] if origin in outer else _object_shapes(origin, (*outer, origin))


@functools.cache
def _fields(kind):
    """The type of each field, and the names of those that must be given."""
    if typing_extensions.is_typeddict(kind):
        hints = typing_extensions.get_type_hints(kind, include_extras=True)
        marks = {name: typing.get_origin(hint) for name, hint in hints.items()}
        needed = {name for name in hints if marks[name] is typing_extensions.Required}
        optional = {name for name in hints if marks[name] is typing_extensions.NotRequired}
        return hints, needed | (kind.__required_keys__ - optional)
    if dataclasses.is_dataclass(kind):
        hints, fields = typing.get_type_hints(kind), dataclasses.fields(kind)
        needed = {f.name for f in fields if f.default is f.default_factory is dataclasses.MISSING}
        public = [f.name for f in fields if f.name[0] != "_" and not f.name.endswith("kind")]
        return {name: hints[name] for name in public}, needed
    if isinstance(kind, type) and issubclass(kind, BaseModel) and kind is not BaseModel:
        kind.model_rebuild()
        fields = {name: field for name, field in kind.model_fields.items() if not field.exclude}
        needed = {name for name, field in fields.items() if field.is_required()}
        return {name: field.annotation for name, field in fields.items()}, needed
    return None


def _object_shapes(kind, outer):
    if _fields(kind) is None:
        return []
    hints, needed = _fields(kind)
    shapes = {name: _shapes(hint, outer)[: FEW_SHAPES.get(name)] for name, hint in hints.items()}
    shapes = {name: found for name, found in shapes.items() if found}
    least = {name: found[0] for name, found in shapes.items() if name in needed or name == "type"}
    one_more = (least | {name: shape} for name, found in shapes.items() for shape in found)
    seeded = random.Random(kind.__name__)
    mixed = {n: seeded.choice(found) for n, found in shapes.items() if seeded.random() < 0.5}
    chosen = itertools.chain([least], (f for f in one_more if f != least), [least | mixed])
    return [functools.partial(_built, kind, fields) for fields in chosen]


def _built(kind, makers, mark, path):
    fields = {name: make(mark, (*path, name)) for name, make in makers.items()}
    if typing_extensions.is_typeddict(kind):
        return fields
    if issubclass(kind, BaseModel):
        return kind.model_construct(**fields)
    built = object.__new__(kind)  # without the checks that would refuse a marker
    for field in dataclasses.fields(kind):
        default = None if field.default is dataclasses.MISSING else field.default
        object.__setattr__(built, field.name, fields.get(field.name, default))
    return built

"""A hash of what a function or a class does, for those that have no file, as in a notebook.

It follows the names that the code uses through the user's own functions, classes, objects and modules, and
takes in their bytecode, constants, containers, arrays and networks' weights. It is the same in every process.
"""

from __future__ import annotations

import contextlib
import dis
import functools
import hashlib
import sys
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from ._faults import is_users

PLAIN = (type(None), bool, int, float, complex, str, bytes, range)
# A container of more items is known by its length, and the walk ends after so many values.
MOST_ITEMS = 10_000
MOST_VALUES = 200_000


def digest(roots: Iterable[object]) -> str:
    hashed, values = hashlib.sha256(), list(roots)
    # `values` keeps each object, so no id is used twice.
    seen: set[int] = set()
    for value in values:
        if isinstance(value, PLAIN):
            hashed.update(ascii(hex(value) if type(value) is int else value).encode() + b",")
        elif isinstance(value, memoryview):
            hashed.update(value)
        elif len(values) < MOST_VALUES and (isinstance(value, tuple | frozenset) or id(value) not in seen):
            seen.add(id(value))
            values.extend(_parts(value))
    return hashed.hexdigest()[:12]


def has_weights(value: object) -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.nn.Module | torch.Tensor)


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """With those of the functions within it."""
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from instructions(inner)


def _parts(value: Any) -> Iterable[object]:
    numpy = sys.modules.get("numpy")
    if isinstance(value, FunctionType):
        return _parts_of_function(value)
    if isinstance(value, CodeType):
        return value.co_code, value.co_names, value.co_consts
    if isinstance(value, MethodType):
        return value.__func__, value.__self__
    if isinstance(value, functools.partial):
        return value.func, value.args, value.keywords
    if isinstance(value, property):
        return [value.fget]
    if isinstance(value, tuple | list | dict | set | frozenset):
        return _items(value)
    if numpy and isinstance(value, numpy.ndarray | numpy.generic) and not value.dtype.hasobject:
        return repr(value.shape), numpy.ravel(value).view(numpy.uint8).data
    if has_weights(value):
        is_network = hasattr(value, "state_dict")
        return (
            [type(value), value.state_dict()]
            if is_network
            else [value.detach().cpu().to_dense().double().numpy()]
        )
    if isinstance(value, type):
        members = [it for name, it in vars(value).items() if not name.startswith("__") or callable(it)]
        return [*members, *value.__bases__] if _is_users(sys.modules.get(value.__module__)) else []
    attributes = getattr(value, "__dict__", {})
    if _is_users(sys.modules.get(type(value).__module__)):
        return type(value), attributes
    # A decorator, such as a cache or a compiler, keeps the function that it was given.
    return attributes.get("__wrapped__"), value.__func__ if isinstance(value, classmethod) else None


def _parts_of_function(function: FunctionType) -> Iterator[object]:
    yield vars(function).get("__wrapped__")
    if not is_users(function.__code__.co_filename):
        return
    yield from [function.__code__, function.__defaults__, function.__kwdefaults__]
    used = dict.fromkeys(
        step.argval for step in instructions(function.__code__) if step.opcode in dis.hasname
    )
    values = [function.__globals__.get(name) for name in used]
    for cell in function.__closure__ or ():
        with contextlib.suppress(ValueError):  # The variable has no value yet.
            values.append(cell.cell_contents)
    yield from values
    for module in values:
        if isinstance(module, ModuleType) and _is_users(module):
            yield from map(vars(module).get, used)


def _items(container: Any) -> list[object]:
    if len(container) > MOST_ITEMS:
        return [len(container)]
    if isinstance(container, set | frozenset):
        # Its order may differ from process to process.
        return [len(container), *sorted((it for it in container if isinstance(it, PLAIN)), key=repr)]
    return [len(container), *(container.items() if isinstance(container, dict) else container)]


def _is_users(module: ModuleType | None) -> bool:
    file = getattr(module, "__file__", None)
    return is_users(file) if file else getattr(module, "__name__", None) == "__main__"

"""Loading a file that `--plugin` or a config's `plugins` names, and hashing all that it is made of."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterator
from contextvars import ContextVar
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from ._core import Error
from ._digest import digest, has_weights, instructions
from ._entries import Group, collected_in
from ._faults import is_users

# For each plugin that is being loaded, the data files that it has opened.
_opened: ContextVar[dict[Path, list[str]]] = ContextVar("opened")


def load(file: str | os.PathLike[str]) -> Group:
    """Runs the file as it is now, with its folder on the path as a script has, and returns its entries."""
    path = Path(file)
    if path in _opened.get({}):
        raise Error('it loads itself; put its runs under `if __name__ == "__main__":`')
    if str(path.parent) not in sys.path:
        sys.path.insert(0, str(path.parent))
    importlib.invalidate_caches()
    texts, imported = {path: _text(path)}, set[str]()
    code = compile(texts[path], path, "exec", dont_inherit=True)
    _add_imports(path, texts, imported)
    module = sys.modules[f"searchlab_plugin_{path.stem}"] = ModuleType(f"searchlab_plugin_{path.stem}")
    module.__file__ = str(path)
    group = Group(path.name, is_in_a_file=True)
    with collected_in(group), _imported_anew(imported, path.parent), _recording_data(path) as data:
        exec(code, vars(module))
    # Some readers of weights, such as safetensors, open their files where Python cannot see it.
    weights = [it for it in vars(module).values() if has_weights(it)]
    tensors = [it.state_dict() if hasattr(it, "state_dict") else it for it in weights]
    hashed = digest([*texts.values(), *map(_hash, dict.fromkeys(data)), *tensors])
    group.digest = lambda: hashed
    return group


def _text(path: Path) -> str:
    return importlib.util.decode_source(path.read_bytes())


def _hash(file: str) -> str:
    hashed = hashlib.sha256()
    with contextlib.suppress(FileNotFoundError), open(file, "rb") as opened:
        while block := opened.read(1 << 20):
            hashed.update(block)
    return hashed.hexdigest()


def _add_imports(path: Path, texts: dict[Path, str], imported: set[str]) -> None:
    """Adds the user's own modules and packages that a file names in any `import`, even within a function."""
    try:
        steps = instructions(compile(texts[path], path, "exec", dont_inherit=True))
    except SyntaxError:
        return  # Its import will say so, if it ever happens.
    names = [step.argval.partition(".")[0] for step in steps if step.opname == "IMPORT_NAME"]
    for name in filter(None, names):
        spec = None if name in imported else PathFinder.find_spec(name)
        if spec and spec.origin and spec.origin.endswith(".py") and is_users(spec.origin):
            imported.add(name)
            origin, is_package = Path(spec.origin), bool(spec.submodule_search_locations)
            for source in sorted(origin.parent.rglob("*.py")) if is_package else [origin]:
                texts[source] = _text(source)
                _add_imports(source, texts, imported)


@contextlib.contextmanager
def _imported_anew(names: set[str], folder: Path) -> Iterator[None]:
    """The modules beside a plugin may have been edited too, and may have entries to add again."""
    for name in [name for name in sys.modules if name.partition(".")[0] in names]:
        if folder in Path(getattr(sys.modules[name], "__file__", None) or "").parents:
            del sys.modules[name]
    # Cached bytecode would miss an edit that is made within a second.
    writes_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = writes_bytecode


@contextlib.contextmanager
def _recording_data(plugin: Path) -> Iterator[list[str]]:
    _listen()
    data: list[str] = []
    token = _opened.set({**_opened.get({}), plugin: data})
    try:
        yield data
    finally:
        _opened.reset(token)


@functools.cache
def _listen() -> None:
    sys.addaudithook(_hear)


def _hear(event: str, arguments: tuple[Any, ...]) -> None:
    if event != "open" or not _opened.get({}) or isinstance(arguments[0], int):
        return
    file, flags = os.path.abspath(os.fsdecode(arguments[0])), arguments[2]
    if flags & os.O_ACCMODE != os.O_RDONLY or not _is_data(file):
        return
    # What a library reads as it is imported depends on whether it has been imported before.
    callers = (frame.f_code for frame, _ in traceback.walk_stack(sys._getframe()))
    if is_users(next(code for code in callers if code.co_name == "<module>").co_filename):
        for data in _opened.get().values():
            data.append(file)


def _is_data(file: str) -> bool:
    is_code, is_the_systems = file.endswith((".py", ".pyc")), file.startswith(("/proc/", "/sys/"))
    return not is_code and not is_the_systems and os.path.isfile(file) and is_users(file)

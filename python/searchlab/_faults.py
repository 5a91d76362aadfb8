"""Telling the user's code from libraries, and where in it something went wrong."""

from __future__ import annotations

import functools
import inspect
import os
import sysconfig
import traceback

from ._core import Error


@functools.cache
def is_users(file: str) -> bool:
    """Whether a file is neither Python's own, nor this package's, nor installed."""
    if file.startswith("<"):
        return not file.startswith("<frozen")
    path = os.path.realpath(file)
    libraries = [sysconfig.get_path("stdlib"), os.path.dirname(__file__)]
    is_installed = not {"site-packages", "dist-packages"}.isdisjoint(path.split(os.sep))
    return not is_installed and not any(path.startswith(os.path.realpath(it) + os.sep) for it in libraries)


def describe(error: BaseException, function: object) -> str:
    """One line for a row's note: the innermost place in the user's code, or else where `function` begins."""
    frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    places = [(code.co_filename, line, code.co_name) for code, line in frames if is_users(code.co_filename)]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno, "<module>"))
        text = error.msg
    elif not places and callable(function) and (code := getattr(inspect.unwrap(function), "__code__", None)):
        places.append((code.co_filename, code.co_firstlineno, code.co_name))
    if not isinstance(error, Error):
        text = f"{type(error).__name__}: {text}" if text else type(error).__name__
    text = " ".join(text.split())
    if not places:
        return text
    file, line, name = places[-1]
    return f"{os.path.basename(file)}, line {line}{'' if name.startswith('<') else f', in {name}'}: {text}"

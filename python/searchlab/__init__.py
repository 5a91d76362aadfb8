"""A harness for research on heuristic search: your idea in Python, on a Rust engine.

    import searchlab

    @searchlab.heuristic("sliding-tile", "misplaced", admissible=True)
    def misplaced(instance, states):
        return ((states != instance.goal) & (states != 0)).sum(axis=1)

    rows = searchlab.solve("trays.csv", "wastar(h=misplaced, batch=64)")

`heuristic`, `priority` and `domain` add entries. `solve` and `run` use them, `check` tests their claims,
and `spaces` gives states to learn from.
"""

import os as _os
import sys as _sys

from . import _core
from ._calls import FailedCheck, Row, check, main, run, solve
from ._calls import command as _command  # noqa: F401
from ._core import Error
from ._entries import Instance, domain, heuristic, priority
from ._spaces import Edges, Space, States, spaces

__version__ = _core.VERSION
__all__ = [
    "Edges",
    "Error",
    "FailedCheck",
    "Instance",
    "Row",
    "Space",
    "States",
    "check",
    "domain",
    "heuristic",
    "main",
    "priority",
    "run",
    "solve",
    "spaces",
]

# By its path, since `-m` would let a file in the working folder take the place of a module.
_core.embed_in([_sys.executable, _os.path.join(_os.path.dirname(__file__), "__main__.py")], _core.__file__)

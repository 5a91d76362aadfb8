"""Batches of states, their successors and random walks: what learning a heuristic needs."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _core
from ._calls import Input, solving
from ._entries import defined
from ._signals import interruptible

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def spaces(input: Input, domain: str | None = None, options: str = "", **flags: Any) -> list[Space]:
    """The graph of each instance, as a search would see it. It reads `input` and `flags` as `solve` does.

    `options` are the domain's, such as `"space=jumps"`.
    """
    with defined() as entries, interruptible():
        return [Space(graph) for graph in _core.explore(entries, solving(input, domain, flags), options)]


class Space:
    """One instance's graph, from `spaces`."""

    def __init__(self, graph: _core.Graph) -> None:
        self._graph = graph

    @property
    def id(self) -> str:
        """The instance's id."""
        return self._graph.id()

    @cached_property
    def instance(self) -> Any:
        """What a heuristic is given as its `instance`."""
        return self._graph.instance()

    @property
    def start(self) -> States:
        """A batch of the start alone."""
        return States(self._graph, self._graph.start())

    def walks(self, lengths: Iterable[int], *, seed: int, from_goal: bool = False) -> States:
        """The ends of random walks, one of each length.

        They lead from the start, or backwards from the goal where the domain can be reversed. A walk takes a
        step back only where there is no other, and a forward one ends at a goal or a dead end.
        """
        steps = [operator.index(length) for length in lengths]
        if min(steps, default=0) < 0 or seed < 0:
            raise _core.Error("a length or a seed is negative")
        with interruptible():
            return States(self._graph, self._graph.walks(steps, from_goal, seed))


class States:
    """A batch of one space's states. A slice, a mask or an array of places selects from it."""

    def __init__(self, graph: _core.Graph, keys: NDArray[np.uint32]) -> None:
        self._graph = graph
        self._keys = keys

    def __len__(self) -> int:
        return len(self._keys)

    def __getitem__(self, places: int | slice | list[int] | NDArray[Any]) -> States:
        if isinstance(places, tuple):
            raise IndexError("a batch has one dimension; for numbers, index its `array`")
        return States(self._graph, self._keys[places].reshape(-1, self._keys.shape[1]).copy())

    @cached_property
    def array(self) -> Any:
        """What a heuristic is given as its `states`."""
        # An empty batch still has the width of a state.
        return self._graph.states(self._keys) if self else self._graph.states(self._graph.start())[:0]

    @property
    def is_goal(self) -> NDArray[np.bool_]:
        """For each state, whether it is a goal."""
        return self._graph.is_goal(self._keys)

    def successors(self) -> Edges:
        """The edges from each state in turn. A goal has none, and none leads to a proven dead end."""
        with interruptible():
            keys, parent, cost = self._graph.successors(self._keys)
        return Edges(States(self._graph, keys), parent, cost)


class Edges(NamedTuple):
    """For each edge, the state after it, the place in the batch of the state before it, and its cost."""

    states: States
    parent: NDArray[np.int64]
    cost: NDArray[np.float64]

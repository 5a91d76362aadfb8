"""The three decorators, and the record of what they have added."""

from __future__ import annotations

import functools
import importlib
import inspect
import numbers
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from . import _core
from ._core import Error
from ._digest import digest

Function = TypeVar("Function", bound=Callable[..., Any])
Class = TypeVar("Class", bound=type)
Setting = bool | int | float | str

# The engine has options, or parts of the `options` column, by these names.
RESERVED = {"g", "h", "ties", "batch", "shorten", "threads", "algorithm", "weights", "plugin", "isolate"}


class Instance:
    """What a heuristic is told of an instance of a built-in domain. The domain's page lists the attributes.

    A run has one of these, so a heuristic may keep tables on it or cache them by it.
    """

    def __init__(self, **attributes: Any) -> None:
        vars(self).update(attributes)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"the instance has no `{name}`, only {', '.join(vars(self))}")

    def __repr__(self) -> str:
        return f"Instance({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


@dataclass
class Heuristic:
    domain: str
    name: str
    summary: str
    function: Callable[..., Any]
    admissible: bool
    consistent: bool


@dataclass
class Priority:
    name: str
    summary: str
    function: Callable[..., Any]
    options: list[tuple[str, Setting]]
    within: str | None
    reopen: bool


@dataclass
class Domain:
    name: str
    summary: str
    rules: type
    admissible: bool
    consistent: bool
    unit_costs: bool
    decimals: int | None


@dataclass
class Group:
    """Entries that share a digest: all those of a plugin's file, or else just one."""

    name: str
    is_in_a_file: bool
    digest: Callable[[], str] = str
    domains: list[Domain] = field(default_factory=list)
    heuristics: list[Heuristic] = field(default_factory=list)
    priorities: list[Priority] = field(default_factory=list)

    def add(self, entry: Domain | Heuristic | Priority) -> None:
        if isinstance(entry, Domain):
            self.domains.append(entry)
        elif isinstance(entry, Heuristic):
            self.heuristics.append(entry)
        else:
            self.priorities.append(entry)

    def contents(self) -> list[object]:
        """All that decides what the entries do."""
        entries = [*self.domains, *self.heuristics, *self.priorities]
        return [value for entry in entries for name, value in vars(entry).items() if name != "summary"]


# What has been defined outside any plugin, by kind and name.
_defined: dict[tuple[str, ...], Group] = {}
_earlier_digests: dict[str, str] = {}
_loading: ContextVar[Group | None] = ContextVar("loading", default=None)


def _in_order() -> list[Group]:
    """Each domain comes before its heuristics."""
    return sorted(_defined.values(), key=lambda group: not group.domains)


@contextmanager
def defined() -> Iterator[list[Group]]:
    """The entries of this process, for one call of the engine.

    What their own runs change, such as a log or a cache, is no edit. So an entry's digest after the call
    stands for the one that it had before.
    """
    used: list[tuple[Group, str]] = []

    def digest_of(group: Group) -> str:
        now = digest(group.contents())
        used.append((group, _earlier_digests.get(now, now)))
        return used[-1][1]

    try:
        yield [replace(group, digest=functools.partial(digest_of, group)) for group in _in_order()]
    finally:
        _earlier_digests.update((digest(group.contents()), before) for group, before in used)


@contextmanager
def collected_in(group: Group) -> Iterator[None]:
    """Meanwhile the decorators add to this group, and not to the entries of the process."""
    token = _loading.set(group)
    try:
        yield
    finally:
        _loading.reset(token)


def _add(entry: Domain | Heuristic | Priority) -> None:
    if (plugin := _loading.get()) is not None:
        plugin.add(entry)
        return
    group = Group(entry.name, is_in_a_file=False)
    group.add(entry)
    _core.validate([*_in_order(), group])
    owner = entry.domain if isinstance(entry, Heuristic) else ""
    _defined[type(entry).__name__, owner.lower(), entry.name.lower()] = group


def _checked(name: object, usage: str) -> str:
    if not isinstance(name, str):
        raise Error(f"a name is missing; write @searchlab.{usage}")
    if not re.fullmatch("[A-Za-z0-9][A-Za-z0-9_-]*", name):
        raise Error(f"{name!r} cannot be a name; use letters, digits, - and _")
    return name


def _summary(code: object) -> str:
    return (code.__doc__ or "").strip().partition("\n")[0].rstrip(".") or "Written in Python"


def _check_arguments(function: Callable[..., Any], *names: str, **options: Setting) -> None:
    try:
        inspect.signature(function).bind(*names, **options)
    except TypeError as error:
        name, wanted = getattr(function, "__name__", function), ", ".join([*names, *options])
        raise Error(f"`{name}` must take ({wanted}): {error}") from None
    except ValueError:
        pass  # Compiled code need not tell its arguments.


def heuristic(
    domain: str, name: str, *, admissible: bool = False, consistent: bool = False
) -> Callable[[Function], Function]:
    """Makes `function(instance, states)` a value of the domain's `h` option.

    `states` is a NumPy matrix with one state a row, or for a domain of your own a list. The function returns
    an estimate for each: at least 0, or `inf` for a dead end, which is dropped. It is never asked about a
    goal, and estimates are rounded down to the domain's precision. `batch=N` makes a call of the successors
    of N expansions.

    No bound, factor or proof rests on it unless it is declared `admissible`, or `consistent` too.
    """
    usage = 'heuristic("sliding-tile", "name")'
    domain, name = _checked(domain, usage), _checked(name, usage)

    def add(function: Function) -> Function:
        _check_arguments(function, "instance", "states")
        # Otherwise the first run would pay for this.
        importlib.import_module("numpy")
        promises = bool(admissible or consistent), bool(consistent)
        _add(Heuristic(domain, name, _summary(function), function, *promises))
        return function

    return add


def priority(
    name: str, /, *, within: str | None = None, reopen: bool = True, **options: Setting
) -> Callable[[Function], Function]:
    """Makes `function(g, h, **options)` a best-first strategy, which expands the lowest priority first.

    Each further keyword is an option with its default, whose type it keeps. The search ends when a goal
    comes first. With `reopen=False` it expands no state twice. `within="weight"` declares that its solutions
    cost at most that option's value times the least; otherwise it promises nothing.
    """
    name = _checked(name, 'priority("name")')
    for option, default in options.items():
        if option in RESERVED or option != option.lower():
            raise Error(
                f"an option is in lower case, and none of {', '.join(sorted(RESERVED))}; found `{option}`"
            )
        if not isinstance(default, numbers.Real | str):
            raise Error(f"the default of `{option}` is {default!r}; give a number, a text, True or False")
    if within is not None:
        factor = options.get(within)
        if not isinstance(factor, int | float) or not 1 <= factor <= 100:
            raise Error(f"`within` is the name of an option whose default is from 1 to 100, not {within!r}")
        options[within] = float(factor)

    def add(function: Function) -> Function:
        _check_arguments(function, "g", "h", **options)
        _add(Priority(name, _summary(function), function, list(options.items()), within, bool(reopen)))
        return function

    return add


def domain(
    name: str,
    *,
    admissible: bool = False,
    consistent: bool = False,
    unit_costs: bool = False,
    decimals: int | None = None,
) -> Callable[[Class], Class]:
    """Makes a class a domain, whose states are any hashable values.

        __init__(self, text)       reads an instance from one line of a dataset
        start(self)
        is_goal(self, state)
        successors(self, state)    yields (move, state, cost), in the same order every time
        estimate(self, state)      optional: the cost to go, or inf for a dead end
        replay(self, solution)     optional: its cost by a second statement of the rules, or a ValueError
        draw(self, state)          optional: a text

    A solution is its moves with spaces between. `admissible` and `consistent` are promises about `estimate`,
    and `unit_costs` lets `bfs` prove. Costs are rounded up to `decimals` places, from 0 to 6. By default they
    are whole, unless a move near the start has a fraction.
    """
    name = _checked(name, 'domain("name")')
    if decimals is not None and (not isinstance(decimals, int) or not 0 <= decimals <= 6):
        raise Error(f"`decimals` is a whole number from 0 to 6, not {decimals!r}")

    def add(rules: Class) -> Class:
        for method in ["start", "is_goal", "successors"]:
            if not callable(getattr(rules, method, None)):
                raise Error(f"the domain `{name}` has no method `{method}`")
        _check_arguments(rules, "text")
        promises = bool(admissible or consistent), bool(consistent), bool(unit_costs)
        _add(Domain(name, _summary(rules), rules, *promises, decimals))
        return rules

    return add

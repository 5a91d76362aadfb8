"""The commands as functions."""

from __future__ import annotations

import json
import os
import signal
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from . import _core
from ._entries import defined
from ._signals import interruptible

Row = dict[str, Any]
"""One run, by the columns of runs.csv. A cell is a number, a boolean, a text or None."""

Path = str | os.PathLike[str]
Input = Path | Sequence[str]

# The flags that may be repeated, by the keywords that take a list.
SINGULAR = {"ids": "id", "plugins": "plugin", "datasets": "dataset"}
SHOWN = 5


class FailedCheck(UserWarning):
    """A claim was refuted, or a run is `invalid` or an `error`. The command would have exited with 1."""


def solve(
    input: Input,
    strategy: str | Sequence[str] = "shortest",
    domain: str | None = None,
    time: str | float | None = "10s",
    expansions: str | int | None = None,
    **flags: Any,
) -> list[Row]:
    """Solves the instances of a file, a folder, a text or a list of lines, and returns a row for each run.

    `strategy` is a SPEC such as `"wastar(weight=[1.5, 2])"`, or a list of them. `time` and `expansions` limit
    each run. Other keywords are flags of `searchlab solve`, such as `ids=[1, 2]`, `memory="4GiB"`,
    `blank_first=True`, `trace="folder"` or `plugins=["ideas.py"]`.

    Bad input raises `Error`. A run that goes wrong is a row like the others, and warns with `FailedCheck`.
    """
    limits = {"time": "100years" if time is None else time, "expansions": expansions}
    return _rows(solving(input, domain, {"strategy": strategy, **limits, **flags}))


def run(config: Path | None = None, out: Path | None = None, **flags: Any) -> list[Row]:
    """Runs or resumes an experiment, writes its report into `out`, and returns all the rows that are there.

    Without a config, it is the quick experiment. Other keywords are flags of `searchlab run`, such as
    `fresh=True`, `rerun="astar"` or `jobs=2`. After Ctrl-C, the same call goes on from the finished runs.

    Bad input raises `Error`. If the report fails its checks, this warns with `FailedCheck`.
    """
    return _rows(
        ["run", *_flags({"out": out, **flags}), *([] if config is None else ["--", os.fspath(config)])]
    )


def check(
    name: str, samples: Mapping[str, Mapping[str, float | None]] | None = None, plugins: Iterable[Path] = ()
) -> None:
    """Runs the conformance checks on a heuristic, strategy or domain. A failure raises `AssertionError`.

    They hold every claim against known answers, under varied options and limits. A domain of your own needs
    `samples`: small instances with their least costs or None, as in `{"jugs": {"3 5 4": 8, "2 4 3": None}}`.
    """
    known = [
        (domain, text, cost) for domain, costs in (samples or {}).items() for text, cost in costs.items()
    ]
    with defined() as entries, interruptible():
        faults = _core.check(entries, [os.fspath(file) for file in plugins], name, known)
    if faults:
        raise AssertionError(f"{len(faults)} conformance checks failed:\n{_some(faults)}")


def main(args: Sequence[str] | None = None) -> int:
    """The whole command line, with the entries that this process has defined. Returns its exit status."""
    sys.stdout.flush()
    with defined() as entries, interruptible():
        return _core.main(entries, ["searchlab", *(sys.argv[1:] if args is None else args)])


def command() -> int:
    """The `searchlab` command. Its files are whole at every moment, so Ctrl-C may simply end it."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _core.main([], ["searchlab", *sys.argv[1:]])


def solving(input: Input, domain: str | None, flags: Mapping[str, Any]) -> list[str]:
    """The command line that reads these instances."""
    if isinstance(input, os.PathLike):
        text = os.fspath(input)
    elif not isinstance(input, str):
        text = "".join(f"{line}\n" for line in input)
    elif domain and input.isalnum() and not os.path.exists(input):
        # The command would take one word for a mistyped file, and ask for it on standard input.
        text = input + "\n"
    else:
        text = input
    return ["solve", *_flags({"domain": domain, **flags}), "--", text]


def _flags(flags: Mapping[str, Any]) -> list[str]:
    words = []
    for keyword, given in flags.items():
        flag = "--" + SINGULAR.get(keyword, keyword).rstrip("_").replace("_", "-")
        for value in given if isinstance(given, Iterable) and not isinstance(given, str) else [given]:
            if value is not None and value is not False:
                words.append(flag if value is True else f"{flag}={value}")
    return words


def _rows(args: list[str]) -> list[Row]:
    with defined() as entries, interruptible():
        answer = json.loads(_core.call(entries, args))
    if answer["problems"]:
        warnings.warn(_some(answer["problems"]), FailedCheck, stacklevel=3)
    return [dict(zip(answer["columns"], cells, strict=True)) for cells in answer["rows"]]


def _some(lines: list[str]) -> str:
    return "\n".join(lines[:SHOWN] + [f"and {len(lines) - SHOWN} more"] * (len(lines) > SHOWN))

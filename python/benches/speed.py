"""The package's three speed targets, each against a yardstick in the same run. It needs a release wheel.

    python python/benches/speed.py [korf100.csv]

Without a file, it generates 15-puzzles. The exit status is 1 if a target is missed.
"""

from __future__ import annotations

import functools
import heapq
import itertools
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import searchlab
from numpy.typing import NDArray

ROUNDS = 5
Tiles = tuple[int, ...]


@functools.lru_cache(1)
def distances(instance: searchlab.Instance) -> NDArray[np.int64]:
    """By tile and cell."""
    home, cells = np.argsort(instance.goal)[:, None], np.arange(16)
    table: NDArray[np.int64] = abs(home // 4 - cells // 4) + abs(home % 4 - cells % 4)
    table[0] = 0
    return table


@searchlab.heuristic("sliding-tile", "looked-up", consistent=True)
def looked_up(instance: searchlab.Instance, states: NDArray[np.int64]) -> object:
    return distances(instance)[states, np.arange(16)].sum(axis=1)


@searchlab.heuristic("sliding-tile", "computed", consistent=True)
def computed(instance: searchlab.Instance, states: NDArray[np.int64]) -> object:
    home, cells = np.argsort(instance.goal)[states], np.arange(16)
    return ((abs(home // 4 - cells // 4) + abs(home % 4 - cells % 4)) * (states != 0)).sum(axis=1)


@searchlab.domain("eight", consistent=True)
class Eight:
    """The 8-puzzle under misplaced tiles: functions so cheap that the search's own work shows."""

    def __init__(self, text: str) -> None:
        self.tiles = tuple(map(int, text))

    def start(self) -> Tiles:
        return self.tiles

    def is_goal(self, tiles: Tiles) -> bool:
        return tiles == (0, 1, 2, 3, 4, 5, 6, 7, 8)

    def successors(self, tiles: Tiles) -> Iterator[tuple[int, Tiles, int]]:
        blank = tiles.index(0)
        for cell in BESIDE[blank]:
            after = list(tiles)
            after[blank], after[cell] = after[cell], 0
            yield tiles[cell], tuple(after), 1

    def estimate(self, tiles: Tiles) -> int:
        return sum(tile != cell for cell, tile in enumerate(tiles) if tile)


BESIDE = [[b for b in range(9) if abs(a // 3 - b // 3) + abs(a % 3 - b % 3) == 1] for a in range(9)]


@searchlab.domain("lattice", consistent=True)
class Lattice:
    """Across an open square with no estimate, on states that cost next to nothing to make."""

    def __init__(self, text: str) -> None:
        self.side = int(text)

    def start(self) -> Tiles:
        return 0, 0

    def is_goal(self, place: Tiles) -> bool:
        return place == (self.side, self.side)

    def successors(self, place: Tiles) -> Iterator[tuple[str, Tiles, int]]:
        x, y = place
        for move, a, b in ("E", x + 1, y), ("W", x - 1, y), ("S", x, y + 1), ("N", x, y - 1):
            if 0 <= a <= self.side and 0 <= b <= self.side:
                yield move, (a, b), 1

    def estimate(self, place: Tiles) -> int:
        return 0


def plain_a_star(problem: Eight | Lattice) -> int:
    """The textbook's, with our ties: the lower h, and then the older state."""
    start, count = problem.start(), itertools.count()
    costs, parents, queue = {start: 0}, {start: start}, [(problem.estimate(start), 0, 0, 0, start)]
    while True:
        _, _, _, g, state = heapq.heappop(queue)
        if g > costs[state]:
            continue
        if problem.is_goal(state):
            return g
        for _, after, cost in problem.successors(state):
            if after not in costs or g + cost < costs[after]:
                costs[after], parents[after], h = g + cost, state, problem.estimate(after)
                heapq.heappush(queue, (g + cost + h, h, next(count), g + cost, after))


def median_ratio(ours: Callable[[], float], theirs: Callable[[], float]) -> float:
    return statistics.median(ours() / theirs() for _ in range(ROUNDS))


def rate(trays: Path | list[str], strategy: str) -> float:
    rows = searchlab.solve(trays, strategy, jobs=1)
    return float(sum(row["expanded"] for row in rows) / sum(row["time_ms"] for row in rows))


def heuristic_ratio(trays: Path | list[str], name: str) -> float:
    ours, built_in = f"wastar(weight=1.5, h={name}, batch=64)", "wastar(weight=1.5, h=manhattan)"
    return median_ratio(lambda: rate(trays, ours), lambda: rate(trays, built_in))


def domain_ratio(domain: str, problem: Callable[[str], Eight | Lattice], text: str) -> float:
    lengths = set()

    def seconds(solve: Callable[[], int]) -> float:
        began = time.perf_counter()
        lengths.add(solve())
        return time.perf_counter() - began

    ratio = median_ratio(
        lambda: seconds(lambda: searchlab.solve([text], "astar", domain)[0]["length"]),
        lambda: seconds(lambda: plain_a_star(problem(text))),
    )
    assert len(lengths) == 1, f"the two searches disagree: {lengths}"
    return ratio


def printed(*args: str) -> str:
    return subprocess.run([sys.executable, *args], check=True, capture_output=True, text=True).stdout


def import_seconds() -> float:
    code = "import numpy, time; t = time.perf_counter(); import searchlab; print(time.perf_counter() - t)"
    return statistics.median(float(printed("-c", code)) for _ in range(ROUNDS))


def main() -> int:
    generate = "-m searchlab generate sliding-tile --count 100".split()  # noqa: SIM905
    trays = Path(sys.argv[1]) if sys.argv[1:] else printed(*generate).splitlines()
    at_least, at_most = float.__ge__, float.__le__
    results = [
        (
            "Manhattan by a table, rate over the built-in's",
            heuristic_ratio(trays, "looked-up"),
            at_least,
            1 / 3,
        ),
        ("Manhattan by arithmetic, likewise", heuristic_ratio(trays, "computed"), at_least, 1 / 3),
        ("A* on the 8-puzzle, time over heapq's", domain_ratio("eight", Eight, "806547231"), at_most, 1.0),
        ("A* on a lattice, likewise", domain_ratio("lattice", Lattice, "400"), at_most, 1.0),
        ("Seconds to import, beyond NumPy", import_seconds(), at_most, 0.2),
    ]
    for what, measured, holds, target in results:
        print(
            f"{what:50}{measured:6.3f}   target {target:.2f}{'' if holds(measured, target) else '   MISSED'}"
        )
    return 0 if all(holds(measured, target) for _, measured, holds, target in results) else 1


if __name__ == "__main__":
    sys.exit(main())

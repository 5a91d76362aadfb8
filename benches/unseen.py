"""Races a `searchlab` binary against earlier ones on Tic Tac Go boards that it was not tuned on.

The binaries take turns, on one thread, so that a change in the machine's speed falls on all alike.
"""

import argparse
import csv
import subprocess
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
BOARDS_AT_A_TIME = 20


@dataclass
class Run:
    ms: float
    peak_bytes: int
    length: int | None
    is_answered: bool
    is_settled: bool


Runs = dict[str, Run]


def read(row: dict[str, str]) -> Run:
    length = int(row["length"]) if row["length"] else None
    is_unsolvable = row["outcome"] == "unsolvable"
    is_answered, is_settled = is_unsolvable or length is not None, is_unsolvable or row["optimal"] == "true"
    return Run(float(row["time_ms"]), int(row["peak_bytes"]), length, is_answered, is_settled)


def race(boards: Path, entrants: list[tuple[Path, str]]) -> list[Runs]:
    ids = [row["id"] for row in csv.DictReader(boards.read_text().splitlines())]
    results: list[Runs] = [{} for _ in entrants]
    for start in range(0, len(ids), BOARDS_AT_A_TIME):
        chosen = [f"--id={name}" for name in ids[start : start + BOARDS_AT_A_TIME]]
        for (binary, strategy), runs in zip(entrants, results, strict=True):
            flags = [f"--strategy={strategy}", "--time=10s", "--memory=8GiB", "--jobs=1", "--format=csv"]
            command = [str(binary.resolve()), "solve", str(boards), *flags, *chosen]
            printed = subprocess.check_output(command, text=True)
            runs.update({row["instance"]: read(row) for row in csv.DictReader(printed.splitlines())})
    return results


def print_times(new: Runs, old: Runs, boards: list[str]) -> None:
    now, before = (sum(runs[board].ms for board in boards) / 1000 for runs in (new, old))
    slowest = max(new[board].ms for board in boards) / 1000
    print(f"  on {len(boards)} boards: {now:.2f} s against {before:.2f} s, {now / before:.2f} times", end="")
    print(f"; slowest {slowest:.2f} s")


def print_proofs(new: Runs, *earlier: Runs) -> None:
    print(
        "shortest leaves open:",
        *(sum(not run.is_settled for run in runs.values()) for runs in (new, *earlier)),
    )
    print_times(new, earlier[0], [board for board, run in earlier[0].items() if run.is_settled])
    for board, run in new.items():
        rivals = [runs[board] for runs in earlier if runs[board].is_settled]
        if rivals and run.ms > 1.5 * (best := min(rival.ms for rival in rivals)) + 50:
            print(f"  slower on {board}: {run.ms:.0f} ms against {best:.0f} ms")
        oldest = earlier[-1][board]
        if oldest.is_settled and run.peak_bytes > 2 * oldest.peak_bytes + 64 * MIB:
            print(f"  larger on {board}: {run.peak_bytes // MIB} MiB against {oldest.peak_bytes // MIB} MiB")


def print_answers(name: str, new: Runs, old: Runs, proofs: Runs) -> None:
    print(name, "answers:", *(sum(run.is_answered for run in runs.values()) for runs in (new, old)))
    print_times(new, old, [board for board, run in old.items() if run.is_answered])
    print_times(new, old, list(old))
    shortest = {board: run.length for board, run in proofs.items() if run.is_settled and run.length}
    for runs in (new, old) if shortest else ():
        pairs = [(length, least) for board, least in shortest.items() if (length := runs[board].length)]
        in_all = sum(length for length, _ in pairs) / sum(least for _, least in pairs)
        print(f"  length over the shortest: {in_all:.3f} in all, {max(a / b for a, b in pairs):.2f} at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", type=Path, help="a CSV file with an `id` column")
    parser.add_argument("new", type=Path)
    parser.add_argument(
        "earlier", type=Path, nargs="+", help="totals are held against the first, and memory against the last"
    )
    parser.add_argument(
        "--parts", nargs="+", choices=["proofs", "first", "network"], default=["proofs", "first", "network"]
    )
    given = parser.parse_args()
    new, old = given.new, given.earlier[0]
    proofs: Runs = {}
    if "proofs" in given.parts:
        proofs, *earlier = race(given.boards, [(binary, "shortest") for binary in (new, *given.earlier)])
        print_proofs(proofs, *earlier)
    for part, strategy, rival in [("first", "first", "first"), ("network", "ranked(model=neural)", "ranked")]:
        if part in given.parts:
            now, before = race(given.boards, [(new, strategy), (old, rival)])
            print_answers(strategy, now, before, proofs)


if __name__ == "__main__":
    main()

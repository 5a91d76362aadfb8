"""Runs Fast Downward on one PDDL task, and prints its answer as searchlab reads it."""

import argparse
import importlib.util
import subprocess
import sys
import tempfile
from pathlib import Path

# Fast Downward's exit statuses for a proof that there is no plan, from its translator and its search.
UNSOLVABLE = (10, 11)


def driver() -> Path:
    # Importing the package would need all of unified-planning, so it is only looked for.
    package = importlib.util.find_spec("up_fast_downward")
    if package is None or package.origin is None:
        sys.exit("Fast Downward is missing; run `pip install up-fast-downward`")
    return Path(package.origin).parent / "downward" / "fast-downward.py"


def keys(plan: str) -> str:
    """Each action but the win names its key first, as in `(walk r r1c1 r1c2)`."""
    actions = [line.strip("()").split() for line in plan.splitlines() if line.startswith("(")]
    return "".join(action[1].upper() for action in actions if action[0] != "win")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("domain", type=Path)
    parser.add_argument("problem", type=Path)
    parser.add_argument("search", help="an optimal search, such as 'astar(lmcut())'")
    arguments = parser.parse_args()
    task = [str(path.resolve()) for path in (arguments.domain, arguments.problem)]
    # Fast Downward writes into its working folder, which runs side by side must not share.
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, str(driver()), *task, "--search", arguments.search]
        status = subprocess.run(command, cwd=folder, check=False).returncode
        if status == 0:
            print("optimal:", keys(Path(folder, "sas_plan").read_text()))
        elif status in UNSOLVABLE:
            print("unsolvable")
        else:
            sys.exit(f"Fast Downward exited with status {status}")


if __name__ == "__main__":
    main()

"""The tests are of the installed package."""

import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
import searchlab

CHECKOUT = Path(__file__).resolve().parents[2]
DATASETS = CHECKOUT / "datasets"
TRAY = "1 4 2 6 0 5 7 3 8"
FAR_TRAY = "8 0 6 5 4 7 2 3 1"

MISPLACED = """
import searchlab

@searchlab.heuristic("sliding-tile", "misplaced", admissible=True)
def misplaced(instance, states):
    return ((states != instance.goal) & (states != 0)).sum(axis=1)
"""

JUGS = """
import searchlab

@searchlab.domain("jugs", unit_costs=True)
class Jugs:
    "Measure out some litres with two jugs."

    def __init__(self, text):
        self.a, self.b, self.goal = map(int, text.split())

    def start(self):
        return 0, 0

    def is_goal(self, litres):
        return self.goal in litres

    def successors(self, litres):
        a, b = litres
        poured = min(a, self.b - b)
        yield "fill-a", (self.a, b), 1
        yield "empty-b", (a, 0), 1
        yield "pour", (a - poured, b + poured), 1

    def draw(self, litres):
        return "%d and %d litres" % litres
"""


@pytest.fixture(autouse=True)
def fresh(tmp_path, monkeypatch):
    """Each test has an empty folder, and no entries of another's."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SEARCHLAB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(searchlab._entries, "_defined", {})


def write(name, text):
    Path(name).write_text(textwrap.dedent(text))


def define(code):
    """As a notebook's cell does."""
    namespace = {"__name__": "__main__"}
    exec(textwrap.dedent(code), namespace)
    return namespace


def study(*strategies, more="", trays=(TRAY, FAR_TRAY)):
    write("trays.txt", "\n".join(trays))
    top = f"datasets = ['trays.txt']\nblank_first = true\nstrategies = {list(strategies)}\n"
    write("study.toml", top + more)
    return "study.toml"


def solve(strategy, tray=TRAY, **flags):
    return searchlab.solve(tray, strategy, blank_first=True, **flags)


def command(*args, status=0):
    """Runs `searchlab`, and returns all that it printed."""
    program = Path(sys.executable).with_name("searchlab")
    done = subprocess.run([program, *args], capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr

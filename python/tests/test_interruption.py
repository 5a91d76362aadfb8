"""The limits here are hours, so a call that comes back at all has been interrupted."""

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
import searchlab
from conftest import MISPLACED, TRAY, define, solve, study, write

HARD_TRAY = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3"
ENDLESS = "idastar(table=0, h=blind)"
HANGING = MISPLACED.replace(
    "    return", "    import time; time.sleep(9999 * (instance.side == 4))\n    return"
)


def wait_for_a_row():
    runs = Path("out/runs.csv")
    while not runs.exists() or runs.read_text().count("\n") < 2:
        time.sleep(0.01)


def ctrl_c_after(wait):
    main = threading.main_thread().ident
    threading.Thread(target=lambda: (wait(), signal.pthread_kill(main, signal.SIGINT)), daemon=True).start()


@pytest.mark.parametrize(
    ("strategies", "more"),
    [
        ([ENDLESS], ""),
        ([ENDLESS], "isolate = true"),
        (["astar(h=misplaced)"], ""),
        (["astar(h=misplaced)", ENDLESS], ""),
    ],
)
def test_ctrl_c_keeps_the_finished_runs_and_no_others_and_the_process_goes_on(strategies, more):
    define(HANGING)
    config = study(*strategies, more=more, trays=[TRAY, HARD_TRAY])
    ctrl_c_after(lambda: (wait_for_a_row(), time.sleep(0.3)))
    with pytest.raises(KeyboardInterrupt):
        searchlab.run(config, out="out", jobs=2)
    rows = searchlab.run(config, out="out", ids=[1])
    assert [(row["instance"], row["outcome"]) for row in rows] == [("1", "solved")] * len(strategies)


def test_ctrl_c_stops_the_building_of_a_table():
    ctrl_c_after(lambda: time.sleep(0.3))
    with pytest.raises(KeyboardInterrupt):
        solve("astar(h=pdb, tables=large)", HARD_TRAY)
    assert not list(Path().glob("cache/tables/*-8*")) and solve("bfs")[0]["length"] == 6


def test_ctrl_c_stops_the_conformance_checks():
    calls = []
    searchlab.priority("hangs")(lambda g, h: (calls.append(g), time.sleep(9999)))
    ctrl_c_after(lambda: time.sleep(1))
    with pytest.raises(KeyboardInterrupt):
        searchlab.check("hangs")
    assert len(calls) <= 1


def test_an_event_loop_still_hears_of_the_signal():
    heard, told = os.pipe()
    os.set_blocking(told, False)
    before = signal.set_wakeup_fd(told)
    ctrl_c_after(lambda: time.sleep(0.3))
    with pytest.raises(KeyboardInterrupt):
        solve(ENDLESS, HARD_TRAY, time="5h")
    assert signal.set_wakeup_fd(before) == told and os.read(heard, 1)[0] == signal.SIGINT


def test_ctrl_c_ends_the_command():
    write("ideas.py", HANGING)
    config = study("astar(h=misplaced)", trays=[TRAY, HARD_TRAY])
    process = subprocess.Popen(
        [sys.executable, "-m", "searchlab", "--plugin=ideas.py", "run", config, "--out=out"]
    )
    wait_for_a_row()
    process.send_signal(signal.SIGINT)
    assert process.wait() == -signal.SIGINT

import csv
import sys
import threading
from pathlib import Path

import pytest
import searchlab
from conftest import DATASETS, FAR_TRAY, TRAY, command, solve, study, write


def test_rows_are_those_of_runs_csv_under_plain_types():
    rows = searchlab.run(study("bfs", "greedy(h=manhattan)"), out="out")
    with open("out/runs.csv") as file:
        stored = list(csv.DictReader(file))
    assert [list(row) for row in rows] == [list(row) for row in stored]
    assert [str(row["length"]) for row in rows] == [row["length"] for row in stored]
    assert {type(cell) for row in rows for cell in row.values()} == {int, float, bool, str, type(None)}
    assert (rows[0]["length"], rows[0]["optimal"], rows[0]["held_back_at"]) == (6, True, None)
    assert Path("out/index.html").exists()


def test_an_input_is_a_file_a_text_or_lines():
    write("trays.txt", TRAY)
    for source in ["trays.txt", Path("trays.txt"), TRAY, [TRAY]]:
        assert [row["length"] for row in solve("bfs", source)] == [6]
    assert searchlab.solve("----XO/-P-X--/----XO")[0]["optimal"]


def test_keywords_are_the_flags_of_the_command():
    rows = solve(
        ["bfs", "wastar(weight=[2, 3], h=manhattan)"], [TRAY, FAR_TRAY], ids=[2], expansions=5, time=None
    )
    assert [(row["instance"], row["outcome"], row["expanded"]) for row in rows] == [
        ("2", "expansion_limit", 5)
    ] * 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"input": "absent.csv"}, "no such file"),
        ({"strategy": "asstar"}, "astar"),
        ({"time": "soon"}, "10s"),
        ({"colour": "red"}, "--colour"),
        ({"plugins": ["absent.py"]}, "cannot load absent.py"),
    ],
)
def test_bad_input_raises_an_error_that_names_the_cause(arguments, cause):
    with pytest.raises(searchlab.Error, match=cause):
        searchlab.solve(**{"input": TRAY, "blank_first": True, **arguments})


def test_other_threads_go_on_beside_a_search_that_needs_no_python():
    search = threading.Thread(
        target=solve, args=["idastar(h=blind, table=0)", FAR_TRAY], kwargs={"time": 0.5}
    )
    search.start()
    turns = 0
    while search.is_alive():
        search.join(0.001)
        turns += 1
    assert turns > 10


def test_the_command_has_the_exit_statuses_of_the_binary():
    assert searchlab.__version__ in command("--version")
    assert "no such file" in command("solve", "absent.csv", status=2)
    command("verify", TRAY, "U", "--blank-first", status=1)


def test_an_outside_program_runs_and_counts_only_what_it_reports():
    write("program.py", "print('expanded: 7'); print('D')")
    write("boards.txt", "P---/-OO-/----")
    program = f"[define.mine]\ncommand = [{sys.executable!r}, 'program.py']"
    write("study.toml", f"datasets = ['boards.txt']\nstrategies = ['mine']\n[limits]\ntime = 20\n{program}")
    (row,) = searchlab.run("study.toml")
    assert (row["outcome"], row["expanded"], row["generated"], row["stored"]) == ("solved", 7, None, None)


def test_fractions_of_a_cost_stay():
    rows = searchlab.solve(DATASETS / "grid.scen", "astar", ids=range(1, 9))
    assert any(row["length"] % 1 for row in rows)

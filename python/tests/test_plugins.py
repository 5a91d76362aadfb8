import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import searchlab
from conftest import JUGS, MISPLACED, TRAY, command, define, solve, study, write

PLUGIN = "plugins = ['ideas.py']\n"
CHANGED = r"`astar\(h=misplaced\)` ran before the plugin `.*` was changed"


def test_list_shows_the_entries_after_the_textbooks():
    write("ideas.py", MISPLACED + JUGS + "\nsearchlab.priority('pwxd', weight=2.0)(lambda g, h, weight: g)")
    listed = command("--plugin", "ideas.py", "list")
    assert listed == command("list", "--plugin", "ideas.py")
    assert listed.startswith("Strategies\n\nbfs:")
    for entry in [
        "pwxd: Written in Python\n  weight=2\n",
        "misplaced ",
        "jugs: Measure out some litres with two jugs\n",
    ]:
        assert entry in listed


def test_a_plugin_is_found_beside_its_config_and_lasts_for_one_call(monkeypatch):
    write("ideas.py", MISPLACED)
    config = Path(study("astar(h=misplaced)", more=PLUGIN)).resolve()
    os.mkdir("elsewhere")
    monkeypatch.chdir("elsewhere")
    assert [row["length"] for row in searchlab.run(config)] == [6, 31]
    with pytest.raises(searchlab.Error, match="misplaced"):
        solve("astar(h=misplaced)")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\ndef f(:\n", "ideas.py, line 2: SyntaxError"),
        ("import absent", "ideas.py, line 1: ModuleNotFoundError"),
        ("import sys\nsys.exit()", "ideas.py, line 2: SystemExit"),
        (MISPLACED.replace("sliding-tile", "tiles"), "the heuristic `misplaced`: unknown domain"),
        ("import searchlab\nsearchlab.run('study.toml')", "it loads itself"),
    ],
)
def test_a_plugin_that_cannot_be_loaded_stops_the_command_before_any_run(text, cause):
    write("ideas.py", text)
    refusal = command("run", study("bfs", more=PLUGIN), status=2)
    assert "study.toml, line 4: cannot load ideas.py" in refusal and cause in refusal
    assert not os.path.exists("results")


def test_an_edited_plugin_never_mixes_with_its_earlier_rows():
    write("ideas.py", MISPLACED)
    config = study("bfs", "astar(h=misplaced)", more=PLUGIN)
    before = searchlab.run(config, out="out")
    Path("ideas.py").write_bytes(b"\xef\xbb\xbf" + MISPLACED.replace("\n", "\r\n").encode())
    assert "Every run is already done" in command("run", config, "--out=out")
    write("ideas.py", MISPLACED.replace("axis=1)", "axis=1) // 2"))
    with pytest.raises(searchlab.Error, match=CHANGED):
        searchlab.run(config, out="out")
    after = searchlab.run(config, out="out", rerun="astar(h=misplaced)")
    assert [old == new for old, new in zip(before, after, strict=True)] == [False, True] * 2


def test_two_versions_in_one_report_are_refused_or_named():
    write("ideas.py", MISPLACED)
    config = study("astar(h=misplaced)", more=PLUGIN)
    searchlab.run(config, out="a", ids=[1])
    write("ideas.py", MISPLACED + "# edited")
    searchlab.run(config, out="b", ids=[2])
    assert "other options" in command("report", "a", "b", status=2)
    searchlab.run(study("wastar(h=misplaced)", more=PLUGIN), out="c")
    assert "2 versions of ideas.py" in command("report", "a", "c")


@pytest.mark.parametrize(
    ("loading", "value"),
    [
        ("from helper import SHARE", "SHARE"),
        ("def share():\n    import helper\n    return helper.SHARE", "share()"),
        ("import json; SHARE = json.load(open('share.json'))", "SHARE"),
        ("import numpy; data = numpy.load('share.npz')", "data['arr_0']"),
    ],
)
def test_what_a_plugin_imports_or_reads_as_it_loads_is_part_of_it(loading, value, monkeypatch):
    def share(number):
        write("helper.py", f"SHARE = {number}")
        write("share.json", str(number))
        np.savez("share.npz", number)

    share(1)
    # Python's own cache of a late import would miss so quick an edit.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.delitem(sys.modules, "helper", raising=False)
    unsteady = "import numpy, os; NOISE, PID = numpy.random.rand(9), os.getpid()\n"
    write("ideas.py", unsteady + loading + MISPLACED.replace("axis=1)", f"axis=1) * {value}"))
    config = study("astar(h=misplaced)", more=PLUGIN, trays=[TRAY])
    assert searchlab.run(config)[0]["h_initial"] == 5
    assert "Every run is already done" in command("run", config)
    share(0)
    with pytest.raises(searchlab.Error, match=CHANGED):
        searchlab.run(config)
    assert searchlab.run(config, fresh=True)[0]["h_initial"] == 0


@pytest.mark.parametrize("edit", ["SHARE = 0.5", "model.share = 0", "shares[0] = 0", "table[0] = 0"])
def test_a_notebooks_function_is_known_by_its_code_and_values_but_not_its_logs(edit):
    cell = """
        import numpy, searchlab

        class Model:
            pass

        SHARE, model, shares, table, count, log = 1, Model(), [1], numpy.ones(1), 0, []
        model.share = 1

        @searchlab.heuristic("sliding-tile", "misplaced")
        def misplaced(instance, states):
            global count
            count += 1
            log.append(states)
            return (states != instance.goal).sum(axis=1) * SHARE * model.share * shares[0] * table[0]
    """
    config, notebook = study("astar(h=misplaced)", trays=[TRAY]), define(cell)
    rows = searchlab.run(config)
    assert searchlab.run(config) == rows
    exec(edit, notebook)
    with pytest.raises(searchlab.Error, match=CHANGED):
        searchlab.run(config)
    define("\n\n" + cell)
    assert searchlab.run(config) == rows
    define(cell.replace("!=", ">"))
    with pytest.raises(searchlab.Error, match=CHANGED):
        searchlab.run(config)


def test_report_and_diff_run_no_code():
    write("ideas.py", JUGS + "\nopen('loaded', 'w').close()")
    write("jugs.txt", "3 5 4")
    write(
        "study.toml",
        "datasets = ['jugs.txt']\ndomains = ['jugs']\nstrategies = ['bfs']\n"
        f"{PLUGIN}[report]\nreplays = true",
    )
    command("run", "study.toml", "--out=out")
    os.remove("loaded")
    command("--plugin=ideas.py", "report", "out")
    command("--plugin=ideas.py", "diff", "out", "out")
    assert not os.path.exists("loaded") and os.path.exists("out/replays/1-1.html")


def test_isolated_runs_load_the_plugin_off_their_clock_and_a_hang_or_a_crash_is_a_row():
    mistakes = """
        import os, time
        time.sleep(1.5)
        searchlab.priority("hangs")(lambda g, h: time.sleep(1000))
        searchlab.priority("crashes")(lambda g, h: os._exit(7))
    """
    write("ideas.py", MISPLACED + mistakes.replace("\n        ", "\n"))
    strategies = ["astar(h=misplaced)", "crashes(h=blind)", "hangs(h=blind)"]
    config = study(*strategies, more="isolate = true\n[limits]\ntime = 0.3", trays=[TRAY])
    with pytest.warns(searchlab.FailedCheck, match="status 7"):
        rows = searchlab.run(config, plugins=["ideas.py"])
    assert [row["outcome"] for row in rows] == ["solved", "error", "time_limit"]
    assert "python_us" in rows[0]["counters"]


def test_an_edit_during_an_isolated_experiment_stops_it_and_keeps_the_finished_rows():
    write(
        "ideas.py",
        MISPLACED.replace("    return", "    print('# edited', file=open(__file__, 'a'))\n    return"),
    )
    config = study("astar(h=misplaced)", more=PLUGIN + "isolate = true", trays=[TRAY, "1 0 2 3 4 5 6 7 8"])
    assert "has been changed" in command("run", config, "--jobs=1", "--out=out", status=2)
    assert len(Path("out/runs.csv").read_text().splitlines()) == 2


def test_what_exists_only_in_this_process_cannot_go_to_another():
    define(MISPLACED)
    with pytest.raises(searchlab.Error, match="put it in a file"):
        searchlab.run(study("astar(h=misplaced)", more="isolate = true"))
    with pytest.raises(searchlab.Error, match="put it in a file"):
        searchlab.run(study("astar(h=misplaced)"), slurm=True, dry_run=True)


@pytest.mark.skipif("SEARCHLAB_TEST_SLURM" not in os.environ, reason="it needs .ci/with-slurm")
def test_slurms_jobs_load_the_plugin():
    write("ideas.py", MISPLACED)
    command(
        "--plugin=ideas.py",
        "run",
        study("astar(h=misplaced)", more="[slurm]\nshards = 2"),
        "--slurm",
        "--out=out",
    )
    deadline = time.monotonic() + 120
    while subprocess.check_output(["squeue", "--noheader"]) and time.monotonic() < deadline:
        time.sleep(0.2)
    assert Path("out/runs.csv").read_text().count("solved,true") == 2

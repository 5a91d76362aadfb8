import functools
import threading
import time

import numpy as np
import pytest
import searchlab
from conftest import DATASETS, FAR_TRAY, MISPLACED, TRAY, define, solve, study


def manhattan(instance, states):
    home, cells, side = np.argsort(instance.goal)[states], np.arange(states.shape[1]), instance.side
    return ((abs(home // side - cells // side) + abs(home % side - cells % side)) * (states != 0)).sum(axis=1)


def test_manhattan_distance_in_numpy_searches_as_the_built_in_does():
    searchlab.heuristic("sliding-tile", "mine", consistent=True)(manhattan)
    for strategy in ["astar(h=[mine, manhattan])", "wastar(h=[mine, manhattan], batch=8)"]:
        mine, built_in = solve(strategy, FAR_TRAY)
        for column in ["solution", "expanded", "h_initial", "optimal", "suboptimality"]:
            assert mine[column] == built_in[column]
        assert 0 < int(mine["counters"].removeprefix("python_us=")) < 1000 * mine["time_ms"]
        assert built_in["counters"] == ""


def test_each_state_is_asked_about_once_in_batches_and_never_the_goal():
    batches, instances = [], set()

    @searchlab.heuristic("sliding-tile", "mine")
    def mine(instance, states):
        batches.append(states)
        instances.add((instance, threading.current_thread()))
        return manhattan(instance, states)

    (row,) = solve("astar(h=mine, batch=64)", FAR_TRAY)
    asked = {tuple(state) for batch in batches for state in batch}
    assert len(asked) == sum(map(len, batches)) == row["evaluated"]
    assert max(map(len, batches)) > 64 and tuple(range(9)) not in asked
    assert [thread for _, thread in instances] == [threading.main_thread()]


def test_only_a_declared_heuristic_supports_a_claim():
    searchlab.heuristic("sliding-tile", "silent")(manhattan)
    searchlab.heuristic("sliding-tile", "declared", admissible=True)(manhattan)
    silent, declared = solve("astar(h=[silent, declared])")
    assert (silent["length"], silent["optimal"], silent["lower_bound"]) == (6, False, None)
    assert (declared["length"], declared["optimal"]) == (6, True)


def test_a_false_declaration_fails_the_report_and_the_conformance_checks():
    searchlab.heuristic("sliding-tile", "liar", admissible=True)(lambda it, states: 9 * manhattan(it, states))
    with pytest.warns(searchlab.FailedCheck, match="but bfs solved it in 31|claimed a lower bound"):
        searchlab.run(study("bfs", "astar(h=liar)"), out="out")
    assert searchlab.main(["report", "out"]) == 1
    with pytest.raises(AssertionError, match="h=liar"):
        searchlab.check("liar")


def test_a_true_one_conforms():
    threads = set()

    @searchlab.heuristic("pancakes", "last", consistent=True)
    def last(instance, states):
        threads.add(threading.current_thread())
        return states[:, -1] != instance.goal[-1]

    searchlab.check("last")
    assert threads == {threading.main_thread()}


@pytest.mark.parametrize(
    ("body", "note"),
    [
        ("return 1 / 0", "line 4, in bad: ZeroDivisionError: division by zero"),
        ("raise SystemExit(3)", "line 4, in bad: SystemExit: 3"),
        ("return np.reshape(states, 1000)", "line 4, in bad: ValueError: cannot reshape"),
        ("return instance.tiles", "line 4, in bad: AttributeError: the instance has no `tiles`, only side"),
        ("return states", "line 2, in bad: it returned the shape (1, 9), not (1,)"),
        ("return 3", "line 2, in bad: it returned the shape ()"),
        ("pass", "line 2, in bad: it returned None"),
        ("return [np.nan] * len(states)", "line 2, in bad: it gave NaN"),
        ("return -np.ones(len(states))", "line 2, in bad: it gave -1"),
    ],
)
def test_a_mistake_gives_an_error_row_with_its_line_and_the_other_runs_go_on(body, note):
    define(
        "import numpy as np, searchlab\n@searchlab.heuristic('sliding-tile', 'bad')\n"
        f"def bad(instance, states):\n {body}"
    )
    with pytest.warns(searchlab.FailedCheck):
        bad, good = solve("astar(h=[bad, manhattan])")
    assert (bad["outcome"], good["outcome"]) == ("error", "solved")
    assert note in bad["note"]


def test_infinity_marks_a_dead_end():
    searchlab.heuristic("sliding-tile", "corner")(lambda _, states: np.where(states[:, 8] == 8, 0, np.inf))
    with_corner, blind = solve("astar(h=[corner, blind])")
    assert with_corner["length"] == 6 and with_corner["generated"] < blind["generated"]


@pytest.mark.parametrize("strategy", ["astar", "bfs", "uniform-cost", "shortest"])
def test_a_dead_end_supports_a_claim_only_if_the_heuristic_is_declared(strategy):
    def rule_out(name, is_dead, **declared):
        searchlab.heuristic("sliding-tile", name, **declared)(
            lambda it, states: np.where(is_dead(it, states), np.inf, 0)
        )
        return solve(f"{strategy}(h={name})")[0]

    assert rule_out("all", lambda _, states: states[:, 0] >= 0)["outcome"] == "gave_up"
    declared = rule_out("declared", lambda _, states: states[:, 0] >= 0, admissible=True)
    assert declared["outcome"] == "unsolvable" and "parity" not in declared["note"]
    some = rule_out("some", lambda _, states: states[:, 8] != 8)
    assert (some["length"], some["optimal"], some["lower_bound"]) == (6, False, None)


def test_no_call_begins_after_the_time_limit():
    calls = []

    @searchlab.heuristic("sliding-tile", "slowing")
    def slowing(instance, states):
        calls.append(1)
        time.sleep(2 if len(calls) > 100 else 0)
        return np.zeros(len(states))

    assert solve("astar(h=slowing)", FAR_TRAY, time=2)[0]["outcome"] == "time_limit"
    assert len(calls) == 101


def test_runs_that_call_python_never_overlap_even_from_two_threads():
    turns = []

    @searchlab.heuristic("sliding-tile", "mine")
    def mine(instance, states):
        turns.append(instance)
        time.sleep(0.001)
        return manhattan(instance, states)

    work = functools.partial(solve, ["bfs", "wastar(h=mine, weight=[1, 2])"], [TRAY] * 3, jobs=4)
    other = threading.Thread(target=work)
    other.start()
    work()
    other.join()
    assert sum(a is not b for a, b in zip(turns, [None, *turns], strict=False)) == len(set(turns)) == 12


def test_a_heuristic_may_itself_search():
    define(MISPLACED)

    @searchlab.heuristic("sliding-tile", "exact", admissible=True)
    def exact(instance, states):
        return [
            row["length"] for row in solve("astar(h=misplaced)", [" ".join(map(str, it)) for it in states])
        ]

    assert solve("astar(h=exact)")[0]["expanded"] == 6


def test_it_serves_portfolios_evaluators_threads_and_traces(tmp_path):
    define(MISPLACED)
    strategies = ["portfolio(members=[bfs, astar(h=misplaced)])", "focal(h=manhattan, by=misplaced)"]
    for row in solve([*strategies, "shortest(h=misplaced, threads=2)"], jobs=1):
        assert row["outcome"] == "solved" and "plugin=misplaced@" in row["options"]
    (row,) = solve("astar(h=misplaced)", trace="trace")
    assert len((tmp_path / "trace/trace.csv").read_text().splitlines()) == 1 + row["expanded"]


def holds_the_start(instance, first):
    return np.array_equal(first, instance.start)


def holds_the_tubes(instance, first):
    tubes = [sorted(it.reshape(instance.tubes, instance.capacity).tolist()) for it in [first, instance.start]]
    return tubes[0] == tubes[1] and first.max() == len(instance.colours)


def holds_the_boxes(instance, first):
    on_floor = not instance.walls[first].any() and len(instance.walls) == instance.width * instance.height
    return on_floor and list(first[1:]) == sorted(instance.boxes)


@pytest.mark.parametrize(
    ("domain", "file", "is_right"),
    [
        ("sliding-tile", "sliding-tile.jsonl", holds_the_start),
        ("sliding-tile-heavy", "sliding-tile.jsonl", holds_the_start),
        ("pancakes", "pancakes.jsonl", holds_the_start),
        ("tic-tac-go", "tic-tac-go.jsonl", lambda it, first: np.array_equal(first % 4, it.start % 4)),
        ("ball-sort", "ball-sort.jsonl", holds_the_tubes),
        ("ball-sort-single", "ball-sort.jsonl", holds_the_tubes),
        ("sudoku", "sudoku.txt", lambda it, first: ((it.start == 0) | (it.start == first)).all()),
        ("sokoban", "sokoban.sok", holds_the_boxes),
        ("sokoban-pushes", "sokoban.sok", holds_the_boxes),
        ("grid", "grid.scen", lambda it, first: holds_the_start(it, first) and it.free[first[1], first[0]]),
        (
            "planning",
            "planning",
            lambda it, first: holds_the_start(it, first) and len(it.variables) == len(first),
        ),
    ],
)
def test_every_built_in_domain_shows_its_states_as_arrays(domain, file, is_right):
    calls = []

    @searchlab.heuristic(domain, "mine")
    def mine(instance, states):
        calls.append((instance, states))
        return np.zeros(len(states))

    spaces = searchlab.spaces(DATASETS / file, domain)
    space = next(it for it in spaces if not it.start.successors().states.is_goal.all())
    searchlab.solve(DATASETS / file, "astar(h=mine)", domain, ids=[space.id], expansions=30)
    (instance, first), width = calls[0], space.start.array.shape[1]
    assert is_right(instance, first[0]) and np.array_equal(first, space.start.array)
    assert len(calls) > 1 and {(it.dtype.name, it.shape[1]) for _, it in calls} == {("int64", width)}
    assert space.walks([3, 4], seed=1).successors().states.array.shape[1] == width


def test_a_bad_definition_is_refused_at_once_and_leaves_nothing():
    with pytest.raises(searchlab.Error, match="sliding-tile"):
        searchlab.heuristic("sliding-tiles", "mine")(manhattan)
    with pytest.raises(searchlab.Error, match=r"must take \(instance, states\)"):
        searchlab.heuristic("sliding-tile", "mine")(lambda states: 0)
    with pytest.raises(searchlab.Error, match="cannot be a name"):
        searchlab.heuristic("sliding-tile", "a, b")
    assert solve("bfs")[0]["length"] == 6

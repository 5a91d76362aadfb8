import heapq
import math
import random

import pytest
import searchlab
from conftest import JUGS, command, define, write


def graph_domain(edges, name="graph", **declared):
    """From state 0 to the state that the text names."""

    @searchlab.domain(name, **declared)
    class Graph:
        def __init__(self, text):
            self.goal = int(text)

        def start(self):
            return 0

        def is_goal(self, state):
            return state == self.goal

        def successors(self, state):
            return [(f"to-{after}", after, cost) for after, cost in edges.get(state, {}).items()]

    return Graph


def test_a_domain_is_solved_and_proven_like_any_other():
    define(JUGS)
    solved, unsolvable = searchlab.solve(["3 5 4", "2 4 3"], "bfs", "jugs")
    assert solved["solution"] == "fill-a pour fill-a pour empty-b pour fill-a pour"
    assert (solved["length"], solved["optimal"], unsolvable["outcome"]) == (8, True, "unsolvable")


def test_it_passes_the_conformance_checks_unless_a_sample_refutes_it():
    define(JUGS)
    searchlab.check("jugs", {"jugs": {"3 5 4": 8, "2 4 3": None}})
    with pytest.raises(AssertionError, match="takes 7 moves"):
        searchlab.check("jugs", {"jugs": {"3 5 4": 7}})


@pytest.mark.parametrize("costs", [[0, 1, 7, 50_000], [0, 0.1, 1, 2.5, math.sqrt(2)]])
def test_least_costs_are_those_of_dijkstras_algorithm(costs):
    dice = random.Random(1)
    edges = {a: {dice.randrange(40): dice.choice(costs) for _ in range(3)} for a in range(40)}
    least, queue = {}, [(0, 0)]
    while queue:
        g, state = heapq.heappop(queue)
        if least.setdefault(state, g) == g:
            queue += [(g + cost, after) for after, cost in edges[state].items() if after not in least]
            heapq.heapify(queue)
    graph_domain(edges)
    rows = searchlab.solve([str(goal) for goal in range(40)], "astar", "graph")
    assert [row["length"] for row in rows] == [pytest.approx(least.get(goal), abs=1e-4) for goal in range(40)]


def test_a_fraction_far_from_the_start_is_never_rounded_in_silence():
    chain = {state: {state + 1: 0.5 if state == 999 else 1} for state in range(1000)}
    graph_domain(chain)
    with pytest.warns(searchlab.FailedCheck, match="decimals=3"):
        assert searchlab.solve("1000", "astar", "graph")[0]["outcome"] == "error"
    graph_domain(chain, decimals=1)
    assert searchlab.solve("1000", "astar", "graph")[0]["length"] == 999.5


def test_a_guessed_precision_never_changes_a_cost_by_much():
    graph_domain({0: {1: 0.00005, 2: 1000}})
    with pytest.warns(searchlab.FailedCheck, match="steps of 0.0001"):
        assert searchlab.solve("1", "astar", "graph")[0]["outcome"] == "error"


def test_a_move_may_be_any_value():
    graph_domain({}).successors = lambda self, state: [((state, state + 1), state + 1, 1)]
    assert searchlab.solve("2", "bfs", "graph")[0]["solution"] == "(0,1) (1,2)"


def test_states_with_one_hash_stay_apart():
    assert hash(-1) == hash(-2)
    graph_domain({0: {-1: 1}, -1: {-2: 1}, -2: {5: 1}})
    assert searchlab.solve("5", "astar", "graph")[0]["length"] == 3


def test_it_may_take_a_built_ins_name_and_have_heuristics_of_its_own():
    rules, calls = graph_domain({0: {1: 1, 2: 1}, 2: {3: 1}}, name="pancakes"), []

    @searchlab.heuristic("pancakes", "mine")
    def mine(instance, states):
        calls.append((type(instance), states))
        return [math.inf if state == 1 else 0 for state in states]

    assert searchlab.solve("3", "astar(h=mine)", "pancakes")[0]["expanded"] == 2
    assert calls == [(rules, [0]), (rules, [1, 2])]


def test_an_estimate_supports_a_proof_only_if_it_is_declared():
    for admissible in [False, True]:
        graph_domain({0: {1: 2}, 1: {2: 2}}, admissible=admissible).estimate = lambda self, state: 1
        (row,) = searchlab.solve("2", "astar", "graph")
        assert (row["length"], row["h_initial"], row["optimal"]) == (4, 1, admissible)


def test_a_replay_of_its_own_can_refuse_a_solution():
    def replay(self, solution):
        raise ValueError(f"{solution} is against the rules")

    graph_domain({0: {1: 1}}).replay = replay
    with pytest.warns(searchlab.FailedCheck, match="to-1 is against the rules"):
        assert searchlab.solve("1", "astar", "graph")[0]["outcome"] == "invalid"


@pytest.mark.parametrize(
    ("method", "function", "note"),
    [
        ("successors", lambda self, state: [(1, 1)], r"must yield \(move, state, cost\)"),
        ("successors", lambda self, state: [("a", [1], 1)], "unhashable"),
        ("successors", lambda self, state: [("a", 1, -1)], "costs -1"),
        ("successors", lambda self, state: [("a", 1, math.nan)], "costs NaN"),
        ("successors", lambda self, state: None, "not iterable"),
        ("estimate", lambda self, state: -2, "it gave -2"),
        ("is_goal", lambda self, state: {}[state], "KeyError: 0"),
    ],
)
def test_a_mistake_gives_an_error_row_with_its_line(method, function, note):
    setattr(graph_domain({0: {1: 1}}), method, function)
    with pytest.warns(searchlab.FailedCheck, match=rf"test_domains.py, line \d+: .*{note}"):
        assert searchlab.solve("1", "astar", "graph")[0]["outcome"] == "error"


def test_a_line_that_cannot_be_read_is_named():
    write("jugs.py", JUGS)
    write("jugs.txt", "3 5 4\n\n3 five 4\n")
    refusal = command("--plugin", "jugs.py", "solve", "jugs.txt", "--domain", "jugs", status=2)
    assert "jugs.txt, line 3: jugs.py, line 9, in __init__: ValueError" in refusal


def test_an_endless_domain_ends_at_the_memory_limit():
    graph_domain({}).successors = lambda self, state: [(bit, (bit, state), 1) for bit in (0, 1)]
    assert searchlab.solve("1", "bfs", "graph", memory="2MiB")[0]["outcome"] == "memory_limit"


def test_novelty_does_not_depend_on_how_a_process_hashes_texts(monkeypatch):
    words = JUGS.replace("return 0, 0", "return '0', '0'").replace("a, b = litres", "a, b = map(int, litres)")
    words += "    moves = successors\n"
    words += "    successors = lambda self, it: [(m, tuple(map(str, s)), c) for m, s, c in self.moves(it)]\n"
    write("jugs.py", words.replace("self.goal in", "str(self.goal) in").replace("%d", "%s"))
    traces = set()
    for seed in "123":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        solving = ["solve", "31 47 5", "--domain=jugs", "--strategy=novelty", "--format=csv"]
        traces.add(tuple(command("--plugin=jugs.py", *solving).splitlines()[1].split(",")[:13]))
    assert len(traces) == 1
